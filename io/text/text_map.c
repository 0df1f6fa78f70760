/* The results of single writes are not checked here: the stream remembers a failure. */
#include "text/text_map.h"

#include "common/failure.h"
#include "request/locks.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Colours of the 256-colour palette, of middle brightness to suit dark and light terminals. */
enum {
    INK_NONE = 0,
    INK_WALL = 103,
    INK_FLOOR = 144,
    INK_CORRIDOR = 101,
    INK_DOOR = 172,
    INK_SECRET = 141,
    INK_ONE_WAY = 70,
    INK_WATER = 38,
    INK_START = 41,
    INK_EXIT = 197,
    INK_OVERLAY = 31,
    INK_PATH = 165,
    INK_OPEN = 214,
    INK_CLOSED = 74
};

static const uint8_t hue_inks[MIO_HUE_COUNT] = {
    [MIO_GOLD] = 178,   [MIO_BLUE] = 33, [MIO_PINK] = 205,   [MIO_TEAL] = 37, [MIO_VIOLET] = 135,
    [MIO_ORANGE] = 208, [MIO_LIME] = 70, [MIO_SILVER] = 247, [MIO_RED] = 160, [MIO_BROWN] = 130};

typedef struct text_cell {
    char glyph;
    uint8_t ink;
} text_cell;

typedef struct text_page {
    FILE *stream;
    bool colored;
    int32_t width, height;
    text_cell *cells; /* of one floor */
    mio_symbols symbols;
} text_page;

static bool wants_color(mio_when color, FILE *stream) {
    if (color != MIO_AUTO)
        return color == MIO_ALWAYS;
    const char *no_color = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    if ((no_color && *no_color) || (terminal && strcmp(terminal, "dumb") == 0))
        return false;
    return isatty(fileno(stream)) == 1;
}

static text_cell cell_of_tile(uint8_t tile) {
    static const uint8_t inks[UINT8_MAX + 1] = {
        [MIGUNG_TILE_WALL] = INK_WALL,         [MIGUNG_TILE_FLOOR] = INK_FLOOR,
        [MIGUNG_TILE_CORRIDOR] = INK_CORRIDOR, [MIGUNG_TILE_DOORWAY] = INK_DOOR,
        [MIGUNG_TILE_STAIRS_UP] = INK_START,   [MIGUNG_TILE_STAIRS_DOWN] = INK_EXIT,
        [MIGUNG_TILE_WATER] = INK_WATER};
    return (text_cell){(char)tile, inks[tile]};
}

/* The nearest in the palette's cube of 6 x 6 x 6, but never black. */
static uint8_t ink_of_color(uint32_t color) {
    const uint32_t first_of_cube = 16;
    const uint8_t dark_grey = 240;
    uint32_t index = 0;
    for (int32_t shift = 16; shift >= 0; shift -= 8) {
        uint32_t channel = color >> shift & 0xFF;
        index = 6 * index + (channel < 115 ? channel >= 48 : (channel - 35) / 40);
    }
    return index == 0 ? dark_grey : (uint8_t)(first_of_cube + index);
}

/* Bridges, doorways and stairs keep their signs. */
static text_cell cell_of_terrain(const text_page *page, uint8_t tile, int32_t kind) {
    const mio_cover *cover = &page->symbols.covers[kind];
    bool is_ground = tile == MIGUNG_TILE_FLOOR || tile == MIGUNG_TILE_CORRIDOR;
    if (!is_ground && tile != MIGUNG_TILE_WATER)
        return cell_of_tile(tile);
    bool is_covered = is_ground && cover->texture != MIO_TEXTURE_PLANKS;
    return (text_cell){(char)(is_covered ? MIO_LETTER_COVER : tile), ink_of_color(cover->color)};
}

static text_cell *cell_at(const text_page *page, int32_t x, int32_t y) {
    return &page->cells[(size_t)y * (size_t)page->width + (size_t)x];
}

static bool shows_stairs(const text_cell *cell) {
    return migung_tile_traits_of((uint8_t)cell->glyph)->floor_step != 0;
}

/* ---- Composing a floor ---------------------------------------------------------------------- */

static const text_cell secret_cell = {MIO_LETTER_SECRET, INK_SECRET};

static text_cell lock_cell(mio_lock_look lock) {
    return (text_cell){(char)(lock.is_small ? MIO_LETTER_SMALL_LOCK : MIO_LETTER_LOCKED),
                       hue_inks[lock.hue]};
}

static text_cell key_cell(mio_lock_look lock) {
    return (text_cell){(char)(lock.is_small ? MIO_LETTER_SMALL_KEY : MIO_LETTER_KEY),
                       hue_inks[lock.hue]};
}

static text_cell one_way_cell(int32_t direction) {
    return (text_cell){MIO_ONE_WAY_LETTERS[direction], INK_ONE_WAY};
}

static void mark_door(const text_page *page, const migung_floor *floor, const migung_door *door) {
    const migung_door_traits *traits = migung_door_traits_of(door->kind);
    int32_t leads = mio_door_leads(door);
    for (int32_t y = door->y; y < door->y + door->h; y++) {
        for (int32_t x = door->x; x < door->x + door->w; x++) {
            if (!traits->has_leaf && cell_at(page, x, y)->ink == INK_DOOR)
                cell_at(page, x, y)->ink = INK_CORRIDOR;
            if (traits->hidden)
                *cell_at(page, x, y) = secret_cell;
            if (traits->locked)
                *cell_at(page, x, y) =
                    lock_cell(mio_look_of_lock(&page->symbols, floor, door->lock));
            if (leads != MIGUNG_NONE)
                *cell_at(page, x, y) = one_way_cell(leads);
        }
    }
}

static void mark_marker(const text_page *page, const migung_floor *floor,
                        const migung_marker *marker) {
    const mio_symbol *symbol = &page->symbols.by_kind[marker->kind];
    text_cell *cell = cell_at(page, marker->x, marker->y);
    if (shows_stairs(cell))
        return;
    if (marker->kind == MIGUNG_NAME_START)
        *cell = (text_cell){MIO_LETTER_START, INK_START};
    else if (marker->kind == MIGUNG_NAME_EXIT)
        *cell = (text_cell){MIO_LETTER_EXIT, INK_EXIT};
    else if (cell->glyph == MIO_LETTER_START || cell->glyph == MIO_LETTER_EXIT)
        return;
    else if (marker->kind == MIGUNG_NAME_KEY)
        *cell = key_cell(mio_look_of_lock(&page->symbols, floor, marker->lock));
    else
        *cell = (text_cell){symbol->letter, hue_inks[symbol->hue]};
}

static void mark_on_rock(const text_page *page, int32_t x, int32_t y, char glyph) {
    if (cell_at(page, x, y)->glyph == MIGUNG_TILE_ROCK)
        *cell_at(page, x, y) = (text_cell){glyph, INK_OVERLAY};
}

/* A cut lies between tiles, so it is shown on the first row or column past it. */
static void mark_cut(const text_page *page, const migung_node *node, const migung_node *parent) {
    for (int32_t i = 0; node->x > parent->x && i < node->h; i++)
        mark_on_rock(page, node->x, node->y + i, '|');
    for (int32_t i = 0; node->y > parent->y && i < node->w; i++)
        mark_on_rock(page, node->x + i, node->y, '-');
}

/* Takes the room's first stretch of bare floor that is long enough. */
static void mark_room_number(const text_page *page, const migung_room *room, int32_t number) {
    char digits[16];
    int32_t length = snprintf(digits, sizeof digits, "%d", number);
    for (int32_t y = room->y; y < room->y + room->h; y++) {
        int32_t bare = 0;
        for (int32_t x = room->x; x < room->x + room->w; x++) {
            char glyph = cell_at(page, x, y)->glyph;
            bare = glyph == MIGUNG_TILE_FLOOR || glyph == MIO_LETTER_COVER ? bare + 1 : 0;
            if (bare < length)
                continue;
            for (int32_t i = 0; i < length; i++)
                *cell_at(page, x - length + 1 + i, y) = (text_cell){digits[i], INK_OVERLAY};
            return;
        }
    }
}

static void mark_overlay(const text_page *page, const migung_floor *floor) {
    for (int32_t i = 0; i < migung_node_count(floor); i++) {
        const migung_node *node = migung_node_at(floor, i);
        if (node->parent != MIGUNG_NONE)
            mark_cut(page, node, migung_node_at(floor, node->parent));
    }
    for (int32_t i = 0; i < migung_room_count(floor); i++)
        mark_room_number(page, migung_room_at(floor, i), i);
}

static const text_cell path_cell = {MIO_LETTER_PATH, INK_PATH};
static const text_cell open_cell = {MIO_LETTER_OPEN, INK_OPEN};
static const text_cell closed_cell = {MIO_LETTER_CLOSED, INK_CLOSED};

/* Stairs show through, and so do the locked doors and markers that are marked later. */
static void mark_trail(const text_page *page, int32_t index) {
    const mio_trail *trail = page->symbols.trail;
    bool is_explored = trail->explored && trail->explored_floor == index;
    for (size_t i = 0; is_explored && i < trail->explored_length; i++) {
        char glyph = page->cells[i].glyph;
        bool is_ground = glyph == MIGUNG_TILE_FLOOR || glyph == MIGUNG_TILE_CORRIDOR ||
                         glyph == MIO_LETTER_COVER;
        if (trail->explored[i] && is_ground)
            page->cells[i] = trail->explored[i] == MIGUNG_EXPLORED_OPEN ? open_cell : closed_cell;
    }
    for (int32_t i = 0; i < trail->place_count; i++) {
        const migung_place *place = &trail->places[i];
        text_cell *cell = cell_at(page, place->x, place->y);
        if (place->floor == index && !shows_stairs(cell))
            *cell = path_cell;
    }
}

static void compose_floor(const text_page *page, const mio_request *request, int32_t index) {
    const migung_floor *floor = migung_floor_at(request->dungeon, index);
    const uint8_t *tiles = migung_tiles(floor);
    const uint8_t *terrain = migung_floor_terrain(floor);
    for (size_t i = 0; i < (size_t)page->width * (size_t)page->height; i++)
        page->cells[i] = terrain && terrain[i] ? cell_of_terrain(page, tiles[i], terrain[i])
                                               : cell_of_tile(tiles[i]);
    mark_trail(page, index);
    for (int32_t i = 0; i < migung_door_count(floor); i++)
        mark_door(page, floor, migung_door_at(floor, i));
    for (int32_t i = 0; i < migung_marker_count(floor); i++)
        mark_marker(page, floor, migung_marker_at(floor, i));
    if (request->output->overlay)
        mark_overlay(page, floor);
}

/* ---- Printing ------------------------------------------------------------------------------- */

static void print_cells(const text_page *page, const text_cell *cells, int32_t count) {
    uint8_t ink = INK_NONE;
    flockfile(page->stream);
    for (int32_t i = 0; i < count; i++) {
        if (page->colored && cells[i].ink != ink && cells[i].ink != INK_NONE) {
            ink = cells[i].ink;
            (void)fprintf(page->stream, "\033[38;5;%dm", ink);
        }
        (void)putc_unlocked(cells[i].glyph, page->stream);
    }
    funlockfile(page->stream);
    if (ink != INK_NONE)
        (void)fputs("\033[0m", page->stream);
}

static void explain(const text_page *page, text_cell cell, const char *meaning) {
    print_cells(page, &cell, 1);
    (void)fprintf(page->stream, "  %s\n", meaning);
}

static void explain_lock(const text_page *page, mio_lock_look lock, const char *door_noun) {
    explain(page, lock_cell(lock), mio_lock_phrase(lock, door_noun).text);
    explain(page, key_cell(lock), mio_lock_phrase(lock, "key").text);
}

static void explain_barriers(const text_page *page) {
    const mio_symbols *symbols = &page->symbols;
    for (int32_t direction = MIGUNG_NORTH; direction <= MIGUNG_WEST; direction++) {
        char meaning[32];
        (void)snprintf(meaning, sizeof meaning, "one-way door, going %s",
                       mio_direction_name(direction));
        if (symbols->one_way_directions >> direction & 1)
            explain(page, one_way_cell(direction), meaning);
    }
    if (symbols->has_numbered_locks)
        explain_lock(page, mio_first_lock, "locked door");
    if (symbols->has_small_locks)
        explain_lock(page, mio_small_lock, "lock");
    for (int32_t i = 0; i < symbols->named_lock_count; i++) {
        if (symbols->named_locks[i].is_shown)
            explain_lock(page, symbols->named_locks[i], "lock");
    }
}

static void explain_terrain(const text_page *page) {
    const migung_dungeon *dungeon = page->symbols.dungeon;
    for (int32_t kind = 1; kind < migung_terrain_count(dungeon); kind++) {
        bool blocks = migung_terrain_at(dungeon, kind)->cost == 0;
        uint8_t tile = blocks ? MIGUNG_TILE_WATER : MIGUNG_TILE_CORRIDOR;
        if (page->symbols.shows_cover[kind])
            explain(page, cell_of_terrain(page, tile, kind),
                    mio_label_of_cover(dungeon, kind).text);
    }
}

static void print_legend(const text_page *page) {
    const mio_symbols *symbols = &page->symbols;
    (void)fputc('\n', page->stream);
    if (symbols->has_ends) {
        explain(page, (text_cell){MIO_LETTER_START, INK_START}, "start");
        if (!symbols->hides_exit)
            explain(page, (text_cell){MIO_LETTER_EXIT, INK_EXIT}, "exit");
    }
    if (mio_path_name(symbols->trail))
        explain(page, path_cell, mio_path_name(symbols->trail));
    if (symbols->trail->explored) {
        explain(page, open_cell, "open cell");
        explain(page, closed_cell, "closed cell");
    }
    if (symbols->has_doors)
        explain(page, cell_of_tile(MIGUNG_TILE_DOORWAY), "doorway");
    if (symbols->has_secret_doors)
        explain(page, secret_cell, "secret door");
    if (symbols->has_stairs_up)
        explain(page, cell_of_tile(MIGUNG_TILE_STAIRS_UP), "stairs up");
    if (symbols->has_stairs_down)
        explain(page, cell_of_tile(MIGUNG_TILE_STAIRS_DOWN), "stairs down");
    if (symbols->has_water)
        explain(page, cell_of_tile(MIGUNG_TILE_WATER), "water or pit");
    explain_terrain(page);
    explain_barriers(page);
    for (int32_t i = 0; i < symbols->shown_count; i++) {
        const mio_symbol *symbol = &symbols->shown[i];
        explain(page, (text_cell){symbol->letter, hue_inks[symbol->hue]}, symbol->name);
    }
}

static void print_lock(const text_page *page, const char *thing, migung_cell at,
                       mio_lock_look lock) {
    (void)fprintf(page->stream, "%s at %d,%d: %s", thing, at.x, at.y,
                  mio_lock_phrase(lock, "lock").text);
    if (!lock.name && !lock.is_small)
        (void)fprintf(page->stream, " %d", lock.number);
    (void)fputc('\n', page->stream);
}

/* Without colour, nothing on the map tells which key opens which door. */
static void print_locks(const text_page *page, const migung_floor *floor) {
    for (int32_t i = 0; i < migung_marker_count(floor); i++) {
        const migung_marker *key = migung_marker_at(floor, i);
        if (key->kind == MIGUNG_NAME_KEY)
            print_lock(page, "key", (migung_cell){key->x, key->y},
                       mio_look_of_lock(&page->symbols, floor, key->lock));
    }
    for (int32_t i = 0; i < migung_door_count(floor); i++) {
        const migung_door *door = migung_door_at(floor, i);
        if (migung_door_traits_of(door->kind)->locked)
            print_lock(page, "door", (migung_cell){door->x, door->y},
                       mio_look_of_lock(&page->symbols, floor, door->lock));
    }
}

/* By the numbers that the overlay puts in the rooms. */
static void print_flow_ids(const text_page *page, const migung_floor *floor) {
    (void)fputc('\n', page->stream);
    for (int32_t i = 0; i < migung_room_count(floor); i++) {
        const char *id = migung_name_at(page->symbols.dungeon, migung_room_at(floor, i)->flow);
        if (id)
            (void)fprintf(page->stream, "room %d: %s\n", i, id);
    }
}

static void print_floors(const text_page *page, const mio_request *request) {
    bool legend = mio_wants_legend(request, &page->symbols);
    for (int32_t i = 0; i < request->floor_count && !ferror(page->stream); i++) {
        const migung_floor *floor = migung_floor_at(request->dungeon, request->first_floor + i);
        if (request->floor_count > 1)
            (void)fprintf(page->stream, "%sFloor %d\n", i > 0 ? "\n" : "",
                          mio_floor_number(migung_dungeon_recipe(request->dungeon), i));
        compose_floor(page, request, request->first_floor + i);
        for (int32_t y = 0; y < page->height; y++) {
            print_cells(page, cell_at(page, 0, y), page->width);
            (void)fputc('\n', page->stream);
        }
        if (request->output->overlay && request->output->legend != MIO_NEVER &&
            migung_floor_flow_text(floor))
            print_flow_ids(page, floor);
        if (legend && page->symbols.has_locks) {
            (void)fputc('\n', page->stream);
            print_locks(page, floor);
        }
    }
    if (legend)
        print_legend(page);
}

migung_status mio_write_text(const mio_request *request, FILE *stream, migung_error *error) {
    text_page page = {.stream = stream,
                      .colored = wants_color(request->output->color, stream),
                      .width = migung_dungeon_width(request->dungeon),
                      .height = migung_dungeon_height(request->dungeon)};
    page.cells = calloc((size_t)page.width * (size_t)page.height, sizeof *page.cells);
    if (!page.cells)
        return mio_fail_no_memory(error);
    migung_status status = mio_symbols_gather(request, &page.symbols, error);
    if (status == MIGUNG_OK)
        print_floors(&page, request);
    mio_symbols_release(&page.symbols);
    free(page.cells);
    return status;
}

#include "keep/tracing.h"

#include "base/error.h"
#include "dungeon/dungeon.h"
#include "generate/common/orientation.h"
#include "recipe/drawing/sketch.h"

static char *traced_glyph(const mg_tracing *tracing, mg_point at) {
    mg_rect bounds = tracing->bounds;
    return &tracing->map[(at.y - bounds.y) * (bounds.w + 1) + at.x - bounds.x];
}

/* Draws over one glyph with another, wherever a rectangle has it. */
static void retrace(mg_tracing *tracing, mg_rect rect, char from, char to) {
    rect = mg_rect_overlap(rect, tracing->bounds);
    for (int32_t i = 0; i < rect.w * rect.h; i++) {
        char *glyph = traced_glyph(tracing, (mg_point){rect.x + i % rect.w, rect.y + i / rect.w});
        if (*glyph == from)
            *glyph = to;
    }
}

/* ---- The inside ----------------------------------------------------------------------------- */

/* A dungeon has one copy of each name, so equal names are equal pointers. 0 if all are taken. */
static char letter_for(mg_tracing *tracing, mg_choice wanted) {
    for (int32_t letter = 0; letter < MG_LETTER_COUNT; letter++) {
        mg_choice *choice = &tracing->letters[letter];
        if (choice->fill == 0)
            *choice = wanted;
        if (choice->fill == wanted.fill && choice->terrain == wanted.terrain &&
            choice->marker == wanted.marker)
            return mg_letter_at(letter);
    }
    return 0;
}

static char glyph_of_inner_door(mg_tracing *tracing, mg_point at) {
    const migung_floor *floor = tracing->floor;
    const migung_door *door = migung_door_at(floor, migung_door_on_tile(floor, at.x, at.y));
    if (!door || door->passage != MIGUNG_NONE)
        return MG_GLYPH_OUTSIDE;
    if (door->kind == MIGUNG_DOOR_SECRET && door->w * door->h == 1)
        return letter_for(tracing, (mg_choice){.fill = MG_FILL_SECRET});
    return MG_GLYPH_OPENING;
}

/* A key belongs to the locks of its floor, so it is left out. 0 if no letter is left. */
static char glyph_of_kept_tile(mg_tracing *tracing, mg_point at) {
    const migung_floor *floor = tracing->floor;
    uint8_t tile = migung_tile_at(floor, at.x, at.y);
    if (tile == MIGUNG_TILE_DOORWAY)
        return glyph_of_inner_door(tracing, at);
    bool is_water = tile == MIGUNG_TILE_WATER;
    if (!is_water && !migung_tile_traits_of(tile)->room_floor)
        return MG_GLYPH_OUTSIDE;

    const migung_marker *marker = migung_marker_at(floor, migung_marker_on_tile(floor, at.x, at.y));
    int32_t kind = marker && !is_water ? marker->kind : MIGUNG_NONE;
    if (kind == MIGUNG_NAME_START || kind == MIGUNG_NAME_EXIT)
        return kind == MIGUNG_NAME_START ? MG_GLYPH_START : MG_GLYPH_EXIT;
    uint8_t terrain = migung_floor_terrain_at(floor, at.x, at.y);
    mg_choice choice = {
        .fill = is_water ? MG_FILL_WATER : MG_FILL_FLOOR,
        .terrain = terrain > 0 ? migung_terrain_at(tracing->dungeon, terrain)->name : NULL,
        .marker = kind == MIGUNG_NAME_KEY ? NULL : migung_name_at(tracing->dungeon, kind)};
    if (choice.terrain || choice.marker)
        return letter_for(tracing, choice);
    return is_water ? MG_GLYPH_WATER : MG_GLYPH_FLOOR;
}

/* With the wall round it. False if the letters run out. */
static bool trace_inside(mg_tracing *tracing) {
    mg_rect inside = MG_RECT_OF(tracing->room);
    for (int32_t i = 0; i < inside.w * inside.h; i++) {
        mg_point at = {inside.x + i % inside.w, inside.y + i / inside.w};
        char glyph = glyph_of_kept_tile(tracing, at);
        if (glyph == 0)
            return false;
        if (glyph == MG_GLYPH_OUTSIDE)
            continue;
        retrace(tracing, (mg_rect){at.x - 1, at.y - 1, 3, 3}, MG_GLYPH_OUTSIDE, MG_GLYPH_WALL);
        *traced_glyph(tracing, at) = glyph;
    }
    return true;
}

/* ---- The outline ---------------------------------------------------------------------------- */

/* The tiles alone tell neither a thick wall from a corridor's, nor an unused socket from wall. */
static void trace_outline_of_origin(mg_tracing *tracing) {
    const mg_drawing *drawing = tracing->origin->drawing;
    for (int32_t i = 0; i < drawing->w * drawing->h; i++) {
        mg_rect cell = {i % drawing->w, i / drawing->w, 1, 1};
        if (drawing->cells[i] != MIGUNG_TILE_ROCK)
            retrace(tracing, mg_placed_rect(drawing, tracing->room, cell), MG_GLYPH_OUTSIDE,
                    MG_GLYPH_WALL);
    }
    for (int32_t i = 0; drawing->sockets_are_drawn && i < drawing->socket_count; i++)
        retrace(tracing, mg_placed_rect(drawing, tracing->room, drawing->sockets[i].rect),
                MG_GLYPH_WALL, MG_GLYPH_OPENING);
}

void mg_trace_ways_in(mg_tracing *tracing) {
    const migung_floor *floor = tracing->floor;
    int32_t room = (int32_t)(tracing->room - floor->rooms.items);
    for (int32_t nth = 0; nth < tracing->room->door_count; nth++) {
        const migung_door *door = migung_door_at(floor, migung_room_door(floor, room, nth));
        retrace(tracing, MG_RECT_OF(door), MG_GLYPH_WALL, MG_GLYPH_OPENING);
    }
}

migung_status mg_trace_room(mg_tracing *tracing, mg_arena *arena, migung_error *error) {
    const char *name = migung_name_at(tracing->dungeon, tracing->room->prefab);
    const mg_catalog *prefabs = &tracing->dungeon->recipe->catalogs[MG_PREFABS];
    tracing->origin = name ? mg_catalog_find(prefabs, name) : NULL;
    mg_rect bounds = tracing->bounds = mg_rect_grown(MG_RECT_OF(tracing->room), 1);
    if (mg_max(bounds.w, bounds.h) > MG_LONGEST_DRAWING_SIDE)
        return mg_fail(error, MIGUNG_NO_FIT, "",
                       "it is %d x %d with its walls, but a prefab's side may be %d at most",
                       bounds.w, bounds.h, MG_LONGEST_DRAWING_SIDE);
    int32_t stride = bounds.w + 1;
    tracing->map = mg_arena_take_zeroed(arena, (size_t)stride * (size_t)bounds.h + 1, 1);
    if (!tracing->map)
        return mg_fail_no_memory(error);
    for (int32_t i = 0; i < stride * bounds.h; i++)
        tracing->map[i] = i % stride == bounds.w ? '\n' : MG_GLYPH_OUTSIDE;
    if (!trace_inside(tracing))
        return mg_fail(error, MIGUNG_NO_FIT, "",
                       "its markers and terrain need more than a prefab's %d letters",
                       MG_LETTER_COUNT);
    if (tracing->origin && tracing->origin->drawing)
        trace_outline_of_origin(tracing);
    return MIGUNG_OK;
}

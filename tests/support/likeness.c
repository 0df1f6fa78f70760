#include "support/likeness.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum {
    MOST_SIDE = 64
};

/* With a border of outside, so that each cell has four neighbours. */
typedef struct pattern {
    char cells[MOST_SIDE + 2][MOST_SIDE + 2];
    int32_t w, h;
} pattern;

static void read_pattern(pattern *drawn, const char *text) {
    memset(drawn->cells, '_', sizeof drawn->cells);
    drawn->w = drawn->h = 0;
    for (int32_t x = 1, y = 1; *text; text++, x++) {
        if (*text == '\n') {
            x = 0;
            y++;
        } else if (*text != '_' && *text != ' ') {
            drawn->cells[y][x] = *text;
            drawn->w = x > drawn->w ? x : drawn->w;
            drawn->h = y;
        }
    }
}

/* Flips left to right, or turns a quarter clockwise. */
static void rearrange(pattern *drawn, bool turns) {
    pattern old = *drawn;
    memset(drawn->cells, '_', sizeof drawn->cells);
    drawn->w = turns ? old.h : old.w;
    drawn->h = turns ? old.w : old.h;
    for (int32_t y = 1; y <= drawn->h; y++) {
        for (int32_t x = 1; x <= drawn->w; x++)
            drawn->cells[y][x] =
                *(turns ? &old.cells[old.h + 1 - x][y] : &old.cells[y][old.w + 1 - x]);
    }
}

static bool is_on_outline(const pattern *drawn, int32_t x, int32_t y) {
    return drawn->cells[y - 1][x] == '_' || drawn->cells[y + 1][x] == '_' ||
           drawn->cells[y][x - 1] == '_' || drawn->cells[y][x + 1] == '_';
}

static bool has_sockets(const pattern *drawn) {
    for (int32_t y = 1; y <= drawn->h; y++) {
        for (int32_t x = 1; x <= drawn->w; x++) {
            if (drawn->cells[y][x] == '+' && is_on_outline(drawn, x, y))
                return true;
        }
    }
    return false;
}

static bool has_drawn_marker(const migung_floor *floor, int32_t x, int32_t y) {
    for (int32_t i = 0; i < migung_marker_count(floor); i++) {
        const migung_marker *marker = migung_marker_at(floor, i);
        if (marker->x == x && marker->y == y)
            return marker->kind > MIGUNG_NAME_EXIT && marker->kind != MIGUNG_NAME_KEY;
    }
    return false;
}

/* Where two rooms share a wall, the other may open its part of it. */
static bool has_door_of_others(const migung_floor *floor, const migung_room *room, int32_t x,
                               int32_t y) {
    for (int32_t i = 0; i < migung_door_count(floor); i++) {
        const migung_door *door = migung_door_at(floor, i);
        if (x >= door->x && x < door->x + door->w && y >= door->y && y < door->y + door->h)
            return migung_room_at(floor, door->room) != room &&
                   migung_room_at(floor, door->other_room) != room;
    }
    return false;
}

static const char *tiles_allowed(char cell, bool is_outline, bool any_wall_opens) {
    switch (cell) {
    case '_':
        return " #,";
    case '#':
        return is_outline && any_wall_opens ? "#+" : "#";
    case '+':
        return is_outline ? "#+" : "+";
    case '~':
        return "~";
    case '?':
        return ".<>#~+";
    default:
        return ".<>";
    }
}

static bool is_key_set(const migung_recipe *recipe, const char *key, const char *unset) {
    char value[16] = "";
    return migung_recipe_get(recipe, key, value, sizeof value) > 0 && strcmp(value, unset) != 0;
}

static void read_prefab_key(const migung_dungeon *dungeon, const migung_room *room,
                            const char *field, char *value, size_t size) {
    char key[256];
    snprintf(key, sizeof key, "prefab.%s.%s", migung_name_at(dungeon, room->prefab), field);
    migung_recipe_get(migung_dungeon_recipe(dungeon), key, value, size);
}

/* A marker that blocks the way, or is too near the start, is left out. */
static bool letter_may_be_missing(const migung_dungeon *dungeon, const migung_room *room,
                                  char letter) {
    char field[] = "markers.?";
    field[sizeof field - 2] = letter;
    char kind[160] = "";
    read_prefab_key(dungeon, room, field, kind, sizeof kind);
    char solid[256];
    char distance[256];
    snprintf(solid, sizeof solid, "spawn.%s.solid", kind);
    snprintf(distance, sizeof distance, "spawn.%s.min_distance", kind);
    const migung_recipe *recipe = migung_dungeon_recipe(dungeon);
    return is_key_set(recipe, solid, "false") || is_key_set(recipe, distance, "0");
}

static bool is_bare_start_room(const migung_dungeon *dungeon, const migung_floor *floor,
                               const migung_room *room, const char *drawing) {
    char role[16] = "";
    read_prefab_key(dungeon, room, "role", role, sizeof role);
    return is_key_set(migung_dungeon_recipe(dungeon), "edition", "1") &&
           room == migung_room_at(floor, migung_floor_start(floor)->room) &&
           strcmp(role, "start") != 0 && !strchr(drawing, '<');
}

/* What a legend's letter is to a likeness: '#' if it is always wall, and else '?', since the
 * checker judges its tile. */
static void apply_legend(char *text, const migung_dungeon *dungeon, const migung_room *room) {
    for (; *text; text++) {
        char field[] = "legend.?";
        field[sizeof field - 2] = *text;
        char meaning[256] = "";
        if (isalpha(*text))
            read_prefab_key(dungeon, room, field, meaning, sizeof meaning);
        if (*meaning)
            *text = strcmp(meaning, "wall") == 0 ? '#' : '?';
    }
}

static void wall_in(pattern *drawn) {
    pattern open = *drawn;
    char rows[MOST_SIDE + 2][MOST_SIDE + 3];
    memset(rows, '_', sizeof rows);
    int32_t left = 1;
    int32_t top = 1;
    for (int32_t y = 1; y <= open.h; y++)
        memcpy(&rows[y][1], &open.cells[y][1], (size_t)open.w);
    for (int32_t cell = 0; cell < 9 * open.w * open.h; cell++) {
        int32_t x = 1 + cell / 9 % open.w;
        int32_t y = 1 + cell / 9 / open.w;
        if (strchr("_#+", open.cells[y][x]))
            continue;
        char *near = &rows[y + cell % 9 / 3 - 1][x + cell % 3 - 1];
        if (*near == '_')
            *near = '#';
        left = x == 1 ? 0 : left;
        top = y == 1 ? 0 : top;
    }
    for (int32_t y = 0; y <= open.h + 1; y++) {
        memmove(rows[y], &rows[y][left], (size_t)open.w + 2);
        rows[y][MOST_SIDE + 2] = y <= open.h ? '\n' : '\0';
    }
    read_pattern(drawn, (const char *)rows + top * (ptrdiff_t)sizeof *rows);
}

/* What corridors.clearance may make of a cell that is not floor. */
static bool may_be_cleared(const migung_dungeon *dungeon, char cell, uint8_t tile) {
    return is_key_set(migung_dungeon_recipe(dungeon), "corridors.clearance", "false") &&
           ((strchr("_#+~", cell) && strchr(".<>", tile)) ||
            (strchr("_#+", cell) && strchr("#+", tile)));
}

static bool looks_like(const pattern *drawn, const migung_dungeon *dungeon,
                       const migung_floor *floor, const migung_room *room, bool is_bare) {
    bool any_wall_opens = !has_sockets(drawn);
    bool is_alike = drawn->w == room->w + 2 && drawn->h == room->h + 2;
    for (int32_t y = 1; y <= drawn->h; y++) {
        for (int32_t x = 1; x <= drawn->w; x++) {
            char cell = drawn->cells[y][x];
            int32_t map_x = room->x + x - 2;
            int32_t map_y = room->y + y - 2;
            uint8_t tile = migung_tile_at(floor, map_x, map_y);
            bool is_on_rim = x == 1 || y == 1 || x == drawn->w || y == drawn->h;
            if (is_on_rim && tile == '+' && has_door_of_others(floor, room, map_x, map_y))
                continue;
            if (may_be_cleared(dungeon, cell, tile))
                continue;
            is_alike &=
                !!strchr(tiles_allowed(cell, is_on_outline(drawn, x, y), any_wall_opens), tile);
            if (isalpha(cell) && !is_bare && !has_drawn_marker(floor, map_x, map_y))
                is_alike &= letter_may_be_missing(dungeon, room, cell);
            if (cell == '+' && drawn->cells[y][x + 1] == '+')
                is_alike &= tile == migung_tile_at(floor, map_x + 1, map_y);
            if (cell == '+' && drawn->cells[y + 1][x] == '+')
                is_alike &= tile == migung_tile_at(floor, map_x, map_y + 1);
        }
    }
    return is_alike;
}

static bool room_is_its_drawing(const migung_dungeon *dungeon, const migung_floor *floor,
                                const migung_room *room) {
    char text[MOST_SIDE * MOST_SIDE];
    read_prefab_key(dungeon, room, "map", text, sizeof text);
    apply_legend(text, dungeon, room);
    pattern drawn;
    read_pattern(&drawn, text);
    char walled[8] = "";
    read_prefab_key(dungeon, room, "walled", walled, sizeof walled);
    if (strcmp(walled, "true") == 0)
        wall_in(&drawn);
    if (room->mirrored)
        rearrange(&drawn, false);
    for (int32_t turn = 0; turn < room->turns; turn++)
        rearrange(&drawn, true);
    return looks_like(&drawn, dungeon, floor, room, is_bare_start_room(dungeon, floor, room, text));
}

migung_status check_likenesses(const migung_dungeon *dungeon, migung_error *error) {
    for (int32_t index = 0; index < migung_floor_count(dungeon); index++) {
        const migung_floor *floor = migung_floor_at(dungeon, index);
        for (int32_t i = 0; i < migung_room_count(floor); i++) {
            const migung_room *room = migung_room_at(floor, i);
            if (room->prefab == MIGUNG_NONE || room_is_its_drawing(dungeon, floor, room))
                continue;
            *error = (migung_error){.status = MIGUNG_UNSOUND};
            snprintf(error->message, sizeof error->message, "floor %d: room %d is not its drawing",
                     index + 1, i);
            return MIGUNG_UNSOUND;
        }
    }
    return MIGUNG_OK;
}

/* What players may see of a dungeon. The copy is made only of what can be reached from the start,
 * and not by erasing the rest, so that nothing in it depends on what is hidden. */
#include "base/error.h"
#include "base/rect.h"
#include "dungeon/derive.h"
#include "dungeon/edit.h"

#include <string.h>

typedef struct floor_copier {
    const migung_allocator *allocator;
    const migung_floor *whole;
    migung_floor *copy;
    int32_t *room_numbers; /* by room of the whole: its index in the copy, or MIGUNG_NONE */
    MG_ARRAY(mg_point) pending;
} floor_copier;

static uint8_t *copied_tile_at(const floor_copier *copier, int32_t x, int32_t y) {
    return &copier->copy->tiles[y * copier->copy->width + x];
}

static bool is_open_to_players(const floor_copier *copier, int32_t x, int32_t y) {
    uint8_t tile = migung_tile_at(copier->copy, x, y);
    return tile != MIGUNG_TILE_ROCK && !mg_tile_has(tile, MG_TRAIT_OPAQUE);
}

static void cover_secret_doors(const floor_copier *copier, uint8_t tile) {
    for (int32_t i = 0; i < copier->whole->doors.count; i++) {
        const migung_door *door = &copier->whole->doors.items[i];
        if (!migung_door_traits_of(door->kind)->hidden)
            continue;
        for (int32_t y = door->y; y < door->y + door->h; y++) {
            for (int32_t x = door->x; x < door->x + door->w; x++) {
                if (mg_door_stands_on(copier->whole, (migung_cell){x, y}))
                    *copied_tile_at(copier, x, y) = tile;
            }
        }
    }
}

/* Copies a tile that is not solid, unless the copy has something there. False without memory. */
static bool reveal_tile(floor_copier *copier, int32_t x, int32_t y) {
    uint8_t tile = migung_tile_at(copier->whole, x, y);
    if (mg_tile_has(tile, MG_TRAIT_OPAQUE) || *copied_tile_at(copier, x, y) != MIGUNG_TILE_ROCK)
        return true;
    if (!MG_RESERVE(copier->allocator, &copier->pending, 1))
        return false;
    *copied_tile_at(copier, x, y) = tile;
    copier->pending.items[copier->pending.count++] = (mg_point){x, y};
    return true;
}

/* It crosses water, as sight does. */
static bool reveal_open_ground(floor_copier *copier) {
    const migung_marker *start = migung_floor_start(copier->whole);
    cover_secret_doors(copier, MIGUNG_TILE_WALL);
    bool ok = reveal_tile(copier, start->x, start->y);
    while (ok && copier->pending.count > 0) {
        mg_point at = copier->pending.items[--copier->pending.count];
        for (int32_t way = MIGUNG_NORTH; ok && way <= MIGUNG_WEST; way++)
            ok = reveal_tile(copier, at.x + mg_step_x(way), at.y + mg_step_y(way));
    }
    cover_secret_doors(copier, MIGUNG_TILE_ROCK);
    return ok;
}

static void wall_in_tile(const floor_copier *copier, int32_t x, int32_t y) {
    mg_rect map = {0, 0, copier->copy->width, copier->copy->height};
    mg_rect around = mg_rect_overlap((mg_rect){x - 1, y - 1, 3, 3}, map);
    for (int32_t row = around.y; row < around.y + around.h; row++) {
        for (int32_t column = around.x; column < around.x + around.w; column++) {
            if (*copied_tile_at(copier, column, row) == MIGUNG_TILE_ROCK)
                *copied_tile_at(copier, column, row) = MIGUNG_TILE_WALL;
        }
    }
}

static bool copy_seen_tiles(floor_copier *copier) {
    migung_floor *copy = copier->copy;
    memset(copy->tiles, MIGUNG_TILE_ROCK, (size_t)copy->width * (size_t)copy->height);
    if (!reveal_open_ground(copier))
        return false;
    for (int32_t y = 0; y < copy->height; y++) {
        for (int32_t x = 0; x < copy->width; x++) {
            if (is_open_to_players(copier, x, y))
                wall_in_tile(copier, x, y);
        }
    }
    return true;
}

static bool copy_seen_terrain(const floor_copier *copier) {
    migung_floor *copy = copier->copy;
    if (!copier->whole->terrain)
        return true;
    if (!mg_floor_add_terrain(copier->allocator, copy))
        return false;
    for (int32_t i = 0; i < copy->width * copy->height; i++) {
        if (is_open_to_players(copier, i % copy->width, i / copy->width))
            copy->terrain[i] = copier->whole->terrain[i];
    }
    mg_floor_drop_empty_terrain(copier->allocator, copy);
    return true;
}

/* Less than the room where a secret door divides it, and of no width if none of it is seen. */
static mg_rect seen_part_of_room(const floor_copier *copier, const migung_room *room) {
    mg_rect seen = {0};
    for (int32_t y = room->y; y < room->y + room->h; y++) {
        for (int32_t x = room->x; x < room->x + room->w; x++) {
            if (!is_open_to_players(copier, x, y) ||
                mg_tile_has(*copied_tile_at(copier, x, y), MG_TRAIT_PASSAGE))
                continue;
            mg_rect tile = {x, y, 1, 1};
            seen = seen.w == 0 ? tile : mg_rect_union(seen, tile);
        }
    }
    return seen;
}

static void copy_seen_rooms(const floor_copier *copier) {
    migung_floor *copy = copier->copy;
    for (int32_t i = 0; i < copier->whole->rooms.count; i++) {
        mg_rect seen = seen_part_of_room(copier, &copier->whole->rooms.items[i]);
        copier->room_numbers[i] = seen.w > 0 ? copy->rooms.count : MIGUNG_NONE;
        if (seen.w > 0)
            copy->rooms.items[copy->rooms.count++] =
                (migung_room){.x = seen.x,
                              .y = seen.y,
                              .w = seen.w,
                              .h = seen.h,
                              .prefab = MIGUNG_NONE,
                              .depth = MIGUNG_NONE,
                              .flow = MIGUNG_NONE,
                              .shape = copier->whole->rooms.items[i].shape};
    }
}

static void copy_seen_doors(const floor_copier *copier) {
    for (int32_t i = 0; i < copier->whole->doors.count; i++) {
        migung_door door = copier->whole->doors.items[i];
        door.room = copier->room_numbers[door.room];
        if (door.room == MIGUNG_NONE || !is_open_to_players(copier, door.x, door.y) ||
            !mg_door_stands_on(copier->whole, (migung_cell){door.x, door.y}))
            continue;
        if (migung_door_traits_of(door.kind)->locked)
            door.kind = MIGUNG_DOOR_SHUT;
        door.lock = MIGUNG_NONE;
        copier->copy->doors.items[copier->copy->doors.count++] = door;
    }
}

/* `end` may be NULL. */
static void copy_seen_end(const floor_copier *copier, const migung_marker *end) {
    if (!end || !is_open_to_players(copier, end->x, end->y))
        return;
    migung_marker marker = *end;
    if (marker.room != MIGUNG_NONE)
        marker.room = copier->room_numbers[marker.room];
    copier->copy->markers.items[copier->copy->markers.count++] = marker;
}

static bool copy_seen_parts(const floor_copier *copier) {
    const migung_allocator *allocator = copier->allocator;
    const migung_floor *whole = copier->whole;
    migung_floor *copy = copier->copy;
    if (!MG_RESERVE(allocator, &copy->nodes, 1) || !MG_RESERVE(allocator, &copy->markers, 2) ||
        !MG_RESERVE(allocator, &copy->rooms, whole->rooms.count) ||
        !MG_RESERVE(allocator, &copy->doors, whole->doors.count))
        return false;
    copy->nodes.items[copy->nodes.count++] =
        (migung_node){0, 0, copy->width, copy->height, MIGUNG_NONE, MIGUNG_NONE};
    copy_seen_rooms(copier);
    copy_seen_doors(copier);
    copy_seen_end(copier, migung_floor_start(whole));
    copy_seen_end(copier, migung_floor_exit(whole));
    return mg_derive_passages(allocator, copy) && mg_derive_depths(allocator, copy, false);
}

/* False without memory. */
static bool add_players_floor(migung_dungeon *dungeon, const migung_floor *whole) {
    const migung_allocator *allocator = &dungeon->allocator;
    floor_copier copier = {.allocator = allocator, .whole = whole};
    copier.copy = mg_dungeon_add_floor(dungeon);
    /* One spare, so that it is never empty. */
    copier.room_numbers = mg_allocate(allocator, (size_t)whole->rooms.count + 1, sizeof(int32_t));
    bool ok = copier.copy && copier.room_numbers && copy_seen_tiles(&copier) &&
              copy_seen_terrain(&copier) && copy_seen_parts(&copier);
    mg_release(allocator, copier.pending.items);
    mg_release(allocator, copier.room_numbers);
    return ok;
}

/* The floors come with the shapes as the whole dungeon numbers them. False without memory. */
static bool renumber_shapes(migung_dungeon *seen, const migung_dungeon *whole) {
    for (int32_t i = 0; i < seen->floors.count; i++) {
        const migung_floor *floor = &seen->floors.items[i];
        for (int32_t room = 0; room < floor->rooms.count; room++) {
            int32_t *shape = &floor->rooms.items[room].shape;
            *shape = mg_dungeon_intern(seen, migung_name_at(whole, *shape));
            if (*shape == MIGUNG_NONE)
                return false;
        }
    }
    return true;
}

migung_status migung_players_copy(const migung_dungeon *dungeon, migung_dungeon **copy,
                                  migung_error *error) {
    *copy = NULL;
    for (int32_t i = 0; i < dungeon->floors.count; i++) {
        if (!migung_floor_start(&dungeon->floors.items[i]))
            return mg_fail(error, MIGUNG_UNSOUND, "",
                           "floors[%d] has no start, so what players can reach is unknown; add a "
                           "marker of the kind start",
                           i);
    }
    migung_dungeon *seen =
        mg_dungeon_new(dungeon->recipe, dungeon->seed, dungeon->width, dungeon->height);
    bool ok = seen != NULL;
    for (int32_t i = 0; ok && i < dungeon->floors.count; i++)
        ok = add_players_floor(seen, &dungeon->floors.items[i]);
    if (!ok || !renumber_shapes(seen, dungeon)) {
        migung_dungeon_free(seen);
        return mg_fail_no_memory(error);
    }
    *copy = seen;
    return MIGUNG_OK;
}

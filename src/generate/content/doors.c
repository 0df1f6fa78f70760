/* Decides which doorways get a door, and which stay open arches. */
#include "generate/content/doors.h"

#include "generate/common/canvas.h"
#include "generate/content/stages.h"

enum {
    MOST_DOORS_COMPARED = 8
};

/* Whether a door that is already hung lies within two steps on either face, or on its tiles. */
static bool faces_a_door(const migung_floor *floor, const migung_door *door) {
    ptrdiff_t step = mg_is_east_or_west(door->facing) ? 1 : floor->width;
    ptrdiff_t along = mg_is_east_or_west(door->facing) ? floor->width : 1;
    const uint8_t *tile = mg_tile(floor, door->x, door->y);
    for (int32_t i = 0; i < door->w * door->h; i++, tile += along) {
        /* Both faces are walkable, so a tile lies beyond each. */
        if (*tile == MG_TILE_SHUT || tile[step] == MG_TILE_SHUT || tile[2 * step] == MG_TILE_SHUT ||
            tile[-step] == MG_TILE_SHUT || tile[-2 * step] == MG_TILE_SHUT)
            return true;
    }
    return false;
}

bool mg_try_to_hang(migung_floor *floor, migung_door *door, migung_door_kind kind) {
    if (faces_a_door(floor, door))
        return false;
    door->kind = (int32_t)kind;
    mg_paint(floor, MG_RECT_OF(door), MG_TILE_SHUT);
    return true;
}

void mg_unhang(migung_floor *floor, migung_door *door) {
    door->kind = MIGUNG_DOOR_ARCH;
    door->lock = MIGUNG_NONE;
    mg_paint(floor, MG_RECT_OF(door), MIGUNG_TILE_DOORWAY);
}

void mg_restore_doorways(migung_floor *floor, mg_door_list doors) {
    for (int32_t i = 0; i < doors.count; i++)
        mg_paint(floor, MG_RECT_OF(&floor->doors.items[doors.items[i]]), MIGUNG_TILE_DOORWAY);
}

/* Clears most doors without a look at their tiles, which on a large map have left the cache. */
static bool may_face_another(const mg_content *content, int32_t index) {
    const migung_floor *floor = content->floor;
    const migung_door *door = &floor->doors.items[index];
    const migung_room *room = &floor->rooms.items[door->room];
    if (mg_drawing_of(content->rooms, door->room) || door->other_room != MIGUNG_NONE ||
        room->w == 1 || room->h == 1)
        return true;
    mg_door_list others = mg_doors_of_passage(floor, door->passage);
    if (others.count > MOST_DOORS_COMPARED)
        return true;
    mg_rect reach = mg_rect_grown(MG_RECT_OF(door), 2);
    int32_t within_reach = 0;
    for (int32_t i = 0; i < others.count; i++)
        within_reach += mg_rects_meet(reach, MG_RECT_OF(&floor->doors.items[others.items[i]]));
    return within_reach > 1; /* one is the door itself */
}

/* Locked and secret doors come first, and then those that a prefab's author drew, so that it is
 * always the ordinary doorway that gives way and becomes an arch. */
static void open_facing_doors(migung_floor *floor, mg_door_list doors) {
    for (int32_t i = 0; i < doors.count; i++) {
        const migung_door *door = &floor->doors.items[doors.items[i]];
        if (door->kind != MIGUNG_DOOR_ARCH && door->kind != MIGUNG_DOOR_SHUT)
            mg_paint(floor, MG_RECT_OF(door), MG_TILE_SHUT);
    }
    for (int32_t i = 0; i < doors.count; i++) {
        migung_door *door = &floor->doors.items[doors.items[i]];
        if (door->passage == MIGUNG_NONE && !mg_try_to_hang(floor, door, MIGUNG_DOOR_SHUT))
            mg_unhang(floor, door);
    }
    for (int32_t i = 0; i < doors.count; i++) {
        migung_door *door = &floor->doors.items[doors.items[i]];
        if (door->passage != MIGUNG_NONE && door->kind == MIGUNG_DOOR_SHUT &&
            !mg_try_to_hang(floor, door, MIGUNG_DOOR_SHUT))
            mg_unhang(floor, door);
    }
    mg_restore_doorways(floor, doors);
}

static bool is_of_cave(const mg_content *content, const migung_door *door) {
    return mg_is_cave(content->rooms, door->room) &&
           (door->other_room == MIGUNG_NONE || mg_is_cave(content->rooms, door->other_room));
}

/* Makes one door of each two on the same tiles. It belongs to the room of the one that is special.
 * False without memory. */
static bool merge_shared_doors(const mg_content *content) {
    migung_floor *floor = content->floor;
    migung_door *doors = floor->doors.items;
    int32_t kept = 0;
    for (int32_t i = 0; i < floor->doors.count; i++) {
        migung_door *before = &doors[mg_max(kept - 1, 0)];
        if (kept == 0 || before->x != doors[i].x || before->y != doors[i].y) {
            doors[kept++] = doors[i];
            continue;
        }
        int32_t other_room = doors[i].room;
        if (before->kind == MIGUNG_DOOR_ARCH && doors[i].kind != MIGUNG_DOOR_ARCH) {
            other_room = before->room;
            *before = doors[i];
        }
        before->other_room = other_room;
    }
    if (kept == floor->doors.count)
        return true;
    floor->doors.count = kept;
    return mg_floor_index_doors(content->attempt->allocator, floor);
}

migung_status mg_hang_doors(mg_content *content) {
    migung_floor *floor = content->floor;
    int32_t *close = mg_take(content->attempt, floor->doors.count, sizeof *close);
    if (!close || !merge_shared_doors(content))
        return MIGUNG_NO_MEMORY;
    int32_t close_count = 0;
    mg_random random = mg_stream_of(content->attempt, MG_STREAM_DOORS);
    for (int32_t i = 0; i < floor->doors.count; i++) {
        migung_door *door = &floor->doors.items[i];
        /* Drawn for locked doors too, so that a lock changes no door but those that it faces. */
        bool stays_open = mg_random_chance(&random, content->settings->doors_arch_share);
        if (door->kind == MIGUNG_DOOR_ARCH && door->passage != MIGUNG_NONE)
            door->kind = stays_open ? MIGUNG_DOOR_ARCH : MIGUNG_DOOR_SHUT;
        if (door->kind == MIGUNG_DOOR_SHUT && is_of_cave(content, door))
            door->kind = MIGUNG_DOOR_ARCH;
        close[close_count] = i;
        close_count += may_face_another(content, i);
    }
    open_facing_doors(floor, (mg_door_list){close, close_count});
    return MIGUNG_OK;
}

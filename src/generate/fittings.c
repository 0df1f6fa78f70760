/* Finishes each prefab once the corridors are dug: its walls, names, inner doors and markers. */
#include "generate/canvas.h"
#include "generate/markers.h"
#include "generate/stages.h"
#include "generate/stance.h"

enum {
    FIRST_MARKERS = 64 /* spares a small floor several moves of its list */
};

static bool name_drawn_room(mg_work *work, migung_room *room, const mg_prefab *prefab) {
    room->prefab = mg_dungeon_intern(work->dungeon, prefab->name);
    if (prefab->role)
        room->role = mg_dungeon_intern(work->dungeon, prefab->role);
    return room->prefab != MIGUNG_NONE && room->role != MIGUNG_NONE;
}

static bool add_inner_doors(mg_work *work, int32_t index, const mg_drawing *drawing) {
    migung_floor *floor = work->floor;
    const migung_room *room = &floor->rooms.items[index];
    if (!MG_RESERVE(work->allocator, &floor->doors, drawing->door_count))
        return false;
    for (int32_t i = 0; i < drawing->door_count; i++) {
        mg_rect at = mg_placed_rect(drawing, room, drawing->doors[i].rect);
        int32_t facing = mg_turned_facing(mg_stance_of(room), drawing->doors[i].facing);
        floor->doors.items[floor->doors.count++] = (migung_door){
            .x = at.x,
            .y = at.y,
            .w = at.w,
            .h = at.h,
            .room = index,
            .kind = MIGUNG_DOOR_ARCH,
            .lock = MIGUNG_NONE,
            .passage = MIGUNG_NONE,
            .facing = mg_is_east_or_west(facing) ? MIGUNG_EAST : MIGUNG_SOUTH,
        };
    }
    return true;
}

static bool add_drawn_markers(mg_work *work, int32_t index, const mg_prefab *prefab) {
    const mg_drawing *drawing = prefab->drawing;
    int32_t letter = MIGUNG_NONE;
    int32_t kind = MIGUNG_NONE;
    for (int32_t i = 0; i < drawing->marker_count; i++) {
        const mg_drawn_marker *drawn = &drawing->markers[i];
        if (drawn->letter != letter) {
            letter = drawn->letter;
            kind = mg_dungeon_intern(work->dungeon, prefab->marker_kinds[letter]);
        }
        mg_point at = mg_placed_cell(drawing, &work->floor->rooms.items[index], drawn->at);
        if (kind == MIGUNG_NONE || !mg_add_marker(work, kind, index, at))
            return false;
    }
    return true;
}

migung_status mg_fit_out_prefabs(mg_work *work) {
    if (!work->room_prefabs)
        return MIGUNG_OK;
    if (!MG_RESERVE(work->allocator, &work->floor->markers, FIRST_MARKERS))
        return MIGUNG_NO_MEMORY;
    mg_replace_tiles(work->floor, MG_TILE_DRAWN_WALL, MIGUNG_TILE_WALL);
    for (int32_t i = 0; i < work->floor->rooms.count; i++) {
        const mg_prefab *prefab = work->room_prefabs[i];
        migung_room *room = &work->floor->rooms.items[i];
        if (!prefab)
            continue;
        if (!name_drawn_room(work, room, prefab) || !add_inner_doors(work, i, prefab->drawing) ||
            !add_drawn_markers(work, i, prefab))
            return MIGUNG_NO_MEMORY;
    }
    return MIGUNG_OK;
}

/* Gives a floor what its flow says: the rooms' ids and roles, the special doors, and the keys. */
#include "generate/content/doors.h"
#include "generate/content/markers.h"
#include "generate/content/stages.h"

static bool name_flow_rooms(mg_content *content, const mg_flow *flow) {
    migung_dungeon *dungeon = content->attempt->dungeon;
    for (int32_t i = 0; i < flow->room_count; i++) {
        migung_room *room = &content->floor->rooms.items[i];
        room->flow = mg_dungeon_intern(dungeon, flow->rooms[i].id);
        room->role = mg_dungeon_intern(dungeon, flow->rooms[i].role);
        if (room->flow == MIGUNG_NONE || room->role == MIGUNG_NONE)
            return false;
    }
    return mg_floor_set_flow(dungeon, content->floor, flow);
}

/* False if two face each other across a narrow room. */
static bool hang_special_doors(migung_floor *floor) {
    bool fits = true;
    for (int32_t i = 0; i < floor->doors.count && fits; i++) {
        migung_door *door = &floor->doors.items[i];
        if (door->kind == MIGUNG_DOOR_LOCKED || door->kind == MIGUNG_DOOR_ONE_WAY)
            fits = mg_try_to_hang(floor, door, (migung_door_kind)door->kind);
    }
    mg_restore_doorways(floor, mg_all_doors(floor));
    return fits;
}

migung_status mg_follow_flow(mg_content *content) {
    const mg_plan *plan = content->rooms->layout->plan;
    if (!name_flow_rooms(content, plan->flow))
        return MIGUNG_NO_MEMORY;
    if (!hang_special_doors(content->floor))
        return mg_refuse_plan(content->attempt, plan,
                              "a room under rooms.min_size 2 has two special doors face to face");
    for (int32_t lock = 0; lock < plan->flow->lock_count; lock++) {
        int32_t room = plan->flow->locks[lock].key_room;
        mg_point spot;
        if (!mg_find_middle_tile(content->floor, room, NULL, NULL, &spot))
            return mg_refuse_plan(content->attempt, plan,
                                  "a room is too small to have free floor for its keys");
        migung_marker *key = mg_add_marker(content, MIGUNG_NAME_KEY, room, spot);
        if (!key)
            return MIGUNG_NO_MEMORY;
        key->lock = lock;
    }
    return MIGUNG_OK;
}

#include "inspect/flow/reach.h"

bool mg_reach_init(mg_reach *reach, const mg_ways *ways, mg_arena *arena) {
    size_t rooms = (size_t)ways->floor->rooms.count;
    *reach = (mg_reach){.ways = ways};
    reach->has_room = mg_arena_take_zeroed(arena, rooms, sizeof *reach->has_room);
    reach->rooms = mg_arena_take(arena, rooms, sizeof *reach->rooms);
    return reach->has_room && reach->rooms;
}

static void add_room_to_reach(mg_reach *reach, int32_t room) {
    reach->has_room[room] = true;
    reach->rooms[reach->count++] = room;
    reach->keys |= reach->ways->keys_of_room[room];
}

static bool rules_allow_way(const mg_ways *ways, const mg_reach_rules *rules, const mg_way *way) {
    if (way->is_barred || (way->locks & rules->shut_locks))
        return false;
    if (way->is_secret && rules->finds_no_secret)
        return false;
    if (rules->shunned_ways && rules->shunned_ways[way - ways->items])
        return false;
    if (rules->shunned_rooms && rules->shunned_rooms[way->in->room])
        return false;
    return (ways->keys_of_room[way->in->room] & rules->shunned_keys) == 0;
}

void mg_reach_from(mg_reach *reach, int32_t room, const mg_reach_rules *rules) {
    while (reach->count > 0)
        reach->has_room[reach->rooms[--reach->count]] = false;
    reach->keys = 0;
    add_room_to_reach(reach, room);
    for (int32_t i = 0; i < reach->count; i++) {
        for (const mg_way *way = mg_first_way(reach->ways, reach->rooms[i]); way; way = way->next) {
            reach->work++;
            if (!reach->has_room[way->in->room] && rules_allow_way(reach->ways, rules, way))
                add_room_to_reach(reach, way->in->room);
        }
    }
}

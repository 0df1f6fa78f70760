/* The room graph: a counting sort of the doors by room, and another by passage. */
#include "dungeon/dungeon.h"

#include "base/rect.h"

static bool renew_door_groups(const migung_allocator *allocator, mg_door_groups *groups,
                              int32_t group_count, int32_t door_count) {
    mg_release(allocator, groups->first);
    mg_release(allocator, groups->doors);
    groups->first = mg_allocate_zeroed(allocator, (size_t)group_count + 1, sizeof(int32_t));
    groups->doors = mg_allocate(allocator, (size_t)mg_max(door_count, 1), sizeof(int32_t));
    return groups->first && groups->doors;
}

/* Leaves each group's number of doors in its `first`. */
static void tally_door_groups(migung_floor *floor) {
    for (int32_t i = 0; i < floor->doors.count; i++) {
        const migung_door *door = &floor->doors.items[i];
        floor->room_doors.first[door->room]++;
        if (door->other_room != MIGUNG_NONE)
            floor->room_doors.first[door->other_room]++;
        if (door->passage != MIGUNG_NONE)
            floor->passage_doors.first[door->passage]++;
    }
    for (int32_t i = 0; i < floor->rooms.count; i++)
        floor->rooms.items[i].door_count = floor->room_doors.first[i];
    for (int32_t i = 0; i < floor->passages.count; i++)
        floor->passages.items[i] = (migung_passage){floor->passage_doors.first[i]};
}

static void turn_tallies_into_ends(mg_door_groups *groups, int32_t group_count) {
    for (int32_t i = 0; i < group_count; i++)
        groups->first[i + 1] += groups->first[i];
}

/* Filling each group from its end backwards leaves `first` at the group's start. */
static void fill_door_groups(migung_floor *floor) {
    mg_door_groups *by_room = &floor->room_doors;
    mg_door_groups *by_passage = &floor->passage_doors;
    turn_tallies_into_ends(by_room, floor->rooms.count);
    turn_tallies_into_ends(by_passage, floor->passages.count);
    for (int32_t i = floor->doors.count - 1; i >= 0; i--) {
        const migung_door *door = &floor->doors.items[i];
        by_room->doors[--by_room->first[door->room]] = i;
        if (door->other_room != MIGUNG_NONE)
            by_room->doors[--by_room->first[door->other_room]] = i;
        if (door->passage != MIGUNG_NONE)
            by_passage->doors[--by_passage->first[door->passage]] = i;
    }
}

bool mg_floor_index_doors(const migung_allocator *allocator, migung_floor *floor) {
    int32_t passage_count = 0;
    int32_t listings = floor->doors.count;
    for (int32_t i = 0; i < floor->doors.count; i++) {
        passage_count = mg_max(passage_count, floor->doors.items[i].passage + 1);
        listings += floor->doors.items[i].other_room != MIGUNG_NONE;
    }

    floor->passages.count = 0;
    if (!MG_RESERVE(allocator, &floor->passages, passage_count) ||
        !renew_door_groups(allocator, &floor->room_doors, floor->rooms.count, listings) ||
        !renew_door_groups(allocator, &floor->passage_doors, passage_count, floor->doors.count))
        return false;
    floor->passages.count = passage_count;
    tally_door_groups(floor);
    fill_door_groups(floor);
    return true;
}

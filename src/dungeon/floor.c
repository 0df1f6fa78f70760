/* What can be asked of one floor. */
#include "dungeon/dungeon.h"

static bool is_index_below(int32_t index, int32_t count) {
    return index >= 0 && index < count;
}

const uint8_t *migung_tiles(const migung_floor *floor) {
    return floor->tiles;
}

uint8_t migung_tile_at(const migung_floor *floor, int32_t x, int32_t y) {
    if (!is_index_below(x, floor->width) || !is_index_below(y, floor->height))
        return MIGUNG_TILE_ROCK;
    return floor->tiles[y * floor->width + x];
}

int32_t migung_node_count(const migung_floor *floor) {
    return floor->nodes.count;
}

const migung_node *migung_node_at(const migung_floor *floor, int32_t index) {
    return is_index_below(index, floor->nodes.count) ? &floor->nodes.items[index] : NULL;
}

int32_t migung_room_count(const migung_floor *floor) {
    return floor->rooms.count;
}

const migung_room *migung_room_at(const migung_floor *floor, int32_t index) {
    return is_index_below(index, floor->rooms.count) ? &floor->rooms.items[index] : NULL;
}

int32_t migung_door_count(const migung_floor *floor) {
    return floor->doors.count;
}

const migung_door *migung_door_at(const migung_floor *floor, int32_t index) {
    return is_index_below(index, floor->doors.count) ? &floor->doors.items[index] : NULL;
}

int32_t migung_passage_count(const migung_floor *floor) {
    return floor->passages.count;
}

const migung_passage *migung_passage_at(const migung_floor *floor, int32_t index) {
    return is_index_below(index, floor->passages.count) ? &floor->passages.items[index] : NULL;
}

int32_t migung_marker_count(const migung_floor *floor) {
    return floor->markers.count;
}

const migung_marker *migung_marker_at(const migung_floor *floor, int32_t index) {
    return is_index_below(index, floor->markers.count) ? &floor->markers.items[index] : NULL;
}

static int32_t nth_door_of_group(const mg_door_groups *groups, int32_t group_count, int32_t group,
                                 int32_t nth) {
    if (!is_index_below(group, group_count) ||
        !is_index_below(nth, groups->first[group + 1] - groups->first[group]))
        return MIGUNG_NONE;
    return groups->doors[groups->first[group] + nth];
}

int32_t migung_room_door(const migung_floor *floor, int32_t room, int32_t nth) {
    return nth_door_of_group(&floor->room_doors, floor->rooms.count, room, nth);
}

int32_t migung_passage_door(const migung_floor *floor, int32_t passage, int32_t nth) {
    return nth_door_of_group(&floor->passage_doors, floor->passages.count, passage, nth);
}

static const migung_marker *first_marker_of_kind(const migung_floor *floor, int32_t kind) {
    for (int32_t i = 0; i < floor->markers.count; i++) {
        if (floor->markers.items[i].kind == kind)
            return &floor->markers.items[i];
    }
    return NULL;
}

const migung_marker *migung_floor_start(const migung_floor *floor) {
    return first_marker_of_kind(floor, MIGUNG_NAME_START);
}

const migung_marker *migung_floor_exit(const migung_floor *floor) {
    return first_marker_of_kind(floor, MIGUNG_NAME_EXIT);
}

/* MigungFloor: its rooms, doors, markers, passages and locks, each as a Dictionary. */
#include "classes.h"

typedef void describer(const gd_call *call, int32_t index, gd_value *record);

static gd_value list_records(const gd_call *call, int32_t (*count_of)(const migung_floor *),
                             describer *describe) {
    gd_value list = gd_new(GD_RECORDS);
    const int32_t count = count_of(gd_floor_of(call->self));
    for (int32_t i = 0; i < count; i++) {
        gd_value record = gd_new(GD_RECORD);
        gd_put(&record, "index", gd_int(i));
        describe(call, i, &record);
        gd_push(&list, record);
    }
    return list;
}

static gd_value name_value(const gd_call *call, int32_t name) {
    return gd_text(migung_name_at(gd_dungeon_of(call->self), name));
}

static gd_value facing_value(int32_t facing) {
    return gd_cell((facing == MIGUNG_EAST) - (facing == MIGUNG_WEST),
                   (facing == MIGUNG_SOUTH) - (facing == MIGUNG_NORTH));
}

static gd_value list_doors(const gd_call *call, int32_t index, int32_t count,
                           int32_t (*nth_door)(const migung_floor *, int32_t, int32_t)) {
    gd_value array;
    int32_t *doors = gd_packed_new(&array, GD_VARIANT(PACKED_INT32_ARRAY), count, call->error);
    for (int32_t i = 0; doors && i < count; i++)
        doors[i] = nth_door(gd_floor_of(call->self), index, i);
    return array;
}

static void describe_room(const gd_call *call, int32_t index, gd_value *record) {
    const migung_room *room = migung_room_at(gd_floor_of(call->self), index);
    gd_put(record, "rect", gd_rect(room->x, room->y, room->w, room->h));
    gd_put(record, "role", name_value(call, room->role));
    gd_put(record, "prefab", name_value(call, room->prefab));
    gd_put(record, "flow", name_value(call, room->flow));
    gd_put(record, "shape", name_value(call, room->shape));
    gd_put(record, "mirrored", gd_bool(room->mirrored));
    gd_put(record, "turns", gd_int(room->turns));
    gd_put(record, "depth", gd_int(room->depth));
    gd_put(record, "on_route", gd_bool(room->on_route));
    gd_put(record, "doors", list_doors(call, index, room->door_count, migung_room_door));
}

static void describe_door(const gd_call *call, int32_t index, gd_value *record) {
    const migung_door *door = migung_door_at(gd_floor_of(call->self), index);
    gd_put(record, "rect", gd_rect(door->x, door->y, door->w, door->h));
    gd_put(record, "kind", gd_text(migung_door_traits_of(door->kind)->name));
    gd_put(record, "room", gd_int(door->room));
    gd_put(record, "other_room", gd_int(door->other_room));
    gd_put(record, "lock", gd_int(door->lock));
    gd_put(record, "passage", gd_int(door->passage));
    gd_put(record, "facing", facing_value(door->facing));
}

static void describe_marker(const gd_call *call, int32_t index, gd_value *record) {
    const migung_marker *marker = migung_marker_at(gd_floor_of(call->self), index);
    gd_put(record, "cell", gd_cell(marker->x, marker->y));
    gd_put(record, "kind", name_value(call, marker->kind));
    gd_put(record, "room", gd_int(marker->room));
    gd_put(record, "lock", gd_int(marker->lock));
    gd_put(record, "facing", facing_value(marker->facing));
}

static void describe_passage(const gd_call *call, int32_t index, gd_value *record) {
    const migung_passage *passage = migung_passage_at(gd_floor_of(call->self), index);
    gd_put(record, "doors", list_doors(call, index, passage->door_count, migung_passage_door));
}

static void describe_lock(const gd_call *call, int32_t index, gd_value *record) {
    const migung_lock *lock = migung_lock_at(gd_floor_of(call->self), index);
    gd_put(record, "name", name_value(call, lock->name));
    gd_put(record, "small", gd_bool(lock->name == MIGUNG_NONE));
}

static gd_value get_rooms(const gd_call *call) {
    return list_records(call, migung_room_count, describe_room);
}

static gd_value get_doors(const gd_call *call) {
    return list_records(call, migung_door_count, describe_door);
}

static gd_value get_markers(const gd_call *call) {
    return list_records(call, migung_marker_count, describe_marker);
}

static gd_value get_passages(const gd_call *call) {
    return list_records(call, migung_passage_count, describe_passage);
}

static gd_value get_locks(const gd_call *call) {
    return list_records(call, migung_lock_count, describe_lock);
}

static gd_value get_start(const gd_call *call) {
    const migung_marker *marker = migung_floor_start(gd_floor_of(call->self));
    return gd_cell(marker->x, marker->y);
}

static gd_value get_exit(const gd_call *call) {
    const migung_marker *marker = migung_floor_exit(gd_floor_of(call->self));
    return gd_cell(marker->x, marker->y);
}

static gd_value get_flow_name(const gd_call *call) {
    return gd_text(migung_floor_flow_name(gd_floor_of(call->self)));
}

static gd_value get_flow_text(const gd_call *call) {
    return gd_text(migung_floor_flow_text(gd_floor_of(call->self)));
}

static gd_value get_room_at(const gd_call *call) {
    const migung_cell cell = call->args[0].cell;
    return gd_int(migung_room_on_tile(gd_floor_of(call->self), cell.x, cell.y));
}

static gd_value get_door_at(const gd_call *call) {
    const migung_cell cell = call->args[0].cell;
    return gd_int(migung_door_on_tile(gd_floor_of(call->self), cell.x, cell.y));
}

static gd_value get_marker_at(const gd_call *call) {
    const migung_cell cell = call->args[0].cell;
    return gd_int(migung_marker_on_tile(gd_floor_of(call->self), cell.x, cell.y));
}

const gd_method gd_content_methods[] = {
    {"get_rooms", get_rooms, GD_METHOD, GD_RECORDS, GD_NO_ARGS},
    {"get_doors", get_doors, GD_METHOD, GD_RECORDS, GD_NO_ARGS},
    {"get_markers", get_markers, GD_METHOD, GD_RECORDS, GD_NO_ARGS},
    {"get_passages", get_passages, GD_METHOD, GD_RECORDS, GD_NO_ARGS},
    {"get_locks", get_locks, GD_METHOD, GD_RECORDS, GD_NO_ARGS},
    {"get_start", get_start, GD_METHOD, GD_CELL, GD_NO_ARGS},
    {"get_exit", get_exit, GD_METHOD, GD_CELL, GD_NO_ARGS},
    {"get_flow_name", get_flow_name, GD_METHOD, GD_TEXT, GD_NO_ARGS},
    {"get_flow_text", get_flow_text, GD_METHOD, GD_TEXT, GD_NO_ARGS},
    {"get_room_at", get_room_at, GD_METHOD, GD_INT, {GD_ARG("cell", GD_CELL)}},
    {"get_door_at", get_door_at, GD_METHOD, GD_INT, {GD_ARG("cell", GD_CELL)}},
    {"get_marker_at", get_marker_at, GD_METHOD, GD_INT, {GD_ARG("cell", GD_CELL)}},
    {0},
};

/* MigungMesh: where things stand in the world. */
#include "classes.h"

/* The core turns things only by quarters, so a table keeps them exact. */
static gd_value transform_value(const migung_placement *placement) {
    static const float sines[] = {0, 1, 0, -1};
    const int32_t quarters = ((int32_t)placement->yaw_degrees + 360) / 90;
    const float sine = sines[quarters % 4];
    const float cosine = sines[(quarters + 1) % 4];
    const migung_vector scale = placement->scale;
    const migung_vector rows_and_origin[] = {
        {cosine * scale.x, 0, sine * scale.z},
        {0, scale.y, 0},
        {-sine * scale.x, 0, cosine * scale.z},
        placement->position,
    };
    return gd_wrap(GD_VARIANT(TRANSFORM3D), rows_and_origin);
}

static gd_value get_room_transform(const gd_call *call) {
    const migung_floor *floor = gd_floor_of(call->args[0].object);
    const int32_t index = call->args[1].number;
    if (!gd_check_index(index, migung_room_count(floor), "room", call->error))
        return gd_null();
    migung_placement placement;
    migung_world_room(call->self->handle, call->args[0].object->floor, migung_room_at(floor, index),
                      &placement);
    return transform_value(&placement);
}

static gd_value get_door_transform(const gd_call *call) {
    const migung_floor *floor = gd_floor_of(call->args[0].object);
    const int32_t index = call->args[1].number;
    if (!gd_check_index(index, migung_door_count(floor), "door", call->error))
        return gd_null();
    migung_placement placement;
    migung_world_door(call->self->handle, call->args[0].object->floor, migung_door_at(floor, index),
                      &placement);
    return transform_value(&placement);
}

static gd_value get_marker_transform(const gd_call *call) {
    const migung_floor *floor = gd_floor_of(call->args[0].object);
    const int32_t index = call->args[1].number;
    if (!gd_check_index(index, migung_marker_count(floor), "marker", call->error))
        return gd_null();
    migung_placement placement;
    migung_world_marker(call->self->handle, call->args[0].object->floor,
                        migung_marker_at(floor, index), &placement);
    return transform_value(&placement);
}

static gd_value get_point(const gd_call *call) {
    const gd_vector2 on_map = call->args[1].vector2;
    migung_vector point;
    migung_world_point(call->self->handle, call->args[0].number, on_map.x, on_map.y, &point);
    return gd_wrap(GD_VARIANT(VECTOR3), &point);
}

static gd_value locate(const gd_call *call) {
    migung_place place = {MIGUNG_NONE, MIGUNG_NONE, MIGUNG_NONE};
    migung_world_locate(call->self->handle, call->args[0].object->handle, &call->args[1].vector3,
                        &place);
    return gd_wrap(GD_VARIANT(VECTOR3I), (const int32_t[]){place.x, place.y, place.floor});
}

#define THING GD_ARG("floor", GD_FLOOR), GD_ARG("index", GD_INT)

const gd_method gd_placement_methods[] = {
    {"get_room_transform", get_room_transform, GD_METHOD, GD_TRANSFORM, {THING}},
    {"get_door_transform", get_door_transform, GD_METHOD, GD_TRANSFORM, {THING}},
    {"get_marker_transform", get_marker_transform, GD_METHOD, GD_TRANSFORM, {THING}},
    {"get_point",
     get_point,
     GD_METHOD,
     GD_VECTOR3,
     {GD_ARG("floor_index", GD_INT), GD_ARG("point", GD_VECTOR2)}},
    {"locate",
     locate,
     GD_METHOD,
     GD_PLACE,
     {GD_ARG("dungeon", GD_DUNGEON), GD_ARG("point", GD_VECTOR3)}},
    {0},
};

#include "json/attributes.h"

#include <glib.h>
#include <string.h>

/* A member has the same name in files as in its struct. */
#define OF(part, member) #member, offsetof(migung_##part, member)

enum {
    ESSENTIAL = MIO_REQUIRED | MIO_NO_PROPERTY
};

static const mio_attribute node_rows[] = {
    {OF(node, x), MIO_AS_NUMBER, 0, ESSENTIAL},        {OF(node, y), MIO_AS_NUMBER, 0, ESSENTIAL},
    {OF(node, w), MIO_AS_NUMBER, 0, ESSENTIAL},        {OF(node, h), MIO_AS_NUMBER, 0, ESSENTIAL},
    {OF(node, parent), MIO_AS_NUMBER, MIGUNG_NONE, 0},
};

static const mio_attribute room_rows[] = {
    {OF(room, x), MIO_AS_NUMBER, 0, ESSENTIAL},
    {OF(room, y), MIO_AS_NUMBER, 0, ESSENTIAL},
    {OF(room, w), MIO_AS_NUMBER, 0, ESSENTIAL},
    {OF(room, h), MIO_AS_NUMBER, 0, ESSENTIAL},
    {OF(room, leaf), MIO_AS_NUMBER, 0, ESSENTIAL},
    {OF(room, role), MIO_AS_NAME, MIGUNG_NAME_PLAIN, 0},
    {OF(room, prefab), MIO_AS_NAME, MIGUNG_NONE, 0},
    {OF(room, turns), MIO_AS_NUMBER, 0, 0},
    {OF(room, mirrored), MIO_AS_FLAG, false, 0},
    {OF(room, depth), MIO_AS_NUMBER, MIGUNG_NONE, 0},
    {OF(room, on_route), MIO_AS_FLAG, false, 0},
    {OF(room, flow), MIO_AS_NAME, MIGUNG_NONE, MIO_OF_FLOW},
    {OF(room, shape), MIO_AS_NAME, MIGUNG_NAME_PLAIN, MIO_OF_PLACES},
};

static const mio_attribute door_rows[] = {
    {OF(door, x), MIO_AS_NUMBER, 0, ESSENTIAL},
    {OF(door, y), MIO_AS_NUMBER, 0, ESSENTIAL},
    {OF(door, w), MIO_AS_NUMBER, 0, ESSENTIAL},
    {OF(door, h), MIO_AS_NUMBER, 0, ESSENTIAL},
    {OF(door, room), MIO_AS_NUMBER, 0, MIO_REQUIRED},
    {OF(door, kind), MIO_AS_DOOR_KIND, 0, ESSENTIAL},
    {OF(door, lock), MIO_AS_NUMBER, MIGUNG_NONE, 0},
    {OF(door, passage), MIO_AS_NUMBER, 0, MIO_DERIVED},
    {OF(door, facing), MIO_AS_DIRECTION, 0, MIO_DERIVED},
    {OF(door, other_room), MIO_AS_NUMBER, MIGUNG_NONE, MIO_DERIVED | MIO_OF_PLACES},
};

static const mio_attribute marker_rows[] = {
    {OF(marker, kind), MIO_AS_NAME, 0, ESSENTIAL},
    {OF(marker, x), MIO_AS_NUMBER, 0, ESSENTIAL},
    {OF(marker, y), MIO_AS_NUMBER, 0, ESSENTIAL},
    {OF(marker, room), MIO_AS_NUMBER, MIGUNG_NONE, 0},
    {OF(marker, lock), MIO_AS_NUMBER, MIGUNG_NONE, 0},
    {OF(marker, facing), MIO_AS_DIRECTION, MIGUNG_NONE, 0},
};

static const mio_attribute lock_rows[] = {
    {OF(lock, name), MIO_AS_NAME, MIGUNG_NONE, 0},
};

const mio_attributes mio_node_attributes = {node_rows, G_N_ELEMENTS(node_rows), 76};
const mio_attributes mio_room_attributes = {room_rows, G_N_ELEMENTS(room_rows), 186};
const mio_attributes mio_door_attributes = {door_rows, G_N_ELEMENTS(door_rows), 153};
const mio_attributes mio_marker_attributes = {marker_rows, G_N_ELEMENTS(marker_rows), 104};
const mio_attributes mio_lock_attributes = {lock_rows, G_N_ELEMENTS(lock_rows), 24};

int32_t mio_attribute_get(const mio_attribute *attribute, const void *part) {
    int32_t value = 0;
    memcpy(&value, (const char *)part + attribute->offset, sizeof value);
    return value;
}

void mio_attribute_set(const mio_attribute *attribute, void *part, int32_t value) {
    memcpy((char *)part + attribute->offset, &value, sizeof value);
}

bool mio_attribute_is_written(const mio_attribute *attribute, const void *part) {
    return !(attribute->rules & MIO_OF_PLACES) ||
           mio_attribute_get(attribute, part) != attribute->otherwise;
}

const char *mio_direction_word(int32_t direction) {
    static const char *const words[] = {[MIGUNG_NORTH] = "north",
                                        [MIGUNG_EAST] = "east",
                                        [MIGUNG_SOUTH] = "south",
                                        [MIGUNG_WEST] = "west"};
    return direction >= 0 && direction < (int32_t)G_N_ELEMENTS(words) ? words[direction] : NULL;
}

const char *mio_door_word(int32_t kind) {
    return kind >= 0 && kind < migung_door_kind_count() ? migung_door_traits_of(kind)->name : NULL;
}

const char *mio_attribute_text(const mio_attribute *attribute, const void *part,
                               const migung_dungeon *dungeon) {
    int32_t value = mio_attribute_get(attribute, part);
    if (attribute->type == MIO_AS_NAME)
        return migung_name_at(dungeon, value);
    return attribute->type == MIO_AS_DIRECTION ? mio_direction_word(value) : mio_door_word(value);
}

/* What a floor keeps of the flow that it follows. */
#include "dungeon/dungeon.h"
#include "recipe/flow/flow.h"

#include <string.h>

static bool replace_flow_text(const migung_allocator *allocator, char **kept, const char *text) {
    if (*kept && strcmp(*kept, text) == 0)
        return true;
    size_t size = strlen(text) + 1;
    char *copy = mg_allocate(allocator, size, 1);
    if (!copy)
        return false;
    memcpy(copy, text, size);
    mg_release(allocator, *kept);
    *kept = copy;
    return true;
}

bool mg_floor_set_flow(migung_dungeon *dungeon, migung_floor *floor, const mg_flow *flow) {
    const migung_allocator *allocator = &dungeon->allocator;
    floor->locks.count = 0;
    /* The text last, since a floor that has it is taken to have a name too. */
    if (!replace_flow_text(allocator, &floor->flow_name, flow->name) ||
        !replace_flow_text(allocator, &floor->flow_text, flow->text) ||
        !MG_RESERVE(allocator, &floor->locks, flow->lock_count))
        return false;
    for (int32_t i = 0; i < flow->lock_count; i++) {
        const char *text = flow->locks[i].name;
        int32_t name = text ? mg_dungeon_intern(dungeon, text) : MIGUNG_NONE;
        if (text && name == MIGUNG_NONE)
            return false;
        floor->locks.items[floor->locks.count++] = (migung_lock){name};
    }
    return true;
}

const char *migung_floor_flow_name(const migung_floor *floor) {
    return floor->flow_text ? floor->flow_name : NULL;
}

const char *migung_floor_flow_text(const migung_floor *floor) {
    return floor->flow_text;
}

int32_t migung_lock_count(const migung_floor *floor) {
    return floor->locks.count;
}

const migung_lock *migung_lock_at(const migung_floor *floor, int32_t index) {
    return index >= 0 && index < floor->locks.count ? &floor->locks.items[index] : NULL;
}

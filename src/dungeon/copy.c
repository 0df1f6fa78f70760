/* The copy of a dungeon that a game may edit. It shares nothing with the original. */
#include "base/error.h"
#include "dungeon/edit.h"

#include <string.h>

/* Once an allocation has failed, the rest are still tried, and the whole copy is then freed. */
typedef struct part_cloner {
    const migung_allocator *allocator;
    bool has_memory;
} part_cloner;

/* NULL for no items. */
static void *clone_items(part_cloner *cloner, const void *items, size_t count, size_t item_size) {
    if (!items || count == 0)
        return NULL;
    void *clone = mg_allocate(cloner->allocator, count, item_size);
    if (!clone) {
        cloner->has_memory = false;
        return NULL;
    }
    return memcpy(clone, items, count * item_size);
}

static char *clone_text(part_cloner *cloner, const char *text) {
    return text ? clone_items(cloner, text, strlen(text) + 1, 1) : NULL;
}

#define CLONE_ARRAY(cloner, to, from)                                                              \
    ((to)->items =                                                                                 \
         clone_items((cloner), (from)->items, (size_t)(from)->count, sizeof *(from)->items),       \
     (to)->count = (to)->capacity = (from)->count)

static bool clone_floor_parts(const migung_allocator *allocator, migung_floor *copy,
                              const migung_floor *floor) {
    part_cloner cloner = {allocator, true};
    size_t area = (size_t)floor->width * (size_t)floor->height;
    memcpy(copy->tiles, floor->tiles, area);
    copy->terrain = clone_items(&cloner, floor->terrain, area, 1);
    copy->flow_name = clone_text(&cloner, floor->flow_name);
    copy->flow_text = clone_text(&cloner, floor->flow_text);
    CLONE_ARRAY(&cloner, &copy->locks, &floor->locks);
    CLONE_ARRAY(&cloner, &copy->nodes, &floor->nodes);
    CLONE_ARRAY(&cloner, &copy->rooms, &floor->rooms);
    CLONE_ARRAY(&cloner, &copy->doors, &floor->doors);
    CLONE_ARRAY(&cloner, &copy->markers, &floor->markers);
    return cloner.has_memory && mg_floor_index_doors(allocator, copy);
}

static bool make_floor_editable(const migung_allocator *allocator, migung_floor *floor) {
    floor->edits = mg_allocate_zeroed(allocator, 1, sizeof *floor->edits);
    if (!floor->edits)
        return false;
    for (int32_t i = 0; floor->terrain && i < floor->width * floor->height; i++)
        floor->edits->terrain_tiles += floor->terrain[i] != 0;
    return true;
}

static bool clone_names_and_floors(migung_dungeon *copy, const migung_dungeon *dungeon) {
    /* In their order, so that each keeps its number. */
    for (int32_t name = 0; name < migung_name_count(dungeon); name++) {
        if (mg_dungeon_intern(copy, migung_name_at(dungeon, name)) == MIGUNG_NONE)
            return false;
    }
    for (int32_t i = 0; i < dungeon->floors.count; i++) {
        migung_floor *floor = mg_dungeon_add_floor(copy);
        if (!floor || !clone_floor_parts(&copy->allocator, floor, &dungeon->floors.items[i]) ||
            !make_floor_editable(&copy->allocator, floor))
            return false;
    }
    return true;
}

migung_status migung_editable_copy(const migung_dungeon *dungeon, migung_dungeon **copy,
                                   migung_error *error) {
    migung_dungeon *result =
        mg_dungeon_new(dungeon->recipe, dungeon->seed, dungeon->width, dungeon->height);
    if (!result || !clone_names_and_floors(result, dungeon)) {
        migung_dungeon_free(result);
        *copy = NULL;
        return mg_fail_no_memory(error);
    }
    *copy = result;
    return MIGUNG_OK;
}

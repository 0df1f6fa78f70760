#include "dungeon/names.h"

#include <string.h>

static const char *const built_in_names[] = {
    [MIGUNG_NAME_PLAIN] = "plain", [MIGUNG_NAME_START] = "start",       [MIGUNG_NAME_EXIT] = "exit",
    [MIGUNG_NAME_BOSS] = "boss",   [MIGUNG_NAME_TREASURE] = "treasure", [MIGUNG_NAME_KEY] = "key",
};

enum {
    FIXED_NAME_COUNT = sizeof built_in_names / sizeof built_in_names[0],
    FEWEST_NAME_SLOTS = 128
};

struct mg_names {
    MG_ARRAY(char *) texts; /* of the names from FIXED_NAME_COUNT on */
    int32_t *slots;         /* an open hash table of names, at most half full; 0 is a free slot */
    size_t slot_count;      /* 0 or a power of two */
};

/* The slot that holds the text's name, or the free one where it belongs. */
static int32_t *slot_of_name(const mg_names *names, const char *text) {
    uint32_t hash = UINT32_C(2166136261); /* FNV-1a, which is quick on short texts */
    for (const char *at = text; *at; at++)
        hash = (hash ^ (uint8_t)*at) * UINT32_C(16777619);
    for (size_t probe = hash ^ (hash >> 16);; probe++) {
        int32_t *slot = &names->slots[probe & (names->slot_count - 1)];
        if (*slot == 0 || strcmp(names->texts.items[*slot - FIXED_NAME_COUNT], text) == 0)
            return slot;
    }
}

static bool reserve_name_slot(const migung_allocator *allocator, mg_names *names) {
    if ((size_t)names->texts.count < names->slot_count / 2)
        return true;
    size_t slot_count = names->slot_count > 0 ? 2 * names->slot_count : FEWEST_NAME_SLOTS;
    int32_t *slots = mg_allocate_zeroed(allocator, slot_count, sizeof *slots);
    if (!slots)
        return false;
    mg_release(allocator, names->slots);
    names->slots = slots;
    names->slot_count = slot_count;
    for (int32_t i = 0; i < names->texts.count; i++)
        *slot_of_name(names, names->texts.items[i]) = FIXED_NAME_COUNT + i;
    return true;
}

static int32_t append_new_name(const migung_allocator *allocator, mg_names *names,
                               const char *text) {
    if (!reserve_name_slot(allocator, names) || !MG_RESERVE(allocator, &names->texts, 1))
        return MIGUNG_NONE;
    size_t size = strlen(text) + 1;
    char *copy = mg_allocate(allocator, size, 1);
    if (!copy)
        return MIGUNG_NONE;
    memcpy(copy, text, size);
    int32_t name = FIXED_NAME_COUNT + names->texts.count;
    names->texts.items[names->texts.count++] = copy;
    *slot_of_name(names, copy) = name;
    return name;
}

int32_t mg_dungeon_intern(migung_dungeon *dungeon, const char *text) {
    int32_t name = migung_name_find(dungeon, text);
    if (name != MIGUNG_NONE)
        return name;
    if (!dungeon->names)
        dungeon->names = mg_allocate_zeroed(&dungeon->allocator, 1, sizeof *dungeon->names);
    if (!dungeon->names)
        return MIGUNG_NONE;
    return append_new_name(&dungeon->allocator, dungeon->names, text);
}

void mg_names_free(const migung_allocator *allocator, mg_names *names) {
    if (!names)
        return;
    for (int32_t i = 0; i < names->texts.count; i++)
        mg_release(allocator, names->texts.items[i]);
    mg_release(allocator, (void *)names->texts.items);
    mg_release(allocator, names->slots);
    mg_release(allocator, names);
}

int32_t migung_name_count(const migung_dungeon *dungeon) {
    return FIXED_NAME_COUNT + (dungeon->names ? dungeon->names->texts.count : 0);
}

const char *migung_name_at(const migung_dungeon *dungeon, int32_t name) {
    if (name < 0 || name >= migung_name_count(dungeon))
        return NULL;
    if (name < FIXED_NAME_COUNT)
        return built_in_names[name];
    return dungeon->names->texts.items[name - FIXED_NAME_COUNT];
}

int32_t migung_name_find(const migung_dungeon *dungeon, const char *text) {
    bool has_own_names = migung_name_count(dungeon) > FIXED_NAME_COUNT;
    int32_t own = has_own_names ? *slot_of_name(dungeon->names, text) : 0;
    if (own != 0)
        return own;
    for (int32_t name = 0; name < FIXED_NAME_COUNT; name++) {
        if (built_in_names[name][0] == text[0] && strcmp(built_in_names[name], text) == 0)
            return name;
    }
    return MIGUNG_NONE;
}

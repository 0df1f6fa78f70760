/* A floor's second layer, and the kinds that its bytes stand for. */
#include "dungeon/dungeon.h"
#include "recipe/terrain.h"

int32_t migung_terrain_count(const migung_dungeon *dungeon) {
    return mg_last_terrain(dungeon->recipe) + 1;
}

const migung_terrain *migung_terrain_at(const migung_dungeon *dungeon, int32_t index) {
    static const migung_terrain bare = {.name = "", .cost = 1};
    if (index < 0 || index >= migung_terrain_count(dungeon))
        return NULL;
    return index == 0 ? &bare : &mg_terrain_at(dungeon->recipe, index)->about;
}

int32_t migung_terrain_find(const migung_dungeon *dungeon, const char *name) {
    return mg_terrain_find(dungeon->recipe, name);
}

const uint8_t *migung_floor_terrain(const migung_floor *floor) {
    return floor->terrain;
}

uint8_t migung_floor_terrain_at(const migung_floor *floor, int32_t x, int32_t y) {
    if (!floor->terrain || x < 0 || y < 0 || x >= floor->width || y >= floor->height)
        return 0;
    return floor->terrain[y * floor->width + x];
}

bool mg_floor_add_terrain(const migung_allocator *allocator, migung_floor *floor) {
    if (!floor->terrain)
        floor->terrain = mg_allocate_zeroed(allocator, (size_t)floor->height, (size_t)floor->width);
    return floor->terrain != NULL;
}

void mg_floor_drop_terrain(const migung_allocator *allocator, migung_floor *floor) {
    mg_release(allocator, floor->terrain);
    floor->terrain = NULL;
}

void mg_floor_drop_empty_terrain(const migung_allocator *allocator, migung_floor *floor) {
    for (int32_t i = 0; floor->terrain && i < floor->width * floor->height; i++) {
        if (floor->terrain[i] != 0)
            return;
    }
    mg_floor_drop_terrain(allocator, floor);
}

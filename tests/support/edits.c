#include "support/edits.h"

#include <stdio.h>

migung_dungeon *dungeon_to_edit(uint64_t seed) {
    const char *codes[] = {
        "floors.count=2&locks.count=2&doors.secret_share=0.3&corridors.width=2&spawn.rat.per_room="
        "1",
        "corridors.width=3&flow.f.map=start ---|lock a| hall --- exit%0A"
        "start --- den[key a] -.- vault%0Ahall --> den",
        "shapes.cave=1&shapes.round=1&terrain.lava.place=river&terrain.mud.place=patch&"
        "terrain.span.place=bridge&prefab.den.min=1&prefab.den.map="
        "#####%0A#..~#%0A##+##%0A#...#%0A#####"};
    char code[512];
    snprintf(code, sizeof code,
             "edition=2&map.width=%d&map.height=44&terrain.lava.cost=0&terrain.mud.cost=3&%s",
             62 + (int)(seed % 5), codes[seed % 3]);
    return dungeon_of(code, seed);
}

migung_dungeon *made_editable(migung_dungeon *dungeon) {
    migung_dungeon *copy = NULL;
    assert_int_equal(migung_editable_copy(dungeon, &copy, NULL), MIGUNG_OK);
    migung_dungeon_free(dungeon);
    return copy;
}

static int32_t random_along(int32_t length, uint64_t *random) {
    if (roll(random, 0, 9) > 0)
        return roll(random, 0, length - 1);
    return roll(random, 0, 1) * (length - 1);
}

migung_place random_place(const migung_dungeon *dungeon, uint64_t *random) {
    migung_place place = {.floor = roll(random, 0, migung_floor_count(dungeon) - 1)};
    const migung_floor *floor = migung_floor_at(dungeon, place.floor);
    const migung_door *door = migung_door_at(floor, roll(random, 0, 3 * migung_door_count(floor)));
    if (door) {
        place.x = door->x + roll(random, 0, door->w - 1);
        place.y = door->y + roll(random, 0, door->h - 1);
    } else {
        place.x = random_along(migung_dungeon_width(dungeon), random);
        place.y = random_along(migung_dungeon_height(dungeon), random);
    }
    return place;
}

tile_edit edit_at_random(migung_dungeon *dungeon, uint64_t *random) {
    migung_place at = random_place(dungeon, random);
    uint8_t tile =
        (uint8_t)migung_tile_kind_at(roll(random, 0, migung_tile_kind_count() - 1))->tile;
    int32_t terrain = 0;
    if (!migung_tile_traits_of(tile)->opaque && roll(random, 0, 3) == 0)
        terrain = migung_terrain_find(dungeon, tile == MIGUNG_TILE_WATER ? "lava" : "mud");
    assert_int_equal(migung_dungeon_set_tile(dungeon, at.floor, at.x, at.y, tile, terrain, NULL),
                     MIGUNG_OK);
    return (tile_edit){at, tile, (uint8_t)terrain};
}

/* Each tile's terrain against the tile. */
#include "inspect/checker.h"

static bool is_walled_in(const migung_floor *floor, mg_point at) {
    for (int32_t near = 0; near < 9; near++) {
        if (migung_tile_at(floor, at.x + near % 3 - 1, at.y + near / 3 - 1) == MIGUNG_TILE_ROCK)
            return false;
    }
    return true;
}

static void check_terrain_of_tile(mg_checker *checker, mg_point at, const migung_terrain *terrain) {
    uint8_t tile = migung_tile_at(checker->floor, at.x, at.y);
    if (terrain->cost > 0 && !migung_tile_is_walkable(tile))
        mg_report_flaw(checker, MG_FLAW_TERRAIN_ON_SOLID, at, terrain->name, terrain->cost);
    else if (terrain->cost == 0 && tile != MIGUNG_TILE_WATER)
        mg_report_flaw(checker, MG_FLAW_TERRAIN_NOT_WATER, at, terrain->name);
    else if (terrain->cost == 0 && !is_walled_in(checker->floor, at))
        mg_report_flaw(checker, MG_FLAW_TERRAIN_LEAK, at, terrain->name);
}

bool mg_check_terrain(mg_checker *checker) {
    const migung_floor *floor = checker->floor;
    for (int32_t i = 0; floor->terrain && i < floor->width * floor->height; i++) {
        if (floor->terrain[i] != 0)
            check_terrain_of_tile(checker, (mg_point){i % floor->width, i / floor->width},
                                  migung_terrain_at(checker->dungeon, floor->terrain[i]));
    }
    return true;
}

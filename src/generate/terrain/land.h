/* What the parts of mg_lay_terrain share. Until the end they write only to the terrain layer, so
 * the tiles still tell what was dug. */
#ifndef MG_GENERATE_TERRAIN_LAND_H
#define MG_GENERATE_TERRAIN_LAND_H

#include "base/heap.h"
#include "generate/common/canvas.h"
#include "generate/rooms/rooms.h"
#include "recipe/terrain.h"

/* What is known of a tile. */
enum {
    MG_LAND_DRAWN = 1,   /* part of a prefab, so it takes no terrain */
    MG_LAND_KEPT = 2,    /* it must stay the tile that it is */
    MG_LAND_WET = 4,     /* it is to become water */
    MG_LAND_GOAL = 8,    /* its room's ways must reach it */
    MG_LAND_SEEN = 16,   /* by the search at hand */
    MG_LAND_JOINED = 32, /* on a way that the search at hand has settled */
    MG_LAND_STEP = 64    /* times the migung_direction in which that search reached it */
};

enum {
    MG_SHY_REACH = 3
};

typedef struct mg_land {
    mg_attempt *attempt;
    const mg_rooms *rooms;
    migung_floor *floor;
    uint8_t *flags;   /* by tile */
    uint8_t *shyness; /* by tile: MG_SHY_REACH + 1 on what is kept, and 1 less a step away */
    int32_t *list;    /* has room for every tile */
    int32_t steps[4]; /* by direction: from a tile's index to its neighbour's */
    mg_heap shore;
    uint8_t bridge; /* the kind, or 0 */
} mg_land;

/* One patch, lake or river. */
typedef struct mg_feature {
    const mg_terrain *terrain;
    uint8_t kind;
    int32_t size;
    mg_random random;
} mg_feature;

static inline bool mg_feature_blocks(const mg_feature *feature) {
    return feature->terrain->about.cost == 0;
}

static inline int32_t mg_land_index(const mg_land *land, int32_t x, int32_t y) {
    return y * land->floor->width + x;
}

/* Fills in the flags and the shyness. */
void mg_survey_land(mg_land *land);

/* Gives a tile the feature's terrain, or a bridge, if it can take either. */
bool mg_cover_tile(mg_land *land, const mg_feature *feature, int32_t tile);

/* A patch or a lake, and a river. Each is false without memory. */
bool mg_spread_feature(mg_land *land, mg_feature *feature);
bool mg_run_river(mg_land *land, mg_feature *feature);

/* Makes one piece of what is dry in a room, with all its goals and some floor to spare. */
void mg_mend_room(mg_land *land, int32_t room);

#endif

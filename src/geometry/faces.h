/* A floor's surfaces as merged rectangles, in whole numbers. */
#ifndef MG_GEOMETRY_FACES_H
#define MG_GEOMETRY_FACES_H

#include "dungeon/dungeon.h"

/* The heights at which a face can have a corner, from the lowest up. */
typedef enum mg_level {
    MG_LEVEL_BASE, /* where the floor below ends */
    MG_LEVEL_WATER,
    MG_LEVEL_GROUND,
    MG_LEVEL_LINTEL,
    MG_LEVEL_TOP
} mg_level;

/* Those that follow the four of migung_direction. */
enum {
    MG_FACING_UP = 4,
    MG_FACING_DOWN = 5
};

enum {
    MG_SURFACE_COUNT = MIGUNG_SURFACE_OUTSIDE + 1
};

/* A corner of a tile, at a level. */
typedef struct mg_corner {
    int16_t x, y, level;
} mg_corner;

/* One of stairs stands for all the steps between its corners. */
typedef struct mg_face {
    mg_corner least, most;
    int32_t part; /* zone * MG_SURFACE_COUNT + surface */
    uint8_t facing;
    uint8_t terrain;
} mg_face;

typedef MG_ARRAY(mg_face) mg_faces;

/* Fills an empty `faces`, whose items the caller releases in any case. Corners may lie up to
 * MG_LINING_MARGIN off the map. False without memory. */
bool mg_find_faces(const migung_allocator *allocator, const migung_floor *floor, bool has_ceilings,
                   mg_faces *faces);

#endif

/* Hand-drawn rooms as the generator reads them: parsed, checked and measured when they were set. */
#ifndef MG_RECIPE_PREFAB_H
#define MG_RECIPE_PREFAB_H

#include "base/rect.h"
#include "recipe/values/sets.h"

enum {
    MG_MOST_PREFABS = 10000,
    MG_MOST_PREFAB_TILES = 1 << 22, /* over all their maps */
    MG_LONGEST_DRAWING_SIDE = 256,
    MG_MOST_MAP_BYTES = 1 << 20,
    MG_MOST_DRAWING_SOCKETS = 64,
    MG_MOST_REQUIRED_PREFABS = 1024, /* the sum of every `min` on one floor */
    MG_LETTER_COUNT = 52             /* A to Z, then a to z */
};

/* A straight run of tiles in a wall. */
typedef struct mg_opening {
    mg_rect rect;
    int32_t facing; /* out of the room; south or east for an inner door */
} mg_opening;

typedef struct mg_drawn_marker {
    mg_point at;
    int32_t letter; /* under MG_LETTER_COUNT */
} mg_drawn_marker;

/* A trimmed map, walls included, before any mirroring or turn.
 *
 * No floor or water touches the outside, even at a corner, and the walkable cells are one piece.
 * Each socket has floor behind it, wall at both ends, and outside in front that leads to the open.
 * Each inner door has wall at both ends and floor on both faces. Lists are in reading order. */
typedef struct mg_drawing {
    int32_t w, h;
    /* Row after row: rock for outside, wall (sockets too), floor (under markers too), water, and
     * doorway for inner doors. */
    const uint8_t *cells;
    /* If true, each socket was drawn and opens whole. If false, they are the straight stretches of
     * outer wall with unmarked floor behind them, and any part of one may open. At least one. */
    bool sockets_are_drawn;
    int32_t socket_count, door_count, marker_count;
    mg_point start, exit; /* the floor cells under < and >; x is MIGUNG_NONE for none */
    const mg_opening *sockets;
    const mg_opening *doors;
    const mg_drawn_marker *markers;
    const mg_point *marker_places; /* each marker's column and row in the text that was set */
    const char *text;              /* the canonical spelling: full rows, with line breaks between */
} mg_drawing;

/* In a recipe that migung_recipe_validate accepts, each has a drawing, each of its letters has a
 * kind, and min <= max. On any one floor, the `min`s of the start prefabs sum to 1 at most, and so
 * do those of the exit prefabs. A required prefab fits the map and split.max_size in one of its
 * allowed turns. A start, exit or boss prefab has a free tile. */
typedef struct mg_prefab {
    const char *name;
    const mg_drawing *drawing;
    const char *role;                          /* NULL for none */
    int32_t fixed_role;                        /* `role` as a migung_name, or else MIGUNG_NONE */
    const char *marker_kinds[MG_LETTER_COUNT]; /* NULL where unset */
    int32_t weight;                            /* thousandths; 0 places it only for its `min` */
    int32_t min, max;
    mg_floor_set floors;
    int32_t rotate, mirror;
    mg_point at; /* of the drawing's top left corner, unturned; x is MIGUNG_NONE if unset */
} mg_prefab;

/* The fewest and the most on a floor where it is allowed. */
static inline int32_t mg_prefab_least(const mg_prefab *prefab) {
    return prefab->at.x == MIGUNG_NONE ? prefab->min : 1;
}

static inline int32_t mg_prefab_most(const mg_prefab *prefab) {
    return prefab->at.x == MIGUNG_NONE ? prefab->max : 1;
}

/* Prefabs are in the order of their names' bytes. */
int32_t mg_prefab_count(const migung_recipe *recipe);
const mg_prefab *mg_prefab_at(const migung_recipe *recipe, int32_t index);

/* Whether the start or the exit may stand on a cell: unmarked floor, with no drawn socket or inner
 * door at its side. */
bool mg_drawing_is_free_at(const mg_drawing *drawing, mg_point cell);

#endif

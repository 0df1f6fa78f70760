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
    MG_MOST_CHOICES = 32,            /* of one letter */
    MG_MOST_CHOICE_WEIGHT = 1000000,
    MG_LETTER_COUNT = 52 /* A to Z, then a to z */
};

/* A map as it was set, trimmed. */
typedef struct mg_prefab_map {
    int32_t w, h;
    const char *text;         /* the canonical spelling: full rows, with line breaks between */
    const int32_t *text_rows; /* for each row, its row in the text that was set, from 1 */
    int32_t text_column;      /* of the first column, likewise */
} mg_prefab_map;

/* What a letter of a legend may put on a cell. Each is a bit, so that they make sets. */
typedef enum mg_fill {
    MG_FILL_FLOOR = 1,
    MG_FILL_WALL = 2,
    MG_FILL_WATER = 4,
    MG_FILL_DOOR = 8,
    MG_FILL_SECRET = 16,
    MG_FILLS_OF_DOORS = MG_FILL_DOOR | MG_FILL_SECRET,
    MG_FILLS_TO_WALK = MG_FILL_FLOOR | MG_FILLS_OF_DOORS
} mg_fill;

typedef struct mg_choice {
    int32_t weight;
    int32_t fill;
    const char *terrain; /* each NULL for none */
    const char *marker;
} mg_choice;

/* What one letter stands for. */
typedef struct mg_meaning {
    int32_t count, total_weight;
    int32_t fills; /* of all its choices */
    bool may_mark;
    const mg_choice *choices;
    const char *text; /* the canonical spelling */
} mg_meaning;

typedef struct mg_legend {
    const mg_meaning *letters[MG_LETTER_COUNT]; /* NULL where unset */
} mg_legend;

/* A cell with a letter of the legend. */
typedef struct mg_spot {
    mg_point at;
    int32_t letter;
    int32_t facing; /* as an inner door's, if it may be one */
} mg_spot;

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
 * Each inner door has wall at both ends and floor on both faces. Lists are in reading order.
 * All of that holds however the spots are settled, and no secret door is needed to walk between
 * the sockets, the < and the >. */
typedef struct mg_drawing {
    int32_t w, h;
    /* Row after row: rock for outside, wall (sockets too), floor (under markers too), water, and
     * doorway for inner doors. A spot that may be more than one of them is wall until it is
     * settled. */
    const uint8_t *cells;
    /* If true, each socket was drawn and opens whole. If false, they are the straight stretches of
     * outer wall with unmarked floor behind them, and any part of one may open. At least one. */
    bool sockets_are_drawn;
    int32_t socket_count, door_count, marker_count, spot_count;
    bool may_have_secrets;
    mg_point start, exit; /* the floor cells under < and >; x is MIGUNG_NONE for none */
    const mg_opening *sockets;
    const mg_opening *doors;
    const mg_drawn_marker *markers;
    const mg_point *marker_places; /* each marker's column and row in the text that was set */
    const mg_spot *spots;
    const mg_choice *picks; /* by spot, in the settled copy that a placed room has; else NULL */
    const char *glyphs;     /* as its sketch had them, in rows of w + 1 bytes */
} mg_drawing;

/* In a recipe that migung_recipe_validate accepts, each has a drawing, each of its letters has a
 * kind, and min <= max. On any one floor, the `min`s of the start prefabs sum to 1 at most, and so
 * do those of the exit prefabs. A required prefab fits the map and split.max_size in one of its
 * allowed turns. A start, exit or boss prefab has a free tile. */
typedef struct mg_prefab {
    const char *name;
    const mg_prefab_map *map;
    const mg_legend *legend; /* NULL for none */
    int32_t walled;
    const mg_drawing *drawing; /* made of those three; NULL with no map, or with a fault */
    const char *fault; /* a whole message, kept for validation since a later key may mend it */
    mg_point fault_place;
    const char *role;                          /* NULL for none */
    int32_t fixed_role;                        /* `role` as a migung_name, or else MIGUNG_NONE */
    const char *marker_kinds[MG_LETTER_COUNT]; /* NULL where unset */
    int32_t weight;                            /* thousandths; 0 places it only for its `min` */
    int32_t min, max;
    mg_floor_set floors;
    int32_t rotate, mirror;
    mg_point at; /* of the drawing's top left corner, unturned; x is MIGUNG_NONE if unset */
    const char *counts_as, *title, *note; /* each NULL for none */
} mg_prefab;

/* NULL unless the legend has the letter. */
static inline const mg_meaning *mg_meaning_of(const mg_prefab *prefab, int32_t letter) {
    return prefab->legend ? prefab->legend->letters[letter] : NULL;
}

/* The fewest and the most on a floor, which is its number less 1. Fixed prefabs that count as this
 * one are taken off both. */
mg_range mg_prefab_quota(const migung_recipe *recipe, const mg_prefab *prefab, int32_t floor);

static inline bool mg_is_fixed_on_floor(const mg_prefab *prefab, int32_t floor) {
    return prefab->at.x != MIGUNG_NONE && mg_floor_set_has(&prefab->floors, floor);
}

/* Prefabs are in the order of their names' bytes. */
int32_t mg_prefab_count(const migung_recipe *recipe);
const mg_prefab *mg_prefab_at(const migung_recipe *recipe, int32_t index);

/* Whether the start or the exit may stand on a cell: unmarked floor, behind no secret door, with no
 * drawn socket or inner door at its side. */
bool mg_drawing_is_free_at(const mg_drawing *drawing, mg_point cell);

/* Whether a cell is sure to be unmarked floor, < or >, and to lie behind no secret door. */
bool mg_drawing_is_in_plain_sight(const mg_drawing *drawing, mg_point cell);

#endif

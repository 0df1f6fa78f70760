/* What the parts of migung_check share. */
#ifndef MG_INSPECT_CHECKER_H
#define MG_INSPECT_CHECKER_H

#include "inspect/flaws.h"
#include "inspect/pieces.h"
#include "inspect/survey.h"
#include "recipe/prefab.h"
#include "recipe/recipe.h"
#include "recipe/spawn.h"

/* What the recipe has under one of the dungeon's names. Either may be NULL. */
typedef struct mg_name_meaning {
    const mg_prefab *prefab;
    const mg_spawn *spawn;
} mg_name_meaning;

typedef struct mg_checker {
    const migung_dungeon *dungeon;
    const mg_name_meaning *meanings; /* by name */
    const mg_settings *settings;     /* of the floor, with its tiers */
    int32_t rooms_wanted;            /* likewise; 0 for one a leaf */
    const migung_floor *floor;
    int32_t floor_index;  /* MIGUNG_NONE while the dungeon as a whole is checked */
    int32_t floor_number; /* as the recipe counts: from floors.first */
    mg_survey survey;
    mg_arena scratch; /* lasts for one check */

    migung_fault_visitor visitor;
    void *context;
    migung_error *error;
    bool unsound;
    bool stopped; /* nobody wants to hear of more */
} mg_checker;

#define MG_NO_TILE ((mg_point){MIGUNG_NONE, MIGUNG_NONE})

/* The top left tile of a node, a room, a door, a marker or a run. */
#define MG_TILE_OF(thing) ((mg_point){(thing)->x, (thing)->y})

/* The arguments are those of the flaw's message. */
void mg_report_flaw(mg_checker *checker, mg_flaw flaw, mg_point tile, ...);

/* Reports a flaw at each of the tiles that `bits` picks from a word of a layer. */
void mg_report_tiles(mg_checker *checker, mg_flaw flaw, int32_t word, uint64_t bits);

/* Reports a flaw at the first tile of each piece but the first, whose tile is the argument. */
void mg_report_later_pieces(mg_checker *checker, mg_flaw flaw, const mg_pieces *pieces);

/* NULL for a plain room, or if the recipe has no drawing of that name. */
static inline const mg_prefab *mg_checked_prefab(const mg_checker *checker,
                                                 const migung_room *room) {
    return room->prefab == MIGUNG_NONE ? NULL : checker->meanings[room->prefab].prefab;
}

static inline bool mg_checks_a_flow(const mg_checker *checker) {
    return checker->floor->flow_text != NULL;
}

static inline bool mg_checks_a_building(const mg_checker *checker) {
    return checker->settings->map_layout == MG_LAYOUT_BUILDING;
}

bool mg_mask_cuts(const mg_checker *checker, mg_rect rect);
bool mg_room_is_cave(const mg_checker *checker, const migung_room *room);
bool mg_room_has_size_of(const migung_room *room, const mg_drawing *drawing);

/* Where a cell of a room's drawing lies, once mirrored and turned as the room says. */
mg_point mg_tile_of_drawn_cell(const migung_room *room, mg_point cell);

/* Whether a door stands on a letter that may be one. Its kind is mg_check_legends's to judge. */
bool mg_door_is_from_legend(const mg_checker *checker, const migung_door *door);

/* The checks of one floor. Each reports what it finds, and is false only without memory. */
bool mg_check_partition(mg_checker *checker);
bool mg_check_leaves_of_rooms(mg_checker *checker);
bool mg_check_room_count(mg_checker *checker);
bool mg_check_prefab_counts(mg_checker *checker);
bool mg_check_connection(mg_checker *checker);
bool mg_check_neighbours(mg_checker *checker);
bool mg_check_terrain(mg_checker *checker);
bool mg_check_markers(mg_checker *checker);
bool mg_check_stairs(mg_checker *checker);
bool mg_check_entry(mg_checker *checker);
bool mg_check_prefab_places(mg_checker *checker);
bool mg_check_solid_markers(mg_checker *checker);
bool mg_check_marker_distances(mg_checker *checker);
bool mg_check_flow_is_asked_for(mg_checker *checker);
bool mg_check_mask(mg_checker *checker);

/* These visit the tiles of each room or door, so they need a survey that found no overlap. */
bool mg_check_room_floors(mg_checker *checker);
bool mg_check_doors(mg_checker *checker);
bool mg_check_shapes(mg_checker *checker);
bool mg_check_shared_doors(mg_checker *checker);
bool mg_check_legends(mg_checker *checker);
bool mg_check_loops(mg_checker *checker);
bool mg_check_passages(mg_checker *checker);
bool mg_check_clearance(mg_checker *checker);
bool mg_check_locks(mg_checker *checker);
bool mg_check_secrets(mg_checker *checker);
bool mg_check_flow(mg_checker *checker);

/* So do these, which hold from edition 2 on. */
bool mg_check_roles(mg_checker *checker);
bool mg_check_drawn_markers(mg_checker *checker);
bool mg_check_prefab_neighbours(mg_checker *checker);
bool mg_check_detours(mg_checker *checker);
bool mg_check_route(mg_checker *checker);

#endif

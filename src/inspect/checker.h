/* What the parts of migung_check share. */
#ifndef MG_INSPECT_CHECKER_H
#define MG_INSPECT_CHECKER_H

#include "inspect/flaws.h"
#include "inspect/survey.h"
#include "recipe/recipe.h"

typedef struct mg_checker {
    const migung_dungeon *dungeon;
    const mg_settings *settings;
    const migung_floor *floor;
    int32_t floor_index; /* MIGUNG_NONE while the dungeon as a whole is checked */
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

/* The checks of one floor. Each reports what it finds, and is false only without memory. */
bool mg_check_partition(mg_checker *checker);
bool mg_check_leaves_of_rooms(mg_checker *checker);
bool mg_check_room_count(mg_checker *checker);
bool mg_check_prefab_counts(mg_checker *checker);
bool mg_check_connection(mg_checker *checker);
bool mg_check_neighbours(mg_checker *checker);
bool mg_check_markers(mg_checker *checker);
bool mg_check_stairs(mg_checker *checker);

/* These visit the tiles of each room or door, so they need a survey that found no overlap. */
bool mg_check_room_floors(mg_checker *checker);
bool mg_check_doors(mg_checker *checker);
bool mg_check_loops(mg_checker *checker);
bool mg_check_passages(mg_checker *checker);
bool mg_check_clearance(mg_checker *checker);
bool mg_check_locks(mg_checker *checker);

#endif

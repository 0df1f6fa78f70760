/* The finished dungeon's insides, which the generator and the builder fill in. */
#ifndef MG_DUNGEON_DUNGEON_H
#define MG_DUNGEON_DUNGEON_H

#include "base/memory.h"

/* The doors of group g are doors[first[g]] up to doors[first[g + 1]], in rising order. */
typedef struct mg_door_groups {
    int32_t *first;
    int32_t *doors;
} mg_door_groups;

typedef struct mg_edits mg_edits;

/* Each pointer but the first is an allocation of its own from the dungeon's allocator, or NULL. */
struct migung_floor {
    const migung_recipe *recipe; /* the dungeon's, for what its terrain stands for */
    int32_t width;
    int32_t height;
    uint8_t *tiles;
    uint8_t *terrain; /* a kind a tile; on a finished floor, NULL rather than all 0 */
    MG_ARRAY(migung_node) nodes;
    MG_ARRAY(migung_room) rooms;
    MG_ARRAY(migung_door) doors;
    MG_ARRAY(migung_passage) passages;
    MG_ARRAY(migung_marker) markers;
    MG_ARRAY(migung_lock) locks;
    char *flow_name, *flow_text;
    mg_door_groups room_doors;
    mg_door_groups passage_doors;
    mg_edits *edits; /* only in an editable copy */
};

/* Names by number, with a way back from the text. */
typedef struct mg_names mg_names;

struct migung_dungeon {
    migung_allocator allocator;
    migung_recipe *recipe; /* its own copy */
    uint64_t seed;
    int32_t width;
    int32_t height;
    MG_ARRAY(migung_floor) floors;
    mg_names *names; /* NULL while there are only those of migung_name */
};

/* A dungeon with no floors, with the recipe's allocator and a copy of it. NULL without memory. */
migung_dungeon *mg_dungeon_new(const migung_recipe *recipe, uint64_t seed, int32_t width,
                               int32_t height);

/* Appends an empty floor whose tiles are allocated but not set, which may move the earlier
 * floors. NULL without memory. */
migung_floor *mg_dungeon_add_floor(migung_dungeon *dungeon);

/* Refuses the index of a floor that the dungeon does not have. */
migung_status mg_require_floor(const migung_dungeon *dungeon, int32_t floor, migung_error *error);

/* That too, and a place off the map. `what` names it, as in "goal". */
migung_status mg_require_place(const migung_dungeon *dungeon, migung_place place, const char *what,
                               migung_error *error);

/* The number of a name, which is copied if it is new. MIGUNG_NONE without memory. */
int32_t mg_dungeon_intern(migung_dungeon *dungeon, const char *text);

/* Gives the floor a terrain layer of zeros, unless it has one. False without memory. */
bool mg_floor_add_terrain(const migung_allocator *allocator, migung_floor *floor);
void mg_floor_drop_terrain(const migung_allocator *allocator, migung_floor *floor);
void mg_floor_drop_empty_terrain(const migung_allocator *allocator, migung_floor *floor);

struct mg_flow;

/* Copies a flow's name, its text and its locks to the floor, in place of any earlier one. The
 * caller sets each room's `flow`. False without memory. */
bool mg_floor_set_flow(migung_dungeon *dungeon, migung_floor *floor, const struct mg_flow *flow);

/* Builds the room graph from each door's `room`, `other_room` and `passage`: the passages, both
 * door groups and each room's `door_count`. Passages must be numbered in the order of their lowest
 * door, with no gaps. It replaces an earlier graph. False without memory. */
bool mg_floor_index_doors(const migung_allocator *allocator, migung_floor *floor);

#endif

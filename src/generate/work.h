/* One attempt at one floor: what the stages hand on to each other. */
#ifndef MG_GENERATE_WORK_H
#define MG_GENERATE_WORK_H

#include "base/arena.h"
#include "base/error.h"
#include "base/heap.h"
#include "base/random.h"
#include "base/rect.h"
#include "dungeon/dungeon.h"
#include "recipe/prefab.h"

/* Each stage draws from a stream of its own, so that a change to one moves nothing in an earlier
 * one. Stored seeds depend on these numbers. */
typedef enum mg_stream {
    MG_STREAM_PARTITION = 1,
    MG_STREAM_LEAVES = 2,
    MG_STREAM_ROOMS = 3,
    MG_STREAM_NEIGHBOURS = 4,
    MG_STREAM_CORRIDORS = 5,
    MG_STREAM_LOOPS = 6,
    MG_STREAM_ENDS = 7,
    MG_STREAM_DOORS = 8,
    MG_STREAM_ANCHORS = 9,
    MG_STREAM_PREFABS = 10,
    MG_STREAM_ROLES = 11,
    MG_STREAM_LOCKS = 12,
    MG_STREAM_SPAWNS = 13
} mg_stream;

/* What a node holds, if not the index of its one room. */
enum {
    MG_HOLDS_NOTHING = -1,
    MG_HOLDS_ROOMS_BELOW = -2,
    MG_HOLDS_ANCHOR = -3 /* until it has been given its room */
};

/* A rectangle that no cut may cross, and that ends up with a leaf to itself. */
typedef struct mg_anchor {
    mg_rect rect;
    const mg_prefab *prefab; /* NULL for stairs that may be in any room */
    int32_t node;            /* the smallest so far that holds it */
} mg_anchor;

/* Below the first floor, the first anchor has the stairs. */
typedef struct mg_anchors {
    mg_anchor *items;
    int32_t count;
} mg_anchors;

/* A socket of a seated prefab, counted from the corner of its room. See mg_socket. */
typedef struct mg_turned_socket {
    int16_t facing, line, from, length;
} mg_turned_socket;

/* Two rooms that face each other across a cut, with no room between them. */
typedef struct mg_pair {
    int32_t a, b;
    union {
        int32_t cut;  /* while joining: the node that was cut; the pairs of a cut lie together */
        int32_t hops; /* while adding loops: the passages between them, when last measured */
    };
    int32_t cost; /* a guess at their corridor's length and ugliness */
} mg_pair;

/* The room graph while it grows. The doors of a passage form a ring, and so do its stretches, so
 * that two passages merge by swapping two links. */
typedef struct mg_door_links {
    int32_t next_in_room; /* MIGUNG_NONE ends the list */
    int32_t next_in_passage;
    int32_t stretch; /* any of its passage, or MIGUNG_NONE where two doors stand back to back */
    int32_t room;    /* with x and y, a copy of the door's, so that walks read far less memory */
    int16_t x, y;
} mg_door_links;

/* A straight piece of corridor. */
typedef struct mg_stretch {
    mg_rect rect;
    int32_t next_in_passage;
    int32_t door; /* any of its passage */
} mg_stretch;

/* How a room is reached from the room where a walk began. */
typedef struct mg_visit {
    int32_t steps; /* on foot, to its entry */
    int32_t hops;  /* the passages on that way; 0 after a walk by steps */
    int32_t entry; /* the door that one comes in by */
    int32_t from;  /* the room before */
    int32_t next;  /* during a walk by hops: the room whose turn follows */
} mg_visit;

typedef struct mg_search mg_search;

typedef struct mg_work {
    const migung_recipe *recipe;
    const mg_settings *settings;
    const migung_allocator *allocator;
    migung_dungeon *dungeon;
    migung_floor *floor;
    int32_t floor_index;
    mg_point stairs; /* from the floor above, if there is one */
    int32_t attempt;
    bool is_choosy;    /* an early attempt, which may be given up for its looks, with no message */
    mg_random streams; /* of this seed, floor and attempt; never drawn from */
    migung_error *error;
    int32_t shortfall; /* of a failed attempt, in what its message counts; 0 if nothing */

    /* The rest is scratch, and starts each attempt as zero. Plain pointers lead into the arena. */
    mg_arena arena;
    mg_anchors anchors;
    int32_t *node_holds;
    const mg_prefab **room_prefabs;    /* by room; NULL if the recipe has none */
    mg_turned_socket **turned_sockets; /* by room, for those that have a prefab */
    MG_ARRAY(mg_pair) pairs;
    int32_t *first_door;           /* by room */
    MG_ARRAY(mg_door_links) links; /* by door */
    MG_ARRAY(mg_stretch) stretches;
    mg_search *search;
    mg_heap queue;
    int32_t loops;
    mg_visit *visits;     /* by room */
    int32_t *visit_order; /* the rooms, each after the one that it is reached from */
    int32_t start_room;   /* each MIGUNG_NONE from the choice of leaves until a stage settles it */
    int32_t exit_room;
} mg_work;

static inline mg_random mg_stream_of(const mg_work *work, mg_stream stream) {
    return mg_random_branch(work->streams, (uint64_t)stream);
}

static inline int32_t mg_loops_wanted(const mg_work *work) {
    return (int32_t)((int64_t)work->floor->rooms.count * work->settings->corridors_loops / MG_ONE);
}

/* NULL for a plain room. */
static inline const mg_prefab *mg_prefab_of(const mg_work *work, int32_t room) {
    return work->room_prefabs ? work->room_prefabs[room] : NULL;
}

static inline bool mg_has_role(const mg_prefab *prefab) {
    return prefab->role && prefab->fixed_role != MIGUNG_NAME_PLAIN;
}

static inline bool mg_holds_stairs(const mg_work *work, int32_t room) {
    return work->floor_index > 0 && room == work->start_room;
}

static inline mg_point mg_exit_of(const migung_floor *floor) {
    const migung_marker *exit = migung_floor_exit(floor);
    return (mg_point){exit->x, exit->y};
}

/* A rectangle with the margins added, or with a `sign` of -1, taken off. */
static inline mg_rect mg_with_margins(const mg_settings *settings, mg_rect rect, int32_t sign) {
    int32_t x = sign * settings->rooms_margin_x;
    int32_t y = sign * settings->rooms_margin_y;
    return (mg_rect){rect.x - x, rect.y - y, rect.w + 2 * x, rect.h + 2 * y};
}

/* Where a room's floor may lie. */
static inline mg_rect mg_space_of(const mg_work *work, const migung_room *room) {
    return mg_with_margins(work->settings, MG_RECT_OF(&work->floor->nodes.items[room->leaf]), -1);
}

static inline bool mg_is_within_max_size(const mg_settings *settings, mg_rect leaf) {
    return settings->split_max_size == 0 || mg_max(leaf.w, leaf.h) <= settings->split_max_size;
}

/* An array of `count` indexes in the arena, each MIGUNG_NONE. NULL without memory. */
static inline int32_t *mg_take_indexes(mg_work *work, int32_t count) {
    int32_t *indexes = mg_arena_take(&work->arena, (size_t)count, sizeof *indexes);
    for (int32_t i = 0; indexes && i < count; i++)
        indexes[i] = MIGUNG_NONE;
    return indexes;
}

#endif

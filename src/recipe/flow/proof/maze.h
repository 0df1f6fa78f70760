/* A chart as one kind of player meets it, made small enough to search. Rooms without keys that are
 * open to each other are one zone, and a one-way door that a player can always come back to is as
 * good as open. */
#ifndef MG_RECIPE_FLOW_MAZE_H
#define MG_RECIPE_FLOW_MAZE_H

#include "recipe/flow/proof/proof.h"
#include "recipe/flow/ways.h"

/* Flags, so that a flood can be given several. */
typedef enum mg_way_kind {
    MG_WAY_SHUT = 0,
    MG_WAY_FREE = 1,  /* whoever passes it can come back, and lose nothing */
    MG_WAY_FINAL = 2, /* there may be no coming back */
    MG_WAY_LUCKY = 4, /* a player may get through, but cannot count on it */
    MG_WAY_ANY = 7
} mg_way_kind;

/* Sets of the chart's keys. A small lock goes by the small key that its link names. */
typedef struct mg_keyring {
    uint64_t taken;
    uint64_t open; /* named keys that are held, and small locks that were opened */
} mg_keyring;

typedef struct mg_maze_rules {
    bool finds_secrets;
    bool leaves_doors_open; /* one-way doors, once passed */
    bool has_luck;          /* whether lucky ways are there at all */
    bool skips_keys;        /* or else the player takes each key that there is a way back from */
    int32_t goal;           /* a room */
} mg_maze_rules;

typedef struct mg_maze_zone {
    uint64_t keys;
    mg_keyring sure; /* what every player who stands there has */
    int32_t seen_in; /* the number of the latest flood that reached it */
} mg_maze_zone;

/* Edges are the chart's links, and one more: the way round a link's piece, through the flow. */
typedef struct mg_maze {
    const mg_chart *chart;
    mg_chart_proof *proof;
    mg_arena *arena;
    mg_maze_rules rules;
    uint64_t named_keys;
    int32_t *zone_of; /* by room */
    mg_maze_zone *zones;
    int32_t zone_count;
    mg_flow_ways ways; /* between zones */
    uint8_t *kinds;    /* by way, even within a zone */
    bool *is_risky;    /* by way: what a player holds on passing it may decide the game */
    int32_t risky_way; /* any of those, or MIGUNG_NONE */
    int32_t *flooded;  /* the zones of the latest flood */
    int32_t flooded_count, flood_number;
} mg_maze;

/* Give it a chart, a proof, an arena and rules. False without memory. It stops short if the proof
 * runs out of steps, and the search then refuses to start. */
bool mg_maze_build(mg_maze *maze);

/* Spreads over ways of those kinds whose locks are open. If it `takes_keys`, it adds those that it
 * meets to the ring; if not, it keeps out of zones whose keys are not on it. */
void mg_maze_flood(mg_maze *maze, int32_t zone, int32_t kinds, bool takes_keys, mg_keyring *ring);

static inline bool mg_maze_has_flooded(const mg_maze *maze, int32_t zone) {
    return maze->zones[zone].seen_in == maze->flood_number;
}

static inline bool mg_way_is_round_piece(const mg_maze *maze, int32_t way) {
    return way / 2 == maze->chart->link_count;
}

/* A way's lock as a set, which is empty for none. */
static inline uint64_t mg_lock_of_way(const mg_maze *maze, int32_t way) {
    if (mg_way_is_round_piece(maze, way) || maze->chart->links[way / 2].key == MIGUNG_NONE)
        return 0;
    return mg_flow_key_bit(maze->chart->links[way / 2].key);
}

static inline void mg_keyring_add(mg_keyring *ring, const mg_maze *maze, uint64_t keys) {
    ring->taken |= keys;
    ring->open |= keys & maze->named_keys;
}

static inline int32_t mg_count_keys(uint64_t keys) {
    int32_t count = 0;
    for (; keys; keys &= keys - 1)
        count++;
    return count;
}

/* The room where a way arrives. */
static inline int32_t mg_room_after_way(const mg_maze *maze, int32_t way) {
    const mg_chart *chart = maze->chart;
    if (mg_way_is_round_piece(maze, way))
        return mg_way_is_backward(way) ? chart->first : chart->last;
    return mg_way_is_backward(way) ? chart->links[way / 2].left : chart->links[way / 2].right;
}

/* Whether a player may also begin at the chart's last room. */
static inline bool mg_maze_has_two_entries(const mg_maze *maze) {
    return maze->rules.has_luck && maze->chart->kind == MG_CHART_PIECE &&
           maze->chart->last != MIGUNG_NONE;
}

#endif

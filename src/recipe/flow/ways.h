/* The edges at each vertex of a graph. An edge has two ways: 2 * edge leaves its first end, and
 * 2 * edge + 1 its second. */
#ifndef MG_RECIPE_FLOW_WAYS_H
#define MG_RECIPE_FLOW_WAYS_H

#include "base/arena.h"

typedef struct mg_flow_ways {
    int32_t *first; /* by vertex: a way that leaves it, or MIGUNG_NONE */
    int32_t *next;  /* by way: another that leaves the same vertex, or MIGUNG_NONE */
    int32_t *to;    /* by way: the vertex where it arrives */
} mg_flow_ways;

/* Makes room for the edges, and has none yet. False without memory. */
static inline bool mg_ways_reserve(mg_flow_ways *ways, mg_arena *arena, int32_t vertices,
                                   int32_t edges) {
    ways->first = mg_arena_take(arena, (size_t)vertices, sizeof(int32_t));
    ways->next = mg_arena_take(arena, 2 * (size_t)edges, sizeof(int32_t));
    ways->to = mg_arena_take(arena, 2 * (size_t)edges, sizeof(int32_t));
    for (int32_t vertex = 0; ways->first && vertex < vertices; vertex++)
        ways->first[vertex] = MIGUNG_NONE;
    return ways->first && ways->next && ways->to;
}

static inline void mg_ways_add(mg_flow_ways *ways, int32_t edge, int32_t a, int32_t b) {
    int32_t way = 2 * edge;
    ways->to[way] = b;
    ways->next[way] = ways->first[a];
    ways->first[a] = way++;
    ways->to[way] = a;
    ways->next[way] = ways->first[b];
    ways->first[b] = way;
}

static inline bool mg_way_is_backward(int32_t way) {
    return way % 2 == 1;
}

static inline int32_t mg_way_from(const mg_flow_ways *ways, int32_t way) {
    return ways->to[way ^ 1];
}

/* A set of keys or of locks, with this one alone in it. */
static inline uint64_t mg_flow_key_bit(int32_t key) {
    return UINT64_C(1) << key;
}

#endif

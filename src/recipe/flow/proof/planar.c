/* The left-right test of de Fraysseix and Rosenstiehl, as set out in Brandes, "The Left-Right
 * Planarity Test" (2009), without the embedding. A depth-first search turns each edge one way; the
 * graph is planar if its back edges can be split into a left and a right side. */
#include "recipe/flow/proof/planar.h"

#include "base/rect.h"

typedef struct planar_vertex {
    int32_t height, parent_way;
    int32_t cursor;    /* the next way to follow */
    int32_t first_out; /* of the turned ways that leave it, by nesting depth */
} planar_vertex;

typedef struct planar_edge {
    int32_t way;             /* as it was turned, or MIGUNG_NONE */
    int32_t low, second_low; /* the least heights that it returns to */
    int32_t next_out, lower; /* ways: the next from its vertex, and the next of its interval */
    int32_t stack_bottom;
} planar_edge;

/* Back edges that must share a side, from the one that returns highest down to the lowest. */
typedef struct planar_interval {
    int32_t low, high;
} planar_interval;

typedef struct conflict_pair {
    planar_interval left, right;
} conflict_pair;

typedef struct planar_test {
    const mg_flow_ways *ways;
    planar_vertex *vertices;
    planar_edge *edges;
    conflict_pair *stack;
    int32_t depth;
} planar_test;

static planar_edge *edge_of_way(const planar_test *test, int32_t way) {
    return &test->edges[way / 2];
}

/* ---- Turning the edges ---------------------------------------------------------------------- */

static int32_t nesting_depth(const planar_test *test, int32_t way) {
    const planar_edge *edge = edge_of_way(test, way);
    return 2 * edge->low + (edge->second_low < test->vertices[mg_way_from(test->ways, way)].height);
}

static void finish_turning(planar_test *test, int32_t way) {
    planar_vertex *vertex = &test->vertices[mg_way_from(test->ways, way)];
    planar_edge *edge = edge_of_way(test, way);
    int32_t *place = &vertex->first_out;
    while (*place != MIGUNG_NONE && nesting_depth(test, *place) < nesting_depth(test, way))
        place = &edge_of_way(test, *place)->next_out;
    edge->next_out = *place;
    *place = way;
    if (vertex->parent_way == MIGUNG_NONE)
        return;
    planar_edge *parent = edge_of_way(test, vertex->parent_way);
    if (edge->low < parent->low) {
        parent->second_low = mg_min(parent->low, edge->second_low);
        parent->low = edge->low;
    } else {
        int32_t second = edge->low > parent->low ? edge->low : edge->second_low;
        parent->second_low = mg_min(parent->second_low, second);
    }
}

static void turn_edges(planar_test *test, int32_t at) {
    test->vertices[at].height = 0;
    for (;;) {
        planar_vertex *vertex = &test->vertices[at];
        int32_t way = vertex->cursor;
        if (way == MIGUNG_NONE) {
            vertex->cursor = vertex->first_out;
            if (vertex->parent_way == MIGUNG_NONE)
                return;
            finish_turning(test, vertex->parent_way);
            at = mg_way_from(test->ways, vertex->parent_way);
            continue;
        }
        vertex->cursor = test->ways->next[way];
        planar_edge *edge = edge_of_way(test, way);
        planar_vertex *other = &test->vertices[test->ways->to[way]];
        if (edge->way != MIGUNG_NONE)
            continue;
        *edge = (planar_edge){way, vertex->height, vertex->height, MIGUNG_NONE, MIGUNG_NONE, 0};
        if (other->height == MIGUNG_NONE) {
            other->parent_way = way;
            other->height = vertex->height + 1;
            at = test->ways->to[way];
        } else {
            edge->low = other->height;
            finish_turning(test, way);
        }
    }
}

/* ---- Giving them sides ---------------------------------------------------------------------- */

static bool interval_conflicts(const planar_test *test, planar_interval interval, int32_t low) {
    return interval.high != MIGUNG_NONE && edge_of_way(test, interval.high)->low > low;
}

static void append_interval(planar_test *test, planar_interval *upper, planar_interval lower) {
    if (lower.high == MIGUNG_NONE)
        return;
    if (upper->high == MIGUNG_NONE)
        upper->high = lower.high;
    else
        edge_of_way(test, upper->low)->lower = lower.high;
    upper->low = lower.low;
}

static conflict_pair swapped_pair(conflict_pair pair) {
    return (conflict_pair){pair.right, pair.left};
}

/* Puts a way's back edges on one side, and those of its elder siblings that cross them on the
 * other. */
static bool add_side_constraints(planar_test *test, const planar_edge *edge, int32_t parent_low) {
    conflict_pair merged = {{MIGUNG_NONE, MIGUNG_NONE}, {MIGUNG_NONE, MIGUNG_NONE}};
    while (test->depth > edge->stack_bottom) {
        conflict_pair pair = test->stack[--test->depth];
        if (pair.left.high != MIGUNG_NONE)
            pair = swapped_pair(pair);
        if (pair.left.high != MIGUNG_NONE)
            return false;
        if (edge_of_way(test, pair.right.low)->low > parent_low)
            append_interval(test, &merged.right, pair.right);
    }
    while (test->depth > 0) {
        conflict_pair pair = test->stack[test->depth - 1];
        if (interval_conflicts(test, pair.right, edge->low))
            pair = swapped_pair(pair);
        if (interval_conflicts(test, pair.right, edge->low))
            return false;
        if (!interval_conflicts(test, pair.left, edge->low))
            break;
        test->depth--;
        append_interval(test, &merged.right, pair.right);
        append_interval(test, &merged.left, pair.left);
    }
    if (merged.left.high != MIGUNG_NONE || merged.right.high != MIGUNG_NONE)
        test->stack[test->depth++] = merged;
    return true;
}

static void trim_interval(const planar_test *test, planar_interval *interval, int32_t height) {
    while (interval_conflicts(test, *interval, height - 1))
        interval->high = edge_of_way(test, interval->high)->lower;
}

/* Drops the back edges that end at this height. */
static void trim_back_edges(planar_test *test, int32_t height) {
    for (; test->depth > 0; test->depth--) {
        conflict_pair *pair = &test->stack[test->depth - 1];
        trim_interval(test, &pair->left, height);
        trim_interval(test, &pair->right, height);
        if (pair->left.high != MIGUNG_NONE || pair->right.high != MIGUNG_NONE)
            return;
    }
}

static bool finish_siding(planar_test *test, int32_t way) {
    const planar_vertex *vertex = &test->vertices[mg_way_from(test->ways, way)];
    const planar_edge *edge = edge_of_way(test, way);
    if (edge->low >= vertex->height || way == vertex->first_out)
        return true;
    return add_side_constraints(test, edge, edge_of_way(test, vertex->parent_way)->low);
}

static bool give_edges_sides(planar_test *test, int32_t at) {
    for (;;) {
        planar_vertex *vertex = &test->vertices[at];
        int32_t way = vertex->cursor;
        if (way == MIGUNG_NONE) {
            way = vertex->parent_way;
            if (way == MIGUNG_NONE)
                return true;
            at = mg_way_from(test->ways, way);
            trim_back_edges(test, test->vertices[at].height);
        } else {
            vertex->cursor = edge_of_way(test, way)->next_out;
            edge_of_way(test, way)->stack_bottom = test->depth;
            if (test->vertices[test->ways->to[way]].parent_way == way) {
                at = test->ways->to[way];
                continue;
            }
            test->stack[test->depth++] = (conflict_pair){{MIGUNG_NONE, MIGUNG_NONE}, {way, way}};
        }
        if (!finish_siding(test, way))
            return false;
    }
}

bool mg_test_planarity(const mg_flow_ways *ways, int32_t vertices, int32_t edges,
                       const mg_arena *arena, bool *is_planar) {
    mg_arena scratch = {.allocator = arena->allocator};
    planar_test test = {.ways = ways};
    test.vertices = mg_arena_take(&scratch, (size_t)vertices, sizeof *test.vertices);
    test.edges = mg_arena_take(&scratch, (size_t)edges, sizeof *test.edges);
    test.stack = mg_arena_take(&scratch, (size_t)edges, sizeof *test.stack);
    bool has_memory = test.vertices && test.edges && test.stack;
    for (int32_t i = 0; has_memory && i < vertices; i++)
        test.vertices[i] = (planar_vertex){MIGUNG_NONE, MIGUNG_NONE, ways->first[i], MIGUNG_NONE};
    for (int32_t i = 0; has_memory && i < edges; i++)
        test.edges[i].way = MIGUNG_NONE;
    *is_planar = true;
    for (int32_t root = 0; has_memory && root < vertices && *is_planar; root++) {
        if (test.vertices[root].height != MIGUNG_NONE)
            continue;
        turn_edges(&test, root);
        *is_planar = give_edges_sides(&test, root);
    }
    mg_arena_clear(&scratch);
    return has_memory;
}

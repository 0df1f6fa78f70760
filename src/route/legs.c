#include "route/legs.h"

#include <string.h>

/* A way over new ground is preferred until it is this many times as long as the way back. */
enum {
    SECOND_TIME_WEIGHT = 4
};

bool mg_legs_prepare(mg_legs *legs, const mg_stops *graph) {
    size_t count = (size_t)graph->stops.count;
    *legs = (mg_legs){.graph = graph};
    legs->passed = mg_allocate(graph->allocator, count, sizeof *legs->passed);
    legs->limit_at = mg_allocate(graph->allocator, count, sizeof *legs->limit_at);
    legs->seen = mg_allocate(graph->allocator, count, sizeof *legs->seen);
    legs->stack = mg_allocate(graph->allocator, count, sizeof *legs->stack);
    return legs->passed && legs->limit_at && legs->seen && legs->stack;
}

void mg_legs_release(mg_legs *legs) {
    const migung_allocator *allocator = legs->graph->allocator;
    mg_release(allocator, legs->passed);
    mg_release(allocator, legs->steps.items);
    mg_release(allocator, legs->ends.items);
    mg_release(allocator, legs->waiting.items);
    mg_release(allocator, legs->limit_at);
    mg_release(allocator, legs->seen);
    mg_release(allocator, legs->stack);
}

/* A key is taken on entering its room, so one beside the stop comes before all else. The walker is
 * then always in a state that the flow's proof covers, and can still reach the exit. */
static bool hop_is_allowed(const mg_stops *graph, const mg_progress *from, const mg_stop *to) {
    uint64_t due = graph->stops.items[from->stop].keys_beside & ~from->taken;
    if (due && (to->key & due) == 0)
        return false;
    return (to->lock & ~graph->small_locks & ~from->taken) == 0;
}

static void add_leg_step(mg_legs *legs, mg_progress step) {
    int32_t index = legs->steps.count++;
    legs->steps.items[index] = step;
    int64_t effort = step.effort - legs->steps.items[0].effort;
    mg_heap_push(&legs->waiting, effort < UINT32_MAX ? (uint32_t)effort : UINT32_MAX, index);
}

static void add_leg_hops(mg_legs *legs, int32_t index) {
    const mg_stops *graph = legs->graph;
    const mg_progress from = legs->steps.items[index];
    const mg_stop *stop = &graph->stops.items[from.stop];
    for (int32_t i = stop->first_hop; i < stop->end_hop; i++) {
        mg_hop hop = graph->hops.items[i];
        const mg_stop *to = &graph->stops.items[hop.to];
        int64_t weight = legs->passed[hop.to] ? SECOND_TIME_WEIGHT : 1;
        mg_progress step = {.effort = from.effort + weight * hop.length,
                            .taken = from.taken | to->key,
                            .opened = from.opened | (to->lock & graph->small_locks),
                            .stop = hop.to,
                            .previous = index};
        bool has_purpose = to->door || step.taken != from.taken || hop.to == MG_EXIT_STOP;
        if (has_purpose && hop_is_allowed(graph, &from, to) &&
            mg_key_count(step.opened) < legs->limit_at[hop.to])
            add_leg_step(legs, step);
    }
}

static bool reserve_leg_steps(mg_legs *legs) {
    const mg_stops *graph = legs->graph;
    return MG_RESERVE(graph->allocator, &legs->steps, graph->stops.count) &&
           MG_RESERVE(graph->allocator, &legs->waiting, graph->stops.count) &&
           MG_RESERVE(graph->allocator, &legs->ends, 1);
}

/* Dijkstra's search, in which a later way to a stop matters only if it has spent fewer keys. */
bool mg_legs_find(mg_legs *legs, mg_progress from) {
    const mg_stops *graph = legs->graph;
    memset(legs->limit_at, mg_key_count(from.taken & graph->small_locks) + 1,
           (size_t)graph->stops.count);
    legs->steps.count = 0;
    legs->ends.count = 0;
    if (!reserve_leg_steps(legs))
        return false;
    add_leg_step(legs, from);
    while (legs->waiting.count > 0) {
        int32_t index = mg_heap_pop(&legs->waiting);
        mg_progress step = legs->steps.items[index];
        if (mg_key_count(step.opened) >= legs->limit_at[step.stop])
            continue;
        legs->limit_at[step.stop] = (uint8_t)mg_key_count(step.opened);
        if (!reserve_leg_steps(legs))
            return false;
        if (step.taken != from.taken || step.stop == MG_EXIT_STOP)
            legs->ends.items[legs->ends.count++] = index;
        else
            add_leg_hops(legs, index);
    }
    return true;
}

static uint64_t keys_within_reach(const mg_legs *legs, int32_t from, uint64_t open_locks) {
    const mg_stops *graph = legs->graph;
    memset(legs->seen, 0, (size_t)graph->stops.count * sizeof *legs->seen);
    uint64_t keys = 0;
    int32_t depth = 0;
    legs->stack[depth++] = from;
    legs->seen[from] = true;
    while (depth > 0) {
        const mg_stop *stop = &graph->stops.items[legs->stack[--depth]];
        keys |= stop->key;
        for (int32_t i = stop->first_hop; i < stop->end_hop; i++) {
            int32_t to = graph->hops.items[i].to;
            if (legs->seen[to] || (graph->stops.items[to].lock & ~open_locks) != 0)
                continue;
            legs->seen[to] = true;
            legs->stack[depth++] = to;
        }
    }
    return keys;
}

uint64_t mg_keys_in_prospect(const mg_legs *legs, const mg_progress *from) {
    uint64_t small = legs->graph->small_locks;
    uint64_t keys = from->taken;
    uint64_t before;
    do {
        before = keys;
        bool has_small_key = mg_key_count(keys & small) > mg_key_count(from->opened);
        uint64_t open_locks = (keys & ~small) | (has_small_key ? small : from->opened);
        keys |= keys_within_reach(legs, from->stop, open_locks);
    } while (keys != before);
    return keys;
}

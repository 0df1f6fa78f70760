/* Adds the loops, those that save the longest walk first.
 *
 * A new loop can only shorten the walk between any two rooms. So pairs wait in a heap under what
 * they were last known to save, and only the one on top is measured again. */
#include "generate/connect.h"
#include "generate/neighbours.h"
#include "generate/stages.h"
#include "generate/walk.h"

enum {
    LONG_WAY = 12,     /* passages; walks longer than this are all alike */
    SCOUT_BUDGET = 96, /* doors looked at in one measurement */
    WORTH_A_PASSAGE = 6,
    WORTH_LIMIT = LONG_WAY * WORTH_A_PASSAGE
};

/* A breadth-first look at the rooms round one room, of bounded size. */
typedef struct room_scout {
    int32_t *seen_in; /* by room: the last look that reached it */
    int32_t look;
    int32_t count;
    int32_t budget;
    int32_t rooms[SCOUT_BUDGET + 1];
    int32_t hops[SCOUT_BUDGET + 1];
} room_scout;

typedef struct loop_digger {
    mg_work *work;
    mg_random random;
    room_scout scout;
} loop_digger;

static void scout_passages_of(const mg_work *work, room_scout *scout, int32_t nth) {
    const mg_door_links *links = work->links.items;
    int32_t door = work->first_door[scout->rooms[nth]];
    for (; door >= 0; door = links[door].next_in_room) {
        int32_t other = links[door].next_in_passage;
        for (; other != door && scout->budget > 0; other = links[other].next_in_passage) {
            int32_t room = links[other].room;
            scout->budget--;
            if (scout->seen_in[room] != scout->look) {
                scout->seen_in[room] = scout->look;
                scout->rooms[scout->count] = room;
                scout->hops[scout->count++] = scout->hops[nth] + 1;
            }
        }
    }
}

static void start_scouting(room_scout *scout, int32_t room) {
    scout->seen_in[room] = ++scout->look;
    scout->rooms[0] = room;
    scout->hops[0] = 0;
    scout->count = 1;
    scout->budget = SCOUT_BUDGET;
}

/* The passages between two rooms, up to `most`. If the budget runs out among the first room's own
 * passages, the second may be on one of them, and the answer is a cautious 1. */
static int32_t hops_between(loop_digger *digger, int32_t a, int32_t b, int32_t most) {
    room_scout *scout = &digger->scout;
    start_scouting(scout, a);
    for (int32_t nth = 0; nth < scout->count && scout->hops[nth] + 1 < most; nth++) {
        scout_passages_of(digger->work, scout, nth);
        if (scout->seen_in[b] == scout->look)
            return scout->hops[nth] + 1;
        if (scout->budget == 0)
            return nth == 0 ? 1 : most;
    }
    return most;
}

/* The hops between two rooms before any loop is dug, by climbing the tree from both. */
static int32_t hops_in_tree(const mg_work *work, int32_t a, int32_t b) {
    int32_t hops = 0;
    for (; a != b && hops < LONG_WAY; hops++) {
        if (work->visits[a].hops > work->visits[b].hops)
            a = work->visits[a].from;
        else
            b = work->visits[b].from;
    }
    return hops;
}

static void queue_pair(mg_work *work, int32_t index, int32_t hops) {
    mg_pair *pair = &work->pairs.items[index];
    pair->hops = hops;
    if (hops >= 2) /* rooms that share a passage would get twin corridors */
        mg_heap_push(&work->queue, (uint32_t)(WORTH_LIMIT - hops * WORTH_A_PASSAGE + pair->cost),
                     index);
}

static migung_status dig_queued_loops(loop_digger *digger, mg_manner manner) {
    mg_work *work = digger->work;
    int32_t wanted = mg_loops_wanted(work);
    work->queue.count = 0;
    if (!MG_RESERVE(work->allocator, &work->queue, work->pairs.count))
        return MIGUNG_NO_MEMORY;
    for (int32_t i = 0; i < work->pairs.count && work->loops < wanted; i++)
        queue_pair(work, i, work->pairs.items[i].hops);

    while (work->loops < wanted && work->queue.count > 0) {
        int32_t index = mg_heap_pop(&work->queue);
        mg_pair *pair = &work->pairs.items[index];
        int32_t hops = hops_between(digger, pair->a, pair->b, pair->hops);
        if (hops < pair->hops) {
            queue_pair(work, index, hops);
            continue;
        }
        mg_errand errand = {pair->a, pair->b, manner, false};
        migung_status status = mg_connect(work, errand, &digger->random);
        if (status == MIGUNG_NO_MEMORY)
            return status;
        work->loops += status == MIGUNG_OK;
    }
    return MIGUNG_OK;
}

/* When the neighbours are used up: rooms two or three passages apart, whatever lies between. */
static bool pair_with_further_rooms(loop_digger *digger, int32_t room) {
    mg_work *work = digger->work;
    room_scout *scout = &digger->scout;
    start_scouting(scout, room);
    for (int32_t nth = 0; nth < scout->count && scout->hops[nth] < 3; nth++)
        scout_passages_of(work, scout, nth);
    if (!MG_RESERVE(work->allocator, &work->pairs, scout->count))
        return false;
    int32_t first = work->pairs.count;
    for (int32_t nth = 0; nth < scout->count && work->pairs.count < first + 4; nth++) {
        int32_t other = scout->rooms[nth];
        if (other > room && scout->hops[nth] >= 2)
            work->pairs.items[work->pairs.count++] =
                (mg_pair){.a = room,
                          .b = other,
                          .hops = scout->hops[nth],
                          .cost = mg_guess_cost(work, room, other)};
    }
    return true;
}

static migung_status dig_further_loops(loop_digger *digger) {
    digger->work->pairs.count = 0;
    for (int32_t room = 0; room < digger->work->floor->rooms.count; room++) {
        if (!pair_with_further_rooms(digger, room))
            return MIGUNG_NO_MEMORY;
    }
    return dig_queued_loops(digger, MG_ANY_WAY);
}

migung_status mg_add_loops(mg_work *work) {
    int32_t wanted = mg_loops_wanted(work);
    if (wanted == 0)
        return MIGUNG_OK;
    loop_digger digger = {.work = work, .random = mg_stream_of(work, MG_STREAM_LOOPS)};
    digger.scout.seen_in = mg_take_indexes(work, work->floor->rooms.count);
    if (!digger.scout.seen_in || !mg_walk_by_hops(work, 0))
        return MIGUNG_NO_MEMORY;
    for (int32_t i = 0; i < work->pairs.count; i++) {
        mg_pair *pair = &work->pairs.items[i];
        pair->hops = hops_in_tree(work, pair->a, pair->b);
    }

    migung_status status = dig_queued_loops(&digger, MG_TIDY);
    if (status == MIGUNG_OK && work->loops < wanted)
        status = dig_queued_loops(&digger, MG_ANY_WAY);
    if (status == MIGUNG_OK && work->loops < wanted)
        status = dig_further_loops(&digger);
    return status;
}

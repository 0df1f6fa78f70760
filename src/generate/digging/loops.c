/* Adds the loops, those that save the longest walk first.
 *
 * A new loop can only shorten the walk between any two rooms. So pairs wait in a heap under what
 * they were last known to save, and only the one on top is measured again. */
#include "base/heap.h"
#include "generate/digging/connect.h"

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

/* Two rooms that a loop might join. */
typedef struct loop_pair {
    int32_t a, b;
    int32_t hops; /* the passages between them, when last measured */
    int32_t cost;
} loop_pair;

/* A room's place in the tree of passages, before any loop is dug. */
typedef struct tree_room {
    int32_t parent;
    int32_t depth;
} tree_room;

typedef struct loop_maker {
    mg_digger *digger;
    mg_random random;
    room_scout scout;
    MG_ARRAY(loop_pair) pairs;
    mg_heap queue;
} loop_maker;

static void scout_passages_of(const mg_digger *digger, room_scout *scout, int32_t nth) {
    const mg_door_ring *rings = digger->rings.items;
    int32_t door = digger->first_door[scout->rooms[nth]];
    for (; door >= 0; door = rings[door].next_in_room) {
        int32_t other = rings[door].next_in_passage;
        for (; other != door && scout->budget > 0; other = rings[other].next_in_passage) {
            int32_t room = digger->floor->doors.items[other].room;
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
static int32_t hops_between(loop_maker *maker, int32_t a, int32_t b, int32_t most) {
    room_scout *scout = &maker->scout;
    start_scouting(scout, a);
    for (int32_t nth = 0; nth < scout->count && scout->hops[nth] + 1 < most; nth++) {
        scout_passages_of(maker->digger, scout, nth);
        if (scout->seen_in[b] == scout->look)
            return scout->hops[nth] + 1;
        if (scout->budget == 0)
            return nth == 0 ? 1 : most;
    }
    return most;
}

/* Hangs from `room` all that lies beyond its doors, but for the one that it is entered by. */
static int32_t hang_rooms_beyond(const mg_digger *digger, tree_room *tree, int32_t room,
                                 int32_t entry, int32_t *entries) {
    const mg_door_ring *rings = digger->rings.items;
    int32_t count = 0;
    for (int32_t out = digger->first_door[room]; out >= 0; out = rings[out].next_in_room) {
        for (int32_t in = rings[out].next_in_passage; in != out && out != entry;
             in = rings[in].next_in_passage) {
            tree[digger->floor->doors.items[in].room] = (tree_room){room, tree[room].depth + 1};
            entries[count++] = in;
        }
    }
    return count;
}

/* By room, with room 0 as the root. NULL without memory. */
static tree_room *root_tree(const mg_digger *digger) {
    tree_room *tree = mg_take(digger->attempt, digger->floor->rooms.count, sizeof *tree);
    int32_t *entries = mg_take(digger->attempt, digger->floor->rooms.count, sizeof *entries);
    if (!tree || !entries)
        return NULL;
    tree[0] = (tree_room){MIGUNG_NONE, 0};
    int32_t waiting = hang_rooms_beyond(digger, tree, 0, MIGUNG_NONE, entries);
    while (waiting > 0) {
        int32_t entry = entries[--waiting];
        waiting += hang_rooms_beyond(digger, tree, digger->floor->doors.items[entry].room, entry,
                                     entries + waiting);
    }
    return tree;
}

/* Climbs the tree from both rooms. */
static int32_t hops_in_tree(const tree_room *tree, int32_t a, int32_t b) {
    int32_t hops = 0;
    for (; a != b && hops < LONG_WAY; hops++) {
        if (tree[a].depth > tree[b].depth)
            a = tree[a].parent;
        else
            b = tree[b].parent;
    }
    return hops;
}

static bool pair_neighbours(loop_maker *maker) {
    const mg_rooms *rooms = maker->digger->rooms;
    const tree_room *tree = root_tree(maker->digger);
    if (!tree || !MG_RESERVE(maker->digger->allocator, &maker->pairs, rooms->layout->pair_count))
        return false;
    for (int32_t i = 0; i < rooms->layout->pair_count; i++) {
        mg_pair pair = rooms->layout->pairs[i];
        maker->pairs.items[maker->pairs.count++] =
            (loop_pair){pair.a, pair.b, hops_in_tree(tree, pair.a, pair.b), rooms->pair_costs[i]};
    }
    return true;
}

static void queue_pair(loop_maker *maker, int32_t index, int32_t hops) {
    loop_pair *pair = &maker->pairs.items[index];
    pair->hops = hops;
    if (hops >= 2) /* rooms that share a passage would get twin corridors */
        mg_heap_push(&maker->queue, (uint32_t)(WORTH_LIMIT - hops * WORTH_A_PASSAGE + pair->cost),
                     index);
}

static migung_status dig_queued_loops(loop_maker *maker, mg_style style) {
    mg_digger *digger = maker->digger;
    int32_t wanted = mg_loops_wanted(digger);
    maker->queue.count = 0;
    if (!MG_RESERVE(digger->allocator, &maker->queue, maker->pairs.count))
        return MIGUNG_NO_MEMORY;
    for (int32_t i = 0; i < maker->pairs.count && digger->loops < wanted; i++)
        queue_pair(maker, i, maker->pairs.items[i].hops);

    while (digger->loops < wanted && maker->queue.count > 0) {
        int32_t index = mg_heap_pop(&maker->queue);
        loop_pair *pair = &maker->pairs.items[index];
        int32_t hops = hops_between(maker, pair->a, pair->b, pair->hops);
        if (hops < pair->hops) {
            queue_pair(maker, index, hops);
            continue;
        }
        mg_link link = {pair->a, pair->b, style, false, false, NULL};
        migung_status status = mg_connect(digger, link, &maker->random);
        if (status == MIGUNG_NO_MEMORY)
            return status;
        digger->loops += status == MIGUNG_OK;
    }
    return MIGUNG_OK;
}

/* When the neighbours are used up: rooms two or three passages apart, whatever lies between. */
static bool pair_with_further_rooms(loop_maker *maker, int32_t room) {
    mg_digger *digger = maker->digger;
    room_scout *scout = &maker->scout;
    start_scouting(scout, room);
    for (int32_t nth = 0; nth < scout->count && scout->hops[nth] < 3; nth++)
        scout_passages_of(digger, scout, nth);
    if (!MG_RESERVE(digger->allocator, &maker->pairs, scout->count))
        return false;
    int32_t first = maker->pairs.count;
    for (int32_t nth = 0; nth < scout->count && maker->pairs.count < first + 4; nth++) {
        int32_t other = scout->rooms[nth];
        if (other > room && scout->hops[nth] >= 2)
            maker->pairs.items[maker->pairs.count++] =
                (loop_pair){.a = room,
                            .b = other,
                            .hops = scout->hops[nth],
                            .cost = mg_guess_cost(digger->rooms, room, other)};
    }
    return true;
}

static migung_status dig_further_loops(loop_maker *maker) {
    maker->pairs.count = 0;
    for (int32_t room = 0; room < maker->digger->floor->rooms.count; room++) {
        if (!pair_with_further_rooms(maker, room))
            return MIGUNG_NO_MEMORY;
    }
    return dig_queued_loops(maker, MG_ROUGH);
}

static migung_status dig_best_loops_first(loop_maker *maker) {
    mg_digger *digger = maker->digger;
    int32_t wanted = mg_loops_wanted(digger);
    maker->scout.seen_in = mg_take_indexes(digger->attempt, digger->floor->rooms.count);
    if (!maker->scout.seen_in || !pair_neighbours(maker))
        return MIGUNG_NO_MEMORY;
    migung_status status = dig_queued_loops(maker, MG_TIDY);
    if (status == MIGUNG_OK && digger->loops < wanted)
        status = dig_queued_loops(maker, MG_ROUGH);
    if (status == MIGUNG_OK && digger->loops < wanted &&
        !mg_follows(digger->settings, MG_PASSAGES_ARE_SHORT))
        status = dig_further_loops(maker);
    return status;
}

migung_status mg_dig_loops(mg_digger *digger) {
    loop_maker maker = {.digger = digger, .random = mg_stream_of(digger->attempt, MG_STREAM_LOOPS)};
    migung_status status = dig_best_loops_first(&maker);
    mg_release(digger->allocator, maker.queue.items);
    mg_release(digger->allocator, maker.pairs.items);
    return status;
}

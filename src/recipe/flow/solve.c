/* Walking a filled-in flow, to number its locks and to find which ends of its secret links need a
 * door. The flow strands nobody, so a walker who takes whatever is nearest will win. */
#include "recipe/flow/draft.h"

#include <string.h>

typedef struct flow_walker {
    mg_flow_draft *draft;
    int32_t *queue;
    bool *has_seen; /* by room, in the latest look round */
    bool finds_secrets;
    int32_t shut_link; /* or MIGUNG_NONE */
    int32_t room;
    uint64_t taken, open; /* keys and locks, by their numbers in the draft */
    int32_t small_way;    /* through the shut small lock in sight whose turn is first */
    /* Keys are numbered as they are taken, and a small lock takes the oldest small key's number. */
    int32_t key_numbers[MG_MOST_FLOW_KEYS], lock_numbers[MG_MOST_FLOW_KEYS];
    int32_t small_numbers[MG_MOST_FLOW_KEYS];
    int32_t taken_count, small_count, spent_count;
} flow_walker;

static void note_small_lock(flow_walker *walker, int32_t way) {
    const mg_flow_draft *draft = walker->draft;
    if (walker->small_way == MIGUNG_NONE ||
        draft->turns[draft->links[way / 2].lock] <
            draft->turns[draft->links[walker->small_way / 2].lock])
        walker->small_way = way;
}

static bool walker_may_pass(flow_walker *walker, int32_t way) {
    const mg_flow_link *link = &walker->draft->links[way / 2];
    if (link->door == MIGUNG_DOOR_ONE_WAY)
        return !mg_way_is_backward(way);
    if (link->door == MIGUNG_DOOR_SECRET)
        return walker->finds_secrets && way / 2 != walker->shut_link;
    if (link->lock == MIGUNG_NONE || (walker->open & mg_flow_key_bit(link->lock)))
        return true;
    if (!walker->draft->locks[link->lock].name)
        note_small_lock(walker, way);
    return false;
}

/* The nearest room with a key that is not taken, or MIGUNG_NONE. */
static int32_t look_for_key(flow_walker *walker) {
    const mg_flow_draft *draft = walker->draft;
    memset(walker->has_seen, 0, (size_t)draft->flow->room_count * sizeof *walker->has_seen);
    walker->small_way = MIGUNG_NONE;
    walker->queue[0] = walker->room;
    walker->has_seen[walker->room] = true;
    for (int32_t head = 0, count = 1; head < count; head++) {
        int32_t room = walker->queue[head];
        if (draft->keys_in[room] & ~walker->taken)
            return room;
        for (int32_t way = draft->ways.first[room]; way != MIGUNG_NONE;
             way = draft->ways.next[way]) {
            int32_t there = draft->ways.to[way];
            if (walker_may_pass(walker, way) && !walker->has_seen[there]) {
                walker->has_seen[there] = true;
                walker->queue[count++] = there;
            }
        }
    }
    return MIGUNG_NONE;
}

/* ---- Secret ends ---------------------------------------------------------------------------- */

/* Small locks count as open, so it may give an end a door that it could do without. */
static void find_secret_ends(flow_walker *walker, int32_t index) {
    mg_flow_draft *draft = walker->draft;
    walker->shut_link = index;
    walker->taken = 0;
    for (int32_t lock = 0; lock < draft->flow->lock_count; lock++)
        walker->taken |= draft->locks[lock].name ? 0 : mg_flow_key_bit(lock);
    walker->open = walker->taken;
    for (int32_t room = look_for_key(walker); room != MIGUNG_NONE; room = look_for_key(walker))
        walker->open = walker->taken |= draft->keys_in[room];
    mg_flow_link *link = &draft->links[index];
    link->is_secret_at_left = walker->has_seen[link->left];
    link->is_secret_at_right = walker->has_seen[link->right];
}

/* ---- Lock numbers --------------------------------------------------------------------------- */

static void walker_takes(flow_walker *walker, uint64_t keys) {
    for (int32_t key = 0; key < walker->draft->flow->lock_count; key++) {
        if (!(keys & ~walker->taken & mg_flow_key_bit(key)))
            continue;
        int32_t number = walker->taken_count++;
        walker->taken |= mg_flow_key_bit(key);
        walker->key_numbers[key] = number;
        if (walker->draft->locks[key].name) {
            walker->lock_numbers[key] = number;
            walker->open |= mg_flow_key_bit(key);
        } else {
            walker->small_numbers[walker->small_count++] = number;
        }
    }
}

static void walker_unlocks(flow_walker *walker, int32_t lock) {
    walker->open |= mg_flow_key_bit(lock);
    walker->lock_numbers[lock] = walker->small_numbers[walker->spent_count++];
}

/* Takes a key or opens a small lock, and is false if there is neither to do. One who finds no
 * secret opens no more than leads to the exit, since a key may be better spent behind one. */
static bool walker_advances(flow_walker *walker) {
    const mg_flow_draft *draft = walker->draft;
    int32_t room = look_for_key(walker);
    if (room != MIGUNG_NONE) {
        walker_takes(walker, draft->keys_in[room]);
        walker->room = room;
        return true;
    }
    if (walker->small_way == MIGUNG_NONE || walker->spent_count == walker->small_count ||
        (!walker->finds_secrets && walker->has_seen[draft->flow->exit]))
        return false;
    walker_unlocks(walker, draft->links[walker->small_way / 2].lock);
    walker->room = draft->ways.to[walker->small_way];
    return true;
}

/* Sets out from the start for each key, so that no one-way door cuts off a branch. */
static void fetch_every_key(flow_walker *walker) {
    walker->finds_secrets = true;
    do
        walker->room = walker->draft->flow->start;
    while (walker_advances(walker));
}

static void walk_for_numbers(flow_walker *walker) {
    const mg_flow *flow = walker->draft->flow;
    const flow_walker fresh = *walker;
    /* A walk to the exit may spend a small key too early to leave one for the rest. Then the next
     * try finds secrets, and the last one only fetches keys. */
    for (int32_t nth = 0; nth < 3 && walker->taken_count < flow->lock_count; nth++) {
        *walker = fresh;
        walker->finds_secrets = nth > 0;
        while (nth < 2 && walker_advances(walker))
            continue;
        fetch_every_key(walker);
    }
    /* Whatever is still left needs a number too. */
    walker_takes(walker, UINT64_MAX);
    for (int32_t lock = 0; lock < flow->lock_count; lock++) {
        if (!(walker->open & mg_flow_key_bit(lock)))
            walker_unlocks(walker, lock);
    }
}

static void apply_lock_numbers(const flow_walker *walker) {
    mg_flow_draft *draft = walker->draft;
    mg_flow_lock before[MG_MOST_FLOW_KEYS];
    memcpy(before, draft->locks, (size_t)draft->flow->lock_count * sizeof *before);
    for (int32_t key = 0; key < draft->flow->lock_count; key++)
        draft->locks[walker->key_numbers[key]] = before[key];
    for (int32_t i = 0; i < draft->flow->link_count; i++) {
        if (draft->links[i].lock != MIGUNG_NONE)
            draft->links[i].lock = walker->lock_numbers[draft->links[i].lock];
    }
}

bool mg_draft_solve(mg_flow_draft *draft) {
    size_t rooms = (size_t)draft->flow->room_count;
    flow_walker walker = {.draft = draft,
                          .queue = mg_arena_take(draft->arena, rooms, sizeof(int32_t)),
                          .has_seen = mg_arena_take(draft->arena, rooms, sizeof(bool)),
                          .shut_link = MIGUNG_NONE,
                          .room = draft->flow->start};
    if (!walker.queue || !walker.has_seen)
        return false;
    for (int32_t i = 0; i < draft->flow->link_count; i++) {
        if (draft->links[i].door != MIGUNG_DOOR_SECRET)
            continue;
        flow_walker seeker = walker;
        seeker.finds_secrets = true;
        find_secret_ends(&seeker, i);
    }
    if (draft->flow->lock_count > 0) {
        walk_for_numbers(&walker);
        apply_lock_numbers(&walker);
    }
    return true;
}

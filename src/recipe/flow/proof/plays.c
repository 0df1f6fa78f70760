#include "recipe/flow/proof/plays.h"

#include <string.h>

enum {
    STEPS_A_MOVE = 32, /* which also bounds the memory */
    FIRST_SLOT_COUNT = 64
};

static const mg_zone_outlook *outlook_from(mg_plays *plays, int32_t zone) {
    mg_maze *maze = plays->maze;
    mg_zone_outlook *outlook = &plays->outlooks[zone];
    if (outlook->is_known)
        return outlook;
    outlook->is_known = true;
    mg_keyring all = {0, UINT64_MAX};
    mg_maze_flood(maze, zone, MG_WAY_ANY, true, &all);
    outlook->ahead.taken = all.taken;
    for (int32_t i = 0; i < maze->flooded_count; i++) {
        for (int32_t way = maze->ways.first[maze->flooded[i]]; way != MIGUNG_NONE;
             way = maze->ways.next[way]) {
            outlook->ahead.open |= mg_lock_of_way(maze, way);
            outlook->has_risk |= maze->is_risky[way];
        }
    }
    return outlook;
}

/* ---- The set of plays ----------------------------------------------------------------------- */

static bool is_same_play(const mg_play *a, const mg_play *b) {
    return a->ring.taken == b->ring.taken && a->ring.open == b->ring.open && a->entry == b->entry &&
           a->spare == b->spare;
}

static int32_t *slot_of_play(const mg_plays *plays, const mg_play *play) {
    uint64_t place = (uint64_t)play->entry << 8 | (uint64_t)play->spare;
    uint64_t hash =
        mg_scramble(mg_scramble(mg_scramble(place) ^ play->ring.taken) ^ play->ring.open);
    for (;; hash++) {
        int32_t *slot = &plays->slots[hash & (plays->slot_count - 1)];
        if (*slot == 0 || is_same_play(&plays->list.items[*slot - 1], play))
            return slot;
    }
}

static bool reserve_play(mg_plays *plays) {
    mg_arena *arena = plays->maze->arena;
    if (!MG_RESERVE(&arena->allocator, &plays->list, 1) ||
        !MG_RESERVE(&arena->allocator, &plays->sources, 1))
        return false;
    if (2 * (uint32_t)plays->list.count < plays->slot_count)
        return true;
    plays->slot_count = plays->slot_count > 0 ? 2 * plays->slot_count : FIRST_SLOT_COUNT;
    plays->slots = mg_arena_take_zeroed(arena, plays->slot_count, sizeof *plays->slots);
    for (int32_t i = 0; plays->slots && i < plays->list.count; i++)
        *slot_of_play(plays, &plays->list.items[i]) = i + 1;
    return plays->slots != NULL;
}

/* Takes the keys that the player has by now, and forgets what lies behind. */
static void settle_play(mg_plays *plays, mg_play *play, uint64_t keys) {
    mg_maze *maze = plays->maze;
    const mg_zone_outlook *outlook = outlook_from(plays, play->entry);
    uint64_t before = play->ring.taken;
    mg_keyring_add(&play->ring, maze, keys);
    if (!maze->rules.skips_keys || !outlook->has_risk)
        mg_maze_flood(maze, play->entry, MG_WAY_FREE, true, &play->ring);
    play->key_total += mg_count_keys(play->ring.taken & ~before);
    play->spare += mg_count_keys(play->ring.taken & ~before & ~maze->named_keys);
    play->ring.taken &= outlook->ahead.taken;
    play->ring.open &= outlook->ahead.open;
}

/* Lost even with every small lock open. That shows early, where the whole search may be too long.
 */
static bool is_plainly_lost(mg_maze *maze, const mg_play *play) {
    mg_keyring ring = {play->ring.taken, play->ring.open | ~maze->named_keys};
    mg_maze_flood(maze, play->entry, MG_WAY_FREE | MG_WAY_FINAL, true, &ring);
    return !mg_maze_has_flooded(maze, maze->zone_of[maze->rules.goal]);
}

static bool add_play(mg_plays *plays, mg_play play, uint64_t keys) {
    mg_maze *maze = plays->maze;
    maze->proof->steps_left -= STEPS_A_MOVE;
    if (!reserve_play(plays))
        return false;
    settle_play(plays, &play, keys);
    int32_t kind = play.way == MIGUNG_NONE ? MG_WAY_LUCKY : maze->kinds[play.way];
    int32_t *slot = slot_of_play(plays, &play);
    if (*slot == 0) {
        play.first_source = MIGUNG_NONE;
        play.can_win = false;
        plays->list.items[plays->list.count++] = play;
        *slot = plays->list.count;
        if (kind != MG_WAY_FREE && plays->lost == MIGUNG_NONE && is_plainly_lost(maze, &play))
            plays->lost = *slot - 1;
    }
    if (kind != MG_WAY_LUCKY) {
        int32_t *first = &plays->list.items[*slot - 1].first_source;
        plays->sources.items[plays->sources.count] = (mg_play_source){play.before, *first};
        *first = plays->sources.count++;
    }
    return true;
}

/* ---- Moves ---------------------------------------------------------------------------------- */

/* A move is a step that changes the play: it takes a key, spends one, or is not free. */
static bool try_move(mg_plays *plays, int32_t index, int32_t way) {
    const mg_maze *maze = plays->maze;
    mg_play play = plays->list.items[index];
    play.before = index;
    play.way = way;
    int32_t there = maze->ways.to[way];
    uint64_t keys = maze->zones[there].keys & ~play.ring.taken;
    uint64_t shut = mg_lock_of_way(maze, way) & ~play.ring.open;
    if (maze->kinds[way] == MG_WAY_SHUT || (shut & maze->named_keys) || (shut && play.spare == 0))
        return true;
    if (shut) {
        play.ring.open |= shut;
        play.spare--;
        return add_play(plays, play, 0);
    }
    if (maze->kinds[way] == MG_WAY_FREE)
        return !keys || add_play(plays, play, keys);
    play.entry = there;
    return add_play(plays, play, keys);
}

static bool try_moves(mg_plays *plays, int32_t index) {
    mg_maze *maze = plays->maze;
    mg_play *play = &plays->list.items[index];
    mg_keyring ring = play->ring;
    mg_maze_flood(maze, play->entry, MG_WAY_FREE, false, &ring);
    play->can_win = mg_maze_has_flooded(maze, maze->zone_of[maze->rules.goal]);
    if (play->key_total > plays->list.items[plays->richest].key_total)
        plays->richest = index;
    int32_t count = maze->flooded_count;
    memcpy(plays->region, maze->flooded, (size_t)count * sizeof *plays->region);
    for (int32_t i = 0; i < count; i++) {
        plays->is_reached[plays->region[i]] = true;
        for (int32_t way = maze->ways.first[plays->region[i]]; way != MIGUNG_NONE;
             way = maze->ways.next[way]) {
            if (!try_move(plays, index, way))
                return false;
        }
    }
    return true;
}

static bool find_lost_play(mg_plays *plays) {
    mg_play *list = plays->list.items;
    int32_t *queue = mg_arena_take(plays->maze->arena, (size_t)plays->list.count, sizeof *queue);
    if (!queue)
        return false;
    int32_t count = 0;
    for (int32_t i = 0; i < plays->list.count; i++) {
        if (list[i].can_win)
            queue[count++] = i;
    }
    for (int32_t head = 0; head < count; head++) {
        for (int32_t source = list[queue[head]].first_source; source != MIGUNG_NONE;
             source = plays->sources.items[source].next) {
            int32_t earlier = plays->sources.items[source].play;
            if (!list[earlier].can_win)
                queue[count++] = earlier;
            list[earlier].can_win = true;
        }
    }
    for (int32_t i = plays->list.count - 1; i >= 0; i--) {
        if (!list[i].can_win)
            plays->lost = i;
    }
    return true;
}

static bool add_first_play(mg_plays *plays, int32_t room) {
    int32_t zone = plays->maze->zone_of[room];
    mg_play play = {.entry = zone, .before = MIGUNG_NONE, .way = MIGUNG_NONE};
    return add_play(plays, play, plays->maze->zones[zone].keys);
}

bool mg_plays_search(mg_plays *plays) {
    mg_maze *maze = plays->maze;
    size_t zones = (size_t)maze->zone_count;
    plays->lost = MIGUNG_NONE;
    plays->outlooks = mg_arena_take_zeroed(maze->arena, zones, sizeof *plays->outlooks);
    plays->is_reached = mg_arena_take_zeroed(maze->arena, zones, sizeof *plays->is_reached);
    plays->region = mg_arena_take(maze->arena, zones, sizeof *plays->region);
    if (!plays->outlooks || !plays->is_reached || !plays->region)
        return false;
    if (maze->proof->steps_left <= 0)
        return true;
    if (!add_first_play(plays, maze->chart->first) ||
        (mg_maze_has_two_entries(maze) && !add_first_play(plays, maze->chart->last)))
        return false;
    for (int32_t i = 0; i < plays->list.count; i++) {
        /* Without luck, the search is also asked which zones are reached, so it goes on. */
        if (maze->proof->steps_left <= 0 || (plays->lost != MIGUNG_NONE && maze->rules.has_luck))
            return true;
        if (!try_moves(plays, i))
            return false;
    }
    return find_lost_play(plays);
}

void mg_plays_free(mg_plays *plays) {
    MG_RELEASE(&plays->maze->arena->allocator, &plays->list);
    MG_RELEASE(&plays->maze->arena->allocator, &plays->sources);
}

/* Nobody is stranded. Keys are never put back and locks never shut again, so every game comes to a
 * state in which no key is left to take and no lock to open. The search visits each such state,
 * and asks whether the exit is in reach.
 *
 * A key that the player can always come back for is taken at once, since it is taken before the
 * game ends anyway. That leaves only the choice of small locks, and of what to carry over a drop:
 * a one-way door from which there may be no way back. */
#include "inspect/flow/reach.h"

#include <string.h>

enum {
    FEWEST_PLAY_SLOTS = 64,
    MOST_PLAY_STATES = 1 << 18
};

typedef struct play_state {
    uint64_t keys;
    uint64_t opened; /* small locks */
    int32_t room;
} play_state;

typedef struct play_style {
    bool finds_no_secret;
    bool leaves_doors_open; /* one-way ones, once passed */
    const char *words;
} play_style;

typedef struct play_search {
    const mg_ways *ways;
    play_style style;
    mg_arena *arena;
    mg_reach in_sight; /* from the state that is being expanded */
    mg_reach trial;
    bool *is_drop;        /* by way */
    bool *may_lose_a_key; /* by room: a drop lies ahead, with a lock beyond it */
    bool *was_entered;    /* by room */
    play_state *states;   /* with space for half as many as there are slots */
    int32_t state_count;
    int32_t *slots; /* an open hash table of states, counted from 1 */
    int32_t slot_count;
} play_search;

static bool player_knows_way(const play_search *search, const mg_way *way) {
    return !way->is_barred && !(way->is_secret && search->style.finds_no_secret);
}

static bool play_is_too_long(const play_search *search) {
    return search->state_count >= MOST_PLAY_STATES ||
           search->in_sight.work + search->trial.work >= MG_MOST_REACH_WORK;
}

/* ---- Drops ---- */

/* A door is a short cut, and no drop, if all who come to it have been in a room that it leads back
 * to without a key. From there they can walk as they did before. */
static bool way_is_short_cut(play_search *search, const mg_way *way) {
    mg_reach_rules rules = {UINT64_MAX, .finds_no_secret = search->style.finds_no_secret};
    mg_reach_from(&search->in_sight, way->in->room, &rules);
    if (search->in_sight.has_room[search->ways->start])
        return true;
    rules.shut_locks = 0;
    rules.shunned_rooms = search->in_sight.has_room;
    mg_reach_from(&search->trial, search->ways->start, &rules);
    return !search->trial.has_room[way->out->room];
}

/* Whether some way out of the rooms ahead is among those `sought`, or is locked if that is NULL. */
static bool way_lies_ahead(play_search *search, int32_t room, const bool *sought) {
    const mg_ways *ways = search->ways;
    mg_reach *ahead = &search->trial;
    mg_reach_from(ahead, room, &(mg_reach_rules){.finds_no_secret = search->style.finds_no_secret});
    for (int32_t i = 0; i < ahead->count; i++) {
        for (const mg_way *way = mg_first_way(ways, ahead->rooms[i]); way; way = way->next) {
            if (sought ? sought[way - ways->items] : way->locks != 0)
                return true;
        }
    }
    return false;
}

static bool find_drops(play_search *search) {
    const mg_ways *ways = search->ways;
    bool *needs_keys = mg_arena_take_zeroed(search->arena, (size_t)ways->count, sizeof(bool));
    if (!needs_keys)
        return false;
    bool any_needs_keys = false;
    for (int32_t i = 0; i < ways->count && !play_is_too_long(search); i++) {
        const mg_way *way = &ways->items[i];
        search->is_drop[i] =
            way->is_one_way && player_knows_way(search, way) && !way_is_short_cut(search, way);
        needs_keys[i] = search->is_drop[i] && way_lies_ahead(search, way->in->room, NULL);
        any_needs_keys |= needs_keys[i];
    }
    for (int32_t room = 0; any_needs_keys && room < ways->floor->rooms.count; room++)
        search->may_lose_a_key[room] =
            play_is_too_long(search) || way_lies_ahead(search, room, needs_keys);
    return true;
}

/* ---- States ---- */

static mg_reach_rules rules_in_state(const play_search *search, play_state state) {
    uint64_t small = search->ways->small_locks;
    return (mg_reach_rules){.shut_locks = ~((state.keys & ~small) | state.opened),
                            .finds_no_secret = search->style.finds_no_secret};
}

/* Takes every key on this side of the drops, and stands in the first of those rooms. */
static play_state with_safe_keys_taken(play_search *search, play_state state) {
    mg_reach *reach = &search->trial;
    /* Where each door that was passed stays open, one can always walk back to the start. */
    if (search->style.leaves_doors_open)
        state.room = search->ways->start;
    for (bool took_any = true; took_any;) {
        mg_reach_rules rules = rules_in_state(search, state);
        rules.shunned_ways = search->is_drop;
        mg_reach_from(reach, state.room, &rules);
        took_any = (reach->keys & ~state.keys & ~search->ways->small_locks) != 0;
        state.keys |= reach->keys;
    }
    for (int32_t i = 0; i < reach->count && !search->style.leaves_doors_open; i++)
        state.room = mg_min(state.room, reach->rooms[i]);
    return state;
}

static int32_t *slot_of_state(const play_search *search, play_state state) {
    const uint64_t odd = UINT64_C(0x9E3779B97F4A7C15);
    uint64_t hash = (state.keys * odd >> 7 ^ state.opened) * odd;
    hash = ((hash ^ hash >> 32) + (uint64_t)state.room) * odd;
    for (uint32_t probe = (uint32_t)(hash >> 40);; probe++) {
        int32_t *slot = &search->slots[probe & (uint32_t)(search->slot_count - 1)];
        if (*slot == 0)
            return slot;
        const play_state *held = &search->states[*slot - 1];
        if (held->keys == state.keys && held->opened == state.opened && held->room == state.room)
            return slot;
    }
}

static bool reserve_play_state(play_search *search) {
    if (search->state_count < search->slot_count / 2)
        return true;
    search->slot_count = mg_max(2 * search->slot_count, FEWEST_PLAY_SLOTS);
    size_t slots = (size_t)search->slot_count;
    play_state *states = mg_arena_take(search->arena, slots / 2, sizeof *states);
    search->slots = mg_arena_take_zeroed(search->arena, slots, sizeof *search->slots);
    if (!states || !search->slots)
        return false;
    if (search->state_count > 0)
        memcpy(states, search->states, (size_t)search->state_count * sizeof *states);
    search->states = states;
    for (int32_t i = 0; i < search->state_count; i++)
        *slot_of_state(search, states[i]) = i + 1;
    return true;
}

static bool add_play_state(play_search *search, play_state state) {
    if (play_is_too_long(search))
        return true;
    state.keys |= search->ways->keys_of_room[state.room];
    if (!search->may_lose_a_key[state.room])
        state = with_safe_keys_taken(search, state);
    if (!reserve_play_state(search))
        return false;
    int32_t *slot = slot_of_state(search, state);
    if (*slot == 0) {
        search->states[search->state_count++] = state;
        *slot = search->state_count;
    }
    return true;
}

/* ---- The search ---- */

/* What a player who stands before a way can do there. It is `state` itself if nothing. */
static play_state state_after_way(const play_search *search, play_state state, const mg_way *way) {
    const mg_ways *ways = search->ways;
    uint64_t shut = way->locks & rules_in_state(search, state).shut_locks;
    if (shut == 0) {
        uint64_t new_keys = ways->keys_of_room[way->in->room] & ~state.keys;
        if (new_keys || search->is_drop[way - ways->items])
            return (play_state){state.keys | new_keys, state.opened, way->in->room};
    } else if ((shut & ~ways->small_locks) == 0 &&
               mg_layer_bit_count(state.opened | shut) <=
                   mg_layer_bit_count(state.keys & ways->small_locks)) {
        return (play_state){state.keys, state.opened | shut, way->out->room};
    }
    return state;
}

/* Adds the states that follow from one. False without memory. */
static bool expand_play_state(play_search *search, play_state state, bool *is_stranded) {
    mg_reach *reach = &search->in_sight;
    mg_reach_rules rules = rules_in_state(search, state);
    rules.shunned_keys = ~state.keys;
    mg_reach_from(reach, state.room, &rules);
    *is_stranded = !reach->has_room[search->ways->exit];
    for (int32_t i = 0; i < reach->count; i++) {
        search->was_entered[reach->rooms[i]] = true;
        for (const mg_way *way = mg_first_way(search->ways, reach->rooms[i]); way;
             way = way->next) {
            if (!player_knows_way(search, way))
                continue;
            play_state after = state_after_way(search, state, way);
            bool gains = after.keys != state.keys || after.opened != state.opened;
            *is_stranded &= !gains;
            if ((gains || after.room != state.room) && !add_play_state(search, after))
                return false;
        }
    }
    return true;
}

static bool begin_play(play_search *search) {
    const mg_ways *ways = search->ways;
    size_t rooms = (size_t)ways->floor->rooms.count;
    search->is_drop = mg_arena_take_zeroed(search->arena, (size_t)ways->count, sizeof(bool));
    search->may_lose_a_key = mg_arena_take_zeroed(search->arena, rooms, sizeof(bool));
    search->was_entered = mg_arena_take_zeroed(search->arena, rooms, sizeof(bool));
    return search->is_drop && search->may_lose_a_key && search->was_entered &&
           mg_reach_init(&search->in_sight, ways, search->arena) &&
           mg_reach_init(&search->trial, ways, search->arena) &&
           (search->style.leaves_doors_open || find_drops(search)) &&
           add_play_state(search, (play_state){.room = ways->start});
}

/* False without memory. */
static bool play_every_game(mg_checker *checker, play_search *search, bool *is_stranded) {
    const migung_room *rooms = checker->floor->rooms.items;
    if (!begin_play(search))
        return false;
    for (int32_t i = 0; i < search->state_count && !play_is_too_long(search); i++) {
        play_state state = search->states[i];
        if (!expand_play_state(search, state, is_stranded))
            return false;
        if (*is_stranded) {
            mg_report_flaw(checker, MG_FLAW_STRANDED, MG_TILE_OF(&rooms[state.room]),
                           search->style.words, state.room);
            return true;
        }
    }
    if (search->style.finds_no_secret || play_is_too_long(search))
        return true;
    for (int32_t room = 0; room < checker->floor->rooms.count; room++) {
        if (!search->was_entered[room] && !search->style.leaves_doors_open)
            mg_report_flaw(checker, MG_FLAW_UNREACHED, MG_TILE_OF(&rooms[room]), room);
    }
    return true;
}

bool mg_check_stranding(mg_checker *checker, const mg_ways *ways) {
    static const play_style styles[] = {
        {false, false, "finds every secret door"},
        {true, false, "finds no secret door"},
        {false, true, "leaves one-way doors open"},
        {true, true, "leaves one-way doors open and finds no secret door"},
    };
    bool has_one_way = false;
    for (int32_t i = 0; i < ways->count; i++)
        has_one_way |= ways->items[i].is_one_way;
    bool is_stranded = false;
    for (size_t i = 0; i < sizeof styles / sizeof *styles && !is_stranded; i++) {
        if ((styles[i].finds_no_secret && checker->survey.secret_doors == 0) ||
            (styles[i].leaves_doors_open && !has_one_way))
            continue;
        play_search search = {.ways = ways, .style = styles[i], .arena = &checker->scratch};
        if (!play_every_game(checker, &search, &is_stranded))
            return false;
    }
    return true;
}

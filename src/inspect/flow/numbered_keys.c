/* What is asked of a player who uses each key on the lock of its own number. */
#include "inspect/flow/reach.h"

bool mg_check_lock_order(mg_checker *checker, const mg_ways *ways) {
    mg_reach reach;
    if (!mg_reach_init(&reach, ways, &checker->scratch))
        return false;
    for (int32_t lock = 0; lock < checker->floor->locks.count; lock++) {
        mg_reach_from(&reach, ways->start, &(mg_reach_rules){.shut_locks = UINT64_MAX << lock});
        if ((reach.keys >> lock & 1) == 0) {
            mg_report_flaw(checker, MG_FLAW_LOCK_ORDER, MG_NO_TILE, lock);
            break;
        }
    }
    return true;
}

static void reach_with_every_key_found(mg_reach *reach, const bool *shunned_ways) {
    mg_reach_rules rules = {.shunned_ways = shunned_ways};
    uint64_t keys = 0;
    do {
        rules.shut_locks = ~keys;
        mg_reach_from(reach, reach->ways->start, &rules);
        keys = reach->keys;
    } while (rules.shut_locks != ~keys);
}

/* Whether a secret door ends the link that starts along a way, past any rooms between. */
static bool link_ends_in_secret(const mg_ways *ways, const mg_way *way) {
    const migung_room *rooms = ways->floor->rooms.items;
    for (int32_t left = ways->count; left > 0 && rooms[way->in->room].flow == MIGUNG_NONE; left--) {
        const mg_way *onward = mg_first_way(ways, way->in->room);
        way = onward->out == way->in ? onward->next : onward;
        if (!way)
            return false;
    }
    return migung_door_traits_of(way->in->kind)->hidden;
}

/* A secret door at one end of a link is enough only if it is the sole way to the other end. */
bool mg_check_secret_ends(mg_checker *checker, const mg_ways *ways) {
    mg_reach reach;
    bool *shunned = mg_arena_take_zeroed(&checker->scratch, (size_t)ways->count, sizeof *shunned);
    if (!shunned || !mg_reach_init(&reach, ways, &checker->scratch))
        return false;
    for (int32_t i = 0; i < ways->count && reach.work < MG_MOST_REACH_WORK; i++) {
        const mg_way *way = &ways->items[i];
        if (!migung_door_traits_of(way->out->kind)->hidden || link_ends_in_secret(ways, way))
            continue;
        shunned[i] = true;
        reach_with_every_key_found(&reach, shunned);
        shunned[i] = false;
        if (reach.has_room[way->in->room])
            mg_report_flaw(checker, MG_FLAW_SECRET_GIVEN_AWAY, MG_TILE_OF(way->out),
                           mg_door_of_end(ways, way->out));
    }
    return true;
}

/* What a parsed chart must have before anyone can walk it: its ends, and a key for each lock. */
#include "recipe/flow/chart.h"

#include <string.h>

/* ---- Ends ----------------------------------------------------------------------------------- */

static int32_t chart_room_named(const mg_chart *chart, const char *id) {
    for (int32_t room = 0; room < chart->room_count; room++) {
        if (strcmp(mg_chart_id(chart, room), id) == 0)
            return room;
    }
    return MIGUNG_NONE;
}

static migung_status check_piece_room(const mg_chart_judge *judge, const mg_chart *chart,
                                      int32_t index) {
    const mg_chart_room *room = &chart->rooms[index];
    const char *role = mg_chart_name(chart, room->role);
    bool is_end = index == chart->first || index == chart->last;
    if (is_end && (room->role != room->id || room->size > 0 || room->use != MIGUNG_NONE))
        return mg_chart_refuse(judge, room->place,
                               "%s is a room of the flow round the piece, so here its label may "
                               "hold only keys; give it the rest there",
                               mg_chart_id(chart, index));
    if (strcmp(role, "start") == 0 || strcmp(role, "exit") == 0)
        return mg_chart_refuse(judge, room->place,
                               "a piece has no %s; its ends are in and out, so rename this room",
                               role);
    if (strcmp(role, "key") == 0)
        return mg_chart_refuse(judge, room->place,
                               "in a piece, a room named key needs a role, as in key[plain]");
    return MIGUNG_OK;
}

static migung_status find_chart_ends(const mg_chart_judge *judge, mg_chart *chart) {
    const mg_point top = {1, 1};
    bool is_piece = chart->kind == MG_CHART_PIECE;
    chart->first = chart_room_named(chart, is_piece ? "in" : "start");
    chart->last = chart_room_named(chart, is_piece ? "out" : "exit");
    if (is_piece && chart->first == MIGUNG_NONE)
        return mg_chart_refuse(judge, top,
                               "no room has the id in; a link's piece runs from in to out, and a "
                               "room's piece hangs on in");
    if (!is_piece && (chart->first == MIGUNG_NONE || chart->last == MIGUNG_NONE))
        return mg_chart_refuse(judge, top,
                               "no room has the id %s; a flow needs both ends, as in start --- "
                               "hall --- exit",
                               chart->first == MIGUNG_NONE ? "start" : "exit");
    migung_status status = MIGUNG_OK;
    for (int32_t room = 0; is_piece && room < chart->room_count && status == MIGUNG_OK; room++)
        status = check_piece_room(judge, chart, room);
    return status;
}

/* ---- Keys ----------------------------------------------------------------------------------- */

/* The first key from `from` on that has this name, or that is small if the name is NULL. */
static int32_t chart_key_named(const mg_chart *chart, const char *name, int32_t from) {
    for (int32_t key = from; key < chart->key_count; key++) {
        const char *own = mg_chart_name(chart, chart->keys[key].name);
        if (own && name ? strcmp(own, name) == 0 : own == name)
            return key;
    }
    return MIGUNG_NONE;
}

static migung_status refuse_small_counts(const mg_chart_judge *judge, const mg_chart *chart,
                                         mg_point place) {
    int32_t keys = 0;
    int32_t locks = 0;
    for (int32_t i = 0; i < chart->key_count; i++)
        keys += chart->keys[i].name == MIGUNG_NONE;
    for (int32_t i = 0; i < chart->link_count; i++)
        locks +=
            chart->links[i].door == MIGUNG_DOOR_LOCKED && chart->links[i].lock_name == MIGUNG_NONE;
    return mg_chart_refuse(judge, place,
                           "the flow has %d small key%s and %d small lock%s, but needs as many of "
                           "each; add %s",
                           keys, keys == 1 ? "" : "s", locks, locks == 1 ? "" : "s",
                           keys < locks ? "[key] to a room" : "|lock| to a link");
}

static migung_status refuse_idle_key(const mg_chart_judge *judge, const mg_chart *chart,
                                     int32_t index) {
    const mg_chart_key *key = &chart->keys[index];
    const char *name = mg_chart_name(chart, key->name);
    if (!name)
        return refuse_small_counts(judge, chart, key->place);
    int32_t first = chart_key_named(chart, name, 0);
    if (first < index)
        return mg_chart_refuse(judge, key->place,
                               "key %s is in %s already; each name has one key, so drop or rename "
                               "the one in %s",
                               name, mg_chart_id(chart, chart->keys[first].room),
                               mg_chart_id(chart, key->room));
    return mg_chart_refuse(judge, key->place,
                           "key %s in %s opens nothing; add |lock %s| to a link, or drop the key",
                           name, mg_chart_id(chart, key->room), name);
}

static migung_status pair_locks_with_keys(const mg_chart_judge *judge, mg_chart *chart) {
    bool has_lock[MG_MOST_FLOW_KEYS] = {0};
    int32_t next_small = 0;
    for (int32_t i = 0; i < chart->link_count; i++) {
        mg_chart_link *link = &chart->links[i];
        if (link->door != MIGUNG_DOOR_LOCKED)
            continue;
        const char *name = mg_chart_name(chart, link->lock_name);
        link->key = chart_key_named(chart, name, name ? 0 : next_small);
        if (link->key == MIGUNG_NONE && !name)
            return refuse_small_counts(judge, chart, link->place);
        if (link->key == MIGUNG_NONE)
            return mg_chart_refuse(
                judge, link->place, "lock %s between %s and %s has no key; add [key %s] to a room",
                name, mg_chart_id(chart, link->left), mg_chart_id(chart, link->right), name);
        has_lock[link->key] = true;
        if (!name)
            next_small = link->key + 1;
    }
    for (int32_t key = 0; key < chart->key_count; key++) {
        if (!has_lock[key])
            return refuse_idle_key(judge, chart, key);
    }
    return MIGUNG_OK;
}

/* ---- Links ---------------------------------------------------------------------------------- */

static bool link_joins(const mg_chart_link *link, int32_t a, int32_t b) {
    return (link->left == a && link->right == b) || (link->left == b && link->right == a);
}

static bool may_join_directly(const mg_chart_link *link) {
    return link->between.least == 0 && link->use == MIGUNG_NONE;
}

static migung_status check_twin_links(const mg_chart_judge *judge, const mg_chart *chart) {
    for (int32_t i = 0; i < chart->link_count; i++) {
        const mg_chart_link *link = &chart->links[i];
        for (int32_t earlier = 0; earlier < i && may_join_directly(link); earlier++) {
            const mg_chart_link *twin = &chart->links[earlier];
            if (link_joins(twin, link->left, link->right) && may_join_directly(twin))
                return mg_chart_refuse(judge, link->place,
                                       "%s and %s are linked already with no room between; drop "
                                       "one link, or give it a room, as in ---|1|",
                                       mg_chart_id(chart, link->left),
                                       mg_chart_id(chart, link->right));
        }
    }
    return MIGUNG_OK;
}

static migung_status count_chart_rooms(const mg_chart_judge *judge, mg_chart *chart) {
    bool is_piece = chart->kind == MG_CHART_PIECE;
    chart->most_rooms = chart->room_count - (is_piece ? 1 + (chart->last != MIGUNG_NONE) : 0);
    for (int32_t i = 0; i < chart->link_count; i++) {
        const mg_chart_link *link = &chart->links[i];
        /* Filling in gives such a link a room if the two are linked already. */
        bool may_be_twin = is_piece && link_joins(link, chart->first, chart->last);
        chart->most_rooms += mg_max(link->between.most, may_be_twin);
        if (chart->most_rooms > MG_MOST_FLOW_ROOMS)
            return mg_chart_refuse(judge, link->place,
                                   "with the rooms between, the flow can have over %d rooms, "
                                   "which is the limit; lower the counts",
                                   MG_MOST_FLOW_ROOMS);
    }
    return MIGUNG_OK;
}

migung_status mg_chart_resolve(const mg_chart_judge *judge, mg_chart *chart) {
    migung_status status = find_chart_ends(judge, chart);
    if (status == MIGUNG_OK)
        status = pair_locks_with_keys(judge, chart);
    if (status == MIGUNG_OK)
        status = check_twin_links(judge, chart);
    return status == MIGUNG_OK ? count_chart_rooms(judge, chart) : status;
}

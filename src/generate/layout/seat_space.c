/* Whether the rooms that are seated have left each other the space to go on. */
#include "generate/layout/seater.h"

int32_t mg_free_leaves_beside(mg_seater *seater, int32_t seat, int32_t *found) {
    const mg_adjacency *beside = &seater->graph->beside;
    mg_leaf_run run = seater->runs[seat];
    int32_t count = 0;
    seater->mark++;
    for (int32_t i = beside->first[run.first]; i < beside->first[run.end]; i++) {
        int32_t leaf = beside->others[i];
        if (seater->owners[leaf] != MG_LEAF_IS_FREE || seater->marks[leaf] == seater->mark ||
            (leaf >= run.first && leaf < run.end))
            continue;
        seater->marks[leaf] = seater->mark;
        if (found)
            found[count] = leaf;
        count++;
    }
    return count;
}

static bool is_beside_room(const mg_seater *seater, int32_t seat, int32_t room) {
    const mg_adjacency *beside = &seater->graph->beside;
    for (int32_t i = beside->first[seater->runs[seat].first];
         i < beside->first[seater->runs[seat].end]; i++) {
        if (seater->owners[beside->others[i]] == room)
            return true;
    }
    return false;
}

int32_t mg_count_closable(const mg_seater *seater, int32_t room, int32_t seat, int32_t except) {
    const mg_adjacency *links = &seater->plan->links_of;
    int32_t count = 0;
    for (int32_t i = links->first[room]; i < links->first[room + 1]; i++) {
        int32_t link = links->others[i];
        int32_t other = mg_other_room(seater->plan, link, room);
        count += link != except && seater->result.trails[link].count == 0 &&
                 seater->result.seats[other] != MIGUNG_NONE && is_beside_room(seater, seat, other);
    }
    return count;
}

/* A pocket is a connected set of free leaves, and goes by its first. Fills in `pocket_of` by leaf,
 * and `sizes` by pocket. */
static void find_pockets(mg_seater *seater, int32_t *pocket_of, int32_t *sizes) {
    const mg_adjacency *beside = &seater->graph->beside;
    int32_t leaves = seater->graph->layout.plot_count;
    for (int32_t leaf = 0; leaf < leaves; leaf++)
        pocket_of[leaf] = seater->owners[leaf] == MG_LEAF_IS_FREE ? MIGUNG_NONE : leaves;
    for (int32_t first = 0; first < leaves; first++) {
        if (pocket_of[first] != MIGUNG_NONE)
            continue;
        int32_t count = 0;
        seater->queue[count++] = pocket_of[first] = first;
        for (int32_t nth = 0; nth < count; nth++) {
            for (int32_t i = beside->first[seater->queue[nth]];
                 i < beside->first[seater->queue[nth] + 1]; i++) {
                if (pocket_of[beside->others[i]] == MIGUNG_NONE) {
                    pocket_of[beside->others[i]] = first;
                    seater->queue[count++] = beside->others[i];
                }
            }
        }
        sizes[first] = count;
    }
}

/* Takes the leaves that a room's branches need out of the pockets beside it, the smallest first. */
static bool take_space(const mg_seater *seater, int32_t wanted, int32_t ways,
                       const int32_t *pocket_of, int32_t *sizes) {
    while (wanted > 0) {
        int32_t smallest = MIGUNG_NONE;
        for (int32_t nth = 0; nth < ways; nth++) {
            int32_t pocket = pocket_of[seater->queue[nth]];
            if (sizes[pocket] > 0 && (smallest == MIGUNG_NONE || sizes[pocket] < sizes[smallest]))
                smallest = pocket;
        }
        if (smallest == MIGUNG_NONE)
            return false;
        int32_t taken = mg_min(wanted, sizes[smallest]);
        sizes[smallest] -= taken;
        wanted -= taken;
    }
    return true;
}

static bool has_ways_out(mg_seater *seater, int32_t room) {
    int32_t seat = seater->result.seats[room];
    int32_t missing = seater->guests[room].links_left - mg_free_leaves_beside(seater, seat, NULL);
    return missing <= 0 || mg_count_closable(seater, room, seat, MIGUNG_NONE) >= missing;
}

bool mg_all_have_space(mg_seater *seater) {
    for (int32_t nth = seater->seated_count - 1; nth >= 0; nth--) {
        if (seater->guests[seater->seated[nth]].links_left > 0 &&
            !has_ways_out(seater, seater->seated[nth]))
            return false;
    }
    int32_t *pocket_of = seater->distances;
    int32_t *sizes = seater->to_target;
    find_pockets(seater, pocket_of, sizes);
    /* Large branches never fill their space, as far as the map has any to spare. */
    int32_t waste =
        mg_clamp(seater->graph->layout.plot_count * 40 / seater->plan->room_count - 50, 0, 50);
    for (int32_t nth = seater->seated_count - 1; nth >= 0; nth--) {
        int32_t room = seater->seated[nth];
        int32_t weight = seater->guests[room].weight_left;
        if (weight == 0)
            continue;
        int32_t ways = mg_free_leaves_beside(seater, seater->result.seats[room], seater->queue);
        if (!take_space(seater, weight + (weight - 1) * waste / 100, ways, pocket_of, sizes))
            return false;
    }
    return true;
}

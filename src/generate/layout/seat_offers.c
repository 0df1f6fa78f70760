/* The ways to take one step of seating, and what each costs. */
#include "generate/common/orientation.h"
#include "generate/layout/seater.h"

enum {
    COST_OF_CROSSING = 100, /* an empty leaf */
    COST_OF_NARROW_BORDER = 45,
    COST_OF_MERGING = 20,  /* a leaf */
    COST_OF_NO_SPARE = 70, /* every free neighbour is needed for a link */
    COST_OF_LUCK = 30,
    LEAVES_LOOKED_AT = 16,
    FAR_AWAY = INT32_MAX
};

static mg_rect rect_of_node(const mg_seater *seater, int32_t node) {
    return MG_RECT_OF(&seater->attempt->floor->nodes.items[node]);
}

static int32_t node_of_leaf(const mg_seater *seater, int32_t leaf) {
    return seater->graph->layout.plots[leaf].leaf;
}

/* Queues the free leaves outwards from a room's seat, each with its distance and the leaf before,
 * up to `furthest`. It stops at the end of a ring once it has `enough`. Returns how many. */
static int32_t flood_from_room(mg_seater *seater, int32_t room, int32_t furthest, int32_t enough,
                               int32_t *distances) {
    const mg_adjacency *beside = &seater->graph->beside;
    mg_leaf_run seat = seater->runs[seater->result.seats[room]];
    int32_t count = 0;
    for (int32_t leaf = 0; leaf < seater->graph->layout.plot_count; leaf++)
        distances[leaf] = FAR_AWAY;
    for (int32_t leaf = seat.first; leaf < seat.end; leaf++) {
        distances[leaf] = 0;
        seater->queue[count++] = leaf;
    }
    for (int32_t nth = 0; nth < count && distances[seater->queue[nth]] < furthest; nth++) {
        int32_t leaf = seater->queue[nth];
        furthest =
            count > enough ? mg_min(furthest, distances[seater->queue[count - 1]]) : furthest;
        for (int32_t i = beside->first[leaf]; i < beside->first[leaf + 1]; i++) {
            int32_t next = beside->others[i];
            if (seater->owners[next] != MG_LEAF_IS_FREE || distances[next] != FAR_AWAY)
                continue;
            distances[next] = distances[leaf] + 1;
            seater->came_from[next] = leaf;
            seater->queue[count++] = next;
        }
    }
    return count;
}

/* The flood's way to a leaf, as far as the first leaf on it that is in `run`. */
static void trace_trail(const mg_seater *seater, int32_t leaf, mg_leaf_run run, mg_trail *trail) {
    trail->count = seater->distances[leaf] + 1;
    for (int32_t nth = trail->count - 1; nth >= 0; nth--, leaf = seater->came_from[leaf]) {
        trail->leaves[nth] = leaf;
        if (leaf >= run.first && leaf < run.end)
            trail->count = nth + 1;
    }
}

static int32_t cost_of_trail(const mg_seater *seater, const mg_trail *trail, int32_t seat) {
    const mg_settings *settings = seater->attempt->settings;
    int32_t cost = (trail->count - 2) * COST_OF_CROSSING;
    mg_rect before = rect_of_node(seater, seater->result.seats[trail->from_room]);
    for (int32_t nth = 1; nth < trail->count; nth++) {
        mg_rect next = rect_of_node(
            seater, nth + 1 < trail->count ? node_of_leaf(seater, trail->leaves[nth]) : seat);
        mg_rect border = mg_with_margins(settings, mg_rect_overlap(before, next), -1);
        cost += mg_max(border.w, border.h) < settings->corridors_width ? COST_OF_NARROW_BORDER : 0;
        before = next;
    }
    return cost;
}

static void keep_offer(mg_seat_offers *offers, const mg_seat_offer *offer) {
    int32_t at = offers->count;
    for (int32_t i = 0; i < offers->count; i++) {
        if (offers->items[i].seat == offer->seat && offer->seat != MIGUNG_NONE)
            return;
    }
    offers->count = mg_min(at + 1, MG_OFFERS_KEPT);
    for (; at > 0 && offers->items[at - 1].cost > offer->cost; at--) {
        if (at < MG_OFFERS_KEPT)
            offers->items[at] = offers->items[at - 1];
    }
    if (at < MG_OFFERS_KEPT)
        offers->items[at] = *offer;
}

static bool is_worth_pricing(const mg_seat_offers *offers, int32_t least_cost) {
    return offers->count < MG_OFFERS_KEPT || least_cost < offers->items[MG_OFFERS_KEPT - 1].cost;
}

/* ---- Seats ---------------------------------------------------------------------------------- */

static bool is_large_enough(const mg_seater *seater, int32_t room, int32_t seat) {
    const mg_plan_room *wanted = &seater->plan->rooms[room];
    mg_rect space = mg_plot_of_node(seater->attempt, &seater->graph->layout, seat).space;
    if (wanted->prefab)
        return (mg_is_set(wanted->prefab->at) && space.w > 0) ||
               mg_prefab_fits(wanted->prefab, space);
    return mg_min(space.w, space.h) >= mg_max(wanted->size, 1);
}

static bool can_be_taken(const mg_seater *seater, int32_t seat, int32_t room) {
    for (int32_t leaf = seater->runs[seat].first; leaf < seater->runs[seat].end; leaf++) {
        if (seater->owners[leaf] != MG_LEAF_IS_FREE &&
            node_of_leaf(seater, leaf) != seater->pins[room])
            return false;
    }
    bool is_leaf = seater->runs[seat].end - seater->runs[seat].first == 1;
    return is_leaf || mg_is_within_max_size(seater->attempt->settings, rect_of_node(seater, seat));
}

/* Rooms push each other apart like charges, by the bulk that is yet to hang from them. The map's
 * edges push back like mirrors. */
static int32_t cost_of_crowding(const mg_seater *seater, const mg_step *step, mg_point at) {
    const mg_settings *settings = seater->attempt->settings;
    int32_t area = seater->leaf_area;
    const int32_t to_mirrors[4] = {2 * at.x, 2 * at.y, 2 * (settings->map_width - at.x),
                                   2 * (settings->map_height - at.y)};
    int64_t pressure = 0;
    for (int32_t side = 0; side < 4; side++)
        pressure += (step->bulk + step->weight - 11) * (int64_t)area * 16 /
                    (to_mirrors[side] * to_mirrors[side] + area);
    int32_t parent = step->link == MIGUNG_NONE
                         ? MIGUNG_NONE
                         : mg_other_room(seater->plan, step->link, step->room);
    for (int32_t nth = 0; nth < seater->seated_count; nth++) {
        const mg_guest *other = &seater->guests[seater->seated[nth]];
        int32_t charge = other->bulk_left - (seater->seated[nth] == parent ? step->bulk : 0);
        charge += step->weight > 2 ? 6 : 0;
        int32_t dx = other->centre.x - at.x;
        int32_t dy = other->centre.y - at.y;
        if (charge > 0)
            pressure += charge * (int64_t)area * 16 / (dx * dx + dy * dy + area);
    }
    int64_t cost = pressure * step->bulk * seater->spread / (16 * 100);
    return cost < INT32_MAX / 2 ? (int32_t)cost : INT32_MAX / 2;
}

/* How far the loop in hand would fall short of closing from a seat; FAR_AWAY if it cannot. */
static int32_t cost_of_closing(const mg_seater *seater, const mg_step *step, int32_t seat) {
    if (step->target == MIGUNG_NONE)
        return 0;
    int32_t nearest = FAR_AWAY;
    for (int32_t leaf = seater->runs[seat].first; leaf < seater->runs[seat].end; leaf++)
        nearest = mg_min(nearest, seater->to_target[leaf]);
    return nearest == FAR_AWAY ? FAR_AWAY
                               : mg_max(nearest - step->links_to_go, 0) * COST_OF_CROSSING;
}

static int32_t cost_of_merging(const mg_seater *seater, int32_t seat) {
    int32_t merged = seater->runs[seat].end - seater->runs[seat].first - 1;
    mg_rect rect = rect_of_node(seater, seat);
    bool is_strip = 2 * mg_max(rect.w, rect.h) > 5 * mg_min(rect.w, rect.h);
    return merged * (is_strip ? COST_OF_CROSSING : COST_OF_MERGING);
}

/* The free neighbours that a seat would have, beyond one for each link still to be laid. */
static int32_t count_spare_ways(mg_seater *seater, const mg_step *step,
                                const mg_seat_offer *offer) {
    int32_t ways = mg_free_leaves_beside(seater, offer->seat, NULL);
    for (int32_t nth = 1; nth + 1 < offer->trail.count; nth++)
        ways -= seater->marks[offer->trail.leaves[nth]] == seater->mark;
    if (step->target != MIGUNG_NONE)
        ways += mg_count_closable(seater, step->room, offer->seat, step->link);
    return ways - (seater->guests[step->room].links_left - (step->link != MIGUNG_NONE));
}

/* Offers the smallest node round a leaf that is large enough, and has a way out for each link. */
static void offer_seat_at(mg_seater *seater, const mg_step *step, int32_t leaf,
                          mg_seat_offers *offers) {
    const migung_node *nodes = seater->attempt->floor->nodes.items;
    mg_seat_offer offer = {.seat = node_of_leaf(seater, leaf)};
    for (; offer.seat != MIGUNG_NONE && can_be_taken(seater, offer.seat, step->room);
         offer.seat = nodes[offer.seat].parent) {
        mg_leaf_run run = seater->runs[offer.seat];
        int32_t closing = cost_of_closing(seater, step, offer.seat);
        if (!is_large_enough(seater, step->room, offer.seat) || closing == FAR_AWAY)
            continue;
        offer.cost = closing + cost_of_merging(seater, offer.seat);
        if (step->link != MIGUNG_NONE) {
            offer.trail.from_room = mg_other_room(seater->plan, step->link, step->room);
            trace_trail(seater, leaf, run, &offer.trail);
            offer.cost += cost_of_trail(seater, &offer.trail, offer.seat);
        }
        if (!is_worth_pricing(offers, offer.cost))
            return;
        int32_t spare = step->weight > 1 ? count_spare_ways(seater, step, &offer) : 1;
        if (spare < 0)
            continue;
        offer.cost += spare == 0 ? COST_OF_NO_SPARE : 0;
        offer.cost += mg_random_between(&seater->random, 0, COST_OF_LUCK);
        offer.cost +=
            cost_of_crowding(seater, step, mg_rect_centre(rect_of_node(seater, offer.seat)));
        keep_offer(offers, &offer);
        if (spare > 0 || seater->guests[step->room].links_left < 4)
            return;
    }
}

/* A room that begins takes its pin, or else a seat near the middle of the map. */
static void offer_first_seats(mg_seater *seater, const mg_step *step, mg_seat_offers *offers) {
    if (seater->pins[step->room] != MIGUNG_NONE) {
        offer_seat_at(seater, step, seater->graph->plot_of[seater->pins[step->room]], offers);
        return;
    }
    mg_rect map = rect_of_node(seater, 0);
    for (int32_t reach = 1;
         offers->count < 2 && reach * reach <= 4 * seater->graph->layout.plot_count; reach *= 2) {
        for (int32_t leaf = 0; leaf < seater->graph->layout.plot_count; leaf++) {
            int32_t distance =
                mg_manhattan(mg_rect_centre(rect_of_node(seater, node_of_leaf(seater, leaf))),
                             mg_rect_centre(map));
            if ((int64_t)distance * distance <= (int64_t)reach * reach * seater->leaf_area * 2)
                offer_seat_at(seater, step, leaf, offers);
        }
    }
}

/* The shortest trails from one seated room to another. */
static void offer_closings(mg_seater *seater, const mg_step *step, int32_t queued,
                           mg_seat_offers *offers) {
    const mg_adjacency *beside = &seater->graph->beside;
    mg_seat_offer offer = {.seat = MIGUNG_NONE,
                           .trail.from_room = mg_other_room(seater->plan, step->link, step->room)};
    for (int32_t nth = 0; nth < queued && offers->count < 2; nth++) {
        int32_t leaf = seater->queue[nth];
        for (int32_t i = beside->first[leaf]; i < beside->first[leaf + 1]; i++) {
            if (seater->owners[beside->others[i]] != step->room)
                continue;
            trace_trail(seater, leaf, (mg_leaf_run){0, 0}, &offer.trail);
            offer.trail.leaves[offer.trail.count++] = beside->others[i];
            offer.cost = cost_of_trail(seater, &offer.trail, seater->result.seats[step->room]);
            keep_offer(offers, &offer);
            if (offer.trail.count == 2) /* nothing could be better */
                return;
            break;
        }
    }
}

void mg_find_offers(mg_seater *seater, const mg_step *step, mg_seat_offers *offers) {
    offers->count = 0;
    if (step->link == MIGUNG_NONE) {
        offer_first_seats(seater, step, offers);
        return;
    }
    int32_t from = mg_other_room(seater->plan, step->link, step->room);
    if (step->closes) {
        offer_closings(
            seater, step,
            flood_from_room(seater, from, seater->most_crossed, FAR_AWAY, seater->distances),
            offers);
        return;
    }
    if (step->target != MIGUNG_NONE)
        flood_from_room(seater, step->target, step->links_to_go * 2 + seater->most_crossed,
                        FAR_AWAY, seater->to_target);
    int32_t enough = step->weight > 1 ? LEAVES_LOOKED_AT : LEAVES_LOOKED_AT / 4;
    for (; offers->count == 0 && enough <= 16 * LEAVES_LOOKED_AT; enough *= 4) {
        int32_t queued =
            flood_from_room(seater, from, seater->most_crossed + 1, enough, seater->distances);
        for (int32_t nth = 0; nth < queued; nth++) {
            if (seater->distances[seater->queue[nth]] > 0)
                offer_seat_at(seater, step, seater->queue[nth], offers);
        }
        if (queued <= enough)
            return;
    }
}

/* A depth-first search over the steps, which takes the cheapest offer first. Where it keeps failing
 * at one depth, it jumps further and further back, and at last begins again. */
#include "generate/layout/seating.h"

#include "generate/layout/seater.h"

enum {
    MOVES_A_STEP = 30,
    FAILURES_BEFORE_JUMP = 6
};

/* One step's offers, and how many have been tried. */
typedef struct seat_choice {
    mg_seat_offers offers;
    int32_t tried;
} seat_choice;

static void own_leaves(mg_seater *seater, int32_t seat, int32_t owner) {
    for (int32_t leaf = seater->runs[seat].first; leaf < seater->runs[seat].end; leaf++)
        seater->owners[leaf] = owner;
}

/* Lays a step's link, or with a `sign` of -1, takes it up again. */
static void lay_link(mg_seater *seater, const mg_step *step, const mg_trail *trail, int32_t sign) {
    mg_guest *from = &seater->guests[trail->from_room];
    from->links_left -= sign;
    from->weight_left -= sign * step->weight;
    from->bulk_left -= sign * step->bulk;
    seater->guests[step->room].links_left -= sign;
    for (int32_t nth = 1; nth + 1 < trail->count; nth++)
        seater->owners[trail->leaves[nth]] = sign > 0 ? MG_LEAF_IS_CROSSED : MG_LEAF_IS_FREE;
    seater->result.trails[step->link] = *trail;
    seater->result.trails[step->link].count *= sign > 0;
}

static void take_offer(mg_seater *seater, const mg_step *step, const mg_seat_offer *offer) {
    if (step->link != MIGUNG_NONE)
        lay_link(seater, step, &offer->trail, 1);
    if (step->closes)
        return;
    own_leaves(seater, offer->seat, step->room);
    seater->result.seats[step->room] = offer->seat;
    seater->guests[step->room].centre =
        mg_rect_centre(MG_RECT_OF(&seater->attempt->floor->nodes.items[offer->seat]));
    seater->seated[seater->seated_count++] = step->room;
}

static void give_offer_back(mg_seater *seater, const mg_step *step, const mg_seat_offer *offer) {
    if (step->link != MIGUNG_NONE)
        lay_link(seater, step, &offer->trail, -1);
    if (step->closes)
        return;
    own_leaves(seater, offer->seat, MG_LEAF_IS_FREE);
    if (seater->pins[step->room] != MIGUNG_NONE)
        own_leaves(seater, seater->pins[step->room], MG_LEAF_IS_CROSSED);
    seater->result.seats[step->room] = MIGUNG_NONE;
    seater->seated_count--;
}

static bool take_next_offer(mg_seater *seater, const mg_step *step, seat_choice *choice) {
    while (choice->tried < choice->offers.count) {
        const mg_seat_offer *offer = &choice->offers.items[choice->tried++];
        take_offer(seater, step, offer);
        if (mg_all_have_space(seater))
            return true;
        give_offer_back(seater, step, offer);
    }
    return false;
}

static void begin_choice(mg_seater *seater, const mg_step *step, seat_choice *choice) {
    mg_find_offers(seater, step, &choice->offers);
    choice->tried = 0;
}

/* Returns the most steps that it got through. */
static int32_t search_seats(mg_seater *seater, const mg_step *steps, int32_t count,
                            seat_choice *choices) {
    int32_t depth = 0;
    int32_t deepest = 0;
    int32_t failures = 0;
    begin_choice(seater, steps, choices);
    for (int32_t moves = MOVES_A_STEP * count; moves > 0; moves--) {
        if (take_next_offer(seater, &steps[depth], &choices[depth])) {
            failures = ++depth > deepest ? 0 : failures;
            deepest = mg_max(deepest, depth);
            if (depth == count)
                break;
            begin_choice(seater, &steps[depth], &choices[depth]);
            continue;
        }
        if (depth == 0)
            break;
        failures++;
        int32_t jump = failures % FAILURES_BEFORE_JUMP == 0
                           ? 2 << mg_min(failures / FAILURES_BEFORE_JUMP, 4)
                           : 1;
        for (jump = mg_random_between(&seater->random, 0, jump); jump >= 0 && depth > 0; jump--) {
            depth--;
            give_offer_back(seater, &steps[depth],
                            &choices[depth].offers.items[choices[depth].tried - 1]);
        }
    }
    return deepest;
}

static void number_leaf_runs(mg_seater *seater) {
    const migung_floor *floor = seater->attempt->floor;
    for (int32_t node = floor->nodes.count - 1; node >= 0; node--) {
        int32_t child = floor->nodes.items[node].first_child;
        int32_t leaf = seater->graph->plot_of[node];
        seater->runs[node] = child == MIGUNG_NONE ? (mg_leaf_run){leaf, leaf + 1}
                                                  : (mg_leaf_run){seater->runs[child].first,
                                                                  seater->runs[child + 1].end};
    }
}

static void welcome_guests(mg_seater *seater, const mg_step *steps, int32_t count) {
    for (int32_t room = 0; room < seater->plan->room_count; room++) {
        seater->guests[room].links_left = mg_link_count_of(seater->plan, room);
        if (seater->pins[room] != MIGUNG_NONE) /* no other room may take it meanwhile */
            own_leaves(seater, seater->pins[room], MG_LEAF_IS_CROSSED);
    }
    for (const mg_step *step = steps; step < steps + count; step++) {
        if (step->link == MIGUNG_NONE)
            continue;
        mg_guest *from = &seater->guests[mg_other_room(seater->plan, step->link, step->room)];
        from->weight_left += step->weight;
        from->bulk_left += step->bulk;
    }
}

static bool take_seater_memory(mg_attempt *attempt, mg_seater *seater) {
    int32_t leaves = seater->graph->layout.plot_count;
    int32_t rooms = seater->plan->room_count;
    int32_t **by_leaf[] = {&seater->owners,    &seater->queue,     &seater->came_from,
                           &seater->distances, &seater->to_target, &seater->marks};
    for (size_t i = 0; i < sizeof by_leaf / sizeof *by_leaf; i++) {
        *by_leaf[i] = mg_take_indexes(attempt, leaves);
        if (!*by_leaf[i])
            return false;
    }
    seater->result.seats = mg_take_indexes(attempt, rooms);
    seater->result.trails = mg_take_zeroed(attempt, seater->plan->link_count, sizeof(mg_trail));
    seater->runs = mg_take(attempt, attempt->floor->nodes.count, sizeof(mg_leaf_run));
    seater->guests = mg_take_zeroed(attempt, rooms, sizeof(mg_guest));
    seater->seated = mg_take_indexes(attempt, rooms);
    return seater->result.seats && seater->result.trails && seater->runs && seater->guests &&
           seater->seated;
}

/* Spreading out lengthens corridors, so a small flow gets it only once it has proved hard to seat.
 * No one strength suits every flow, so later attempts take turns. */
static int32_t spread_for(const mg_attempt *attempt, const mg_plan *plan) {
    int32_t needed = 4 + 2 * attempt->number + plan->room_count * plan->room_count / 300;
    return mg_min(needed, 30 - attempt->number % 3 * 7);
}

/* A building's rooms are joined wall to wall, for as long as that can be hoped for. */
static int32_t most_crossed_for(const mg_attempt *attempt, const mg_plan *plan) {
    if (mg_is_building(attempt->settings) && !attempt->is_last_resort)
        return 0;
    return mg_min(1 + attempt->number / 2 + plan->room_count / 24, MG_MOST_LEAVES_CROSSED);
}

migung_status mg_seat_plan(mg_attempt *attempt, const mg_plan *plan, const mg_leaf_graph *graph,
                           const int32_t *pins, mg_seating *seating) {
    mg_seater seater = {.attempt = attempt,
                        .plan = plan,
                        .graph = graph,
                        .pins = pins,
                        .random = mg_stream_of(attempt, MG_STREAM_SEATS),
                        .leaf_area = attempt->floor->width * attempt->floor->height /
                                     graph->layout.plot_count,
                        .most_crossed = most_crossed_for(attempt, plan),
                        .spread = spread_for(attempt, plan)};
    mg_step *steps = mg_take(attempt, plan->room_count + plan->link_count, sizeof *steps);
    int32_t count =
        steps ? mg_order_steps(attempt, plan, pins, &seater.random, steps) : MIGUNG_NONE;
    seat_choice *choices = count > 0 ? mg_take(attempt, count, sizeof *choices) : NULL;
    if (!choices || !take_seater_memory(attempt, &seater))
        return MIGUNG_NO_MEMORY;
    number_leaf_runs(&seater);
    welcome_guests(&seater, steps, count);
    attempt->shortfall = count - search_seats(&seater, steps, count, choices);
    *seating = seater.result;
    return attempt->shortfall == 0 ? MIGUNG_OK : MIGUNG_NO_FIT;
}

/* A beam search. Each round takes one more key, and keeps the best few tours so far: those with the
 * most keys in prospect, and of them the ones with the least effort. Any of them may turn to the
 * exit, and the result is the easiest that did so in the latest round. */
#include "route/tour.h"

#include "route/legs.h"

#include <string.h>

enum {
    BEAM_WIDTH = 16
};

typedef struct partial_tour {
    mg_progress last; /* its `previous` is in the trail */
    int32_t prospect; /* a count of keys */
} partial_tour;

/* The best first. */
typedef struct tour_beam {
    partial_tour tours[BEAM_WIDTH];
    int32_t count;
} tour_beam;

typedef struct tour_planner {
    mg_legs legs;
    mg_progress_array trail; /* the earlier steps of every tour that was kept */
    tour_beam next;
    mg_progress best; /* at the exit, once one has got there */
} tour_planner;

static bool tour_is_better(const partial_tour *tour, const partial_tour *than) {
    if (tour->prospect != than->prospect)
        return tour->prospect > than->prospect;
    return tour->last.effort < than->last.effort;
}

/* The one that must leave the beam for `last` to enter: one in the same state, or else the worst of
 * a full beam. Otherwise it is the free place at the end. */
static int32_t rival_in_beam(const tour_beam *beam, const mg_progress *last) {
    for (int32_t i = 0; i < beam->count; i++) {
        const mg_progress *other = &beam->tours[i].last;
        if (other->stop == last->stop && other->taken == last->taken &&
            other->opened == last->opened)
            return i;
    }
    return beam->count < BEAM_WIDTH ? beam->count : BEAM_WIDTH - 1;
}

static void put_in_beam(tour_beam *beam, int32_t place, const partial_tour *tour) {
    beam->count += place == beam->count;
    for (; place > 0 && tour_is_better(tour, &beam->tours[place - 1]); place--)
        beam->tours[place] = beam->tours[place - 1];
    beam->tours[place] = *tour;
}

/* Copies the steps of the leg before `last` to the trail, and links them. False without memory. */
static bool keep_leg(tour_planner *planner, mg_progress *last) {
    const mg_legs *legs = &planner->legs;
    mg_progress_array *trail = &planner->trail;
    if (!MG_RESERVE(legs->graph->allocator, trail, legs->steps.count))
        return false;
    mg_progress *later = last;
    int32_t step;
    do {
        step = later->previous;
        later->previous = trail->count;
        later = &trail->items[trail->count++];
        *later = legs->steps.items[step];
    } while (step != 0); /* the first step is linked to the trail already */
    return true;
}

static bool consider_next_key(tour_planner *planner, const partial_tour *from, mg_progress last) {
    tour_beam *beam = &planner->next;
    int32_t place = rival_in_beam(beam, &last);
    const partial_tour *rival = place < beam->count ? &beam->tours[place] : NULL;
    /* Prospects never rise, so most tours are turned down before theirs are worked out. */
    partial_tour tour = {last, from->prospect};
    if (rival && !tour_is_better(&tour, rival))
        return true;
    tour.prospect = mg_key_count(mg_keys_in_prospect(&planner->legs, &last));
    if (rival && !tour_is_better(&tour, rival))
        return true;
    if (!keep_leg(planner, &tour.last))
        return false;
    put_in_beam(beam, place, &tour);
    return true;
}

static bool consider_exit(tour_planner *planner, mg_progress last) {
    const mg_progress *best = &planner->best;
    if (best->stop == MG_EXIT_STOP && mg_key_count(best->taken) == mg_key_count(last.taken) &&
        best->effort <= last.effort)
        return true;
    planner->best = last;
    return keep_leg(planner, &planner->best);
}

static const mg_progress *step_before(const tour_planner *planner, const mg_progress *step) {
    return step->previous == MIGUNG_NONE ? NULL : &planner->trail.items[step->previous];
}

static bool extend_tour(tour_planner *planner, const partial_tour *tour) {
    mg_legs *legs = &planner->legs;
    memset(legs->passed, 0, (size_t)legs->graph->stops.count * sizeof *legs->passed);
    for (const mg_progress *step = &tour->last; step; step = step_before(planner, step))
        legs->passed[step->stop] = true;

    bool has_memory = mg_legs_find(legs, tour->last);
    for (int32_t i = 0; has_memory && i < legs->ends.count; i++) {
        mg_progress last = legs->steps.items[legs->ends.items[i]];
        has_memory = last.stop == MG_EXIT_STOP ? consider_exit(planner, last)
                                               : consider_next_key(planner, tour, last);
    }
    return has_memory;
}

static bool run_tour_rounds(tour_planner *planner) {
    partial_tour first = {{.stop = MG_START_STOP, .previous = MIGUNG_NONE}, MG_KEY_BITS};
    put_in_beam(&planner->next, 0, &first);
    while (planner->next.count > 0) {
        tour_beam beam = planner->next;
        planner->next.count = 0;
        for (int32_t i = 0; i < beam.count; i++) {
            if (!extend_tour(planner, &beam.tours[i]))
                return false;
        }
    }
    return true;
}

static bool list_best_tour(const tour_planner *planner, mg_tour *tour) {
    if (planner->best.stop != MG_EXIT_STOP)
        return true;
    int32_t count = 0;
    for (const mg_progress *step = &planner->best; step; step = step_before(planner, step))
        count++;
    if (!MG_RESERVE(planner->legs.graph->allocator, tour, count))
        return false;
    tour->count = count;
    for (const mg_progress *step = &planner->best; step; step = step_before(planner, step))
        tour->items[--count] = step->stop;
    return true;
}

bool mg_plan_tour(const mg_stops *graph, mg_tour *tour) {
    tour_planner planner = {0};
    bool has_memory = mg_legs_prepare(&planner.legs, graph) && run_tour_rounds(&planner) &&
                      list_best_tour(&planner, tour);
    mg_legs_release(&planner.legs);
    mg_release(graph->allocator, planner.trail.items);
    return has_memory;
}

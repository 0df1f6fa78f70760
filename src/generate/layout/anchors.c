/* Claims space before any cut for what luck cannot provide: the stairs, the start's edge, and
 * each required prefab. */
#include "generate/layout/anchors.h"

#include "generate/common/mask.h"
#include "generate/layout/pins.h"

#include <string.h>

enum {
    PLACES_TRIED_FOR_AN_END = 8,
    TRIALS_BELOW = 3
};

/* The order in which anchors choose their places. */
typedef enum anchor_rank {
    RANK_START,
    RANK_EXIT,
    RANK_BOSS,
    RANK_ROLELESS,
    RANK_OWN_ROLE,
    RANK_TREASURE
} anchor_rank;

typedef struct anchor_planner {
    mg_attempt *attempt;
    const mg_request *request;
    mg_free_space space;
    mg_anchors anchors;
    int32_t *scratch; /* an index an anchor */
} anchor_planner;

static anchor_rank rank_of_prefab(const mg_prefab *prefab) {
    if (mg_places_start(prefab))
        return RANK_START;
    if (mg_places_exit(prefab))
        return RANK_EXIT;
    switch (prefab->fixed_role) {
    case MIGUNG_NAME_BOSS:
        return RANK_BOSS;
    case MIGUNG_NAME_TREASURE:
        return RANK_TREASURE;
    default:
        return mg_has_role(prefab) ? RANK_OWN_ROLE : RANK_ROLELESS;
    }
}

/* ---- Listing -------------------------------------------------------------------------------- */

/* The ends come first, and then the largest. */
static bool chooses_before(const mg_prefab *a, const mg_prefab *b) {
    int32_t rank_a = mg_min((int32_t)rank_of_prefab(a), RANK_ROLELESS);
    int32_t rank_b = mg_min((int32_t)rank_of_prefab(b), RANK_ROLELESS);
    if (rank_a != rank_b)
        return rank_a < rank_b;
    return a->drawing->w * a->drawing->h > b->drawing->w * b->drawing->h;
}

static void insert_anchor(mg_anchors *anchors, const mg_prefab *prefab) {
    int32_t at = anchors->count++;
    for (; at > 0 && chooses_before(prefab, anchors->items[at - 1].prefab); at--)
        anchors->items[at] = anchors->items[at - 1];
    anchors->items[at] = (mg_anchor){.prefab = prefab};
}

/* The required prefab that would mind least having the start in it, or MIGUNG_NONE. */
static int32_t likeliest_start_host(const anchor_planner *planner) {
    const mg_request *request = planner->request;
    bool may_have_role =
        !mg_follows(&request->settings, MG_ROOMS_KEEP_ROLES) || request->rooms == 1;
    int32_t host = MIGUNG_NONE;
    for (int32_t i = 0; i < planner->anchors.count; i++) {
        anchor_rank rank = rank_of_prefab(planner->anchors.items[i].prefab);
        if (rank == RANK_ROLELESS)
            return i;
        host = may_have_role && rank != RANK_TREASURE ? i : host;
    }
    return host;
}

/* The anchor of a prefab whose fixed place covers a tile, or MIGUNG_NONE. */
static int32_t fixed_over(const mg_anchors *anchors, mg_point tile) {
    for (int32_t i = 0; i < anchors->count; i++) {
        const mg_prefab *prefab = anchors->items[i].prefab;
        if (prefab && mg_is_set(prefab->at) && mg_rect_has(mg_fixed_room(prefab), tile))
            return i;
    }
    return MIGUNG_NONE;
}

static int32_t add_plain_anchor(mg_anchors *anchors) {
    anchors->items[anchors->count] = (mg_anchor){.prefab = NULL};
    return anchors->count++;
}

/* The start is in the start prefab, or else in a room of its own if one can be spared. */
static void put_start_first(anchor_planner *planner) {
    mg_anchors *anchors = &planner->anchors;
    anchors->has_start = true;
    if (anchors->count > 0 && rank_of_prefab(anchors->items[0].prefab) == RANK_START)
        return;
    const mg_attempt *attempt = planner->attempt;
    int32_t rooms = planner->request->rooms;
    bool is_crowded =
        rooms > 0 ? anchors->count >= rooms : !attempt->is_strict && attempt->number % 2;
    int32_t host = fixed_over(anchors, planner->request->entrance.at);
    if (host == MIGUNG_NONE && is_crowded)
        host = likeliest_start_host(planner);
    if (host == MIGUNG_NONE)
        host = add_plain_anchor(anchors);
    mg_anchor first = anchors->items[host];
    memmove(anchors->items + 1, anchors->items, (size_t)host * sizeof first);
    anchors->items[0] = first;
}

/* An exit whose tile is given is in the exit prefab or the boss's, or else in a room of its own. */
static int32_t choose_exit_anchor(anchor_planner *planner) {
    mg_anchors *anchors = &planner->anchors;
    if (planner->request->rooms == 1 && anchors->count > 0)
        return 0;
    for (int32_t i = 0; i < anchors->count; i++) {
        const mg_prefab *prefab = anchors->items[i].prefab;
        bool is_free_boss = prefab && rank_of_prefab(prefab) == RANK_BOSS && !mg_is_set(prefab->at);
        if ((prefab && mg_places_exit(prefab)) ||
            (is_free_boss && planner->attempt->number % 4 < 3))
            return i;
    }
    int32_t host = fixed_over(anchors, anchors->exit_at);
    return host != MIGUNG_NONE ? host : add_plain_anchor(anchors);
}

static int32_t count_required(const mg_request *request) {
    const migung_recipe *recipe = request->recipe;
    int32_t count = 0;
    for (int32_t i = 0; i < mg_prefab_count(recipe) && count <= MG_MOST_REQUIRED_PREFABS; i++)
        count += mg_required_count(request, mg_prefab_at(recipe, i));
    return count;
}

static bool reserve_anchors(anchor_planner *planner, int32_t required) {
    mg_attempt *attempt = planner->attempt;
    size_t most = (size_t)required + 2;
    planner->anchors.items = mg_arena_take(&attempt->arena, most, sizeof(mg_anchor));
    planner->space.items = mg_arena_take(&attempt->arena, 4 * most + 1, sizeof(mg_rect));
    planner->scratch = mg_arena_take(&attempt->arena, most, sizeof(int32_t));
    return planner->anchors.items && planner->space.items && planner->scratch;
}

static int32_t add_planned_anchor(mg_anchors *anchors, const mg_plan *plan, int32_t room) {
    anchors->items[anchors->count] = (mg_anchor){.prefab = plan->rooms[room].prefab, .room = room};
    return anchors->count++;
}

static bool list_planned_anchors(anchor_planner *planner, const mg_plan *plan) {
    const mg_request *request = planner->request;
    mg_anchors *anchors = &planner->anchors;
    if (!reserve_anchors(planner, count_required(request)))
        return false;
    anchors->has_start = request->has_entrance || request->start_edge != MIGUNG_NONE;
    if (anchors->has_start)
        add_planned_anchor(anchors, plan, plan->flow->start);
    if (mg_is_set(anchors->exit_at))
        anchors->exit = add_planned_anchor(anchors, plan, plan->flow->exit);
    for (int32_t room = 0; room < plan->room_count; room++) {
        bool is_listed = (room == plan->flow->start && anchors->has_start) ||
                         (room == plan->flow->exit && anchors->exit != MIGUNG_NONE);
        if (!is_listed && plan->rooms[room].prefab && mg_is_set(plan->rooms[room].prefab->at))
            add_planned_anchor(anchors, plan, room);
    }
    return true;
}

static bool list_anchors(anchor_planner *planner, int32_t required) {
    if (!reserve_anchors(planner, required))
        return false;
    for (int32_t i = 0; i < mg_prefab_count(planner->request->recipe); i++) {
        const mg_prefab *prefab = mg_prefab_at(planner->request->recipe, i);
        for (int32_t n = mg_required_count(planner->request, prefab); n > 0; n--)
            insert_anchor(&planner->anchors, prefab);
    }
    if (planner->request->has_entrance || planner->request->start_edge != MIGUNG_NONE)
        put_start_first(planner);
    if (mg_is_set(planner->anchors.exit_at))
        planner->anchors.exit = choose_exit_anchor(planner);
    return true;
}

/* ---- Placing -------------------------------------------------------------------------------- */

/* The first end keeps away from the middle of the map, and the others from the start. */
static mg_point point_to_shun(const anchor_planner *planner, int32_t index) {
    const mg_anchor *first = &planner->anchors.items[0];
    bool has_start =
        index > 0 && (planner->anchors.has_start || rank_of_prefab(first->prefab) == RANK_START);
    return mg_rect_centre(has_start ? first->rect : mg_map_of(&planner->request->settings));
}

/* The anchor of the exit that a boss prefab is to guard, or NULL. */
static const mg_anchor *exit_to_guard(const anchor_planner *planner, int32_t index) {
    const mg_anchors *anchors = &planner->anchors;
    if (!mg_follows(&planner->request->settings, MG_BOSS_GUARDS_EXIT) ||
        rank_of_prefab(anchors->items[index].prefab) != RANK_BOSS)
        return NULL;
    if (anchors->exit != MIGUNG_NONE)
        return &anchors->items[anchors->exit];
    for (int32_t i = 0; i < index; i++) {
        if (anchors->items[i].prefab && mg_places_exit(anchors->items[i].prefab))
            return &anchors->items[i];
    }
    return NULL;
}

/* Judged by its middle and the corners of the prefab there, which is enough to make it likely. */
static bool is_claim_in_outline(const mg_settings *settings, mg_rect claim, mg_rect size) {
    mg_point middle = mg_rect_centre(claim);
    int32_t reach = mg_min(size.w, size.h) / 2;
    bool is_inside = mg_mask_allows(settings, middle.x, middle.y);
    for (int32_t corner = 0; corner < 4; corner++)
        is_inside &= mg_mask_allows(settings, middle.x + (corner & 1 ? reach : -reach),
                                    middle.y + (corner & 2 ? reach : -reach));
    return is_inside;
}

static bool propose_for_prefab(anchor_planner *planner, int32_t index, mg_claim *best) {
    const mg_prefab *prefab = planner->anchors.items[index].prefab;
    mg_rect size = mg_room_size(prefab->drawing, mg_orientation_at(0));
    mg_point shunned = point_to_shun(planner, index);
    const mg_anchor *guarded = exit_to_guard(planner, index);
    bool is_end = rank_of_prefab(prefab) < RANK_ROLELESS;
    int32_t furthest = -1;
    for (int32_t i = 0; i < PLACES_TRIED_FOR_AN_END && (is_end || furthest < 0); i++) {
        mg_claim claim;
        if (!mg_propose_claim(&planner->space, size, prefab->rotate, &claim))
            continue;
        const mg_settings *settings = planner->space.settings;
        if (settings->map_mask && !is_claim_in_outline(settings, claim.rect, size))
            continue;
        int32_t distance = mg_manhattan(mg_rect_centre(claim.rect), shunned);
        if (guarded)
            distance =
                INT32_MAX - mg_manhattan(mg_rect_centre(claim.rect), mg_rect_centre(guarded->rect));
        if (distance > furthest) {
            furthest = distance;
            *best = claim;
        }
    }
    return furthest >= 0;
}

/* A room that has both ends spans both, if it is plain. A drawing leaves the second to luck. */
static bool pin_exit(anchor_planner *planner) {
    mg_anchor *anchor = &planner->anchors.items[planner->anchors.exit];
    mg_stairs stairs = {planner->anchors.exit_at, true};
    mg_rect before = anchor->rect;
    bool has_start = planner->anchors.exit == 0 && planner->request->has_entrance;
    if (has_start && anchor->prefab)
        return true;
    if (!mg_pin_to_stairs(&planner->space, anchor, stairs, (mg_rect){0}))
        return false;
    if (has_start)
        anchor->rect = mg_rect_union(anchor->rect, before);
    return true;
}

/* Returns the anchor that has no place, or MIGUNG_NONE. */
static int32_t pin_each_anchor(anchor_planner *planner) {
    const mg_request *request = planner->request;
    mg_anchors *anchors = &planner->anchors;
    for (int32_t i = 0; i < anchors->count; i++) {
        anchors->items[i].is_pinned = false;
        if (anchors->items[i].prefab && mg_is_set(anchors->items[i].prefab->at))
            mg_pin_to_fixed_place(&planner->space, &anchors->items[i]);
    }
    mg_stairs entrance = {request->entrance.at, false};
    if (request->has_entrance &&
        !mg_pin_to_stairs(&planner->space, anchors->items, entrance, request->entrance.leaf))
        return 0;
    if (anchors->exit != MIGUNG_NONE && !pin_exit(planner))
        return anchors->exit;
    if (request->start_edge != MIGUNG_NONE)
        mg_pin_to_edge(&planner->space, anchors->items, request->start_edge);
    if (mg_claim_pins(&planner->space, anchors, planner->scratch))
        return MIGUNG_NONE;
    int32_t last = anchors->count - 1;
    while (!anchors->items[last].is_pinned)
        last--;
    return last;
}

/* Likewise. */
static int32_t place_each_anchor(anchor_planner *planner) {
    int32_t homeless = pin_each_anchor(planner);
    for (int32_t i = 0; homeless == MIGUNG_NONE && i < planner->anchors.count; i++) {
        mg_anchor *anchor = &planner->anchors.items[i];
        mg_claim claim = {0};
        if (anchor->is_pinned)
            continue;
        if (!propose_for_prefab(planner, i, &claim))
            return i;
        anchor->rect = claim.rect;
        mg_take_claim(&planner->space, claim);
    }
    return homeless;
}

static anchor_planner planner_for(mg_attempt *attempt, const mg_request *request) {
    mg_free_space space = {.settings = &request->settings,
                           .random = mg_stream_of(attempt, MG_STREAM_ANCHORS),
                           .packs_tightly = !attempt->is_strict};
    return (anchor_planner){
        .attempt = attempt,
        .request = request,
        .space = space,
        .anchors = {.exit = MIGUNG_NONE, .exit_at = {MIGUNG_NONE, MIGUNG_NONE}}};
}

/* The required prefab that must hold a floor's stairs, and that luck cannot be trusted to bring
 * under them; or NULL. A recipe of the first release always trusts luck. */
static const mg_prefab *exacting_host(const mg_request *below) {
    bool trusts_luck = below->entrance.leaf.w > 0;
    for (int32_t i = 0; i < mg_prefab_count(below->recipe); i++) {
        const mg_prefab *prefab = mg_prefab_at(below->recipe, i);
        bool is_host = mg_places_start(prefab) || (below->rooms == 1 && !below->has_flow);
        bool is_exact = mg_is_set(prefab->drawing->start) || mg_is_set(prefab->at);
        bool is_cast = below->has_flow && prefab->fixed_role == MIGUNG_NAME_START &&
                       prefab->weight > 0 && mg_floor_set_has(&prefab->floors, below->index);
        if (is_cast ||
            (is_host && (is_exact || !trusts_luck) && mg_required_count(below, prefab) > 0))
            return prefab;
    }
    return NULL;
}

/* Such a room is to stand as it was drawn, unless nothing else will do. */
static bool is_exit_in_fixed_room(const mg_anchors *anchors) {
    const mg_prefab *host =
        anchors->exit == MIGUNG_NONE ? NULL : anchors->items[anchors->exit].prefab;
    return host && mg_is_set(host->at) && !mg_places_exit(host);
}

migung_status mg_place_anchors(mg_attempt *attempt, const mg_request *below, const mg_plan *plan,
                               mg_anchors *anchors) {
    const mg_request *request = attempt->request;
    anchor_planner planner = planner_for(attempt, request);
    const mg_prefab *host = request->has_stairs_down ? exacting_host(below) : NULL;
    if (host) {
        mg_random random = mg_stream_of(attempt, MG_STREAM_EXIT_PLACE);
        planner.anchors.exit_at = mg_pick_arrival(below, host, &random);
    }
    if (plan ? !list_planned_anchors(&planner, plan)
             : !list_anchors(&planner, count_required(request)))
        return MIGUNG_NO_MEMORY;
    if (!attempt->is_last_resort && is_exit_in_fixed_room(&planner.anchors))
        return MIGUNG_NO_FIT;
    int32_t homeless = place_each_anchor(&planner);
    *anchors = planner.anchors;
    return homeless == MIGUNG_NONE ? MIGUNG_OK
                                   : mg_refuse_anchor(attempt, anchors, &anchors->items[homeless]);
}

/* A tier may give the floor below another outline, which this floor's stairs know nothing of. */
static bool arrives_outside_outline(const mg_attempt *attempt, const mg_request *below) {
    const mg_settings *settings = &below->settings;
    if (!settings->map_mask || settings->map_mask == attempt->settings->map_mask)
        return false;
    mg_rect stairs = {below->entrance.at.x, below->entrance.at.y, 1, 1};
    mg_rect least_room = {0, 0, settings->rooms_min_size, settings->rooms_min_size};
    return !is_claim_in_outline(settings, stairs, least_room);
}

/* Where a floor's stairs down must be, to arrive in a fixed prefab; x is MIGUNG_NONE if anywhere.
 */
static mg_point fixed_exit_of(const mg_attempt *attempt, const mg_request *request) {
    mg_entrance anywhere = {0};
    mg_request next =
        mg_request_floor(request->recipe, attempt->dungeon->seed, request->index + 1, &anywhere);
    const mg_prefab *host = request->has_stairs_down ? exacting_host(&next) : NULL;
    if (host && mg_is_set(host->at))
        return mg_pick_arrival(&next, host, NULL);
    return (mg_point){MIGUNG_NONE, MIGUNG_NONE};
}

migung_status mg_try_anchors(mg_attempt *attempt, const mg_request *below) {
    if (arrives_outside_outline(attempt, below))
        return MIGUNG_NO_FIT;
    int32_t required = count_required(below); /* as if it had no flow, which is near enough */
    mg_point exit_at = fixed_exit_of(attempt, below);
    bool has_leaf = required == 0 && below->entrance.leaf.w > 0 && !mg_is_set(exit_at);
    if (has_leaf || required > MG_MOST_REQUIRED_PREFABS)
        return MIGUNG_OK;
    if (!attempt->request->has_stairs_down && exacting_host(below))
        return MIGUNG_OK;
    anchor_planner planner = planner_for(attempt, below);
    planner.space.packs_tightly = true;
    planner.anchors.exit_at = exit_at;
    if (!list_anchors(&planner, required))
        return MIGUNG_NO_MEMORY;
    const mg_prefab *host = planner.anchors.has_start ? planner.anchors.items[0].prefab : NULL;
    if (host && mg_is_set(host->at) && !mg_places_start(host))
        return MIGUNG_NO_FIT; /* it is to stand as it was drawn, without stairs */
    for (int32_t trial = 0; trial < TRIALS_BELOW; trial++) {
        if (place_each_anchor(&planner) == MIGUNG_NONE)
            return MIGUNG_OK;
    }
    return MIGUNG_NO_FIT;
}

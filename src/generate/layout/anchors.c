/* Claims space before any cut for what luck cannot provide: the stairs from above, and each
 * required prefab. */
#include "generate/layout/anchors.h"

#include "generate/common/landing.h"
#include "generate/layout/claims.h"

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
} anchor_planner;

static anchor_rank rank_of_prefab(const mg_prefab *prefab) {
    switch (prefab->fixed_role) {
    case MIGUNG_NAME_START:
        return RANK_START;
    case MIGUNG_NAME_EXIT:
        return RANK_EXIT;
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

/* The required prefab that would mind least having the stairs in it, or MIGUNG_NONE. */
static int32_t likeliest_stairs_host(const mg_anchors *anchors) {
    int32_t host = MIGUNG_NONE;
    for (int32_t i = 0; i < anchors->count; i++) {
        anchor_rank rank = rank_of_prefab(anchors->items[i].prefab);
        if (rank == RANK_ROLELESS)
            return i;
        host = rank == RANK_TREASURE ? host : i;
    }
    return host;
}

/* The stairs are in the start prefab, or else in a room of their own if one can be spared. */
static void put_stairs_first(anchor_planner *planner) {
    mg_anchors *anchors = &planner->anchors;
    if (anchors->count > 0 && rank_of_prefab(anchors->items[0].prefab) == RANK_START)
        return;
    const mg_attempt *attempt = planner->attempt;
    int32_t rooms = planner->request->rooms;
    bool is_crowded =
        rooms > 0 ? anchors->count >= rooms : !attempt->is_strict && attempt->number % 2;
    int32_t host = is_crowded ? likeliest_stairs_host(anchors) : MIGUNG_NONE;
    if (host == MIGUNG_NONE) {
        host = anchors->count++;
        anchors->items[host] = (mg_anchor){.prefab = NULL};
    }
    mg_anchor first = anchors->items[host];
    memmove(anchors->items + 1, anchors->items, (size_t)host * sizeof first);
    anchors->items[0] = first;
}

static int32_t count_required(const mg_request *request) {
    const migung_recipe *recipe = request->recipe;
    int32_t count = 0;
    for (int32_t i = 0; i < mg_prefab_count(recipe) && count <= MG_MOST_REQUIRED_PREFABS; i++)
        count += mg_required_count(request, mg_prefab_at(recipe, i));
    return count;
}

static bool list_anchors(anchor_planner *planner, int32_t required) {
    mg_attempt *attempt = planner->attempt;
    size_t most = (size_t)required + 1;
    planner->anchors.items = mg_arena_take(&attempt->arena, most, sizeof(mg_anchor));
    planner->space.items = mg_arena_take(&attempt->arena, 3 * most + 1, sizeof(mg_rect));
    if (!planner->anchors.items || !planner->space.items)
        return false;
    for (int32_t i = 0; i < mg_prefab_count(planner->request->recipe); i++) {
        const mg_prefab *prefab = mg_prefab_at(planner->request->recipe, i);
        for (int32_t n = mg_required_count(planner->request, prefab); n > 0; n--)
            insert_anchor(&planner->anchors, prefab);
    }
    if (planner->request->has_entrance)
        put_stairs_first(planner);
    return true;
}

/* ---- Placing -------------------------------------------------------------------------------- */

/* The exit's leaf above is always a legal leaf round the stairs. A smaller one is used if there
 * is one, so that a great hall is not followed by another. */
static mg_rect plain_stairs_claim(anchor_planner *planner) {
    const mg_settings *settings = &planner->request->settings;
    mg_point stairs = planner->request->entrance.at;
    mg_rect leaf = planner->request->entrance.leaf;
    int32_t half_width = mg_random_between(&planner->space.random, settings->split_min_width / 2,
                                           settings->split_min_width * 3 / 4);
    int32_t half_height = mg_random_between(&planner->space.random, settings->split_min_height / 2,
                                            settings->split_min_height * 3 / 4);
    half_width = mg_max(half_width, settings->rooms_margin_x + 1);
    half_height = mg_max(half_height, settings->rooms_margin_y + 1);
    mg_rect round = {stairs.x - half_width, stairs.y - half_height, 2 * half_width + 1,
                     2 * half_height + 1};
    mg_rect own = mg_grown_to_leaf(settings, mg_map_of(&planner->request->settings),
                                   mg_rect_overlap(round, leaf));
    if (own.w > leaf.w)
        own = (mg_rect){leaf.x, own.y, leaf.w, own.h};
    if (own.h > leaf.h)
        own = (mg_rect){own.x, leaf.y, own.w, leaf.h};
    return own;
}

static bool propose_round_stairs(anchor_planner *planner, const mg_prefab *prefab,
                                 mg_claim *claim) {
    *claim = (mg_claim){.region = 0};
    if (!prefab) {
        claim->rect = plain_stairs_claim(planner);
        return true;
    }
    const mg_settings *settings = &planner->request->settings;
    mg_rect map = mg_map_of(&planner->request->settings);
    int32_t first = mg_random_between(&planner->space.random, 0, MG_ORIENTATION_COUNT);
    for (int32_t i = 0; i < MG_ORIENTATION_COUNT; i++) {
        mg_orientation orientation = mg_orientation_at((first + i) % MG_ORIENTATION_COUNT);
        mg_landing landing;
        if (!mg_may_orient(prefab, orientation) ||
            !mg_find_landing(prefab->drawing, orientation, planner->request->entrance.at,
                             mg_with_margins(settings, map, -1), &landing))
            continue;
        claim->rect = mg_grown_to_leaf(settings, map, mg_with_margins(settings, landing.room, 1));
        if (mg_is_within_max_size(settings, claim->rect))
            return true;
    }
    return false;
}

/* The first end keeps away from the middle of the map, and the others from the start. */
static mg_point point_to_shun(const anchor_planner *planner, int32_t index) {
    const mg_anchor *first = &planner->anchors.items[0];
    bool has_start = index > 0 && (planner->request->has_entrance ||
                                   rank_of_prefab(first->prefab) == RANK_START);
    return mg_rect_centre(has_start ? first->rect : mg_map_of(&planner->request->settings));
}

static bool propose_for_prefab(anchor_planner *planner, int32_t index, mg_claim *best) {
    const mg_prefab *prefab = planner->anchors.items[index].prefab;
    mg_rect size = mg_room_size(prefab->drawing, mg_orientation_at(0));
    mg_point shunned = point_to_shun(planner, index);
    bool is_end = rank_of_prefab(prefab) < RANK_ROLELESS;
    int32_t furthest = -1;
    for (int32_t i = 0; i < PLACES_TRIED_FOR_AN_END && (is_end || furthest < 0); i++) {
        mg_claim claim;
        if (!mg_propose_claim(&planner->space, size, prefab->rotate, &claim))
            continue;
        int32_t distance = mg_manhattan(mg_rect_centre(claim.rect), shunned);
        if (distance > furthest) {
            furthest = distance;
            *best = claim;
        }
    }
    return furthest >= 0;
}

/* Returns the prefab that found no place, or NULL. */
static const mg_prefab *place_each_anchor(anchor_planner *planner) {
    planner->space.count = 1;
    planner->space.items[0] = mg_map_of(&planner->request->settings);
    for (int32_t i = 0; i < planner->anchors.count; i++) {
        mg_anchor *anchor = &planner->anchors.items[i];
        mg_claim claim = {0};
        bool has_stairs = i == 0 && planner->request->has_entrance;
        if (has_stairs ? !propose_round_stairs(planner, anchor->prefab, &claim)
                       : !propose_for_prefab(planner, i, &claim))
            return anchor->prefab;
        anchor->rect = claim.rect;
        mg_take_claim(&planner->space, claim);
    }
    return NULL;
}

static migung_status refuse_required_prefab(const anchor_planner *planner,
                                            const mg_prefab *prefab) {
    const mg_settings *settings = &planner->request->settings;
    mg_rect leaf =
        mg_with_margins(settings, mg_room_size(prefab->drawing, mg_orientation_at(0)), 1);
    migung_error *error = planner->attempt->error;
    char key[sizeof error->key];
    mg_text text = mg_text_over(key, sizeof key);
    mg_text_format(&text, "prefab.%s.min", prefab->name);
    return mg_fail(error, MIGUNG_NO_FIT, key,
                   "%s is %d, and each needs a leaf of %d x %d, but the %d x %d map has no place "
                   "left for one among %d required rooms%s; lower %s, %senlarge the map",
                   key, prefab->min, leaf.w, leaf.h, settings->map_width, settings->map_height,
                   planner->anchors.count,
                   planner->request->has_entrance ? ", that of the stairs included" : "", key,
                   settings->split_max_size > 0 ? "raise split.max_size, or " : "or ");
}

static anchor_planner planner_for(mg_attempt *attempt, const mg_request *request) {
    mg_free_space space = {.settings = &request->settings,
                           .random = mg_stream_of(attempt, MG_STREAM_ANCHORS),
                           .packs_tightly = !attempt->is_strict};
    return (anchor_planner){.attempt = attempt, .request = request, .space = space};
}

migung_status mg_place_anchors(mg_attempt *attempt, mg_anchors *anchors) {
    *anchors = (mg_anchors){0};
    int32_t required = count_required(attempt->request);
    if (required == 0 && !attempt->request->has_entrance)
        return MIGUNG_OK;
    anchor_planner planner = planner_for(attempt, attempt->request);
    if (!list_anchors(&planner, required))
        return MIGUNG_NO_MEMORY;
    const mg_prefab *homeless = place_each_anchor(&planner);
    *anchors = planner.anchors;
    return homeless ? refuse_required_prefab(&planner, homeless) : MIGUNG_OK;
}

migung_status mg_try_anchors(mg_attempt *attempt, const mg_request *below) {
    int32_t required = count_required(below);
    if (required == 0 || required > MG_MOST_REQUIRED_PREFABS)
        return MIGUNG_OK;
    anchor_planner planner = planner_for(attempt, below);
    planner.space.packs_tightly = true;
    if (!list_anchors(&planner, required))
        return MIGUNG_NO_MEMORY;
    for (int32_t trial = 0; trial < TRIALS_BELOW; trial++) {
        if (!place_each_anchor(&planner))
            return MIGUNG_OK;
    }
    return MIGUNG_NO_FIT;
}

/* Claims space before any cut for what luck cannot provide: the stairs from above, and each
 * required prefab. */
#include "generate/anchors.h"

#include "generate/canvas.h"
#include "generate/footing.h"
#include "generate/plots.h"
#include "generate/stages.h"

enum {
    PLACES_TRIED_FOR_AN_END = 8,
    TRIALS_BELOW = 3,
    CROWDING_SHARE = 4 /* a prefab that takes over a quarter of the map is worth naming */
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
    mg_work *work;
    int32_t floor_index;
    const migung_floor *above; /* NULL on the first floor */
    mg_plots plots;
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

static int32_t required_on_floor(const mg_prefab *prefab, int32_t floor) {
    return mg_floor_set_has(&prefab->floors, floor) ? prefab->min : 0;
}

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
    const mg_work *work = planner->work;
    int32_t rooms = mg_rooms_wanted(work->recipe, planner->floor_index);
    bool is_crowded = rooms > 0 ? anchors->count >= rooms : !work->is_choosy && work->attempt % 2;
    int32_t host = is_crowded ? likeliest_stairs_host(anchors) : MIGUNG_NONE;
    if (host == MIGUNG_NONE) {
        host = anchors->count++;
        anchors->items[host] = (mg_anchor){.prefab = NULL};
    }
    mg_anchor first = anchors->items[host];
    memmove(anchors->items + 1, anchors->items, (size_t)host * sizeof first);
    anchors->items[0] = first;
}

static int32_t count_required(const migung_recipe *recipe, int32_t floor) {
    int32_t count = 0;
    for (int32_t i = 0; i < mg_prefab_count(recipe) && count <= MG_MOST_REQUIRED_PREFABS; i++)
        count += required_on_floor(mg_prefab_at(recipe, i), floor);
    return count;
}

static bool list_anchors(anchor_planner *planner, int32_t required) {
    mg_work *work = planner->work;
    size_t most = (size_t)required + 1;
    planner->anchors.items = mg_arena_take(&work->arena, most, sizeof(mg_anchor));
    planner->plots.items = mg_arena_take(&work->arena, 3 * most + 1, sizeof(mg_rect));
    if (!planner->anchors.items || !planner->plots.items)
        return false;
    for (int32_t i = 0; i < mg_prefab_count(work->recipe); i++) {
        const mg_prefab *prefab = mg_prefab_at(work->recipe, i);
        for (int32_t n = required_on_floor(prefab, planner->floor_index); n > 0; n--)
            insert_anchor(&planner->anchors, prefab);
    }
    if (planner->above)
        put_stairs_first(planner);
    return true;
}

/* ---- Placing -------------------------------------------------------------------------------- */

/* The exit's leaf above is always a legal leaf round the stairs. A smaller one is used if there
 * is one, so that a great hall is not followed by another. */
static mg_rect plain_stairs_claim(anchor_planner *planner) {
    const mg_settings *settings = planner->work->settings;
    const migung_floor *above = planner->above;
    const migung_marker *exit = migung_floor_exit(above);
    mg_rect leaf = MG_RECT_OF(&above->nodes.items[above->rooms.items[exit->room].leaf]);
    int32_t half_width = mg_random_between(&planner->plots.random, settings->split_min_width / 2,
                                           settings->split_min_width * 3 / 4);
    int32_t half_height = mg_random_between(&planner->plots.random, settings->split_min_height / 2,
                                            settings->split_min_height * 3 / 4);
    half_width = mg_max(half_width, settings->rooms_margin_x + 1);
    half_height = mg_max(half_height, settings->rooms_margin_y + 1);
    mg_rect round = {exit->x - half_width, exit->y - half_height, 2 * half_width + 1,
                     2 * half_height + 1};
    mg_rect own = mg_grown_to_leaf(settings, mg_whole_map(above), mg_rect_overlap(round, leaf));
    if (own.w > leaf.w)
        own = (mg_rect){leaf.x, own.y, leaf.w, own.h};
    if (own.h > leaf.h)
        own = (mg_rect){own.x, leaf.y, own.w, leaf.h};
    return own;
}

static bool propose_round_stairs(anchor_planner *planner, const mg_prefab *prefab,
                                 mg_claim *claim) {
    *claim = (mg_claim){.plot = 0};
    if (!prefab) {
        claim->rect = plain_stairs_claim(planner);
        return true;
    }
    const mg_settings *settings = planner->work->settings;
    mg_rect map = mg_whole_map(planner->above);
    int32_t first = mg_random_between(&planner->plots.random, 0, MG_STANCE_COUNT);
    for (int32_t i = 0; i < MG_STANCE_COUNT; i++) {
        mg_stance stance = mg_stance_at((first + i) % MG_STANCE_COUNT);
        mg_footing footing;
        if (!mg_stance_is_allowed(prefab, stance) ||
            !mg_find_footing(prefab->drawing, stance, mg_exit_of(planner->above),
                             mg_with_margins(settings, map, -1), &footing))
            continue;
        claim->rect = mg_grown_to_leaf(settings, map, mg_with_margins(settings, footing.room, 1));
        if (mg_is_within_max_size(settings, claim->rect))
            return true;
    }
    return false;
}

/* The first end keeps away from the middle of the map, and the others from the start. */
static mg_point point_to_shun(const anchor_planner *planner, int32_t index) {
    const mg_anchor *first = &planner->anchors.items[0];
    bool has_start = index > 0 && (planner->above || rank_of_prefab(first->prefab) == RANK_START);
    return mg_rect_centre(has_start ? first->rect : mg_whole_map(planner->work->floor));
}

static bool propose_for_prefab(anchor_planner *planner, int32_t index, mg_claim *best) {
    const mg_prefab *prefab = planner->anchors.items[index].prefab;
    mg_rect size = mg_room_size(prefab->drawing, mg_stance_at(0));
    mg_point shunned = point_to_shun(planner, index);
    bool is_end = rank_of_prefab(prefab) < RANK_ROLELESS;
    int32_t furthest = -1;
    for (int32_t i = 0; i < PLACES_TRIED_FOR_AN_END && (is_end || furthest < 0); i++) {
        mg_claim claim;
        if (!mg_propose_claim(&planner->plots, size, prefab->rotate, &claim))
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
    planner->plots.count = 1;
    planner->plots.items[0] = mg_whole_map(planner->work->floor);
    for (int32_t i = 0; i < planner->anchors.count; i++) {
        mg_anchor *anchor = &planner->anchors.items[i];
        mg_claim claim = {0};
        bool has_stairs = i == 0 && planner->above;
        if (has_stairs ? !propose_round_stairs(planner, anchor->prefab, &claim)
                       : !propose_for_prefab(planner, i, &claim))
            return anchor->prefab;
        anchor->rect = claim.rect;
        mg_take_claim(&planner->plots, claim);
    }
    return NULL;
}

static migung_status refuse_required_prefab(const anchor_planner *planner,
                                            const mg_prefab *prefab) {
    const mg_settings *settings = planner->work->settings;
    mg_rect leaf = mg_with_margins(settings, mg_room_size(prefab->drawing, mg_stance_at(0)), 1);
    migung_error *error = planner->work->error;
    char key[sizeof error->key];
    mg_text text = mg_text_over(key, sizeof key);
    mg_text_format(&text, "prefab.%s.min", prefab->name);
    return mg_fail(error, MIGUNG_NO_FIT, key,
                   "%s is %d, and each needs a leaf of %d x %d, but the %d x %d map has no place "
                   "left for one among %d required rooms%s; lower %s, %senlarge the map",
                   key, prefab->min, leaf.w, leaf.h, settings->map_width, settings->map_height,
                   planner->anchors.count, planner->above ? ", that of the stairs included" : "",
                   key, settings->split_max_size > 0 ? "raise split.max_size, or " : "or ");
}

static anchor_planner planner_for(mg_work *work, int32_t floor_index) {
    return (anchor_planner){
        .work = work,
        .floor_index = floor_index,
        .above = floor_index > 0 ? &work->dungeon->floors.items[floor_index - 1] : NULL,
        .plots = {work->settings, mg_stream_of(work, MG_STREAM_ANCHORS), !work->is_choosy, 0, NULL},
    };
}

migung_status mg_place_anchors(mg_work *work) {
    int32_t required = count_required(work->recipe, work->floor_index);
    if (required == 0 && work->floor_index == 0)
        return MIGUNG_OK;
    anchor_planner planner = planner_for(work, work->floor_index);
    if (!list_anchors(&planner, required))
        return MIGUNG_NO_MEMORY;
    const mg_prefab *homeless = place_each_anchor(&planner);
    work->anchors = planner.anchors;
    return homeless ? refuse_required_prefab(&planner, homeless) : MIGUNG_OK;
}

migung_status mg_try_anchors_below(mg_work *work) {
    int32_t required = count_required(work->recipe, work->floor_index + 1);
    if (required == 0 || required > MG_MOST_REQUIRED_PREFABS)
        return MIGUNG_OK;
    anchor_planner planner = planner_for(work, work->floor_index + 1);
    planner.plots.is_thrifty = true;
    if (!list_anchors(&planner, required))
        return MIGUNG_NO_MEMORY;
    for (int32_t trial = 0; trial < TRIALS_BELOW; trial++) {
        if (!place_each_anchor(&planner))
            return MIGUNG_OK;
    }
    return MIGUNG_NO_FIT;
}

mg_crowding mg_describe_crowding(const mg_work *work) {
    const mg_settings *settings = work->settings;
    mg_crowding crowding;
    mg_text text = mg_text_over(crowding.text, sizeof crowding.text);
    int32_t largest = settings->map_width * settings->map_height / CROWDING_SHARE;
    for (int32_t i = 0; i < work->anchors.count; i++) {
        const mg_anchor *anchor = &work->anchors.items[i];
        if (!anchor->prefab || anchor->rect.w * anchor->rect.h <= largest)
            continue;
        largest = anchor->rect.w * anchor->rect.h;
        text = mg_text_over(crowding.text, sizeof crowding.text);
        mg_text_format(&text,
                       "; prefab.%s.min requires a room that takes %d x %d of the %d x %d map, "
                       "so draw that smaller or enlarge the map",
                       anchor->prefab->name, anchor->rect.w, anchor->rect.h, settings->map_width,
                       settings->map_height);
    }
    return crowding;
}

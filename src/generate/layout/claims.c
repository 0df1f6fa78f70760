#include "generate/layout/claims.h"

enum {
    ELBOW_ROOM = 2 /* lets a prefab shift, to line its sockets up with its neighbours' */
};

/* A claim along one axis, counted from its region's edge. */
typedef struct claim_extent {
    int32_t from, length;
} claim_extent;

static int32_t area_of_region(mg_rect rect) {
    return rect.w * rect.h;
}

static claim_extent grow_extent(claim_extent extent, int32_t side, int32_t least) {
    int32_t length = mg_min(mg_max(extent.length, least), side);
    int32_t from = mg_min(extent.from, side - length);
    int32_t to = side - from - length < least ? side : from + length;
    from = from < least ? 0 : from;
    return (claim_extent){from, to - from};
}

mg_rect mg_grown_to_leaf(const mg_settings *settings, mg_rect region, mg_rect rect) {
    claim_extent across =
        grow_extent((claim_extent){rect.x - region.x, rect.w}, region.w, settings->split_min_width);
    claim_extent down = grow_extent((claim_extent){rect.y - region.y, rect.h}, region.h,
                                    settings->split_min_height);
    return (mg_rect){region.x + across.from, region.y + down.from, across.length, down.length};
}

/* Anywhere along a side, but against an end rather than leave a strip under `least`. */
static claim_extent pick_claim_extent(mg_free_space *space, int32_t needed, int32_t side,
                                      int32_t least) {
    int32_t length = mg_min(mg_max(needed, least), side);
    int32_t roomy = mg_max(needed + ELBOW_ROOM, least);
    int32_t most = space->settings->split_max_size;
    if (!space->packs_tightly && roomy + least <= side && (most == 0 || roomy <= most))
        length = roomy;
    int32_t slack = side - length;
    int32_t from = mg_random_between(&space->random, 0, slack + 1);
    if (space->packs_tightly || from < least || slack - from < least)
        from = 2 * from < slack ? 0 : slack;
    return (claim_extent){from, length};
}

static bool region_holds(mg_rect region, mg_rect size) {
    return size.w <= region.w && size.h <= region.h;
}

/* By the regions' areas, or, to pack tightly, the smallest. */
static int32_t pick_region(mg_free_space *space, mg_rect size) {
    int32_t picked = MIGUNG_NONE;
    int32_t total = 0;
    for (int32_t i = 0; i < space->count; i++) {
        if (!region_holds(space->items[i], size))
            continue;
        int32_t area = area_of_region(space->items[i]);
        total += area;
        if (space->packs_tightly ? picked < 0 || area < area_of_region(space->items[picked])
                                 : mg_random_between(&space->random, 0, total) < area)
            picked = i;
    }
    return picked;
}

static bool propose_upright(mg_free_space *space, mg_rect room, mg_claim *claim) {
    const mg_settings *settings = space->settings;
    mg_rect size = mg_with_margins(settings, room, 1);
    claim->region = pick_region(space, size);
    if (claim->region == MIGUNG_NONE)
        return false;
    mg_rect region = space->items[claim->region];
    claim_extent across = pick_claim_extent(space, size.w, region.w, settings->split_min_width);
    claim_extent down = pick_claim_extent(space, size.h, region.h, settings->split_min_height);
    mg_rect rect = {region.x + across.from, region.y + down.from, across.length, down.length};
    claim->rect = mg_grown_to_leaf(settings, region, rect);
    return mg_is_within_max_size(settings, claim->rect);
}

bool mg_propose_claim(mg_free_space *space, mg_rect size, bool may_turn, mg_claim *claim) {
    mg_rect turned = {0, 0, size.h, size.w};
    if (!may_turn)
        return propose_upright(space, size, claim);
    bool turns_first = mg_random_toss(&space->random);
    return propose_upright(space, turns_first ? turned : size, claim) ||
           propose_upright(space, turns_first ? size : turned, claim);
}

/* The four parts of a region round a claim. Those beside it, or else those above and below it, run
 * from edge to edge. Returns the largest area. */
static int32_t split_region(mg_rect region, mg_rect claim, bool sides_run_through,
                            mg_rect parts[4]) {
    mg_rect tall = sides_run_through ? region : claim;
    mg_rect wide = sides_run_through ? claim : region;
    int32_t right = claim.x + claim.w;
    int32_t bottom = claim.y + claim.h;
    parts[0] = (mg_rect){region.x, tall.y, claim.x - region.x, tall.h};
    parts[1] = (mg_rect){right, tall.y, region.x + region.w - right, tall.h};
    parts[2] = (mg_rect){wide.x, region.y, wide.w, claim.y - region.y};
    parts[3] = (mg_rect){wide.x, bottom, wide.w, region.y + region.h - bottom};
    int32_t largest = 0;
    for (int32_t i = 0; i < 4; i++)
        largest = mg_max(largest, area_of_region(parts[i]));
    return largest;
}

void mg_take_claim(mg_free_space *space, mg_claim claim) {
    mg_rect region = space->items[claim.region];
    mg_rect parts[2][4];
    int32_t first = split_region(region, claim.rect, true, parts[0]);
    int32_t second = split_region(region, claim.rect, false, parts[1]);

    /* Mostly the way with the larger part, but what comes next may need the other's shape. */
    int32_t way = second > first;
    if (mg_random_between(&space->random, 0, 4) == 0)
        way = 1 - way;
    space->items[claim.region] = space->items[--space->count];
    for (int32_t i = 0; i < 4; i++) {
        if (area_of_region(parts[way][i]) > 0)
            space->items[space->count++] = parts[way][i];
    }
}

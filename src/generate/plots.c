#include "generate/plots.h"

enum {
    ELBOW_ROOM = 2 /* lets a prefab shift, to line its sockets up with its neighbours' */
};

/* A claim along one axis, counted from its plot's edge. */
typedef struct claim_extent {
    int32_t from, length;
} claim_extent;

static int32_t area_of_plot(mg_rect rect) {
    return rect.w * rect.h;
}

static claim_extent grow_extent(claim_extent extent, int32_t side, int32_t least) {
    int32_t length = mg_min(mg_max(extent.length, least), side);
    int32_t from = mg_min(extent.from, side - length);
    int32_t to = side - from - length < least ? side : from + length;
    from = from < least ? 0 : from;
    return (claim_extent){from, to - from};
}

mg_rect mg_grown_to_leaf(const mg_settings *settings, mg_rect plot, mg_rect rect) {
    claim_extent across =
        grow_extent((claim_extent){rect.x - plot.x, rect.w}, plot.w, settings->split_min_width);
    claim_extent down =
        grow_extent((claim_extent){rect.y - plot.y, rect.h}, plot.h, settings->split_min_height);
    return (mg_rect){plot.x + across.from, plot.y + down.from, across.length, down.length};
}

/* Anywhere along a side, but against an end rather than leave a strip under `least`. */
static claim_extent pick_claim_extent(mg_plots *plots, int32_t needed, int32_t side,
                                      int32_t least) {
    int32_t length = mg_min(mg_max(needed, least), side);
    int32_t roomy = mg_max(needed + ELBOW_ROOM, least);
    int32_t most = plots->settings->split_max_size;
    if (!plots->is_thrifty && roomy + least <= side && (most == 0 || roomy <= most))
        length = roomy;
    int32_t slack = side - length;
    int32_t from = mg_random_between(&plots->random, 0, slack + 1);
    if (plots->is_thrifty || from < least || slack - from < least)
        from = 2 * from < slack ? 0 : slack;
    return (claim_extent){from, length};
}

static bool plot_holds(mg_rect plot, mg_rect size) {
    return size.w <= plot.w && size.h <= plot.h;
}

/* By the plots' areas, or, to be thrifty, the smallest. */
static int32_t pick_plot(mg_plots *plots, mg_rect size) {
    int32_t picked = MIGUNG_NONE;
    int32_t total = 0;
    for (int32_t i = 0; i < plots->count; i++) {
        if (!plot_holds(plots->items[i], size))
            continue;
        int32_t area = area_of_plot(plots->items[i]);
        total += area;
        if (plots->is_thrifty ? picked < 0 || area < area_of_plot(plots->items[picked])
                              : mg_random_between(&plots->random, 0, total) < area)
            picked = i;
    }
    return picked;
}

static bool propose_upright(mg_plots *plots, mg_rect room, mg_claim *claim) {
    const mg_settings *settings = plots->settings;
    mg_rect size = mg_with_margins(settings, room, 1);
    claim->plot = pick_plot(plots, size);
    if (claim->plot == MIGUNG_NONE)
        return false;
    mg_rect plot = plots->items[claim->plot];
    claim_extent across = pick_claim_extent(plots, size.w, plot.w, settings->split_min_width);
    claim_extent down = pick_claim_extent(plots, size.h, plot.h, settings->split_min_height);
    mg_rect rect = {plot.x + across.from, plot.y + down.from, across.length, down.length};
    claim->rect = mg_grown_to_leaf(settings, plot, rect);
    return mg_is_within_max_size(settings, claim->rect);
}

bool mg_propose_claim(mg_plots *plots, mg_rect size, bool may_turn, mg_claim *claim) {
    mg_rect turned = {0, 0, size.h, size.w};
    if (!may_turn)
        return propose_upright(plots, size, claim);
    bool turns_first = mg_random_toss(&plots->random);
    return propose_upright(plots, turns_first ? turned : size, claim) ||
           propose_upright(plots, turns_first ? size : turned, claim);
}

/* The four parts of a plot round a claim. Those beside it, or else those above and below it, run
 * from edge to edge. Returns the largest area. */
static int32_t split_plot(mg_rect plot, mg_rect claim, bool sides_run_through, mg_rect parts[4]) {
    mg_rect tall = sides_run_through ? plot : claim;
    mg_rect wide = sides_run_through ? claim : plot;
    int32_t right = claim.x + claim.w;
    int32_t bottom = claim.y + claim.h;
    parts[0] = (mg_rect){plot.x, tall.y, claim.x - plot.x, tall.h};
    parts[1] = (mg_rect){right, tall.y, plot.x + plot.w - right, tall.h};
    parts[2] = (mg_rect){wide.x, plot.y, wide.w, claim.y - plot.y};
    parts[3] = (mg_rect){wide.x, bottom, wide.w, plot.y + plot.h - bottom};
    int32_t largest = 0;
    for (int32_t i = 0; i < 4; i++)
        largest = mg_max(largest, area_of_plot(parts[i]));
    return largest;
}

void mg_take_claim(mg_plots *plots, mg_claim claim) {
    mg_rect plot = plots->items[claim.plot];
    mg_rect parts[2][4];
    int32_t first = split_plot(plot, claim.rect, true, parts[0]);
    int32_t second = split_plot(plot, claim.rect, false, parts[1]);

    /* Mostly the way with the larger part, but what comes next may need the other's shape. */
    int32_t way = second > first;
    if (mg_random_between(&plots->random, 0, 4) == 0)
        way = 1 - way;
    plots->items[claim.plot] = plots->items[--plots->count];
    for (int32_t i = 0; i < 4; i++) {
        if (area_of_plot(parts[way][i]) > 0)
            plots->items[plots->count++] = parts[way][i];
    }
}

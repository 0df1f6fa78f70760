#include "generate/layout/pins.h"

enum {
    MOST_CUTS_TRIED = 4096
};

/* ---- What each needs ------------------------------------------------------------------------ */

static mg_rect space_round(mg_free_space *space, mg_point stairs) {
    const mg_settings *settings = space->settings;
    int32_t half_width = mg_random_between(&space->random, settings->split_min_width / 2,
                                           settings->split_min_width * 3 / 4);
    int32_t half_height = mg_random_between(&space->random, settings->split_min_height / 2,
                                            settings->split_min_height * 3 / 4);
    half_width = mg_max(half_width, settings->rooms_margin_x + 1);
    half_height = mg_max(half_height, settings->rooms_margin_y + 1);
    return (mg_rect){stairs.x - half_width, stairs.y - half_height, 2 * half_width + 1,
                     2 * half_height + 1};
}

/* The exit's leaf above is always a legal leaf round the stairs. A smaller one is used if there
 * is one, so that a great hall is not followed by another. */
static mg_rect within_leaf_above(mg_free_space *space, mg_point stairs, mg_rect leaf) {
    mg_rect round = mg_rect_overlap(space_round(space, stairs), leaf);
    mg_rect own = mg_grown_to_leaf(space->settings, mg_map_of(space->settings), round);
    if (own.w > leaf.w)
        own = (mg_rect){leaf.x, own.y, leaf.w, own.h};
    if (own.h > leaf.h)
        own = (mg_rect){own.x, leaf.y, own.w, leaf.h};
    return own;
}

/* A claim grows to the east and the south, so this gives the other sides their chance. */
static mg_rect stretched_back(mg_free_space *space, mg_rect rect) {
    mg_rect back = rect;
    if (mg_random_toss(&space->random))
        back.x -= mg_max(space->settings->split_min_width - rect.w, 0);
    if (mg_random_toss(&space->random))
        back.y -= mg_max(space->settings->split_min_height - rect.h, 0);
    return mg_rect_overlap(mg_rect_union(rect, back), mg_map_of(space->settings));
}

static bool pin_plain_room(mg_free_space *space, mg_anchor *anchor, mg_point stairs,
                           mg_rect leaf_above) {
    mg_rect map = mg_map_of(space->settings);
    mg_rect least = mg_with_margins(space->settings, (mg_rect){stairs.x, stairs.y, 1, 1}, 1);
    if (leaf_above.w > 0)
        anchor->rect = within_leaf_above(space, stairs, leaf_above);
    else if (space->packs_tightly)
        anchor->rect = stretched_back(space, least);
    else
        anchor->rect = mg_rect_overlap(space_round(space, stairs), map);
    return mg_rect_holds(map, least);
}

void mg_pin_to_fixed_place(mg_free_space *space, mg_anchor *anchor) {
    mg_rect room = mg_fixed_room(anchor->prefab);
    mg_rect with_margins = mg_with_margins(space->settings, room, 1);
    anchor->is_pinned = true;
    anchor->rect = space->packs_tightly ? mg_rect_grown(room, 1)
                                        : mg_rect_overlap(with_margins, mg_map_of(space->settings));
    if (mg_is_building(space->settings) ||
        (space->packs_tightly && mg_rooms_may_share_walls(space->settings)))
        anchor->rect = (mg_rect){room.x - 1, room.y - 1, room.w + 1, room.h + 1};
}

bool mg_pin_to_stairs(mg_free_space *space, mg_anchor *anchor, mg_stairs stairs,
                      mg_rect leaf_above) {
    const mg_prefab *prefab = anchor->prefab;
    mg_landing landing;
    anchor->is_pinned = true;
    if (!prefab)
        return pin_plain_room(space, anchor, stairs.at, leaf_above);
    if (mg_is_set(prefab->at))
        return mg_find_landing(prefab->drawing, mg_orientation_at(0), stairs, mg_fixed_room(prefab),
                               &landing);

    const mg_settings *settings = space->settings;
    mg_rect map = mg_map_of(settings);
    int32_t first = mg_random_between(&space->random, 0, MG_ORIENTATION_COUNT);
    for (int32_t i = 0; i < MG_ORIENTATION_COUNT; i++) {
        mg_orientation orientation = mg_orientation_at((first + i) % MG_ORIENTATION_COUNT);
        if (!mg_may_orient(prefab, orientation) ||
            !mg_find_landing(prefab->drawing, orientation, stairs,
                             mg_with_margins(settings, map, -1), &landing))
            continue;
        anchor->rect = mg_with_margins(settings, landing.room, 1);
        if (mg_is_within_max_size(settings, mg_grown_to_leaf(settings, map, anchor->rect)))
            return true;
    }
    return false;
}

/* The prefab's room anywhere within the map's margins, in any orientation that fits. */
static migung_room place_at_random(const mg_settings *settings, const mg_prefab *prefab,
                                   mg_random *random) {
    mg_rect inside = mg_with_margins(settings, mg_map_of(settings), -1);
    int32_t first = mg_random_between(random, 0, MG_ORIENTATION_COUNT);
    mg_orientation chosen = mg_orientation_at(0);
    for (int32_t i = 0; i < MG_ORIENTATION_COUNT; i++) {
        mg_orientation orientation = mg_orientation_at((first + i) % MG_ORIENTATION_COUNT);
        mg_rect size = mg_room_size(prefab->drawing, orientation);
        if (mg_may_orient(prefab, orientation) && size.w <= inside.w && size.h <= inside.h)
            chosen = orientation;
    }
    mg_rect size = mg_room_size(prefab->drawing, chosen);
    migung_room room = {
        .w = size.w, .h = size.h, .mirrored = chosen.mirrored, .turns = chosen.turns};
    room.x = inside.x + mg_random_between(random, 0, inside.w - size.w + 1);
    room.y = inside.y + mg_random_between(random, 0, inside.h - size.h + 1);
    return room;
}

static mg_rect against_edge(mg_rect map, mg_rect rect, int32_t edge) {
    if (mg_is_east_or_west(edge))
        rect.x = edge == MIGUNG_EAST ? map.w - rect.w : 0;
    else
        rect.y = edge == MIGUNG_SOUTH ? map.h - rect.h : 0;
    return rect;
}

void mg_pin_to_edge(mg_free_space *space, mg_anchor *anchor, int32_t edge) {
    const mg_settings *settings = space->settings;
    mg_rect map = mg_map_of(settings);
    if (anchor->is_pinned) {
        anchor->rect = mg_rect_union(anchor->rect, against_edge(map, anchor->rect, edge));
        return;
    }
    mg_rect rect = {0, 0, mg_min(settings->split_min_width, map.w),
                    mg_min(settings->split_min_height, map.h)};
    rect.x = mg_random_between(&space->random, 0, map.w - rect.w + 1);
    rect.y = mg_random_between(&space->random, 0, map.h - rect.h + 1);
    if (anchor->prefab) {
        migung_room room = place_at_random(settings, anchor->prefab, &space->random);
        rect = mg_with_margins(settings, MG_RECT_OF(&room), 1);
    }
    anchor->is_pinned = true;
    anchor->rect = against_edge(map, rect, edge);
}

static mg_point free_cell_near_middle(const mg_drawing *drawing) {
    mg_point middle = {drawing->w / 2, drawing->h / 2};
    mg_point best = middle;
    int32_t nearest = INT32_MAX;
    for (mg_point cell = {0, 0}; cell.y < drawing->h; cell.y++) {
        for (cell.x = 0; cell.x < drawing->w; cell.x++) {
            if (mg_manhattan(cell, middle) < nearest && mg_drawing_is_free_at(drawing, cell)) {
                nearest = mg_manhattan(cell, middle);
                best = cell;
            }
        }
    }
    return best;
}

mg_point mg_pick_arrival(const mg_request *below, const mg_prefab *prefab, mg_random *random) {
    const mg_drawing *drawing = prefab->drawing;
    mg_point cell = mg_is_set(drawing->start) ? drawing->start : free_cell_near_middle(drawing);
    if (mg_is_set(prefab->at))
        return (mg_point){prefab->at.x + cell.x, prefab->at.y + cell.y};
    migung_room room = place_at_random(&below->settings, prefab, random);
    return mg_placed_cell(drawing, &room, cell);
}

/* ---- Parting them --------------------------------------------------------------------------- */

/* Until all are parted, each anchor's `node` is its region of the free space. */
typedef struct pin_parter {
    mg_free_space *space;
    mg_anchor *anchors;
    int32_t cuts_left;
} pin_parter;

/* A run of `order`, and the region that holds those anchors. */
typedef struct pin_group {
    int32_t *items;
    int32_t count;
    mg_rect region;
} pin_group;

static int32_t low_side(mg_rect rect, bool of_width) {
    return of_width ? rect.x : rect.y;
}

static int32_t high_side(mg_rect rect, bool of_width) {
    return of_width ? rect.x + rect.w : rect.y + rect.h;
}

static void sort_pins(const mg_anchor *anchors, pin_group group, bool of_width) {
    for (int32_t i = 1; i < group.count; i++) {
        int32_t moved = group.items[i];
        int32_t at = i;
        for (; at > 0 && low_side(anchors[group.items[at - 1]].rect, of_width) >
                             low_side(anchors[moved].rect, of_width);
             at--)
            group.items[at] = group.items[at - 1];
        group.items[at] = moved;
    }
}

static bool part_pins(pin_parter *parter, pin_group group);

/* Cuts a sorted group between its first `count` anchors and the rest, if there is a gap. */
static bool part_after(pin_parter *parter, pin_group group, bool of_width, int32_t count) {
    const mg_settings *settings = parter->space->settings;
    int32_t least = of_width ? settings->split_min_width : settings->split_min_height;
    int32_t first = low_side(group.region, of_width) + least;
    int32_t last = high_side(group.region, of_width) - least;
    for (int32_t i = 0; i < count; i++)
        first = mg_max(first, high_side(parter->anchors[group.items[i]].rect, of_width));
    last = mg_min(last, low_side(parter->anchors[group.items[count]].rect, of_width));
    if (first > last || parter->cuts_left-- <= 0)
        return false;

    int32_t at = mg_random_between(&parter->space->random, first, last + 1);
    mg_rect before = group.region;
    *(of_width ? &before.w : &before.h) = at - low_side(before, of_width);
    mg_rect after = group.region;
    *(of_width ? &after.w : &after.h) = high_side(after, of_width) - at;
    *(of_width ? &after.x : &after.y) = at;
    return part_pins(parter, (pin_group){group.items, count, before}) &&
           part_pins(parter, (pin_group){group.items + count, group.count - count, after});
}

static bool part_pins(pin_parter *parter, pin_group group) {
    mg_free_space *space = parter->space;
    int32_t regions = space->count;
    if (group.count == 1) {
        parter->anchors[group.items[0]].node = space->count;
        space->items[space->count++] = group.region;
        return true;
    }
    for (int32_t axis = 0; axis < 2; axis++) {
        bool of_width = (axis == 0) == (group.region.w >= group.region.h);
        for (int32_t nth = 1; nth < group.count && parter->cuts_left > 0; nth++) {
            int32_t from_middle = (nth + group.count / 2 - 2) % (group.count - 1) + 1;
            sort_pins(parter->anchors, group, of_width);
            if (part_after(parter, group, of_width, from_middle))
                return true;
            space->count = regions;
        }
    }
    return false;
}

bool mg_claim_pins(mg_free_space *space, mg_anchors *anchors, int32_t *order) {
    pin_group all = {order, 0, mg_map_of(space->settings)};
    for (int32_t i = 0; i < anchors->count; i++) {
        if (anchors->items[i].is_pinned)
            order[all.count++] = i;
    }
    space->items[0] = all.region;
    space->count = all.count == 0;
    pin_parter parter = {space, anchors->items, MOST_CUTS_TRIED};
    if (all.count > 0 && !part_pins(&parter, all))
        return false;

    /* The last region first, since taking a claim moves only those after it. */
    for (int32_t nth = all.count - 1; nth >= 0; nth--) {
        mg_anchor *anchor = &anchors->items[order[nth]];
        anchor->rect = mg_grown_to_leaf(space->settings, space->items[anchor->node], anchor->rect);
        mg_take_claim(space, (mg_claim){anchor->node, anchor->rect});
        anchor->node = 0;
    }
    return true;
}

/* How often each prefab appears on a floor, where, and next to which. */
#include "inspect/checker.h"
#include "inspect/doorways.h"

static bool prefab_is_allowed_here(const mg_checker *checker, const mg_prefab *prefab) {
    return mg_floor_set_has(&prefab->floors, checker->floor_number - 1);
}

static mg_range quota_here(const mg_checker *checker, const mg_prefab *prefab) {
    return mg_prefab_quota(checker->dungeon->recipe, prefab, checker->floor_number - 1);
}

/* How many rooms have each prefab, by its name. NULL without memory. */
static int32_t *count_uses_of_prefabs(mg_checker *checker) {
    size_t names = (size_t)migung_name_count(checker->dungeon);
    int32_t *uses = mg_arena_take_zeroed(&checker->scratch, names, sizeof *uses);
    for (int32_t i = 0; uses && i < checker->floor->rooms.count; i++) {
        int32_t name = checker->floor->rooms.items[i].prefab;
        if (name != MIGUNG_NONE)
            uses[name]++;
    }
    return uses;
}

static int32_t uses_of_prefab(const mg_checker *checker, const int32_t *uses,
                              const mg_prefab *prefab) {
    int32_t name = migung_name_find(checker->dungeon, prefab->name);
    return name == MIGUNG_NONE ? 0 : uses[name];
}

static void check_uses_of_prefab(mg_checker *checker, const mg_prefab *prefab, int32_t uses) {
    mg_range quota = quota_here(checker, prefab);
    if (!prefab_is_allowed_here(checker, prefab)) {
        if (uses > 0)
            mg_report_flaw(checker, MG_FLAW_PREFAB_FLOOR, MG_NO_TILE, prefab->name);
    } else if (prefab->at.x != MIGUNG_NONE) {
        if (uses != 1)
            mg_report_flaw(checker, MG_FLAW_PREFAB_ONCE, MG_NO_TILE, prefab->name, uses);
    } else if (uses < quota.least) {
        mg_report_flaw(checker, MG_FLAW_PREFAB_MIN, MG_NO_TILE, prefab->name, quota.least, uses);
    } else if (uses > quota.most) {
        mg_report_flaw(checker, MG_FLAW_PREFAB_MAX, MG_NO_TILE, prefab->name, quota.most, uses);
    }
}

bool mg_check_prefab_counts(mg_checker *checker) {
    const migung_recipe *recipe = checker->dungeon->recipe;
    const int32_t *uses = count_uses_of_prefabs(checker);
    if (!uses)
        return false;
    for (int32_t i = 0; i < mg_prefab_count(recipe); i++) {
        const mg_prefab *prefab = mg_prefab_at(recipe, i);
        check_uses_of_prefab(checker, prefab, uses_of_prefab(checker, uses, prefab));
    }
    return true;
}

/* ---- Places ---- */

bool mg_room_has_size_of(const migung_room *room, const mg_drawing *drawing) {
    bool is_sideways = room->turns % 2 != 0;
    return room->w + 2 == (is_sideways ? drawing->h : drawing->w) &&
           room->h + 2 == (is_sideways ? drawing->w : drawing->h);
}

mg_point mg_tile_of_drawn_cell(const migung_room *room, mg_point cell) {
    bool is_sideways = room->turns % 2 != 0;
    mg_point last =
        is_sideways ? (mg_point){room->h + 1, room->w + 1} : (mg_point){room->w + 1, room->h + 1};
    if (room->mirrored)
        cell.x = last.x - cell.x;
    for (int32_t turn = 0; turn < room->turns; turn++) {
        cell = (mg_point){last.y - cell.y, cell.x};
        last = (mg_point){last.y, last.x};
    }
    return (mg_point){room->x - 1 + cell.x, room->y - 1 + cell.y};
}

static void check_drawn_end(mg_checker *checker, const migung_room *room, mg_point cell,
                            const migung_marker *marker, int32_t glyph) {
    mg_point tile = mg_tile_of_drawn_cell(room, cell);
    if (marker && (marker->x != tile.x || marker->y != tile.y))
        mg_report_flaw(checker, MG_FLAW_DRAWN_END, MG_TILE_OF(marker),
                       migung_name_at(checker->dungeon, marker->kind), glyph,
                       migung_name_at(checker->dungeon, room->prefab), tile.x, tile.y);
}

static bool room_stands_at(const migung_room *room, mg_point corner) {
    return room->x - 1 == corner.x && room->y - 1 == corner.y && room->turns == 0 &&
           !room->mirrored;
}

bool mg_check_prefab_places(mg_checker *checker) {
    const migung_floor *floor = checker->floor;
    const migung_marker *start = migung_floor_start(floor);
    const migung_marker *way_out = migung_floor_exit(floor);
    for (int32_t i = 0; i < floor->rooms.count; i++) {
        const migung_room *room = &floor->rooms.items[i];
        const mg_prefab *prefab = mg_checked_prefab(checker, room);
        if (!prefab)
            continue;
        if (prefab->at.x != MIGUNG_NONE && !room_stands_at(room, prefab->at))
            mg_report_flaw(checker, MG_FLAW_PREFAB_PLACE, MG_TILE_OF(room), i, prefab->name,
                           prefab->at.x, prefab->at.y);
        if (prefab->drawing->start.x != MIGUNG_NONE)
            check_drawn_end(checker, room, prefab->drawing->start, start, '<');
        if (prefab->drawing->exit.x != MIGUNG_NONE)
            check_drawn_end(checker, room, prefab->drawing->exit, way_out, '>');
    }
    return true;
}

/* ---- Neighbours, in edition 2 ---- */

typedef struct repeat_review {
    mg_checker *checker;
    const int32_t *uses;
} repeat_review;

static bool prefab_may_stand_anywhere(const mg_prefab *prefab) {
    return prefab->drawing && !prefab->role && prefab->at.x == MIGUNG_NONE &&
           prefab->drawing->start.x == MIGUNG_NONE && prefab->drawing->exit.x == MIGUNG_NONE &&
           prefab->weight > 0;
}

static bool prefab_fits_leaf(const mg_checker *checker, const mg_prefab *prefab,
                             const migung_node *leaf) {
    /* A hallway or the outline may have taken some of the leaf. */
    if (mg_checks_a_building(checker) || mg_mask_cuts(checker, MG_RECT_OF(leaf)))
        return false;
    /* A margin holds the drawing's wall. */
    int32_t w = leaf->w - 2 * (checker->settings->rooms_margin_x - 1);
    int32_t h = leaf->h - 2 * (checker->settings->rooms_margin_y - 1);
    const mg_drawing *drawing = prefab->drawing;
    return (drawing->w <= w && drawing->h <= h) ||
           (prefab->rotate && drawing->h <= w && drawing->w <= h);
}

/* A prefab that the room could have had in place of its own, or NULL. */
static const mg_prefab *other_prefab_for(const repeat_review *review, const migung_room *room) {
    const mg_checker *checker = review->checker;
    const migung_recipe *recipe = checker->dungeon->recipe;
    const migung_node *leaf = migung_node_at(checker->floor, room->leaf);
    for (int32_t i = 0; leaf && i < mg_prefab_count(recipe); i++) {
        const mg_prefab *other = mg_prefab_at(recipe, i);
        if (other != mg_checked_prefab(checker, room) && prefab_may_stand_anywhere(other) &&
            prefab_fits_leaf(checker, other, leaf) && prefab_is_allowed_here(checker, other) &&
            uses_of_prefab(checker, review->uses, other) < quota_here(checker, other).most)
            return other;
    }
    return NULL;
}

static void review_repeated_prefab(void *context, int32_t one, int32_t another) {
    const repeat_review *review = context;
    const migung_room *rooms = review->checker->floor->rooms.items;
    const mg_prefab *prefab = mg_checked_prefab(review->checker, &rooms[one]);
    if (!prefab || prefab->min >= 2)
        return;
    const mg_prefab *other = other_prefab_for(review, &rooms[one]);
    if (!other)
        other = other_prefab_for(review, &rooms[another]);
    int32_t first = mg_min(one, another);
    if (other)
        mg_report_flaw(review->checker, MG_FLAW_PREFAB_REPEATED, MG_TILE_OF(&rooms[first]), first,
                       mg_max(one, another), prefab->name, other->name);
}

bool mg_check_prefab_neighbours(mg_checker *checker) {
    repeat_review review = {checker, count_uses_of_prefabs(checker)};
    mg_doorway_graph graph;
    return review.uses &&
           mg_draw_doorway_graph(&graph, checker->floor, &checker->survey, &checker->scratch) &&
           mg_visit_repeated_prefabs(&graph, migung_name_count(checker->dungeon), &checker->scratch,
                                     review_repeated_prefab, &review);
}

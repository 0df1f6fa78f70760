/* The partition, and the rooms' places, sizes and number. */
#include "inspect/checker.h"

static bool node_is_claimed(const migung_floor *floor, int32_t index) {
    int32_t parent = floor->nodes.items[index].parent;
    if (parent < 0 || parent >= index)
        return false;
    int32_t first = floor->nodes.items[parent].first_child;
    return first != MIGUNG_NONE && (index == first || index == first + 1);
}

static bool node_is_split_exactly(const migung_floor *floor, int32_t index) {
    const migung_node *node = &floor->nodes.items[index];
    if (node->first_child <= index || node->first_child >= floor->nodes.count - 1)
        return false;
    const migung_node *a = &floor->nodes.items[node->first_child];
    const migung_node *b = a + 1;
    return a->parent == index && b->parent == index &&
           mg_rect_holds(MG_RECT_OF(node), mg_rect_union(MG_RECT_OF(a), MG_RECT_OF(b))) &&
           !mg_rects_meet(MG_RECT_OF(a), MG_RECT_OF(b)) &&
           a->w * a->h + b->w * b->h == node->w * node->h;
}

static void check_leaf_size(mg_checker *checker, int32_t index) {
    const mg_settings *settings = checker->settings;
    const migung_node *leaf = &checker->floor->nodes.items[index];
    if (leaf->w < mg_min(checker->floor->width, settings->split_min_width) ||
        leaf->h < mg_min(checker->floor->height, settings->split_min_height))
        mg_report_flaw(checker, MG_FLAW_SMALL_LEAF, MG_TILE_OF(leaf), index, leaf->w, leaf->h);
    bool may_stop_early = settings->split_iterations != 0 || settings->split_stop_chance != 0;
    int32_t most = settings->split_max_size;
    if (!may_stop_early && most != 0 && mg_max(leaf->w, leaf->h) > most)
        mg_report_flaw(checker, MG_FLAW_LARGE_LEAF, MG_TILE_OF(leaf), index, leaf->w, leaf->h);
}

/* The leaves tile the map if the root is the map and each cut is exact. */
bool mg_check_partition(mg_checker *checker) {
    const migung_floor *floor = checker->floor;
    const migung_node *nodes = floor->nodes.items;
    mg_rect map = {0, 0, floor->width, floor->height};
    if (floor->nodes.count == 0 || nodes->parent != MIGUNG_NONE ||
        !mg_rect_holds(MG_RECT_OF(nodes), map))
        mg_report_flaw(checker, MG_FLAW_ROOT, MG_NO_TILE);
    for (int32_t i = 0; i < floor->nodes.count; i++) {
        if (i > 0 && !node_is_claimed(floor, i))
            mg_report_flaw(checker, MG_FLAW_STRAY_NODE, MG_TILE_OF(&nodes[i]), i);
        if (nodes[i].first_child == MIGUNG_NONE)
            check_leaf_size(checker, i);
        else if (!node_is_split_exactly(floor, i))
            mg_report_flaw(checker, MG_FLAW_BAD_SPLIT, MG_TILE_OF(&nodes[i]), i);
    }
    return true;
}

bool mg_check_leaves_of_rooms(mg_checker *checker) {
    const migung_floor *floor = checker->floor;
    int32_t margin_x = checker->settings->rooms_margin_x;
    int32_t margin_y = checker->settings->rooms_margin_y;
    bool *taken =
        mg_arena_take_zeroed(&checker->scratch, (size_t)floor->nodes.count, sizeof *taken);
    if (!taken)
        return false;
    for (int32_t i = 0; i < floor->rooms.count; i++) {
        const migung_room *room = &floor->rooms.items[i];
        const migung_node *leaf = migung_node_at(floor, room->leaf);
        if (!leaf || leaf->first_child != MIGUNG_NONE) {
            mg_report_flaw(checker, MG_FLAW_NO_LEAF, MG_TILE_OF(room), i, room->leaf);
            continue;
        }
        if (taken[room->leaf])
            mg_report_flaw(checker, MG_FLAW_SHARED_LEAF, MG_TILE_OF(room), i, room->leaf);
        taken[room->leaf] = true;
        mg_rect allowed = {leaf->x + margin_x, leaf->y + margin_y, leaf->w - 2 * margin_x,
                           leaf->h - 2 * margin_y};
        const mg_prefab *prefab = mg_checked_prefab(checker, room);
        if ((prefab && prefab->at.x != MIGUNG_NONE) || mg_checks_a_building(checker) ||
            mg_room_is_cave(checker, room))
            allowed = MG_RECT_OF(leaf);
        if (!mg_rect_holds(allowed, MG_RECT_OF(room)))
            mg_report_flaw(checker, MG_FLAW_MARGIN, MG_TILE_OF(room), i, room->leaf);
    }
    return true;
}

static int32_t rooms_promised(const mg_checker *checker) {
    if (checker->rooms_wanted != 0)
        return mg_max(checker->rooms_wanted, 0);
    int32_t leaves = 0;
    for (int32_t i = 0; i < checker->floor->nodes.count; i++)
        leaves += checker->floor->nodes.items[i].first_child == MIGUNG_NONE;
    return leaves;
}

bool mg_check_room_count(mg_checker *checker) {
    const migung_floor *floor = checker->floor;
    int32_t promised = rooms_promised(checker);
    /* A mask leaves some leaves without the space for a room. */
    bool may_have_fewer = checker->rooms_wanted == 0 && checker->settings->map_mask;
    bool is_kept = may_have_fewer ? floor->rooms.count <= promised : floor->rooms.count == promised;
    if (!is_kept && !mg_checks_a_flow(checker))
        mg_report_flaw(checker, MG_FLAW_ROOM_COUNT, MG_NO_TILE, floor->rooms.count, promised);
    for (int32_t i = 0; i < floor->rooms.count; i++) {
        const migung_room *room = &floor->rooms.items[i];
        if (mg_room_must_be_rectangle(room) &&
            mg_min(room->w, room->h) < checker->settings->rooms_min_size)
            mg_report_flaw(checker, MG_FLAW_SMALL_ROOM, MG_TILE_OF(room), i, room->w, room->h);
    }
    return true;
}

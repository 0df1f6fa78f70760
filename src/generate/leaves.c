/* Picks the leaves that get a room. Rooms are numbered depth first, so that rooms near each other
 * on the map have near numbers, and lie near each other in memory. */
#include "generate/anchors.h"
#include "generate/stages.h"

/* Takes each leaf with the chance wanted / unseen, which makes every choice equally likely. */
typedef struct leaf_lottery {
    mg_random random;
    int32_t wanted;
    int32_t unseen;
} leaf_lottery;

static bool leaf_wins(leaf_lottery *lottery) {
    bool wins = lottery->wanted == lottery->unseen ||
                mg_random_between(&lottery->random, 0, lottery->unseen) < lottery->wanted;
    lottery->unseen--;
    lottery->wanted -= wins;
    return wins;
}

static int32_t add_room_in(migung_floor *floor, int32_t leaf) {
    floor->rooms.items[floor->rooms.count] =
        (migung_room){.leaf = leaf, .role = MIGUNG_NAME_PLAIN, .prefab = MIGUNG_NONE};
    return floor->rooms.count++;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the tree, which is logarithmic */
static void choose_below(mg_work *work, leaf_lottery *lottery, int32_t node) {
    int32_t child = work->floor->nodes.items[node].first_child;
    if (child == MIGUNG_NONE) {
        if (work->node_holds[node] == MG_HOLDS_ANCHOR || leaf_wins(lottery))
            work->node_holds[node] = add_room_in(work->floor, node);
        return;
    }
    int32_t rooms_before = work->floor->rooms.count;
    choose_below(work, lottery, child);
    choose_below(work, lottery, child + 1);
    if (work->floor->rooms.count > rooms_before)
        work->node_holds[node] = MG_HOLDS_ROOMS_BELOW;
}

static migung_status refuse_room_count(mg_work *work, int32_t wanted, int32_t leaves) {
    work->shortfall = wanted - leaves;
    mg_crowding crowding = mg_describe_crowding(work);
    const mg_settings *settings = work->settings;
    bool stops =
        settings->split_max_size || settings->split_iterations || settings->split_stop_chance;
    return mg_fail(work->error, MIGUNG_NO_FIT, "rooms.count",
                   "rooms.count asks for %d rooms, but the %d x %d map was cut into only %d "
                   "leaves of at least %d x %d; lower rooms.count, split.min_width or "
                   "split.min_height, %sor enlarge the map%s",
                   wanted, settings->map_width, settings->map_height, leaves,
                   settings->split_min_width, settings->split_min_height,
                   stops ? "set split.max_size, split.iterations and split.stop_chance to 0, " : "",
                   crowding.text);
}

static migung_status refuse_too_few_rooms(const mg_work *work, int32_t wanted) {
    return mg_fail(work->error, MIGUNG_NO_FIT, "rooms.count",
                   "rooms.count is %d, but the required prefabs and the stairs, which no treasure "
                   "room may hold, need %d rooms; raise rooms.count, or lower a prefab's min",
                   wanted, work->anchors.count);
}

migung_status mg_choose_leaves(mg_work *work) {
    int32_t leaves = (work->floor->nodes.count + 1) / 2;
    int32_t wanted = mg_rooms_wanted(work->recipe, work->floor_index);
    int32_t anchors = work->anchors.count;
    wanted = wanted ? wanted : leaves;
    if (wanted > leaves)
        return refuse_room_count(work, wanted, leaves);
    if (wanted < anchors)
        return refuse_too_few_rooms(work, wanted);

    work->node_holds = mg_take_indexes(work, work->floor->nodes.count);
    if (!work->node_holds || !MG_RESERVE(work->allocator, &work->floor->rooms, wanted))
        return MIGUNG_NO_MEMORY;
    for (int32_t i = 0; i < anchors; i++)
        work->node_holds[work->anchors.items[i].node] = MG_HOLDS_ANCHOR;
    leaf_lottery lottery = {mg_stream_of(work, MG_STREAM_LEAVES), wanted - anchors,
                            leaves - anchors};
    choose_below(work, &lottery, 0);

    bool has_stairs = work->floor_index > 0;
    work->start_room = has_stairs ? work->node_holds[work->anchors.items[0].node] : MIGUNG_NONE;
    work->exit_room = MIGUNG_NONE;
    return MIGUNG_OK;
}

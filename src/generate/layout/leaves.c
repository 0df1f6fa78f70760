/* Picks the leaves that get a room. Plots are numbered depth first, so that rooms near each other
 * on the map have near numbers, and lie near each other in memory. */
#include "generate/layout/leaves.h"

enum {
    HOLDS_ANCHOR = -3 /* until it has been given its plot */
};

/* Takes each leaf with the chance wanted / unseen, which makes every choice equally likely. */
typedef struct leaf_lottery {
    const mg_attempt *attempt;
    mg_layout *layout;
    int32_t *holds;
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

static int32_t add_plot_in(const leaf_lottery *lottery, int32_t leaf) {
    const mg_attempt *attempt = lottery->attempt;
    mg_rect space =
        mg_with_margins(attempt->settings, MG_RECT_OF(&attempt->floor->nodes.items[leaf]), -1);
    lottery->layout->plots[lottery->layout->plot_count] = (mg_plot){leaf, space};
    return lottery->layout->plot_count++;
}

/* As deep as the tree, which is logarithmic. */
static void choose_below(leaf_lottery *lottery, int32_t node) {
    int32_t child = lottery->attempt->floor->nodes.items[node].first_child;
    if (child == MIGUNG_NONE) {
        if (lottery->holds[node] == HOLDS_ANCHOR || leaf_wins(lottery))
            lottery->holds[node] = add_plot_in(lottery, node);
        return;
    }
    int32_t plots_before = lottery->layout->plot_count;
    choose_below(lottery, child);
    choose_below(lottery, child + 1);
    if (lottery->layout->plot_count > plots_before)
        lottery->holds[node] = MG_HOLDS_PLOTS_BELOW;
}

static migung_status refuse_room_count(mg_attempt *attempt, int32_t wanted, int32_t leaves) {
    attempt->shortfall = wanted - leaves;
    mg_crowding crowding = mg_describe_crowding(attempt->request);
    const mg_settings *settings = attempt->settings;
    bool stops =
        settings->split_max_size || settings->split_iterations || settings->split_stop_chance;
    return mg_fail(attempt->error, MIGUNG_NO_FIT, "rooms.count",
                   "rooms.count asks for %d rooms, but the %d x %d map was cut into only %d "
                   "leaves of at least %d x %d; lower rooms.count, split.min_width or "
                   "split.min_height, %sor enlarge the map%s",
                   wanted, settings->map_width, settings->map_height, leaves,
                   settings->split_min_width, settings->split_min_height,
                   stops ? "set split.max_size, split.iterations and split.stop_chance to 0, " : "",
                   crowding.text);
}

static migung_status refuse_too_few_rooms(const mg_attempt *attempt, int32_t wanted,
                                          int32_t anchors) {
    return mg_fail(attempt->error, MIGUNG_NO_FIT, "rooms.count",
                   "rooms.count is %d, but the required prefabs and the stairs, which no treasure "
                   "room may hold, need %d rooms; raise rooms.count, or lower a prefab's min",
                   wanted, anchors);
}

migung_status mg_choose_leaves(mg_attempt *attempt, const mg_anchors *anchors, int32_t *holds,
                               mg_layout *layout) {
    int32_t leaves = (attempt->floor->nodes.count + 1) / 2;
    int32_t wanted = attempt->request->rooms ? attempt->request->rooms : leaves;
    if (wanted > leaves)
        return refuse_room_count(attempt, wanted, leaves);
    if (wanted < anchors->count)
        return refuse_too_few_rooms(attempt, wanted, anchors->count);

    layout->plots = mg_take(attempt, wanted, sizeof(mg_plot));
    if (!layout->plots)
        return MIGUNG_NO_MEMORY;
    for (int32_t i = 0; i < anchors->count; i++)
        holds[anchors->items[i].node] = HOLDS_ANCHOR;
    leaf_lottery lottery = {.attempt = attempt,
                            .layout = layout,
                            .holds = holds,
                            .random = mg_stream_of(attempt, MG_STREAM_LEAVES),
                            .wanted = wanted - anchors->count,
                            .unseen = leaves - anchors->count};
    choose_below(&lottery, 0);
    MG_ASSERT(layout->plot_count == wanted);
    return MIGUNG_OK;
}

/* Picks the leaves that get a room. Plots are numbered depth first, so that rooms near each other
 * on the map have near numbers, and lie near each other in memory. */
#include "generate/layout/leaves.h"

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
    lottery->layout->plots[lottery->layout->plot_count] =
        mg_plot_of_node(lottery->attempt, lottery->layout, leaf);
    return lottery->layout->plot_count++;
}

/* As deep as the tree, which is logarithmic. */
static void choose_below(leaf_lottery *lottery, int32_t node) {
    int32_t child = lottery->attempt->floor->nodes.items[node].first_child;
    if (child == MIGUNG_NONE) {
        if (lottery->holds[node] == MG_HOLDS_NO_SPACE)
            lottery->holds[node] = MG_HOLDS_NOTHING;
        else if (lottery->holds[node] == MG_HOLDS_CLAIM || leaf_wins(lottery))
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

/* Rooms that are scattered over the map need long corridors, and share no walls. */
static bool needs_cluster(const mg_attempt *attempt) {
    const mg_settings *settings = attempt->settings;
    int32_t most = settings->corridors_max_length;
    if (mg_is_building(settings) || settings->shape_weights[MG_SHAPE_CAVE] > 0)
        return true;
    if (most > 0 && most < settings->split_min_width + settings->split_min_height)
        return true;
    return (most > 0 || mg_follows(settings, MG_PASSAGES_ARE_SHORT)) && !attempt->is_strict &&
           attempt->number % 2 == 0;
}

/* Notes the leaves that the outline leaves no space in, and returns how many others there are. */
static int32_t count_usable_leaves(const mg_attempt *attempt, const mg_layout *layout,
                                   int32_t *holds) {
    const migung_floor *floor = attempt->floor;
    int32_t leaves = (floor->nodes.count + 1) / 2;
    for (int32_t node = 0; layout->is_inside && node < floor->nodes.count; node++) {
        if (floor->nodes.items[node].first_child == MIGUNG_NONE &&
            mg_plot_of_node(attempt, layout, node).space.w == 0) {
            holds[node] = MG_HOLDS_NO_SPACE;
            leaves--;
        }
    }
    return leaves;
}

migung_status mg_choose_leaves(mg_attempt *attempt, const mg_anchors *anchors, int32_t *holds,
                               mg_layout *layout) {
    int32_t leaves = count_usable_leaves(attempt, layout, holds);
    for (int32_t i = 0; i < anchors->count; i++) {
        if (holds[anchors->items[i].node] == MG_HOLDS_NO_SPACE)
            return mg_refuse_outline(attempt, "the stairs or a required prefab");
    }
    if (leaves == 0)
        return mg_refuse_outline(attempt, "any room");
    int32_t wanted = attempt->request->rooms ? attempt->request->rooms : leaves;
    if (wanted > leaves)
        return refuse_room_count(attempt, wanted, leaves);
    if (wanted < anchors->count)
        return refuse_too_few_rooms(attempt, wanted, anchors->count);

    layout->plots = mg_take(attempt, wanted, sizeof(mg_plot));
    if (!layout->plots)
        return MIGUNG_NO_MEMORY;
    for (int32_t i = 0; i < anchors->count; i++)
        holds[anchors->items[i].node] = MG_HOLDS_CLAIM;
    bool is_cluster = wanted < leaves && needs_cluster(attempt);
    if (is_cluster && !mg_claim_cluster(attempt, layout, wanted, holds))
        return MIGUNG_NO_MEMORY;
    int32_t claimed = is_cluster ? wanted : anchors->count;
    leaf_lottery lottery = {.attempt = attempt,
                            .layout = layout,
                            .holds = holds,
                            .random = mg_stream_of(attempt, MG_STREAM_LEAVES),
                            .wanted = wanted - claimed,
                            .unseen = leaves - claimed};
    choose_below(&lottery, 0);
    MG_ASSERT(layout->plot_count == wanted);
    return MIGUNG_OK;
}

/* Of two leaves that touch. */
static int32_t shared_border(const migung_node *a, const migung_node *b) {
    mg_rect shared = mg_rect_overlap(MG_RECT_OF(a), MG_RECT_OF(b));
    return mg_max(shared.w, shared.h);
}

bool mg_build_leaf_graph(mg_attempt *attempt, const mg_layout *outline, int32_t least_border,
                         mg_leaf_graph *graph) {
    const migung_node *nodes = attempt->floor->nodes.items;
    int32_t leaves = (attempt->floor->nodes.count + 1) / 2;
    mg_layout *layout = &graph->layout;
    *layout = *outline;
    layout->plots = mg_take(attempt, leaves, sizeof(mg_plot));
    layout->plot_count = layout->pair_count = 0;
    graph->plot_of = mg_take_indexes(attempt, attempt->floor->nodes.count);
    if (!layout->plots || !graph->plot_of)
        return false;
    leaf_lottery all = {attempt, layout, graph->plot_of, {0}, leaves, leaves};
    choose_below(&all, 0);
    if (!mg_find_neighbours(attempt, graph->plot_of, layout))
        return false;
    int32_t kept = 0;
    for (int32_t i = 0; i < layout->pair_count; i++) {
        mg_pair pair = layout->pairs[i];
        bool have_space = layout->plots[pair.a].space.w > 0 && layout->plots[pair.b].space.w > 0;
        if (have_space && shared_border(&nodes[layout->plots[pair.a].leaf],
                                        &nodes[layout->plots[pair.b].leaf]) >= least_border)
            layout->pairs[kept++] = pair;
    }
    layout->pair_count = kept;
    return mg_list_adjacency(attempt, layout, &graph->beside);
}

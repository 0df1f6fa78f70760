/* The layout of a floor with a flow: from seats to plots, and from trails to courses. */
#include "generate/layout/seating.h"
#include "recipe/keys/named_keys.h"

enum {
    MOST_FUSSY_ATTEMPTS = 10,
    AMPLE_TENTHS = 25,    /* leaves a room */
    LEAF_TENTHS = 18,     /* a leaf's mean area, over the least */
    MOST_EVEN_TENTHS = 18 /* with up to so many leaves a room, a floor should fill its map */
};

/* The leaves that a plan would like, with large rooms counted by their area. */
static int64_t ample_area(const mg_settings *settings, const mg_plan *plan) {
    int64_t leaf =
        (int64_t)settings->split_min_width * settings->split_min_height * LEAF_TENTHS / 10;
    int64_t area = 0;
    for (int32_t room = 0; room < plan->room_count; room++) {
        const mg_plan_room *wanted = &plan->rooms[room];
        mg_rect size = {0, 0, wanted->size, wanted->size};
        if (wanted->prefab)
            size = mg_room_size(wanted->prefab->drawing, mg_orientation_at(0));
        size = mg_with_margins(settings, size, 1);
        area += leaf * AMPLE_TENTHS / 10 +
                (size.w * size.h > leaf / 2 ? 3 * (int64_t)size.w * size.h : 0);
    }
    return area;
}

migung_status mg_refuse_plan(const mg_attempt *attempt, const mg_plan *plan, const char *cause) {
    const mg_settings *settings = attempt->settings;
    int64_t area = ample_area(settings, plan);
    int32_t width =
        mg_max(settings->map_width + settings->map_width / 4, 3 * settings->split_min_width);
    int32_t height =
        mg_max(settings->map_height + settings->map_height / 4, 3 * settings->split_min_height);
    while ((int64_t)width * height < area) {
        width += height * 2 > width;
        height += width * 2 > height;
    }
    mg_key key = mg_key_of("flow", plan->flow->name, "map");
    return mg_fail(
        attempt->error, MIGUNG_NO_FIT, key.text,
        "%s has %d rooms and %d passages, but on the %d x %d map %s; try a map of %d x %d, "
        "or lower split.min_width and split.min_height%s",
        key.text, plan->room_count, plan->link_count, settings->map_width, settings->map_height,
        cause, width, height, settings->split_max_size > 0 ? ", and raise split.max_size" : "");
}

/* Whether each quarter of the map has its share of the rooms, and few links cross empty leaves.
 * The first few attempts ask for more. */
static bool reads_well(const mg_attempt *attempt, const mg_plan *plan, const mg_seating *seating) {
    const migung_floor *floor = attempt->floor;
    bool is_early = attempt->number < MOST_FUSSY_ATTEMPTS;
    int32_t counts[4] = {0};
    for (int32_t room = 0; room < plan->room_count; room++) {
        mg_point centre = mg_rect_centre(MG_RECT_OF(&floor->nodes.items[seating->seats[room]]));
        counts[(2 * centre.x >= floor->width) + 2 * (2 * centre.y >= floor->height)]++;
    }
    int32_t fewest = mg_min(mg_min(counts[0], counts[1]), mg_min(counts[2], counts[3]));
    int32_t crossed = 0;
    for (int32_t link = 0; link < plan->link_count; link++)
        crossed += seating->trails[link].count - 2;
    return fewest >= plan->room_count / (is_early ? 6 : 8) &&
           (!is_early || crossed <= 1 + plan->link_count / 12);
}

static int32_t facing_between(mg_rect from, mg_rect to) {
    if (to.x >= from.x + from.w || from.x >= to.x + to.w)
        return to.x > from.x ? MIGUNG_EAST : MIGUNG_WEST;
    return to.y > from.y ? MIGUNG_SOUTH : MIGUNG_NORTH;
}

static mg_course course_of_link(const migung_node *nodes, const mg_layout *leaves,
                                const mg_seating *seating, const mg_plan_link *link,
                                const mg_trail *trail) {
    mg_course course = {.crossed_count = trail->count - 2};
    for (int32_t nth = 1; nth <= course.crossed_count; nth++) {
        mg_rect leaf = MG_RECT_OF(&nodes[leaves->plots[trail->leaves[nth]].leaf]);
        course.crossed = nth == 1 ? leaf : mg_rect_union(course.crossed, leaf);
    }
    for (int32_t end = 0; end < 2; end++) {
        int32_t nth = link->rooms[end] == trail->from_room ? 1 : trail->count - 2;
        int32_t next = course.crossed_count > 0 ? leaves->plots[trail->leaves[nth]].leaf
                                                : seating->seats[link->rooms[!end]];
        mg_rect seat = MG_RECT_OF(&nodes[seating->seats[link->rooms[end]]]);
        course.facings[end] = facing_between(seat, MG_RECT_OF(&nodes[next]));
        course.borders[end] = mg_rect_overlap(seat, MG_RECT_OF(&nodes[next]));
    }
    return course;
}

/* Makes each seat a leaf, by dropping the nodes below it. Changes `seats` to the new numbers. */
static bool merge_seats(mg_attempt *attempt, int32_t *seats, int32_t count) {
    migung_floor *floor = attempt->floor;
    migung_node *nodes = floor->nodes.items;
    int32_t *renumbered = mg_take_indexes(attempt, floor->nodes.count);
    if (!renumbered)
        return false;
    for (int32_t room = 0; room < count; room++)
        nodes[seats[room]].first_child = MIGUNG_NONE;
    int32_t kept = 1;
    renumbered[0] = 0;
    for (int32_t old = 1; old < floor->nodes.count; old++) {
        int32_t parent = renumbered[nodes[old].parent];
        if (parent == MIGUNG_NONE || nodes[parent].first_child == MIGUNG_NONE)
            continue;
        nodes[parent].first_child = mg_min(nodes[parent].first_child, kept);
        nodes[kept] = nodes[old];
        nodes[kept].parent = parent;
        renumbered[old] = kept++;
    }
    floor->nodes.count = kept;
    for (int32_t room = 0; room < count; room++)
        seats[room] = renumbered[seats[room]];
    return true;
}

/* A child's number is always above its parent's, so the higher of two climbs. */
static mg_pair pair_of_link(const migung_node *nodes, const int32_t *seats,
                            const mg_plan_link *link) {
    int32_t climbers[2] = {seats[link->rooms[0]], seats[link->rooms[1]]};
    while (nodes[climbers[0]].parent != nodes[climbers[1]].parent) {
        int32_t *higher = &climbers[climbers[1] > climbers[0]];
        *higher = nodes[*higher].parent;
    }
    bool is_reversed = climbers[0] > climbers[1];
    return (mg_pair){link->rooms[is_reversed], link->rooms[!is_reversed],
                     nodes[climbers[0]].parent};
}

static bool fill_layout(mg_attempt *attempt, const mg_leaf_graph *graph, mg_seating *seating,
                        mg_layout *layout) {
    const mg_plan *plan = layout->plan;
    const migung_node *nodes = attempt->floor->nodes.items;
    layout->plots = mg_take(attempt, plan->room_count, sizeof(mg_plot));
    layout->reservations = mg_take(attempt, plan->room_count, sizeof(mg_reservation));
    layout->pairs = mg_take(attempt, plan->link_count, sizeof(mg_pair));
    layout->courses = mg_take(attempt, plan->link_count, sizeof(mg_course));
    if (!layout->plots || !layout->reservations || !layout->pairs || !layout->courses)
        return false;
    for (int32_t i = 0; i < plan->link_count; i++)
        layout->courses[i] =
            course_of_link(nodes, &graph->layout, seating, &plan->links[i], &seating->trails[i]);
    if (!merge_seats(attempt, seating->seats, plan->room_count))
        return false;
    for (int32_t i = 0; i < plan->link_count; i++)
        layout->pairs[layout->pair_count++] = pair_of_link(nodes, seating->seats, &plan->links[i]);
    for (int32_t room = 0; room < plan->room_count; room++) {
        int32_t leaf = seating->seats[room];
        layout->plots[layout->plot_count++] = mg_plot_of_node(attempt, layout, leaf);
        if (plan->rooms[room].prefab)
            layout->reservations[layout->reservation_count++] =
                (mg_reservation){room, plan->rooms[room].prefab};
    }
    layout->start_plot = plan->flow->start;
    layout->exit_plot = plan->flow->exit;
    return true;
}

migung_status mg_lay_out_plan(mg_attempt *attempt, const mg_anchors *anchors, mg_layout *layout) {
    const mg_plan *plan = layout->plan;
    const mg_settings *settings = attempt->settings;
    int32_t leaves = (attempt->floor->nodes.count + 1) / 2;
    if (leaves < plan->room_count)
        return mg_refuse_plan(attempt, plan, "there are fewer leaves");
    /* Corridors can bend round a narrow border only within the margins. */
    int32_t margin = mg_min(settings->rooms_margin_x, settings->rooms_margin_y);
    int32_t least_border =
        settings->corridors_width + (margin > settings->corridors_width ? 2 : 2 * margin);
    if (mg_is_building(settings))
        least_border = settings->corridors_width + 2;
    mg_leaf_graph graph;
    int32_t *pins = mg_take_indexes(attempt, plan->room_count);
    if (!pins || !mg_build_leaf_graph(attempt, layout, least_border, &graph))
        return MIGUNG_NO_MEMORY;
    for (int32_t i = 0; i < anchors->count; i++)
        pins[anchors->items[i].room] = anchors->items[i].node;

    mg_seating seating;
    migung_status status = mg_seat_plan(attempt, plan, &graph, pins, &seating);
    if (status == MIGUNG_NO_FIT)
        return mg_refuse_plan(attempt, plan,
                              "no way was found to seat linked rooms near each other");
    if (status != MIGUNG_OK)
        return status;
    bool should_fill = attempt->is_strict && leaves * 10 <= plan->room_count * MOST_EVEN_TENTHS;
    if (should_fill && !reads_well(attempt, plan, &seating))
        return MIGUNG_NO_FIT;
    return fill_layout(attempt, &graph, &seating, layout) ? MIGUNG_OK : MIGUNG_NO_MEMORY;
}

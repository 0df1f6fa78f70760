/* That a chart is in one part, and can be drawn without crossing. A link's piece is drawn with one
 * more link, from in to out: it can then take the place of any link of a drawing. */
#include "base/error.h"
#include "recipe/flow/chart.h"
#include "recipe/flow/proof/planar.h"

typedef struct chart_shape {
    const mg_chart_judge *judge;
    const mg_chart *chart;
    mg_flow_ways ways;
    bool *is_dropped; /* by link */
} chart_shape;

static void draw_links(chart_shape *shape, bool has_way_round) {
    const mg_chart *chart = shape->chart;
    for (int32_t room = 0; room < chart->room_count; room++)
        shape->ways.first[room] = MIGUNG_NONE;
    for (int32_t i = 0; i < chart->link_count; i++) {
        if (!shape->is_dropped[i])
            mg_ways_add(&shape->ways, i, chart->links[i].left, chart->links[i].right);
    }
    if (has_way_round && chart->kind == MG_CHART_PIECE && chart->last != MIGUNG_NONE)
        mg_ways_add(&shape->ways, chart->link_count, chart->first, chart->last);
}

static migung_status check_one_part(chart_shape *shape) {
    const mg_chart *chart = shape->chart;
    int32_t *queue = mg_arena_take(shape->judge->arena, (size_t)chart->room_count, sizeof *queue);
    bool *is_joined = mg_arena_take_zeroed(shape->judge->arena, (size_t)chart->room_count, 1);
    if (!queue || !is_joined)
        return mg_fail_no_memory(shape->judge->error);
    draw_links(shape, false);
    queue[0] = chart->first;
    is_joined[chart->first] = true;
    for (int32_t head = 0, count = 1; head < count; head++) {
        for (int32_t way = shape->ways.first[queue[head]]; way != MIGUNG_NONE;
             way = shape->ways.next[way]) {
            if (!is_joined[shape->ways.to[way]])
                queue[count++] = shape->ways.to[way];
            is_joined[shape->ways.to[way]] = true;
        }
    }
    for (int32_t room = 0; room < chart->room_count; room++) {
        if (!is_joined[room])
            return mg_chart_refuse(shape->judge, chart->rooms[room].place,
                                   "the flow is in two parts, since no links lead from %s to %s; "
                                   "add one, or check the spelling of the ids",
                                   mg_chart_id(chart, chart->first), mg_chart_id(chart, room));
    }
    return MIGUNG_OK;
}

static bool test_drawn_links(chart_shape *shape, bool *is_planar) {
    draw_links(shape, true);
    return mg_test_planarity(&shape->ways, shape->chart->room_count, shape->chart->link_count + 1,
                             shape->judge->arena, is_planar);
}

/* Drops each link of a stretch that the rest must cross without. */
static bool drop_innocent_links(chart_shape *shape, int32_t from, int32_t to) {
    bool is_planar = false;
    for (int32_t i = from; i < to; i++)
        shape->is_dropped[i] = true;
    if (!test_drawn_links(shape, &is_planar))
        return false;
    for (int32_t i = from; i < to; i++)
        shape->is_dropped[i] = !is_planar;
    int32_t middle = from + (to - from) / 2;
    return !is_planar || middle == from ||
           (drop_innocent_links(shape, middle, to) && drop_innocent_links(shape, from, middle));
}

/* What is left is one of Kuratowski's two graphs, whose corners have three links or more. */
static migung_status refuse_crossing(chart_shape *shape) {
    const mg_chart *chart = shape->chart;
    if (!drop_innocent_links(shape, 0, chart->link_count))
        return mg_fail_no_memory(shape->judge->error);
    draw_links(shape, true);
    char corners[6 * (MG_LONGEST_FLOW_WORD + sizeof ", ")];
    mg_text text = mg_text_over(corners, sizeof corners);
    for (int32_t room = 0; room < chart->room_count; room++) {
        int32_t links = 0;
        for (int32_t way = shape->ways.first[room]; way != MIGUNG_NONE; way = shape->ways.next[way])
            links++;
        if (links >= 3)
            mg_text_format(&text, "%s%s", text.length > 0 ? ", " : "", mg_chart_id(chart, room));
    }
    int32_t last = chart->link_count - 1;
    while (shape->is_dropped[last])
        last--;
    const mg_chart_link *link = &chart->links[last];
    bool has_way_round = chart->kind == MG_CHART_PIECE && chart->last != MIGUNG_NONE;
    return mg_chart_refuse(shape->judge, link->place,
                           "the ways between %s cannot be drawn without crossing%s; drop a link of "
                           "one, such as that between %s and %s",
                           corners, has_way_round ? ", with in and out on the piece's outside" : "",
                           mg_chart_id(chart, link->left), mg_chart_id(chart, link->right));
}

migung_status mg_chart_check_shape(const mg_chart_judge *judge, const mg_chart *chart) {
    chart_shape shape = {.judge = judge, .chart = chart};
    shape.is_dropped = mg_arena_take_zeroed(judge->arena, (size_t)chart->link_count + 1, 1);
    if (!shape.is_dropped ||
        !mg_ways_reserve(&shape.ways, judge->arena, chart->room_count, chart->link_count + 1))
        return mg_fail_no_memory(judge->error);
    migung_status status = check_one_part(&shape);
    if (status != MIGUNG_OK)
        return status;
    bool is_planar = false;
    if (!test_drawn_links(&shape, &is_planar))
        return mg_fail_no_memory(judge->error);
    return is_planar ? MIGUNG_OK : refuse_crossing(&shape);
}

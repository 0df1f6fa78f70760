#include "generate/layout/plan.h"

static void add_links_along(mg_plan *plan, const mg_flow_link *link, int32_t between) {
    int32_t from = link->left;
    for (int32_t nth = 0; nth <= between; nth++) {
        bool is_last = nth == between;
        int32_t to = is_last ? link->right : plan->room_count++;
        mg_plan_link made = {{from, to}, {MIGUNG_DOOR_ARCH, MIGUNG_DOOR_ARCH}, MIGUNG_NONE};
        if (nth == 0 && link->is_secret_at_left)
            made.doors[0] = MIGUNG_DOOR_SECRET;
        if (is_last && (link->door != MIGUNG_DOOR_SECRET || link->is_secret_at_right)) {
            made.doors[1] = link->door;
            made.lock = link->lock;
        }
        plan->links[plan->link_count++] = made;
        from = to;
    }
}

static bool index_links(mg_attempt *attempt, mg_plan *plan) {
    int32_t *first = mg_take_zeroed(attempt, plan->room_count + 1, sizeof *first);
    int32_t *links = mg_take(attempt, 2 * plan->link_count, sizeof *links);
    if (!first || !links)
        return false;
    for (int32_t end = 0; end < 2 * plan->link_count; end++)
        first[plan->links[end / 2].rooms[end % 2]]++;
    for (int32_t room = 0; room < plan->room_count; room++)
        first[room + 1] += first[room];
    for (int32_t end = 0; end < 2 * plan->link_count; end++)
        links[--first[plan->links[end / 2].rooms[end % 2]]] = end / 2;
    plan->links_of = (mg_adjacency){first, links};
    return true;
}

/* Later attempts lean to the fewest rooms between, in case the map is too small for more. */
static bool spell_out(mg_attempt *attempt, mg_plan *plan, mg_random *random) {
    const mg_flow *flow = plan->flow;
    int32_t most_between = 0;
    for (int32_t i = 0; i < flow->link_count; i++)
        most_between += flow->links[i].between.most;
    plan->rooms = mg_take_zeroed(attempt, flow->room_count + most_between, sizeof *plan->rooms);
    plan->links = mg_take(attempt, flow->link_count + most_between, sizeof *plan->links);
    if (!plan->rooms || !plan->links)
        return false;
    for (; plan->room_count < flow->room_count; plan->room_count++)
        plan->rooms[plan->room_count].size = flow->rooms[plan->room_count].size;
    bool is_frugal = !attempt->is_strict && attempt->number % 2 == 1;
    for (int32_t i = 0; i < flow->link_count; i++) {
        mg_range range = flow->links[i].between;
        int32_t between = mg_random_between(random, range.least, range.most + 1);
        add_links_along(plan, &flow->links[i], is_frugal ? range.least : between);
    }
    return index_links(attempt, plan);
}

migung_status mg_make_plan(mg_attempt *attempt, mg_plan *plan) {
    const mg_request *request = attempt->request;
    /* Early attempts all get the same flow, or the easiest would come up more than its weight. */
    mg_random random = mg_random_branch(attempt->is_strict ? request->streams : attempt->streams,
                                        (uint64_t)-MG_STREAM_FLOW);
    *plan = (mg_plan){0};
    migung_status status = mg_pick_flow(request->recipe, request->index, &random, &attempt->arena,
                                        &plan->flow, attempt->error);
    if (status != MIGUNG_OK)
        return status;
    random = mg_stream_of(attempt, MG_STREAM_PLAN);
    return spell_out(attempt, plan, &random) ? mg_cast_prefabs(attempt, plan, &random)
                                             : MIGUNG_NO_MEMORY;
}

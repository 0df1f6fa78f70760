/* A* for corridors: moves a square body through rock, from any port of one end to any port of the
 * other, and pays for steps, bends and nearness to walls. */
#include "generate/search.h"

#include "generate/ground.h"
#include "generate/poses.h"

enum {
    COST_STEP_GUESSED = 3, /* too high on purpose: a good route soon beats the best one late */
    COST_BEND = 12,
    COST_CORNER_DOOR = 8,
    COST_JUNCTION = 4,
    MOST_AIMS = 4
};

/* A port, and what it costs to use it. */
typedef struct priced_port {
    mg_port port;
    mg_body body; /* just outside it, heading the way that the corridor goes */
    int32_t cost;
} priced_port;

struct mg_search {
    mg_poses poses;
    mg_heap open;
    MG_ARRAY(priced_port) ports; /* the goals, and then the sources */
    int32_t goal_count;
    mg_ground ground;
    mg_rect aims[MOST_AIMS]; /* together they cover the goals, for the heuristic */
    int32_t aim_count;
};

/* ---- Costs ---------------------------------------------------------------------------------- */

static int32_t guess_to_aim(mg_rect aim, mg_point at, int32_t heading) {
    int32_t dx = mg_clamp(at.x, aim.x, aim.x + aim.w - 1) - at.x;
    int32_t dy = mg_clamp(at.y, aim.y, aim.y + aim.h - 1) - at.y;
    int32_t axes_to_go = (dx != 0) + (dy != 0);
    bool nears = dx * mg_step_x(heading) + dy * mg_step_y(heading) > 0;
    return (mg_abs(dx) + mg_abs(dy)) * COST_STEP_GUESSED + (axes_to_go - nears) * COST_BEND;
}

static int32_t guess_to_goal(const mg_search *search, mg_point at, int32_t heading) {
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < search->aim_count; i++)
        least = mg_min(least, guess_to_aim(search->aims[i], at, heading));
    return least;
}

/* ---- Ports ---------------------------------------------------------------------------------- */

/* The body that stands just outside a socket, `at` tiles along it. */
static mg_body body_outside(const mg_socket *socket, int32_t width, int32_t at) {
    int32_t facing = socket->facing;
    int32_t line = socket->line + (mg_step_sign(facing) > 0 ? 1 : -width);
    return (mg_body){mg_is_east_or_west(facing) ? (mg_point){line, at} : (mg_point){at, line},
                     facing};
}

static void add_aim(mg_search *search, mg_point goal) {
    mg_rect aim = {goal.x, goal.y, 1, 1};
    if (search->aim_count < MOST_AIMS)
        search->aims[search->aim_count++] = aim;
    else
        search->aims[MOST_AIMS - 1] = mg_rect_union(search->aims[MOST_AIMS - 1], aim);
}

/* Records a cheaper way to a pose. The caller has made room for it. */
static mg_pose *reach_pose(mg_search *search, mg_point at, int32_t heading, int32_t cost) {
    int32_t index = mg_poses_find(&search->poses, at, heading);
    mg_pose *pose = &search->poses.all.items[index];
    if (pose->closed || pose->cost <= cost)
        return NULL;
    pose->cost = cost;
    int32_t rest = pose->entry >= 0 ? search->ports.items[pose->entry].cost
                                    : guess_to_goal(search, at, heading);
    mg_heap_push(&search->open, (uint32_t)(cost + rest), index);
    return pose;
}

static bool reserve_poses(const mg_work *work, int32_t extra) {
    return mg_poses_reserve(work->allocator, &work->search->poses, extra) &&
           MG_RESERVE(work->allocator, &work->search->open, extra + 32);
}

static void add_goal(mg_search *search, int32_t port) {
    mg_body body = search->ports.items[port].body;
    search->poses.all.items[mg_poses_find(&search->poses, body.at, body.heading)].entry = port;
    add_aim(search, body.at);
}

static void add_source(mg_search *search, int32_t port) {
    const priced_port *source = &search->ports.items[port];
    mg_pose *pose = reach_pose(search, source->body.at, source->body.heading, source->cost);
    if (pose) {
        pose->before = MIGUNG_NONE;
        pose->exit = port;
    }
}

static void offer_port(mg_work *work, const mg_socket *socket, int32_t at, bool is_goal) {
    mg_search *search = work->search;
    int32_t width = search->ground.request->width;
    mg_body body = body_outside(socket, width, at);
    int32_t cost = mg_cost_to_dig(search->ground, body, width);
    if (cost == MG_COST_FORBIDDEN)
        return;
    mg_port port = mg_port_at(socket, width, at);
    if (!mg_port_is_free(work, port))
        return;

    mg_slide tidy = mg_slide_of(socket, width, MG_TIDY);
    cost += at < tidy.first || at > tidy.last ? COST_CORNER_DOOR : 0;
    cost += socket->room == MIGUNG_NONE ? COST_JUNCTION : 0;
    body.heading = is_goal ? mg_opposite(body.heading) : body.heading;
    search->ports.items[search->ports.count++] = (priced_port){port, body, cost};
}

/* A tidy corridor uses the middle of a socket. Any other may use all of it that is in reach. */
static mg_slide slide_to_offer(const mg_request *request, const mg_socket *socket) {
    mg_slide slide = mg_slide_of(socket, request->width, request->manner);
    if (request->manner == MG_TIDY) {
        int32_t middle = (slide.first + slide.last) / 2;
        return (mg_slide){middle, middle};
    }
    mg_rect window = request->window;
    bool upright = mg_is_east_or_west(socket->facing);
    slide.first = mg_max(slide.first, upright ? window.y : window.x);
    slide.last = mg_min(slide.last, upright ? window.y + window.h : window.x + window.w);
    return slide;
}

static bool offer_ports(mg_work *work, const mg_sockets *sockets, bool are_goals) {
    for (int32_t i = 0; i < sockets->count; i++) {
        mg_slide slide = slide_to_offer(work->search->ground.request, &sockets->items[i]);
        int32_t count = mg_max(slide.last - slide.first + 1, 0);
        if (!MG_RESERVE(work->allocator, &work->search->ports, count))
            return false;
        for (int32_t at = slide.first; at <= slide.last; at++)
            offer_port(work, &sockets->items[i], at, are_goals);
    }
    return true;
}

/* ---- The search ----------------------------------------------------------------------------- */

/* Few searches for a tidy route find one, and this tells most of the others far sooner. */
static bool is_worth_searching(const mg_search *search) {
    const priced_port *ports = search->ports.items;
    for (int32_t source = search->goal_count; source < search->ports.count; source++) {
        for (int32_t goal = 0; goal < search->goal_count; goal++) {
            if (search->ground.request->manner != MG_TIDY ||
                mg_may_reach_tidily(search->ground, ports[source].body, ports[goal].body))
                return true;
        }
    }
    return false;
}

static void step_from(mg_search *search, int32_t index, int32_t heading) {
    mg_pose from = search->poses.all.items[index];
    mg_body body = mg_stepped((mg_point){from.x, from.y}, heading);
    int32_t cost = mg_cost_to_dig(search->ground, body, 1);
    if (cost == MG_COST_FORBIDDEN)
        return;
    cost += heading == from.heading ? 0 : COST_BEND;
    mg_pose *pose = reach_pose(search, body.at, heading, from.cost + cost);
    if (pose)
        pose->before = index;
}

/* A body may also turn where it stands, to face a port that it has come up beside. */
static void turn_to_goal(mg_search *search, int32_t index, int32_t heading) {
    mg_pose from = search->poses.all.items[index];
    mg_point at = {from.x, from.y};
    if (search->poses.all.items[mg_poses_find(&search->poses, at, heading)].entry < 0)
        return;
    mg_pose *pose = reach_pose(search, at, heading, from.cost + COST_BEND);
    if (pose)
        pose->before = index;
}

static void expand_pose(mg_search *search, int32_t index) {
    int32_t heading = search->poses.all.items[index].heading;
    int32_t sideways[2] = {(heading + 1) % 4, (heading + 3) % 4};
    for (int32_t i = 0; i < 2; i++) {
        step_from(search, index, sideways[i]);
        if (search->ground.request->manner == MG_ANY_WAY)
            turn_to_goal(search, index, sideways[i]);
    }
    step_from(search, index, heading);
}

static migung_status find_goal(mg_work *work, int32_t *goal) {
    mg_search *search = work->search;
    if (!reserve_poses(work, search->ports.count))
        return MIGUNG_NO_MEMORY;
    for (int32_t port = 0; port < search->goal_count; port++)
        add_goal(search, port);
    for (int32_t port = search->goal_count; port < search->ports.count; port++)
        add_source(search, port);

    int32_t span = search->ground.request->window.w + search->ground.request->window.h;
    int32_t budget = search->ground.request->manner == MG_TIDY ? 2 * span : 64 * span;
    while (search->open.count > 0 && budget > 0) {
        *goal = mg_heap_pop(&search->open);
        mg_pose *pose = &search->poses.all.items[*goal];
        if (pose->entry >= 0)
            return MIGUNG_OK;
        if (pose->closed)
            continue;
        pose->closed = true;
        if (!reserve_poses(work, 5))
            return MIGUNG_NO_MEMORY;
        expand_pose(search, *goal);
        budget--;
    }
    return MIGUNG_NO_FIT;
}

/* ---- From poses to a route ------------------------------------------------------------------ */

/* Walks back from the goal, so the stretches are listed from the second end to the first. */
static bool trace_route(const mg_search *search, int32_t goal, mg_route *route) {
    const mg_pose *poses = search->poses.all.items;
    const mg_pose *pose = &poses[goal];
    int32_t width = search->ground.request->width;
    route->ends[1] = search->ports.items[pose->entry].port;
    route->stretches[0] = (mg_rect){pose->x, pose->y, width, width};
    route->stretch_count = 1;
    while (pose->before != MIGUNG_NONE) {
        const mg_pose *before = &poses[pose->before];
        mg_rect body = {before->x, before->y, width, width};
        mg_rect *stretch = &route->stretches[route->stretch_count - 1];
        *stretch = mg_rect_union(*stretch, body);
        if (before->heading != pose->heading) {
            if (route->stretch_count == MG_MOST_STRETCHES)
                return false;
            route->stretches[route->stretch_count++] = body;
        }
        pose = before;
    }
    route->ends[0] = search->ports.items[pose->exit].port;
    return true;
}

/* The search cannot see its own trail, and a route that touched it would close a loop. */
static bool touches_itself(const mg_route *route) {
    for (int32_t i = 0; i < route->stretch_count; i++) {
        for (int32_t j = i + 3; j < route->stretch_count; j++) {
            if (mg_rects_meet(mg_rect_grown(route->stretches[i], 1), route->stretches[j]))
                return true;
        }
    }
    return false;
}

/* Nor can it see a porch, which may touch only the first two stretches that lead away from it. */
static bool touches_porch(const mg_route *route, int32_t end) {
    if (!route->ends[end].has_porch || route->stretch_count < 2)
        return false;
    mg_rect near = mg_rect_grown(mg_porch_of(route->ends[end]), 1);
    for (int32_t nth = 2; nth < route->stretch_count; nth++) {
        if (mg_rects_meet(near, route->stretches[end == 1 ? nth : route->stretch_count - 1 - nth]))
            return true;
    }
    mg_port other = route->ends[1 - end];
    return mg_rects_meet(near, mg_rect_union(other.opening, mg_porch_of(other)));
}

/* One bend, or two with a clear run between them rather than a kink. */
static bool looks_tidy(const mg_route *route, int32_t width) {
    if (route->stretch_count != 3)
        return route->stretch_count < 3;
    return mg_max(route->stretches[1].w, route->stretches[1].h) >= 2 * width + 2;
}

migung_status mg_plan_by_search(mg_work *work, const mg_request *request, mg_route *route) {
    if (!work->search)
        work->search = mg_arena_take_zeroed(&work->arena, 1, sizeof *work->search);
    mg_search *search = work->search;
    if (!search)
        return MIGUNG_NO_MEMORY;
    mg_poses_clear(&search->poses);
    search->open.count = 0;
    search->ports.count = 0;
    search->aim_count = 0;
    search->ground = (mg_ground){work->floor, request};

    if (!offer_ports(work, &request->ends[1], true))
        return MIGUNG_NO_MEMORY;
    search->goal_count = search->ports.count;
    if (search->goal_count > 0 && !offer_ports(work, &request->ends[0], false))
        return MIGUNG_NO_MEMORY;
    if (!is_worth_searching(search))
        return MIGUNG_NO_FIT;

    int32_t goal = MIGUNG_NONE;
    migung_status status = find_goal(work, &goal);
    if (status != MIGUNG_OK)
        return status;
    if (!trace_route(search, goal, route) || touches_itself(route) || touches_porch(route, 0) ||
        touches_porch(route, 1))
        return MIGUNG_NO_FIT;
    bool will_do = request->manner == MG_ANY_WAY || looks_tidy(route, request->width);
    return will_do ? MIGUNG_OK : MIGUNG_NO_FIT;
}

void mg_search_release(mg_work *work) {
    if (!work->search)
        return;
    mg_poses_release(work->allocator, &work->search->poses);
    mg_release(work->allocator, work->search->open.items);
    mg_release(work->allocator, work->search->ports.items);
    work->search = NULL;
}

/* A* for corridors: moves a square body through rock, from any port of one end to any port of the
 * other, and pays for steps, bends and nearness to walls. */
#include "base/heap.h"
#include "generate/digging/dig_cost.h"
#include "generate/digging/poses.h"

enum {
    COST_STEP_GUESSED = 3, /* too high on purpose: a good corridor soon beats the best one late */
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

struct mg_router {
    mg_poses poses;
    mg_heap open;
    MG_ARRAY(priced_port) ports; /* the goals, and then the sources */
    int32_t goal_count;
    mg_rock rock;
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

static int32_t guess_to_goal(const mg_router *router, mg_point at, int32_t heading) {
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < router->aim_count; i++)
        least = mg_min(least, guess_to_aim(router->aims[i], at, heading));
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

static void add_aim(mg_router *router, mg_point goal) {
    mg_rect aim = {goal.x, goal.y, 1, 1};
    if (router->aim_count < MOST_AIMS)
        router->aims[router->aim_count++] = aim;
    else
        router->aims[MOST_AIMS - 1] = mg_rect_union(router->aims[MOST_AIMS - 1], aim);
}

/* Records a cheaper way to a pose. The caller has made room for it. */
static mg_pose *reach_pose(mg_router *router, mg_point at, int32_t heading, int32_t cost) {
    int32_t index = mg_poses_find(&router->poses, at, heading);
    mg_pose *pose = &router->poses.all.items[index];
    if (pose->closed || pose->cost <= cost)
        return NULL;
    pose->cost = cost;
    int32_t rest = pose->entry >= 0 ? router->ports.items[pose->entry].cost
                                    : guess_to_goal(router, at, heading);
    mg_heap_push(&router->open, (uint32_t)(cost + rest), index);
    return pose;
}

static bool reserve_poses(const mg_digger *digger, int32_t extra) {
    return mg_poses_reserve(digger->allocator, &digger->router->poses, extra) &&
           MG_RESERVE(digger->allocator, &digger->router->open, extra + 32);
}

static void add_goal(mg_router *router, int32_t port) {
    mg_body body = router->ports.items[port].body;
    router->poses.all.items[mg_poses_find(&router->poses, body.at, body.heading)].entry = port;
    add_aim(router, body.at);
}

static void add_source(mg_router *router, int32_t port) {
    const priced_port *source = &router->ports.items[port];
    mg_pose *pose = reach_pose(router, source->body.at, source->body.heading, source->cost);
    if (pose) {
        pose->before = MIGUNG_NONE;
        pose->exit = port;
    }
}

static void offer_port(mg_digger *digger, const mg_socket *socket, int32_t at, bool is_goal) {
    mg_router *router = digger->router;
    int32_t width = router->rock.spec->width;
    mg_body body = body_outside(socket, width, at);
    int32_t cost = mg_cost_to_dig(router->rock, body, width);
    if (cost == MG_COST_FORBIDDEN)
        return;
    mg_port port = mg_port_at(socket, width, at);
    if (!mg_port_is_free(digger->floor, port))
        return;

    mg_slide tidy = mg_slide_of(socket, width, MG_TIDY);
    cost += at < tidy.first || at > tidy.last ? COST_CORNER_DOOR : 0;
    cost += socket->room == MIGUNG_NONE ? COST_JUNCTION : 0;
    body.heading = is_goal ? mg_opposite(body.heading) : body.heading;
    router->ports.items[router->ports.count++] = (priced_port){port, body, cost};
}

/* A tidy corridor uses the middle of a socket. Any other may use all of it that is in reach. */
static mg_slide slide_to_offer(const mg_corridor_spec *spec, const mg_socket *socket) {
    mg_slide slide = mg_slide_of(socket, spec->width, spec->style);
    if (spec->style == MG_TIDY) {
        int32_t middle = (slide.first + slide.last) / 2;
        return (mg_slide){middle, middle};
    }
    mg_rect window = spec->window;
    bool upright = mg_is_east_or_west(socket->facing);
    slide.first = mg_max(slide.first, upright ? window.y : window.x);
    slide.last = mg_min(slide.last, upright ? window.y + window.h : window.x + window.w);
    return slide;
}

static bool offer_ports(mg_digger *digger, const mg_sockets *sockets, bool are_goals) {
    for (int32_t i = 0; i < sockets->count; i++) {
        mg_slide slide = slide_to_offer(digger->router->rock.spec, &sockets->items[i]);
        int32_t count = mg_max(slide.last - slide.first + 1, 0);
        if (!MG_RESERVE(digger->allocator, &digger->router->ports, count))
            return false;
        for (int32_t at = slide.first; at <= slide.last; at++)
            offer_port(digger, &sockets->items[i], at, are_goals);
    }
    return true;
}

/* ---- The search ----------------------------------------------------------------------------- */

/* Few searches for a tidy corridor find one, and this tells most of the others far sooner. */
static bool is_worth_searching(const mg_router *router) {
    const priced_port *ports = router->ports.items;
    for (int32_t source = router->goal_count; source < router->ports.count; source++) {
        for (int32_t goal = 0; goal < router->goal_count; goal++) {
            if (router->rock.spec->style != MG_TIDY ||
                mg_may_reach_tidily(router->rock, ports[source].body, ports[goal].body))
                return true;
        }
    }
    return false;
}

static void step_from(mg_router *router, int32_t index, int32_t heading) {
    mg_pose from = router->poses.all.items[index];
    mg_body body = mg_stepped((mg_point){from.x, from.y}, heading);
    int32_t cost = mg_cost_to_dig(router->rock, body, 1);
    if (cost == MG_COST_FORBIDDEN)
        return;
    cost += heading == from.heading ? 0 : COST_BEND;
    mg_pose *pose = reach_pose(router, body.at, heading, from.cost + cost);
    if (pose)
        pose->before = index;
}

/* A body may also turn where it stands, to face a port that it has come up beside. */
static void turn_to_goal(mg_router *router, int32_t index, int32_t heading) {
    mg_pose from = router->poses.all.items[index];
    mg_point at = {from.x, from.y};
    if (router->poses.all.items[mg_poses_find(&router->poses, at, heading)].entry < 0)
        return;
    mg_pose *pose = reach_pose(router, at, heading, from.cost + COST_BEND);
    if (pose)
        pose->before = index;
}

static void expand_pose(mg_router *router, int32_t index) {
    int32_t heading = router->poses.all.items[index].heading;
    int32_t sideways[2] = {(heading + 1) % 4, (heading + 3) % 4};
    for (int32_t i = 0; i < 2; i++) {
        step_from(router, index, sideways[i]);
        if (router->rock.spec->style == MG_ROUGH)
            turn_to_goal(router, index, sideways[i]);
    }
    step_from(router, index, heading);
}

static migung_status find_goal(mg_digger *digger, int32_t *goal) {
    mg_router *router = digger->router;
    if (!reserve_poses(digger, router->ports.count))
        return MIGUNG_NO_MEMORY;
    for (int32_t port = 0; port < router->goal_count; port++)
        add_goal(router, port);
    for (int32_t port = router->goal_count; port < router->ports.count; port++)
        add_source(router, port);

    int32_t span = router->rock.spec->window.w + router->rock.spec->window.h;
    int32_t budget = router->rock.spec->style == MG_TIDY ? 2 * span : 64 * span;
    while (router->open.count > 0 && budget > 0) {
        *goal = mg_heap_pop(&router->open);
        mg_pose *pose = &router->poses.all.items[*goal];
        if (pose->entry >= 0)
            return MIGUNG_OK;
        if (pose->closed)
            continue;
        pose->closed = true;
        if (!reserve_poses(digger, 5))
            return MIGUNG_NO_MEMORY;
        expand_pose(router, *goal);
        budget--;
    }
    return MIGUNG_NO_FIT;
}

/* ---- From poses to a corridor ------------------------------------------------------------------
 */

/* Walks back from the goal, so the segments are listed from the second end to the first. */
static bool trace_corridor(const mg_router *router, int32_t goal, mg_corridor *corridor) {
    const mg_pose *poses = router->poses.all.items;
    const mg_pose *pose = &poses[goal];
    int32_t width = router->rock.spec->width;
    corridor->ends[1] = router->ports.items[pose->entry].port;
    corridor->segments[0] = (mg_rect){pose->x, pose->y, width, width};
    corridor->segment_count = 1;
    while (pose->before != MIGUNG_NONE) {
        const mg_pose *before = &poses[pose->before];
        mg_rect body = {before->x, before->y, width, width};
        mg_rect *segment = &corridor->segments[corridor->segment_count - 1];
        *segment = mg_rect_union(*segment, body);
        if (before->heading != pose->heading) {
            if (corridor->segment_count == MG_MOST_SEGMENTS)
                return false;
            corridor->segments[corridor->segment_count++] = body;
        }
        pose = before;
    }
    corridor->ends[0] = router->ports.items[pose->exit].port;
    return true;
}

/* The search cannot see its own trail, and a corridor that touched it would close a loop. */
static bool touches_itself(const mg_corridor *corridor) {
    for (int32_t i = 0; i < corridor->segment_count; i++) {
        for (int32_t j = i + 3; j < corridor->segment_count; j++) {
            if (mg_rects_meet(mg_rect_grown(corridor->segments[i], 1), corridor->segments[j]))
                return true;
        }
    }
    return false;
}

/* Nor can it see a flare, which may touch only the first two segments that lead away from it. */
static bool touches_flare(const mg_corridor *corridor, int32_t end) {
    if (!corridor->ends[end].has_flare || corridor->segment_count < 2)
        return false;
    mg_rect near = mg_rect_grown(mg_flare_of(corridor->ends[end]), 1);
    for (int32_t nth = 2; nth < corridor->segment_count; nth++) {
        if (mg_rects_meet(near,
                          corridor->segments[end == 1 ? nth : corridor->segment_count - 1 - nth]))
            return true;
    }
    mg_port other = corridor->ends[1 - end];
    return mg_rects_meet(near, mg_rect_union(other.opening, mg_flare_of(other)));
}

/* One bend, or two with a clear run between them rather than a kink. */
static bool looks_tidy(const mg_corridor *corridor, int32_t width) {
    if (corridor->segment_count != 3)
        return corridor->segment_count < 3;
    return mg_max(corridor->segments[1].w, corridor->segments[1].h) >= 2 * width + 2;
}

migung_status mg_plan_by_astar(mg_digger *digger, const mg_corridor_spec *spec,
                               mg_corridor *corridor) {
    if (!digger->router)
        digger->router = mg_arena_take_zeroed(&digger->attempt->arena, 1, sizeof *digger->router);
    mg_router *router = digger->router;
    if (!router)
        return MIGUNG_NO_MEMORY;
    mg_poses_clear(&router->poses);
    router->open.count = 0;
    router->ports.count = 0;
    router->aim_count = 0;
    router->rock = (mg_rock){digger->floor, spec};

    if (!offer_ports(digger, &spec->ends[1], true))
        return MIGUNG_NO_MEMORY;
    router->goal_count = router->ports.count;
    if (router->goal_count > 0 && !offer_ports(digger, &spec->ends[0], false))
        return MIGUNG_NO_MEMORY;
    if (!is_worth_searching(router))
        return MIGUNG_NO_FIT;

    int32_t goal = MIGUNG_NONE;
    migung_status status = find_goal(digger, &goal);
    if (status != MIGUNG_OK)
        return status;
    if (!trace_corridor(router, goal, corridor) || touches_itself(corridor) ||
        touches_flare(corridor, 0) || touches_flare(corridor, 1))
        return MIGUNG_NO_FIT;
    bool will_do = spec->style == MG_ROUGH || looks_tidy(corridor, spec->width);
    return will_do ? MIGUNG_OK : MIGUNG_NO_FIT;
}

void mg_release_router(mg_digger *digger) {
    if (!digger->router)
        return;
    mg_poses_release(digger->allocator, &digger->router->poses);
    mg_release(digger->allocator, digger->router->open.items);
    mg_release(digger->allocator, digger->router->ports.items);
    digger->router = NULL;
}

/* One corridor between two rooms: the plans to try, from the best-looking to the last resort. */
#include "generate/connect.h"

#include "generate/canvas.h"
#include "generate/search.h"

/* The two rooms, and some space to go round them in. */
static mg_rect window_for(const mg_work *work, mg_errand errand) {
    const mg_settings *settings = work->settings;
    const migung_room *rooms = work->floor->rooms.items;
    mg_rect both = mg_rect_union(MG_RECT_OF(&rooms[errand.a]), MG_RECT_OF(&rooms[errand.b]));
    int32_t space = settings->corridors_width + (errand.manner == MG_TIDY ? 3 : 12);
    return mg_rect_overlap(mg_rect_grown(both, space),
                           mg_rect_grown(mg_whole_map(work->floor), -1));
}

/* A tidy corridor sets out towards its goal. */
static mg_socket_filter filter_towards(const mg_request *request, const migung_room *goal) {
    if (request->manner != MG_TIDY)
        return (mg_socket_filter){request->width, {INT32_MAX, INT32_MAX, INT32_MAX, INT32_MAX}};
    return (mg_socket_filter){request->width,
                              {[MIGUNG_NORTH] = -goal->y,
                               [MIGUNG_EAST] = goal->x + goal->w - 1,
                               [MIGUNG_SOUTH] = goal->y + goal->h - 1,
                               [MIGUNG_WEST] = -goal->x}};
}

static migung_status plan_route(mg_work *work, mg_errand errand, mg_request *request,
                                mg_random *random, mg_route *route) {
    mg_socket_filter from_a = filter_towards(request, &work->floor->rooms.items[errand.b]);
    mg_socket_filter from_b = filter_towards(request, &work->floor->rooms.items[errand.a]);
    mg_list_room_sockets(work, errand.a, &from_a, &request->ends[0]);
    mg_list_room_sockets(work, errand.b, &from_b, &request->ends[1]);
    if (mg_plan_straight(work, request, random, route))
        return MIGUNG_OK;
    if (errand.may_branch) {
        mg_add_junction_sockets(work, errand.a, &from_a, &request->ends[0]);
        mg_add_junction_sockets(work, errand.b, &from_b, &request->ends[1]);
        if (mg_plan_straight(work, request, random, route))
            return MIGUNG_OK;
    }
    if (errand.manner == MG_TIDY && mg_plan_bent(work, request, route))
        return MIGUNG_OK;
    return mg_plan_by_search(work, request, route);
}

/* A drawing may leave no space for the full width, and a narrow way in is better than none. */
static bool may_narrow(const mg_work *work, mg_errand errand) {
    return errand.manner == MG_ANY_WAY && errand.may_branch &&
           (mg_prefab_of(work, errand.a) || mg_prefab_of(work, errand.b));
}

migung_status mg_connect(mg_work *work, mg_errand errand, mg_random *random) {
    mg_request request; /* large, and filled only as far as it is used */
    request.window = window_for(work, errand);
    request.manner = errand.manner;
    request.width = work->settings->corridors_width;

    mg_route route;
    migung_status status = plan_route(work, errand, &request, random, &route);
    while (status == MIGUNG_NO_FIT && request.width > 1 && may_narrow(work, errand)) {
        request.width--;
        status = plan_route(work, errand, &request, random, &route);
    }
    if (status == MIGUNG_OK && !mg_dig(work, &route))
        return MIGUNG_NO_MEMORY;
    return status;
}

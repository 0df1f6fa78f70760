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

/* A tidy corridor sets out towards its goal. Sockets before `first` have been sifted already. */
static void sift_sockets(const mg_work *work, mg_request *request, int32_t end, int32_t first,
                         int32_t goal) {
    if (request->manner != MG_TIDY)
        return;
    mg_sockets *sockets = &request->ends[end];
    const migung_room *target = &work->floor->rooms.items[goal];
    const int32_t far_edges[4] = {[MIGUNG_NORTH] = target->y,
                                  [MIGUNG_EAST] = target->x + target->w - 1,
                                  [MIGUNG_SOUTH] = target->y + target->h - 1,
                                  [MIGUNG_WEST] = target->x};
    int32_t kept = first;
    for (int32_t i = first; i < sockets->count; i++) {
        const mg_socket *socket = &sockets->items[i];
        int32_t ahead = (far_edges[socket->facing] - socket->line) * mg_step_sign(socket->facing);
        sockets->items[kept] = *socket;
        kept += ahead > 0;
    }
    sockets->count = kept;
}

static void list_room_ends(const mg_work *work, const int32_t rooms[2], mg_request *request) {
    for (int32_t end = 0; end < 2; end++) {
        mg_list_room_sockets(work, rooms[end], MIGUNG_NONE, request->width, &request->ends[end]);
        sift_sockets(work, request, end, 0, rooms[1 - end]);
    }
}

static void add_junction_ends(const mg_work *work, const int32_t rooms[2], mg_request *request) {
    for (int32_t end = 0; end < 2; end++) {
        int32_t first = request->ends[end].count;
        mg_add_junction_sockets(work, rooms[end], request->width, &request->ends[end]);
        sift_sockets(work, request, end, first, rooms[1 - end]);
    }
}

static migung_status plan_route(mg_work *work, mg_errand errand, mg_request *request,
                                mg_random *random, mg_route *route) {
    const int32_t rooms[2] = {errand.a, errand.b};
    list_room_ends(work, rooms, request);
    if (mg_plan_straight(work, request, random, route))
        return MIGUNG_OK;
    if (errand.may_branch) {
        add_junction_ends(work, rooms, request);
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

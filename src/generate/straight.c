/* Corridors with no bend, between sockets that face each other. */
#include "generate/canvas.h"
#include "generate/route.h"

/* The rock kept on each side of a tidy corridor: its own wall, and one tile more. */
enum {
    TIDY_CLEARANCE = 2
};

/* The tiles between two sockets; negative unless they face each other. */
static int32_t gap_between(const mg_socket *a, const mg_socket *b) {
    int32_t is_opposite = b->facing == mg_opposite(a->facing);
    return (b->line - a->line) * mg_step_sign(a->facing) * is_opposite - 1;
}

/* A corridor needs a row at each end in which to narrow or widen to its socket. */
static bool meets_flush(const mg_socket *socket, int32_t width) {
    return !socket->opens_whole || socket->length == width;
}

static bool try_straight_at(const mg_work *work, const mg_request *request, const mg_socket *a,
                            const mg_socket *b, int32_t at, mg_route *route) {
    route->ends[0] = mg_port_at(a, request->width, at);
    route->ends[1] = mg_port_at(b, request->width, at);
    if (!mg_port_is_free(work, route->ends[0]) || !mg_port_is_free(work, route->ends[1]))
        return false;

    int32_t gap = gap_between(a, b);
    if (gap < 2 && !(meets_flush(a, request->width) && meets_flush(b, request->width)))
        return false;
    route->stretch_count = gap > 0;
    if (gap == 0)
        return true;
    mg_rect mouth = mg_strip(a->facing, a->line, at, request->width);
    mg_rect stretch =
        mg_rect_union(mg_rect_moved(mouth, a->facing, 1), mg_rect_moved(mouth, a->facing, gap));
    route->stretches[0] = stretch;
    int32_t clearance = request->manner == MG_TIDY ? TIDY_CLEARANCE : 0;
    return mg_rect_holds(mg_rect_grown(mg_whole_map(work->floor), -1), stretch) &&
           mg_is_rock(work->floor, mg_widened(stretch, a->facing, clearance));
}

/* A door in the middle of a wall looks meant, so aim for the middle of one of the two. */
static int32_t pick_favourite(mg_slide a, mg_slide b, mg_random *random) {
    mg_slide chosen = mg_random_toss(random) ? a : b;
    return (chosen.first + chosen.last) / 2;
}

static bool try_straight(const mg_work *work, const mg_request *request, const mg_socket *a,
                         const mg_socket *b, mg_random *random, mg_route *route) {
    mg_slide slide_a = mg_slide_of(a, request->width, request->manner);
    mg_slide slide_b = mg_slide_of(b, request->width, request->manner);
    int32_t first = mg_max(slide_a.first, slide_b.first);
    int32_t last = mg_min(slide_a.last, slide_b.last);
    if (first > last)
        return false;

    int32_t favourite = pick_favourite(slide_a, slide_b, random);
    if (favourite < first || favourite > last)
        favourite = (first + last) / 2;
    for (int32_t off = 0; favourite - off >= first || favourite + off <= last; off++) {
        if (favourite + off <= last && try_straight_at(work, request, a, b, favourite + off, route))
            return true;
        if (off > 0 && favourite - off >= first &&
            try_straight_at(work, request, a, b, favourite - off, route))
            return true;
    }
    return false;
}

bool mg_plan_straight(const mg_work *work, const mg_request *request, mg_random *random,
                      mg_route *route) {
    int32_t longest = mg_max(request->window.w, request->window.h);
    for (int32_t i = 0; i < request->ends[0].count; i++) {
        const mg_socket *a = &request->ends[0].items[i];
        for (int32_t j = 0; j < request->ends[1].count; j++) {
            const mg_socket *b = &request->ends[1].items[j];
            int32_t gap = gap_between(a, b);
            if (gap >= 0 && gap < longest && try_straight(work, request, a, b, random, route))
                return true;
        }
    }
    return false;
}

/* Corridors with no bend, between sockets that face each other. */
#include "generate/common/canvas.h"
#include "generate/digging/corridor.h"

/* The rock kept on each side of a tidy corridor: its own wall, and one tile more. */
enum {
    TIDY_CLEARANCE = 2
};

/* The tiles between two sockets; negative unless they face each other. */
static int32_t gap_between(const mg_socket *a, const mg_socket *b) {
    if (b->facing != mg_opposite(a->facing))
        return -1;
    return (b->line - a->line) * mg_step_sign(a->facing) - 1;
}

/* A corridor needs a row at each end in which to narrow or widen to its socket. */
static bool meets_flush(const mg_socket *socket, int32_t width) {
    return !socket->opens_whole || socket->length == width;
}

static bool try_straight_at(const mg_digger *digger, const mg_corridor_spec *spec,
                            const mg_socket *a, const mg_socket *b, int32_t at,
                            mg_corridor *corridor) {
    corridor->ends[0] = mg_port_at(a, spec->width, at);
    corridor->ends[1] = mg_port_at(b, spec->width, at);
    if (!mg_port_is_free(digger->floor, corridor->ends[0]) ||
        !mg_port_is_free(digger->floor, corridor->ends[1]))
        return false;

    int32_t gap = gap_between(a, b);
    if (gap < 2 && !(meets_flush(a, spec->width) && meets_flush(b, spec->width)))
        return false;
    corridor->segment_count = gap > 0;
    if (gap == 0)
        return true;
    mg_rect mouth = mg_strip(a->facing, a->line, at, spec->width);
    mg_rect segment =
        mg_rect_union(mg_rect_moved(mouth, a->facing, 1), mg_rect_moved(mouth, a->facing, gap));
    corridor->segments[0] = segment;
    int32_t clearance = spec->style == MG_TIDY ? TIDY_CLEARANCE : 0;
    return mg_rect_holds(mg_rect_grown(mg_whole_map(digger->floor), -1), segment) &&
           mg_is_rock(digger->floor, mg_widened(segment, a->facing, clearance));
}

/* A door in the middle of a wall looks meant, so aim for the middle of one of the two. */
static int32_t pick_favourite(mg_slide a, mg_slide b, mg_random *random) {
    mg_slide chosen = mg_random_toss(random) ? a : b;
    return (chosen.first + chosen.last) / 2;
}

static bool try_straight(const mg_digger *digger, const mg_corridor_spec *spec, const mg_socket *a,
                         const mg_socket *b, mg_random *random, mg_corridor *corridor) {
    mg_slide slide_a = mg_slide_of(a, spec->width, spec->style);
    mg_slide slide_b = mg_slide_of(b, spec->width, spec->style);
    int32_t first = mg_max(slide_a.first, slide_b.first);
    int32_t last = mg_min(slide_a.last, slide_b.last);
    if (first > last)
        return false;

    int32_t favourite = pick_favourite(slide_a, slide_b, random);
    if (favourite < first || favourite > last)
        favourite = (first + last) / 2;
    for (int32_t off = 0; favourite - off >= first || favourite + off <= last; off++) {
        if (favourite + off <= last &&
            try_straight_at(digger, spec, a, b, favourite + off, corridor))
            return true;
        if (off > 0 && favourite - off >= first &&
            try_straight_at(digger, spec, a, b, favourite - off, corridor))
            return true;
    }
    return false;
}

bool mg_plan_straight(const mg_digger *digger, const mg_corridor_spec *spec, mg_random *random,
                      mg_corridor *corridor) {
    int32_t longest = mg_max(spec->window.w, spec->window.h);
    for (int32_t i = 0; i < spec->ends[0].count; i++) {
        const mg_socket *a = &spec->ends[0].items[i];
        for (int32_t j = 0; j < spec->ends[1].count; j++) {
            const mg_socket *b = &spec->ends[1].items[j];
            int32_t gap = gap_between(a, b);
            if (gap >= 0 && gap < longest && try_straight(digger, spec, a, b, random, corridor))
                return true;
        }
    }
    return false;
}

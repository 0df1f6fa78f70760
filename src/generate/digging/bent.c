/* Tidy corridors with one bend or two, from the middle of one socket to the middle of another.
 * Where the rock is clear they are what a search would find, but for a Z's step being centred. */
#include "generate/common/canvas.h"
#include "generate/digging/corridor.h"

enum {
    COST_OF_SECOND_BEND = 6 /* in tiles */
};

/* The tiles from a socket's line out to a body that starts `across`; 0 or less if it is not wholly
 * in front. */
static int32_t distance_before(const mg_socket *socket, int32_t across, int32_t width) {
    int32_t sign = mg_step_sign(socket->facing);
    return (across - socket->line) * sign - (sign < 0) * (width - 1);
}

/* The square where a corridor bends: `at` along a socket, and `across` on the other axis. */
static mg_rect bend_before(const mg_socket *socket, int32_t at, int32_t across, int32_t width) {
    if (mg_is_east_or_west(socket->facing))
        return (mg_rect){across, at, width, width};
    return (mg_rect){at, across, width, width};
}

static mg_rect segment_to_bend(const mg_socket *socket, int32_t at, int32_t width, mg_rect bend) {
    mg_rect mouth = mg_strip(socket->facing, socket->line, at, width);
    return mg_rect_union(mg_rect_moved(mouth, socket->facing, 1), bend);
}

static int32_t middle_of_socket(const mg_socket *socket, int32_t width) {
    mg_slide slide = mg_slide_of(socket, width, MG_TIDY);
    return (slide.first + slide.last) / 2;
}

/* Fills in a corridor that ignores what is in the way. Returns its cost, or INT32_MAX for none. */
static int32_t draft_bent_corridor(const mg_socket *a, const mg_socket *b, int32_t width,
                                   mg_corridor *corridor) {
    int32_t at_a = middle_of_socket(a, width);
    int32_t at_b = middle_of_socket(b, width);
    bool is_z = b->facing == mg_opposite(a->facing);
    int32_t across_a = is_z ? (a->line + b->line - width + 1) / 2 : at_b;
    int32_t across_b = is_z ? across_a : at_a;
    int32_t out_a = distance_before(a, across_a, width);
    int32_t out_b = distance_before(b, across_b, width);
    bool has_kink = is_z && (mg_abs(at_a - at_b) < width + 2);
    if (a->facing == b->facing || has_kink || mg_min(out_a, out_b) < 2)
        return INT32_MAX;

    mg_rect bend_a = bend_before(a, at_a, across_a, width);
    mg_rect bend_b = bend_before(b, at_b, across_b, width);
    corridor->ends[0] = mg_port_at(a, width, at_a);
    corridor->ends[1] = mg_port_at(b, width, at_b);
    corridor->segments[0] = segment_to_bend(a, at_a, width, bend_a);
    corridor->segments[1] = segment_to_bend(b, at_b, width, bend_b);
    corridor->segments[2] = mg_rect_union(bend_a, bend_b);
    corridor->segment_count = is_z ? 3 : 2;
    return out_a + out_b + (is_z ? mg_abs(at_a - at_b) + COST_OF_SECOND_BEND : 0);
}

static bool bent_corridor_is_clear(const mg_digger *digger, mg_rect window,
                                   const mg_corridor *corridor) {
    for (int32_t end = 0; end < 2; end++) {
        mg_port port = corridor->ends[end];
        mg_rect segment = corridor->segments[end];
        if (port.has_flare || !mg_rect_holds(window, segment) ||
            !mg_port_is_free(digger->floor, port) ||
            !mg_is_rock(digger->floor, mg_widened(segment, port.socket->facing, 1)))
            return false;
    }
    return mg_is_rock(digger->floor, mg_rect_grown(corridor->segments[2], 1));
}

bool mg_plan_bent(const mg_digger *digger, const mg_corridor_spec *spec, mg_corridor *corridor) {
    const mg_socket *best[2] = {NULL, NULL};
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < spec->ends[0].count; i++) {
        for (int32_t j = 0; j < spec->ends[1].count; j++) {
            const mg_socket *a = &spec->ends[0].items[i];
            const mg_socket *b = &spec->ends[1].items[j];
            int32_t cost = draft_bent_corridor(a, b, spec->width, corridor);
            if (cost < least && bent_corridor_is_clear(digger, spec->window, corridor)) {
                least = cost;
                best[0] = a;
                best[1] = b;
            }
        }
    }
    return best[0] && draft_bent_corridor(best[0], best[1], spec->width, corridor) == least;
}

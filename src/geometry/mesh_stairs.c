/* Spiral stairs, which are the only kind that climbs a whole floor within one tile. */
#include "geometry/mesh.h"

enum {
    STAIR_TURN = 32, /* angles count these parts of a turn, from east towards north */
    STAIR_QUARTER = STAIR_TURN / 4,
    STAIR_STEP_ANGLE = 2,
    STAIR_RADIUS = MG_TILE_UNITS * 31 / 64 /* just clear of the well's sides */
};

enum {
    POST_SIDES = 8,
    POST_RADIUS = MG_TILE_UNITS * 99 / 1024, /* its corners round to a regular octagon */
    POST_FOOT = 2,                           /* how far it is set into the lower floor */
    POST_HEAD = 5                            /* how far it stands out of the upper one */
};

static int32_t stair_cosine(int32_t angle) {
    static const int32_t cosines[STAIR_QUARTER + 1] = {65536, 64277, 60547, 54491, 46341,
                                                       36410, 25080, 12785, 0};
    angle %= STAIR_TURN;
    if (angle > STAIR_TURN / 2)
        angle = STAIR_TURN - angle;
    return angle <= STAIR_QUARTER ? cosines[angle] : -cosines[STAIR_TURN / 2 - angle];
}

static mg_vector stair_direction(int32_t angle) {
    return (mg_vector){stair_cosine(angle), 0, stair_cosine(angle + STAIR_QUARTER)};
}

static mg_vector out_from(mg_vector centre, int32_t angle, int32_t radius) {
    mg_vector direction = stair_direction(angle);
    return (mg_vector){centre.x + direction.x * radius / MG_NORMAL_UNITS, centre.y,
                       centre.z + direction.z * radius / MG_NORMAL_UNITS};
}

static mg_vector at_height(mg_vector point, int32_t height) {
    return (mg_vector){point.x, height, point.z};
}

typedef struct stair_prism {
    int32_t side_count;
    mg_vector top[POST_SIDES];       /* anticlockwise from above */
    int32_t side_angles[POST_SIDES]; /* which way the side after each point faces */
    int32_t bottom;
} stair_prism;

static bool add_stair_prism(migung_mesh *mesh, const stair_prism *prism) {
    int32_t count = prism->side_count;
    mg_vector underside[POST_SIDES];
    for (int32_t i = 0; i < count; i++)
        underside[i] = at_height(prism->top[count - 1 - i], prism->bottom);

    bool ok = mg_mesh_add_polygon(mesh, prism->top, count, 2, (mg_vector){0, MG_NORMAL_UNITS, 0}) &&
              mg_mesh_add_polygon(mesh, underside, count, 2, (mg_vector){0, -MG_NORMAL_UNITS, 0});
    for (int32_t i = 0; ok && i < count; i++) {
        mg_vector from = prism->top[i];
        mg_vector to = prism->top[(i + 1) % count];
        mg_vector side[4] = {at_height(from, prism->bottom), at_height(to, prism->bottom), to,
                             from};
        ok = mg_mesh_add_polygon(mesh, side, 4, 2, stair_direction(prism->side_angles[i]));
    }
    return ok;
}

/* A wedge that rises by one from `height`. */
static bool add_stair_step(migung_mesh *mesh, mg_vector centre, int32_t height) {
    /* Steps below the ground carry on the count of those on the floor below. */
    int32_t number = height >= 0 ? height : height + MG_WALL_UNITS + MG_SLAB_UNITS;
    int32_t from = number * STAIR_STEP_ANGLE;
    int32_t to = from + STAIR_STEP_ANGLE;
    mg_vector tip = at_height(centre, height + 1);
    stair_prism step = {
        .side_count = 3,
        .top = {tip, out_from(tip, from, STAIR_RADIUS), out_from(tip, to, STAIR_RADIUS)},
        .side_angles = {from + 3 * STAIR_QUARTER, (from + to) / 2, to + STAIR_QUARTER},
        /* The first is set into the ground, or its underside would double the floor. */
        .bottom = number == 0 ? -1 : height};
    return add_stair_prism(mesh, &step);
}

static bool add_stair_post(migung_mesh *mesh, mg_vector centre, int32_t bottom, int32_t top) {
    int32_t side_angle = STAIR_TURN / POST_SIDES;
    stair_prism post = {.side_count = POST_SIDES, .bottom = bottom};
    for (int32_t i = 0; i < POST_SIDES; i++) {
        post.top[i] = out_from(at_height(centre, top), i * side_angle, POST_RADIUS);
        post.side_angles[i] = i * side_angle + side_angle / 2;
    }
    return add_stair_prism(mesh, &post);
}

bool mg_mesh_add_flight(migung_mesh *mesh, const mg_face *flight) {
    mg_vector centre = {flight->least.x * MG_TILE_UNITS + MG_TILE_UNITS / 2, 0,
                        flight->least.y * MG_TILE_UNITS + MG_TILE_UNITS / 2};
    int32_t start = mg_level_height(flight->least.level);
    int32_t end = mg_level_height(flight->most.level);
    for (int32_t height = start; height < end; height++) {
        if (!add_stair_step(mesh, centre, height))
            return false;
    }
    /* The two floors' posts join a step above the flights, so that no end of one lies in a tread.
     */
    if (flight->least.level == MG_LEVEL_GROUND)
        return add_stair_post(mesh, centre, -POST_FOOT, end + 1);
    return add_stair_post(mesh, centre, start + 1, POST_HEAD);
}

/* Spiral stairs, which are the only kind that climbs a whole floor within one tile. */
#include "geometry/mesh.h"

enum {
    STAIR_TURN = 32, /* angles count these parts of a turn, from east towards north */
    STAIR_QUARTER = STAIR_TURN / 4,
    STAIR_STEP_ANGLE = 2,
    STAIR_RADIUS = MG_TILE_UNITS * 31 / 64 /* just clear of the well's sides */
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

static mg_vector on_stair_rim(mg_vector centre, int32_t angle) {
    mg_vector direction = stair_direction(angle);
    return (mg_vector){centre.x + direction.x * STAIR_RADIUS / MG_NORMAL_UNITS, centre.y,
                       centre.z + direction.z * STAIR_RADIUS / MG_NORMAL_UNITS};
}

static mg_vector at_height(mg_vector point, int32_t height) {
    return (mg_vector){point.x, height, point.z};
}

/* A closed wedge, whose tread has its tip at `centre`. */
static bool add_stair_step(migung_mesh *mesh, mg_vector centre, int32_t bottom, int32_t angle) {
    int32_t end_angle = angle + STAIR_STEP_ANGLE;
    mg_vector tread[3] = {centre, on_stair_rim(centre, angle), on_stair_rim(centre, end_angle)};
    mg_vector underside[3] = {at_height(tread[2], bottom), at_height(tread[1], bottom),
                              at_height(tread[0], bottom)};
    int32_t side_angles[3] = {angle + 3 * STAIR_QUARTER, angle + STAIR_STEP_ANGLE / 2,
                              end_angle + STAIR_QUARTER};

    bool ok = mg_mesh_add_polygon(mesh, tread, 3, 2, (mg_vector){0, MG_NORMAL_UNITS, 0}) &&
              mg_mesh_add_polygon(mesh, underside, 3, 2, (mg_vector){0, -MG_NORMAL_UNITS, 0});
    for (int32_t i = 0; ok && i < 3; i++) {
        mg_vector from = tread[i];
        mg_vector to = tread[(i + 1) % 3];
        mg_vector side[4] = {at_height(from, bottom), at_height(to, bottom), to, from};
        ok = mg_mesh_add_polygon(mesh, side, 4, 2, stair_direction(side_angles[i]));
    }
    return ok;
}

bool mg_mesh_add_flight(migung_mesh *mesh, const mg_face *flight) {
    mg_vector centre = {flight->least.x * MG_TILE_UNITS + MG_TILE_UNITS / 2, 0,
                        flight->least.y * MG_TILE_UNITS + MG_TILE_UNITS / 2};
    int32_t end = mg_level_height(flight->most.level);
    for (int32_t height = mg_level_height(flight->least.level); height < end; height++) {
        /* Steps below the ground carry on the count of those on the floor below. */
        int32_t number = height >= 0 ? height : height + MG_WALL_UNITS + MG_SLAB_UNITS;
        /* The first is set into the ground, or its underside would double the floor. */
        int32_t bottom = number == 0 ? -1 : height;
        if (!add_stair_step(mesh, at_height(centre, height + 1), bottom, number * STAIR_STEP_ANGLE))
            return false;
    }
    return true;
}

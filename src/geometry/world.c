/* Between tiles and an engine's world, by a mesh's sizes and handedness. */
#include "base/rect.h"
#include "dungeon/dungeon.h"
#include "geometry/mesh.h"

/* The sign of Z towards the south. */
static int32_t south_sign(const migung_mesh *mesh) {
    return mesh->flags & MIGUNG_MESH_LEFT_HANDED ? -1 : 1;
}

void migung_world_point(const migung_mesh *mesh, int32_t floor, float x, float y,
                        migung_vector *point) {
    point->x = x * mesh->tile_length;
    point->y = (float)-(int64_t)floor * migung_mesh_floor_spacing(mesh);
    point->z = (float)south_sign(mesh) * y * mesh->tile_length;
}

/* False for NaN too. */
static bool lies_within(double tiles, int32_t side) {
    return tiles >= 0 && tiles < side;
}

int32_t migung_world_locate(const migung_mesh *mesh, const migung_dungeon *dungeon,
                            const migung_vector *point, migung_place *place) {
    double x = (double)point->x / (double)mesh->tile_length;
    double y = (double)point->z * south_sign(mesh) / (double)mesh->tile_length;
    if (!lies_within(x, dungeon->width) || !lies_within(y, dungeon->height))
        return 0;
    double below_top = (double)mesh->wall_height - (double)point->y;
    double depth = below_top / (double)migung_mesh_floor_spacing(mesh);
    int32_t floor;
    if (lies_within(depth, dungeon->floors.count))
        floor = (int32_t)depth;
    else if (depth < 0)
        floor = 0;
    else if (depth > 0)
        floor = dungeon->floors.count - 1;
    else
        return 0; /* NaN */
    *place = (migung_place){floor, (int32_t)x, (int32_t)y};
    return 1;
}

static migung_placement placement_amid(const migung_mesh *mesh, int32_t floor, mg_rect tiles,
                                       int32_t clockwise_turns, int32_t stretch) {
    migung_placement placement = {.scale = {(float)stretch, 1, 1}};
    migung_world_point(mesh, floor, (float)tiles.x + (float)tiles.w / 2,
                       (float)tiles.y + (float)tiles.h / 2, &placement.position);
    /* Seen from above, a positive angle is clockwise only where the axes are left-handed. */
    placement.yaw_degrees = (float)(-south_sign(mesh) * 90 * clockwise_turns);
    return placement;
}

void migung_world_room(const migung_mesh *mesh, int32_t floor, const migung_room *room,
                       migung_placement *placement) {
    int32_t stretch = room->mirrored ? -1 : 1;
    *placement = placement_amid(mesh, floor, MG_RECT_OF(room), room->turns, stretch);
}

void migung_world_door(const migung_mesh *mesh, int32_t floor, const migung_door *door,
                       migung_placement *placement) {
    int32_t stretch = mg_max(door->w, door->h);
    *placement = placement_amid(mesh, floor, MG_RECT_OF(door), door->facing, stretch);
}

void migung_world_marker(const migung_mesh *mesh, int32_t floor, const migung_marker *marker,
                         migung_placement *placement) {
    int32_t facing = marker->facing == MIGUNG_NONE ? MIGUNG_NORTH : marker->facing;
    *placement = placement_amid(mesh, floor, (mg_rect){marker->x, marker->y, 1, 1}, facing, 1);
}

#include "request/secrets.h"

#include "common/failure.h"

#include <stdlib.h>
#include <string.h>

static bool is_secret(const migung_door *door) {
    return migung_door_traits_of(door->kind)->hidden;
}

bool mio_has_secret_doors(const mio_request *request) {
    for (int32_t nth = 0; nth < request->floor_count; nth++) {
        const migung_floor *floor = migung_floor_at(request->dungeon, request->first_floor + nth);
        for (int32_t i = 0; i < migung_door_count(floor); i++) {
            if (is_secret(migung_door_at(floor, i)))
                return true;
        }
    }
    return false;
}

/* `tiles` is overwritten. */
static migung_status add_open_terrain(migung_builder *builder, const migung_floor *floor,
                                      uint8_t *tiles, size_t area, migung_error *error) {
    const uint8_t *terrain = migung_floor_terrain(floor);
    for (size_t i = 0; i < area; i++)
        tiles[i] = tiles[i] == MIGUNG_TILE_WALL ? 0 : terrain[i];
    return migung_builder_set_terrain(builder, tiles, area, error);
}

static migung_status add_walled_up_tiles(migung_builder *builder, const migung_dungeon *dungeon,
                                         const migung_floor *floor, bool hides_exit,
                                         migung_error *error) {
    size_t width = (size_t)migung_dungeon_width(dungeon);
    size_t area = width * (size_t)migung_dungeon_height(dungeon);
    uint8_t *tiles = malloc(area);
    if (!tiles)
        return mio_fail_no_memory(error);
    memcpy(tiles, migung_tiles(floor), area);
    for (int32_t i = 0; i < migung_door_count(floor); i++) {
        const migung_door *door = migung_door_at(floor, i);
        for (int32_t y = door->y; is_secret(door) && y < door->y + door->h; y++)
            memset(&tiles[(size_t)y * width + (size_t)door->x], MIGUNG_TILE_WALL, (size_t)door->w);
    }
    for (size_t i = 0; hides_exit && i < area; i++)
        tiles[i] = tiles[i] == MIGUNG_TILE_STAIRS_DOWN ? MIGUNG_TILE_FLOOR : tiles[i];
    migung_status status = migung_builder_add_floor(builder, tiles, area, error);
    if (status == MIGUNG_OK && migung_floor_terrain(floor))
        status = add_open_terrain(builder, floor, tiles, area, error);
    free(tiles);
    return status;
}

static migung_status add_other_parts(migung_builder *builder, const migung_floor *floor,
                                     bool hides_exit, migung_error *error) {
    migung_status status = MIGUNG_OK;
    for (int32_t i = 0; status == MIGUNG_OK && i < migung_node_count(floor); i++)
        status =
            migung_builder_add_node(builder, migung_node_at(floor, i), sizeof(migung_node), error);
    for (int32_t i = 0; status == MIGUNG_OK && i < migung_room_count(floor); i++)
        status =
            migung_builder_add_room(builder, migung_room_at(floor, i), sizeof(migung_room), error);
    for (int32_t i = 0; status == MIGUNG_OK && i < migung_door_count(floor); i++) {
        const migung_door *door = migung_door_at(floor, i);
        if (!is_secret(door))
            status = migung_builder_add_door(builder, door, sizeof *door, error);
    }
    for (int32_t i = 0; status == MIGUNG_OK && i < migung_marker_count(floor); i++) {
        const migung_marker *marker = migung_marker_at(floor, i);
        if (!hides_exit || marker->kind != MIGUNG_NAME_EXIT)
            status = migung_builder_add_marker(builder, marker, sizeof *marker, error);
    }
    return status;
}

static migung_status copy_walled_up(const migung_dungeon *dungeon, bool hides_exit,
                                    migung_dungeon **copy, migung_error *error) {
    *copy = NULL;
    migung_builder *builder =
        migung_builder_new(migung_dungeon_recipe(dungeon), migung_dungeon_seed(dungeon));
    migung_status status = builder ? MIGUNG_OK : mio_fail_no_memory(error);
    /* Given in their order, names keep their numbers. */
    for (int32_t i = 0, name = 0; status == MIGUNG_OK && i < migung_name_count(dungeon); i++)
        status = migung_builder_name(builder, migung_name_at(dungeon, i), &name, error);
    for (int32_t i = 0; status == MIGUNG_OK && i < migung_floor_count(dungeon); i++) {
        status =
            add_walled_up_tiles(builder, dungeon, migung_floor_at(dungeon, i), hides_exit, error);
        if (status == MIGUNG_OK)
            status = add_other_parts(builder, migung_floor_at(dungeon, i), hides_exit, error);
    }
    if (status == MIGUNG_OK)
        status = migung_builder_finish(builder, copy, error);
    migung_builder_free(builder);
    return status;
}

migung_status mio_walled_up_copy(const migung_dungeon *dungeon, migung_dungeon **copy,
                                 migung_error *error) {
    return copy_walled_up(dungeon, false, copy, error);
}

migung_status mio_hide_exits(migung_dungeon **dungeon, migung_error *error) {
    migung_dungeon *whole = *dungeon;
    migung_status status = copy_walled_up(whole, true, dungeon, error);
    migung_dungeon_free(whole);
    return status;
}

static migung_status review_place(const mio_request *request, const migung_dungeon *shown,
                                  migung_place at, migung_error *error) {
    uint8_t real = migung_tile_at(migung_floor_at(request->dungeon, at.floor), at.x, at.y);
    uint8_t drawn = migung_tile_at(migung_floor_at(shown, at.floor), at.x, at.y);
    if (!migung_tile_is_walkable(real) || real == drawn)
        return MIGUNG_OK;
    return mio_fail(error, MIGUNG_BAD_INPUT,
                    "the path or search to show would give a secret away to players, at %d,%d on "
                    "floors[%d]; find it with secret doors shut",
                    at.x, at.y, at.floor);
}

migung_status mio_review_trail_secrecy(const mio_request *request, const migung_dungeon *shown,
                                       migung_error *error) {
    const mio_trail *trail = &request->output->trail;
    size_t width = (size_t)migung_dungeon_width(shown);
    migung_status status = MIGUNG_OK;
    for (int32_t i = 0; status == MIGUNG_OK && i < trail->place_count; i++)
        status = review_place(request, shown, trail->places[i], error);
    for (size_t i = 0; status == MIGUNG_OK && trail->explored && i < trail->explored_length; i++) {
        migung_place at = {trail->explored_floor, (int32_t)(i % width), (int32_t)(i / width)};
        if (trail->explored[i])
            status = review_place(request, shown, at, error);
    }
    return status;
}

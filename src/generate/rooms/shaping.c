/* Gives rectangles their generated shapes, by weight among those that fit. */
#include "generate/rooms/rooms.h"
#include "generate/rooms/stencil.h"

enum {
    CAVES_TRIED = 6,
    LEAST_CAVE_SHARE = 350 /* thousandths of its ground */
};

bool mg_has_generated_shapes(const mg_settings *settings) {
    bool has_any = mg_is_building(settings) && settings->map_mask;
    for (int32_t shape = MG_SHAPE_RECTANGLE + 1; shape < MG_SHAPE_COUNT; shape++)
        has_any |= settings->shape_weights[shape] > 0;
    return has_any;
}

static int32_t pick_shape(const mg_settings *settings, mg_rect space, mg_rect ground,
                          mg_random *random) {
    int32_t picked = MG_SHAPE_RECTANGLE;
    uint64_t total = 0;
    for (int32_t shape = 0; shape < MG_SHAPE_COUNT; shape++) {
        uint64_t weight = (uint64_t)settings->shape_weights[shape];
        mg_rect rect = shape == MG_SHAPE_CAVE ? ground : space;
        if (weight == 0 || mg_min(rect.w, rect.h) < mg_shape_least_side(shape))
            continue;
        total += weight;
        picked = mg_random_bits(random) % total < weight ? shape : picked;
    }
    return picked;
}

/* A rectangle with sides of `least` or more, moved back into its space. */
static mg_rect enlarged(mg_rect rect, int32_t least, mg_rect space) {
    rect.w = mg_max(rect.w, least);
    rect.h = mg_max(rect.h, least);
    rect.x = mg_min(rect.x, space.x + space.w - rect.w);
    rect.y = mg_min(rect.y, space.y + space.h - rect.h);
    return rect;
}

/* Clears a way from the stairs to the middle of a cave. */
static void open_landing(const mg_stencil *stencil, mg_point at) {
    for (int32_t steps = mg_manhattan(at, (mg_point){stencil->w / 2, stencil->h / 2}); steps >= 0;
         steps -= 2) {
        mg_stencil_fill(stencil, (mg_rect){at.x - 1, at.y - 1, 3, 3}, MIGUNG_TILE_FLOOR);
        at.x += mg_clamp(stencil->w / 2 - at.x, -1, 1);
        at.y += mg_clamp(stencil->h / 2 - at.y, -1, 1);
    }
}

/* Returns the tiles that the outline leaves of the whole stencil. */
static int32_t clip_to_outline(const mg_rooms *rooms, const mg_stencil *stencil, mg_rect rect) {
    int32_t area = rect.w * rect.h;
    for (int32_t y = 0; rooms->layout->is_inside && y < rect.h; y++) {
        for (int32_t x = 0; x < rect.w; x++) {
            if (!mg_may_be_floor(rooms->layout, rooms->attempt->floor,
                                 (mg_point){rect.x + x, rect.y + y})) {
                *mg_stencil_cell(stencil, x, y) = MIGUNG_TILE_ROCK;
                area--;
            }
        }
    }
    return area;
}

static bool holds_ends(const mg_rooms *rooms, const mg_stencil *stencil, mg_rect rect) {
    const mg_point ends[2] = {rooms->layout->start.at, rooms->layout->exit.at};
    for (int32_t i = 0; i < 2; i++) {
        if (mg_rect_has(rect, ends[i]) &&
            *mg_stencil_cell(stencil, ends[i].x - rect.x, ends[i].y - rect.y) != MIGUNG_TILE_FLOOR)
            return false;
    }
    return true;
}

/* MIGUNG_NO_FIT, with the room as it was, if the shape comes out small or misses the stairs. */
static migung_status try_shape(mg_rooms *rooms, int32_t index, int32_t shape, mg_rect rect,
                               mg_random *random) {
    mg_attempt *attempt = rooms->attempt;
    const mg_stairs *stairs = mg_stairs_in(rooms, index);
    mg_stencil stencil;
    if (!mg_begin_stencil(attempt, rect.w, rect.h, &stencil))
        return MIGUNG_NO_MEMORY;
    mg_drawer_of_shape(shape)(&stencil, random);
    if (stairs && shape == MG_SHAPE_CAVE)
        open_landing(&stencil, (mg_point){stairs->at.x - rect.x, stairs->at.y - rect.y});
    int64_t area = clip_to_outline(rooms, &stencil, rect);
    int64_t tiles = mg_keep_largest_piece(attempt, &stencil);
    if (tiles == MIGUNG_NONE)
        return MIGUNG_NO_MEMORY;
    if (tiles < 4 || tiles * MG_ONE < area * LEAST_CAVE_SHARE || !holds_ends(rooms, &stencil, rect))
        return MIGUNG_NO_FIT;

    migung_room *room = &rooms->items[index];
    rooms->shapes[index] = (mg_shape){.drawing = mg_drawing_of_stencil(attempt, &stencil),
                                      .is_cave = shape == MG_SHAPE_CAVE};
    room->x = rect.x;
    room->y = rect.y;
    room->w = rect.w;
    room->h = rect.h;
    room->shape = mg_dungeon_intern(
        attempt->dungeon, shape == MG_SHAPE_RECTANGLE ? MG_CLIPPED_SHAPE : mg_shape_name(shape));
    return rooms->shapes[index].drawing && room->shape != MIGUNG_NONE ? MIGUNG_OK
                                                                      : MIGUNG_NO_MEMORY;
}

/* A cave takes all of its leaf's ground, and so does a building's room that the outline cuts. */
static migung_status shape_room(mg_rooms *rooms, int32_t index, mg_random *random) {
    const mg_settings *settings = rooms->attempt->settings;
    const mg_plot *plot = &rooms->layout->plots[index];
    mg_rect ground = mg_ground_of(rooms->attempt, rooms->layout, plot->leaf);
    int32_t shape = pick_shape(settings, plot->space, ground, random);
    if (mg_is_building(settings) && shape != MG_SHAPE_CAVE && !mg_rect_holds(plot->space, ground))
        return try_shape(rooms, index, MG_SHAPE_RECTANGLE, ground, random);
    if (shape == MG_SHAPE_RECTANGLE)
        return MIGUNG_OK;
    if (shape != MG_SHAPE_CAVE)
        return try_shape(
            rooms, index, shape,
            enlarged(MG_RECT_OF(&rooms->items[index]), mg_shape_least_side(shape), plot->space),
            random);
    migung_status status = MIGUNG_NO_FIT;
    for (int32_t i = 0; i < CAVES_TRIED && status == MIGUNG_NO_FIT; i++)
        status = try_shape(rooms, index, shape, ground, random);
    return status;
}

bool mg_generate_shapes(mg_rooms *rooms) {
    mg_random random = mg_stream_of(rooms->attempt, MG_STREAM_SHAPES);
    for (int32_t i = 0; i < rooms->layout->plot_count; i++) {
        if (!mg_drawing_of(rooms, i) && shape_room(rooms, i, &random) == MIGUNG_NO_MEMORY)
            return false;
    }
    return true;
}

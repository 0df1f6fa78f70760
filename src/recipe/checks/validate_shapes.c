/* A floor's mask and the weights of its shapes, against the size of its map and its leaves. */
#include "base/error.h"
#include "recipe/checks/validate.h"
#include "recipe/flow/flow.h"

/* The side of the largest square of tiles inside the mask, or `enough` if that is less.
 * MIGUNG_NONE without memory. */
static int32_t widest_square_in_mask(const mg_judged_floor *floor, int32_t enough) {
    const mg_settings *settings = &floor->keys.settings;
    int32_t width = settings->map_width;
    /* From 1 on: the square that ends at each tile of the row. */
    int32_t *sides =
        mg_allocate_zeroed(&floor->recipe->allocator, (size_t)width + 1, sizeof *sides);
    if (!sides)
        return MIGUNG_NONE;
    int32_t widest = 0;
    for (int32_t y = 0; y < settings->map_height && widest < enough; y++) {
        for (int32_t x = 0, above_left = 0; x < width; x++) {
            int32_t above = sides[x + 1];
            bool is_inside = mg_mask_covers(settings->map_mask, width, settings->map_height, x, y);
            sides[x + 1] = is_inside ? 1 + mg_min(above_left, mg_min(above, sides[x])) : 0;
            widest = mg_max(widest, sides[x + 1]);
            above_left = above;
        }
    }
    mg_release(&floor->recipe->allocator, sides);
    return widest;
}

static migung_status validate_mask(const mg_judged_floor *floor) {
    const mg_settings *settings = &floor->keys.settings;
    const mg_mask *mask = settings->map_mask;
    if (mask->parts > 1)
        return mg_fail(floor->error, MIGUNG_NO_FIT, "map.mask",
                       "map.mask is in %d parts, but a floor is one piece: no steps north, east, "
                       "south or west lead from its first . to row %d, column %d; join the parts",
                       mask->parts, mask->stray / mask->columns + 1,
                       mask->stray % mask->columns + 1);
    int32_t room = mg_max(settings->rooms_min_size, settings->corridors_width);
    int32_t widest = widest_square_in_mask(floor, room + 2);
    if (widest == MIGUNG_NONE)
        return mg_fail_no_memory(floor->error);
    if (widest >= room + 2)
        return MIGUNG_OK;
    const char *room_key = room == settings->rooms_min_size ? "rooms.min_size" : "corridors.width";
    return mg_fail(floor->error, MIGUNG_NO_FIT, "map.mask",
                   "map.mask on a map of %d x %d holds no square of over %d tiles a side, but a "
                   "room needs %d: %s %d, and its walls; thicken the mask, enlarge the map, or "
                   "lower %s",
                   settings->map_width, settings->map_height, widest, room + 2, room_key, room,
                   room_key);
}

/* Only cuts that go on for as long as they can put a limit on it. */
static int32_t longest_leaf_side(const mg_judged_floor *floor, int32_t map_side, int32_t least) {
    const mg_settings *settings = &floor->keys.settings;
    if (settings->split_iterations != 0 || settings->split_stop_chance != 0 ||
        floor->keys.rooms != 0 || mg_floor_has_flow(floor->recipe, floor->index))
        return map_side;
    return mg_min(map_side, mg_max(settings->split_max_size, 2 * least - 1));
}

static migung_status validate_shape(const mg_judged_floor *floor, int32_t shape) {
    const mg_settings *settings = &floor->keys.settings;
    bool fills_leaf = shape == MG_SHAPE_CAVE || settings->map_layout == MG_LAYOUT_BUILDING;
    int32_t w = longest_leaf_side(floor, settings->map_width, settings->split_min_width) -
                (fills_leaf ? 1 : 2 * settings->rooms_margin_x);
    int32_t h = longest_leaf_side(floor, settings->map_height, settings->split_min_height) -
                (fills_leaf ? 1 : 2 * settings->rooms_margin_y);
    w = mg_min(w, settings->map_width - 2);
    h = mg_min(h, settings->map_height - 2);
    int32_t least = mg_shape_least_side(shape);
    if (mg_min(w, h) >= least)
        return MIGUNG_OK;
    char key[MG_KEY_BYTES];
    mg_text text = mg_text_over(key, sizeof key);
    mg_text_format(&text, "shapes.%s", mg_shape_name(shape));
    return mg_fail(floor->error, MIGUNG_NO_FIT, key,
                   "%s needs a floor of %d x %d, but no leaf has space for over %d x %d; raise %s "
                   "and the map's size as needed%s, or set %s to 0",
                   key, least, least, w, h, w < least ? "split.min_width" : "split.min_height",
                   fills_leaf ? "" : ", lower the margins", key);
}

migung_status mg_validate_shapes(const mg_judged_floor *floor) {
    const mg_settings *settings = &floor->keys.settings;
    migung_status status = settings->map_mask ? validate_mask(floor) : MIGUNG_OK;
    bool has_weight = false;
    for (int32_t shape = 0; shape < MG_SHAPE_COUNT && status == MIGUNG_OK; shape++) {
        if (settings->shape_weights[shape] == 0)
            continue;
        has_weight = true;
        status = validate_shape(floor, shape);
    }
    if (status != MIGUNG_OK || has_weight)
        return status;
    return mg_fail(floor->error, MIGUNG_NO_FIT, "shapes.rectangle",
                   "shapes.rectangle is 0, as are the other %d weights under shapes, so a room "
                   "can have no shape; raise one of them",
                   MG_SHAPE_COUNT - 1);
}

/* Keys that clash on every seed. This runs before each dungeon, so what is slow to
 * find out was found when the keys were set. */
#include "recipe/checks/validate.h"
#include "base/error.h"
#include "base/rect.h"
#include "recipe/flow/flow.h"
#include "recipe/tier.h"

enum {
    MOST_TILES_IN_ALL = 1 << 28
};

/* The settings of one direction, with the names of their keys. */
typedef struct axis_settings {
    const char *map_key, *leaf_key, *margin_key;
    int32_t map_side, least_leaf, margin;
} axis_settings;

static migung_status validate_tile_total(const mg_settings *settings, migung_error *error) {
    int32_t floor_tiles = settings->map_width * settings->map_height;
    int64_t tiles = (int64_t)floor_tiles * settings->floors_count;
    if (tiles <= MOST_TILES_IN_ALL)
        return MIGUNG_OK;
    return mg_fail(error, MIGUNG_NO_FIT, "floors.count",
                   "floors.count is %d, which on a %d x %d map makes %lld tiles, but the limit is "
                   "%d; lower floors.count to %d, or lower map.width or map.height",
                   settings->floors_count, settings->map_width, settings->map_height,
                   (long long)tiles, MOST_TILES_IN_ALL, MOST_TILES_IN_ALL / floor_tiles);
}

static migung_status validate_max_size(const mg_settings *settings, migung_error *error) {
    int32_t least_leaf = mg_max(settings->split_min_width, settings->split_min_height);
    const char *leaf_key =
        least_leaf == settings->split_min_width ? "split.min_width" : "split.min_height";
    int32_t uncuttable = 2 * least_leaf - 1;
    if (settings->split_max_size == 0 || settings->split_max_size >= uncuttable)
        return MIGUNG_OK;
    return mg_fail(error, MIGUNG_NO_FIT, "split.max_size",
                   "split.max_size is %d, but with %s %d a side of %d cannot be cut; raise "
                   "split.max_size to %d or more, or lower %s",
                   settings->split_max_size, leaf_key, least_leaf, uncuttable, uncuttable,
                   leaf_key);
}

static migung_status validate_room_space(const mg_settings *settings, const axis_settings *axis,
                                         migung_error *error) {
    int32_t room = mg_max(settings->rooms_min_size, settings->corridors_width);
    int32_t needed = room + 2 * axis->margin;
    if (mg_min(axis->least_leaf, axis->map_side) >= needed)
        return MIGUNG_OK;
    const char *room_key = room == settings->rooms_min_size ? "rooms.min_size" : "corridors.width";
    bool is_map_short = axis->map_side < needed;
    const char *key = is_map_short ? axis->map_key : axis->leaf_key;
    return mg_fail(error, MIGUNG_NO_FIT, key,
                   "%s is %d, but a room needs %d tiles: %s %d, and %s %d on both sides; raise %s "
                   "to %d or more, or lower %s or %s",
                   key, is_map_short ? axis->map_side : axis->least_leaf, needed, room_key, room,
                   axis->margin_key, axis->margin, key, needed, room_key, axis->margin_key);
}

static int32_t most_leaves_by_area(const mg_settings *settings) {
    return mg_max(1, settings->map_width / settings->split_min_width) *
           mg_max(1, settings->map_height / settings->split_min_height);
}

/* Each iteration makes one cut at most, and each cut adds one leaf. */
static int32_t most_leaves_of_all(const mg_settings *settings) {
    int32_t by_area = most_leaves_by_area(settings);
    return settings->split_iterations > 0 ? mg_min(by_area, settings->split_iterations + 1)
                                          : by_area;
}

static bool floor_has_room_a_leaf(const mg_judged_floor *floor) {
    const mg_count_list *list = &floor->keys.settings.rooms_count;
    return list->entries[mg_min(floor->index, list->length - 1)] == 0;
}

/* Says where a floor's count comes from, and returns the key behind it. */
static const char *describe_room_count(mg_text *text, const mg_floor_keys *keys, int32_t floor) {
    int32_t wanted = keys->rooms;
    int32_t step = keys->settings.rooms_count_per_floor;
    if (floor >= keys->settings.rooms_count.length && step != 0) {
        mg_text_format(text, "rooms.count_per_floor is %d, which takes rooms.count to %d", step,
                       wanted);
        mg_text_format(text, " on floor %d", floor + 1);
        return "rooms.count_per_floor";
    }
    mg_text_format(text, "rooms.count is %d", wanted);
    if (keys->settings.rooms_count.length > 1)
        mg_text_format(text, " on floor %d", floor + 1);
    return "rooms.count";
}

static migung_status refuse_wanted_rooms(const mg_judged_floor *floor) {
    const mg_settings *settings = &floor->keys.settings;
    migung_error *error = floor->error;
    int32_t wanted = floor->keys.rooms;
    int32_t floors_above = floor->index - (settings->floors_first - 1);
    int32_t by_area = most_leaves_by_area(settings);
    char count[128];
    mg_text text = mg_text_over(count, sizeof count);
    const char *key = describe_room_count(&text, &floor->keys, floor->index);
    if (wanted < 1 && floors_above == 0)
        return mg_fail(error, MIGUNG_NO_FIT, key,
                       "%s, but a floor needs a room; raise rooms.count or rooms.count_per_floor",
                       count);
    if (wanted < 1)
        return mg_fail(error, MIGUNG_NO_FIT, key,
                       "%s, but a floor needs a room; raise rooms.count or rooms.count_per_floor, "
                       "or lower floors.count to %d",
                       count, floors_above);
    if (wanted > by_area)
        return mg_fail(error, MIGUNG_NO_FIT, key,
                       "%s, but a map of %d x %d holds at most %d %s of %d x %d; lower %s, "
                       "split.min_width or split.min_height, or enlarge the map",
                       count, settings->map_width, settings->map_height, by_area,
                       by_area == 1 ? "leaf" : "leaves", settings->split_min_width,
                       settings->split_min_height, key);
    return mg_fail(error, MIGUNG_NO_FIT, key,
                   "%s, but split.iterations %d makes at most %d leaves; lower %s, or raise "
                   "split.iterations to %d or more",
                   count, settings->split_iterations, settings->split_iterations + 1, key,
                   wanted - 1);
}

static migung_status validate_locks(const mg_judged_floor *floor) {
    int32_t locks = floor->keys.settings.locks_count;
    int32_t rooms = floor->most_rooms;
    if (locks < rooms)
        return MIGUNG_OK;
    bool is_open = floor_has_room_a_leaf(floor);
    return mg_fail(floor->error, MIGUNG_NO_FIT, "locks.count",
                   "locks.count is %d, which needs %d rooms, but floor %d has %s%d; lower "
                   "locks.count to %d, or %s",
                   locks, locks + 1, floor->index + 1, is_open ? "at most " : "", rooms, rooms - 1,
                   is_open ? "let the map be cut into more leaves" : "raise rooms.count");
}

static migung_status validate_leaves(const mg_settings *settings, migung_error *error) {
    const axis_settings across = {.map_key = "map.width",
                                  .leaf_key = "split.min_width",
                                  .margin_key = "rooms.margin_x",
                                  .map_side = settings->map_width,
                                  .least_leaf = settings->split_min_width,
                                  .margin = settings->rooms_margin_x};
    const axis_settings down = {.map_key = "map.height",
                                .leaf_key = "split.min_height",
                                .margin_key = "rooms.margin_y",
                                .map_side = settings->map_height,
                                .least_leaf = settings->split_min_height,
                                .margin = settings->rooms_margin_y};
    migung_status status = validate_max_size(settings, error);
    if (status == MIGUNG_OK)
        status = validate_room_space(settings, &across, error);
    if (status == MIGUNG_OK)
        status = validate_room_space(settings, &down, error);
    return status;
}

static migung_status validate_floor_keys(mg_judged_floor *floor, int64_t *markers) {
    migung_status status = validate_leaves(&floor->keys.settings, floor->error);
    if (status != MIGUNG_OK)
        return status;
    int32_t most = most_leaves_of_all(&floor->keys.settings);
    bool has_flow = mg_floor_has_flow(floor->recipe, floor->index);
    floor->most_rooms = has_flow || floor_has_room_a_leaf(floor) ? most : floor->keys.rooms;
    if (floor->most_rooms < 1 || floor->most_rooms > most)
        return refuse_wanted_rooms(floor);
    status = mg_validate_spawned(floor, markers);
    if (status == MIGUNG_OK && !has_flow)
        status = validate_locks(floor);
    if (status == MIGUNG_OK)
        status = mg_validate_required(floor);
    if (status == MIGUNG_OK)
        status = mg_validate_places(floor);
    if (status == MIGUNG_OK)
        status = mg_validate_shapes(floor);
    return status;
}

static migung_status validate_floor(const migung_recipe *recipe, int32_t index, int64_t *markers,
                                    migung_error *error) {
    mg_judged_floor floor = {recipe, index, mg_keys_of_floor(recipe, index), 0, error};
    migung_status status = mg_validate_tiers(&floor);
    if (status != MIGUNG_OK)
        return status;
    status = validate_floor_keys(&floor, markers);
    if (status != MIGUNG_OK && error)
        mg_blame_tiers(&floor);
    return status;
}

static migung_status validate_floor_numbers(const mg_settings *settings, migung_error *error) {
    int32_t last = settings->floors_first + settings->floors_count - 1;
    if (last <= MG_LAST_FLOOR_NUMBER)
        return MIGUNG_OK;
    return mg_fail(error, MIGUNG_NO_FIT, "floors.first",
                   "floors.first is %d and floors.count is %d, which ends on floor %d, but floors "
                   "count to %d; lower one of them",
                   settings->floors_first, settings->floors_count, last, MG_LAST_FLOOR_NUMBER);
}

migung_status migung_recipe_validate(const migung_recipe *recipe, migung_error *error) {
    const mg_settings *settings = &recipe->settings;
    migung_status status = validate_tile_total(settings, error);
    if (status == MIGUNG_OK)
        status = validate_floor_numbers(settings, error);
    /* Of several clashes, a released recipe keeps reporting the same: its leaves come first. */
    if (status == MIGUNG_OK && mg_tier_count(recipe) == 0)
        status = validate_leaves(settings, error);
    if (status == MIGUNG_OK)
        status = mg_validate_named(recipe, error);
    if (status == MIGUNG_OK)
        status = mg_validate_flows(recipe, error);
    if (status == MIGUNG_OK)
        status = mg_validate_terrain(recipe, error);
    int64_t markers = 0;
    for (int32_t nth = 0; nth < settings->floors_count && status == MIGUNG_OK; nth++)
        status = validate_floor(recipe, settings->floors_first - 1 + nth, &markers, error);
    return status;
}

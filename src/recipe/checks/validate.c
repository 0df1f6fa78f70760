/* Keys that clash on every seed. This runs before each dungeon, so it is arithmetic alone. */
#include "recipe/checks/validate.h"
#include "base/error.h"
#include "base/rect.h"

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

static bool floor_has_room_a_leaf(const migung_recipe *recipe, int32_t floor) {
    const mg_count_list *list = &recipe->rooms_count;
    return list->entries[mg_min(floor, list->length - 1)] == 0;
}

/* Says where a floor's count comes from, and returns the key behind it. */
static const char *describe_room_count(mg_text *text, const migung_recipe *recipe, int32_t floor) {
    int32_t wanted = mg_rooms_wanted(recipe, floor);
    int32_t step = recipe->settings.rooms_count_per_floor;
    if (floor >= recipe->rooms_count.length && step != 0) {
        mg_text_format(text, "rooms.count_per_floor is %d, which takes rooms.count to %d", step,
                       wanted);
        mg_text_format(text, " on floor %d", floor + 1);
        return "rooms.count_per_floor";
    }
    mg_text_format(text, "rooms.count is %d", wanted);
    if (recipe->rooms_count.length > 1)
        mg_text_format(text, " on floor %d", floor + 1);
    return "rooms.count";
}

static migung_status refuse_wanted_rooms(const migung_recipe *recipe, int32_t floor,
                                         migung_error *error) {
    const mg_settings *settings = &recipe->settings;
    int32_t wanted = mg_rooms_wanted(recipe, floor);
    int32_t by_area = most_leaves_by_area(settings);
    char count[128];
    mg_text text = mg_text_over(count, sizeof count);
    const char *key = describe_room_count(&text, recipe, floor);
    if (wanted < 1)
        return mg_fail(error, MIGUNG_NO_FIT, key,
                       "%s, but a floor needs a room; raise rooms.count or rooms.count_per_floor, "
                       "or lower floors.count to %d",
                       count, floor);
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

static migung_status validate_floor_counts(const migung_recipe *recipe, int32_t floor,
                                           int64_t *markers, migung_error *error) {
    int32_t most = most_leaves_of_all(&recipe->settings);
    bool is_open = floor_has_room_a_leaf(recipe, floor);
    int32_t rooms = is_open ? most : mg_rooms_wanted(recipe, floor);
    if (rooms < 1 || rooms > most)
        return refuse_wanted_rooms(recipe, floor, error);
    if (mg_validate_spawned(recipe, floor, rooms, markers, error) != MIGUNG_OK)
        return MIGUNG_NO_FIT;
    int32_t locks = recipe->settings.locks_count;
    if (locks < rooms)
        return mg_validate_required(recipe, floor, rooms, error);
    return mg_fail(error, MIGUNG_NO_FIT, "locks.count",
                   "locks.count is %d, which needs %d rooms, but floor %d has %s%d; lower "
                   "locks.count to %d, or %s",
                   locks, locks + 1, floor + 1, is_open ? "at most " : "", rooms, rooms - 1,
                   is_open ? "let the map be cut into more leaves" : "raise rooms.count");
}

migung_status migung_recipe_validate(const migung_recipe *recipe, migung_error *error) {
    const mg_settings *settings = &recipe->settings;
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
    migung_status status = validate_tile_total(settings, error);
    if (status == MIGUNG_OK)
        status = validate_max_size(settings, error);
    if (status == MIGUNG_OK)
        status = validate_room_space(settings, &across, error);
    if (status == MIGUNG_OK)
        status = validate_room_space(settings, &down, error);
    if (status == MIGUNG_OK)
        status = mg_validate_named(recipe, error);
    int64_t markers = 0;
    for (int32_t floor = 0; floor < settings->floors_count && status == MIGUNG_OK; floor++)
        status = validate_floor_counts(recipe, floor, &markers, error);
    return status;
}

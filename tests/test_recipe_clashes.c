/* Keys that clash: each limit is tried from both sides. */
#include "support/recipes.h"

static const char *const base = "map.width=60&map.height=40&split.min_width=10&split.min_height=10&"
                                "rooms.margin_x=2&rooms.margin_y=2&rooms.min_size=3";

static const struct {
    const char *fitting;
    const char *clashing; /* set on top of `fitting` */
    const char *key;
    const char *message;
} limits[] = {
    {"split.max_size=19", "split.max_size=18", "split.max_size", "to 19 or more"},
    {"split.max_size=20", "split.min_height=11", "split.max_size", "split.min_height 11"},
    {"map.width=7", "map.width=6", "map.width", "needs 7 tiles"},
    {"rooms.min_size=6", "rooms.margin_y=3", "split.min_height", "rooms.margin_y 3"},
    {"split.min_width=7", "corridors.width=4", "split.min_width", "corridors.width 4"},
    {"rooms.count=24", "rooms.count=25", "rooms.count", "at most 24 leaves of 10 x 10"},
    {"rooms.count=5,25", "floors.count=2", "rooms.count", "25 on floor 2"},
    {"rooms.count=8&split.iterations=7", "split.iterations=6", "rooms.count", "at most 7 leaves"},
    {"rooms.count=4&rooms.count_per_floor=-2&floors.count=2", "floors.count=3",
     "rooms.count_per_floor", "to 0 on floor 3"},
    {"rooms.count=20&rooms.count_per_floor=2&floors.count=3", "floors.count=4",
     "rooms.count_per_floor", "to 26 on floor 4"},
    {"rooms.count=5,0&rooms.count_per_floor=-9&floors.count=4", "rooms.count=0,5",
     "rooms.count_per_floor", "to -4 on floor 3"},
    {"map.width=8192&map.height=8192&floors.count=4", "floors.count=5", "floors.count",
     "335544320 tiles"},
    {"rooms.count=4&locks.count=3", "locks.count=4", "locks.count", "needs 5 rooms"},
    {"locks.count=23", "locks.count=24", "locks.count", "at most 24"},
    {"map.width=8192&map.height=8192&spawn.a.density=0.25", "spawn.a.count=1", "spawn.a.density",
     "over 16777216 markers"},
    {"map.width=4096&map.height=4096&floors.count=2&spawn.a.per_room=999&spawn.a.floors=2",
     "spawn.a.floors=all", "spawn.a.per_room", "over 16777216 markers"},
};

static void each_limit_is_exact(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        migung_error error;
        migung_recipe *recipe = recipe_of(base);
        assert_int_equal(migung_recipe_set_code(recipe, limits[i].fitting, NULL), MIGUNG_OK);
        assert_int_equal(migung_recipe_validate(recipe, NULL), MIGUNG_OK);
        assert_int_equal(migung_recipe_set_code(recipe, limits[i].clashing, NULL), MIGUNG_OK);
        assert_int_equal(migung_recipe_validate(recipe, &error), MIGUNG_NO_FIT);
        assert_string_equal(error.key, limits[i].key);
        assert_contains(error.message, limits[i].message);
        migung_recipe_free(recipe);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_limit_is_exact)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

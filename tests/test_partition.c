/* The partition's rules, and its statistics against those of an independent model of them. */
#include "support/support.h"

#include <math.h>
#include <stdio.h>

enum {
    SEEDS = 1200
};

typedef struct leaf_figures {
    double leaves, aspect, percent_thin;
} leaf_figures;

static void add_leaves(const migung_floor *floor, leaf_figures *sums) {
    for (int32_t i = 0; i < migung_node_count(floor); i++) {
        const migung_node *node = migung_node_at(floor, i);
        if (node->first_child != MIGUNG_NONE)
            continue;
        double aspect = fmax(node->w, node->h) / fmin(node->w, node->h);
        sums->leaves += 1;
        sums->aspect += aspect;
        sums->percent_thin += aspect > 3 ? 100 : 0;
    }
}

static leaf_figures figures_of(const char *keys) {
    char code[256];
    (void)snprintf(
        code, sizeof code,
        "map.width=100&map.height=100&split.min_width=10&split.min_height=10&rooms.count=1&%s",
        keys);
    leaf_figures sums = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        migung_dungeon *dungeon = dungeon_of(code, seed);
        add_leaves(migung_floor_at(dungeon, 0), &sums);
        migung_dungeon_free(dungeon);
    }
    return (leaf_figures){sums.leaves / SEEDS, sums.aspect / sums.leaves,
                          sums.percent_thin / sums.leaves};
}

static void statistics_match_the_model(void **state) {
    (void)state;
    static const struct {
        const char *keys;
        leaf_figures model;
    } rows[] = {
        {"split.balanced=false&split.iterations=15", {15.2, 2.56, 27.4}},
        {"split.range=0.1&split.iterations=15", {16.0, 1.07, 0.1}},
        {"split.range=0.5&split.iterations=15", {16.0, 1.57, 3.2}},
        {"split.range=1&split.iterations=15", {15.2, 1.77, 7.4}},
        {"split.range=1&split.tall_ratio=0.8&split.max_size=30", {28.3, 1.44, 0.0}},
        {"split.range=0.5&split.stop_chance=0.5", {38.4, 1.36, 0.2}},
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        leaf_figures found = figures_of(rows[i].keys);
        leaf_figures model = rows[i].model;
        print_message("%s: %.1f %.2f %.1f%%\n", rows[i].keys, found.leaves, found.aspect,
                      found.percent_thin);
        assert_true(fabs(found.leaves - model.leaves) < 0.01 * model.leaves);
        assert_true(fabs(found.aspect - model.aspect) < 0.015 * model.aspect);
        assert_true(fabs(found.percent_thin - model.percent_thin) <
                    0.15 + 0.05 * model.percent_thin);
    }
}

static void range_zero_cuts_at_the_middle(void **state) {
    (void)state;
    migung_dungeon *dungeon = dungeon_of("map.width=83&map.height=51&split.range=0", 1);
    const migung_floor *floor = migung_floor_at(dungeon, 0);
    for (int32_t i = 1; i < migung_node_count(floor); i += 2) {
        const migung_node *first = migung_node_at(floor, i);
        const migung_node *whole = migung_node_at(floor, first->parent);
        assert_true(first->w == whole->w / 2 || first->h == whole->h / 2);
    }
    migung_dungeon_free(dungeon);
}

static int first_cut_is_of_width(const char *code, uint64_t seed) {
    migung_dungeon *dungeon = dungeon_of(code, seed);
    int of_width = migung_node_at(migung_floor_at(dungeon, 0), 2)->x > 0;
    migung_dungeon_free(dungeon);
    return of_width;
}

static void the_ratios_are_compared_exactly(void **state) {
    (void)state;
    int at_wide = 0, under_wide = 0, at_tall = 0, under_tall = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        at_wide += first_cut_is_of_width("map.width=50&map.height=40", seed);
        under_wide += first_cut_is_of_width("map.width=49&map.height=40", seed);
        at_tall += first_cut_is_of_width("map.width=30&map.height=50", seed);
        under_tall += first_cut_is_of_width("map.width=29&map.height=50", seed);
    }
    assert_int_equal(at_wide, 40);
    assert_in_range(under_wide, 8, 32);
    assert_in_range(at_tall, 8, 32);
    assert_int_equal(under_tall, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(statistics_match_the_model),
        cmocka_unit_test(range_zero_cuts_at_the_middle),
        cmocka_unit_test(the_ratios_are_compared_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

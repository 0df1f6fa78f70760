/* How map.mask is read, and how it and the shapes are refused. */
#include "support/keys.h"

#include <string.h>

static void a_mask_has_one_spelling(void **state) {
    (void)state;
    assert_key_reads_back("map.mask", "\n  _._ \r\n\r\n\t...\r\n", "_._\n...");
    assert_key_reads_back("map.mask", "___\n_._\n___", "___\n_._\n___");
    assert_key_reads_back("tier.a.map.mask", "._\n", "._");
    assert_key_reads_back("map.mask", " \n", "");
}

static void a_bad_mask_is_refused_with_its_place(void **state) {
    (void)state;
    assert_key_refused("map.mask", "...\n.#.", "row 2, column 2: unknown character");
    assert_key_refused("map.mask", ". .", "with no spaces");
    assert_key_refused("map.mask", "...\n..", "this row has 2 cells, but the first has 3");
    char wide[258] = "";
    memset(wide, '.', 257);
    assert_key_refused("map.mask", wide, "at most 256");
    wide[256] = '\0';
    assert_key_reads_back("map.mask", wide, wide);
}

static void a_mask_is_one_piece_with_space_for_a_room(void **state) {
    (void)state;
    assert_code_validates("map.mask=..%0A_.");
    assert_code_clashes("map.mask=._%0A_.", MIGUNG_NO_FIT, "map.mask", "2 parts");
    assert_code_clashes("map.mask=.._.%0A____%0A.___", MIGUNG_NO_FIT, "map.mask",
                        "row 1, column 4");
    assert_code_clashes("map.mask=_", MIGUNG_NO_FIT, "map.mask", "over 0 tiles");
    assert_code_validates("map.width=20&map.mask=_.__");
    assert_code_clashes("map.width=16&map.mask=_.__", MIGUNG_NO_FIT, "map.mask",
                        "over 4 tiles a side, but a room needs 5");
}

static void some_shape_has_weight_and_each_has_space(void **state) {
    (void)state;
    assert_code_clashes("shapes.rectangle=0", MIGUNG_NO_FIT, "shapes.rectangle", "no shape");
    assert_code_validates("shapes.rectangle=0&shapes.l=0.001");
    assert_code_validates("shapes.pillared=1&map.height=11");
    assert_code_clashes("shapes.pillared=1&map.height=10", MIGUNG_NO_FIT, "shapes.pillared",
                        "needs a floor of 7 x 7, but no leaf has space for over 15 x 6");
    assert_code_validates("shapes.pillared=1&map.height=9&map.layout=building");
    assert_code_clashes("shapes.pillared=1&rooms.min_size=1&split.min_width=5", MIGUNG_NO_FIT,
                        "shapes.pillared", "over 5 x 15");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mask_has_one_spelling),
        cmocka_unit_test(a_bad_mask_is_refused_with_its_place),
        cmocka_unit_test(a_mask_is_one_piece_with_space_for_a_room),
        cmocka_unit_test(some_shape_has_weight_and_each_has_space),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Seeds from text and from other seeds. Games store them, so no number here may ever change. */
#include "support/support.h"

static void texts_keep_their_seeds(void **state) {
    (void)state;
    assert_int_equal(migung_seed_from_text(""), UINT64_C(14087677454934409008));
    assert_int_equal(migung_seed_from_text("dragon"), UINT64_C(12354062159537151250));
    assert_int_equal(migung_seed_from_text("red dragon"), UINT64_C(10997954646587438549));
    assert_int_equal(migung_seed_from_text("2026-12-29"), UINT64_C(12090191934977034395));
    assert_int_equal(migung_seed_from_text("-1"), UINT64_C(8950782804933302673));
    assert_int_equal(migung_seed_from_text("18446744073709551616"), UINT64_C(11879769944541139203));
    assert_int_equal(migung_seed_from_text("미궁"), UINT64_C(11013747796763617964));
    assert_int_equal(migung_seed_from_text("É"), UINT64_C(12575666592097271643));
    assert_int_equal(migung_seed_from_text("\xFF"), UINT64_C(134870256705401553));
}

static void a_number_is_itself(void **state) {
    (void)state;
    assert_int_equal(migung_seed_from_text("0"), 0);
    assert_int_equal(migung_seed_from_text(" +007\r\n"), 7);
    assert_int_equal(migung_seed_from_text("18446744073709551615"), UINT64_MAX);
}

static void only_outer_space_and_plain_case_are_ignored(void **state) {
    (void)state;
    uint64_t seed = migung_seed_from_text("red dragon");
    assert_int_equal(migung_seed_from_text("\t Red DRAGON \r\n"), seed);
    assert_int_not_equal(migung_seed_from_text("red  dragon"), seed);
    assert_int_not_equal(migung_seed_from_text("É"), migung_seed_from_text("é"));
}

static void derived_seeds_keep_their_values(void **state) {
    (void)state;
    assert_int_equal(migung_seed_derive(0, 0), UINT64_C(12035550249420947055));
    assert_int_equal(migung_seed_derive(7, 1), UINT64_C(4414019431610648415));
    assert_int_equal(migung_seed_derive(1, 7), UINT64_C(8581286081765471666));
    assert_int_equal(migung_seed_derive(UINT64_MAX, UINT64_MAX), UINT64_C(7136257342804621622));
}

static void near_seeds_and_numbers_never_meet(void **state) {
    (void)state;
    uint64_t seeds[32 * 32];
    for (uint64_t i = 0; i < sizeof seeds / sizeof *seeds; i++) {
        seeds[i] = migung_seed_derive(i / 32, i % 32);
        for (uint64_t earlier = 0; earlier < i; earlier++)
            assert_true(seeds[earlier] != seeds[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(texts_keep_their_seeds),
        cmocka_unit_test(a_number_is_itself),
        cmocka_unit_test(only_outer_space_and_plain_case_are_ignored),
        cmocka_unit_test(derived_seeds_keep_their_values),
        cmocka_unit_test(near_seeds_and_numbers_never_meet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

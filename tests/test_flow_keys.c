/* The flow language and pieces, as a recipe holds and judges them. */
#include "support/ground.h"
#include "support/keys.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FLOW "flow.a.map"
#define PIECE "piece.a.map"

static void a_flow_reads_the_same_however_it_is_saved(void **state) {
    (void)state;
    assert_key_reads_back(FLOW,
                          "\xEF\xBB\xBFgraph TD;\r\n\r\n\tstart --- 큰방[\"상점, key 금\"]; \r\n"
                          "  %% 문\r\n  큰방---|1..2, lock 금|exit;\r\n",
                          "graph TD\nstart --- 큰방[\"상점, key 금\"]\n%% 문\n"
                          "큰방---|1..2, lock 금|exit");
    assert_key_reads_back(FLOW, "graph LR; start --- a; a --> exit;",
                          "graph LR; start --- a; a --> exit");
}

static void faulty_flows_are_refused_with_place_and_cause(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"start --- a", "no room has the id exit"},
        {"start --- exit\n가 --- b(c)", "line 2, column 8: found \"(c)\""},
        {"start -.-> exit", "three signs"},
        {"start \xE2\x80\x94 exit", "special space or dash"},
        {"start --- end --- exit", "a word of Mermaid's"},
        {"start --- exit[boss", "close it with ]"},
        {"start --- exit[a]\nexit[b]", "has a label already"},
        {"start --- exit[a, b]", "second role"},
        {"start --- exit[theme=ice]", "\"theme=ice\" is unknown"},
        {"start ---|3..1| exit", "rising range"},
        {"start[key] -->|lock| exit", "one-way, secret or locked already"},
        {"start ---|1, piece=a| exit", "whole link"},
        {"start --- exit --- exit", "to itself"},
        {"start --- exit\nexit ---|0..2| start", "linked already"},
        {"start ---|999| exit", "over 1000 rooms"},
        {"start ---|lock a| exit", "lock a between start and exit has no key"},
        {"start[key a] --- exit", "opens nothing"},
        {"start[key a] ---|lock a| exit[key a]", "key a is in start already"},
        {"start[key, key] ---|lock| exit", "2 small keys and 1 small lock,"},
        {"start --- exit\na --- b", "line 2, column 1: the flow is in two parts"},
        {"start ---|lock a| b --- exit[key a]", "key a is in exit, behind its own lock"},
        {"start ---|lock| exit[key]", "with a small key to spare"},
        {"start --- exit\na --> start", "nobody can reach a"},
        {"start -.- exit", "finds no secret door cannot reach exit"},
        {"start --- hub --> pit ---|lock gold| exit\nhub --- shop[key gold]",
         "line 1, column 15: a player who goes start, hub, pit is stranded, since the way back is "
         "one-way and key gold is in shop; move the key, or add a link from pit"},
        {"start --- a[key]\nstart ---|lock| junk\nstart ---|lock| exit[key]",
         "goes start, a, start, junk is stranded, since the lock between start and junk uses up"},
        {"start --- a --- b --- c --- exit --- start --- b --- exit --- a --- c\nc --- start",
         "between start, a, b, c, exit cannot be drawn without crossing"},
        {"start --- a --- exit --- b --- c --- d --- start --- b\na --- c\nexit --- d --- e",
         "between start, a, exit, b, c, d cannot be drawn"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_key_refused(FLOW, cases[i][0], cases[i][1]);
}

static void faulty_pieces_are_refused(void **state) {
    (void)state;
    assert_key_refused(PIECE, "a --- out", "no room has the id in");
    assert_key_refused(PIECE, "in[key] ---|lock| out", "needs a name in a piece");
    assert_key_refused(PIECE, "in[shop] --- out", "may hold only keys");
    assert_key_refused(PIECE, "in --> a", "goes in, a is stranded");
    assert_key_refused(PIECE, "in --- a[key k] --- out\nout --> b ---|lock k| in", "is stranded");
    assert_key_refused(PIECE, "in --- a --- b --- c --- a --- out --- b --- in --- c --- out",
                       "with in and out on the piece's outside");
}

static void flows_are_judged_with_their_pieces(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"piece.loop.map=in --- out", "or write the nearest real one, loop"},
        {"piece.lop.map=in --- a", "is for a room"},
        {"piece.lop.map=in --- out&piece.lop.weight=0", "weight 0"},
        {"piece.lop.map=in --- a ---|piece=lop| out", "does not end within 4 levels"},
        {"piece.lop.map=in --> out", "goes start, side is stranded, since piece=lop may have no"},
        {"piece.lop.map=in ---|999| out", "1002 rooms"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char code[256];
        snprintf(code, sizeof code, FLOW "=exit --- start ---|piece=lop| side&%s", cases[i][0]);
        assert_code_clashes(code, MIGUNG_BAD_INPUT, FLOW, cases[i][1]);
    }
    assert_code_clashes("flow.a.weight=2", MIGUNG_BAD_INPUT, FLOW, "is not set");
    assert_code_validates(FLOW "=side ---|piece=hall| start ---|piece=drop| exit"
                               "&piece.drop.map=in --> out&piece.hall.map=in ---|1| out");
    assert_code_validates(FLOW "=start --- exit&rooms.count=5000&locks.count=60");
}

static void spawn_rules_know_its_roles_and_unused_pieces_are_warned_of(void **state) {
    (void)state;
    migung_recipe *recipe =
        recipe_of(FLOW "=start --- shop[piece=a] --- exit&" PIECE
                       "=in --- den&spawn.rat.count=1&spawn.rat.roles=shop,den");
    assert_int_equal(migung_recipe_warnings(recipe, NULL, NULL), 0);
    set_key(recipe, "piece.b.map", "in --- out");
    assert_int_equal(migung_recipe_warnings(recipe, NULL, NULL), 1);
    set_key(recipe, "spawn.rat.roles", "shoop");
    assert_int_equal(migung_recipe_warnings(recipe, NULL, NULL), 2);
    migung_recipe_free(recipe);
}

/* Any order of opening will do, and then comes a drop. */
static void two_hundred_rooms_with_a_dozen_small_keys_are_proven(void **state) {
    (void)state;
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    fputs("start[key]\nr0 --> exit\n", stream);
    for (int i = 0; i < 12; i++)
        fprintf(stream, "start ---|lock| r%d%s\n", i, i > 0 ? "[key]" : "");
    for (int i = 12; i < 198; i++)
        fprintf(stream, "r%d --- r%d\n", i - 12, i);
    fclose(stream);
    migung_recipe *recipe = migung_recipe_new();
    set_key(recipe, FLOW, text);
    migung_recipe_free(recipe);
    free(text);
}

static void running_out_of_memory_is_reported(void **state) {
    (void)state;
    static const char code[] =
        FLOW "=start[key] ---|lock| a ---|piece=a| b --> start%0Aa -.- c%0Ab --> exit&" PIECE
             "=in --- a[key k] --> out ---|lock k| in";
    migung_status status = MIGUNG_NO_MEMORY;
    for (size_t nth = 2; status == MIGUNG_NO_MEMORY; nth++) {
        memory_tally tally = {.fail_at = nth};
        migung_allocator allocator = tallying_allocator(&tally);
        migung_recipe *recipe = migung_recipe_new_with(&allocator);
        status = migung_recipe_set_code(recipe, code, NULL);
        migung_recipe_free(recipe);
        assert_int_equal(tally.live, 0);
        assert_int_equal(status, tally.allocations < nth ? MIGUNG_OK : MIGUNG_NO_MEMORY);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flow_reads_the_same_however_it_is_saved),
        cmocka_unit_test(faulty_flows_are_refused_with_place_and_cause),
        cmocka_unit_test(faulty_pieces_are_refused),
        cmocka_unit_test(flows_are_judged_with_their_pieces),
        cmocka_unit_test(spawn_rules_know_its_roles_and_unused_pieces_are_warned_of),
        cmocka_unit_test(two_hundred_rooms_with_a_dozen_small_keys_are_proven),
        cmocka_unit_test(running_out_of_memory_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

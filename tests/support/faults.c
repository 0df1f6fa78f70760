#include "support/faults.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

typedef struct fault_search {
    int32_t guarantee;
    const char *text;
    bool found;
    bool found_other_guarantee;
    char messages[2048];
} fault_search;

static int32_t match_fault(void *context, const migung_fault *fault) {
    fault_search *search = context;
    if (fault->guarantee != search->guarantee)
        search->found_other_guarantee = true;
    else if (strstr(fault->message, search->text))
        search->found = true;
    size_t used = strlen(search->messages);
    snprintf(search->messages + used, sizeof search->messages - used, "\n%s", fault->message);
    return 1;
}

static fault_search find_fault(const dungeon_plan *plan, int32_t guarantee, const char *text) {
    fault_search search = {.guarantee = guarantee, .text = text};
    migung_dungeon *dungeon = dungeon_of_plan(plan, NULL);
    migung_status status = migung_check(dungeon, match_fault, &search, NULL);
    migung_dungeon_free(dungeon);
    if (!search.found)
        fail_msg("no \"%s\" under guarantee %d among:%s", text, guarantee, search.messages);
    assert_int_equal(status, MIGUNG_UNSOUND);
    return search;
}

void assert_sound(const dungeon_plan *plan) {
    migung_error error;
    migung_dungeon *dungeon = dungeon_of_plan(plan, NULL);
    migung_status status = migung_check(dungeon, NULL, NULL, &error);
    migung_dungeon_free(dungeon);
    if (status != MIGUNG_OK)
        fail_msg("%s", error.message);
}

void assert_breaks(const dungeon_plan *plan, int32_t guarantee, const char *text) {
    find_fault(plan, guarantee, text);
}

void assert_breaks_only(const dungeon_plan *plan, int32_t guarantee, const char *text) {
    fault_search search = find_fault(plan, guarantee, text);
    if (search.found_other_guarantee)
        fail_msg("more than guarantee %d is broken:%s", guarantee, search.messages);
}

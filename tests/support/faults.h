/* Assertions about what the checker makes of a plan. */
#ifndef TESTS_FAULTS_H
#define TESTS_FAULTS_H

#include "support/plan.h"

void assert_sound(const dungeon_plan *plan);

/* Some fault of this guarantee has `text` in its message. */
void assert_breaks(const dungeon_plan *plan, int32_t guarantee, const char *text);

/* Likewise, and every other guarantee holds. */
void assert_breaks_only(const dungeon_plan *plan, int32_t guarantee, const char *text);

#endif

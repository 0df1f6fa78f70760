/* Each way in which edition 2 differs from edition 1, as one named test. The manual's page on
 * editions has a row for each. */
#ifndef MG_GENERATE_COMMON_EDITION_H
#define MG_GENERATE_COMMON_EDITION_H

#include "recipe/recipe.h"

typedef enum mg_rule {
    MG_BOSS_GUARDS_EXIT,
    MG_ROOMS_KEEP_ROLES,
    MG_TREASURE_IS_DEAD_END,
    MG_START_IS_QUIET,
    MG_DRAWN_MARKERS_COUNT,
    MG_NEIGHBOURS_DIFFER,
    MG_PASSAGES_ARE_SHORT,
    MG_ROUTE_IS_SHORTEST,
    MG_FLOORS_STAND_ALONE
} mg_rule;

/* Every rule so far came with edition 2. */
static inline bool mg_follows(const mg_settings *settings, mg_rule rule) {
    (void)rule;
    return settings->edition >= 2;
}

#endif

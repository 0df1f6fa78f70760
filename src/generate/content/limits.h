/* What keeps a kind of marker off a tile that otherwise suits it: `solid` and `min_distance`. */
#ifndef MG_GENERATE_CONTENT_LIMITS_H
#define MG_GENERATE_CONTENT_LIMITS_H

#include "generate/content/content.h"
#include "recipe/spawn.h"

/* All in the arena, and NULL unless some rule needs it. */
typedef struct mg_marker_limits {
    const mg_content *content;
    const int32_t *steps; /* by tile, from the start */
    bool *is_solid;       /* by tile */
} mg_marker_limits;

/* Also takes away each drawn marker that breaks a limit, or that the start room may not have. False
 * without memory. */
bool mg_set_marker_limits(mg_content *content, mg_marker_limits *limits);

static inline bool mg_is_far_enough(const mg_marker_limits *limits, const mg_spawn *rule,
                                    mg_point at) {
    return rule->min_distance == 0 ||
           limits->steps[at.y * limits->content->floor->width + at.x] >= rule->min_distance;
}

/* Makes a tile solid, unless that could cut a way or leave a solid marker out of reach. */
bool mg_try_to_block(const mg_marker_limits *limits, mg_point at);

#endif

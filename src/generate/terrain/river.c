/* A river runs the long way across the map. It follows a winding line, and swerves from it where
 * that spares a doorway or a prefab: the cheapest course is found a slice of the map at a time. */
#include "generate/common/mask.h"
#include "generate/terrain/land.h"
#include "generate/terrain/noise.h"

enum {
    RIVER_LANES = 15, /* side by side, with the winding line in the middle one */
    RIVER_SWERVE_COST = 3,
    RIVER_SHY_COST = 4
};

typedef struct river_course {
    bool runs_east; /* or south */
    int32_t length, breadth;
    int32_t source, mouth;
    uint64_t seed;
} river_course;

static mg_point point_by_river(const river_course *course, int32_t along, int32_t aside) {
    return course->runs_east ? (mg_point){along, aside} : (mg_point){aside, along};
}

/* Where lane 0 lies. */
static int32_t first_river_lane(const river_course *course, int32_t along) {
    int32_t straight = course->source + (course->mouth - course->source) * along / course->length;
    int32_t bends = 2 * mg_noise(course->seed, along, 0, 4) + mg_noise(~course->seed, along, 0, 3);
    int32_t swing = mg_min(course->breadth / 2, 24);
    return straight + bends * swing / (3 * MG_NOISE_ONE) - swing / 2 - RIVER_LANES / 2;
}

static int32_t cost_of_river_bed(const mg_land *land, const river_course *course, int32_t along,
                                 int32_t aside) {
    if (aside < 2 || aside >= course->breadth - 2)
        return 2 * RIVER_SHY_COST * MG_SHY_REACH * MG_SHY_REACH;
    mg_point at = point_by_river(course, along, aside);
    int32_t shyness = land->shyness[mg_land_index(land, at.x, at.y)];
    return RIVER_SHY_COST * shyness * shyness;
}

/* The lane of the slice before from which `lane` is cheapest to reach. `drift` is how far the lanes
 * have moved since. A jump costs its square, so that it is spread over several slices. */
static int32_t best_lane_before(const int32_t *before, int32_t lane, int32_t drift, int32_t *cost) {
    int32_t level = mg_clamp(lane + drift, 0, RIVER_LANES - 1);
    int32_t best = level;
    *cost = INT32_MAX;
    for (int32_t from = mg_max(level - 1, 0); from <= mg_min(level + 1, RIVER_LANES - 1); from++) {
        int32_t jump = lane + drift - from;
        if (before[from] + RIVER_SWERVE_COST * jump * jump < *cost) {
            *cost = before[from] + RIVER_SWERVE_COST * jump * jump;
            best = from;
        }
    }
    return best;
}

/* Fills `sources`, by slice and lane, with the lane before. Returns the best lane at the mouth. */
static int32_t plot_river(const mg_land *land, const river_course *course, uint8_t *sources) {
    int32_t costs[RIVER_LANES] = {0};
    int32_t first = first_river_lane(course, 0);
    for (int32_t along = 0; along < course->length; along++) {
        int32_t before[RIVER_LANES];
        memcpy(before, costs, sizeof before);
        int32_t drift = first_river_lane(course, along) - first;
        first += drift;
        for (int32_t lane = 0; lane < RIVER_LANES; lane++) {
            *sources++ = (uint8_t)best_lane_before(before, lane, drift, &costs[lane]);
            costs[lane] += 2 * mg_abs(lane - RIVER_LANES / 2) +
                           cost_of_river_bed(land, course, along, first + lane);
        }
    }
    int32_t best = 0;
    for (int32_t lane = 1; lane < RIVER_LANES; lane++)
        best = costs[lane] < costs[best] ? lane : best;
    return best;
}

/* It swells and narrows within the range of its size. */
static int32_t width_of_river(const mg_land *land, const mg_feature *feature,
                              const river_course *course, int32_t along) {
    mg_range range = mg_terrain_size(feature->terrain, land->attempt->settings);
    int32_t swell = mg_noise(course->seed, along, 8, 3);
    return range.least + (range.most - range.least + 1) * swell / MG_NOISE_ONE;
}

bool mg_run_river(mg_land *land, mg_feature *feature) {
    const migung_floor *floor = land->floor;
    river_course course = {.runs_east = floor->width >= floor->height,
                           .length = mg_max(floor->width, floor->height),
                           .breadth = mg_min(floor->width, floor->height)};
    int32_t edge = course.breadth / 5;
    course.source = mg_random_between(&feature->random, edge, course.breadth - edge);
    course.mouth = mg_random_between(&feature->random, edge, course.breadth - edge);
    course.seed = mg_random_bits(&feature->random);
    uint8_t *sources = mg_allocate(land->attempt->allocator, (size_t)course.length, RIVER_LANES);
    if (!sources)
        return false;
    int32_t lane = plot_river(land, &course, sources);
    int32_t downstream = first_river_lane(&course, course.length - 1) + lane;
    for (int32_t along = course.length - 1; along >= 0; along--) {
        int32_t middle = first_river_lane(&course, along) + lane;
        int32_t width = width_of_river(land, feature, &course, along);
        int32_t last = mg_max(middle, downstream) + (width - 1) / 2;
        for (int32_t aside = mg_min(middle, downstream) - width / 2; aside <= last; aside++) {
            mg_point at = point_by_river(&course, along, aside);
            if (mg_mask_allows(land->attempt->settings, at.x, at.y))
                mg_cover_tile(land, feature, mg_land_index(land, at.x, at.y));
        }
        downstream = middle;
        lane = sources[along * RIVER_LANES + lane];
    }
    mg_release(land->attempt->allocator, sources);
    return true;
}

/* Flee fields, after the safety maps of Brian Walker's Brogue. Every cell is a refuge, whose
 * starting cost falls with its distance from the threat. It falls faster than walking there costs,
 * so a long way out beats a near corner, even if it begins by coming closer. */
#include "base/error.h"
#include "path/field.h"

enum {
    LEAST_DARING = 101,
    MOST_DARING = 1000
};

static migung_status check_flight(const migung_field *field, const migung_grid *grid,
                                  const migung_field *threat, int32_t daring, migung_error *error) {
    if (daring < LEAST_DARING || daring > MOST_DARING)
        return mg_fail(error, MIGUNG_BAD_INPUT, "", "the daring is %d, but must be from %d to %d",
                       daring, LEAST_DARING, MOST_DARING);
    if (threat == field)
        return mg_fail(error, MIGUNG_BAD_INPUT, "",
                       "a field cannot flee from itself; make a second field");
    if (threat->width == 0)
        return mg_fail(error, MIGUNG_BAD_INPUT, "", "the threat's field is empty; fill it first");
    if (threat->width != grid->width || threat->height != grid->height)
        return mg_fail(error, MIGUNG_BAD_INPUT, "",
                       "the threat's field is %d x %d, but the grid is %d x %d; fill it again",
                       threat->width, threat->height, grid->width, grid->height);
    return MIGUNG_OK;
}

static int64_t farthest_cost(const migung_field *threat) {
    mg_rect area = threat->reached;
    uint32_t farthest = 0;
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        for (int32_t x = area.x; x < area.x + area.w; x++) {
            uint32_t cost = threat->costs[y * threat->width + x];
            if (cost != MIGUNG_UNREACHED && cost > farthest)
                farthest = cost;
        }
    }
    return farthest;
}

/* Where the threat itself stands is no refuge, and so no way to one. */
static bool add_refuges(mg_field_flood *flood, const migung_field *threat, int64_t farthest,
                        int32_t daring) {
    mg_rect area = threat->reached;
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        for (int32_t x = area.x; x < area.x + area.w; x++) {
            uint32_t cost = threat->costs[y * threat->width + x];
            if (cost == 0 || cost == MIGUNG_UNREACHED)
                continue;
            if (!mg_field_add_goal(flood, (migung_cell){x, y}, (farthest - cost) * daring / 100))
                return false;
        }
    }
    return true;
}

static migung_status flood_from_refuges(mg_field_flood *flood, const migung_field *threat,
                                        int32_t daring, migung_error *error) {
    int64_t farthest = farthest_cost(threat);
    if (farthest * daring / 100 > flood->limit)
        return mg_fail(error, MIGUNG_BAD_INPUT, "",
                       "the threat's costs reach %lld, and %d%% of that is more than a field "
                       "holds; lower the costs or give the threat a reach",
                       (long long)farthest, daring);
    if (mg_field_begin(flood) && add_refuges(flood, threat, farthest, daring) &&
        mg_field_finish(flood))
        return MIGUNG_OK;
    return mg_fail_no_memory(error);
}

migung_status migung_field_flee(migung_field *field, migung_search *search, const migung_grid *grid,
                                const migung_field *threat, int32_t daring, migung_error *error) {
    mg_field_flood flood = {.field = field,
                            .search = search,
                            .grid = grid,
                            .limit = MIGUNG_UNREACHED - 1,
                            .keeps_to_goals = true};
    migung_status status = check_flight(field, grid, threat, daring, error);
    if (status == MIGUNG_OK)
        status = flood_from_refuges(&flood, threat, daring, error);
    return mg_field_conclude(field, status);
}

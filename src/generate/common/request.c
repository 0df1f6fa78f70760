/* A leaf of the floor above is legal here only if both have the same keys, and its room kept
 * the margins. */
#include "generate/common/request.h"

#include "recipe/flow/flow.h"

static bool may_use_leaf_above(const migung_recipe *recipe) {
    const mg_settings *settings = &recipe->settings;
    bool keeps_margins = !mg_is_building(settings) && !settings->map_mask &&
                         settings->shape_weights[MG_SHAPE_CAVE] == 0;
    return keeps_margins && !mg_follows(settings, MG_FLOORS_STAND_ALONE) &&
           recipe->catalogs[MG_TIERS].entries.count == 0;
}

mg_request mg_request_floor(const migung_recipe *recipe, uint64_t seed, int32_t index,
                            const mg_entrance *entrance) {
    mg_floor_keys keys = mg_keys_of_floor(recipe, index);
    const mg_settings *settings = &keys.settings;
    int32_t last = settings->floors_first + settings->floors_count - 2;
    mg_request request = {
        .recipe = recipe,
        .settings = keys.settings,
        .index = index,
        .rooms = keys.rooms,
        .streams = mg_random_branch((mg_random){seed}, (uint64_t)index),
        .has_flow = mg_floor_has_flow(recipe, index),
        .has_entrance = entrance || mg_is_set(settings->floors_entry),
        .entrance = {.at = entrance ? entrance->at : settings->floors_entry},
        .start_edge = settings->rooms_start_edge - 1,
        .has_stairs_up = index > 0,
        .has_stairs_down = index < last || settings->floors_continues,
    };
    if (entrance && may_use_leaf_above(recipe))
        request.entrance.leaf = entrance->leaf;
    if (request.has_entrance && index > 0)
        request.start_edge = MIGUNG_NONE;
    return request;
}

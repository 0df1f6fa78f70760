#include "generate/common/request.h"

mg_request mg_request_floor(const migung_recipe *recipe, uint64_t seed, int32_t index,
                            const mg_entrance *entrance) {
    mg_request request = {
        .recipe = recipe,
        .settings = recipe->settings,
        .index = index,
        .rooms = mg_keys_of_floor(recipe, index).rooms,
        .streams = mg_random_branch((mg_random){seed}, (uint64_t)index),
        .has_entrance = entrance != NULL,
        .has_stairs_down = index < recipe->settings.floors_count - 1,
    };
    if (entrance)
        request.entrance = *entrance;
    return request;
}

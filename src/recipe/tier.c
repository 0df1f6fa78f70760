#include "recipe/tier.h"

#include "recipe/keys/settings.h"

#include <string.h>

static void apply_tier(mg_settings *settings, const mg_tier *tier) {
    for (int32_t index = 0; index < MG_OPTION_COUNT; index++) {
        if (!tier->sets[index])
            continue;
        const mg_option *option = mg_option_at(index);
        memcpy(mg_setting_to_write(settings, option), mg_setting_to_read(&tier->settings, option),
               mg_field_size(option->about.type));
    }
}

/* Growth over a million floors stops at the ends of an int32_t, far beyond any map. */
static int32_t rooms_on_floor(const mg_settings *settings, int32_t floor) {
    const mg_count_list *list = &settings->rooms_count;
    int32_t last = list->length - 1;
    if (floor <= last)
        return list->entries[floor];
    if (list->entries[last] == 0)
        return 0;
    int64_t rooms = list->entries[last] + (int64_t)(floor - last) * settings->rooms_count_per_floor;
    if (rooms > INT32_MAX)
        return INT32_MAX;
    return rooms < -INT32_MAX ? -INT32_MAX : (int32_t)rooms;
}

mg_floor_keys mg_keys_of_floor(const migung_recipe *recipe, int32_t floor) {
    mg_floor_keys keys = {.settings = recipe->settings};
    for (int32_t i = 0; i < mg_tier_count(recipe); i++) {
        if (mg_floor_set_has(&mg_tier_at(recipe, i)->floors, floor))
            apply_tier(&keys.settings, mg_tier_at(recipe, i));
    }
    keys.rooms = rooms_on_floor(&keys.settings, floor);
    return keys;
}

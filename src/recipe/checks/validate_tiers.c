#include "base/error.h"
#include "recipe/checks/validate.h"
#include "recipe/keys/named_keys.h"
#include "recipe/keys/settings.h"

static migung_status refuse_tiers(const mg_judged_floor *floor, const mg_tier *earlier,
                                  const mg_tier *later, const mg_option *option) {
    mg_key key = mg_key_of("tier", later->name, option->about.key);
    mg_spelling spelling;
    mg_excerpt one =
        mg_excerpt_of(mg_span_of(mg_setting_spell(&earlier->settings, option, &spelling)));
    mg_excerpt other =
        mg_excerpt_of(mg_span_of(mg_setting_spell(&later->settings, option, &spelling)));
    return mg_fail(floor->error, MIGUNG_NO_FIT, key.text,
                   "tier.%s.%s is %s and %s is %s, but both tiers have floor %d; make them agree, "
                   "or give them different floors",
                   earlier->name, option->about.key, one.text, key.text, other.text,
                   floor->index + 1);
}

migung_status mg_validate_tiers(const mg_judged_floor *floor) {
    const mg_tier *setters[MG_OPTION_COUNT] = {0};
    for (int32_t i = 0; i < mg_tier_count(floor->recipe); i++) {
        const mg_tier *tier = mg_tier_at(floor->recipe, i);
        if (!mg_floor_set_has(&tier->floors, floor->index))
            continue;
        for (int32_t index = 0; index < MG_OPTION_COUNT; index++) {
            if (!tier->sets[index])
                continue;
            const mg_tier *earlier = setters[index];
            if (earlier &&
                !mg_settings_agree(&earlier->settings, &tier->settings, mg_option_at(index)))
                return refuse_tiers(floor, earlier, tier, mg_option_at(index));
            setters[index] = tier;
        }
    }
    return MIGUNG_OK;
}

void mg_blame_tiers(const mg_judged_floor *floor) {
    migung_error cause = *floor->error;
    int32_t option = mg_option_find(mg_span_of(cause.key));
    const mg_tier *setter = NULL;
    char names[3 * MG_LONGEST_NAME_BYTES];
    mg_text list = mg_text_over(names, sizeof names);
    for (int32_t i = 0; i < mg_tier_count(floor->recipe); i++) {
        const mg_tier *tier = mg_tier_at(floor->recipe, i);
        if (!mg_floor_set_has(&tier->floors, floor->index))
            continue;
        if (list.length < MG_LONGEST_NAME_BYTES)
            mg_text_format(&list, "%stier.%s", list.length > 0 ? " and " : "", tier->name);
        if (option != MIGUNG_NONE && tier->sets[option])
            setter = tier;
    }
    if (list.length == 0)
        return;
    mg_key in_tier = mg_key_of("tier", setter ? setter->name : "", cause.key);
    mg_fail(floor->error, (migung_status)cause.status, setter ? in_tier.text : cause.key,
            "on floor %d, with %s: %s", floor->index + 1, names, cause.message);
}

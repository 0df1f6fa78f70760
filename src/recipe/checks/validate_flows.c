/* Flows against their pieces, whose keys may have been set in any order. */
#include "base/error.h"
#include "recipe/checks/validate.h"
#include "recipe/keys/named_keys.h"

static mg_key map_key_of(int32_t family, const mg_flow_record *record) {
    return mg_key_of(mg_family_at(family)->group, record->name, "map");
}

static migung_status validate_maps_are_set(const migung_recipe *recipe, int32_t family,
                                           migung_error *error) {
    for (int32_t i = 0; i < mg_flow_record_count(recipe, family); i++) {
        const mg_flow_record *record = mg_flow_record_at(recipe, family, i);
        if (record->chart)
            continue;
        mg_key key = map_key_of(family, record);
        return mg_fail(error, MIGUNG_BAD_INPUT, key.text,
                       "%s is not set; write its rooms there, or check the spelling of \"%s\"",
                       key.text, record->name);
    }
    return MIGUNG_OK;
}

migung_status mg_validate_flows(const migung_recipe *recipe, migung_error *error) {
    migung_status status = validate_maps_are_set(recipe, MG_FLOWS, error);
    return status == MIGUNG_OK ? validate_maps_are_set(recipe, MG_PIECES, error) : status;
}

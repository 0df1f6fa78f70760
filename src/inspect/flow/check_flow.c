/* The two guarantees of a floor with a flow. */
#include "inspect/flow/ways.h"
#include "recipe/flow/flow.h"

bool mg_check_flow_is_asked_for(mg_checker *checker) {
    bool is_asked_for = mg_floor_has_flow(checker->dungeon->recipe, checker->floor_number - 1);
    if (is_asked_for != mg_checks_a_flow(checker))
        mg_report_flaw(checker, is_asked_for ? MG_FLAW_FLOW_MISSING : MG_FLAW_FLOW_UNASKED,
                       MG_NO_TILE);
    for (int32_t i = 0; !mg_checks_a_flow(checker) && i < checker->floor->doors.count; i++) {
        const migung_door *door = &checker->floor->doors.items[i];
        if (migung_door_traits_of(door->kind)->one_way)
            mg_report_flaw(checker, MG_FLAW_FLOW_STRAY_DOOR, MG_TILE_OF(door), i);
    }
    return true;
}

bool mg_check_flow(mg_checker *checker) {
    mg_ways ways;
    if (!mg_find_ways(checker, &ways))
        return false;
    if (!ways.is_whole)
        return true;
    if (!mg_check_likeness_to_flow(checker, &ways))
        return false;
    if (ways.start == MIGUNG_NONE || ways.exit == MIGUNG_NONE)
        return true;
    return mg_check_stranding(checker, &ways) && mg_check_lock_order(checker, &ways) &&
           mg_check_secret_ends(checker, &ways);
}

/* How often each prefab appears on a floor. */
#include "inspect/checker.h"
#include "recipe/prefab.h"

static void check_uses_of_prefab(mg_checker *checker, const mg_prefab *prefab, int32_t uses) {
    bool is_allowed = mg_floor_set_has(&prefab->floors, checker->floor_index);
    if (!is_allowed && uses > 0)
        mg_report_flaw(checker, MG_FLAW_PREFAB_FLOOR, MG_NO_TILE, prefab->name);
    if (is_allowed && uses < prefab->min)
        mg_report_flaw(checker, MG_FLAW_PREFAB_MIN, MG_NO_TILE, prefab->name, prefab->min, uses);
    if (is_allowed && uses > prefab->max)
        mg_report_flaw(checker, MG_FLAW_PREFAB_MAX, MG_NO_TILE, prefab->name, prefab->max, uses);
}

bool mg_check_prefab_counts(mg_checker *checker) {
    const migung_dungeon *dungeon = checker->dungeon;
    int32_t *uses =
        mg_arena_take_zeroed(&checker->scratch, (size_t)migung_name_count(dungeon), sizeof *uses);
    if (!uses)
        return false;
    for (int32_t i = 0; i < checker->floor->rooms.count; i++) {
        int32_t name = checker->floor->rooms.items[i].prefab;
        if (name != MIGUNG_NONE)
            uses[name]++;
    }
    for (int32_t i = 0; i < mg_prefab_count(dungeon->recipe); i++) {
        const mg_prefab *prefab = mg_prefab_at(dungeon->recipe, i);
        int32_t name = migung_name_find(dungeon, prefab->name);
        check_uses_of_prefab(checker, prefab, name == MIGUNG_NONE ? 0 : uses[name]);
    }
    return true;
}

/* migung_check: runs every check on every floor, and words what they find. */
#include "base/error.h"
#include "inspect/checker.h"

#define MG_FLAW_ROW(name, guarantee, message) {guarantee, message},
static const struct {
    int32_t guarantee;
    const char *message;
} flaw_table[] = {MG_FLAWS(MG_FLAW_ROW)};

static void deliver_fault(mg_checker *checker, const migung_fault *fault) {
    if (!checker->unsound)
        mg_fail(checker->error, MIGUNG_UNSOUND, "", "%s", fault->message);
    checker->unsound = true;
    checker->stopped = !checker->visitor || !checker->visitor(checker->context, fault);
}

void mg_report_flaw(mg_checker *checker, mg_flaw flaw, mg_point tile, ...) {
    if (checker->stopped)
        return;
    char message[400];
    mg_text text = mg_text_over(message, sizeof message);
    if (checker->floor_index != MIGUNG_NONE) {
        mg_text_format(&text, "floor %d", checker->floor_index + 1);
        if (tile.x != MIGUNG_NONE)
            mg_text_format(&text, " at %d,%d", tile.x, tile.y);
        mg_text_append(&text, ": ");
    }
    va_list arguments;
    va_start(arguments, tile);
    mg_text_format_list(&text, flaw_table[flaw].message, arguments);
    va_end(arguments);
    int32_t guarantee = flaw_table[flaw].guarantee;
    mg_text_format(&text, " (guarantee %d)", guarantee);
    migung_fault fault = {guarantee, checker->floor_index, tile.x, tile.y, message};
    deliver_fault(checker, &fault);
}

void mg_report_tiles(mg_checker *checker, mg_flaw flaw, int32_t word, uint64_t bits) {
    int32_t stride = checker->survey.walkable.stride;
    for (; bits && !checker->stopped; bits &= bits - 1) {
        mg_point tile = {word % stride * 64 + mg_layer_lowest_bit(bits), word / stride};
        mg_report_flaw(checker, flaw, tile);
    }
}

void mg_report_later_pieces(mg_checker *checker, mg_flaw flaw, const mg_pieces *pieces) {
    for (int32_t run = 0, next = 1; next < pieces->count; run++) {
        if (pieces->piece_of_run[run] != next)
            continue;
        mg_point first = MG_TILE_OF(&pieces->runs[0]);
        mg_report_flaw(checker, flaw, MG_TILE_OF(&pieces->runs[run]), first.x, first.y);
        next++;
    }
}

/* The floors that a check is for. */
enum {
    ON_FLOW = 1,
    ON_NO_FLOW = 2,
    ON_ANY_FLOOR = ON_FLOW | ON_NO_FLOW
};

static const struct {
    bool (*run)(mg_checker *checker);
    bool needs_no_overlap;
    int32_t first_edition;
    int32_t floors;
} floor_checks[] = {
    {mg_check_partition, false, 1, ON_ANY_FLOOR},
    {mg_check_leaves_of_rooms, false, 1, ON_ANY_FLOOR},
    {mg_check_connection, false, 1, ON_ANY_FLOOR},
    {mg_check_neighbours, false, 1, ON_ANY_FLOOR},
    {mg_check_room_floors, true, 1, ON_ANY_FLOOR},
    {mg_check_doors, true, 1, ON_ANY_FLOOR},
    {mg_check_loops, true, 1, ON_NO_FLOW},
    {mg_check_passages, true, 1, ON_ANY_FLOOR},
    {mg_check_clearance, true, 1, ON_ANY_FLOOR},
    {mg_check_markers, false, 1, ON_ANY_FLOOR},
    {mg_check_stairs, false, 1, ON_ANY_FLOOR},
    {mg_check_locks, true, 1, ON_ANY_FLOOR},
    {mg_check_room_count, false, 1, ON_ANY_FLOOR},
    {mg_check_prefab_counts, false, 1, ON_ANY_FLOOR},
    {mg_check_secrets, true, 1, ON_NO_FLOW},
    {mg_check_entry, false, 1, ON_ANY_FLOOR},
    {mg_check_prefab_places, false, 1, ON_ANY_FLOOR},
    {mg_check_solid_markers, false, 1, ON_ANY_FLOOR},
    {mg_check_marker_distances, false, 1, ON_ANY_FLOOR},
    {mg_check_terrain, false, 1, ON_ANY_FLOOR},
    {mg_check_flow_is_asked_for, false, 1, ON_ANY_FLOOR},
    {mg_check_flow, true, 1, ON_FLOW},
    {mg_check_mask, false, 1, ON_ANY_FLOOR},
    {mg_check_shapes, true, 1, ON_ANY_FLOOR},
    {mg_check_shared_doors, true, 1, ON_ANY_FLOOR},
    {mg_check_legends, true, 1, ON_ANY_FLOOR},
    {mg_check_roles, true, 2, ON_ANY_FLOOR},
    {mg_check_drawn_markers, true, 2, ON_ANY_FLOOR},
    {mg_check_prefab_neighbours, true, 2, ON_NO_FLOW},
    {mg_check_detours, true, 2, ON_ANY_FLOOR},
    {mg_check_route, true, 2, ON_ANY_FLOOR},
};

/* True if there is any. */
static bool report_overlaps(mg_checker *checker) {
    const migung_floor *floor = checker->floor;
    int32_t room = checker->survey.overlapping_room;
    int32_t door = checker->survey.overlapping_door;
    if (room != MIGUNG_NONE)
        mg_report_flaw(checker, MG_FLAW_ROOMS_OVERLAP, MG_TILE_OF(&floor->rooms.items[room]), room);
    if (door != MIGUNG_NONE)
        mg_report_flaw(checker, MG_FLAW_DOORS_OVERLAP, MG_TILE_OF(&floor->doors.items[door]), door);
    return room != MIGUNG_NONE || door != MIGUNG_NONE;
}

static bool run_floor_checks(mg_checker *checker) {
    bool overlap = report_overlaps(checker);
    int32_t kind = mg_checks_a_flow(checker) ? ON_FLOW : ON_NO_FLOW;
    for (size_t i = 0; i < sizeof floor_checks / sizeof floor_checks[0] && !checker->stopped; i++) {
        if ((overlap && floor_checks[i].needs_no_overlap) || !(floor_checks[i].floors & kind) ||
            checker->settings->edition < floor_checks[i].first_edition)
            continue;
        bool had_memory = floor_checks[i].run(checker);
        mg_arena_clear(&checker->scratch);
        if (!had_memory)
            return false;
    }
    return true;
}

static bool survey_and_check_floor(mg_checker *checker, int32_t index) {
    mg_arena arena = {.allocator = checker->dungeon->allocator};
    checker->floor_index = index;
    checker->floor_number = checker->dungeon->recipe->settings.floors_first + index;
    mg_floor_keys keys = mg_keys_of_floor(checker->dungeon->recipe, checker->floor_number - 1);
    checker->settings = &keys.settings;
    checker->rooms_wanted = keys.rooms;
    checker->floor = &checker->dungeon->floors.items[index];
    bool had_memory =
        mg_survey_floor(&checker->survey, checker->floor, &arena) && run_floor_checks(checker);
    checker->settings = &checker->dungeon->recipe->settings;
    mg_arena_clear(&arena);
    return had_memory;
}

static void check_dungeon_extent(mg_checker *checker) {
    const migung_dungeon *dungeon = checker->dungeon;
    const mg_settings *settings = checker->settings;
    if (dungeon->width != settings->map_width || dungeon->height != settings->map_height)
        mg_report_flaw(checker, MG_FLAW_MAP_SIZE, MG_NO_TILE, dungeon->width, dungeon->height,
                       settings->map_width, settings->map_height);
    if (dungeon->floors.count != settings->floors_count)
        mg_report_flaw(checker, MG_FLAW_FLOOR_COUNT, MG_NO_TILE, dungeon->floors.count,
                       settings->floors_count);
}

/* NULL without memory. */
static const mg_name_meaning *look_up_names(const migung_dungeon *dungeon, mg_arena *arena) {
    mg_name_meaning *meanings =
        mg_arena_take_zeroed(arena, (size_t)migung_name_count(dungeon), sizeof *meanings);
    if (!meanings)
        return NULL;
    for (int32_t i = 0; i < mg_prefab_count(dungeon->recipe); i++) {
        const mg_prefab *prefab = mg_prefab_at(dungeon->recipe, i);
        int32_t name = migung_name_find(dungeon, prefab->name);
        if (name != MIGUNG_NONE && prefab->drawing)
            meanings[name].prefab = prefab;
    }
    for (int32_t i = 0; i < mg_spawn_count(dungeon->recipe); i++) {
        const mg_spawn *rule = mg_spawn_at(dungeon->recipe, i);
        int32_t name = migung_name_find(dungeon, rule->kind);
        if (name != MIGUNG_NONE)
            meanings[name].spawn = rule;
    }
    return meanings;
}

migung_status migung_check(const migung_dungeon *dungeon, migung_fault_visitor visitor,
                           void *context, migung_error *error) {
    mg_checker checker = {
        .dungeon = dungeon,
        .settings = &dungeon->recipe->settings,
        .floor_index = MIGUNG_NONE,
        .scratch = {.allocator = dungeon->allocator},
        .visitor = visitor,
        .context = context,
        .error = error,
    };
    check_dungeon_extent(&checker);
    mg_arena arena = {.allocator = dungeon->allocator};
    checker.meanings = look_up_names(dungeon, &arena);
    bool had_memory = checker.meanings != NULL;
    for (int32_t i = 0; had_memory && i < dungeon->floors.count && !checker.stopped; i++)
        had_memory = survey_and_check_floor(&checker, i);
    mg_arena_clear(&arena);
    if (!had_memory)
        return mg_fail_no_memory(error);
    return checker.unsound ? MIGUNG_UNSOUND : MIGUNG_OK;
}

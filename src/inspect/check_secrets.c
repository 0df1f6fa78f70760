/* Secret doors: the exit needs none, and nothing gives one away. The keys are check_locks.c's. */
#include "inspect/checker.h"
#include "inspect/pieces.h"

/* `known` is the piece of `open` in which a player starts. */
static bool passage_leads_to_door(const mg_checker *checker, const mg_pieces *open, int32_t known,
                                  const migung_door *door) {
    for (int32_t way = 0; way < 4; way++) {
        mg_rect beside = mg_rect_moved(MG_RECT_OF(door), way, 1);
        if (mg_layer_has(&checker->survey.passage, beside.x, beside.y) &&
            mg_pieces_at(open, beside.x, beside.y) == known)
            return true;
    }
    return false;
}

/* By passage: its doors that are not secret. NULL without memory. */
static int32_t *count_doors_in_sight(mg_checker *checker) {
    const migung_floor *floor = checker->floor;
    int32_t *counts =
        mg_arena_take_zeroed(&checker->scratch, (size_t)floor->passages.count, sizeof *counts);
    for (int32_t i = 0; counts && i < floor->doors.count; i++) {
        const migung_door *door = &floor->doors.items[i];
        if (door->passage != MIGUNG_NONE)
            counts[door->passage] += !migung_door_traits_of(door->kind)->hidden;
    }
    return counts;
}

/* False without memory. */
static bool check_secret_doors(mg_checker *checker, const mg_pieces *open, int32_t known) {
    const int32_t *doors_in_sight = count_doors_in_sight(checker);
    if (!doors_in_sight)
        return false;
    for (int32_t i = 0; i < checker->floor->doors.count; i++) {
        const migung_door *door = &checker->floor->doors.items[i];
        if (!migung_door_traits_of(door->kind)->hidden)
            continue;
        if (checker->settings->doors_secret_share == 0 && !mg_door_is_from_legend(checker, door))
            mg_report_flaw(checker, MG_FLAW_SECRET_UNASKED, MG_TILE_OF(door), i);
        /* A hallway that has a use of its own gives nothing away. */
        bool is_on_hallway = mg_checks_a_building(checker) && door->passage != MIGUNG_NONE &&
                             doors_in_sight[door->passage] >= 2;
        if (known != MIGUNG_NONE && !is_on_hallway &&
            passage_leads_to_door(checker, open, known, door))
            mg_report_flaw(checker, MG_FLAW_SECRET_GIVEN_AWAY, MG_TILE_OF(door), i);
    }
    return true;
}

bool mg_check_secrets(mg_checker *checker) {
    if (checker->survey.secret_doors == 0)
        return true;
    mg_pieces open;
    if (!mg_pieces_find(&open, &checker->survey.in_plain_sight, MG_BY_SIDES, &checker->scratch))
        return false;
    const migung_marker *start = migung_floor_start(checker->floor);
    const migung_marker *way_out = migung_floor_exit(checker->floor);
    int32_t known = start ? mg_pieces_at(&open, start->x, start->y) : MIGUNG_NONE;
    if (!check_secret_doors(checker, &open, known))
        return false;
    if (known != MIGUNG_NONE && way_out && mg_pieces_at(&open, way_out->x, way_out->y) != known)
        mg_report_flaw(checker, MG_FLAW_SECRET_EXIT, MG_TILE_OF(way_out));
    return true;
}

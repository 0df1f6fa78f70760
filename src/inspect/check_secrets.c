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

static void check_secret_doors(mg_checker *checker, const mg_pieces *open, int32_t known) {
    for (int32_t i = 0; i < checker->floor->doors.count; i++) {
        const migung_door *door = &checker->floor->doors.items[i];
        if (!migung_door_traits_of(door->kind)->hidden)
            continue;
        if (checker->settings->doors_secret_share == 0)
            mg_report_flaw(checker, MG_FLAW_SECRET_UNASKED, MG_TILE_OF(door), i);
        if (known != MIGUNG_NONE && passage_leads_to_door(checker, open, known, door))
            mg_report_flaw(checker, MG_FLAW_SECRET_GIVEN_AWAY, MG_TILE_OF(door), i);
    }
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
    check_secret_doors(checker, &open, known);
    if (known != MIGUNG_NONE && way_out && mg_pieces_at(&open, way_out->x, way_out->y) != known)
        mg_report_flaw(checker, MG_FLAW_SECRET_EXIT, MG_TILE_OF(way_out));
    return true;
}

/* Each door against the tiles round it. */
#include "inspect/checker.h"

/* Whether a door is one tile thick going east, or going south, with walkable tiles on both of
 * those faces and none at either end. */
static bool door_leads_through(const mg_layer *walkable, mg_rect span, int32_t way) {
    bool eastward = way == MIGUNG_EAST;
    mg_point first_end = {span.x - !eastward, span.y - eastward};
    mg_point last_end = {span.x + (eastward ? 0 : span.w), span.y + (eastward ? span.h : 0)};
    return (eastward ? span.w : span.h) == 1 &&
           mg_layer_has_all(walkable, mg_rect_moved(span, way, 1)) &&
           mg_layer_has_all(walkable, mg_rect_moved(span, way, -1)) &&
           !mg_layer_has(walkable, first_end.x, first_end.y) &&
           !mg_layer_has(walkable, last_end.x, last_end.y);
}

/* Looking one way is enough: the other door of a pair looks the same way. A prefab's author may
 * put doors as close as they like. */
static bool door_faces_shut_door(const mg_survey *survey, mg_rect span, int32_t way) {
    mg_rect ahead = mg_rect_union(mg_rect_moved(span, way, 1), mg_rect_moved(span, way, 2));
    return mg_layer_has_any(&survey->in_shut_door, ahead) &&
           !mg_layer_has_any(&survey->in_shaped_room, mg_rect_union(span, ahead));
}

static void check_one_door(mg_checker *checker, int32_t index) {
    const mg_survey *survey = &checker->survey;
    const migung_door *door = &checker->floor->doors.items[index];
    const migung_room *room = migung_room_at(checker->floor, door->room);
    const migung_door_traits *traits = migung_door_traits_of(door->kind);
    mg_rect span = MG_RECT_OF(door);
    if (traits->locked != (door->lock != MIGUNG_NONE))
        mg_report_flaw(checker, MG_FLAW_DOOR_LOCK, MG_TILE_OF(door), index);
    if (!room || !mg_rect_holds(mg_rect_grown(MG_RECT_OF(room), 1), span))
        mg_report_flaw(checker, MG_FLAW_DOOR_ASTRAY, MG_TILE_OF(door), index, door->room);
    bool eastward = door_leads_through(&survey->walkable, span, MIGUNG_EAST);
    if (!eastward && !door_leads_through(&survey->walkable, span, MIGUNG_SOUTH))
        mg_report_flaw(checker, MG_FLAW_DOOR_FRAME, MG_TILE_OF(door), index);
    else if (traits->has_leaf && !traits->hidden &&
             door_faces_shut_door(survey, span, eastward ? MIGUNG_EAST : MIGUNG_SOUTH))
        mg_report_flaw(checker, MG_FLAW_DOORS_CLOSE, MG_TILE_OF(door), index);
}

bool mg_check_doors(mg_checker *checker) {
    const mg_survey *survey = &checker->survey;
    for (int32_t word = 0; word < mg_layer_word_count(&survey->passage); word++) {
        uint64_t doorways = survey->passage.words[word] & ~survey->corridor.words[word];
        uint64_t listed = survey->in_door.words[word];
        if (doorways == listed)
            continue;
        mg_report_tiles(checker, MG_FLAW_UNLISTED_DOORWAY, word, doorways & ~listed);
        mg_report_tiles(checker, MG_FLAW_NO_DOORWAY, word, listed & ~doorways);
    }
    for (int32_t i = 0; i < checker->floor->doors.count; i++)
        check_one_door(checker, i);
    return true;
}

/* Markers against the spawn rules of their kinds, and against the drawings that they came from. */
#include "inspect/checker.h"
#include "inspect/pieces.h"
#include "inspect/steps.h"

#include <string.h>

static const mg_spawn *rule_of_marker(const mg_checker *checker, const migung_marker *marker) {
    return checker->meanings[marker->kind].spawn;
}

static bool marker_is_solid(const mg_checker *checker, const migung_marker *marker) {
    const mg_spawn *rule = rule_of_marker(checker, marker);
    return rule && rule->solid;
}

static bool marker_keeps_away(const mg_checker *checker, const migung_marker *marker) {
    const mg_spawn *rule = rule_of_marker(checker, marker);
    return rule && rule->min_distance > 0;
}

static bool any_marker(const mg_checker *checker,
                       bool (*test)(const mg_checker *checker, const migung_marker *marker)) {
    for (int32_t i = 0; i < checker->floor->markers.count; i++) {
        if (test(checker, &checker->floor->markers.items[i]))
            return true;
    }
    return false;
}

static bool find_ground_between_solids(mg_checker *checker, mg_layer *ground) {
    const migung_floor *floor = checker->floor;
    if (!mg_layer_init(ground, &checker->scratch, floor->width, floor->height))
        return false;
    for (int32_t i = 0; i < floor->markers.count; i++) {
        const migung_marker *marker = &floor->markers.items[i];
        if (marker_is_solid(checker, marker))
            mg_layer_add(ground, (mg_rect){marker->x, marker->y, 1, 1});
    }
    for (int32_t word = 0; word < mg_layer_word_count(ground); word++)
        ground->words[word] = checker->survey.walkable.words[word] & ~ground->words[word];
    return true;
}

bool mg_check_solid_markers(mg_checker *checker) {
    if (!any_marker(checker, marker_is_solid))
        return true;
    mg_layer ground;
    mg_pieces parts;
    if (!find_ground_between_solids(checker, &ground) ||
        !mg_pieces_find(&parts, &ground, MG_BY_SIDES, &checker->scratch))
        return false;
    mg_report_later_pieces(checker, MG_FLAW_SOLID_CUTS_OFF, &parts);
    for (int32_t i = 0; i < checker->floor->markers.count; i++) {
        const migung_marker *marker = &checker->floor->markers.items[i];
        if (marker_is_solid(checker, marker) &&
            !mg_layer_has_any(&ground, (mg_rect){marker->x - 1, marker->y, 3, 1}) &&
            !mg_layer_has_any(&ground, (mg_rect){marker->x, marker->y - 1, 1, 3}))
            mg_report_flaw(checker, MG_FLAW_SOLID_HEMMED_IN, MG_TILE_OF(marker), i);
    }
    return true;
}

bool mg_check_marker_distances(mg_checker *checker) {
    const migung_floor *floor = checker->floor;
    const migung_marker *start = migung_floor_start(floor);
    if (!start || !any_marker(checker, marker_keeps_away))
        return true;
    mg_steps steps;
    if (!mg_count_steps(&steps, &checker->survey.walkable, NULL, MG_TILE_OF(start),
                        &checker->scratch))
        return false;
    for (int32_t i = 0; i < floor->markers.count; i++) {
        const migung_marker *marker = &floor->markers.items[i];
        const mg_spawn *rule = rule_of_marker(checker, marker);
        int32_t distance = steps.to_tile[marker->y * floor->width + marker->x];
        if (rule && distance != MIGUNG_NONE && distance < rule->min_distance)
            mg_report_flaw(checker, MG_FLAW_TOO_NEAR, MG_TILE_OF(marker), i, distance, rule->kind,
                           rule->min_distance);
    }
    return true;
}

/* ---- Drawn markers, in edition 2 ---- */

static bool find_tiles_of_letters(mg_checker *checker, mg_layer *letters) {
    const migung_floor *floor = checker->floor;
    if (!mg_layer_init(letters, &checker->scratch, floor->width, floor->height))
        return false;
    for (int32_t i = 0; i < floor->rooms.count; i++) {
        const migung_room *room = &floor->rooms.items[i];
        const mg_prefab *prefab = mg_checked_prefab(checker, room);
        if (!prefab || !mg_room_has_size_of(room, prefab->drawing))
            continue;
        for (int32_t nth = 0; nth < prefab->drawing->marker_count; nth++) {
            mg_point tile = mg_tile_of_drawn_cell(room, prefab->drawing->markers[nth].at);
            mg_layer_add(letters, (mg_rect){tile.x, tile.y, 1, 1});
        }
        for (int32_t nth = 0; nth < prefab->drawing->spot_count; nth++) {
            const mg_spot *spot = &prefab->drawing->spots[nth];
            mg_point tile = mg_tile_of_drawn_cell(room, spot->at);
            if (mg_meaning_of(prefab, spot->letter)->may_mark)
                mg_layer_add(letters, (mg_rect){tile.x, tile.y, 1, 1});
        }
    }
    return true;
}

static bool rule_lists_role(const mg_checker *checker, const mg_spawn *rule, int32_t role) {
    for (int32_t i = 0; i < rule->role_count; i++) {
        if (strcmp(rule->roles[i], migung_name_at(checker->dungeon, role)) == 0)
            return true;
    }
    return false;
}

static void check_start_room_is_bare(mg_checker *checker, const mg_layer *letters) {
    const migung_floor *floor = checker->floor;
    const migung_room *room = mg_room_of_marker(floor, migung_floor_start(floor));
    const mg_prefab *prefab = room ? mg_checked_prefab(checker, room) : NULL;
    if (!prefab || prefab->fixed_role == MIGUNG_NAME_START ||
        prefab->drawing->start.x != MIGUNG_NONE)
        return;
    for (int32_t i = 0; i < floor->markers.count; i++) {
        const migung_marker *marker = &floor->markers.items[i];
        const mg_spawn *rule = rule_of_marker(checker, marker);
        bool is_built_in = marker->kind == MIGUNG_NAME_START || marker->kind == MIGUNG_NAME_EXIT ||
                           marker->kind == MIGUNG_NAME_KEY;
        if (mg_room_of_marker(floor, marker) == room && !is_built_in &&
            mg_layer_has(letters, marker->x, marker->y) &&
            !(rule && rule_lists_role(checker, rule, room->role)))
            mg_report_flaw(checker, MG_FLAW_DRAWN_AT_START, MG_TILE_OF(marker), i, prefab->name);
    }
}

/* The markers of one kind in one room. */
typedef struct marker_tally {
    int32_t drawn;
    int32_t added;
} marker_tally;

/* Lists of markers, by kind. Markers are counted from 1 here, so that 0 ends a list. */
typedef struct kind_lists {
    int32_t *first_of_kind;
    int32_t *next;
    marker_tally *by_room; /* clear between kinds */
} kind_lists;

static bool list_markers_by_kind(mg_checker *checker, kind_lists *lists) {
    const migung_floor *floor = checker->floor;
    mg_arena *arena = &checker->scratch;
    size_t names = (size_t)migung_name_count(checker->dungeon);
    lists->first_of_kind = mg_arena_take_zeroed(arena, names, sizeof(int32_t));
    lists->next = mg_arena_take(arena, (size_t)floor->markers.count + 1, sizeof(int32_t));
    lists->by_room = mg_arena_take_zeroed(arena, (size_t)floor->rooms.count, sizeof(marker_tally));
    if (!lists->first_of_kind || !lists->next || !lists->by_room)
        return false;
    for (int32_t nth = floor->markers.count; nth > 0; nth--) {
        const migung_marker *marker = &floor->markers.items[nth - 1];
        if (!mg_room_of_marker(floor, marker))
            continue;
        lists->next[nth] = lists->first_of_kind[marker->kind];
        lists->first_of_kind[marker->kind] = nth;
    }
    return true;
}

static void check_per_room_of_kind(mg_checker *checker, const mg_layer *letters, kind_lists *lists,
                                   int32_t kind) {
    const mg_spawn *rule = checker->meanings[kind].spawn;
    const migung_marker *markers = checker->floor->markers.items;
    for (int32_t nth = lists->first_of_kind[kind]; nth != 0; nth = lists->next[nth]) {
        const migung_marker *marker = &markers[nth - 1];
        bool is_drawn = mg_layer_has(letters, marker->x, marker->y);
        lists->by_room[marker->room].drawn += is_drawn;
        lists->by_room[marker->room].added += !is_drawn;
    }
    for (int32_t nth = lists->first_of_kind[kind]; nth != 0; nth = lists->next[nth]) {
        const migung_marker *marker = &markers[nth - 1];
        marker_tally tally = lists->by_room[marker->room];
        if (tally.drawn > 0 && tally.added > 0 && tally.drawn + tally.added > rule->per_room.most)
            mg_report_flaw(checker, MG_FLAW_PER_ROOM, MG_TILE_OF(marker), marker->room,
                           tally.drawn + tally.added, rule->kind, rule->per_room.most);
        lists->by_room[marker->room] = (marker_tally){0};
    }
}

/* The other amounts may fall in any room, and cannot be told from per_room's. */
static bool rule_is_per_room_alone(const mg_spawn *rule) {
    return rule && rule->per_room.most > 0 && rule->count.most == 0 && rule->count_per_floor == 0 &&
           rule->density == 0;
}

bool mg_check_drawn_markers(mg_checker *checker) {
    mg_layer letters;
    kind_lists lists;
    if (!find_tiles_of_letters(checker, &letters) || !list_markers_by_kind(checker, &lists))
        return false;
    check_start_room_is_bare(checker, &letters);
    for (int32_t kind = 0; kind < migung_name_count(checker->dungeon); kind++) {
        if (rule_is_per_room_alone(checker->meanings[kind].spawn))
            check_per_room_of_kind(checker, &letters, &lists, kind);
    }
    return true;
}

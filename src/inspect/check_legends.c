/* The tiles under a prefab's letters against the choices of its legend. */
#include "inspect/checker.h"
#include "recipe/drawing/legend.h"
#include "recipe/drawing/sketch.h"

#include <string.h>

/* NULL unless the room is a prefab with a legend, and of its size. */
static const mg_prefab *prefab_with_legend(const mg_checker *checker, const migung_room *room) {
    const mg_prefab *prefab = room ? mg_checked_prefab(checker, room) : NULL;
    return prefab && prefab->legend && mg_room_has_size_of(room, prefab->drawing) ? prefab : NULL;
}

/* The reverse of mg_tile_of_drawn_cell. */
static mg_point drawn_cell_of_tile(const migung_room *room, mg_point tile) {
    mg_point cell = {tile.x - room->x + 1, tile.y - room->y + 1};
    mg_point last = {room->w + 1, room->h + 1};
    for (int32_t turn = 0; turn < room->turns; turn++) {
        cell = (mg_point){cell.y, last.x - cell.x};
        last = (mg_point){last.y, last.x};
    }
    return (mg_point){room->mirrored ? last.x - cell.x : cell.x, cell.y};
}

bool mg_door_is_from_legend(const mg_checker *checker, const migung_door *door) {
    const migung_room *room = migung_room_at(checker->floor, door->room);
    const mg_prefab *prefab = prefab_with_legend(checker, room);
    if (!prefab || door->w != 1 || door->h != 1 || !mg_rect_has(MG_RECT_OF(room), MG_TILE_OF(door)))
        return false;
    mg_point cell = drawn_cell_of_tile(room, MG_TILE_OF(door));
    return prefab->drawing->glyphs[cell.y * (prefab->drawing->w + 1) + cell.x] ==
           MG_GLYPH_DOOR_CHOICE;
}

static int32_t fill_found_at(const mg_checker *checker, mg_point at) {
    uint8_t tile = migung_tile_at(checker->floor, at.x, at.y);
    if (tile == MIGUNG_TILE_DOORWAY)
        return mg_layer_has(&checker->survey.in_plain_sight, at.x, at.y) ? MG_FILL_DOOR
                                                                         : MG_FILL_SECRET;
    if (tile == MIGUNG_TILE_WATER)
        return MG_FILL_WATER;
    return migung_tile_is_walkable(tile) ? MG_FILL_FLOOR : MG_FILL_WALL;
}

/* `terrain` is "" for none. */
static bool meaning_allows(const mg_meaning *meaning, int32_t fill, const char *terrain) {
    for (int32_t i = 0; i < meaning->count; i++) {
        const mg_choice *choice = &meaning->choices[i];
        if (choice->fill == fill && strcmp(choice->terrain ? choice->terrain : "", terrain) == 0)
            return true;
    }
    return false;
}

static void check_spot(mg_checker *checker, const migung_room *room, const mg_prefab *prefab,
                       const mg_spot *spot) {
    mg_point at = mg_tile_of_drawn_cell(room, spot->at);
    int32_t fill = fill_found_at(checker, at);
    int32_t kind = migung_floor_terrain_at(checker->floor, at.x, at.y);
    const char *terrain = kind > 0 ? migung_terrain_at(checker->dungeon, kind)->name : "";
    bool is_cleared =
        checker->settings->corridors_clearance && fill & MG_FILLS_TO_WALK && kind == 0;
    if (!is_cleared && !meaning_allows(mg_meaning_of(prefab, spot->letter), fill, terrain))
        mg_report_flaw(checker, MG_FLAW_NOT_A_CHOICE, at, mg_fill_word(fill), *terrain ? " " : "",
                       terrain, prefab->name, mg_letter_at(spot->letter));
}

bool mg_check_legends(mg_checker *checker) {
    for (int32_t i = 0; i < checker->floor->rooms.count; i++) {
        const migung_room *room = &checker->floor->rooms.items[i];
        const mg_prefab *prefab = prefab_with_legend(checker, room);
        for (int32_t nth = 0; prefab && nth < prefab->drawing->spot_count; nth++)
            check_spot(checker, room, prefab, &prefab->drawing->spots[nth]);
    }
    return true;
}

/* What terrain must leave as it is, and what it may do to the rest. */
#include "generate/terrain/land.h"

static void flag_land(mg_land *land, mg_rect rect, uint8_t flags) {
    rect = mg_rect_overlap(rect, mg_whole_map(land->floor));
    for (int32_t y = rect.y; y < rect.y + rect.h; y++) {
        for (int32_t x = rect.x; x < rect.x + rect.w; x++)
            land->flags[mg_land_index(land, x, y)] |= flags;
    }
}

/* Shores bend round what is kept, rather than stop at a straight edge. */
static void keep_land(mg_land *land, mg_rect kept) {
    flag_land(land, kept, MG_LAND_KEPT);
    mg_rect near = mg_rect_overlap(mg_rect_grown(kept, MG_SHY_REACH), mg_whole_map(land->floor));
    for (int32_t y = near.y; y < near.y + near.h; y++) {
        int32_t down = mg_abs(y - mg_clamp(y, kept.y, kept.y + kept.h - 1));
        uint8_t *row = land->shyness + mg_land_index(land, 0, y);
        for (int32_t x = near.x; x < near.x + near.w; x++) {
            int32_t across = mg_abs(x - mg_clamp(x, kept.x, kept.x + kept.w - 1));
            row[x] = (uint8_t)mg_max(row[x], MG_SHY_REACH + 1 - across - down);
        }
    }
}

static void keep_doorway(mg_land *land, const migung_door *door) {
    mg_rect span = MG_RECT_OF(door);
    int32_t aside = (door->facing + 1) % 4;
    mg_rect faces =
        mg_rect_union(mg_rect_moved(span, door->facing, 1), mg_rect_moved(span, door->facing, -1));
    keep_land(land, faces);
    flag_land(land, faces, MG_LAND_GOAL);
    flag_land(land, mg_rect_union(mg_rect_moved(span, aside, 1), mg_rect_moved(span, aside, -1)),
              MG_LAND_KEPT);
}

static void keep_settled_end(mg_land *land, mg_point at) {
    if (!mg_is_set(at))
        return;
    mg_rect tile = {at.x, at.y, 1, 1};
    keep_land(land, mg_rect_grown(tile, 1));
    flag_land(land, tile, MG_LAND_GOAL);
}

void mg_survey_land(mg_land *land) {
    const migung_floor *floor = land->floor;
    for (int32_t i = 0; i < floor->doors.count; i++)
        keep_doorway(land, &floor->doors.items[i]);
    for (int32_t i = 0; i < floor->rooms.count; i++) {
        mg_rect walled = mg_rect_grown(MG_RECT_OF(&floor->rooms.items[i]), 1);
        if (!mg_prefab_of(land->rooms, i))
            continue;
        keep_land(land, walled);
        flag_land(land, walled, MG_LAND_DRAWN);
    }
    keep_settled_end(land, land->rooms->layout->start.at);
    keep_settled_end(land, land->rooms->layout->exit.at);
}

bool mg_cover_tile(mg_land *land, const mg_feature *feature, int32_t tile) {
    uint8_t *terrain = &land->floor->terrain[tile];
    uint8_t dug = land->floor->tiles[tile];
    bool is_passage = dug == MIGUNG_TILE_CORRIDOR || dug == MIGUNG_TILE_DOORWAY;
    bool is_walkable = is_passage || dug == MIGUNG_TILE_FLOOR;
    if (*terrain != 0 || land->flags[tile] & MG_LAND_DRAWN)
        return false;
    if (!mg_feature_blocks(feature)) {
        *terrain = is_walkable ? feature->kind : 0;
        return is_walkable;
    }
    if (is_passage || land->flags[tile] & MG_LAND_KEPT) {
        *terrain = is_walkable ? land->bridge : 0;
        return false;
    }
    *terrain = feature->kind;
    land->flags[tile] |= MG_LAND_WET;
    return true;
}

/* Finishes each prefab once the corridors are dug: its name, its role and its markers. */
#include "generate/content/markers.h"
#include "generate/content/stages.h"

enum {
    FIRST_MARKERS = 64 /* spares a small floor several moves of its list */
};

static bool name_drawn_room(mg_content *content, migung_room *room, const mg_prefab *prefab) {
    room->prefab = mg_dungeon_intern(content->attempt->dungeon, prefab->name);
    if (prefab->role)
        room->role = mg_dungeon_intern(content->attempt->dungeon, prefab->role);
    return room->prefab != MIGUNG_NONE && room->role != MIGUNG_NONE;
}

static bool add_drawn_markers(mg_content *content, int32_t index, const mg_prefab *prefab) {
    const mg_drawing *drawing = prefab->drawing;
    int32_t letter = MIGUNG_NONE;
    int32_t kind = MIGUNG_NONE;
    for (int32_t i = 0; i < drawing->marker_count; i++) {
        const mg_drawn_marker *drawn = &drawing->markers[i];
        if (drawn->letter != letter) {
            letter = drawn->letter;
            kind = mg_dungeon_intern(content->attempt->dungeon, prefab->marker_kinds[letter]);
        }
        mg_point at = mg_placed_cell(drawing, &content->floor->rooms.items[index], drawn->at);
        if (kind == MIGUNG_NONE || !mg_add_marker(content, kind, index, at))
            return false;
    }
    return true;
}

static bool add_chosen_markers(mg_content *content, int32_t index) {
    const mg_drawing *drawing = mg_drawing_of(content->rooms, index);
    for (int32_t i = 0; i < drawing->spot_count; i++) {
        if (!drawing->picks[i].marker)
            continue;
        int32_t kind = mg_dungeon_intern(content->attempt->dungeon, drawing->picks[i].marker);
        mg_point at =
            mg_placed_cell(drawing, &content->floor->rooms.items[index], drawing->spots[i].at);
        if (kind == MIGUNG_NONE || !mg_add_marker(content, kind, index, at))
            return false;
    }
    return true;
}

migung_status mg_fit_out_prefabs(mg_content *content) {
    if (!content->rooms->shapes)
        return MIGUNG_OK;
    if (!MG_RESERVE(content->attempt->allocator, &content->floor->markers, FIRST_MARKERS))
        return MIGUNG_NO_MEMORY;
    for (int32_t i = 0; i < content->floor->rooms.count; i++) {
        const mg_prefab *prefab = mg_prefab_of(content->rooms, i);
        migung_room *room = &content->floor->rooms.items[i];
        if (!prefab)
            continue;
        if (!name_drawn_room(content, room, prefab) || !add_drawn_markers(content, i, prefab) ||
            !add_chosen_markers(content, i))
            return MIGUNG_NO_MEMORY;
        mg_withhold_hidden_floor(content, i);
    }
    content->drawn_markers = content->floor->markers.count;
    return MIGUNG_OK;
}

/* How a drawing stands on the map: first flipped left to right, then turned clockwise. */
#ifndef MG_GENERATE_COMMON_ORIENTATION_H
#define MG_GENERATE_COMMON_ORIENTATION_H

#include "recipe/prefab.h"

enum {
    MG_ORIENTATION_COUNT = 8
};

typedef struct mg_orientation {
    int32_t mirrored;
    int32_t turns;
} mg_orientation;

static inline mg_orientation mg_orientation_at(int32_t index) {
    return (mg_orientation){index / 4, index % 4};
}

static inline mg_orientation mg_orientation_of(const migung_room *room) {
    return (mg_orientation){room->mirrored, room->turns};
}

static inline bool mg_may_orient(const mg_prefab *prefab, mg_orientation orientation) {
    if (prefab->at.x != MIGUNG_NONE)
        return orientation.turns == 0 && !orientation.mirrored;
    return (prefab->rotate || orientation.turns == 0) && (prefab->mirror || !orientation.mirrored);
}

/* The rectangle of a drawing's room, which leaves out the outer wall, with its corner at 0, 0. */
static inline mg_rect mg_room_size(const mg_drawing *drawing, mg_orientation orientation) {
    if (orientation.turns % 2 == 1)
        return (mg_rect){0, 0, drawing->h - 2, drawing->w - 2};
    return (mg_rect){0, 0, drawing->w - 2, drawing->h - 2};
}

/* Where a part of a drawing lies, counted from the corner of its room. */
static inline mg_rect mg_turned_rect(const mg_drawing *drawing, mg_orientation orientation,
                                     mg_rect part) {
    if (orientation.mirrored != (orientation.turns >= 2))
        part.x = drawing->w - part.x - part.w;
    if (orientation.turns == 1 || orientation.turns == 2)
        part.y = drawing->h - part.y - part.h;
    if (orientation.turns % 2 == 1)
        return (mg_rect){part.y - 1, part.x - 1, part.h, part.w};
    return (mg_rect){part.x - 1, part.y - 1, part.w, part.h};
}

/* The other way round: the cell of a drawing that lies so far from the corner of its room. */
static inline mg_point mg_cell_at_offset(const mg_drawing *drawing, mg_orientation orientation,
                                         mg_point offset) {
    mg_point cell = {offset.x + 1, offset.y + 1};
    if (orientation.turns % 2 == 1)
        cell = (mg_point){cell.y, drawing->h - 1 - cell.x};
    if (orientation.turns >= 2)
        cell = (mg_point){drawing->w - 1 - cell.x, drawing->h - 1 - cell.y};
    return (mg_point){orientation.mirrored ? drawing->w - 1 - cell.x : cell.x, cell.y};
}

static inline int32_t mg_turned_facing(mg_orientation orientation, int32_t facing) {
    return ((orientation.mirrored ? 4 - facing : facing) + orientation.turns) & 3;
}

/* Where a part of a placed room's drawing lies on the map. */
static inline mg_rect mg_placed_rect(const mg_drawing *drawing, const migung_room *room,
                                     mg_rect part) {
    mg_rect rect = mg_turned_rect(drawing, mg_orientation_of(room), part);
    return (mg_rect){room->x + rect.x, room->y + rect.y, rect.w, rect.h};
}

static inline mg_point mg_placed_cell(const mg_drawing *drawing, const migung_room *room,
                                      mg_point cell) {
    mg_rect rect = mg_placed_rect(drawing, room, (mg_rect){cell.x, cell.y, 1, 1});
    return (mg_point){rect.x, rect.y};
}

/* The rectangle of the room of a prefab that has a fixed place. */
static inline mg_rect mg_fixed_room(const mg_prefab *prefab) {
    return (mg_rect){prefab->at.x + 1, prefab->at.y + 1, prefab->drawing->w - 2,
                     prefab->drawing->h - 2};
}

static inline bool mg_prefab_fits(const mg_prefab *prefab, mg_rect space) {
    int32_t w = prefab->drawing->w - 2;
    int32_t h = prefab->drawing->h - 2;
    return (w <= space.w && h <= space.h) || (prefab->rotate && h <= space.w && w <= space.h);
}

#endif

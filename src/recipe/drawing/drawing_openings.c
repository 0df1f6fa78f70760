/* What the + signs of a map are: sockets on its outline, and doors inside it. */
#include "base/error.h"
#include "recipe/drawing/drawing.h"

static int32_t direction_along_wall(int32_t facing) {
    return mg_is_east_or_west(facing) ? MIGUNG_SOUTH : MIGUNG_EAST;
}

static mg_opening opening_from(const mg_sketch *sketch, int32_t cell, int32_t length,
                               int32_t facing) {
    mg_point at = mg_sketch_point(sketch, cell);
    bool is_upright = mg_is_east_or_west(facing);
    return (mg_opening){{at.x, at.y, is_upright ? 1 : length, is_upright ? length : 1}, facing};
}

/* ---- Sockets -------------------------------------------------------------------------------- */

typedef struct socket_scan {
    const mg_sketch *sketch;
    const bool *is_open; /* for each cell: outside, and not an enclosed yard */
    bool are_drawn;
} socket_scan;

static bool is_outside_cell(const mg_sketch *sketch, int32_t cell) {
    return sketch->glyphs[cell] == MG_GLYPH_OUTSIDE;
}

static bool is_drawn_socket(const mg_sketch *sketch, int32_t cell) {
    return sketch->glyphs[cell] == MG_GLYPH_OPENING && mg_sketch_is_outline(sketch, cell);
}

/* The direction in which a cell is part of a socket, or MIGUNG_NONE. Between floor and outside,
 * the cells at its sides can only be wall or more of the socket. */
static int32_t socket_facing_at(const socket_scan *scan, int32_t cell) {
    const mg_sketch *sketch = scan->sketch;
    if (sketch->glyphs[cell] != (scan->are_drawn ? MG_GLYPH_OPENING : MG_GLYPH_WALL))
        return MIGUNG_NONE;
    for (int32_t facing = 0; facing < 4; facing++) {
        int32_t step = mg_sketch_step(sketch, facing);
        char behind = sketch->glyphs[cell - step];
        bool is_backed = scan->are_drawn ? mg_glyph_is_floor(behind) : behind == MG_GLYPH_FLOOR;
        if (is_backed && scan->is_open[cell + step])
            return facing;
    }
    return MIGUNG_NONE;
}

/* Why a + on the outline is no socket. */
static const char *fault_of_socket(const mg_sketch *sketch, int32_t cell) {
    int32_t outside_sides = 0;
    int32_t behind = cell;
    for (int32_t facing = 0; facing < 4; facing++) {
        if (is_outside_cell(sketch, cell + mg_sketch_step(sketch, facing))) {
            outside_sides++;
            behind = cell - mg_sketch_step(sketch, facing);
        }
    }
    if (outside_sides > 1)
        return "this socket leads nowhere, since it is on a corner; move it to a straight wall";
    if (mg_glyph_is_floor(sketch->glyphs[behind]))
        return "this socket leads nowhere, since it faces an enclosed yard that no corridor can "
               "reach; move it to the outer wall";
    if (sketch->glyphs[behind] == MG_GLYPH_OPENING)
        return "this socket leads nowhere, since a door is right behind it; put floor between them";
    return "this socket leads nowhere, since there is no floor behind it; move it, or draw floor "
           "there";
}

static migung_status refuse_socket_count(const socket_scan *scan, int32_t cell) {
    char fault[160];
    mg_text text = mg_text_over(fault, sizeof fault);
    mg_text_format(&text,
                   scan->are_drawn ? "a prefab may have %d sockets, and this is one more"
                                   : "the outer wall has over %d straight stretches; draw a + "
                                     "at each place where a corridor may attach",
                   MG_MOST_DRAWING_SOCKETS);
    return mg_sketch_refuse(scan->sketch, cell, fault);
}

static migung_status list_drawing_sockets(const socket_scan *scan, mg_opening *sockets,
                                          int32_t *count) {
    const mg_sketch *sketch = scan->sketch;
    for (int32_t cell = 0; cell < sketch->cell_count; cell++) {
        int32_t facing = socket_facing_at(scan, cell);
        if (facing == MIGUNG_NONE && is_drawn_socket(sketch, cell))
            return mg_sketch_refuse(sketch, cell, fault_of_socket(sketch, cell));
        int32_t along = mg_sketch_step(sketch, direction_along_wall(facing));
        if (facing == MIGUNG_NONE || socket_facing_at(scan, cell - along) == facing)
            continue;
        if (*count == MG_MOST_DRAWING_SOCKETS)
            return refuse_socket_count(scan, cell);
        int32_t length = 1;
        while (socket_facing_at(scan, cell + length * along) == facing)
            length++;
        sockets[(*count)++] = opening_from(sketch, cell, length, facing);
    }
    return MIGUNG_OK;
}

migung_status mg_find_drawing_sockets(const mg_sketch *sketch, mg_drawing *drawing) {
    socket_scan scan = {sketch, mg_sketch_flood(sketch, 0, is_outside_cell), false};
    mg_opening *sockets = mg_arena_take(sketch->arena, MG_MOST_DRAWING_SOCKETS, sizeof *sockets);
    if (!scan.is_open || !sockets)
        return mg_fail_no_memory(sketch->error);
    for (int32_t cell = 0; cell < sketch->cell_count; cell++)
        scan.are_drawn |= is_drawn_socket(sketch, cell);
    drawing->sockets_are_drawn = scan.are_drawn;
    drawing->sockets = sockets;
    return list_drawing_sockets(&scan, sockets, &drawing->socket_count);
}

/* ---- Inner doors ---------------------------------------------------------------------------- */

static bool is_inner_door(const mg_sketch *sketch, int32_t cell) {
    return sketch->glyphs[cell] == MG_GLYPH_OPENING && !mg_sketch_is_outline(sketch, cell);
}

/* South or east for a + with floor on both faces and no gap at its sides, or else MIGUNG_NONE. */
static int32_t door_facing_at(const mg_sketch *sketch, int32_t cell) {
    const char *glyph = &sketch->glyphs[cell];
    for (int32_t facing = MIGUNG_EAST; facing <= MIGUNG_SOUTH; facing++) {
        int32_t step = mg_sketch_step(sketch, facing);
        int32_t along = mg_sketch_step(sketch, direction_along_wall(facing));
        if (mg_glyph_is_floor(glyph[step]) && mg_glyph_is_floor(glyph[-step]) &&
            (glyph[along] == MG_GLYPH_WALL || glyph[along] == MG_GLYPH_OPENING) &&
            (glyph[-along] == MG_GLYPH_WALL || glyph[-along] == MG_GLYPH_OPENING))
            return facing;
    }
    return MIGUNG_NONE;
}

static migung_status refuse_inner_door(const mg_sketch *sketch, int32_t cell) {
    if (mg_sketch_touches_outside(sketch, cell))
        return mg_sketch_refuse(sketch, cell,
                                "this socket leads nowhere, since it is in a corner; move it to a "
                                "straight wall");
    return mg_sketch_refuse(sketch, cell,
                            "a + inside the outline is a door, which needs wall at both ends and "
                            "floor on both faces");
}

migung_status mg_find_drawing_doors(const mg_sketch *sketch, mg_drawing *drawing) {
    size_t door_cells = 0;
    for (int32_t cell = 0; cell < sketch->cell_count; cell++) {
        if (!is_inner_door(sketch, cell))
            continue;
        if (door_facing_at(sketch, cell) == MIGUNG_NONE)
            return refuse_inner_door(sketch, cell);
        door_cells++;
    }
    mg_opening *doors = mg_arena_take(sketch->arena, door_cells + 1, sizeof *doors);
    if (!doors)
        return mg_fail_no_memory(sketch->error);
    drawing->doors = doors;
    for (int32_t cell = 0; cell < sketch->cell_count; cell++) {
        if (!is_inner_door(sketch, cell))
            continue;
        int32_t facing = door_facing_at(sketch, cell);
        int32_t along = mg_sketch_step(sketch, direction_along_wall(facing));
        if (is_inner_door(sketch, cell - along))
            continue;
        int32_t length = 1;
        while (is_inner_door(sketch, cell + length * along))
            length++;
        doors[drawing->door_count++] = opening_from(sketch, cell, length, facing);
    }
    return MIGUNG_OK;
}

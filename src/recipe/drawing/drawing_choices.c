/* Proves a map sound however its letters fall, without trying each way.
 *
 * Each cell chooses alone. So the room is always one piece exactly if the cells that can always be
 * walked are one piece, and each cell that only may be walked has one of them at its side. */
#include "base/error.h"
#include "recipe/drawing/drawing.h"
#include "recipe/drawing/legend.h"

#include <string.h>

static bool is_undecided(char glyph) {
    return glyph == MG_GLYPH_CHOICE || glyph == MG_GLYPH_DOOR_CHOICE;
}

/* Names the first of the cell's choices that is among `fills`. */
static migung_status refuse_cell_choice(const mg_sketch *sketch, int32_t cell, int32_t fills,
                                        const char *outcome) {
    const mg_choice *choice = mg_sketch_meaning(sketch, cell)->choices;
    while (!(choice->fill & fills))
        choice++;
    char fault[320];
    mg_text text = mg_text_over(fault, sizeof fault);
    mg_text_format(&text, "if this %c is %s, %s", sketch->drawn[cell], mg_fill_word(choice->fill),
                   outcome);
    return mg_sketch_refuse(sketch, cell, fault);
}

migung_status mg_refuse_open_choice(const mg_sketch *sketch, int32_t cell) {
    if (mg_sketch_meaning(sketch, cell)->fills & MG_FILLS_OF_DOORS)
        return refuse_cell_choice(sketch, cell, MG_FILLS_OF_DOORS,
                                  "it is a door to the outside; draw a + socket there, which "
                                  "doors.secret_share may hide");
    return refuse_cell_choice(sketch, cell, ~MG_FILL_WALL,
                              "the room is open to the outside; wall it in with #, or set the "
                              "prefab's walled to true");
}

/* ---- Doors ---------------------------------------------------------------------------------- */

/* What an opening needs at one of its sides, to judge by its other three. */
static int32_t fill_needed_beside(const mg_sketch *sketch, int32_t opening, int32_t direction) {
    const char *glyph = &sketch->glyphs[opening];
    int32_t aside = mg_sketch_step(sketch, (direction + 1) % 4);
    bool is_end = glyph[-mg_sketch_step(sketch, direction)] == MG_GLYPH_WALL ||
                  mg_glyph_is_floor(glyph[aside]) || mg_glyph_is_floor(glyph[-aside]);
    return is_end ? MG_FILL_WALL : MG_FILL_FLOOR;
}

static migung_status check_sides_of_opening(const mg_sketch *sketch, int32_t opening) {
    for (int32_t direction = 0; direction < 4; direction++) {
        int32_t side = opening + mg_sketch_step(sketch, direction);
        if (!is_undecided(sketch->glyphs[side]))
            continue;
        int32_t needed = fill_needed_beside(sketch, opening, direction);
        return refuse_cell_choice(sketch, side, ~needed,
                                  needed == MG_FILL_WALL
                                      ? "the door beside it has no wall at this end; draw # here"
                                      : "the door or socket beside it has no floor; draw . here");
    }
    return MIGUNG_OK;
}

int32_t mg_facing_of_door_choice(const mg_sketch *sketch, int32_t cell) {
    const char *glyph = &sketch->glyphs[cell];
    for (int32_t facing = MIGUNG_EAST; facing <= MIGUNG_SOUTH; facing++) {
        int32_t step = mg_sketch_step(sketch, facing);
        int32_t along = mg_sketch_step(sketch, facing + 1);
        if (mg_glyph_is_floor(glyph[step]) && mg_glyph_is_floor(glyph[-step]) &&
            glyph[along] == MG_GLYPH_WALL && glyph[-along] == MG_GLYPH_WALL)
            return facing;
    }
    return MIGUNG_NONE;
}

migung_status mg_check_choices_at_doors(const mg_sketch *sketch) {
    for (int32_t cell = 0; cell < sketch->cell_count; cell++) {
        if (!mg_glyph_may_open(sketch->glyphs[cell]))
            continue;
        migung_status status = check_sides_of_opening(sketch, cell);
        if (status != MIGUNG_OK)
            return status;
        if (sketch->glyphs[cell] == MG_GLYPH_DOOR_CHOICE &&
            mg_facing_of_door_choice(sketch, cell) == MIGUNG_NONE)
            return refuse_cell_choice(sketch, cell, MG_FILLS_OF_DOORS,
                                      "it needs wall at both ends and floor on both faces");
    }
    return MIGUNG_OK;
}

/* ---- One piece ------------------------------------------------------------------------------ */

static bool has_side_in(const mg_sketch *sketch, const bool *cells, int32_t cell) {
    return cells[cell - 1] || cells[cell + 1] || cells[cell - sketch->stride] ||
           cells[cell + sketch->stride];
}

static bool may_be_walked(const mg_sketch *sketch, int32_t cell) {
    return (mg_sketch_fills(sketch, cell) & MG_FILLS_TO_WALK) != 0;
}

/* Refuses the letter at which some way from `far` would enter what is reached, by one of `fills`.
 * MIGUNG_OK if no choice opens such a way. */
static migung_status refuse_choice_between(const mg_sketch *sketch, const bool *is_reached,
                                           int32_t far, int32_t fills, const char *fate) {
    mg_sketch beyond = *sketch;
    beyond.glyphs = mg_arena_take(sketch->arena, (size_t)sketch->cell_count, 1);
    if (!beyond.glyphs)
        return mg_fail_no_memory(sketch->error);
    memcpy(beyond.glyphs, sketch->glyphs, (size_t)sketch->cell_count);
    for (int32_t cell = 0; cell < sketch->cell_count; cell++) {
        if (is_reached[cell])
            beyond.glyphs[cell] = MG_GLYPH_WALL;
    }
    const bool *is_beyond = mg_sketch_flood(&beyond, far, may_be_walked);
    if (!is_beyond)
        return mg_fail_no_memory(sketch->error);
    for (int32_t cell = 0; cell < sketch->cell_count; cell++) {
        if (!is_beyond[cell] || !(mg_sketch_fills(sketch, cell) & fills) ||
            !has_side_in(sketch, is_reached, cell))
            continue;
        char outcome[240];
        mg_text text = mg_text_over(outcome, sizeof outcome);
        mg_point place = mg_sketch_place(sketch, far);
        mg_text_format(&text, "the floor at row %d, column %d %s", place.y, place.x, fate);
        return refuse_cell_choice(sketch, cell, fills, outcome);
    }
    return MIGUNG_OK;
}

migung_status mg_check_choices_join(const mg_sketch *sketch, const bool *is_reached) {
    for (int32_t cell = 0; cell < sketch->cell_count; cell++) {
        if (!is_reached[cell] && mg_sketch_is_sure_way(sketch, cell))
            return refuse_choice_between(sketch, is_reached, cell, ~MG_FILLS_TO_WALK,
                                         "can be cut off; leave a way to it that no choice shuts");
    }
    for (int32_t cell = 0; cell < sketch->cell_count; cell++) {
        if (may_be_walked(sketch, cell) && !is_reached[cell] &&
            !has_side_in(sketch, is_reached, cell))
            return refuse_cell_choice(sketch, cell, MG_FILLS_TO_WALK,
                                      "it can be cut off, since no tile at its side is sure to be "
                                      "floor; draw a . beside it");
    }
    return MIGUNG_OK;
}

/* ---- Secrets -------------------------------------------------------------------------------- */

static bool is_plain_way(const mg_sketch *sketch, int32_t cell) {
    return mg_sketch_is_sure_way(sketch, cell) && !(mg_sketch_fills(sketch, cell) & MG_FILL_SECRET);
}

/* Floor that every player must be able to reach. */
static bool is_needed_floor(const mg_sketch *sketch, int32_t cell) {
    char glyph = sketch->glyphs[cell];
    if (!mg_glyph_is_floor(glyph))
        return false;
    for (int32_t direction = 0; direction < 4; direction++) {
        int32_t side = cell + mg_sketch_step(sketch, direction);
        if (sketch->glyphs[side] == MG_GLYPH_OPENING && mg_sketch_is_outline(sketch, side))
            return true;
    }
    return glyph == MG_GLYPH_START || glyph == MG_GLYPH_EXIT;
}

/* A cell that players come to: a needed one, or else one of the largest part that has no secret
 * door in it. MIGUNG_NONE without memory. */
static int32_t find_plain_cell(const mg_sketch *sketch) {
    for (int32_t cell = 0; cell < sketch->cell_count; cell++) {
        if (is_needed_floor(sketch, cell))
            return cell;
    }
    mg_sketch_floods floods;
    if (!mg_sketch_begin_floods(sketch, &floods))
        return MIGUNG_NONE;
    int32_t best = 0;
    int32_t largest = 0;
    for (int32_t cell = 0; cell < sketch->cell_count; cell++) {
        if (floods.is_reached[cell] || !is_plain_way(sketch, cell))
            continue;
        int32_t size = mg_sketch_flood_more(sketch, &floods, cell, is_plain_way);
        best = size > largest ? cell : best;
        largest = mg_max(largest, size);
    }
    return best;
}

migung_status mg_hide_floor_behind_secrets(mg_sketch *sketch) {
    int32_t first = find_plain_cell(sketch);
    const bool *is_plain =
        first == MIGUNG_NONE ? NULL : mg_sketch_flood(sketch, first, is_plain_way);
    if (!is_plain)
        return mg_fail_no_memory(sketch->error);
    for (int32_t cell = 0; cell < sketch->cell_count; cell++) {
        if (is_plain[cell])
            continue;
        if (is_needed_floor(sketch, cell))
            return refuse_choice_between(sketch, is_plain, cell, MG_FILL_SECRET,
                                         "can lie only behind a secret door, but sockets, < and > "
                                         "must be joined without one; add a way round");
        if (sketch->glyphs[cell] == MG_GLYPH_FLOOR)
            sketch->glyphs[cell] = MG_GLYPH_TAKEN;
    }
    return MIGUNG_OK;
}

/* Symmetric shadowcasting: each beam goes out row by row, and the walls that it meets split it.
 * The grid's lanes carry a scan over open cells. */
#include "path/bits.h"
#include "path/query.h"
#include "sight/view.h"

/* Slopes and places along a row count in 2^32nds of a cell, and are exact all the same. On the
 * largest grid, a ray drifts by under 2^-19 of a cell. It passes a cell's centre or side either
 * dead on or at least 2^-14 away, so a nudge of a size between the two settles which. */
#define CELL (INT64_C(1) << 32)
#define NUDGE (CELL >> 16)

/* The columns from `first` to `last`. There are none if `last` is the lower. */
typedef struct span {
    int64_t first, last;
} span;

/* One quarter of a view's window. Its rows are the grid's lanes of one heading. */
typedef struct quarter {
    int64_t sign; /* of the change in lane from one row to the next */
    int64_t last_depth;
    span columns;
    int64_t eye_along; /* its place in the grid's lanes */
    const int32_t *half_widths;
    const uint8_t *terrain; /* the eye's cell */
    int64_t stride;
    const mg_lane_word *lane; /* the eye's, in the grid */
    int64_t lane_words;
    uint64_t *seen; /* the eye's lane in the view */
    int64_t seen_words;
    int64_t seen_count;
} quarter;

/* A row of a quarter. Its direction is a constant in each copy of the cast. */
typedef struct row {
    bool is_sideways;
    int64_t depth, offset; /* the second has the quarter's sign */
    const uint8_t *terrain;
    int64_t next_column;
} row;

static int64_t lower(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static int64_t higher(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static int64_t whole_cells(int64_t place) {
    _Static_assert((INT64_C(-1) >> 1) == -1, "shifting must round down");
    return place >> 32;
}

/* Of the ray that grazes the lower side of a cell. */
static int64_t slope_below(row line, int64_t column) {
    return (column * CELL - CELL / 2) / line.depth;
}

static bool is_open(row line, int64_t column) {
    return line.terrain[column * line.next_column] != 0;
}

/* The first blocked column after an open one, or any past `last`. A lane's wall may be no more than
 * a blocked direction, so the terrain has the last word. */
MG_SPECIALISED int64_t end_of_opening(const quarter *part, row line, int64_t column, int64_t last) {
    const mg_lane_word *words = part->lane + line.offset * part->lane_words;
    do {
        int64_t along = part->eye_along + column + 1;
        uint64_t walls = words[along >> 6].walls >> (along & 63);
        column += 1 + (walls != 0 ? mg_lowest_bit(walls) : ~along & 63);
    } while (column <= last && is_open(line, column));
    return column;
}

/* The cells that a beam crosses. One that is out of range shades only others that are, so it is
 * left out. */
MG_SPECIALISED span lit_columns(const quarter *part, mg_waiting_beam beam) {
    int64_t half_width = part->half_widths[beam.depth];
    int64_t first = whole_cells(beam.depth * beam.low + CELL / 2 + NUDGE);
    int64_t last = whole_cells(beam.depth * beam.high + CELL / 2 - NUDGE);
    return (span){higher(higher(first, -half_width), part->columns.first),
                  lower(lower(last, half_width), part->columns.last)};
}

/* An open cell at either end is seen only if its centre is lit, which is what makes sight
 * symmetric. The diagonals are left to the quarters of north and south, which see the same there.
 */
MG_SPECIALISED span seen_columns(mg_waiting_beam beam, row line, span lit) {
    span seen = lit;
    if (is_open(line, lit.first))
        seen.first = higher(seen.first, whole_cells(beam.depth * beam.low + CELL - NUDGE));
    if (is_open(line, lit.last))
        seen.last = lower(seen.last, whole_cells(beam.depth * beam.high + NUDGE));
    if (line.is_sideways)
        return (span){higher(seen.first, 1 - line.depth), lower(seen.last, line.depth - 1)};
    return seen;
}

MG_SPECIALISED void reveal(quarter *part, row line, span seen) {
    int64_t count = seen.last - seen.first + 1;
    if (count <= 0)
        return;
    part->seen_count += count;
    int64_t first = seen.first - part->columns.first;
    uint64_t *word = part->seen + (line.offset * part->seen_words + (first >> 6));
    for (first &= 63; first + count > 64; first = 0) {
        *word++ |= UINT64_MAX << first;
        count -= 64 - first;
    }
    *word |= UINT64_MAX >> (64 - count) << first;
}

/* Stacks the parts of a beam that get through the lit cells of its row, and returns the new top. */
MG_SPECIALISED mg_waiting_beam *split(const quarter *part, mg_waiting_beam beam, row line, span lit,
                                      mg_waiting_beam *top) {
    for (int64_t column = lit.first; column <= lit.last; column++) {
        if (!is_open(line, column))
            continue;
        top->depth = line.depth + 1;
        top->low = column == lit.first ? beam.low : slope_below(line, column);
        column = end_of_opening(part, line, column, lit.last);
        top->high = column > lit.last ? beam.high : slope_below(line, column);
        top++;
    }
    return top;
}

/* Returns the stack's new top. */
MG_SPECIALISED mg_waiting_beam *cross_row(quarter *part, bool is_sideways, mg_waiting_beam beam,
                                          mg_waiting_beam *top) {
    span lit = lit_columns(part, beam);
    if (lit.first > lit.last)
        return top;
    int64_t offset = part->sign * beam.depth;
    row line = {is_sideways, beam.depth, offset,
                part->terrain + offset * (is_sideways ? 1 : part->stride),
                is_sideways ? part->stride : 1};
    reveal(part, line, seen_columns(beam, line, lit));
    return beam.depth < part->last_depth ? split(part, beam, line, lit, top) : top;
}

/* Returns the greatest depth that it reached. */
MG_SPECIALISED int32_t cast_quarter(quarter *part, bool is_sideways, mg_waiting_beam *stack) {
    mg_waiting_beam *top = stack;
    if (part->last_depth > 0)
        *top++ = (mg_waiting_beam){-CELL, CELL, 1};
    int64_t deepest = 0;
    while (top > stack) {
        top--;
        deepest = higher(deepest, top->depth);
        top = cross_row(part, is_sideways, *top, top);
    }
    return (int32_t)deepest;
}

/* Casts north and south, or else west and east. */
MG_SPECIALISED void cast_both_ways(migung_view *view, const migung_grid *grid, bool is_sideways) {
    migung_cell eye = view->eye;
    int32_t heading = is_sideways ? MG_MOVE_SOUTH : MG_MOVE_EAST;
    mg_lane_place place = mg_lane_place_of(grid, eye, heading);
    mg_rect window = view->window;
    span xs = {window.x - eye.x, window.x + window.w - 1 - eye.x};
    span ys = {window.y - eye.y, window.y + window.h - 1 - eye.y};
    span depths = is_sideways ? xs : ys;
    mg_seen_lanes *seen = is_sideways ? &view->columns : &view->rows;
    quarter part = {
        .sign = -1,
        .last_depth = -depths.first,
        .columns = is_sideways ? ys : xs,
        .eye_along = place.along,
        .half_widths = view->half_widths.items,
        .terrain = grid->terrain + mg_grid_index(grid, eye),
        .stride = grid->stride,
        .lane = mg_lane_word_at(grid, (mg_lane_place){place.lane, 0}, heading),
        .lane_words = grid->lanes[heading - MG_MOVE_NORTH].words_per_lane,
        .seen = seen->words.items - depths.first * seen->words_per_lane,
        .seen_words = seen->words_per_lane,
    };
    int32_t back = cast_quarter(&part, is_sideways, view->waiting.items);
    part.sign = 1;
    part.last_depth = depths.last;
    int32_t forth = cast_quarter(&part, is_sideways, view->waiting.items);

    view->seen_count += (int32_t)part.seen_count;
    seen->first_used = (int32_t)-depths.first - back;
    seen->used_count = back + 1 + forth;
}

void mg_cast_shadows(migung_view *view, const migung_grid *grid) {
    view->seen_count = 1;
    cast_both_ways(view, grid, false);
    cast_both_ways(view, grid, true);
}

/* Symmetric shadowcasting: each beam goes out row by row, and the walls that it meets split it.
 * Open cells are crossed, marked and listed many at a time. */
#include "path/bits.h"
#include "sight/view.h"

#include <string.h>

/* The columns from `first` to `last`. There are none if `last` is the lower. */
typedef struct span {
    int32_t first, last;
} span;

/* One quarter of a view's window. Each pointer is to the eye's place in something, and the number
 * after it leads from there to the next row. */
typedef struct quarter {
    int32_t last_depth;
    span columns;
    int32_t unlisted_edge; /* 1 if it leaves the diagonals to its neighbours, which see the same */
    const int32_t *half_widths;
    const uint8_t *terrain;
    ptrdiff_t terrain_ahead, terrain_aside;
    const mg_lane_word *lane;
    ptrdiff_t lane_ahead;
    int32_t eye_along; /* in that lane of the grid */
    uint64_t *seen;
    ptrdiff_t seen_ahead;
    uint64_t eye, cell_ahead, cell_aside; /* packed */
} quarter;

/* The free ends of the view's list and of its stack. */
typedef struct progress {
    migung_cell *next_cell;
    mg_waiting_beam *next_beam;
} progress;

/* A cell as one number, so that one sum moves it. On the grid, neither half carries into the other.
 */
static uint64_t packed(migung_cell cell) {
    uint64_t number;
    memcpy(&number, &cell, sizeof number);
    return number;
}

static inline quarter quarter_of(const migung_view *view, const migung_grid *grid, migung_cell eye,
                                 int32_t direction) {
    mg_rect window = view->window;
    span xs = {window.x - eye.x, window.x + window.w - 1 - eye.x};
    span ys = {window.y - eye.y, window.y + window.h - 1 - eye.y};
    bool is_sideways = mg_is_east_or_west(direction);
    span depths = is_sideways ? xs : ys;
    ptrdiff_t sign = mg_step_sign(direction);
    int32_t heading = is_sideways ? MG_MOVE_SOUTH : MG_MOVE_EAST;
    mg_lane_place place = mg_lane_place_of(grid, eye, heading);
    const mg_seen_lanes *seen = is_sideways ? &view->columns : &view->rows;
    return (quarter){
        .last_depth = sign > 0 ? depths.last : -depths.first,
        .columns = is_sideways ? ys : xs,
        .unlisted_edge = is_sideways,
        .half_widths = view->half_widths.items,
        .terrain = grid->terrain + mg_grid_index(grid, eye),
        .terrain_ahead = sign * (is_sideways ? 1 : grid->stride),
        .terrain_aside = is_sideways ? grid->stride : 1,
        .lane = mg_lane_word_at(grid, (mg_lane_place){place.lane, 0}, heading),
        .lane_ahead = sign * grid->lanes[heading - MG_MOVE_NORTH].words_per_lane,
        .eye_along = place.along,
        .seen = seen->words.items - (ptrdiff_t)depths.first * seen->words_per_lane,
        .seen_ahead = sign * seen->words_per_lane,
        .eye = packed(eye),
        .cell_ahead = (uint64_t)sign * packed((migung_cell){is_sideways, !is_sideways}),
        .cell_aside = packed((migung_cell){!is_sideways, is_sideways}),
    };
}

static inline span overlap(span a, span b) {
    return (span){mg_max(a.first, b.first), mg_min(a.last, b.last)};
}

static inline bool is_open(const quarter *part, int32_t depth, int32_t column) {
    return part->terrain[depth * part->terrain_ahead + column * part->terrain_aside] != 0;
}

/* The next column that cannot be walked into from the one before. Any between are open. */
static inline int32_t next_barrier(const quarter *part, int32_t depth, int32_t column,
                                   int32_t last) {
    const mg_lane_word *lane = part->lane + depth * part->lane_ahead;
    for (column++; column <= last;) {
        int32_t along = part->eye_along + column;
        uint64_t walls = lane[along >> 6].walls >> (along & 63);
        if (walls != 0)
            return column + mg_lowest_bit(walls);
        column += 64 - (along & 63);
    }
    return column;
}

/* The first blocked column after an open one, or any past `last`. A barrier may be no more than a
 * blocked direction, so the terrain has the last word. */
static inline int32_t end_of_opening(const quarter *part, int32_t depth, int32_t column,
                                     int32_t last) {
    do
        column = next_barrier(part, depth, column, last);
    while (column <= last && is_open(part, depth, column));
    return column;
}

static inline void mark_seen(const quarter *part, int32_t depth, span seen) {
    uint64_t *lane = part->seen + depth * part->seen_ahead;
    int32_t first = seen.first - part->columns.first;
    int32_t last = seen.last - part->columns.first;
    uint64_t bits = UINT64_MAX << (first & 63);
    for (int32_t word = first >> 6; word < last >> 6; word++) {
        lane[word] |= bits;
        bits = UINT64_MAX;
    }
    lane[last >> 6] |= bits & UINT64_MAX >> (63 - (last & 63));
}

/* Writing too many costs less than a loop whose length is hard to predict. Returns the list's end.
 */
static inline migung_cell *list_seen(const quarter *part, int32_t depth, span seen,
                                     migung_cell *cells) {
    migung_cell *end = cells + (seen.last - seen.first + 1);
    uint64_t cell =
        part->eye + (uint64_t)depth * part->cell_ahead + (uint64_t)seen.first * part->cell_aside;
    do {
        for (int32_t i = 0; i < MG_CELLS_AT_ONCE; i++, cell += part->cell_aside)
            memcpy(cells++, &cell, sizeof cell);
    } while (cells < end);
    return end;
}

/* An open cell at either end is seen only if its centre is lit, which is what makes sight
 * symmetric. */
static inline void reveal(const quarter *part, mg_beam beam, int32_t depth, span lit,
                          progress *made) {
    int32_t misses_first = mg_ray_is_before(mg_ray_through(depth, lit.first), beam.low);
    int32_t misses_last = mg_ray_is_before(beam.high, mg_ray_through(depth, lit.last));
    span seen = {lit.first + (misses_first & is_open(part, depth, lit.first)),
                 lit.last - (misses_last & is_open(part, depth, lit.last))};
    int32_t widest = depth - part->unlisted_edge;
    seen = overlap(seen, (span){-widest, widest});
    if (seen.first > seen.last)
        return;
    mark_seen(part, depth, seen);
    made->next_cell = list_seen(part, depth, seen, made->next_cell);
}

/* A cell that is out of range shades only others that are, so it need not be looked at. */
static inline span lit_columns(const quarter *part, mg_beam beam, int32_t depth) {
    span lit = {mg_column_above(beam.low, depth), mg_column_below(beam.high, depth)};
    span in_range = {-part->half_widths[depth], part->half_widths[depth]};
    return overlap(lit, overlap(in_range, part->columns));
}

/* Reveals what a beam shows of one row, and narrows it to the part that gets through at the row's
 * end. False if none does. Its other parts are left waiting. */
static inline bool cross_row(const quarter *part, mg_beam *beam, int32_t depth, progress *made) {
    span lit = lit_columns(part, *beam, depth);
    if (lit.first > lit.last)
        return false;
    reveal(part, *beam, depth, lit, made);
    if (depth == part->last_depth)
        return false;
    for (int32_t column = lit.first; column <= lit.last; column++) {
        if (is_open(part, depth, column)) {
            column = end_of_opening(part, depth, column, lit.last);
            if (column > lit.last)
                return true;
            mg_beam through = {beam->low, mg_beam_onto(depth, column).low};
            *made->next_beam++ = (mg_waiting_beam){through, depth + 1};
        }
        beam->low = mg_beam_onto(depth, column).high;
    }
    return false;
}

/* Returns the greatest depth that it reached. */
static inline int32_t cast_quarter(const quarter *part, progress *made) {
    const mg_waiting_beam *bottom = made->next_beam;
    int32_t deepest = 0;
    if (part->last_depth > 0)
        *made->next_beam++ = (mg_waiting_beam){mg_whole_quarter(), 1};
    while (made->next_beam > bottom) {
        mg_waiting_beam next = *--made->next_beam;
        while (cross_row(part, &next.beam, next.depth, made))
            next.depth++;
        deepest = mg_max(deepest, next.depth);
    }
    return deepest;
}

void mg_cast_shadows(migung_view *view, const migung_grid *grid, migung_cell eye) {
    progress made = {view->cells.items, view->waiting.items};
    *made.next_cell++ = eye;
    int32_t reached[4];
    for (int32_t direction = MIGUNG_NORTH; direction <= MIGUNG_WEST; direction++) {
        quarter part = quarter_of(view, grid, eye, direction);
        mark_seen(&part, 0, (span){0, 0});
        reached[direction] = cast_quarter(&part, &made);
    }
    view->cells.count = (int32_t)(made.next_cell - view->cells.items);
    view->rows.first_used = eye.y - view->window.y - reached[MIGUNG_NORTH];
    view->rows.used_count = reached[MIGUNG_NORTH] + 1 + reached[MIGUNG_SOUTH];
    view->columns.first_used = eye.x - view->window.x - reached[MIGUNG_WEST];
    view->columns.used_count = reached[MIGUNG_WEST] + 1 + reached[MIGUNG_EAST];
}

/* Symmetric shadowcasting: each beam goes out row by row, and the walls that it meets split it. */
#include "sight/view.h"

/* The columns from `first` to `last`. There are none if `last` is the lower. */
typedef struct span {
    int32_t first, last;
} span;

/* One quarter of a view's window. */
typedef struct quarter {
    migung_cell eye;
    int32_t direction, last_depth;
    span columns;
    const int32_t *half_widths;
    const uint8_t *terrain; /* the eye's */
    ptrdiff_t ahead, aside; /* from there to the next row, and to the next column */
} quarter;

/* The free ends of the view's list and of its stack. */
typedef struct progress {
    migung_cell *next_cell;
    mg_waiting_beam *next_beam;
} progress;

static quarter quarter_of(const migung_view *view, const migung_grid *grid, migung_cell eye,
                          int32_t direction) {
    mg_rect window = view->window;
    span xs = {window.x - eye.x, window.x + window.w - 1 - eye.x};
    span ys = {window.y - eye.y, window.y + window.h - 1 - eye.y};
    bool is_sideways = mg_is_east_or_west(direction);
    span depths = is_sideways ? xs : ys;
    ptrdiff_t sign = mg_step_sign(direction);
    return (quarter){
        .eye = eye,
        .direction = direction,
        .last_depth = sign > 0 ? depths.last : -depths.first,
        .columns = is_sideways ? ys : xs,
        .half_widths = view->half_widths.items,
        .terrain = grid->terrain + mg_grid_index(grid, eye),
        .ahead = sign * (is_sideways ? 1 : grid->stride),
        .aside = is_sideways ? grid->stride : 1,
    };
}

static span overlap(span a, span b) {
    return (span){mg_max(a.first, b.first), mg_min(a.last, b.last)};
}

/* A cell that is out of range shades only others that are, so it need not be looked at. */
static span lit_columns(const quarter *part, mg_beam beam, int32_t depth) {
    span lit = {mg_column_above(beam.low, depth), mg_column_below(beam.high, depth)};
    span in_range = {-part->half_widths[depth], part->half_widths[depth]};
    return overlap(lit, overlap(in_range, part->columns));
}

/* An open cell at either end is seen only if its centre is lit, which is what makes sight
 * symmetric. The diagonals are left to the quarters of north and south, which find the same there.
 */
static span columns_to_list(const quarter *part, mg_beam beam, int32_t depth, span lit) {
    const uint8_t *row = part->terrain + depth * part->ahead;
    int32_t misses_first = mg_ray_is_before(mg_ray_through(depth, lit.first), beam.low);
    int32_t misses_last = mg_ray_is_before(beam.high, mg_ray_through(depth, lit.last));
    span seen = {lit.first + (misses_first & (row[lit.first * part->aside] != 0)),
                 lit.last - (misses_last & (row[lit.last * part->aside] != 0))};
    int32_t widest = depth - mg_is_east_or_west(part->direction);
    return overlap(seen, (span){-widest, widest});
}

/* Lists what a beam shows of one row, and narrows it to the last of its parts that get through. The
 * other parts are left waiting. False if there is no last part. */
static bool cross_row(const quarter *part, mg_beam *beam, int32_t depth, progress *made) {
    span lit = lit_columns(part, *beam, depth);
    if (lit.first > lit.last)
        return false;
    span listed = columns_to_list(part, *beam, depth, lit);
    const uint8_t *row = part->terrain + depth * part->ahead;
    bool was_open = false;
    for (int32_t column = lit.first; column <= lit.last; column++) {
        /* Always written and only sometimes kept, which spares a branch that is hard to predict. */
        *made->next_cell = mg_quarter_cell(part->eye, part->direction, depth, column);
        made->next_cell += (column >= listed.first) & (column <= listed.last);

        bool is_open = row[column * part->aside] != 0;
        if (!is_open) {
            mg_beam shadow = mg_beam_onto(depth, column);
            *made->next_beam = (mg_waiting_beam){{beam->low, shadow.low}, depth + 1};
            made->next_beam += was_open;
            beam->low = shadow.high;
        }
        was_open = is_open;
    }
    return was_open;
}

static void cast_quarter(const quarter *part, progress *made) {
    const mg_waiting_beam *bottom = made->next_beam;
    *made->next_beam++ = (mg_waiting_beam){mg_whole_quarter(), 1};
    while (made->next_beam > bottom) {
        mg_waiting_beam next = *--made->next_beam;
        while (next.depth <= part->last_depth && cross_row(part, &next.beam, next.depth, made))
            next.depth++;
    }
}

void mg_cast_shadows(migung_view *view, const migung_grid *grid, migung_cell eye) {
    progress made = {view->cells.items, view->waiting.items};
    *made.next_cell++ = eye;
    for (int32_t direction = MIGUNG_NORTH; direction <= MIGUNG_WEST; direction++) {
        quarter part = quarter_of(view, grid, eye, direction);
        cast_quarter(&part, &made);
    }
    view->cells.count = (int32_t)(made.next_cell - view->cells.items);
}

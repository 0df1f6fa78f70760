/* Symmetric shadowcasting: each beam goes out row by row, and the walls that it meets split it. */
#include "sight/view.h"

/* One quarter of a view's window. */
typedef struct quarter {
    migung_view *view;
    const migung_grid *grid;
    migung_cell eye;
    int32_t direction;
    int32_t last_depth, first_column, last_column;
} quarter;

static quarter quarter_of(migung_view *view, const migung_grid *grid, migung_cell eye,
                          int32_t direction) {
    mg_rect window = view->window;
    int32_t room[4] = {eye.y - window.y, window.x + window.w - 1 - eye.x,
                       window.y + window.h - 1 - eye.y, eye.x - window.x};
    bool is_sideways = mg_is_east_or_west(direction);
    return (quarter){view,
                     grid,
                     eye,
                     direction,
                     room[direction],
                     -room[is_sideways ? MIGUNG_NORTH : MIGUNG_WEST],
                     room[is_sideways ? MIGUNG_SOUTH : MIGUNG_EAST]};
}

static void reveal(migung_view *view, migung_cell cell) {
    uint8_t *seen = &view->seen.items[mg_view_index(view, cell)];
    view->cells.items[view->cells.count] = cell;
    view->cells.count += !*seen;
    *seen = 1;
}

static void cross_row(const quarter *part, mg_beam beam, int32_t depth) {
    migung_view *view = part->view;
    int32_t half = view->half_widths.items[depth];
    int32_t first = mg_max(mg_column_above(beam.low, depth), mg_max(-half, part->first_column));
    int32_t last = mg_min(mg_column_below(beam.high, depth), mg_min(half, part->last_column));
    mg_ray low = beam.low;
    bool was_open = false;
    for (int32_t column = first; column <= last; column++) {
        migung_cell cell = mg_quarter_cell(part->eye, part->direction, depth, column);
        bool is_open = part->grid->terrain[mg_grid_index(part->grid, cell)] != 0;
        mg_ray centre = mg_ray_through(depth, column);
        if (!is_open ||
            (!mg_ray_is_before(centre, beam.low) && !mg_ray_is_before(beam.high, centre)))
            reveal(view, cell);
        if (!is_open && was_open)
            view->waiting.items[view->waiting.count++] =
                (mg_waiting_beam){{low, mg_beam_onto(depth, column).low}, depth + 1};
        if (!is_open)
            low = mg_beam_onto(depth, column).high;
        was_open = is_open;
    }
    if (was_open)
        view->waiting.items[view->waiting.count++] = (mg_waiting_beam){{low, beam.high}, depth + 1};
}

void mg_cast_shadows(migung_view *view, const migung_grid *grid, migung_cell eye) {
    reveal(view, eye);
    for (int32_t direction = MIGUNG_NORTH; direction <= MIGUNG_WEST; direction++) {
        quarter part = quarter_of(view, grid, eye, direction);
        view->waiting.items[view->waiting.count++] = (mg_waiting_beam){mg_whole_quarter(), 1};
        while (view->waiting.count > 0) {
            mg_waiting_beam next = view->waiting.items[--view->waiting.count];
            if (next.depth <= part.last_depth)
                cross_row(&part, next.beam, next.depth);
        }
    }
}

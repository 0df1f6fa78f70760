#include "sight/view.h"

#include "base/error.h"

#include <string.h>

migung_view *migung_view_new(void) {
    return migung_view_new_with(NULL);
}

migung_view *migung_view_new_with(const migung_allocator *allocator) {
    migung_allocator memory = mg_allocator_or_default(allocator);
    migung_view *view = mg_allocate(&memory, 1, sizeof *view);
    if (view)
        *view = (migung_view){.allocator = memory};
    return view;
}

void migung_view_free(migung_view *view) {
    if (!view)
        return;
    migung_allocator allocator = view->allocator;
    MG_RELEASE(&allocator, &view->seen);
    MG_RELEASE(&allocator, &view->cells);
    MG_RELEASE(&allocator, &view->half_widths);
    MG_RELEASE(&allocator, &view->waiting);
    mg_release(&allocator, view);
}

static bool reserve_seen(migung_view *view, int32_t area) {
    int32_t extra = area - view->seen.count;
    if (extra <= 0)
        return true;
    if (!MG_RESERVE(&view->allocator, &view->seen, extra))
        return false;
    memset(view->seen.items + view->seen.count, 0, (size_t)extra);
    view->seen.count = area;
    return true;
}

/* Enough for an eye anywhere on the grid. A shadow at least a cell wide parts each waiting beam
 * from the next, which bounds their number. What the view holds is kept. */
static bool reserve(migung_view *view, const migung_grid *grid, int32_t radius) {
    const migung_allocator *allocator = &view->allocator;
    int32_t side = 2 * radius + 1;
    int32_t area = mg_min(side, grid->width) * mg_min(side, grid->height);
    return reserve_seen(view, area) &&
           MG_RESERVE(allocator, &view->cells, area + 1 - view->cells.count) &&
           MG_RESERVE(allocator, &view->half_widths, radius + 1 - view->half_widths.count) &&
           MG_RESERVE(allocator, &view->waiting, side + 1);
}

static int32_t index_of(const migung_view *view, migung_cell cell) {
    return (cell.y - view->window.y) * view->window.w + (cell.x - view->window.x);
}

/* Clearing goes by the list too, so that it costs what was seen and not what was in range. */
static void mark_listed_cells(migung_view *view, uint8_t mark) {
    const migung_view held = *view; /* or each byte that is stored would have it read again */
    for (int32_t i = 0; i < held.cells.count; i++)
        held.seen.items[index_of(&held, held.cells.items[i])] = mark;
}

static void set_radius(migung_view *view, int32_t radius) {
    if (view->half_widths.count == radius + 1)
        return;
    view->half_widths.count = radius + 1;
    int32_t column = radius;
    for (int32_t depth = 0; depth <= radius; depth++) {
        while (depth * depth + column * column > radius * radius)
            column--;
        view->half_widths.items[depth] = column;
    }
}

migung_status migung_view_fill(migung_view *view, const migung_grid *grid, int32_t x, int32_t y,
                               int32_t radius, migung_error *error) {
    migung_cell eye = {x, y};
    migung_status status = mg_require_eye(grid, eye, radius, error);
    if (status != MIGUNG_OK)
        return status;
    int32_t range = mg_finite_radius(grid, radius);
    if (!reserve(view, grid, range))
        return mg_fail_no_memory(error);

    mark_listed_cells(view, 0);
    set_radius(view, range);
    view->window = mg_rect_overlap(mg_rect_grown((mg_rect){x, y, 1, 1}, range),
                                   (mg_rect){0, 0, grid->width, grid->height});
    mg_cast_shadows(view, grid, eye);
    mark_listed_cells(view, 1);
    return MIGUNG_OK;
}

int32_t migung_view_at(const migung_view *view, int32_t x, int32_t y) {
    mg_rect window = view->window;
    if (x < window.x || x >= window.x + window.w || y < window.y || y >= window.y + window.h)
        return 0;
    return view->seen.items[index_of(view, (migung_cell){x, y})];
}

int32_t migung_view_count(const migung_view *view) {
    return view->cells.count;
}

const migung_cell *migung_view_cells(const migung_view *view) {
    return view->cells.count > 0 ? view->cells.items : NULL;
}

#include "sight/view.h"

#include "base/error.h"
#include "path/bits.h"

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
    MG_RELEASE(&allocator, &view->rows.words);
    MG_RELEASE(&allocator, &view->columns.words);
    MG_RELEASE(&allocator, &view->cells);
    MG_RELEASE(&allocator, &view->half_widths);
    MG_RELEASE(&allocator, &view->waiting);
    mg_release(&allocator, view);
}

static int32_t words_for(int32_t length) {
    return (length + 63) / 64;
}

static bool reserve_lanes(const migung_allocator *allocator, mg_seen_lanes *lanes, int32_t count,
                          int32_t length) {
    int32_t extra = count * words_for(length) - lanes->words.count;
    if (extra <= 0)
        return true;
    if (!MG_RESERVE(allocator, &lanes->words, extra))
        return false;
    memset(lanes->words.items + lanes->words.count, 0, (size_t)extra * sizeof(uint64_t));
    lanes->words.count += extra;
    return true;
}

/* Enough for an eye anywhere on the grid. A shadow at least a cell wide parts each waiting beam
 * from the next, which bounds their number. What the view holds is kept. */
static bool reserve(migung_view *view, const migung_grid *grid, int32_t radius) {
    const migung_allocator *allocator = &view->allocator;
    int32_t side = 2 * radius + 1;
    int32_t width = mg_min(side, grid->width);
    int32_t height = mg_min(side, grid->height);
    return reserve_lanes(allocator, &view->rows, height, width) &&
           reserve_lanes(allocator, &view->columns, width, height) &&
           MG_RESERVE(allocator, &view->cells, width * height - view->cells.count) &&
           MG_RESERVE(allocator, &view->half_widths, radius + 1 - view->half_widths.count) &&
           MG_RESERVE(allocator, &view->waiting, side + 1);
}

/* Clears only what the last fill reached, and lays the lanes out afresh. */
static void reset_lanes(mg_seen_lanes *lanes, int32_t length) {
    size_t words = (size_t)lanes->words_per_lane;
    memset(lanes->words.items + (size_t)lanes->first_used * words, 0,
           (size_t)lanes->used_count * words * sizeof(uint64_t));
    lanes->words_per_lane = words_for(length);
}

static int32_t bit_at(const mg_seen_lanes *lanes, int32_t lane, int32_t along) {
    uint64_t word = lanes->words.items[lane * lanes->words_per_lane + (along >> 6)];
    return (word >> (along & 63) & 1) != 0;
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

    set_radius(view, range);
    view->window = mg_rect_overlap(mg_rect_grown((mg_rect){x, y, 1, 1}, range),
                                   (mg_rect){0, 0, grid->width, grid->height});
    reset_lanes(&view->rows, view->window.w);
    reset_lanes(&view->columns, view->window.h);
    view->eye = eye;
    view->cells.count = 0;
    mg_cast_shadows(view, grid);
    return MIGUNG_OK;
}

int32_t migung_view_at(const migung_view *view, int32_t x, int32_t y) {
    mg_rect window = view->window;
    if (x < window.x || x >= window.x + window.w || y < window.y || y >= window.y + window.h)
        return 0;
    if (x == view->eye.x && y == view->eye.y)
        return 1;
    return bit_at(&view->rows, y - window.y, x - window.x) |
           bit_at(&view->columns, x - window.x, y - window.y);
}

int32_t migung_view_count(const migung_view *view) {
    return view->seen_count;
}

static void list_lane(migung_view *view, const mg_seen_lanes *lanes, int32_t lane) {
    bool is_row = lanes == &view->rows;
    const uint64_t *words = lanes->words.items + (ptrdiff_t)lane * lanes->words_per_lane;
    for (int32_t word = 0; word < lanes->words_per_lane; word++) {
        for (uint64_t bits = words[word]; bits != 0; bits &= bits - 1) {
            int32_t along = 64 * word + mg_lowest_bit(bits);
            view->cells.items[view->cells.count++] = (migung_cell){
                view->window.x + (is_row ? along : lane), view->window.y + (is_row ? lane : along)};
        }
    }
}

static void list_lanes(migung_view *view, const mg_seen_lanes *lanes) {
    for (int32_t i = 0; i < lanes->used_count; i++)
        list_lane(view, lanes, lanes->first_used + i);
}

/* Many a view is only asked about a few cells, so a fill does no more than make room for this. */
const migung_cell *migung_view_cells(migung_view *view) {
    if (view->seen_count == 0)
        return NULL;
    if (view->cells.count == 0) {
        view->cells.items[view->cells.count++] = view->eye;
        list_lanes(view, &view->rows);
        list_lanes(view, &view->columns);
    }
    return view->cells.items;
}

/* Distance fields: Dijkstra's search, outwards from the goals. */
#include "path/field.h"

#include "base/error.h"
#include "path/bits.h"

#include <string.h>

/* In `downhill`: a goal from which no other is worth the walk. */
enum {
    STAY = MG_MOVE_COUNT
};

migung_field *migung_field_new(void) {
    return migung_field_new_with(NULL);
}

migung_field *migung_field_new_with(const migung_allocator *allocator) {
    migung_allocator memory = mg_allocator_or_default(allocator);
    migung_field *field = mg_allocate(&memory, 1, sizeof *field);
    if (field)
        *field = (migung_field){.allocator = memory};
    return field;
}

void migung_field_free(migung_field *field) {
    if (!field)
        return;
    migung_allocator allocator = field->allocator;
    mg_release(&allocator, field->costs);
    mg_release(&allocator, field);
}

static int32_t field_index(const migung_field *field, migung_cell cell) {
    return cell.y * field->width + cell.x;
}

/* Makes every cell unreached. At an unchanged size, only what the last fill reached needs it. */
static bool clear_field(migung_field *field, int32_t width, int32_t height) {
    int32_t count = width * height;
    if (count > field->capacity) {
        mg_release(&field->allocator, field->costs);
        field->capacity = 0;
        field->costs = mg_allocate(&field->allocator, (size_t)count,
                                   sizeof *field->costs + sizeof *field->downhill);
        if (!field->costs)
            return false;
        field->downhill = (uint8_t *)(field->costs + count);
        field->capacity = count;
    }
    bool same_size = width == field->width && height == field->height;
    mg_rect dirty = same_size ? field->reached : (mg_rect){0, 0, width, height};
    field->width = width;
    field->height = height;
    field->reached = (mg_rect){0};
    for (int32_t y = dirty.y; y < dirty.y + dirty.h; y++)
        memset(field->costs + field_index(field, (migung_cell){dirty.x, y}), 0xFF,
               (size_t)dirty.w * sizeof *field->costs);
    return true;
}

bool mg_field_begin(mg_field_flood *flood) {
    flood->walker = mg_walker_of(flood->search, flood->grid);
    mg_open_restart(&flood->search->open, 0);
    return clear_field(flood->field, flood->grid->width, flood->grid->height);
}

bool mg_field_add_goal(mg_field_flood *flood, migung_cell goal, int64_t cost) {
    migung_field *field = flood->field;
    int32_t at = field_index(field, goal);
    if (cost > flood->limit || cost >= field->costs[at] || !mg_walker_fits(&flood->walker, goal))
        return true;
    if (!mg_open_reserve(&flood->search->open, &flood->search->allocator))
        return false;
    field->costs[at] = (uint32_t)cost;
    field->downhill[at] = STAY;
    field->reached = (mg_rect){goal.x, goal.y, 1, 1}; /* the flood widens it */
    mg_open_push(&flood->search->open, cost, goal);
    return true;
}

/* Walkers come the other way, so each neighbour pays for this cell's terrain. */
static void spread_from(mg_field_flood *flood, migung_cell cell, int64_t cost) {
    migung_field *field = flood->field;
    int64_t terrain = mg_walker_terrain(&flood->walker, cell);
    uint32_t moves = mg_walker_inbound(&flood->walker, cell);
    for (; moves; moves &= moves - 1) {
        int32_t move = mg_lowest_bit(moves);
        migung_cell next = mg_cell_after(cell, move, 1);
        int32_t at = field_index(field, next);
        int64_t offered = cost + mg_move_cost(flood->search, move) * terrain;
        if (flood->keeps_to_goals && field->costs[at] == MIGUNG_UNREACHED)
            continue;
        if (offered > flood->limit) {
            flood->went_past_limit = true;
        } else if (offered < field->costs[at]) {
            field->costs[at] = (uint32_t)offered;
            field->downhill[at] = (uint8_t)mg_reverse_move(move);
            mg_open_push(&flood->search->open, offered, next);
        } else if (offered == field->costs[at] && !mg_is_diagonal(move) &&
                   field->downhill[at] != STAY) {
            /* Straight steps win ties, or a walker would zigzag where both kinds cost the same. */
            field->downhill[at] = (uint8_t)mg_reverse_move(move);
        }
    }
}

bool mg_field_finish(mg_field_flood *flood) {
    migung_field *field = flood->field;
    mg_open_list *open = &flood->search->open;
    migung_cell cell;
    while (mg_open_pop(open, &cell)) {
        if (field->costs[field_index(field, cell)] != open->cursor)
            continue; /* it was reached again more cheaply */
        if (!mg_open_reserve(open, &flood->search->allocator))
            return false;
        field->reached = mg_rect_union(field->reached, (mg_rect){cell.x, cell.y, 1, 1});
        spread_from(flood, cell, open->cursor);
    }
    return true;
}

/* Whether a cell that is not reached has a move to one that is. */
static bool flood_stopped_short(const mg_field_flood *flood) {
    const migung_field *field = flood->field;
    for (int32_t i = 0; i < field->width * field->height; i++) {
        if (field->costs[i] == MIGUNG_UNREACHED)
            continue;
        migung_cell cell = {i % field->width, i / field->width};
        uint32_t moves = mg_walker_inbound(&flood->walker, cell);
        for (; moves; moves &= moves - 1) {
            migung_cell next = mg_cell_after(cell, mg_lowest_bit(moves), 1);
            if (field->costs[field_index(field, next)] == MIGUNG_UNREACHED)
                return true;
        }
    }
    return false;
}

static migung_status check_field_goals(const migung_grid *grid, const migung_cell *goals,
                                       int32_t goal_count, migung_error *error) {
    if (goal_count < 0)
        return mg_fail(error, MIGUNG_BAD_INPUT, "",
                       "the number of goals is %d, but must be 0 or more", goal_count);
    migung_status status = MIGUNG_OK;
    for (int32_t i = 0; i < goal_count && status == MIGUNG_OK; i++)
        status = mg_grid_require(grid, goals[i], "the goal", error);
    return status;
}

static bool flood_from_goals(mg_field_flood *flood, const migung_cell *goals, const uint32_t *costs,
                             int32_t goal_count) {
    bool has_memory = mg_field_begin(flood);
    for (int32_t i = 0; i < goal_count && has_memory; i++)
        has_memory = mg_field_add_goal(flood, goals[i], costs ? costs[i] : 0);
    return has_memory && mg_field_finish(flood);
}

migung_status mg_field_conclude(migung_field *field, migung_status status) {
    if (status != MIGUNG_OK) {
        field->width = 0;
        field->height = 0;
    }
    return status;
}

migung_status migung_field_fill(migung_field *field, migung_search *search, const migung_grid *grid,
                                const migung_cell *goals, int32_t goal_count, uint32_t reach,
                                migung_error *error) {
    return migung_field_fill_with_costs(field, search, grid, goals, NULL, goal_count, reach, error);
}

migung_status migung_field_fill_with_costs(migung_field *field, migung_search *search,
                                           const migung_grid *grid, const migung_cell *goals,
                                           const uint32_t *costs, int32_t goal_count,
                                           uint32_t reach, migung_error *error) {
    bool unlimited = reach == MIGUNG_UNREACHED;
    mg_field_flood flood = {
        .field = field, .search = search, .grid = grid, .limit = unlimited ? reach - 1 : reach};
    migung_status status = check_field_goals(grid, goals, goal_count, error);
    if (status == MIGUNG_OK && !flood_from_goals(&flood, goals, costs, goal_count))
        status = mg_fail_no_memory(error);
    if (status == MIGUNG_OK && unlimited && flood.went_past_limit && flood_stopped_short(&flood))
        status = mg_fail(error, MIGUNG_BAD_INPUT, "",
                         "some cells cost more than %lld, the most that a distance field holds; "
                         "lower the costs or give a reach",
                         (long long)flood.limit);
    return mg_field_conclude(field, status);
}

uint32_t migung_field_at(const migung_field *field, int32_t x, int32_t y) {
    if (x < 0 || x >= field->width || y < 0 || y >= field->height)
        return MIGUNG_UNREACHED;
    return field->costs[field_index(field, (migung_cell){x, y})];
}

const uint32_t *migung_field_costs(const migung_field *field) {
    return field->width > 0 ? field->costs : NULL;
}

int32_t migung_field_step(const migung_field *field, migung_cell *cell) {
    if (migung_field_at(field, cell->x, cell->y) == MIGUNG_UNREACHED)
        return 0;
    int32_t move = field->downhill[field_index(field, *cell)];
    if (move == STAY)
        return 0;
    *cell = mg_cell_after(*cell, move, 1);
    return 1;
}

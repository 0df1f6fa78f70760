/* Dijkstra's search over cells and the small keys spent on the way there. Ways are taken up
 * cheapest first, so a later one to the same cell matters only if it has spent fewer keys. */
#include "route/small_keys.h"

#include "base/error.h"
#include "path/walker.h"

#include <string.h>

typedef struct paid_way {
    int64_t cost;
    uint64_t opened; /* the small locks that it has passed */
    migung_cell end;
    int32_t next_spare; /* once it is done with */
} paid_way;

typedef struct key_spending {
    migung_search *search;
    const migung_grid *grid; /* with every small lock open */
    mg_walker walker;
    uint8_t *lock_at;  /* 1 more than the lock to be paid for on each cell, or 0 */
    uint8_t *limit_at; /* a way to each cell must have spent fewer keys than this */
    MG_ARRAY(paid_way) ways;
    int32_t first_spare;
    int64_t expanded;
} key_spending;

static void mark_locks_to_pay(key_spending *spending, const migung_floor *floor, uint64_t locks) {
    for (int32_t i = 0; i < floor->doors.count; i++) {
        const migung_door *door = &floor->doors.items[i];
        if ((locks & mg_key_bit(door->lock)) == 0)
            continue;
        for (int32_t nth = 0; nth < mg_door_tile_count(door); nth++)
            spending->lock_at[mg_grid_index(spending->grid, mg_door_tile(door, nth))] =
                (uint8_t)(door->lock + 1);
    }
}

static bool reserve_paid_ways(key_spending *spending) {
    migung_search *search = spending->search;
    return MG_RESERVE(&search->allocator, &spending->ways, MG_MOVE_COUNT) &&
           mg_open_reserve(&search->open, &search->allocator);
}

static uint64_t locks_under_body(const key_spending *spending, migung_cell place) {
    const uint8_t *row = spending->lock_at + mg_grid_index(spending->grid, place);
    uint64_t locks = 0;
    for (int32_t y = 0; y < spending->walker.size; y++, row += spending->grid->stride) {
        for (int32_t x = 0; x < spending->walker.size; x++)
            locks |= mg_key_bit(row[x] - 1);
    }
    return locks;
}

static void offer_paid_way(key_spending *spending, paid_way way) {
    int32_t cell = mg_grid_index(spending->grid, way.end);
    way.opened |= locks_under_body(spending, way.end);
    int32_t spent = mg_key_count(way.opened);
    if (spent >= spending->limit_at[cell])
        return;

    int32_t slot = spending->first_spare;
    if (slot == MIGUNG_NONE)
        slot = spending->ways.count++;
    else
        spending->first_spare = spending->ways.items[slot].next_spare;
    spending->ways.items[slot] = way;
    /* Of equally cheap ways, the thriftiest comes first. The list holds a slot as it does a cell.
     */
    mg_open_push(&spending->search->open, way.cost * MG_KEY_BITS + spent,
                 mg_unpack_cell((mg_packed_cell)slot));
}

/* False when none is left. */
static bool take_paid_way(key_spending *spending, paid_way *way) {
    migung_cell listed;
    while (mg_open_pop(&spending->search->open, &listed)) {
        int32_t slot = (int32_t)mg_pack_cell(listed);
        *way = spending->ways.items[slot];
        spending->ways.items[slot].next_spare = spending->first_spare;
        spending->first_spare = slot;

        uint8_t *limit = &spending->limit_at[mg_grid_index(spending->grid, way->end)];
        if (mg_key_count(way->opened) < *limit) {
            *limit = (uint8_t)mg_key_count(way->opened);
            spending->expanded++;
            return true;
        }
    }
    return false;
}

static void extend_paid_way(key_spending *spending, const paid_way *way) {
    uint32_t moves = mg_walker_moves(&spending->walker, way->end);
    for (; moves; moves &= moves - 1) {
        int32_t move = mg_lowest_bit(moves);
        paid_way longer = *way;
        longer.end = mg_cell_after(way->end, move, 1);
        longer.cost +=
            mg_move_cost(spending->search, move) * mg_walker_terrain(&spending->walker, longer.end);
        offer_paid_way(spending, longer);
    }
}

/* Adds the locks of the cheapest way, if there is one, to `keys`. False without memory. */
static bool search_paid_ways(key_spending *spending, migung_cell from, migung_cell to,
                             uint64_t *keys) {
    spending->walker = mg_walker_between(spending->search, spending->grid, from, to);
    if (!mg_walker_fits(&spending->walker, from))
        return true;
    mg_open_restart(&spending->search->open, 0);
    if (!reserve_paid_ways(spending))
        return false;
    paid_way way = {.end = from};
    offer_paid_way(spending, way);
    while (take_paid_way(spending, &way)) {
        if (mg_same_cell(way.end, to)) {
            *keys |= way.opened;
            return true;
        }
        if (!reserve_paid_ways(spending))
            return false;
        extend_paid_way(spending, &way);
    }
    return true;
}

/* `budget` is less than the number of `locks`. False without memory. */
static bool prepare_spending(key_spending *spending, const migung_floor *floor, uint64_t locks,
                             int32_t budget) {
    size_t count = (size_t)spending->grid->stride * (size_t)spending->grid->height;
    spending->lock_at = mg_allocate_zeroed(&spending->search->allocator, count, 2);
    if (!spending->lock_at)
        return false;
    spending->limit_at = memset(spending->lock_at + count, budget + 1, count);
    mark_locks_to_pay(spending, floor, locks);
    return true;
}

migung_status mg_keys_for_leg(migung_traveller *traveller, migung_search *search, int32_t floor,
                              migung_cell from, migung_cell to, uint64_t *keys,
                              migung_error *error) {
    const mg_floor_view *view = &traveller->views[floor];
    const migung_floor *source = &traveller->dungeon->floors.items[floor];
    uint64_t shut = mg_small_locks(source) & ~view->keys;
    bool pays_for_all = view->small_keys >= mg_key_count(shut);
    *keys = pays_for_all ? view->keys | shut : view->keys;
    if (pays_for_all || view->small_keys == 0)
        return MIGUNG_OK;

    key_spending spending = {.search = search, .first_spare = MIGUNG_NONE};
    migung_status status = mg_traveller_grid(traveller, floor, *keys | shut, &spending.grid, error);
    if (status == MIGUNG_OK && !(prepare_spending(&spending, source, shut, view->small_keys) &&
                                 search_paid_ways(&spending, from, to, keys)))
        status = mg_fail_no_memory(error);
    traveller->route.expanded += spending.expanded;
    mg_release(&search->allocator, spending.lock_at);
    mg_release(&search->allocator, spending.ways.items);
    return status;
}

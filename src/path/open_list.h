/* The cells that wait to be closed: the cheapest first, and among equals the newest.
 *
 * A search's priorities creep upwards in small whole steps, so a ring with one bucket a priority
 * takes and gives a cell in constant time. The few that lie outside the ring's reach, as dear
 * terrain or an overestimate brings about, wait in a heap. The order is exact either way. */
#ifndef MG_PATH_OPEN_LIST_H
#define MG_PATH_OPEN_LIST_H

#include "base/memory.h"
#include "path/bits.h"
#include "path/moves.h"

enum {
    MG_RING_SIZE = 4096,
    MG_OPEN_BATCH = 128 /* the pushes that one reservation covers */
};

/* x in the low half and y in the high. */
typedef uint32_t mg_packed_cell;

typedef struct mg_open_link {
    mg_packed_cell cell;
    uint32_t next; /* 0 ends a chain, and link 0 is never used */
} mg_open_link;

typedef struct mg_open_outlier {
    int64_t priority;
    uint32_t arrival;
    mg_packed_cell cell;
} mg_open_outlier;

/* All zero is empty. */
typedef struct mg_open_list {
    int64_t cursor; /* the ring holds priorities from here up to cursor + MG_RING_SIZE - 1 */
    MG_ARRAY(mg_open_link) links;
    MG_ARRAY(mg_open_outlier) outliers;
    uint32_t spare_links; /* a chain of those given back */
    uint32_t arrivals;
    uint64_t used_groups; /* a bit for each word of `used_buckets` that is not 0 */
    uint64_t used_buckets[MG_RING_SIZE / 64]; /* the cursor's bit may outlast its cells */
    uint32_t buckets[MG_RING_SIZE];
} mg_open_list;

/* Empties the list, in time that depends on what it holds. `lowest` is the first priority. */
void mg_open_restart(mg_open_list *open, int64_t lowest);
void mg_open_release(mg_open_list *open, const migung_allocator *allocator);

/* The slow halves of the functions below. */
bool mg_open_grow(mg_open_list *open, const migung_allocator *allocator);
void mg_open_push_outlier(mg_open_list *open, int64_t priority, mg_packed_cell cell);
mg_packed_cell mg_open_pop_outlier(mg_open_list *open);

/* Makes room for MG_OPEN_BATCH pushes. False without memory. */
MG_SPECIALISED bool mg_open_reserve(mg_open_list *open, const migung_allocator *allocator) {
    return (open->links.capacity - open->links.count >= MG_OPEN_BATCH &&
            open->outliers.capacity - open->outliers.count >= MG_OPEN_BATCH) ||
           mg_open_grow(open, allocator);
}

static inline mg_packed_cell mg_pack_cell(migung_cell cell) {
    return (uint32_t)cell.y << 16 | (uint32_t)cell.x;
}

MG_SPECIALISED void mg_open_push(mg_open_list *open, int64_t priority, migung_cell cell) {
    mg_packed_cell packed = mg_pack_cell(cell);
    if ((uint64_t)(priority - open->cursor) >= MG_RING_SIZE) {
        mg_open_push_outlier(open, priority, packed);
        return;
    }
    uint32_t link = open->spare_links;
    if (link)
        open->spare_links = open->links.items[link].next;
    else
        link = (uint32_t)open->links.count++;

    uint32_t bucket = (uint32_t)priority % MG_RING_SIZE;
    open->links.items[link] = (mg_open_link){packed, open->buckets[bucket]};
    open->buckets[bucket] = link;
    open->used_buckets[bucket / 64] |= UINT64_C(1) << bucket % 64;
    open->used_groups |= UINT64_C(1) << bucket / 64;
}

/* The first bucket in use from this one on, round the ring, which must not be empty. */
static inline uint32_t mg_next_used_bucket(const mg_open_list *open, uint32_t bucket) {
    uint64_t rest_of_group = open->used_buckets[bucket / 64] >> bucket % 64;
    if (rest_of_group)
        return bucket + (uint32_t)mg_lowest_bit(rest_of_group);
    uint64_t later_groups = open->used_groups & (UINT64_MAX - 1) << bucket / 64;
    int32_t group = mg_lowest_bit(later_groups ? later_groups : open->used_groups);
    return (uint32_t)(group * 64 + mg_lowest_bit(open->used_buckets[group]));
}

/* Moves the cursor from its empty bucket to the lowest priority. False if there is none. */
static inline bool mg_open_advance(mg_open_list *open) {
    uint32_t bucket = (uint32_t)open->cursor % MG_RING_SIZE;
    open->used_buckets[bucket / 64] &= ~(UINT64_C(1) << bucket % 64);
    open->used_groups &= ~((uint64_t)(open->used_buckets[bucket / 64] == 0) << bucket / 64);

    int64_t lowest = INT64_MAX;
    if (open->used_groups)
        lowest = open->cursor + (mg_next_used_bucket(open, bucket) - bucket) % MG_RING_SIZE;
    if (open->outliers.count > 0 && open->outliers.items[0].priority < lowest)
        lowest = open->outliers.items[0].priority;
    open->cursor = lowest;
    return lowest != INT64_MAX;
}

static inline migung_cell mg_unpack_cell(mg_packed_cell packed) {
    return (migung_cell){(int32_t)(packed & 0xFFFF), (int32_t)(packed >> 16)};
}

/* False when the list is empty. Unless something was pushed below it, the cursor is then the
 * priority of the cell that is given. */
static inline bool mg_open_pop(mg_open_list *open, migung_cell *cell) {
    do {
        uint32_t *bucket = &open->buckets[(uint32_t)open->cursor % MG_RING_SIZE];
        uint32_t link = *bucket;
        if (open->outliers.count > 0 &&
            open->outliers.items[0].priority < open->cursor + (link == 0)) {
            *cell = mg_unpack_cell(mg_open_pop_outlier(open));
            return true;
        }
        if (link) {
            mg_open_link *taken = &open->links.items[link];
            *cell = mg_unpack_cell(taken->cell);
            *bucket = taken->next;
            taken->next = open->spare_links;
            open->spare_links = link;
            return true;
        }
    } while (mg_open_advance(open));
    return false;
}

#endif

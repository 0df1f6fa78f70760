#include "path/open_list.h"

#include "path/bits.h"

void mg_open_restart(mg_open_list *open, int64_t lowest) {
    for (; open->used_groups; open->used_groups &= open->used_groups - 1) {
        int32_t group = mg_lowest_bit(open->used_groups);
        for (uint64_t used = open->used_buckets[group]; used; used &= used - 1)
            open->buckets[group * 64 + mg_lowest_bit(used)] = 0;
        open->used_buckets[group] = 0;
    }
    open->cursor = lowest;
    open->links.count = open->links.capacity > 0; /* past link 0 */
    open->outliers.count = 0;
    open->spare_links = 0;
    open->arrivals = 0;
}

void mg_open_release(mg_open_list *open, const migung_allocator *allocator) {
    mg_release(allocator, open->links.items);
    mg_release(allocator, open->outliers.items);
}

bool mg_open_grow(mg_open_list *open, const migung_allocator *allocator) {
    if (!MG_RESERVE(allocator, &open->links, MG_MOVE_COUNT + 1))
        return false;
    if (open->links.count == 0)
        open->links.items[open->links.count++] = (mg_open_link){0};
    return MG_RESERVE(allocator, &open->outliers, MG_MOVE_COUNT);
}

static bool outlier_precedes(const mg_open_outlier *a, const mg_open_outlier *b) {
    return a->priority != b->priority ? a->priority < b->priority : a->arrival > b->arrival;
}

void mg_open_push_outlier(mg_open_list *open, int64_t priority, mg_packed_cell cell) {
    mg_open_outlier *heap = open->outliers.items;
    mg_open_outlier added = {priority, open->arrivals++, cell};
    int32_t at = open->outliers.count++;
    while (at > 0 && outlier_precedes(&added, &heap[(at - 1) / 2])) {
        heap[at] = heap[(at - 1) / 2];
        at = (at - 1) / 2;
    }
    heap[at] = added;
}

mg_packed_cell mg_open_pop_outlier(mg_open_list *open) {
    mg_open_outlier *heap = open->outliers.items;
    mg_packed_cell first = heap[0].cell;
    int32_t count = --open->outliers.count;
    mg_open_outlier last = heap[count];
    int32_t at = 0;
    for (int32_t child = 1; child < count; child = 2 * at + 1) {
        child += outlier_precedes(&heap[child + 1], &heap[child]);
        if (!outlier_precedes(&heap[child], &last))
            break;
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = last;
    return first;
}

/* The first bucket in use from this one on, round the ring, which must not be empty. */
static uint32_t next_used_bucket(const mg_open_list *open, uint32_t bucket) {
    uint64_t rest_of_group = open->used_buckets[bucket / 64] >> bucket % 64;
    if (rest_of_group)
        return bucket + (uint32_t)mg_lowest_bit(rest_of_group);
    uint64_t later_groups = open->used_groups & (UINT64_MAX - 1) << bucket / 64;
    int32_t group = mg_lowest_bit(later_groups ? later_groups : open->used_groups);
    return (uint32_t)(group * 64 + mg_lowest_bit(open->used_buckets[group]));
}

/* Moves the cursor from its empty bucket to the lowest priority. False if there is none. */
bool mg_open_advance(mg_open_list *open) {
    uint32_t bucket = (uint32_t)open->cursor % MG_RING_SIZE;
    open->used_buckets[bucket / 64] &= ~(UINT64_C(1) << bucket % 64);
    open->used_groups &= ~((uint64_t)(open->used_buckets[bucket / 64] == 0) << bucket / 64);

    int64_t lowest = INT64_MAX;
    if (open->used_groups)
        lowest = open->cursor + (next_used_bucket(open, bucket) - bucket) % MG_RING_SIZE;
    if (open->outliers.count > 0 && open->outliers.items[0].priority < lowest)
        lowest = open->outliers.items[0].priority;
    open->cursor = lowest;
    return lowest != INT64_MAX;
}

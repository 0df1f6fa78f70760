#include "path/open_list.h"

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
    if (!MG_RESERVE(allocator, &open->links, MG_OPEN_BATCH + 1))
        return false;
    if (open->links.count == 0)
        open->links.items[open->links.count++] = (mg_open_link){0};
    return MG_RESERVE(allocator, &open->outliers, MG_OPEN_BATCH);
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

#include "path/marks.h"

#include <string.h>

bool mg_marks_restart(mg_marks *marks, const migung_allocator *allocator, int32_t count,
                      int64_t bound) {
    if (count > marks->capacity) {
        mg_release(allocator, marks->cells);
        *marks = (mg_marks){.cells = mg_allocate(allocator, (size_t)count, sizeof *marks->cells)};
        if (!marks->cells)
            return false;
        marks->capacity = count;
    }
    uint64_t span = (uint64_t)bound << MG_MARK_COST_SHIFT;
    if (marks->base < span) {
        /* New, or the base has run out: at the default costs, after millions of queries. */
        memset(marks->cells, 0xFF, (size_t)marks->capacity * sizeof *marks->cells);
        marks->base = ~(mg_mark)MG_MARK_FLAGS;
    }
    marks->stale = marks->base;
    marks->base -= span;
    return true;
}

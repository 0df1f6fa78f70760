#include "generate/graph.h"

int32_t *mg_measure_detours(mg_work *work) {
    const migung_floor *floor = work->floor;
    int32_t *detours = mg_arena_take(&work->arena, (size_t)floor->rooms.count, sizeof *detours);
    for (int32_t nth = 0; detours && nth < floor->rooms.count; nth++) {
        int32_t room = work->visit_order[nth];
        const mg_visit *visit = &work->visits[room];
        detours[room] = 0;
        if (!floor->rooms.items[room].on_route)
            detours[room] = detours[visit->from] + visit->steps - work->visits[visit->from].steps;
    }
    return detours;
}

#include "generate/digging/graph.h"

#include "generate/digging/digger.h"

bool mg_finish_graph(const mg_digger *digger, mg_graph *graph) {
    int32_t count = digger->rings.count;
    int32_t *next = mg_take(digger->attempt, count, sizeof *next);
    if (!next)
        return false;
    migung_door *doors = digger->floor->doors.items;
    for (int32_t door = 0; door < count; door++) {
        next[door] = digger->rings.items[door].next_in_passage;
        doors[door].passage = MIGUNG_NONE;
    }
    int32_t passages = 0;
    for (int32_t first = 0; first < count; first++) {
        if (doors[first].passage != MIGUNG_NONE)
            continue;
        for (int32_t door = first; doors[door].passage == MIGUNG_NONE; door = next[door])
            doors[door].passage = passages;
        passages++;
    }
    *graph = (mg_graph){digger->floor, next, digger->loops, digger->zones};
    return mg_floor_index_doors(digger->allocator, digger->floor);
}

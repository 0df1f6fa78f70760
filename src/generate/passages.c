/* Turns the rings of doors into the numbered passages of the finished floor. */
#include "generate/stages.h"

migung_status mg_number_passages(mg_work *work) {
    migung_door *doors = work->floor->doors.items;
    const mg_door_links *links = work->links.items;
    int32_t passages = 0;
    for (int32_t first = 0; first < work->links.count; first++) {
        if (doors[first].passage != MIGUNG_NONE)
            continue;
        for (int32_t door = first; doors[door].passage < 0; door = links[door].next_in_passage)
            doors[door].passage = passages;
        passages++;
    }
    return mg_floor_index_doors(work->allocator, work->floor) ? MIGUNG_OK : MIGUNG_NO_MEMORY;
}

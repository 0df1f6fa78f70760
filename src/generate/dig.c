/* Turns a planned route into tiles, doors and links of the room graph. */
#include "generate/canvas.h"
#include "generate/route.h"

static void swap_links(int32_t *a, int32_t *b) {
    int32_t kept = *a;
    *a = *b;
    *b = kept;
}

/* Merges the rings of two doors, of which the first may be MIGUNG_NONE. Returns a member. */
static int32_t merge_doors(mg_work *work, int32_t ring, int32_t door) {
    mg_door_links *links = work->links.items;
    if (ring != MIGUNG_NONE)
        swap_links(&links[ring].next_in_passage, &links[door].next_in_passage);
    return door;
}

static int32_t merge_stretches(mg_work *work, int32_t ring, int32_t stretch) {
    mg_stretch *stretches = work->stretches.items;
    if (ring != MIGUNG_NONE)
        swap_links(&stretches[ring].next_in_passage, &stretches[stretch].next_in_passage);
    return stretch;
}

static int32_t open_doorway(mg_work *work, mg_port port) {
    int32_t door = work->floor->doors.count++;
    int32_t room = port.socket->room;
    mg_rect at = port.opening;
    mg_paint(work->floor, at, MIGUNG_TILE_DOORWAY);
    work->floor->doors.items[door] = (migung_door){at.x,        at.y,        at.w,
                                                   at.h,        room,        MIGUNG_DOOR_ARCH,
                                                   MIGUNG_NONE, MIGUNG_NONE, port.socket->facing};
    work->links.items[work->links.count++] = (mg_door_links){
        work->first_door[room], door, MIGUNG_NONE, room, (int16_t)at.x, (int16_t)at.y};
    work->first_door[room] = door;
    return door;
}

static int32_t carve_stretch(mg_work *work, mg_rect rect, int32_t door) {
    int32_t stretch = work->stretches.count++;
    work->stretches.items[stretch] = (mg_stretch){rect, stretch, door};
    mg_carve(work->floor, rect);
    return stretch;
}

bool mg_dig(mg_work *work, const mg_route *route) {
    if (!MG_RESERVE(work->allocator, &work->floor->doors, 2) ||
        !MG_RESERVE(work->allocator, &work->links, 2) ||
        !MG_RESERVE(work->allocator, &work->stretches, route->stretch_count))
        return false;

    int32_t first_new_door = work->floor->doors.count;
    int32_t doors = MIGUNG_NONE;
    int32_t stretches = MIGUNG_NONE;
    for (int32_t end = 0; end < 2; end++) {
        mg_port port = route->ends[end];
        if (port.has_porch)
            mg_carve(work->floor, mg_porch_of(port));
        if (port.socket->room != MIGUNG_NONE) {
            doors = merge_doors(work, doors, open_doorway(work, port));
        } else {
            mg_carve(work->floor, port.opening);
            doors = merge_doors(work, doors, work->stretches.items[port.socket->stretch].door);
            stretches = merge_stretches(work, stretches, port.socket->stretch);
        }
    }
    for (int32_t i = 0; i < route->stretch_count; i++)
        stretches =
            merge_stretches(work, stretches, carve_stretch(work, route->stretches[i], doors));
    for (int32_t door = first_new_door; door < work->floor->doors.count; door++)
        work->links.items[door].stretch = stretches;
    return true;
}

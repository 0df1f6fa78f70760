/* Turns a planned corridor into tiles, doors and links of the room graph. */
#include "generate/common/canvas.h"
#include "generate/digging/corridor.h"
#include "generate/digging/shared_walls.h"

static void swap_links(int32_t *a, int32_t *b) {
    int32_t kept = *a;
    *a = *b;
    *b = kept;
}

/* Merges the rings of two doors, of which the first may be MIGUNG_NONE. Returns a member. */
static int32_t merge_doors(mg_digger *digger, int32_t ring, int32_t door) {
    mg_door_ring *rings = digger->rings.items;
    if (ring != MIGUNG_NONE)
        swap_links(&rings[ring].next_in_passage, &rings[door].next_in_passage);
    return door;
}

static int32_t merge_segments(mg_digger *digger, int32_t ring, int32_t segment) {
    mg_segment *segments = digger->segments.items;
    if (ring != MIGUNG_NONE)
        swap_links(&segments[ring].next_in_passage, &segments[segment].next_in_passage);
    return segment;
}

static int32_t open_doorway(mg_digger *digger, mg_port port) {
    int32_t door = digger->floor->doors.count++;
    int32_t room = port.socket->room;
    mg_rect at = port.opening;
    mg_paint(digger->floor, at, MIGUNG_TILE_DOORWAY);
    digger->floor->doors.items[door] = (migung_door){at.x,        at.y,        at.w,
                                                     at.h,        room,        MIGUNG_DOOR_ARCH,
                                                     MIGUNG_NONE, MIGUNG_NONE, port.socket->facing,
                                                     MIGUNG_NONE};
    digger->rings.items[digger->rings.count++] =
        (mg_door_ring){digger->first_door[room], door, MIGUNG_NONE};
    digger->first_door[room] = door;
    return door;
}

static int32_t carve_segment(mg_digger *digger, mg_rect rect, int32_t door) {
    int32_t segment = digger->segments.count++;
    digger->segments.items[segment] = (mg_segment){rect, segment, door, 0};
    mg_carve(digger->floor, rect);
    return segment;
}

int32_t mg_corridor_tiles(const mg_corridor *corridor) {
    int32_t width = corridor->width;
    int32_t tiles = 0;
    for (int32_t i = 0; i < corridor->segment_count; i++) /* each bend is in two segments */
        tiles += corridor->segments[i].w * corridor->segments[i].h - (i > 0 ? width * width : 0);
    for (int32_t end = 0; end < 2; end++) {
        mg_port port = corridor->ends[end];
        int32_t opening = port.opening.w * port.opening.h;
        tiles += port.has_flare ? opening - width : 0;
        tiles += port.socket->room == MIGUNG_NONE ? opening : 0;
    }
    return tiles;
}

bool mg_carve_corridor(mg_digger *digger, const mg_corridor *corridor) {
    if (!MG_RESERVE(digger->allocator, &digger->floor->doors, 2) ||
        !MG_RESERVE(digger->allocator, &digger->rings, 2) ||
        !MG_RESERVE(digger->allocator, &digger->segments, corridor->segment_count))
        return false;

    int32_t first_new_door = digger->floor->doors.count;
    int32_t doors = MIGUNG_NONE;
    int32_t segments = MIGUNG_NONE;
    for (int32_t end = 0; end < 2; end++) {
        mg_port port = corridor->ends[end];
        if (port.has_flare)
            mg_carve(digger->floor, mg_flare_of(port));
        if (port.socket->room != MIGUNG_NONE) {
            doors = merge_doors(digger, doors, open_doorway(digger, port));
        } else {
            mg_carve(digger->floor, port.opening);
            doors = merge_doors(digger, doors, digger->segments.items[port.socket->segment].door);
            segments = merge_segments(digger, segments, port.socket->segment);
        }
    }
    for (int32_t i = 0; i < corridor->segment_count; i++)
        segments =
            merge_segments(digger, segments, carve_segment(digger, corridor->segments[i], doors));
    if (segments != MIGUNG_NONE)
        digger->segments.items[segments].tiles += mg_corridor_tiles(corridor);
    for (int32_t door = first_new_door; door < digger->floor->doors.count; door++)
        digger->rings.items[door].segment = segments;
    return true;
}

void mg_forget_corridors(mg_digger *digger) {
    for (int32_t room = 0; room < digger->floor->rooms.count; room++)
        digger->first_door[room] = MIGUNG_NONE;
    digger->floor->doors.count = digger->rings.count = digger->segments.count = 0;
    digger->longest = 0;
}

bool mg_open_shared_wall(mg_digger *digger, mg_rect opening, int32_t a, int32_t b, int32_t facing) {
    const mg_socket sides[2] = {{.facing = facing, .room = a},
                                {.facing = mg_opposite(facing), .room = b}};
    mg_corridor none = {.ends = {{&sides[0], opening, false}, {&sides[1], opening, false}}};
    return mg_carve_corridor(digger, &none);
}

bool mg_carve_hallways(mg_digger *digger) {
    const mg_rect *hallways = digger->rooms->layout->hallways;
    int32_t ring = MIGUNG_NONE;
    for (int32_t node = 0; node < digger->floor->nodes.count; node++) {
        if (hallways[node].w == 0)
            continue;
        if (!MG_RESERVE(digger->allocator, &digger->segments, 1))
            return false;
        ring = merge_segments(digger, ring,
                              carve_segment(digger, hallways[node], digger->floor->doors.count));
    }
    return true;
}

bool mg_open_onto_hallway(mg_digger *digger, mg_port port, int32_t hallway, int32_t other_door) {
    if (!MG_RESERVE(digger->allocator, &digger->floor->doors, 1) ||
        !MG_RESERVE(digger->allocator, &digger->rings, 1))
        return false;
    int32_t door = merge_doors(digger, other_door, open_doorway(digger, port));
    digger->rings.items[door].segment = hallway;
    return true;
}

/* What a passage may not become: too long, or a way between two rooms of one prefab. */
#include "generate/digging/corridor.h"

/* The corridor tiles of the passage that a port would open, if it is a junction. */
static int32_t tiles_beyond(const mg_digger *digger, mg_port port) {
    int32_t first = port.socket->segment;
    if (first == MIGUNG_NONE)
        return 0;
    int32_t tiles = 0;
    int32_t segment = first;
    do {
        tiles += digger->segments.items[segment].tiles;
        segment = digger->segments.items[segment].next_in_passage;
    } while (segment != first);
    return tiles;
}

/* Whether a room, or any room of the passage that a port would open, is a twin of `other`. */
static bool leads_to_twin(const mg_digger *digger, mg_port port, int32_t other) {
    if (port.socket->segment == MIGUNG_NONE)
        return mg_are_twins(digger->rooms, port.socket->room, other);
    int32_t first = digger->segments.items[port.socket->segment].door;
    int32_t door = first;
    do {
        if (mg_are_twins(digger->rooms, digger->floor->doors.items[door].room, other))
            return true;
        door = digger->rings.items[door].next_in_passage;
    } while (door != first);
    return false;
}

static bool joins_twins(const mg_digger *digger, const mg_corridor *corridor) {
    const mg_socket *from = corridor->ends[0].socket;
    if (from->segment == MIGUNG_NONE)
        return leads_to_twin(digger, corridor->ends[1], from->room);
    int32_t first = digger->segments.items[from->segment].door;
    int32_t door = first;
    do {
        if (leads_to_twin(digger, corridor->ends[1], digger->floor->doors.items[door].room))
            return true;
        door = digger->rings.items[door].next_in_passage;
    } while (door != first);
    return false;
}

bool mg_admit_corridor(mg_digger *digger, const mg_corridor *corridor) {
    if (digger->rooms->shapes && mg_follows(digger->settings, MG_NEIGHBOURS_DIFFER) &&
        joins_twins(digger, corridor))
        return false;
    if (digger->most_tiles == 0)
        return true;
    int32_t tiles = mg_corridor_tiles(corridor) + tiles_beyond(digger, corridor->ends[0]) +
                    tiles_beyond(digger, corridor->ends[1]);
    if (tiles > digger->most_tiles)
        return false;
    digger->longest = mg_max(digger->longest, tiles);
    return true;
}

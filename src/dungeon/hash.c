/* A dungeon's hash, which is frozen: docs/dungeon-json.md defines it for other programs.
 *
 * It leaves out what can be worked out from the rest, such as passages and depths, so that a file
 * without those fields has the same hash. */
#include "dungeon/digest.h"
#include "dungeon/dungeon.h"

static void digest_pair(uint64_t *digest, int32_t low, int32_t high) {
    mg_digest_word(digest, (uint64_t)(uint32_t)low | (uint64_t)(uint32_t)high << 32);
}

/* By its text, since its number depends on the order in which names were met. */
static void digest_name(uint64_t *digest, const migung_dungeon *dungeon, int32_t name) {
    mg_digest_text(digest, name == MIGUNG_NONE ? "" : migung_name_at(dungeon, name));
}

static void digest_node(uint64_t *digest, const migung_node *node) {
    digest_pair(digest, node->x, node->y);
    digest_pair(digest, node->w, node->h);
    digest_pair(digest, node->parent, 0);
}

static void digest_room(uint64_t *digest, const migung_dungeon *dungeon, const migung_room *room) {
    digest_pair(digest, room->x, room->y);
    digest_pair(digest, room->w, room->h);
    digest_pair(digest, room->leaf, 0);
    digest_pair(digest, room->turns, room->mirrored);
    digest_name(digest, dungeon, room->role);
    digest_name(digest, dungeon, room->prefab);
    if (room->shape != MIGUNG_NAME_PLAIN)
        digest_name(digest, dungeon, room->shape);
}

static void digest_door(uint64_t *digest, const migung_door *door) {
    digest_pair(digest, door->x, door->y);
    digest_pair(digest, door->w, door->h);
    digest_pair(digest, door->room, door->lock);
    digest_pair(digest, door->kind, 0);
}

static void digest_marker(uint64_t *digest, const migung_dungeon *dungeon,
                          const migung_marker *marker) {
    digest_pair(digest, marker->x, marker->y);
    digest_pair(digest, marker->room, marker->lock);
    digest_pair(digest, marker->facing, 0);
    digest_name(digest, dungeon, marker->kind);
}

static void digest_flow(uint64_t *digest, const migung_dungeon *dungeon,
                        const migung_floor *floor) {
    mg_digest_text(digest, floor->flow_name);
    mg_digest_text(digest, floor->flow_text);
    digest_pair(digest, floor->locks.count, 0);
    for (int32_t i = 0; i < floor->locks.count; i++)
        digest_name(digest, dungeon, floor->locks.items[i].name);
    for (int32_t i = 0; i < floor->rooms.count; i++)
        digest_name(digest, dungeon, floor->rooms.items[i].flow);
}

static void digest_terrain(uint64_t *digest, const migung_dungeon *dungeon,
                           const migung_floor *floor) {
    mg_digest_bytes(digest, floor->terrain, (size_t)floor->width * (size_t)floor->height);
    for (int32_t kind = 1; kind < migung_terrain_count(dungeon); kind++) {
        mg_digest_text(digest, migung_terrain_at(dungeon, kind)->name);
        digest_pair(digest, migung_terrain_at(dungeon, kind)->cost, 0);
    }
}

static void digest_floor(uint64_t *digest, const migung_dungeon *dungeon,
                         const migung_floor *floor) {
    mg_digest_bytes(digest, floor->tiles, (size_t)floor->width * (size_t)floor->height);
    digest_pair(digest, floor->nodes.count, floor->rooms.count);
    digest_pair(digest, floor->doors.count, floor->markers.count);
    for (int32_t i = 0; i < floor->nodes.count; i++)
        digest_node(digest, &floor->nodes.items[i]);
    for (int32_t i = 0; i < floor->rooms.count; i++)
        digest_room(digest, dungeon, &floor->rooms.items[i]);
    for (int32_t i = 0; i < floor->doors.count; i++)
        digest_door(digest, &floor->doors.items[i]);
    for (int32_t i = 0; i < floor->markers.count; i++)
        digest_marker(digest, dungeon, &floor->markers.items[i]);
    if (floor->flow_text)
        digest_flow(digest, dungeon, floor);
    if (floor->terrain)
        digest_terrain(digest, dungeon, floor);
}

uint64_t migung_dungeon_hash(const migung_dungeon *dungeon) {
    uint64_t digest = 0;
    digest_pair(&digest, dungeon->width, dungeon->height);
    digest_pair(&digest, dungeon->floors.count, 0);
    for (int32_t i = 0; i < dungeon->floors.count; i++)
        digest_floor(&digest, dungeon, &dungeon->floors.items[i]);
    return digest;
}

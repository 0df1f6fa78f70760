/* Everything that the checker can find: its name, the guarantee that it breaks, and its message,
 * whose arguments are int32_t or, for %s, text. */
#ifndef MG_INSPECT_FLAWS_H
#define MG_INSPECT_FLAWS_H

/* clang-format off */
#define MG_FLAWS(X) \
    X(ROOT, 1, "the partition does not start with one node that is the whole map") \
    X(STRAY_NODE, 1, "node %d is not one of the two children of an earlier node") \
    X(BAD_SPLIT, 1, "node %d is not split exactly in two by its children") \
    X(SMALL_LEAF, 1, "leaf %d is %d x %d, under split.min_width or split.min_height") \
    X(LARGE_LEAF, 1, "leaf %d is %d x %d, above split.max_size") \
    X(NO_LEAF, 1, "room %d is in node %d, which is not a leaf") \
    X(SHARED_LEAF, 1, "room %d shares leaf %d with another room") \
    X(MARGIN, 1, "room %d does not keep its margins in leaf %d") \
    X(ROOMS_OVERLAP, 1, "room %d overlaps another room") \
    X(NOTHING_WALKABLE, 2, "no tile is walkable") \
    X(CUT_OFF, 2, "this part cannot be reached from %d,%d") \
    X(LEAK, 3, "a walkable tile touches rock or the map's edge") \
    X(DIAGONAL_GAP, 3, "two walkable tiles meet only at a corner") \
    X(ROOM_NOT_FLOOR, 4, "plain room %d is not all floor") \
    X(STRAY_FLOOR, 4, "room floor lies outside every room") \
    X(FLOOR_AT_CORRIDOR, 4, "room floor touches a corridor") \
    X(FLOOR_AT_FLOOR, 4, "the floor of room %d touches floor that is not its own") \
    X(SHAPE_DIVIDED, 4, "the floor of room %d is not one piece") \
    X(DOORS_OVERLAP, 5, "door %d overlaps another door") \
    X(UNLISTED_DOORWAY, 5, "a doorway is missing from the list of doors") \
    X(NO_DOORWAY, 5, "a door is listed where there is no doorway") \
    X(DOOR_LOCK, 5, "door %d must have a lock if it is locked, and none otherwise") \
    X(DOOR_ASTRAY, 5, "door %d is not at room %d") \
    X(DOOR_FRAME, 5, "door %d lacks a wall at an end, or a walkable tile on a face") \
    X(DOORS_CLOSE, 5, "door %d faces another within two steps, and neither is an arch") \
    X(SHARED_DOOR_ASTRAY, 5, "door %d does not lead from the floor of room %d to that of room %d") \
    X(SHARED_DOOR_UNASKED, 5, "door %d is in a shared wall, but neither in a building nor at a cave") \
    X(SHUT_MOUTH, 5, "door %d joins two caves, so it must be an arch, locked, secret or one-way") \
    X(DEAD_END, 5, "a corridor is a dead end") \
    X(BLIND_PASSAGE, 5, "the passage from door %d leads to no other door") \
    X(EXTRA_LOOPS, 6, "the number of loops is %d, but corridors.loops allows %d") \
    X(RING_PASSAGE, 6, "a passage makes a loop through no room") \
    X(RETURNING_PASSAGE, 6, "a passage leaves room %d and comes back to it") \
    X(TWIN_PASSAGES, 6, "twin passages join rooms %d and %d") \
    X(NARROW, 7, "a body %d tiles wide cannot reach room %d") \
    X(START_COUNT, 8, "there are %d start markers, not one") \
    X(EXIT_COUNT, 8, "there are %d exit markers, not one") \
    X(MARKER_BLOCKED, 8, "marker %d is not on a walkable tile") \
    X(MARKER_IN_DOORWAY, 8, "marker %d stands in a doorway") \
    X(MARKERS_OVERLAP, 8, "marker %d shares its tile with another") \
    X(MARKER_ROOM, 8, "marker %d does not name the room that it is in") \
    X(NO_STAIRS, 8, "the tile under this marker must be '%c'") \
    X(STRAY_STAIRS, 8, "stairs must be '<' at the start or '>' at the exit") \
    X(STAIRS_APART, 8, "the start is not below the exit of the floor above, at %d,%d") \
    X(KEY_COUNT, 9, "lock %d has %d keys, not one") \
    X(SPARE_KEY, 9, "marker %d is a key that opens no door") \
    X(OPEN_EXIT, 9, "the exit is behind no lock") \
    X(IDLE_LOCK, 9, "lock %d shuts off no room") \
    X(KEY_SHUT_IN, 9, "the key to lock %d cannot be reached") \
    X(MAP_SIZE, 10, "the map is %d x %d, but the recipe asks for %d x %d") \
    X(FLOOR_COUNT, 10, "the number of floors is %d, but the recipe asks for %d") \
    X(ROOM_COUNT, 10, "the number of rooms is %d, but the recipe asks for %d") \
    X(SMALL_ROOM, 10, "room %d is %d x %d, under rooms.min_size") \
    X(PREFAB_MIN, 10, "prefab.%s.min is %d, but the floor has %d") \
    X(PREFAB_MAX, 10, "prefab.%s.max is %d, but the floor has %d") \
    X(PREFAB_FLOOR, 10, "prefab.%s.floors leaves this floor out, but the prefab is on it") \
    X(LOCK_COUNT, 10, "the number of locks is %d, but the recipe asks for %d") \
    X(LOCKS_GALORE, 10, "there are over %d locks, but the recipe asks for %d") \
    X(SECRET_UNASKED, 11, "door %d is secret, but doors.secret_share is 0") \
    X(SECRET_EXIT, 11, "the exit cannot be reached without a secret door") \
    X(SECRET_KEY, 11, "the key to lock %d cannot be reached without a secret door") \
    X(SECRET_GIVEN_AWAY, 11, "a passage in plain sight leads to secret door %d") \
    X(LONG_PASSAGE, 12, "a passage has %d corridor tiles, but corridors.max_length allows %d") \
    X(OUTSIDE_MASK, 12, "a tile under a _ of map.mask is not rock") \
    X(SHAPE_UNASKED, 12, "room %d has the shape %s, which the recipe does not give it") \
    X(START_EDGE, 12, "the leaf of the start room is not on the edge of rooms.start_edge") \
    X(ENTRY, 12, "the start is not at floors.entry, %d,%d") \
    X(PREFAB_ONCE, 12, "prefab.%s.at asks for one, but the floor has %d") \
    X(PREFAB_PLACE, 12, "room %d does not stand unturned at prefab.%s.at, %d,%d") \
    X(DRAWN_END, 12, "the %s is not on the '%c' of prefab %s, at %d,%d") \
    X(NOT_A_CHOICE, 12, "the tile is %s%s%s, which is no choice of prefab.%s.legend.%c") \
    X(SOLID_CUTS_OFF, 12, "solid markers cut this part off from %d,%d") \
    X(SOLID_HEMMED_IN, 12, "nobody can stand beside solid marker %d") \
    X(TOO_NEAR, 12, "marker %d is %d steps from the start, but spawn.%s.min_distance is %d") \
    X(BOSS_SKIPPED, 13, "the exit can be reached without passing boss room %d") \
    X(ENDS_TOGETHER, 13, "the start and the exit are both in room %d") \
    X(ROLE_LOST, 13, "room %d does not have the role of prefab.%s.role") \
    X(TREASURE_WAYS, 13, "treasure room %d has %d ways in, not one") \
    X(TREASURE_ON_ROUTE, 13, "treasure room %d is on the route") \
    X(DRAWN_AT_START, 13, "marker %d is drawn in prefab %s, but this is the start room") \
    X(PER_ROOM, 13, "room %d has %d with those drawn, but spawn.%s.per_room allows %d") \
    X(PREFAB_REPEATED, 13, "joined rooms %d and %d are both prefab %s, though %s fits") \
    X(DETOUR, 13, "a passage has %d corridor tiles, but a floor with loops allows %d") \
    X(ROUTE, 13, "no shortest walk, of %d steps, passes just the rooms that are on_route") \
    X(FLOW_MISSING, 14, "the recipe has a flow for this floor, but the floor has none") \
    X(FLOW_UNASKED, 14, "the floor has a flow, but the recipe has none for it") \
    X(FLOW_TEXT, 14, "the floor's flow cannot be read: %s") \
    X(FLOW_PASSAGE_ENDS, 14, "a passage has %d ends, not two") \
    X(FLOW_ROOM_DIVIDED, 14, "the floor of the %d rooms is in %d pieces") \
    X(FLOW_STRAY_DOOR, 14, "door %d is locked, secret or one-way, but ends no link of a flow") \
    X(FLOW_EXTRA_ROOM, 14, "room %d has the id %s, which is taken or is not in the flow") \
    X(FLOW_NO_ROOM, 14, "no room has the id %s") \
    X(FLOW_BETWEEN, 14, "room %d has no id, so it must have two passages, not %d") \
    X(FLOW_ROLE, 14, "room %d has the role %s, but the flow asks for %s") \
    X(FLOW_SIZE, 14, "room %d is %d x %d, but the flow asks for size=%d") \
    X(FLOW_END, 14, "the %s is not in the room of that id") \
    X(FLOW_LOCK_COUNT, 14, "the number of locks is %d, but the flow has %d") \
    X(FLOW_NO_KEY, 14, "room %s lacks its %s key") \
    X(FLOW_NO_LINK, 14, "%s and %s are not joined as the flow asks") \
    X(FLOW_EXTRA_LINK, 14, "the flow has no such link from %s to %s, with %d between") \
    X(STRANDED, 15, "a player who %s can be stranded in room %d") \
    X(UNREACHED, 15, "nobody can reach room %d") \
    X(LOCK_ORDER, 15, "the key to lock %d cannot be reached with the keys before it") \
    X(TERRAIN_ON_SOLID, 16, "terrain.%s.cost is %d, but the tile is not walkable") \
    X(TERRAIN_NOT_WATER, 16, "terrain.%s.cost is 0, but the tile is not '~'") \
    X(TERRAIN_LEAK, 16, "%s touches rock or the map's edge")
/* clang-format on */

#define MG_FLAW_NAME(name, guarantee, message) MG_FLAW_##name,
typedef enum mg_flaw {
    MG_FLAWS(MG_FLAW_NAME)
} mg_flaw;

#endif

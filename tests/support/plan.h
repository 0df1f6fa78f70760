/* A dungeon as plain arrays, which a test can edit into something that no generator would make. */
#ifndef TESTS_PLAN_H
#define TESTS_PLAN_H

#include "support/support.h"

enum {
    PLAN_WIDTH = 24,
    PLAN_HEIGHT = 20,
    PLAN_MOST_FLOORS = 2,
    PLAN_MOST_PARTS = 16,
    PLAN_MOST_NAMES = 4,
    PLAN_FIRST_NAME = MIGUNG_NAME_KEY + 1
};

typedef struct plan_floor {
    uint8_t tiles[PLAN_HEIGHT][PLAN_WIDTH];
    migung_node nodes[PLAN_MOST_PARTS];
    migung_room rooms[PLAN_MOST_PARTS];
    migung_door doors[PLAN_MOST_PARTS];
    migung_marker markers[PLAN_MOST_PARTS];
    migung_lock locks[PLAN_MOST_PARTS];
    const char *flow; /* its text, or NULL */
    int32_t node_count, room_count, door_count, marker_count, lock_count;
} plan_floor;

typedef struct dungeon_plan {
    const char *code; /* set over the map's size, and corridors.loops 0 */
    plan_floor floors[PLAN_MOST_FLOORS];
    int32_t floor_count;
    const char *names[PLAN_MOST_NAMES]; /* numbered from PLAN_FIRST_NAME */
} dungeon_plan;

/* The rooms, doors and markers of a sound floor. */
enum {
    ROOM_A,
    ROOM_B,
    ROOM_C,
    ROOM_D
};
enum {
    DOOR_A_TO_B,
    DOOR_B_TO_A,
    DOOR_A_TO_C,
    DOOR_C_TO_A,
    DOOR_B_TO_D,
    DOOR_D_TO_B
};
enum {
    MARKER_START,
    MARKER_EXIT,
    MARKER_KEY
};

/* One floor: four rooms of 7 x 5, each in a quarter of the map, joined by corridors `width` wide.
 *
 *     A (2, 2) --- B (15, 2)      The start is at (3, 3) in A, and the exit at (20, 16) in D.
 *     |            |              The corridors run along y = 3, x = 4 and x = 17.
 *     C (2, 13)    D (15, 13)     Rock lies between C and D. */
dungeon_plan sound_plan(int32_t width);

/* Sets a rectangle of tiles, and turns the rock round it into wall. */
void plan_carve(plan_floor *floor, int32_t x, int32_t y, int32_t w, int32_t h, uint8_t tile);

/* Carves a doorway, and lists it as a shut door. */
void plan_add_door(plan_floor *floor, int32_t x, int32_t y, int32_t w, int32_t h, int32_t room);

/* Joins two rooms that stand side by side, or one above the other, adding two doors. */
void plan_join_across(plan_floor *floor, int32_t west, int32_t east, int32_t y, int32_t width);
void plan_join_down(plan_floor *floor, int32_t north, int32_t south, int32_t x, int32_t width);

/* A marker of a built-in kind, in whichever room holds its tile. */
migung_marker plan_marker(const plan_floor *floor, int32_t kind, int32_t x, int32_t y);

void plan_lock(plan_floor *floor, int32_t door, int32_t lock);
void plan_add_key(plan_floor *floor, int32_t lock, int32_t x, int32_t y);

/* Through the builder, which must accept it. `allocator` may be NULL. */
migung_dungeon *dungeon_of_plan(const dungeon_plan *plan, const migung_allocator *allocator);

#endif

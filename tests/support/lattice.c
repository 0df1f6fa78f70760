#include "support/lattice.h"

#include <stdio.h>
#include <string.h>

enum {
    PITCH = 9,
    SIDE = 5
};

typedef uint8_t lattice_tiles[LATTICE_HEIGHT][LATTICE_WIDTH];

int32_t bits_in(uint64_t set) {
    int32_t count = 0;
    for (; set; set >>= 1)
        count += (int32_t)(set & 1);
    return count;
}

static void link_at_random(lattice *plan, int32_t first, int32_t second, uint64_t *random) {
    static const int32_t kinds[] = {MIGUNG_NONE,         MIGUNG_NONE,         MIGUNG_DOOR_ARCH,
                                    MIGUNG_DOOR_SHUT,    MIGUNG_DOOR_SHUT,    MIGUNG_DOOR_SHUT,
                                    MIGUNG_DOOR_LOCKED,  MIGUNG_DOOR_LOCKED,  MIGUNG_DOOR_LOCKED,
                                    MIGUNG_DOOR_ONE_WAY, MIGUNG_DOOR_ONE_WAY, MIGUNG_DOOR_SECRET};
    int32_t kind = kinds[roll(random, 0, 11)];
    bool is_locked = kind == MIGUNG_DOOR_LOCKED;
    if (kind == MIGUNG_NONE || (is_locked && plan->lock_count == LATTICE_MOST_LOCKS))
        return;
    int32_t lock = is_locked ? plan->lock_count++ : MIGUNG_NONE;
    if (is_locked) {
        plan->key_rooms[lock] = roll(random, 0, LATTICE_ROOMS - 1);
        plan->small_locks |= (uint32_t)(roll(random, 0, 3) > 0) << lock;
    }
    plan->links[plan->link_count++] = roll(random, 0, 2) == 0
                                          ? (lattice_link){second, first, kind, lock}
                                          : (lattice_link){first, second, kind, lock};
}

lattice random_lattice(uint64_t *random) {
    lattice plan = {.exit_room = roll(random, 1, LATTICE_ROOMS - 1)};
    plan.corridor_width = roll(random, 1, 3);
    for (int32_t room = 0; room < LATTICE_ROOMS; room++) {
        if ((room + 1) % LATTICE_COLUMNS != 0)
            link_at_random(&plan, room, room + 1, random);
        if (room + LATTICE_COLUMNS < LATTICE_ROOMS)
            link_at_random(&plan, room, room + LATTICE_COLUMNS, random);
    }
    return plan;
}

static migung_cell corner_of(int32_t room) {
    return (migung_cell){room % LATTICE_COLUMNS * PITCH + 2, room / LATTICE_COLUMNS * PITCH + 2};
}

/* A slice across the way from a room to its neighbour. At a distance of 1, it is the doorway. */
static migung_door slice_towards(const lattice *plan, int32_t room, int32_t other,
                                 int32_t distance) {
    migung_cell corner = corner_of(room);
    int32_t offset = other > room ? SIDE - 1 + distance : -distance;
    bool is_across = corner.y == corner_of(other).y;
    return (migung_door){.x = corner.x + (is_across ? offset : 1),
                         .y = corner.y + (is_across ? 1 : offset),
                         .w = is_across ? 1 : plan->corridor_width,
                         .h = is_across ? plan->corridor_width : 1,
                         .room = room,
                         .lock = MIGUNG_NONE};
}

static void paint(lattice_tiles tiles, migung_door area, uint8_t tile) {
    for (int32_t y = area.y; y < area.y + area.h; y++)
        memset(&tiles[y][area.x], tile, (size_t)area.w);
}

static void paint_lattice(lattice_tiles tiles, const lattice *plan) {
    memset(tiles, MIGUNG_TILE_WALL, sizeof(lattice_tiles));
    for (int32_t room = 0; room < LATTICE_ROOMS; room++) {
        migung_cell corner = corner_of(room);
        paint(tiles, (migung_door){.x = corner.x, .y = corner.y, .w = SIDE, .h = SIDE}, '.');
    }
    for (int32_t i = 0; i < plan->link_count; i++) {
        for (int32_t nth = 0; nth < PITCH - SIDE; nth++)
            paint(tiles, slice_towards(plan, plan->links[i].from, plan->links[i].to, nth + 1),
                  (uint8_t) "+,,+"[nth]);
    }
}

static void accepted(migung_status status, const migung_error *error) {
    if (status != MIGUNG_OK)
        fail_msg("%s", error->message);
}

static void add_rooms(migung_builder *builder) {
    migung_error error;
    migung_node whole = {.w = LATTICE_WIDTH, .h = LATTICE_HEIGHT, .parent = MIGUNG_NONE};
    accepted(migung_builder_add_node(builder, &whole, sizeof whole, &error), &error);
    for (int32_t i = 0; i < LATTICE_ROOMS; i++) {
        migung_room room = {.x = corner_of(i).x,
                            .y = corner_of(i).y,
                            .w = SIDE,
                            .h = SIDE,
                            .prefab = MIGUNG_NONE,
                            .flow = MIGUNG_NONE};
        accepted(migung_builder_add_room(builder, &room, sizeof room, &error), &error);
    }
}

static void add_marker(migung_builder *builder, int32_t kind, int32_t room, int32_t lock) {
    migung_error error;
    migung_cell corner = corner_of(room);
    migung_marker marker = {.x = corner.x + (lock == MIGUNG_NONE ? 2 : lock),
                            .y = corner.y + (lock == MIGUNG_NONE ? 2 : SIDE - 1),
                            .kind = kind,
                            .room = room,
                            .lock = lock,
                            .facing = MIGUNG_NONE};
    accepted(migung_builder_add_marker(builder, &marker, sizeof marker, &error), &error);
}

static void add_locks(migung_builder *builder, const lattice *plan) {
    migung_error error;
    for (int32_t i = 0; i < plan->lock_count; i++) {
        migung_lock lock = {MIGUNG_NONE};
        char name[16];
        snprintf(name, sizeof name, "key%d", i);
        if ((plan->small_locks >> i & 1) == 0)
            accepted(migung_builder_name(builder, name, &lock.name, &error), &error);
        accepted(migung_builder_add_lock(builder, &lock, sizeof lock, &error), &error);
        add_marker(builder, MIGUNG_NAME_KEY, plan->key_rooms[i], i);
    }
}

static void add_doors(migung_builder *builder, const lattice *plan) {
    migung_error error;
    for (int32_t i = 0; i < plan->link_count; i++) {
        const lattice_link *link = &plan->links[i];
        migung_door door = slice_towards(plan, link->from, link->to, 1);
        accepted(migung_builder_add_door(builder, &door, sizeof door, &error), &error);
        door = slice_towards(plan, link->to, link->from, 1);
        door.kind = link->kind;
        door.lock = link->lock;
        accepted(migung_builder_add_door(builder, &door, sizeof door, &error), &error);
    }
}

migung_dungeon *dungeon_of_lattice(const lattice *plan, const migung_allocator *allocator) {
    migung_error error;
    migung_recipe *recipe = migung_recipe_new_with(allocator);
    accepted(migung_recipe_set_code(recipe, "map.width=36&map.height=27", &error), &error);
    migung_builder *builder = migung_builder_new(recipe, 0);
    lattice_tiles tiles;
    paint_lattice(tiles, plan);
    accepted(migung_builder_add_floor(builder, &tiles[0][0], sizeof tiles, &error), &error);
    accepted(migung_builder_set_flow(builder, "lattice", "start --- exit", &error), &error);
    add_rooms(builder);
    add_marker(builder, MIGUNG_NAME_START, 0, MIGUNG_NONE);
    add_marker(builder, MIGUNG_NAME_EXIT, plan->exit_room, MIGUNG_NONE);
    add_locks(builder, plan);
    add_doors(builder, plan);
    migung_dungeon *dungeon = NULL;
    accepted(migung_builder_finish(builder, &dungeon, &error), &error);
    migung_builder_free(builder);
    migung_recipe_free(recipe);
    return dungeon;
}

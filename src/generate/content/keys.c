/* Hides the keys by playing the floor: explore all that is open, put the key to one of the locks
 * that were met somewhere already explored, open that lock, and go on. So the floor is solvable
 * by construction, and locks are numbered in an order in which they can be opened. */
#include "generate/content/markers.h"
#include "generate/content/stages.h"

enum {
    KEY_CLEARANCE = 4 /* the fewest straight steps from a key to a door that it opens */
};

/* What makes a room a good hiding place. Each outweighs all that follow it, and the length of the
 * detour settles ties. */
enum {
    HIDEOUT_APART_FROM_LOCK = 1 << 30,
    HIDEOUT_OFF_ROUTE = 1 << 29,
    HIDEOUT_WITHOUT_KEY = 1 << 28,
    HIDEOUT_NOT_START = 1 << 27,
    HIDEOUT_NEWLY_OPENED = 1 << 26,
    HIDEOUT_DEAD_END = 1 << 25
};

typedef struct key_candidate {
    int32_t beside_lock; /* 1 + the last lock that it was found to be next to */
    bool is_explored;
    bool has_key;
} key_candidate;

/* Indexed as locks.c numbered them. */
typedef struct key_lock {
    bool is_met;
    int32_t number; /* 1 + its final number, once it is open */
} key_lock;

typedef struct key_hunt {
    mg_content *content;
    const int32_t *detours;
    key_candidate *rooms;
    key_lock *locks;
    bool *is_passage_explored;
    int32_t *explored; /* rooms, in order */
    int32_t explored_count;
    int32_t first_new;   /* of those: the first that the last key opened */
    int32_t *lock_doors; /* of the lock at hand */
    int32_t lock_door_count;
} key_hunt;

static void enter_room(key_hunt *hunt, int32_t room) {
    if (!hunt->rooms[room].is_explored)
        hunt->explored[hunt->explored_count++] = room;
    hunt->rooms[room].is_explored = true;
}

static void explore_passage(key_hunt *hunt, int32_t passage) {
    if (hunt->is_passage_explored[passage])
        return;
    hunt->is_passage_explored[passage] = true;
    const migung_floor *floor = hunt->content->floor;
    mg_door_list doors = mg_doors_of_passage(floor, passage);
    for (int32_t i = 0; i < doors.count; i++) {
        const migung_door *door = &floor->doors.items[doors.items[i]];
        if (door->lock != MIGUNG_NONE && hunt->locks[door->lock].number == 0)
            hunt->locks[door->lock].is_met = true;
        else
            enter_room(hunt, door->room);
    }
}

/* A lock shuts off its doors' rooms, so only a door's passage side can ever be met locked. */
static void explore_new_rooms(key_hunt *hunt) {
    const migung_floor *floor = hunt->content->floor;
    for (int32_t nth = hunt->first_new; nth < hunt->explored_count; nth++) {
        mg_door_list doors = mg_outer_doors(floor, hunt->explored[nth]);
        for (int32_t i = 0; i < doors.count; i++)
            explore_passage(hunt, floor->doors.items[doors.items[i]].passage);
    }
}

/* Takes the last placed of the locks that bar the way. So vaults open before the gate beyond them,
 * and nobody has to come back. */
static void take_up_next_lock(key_hunt *hunt, int32_t number) {
    const migung_floor *floor = hunt->content->floor;
    int32_t lock = hunt->content->settings->locks_count - 1;
    while (lock > 0 && (!hunt->locks[lock].is_met || hunt->locks[lock].number > 0))
        lock--;
    hunt->locks[lock].number = 1 + number;
    hunt->lock_door_count = 0;
    for (int32_t door = 0; door < floor->doors.count; door++) {
        if (floor->doors.items[door].lock == lock)
            hunt->lock_doors[hunt->lock_door_count++] = door;
    }
}

static const migung_door *door_of_lock(const key_hunt *hunt, int32_t nth) {
    return &hunt->content->floor->doors.items[hunt->lock_doors[nth]];
}

static void open_lock(key_hunt *hunt) {
    hunt->first_new = hunt->explored_count;
    for (int32_t i = 0; i < hunt->lock_door_count; i++) {
        if (hunt->is_passage_explored[door_of_lock(hunt, i)->passage])
            enter_room(hunt, door_of_lock(hunt, i)->room);
    }
    explore_new_rooms(hunt);
}

static void mark_rooms_beside_lock(key_hunt *hunt, int32_t lock) {
    const migung_floor *floor = hunt->content->floor;
    for (int32_t i = 0; i < hunt->lock_door_count; i++) {
        mg_door_list others = mg_doors_of_passage(floor, door_of_lock(hunt, i)->passage);
        for (int32_t j = 0; j < others.count; j++)
            hunt->rooms[floor->doors.items[others.items[j]].room].beside_lock = 1 + lock;
    }
}

static bool is_clear_of_lock(const void *context, mg_point at) {
    const key_hunt *hunt = context;
    for (int32_t i = 0; i < hunt->lock_door_count; i++) {
        const migung_door *door = door_of_lock(hunt, i);
        mg_point nearest = {mg_clamp(at.x, door->x, door->x + door->w - 1),
                            mg_clamp(at.y, door->y, door->y + door->h - 1)};
        if (mg_manhattan(at, nearest) < KEY_CLEARANCE)
            return false;
    }
    return true;
}

static int32_t merit_as_hideout(const key_hunt *hunt, int32_t nth, int32_t lock) {
    const migung_floor *floor = hunt->content->floor;
    int32_t room = hunt->explored[nth];
    int32_t merit = mg_min(hunt->detours[room], HIDEOUT_DEAD_END - 1);
    merit += hunt->rooms[room].beside_lock != 1 + lock ? HIDEOUT_APART_FROM_LOCK : 0;
    merit += !floor->rooms.items[room].on_route ? HIDEOUT_OFF_ROUTE : 0;
    merit += !hunt->rooms[room].has_key ? HIDEOUT_WITHOUT_KEY : 0;
    merit += room != hunt->content->ends.start_room ? HIDEOUT_NOT_START : 0;
    merit += nth >= hunt->first_new ? HIDEOUT_NEWLY_OPENED : 0;
    merit += mg_is_dead_end(floor, room) ? HIDEOUT_DEAD_END : 0;
    return merit;
}

static migung_status hide_key(key_hunt *hunt, int32_t lock) {
    mg_content *content = hunt->content;
    mark_rooms_beside_lock(hunt, lock);
    int32_t hideout = MIGUNG_NONE;
    int32_t best = -1;
    mg_point spot = {0, 0};
    for (int32_t nth = hunt->explored_count - 1; nth >= 0; nth--) {
        int32_t merit = merit_as_hideout(hunt, nth, lock);
        if (merit > best && mg_find_middle_tile(content->floor, hunt->explored[nth],
                                                is_clear_of_lock, hunt, &spot)) {
            best = merit;
            hideout = hunt->explored[nth];
        }
    }
    if (hideout == MIGUNG_NONE)
        return mg_fail(content->attempt->error, MIGUNG_NO_FIT, "locks.count",
                       "locks.count is %d, but no free floor before lock %d is %d steps or more "
                       "from it, to hold its key; lower locks.count, or raise rooms.min_size",
                       content->settings->locks_count, lock + 1, KEY_CLEARANCE);

    migung_marker *key = mg_add_marker(content, MIGUNG_NAME_KEY, hideout, spot);
    if (!key)
        return MIGUNG_NO_MEMORY;
    key->lock = lock;
    hunt->rooms[hideout].has_key = true;
    return MIGUNG_OK;
}

static bool begin_key_hunt(key_hunt *hunt, mg_content *content) {
    const migung_floor *floor = content->floor;
    mg_arena *arena = &content->attempt->arena;
    *hunt = (key_hunt){.content = content};
    hunt->detours = mg_measure_detours(content);
    hunt->rooms = mg_arena_take_zeroed(arena, (size_t)floor->rooms.count, sizeof *hunt->rooms);
    hunt->locks =
        mg_arena_take_zeroed(arena, (size_t)content->settings->locks_count, sizeof *hunt->locks);
    hunt->is_passage_explored =
        mg_arena_take_zeroed(arena, (size_t)floor->passages.count, sizeof(bool));
    hunt->explored = mg_take_indexes(content->attempt, floor->rooms.count);
    hunt->lock_doors = mg_take_indexes(content->attempt, floor->doors.count);
    return hunt->detours && hunt->rooms && hunt->locks && hunt->is_passage_explored &&
           hunt->explored && hunt->lock_doors;
}

migung_status mg_hide_keys(mg_content *content) {
    if (content->settings->locks_count == 0)
        return MIGUNG_OK;
    key_hunt hunt;
    if (!begin_key_hunt(&hunt, content))
        return MIGUNG_NO_MEMORY;

    enter_room(&hunt, content->ends.start_room);
    explore_new_rooms(&hunt);
    for (int32_t lock = 0; lock < content->settings->locks_count; lock++) {
        take_up_next_lock(&hunt, lock);
        migung_status status = hide_key(&hunt, lock);
        if (status != MIGUNG_OK)
            return status;
        open_lock(&hunt);
    }
    for (int32_t i = 0; i < content->floor->doors.count; i++) {
        migung_door *door = &content->floor->doors.items[i];
        if (door->lock != MIGUNG_NONE)
            door->lock = hunt.locks[door->lock].number - 1;
    }
    return MIGUNG_OK;
}

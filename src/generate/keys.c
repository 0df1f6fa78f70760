/* Hides the keys by playing the floor: explore all that is open, put the key to one of the locks
 * that were met somewhere already explored, open that lock, and go on. So the floor is solvable
 * by construction, and locks are numbered in an order in which they can be opened. */
#include "generate/graph.h"
#include "generate/markers.h"
#include "generate/stages.h"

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

typedef struct key_room {
    bool is_met; /* explored, or waiting behind its lock */
    bool has_key;
} key_room;

typedef struct key_hunt {
    mg_work *work;
    const int32_t *detours;
    key_room *rooms;
    int32_t *beside_lock; /* by room: the last lock that it was found to be next to */
    bool *is_passage_explored;
    int32_t *explored; /* rooms, in order */
    int32_t explored_count;
    int32_t first_new; /* of those: the first that the last key opened */
    int32_t *waiting;  /* locked rooms that have been met */
    int32_t waiting_count;
} key_hunt;

static void explore_passage(key_hunt *hunt, int32_t passage) {
    if (hunt->is_passage_explored[passage])
        return;
    hunt->is_passage_explored[passage] = true;
    const migung_floor *floor = hunt->work->floor;
    mg_door_list doors = mg_doors_of_passage(floor, passage);
    for (int32_t i = 0; i < doors.count; i++) {
        const migung_door *door = &floor->doors.items[doors.items[i]];
        if (hunt->rooms[door->room].is_met)
            continue;
        hunt->rooms[door->room].is_met = true;
        if (door->kind == MIGUNG_DOOR_LOCKED)
            hunt->waiting[hunt->waiting_count++] = door->room;
        else
            hunt->explored[hunt->explored_count++] = door->room;
    }
}

static void explore_from(key_hunt *hunt, int32_t room) {
    const migung_floor *floor = hunt->work->floor;
    hunt->rooms[room].is_met = true;
    hunt->first_new = hunt->explored_count;
    hunt->explored[hunt->explored_count++] = room;
    for (int32_t nth = hunt->first_new; nth < hunt->explored_count; nth++) {
        mg_door_list doors = mg_outer_doors(floor, hunt->explored[nth]);
        for (int32_t i = 0; i < doors.count; i++)
            explore_passage(hunt, floor->doors.items[doors.items[i]].passage);
    }
}

/* Side rooms come before the way onward, so that nobody has to return from beyond a gate. */
static int32_t take_waiting_room(key_hunt *hunt) {
    const migung_room *rooms = hunt->work->floor->rooms.items;
    int32_t nth = 0;
    while (nth < hunt->waiting_count - 1 && rooms[hunt->waiting[nth]].on_route)
        nth++;
    int32_t room = hunt->waiting[nth];
    hunt->waiting[nth] = hunt->waiting[--hunt->waiting_count];
    return room;
}

static void number_lock(migung_floor *floor, int32_t room, int32_t lock) {
    mg_door_list doors = mg_outer_doors(floor, room);
    for (int32_t i = 0; i < doors.count; i++) {
        migung_door *door = &floor->doors.items[doors.items[i]];
        if (door->kind == MIGUNG_DOOR_LOCKED)
            door->lock = lock;
    }
}

static bool is_clear_of_lock(const migung_floor *floor, int32_t locked_room, mg_point at) {
    mg_door_list doors = mg_outer_doors(floor, locked_room);
    for (int32_t i = 0; i < doors.count; i++) {
        const migung_door *door = &floor->doors.items[doors.items[i]];
        mg_point nearest = {mg_clamp(at.x, door->x, door->x + door->w - 1),
                            mg_clamp(at.y, door->y, door->y + door->h - 1)};
        if (door->kind == MIGUNG_DOOR_LOCKED && mg_manhattan(at, nearest) < KEY_CLEARANCE)
            return false;
    }
    return true;
}

/* The free tile nearest to the middle of a room. Leaves `spot` as it is if there is none. */
static bool find_key_spot(const migung_floor *floor, int32_t room, int32_t locked_room,
                          mg_point *spot) {
    mg_rect rect = MG_RECT_OF(&floor->rooms.items[room]);
    mg_point centre = mg_rect_centre(rect);
    if (mg_is_free_floor(floor, centre) && is_clear_of_lock(floor, locked_room, centre)) {
        *spot = centre;
        return true;
    }
    int32_t nearest = INT32_MAX;
    for (mg_point at = {rect.x, rect.y}; at.y < rect.y + rect.h; at.y++) {
        for (at.x = rect.x; at.x < rect.x + rect.w; at.x++) {
            if (mg_manhattan(at, centre) < nearest && mg_is_free_floor(floor, at) &&
                is_clear_of_lock(floor, locked_room, at)) {
                nearest = mg_manhattan(at, centre);
                *spot = at;
            }
        }
    }
    return nearest < INT32_MAX;
}

static int32_t merit_as_hideout(const key_hunt *hunt, int32_t nth, int32_t lock) {
    const migung_floor *floor = hunt->work->floor;
    int32_t room = hunt->explored[nth];
    int32_t merit = mg_min(hunt->detours[room], HIDEOUT_DEAD_END - 1);
    merit += hunt->beside_lock[room] != lock ? HIDEOUT_APART_FROM_LOCK : 0;
    merit += !floor->rooms.items[room].on_route ? HIDEOUT_OFF_ROUTE : 0;
    merit += !hunt->rooms[room].has_key ? HIDEOUT_WITHOUT_KEY : 0;
    merit += room != hunt->work->start_room ? HIDEOUT_NOT_START : 0;
    merit += nth >= hunt->first_new ? HIDEOUT_NEWLY_OPENED : 0;
    merit += mg_is_dead_end(floor, room) ? HIDEOUT_DEAD_END : 0;
    return merit;
}

static migung_status hide_key(key_hunt *hunt, int32_t locked_room, int32_t lock) {
    mg_work *work = hunt->work;
    mg_mark_rooms_beside(work->floor, locked_room, hunt->beside_lock, lock);
    int32_t hideout = MIGUNG_NONE;
    int32_t best = -1;
    mg_point spot = {0, 0};
    for (int32_t nth = hunt->explored_count - 1; nth >= 0; nth--) {
        int32_t merit = merit_as_hideout(hunt, nth, lock);
        if (merit > best && find_key_spot(work->floor, hunt->explored[nth], locked_room, &spot)) {
            best = merit;
            hideout = hunt->explored[nth];
        }
    }
    if (hideout == MIGUNG_NONE)
        return mg_fail(work->error, MIGUNG_NO_FIT, "locks.count",
                       "locks.count is %d, but no free floor before lock %d is %d steps or more "
                       "from it, to hold its key; lower locks.count, or raise rooms.min_size",
                       work->settings->locks_count, lock + 1, KEY_CLEARANCE);

    migung_marker *key = mg_add_marker(work, MIGUNG_NAME_KEY, hideout, spot);
    if (!key)
        return MIGUNG_NO_MEMORY;
    key->lock = lock;
    hunt->rooms[hideout].has_key = true;
    return MIGUNG_OK;
}

static bool begin_key_hunt(key_hunt *hunt, mg_work *work) {
    const migung_floor *floor = work->floor;
    mg_arena *arena = &work->arena;
    *hunt = (key_hunt){.work = work};
    hunt->detours = mg_measure_detours(work);
    hunt->rooms = mg_arena_take_zeroed(arena, (size_t)floor->rooms.count, sizeof *hunt->rooms);
    hunt->beside_lock = mg_take_indexes(work, floor->rooms.count);
    hunt->is_passage_explored =
        mg_arena_take_zeroed(arena, (size_t)floor->passages.count, sizeof(bool));
    hunt->explored = mg_take_indexes(work, floor->rooms.count);
    hunt->waiting = mg_take_indexes(work, work->settings->locks_count);
    return hunt->detours && hunt->rooms && hunt->beside_lock && hunt->is_passage_explored &&
           hunt->explored && hunt->waiting;
}

migung_status mg_hide_keys(mg_work *work) {
    if (work->settings->locks_count == 0)
        return MIGUNG_OK;
    key_hunt hunt;
    if (!begin_key_hunt(&hunt, work))
        return MIGUNG_NO_MEMORY;

    explore_from(&hunt, work->start_room);
    for (int32_t lock = 0; hunt.waiting_count > 0; lock++) {
        int32_t room = take_waiting_room(&hunt);
        number_lock(work->floor, room, lock);
        migung_status status = hide_key(&hunt, room, lock);
        if (status != MIGUNG_OK)
            return status;
        explore_from(&hunt, room);
    }
    return MIGUNG_OK;
}

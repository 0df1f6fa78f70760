/* Chooses the rooms to lock.
 *
 * A lock is every way into one room from the start's side, so none can be walked round, whichever
 * rooms are chosen. A gate is a lock that every walk to the exit must pass. The other locks are
 * vaults. Each takes the room with the lowest penalty, and keys.c then numbers them. */
#include "generate/chokes.h"
#include "generate/doors.h"
#include "generate/graph.h"
#include "generate/markers.h"
#include "generate/stages.h"

/* Penalties, on a scale where a gate that misses its place by the whole floor costs MG_ONE. */
enum {
    LOCK_LUCK = 120,
    LOCK_NOT_BOSS = 150,
    LOCK_NOT_TREASURE = 200,
    LOCK_EXTRA_DOOR = 250,
    LOCK_NOT_DEAD_END = 300,
    LOCK_NOTHING_TO_EXPLORE = 600,
    LOCK_WRONG_SORT = 1000,
    LOCK_BESIDE_REFUGE = 4000,
    LOCK_BEFORE_REFUGE = 8000,
    LOCKS_PER_VAULT = 3
};

typedef struct lock_site {
    int32_t penalty; /* the part that is the same for every lock */
    bool guards_exit;
    bool is_ruled_out;
} lock_site;

typedef struct locksmith {
    mg_work *work;
    const mg_choke *chokes;
    lock_site *sites;  /* by room */
    int32_t gates;     /* how many of the locks should be */
    int32_t placed;    /* gates first, from the exit backwards */
    int32_t last_gate; /* its room */
} locksmith;

static bool has_free_floor(const migung_floor *floor, const migung_room *room) {
    for (int32_t y = room->y; y < room->y + room->h; y++) {
        for (int32_t x = room->x; x < room->x + room->w; x++) {
            if (mg_is_free_floor(floor, (mg_point){x, y}))
                return true;
        }
    }
    return false;
}

/* The refuge is the nearest room off the route that could hold a key. While no lock stands before
 * it or beside it, every key has a good place. A floor without one makes do with the start. */
static int32_t find_refuge(const mg_work *work) {
    const migung_floor *floor = work->floor;
    for (int32_t nth = 0; nth < floor->rooms.count; nth++) {
        const migung_room *room = &floor->rooms.items[work->visit_order[nth]];
        if (!room->on_route && has_free_floor(floor, room))
            return work->visit_order[nth];
    }
    return work->start_room;
}

static int32_t count_ways_in(const locksmith *smith, int32_t room) {
    const migung_floor *floor = smith->work->floor;
    mg_door_list doors = mg_outer_doors(floor, room);
    int32_t count = 0;
    for (int32_t i = 0; i < doors.count; i++)
        count += mg_is_way_in(floor, smith->chokes, &floor->doors.items[doors.items[i]]);
    return count;
}

static bool survey_lock_sites(locksmith *smith) {
    mg_work *work = smith->work;
    int32_t rooms = work->floor->rooms.count;
    int32_t *beside = mg_take_indexes(work, rooms);
    smith->sites = mg_arena_take_zeroed(&work->arena, (size_t)rooms, sizeof *smith->sites);
    if (!beside || !smith->sites)
        return false;

    int32_t refuge = find_refuge(work);
    mg_mark_rooms_beside(work->floor, refuge, beside, refuge);
    mg_random random = mg_stream_of(work, MG_STREAM_LOCKS);
    for (int32_t room = 0; room < rooms; room++) {
        int32_t penalty = mg_random_between(&random, 0, LOCK_LUCK);
        penalty += LOCK_EXTRA_DOOR * (count_ways_in(smith, room) - 1);
        smith->sites[room].penalty = penalty + (beside[room] == refuge ? LOCK_BESIDE_REFUGE : 0);
    }
    for (int32_t room = refuge; room != MIGUNG_NONE; room = work->visits[room].from)
        smith->sites[room].penalty += LOCK_BEFORE_REFUGE;
    for (int32_t place = work->exit_room; place >= 0; place = smith->chokes[place].previous) {
        if (place < rooms)
            smith->sites[place].guards_exit = true;
    }
    smith->sites[work->start_room].is_ruled_out = true;
    return true;
}

static int32_t penalty_as_vault(const locksmith *smith, int32_t room) {
    const migung_floor *floor = smith->work->floor;
    const migung_room *vault = &floor->rooms.items[room];
    int32_t penalty = vault->on_route ? LOCK_WRONG_SORT : 0;
    penalty += vault->role == MIGUNG_NAME_TREASURE ? 0 : LOCK_NOT_TREASURE;
    return penalty + (mg_is_dead_end(floor, room) ? 0 : LOCK_NOT_DEAD_END);
}

/* Gates divide the rooms into equal shares, with half a share behind the last. */
static int32_t penalty_as_gate(const locksmith *smith, int32_t room) {
    const migung_floor *floor = smith->work->floor;
    const mg_choke *choke = &smith->chokes[room];
    int32_t share_behind = (int32_t)((int64_t)choke->rooms * MG_ONE / floor->rooms.count);
    int32_t share_wanted = (2 * smith->placed + 1) * MG_ONE / (2 * smith->gates + 1);
    int32_t penalty = mg_abs(share_behind - share_wanted);
    if (smith->placed == 0)
        return penalty + (floor->rooms.items[room].role == MIGUNG_NAME_BOSS ? 0 : LOCK_NOT_BOSS);
    bool opens_side_room = choke->side_rooms > smith->chokes[smith->last_gate].side_rooms;
    return penalty + (opens_side_room ? 0 : LOCK_NOTHING_TO_EXPLORE);
}

static int32_t penalty_for_next_lock(const locksmith *smith, int32_t room) {
    const lock_site *site = &smith->sites[room];
    if (smith->placed >= smith->gates)
        return site->penalty + penalty_as_vault(smith, room);
    if (site->guards_exit)
        return site->penalty + penalty_as_gate(smith, room);
    return site->penalty + penalty_as_vault(smith, room) + LOCK_WRONG_SORT;
}

/* Locks every way in, or none if one of them would face a locked door. */
static bool try_to_lock(const locksmith *smith, int32_t room) {
    migung_floor *floor = smith->work->floor;
    mg_door_list doors = mg_outer_doors(floor, room);
    bool fits = true;
    for (int32_t i = 0; i < doors.count && fits; i++) {
        migung_door *door = &floor->doors.items[doors.items[i]];
        if (mg_is_way_in(floor, smith->chokes, door))
            fits = mg_try_to_hang(floor, door, MIGUNG_DOOR_LOCKED);
    }
    for (int32_t i = 0; i < doors.count && !fits; i++)
        mg_unhang(floor, &floor->doors.items[doors.items[i]]);
    return fits;
}

/* The queue must have space for every room. */
static bool place_next_lock(locksmith *smith) {
    mg_heap *queue = &smith->work->queue;
    queue->count = 0;
    for (int32_t room = 0; room < smith->work->floor->rooms.count; room++) {
        const lock_site *site = &smith->sites[room];
        if (!site->is_ruled_out && (site->guards_exit || smith->placed > 0))
            mg_heap_push(queue, (uint32_t)penalty_for_next_lock(smith, room), room);
    }
    while (queue->count > 0) {
        int32_t room = mg_heap_pop(queue);
        smith->sites[room].is_ruled_out = true;
        if (!try_to_lock(smith, room))
            continue;
        if (smith->sites[room].guards_exit)
            smith->last_gate = room;
        smith->placed++;
        return true;
    }
    return false;
}

migung_status mg_lock_rooms(mg_work *work) {
    int32_t wanted = work->settings->locks_count;
    if (wanted == 0)
        return MIGUNG_OK;
    int32_t rooms = work->floor->rooms.count;
    locksmith smith = {
        .work = work,
        .chokes = mg_find_chokes(work),
        .gates = wanted - wanted / LOCKS_PER_VAULT,
    };
    work->queue.count = 0;
    if (!smith.chokes || !survey_lock_sites(&smith) ||
        !MG_RESERVE(work->allocator, &work->queue, rooms))
        return MIGUNG_NO_MEMORY;

    while (smith.placed < wanted) {
        if (!place_next_lock(&smith))
            return mg_fail(work->error, MIGUNG_NO_FIT, "locks.count",
                           "locks.count is %d, but only %d of %d rooms can be locked, since the "
                           "start cannot and locked doors may not face each other; lower "
                           "locks.count, or ask for more rooms",
                           wanted, smith.placed, rooms);
    }
    mg_restore_doorways(work->floor);
    return MIGUNG_OK;
}

/* Chooses the doors to lock.
 *
 * A gate is every door across one border, and a vault is every way into one room. So no lock can
 * be walked round, whichever are chosen. Each takes the site with the lowest penalty. Gates come
 * first, from the exit backwards, and a door's `lock` counts in that order until keys.c is done. */
#include "base/heap.h"
#include "generate/content/borders.h"
#include "generate/content/chokes.h"
#include "generate/content/doors.h"
#include "generate/content/markers.h"
#include "generate/content/stages.h"

enum {
    LOCKS_PER_VAULT = 3
};

/* Penalties, on a scale where a gate that misses its place by the whole floor costs MG_ONE. */
enum {
    LOCK_LUCK = 120,
    LOCK_NOT_BOSS = 150,
    LOCK_NOT_TREASURE = 200,
    LOCK_MANY_DOORS = 300,
    LOCK_NOT_DEAD_END = 300,
    LOCK_NOTHING_TO_EXPLORE = 600,
    LOCK_WRONG_SORT = 1000,
    LOCK_BESIDE_REFUGE = 4000,
    LOCK_BEFORE_REFUGE = 8000
};

typedef struct lock_site {
    int32_t penalty; /* the part that is the same for every lock */
    bool is_ruled_out;
} lock_site;

typedef struct locksmith {
    mg_content *content;
    const int32_t *chokes;
    mg_borders borders;
    lock_site *sites; /* the rooms, and then the borders */
    int32_t site_count;
    mg_heap queue; /* in the arena, with space for every site */
    int32_t gates_wanted;
    int32_t placed;
    int32_t side_rooms_shut; /* behind the last gate */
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
static int32_t find_refuge(const mg_content *content) {
    const migung_floor *floor = content->floor;
    int32_t refuge = content->ends.start_room;
    int32_t fewest_hops = INT32_MAX;
    for (int32_t nth = 0; nth < floor->rooms.count; nth++) {
        int32_t index = content->ends.walk.order[nth];
        const migung_room *room = &floor->rooms.items[index];
        if (content->ends.walk.visits[index].hops < fewest_hops && !room->on_route &&
            has_free_floor(floor, room)) {
            refuge = index;
            fewest_hops = content->ends.walk.visits[index].hops;
        }
    }
    return refuge;
}

static int32_t count_ways_in(const locksmith *smith, int32_t room) {
    const migung_floor *floor = smith->content->floor;
    mg_door_list doors = mg_outer_doors(floor, room);
    int32_t count = 0;
    for (int32_t i = 0; i < doors.count; i++)
        count += mg_is_way_in(floor, smith->chokes, &floor->doors.items[doors.items[i]]);
    return count;
}

/* It levels off, or every gate of a large floor with loops would be driven to its ends. */
static int32_t penalty_for_doors(int32_t doors) {
    return LOCK_MANY_DOORS - LOCK_MANY_DOORS / mg_max(doors, 1);
}

static int32_t penalty_as_vault(const locksmith *smith, int32_t room) {
    const migung_floor *floor = smith->content->floor;
    const migung_room *vault = &floor->rooms.items[room];
    int32_t penalty = penalty_for_doors(count_ways_in(smith, room));
    penalty += vault->on_route ? LOCK_WRONG_SORT : 0;
    penalty += vault->role == MIGUNG_NAME_TREASURE ? 0 : LOCK_NOT_TREASURE;
    return penalty + (mg_is_dead_end(floor, room) ? 0 : LOCK_NOT_DEAD_END);
}

/* Penalises the sites that would shut the refuge off, or put a locked door next to it. */
static void protect_refuge(locksmith *smith) {
    const mg_content *content = smith->content;
    const migung_floor *floor = content->floor;
    const int32_t *levels = smith->borders.room_levels;
    int32_t refuge = find_refuge(content);
    int32_t level_before = 0;
    for (int32_t room = refuge; room != MIGUNG_NONE; room = content->ends.walk.visits[room].from) {
        smith->sites[room].penalty += LOCK_BEFORE_REFUGE;
        level_before = mg_max(level_before, levels[room]);
    }

    int32_t level_beside = level_before;
    mg_door_list own = mg_outer_doors(floor, refuge);
    for (int32_t i = 0; i < own.count; i++) {
        mg_door_list others = mg_doors_of_passage(floor, floor->doors.items[own.items[i]].passage);
        for (int32_t j = 0; j < others.count; j++) {
            int32_t room = floor->doors.items[others.items[j]].room;
            smith->sites[room].penalty += LOCK_BESIDE_REFUGE;
            level_beside = mg_max(level_beside, levels[room]);
        }
    }
    for (int32_t level = 0; level <= level_beside; level++)
        smith->sites[floor->rooms.count + level].penalty +=
            level <= level_before ? LOCK_BEFORE_REFUGE : LOCK_BESIDE_REFUGE;
}

static void survey_lock_sites(locksmith *smith) {
    int32_t rooms = smith->content->floor->rooms.count;
    mg_random random = mg_stream_of(smith->content->attempt, MG_STREAM_LOCKS);
    for (int32_t site = 0; site < smith->site_count; site++) {
        int32_t penalty = mg_random_between(&random, 0, LOCK_LUCK);
        if (site < rooms)
            penalty += penalty_as_vault(smith, site);
        else
            penalty += penalty_for_doors(smith->borders.items[site - rooms].doors);
        smith->sites[site] = (lock_site){penalty, false};
    }
    smith->sites[smith->content->ends.start_room].is_ruled_out = true;
    smith->sites[rooms].is_ruled_out = true; /* border 0 has the start behind it */
    protect_refuge(smith);
}

/* Whether the border runs just before a boss room that is the exit's, or leads to it. */
static bool is_boss_border(const locksmith *smith, int32_t level) {
    const mg_content *content = smith->content;
    int32_t boss = content->ends.exit_room;
    if (content->floor->rooms.items[boss].role != MIGUNG_NAME_BOSS)
        boss = content->ends.walk.visits[boss].from;
    return content->floor->rooms.items[boss].role == MIGUNG_NAME_BOSS &&
           smith->borders.room_levels[boss] == level;
}

/* Gates divide the rooms into equal shares, with half a share behind the last. */
static int32_t penalty_as_next_gate(const locksmith *smith, int32_t level) {
    const mg_border *border = &smith->borders.items[level];
    int32_t penalty = border->side_rooms > smith->side_rooms_shut ? 0 : LOCK_NOTHING_TO_EXPLORE;
    if (smith->placed >= smith->gates_wanted)
        return penalty + LOCK_WRONG_SORT;
    if (smith->placed == 0)
        penalty = is_boss_border(smith, level) ? 0 : LOCK_NOT_BOSS;
    int32_t share = (int32_t)((int64_t)border->rooms * MG_ONE / smith->content->floor->rooms.count);
    int32_t share_wanted = (2 * smith->placed + 1) * MG_ONE / (2 * smith->gates_wanted + 1);
    return penalty + mg_abs(share - share_wanted);
}

/* The first lock has to shut the exit off. */
static void queue_lock_sites(locksmith *smith) {
    mg_content *content = smith->content;
    int32_t rooms = content->floor->rooms.count;
    smith->queue.count = 0;
    for (int32_t site = 0; site < smith->site_count; site++) {
        bool is_room = site < rooms;
        if (smith->sites[site].is_ruled_out ||
            (smith->placed == 0 && is_room && site != content->ends.exit_room))
            continue;
        int32_t penalty = smith->sites[site].penalty;
        if (!is_room)
            penalty += penalty_as_next_gate(smith, site - rooms);
        else if (smith->placed < smith->gates_wanted)
            penalty += LOCK_WRONG_SORT;
        mg_heap_push(&smith->queue, (uint32_t)penalty, site);
    }
}

static bool site_has_door(const locksmith *smith, int32_t site, const migung_door *door) {
    const migung_floor *floor = smith->content->floor;
    if (door->passage == MIGUNG_NONE)
        return false;
    if (site < floor->rooms.count)
        return door->room == site && mg_is_way_in(floor, smith->chokes, door);
    return mg_crosses_border(&smith->borders, door, site - floor->rooms.count);
}

/* Locks all of a site's doors, or none if one is locked already or would face one that is. */
static bool try_to_lock(const locksmith *smith, int32_t site) {
    migung_floor *floor = smith->content->floor;
    mg_door_list doors =
        site < floor->rooms.count ? mg_outer_doors(floor, site) : mg_all_doors(floor);
    bool fits = true;
    for (int32_t i = 0; i < doors.count && fits; i++) {
        migung_door *door = &floor->doors.items[doors.items[i]];
        if (!site_has_door(smith, site, door))
            continue;
        fits = door->lock == MIGUNG_NONE && mg_try_to_hang(floor, door, MIGUNG_DOOR_LOCKED);
        if (fits)
            door->lock = smith->placed;
    }
    for (int32_t i = 0; i < doors.count && !fits; i++) {
        if (floor->doors.items[doors.items[i]].lock == smith->placed)
            mg_unhang(floor, &floor->doors.items[doors.items[i]]);
    }
    return fits;
}

static bool place_next_lock(locksmith *smith) {
    int32_t rooms = smith->content->floor->rooms.count;
    queue_lock_sites(smith);
    while (smith->queue.count > 0) {
        int32_t site = mg_heap_pop(&smith->queue);
        smith->sites[site].is_ruled_out = true;
        if (!try_to_lock(smith, site))
            continue;
        if (site >= rooms)
            smith->side_rooms_shut = smith->borders.items[site - rooms].side_rooms;
        smith->placed++;
        return true;
    }
    return false;
}

/* Starts from a floor with no lock. */
static bool place_all_locks(locksmith *smith, bool with_gates) {
    migung_floor *floor = smith->content->floor;
    for (int32_t i = 0; i < floor->doors.count && smith->placed > 0; i++) {
        if (floor->doors.items[i].lock != MIGUNG_NONE)
            mg_unhang(floor, &floor->doors.items[i]);
    }
    smith->placed = 0;
    survey_lock_sites(smith);
    for (int32_t site = floor->rooms.count; site < smith->site_count && !with_gates; site++)
        smith->sites[site].is_ruled_out = true;
    while (smith->placed < smith->content->settings->locks_count) {
        if (!place_next_lock(smith))
            return false;
    }
    return true;
}

static migung_status refuse_locks(mg_content *content, int32_t placed) {
    content->attempt->shortfall = content->settings->locks_count - placed;
    mg_crowding crowding = mg_describe_crowding(content->attempt->request);
    return mg_fail(content->attempt->error, MIGUNG_NO_FIT, "locks.count",
                   "locks.count is %d, but only %d fit among %d rooms, since the start is never "
                   "locked and locked doors may not face each other; lower locks.count, or ask "
                   "for more rooms%s",
                   content->settings->locks_count, placed, content->floor->rooms.count,
                   crowding.text);
}

migung_status mg_lock_doors(mg_content *content) {
    int32_t wanted = content->settings->locks_count;
    if (wanted == 0)
        return MIGUNG_OK;
    if (content->ends.start_room == content->ends.exit_room)
        return refuse_locks(content, 0);

    locksmith smith = {.content = content, .gates_wanted = wanted - wanted / LOCKS_PER_VAULT};
    smith.chokes = mg_find_chokes(content);
    if (!smith.chokes || !mg_find_borders(content, &smith.borders))
        return MIGUNG_NO_MEMORY;
    smith.site_count = content->floor->rooms.count + smith.borders.count;
    smith.sites = mg_take(content->attempt, smith.site_count, sizeof *smith.sites);
    smith.queue.items = mg_take(content->attempt, smith.site_count, sizeof *smith.queue.items);
    if (!smith.sites || !smith.queue.items)
        return MIGUNG_NO_MEMORY;

    /* A gate uses up the doors of several rooms, so a crowded floor may have to do without. */
    if (!place_all_locks(&smith, true) && !place_all_locks(&smith, false))
        return refuse_locks(content, smith.placed);
    mg_restore_doorways(content->floor, mg_all_doors(content->floor));
    return MIGUNG_OK;
}

/* Makes doors secret, a whole passage at a time, so that no corridor ends blind at one. The ways to
 * the exit and to every key stay open. */
#include "generate/content/chokes.h"
#include "generate/content/shuffle.h"
#include "generate/content/stages.h"

typedef struct secret_maker {
    const migung_floor *floor;
    const int32_t *chokes;
    bool *is_needed;  /* by passage */
    int32_t *entries; /* by room: the door that a player first comes in by */
    int32_t *from;    /* by room: the room before that; MIGUNG_NONE until it is reached */
    int32_t *reached;
    int32_t reached_count;
} secret_maker;

/* Goes through a room's passages with the first `keys` keys. */
static void reach_rooms_beside(secret_maker *maker, int32_t room, int32_t keys) {
    const migung_floor *floor = maker->floor;
    mg_door_list own = mg_outer_doors(floor, room);
    for (int32_t i = 0; i < own.count; i++) {
        const migung_door *out = &floor->doors.items[own.items[i]];
        mg_door_list others = mg_doors_of_passage(floor, out->passage);
        for (int32_t j = 0; j < others.count && out->lock < keys; j++) {
            const migung_door *in = &floor->doors.items[others.items[j]];
            if (in->lock >= keys || maker->from[in->room] != MIGUNG_NONE)
                continue;
            maker->from[in->room] = room;
            maker->entries[in->room] = others.items[j];
            maker->reached[maker->reached_count++] = in->room;
        }
    }
}

static void need_way_to(secret_maker *maker, int32_t room) {
    for (; maker->from[room] != room; room = maker->from[room])
        maker->is_needed[maker->floor->doors.items[maker->entries[room]].passage] = true;
}

/* Locks are numbered in an order that solves the floor, so it is played in that order. */
static void find_needed_passages(secret_maker *maker, const mg_content *content) {
    const migung_floor *floor = maker->floor;
    int32_t start = content->ends.start_room;
    maker->from[start] = start;
    maker->reached[maker->reached_count++] = start;
    for (int32_t keys = 0; keys <= content->settings->locks_count; keys++) {
        for (int32_t nth = 0; nth < maker->reached_count; nth++)
            reach_rooms_beside(maker, maker->reached[nth], keys);
    }
    need_way_to(maker, content->ends.exit_room);
    for (int32_t i = 0; i < floor->markers.count; i++) {
        if (floor->markers.items[i].kind == MIGUNG_NAME_KEY)
            need_way_to(maker, floor->markers.items[i].room);
    }
}

/* A door that can be reached only through its own passage gives nothing away, and stays as it is.
 */
static bool is_far_door(const secret_maker *maker, const migung_door *door) {
    return maker->chokes[door->room] == maker->floor->rooms.count + door->passage;
}

/* How many of a passage's doors would become secret, or 0 if it must stay open. */
static int32_t doors_to_hide(const secret_maker *maker, int32_t passage) {
    const migung_floor *floor = maker->floor;
    mg_door_list doors = mg_doors_of_passage(floor, passage);
    int32_t count = 0;
    int32_t on_route = 0;
    for (int32_t i = 0; i < doors.count; i++) {
        const migung_door *door = &floor->doors.items[doors.items[i]];
        const migung_door *first = &floor->doors.items[doors.items[0]];
        bool is_shared = i > 0 && door->x == first->x && door->y == first->y;
        if ((!is_far_door(maker, door) || is_shared) && door->lock != MIGUNG_NONE)
            return 0;
        if (is_shared && first->lock != MIGUNG_NONE)
            return 0;
        count += !is_far_door(maker, door);
        on_route += floor->rooms.items[door->room].on_route;
    }
    return maker->is_needed[passage] || on_route > 1 ? 0 : count;
}

static void hide_passage(const secret_maker *maker, migung_floor *floor, int32_t passage) {
    mg_door_list doors = mg_doors_of_passage(floor, passage);
    for (int32_t i = 0; i < doors.count; i++) {
        migung_door *door = &floor->doors.items[doors.items[i]];
        if (!is_far_door(maker, door))
            door->kind = MIGUNG_DOOR_SECRET;
    }
}

static void hide_share(const secret_maker *maker, mg_content *content) {
    migung_floor *floor = content->floor;
    mg_random random = mg_stream_of(content->attempt, MG_STREAM_SECRETS);
    int32_t rounding = mg_random_between(&random, 0, MG_ONE);
    int64_t wanted =
        ((int64_t)floor->doors.count * content->settings->doors_secret_share + rounding) / MG_ONE;
    mg_shuffle order = mg_shuffle_below(floor->passages.count, &random);
    for (int32_t passage = 0; wanted > 0 && mg_shuffle_next(&order, &passage);) {
        int32_t count = doors_to_hide(maker, passage);
        if (count == 0 || count > wanted)
            continue;
        hide_passage(maker, floor, passage);
        wanted -= count;
    }
}

migung_status mg_hide_doors(mg_content *content) {
    if (content->settings->doors_secret_share == 0)
        return MIGUNG_OK;
    const migung_floor *floor = content->floor;
    secret_maker maker = {.floor = floor};
    maker.chokes = mg_find_chokes(content);
    maker.is_needed = mg_take_zeroed(content->attempt, floor->passages.count, sizeof(bool));
    maker.entries = mg_take_indexes(content->attempt, floor->rooms.count);
    maker.from = mg_take_indexes(content->attempt, floor->rooms.count);
    maker.reached = mg_take_indexes(content->attempt, floor->rooms.count);
    if (!maker.chokes || !maker.is_needed || !maker.entries || !maker.from || !maker.reached)
        return MIGUNG_NO_MEMORY;
    find_needed_passages(&maker, content);
    hide_share(&maker, content);
    return MIGUNG_OK;
}

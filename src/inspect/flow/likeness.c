/* The floor is the flow: it has those rooms, keys and links, and no others. */
#include "inspect/flow/ways.h"
#include "recipe/flow/flow.h"

#include <string.h>

/* The passages from one room with an id to the next, through the rooms between. */
typedef struct found_link {
    const migung_door *ends[2];
    int32_t between;
    bool is_matched;
} found_link;

typedef struct flow_likeness {
    mg_checker *checker;
    const mg_ways *ways;
    const mg_flow *flow;
    int32_t *room_of_id; /* by room of the flow */
    found_link *found;
    int32_t found_count;
} flow_likeness;

static const char *name_in_dungeon(const flow_likeness *likeness, int32_t name) {
    return migung_name_at(likeness->checker->dungeon, name);
}

static const migung_room *room_of_floor(const flow_likeness *likeness, int32_t index) {
    return &likeness->checker->floor->rooms.items[index];
}

/* ---- Rooms ---- */

static void compare_room(const flow_likeness *likeness, int32_t index, const char *role,
                         int32_t size) {
    const migung_room *room = room_of_floor(likeness, index);
    const char *actual = name_in_dungeon(likeness, room->role);
    if (strcmp(actual, role) != 0)
        mg_report_flaw(likeness->checker, MG_FLAW_FLOW_ROLE, MG_TILE_OF(room), index, actual, role);
    if (mg_room_must_be_rectangle(room) && mg_min(room->w, room->h) < size)
        mg_report_flaw(likeness->checker, MG_FLAW_FLOW_SIZE, MG_TILE_OF(room), index, room->w,
                       room->h, size);
}

static bool review_room_between(const flow_likeness *likeness, int32_t index) {
    compare_room(likeness, index, name_in_dungeon(likeness, MIGUNG_NAME_PLAIN), 0);
    int32_t passages = 0;
    for (const mg_way *way = mg_first_way(likeness->ways, index); way; way = way->next)
        passages++;
    if (passages != 2)
        mg_report_flaw(likeness->checker, MG_FLAW_FLOW_BETWEEN,
                       MG_TILE_OF(room_of_floor(likeness, index)), index, passages);
    return passages == 2;
}

static bool review_room_with_id(const flow_likeness *likeness, int32_t index) {
    const migung_room *room = room_of_floor(likeness, index);
    const char *id = name_in_dungeon(likeness, room->flow);
    for (int32_t i = 0; i < likeness->flow->room_count; i++) {
        const mg_flow_room *asked = &likeness->flow->rooms[i];
        if (likeness->room_of_id[i] == MIGUNG_NONE && strcmp(asked->id, id) == 0) {
            likeness->room_of_id[i] = index;
            compare_room(likeness, index, asked->role, asked->size);
            return true;
        }
    }
    mg_report_flaw(likeness->checker, MG_FLAW_FLOW_EXTRA_ROOM, MG_TILE_OF(room), index, id);
    return false;
}

/* True if each id has one room, and every other room lies between two. */
static bool match_rooms_to_ids(const flow_likeness *likeness) {
    const mg_flow *flow = likeness->flow;
    bool matched = true;
    for (int32_t i = 0; i < flow->room_count; i++)
        likeness->room_of_id[i] = MIGUNG_NONE;
    for (int32_t i = 0; i < likeness->checker->floor->rooms.count; i++)
        matched &= room_of_floor(likeness, i)->flow == MIGUNG_NONE
                       ? review_room_between(likeness, i)
                       : review_room_with_id(likeness, i);
    for (int32_t i = 0; i < flow->room_count; i++) {
        if (likeness->room_of_id[i] != MIGUNG_NONE)
            continue;
        mg_report_flaw(likeness->checker, MG_FLAW_FLOW_NO_ROOM, MG_NO_TILE, flow->rooms[i].id);
        matched = false;
    }
    return matched;
}

static void compare_end(const flow_likeness *likeness, const migung_marker *marker, int32_t id) {
    if (marker && marker->room != likeness->room_of_id[id])
        mg_report_flaw(likeness->checker, MG_FLAW_FLOW_END, MG_TILE_OF(marker),
                       likeness->flow->rooms[id].id);
}

/* ---- Keys ---- */

static bool lock_is_like(const flow_likeness *likeness, int32_t number, const mg_flow_lock *asked) {
    const migung_lock *lock = migung_lock_at(likeness->checker->floor, number);
    if (!lock)
        return false;
    const char *name = name_in_dungeon(likeness, lock->name);
    return name && asked->name ? strcmp(name, asked->name) == 0 : name == asked->name;
}

/* A key of that kind in that room which is not yet `claimed`, as a set. It may be empty. */
static uint64_t key_like(const flow_likeness *likeness, const mg_flow_lock *asked,
                         uint64_t claimed) {
    uint64_t keys = likeness->ways->keys_of_room[likeness->room_of_id[asked->key_room]] & ~claimed;
    for (; keys; keys &= keys - 1) {
        if (lock_is_like(likeness, mg_layer_lowest_bit(keys), asked))
            return keys & ~(keys - 1);
    }
    return 0;
}

static void compare_keys(const flow_likeness *likeness) {
    const mg_flow *flow = likeness->flow;
    int32_t listed = likeness->checker->floor->locks.count;
    if (listed != flow->lock_count)
        mg_report_flaw(likeness->checker, MG_FLAW_FLOW_LOCK_COUNT, MG_NO_TILE, listed,
                       flow->lock_count);
    uint64_t claimed = 0;
    for (int32_t i = 0; i < flow->lock_count; i++) {
        const mg_flow_lock *asked = &flow->locks[i];
        uint64_t key = key_like(likeness, asked, claimed);
        claimed |= key;
        if (!key)
            mg_report_flaw(likeness->checker, MG_FLAW_FLOW_NO_KEY, MG_NO_TILE,
                           flow->rooms[asked->key_room].id, asked->name ? asked->name : "small");
    }
}

/* ---- Links ---- */

static void refuse_special_door(const flow_likeness *likeness, const migung_door *door) {
    if (!mg_door_is_ordinary(door))
        mg_report_flaw(likeness->checker, MG_FLAW_FLOW_STRAY_DOOR, MG_TILE_OF(door),
                       mg_door_of_end(likeness->ways, door));
}

/* Each link is met from both ends, and noted from that of its lower door. */
static void follow_link(flow_likeness *likeness, const mg_way *way) {
    found_link link = {.ends = {way->out}};
    for (; room_of_floor(likeness, way->in->room)->flow == MIGUNG_NONE; link.between++) {
        refuse_special_door(likeness, way->in);
        const mg_way *onward = mg_first_way(likeness->ways, way->in->room);
        way = onward->out == way->in ? onward->next : onward;
    }
    link.ends[1] = way->in;
    if (link.ends[0] < link.ends[1])
        likeness->found[likeness->found_count++] = link;
}

static bool ends_are_like(const flow_likeness *likeness, const mg_flow_link *asked,
                          const migung_door *left, const migung_door *right) {
    if (left->room != likeness->room_of_id[asked->left] ||
        right->room != likeness->room_of_id[asked->right])
        return false;
    const migung_door_traits *traits = migung_door_traits_of(asked->door);
    if (traits->hidden && left->kind == asked->door)
        return right->kind == asked->door || mg_door_is_ordinary(right);
    if (!mg_door_is_ordinary(left))
        return false;
    if (traits->locked && !lock_is_like(likeness, right->lock, &likeness->flow->locks[asked->lock]))
        return false;
    return asked->door == MIGUNG_DOOR_ARCH ? mg_door_is_ordinary(right)
                                           : right->kind == asked->door;
}

static void match_link(const flow_likeness *likeness, const mg_flow_link *asked) {
    found_link *shortest = NULL;
    for (int32_t i = 0; i < likeness->found_count; i++) {
        found_link *link = &likeness->found[i];
        if (link->is_matched || link->between < asked->between.least ||
            link->between > asked->between.most || (shortest && shortest->between <= link->between))
            continue;
        if (ends_are_like(likeness, asked, link->ends[0], link->ends[1]) ||
            ends_are_like(likeness, asked, link->ends[1], link->ends[0]))
            shortest = link;
    }
    if (shortest)
        shortest->is_matched = true;
    else
        mg_report_flaw(likeness->checker, MG_FLAW_FLOW_NO_LINK, MG_NO_TILE,
                       likeness->flow->rooms[asked->left].id,
                       likeness->flow->rooms[asked->right].id);
}

/* Two rooms may have several links. When those that allow the fewest rooms between choose first,
 * and take the shortest that fits, all are matched if they can be. */
static void match_links(const flow_likeness *likeness) {
    const mg_flow *flow = likeness->flow;
    for (int32_t most = 0; most != INT32_MAX;) {
        int32_t next = INT32_MAX;
        for (int32_t i = 0; i < flow->link_count; i++) {
            if (flow->links[i].between.most == most)
                match_link(likeness, &flow->links[i]);
            else if (flow->links[i].between.most > most)
                next = mg_min(next, flow->links[i].between.most);
        }
        most = next;
    }
}

static void compare_links(flow_likeness *likeness) {
    for (int32_t i = 0; i < likeness->ways->count; i++) {
        const mg_way *way = &likeness->ways->items[i];
        if (room_of_floor(likeness, way->out->room)->flow != MIGUNG_NONE)
            follow_link(likeness, way);
    }
    match_links(likeness);
    for (int32_t i = 0; i < likeness->found_count; i++) {
        const found_link *link = &likeness->found[i];
        if (!link->is_matched)
            mg_report_flaw(
                likeness->checker, MG_FLAW_FLOW_EXTRA_LINK, MG_TILE_OF(link->ends[0]),
                name_in_dungeon(likeness, room_of_floor(likeness, link->ends[0]->room)->flow),
                name_in_dungeon(likeness, room_of_floor(likeness, link->ends[1]->room)->flow),
                link->between);
    }
}

bool mg_check_likeness_to_flow(mg_checker *checker, const mg_ways *ways) {
    mg_arena *arena = &checker->scratch;
    flow_likeness likeness = {.checker = checker, .ways = ways};
    migung_error error;
    migung_status status = mg_flow_read(checker->floor->flow_text, arena, &likeness.flow, &error);
    if (status == MIGUNG_NO_MEMORY)
        return false;
    if (status != MIGUNG_OK) {
        mg_report_flaw(checker, MG_FLAW_FLOW_TEXT, MG_NO_TILE, error.message);
        return true;
    }
    likeness.room_of_id = mg_arena_take(arena, (size_t)likeness.flow->room_count, sizeof(int32_t));
    likeness.found = mg_arena_take(arena, (size_t)ways->count / 2, sizeof(found_link));
    if (!likeness.room_of_id || !likeness.found)
        return false;
    if (!match_rooms_to_ids(&likeness))
        return true;
    compare_end(&likeness, migung_floor_start(checker->floor), likeness.flow->start);
    compare_end(&likeness, migung_floor_exit(checker->floor), likeness.flow->exit);
    compare_keys(&likeness);
    compare_links(&likeness);
    return true;
}

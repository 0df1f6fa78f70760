/* One corridor between two rooms: the plans to try, from the best-looking to the last resort. */
#include "generate/digging/connect.h"

#include "generate/common/canvas.h"
#include "generate/digging/shared_walls.h"

/* Keeps the work for a junction bounded, however large a passage has grown. */
enum {
    SEGMENTS_TRIED_A_DOOR = 6
};

/* The two rooms, and some space to go round them in. */
static mg_rect window_for(const mg_digger *digger, mg_link link) {
    const mg_settings *settings = digger->settings;
    const migung_room *rooms = digger->floor->rooms.items;
    mg_rect both = mg_rect_union(MG_RECT_OF(&rooms[link.a]), MG_RECT_OF(&rooms[link.b]));
    both = link.via ? mg_rect_union(both, *link.via) : both;
    int32_t space = settings->corridors_width + (link.style == MG_TIDY ? 3 : 12);
    return mg_rect_overlap(mg_rect_grown(both, space),
                           mg_rect_grown(mg_whole_map(digger->floor), -1));
}

/* A tidy corridor sets out towards its goal. */
static mg_socket_filter filter_towards(const mg_corridor_spec *spec, const migung_room *goal) {
    if (spec->style != MG_TIDY)
        return (mg_socket_filter){spec->width, {INT32_MAX, INT32_MAX, INT32_MAX, INT32_MAX}};
    return (mg_socket_filter){spec->width,
                              {[MIGUNG_NORTH] = -goal->y,
                               [MIGUNG_EAST] = goal->x + goal->w - 1,
                               [MIGUNG_SOUTH] = goal->y + goal->h - 1,
                               [MIGUNG_WEST] = -goal->x}};
}

/* Adds the sides of the nearest segments of a room's corridors. */
static void add_junction_sockets(const mg_digger *digger, int32_t room,
                                 const mg_socket_filter *filter, mg_sockets *sockets) {
    const mg_door_ring *rings = digger->rings.items;
    for (int32_t door = digger->first_door[room]; door >= 0; door = rings[door].next_in_room) {
        int32_t segment = rings[door].segment;
        for (int32_t tried = 0; segment >= 0 && tried < SEGMENTS_TRIED_A_DOOR; tried++) {
            if (sockets->count > MG_MOST_SOCKETS - 4)
                return;
            mg_add_side_sockets(digger->segments.items[segment].rect, MIGUNG_NONE, segment, filter,
                                sockets);
            segment = digger->segments.items[segment].next_in_passage;
            if (segment == rings[door].segment)
                break;
        }
    }
}

static migung_status plan_corridor(mg_digger *digger, mg_link link, mg_corridor_spec *spec,
                                   mg_random *random, mg_corridor *corridor) {
    mg_socket_filter from_a = filter_towards(spec, &digger->floor->rooms.items[link.b]);
    mg_socket_filter from_b = filter_towards(spec, &digger->floor->rooms.items[link.a]);
    mg_list_room_sockets(digger->rooms, link.a, &from_a, &spec->ends[0]);
    mg_list_room_sockets(digger->rooms, link.b, &from_b, &spec->ends[1]);
    if (mg_plan_straight(digger, spec, random, corridor))
        return MIGUNG_OK;
    if (link.may_branch) {
        add_junction_sockets(digger, link.a, &from_a, &spec->ends[0]);
        add_junction_sockets(digger, link.b, &from_b, &spec->ends[1]);
        if (mg_plan_straight(digger, spec, random, corridor))
            return MIGUNG_OK;
    }
    if (link.style == MG_TIDY && mg_plan_bent(digger, spec, corridor))
        return MIGUNG_OK;
    /* A loop that has to wind round other rooms saves nobody a walk. */
    if (!link.is_needed && mg_follows(digger->settings, MG_PASSAGES_ARE_SHORT))
        return MIGUNG_NO_FIT;
    return mg_plan_by_astar(digger, spec, corridor);
}

/* A drawing may leave no space for the full width, and a narrow way in is better than none. */
static bool may_narrow(const mg_digger *digger, mg_link link) {
    if (digger->settings->corridors_clearance ||
        (digger->rooms->layout->plan && digger->attempt->is_strict))
        return false;
    return link.style == MG_ROUGH && link.is_needed &&
           (mg_drawing_of(digger->rooms, link.a) || mg_drawing_of(digger->rooms, link.b));
}

/* A junction may break a rule that a passage of its own would keep. */
static migung_status plan_within_rules(mg_digger *digger, mg_link link, mg_corridor_spec *spec,
                                       mg_random *random, mg_corridor *corridor) {
    corridor->width = spec->width;
    migung_status status = plan_corridor(digger, link, spec, random, corridor);
    if (status != MIGUNG_OK || mg_admit_corridor(digger, corridor))
        return status;
    if (corridor->ends[0].socket->room != MIGUNG_NONE &&
        corridor->ends[1].socket->room != MIGUNG_NONE)
        return MIGUNG_NO_FIT;
    link.may_branch = false;
    return plan_within_rules(digger, link, spec, random, corridor);
}

static bool zones_allow(const mg_zones *zones, mg_link link) {
    if (!zones->of_room)
        return true;
    int32_t a = zones->of_room[link.a];
    int32_t b = zones->of_room[link.b];
    return a != MG_ZONE_SEALED && b != MG_ZONE_SEALED &&
           (a == b || a == MG_ZONE_BOSS || b == MG_ZONE_BOSS);
}

/* A treasure prefab takes one door, until several attempts have shown that the floor needs more. */
static bool is_full_treasure(const mg_digger *digger, int32_t room) {
    const mg_prefab *prefab = mg_prefab_of(digger->rooms, room);
    return prefab && prefab->fixed_role == MIGUNG_NAME_TREASURE &&
           digger->first_door[room] != MIGUNG_NONE && digger->attempt->is_strict &&
           mg_follows(digger->settings, MG_TREASURE_IS_DEAD_END);
}

static bool prefabs_allow(const mg_digger *digger, mg_link link) {
    return !digger->rooms->shapes || digger->rooms->layout->plan ||
           (!mg_are_twins(digger->rooms, link.a, link.b) && !is_full_treasure(digger, link.a) &&
            !is_full_treasure(digger, link.b));
}

static migung_status join_without_corridor(mg_digger *digger, mg_link link, mg_random *random) {
    bool is_cave_a = mg_is_cave(digger->rooms, link.a);
    bool is_cave_b = mg_is_cave(digger->rooms, link.b);
    if (is_cave_a && is_cave_b)
        return mg_open_mouth(digger, link, random);
    if (is_cave_a || is_cave_b || mg_is_building(digger->settings))
        return mg_open_shared_door(digger, link, random);
    return MIGUNG_NO_FIT;
}

/* A corridor would run round the outside of a building, so only a prefab or a gap may need one. */
static bool must_share_wall(const mg_digger *digger, mg_link link) {
    if (!mg_is_building(digger->settings) || link.via || mg_prefab_of(digger->rooms, link.a) ||
        mg_prefab_of(digger->rooms, link.b))
        return false;
    bool are_rectangles =
        !mg_drawing_of(digger->rooms, link.a) && !mg_drawing_of(digger->rooms, link.b);
    if (digger->rooms->layout->plan)
        return !digger->attempt->is_last_resort;
    return are_rectangles && (link.style == MG_TIDY || !link.is_needed);
}

migung_status mg_connect(mg_digger *digger, mg_link link, mg_random *random) {
    const mg_zones *zones = &digger->zones;
    if (!zones_allow(zones, link) || !prefabs_allow(digger, link))
        return MIGUNG_NO_FIT;
    /* A branch from the boss's corridors might open the way behind it. */
    if (zones->of_room && (link.a == zones->boss_room || link.b == zones->boss_room))
        link.may_branch = false;
    migung_status status = join_without_corridor(digger, link, random);
    if (status != MIGUNG_NO_FIT || must_share_wall(digger, link))
        return status;
    mg_corridor_spec spec; /* large, and filled only as far as it is used */
    spec.window = window_for(digger, link);
    spec.style = link.style;
    spec.width = digger->settings->corridors_width;

    mg_corridor corridor;
    status = plan_within_rules(digger, link, &spec, random, &corridor);
    while (status == MIGUNG_NO_FIT && spec.width > 1 && may_narrow(digger, link)) {
        spec.width--;
        status = plan_within_rules(digger, link, &spec, random, &corridor);
    }
    if (status == MIGUNG_OK && !mg_carve_corridor(digger, &corridor))
        return MIGUNG_NO_MEMORY;
    return status;
}

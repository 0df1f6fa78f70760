/* Decides which rooms are prefabs: the required ones, those for the two ends, and then others by
 * weight until the floor has its share. */
#include "generate/rooms/placing.h"
#include "generate/rooms/pool.h"

enum {
    PREFABS_TRIED_A_ROOM = 6
};

typedef struct prefab_dealer {
    mg_rooms *rooms;
    mg_random random;
    mg_pool pool;
    int32_t wanted; /* how many more make up the share */
    /* Two rooms far apart that take no side role, so that the start and the exit have somewhere
     * to go. Either may be MIGUNG_NONE on a floor of required rooms. */
    int32_t first_end, last_end;
    int32_t kinds_placed;
    mg_adjacency beside; /* only where neighbours must differ */
} prefab_dealer;

/* Notes what a placed prefab settles. */
static void note_placed(prefab_dealer *dealer, int32_t room) {
    mg_rooms *rooms = dealer->rooms;
    const mg_prefab *prefab = rooms->shapes[room].prefab;
    dealer->wanted--;
    dealer->kinds_placed |= (int32_t)mg_kind_of_prefab(prefab);
    if (rooms->layout->plan)
        return;
    if (mg_places_start(prefab))
        rooms->start_room = room;
    if (mg_places_exit(prefab)) {
        rooms->exit_room = room;
        dealer->kinds_placed |= MG_EXIT_PREFABS;
    }
    if (prefab->fixed_role != MIGUNG_NAME_BOSS)
        return;
    dealer->kinds_placed |= MG_BOSS_PREFABS;
    if (rooms->boss_room == MIGUNG_NONE)
        rooms->boss_room = room;
    if (rooms->exit_room == MIGUNG_NONE && !mg_places_start(prefab) && !mg_is_set(prefab->at))
        rooms->exit_room = room;
}

static void place_required(prefab_dealer *dealer) {
    mg_rooms *rooms = dealer->rooms;
    for (int32_t i = 0; i < rooms->layout->reservation_count; i++) {
        mg_reservation required = rooms->layout->reservations[i];
        if (mg_place_prefab(rooms, required.plot, required.prefab, true, &dealer->random))
            note_placed(dealer, required.plot);
    }
}

/* Whether a prefab with no role, other than this one, is small enough for a room. */
static bool has_alternative(const mg_rooms *rooms, int32_t room, const mg_prefab *prefab) {
    const mg_request *request = rooms->attempt->request;
    mg_rect space = rooms->layout->plots[room].space;
    for (int32_t i = 0; i < mg_prefab_count(request->recipe); i++) {
        const mg_prefab *other = mg_prefab_at(request->recipe, i);
        if (other != prefab && other->weight > 0 &&
            mg_kind_of_prefab(other) == MG_ROLELESS_PREFABS &&
            mg_floor_set_has(&other->floors, request->index) && mg_prefab_fits(other, space))
            return true;
    }
    return false;
}

bool mg_are_twins(const mg_rooms *rooms, int32_t a, int32_t b) {
    const mg_prefab *prefab = mg_prefab_of(rooms, a);
    if (!prefab || prefab != mg_prefab_of(rooms, b) || rooms->layout->plan ||
        !mg_follows(rooms->attempt->settings, MG_NEIGHBOURS_DIFFER))
        return false;
    if (prefab->min >= 2 && !rooms->attempt->is_strict)
        return false;
    return has_alternative(rooms, a, prefab) || has_alternative(rooms, b, prefab);
}

static void bar_neighbours(prefab_dealer *dealer, int32_t room, bool are_barred) {
    const mg_adjacency *beside = &dealer->beside;
    for (int32_t i = beside->first[room]; i < beside->first[room + 1]; i++) {
        const mg_prefab *prefab = dealer->rooms->shapes[beside->others[i]].prefab;
        if (prefab)
            mg_bar_from_pool(&dealer->pool, prefab, are_barred);
    }
}

/* A neighbour's prefab serves only where no other fits. */
static mg_pool_entry *draw_for_room(prefab_dealer *dealer, int32_t room, int32_t kinds) {
    mg_rect space = dealer->rooms->layout->plots[room].space;
    if (!dealer->beside.first)
        return mg_draw_from_pool(&dealer->pool, kinds, space, &dealer->random);
    bar_neighbours(dealer, room, true);
    mg_pool_entry *entry = mg_draw_from_pool(&dealer->pool, kinds, space, &dealer->random);
    bar_neighbours(dealer, room, false);
    if (entry)
        return entry;
    entry = mg_draw_from_pool(&dealer->pool, kinds, space, &dealer->random);
    return entry && !has_alternative(dealer->rooms, room, entry->prefab) ? entry : NULL;
}

/* Knocking through a drawing with a secret would give it away. */
static bool admits_wide_body(const mg_settings *settings, const mg_drawing *drawing) {
    return !settings->corridors_clearance || settings->corridors_width == 1 ||
           (mg_min(drawing->w, drawing->h) - 2 >= settings->corridors_width &&
            !drawing->may_have_secrets);
}

/* A drawing with both ends is for a floor of one room. */
static bool suits_floor(const mg_rooms *rooms, const mg_prefab *prefab) {
    if (!admits_wide_body(rooms->attempt->settings, prefab->drawing))
        return false;
    return !mg_places_start(prefab) || !mg_places_exit(prefab) || rooms->layout->plot_count == 1;
}

static void deal_to_room(prefab_dealer *dealer, int32_t room, int32_t kinds) {
    mg_rooms *rooms = dealer->rooms;
    if (room == MIGUNG_NONE || rooms->shapes[room].prefab || dealer->wanted <= 0)
        return;
    for (int32_t i = 0; i < PREFABS_TRIED_A_ROOM; i++) {
        mg_pool_entry *entry = draw_for_room(dealer, room, kinds);
        if (!entry)
            return;
        if (suits_floor(rooms, entry->prefab) &&
            mg_place_prefab(rooms, room, entry->prefab, false, &dealer->random)) {
            entry->left--;
            note_placed(dealer, room);
            return;
        }
    }
}

static mg_point centre_of_leaf(const mg_rooms *rooms, int32_t room) {
    return mg_rect_centre(MG_RECT_OF(&rooms->attempt->floor->nodes.items[rooms->items[room].leaf]));
}

/* The spare room that is furthest from another, or with a `sign` of -1, nearest. */
static int32_t spare_room_by_distance(const prefab_dealer *dealer, int32_t from, int32_t sign) {
    const mg_rooms *rooms = dealer->rooms;
    int32_t best = MIGUNG_NONE;
    int32_t best_distance = INT32_MIN;
    for (int32_t room = 0; from != MIGUNG_NONE && room < rooms->layout->plot_count; room++) {
        int32_t distance =
            sign * mg_manhattan(centre_of_leaf(rooms, room), centre_of_leaf(rooms, from));
        if (distance > best_distance && !rooms->shapes[room].prefab && room != dealer->first_end) {
            best = room;
            best_distance = distance;
        }
    }
    return best;
}

/* A fixed boss stands as it was drawn, so the exit goes next door if it can. */
static void put_exit_by_boss(prefab_dealer *dealer) {
    mg_rooms *rooms = dealer->rooms;
    if (rooms->exit_room != MIGUNG_NONE || rooms->boss_room == MIGUNG_NONE ||
        !mg_is_set(rooms->shapes[rooms->boss_room].prefab->at))
        return;
    dealer->first_end = rooms->start_room;
    rooms->exit_room = spare_room_by_distance(dealer, rooms->boss_room, -1);
    if (rooms->exit_room == MIGUNG_NONE && rooms->boss_room != rooms->start_room)
        rooms->exit_room = rooms->boss_room;
}

static void reserve_ends(prefab_dealer *dealer) {
    const mg_rooms *rooms = dealer->rooms;
    int32_t anywhere = mg_random_between(&dealer->random, 0, rooms->layout->plot_count);
    dealer->first_end = rooms->start_room;
    if (dealer->first_end == MIGUNG_NONE)
        dealer->first_end =
            spare_room_by_distance(dealer, rooms->exit_room >= 0 ? rooms->exit_room : anywhere, 1);
    dealer->last_end = rooms->exit_room;
    if (dealer->last_end == MIGUNG_NONE)
        dealer->last_end = spare_room_by_distance(dealer, dealer->first_end, 1);
}

/* A floor takes one of each of these roles unless more are required. The exit's room and the
 * boss's are neighbours. */
static void deal_end_role(prefab_dealer *dealer, mg_prefab_kinds kind) {
    if (!(dealer->pool.kinds & ~dealer->kinds_placed & (int32_t)kind))
        return;
    int32_t room = kind == MG_START_PREFABS ? dealer->first_end : dealer->last_end;
    int32_t exit = dealer->rooms->exit_room;
    bool has_exit_prefab = exit != MIGUNG_NONE && dealer->rooms->shapes[exit].prefab;
    if (kind == MG_EXIT_PREFABS && has_exit_prefab && room == dealer->rooms->layout->exit_plot)
        return;
    if (kind != MG_START_PREFABS && has_exit_prefab)
        room = spare_room_by_distance(dealer, room, -1);
    deal_to_room(dealer, room, (int32_t)kind);
}

/* In a shuffled order, or a prefab with a `max` would be used up in one corner of the map. */
static bool deal_the_rest(prefab_dealer *dealer) {
    int32_t count = dealer->rooms->layout->plot_count;
    int32_t *order = mg_take(dealer->rooms->attempt, count, sizeof *order);
    if (!order)
        return false;
    int32_t side_roles = dealer->rooms->layout->plan ? 0 : MG_SIDE_ROLE_PREFABS;
    for (int32_t i = 0; i < count; i++)
        order[i] = i;
    for (int32_t i = 0; i < count && dealer->wanted > 0; i++) {
        int32_t pick = mg_random_between(&dealer->random, i, count);
        int32_t room = order[pick];
        order[pick] = order[i];
        bool is_end = room == dealer->first_end || room == dealer->last_end;
        /* A late attempt leaves the ends plain: a drawing with no free floor may be the cause. */
        if (!is_end)
            deal_to_room(dealer, room, MG_ROLELESS_PREFABS | side_roles);
        else if (dealer->rooms->attempt->is_strict)
            deal_to_room(dealer, room, MG_ROLELESS_PREFABS);
    }
    return true;
}

bool mg_deal_prefabs(mg_rooms *rooms) {
    if (mg_prefab_count(rooms->attempt->request->recipe) == 0)
        return true;
    int32_t count = rooms->layout->plot_count;
    prefab_dealer dealer = {
        .rooms = rooms,
        .random = mg_stream_of(rooms->attempt, MG_STREAM_PREFABS),
        .wanted =
            (int32_t)(((int64_t)count * rooms->attempt->settings->rooms_prefab_share + MG_ONE / 2) /
                      MG_ONE),
    };
    if (!mg_fill_pool(rooms->attempt, &dealer.pool))
        return false;
    if (mg_follows(rooms->attempt->settings, MG_NEIGHBOURS_DIFFER) &&
        !mg_list_adjacency(rooms->attempt, rooms->layout, &dealer.beside))
        return false;
    place_required(&dealer);
    put_exit_by_boss(&dealer);
    reserve_ends(&dealer);
    if (!rooms->layout->plan) {
        deal_end_role(&dealer, MG_START_PREFABS);
        deal_end_role(&dealer, MG_EXIT_PREFABS);
        deal_end_role(&dealer, MG_BOSS_PREFABS);
    }
    return deal_the_rest(&dealer);
}

/* Decides which rooms are prefabs: the required ones, those for the two ends, and then others by
 * weight until the floor has its share. */
#include "generate/seating.h"
#include "generate/stages.h"
#include "generate/urn.h"

enum {
    PREFABS_TRIED_A_ROOM = 6
};

typedef struct prefab_dealer {
    mg_work *work;
    mg_random random;
    mg_urn urn;
    int32_t wanted; /* how many more make up the share */
    /* Two rooms far apart that take no side role, so that the start and the exit have somewhere
     * to go. Either may be MIGUNG_NONE on a floor of required rooms. */
    int32_t first_end, last_end;
    int32_t kinds_seated;
} prefab_dealer;

/* Notes what a seated prefab's role settles. */
static void note_seated(prefab_dealer *dealer, int32_t room) {
    mg_work *work = dealer->work;
    mg_prefab_kinds kind = mg_kind_of_prefab(work->room_prefabs[room]);
    dealer->wanted--;
    dealer->kinds_seated |= (int32_t)kind;
    if (kind == MG_START_PREFABS)
        work->start_room = room;
    if (kind == MG_EXIT_PREFABS || (kind == MG_BOSS_PREFABS && work->exit_room == MIGUNG_NONE))
        work->exit_room = room;
}

static void seat_required(prefab_dealer *dealer) {
    mg_work *work = dealer->work;
    for (int32_t i = 0; i < work->anchors.count; i++) {
        const mg_anchor *anchor = &work->anchors.items[i];
        int32_t room = work->node_holds[anchor->node];
        if (anchor->prefab && mg_seat_prefab(work, room, anchor->prefab, true, &dealer->random))
            note_seated(dealer, room);
    }
}

static void deal_to_room(prefab_dealer *dealer, int32_t room, int32_t kinds) {
    mg_work *work = dealer->work;
    if (room == MIGUNG_NONE || work->room_prefabs[room] || dealer->wanted <= 0)
        return;
    mg_rect space = mg_space_of(work, &work->floor->rooms.items[room]);
    for (int32_t i = 0; i < PREFABS_TRIED_A_ROOM; i++) {
        mg_urn_entry *entry = mg_draw_from_urn(&dealer->urn, kinds, space, &dealer->random);
        if (!entry)
            return;
        if (mg_seat_prefab(work, room, entry->prefab, false, &dealer->random)) {
            entry->left--;
            note_seated(dealer, room);
            return;
        }
    }
}

static mg_point centre_of_leaf(const mg_work *work, int32_t room) {
    return mg_rect_centre(
        MG_RECT_OF(&work->floor->nodes.items[work->floor->rooms.items[room].leaf]));
}

/* The spare room that is furthest from another, or with a `sign` of -1, nearest. */
static int32_t spare_room_by_distance(const prefab_dealer *dealer, int32_t from, int32_t sign) {
    const mg_work *work = dealer->work;
    int32_t best = MIGUNG_NONE;
    int32_t best_distance = INT32_MIN;
    for (int32_t room = 0; from != MIGUNG_NONE && room < work->floor->rooms.count; room++) {
        int32_t distance =
            sign * mg_manhattan(centre_of_leaf(work, room), centre_of_leaf(work, from));
        if (distance > best_distance && !work->room_prefabs[room] && room != dealer->first_end) {
            best = room;
            best_distance = distance;
        }
    }
    return best;
}

static void reserve_ends(prefab_dealer *dealer) {
    const mg_work *work = dealer->work;
    int32_t anywhere = mg_random_between(&dealer->random, 0, work->floor->rooms.count);
    dealer->first_end = work->start_room;
    if (dealer->first_end == MIGUNG_NONE)
        dealer->first_end =
            spare_room_by_distance(dealer, work->exit_room >= 0 ? work->exit_room : anywhere, 1);
    dealer->last_end = work->exit_room;
    if (dealer->last_end == MIGUNG_NONE)
        dealer->last_end = spare_room_by_distance(dealer, dealer->first_end, 1);
}

/* A floor takes one of each of these roles unless more are required. The exit's room and the
 * boss's are neighbours. */
static void deal_end_role(prefab_dealer *dealer, mg_prefab_kinds kind) {
    if (!(dealer->urn.kinds & ~dealer->kinds_seated & (int32_t)kind))
        return;
    int32_t room = kind == MG_START_PREFABS ? dealer->first_end : dealer->last_end;
    if (kind != MG_START_PREFABS && dealer->work->exit_room != MIGUNG_NONE)
        room = spare_room_by_distance(dealer, room, -1);
    deal_to_room(dealer, room, (int32_t)kind);
}

/* In a shuffled order, or a prefab with a `max` would be used up in one corner of the map. */
static bool deal_the_rest(prefab_dealer *dealer) {
    int32_t count = dealer->work->floor->rooms.count;
    int32_t *order = mg_arena_take(&dealer->work->arena, (size_t)count, sizeof *order);
    if (!order)
        return false;
    for (int32_t i = 0; i < count; i++)
        order[i] = i;
    for (int32_t i = 0; i < count && dealer->wanted > 0; i++) {
        int32_t pick = mg_random_between(&dealer->random, i, count);
        int32_t room = order[pick];
        order[pick] = order[i];
        bool is_end = room == dealer->first_end || room == dealer->last_end;
        if (!is_end)
            deal_to_room(dealer, room, MG_ROLELESS_PREFABS | MG_SIDE_ROLE_PREFABS);
        else if (dealer->work->is_choosy) /* later, a drawing with no free floor may be the cause */
            deal_to_room(dealer, room, MG_ROLELESS_PREFABS);
    }
    return true;
}

migung_status mg_choose_prefabs(mg_work *work) {
    if (mg_prefab_count(work->recipe) == 0)
        return MIGUNG_OK;
    int64_t rooms = work->floor->rooms.count;
    prefab_dealer dealer = {
        .work = work,
        .random = mg_stream_of(work, MG_STREAM_PREFABS),
        .wanted = (int32_t)((rooms * work->settings->rooms_prefab_share + MG_ONE / 2) / MG_ONE),
    };
    work->room_prefabs = mg_arena_take_zeroed(&work->arena, (size_t)rooms, sizeof(mg_prefab *));
    if (!work->room_prefabs || !mg_fill_urn(work, &dealer.urn))
        return MIGUNG_NO_MEMORY;
    seat_required(&dealer);
    reserve_ends(&dealer);
    deal_end_role(&dealer, MG_START_PREFABS);
    deal_end_role(&dealer, MG_EXIT_PREFABS);
    deal_end_role(&dealer, MG_BOSS_PREFABS);
    return deal_the_rest(&dealer) ? MIGUNG_OK : MIGUNG_NO_MEMORY;
}

#include "generate/seating.h"

#include "generate/footing.h"

enum {
    SEAT_IMPOSSIBLE = -1,
    SEAT_POOR = 0,
    SEAT_GOOD = 1 /* and one more for each further socket that faces inland */
};

typedef struct seat_offer {
    const mg_work *work;
    const mg_prefab *prefab;
    mg_rect space;
    int32_t coasts; /* a bit for each direction in which the leaf ends at the map's edge */
    bool has_stairs;
    int32_t sockets[4]; /* how many face each way in the drawing */
} seat_offer;

static int32_t coasts_of_leaf(const migung_floor *floor, const migung_node *leaf) {
    return (leaf->y == 0) << MIGUNG_NORTH | (leaf->x + leaf->w == floor->width) << MIGUNG_EAST |
           (leaf->y + leaf->h == floor->height) << MIGUNG_SOUTH | (leaf->x == 0) << MIGUNG_WEST;
}

static int32_t count_inland_sockets(const seat_offer *offer, mg_stance stance) {
    const mg_drawing *drawing = offer->prefab->drawing;
    if (offer->coasts == 0 || !drawing->sockets_are_drawn || offer->work->floor->rooms.count == 1)
        return SEAT_GOOD;
    int32_t count = 0;
    for (int32_t facing = 0; facing < 4; facing++)
        count += offer->sockets[facing] * (~offer->coasts >> mg_turned_facing(stance, facing) & 1);
    return count;
}

/* Sets the room's size, and also its place if the stairs decide that. A seat that cannot match
 * `best` counts as impossible. */
static int32_t rate_seat(const seat_offer *offer, mg_stance stance, int32_t best, mg_rect *room) {
    const mg_drawing *drawing = offer->prefab->drawing;
    *room = mg_room_size(drawing, stance);
    if (!mg_stance_is_allowed(offer->prefab, stance) || room->w > offer->space.w ||
        room->h > offer->space.h)
        return SEAT_IMPOSSIBLE;
    int32_t rating = count_inland_sockets(offer, stance);
    if (!offer->has_stairs)
        return rating;
    mg_footing footing;
    if (rating < best ||
        !mg_find_footing(drawing, stance, offer->work->stairs, offer->space, &footing))
        return SEAT_IMPOSSIBLE;
    *room = footing.room;
    return footing.is_open ? rating : SEAT_POOR;
}

/* Any of the best, each as likely as another. Returns its rating. */
static int32_t pick_stance(const seat_offer *offer, mg_random *random, mg_stance *picked,
                           mg_rect *room) {
    int32_t best = SEAT_IMPOSSIBLE;
    int32_t count = 0;
    mg_stance stances[MG_STANCE_COUNT];
    mg_rect rooms[MG_STANCE_COUNT];
    for (int32_t i = 0; i < MG_STANCE_COUNT; i++) {
        mg_rect rect;
        int32_t rating = rate_seat(offer, mg_stance_at(i), best, &rect);
        count = rating > best ? 0 : count;
        best = mg_max(best, rating);
        stances[count] = mg_stance_at(i);
        rooms[count] = rect;
        count += rating == best;
    }
    int32_t nth = mg_random_between(random, 0, count);
    *picked = stances[nth];
    *room = rooms[nth];
    return best;
}

bool mg_seat_prefab(mg_work *work, int32_t room, const mg_prefab *prefab, bool is_required,
                    mg_random *random) {
    migung_room *seated = &work->floor->rooms.items[room];
    seat_offer offer = {work,
                        prefab,
                        mg_space_of(work, seated),
                        coasts_of_leaf(work->floor, &work->floor->nodes.items[seated->leaf]),
                        mg_holds_stairs(work, room),
                        {0}};
    for (int32_t i = 0; i < prefab->drawing->socket_count; i++)
        offer.sockets[prefab->drawing->sockets[i].facing]++;
    mg_stance stance;
    mg_rect rect;
    if (pick_stance(&offer, random, &stance, &rect) < (is_required ? SEAT_POOR : SEAT_GOOD))
        return false;
    if (!offer.has_stairs) {
        rect.x = offer.space.x + mg_random_between(random, 0, offer.space.w - rect.w + 1);
        rect.y = offer.space.y + mg_random_between(random, 0, offer.space.h - rect.h + 1);
    }
    seated->x = rect.x;
    seated->y = rect.y;
    seated->w = rect.w;
    seated->h = rect.h;
    seated->mirrored = stance.mirrored;
    seated->turns = stance.turns;
    work->room_prefabs[room] = prefab;
    return true;
}

#include "generate/rooms/placing.h"

#include "generate/common/landing.h"

enum {
    FIT_IMPOSSIBLE = -1,
    FIT_POOR = 0,
    FIT_GOOD = 1 /* and one more for each further socket that faces inland */
};

typedef struct placing {
    const mg_rooms *rooms;
    const mg_prefab *prefab;
    int32_t room;
    mg_rect space;
    int32_t coasts;          /* a bit for each direction in which the leaf ends at the map's edge */
    const mg_stairs *stairs; /* or NULL */
    int32_t sockets[4];      /* how many face each way in the drawing */
} placing;

static int32_t coasts_of_leaf(const migung_floor *floor, const migung_node *leaf) {
    return (leaf->y == 0) << MIGUNG_NORTH | (leaf->x + leaf->w == floor->width) << MIGUNG_EAST |
           (leaf->y + leaf->h == floor->height) << MIGUNG_SOUTH | (leaf->x == 0) << MIGUNG_WEST;
}

static int32_t count_inland_sockets(const placing *offer, mg_orientation orientation) {
    const mg_drawing *drawing = offer->prefab->drawing;
    if (offer->coasts == 0 || !drawing->sockets_are_drawn || offer->rooms->layout->plot_count == 1)
        return FIT_GOOD;
    int32_t count = 0;
    for (int32_t facing = 0; facing < 4; facing++)
        count +=
            offer->sockets[facing] * (~offer->coasts >> mg_turned_facing(orientation, facing) & 1);
    return count;
}

/* With a plan, a fit is good if every link has a socket that faces its way. */
static int32_t rate_sockets(const placing *offer, mg_orientation orientation) {
    const mg_plan *plan = offer->rooms->layout->plan;
    if (!plan)
        return count_inland_sockets(offer, orientation);
    int32_t faced =
        mg_count_faced_links(offer->rooms, offer->room, offer->prefab->drawing, orientation);
    if (plan->rooms[offer->room].prefab)
        return faced;
    const mg_drawing *drawing = offer->prefab->drawing;
    bool is_large_enough = mg_min(drawing->w, drawing->h) - 2 >= plan->rooms[offer->room].size;
    return is_large_enough && faced == mg_link_count_of(plan, offer->room) ? FIT_GOOD
                                                                           : FIT_IMPOSSIBLE;
}

/* Sets the room's size, and also its place if the stairs decide that. A fit that cannot match
 * `best` counts as impossible. */
static int32_t rate_fit(const placing *offer, mg_orientation orientation, int32_t best,
                        mg_rect *room) {
    const mg_drawing *drawing = offer->prefab->drawing;
    *room = mg_room_size(drawing, orientation);
    if (!mg_may_orient(offer->prefab, orientation) || room->w > offer->space.w ||
        room->h > offer->space.h)
        return FIT_IMPOSSIBLE;
    int32_t rating = rate_sockets(offer, orientation);
    if (!offer->stairs || rating == FIT_IMPOSSIBLE)
        return rating;
    mg_landing landing;
    if (rating < best ||
        !mg_find_landing(drawing, orientation, *offer->stairs, offer->space, &landing))
        return FIT_IMPOSSIBLE;
    *room = landing.room;
    return landing.is_open ? rating : FIT_POOR;
}

/* Any of the best, each as likely as another. Returns its rating. */
static int32_t pick_orientation(const placing *offer, mg_random *random, mg_orientation *picked,
                                mg_rect *room) {
    int32_t best = FIT_IMPOSSIBLE;
    int32_t count = 0;
    mg_orientation orientations[MG_ORIENTATION_COUNT];
    mg_rect rects[MG_ORIENTATION_COUNT];
    for (int32_t i = 0; i < MG_ORIENTATION_COUNT; i++) {
        mg_rect rect;
        int32_t rating = rate_fit(offer, mg_orientation_at(i), best, &rect);
        count = rating > best ? 0 : count;
        best = mg_max(best, rating);
        orientations[count] = mg_orientation_at(i);
        rects[count] = rect;
        count += rating == best;
    }
    int32_t nth = mg_random_between(random, 0, count);
    *picked = orientations[nth];
    *room = rects[nth];
    return best;
}

bool mg_place_prefab(mg_rooms *rooms, int32_t room, const mg_prefab *prefab, bool is_required,
                     mg_random *random) {
    migung_room *placed = &rooms->items[room];
    placing offer = {
        rooms,
        prefab,
        room,
        rooms->layout->plots[room].space,
        coasts_of_leaf(rooms->attempt->floor, &rooms->attempt->floor->nodes.items[placed->leaf]),
        mg_stairs_in(rooms, room),
        {0}};
    for (int32_t i = 0; i < prefab->drawing->socket_count; i++)
        offer.sockets[prefab->drawing->sockets[i].facing]++;
    mg_orientation orientation;
    mg_rect rect;
    if (pick_orientation(&offer, random, &orientation, &rect) < (is_required ? FIT_POOR : FIT_GOOD))
        return false;
    if (!offer.stairs) {
        rect.x = offer.space.x + mg_random_between(random, 0, offer.space.w - rect.w + 1);
        rect.y = offer.space.y + mg_random_between(random, 0, offer.space.h - rect.h + 1);
    }
    placed->x = rect.x;
    placed->y = rect.y;
    placed->w = rect.w;
    placed->h = rect.h;
    placed->mirrored = orientation.mirrored;
    placed->turns = orientation.turns;
    rooms->shapes[room] =
        (mg_shape){.drawing = prefab->drawing, .prefab = prefab, .is_required = is_required};
    return true;
}

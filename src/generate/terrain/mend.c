/* Mends a room that water has cut up. Its goals and its large dry pieces are joined by the bridges
 * that cross least water, and the scraps that are left are drowned.
 *
 * No room's floor touches another's, so a search that keeps to floor keeps to the room. */
#include "generate/terrain/land.h"

enum {
    ROOMY_PIECE = 12, /* tiles: worth a bridge, and enough for the ends and some keys */
    SEARCH_FLAGS = MG_LAND_SEEN | MG_LAND_JOINED | 3 * MG_LAND_STEP
};

static bool is_floor_without(const mg_land *land, int32_t tile, uint8_t flags) {
    return land->floor->tiles[tile] == MIGUNG_TILE_FLOOR && !(land->flags[tile] & flags);
}

static void forget_search(mg_land *land, mg_rect room) {
    for (int32_t y = room.y; y < room.y + room.h; y++) {
        uint8_t *row = land->flags + mg_land_index(land, room.x, y);
        for (int32_t x = 0; x < room.w; x++)
            row[x] &= (uint8_t)~SEARCH_FLAGS;
    }
}

/* The first tile of floor that has all of some flags, or MIGUNG_NONE. */
static int32_t first_floor_with(const mg_land *land, mg_rect room, uint8_t flags) {
    for (int32_t y = room.y; y < room.y + room.h; y++) {
        int32_t row = mg_land_index(land, room.x, y);
        for (int32_t tile = row; tile < row + room.w; tile++) {
            if ((land->flags[tile] & flags) == flags && is_floor_without(land, tile, 0))
                return tile;
        }
    }
    return MIGUNG_NONE;
}

/* Sees and lists the floor that steps lead to, the nearest first. Returns how much that is. */
static int32_t list_floor_from(mg_land *land, int32_t origin, uint8_t barred) {
    int32_t count = 0;
    land->flags[origin] |= MG_LAND_SEEN;
    land->list[count++] = origin;
    for (int32_t nth = 0; nth < count; nth++) {
        for (int32_t way = MIGUNG_NORTH; way <= MIGUNG_WEST; way++) {
            int32_t next = land->list[nth] + land->steps[way];
            if (!is_floor_without(land, next, barred | MG_LAND_SEEN))
                continue;
            land->flags[next] |= MG_LAND_SEEN;
            land->list[count++] = next;
        }
    }
    return count;
}

static void dry_tile(mg_land *land, int32_t tile, uint8_t terrain) {
    if (land->flags[tile] & MG_LAND_WET)
        land->floor->terrain[tile] = terrain;
    land->flags[tile] &= (uint8_t)~MG_LAND_WET;
}

/* ---- Dry pieces ----------------------------------------------------------------------------- */

typedef struct dry_pieces {
    int32_t count, roomy;
} dry_pieces;

/* Each roomy piece gets a goal. */
static dry_pieces find_dry_pieces(mg_land *land, mg_rect room) {
    dry_pieces pieces = {0};
    for (int32_t y = room.y; y < room.y + room.h; y++) {
        int32_t row = mg_land_index(land, room.x, y);
        for (int32_t tile = row; tile < row + room.w; tile++) {
            if (!is_floor_without(land, tile, MG_LAND_WET | MG_LAND_SEEN))
                continue;
            int32_t spare = 0;
            for (int32_t nth = list_floor_from(land, tile, MG_LAND_WET); nth-- > 0;)
                spare += !(land->flags[land->list[nth]] & MG_LAND_GOAL);
            pieces.count++;
            pieces.roomy += spare >= ROOMY_PIECE;
            land->flags[tile] |= spare >= ROOMY_PIECE ? MG_LAND_GOAL : 0;
        }
    }
    forget_search(land, room);
    return pieces;
}

/* Makes a roomy piece, by a doorway if the room has one. */
static void reclaim_ground(mg_land *land, mg_rect room) {
    int32_t origin = first_floor_with(land, room, MG_LAND_GOAL);
    origin = origin == MIGUNG_NONE ? first_floor_with(land, room, 0) : origin;
    land->flags[origin] |= MG_LAND_GOAL;
    int32_t count = list_floor_from(land, origin, 0);
    for (int32_t nth = 0, spare = 0; nth < count && spare < ROOMY_PIECE; nth++) {
        dry_tile(land, land->list[nth], 0);
        spare += !(land->flags[land->list[nth]] & MG_LAND_GOAL);
    }
    forget_search(land, room);
}

static bool drown_beside_water(mg_land *land, int32_t tile) {
    for (int32_t way = MIGUNG_NORTH; way <= MIGUNG_WEST; way++) {
        int32_t next = tile + land->steps[way];
        if (land->flags[next] & MG_LAND_WET) {
            land->floor->terrain[tile] = land->floor->terrain[next];
            land->flags[tile] |= MG_LAND_WET;
            return true;
        }
    }
    return false;
}

/* Each tile of a scrap takes the terrain of a neighbour, from its shore inwards. */
static void drown_scraps(mg_land *land, mg_rect room) {
    list_floor_from(land, first_floor_with(land, room, MG_LAND_GOAL), MG_LAND_WET);
    for (int32_t y = room.y; y < room.y + room.h; y++) {
        int32_t row = mg_land_index(land, room.x, y);
        for (int32_t tile = row; tile < row + room.w; tile++) {
            if (!is_floor_without(land, tile, MG_LAND_WET | MG_LAND_SEEN) ||
                !drown_beside_water(land, tile))
                continue;
            int32_t count = list_floor_from(land, tile, MG_LAND_WET);
            for (int32_t nth = 1; nth < count; nth++)
                drown_beside_water(land, land->list[nth]);
        }
    }
    forget_search(land, room);
}

/* ---- Bridges -------------------------------------------------------------------------------- */

/* A square body stands on a tile with its top left corner. */
typedef enum footing {
    FOOTING_NONE,
    FOOTING_WET,
    FOOTING_DRY
} footing;

static footing footing_at(const mg_land *land, int32_t stand, int32_t side) {
    uint8_t flags = 0;
    for (int32_t y = 0; y < side; y++) {
        int32_t row = stand + y * land->floor->width;
        for (int32_t tile = row; tile < row + side; tile++) {
            if (!is_floor_without(land, tile, 0))
                return FOOTING_NONE;
            flags |= land->flags[tile];
        }
    }
    return flags & MG_LAND_WET ? FOOTING_WET : FOOTING_DRY;
}

/* Notes how each stand is reached over the least water. Dry stands wait in a stack at the end of
 * the list, and go before the wet ones in the queue at its start. */
static void search_for_bridges(mg_land *land, int32_t origin, int32_t side) {
    int32_t *const bottom = land->list + (ptrdiff_t)land->floor->width * land->floor->height;
    int32_t *top = bottom;
    int32_t *head = land->list;
    int32_t *tail = head;
    land->flags[origin] |= MG_LAND_SEEN | MG_LAND_JOINED;
    *--top = origin;
    while (top < bottom || head < tail) {
        int32_t stand = top < bottom ? *top++ : *head++;
        for (int32_t way = MIGUNG_NORTH; way <= MIGUNG_WEST; way++) {
            int32_t next = stand + land->steps[way];
            footing found =
                land->flags[next] & MG_LAND_SEEN ? FOOTING_NONE : footing_at(land, next, side);
            if (found == FOOTING_NONE)
                continue;
            land->flags[next] |= (uint8_t)(MG_LAND_SEEN | way * MG_LAND_STEP);
            *(found == FOOTING_DRY ? --top : tail++) = next;
        }
    }
}

static void bridge_stand(mg_land *land, int32_t stand, int32_t side) {
    for (int32_t nth = 0; nth < side * side; nth++)
        dry_tile(land, stand + nth / side * land->floor->width + nth % side, land->bridge);
}

/* Bridges the way from a stand back to those that are joined. The first one starts the search. */
static void join_stand(mg_land *land, int32_t stand, int32_t side) {
    if (!(land->flags[stand] & MG_LAND_SEEN)) {
        bridge_stand(land, stand, side);
        search_for_bridges(land, stand, side);
    }
    while (!(land->flags[stand] & MG_LAND_JOINED)) {
        land->flags[stand] |= MG_LAND_JOINED;
        bridge_stand(land, stand, side);
        stand -= land->steps[land->flags[stand] / MG_LAND_STEP];
    }
}

static void join_goals(mg_land *land, mg_rect room) {
    for (int32_t y = room.y; y < room.y + room.h; y++) {
        int32_t row = mg_land_index(land, room.x, y);
        for (int32_t tile = row; tile < row + room.w; tile++) {
            if (land->flags[tile] & MG_LAND_GOAL && is_floor_without(land, tile, 0))
                join_stand(land, tile, 1);
        }
    }
    forget_search(land, room);
}

/* Where a body first stands wholly inside a door's room, or MIGUNG_NONE if it cannot. */
static int32_t stand_inside_door(const mg_land *land, const migung_door *door, int32_t side) {
    int32_t depth = mg_step_sign(door->facing) > 0 ? side : 1;
    mg_rect line = mg_rect_moved(MG_RECT_OF(door), door->facing, -depth);
    for (int32_t nth = 0; nth + side <= line.w * line.h; nth++) {
        mg_rect body = {line.x + nth % line.w, line.y + nth / line.w, side, side};
        if (mg_rect_holds(MG_RECT_OF(&land->floor->rooms.items[door->room]), body) &&
            mg_is_all(land->floor, body, MIGUNG_TILE_FLOOR))
            return mg_land_index(land, body.x, body.y);
    }
    return MIGUNG_NONE;
}

static void join_doors_for_body(mg_land *land, int32_t room, int32_t side) {
    const migung_floor *floor = land->floor;
    for (int32_t nth = 0; nth < floor->rooms.items[room].door_count; nth++) {
        const migung_door *door = migung_door_at(floor, migung_room_door(floor, room, nth));
        int32_t stand = stand_inside_door(land, door, side);
        if (stand != MIGUNG_NONE)
            join_stand(land, stand, side);
    }
    forget_search(land, MG_RECT_OF(&floor->rooms.items[room]));
}

/* The only room of a floor has no door, and a body still needs somewhere to stand. */
static void keep_middle_for_body(mg_land *land, mg_rect room, int32_t side) {
    int32_t stand = mg_land_index(land, room.x + (room.w - side) / 2, room.y + (room.h - side) / 2);
    if (mg_min(room.w, room.h) < side || footing_at(land, stand, side) == FOOTING_NONE)
        return;
    bridge_stand(land, stand, side);
    land->flags[stand] |= MG_LAND_GOAL;
}

/* ---- The room as a whole ------------------------------------------------------------------- */

/* If `a` and `b` meet only at a corner, dries one of the two tiles that touch both. */
static bool close_diagonal_gap(mg_land *land, int32_t a, int32_t b, int32_t side, int32_t other) {
    if (!(land->flags[side] & land->flags[other] & MG_LAND_WET) ||
        !is_floor_without(land, a, MG_LAND_WET) || !is_floor_without(land, b, MG_LAND_WET) ||
        !is_floor_without(land, side, 0))
        return false;
    dry_tile(land, side, land->floor->terrain[a]);
    return true;
}

static void close_diagonal_gaps(mg_land *land, mg_rect room) {
    for (bool has_closed = true; has_closed;) {
        has_closed = false;
        for (int32_t y = room.y; y < room.y + room.h - 1; y++) {
            int32_t row = mg_land_index(land, room.x, y);
            for (int32_t tile = row; tile < row + room.w - 1; tile++) {
                int32_t below = tile + land->floor->width;
                has_closed |= close_diagonal_gap(land, tile, below + 1, below, tile + 1);
                has_closed |= close_diagonal_gap(land, tile + 1, below, below + 1, tile);
            }
        }
    }
}

void mg_mend_room(mg_land *land, int32_t room) {
    mg_rect rect = MG_RECT_OF(&land->floor->rooms.items[room]);
    if (first_floor_with(land, rect, MG_LAND_WET) == MIGUNG_NONE)
        return;
    const mg_settings *settings = land->attempt->settings;
    if (settings->corridors_width > 1)
        join_doors_for_body(land, room, settings->corridors_width);
    if (settings->corridors_clearance && land->floor->rooms.items[room].door_count == 0)
        keep_middle_for_body(land, rect, settings->corridors_width);
    dry_pieces pieces = find_dry_pieces(land, rect);
    if (pieces.roomy == 0)
        reclaim_ground(land, rect);
    if (pieces.roomy == 0 || pieces.count > 1) {
        join_goals(land, rect);
        drown_scraps(land, rect);
    }
    close_diagonal_gaps(land, rect);
}

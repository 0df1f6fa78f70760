/* Makes tunnels of corridors: each straight piece is pushed from side to side, and made wider and
 * narrower, a tile at a time. A tile changes only if it is a simple point, one whose change joins
 * nothing and parts nothing, so the room graph stays as it is. */
#include "generate/common/canvas.h"
#include "generate/digging/digger.h"

enum {
    MOST_SWAY = 3,
    MOST_SWELL = 2
};

/* The eight neighbours of a tile, in order round it. The even ones are at its sides. */
static const mg_point ring_round_tile[8] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                            {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};

typedef struct tunneller {
    mg_digger *digger;
    mg_random random;
    int32_t spare_tiles; /* of the passage in hand, before it would be too long */
} tunneller;

/* What lies round a tile. */
typedef struct ring_survey {
    int32_t runs; /* of corridor, round the ring */
    int32_t open_sides;
    bool is_by_room; /* or by a doorway, or water */
    bool faces_room; /* one of those is at a side, and not only at a corner */
} ring_survey;

static uint8_t tile_round(const migung_floor *floor, mg_point at, int32_t nth) {
    return *mg_tile(floor, at.x + ring_round_tile[nth % 8].x, at.y + ring_round_tile[nth % 8].y);
}

static ring_survey survey_round(const migung_floor *floor, mg_point at) {
    ring_survey found = {0};
    for (int32_t nth = 0; nth < 8; nth++) {
        uint8_t tile = tile_round(floor, at, nth);
        bool is_open = tile == MIGUNG_TILE_CORRIDOR;
        found.runs += is_open && tile_round(floor, at, nth + 1) != MIGUNG_TILE_CORRIDOR;
        found.open_sides += is_open && nth % 2 == 0;
        bool is_room =
            tile == MIGUNG_TILE_FLOOR || tile == MIGUNG_TILE_DOORWAY || tile == MIGUNG_TILE_WATER;
        found.is_by_room |= is_room;
        found.faces_room |= is_room && nth % 2 == 0;
    }
    return found;
}

static bool is_simple(ring_survey round) {
    return round.runs == 1 && round.open_sides > 0 && round.open_sides < 4 && !round.is_by_room;
}

static void try_to_dig(tunneller *self, mg_point at) {
    migung_floor *floor = self->digger->floor;
    if (self->spare_tiles <= 0 || !mg_may_be_floor(self->digger->rooms->layout, floor, at))
        return;
    uint8_t tile = *mg_tile(floor, at.x, at.y);
    if ((tile == MIGUNG_TILE_ROCK || tile == MIGUNG_TILE_WALL) &&
        is_simple(survey_round(floor, at))) {
        mg_carve(floor, (mg_rect){at.x, at.y, 1, 1});
        self->spare_tiles--;
    }
}

static bool is_tunnel(const tunneller *self, mg_point at) {
    return migung_tile_at(self->digger->floor, at.x, at.y) == MIGUNG_TILE_CORRIDOR;
}

static bool is_nub(ring_survey round) {
    return round.open_sides == 1 && !round.faces_room;
}

static bool try_to_fill(migung_floor *floor, mg_point at, bool (*may_go)(ring_survey)) {
    if (*mg_tile(floor, at.x, at.y) != MIGUNG_TILE_CORRIDOR || !may_go(survey_round(floor, at)))
        return false;
    *mg_tile(floor, at.x, at.y) = MIGUNG_TILE_WALL;
    return true;
}

static mg_point tile_of_segment(mg_rect rect, int32_t along, int32_t aside) {
    return rect.w > rect.h ? (mg_point){rect.x + along, rect.y + aside}
                           : (mg_point){rect.x + aside, rect.y + along};
}

/* Digs from the segment's edge at `aside`, out to `last`. Like the filling below it stops at a gap,
 * since what lies beyond may be another passage, with a length of its own to keep. */
static void dig_aside(tunneller *self, mg_rect rect, int32_t along, int32_t aside, int32_t step,
                      int32_t last) {
    for (; aside * step < last * step && is_tunnel(self, tile_of_segment(rect, along, aside));
         aside += step)
        try_to_dig(self, tile_of_segment(rect, along, aside + step));
}

/* Fills in the first line, and what lies between it and the tunnel's new middle. */
static void fill_aside(tunneller *self, mg_rect rect, int32_t along, int32_t sway) {
    for (int32_t aside = 0; mg_abs(aside) < mg_abs(sway) - 1; aside += sway > 0 ? 1 : -1) {
        mg_point at = tile_of_segment(rect, along, aside);
        if (!is_tunnel(self, at))
            return;
        self->spare_tiles += try_to_fill(self->digger->floor, at, is_simple);
    }
}

/* Goes along a segment with a middle and a breadth that each wander by a step at a time. */
static void wind_segment(tunneller *self, mg_rect rect) {
    int32_t length = mg_max(rect.w, rect.h);
    int32_t breadth = mg_min(rect.w, rect.h);
    int32_t sway = 0;
    int32_t drift = mg_random_toss(&self->random) ? 1 : -1;
    int32_t swell = 1;
    bool may_move = breadth == 1 && self->digger->settings->corridors_width == 1;
    int32_t filled = MIGUNG_NONE; /* a place where the tunnel has left its first line */
    for (int32_t along = 0; along < length; along++) {
        drift = mg_abs(sway) == MOST_SWAY || mg_random_chance(&self->random, 200)
                    ? (sway > 0 ? -1 : 1)
                    : drift;
        sway += mg_random_chance(&self->random, 600) ? drift : 0;
        sway = mg_clamp(sway, along + 1 - length, length - 1 - along);
        swell = mg_clamp(swell + mg_random_between(&self->random, -1, 2), 1, MOST_SWELL);
        dig_aside(self, rect, along, 0, -1, sway - swell / 2);
        dig_aside(self, rect, along, breadth - 1, 1, breadth - 1 + sway + (swell + 1) / 2);
        if (filled != MIGUNG_NONE)
            fill_aside(self, rect, filled, sway);
        filled = may_move ? along : MIGUNG_NONE;
    }
}

/* Fills the dead ends that winding has left round a segment. Returns whether there were any. */
static bool fill_nubs(migung_floor *floor, mg_rect reach) {
    bool has_filled = false;
    for (mg_point at = {reach.x, reach.y}; at.y < reach.y + reach.h; at.y++) {
        for (at.x = reach.x; at.x < reach.x + reach.w; at.x++)
            has_filled |= try_to_fill(floor, at, is_nub);
    }
    return has_filled;
}

/* Makes rock again of the walls that have nothing left to wall in. */
static void clear_idle_walls(migung_floor *floor, mg_rect reach) {
    for (mg_point at = {reach.x, reach.y}; at.y < reach.y + reach.h; at.y++) {
        for (at.x = reach.x; at.x < reach.x + reach.w; at.x++) {
            if (*mg_tile(floor, at.x, at.y) != MIGUNG_TILE_WALL)
                continue;
            ring_survey round = survey_round(floor, at);
            if (round.runs == 0 && round.open_sides == 0 && !round.is_by_room)
                *mg_tile(floor, at.x, at.y) = MIGUNG_TILE_ROCK;
        }
    }
}

static mg_rect reach_of_segment(const mg_digger *digger, int32_t segment) {
    return mg_rect_overlap(
        mg_rect_grown(digger->segments.items[segment].rect, MOST_SWAY + MOST_SWELL),
        mg_rect_grown(mg_whole_map(digger->floor), -1));
}

static void wind_passage(tunneller *self, int32_t first) {
    mg_digger *digger = self->digger;
    const mg_segment *segments = digger->segments.items;
    self->spare_tiles = digger->most_tiles > 0 ? digger->most_tiles : INT32_MAX / 2;
    int32_t segment = first;
    do {
        self->spare_tiles -= segments[segment].tiles;
    } while ((segment = segments[segment].next_in_passage) != first);
    do {
        wind_segment(self, segments[segment].rect);
    } while ((segment = segments[segment].next_in_passage) != first);
    do {
        while (fill_nubs(digger->floor, reach_of_segment(digger, segment)))
            continue;
        clear_idle_walls(digger->floor, reach_of_segment(digger, segment));
    } while ((segment = segments[segment].next_in_passage) != first);
}

/* Passages that lead to a cave come first in the share, and a hallway is left straight. */
void mg_wind_passages(mg_digger *digger) {
    const migung_floor *floor = digger->floor;
    tunneller self = {digger, mg_stream_of(digger->attempt, MG_STREAM_WINDING), 0};
    int64_t wanted =
        ((int64_t)floor->passages.count * digger->settings->corridors_winding + MG_ONE / 2) /
        MG_ONE;
    for (int32_t pass = 0; pass < 2 && !mg_is_building(digger->settings); pass++) {
        for (int32_t passage = 0; passage < floor->passages.count && wanted > 0; passage++) {
            mg_door_list doors = mg_doors_of_passage(floor, passage);
            bool has_cave = false;
            for (int32_t i = 0; i < doors.count; i++)
                has_cave |= mg_is_cave(digger->rooms, floor->doors.items[doors.items[i]].room);
            if (has_cave != (pass == 0) ||
                (pass == 1 &&
                 mg_random_between(&self.random, passage, floor->passages.count) - passage >=
                     wanted))
                continue;
            wanted--;
            if (digger->rings.items[doors.items[0]].segment != MIGUNG_NONE)
                wind_passage(&self, digger->rings.items[doors.items[0]].segment);
        }
    }
}

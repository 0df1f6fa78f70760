/* Runs two caves together: each is dug out to the line between their leaves, and that is opened. */
#include "generate/common/canvas.h"
#include "generate/digging/shared_walls.h"

enum {
    WIDEST_MOUTH = 5,
    DEEPEST_DIG = 8,
    FAR_IN = 1000,
    PLACES_TRIED = 24
};

/* The line between two caves. */
typedef struct cave_line {
    mg_digger *digger;
    mg_rect rooms[2];
    int32_t facing; /* from the first to the second */
    int32_t line;
    int32_t from, to; /* the part along it that both have */
} cave_line;

/* The tile so many steps into one of the caves. */
static mg_point tile_within(const cave_line *line, int32_t side, int32_t along, int32_t depth) {
    mg_rect tile = mg_rect_moved(mg_strip(line->facing, line->line, along, 1), line->facing,
                                 side ? depth : -depth);
    return (mg_point){tile.x, tile.y};
}

static bool is_near_passage(const migung_floor *floor, mg_point at) {
    for (int32_t i = 0; i < 9; i++) {
        uint8_t tile = *mg_tile(floor, at.x + i % 3 - 1, at.y + i / 3 - 1);
        if (tile == MIGUNG_TILE_CORRIDOR || tile == MIGUNG_TILE_DOORWAY)
            return true;
    }
    return false;
}

static bool may_dig(const cave_line *line, mg_point at) {
    return mg_may_be_floor(line->digger->rooms->layout, line->digger->floor, at) &&
           !is_near_passage(line->digger->floor, at);
}

/* The tiles to dig from the line to a cave's floor; FAR_IN if there is no clear way. */
static int32_t depth_to_floor(const cave_line *line, int32_t side, int32_t along) {
    for (int32_t depth = 1; depth <= DEEPEST_DIG; depth++) {
        mg_point at = tile_within(line, side, along, depth);
        if (!mg_rect_has(line->rooms[side], at))
            break;
        if (*mg_tile(line->digger->floor, at.x, at.y) == MIGUNG_TILE_FLOOR)
            return depth - 1;
        if (!may_dig(line, at))
            break;
    }
    return FAR_IN;
}

static int32_t cost_of_mouth(const cave_line *line, int32_t from, int32_t width) {
    int32_t cost = 0;
    for (int32_t along = from; along < from + width && cost < FAR_IN; along++) {
        cost += may_dig(line, tile_within(line, 0, along, 0)) ? 0 : FAR_IN;
        cost += depth_to_floor(line, 0, along) + depth_to_floor(line, 1, along);
    }
    return cost;
}

static void dig_tile(migung_floor *floor, mg_point at, uint8_t kind) {
    for (int32_t i = 0; i < 9; i++) {
        uint8_t *tile = mg_tile(floor, at.x + i % 3 - 1, at.y + i / 3 - 1);
        *tile = *tile == MIGUNG_TILE_ROCK ? MG_TILE_DRAWN_WALL : *tile;
    }
    *mg_tile(floor, at.x, at.y) = kind;
}

/* Digs straight in behind the mouth, and flares out beside it where the cave is near. */
static void dig_funnel(const cave_line *line, int32_t side, int32_t from, int32_t width) {
    for (int32_t along = from - 2; along < from + width + 2; along++) {
        int32_t depth =
            along >= line->from && along < line->to ? depth_to_floor(line, side, along) : FAR_IN;
        int32_t aside = mg_max(mg_max(from - along, along - (from + width - 1)), 0);
        for (int32_t step = 1 + aside; step <= depth && depth < FAR_IN; step++)
            dig_tile(line->digger->floor, tile_within(line, side, along, step), MIGUNG_TILE_FLOOR);
    }
}

static bool find_line(mg_digger *digger, mg_link link, cave_line *line) {
    mg_rect a = MG_RECT_OF(&digger->floor->rooms.items[link.a]);
    mg_rect b = MG_RECT_OF(&digger->floor->rooms.items[link.b]);
    mg_rect gap = mg_rect_overlap(a, b);
    if (gap.w == -1)
        *line = (cave_line){digger,    {a, b}, b.x > a.x ? MIGUNG_EAST : MIGUNG_WEST,
                            gap.x - 1, gap.y,  gap.y + gap.h};
    else
        *line = (cave_line){digger,    {a, b}, b.y > a.y ? MIGUNG_SOUTH : MIGUNG_NORTH,
                            gap.y - 1, gap.x,  gap.x + gap.w};
    return mg_min(gap.w, gap.h) == -1 && line->to > line->from;
}

/* Where a mouth of that width needs the least digging, or MIGUNG_NONE. */
static int32_t find_mouth(const cave_line *line, int32_t width) {
    int32_t best = MIGUNG_NONE;
    int32_t least = FAR_IN;
    int32_t stride = 1 + (line->to - line->from) / PLACES_TRIED;
    for (int32_t from = line->from; from + width <= line->to; from += stride) {
        int32_t cost = cost_of_mouth(line, from, width);
        best = cost < least ? from : best;
        least = mg_min(least, cost);
    }
    return best;
}

migung_status mg_open_mouth(mg_digger *digger, mg_link link, mg_random *random) {
    cave_line line;
    if (!find_line(digger, link, &line))
        return MIGUNG_NO_FIT;
    int32_t narrowest = mg_max(digger->settings->corridors_width, link.style == MG_TIDY ? 3 : 1);
    int32_t width = mg_max(mg_random_between(random, 3, WIDEST_MOUTH + 1), narrowest);
    int32_t from = find_mouth(&line, width);
    while (from == MIGUNG_NONE && width > narrowest)
        from = find_mouth(&line, --width);
    if (from == MIGUNG_NONE)
        return MIGUNG_NO_FIT;
    dig_funnel(&line, 0, from, width);
    dig_funnel(&line, 1, from, width);
    for (int32_t along = from; along < from + width; along++)
        dig_tile(digger->floor, tile_within(&line, 0, along, 0), MIGUNG_TILE_DOORWAY);
    return mg_open_shared_wall(digger, mg_strip(line.facing, line.line, from, width), link.a,
                               link.b, line.facing)
               ? MIGUNG_OK
               : MIGUNG_NO_MEMORY;
}

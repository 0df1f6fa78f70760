#include "generate/digging/dig_cost.h"

#include "generate/common/canvas.h"

enum {
    COST_STEP = 2,
    COST_NEAR_WALL = 2,
    COST_SHARED_WALL = 8
};

int32_t mg_cost_to_dig(mg_rock rock, mg_body body, int32_t depth) {
    const migung_floor *floor = rock.floor;
    int32_t width = rock.spec->width;
    if (!mg_rect_holds(rock.spec->window, (mg_rect){body.at.x, body.at.y, width, width}))
        return MG_COST_FORBIDDEN;
    bool is_level = mg_is_east_or_west(body.heading);
    ptrdiff_t ahead = is_level ? 1 : floor->width;
    ptrdiff_t aside = is_level ? floor->width : 1;
    /* The window keeps one tile from the map's edge, but the second may be off it. */
    int32_t side = is_level ? body.at.y : body.at.x;
    int32_t far_before = side > 1 ? -2 : -1;
    int32_t far_after = width + (side + width + 1 < (is_level ? floor->height : floor->width));
    int32_t first = mg_step_sign(body.heading) > 0 ? width - depth : 0;

    int32_t under = 0; /* each stays 0 while its tiles are rock */
    int32_t beside = 0;
    int32_t beyond = 0;
    for (int32_t nth = first; nth < first + depth; nth++) {
        const uint8_t *line = mg_tile(floor, body.at.x, body.at.y) + nth * ahead;
        for (int32_t i = 0; i < width; i++)
            under |= line[i * aside] ^ MIGUNG_TILE_ROCK;
        beside |= (line[-aside] ^ MIGUNG_TILE_ROCK) | (line[width * aside] ^ MIGUNG_TILE_ROCK);
        beyond |= line[far_before * aside] ^ MIGUNG_TILE_ROCK;
        beyond |= line[far_after * aside] ^ MIGUNG_TILE_ROCK;
    }
    if (under || (beside && rock.spec->style == MG_TIDY))
        return MG_COST_FORBIDDEN;
    return COST_STEP + (beside ? COST_SHARED_WALL : beyond ? COST_NEAR_WALL : 0);
}

/* `to` lies in line with `from`. */
static bool run_is_open(mg_rock rock, mg_point from, int32_t heading, mg_point to) {
    int32_t steps = (to.x - from.x) * mg_step_x(heading) + (to.y - from.y) * mg_step_y(heading);
    for (; steps > 0; steps--) {
        mg_body body = mg_stepped(from, heading);
        if (mg_cost_to_dig(rock, body, 1) == MG_COST_FORBIDDEN)
            return false;
        from = body.at;
    }
    return steps == 0;
}

/* Goes straight ahead, and at each tile tries to cross to the line that leads into `to`. */
bool mg_may_reach_tidily(mg_rock rock, mg_body from, mg_body to) {
    bool ends_level = mg_is_east_or_west(to.heading);
    bool is_parallel = mg_is_east_or_west(from.heading) == ends_level;
    int32_t across = to.at.x > from.at.x ? MIGUNG_EAST : MIGUNG_WEST;
    if (ends_level)
        across = to.at.y > from.at.y ? MIGUNG_SOUTH : MIGUNG_NORTH;
    do {
        mg_point bend = {ends_level ? from.at.x : to.at.x, ends_level ? to.at.y : from.at.y};
        int32_t offset = mg_manhattan(from.at, bend);
        bool may_cross = offset == 0 || (is_parallel && offset >= rock.spec->width + 2);
        if (may_cross && run_is_open(rock, from.at, across, bend) &&
            run_is_open(rock, bend, to.heading, to.at))
            return true;
        from = mg_stepped(from.at, from.heading);
    } while (mg_cost_to_dig(rock, from, 1) != MG_COST_FORBIDDEN);
    return false;
}

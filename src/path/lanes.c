/* The bitmaps that let jump point search cross 64 cells at a time. */
#include "path/grid.h"

#include "base/rect.h"

static inline void put_lane_bits(mg_lane_word *word, int32_t along, uint32_t moves,
                                 int32_t heading) {
    uint64_t wall = !mg_has_move(moves, mg_reverse_move(heading));
    uint64_t stop = wall;
    stop |= mg_opens_left(moves, heading);
    stop |= mg_opens_right(moves, heading);
    word->stops |= stop << (along & 63);
    word->walls |= wall << (along & 63);
}

/* Where a heading's lanes lie among the grid's moves. */
typedef struct lane_layout {
    int32_t count, length;
    int32_t first;            /* the index at which lane 0 begins */
    int32_t next_lane, ahead; /* changes in the index */
} lane_layout;

static lane_layout lane_layout_of(const migung_grid *grid, int32_t heading) {
    bool rows = mg_move_y(heading) == 0;
    migung_cell first = {heading == MG_MOVE_WEST ? grid->width - 1 : 0,
                         heading == MG_MOVE_NORTH ? grid->height - 1 : 0};
    return (lane_layout){
        .count = rows ? grid->height : grid->width,
        .length = rows ? grid->width : grid->height,
        .first = mg_grid_index(grid, first),
        .next_lane = rows ? grid->stride : 1,
        .ahead = mg_move_y(heading) * grid->stride + mg_move_x(heading),
    };
}

/* The word that begins `begin` cells along a lane. What lies past the lane's end is wall. */
static mg_lane_word make_lane_word(const uint8_t *lane, const lane_layout *layout, int32_t begin,
                                   int32_t heading) {
    int32_t end = mg_min(begin + 64, layout->length);
    uint64_t beyond = end - begin < 64 ? UINT64_MAX << (end - begin) : 0;
    mg_lane_word word = {beyond, beyond};
    for (int32_t along = begin; along < end; along++)
        put_lane_bits(&word, along, lane[(ptrdiff_t)along * layout->ahead], heading);
    return word;
}

bool mg_lanes_build(migung_grid *grid) {
    for (int32_t heading = MG_MOVE_NORTH; heading < MG_MOVE_COUNT; heading++) {
        lane_layout layout = lane_layout_of(grid, heading);
        mg_lanes *lanes = &grid->lanes[heading - MG_MOVE_NORTH];
        lanes->words_per_lane = layout.length / 64 + 1;
        lanes->words =
            mg_allocate(&grid->allocator, (size_t)layout.count * (size_t)lanes->words_per_lane,
                        sizeof *lanes->words);
        if (!lanes->words)
            return false;
        /* Across the lanes first, which keeps the reads of neighbouring columns in the cache. */
        for (int32_t begin = 0; begin <= layout.length; begin += 64) {
            for (int32_t lane = 0; lane < layout.count; lane++) {
                const uint8_t *moves = grid->moves + (layout.first + lane * layout.next_lane);
                *mg_lane_word_at(grid, (mg_lane_place){lane, begin}, heading) =
                    make_lane_word(moves, &layout, begin, heading);
            }
        }
    }
    return true;
}

static void stop_all_lanes(migung_grid *grid, migung_cell cell) {
    for (int32_t heading = MG_MOVE_NORTH; heading < MG_MOVE_COUNT; heading++) {
        mg_lane_place place = mg_lane_place_of(grid, cell, heading);
        mg_lane_word_at(grid, place, heading)->stops |= UINT64_C(1) << (place.along & 63);
    }
}

void mg_lanes_update(migung_grid *grid, migung_cell cell) {
    int32_t index = mg_grid_index(grid, cell);
    uint32_t moves = grid->inbound[index];
    for (int32_t heading = MG_MOVE_NORTH; heading < MG_MOVE_COUNT; heading++) {
        mg_lane_place place = mg_lane_place_of(grid, cell, heading);
        mg_lane_word *word = mg_lane_word_at(grid, place, heading);
        uint64_t others = ~(UINT64_C(1) << (place.along & 63));
        word->stops &= others;
        word->walls &= others;
        put_lane_bits(word, place.along, moves, heading);
    }
    if (mg_is_near_blocked_direction(grid, index))
        stop_all_lanes(grid, cell);
}

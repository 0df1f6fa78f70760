/* Traces the borders between open and solid tiles, with the right hand on open ground. */
#include "base/error.h"
#include "base/rect.h"
#include "geometry/blocks.h"

struct migung_outlines {
    migung_allocator allocator;
    MG_ARRAY(migung_outline) loops;
    MG_ARRAY(migung_cell) points; /* of one loop after another */
};

typedef struct outline_tracer {
    const migung_floor *floor;
    migung_blocks blocks;
    bool *top_is_traced; /* by tile */
    migung_outlines *result;
} outline_tracer;

/* One side of an open tile: that on the left of someone who crosses the tile this way. */
typedef struct outline_edge {
    mg_point tile;
    int32_t heading;
} outline_edge;

static bool is_open_ground(const outline_tracer *tracer, mg_point at) {
    return !mg_tile_blocks(migung_tile_at(tracer->floor, at.x, at.y), tracer->blocks);
}

static mg_point outline_step(mg_point from, int32_t direction) {
    return (mg_point){from.x + mg_step_x(direction), from.y + mg_step_y(direction)};
}

static outline_edge next_outline_edge(const outline_tracer *tracer, outline_edge edge) {
    mg_point ahead = outline_step(edge.tile, edge.heading);
    if (!is_open_ground(tracer, ahead))
        return (outline_edge){edge.tile, (edge.heading + 1) % 4};
    int32_t left = (edge.heading + 3) % 4;
    mg_point round_the_corner = outline_step(ahead, left);
    if (is_open_ground(tracer, round_the_corner))
        return (outline_edge){round_the_corner, left};
    return (outline_edge){ahead, edge.heading};
}

static bool add_start_of_edge(migung_outlines *outlines, outline_edge edge) {
    if (!MG_RESERVE(&outlines->allocator, &outlines->points, 1))
        return false;
    bool is_right = edge.heading == MIGUNG_SOUTH || edge.heading == MIGUNG_WEST;
    bool is_low = edge.heading == MIGUNG_WEST || edge.heading == MIGUNG_NORTH;
    outlines->points.items[outlines->points.count++] =
        (migung_cell){edge.tile.x + is_right, edge.tile.y + is_low};
    return true;
}

/* `start` is the first tile of a straight stretch with solid ground to its north. */
static bool trace_outline(const outline_tracer *tracer, mg_point start) {
    migung_outlines *outlines = tracer->result;
    if (!MG_RESERVE(&outlines->allocator, &outlines->loops, 1))
        return false;
    int32_t first_point = outlines->points.count;
    int32_t right_turns = 0;
    outline_edge edge = {start, MIGUNG_EAST};
    bool has_turned = true;
    do {
        if (has_turned && !add_start_of_edge(outlines, edge))
            return false;
        if (edge.heading == MIGUNG_EAST)
            tracer->top_is_traced[edge.tile.y * tracer->floor->width + edge.tile.x] = true;
        outline_edge next = next_outline_edge(tracer, edge);
        has_turned = next.heading != edge.heading;
        if (has_turned)
            right_turns += next.heading == (edge.heading + 1) % 4 ? 1 : -1;
        edge = next;
    } while (edge.heading != MIGUNG_EAST || edge.tile.x != start.x || edge.tile.y != start.y);

    outlines->loops.items[outlines->loops.count++] = (migung_outline){
        .point_count = outlines->points.count - first_point, .is_island = right_turns < 0};
    return true;
}

static bool trace_all_outlines(const outline_tracer *tracer) {
    const migung_floor *floor = tracer->floor;
    for (int32_t y = 0; y < floor->height; y++) {
        for (int32_t x = 0; x < floor->width; x++) {
            mg_point at = {x, y};
            bool starts_a_loop = !tracer->top_is_traced[y * floor->width + x] &&
                                 is_open_ground(tracer, at) &&
                                 !is_open_ground(tracer, outline_step(at, MIGUNG_NORTH));
            if (starts_a_loop && !trace_outline(tracer, at))
                return false;
        }
    }
    return true;
}

/* Left until the points have stopped moving. */
static void point_loops_at_points(migung_outlines *outlines) {
    const migung_cell *next = outlines->points.items;
    for (int32_t i = 0; i < outlines->loops.count; i++) {
        outlines->loops.items[i].points = next;
        next += outlines->loops.items[i].point_count;
    }
}

migung_status migung_floor_outlines(const migung_dungeon *dungeon, int32_t floor,
                                    migung_blocks blocks, migung_outlines **outlines,
                                    migung_error *error) {
    *outlines = NULL;
    migung_status status = mg_require_floor_and_blocks(dungeon, floor, blocks, error);
    if (status != MIGUNG_OK)
        return status;

    const migung_allocator *allocator = &dungeon->allocator;
    migung_outlines *result = mg_allocate_zeroed(allocator, 1, sizeof *result);
    if (!result)
        return mg_fail_no_memory(error);
    result->allocator = *allocator;

    size_t area = (size_t)dungeon->width * (size_t)dungeon->height;
    outline_tracer tracer = {&dungeon->floors.items[floor], blocks,
                             mg_allocate_zeroed(allocator, area, sizeof(bool)), result};
    bool ok = tracer.top_is_traced && trace_all_outlines(&tracer);
    mg_release(allocator, tracer.top_is_traced);
    if (!ok) {
        migung_outlines_free(result);
        return mg_fail_no_memory(error);
    }
    point_loops_at_points(result);
    *outlines = result;
    return MIGUNG_OK;
}

void migung_outlines_free(migung_outlines *outlines) {
    if (!outlines)
        return;
    migung_allocator allocator = outlines->allocator;
    mg_release(&allocator, outlines->loops.items);
    mg_release(&allocator, outlines->points.items);
    mg_release(&allocator, outlines);
}

int32_t migung_outline_count(const migung_outlines *outlines) {
    return outlines->loops.count;
}

const migung_outline *migung_outline_at(const migung_outlines *outlines, int32_t index) {
    return index >= 0 && index < outlines->loops.count ? &outlines->loops.items[index] : NULL;
}

#include "generate/rooms/stencil.h"

#include <string.h>

enum {
    SOCKETS_A_SIDE = 4,
    CELL_IN_PIECE = 1 /* floor that a flood has reached */
};

bool mg_begin_stencil(mg_attempt *attempt, int32_t w, int32_t h, mg_stencil *stencil) {
    *stencil = (mg_stencil){w, h, mg_take(attempt, (w + 2) * (h + 2), 1)};
    if (stencil->cells)
        memset(stencil->cells, MIGUNG_TILE_ROCK, (size_t)(w + 2) * (size_t)(h + 2));
    return stencil->cells != NULL;
}

void mg_stencil_fill(const mg_stencil *stencil, mg_rect rect, uint8_t tile) {
    rect = mg_rect_overlap(rect, (mg_rect){0, 0, stencil->w, stencil->h});
    for (int32_t y = rect.y; y < rect.y + rect.h && rect.w > 0; y++)
        memset(mg_stencil_cell(stencil, rect.x, y), tile, (size_t)rect.w);
}

/* Lists a piece of floor at the end of `cells`, and returns the list's new length. */
static int32_t list_piece(const mg_stencil *stencil, int32_t first, int32_t *cells, int32_t count) {
    const int32_t offsets[4] = {-(stencil->w + 2), 1, stencil->w + 2, -1};
    stencil->cells[first] = CELL_IN_PIECE;
    cells[count] = first;
    for (int32_t nth = count++; nth < count; nth++) {
        for (int32_t side = 0; side < 4; side++) {
            int32_t next = cells[nth] + offsets[side];
            if (stencil->cells[next] == MIGUNG_TILE_FLOOR) {
                stencil->cells[next] = CELL_IN_PIECE;
                cells[count++] = next;
            }
        }
    }
    return count;
}

int32_t mg_keep_largest_piece(mg_attempt *attempt, const mg_stencil *stencil) {
    int32_t stride = stencil->w + 2;
    int32_t area = stride * (stencil->h + 2);
    int32_t *cells = mg_allocate(attempt->allocator, (size_t)area, sizeof *cells);
    if (!cells)
        return MIGUNG_NONE;
    int32_t count = 0;
    int32_t first = 0;
    int32_t size = 0;
    for (int32_t cell = 0; cell < area; cell++) {
        int32_t before = count;
        count = stencil->cells[cell] == MIGUNG_TILE_FLOOR ? list_piece(stencil, cell, cells, count)
                                                          : count;
        first = count - before > size ? before : first;
        size = mg_max(size, count - before);
    }
    memset(stencil->cells, MIGUNG_TILE_ROCK, (size_t)stride * (size_t)(stencil->h + 2));
    for (int32_t nth = first; nth < first + size; nth++) {
        for (int32_t row = -1; row <= 1; row++)
            memset(&stencil->cells[cells[nth] + row * stride - 1], MIGUNG_TILE_WALL, 3);
    }
    for (int32_t nth = first; nth < first + size; nth++)
        stencil->cells[cells[nth]] = MIGUNG_TILE_FLOOR;
    mg_release(attempt->allocator, cells);
    return size;
}

/* ---- Sockets -------------------------------------------------------------------------------- */

/* A run of wall as it is seen from outside one side. */
typedef struct wall_run {
    int32_t from, length;
    int32_t depth; /* from that side; MIGUNG_NONE where no floor lies right behind the first wall */
} wall_run;

static mg_point cell_seen_from(const mg_drawing *drawing, int32_t facing, int32_t along,
                               int32_t depth) {
    if (mg_is_east_or_west(facing))
        return (mg_point){facing == MIGUNG_EAST ? drawing->w - 1 - depth : depth, along};
    return (mg_point){along, facing == MIGUNG_SOUTH ? drawing->h - 1 - depth : depth};
}

static int32_t depth_of_wall(const mg_drawing *drawing, int32_t facing, int32_t along) {
    int32_t deepest = (mg_is_east_or_west(facing) ? drawing->w : drawing->h) - 2;
    for (int32_t depth = 0; depth < deepest; depth++) {
        mg_point cell = cell_seen_from(drawing, facing, along, depth);
        mg_point behind = cell_seen_from(drawing, facing, along, depth + 1);
        if (drawing->cells[cell.y * drawing->w + cell.x] != MIGUNG_TILE_ROCK)
            return drawing->cells[behind.y * drawing->w + behind.x] == MIGUNG_TILE_FLOOR
                       ? depth
                       : MIGUNG_NONE;
    }
    return MIGUNG_NONE;
}

static int32_t merit_of_run(wall_run run) {
    return mg_min(run.length, 5) - run.depth;
}

/* Keeps the longest and outermost runs, the best first. Returns how many there now are. */
static int32_t keep_run(wall_run runs[SOCKETS_A_SIDE + 1], int32_t count, wall_run run) {
    if (run.depth == MIGUNG_NONE)
        return count;
    int32_t at = count;
    for (; at > 0 && merit_of_run(runs[at - 1]) < merit_of_run(run); at--)
        runs[at] = runs[at - 1];
    runs[at] = run;
    return mg_min(count + 1, SOCKETS_A_SIDE);
}

static void add_sockets_facing(mg_drawing *drawing, int32_t facing, mg_opening *sockets) {
    wall_run runs[SOCKETS_A_SIDE + 1];
    wall_run run = {0, 0, MIGUNG_NONE};
    int32_t count = 0;
    for (int32_t along = 0; along < (mg_is_east_or_west(facing) ? drawing->h : drawing->w);
         along++) {
        int32_t depth = depth_of_wall(drawing, facing, along);
        if (depth != run.depth) {
            count = keep_run(runs, count, run);
            run = (wall_run){along, 0, depth};
        }
        run.length++;
    }
    for (int32_t nth = 0; nth < count; nth++) {
        mg_point first = cell_seen_from(drawing, facing, runs[nth].from, runs[nth].depth);
        mg_point last =
            cell_seen_from(drawing, facing, runs[nth].from + runs[nth].length - 1, runs[nth].depth);
        sockets[drawing->socket_count++] =
            (mg_opening){.rect = {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1},
                         .facing = facing};
    }
}

const mg_drawing *mg_drawing_of_stencil(mg_attempt *attempt, const mg_stencil *stencil) {
    mg_drawing *drawing = mg_take(attempt, 1, sizeof *drawing);
    mg_opening *sockets = mg_take(attempt, 4 * SOCKETS_A_SIDE, sizeof *sockets);
    if (!drawing || !sockets)
        return NULL;
    *drawing = (mg_drawing){.w = stencil->w + 2,
                            .h = stencil->h + 2,
                            .cells = stencil->cells,
                            .sockets = sockets,
                            .start = {MIGUNG_NONE, MIGUNG_NONE},
                            .exit = {MIGUNG_NONE, MIGUNG_NONE}};
    for (int32_t facing = 0; facing < 4; facing++)
        add_sockets_facing(drawing, facing, sockets);
    return drawing;
}

/* The connected pieces of a layer, found by joining the runs of each row to those above. */
#ifndef MG_INSPECT_PIECES_H
#define MG_INSPECT_PIECES_H

#include "inspect/layer.h"

/* Tiles side by side, from `x` up to but not including `end`. */
typedef struct mg_tile_run {
    int16_t x, end, y;
} mg_tile_run;

typedef enum mg_contact {
    MG_BY_SIDES = 0,
    MG_BY_SIDES_OR_CORNERS = 1
} mg_contact;

/* Runs are in reading order, and pieces are numbered in the order of their first runs. */
typedef struct mg_pieces {
    int32_t count;
    int32_t run_count;
    int32_t height;
    mg_tile_run *runs;
    int32_t *piece_of_run;
    int32_t *first_run_of_row; /* height + 1 of them */
    int32_t ring_run;          /* one that closes a ring round a hole, or MIGUNG_NONE */
} mg_pieces;

/* False without memory. */
bool mg_pieces_find(mg_pieces *pieces, const mg_layer *layer, mg_contact contact, mg_arena *arena);

/* The first run of a row of the map that ends after `x`, or else the first of the next row. */
int32_t mg_pieces_run_from(const mg_pieces *pieces, int32_t x, int32_t y);

/* The run, or the piece, that holds a tile; MIGUNG_NONE if none does. */
int32_t mg_pieces_run_at(const mg_pieces *pieces, int32_t x, int32_t y);
int32_t mg_pieces_at(const mg_pieces *pieces, int32_t x, int32_t y);

static inline mg_rect mg_tile_run_rect(mg_tile_run run) {
    return (mg_rect){run.x, run.y, run.end - run.x, 1};
}

/* Disjoint sets, in which each member links to a lower one, and the lowest to itself. */
static inline int32_t mg_lowest_linked(int32_t *links, int32_t member) {
    while (links[member] != member) {
        links[member] = links[links[member]];
        member = links[member];
    }
    return member;
}

/* False if they were linked already. */
static inline bool mg_link_members(int32_t *links, int32_t a, int32_t b) {
    a = mg_lowest_linked(links, a);
    b = mg_lowest_linked(links, b);
    links[mg_max(a, b)] = mg_min(a, b);
    return a != b;
}

#endif

/* The shapes of room that are generated. Each is one function, and one row at the end. */
#include "generate/rooms/stencil.h"

static void draw_whole(const mg_stencil *stencil, mg_random *random) {
    (void)random;
    mg_stencil_fill(stencil, (mg_rect){0, 0, stencil->w, stencil->h}, MIGUNG_TILE_FLOOR);
}

/* An ellipse, a little full, so that its flats are wide enough for doors. */
static void draw_round(const mg_stencil *stencil, mg_random *random) {
    (void)random;
    int64_t w = stencil->w;
    int64_t h = stencil->h;
    for (int32_t y = 0; y < h; y++) {
        for (int32_t x = 0; x < w; x++) {
            int64_t across = (2 * x + 1 - w) * h;
            int64_t down = (2 * y + 1 - h) * w;
            if (across * across + down * down <=
                w * h * (w * h + mg_min(stencil->w, stencil->h) / 2))
                *mg_stencil_cell(stencil, x, y) = MIGUNG_TILE_FLOOR;
        }
    }
}

/* How much of a side to leave out at each end of an arm. */
static int32_t pick_notch(int32_t side, mg_random *random) {
    return mg_random_between(random, mg_max(side / 5, 1), side / 3 + 1);
}

static void draw_cross(const mg_stencil *stencil, mg_random *random) {
    int32_t x = pick_notch(stencil->w, random);
    int32_t y = pick_notch(stencil->h, random);
    mg_stencil_fill(stencil, (mg_rect){x, 0, stencil->w - 2 * x, stencil->h}, MIGUNG_TILE_FLOOR);
    mg_stencil_fill(stencil, (mg_rect){0, y, stencil->w, stencil->h - 2 * y}, MIGUNG_TILE_FLOOR);
}

/* Two bars, each along a side of the room. */
static void draw_l(const mg_stencil *stencil, mg_random *random) {
    mg_rect whole = {0, 0, stencil->w, stencil->h};
    int32_t x = mg_random_between(random, stencil->w * 2 / 5, stencil->w * 3 / 5);
    int32_t y = mg_random_between(random, stencil->h * 2 / 5, stencil->h * 3 / 5);
    int32_t corner = mg_random_between(random, 0, 4);
    mg_stencil_fill(stencil, mg_rect_moved(whole, corner & 1 ? MIGUNG_EAST : MIGUNG_WEST, x),
                    MIGUNG_TILE_FLOOR);
    mg_stencil_fill(stencil, mg_rect_moved(whole, corner & 2 ? MIGUNG_SOUTH : MIGUNG_NORTH, y),
                    MIGUNG_TILE_FLOOR);
}

/* A bar along one side, and a stem from its middle. */
static void draw_t(const mg_stencil *stencil, mg_random *random) {
    mg_rect whole = {0, 0, stencil->w, stencil->h};
    int32_t side = mg_random_between(random, 0, 4);
    bool is_level = mg_is_east_or_west(side);
    int32_t notch = pick_notch(is_level ? stencil->h : stencil->w, random);
    mg_rect stem = is_level ? (mg_rect){0, notch, stencil->w, stencil->h - 2 * notch}
                            : (mg_rect){notch, 0, stencil->w - 2 * notch, stencil->h};
    mg_stencil_fill(stencil, mg_rect_moved(whole, side, (is_level ? stencil->w : stencil->h) / 2),
                    MIGUNG_TILE_FLOOR);
    mg_stencil_fill(stencil, stem, MIGUNG_TILE_FLOOR);
}

/* Whether a pillar stands so far along a side: they are set in from both ends alike. */
static bool has_pillar(int32_t at, int32_t side, int32_t spacing) {
    int32_t inset = side >= 9 ? 2 : 1;
    int32_t from_end = mg_min(at, side - 1 - at);
    bool crowds_middle = side - 1 - 2 * from_end == 1;
    return from_end >= inset && (from_end - inset) % spacing == 0 && !crowds_middle;
}

/* A colonnade down each long side. */
static void draw_pillared(const mg_stencil *stencil, mg_random *random) {
    int32_t spacing = mg_random_between(random, 2, 4);
    bool is_level = stencil->w >= stencil->h;
    mg_stencil_fill(stencil, (mg_rect){0, 0, stencil->w, stencil->h}, MIGUNG_TILE_FLOOR);
    for (int32_t y = 0; y < stencil->h; y++) {
        for (int32_t x = 0; x < stencil->w; x++) {
            if (has_pillar(x, stencil->w, is_level ? spacing : stencil->w) &&
                has_pillar(y, stencil->h, is_level ? stencil->h : spacing))
                *mg_stencil_cell(stencil, x, y) = MIGUNG_TILE_ROCK;
        }
    }
}

static int32_t lattice_value(uint64_t seed, int32_t x, int32_t y) {
    return (int32_t)(mg_scramble(seed + ((uint64_t)y << 32) + (uint64_t)x) >> 56);
}

/* Value noise from 0 to 255, with features `scale` tiles apart. */
static inline int32_t cave_noise(uint64_t seed, int32_t x, int32_t y, int32_t scale) {
    int32_t column = x / scale;
    int32_t row = y / scale;
    int32_t right = x % scale;
    int32_t upper = lattice_value(seed, column, row) * (scale - right) +
                    lattice_value(seed, column + 1, row) * right;
    int32_t lower = lattice_value(seed, column, row + 1) * (scale - right) +
                    lattice_value(seed, column + 1, row + 1) * right;
    return (upper * (scale - y % scale) + lower * (y % scale)) / (scale * scale);
}

/* Noise, with a bias to rock that fades over the first few tiles from the edge. Further in, most of
 * it is floor, so that a cave of any size is one piece with pillars of rock. */
static void draw_cave(const mg_stencil *stencil, mg_random *random) {
    uint64_t coarse = mg_random_bits(random);
    uint64_t fine = mg_random_bits(random);
    for (int32_t y = 0; y < stencil->h; y++) {
        int32_t down = 2 * mg_min(y, stencil->h - 1 - y) + 1;
        for (int32_t x = 0; x < stencil->w; x++) {
            int32_t across = 2 * mg_min(x, stencil->w - 1 - x) + 1;
            int32_t depth = 100 * across * down / (across + down); /* which rounds the corners */
            int32_t noise = 2 * cave_noise(coarse, x, y, 5) + cave_noise(fine, x, y, 2);
            if (noise + mg_min(depth, 400) > 600)
                *mg_stencil_cell(stencil, x, y) = MIGUNG_TILE_FLOOR;
        }
    }
}

mg_shape_drawer mg_drawer_of_shape(int32_t shape) {
    static const mg_shape_drawer drawers[MG_SHAPE_COUNT] = {
        [MG_SHAPE_RECTANGLE] = draw_whole,
        [MG_SHAPE_ROUND] = draw_round,
        [MG_SHAPE_CROSS] = draw_cross,
        [MG_SHAPE_L] = draw_l,
        [MG_SHAPE_T] = draw_t,
        [MG_SHAPE_PILLARED] = draw_pillared,
        [MG_SHAPE_CAVE] = draw_cave,
    };
    return drawers[shape];
}

/* Whole-number points, rectangles and directions. */
#ifndef MG_BASE_RECT_H
#define MG_BASE_RECT_H

#include "migung.h"

#include <stdbool.h>

typedef struct mg_point {
    int32_t x, y;
} mg_point;

typedef struct mg_rect {
    int32_t x, y, w, h;
} mg_rect;

/* The rectangle of a node, a room or a door. */
#define MG_RECT_OF(thing) ((mg_rect){(thing)->x, (thing)->y, (thing)->w, (thing)->h})

static inline int32_t mg_min(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t mg_max(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t mg_clamp(int32_t value, int32_t least, int32_t most) {
    return mg_max(least, mg_min(value, most));
}

static inline int32_t mg_abs(int32_t value) {
    return value < 0 ? -value : value;
}

static inline int32_t mg_manhattan(mg_point a, mg_point b) {
    return mg_abs(a.x - b.x) + mg_abs(a.y - b.y);
}

/* The change in x and in y of one step in a migung_direction. */
static inline int32_t mg_step_x(int32_t direction) {
    return (direction == MIGUNG_EAST) - (direction == MIGUNG_WEST);
}

static inline int32_t mg_step_y(int32_t direction) {
    return (direction == MIGUNG_SOUTH) - (direction == MIGUNG_NORTH);
}

/* 1 for east and south, in which x or y rises, and otherwise -1. */
static inline int32_t mg_step_sign(int32_t direction) {
    return ((direction + 1) & 2) - 1;
}

static inline int32_t mg_opposite(int32_t direction) {
    return direction ^ 2;
}

static inline bool mg_is_east_or_west(int32_t direction) {
    return (direction & 1) != 0;
}

static inline mg_rect mg_rect_grown(mg_rect rect, int32_t by) {
    return (mg_rect){rect.x - by, rect.y - by, rect.w + 2 * by, rect.h + 2 * by};
}

static inline mg_rect mg_rect_moved(mg_rect rect, int32_t direction, int32_t steps) {
    rect.x += mg_step_x(direction) * steps;
    rect.y += mg_step_y(direction) * steps;
    return rect;
}

static inline mg_point mg_rect_centre(mg_rect rect) {
    return (mg_point){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

/* The smallest rectangle that holds both. */
static inline mg_rect mg_rect_union(mg_rect a, mg_rect b) {
    int32_t x = mg_min(a.x, b.x);
    int32_t y = mg_min(a.y, b.y);
    return (mg_rect){x, y, mg_max(a.x + a.w, b.x + b.w) - x, mg_max(a.y + a.h, b.y + b.h) - y};
}

/* A side is 0 or less where they do not overlap. */
static inline mg_rect mg_rect_overlap(mg_rect a, mg_rect b) {
    int32_t x = mg_max(a.x, b.x);
    int32_t y = mg_max(a.y, b.y);
    return (mg_rect){x, y, mg_min(a.x + a.w, b.x + b.w) - x, mg_min(a.y + a.h, b.y + b.h) - y};
}

static inline bool mg_rects_meet(mg_rect a, mg_rect b) {
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

static inline bool mg_rect_holds(mg_rect outer, mg_rect inner) {
    return inner.x >= outer.x && inner.x + inner.w <= outer.x + outer.w && inner.y >= outer.y &&
           inner.y + inner.h <= outer.y + outer.h;
}

static inline bool mg_rect_has(mg_rect rect, mg_point point) {
    return mg_rect_holds(rect, (mg_rect){point.x, point.y, 1, 1});
}

#endif

/* All that one floor is made from. A floor sees nothing else of the dungeon round it. */
#ifndef MG_GENERATE_COMMON_REQUEST_H
#define MG_GENERATE_COMMON_REQUEST_H

#include "base/random.h"
#include "base/rect.h"
#include "generate/common/edition.h"
#include "recipe/prefab.h"

/* Where the floor's start must be. */
typedef struct mg_entrance {
    mg_point at;
    mg_rect leaf; /* that holds the stairs on the floor above; empty if it is not to be used */
} mg_entrance;

typedef struct mg_request {
    const migung_recipe *recipe; /* for its prefabs and spawn rules */
    mg_settings settings;
    int32_t index; /* from 0, for the rules that count floors */
    int32_t rooms; /* or 0, for one a leaf */
    mg_random streams;
    bool has_flow;
    bool has_entrance;
    mg_entrance entrance;
    int32_t start_edge; /* the migung_direction of an edge for the start room, or MIGUNG_NONE */
    bool has_stairs_up;
    bool has_stairs_down;
} mg_request;

/* `entrance` is NULL for the top floor, which has one only if the recipe says so. */
mg_request mg_request_floor(const migung_recipe *recipe, uint64_t seed, int32_t index,
                            const mg_entrance *entrance);

/* How many rooms of a prefab the floor must have. */
static inline int32_t mg_required_count(const mg_request *request, const mg_prefab *prefab) {
    return mg_prefab_quota(request->recipe, prefab, request->index).least;
}

static inline bool mg_has_role(const mg_prefab *prefab) {
    return prefab->role && prefab->fixed_role != MIGUNG_NAME_PLAIN;
}

/* A rectangle with the margins added, or with a `sign` of -1, taken off. */
static inline mg_rect mg_with_margins(const mg_settings *settings, mg_rect rect, int32_t sign) {
    int32_t x = sign * settings->rooms_margin_x;
    int32_t y = sign * settings->rooms_margin_y;
    return (mg_rect){rect.x - x, rect.y - y, rect.w + 2 * x, rect.h + 2 * y};
}

static inline bool mg_is_within_max_size(const mg_settings *settings, mg_rect leaf) {
    return settings->split_max_size == 0 || mg_max(leaf.w, leaf.h) <= settings->split_max_size;
}

static inline mg_rect mg_map_of(const mg_settings *settings) {
    return (mg_rect){0, 0, settings->map_width, settings->map_height};
}

static inline bool mg_is_set(mg_point point) {
    return point.x != MIGUNG_NONE;
}

/* Whether a prefab's role or its drawing puts the start in it; and likewise the exit. */
static inline bool mg_places_start(const mg_prefab *prefab) {
    return prefab->fixed_role == MIGUNG_NAME_START || mg_is_set(prefab->drawing->start);
}

static inline bool mg_places_exit(const mg_prefab *prefab) {
    return prefab->fixed_role == MIGUNG_NAME_EXIT || mg_is_set(prefab->drawing->exit);
}

static inline bool mg_is_building(const mg_settings *settings) {
    return settings->map_layout == 1;
}

#endif

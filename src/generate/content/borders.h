/* Borders: ways to cut a floor in two, with the start on one side and the exit on the other.
 *
 * A room's level is its passages from the start less its passages from the exit, shifted so that
 * the start has level 0. Border n has the rooms of level n or more behind it. Levels never rise on
 * a shortest way to the start, nor fall on one to the exit, so each side is in one piece. And a
 * side branch has the level of the room that it hangs from, so a border crosses only the route and
 * the loops that go round it. */
#ifndef MG_GENERATE_CONTENT_BORDERS_H
#define MG_GENERATE_CONTENT_BORDERS_H

#include "generate/content/content.h"

typedef struct mg_border {
    int32_t doors;      /* that lead across it */
    int32_t rooms;      /* behind it */
    int32_t side_rooms; /* those of them that are off the route */
} mg_border;

/* All in the arena. */
typedef struct mg_borders {
    int32_t *room_levels;
    int32_t *passage_levels; /* the lowest of its rooms' */
    mg_border *items;        /* by level; the first has the whole floor behind it */
    int32_t count;
} mg_borders;

/* False without memory. */
bool mg_find_borders(mg_content *content, mg_borders *borders);

static inline bool mg_crosses_border(const mg_borders *borders, const migung_door *door,
                                     int32_t level) {
    return borders->passage_levels[door->passage] < level &&
           level <= borders->room_levels[door->room];
}

#endif

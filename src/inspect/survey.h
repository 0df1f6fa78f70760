/* A floor's tiles and lists redrawn as layers, from which it is checked and measured. */
#ifndef MG_INSPECT_SURVEY_H
#define MG_INSPECT_SURVEY_H

#include "dungeon/dungeon.h"
#include "inspect/layer.h"

typedef struct mg_survey {
    /* From the tiles. */
    mg_layer walkable;
    mg_layer solid;      /* all that is not walkable */
    mg_layer built;      /* all but rock */
    mg_layer room_floor; /* stairs too */
    mg_layer corridor;
    mg_layer passage; /* corridors and doorways */

    /* From the rectangles in the lists. */
    mg_layer in_room;
    mg_layer in_shaped_room; /* those that need not be rectangles */
    mg_layer in_door;
    mg_layer in_shut_door; /* locked ones too, but not secret ones */

    mg_layer in_plain_sight; /* what is walkable, less the secret doors */
    int32_t secret_doors;

    /* The first room, and the first door, that overlaps an earlier one, or MIGUNG_NONE. Drawing
     * stops there, since a list of overlapping rectangles can cover the map any number of times. */
    int32_t overlapping_room;
    int32_t overlapping_door;
} mg_survey;

/* Whether all of a room's rectangle must be floor. Any other room has a shape of its own, and is
 * spared the rules on its least size, diagonal gaps, close doors and clearance. */
static inline bool mg_room_must_be_rectangle(const migung_room *room) {
    return room->prefab == MIGUNG_NONE && room->shape == MIGUNG_NAME_PLAIN;
}

/* The room that a marker names. NULL if it names none, or is NULL itself. */
static inline const migung_room *mg_room_of_marker(const migung_floor *floor,
                                                   const migung_marker *marker) {
    return marker ? migung_room_at(floor, marker->room) : NULL;
}

/* False without memory. */
bool mg_survey_floor(mg_survey *survey, const migung_floor *floor, mg_arena *arena);

#endif

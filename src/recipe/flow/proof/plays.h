/* Every state that a player can get into in a maze, and whether the goal can be reached from it. */
#ifndef MG_RECIPE_FLOW_PLAYS_H
#define MG_RECIPE_FLOW_PLAYS_H

#include "recipe/flow/proof/maze.h"

/* A player who can roam all that free ways lead to from `entry`. What lies behind for good is left
 * off the ring, so that plays which differ only there are one. */
typedef struct mg_play {
    mg_keyring ring;
    int32_t entry;     /* the zone where the player began, or last came by a way that is not free */
    int32_t spare;     /* small keys */
    int32_t key_total; /* taken on the first way here, even if off the ring by now */
    int32_t before, way;  /* the first play that led here, and how; or MIGUNG_NONE */
    int32_t first_source; /* of the moves that lead here and need no luck */
    bool can_win;
} mg_play;

typedef struct mg_play_source {
    int32_t play, next;
} mg_play_source;

/* What a player can still meet from a zone on. */
typedef struct mg_zone_outlook {
    mg_keyring ahead;
    bool is_known, has_risk;
} mg_zone_outlook;

/* Set `maze` and leave the rest zero. */
typedef struct mg_plays {
    mg_maze *maze;
    MG_ARRAY(mg_play) list;
    MG_ARRAY(mg_play_source) sources;
    int32_t *slots; /* an open hash table; each is an index plus 1 */
    uint32_t slot_count;
    mg_zone_outlook *outlooks;
    int32_t *region;
    bool *is_reached; /* by zone, in any play */
    int32_t lost;     /* the first play that cannot win, or MIGUNG_NONE */
    int32_t richest;  /* the play with the most keys taken */
} mg_plays;

/* False without memory. If the proof is then out of steps, only a lost play can be believed. */
bool mg_plays_search(mg_plays *plays);
void mg_plays_free(mg_plays *plays);

/* Each fails with the cause, and what to change. */
migung_status mg_refuse_unreached(const mg_chart_judge *judge, const mg_plays *plays, int32_t room);
migung_status mg_refuse_stranding(const mg_chart_judge *judge, const mg_plays *plays);

#endif

/* A corridor that has been planned but not yet dug. */
#ifndef MG_GENERATE_DIGGING_CORRIDOR_H
#define MG_GENERATE_DIGGING_CORRIDOR_H

#include "generate/digging/digger.h"
#include "generate/rooms/sockets.h"

enum {
    MG_MOST_SEGMENTS = 24
};

/* What a corridor is to join, and how. */
typedef struct mg_corridor_spec {
    mg_sockets ends[2];
    mg_rect window; /* a search stays inside it */
    int32_t width;
    mg_style style;
} mg_corridor_spec;

/* Its ports point into the spec. */
typedef struct mg_corridor {
    mg_port ends[2];
    int32_t width;
    int32_t segment_count; /* 0 where the two openings stand back to back */
    mg_rect segments[MG_MOST_SEGMENTS];
} mg_corridor;

/* Looks for a corridor with no bend. None could be cheaper, so it spares most corridors a search.
 */
bool mg_plan_straight(const mg_digger *digger, const mg_corridor_spec *spec, mg_random *random,
                      mg_corridor *corridor);

/* Looks for a tidy corridor in the shape of an L or a Z, which spares most of the others a search.
 */
bool mg_plan_bent(const mg_digger *digger, const mg_corridor_spec *spec, mg_corridor *corridor);

/* Looks for one by A*, with a bounded amount of work. MIGUNG_NO_FIT if it finds none. */
migung_status mg_plan_by_astar(mg_digger *digger, const mg_corridor_spec *spec,
                               mg_corridor *corridor);

/* The tiles that digging it would turn into corridor. */
int32_t mg_corridor_tiles(const mg_corridor *corridor);

/* Tests it against the rules for passages, and notes its length if it passes. */
bool mg_admit_corridor(mg_digger *digger, const mg_corridor *corridor);

/* Paints a corridor, and adds it to the room graph. False without memory. */
bool mg_carve_corridor(mg_digger *digger, const mg_corridor *corridor);

#endif

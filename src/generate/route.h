/* A corridor that has been planned but not yet dug. */
#ifndef MG_GENERATE_ROUTE_H
#define MG_GENERATE_ROUTE_H

#include "generate/sockets.h"

enum {
    MG_MOST_STRETCHES = 24
};

/* What a corridor is to join, and how. */
typedef struct mg_request {
    mg_sockets ends[2];
    mg_rect window; /* a search stays inside it */
    int32_t width;
    mg_manner manner;
} mg_request;

/* Its ports point into the request. */
typedef struct mg_route {
    mg_port ends[2];
    int32_t stretch_count; /* 0 where the two openings stand back to back */
    mg_rect stretches[MG_MOST_STRETCHES];
} mg_route;

/* Looks for a route with no bend. None could be cheaper, so it spares most corridors a search. */
bool mg_plan_straight(const mg_work *work, const mg_request *request, mg_random *random,
                      mg_route *route);

/* Looks for a tidy route in the shape of an L or a Z, which spares most of the others a search. */
bool mg_plan_bent(const mg_work *work, const mg_request *request, mg_route *route);

/* Paints a route, and adds it to the room graph. False without memory. */
bool mg_dig(mg_work *work, const mg_route *route);

#endif

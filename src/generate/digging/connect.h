/* One corridor between two rooms. */
#ifndef MG_GENERATE_DIGGING_CONNECT_H
#define MG_GENERATE_DIGGING_CONNECT_H

#include "generate/digging/corridor.h"

typedef struct mg_link {
    int32_t a, b; /* rooms */
    mg_style style;
    bool may_branch;    /* it may end on a corridor of either room; only for rooms not yet joined */
    bool is_needed;     /* to reach a room, and so worth digging narrower than asked */
    const mg_rect *via; /* more ground that it may cross, or NULL */
} mg_link;

/* Plans one corridor and digs it. MIGUNG_NO_FIT, with nothing changed, if there is no way. */
migung_status mg_connect(mg_digger *digger, mg_link link, mg_random *random);

#endif

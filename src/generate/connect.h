#ifndef MG_GENERATE_CONNECT_H
#define MG_GENERATE_CONNECT_H

#include "generate/sockets.h"

typedef struct mg_errand {
    int32_t a, b; /* rooms */
    mg_manner manner;
    bool may_branch; /* it may end on a corridor of either room; only for rooms not yet joined */
} mg_errand;

/* Plans one corridor and digs it. MIGUNG_NO_FIT, with nothing changed, if there is no way. */
migung_status mg_connect(mg_work *work, mg_errand errand, mg_random *random);

#endif

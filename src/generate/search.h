#ifndef MG_GENERATE_SEARCH_H
#define MG_GENERATE_SEARCH_H

#include "generate/route.h"

/* Looks for a route by A*, with a bounded amount of work. MIGUNG_NO_FIT if it finds none. */
migung_status mg_plan_by_search(mg_work *work, const mg_request *request, mg_route *route);

/* Frees what the searches of an attempt have kept for each other. */
void mg_search_release(mg_work *work);

#endif

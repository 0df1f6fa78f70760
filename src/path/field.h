/* A distance field, and the steps of filling one: begin, add the goals, and finish. */
#ifndef MG_PATH_FIELD_H
#define MG_PATH_FIELD_H

#include "path/walker.h"

struct migung_field {
    migung_allocator allocator;
    int32_t width, height; /* 0 while it is empty */
    int32_t capacity;
    uint32_t *costs;
    uint8_t *downhill; /* the move to make from each reached cell, if there is one */
    mg_rect reached;   /* bounds all that the next fill must clear */
};

typedef struct mg_field_flood {
    migung_field *field;
    migung_search *search;
    const migung_grid *grid;
    int64_t limit;       /* the dearest cost that is kept */
    bool keeps_to_goals; /* no other cell is reached, or crossed */
    bool went_past_limit;
    mg_walker walker; /* set when the fill begins */
} mg_field_flood;

/* Each is false without memory. A goal that is blocked or past the limit is ignored. */
bool mg_field_begin(mg_field_flood *flood);
bool mg_field_add_goal(mg_field_flood *flood, migung_cell goal, int64_t cost);
bool mg_field_finish(mg_field_flood *flood);

/* Returns the status of a fill, and leaves the field empty if that is a failure. */
migung_status mg_field_conclude(migung_field *field, migung_status status);

#endif

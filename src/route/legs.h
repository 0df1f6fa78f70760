/* The best ways on from one point of a tour, to each next key and to the exit. */
#ifndef MG_ROUTE_LEGS_H
#define MG_ROUTE_LEGS_H

#include "base/heap.h"
#include "route/stops.h"

/* Where a walker is, and what they have done. */
typedef struct mg_progress {
    int64_t effort;  /* the length walked, in which a second time counts for more */
    uint64_t taken;  /* keys, even small ones that are spent */
    uint64_t opened; /* small locks */
    int32_t stop;
    int32_t previous; /* the index of the progress one hop before, or MIGUNG_NONE */
} mg_progress;

typedef MG_ARRAY(mg_progress) mg_progress_array;

typedef struct mg_legs {
    const mg_stops *graph;
    bool *passed; /* for each stop, whether the tour has been there; the caller's to set */
    mg_progress_array steps; /* the first is where the legs begin */
    MG_ARRAY(int32_t) ends;  /* the steps that take a key or reach the exit */
    mg_heap waiting;
    uint8_t *limit_at; /* a step to each stop must have opened fewer small locks than this */
    bool *seen;
    int32_t *stack;
} mg_legs;

/* False without memory. Release `legs` even then. */
bool mg_legs_prepare(mg_legs *legs, const mg_stops *graph);
void mg_legs_release(mg_legs *legs);

/* Replaces `steps` and `ends`. A stop has several ends where a longer way saves small keys. False
 * without memory. */
bool mg_legs_find(mg_legs *legs, mg_progress from);

/* The keys that are taken, and all that may still be: it supposes that one small key opens every
 * small lock, and that a one-way door never parts one key from another. */
uint64_t mg_keys_in_prospect(const mg_legs *legs, const mg_progress *from);

#endif

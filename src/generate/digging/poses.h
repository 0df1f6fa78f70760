/* The states that a corridor search has met, in a hash table, so that its memory follows the
 * search and not the map. */
#ifndef MG_GENERATE_DIGGING_POSES_H
#define MG_GENERATE_DIGGING_POSES_H

#include "base/memory.h"
#include "base/rect.h"

/* A square body as wide as the corridor, by its top left tile, and the way that it is heading. */
typedef struct mg_pose {
    int16_t x, y;
    uint8_t heading;
    bool closed;
    int32_t cost;   /* INT32_MAX until it is reached */
    int32_t before; /* the pose that it was reached from */
    int32_t exit;   /* the port that it has just left, where there is no pose before */
    int32_t entry;  /* the port that it is about to enter, if it is a goal */
    int32_t slot;
} mg_pose;

/* All zero is empty. */
typedef struct mg_poses {
    MG_ARRAY(mg_pose) all;
    int32_t *slots; /* each a pose's index plus one, or 0 */
    int32_t slot_bits;
} mg_poses;

/* Makes room for `extra` more poses, which may move them. False without memory. */
bool mg_poses_reserve(const migung_allocator *allocator, mg_poses *poses, int32_t extra);

/* The index of a pose, which is added if it is new. */
int32_t mg_poses_find(mg_poses *poses, mg_point at, int32_t heading);

/* Empties the table, in time that follows its contents. */
void mg_poses_clear(mg_poses *poses);
void mg_poses_release(const migung_allocator *allocator, mg_poses *poses);

#endif

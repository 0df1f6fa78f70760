/* Draws prefabs by weight, from those that a floor allows and has not had too many of. */
#ifndef MG_GENERATE_ROOMS_POOL_H
#define MG_GENERATE_ROOMS_POOL_H

#include "generate/common/attempt.h"

/* The kinds of prefab that a room may take, as bits. */
typedef enum mg_prefab_kinds {
    MG_ROLELESS_PREFABS = 1,
    MG_SIDE_ROLE_PREFABS = 2, /* treasure, or a role of the designer's own */
    MG_START_PREFABS = 4,
    MG_EXIT_PREFABS = 8,
    MG_BOSS_PREFABS = 16
} mg_prefab_kinds;

typedef struct mg_pool_entry {
    const mg_prefab *prefab;
    int32_t kind;
    int32_t w, h;        /* of its room, unturned */
    bool is_barred;      /* from the room at hand */
    int32_t left;        /* until its `max` */
    uint64_t weight_sum; /* of this entry and those before it */
} mg_pool_entry;

typedef struct mg_pool {
    mg_pool_entry *entries;
    int32_t count;
    int32_t kinds; /* of all its entries */
} mg_pool;

mg_prefab_kinds mg_kind_of_prefab(const mg_prefab *prefab);

/* False without memory. */
bool mg_fill_pool(mg_attempt *attempt, mg_pool *pool);

/* An entry of one of the kinds that fits `space`, or NULL. The caller lowers its `left`. */
mg_pool_entry *mg_draw_from_pool(const mg_pool *pool, int32_t kinds, mg_rect space,
                                 mg_random *random);

/* Bars a prefab from draws, or lets it in again. It need not be in the pool. */
void mg_bar_from_pool(const mg_pool *pool, const mg_prefab *prefab, bool is_barred);

#endif

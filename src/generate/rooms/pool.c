#include "generate/rooms/pool.h"

#include <string.h>

enum {
    BLIND_DRAWS = 4,
    SHORT_POOL = 32
};

mg_prefab_kinds mg_kind_of_prefab(const mg_prefab *prefab) {
    if (mg_places_start(prefab))
        return MG_START_PREFABS;
    if (mg_places_exit(prefab))
        return MG_EXIT_PREFABS;
    if (prefab->fixed_role == MIGUNG_NAME_BOSS)
        return MG_BOSS_PREFABS;
    return mg_has_role(prefab) ? MG_SIDE_ROLE_PREFABS : MG_ROLELESS_PREFABS;
}

bool mg_fill_pool(mg_attempt *attempt, mg_pool *pool) {
    int32_t prefabs = mg_prefab_count(attempt->request->recipe);
    *pool = (mg_pool){.entries = mg_take(attempt, prefabs, sizeof(mg_pool_entry))};
    uint64_t weight_sum = 0;
    for (int32_t i = 0; pool->entries && i < prefabs; i++) {
        const mg_prefab *prefab = mg_prefab_at(attempt->request->recipe, i);
        mg_range quota = mg_prefab_quota(attempt->request->recipe, prefab, attempt->request->index);
        if (prefab->weight == 0 || quota.most == quota.least)
            continue;
        weight_sum += (uint64_t)prefab->weight;
        pool->kinds |= (int32_t)mg_kind_of_prefab(prefab);
        pool->entries[pool->count++] = (mg_pool_entry){
            .prefab = prefab,
            .kind = (int32_t)mg_kind_of_prefab(prefab),
            .w = prefab->drawing->w - 2,
            .h = prefab->drawing->h - 2,
            .left = quota.most - quota.least,
            .weight_sum = weight_sum,
        };
    }
    return pool->entries != NULL;
}

static bool entry_will_do(const mg_pool_entry *entry, int32_t kinds, mg_rect space) {
    if (entry->left == 0 || entry->is_barred || !(entry->kind & kinds))
        return false;
    return (entry->w <= space.w && entry->h <= space.h) ||
           (entry->h <= space.w && entry->w <= space.h && entry->prefab->rotate);
}

static mg_pool_entry *draw_blindly(const mg_pool *pool, mg_random *random) {
    uint64_t ticket = mg_random_bits(random) % pool->entries[pool->count - 1].weight_sum;
    int32_t low = 0;
    int32_t high = pool->count - 1;
    while (low < high) {
        int32_t middle = (low + high) / 2;
        if (ticket < pool->entries[middle].weight_sum)
            high = middle;
        else
            low = middle + 1;
    }
    return &pool->entries[low];
}

static mg_pool_entry *draw_among_fitting(const mg_pool *pool, int32_t kinds, mg_rect space,
                                         mg_random *random) {
    uint64_t total = 0;
    for (int32_t i = 0; i < pool->count; i++) {
        if (entry_will_do(&pool->entries[i], kinds, space))
            total += (uint64_t)pool->entries[i].prefab->weight;
    }
    if (total == 0)
        return NULL;
    uint64_t ticket = mg_random_bits(random) % total;
    for (mg_pool_entry *entry = pool->entries;; entry++) {
        uint64_t weight = entry_will_do(entry, kinds, space) ? (uint64_t)entry->prefab->weight : 0;
        if (ticket < weight)
            return entry;
        ticket -= weight;
    }
}

/* Both ways give the same odds. Blind draws spare most rooms a pass over a large library. */
mg_pool_entry *mg_draw_from_pool(const mg_pool *pool, int32_t kinds, mg_rect space,
                                 mg_random *random) {
    if (!(pool->kinds & kinds))
        return NULL;
    for (int32_t i = 0; i < BLIND_DRAWS; i++) {
        mg_pool_entry *entry = draw_blindly(pool, random);
        if (entry_will_do(entry, kinds, space))
            return entry;
    }
    return draw_among_fitting(pool, kinds, space, random);
}

void mg_bar_from_pool(const mg_pool *pool, const mg_prefab *prefab, bool is_barred) {
    int32_t low = 0;
    int32_t high = pool->count;
    while (high - low > SHORT_POOL) { /* entries are in the order of their names */
        int32_t middle = (low + high) / 2;
        if (strcmp(prefab->name, pool->entries[middle].prefab->name) < 0)
            high = middle;
        else
            low = middle;
    }
    for (int32_t i = low; i < high; i++) {
        if (pool->entries[i].prefab == prefab)
            pool->entries[i].is_barred = is_barred;
    }
}

#include "generate/urn.h"

enum {
    BLIND_DRAWS = 4
};

mg_prefab_kinds mg_kind_of_prefab(const mg_prefab *prefab) {
    switch (prefab->fixed_role) {
    case MIGUNG_NAME_START:
        return MG_START_PREFABS;
    case MIGUNG_NAME_EXIT:
        return MG_EXIT_PREFABS;
    case MIGUNG_NAME_BOSS:
        return MG_BOSS_PREFABS;
    default:
        return mg_has_role(prefab) ? MG_SIDE_ROLE_PREFABS : MG_ROLELESS_PREFABS;
    }
}

bool mg_fill_urn(mg_work *work, mg_urn *urn) {
    int32_t prefabs = mg_prefab_count(work->recipe);
    *urn = (mg_urn){.entries = mg_arena_take(&work->arena, (size_t)prefabs, sizeof(mg_urn_entry))};
    uint64_t weight_sum = 0;
    for (int32_t i = 0; urn->entries && i < prefabs; i++) {
        const mg_prefab *prefab = mg_prefab_at(work->recipe, i);
        if (prefab->weight == 0 || prefab->max == prefab->min ||
            !mg_floor_set_has(&prefab->floors, work->floor_index))
            continue;
        weight_sum += (uint64_t)prefab->weight;
        urn->kinds |= (int32_t)mg_kind_of_prefab(prefab);
        urn->entries[urn->count++] = (mg_urn_entry){
            .prefab = prefab,
            .kind = (int32_t)mg_kind_of_prefab(prefab),
            .w = prefab->drawing->w - 2,
            .h = prefab->drawing->h - 2,
            .left = prefab->max - prefab->min,
            .weight_sum = weight_sum,
        };
    }
    return urn->entries != NULL;
}

static bool entry_will_do(const mg_urn_entry *entry, int32_t kinds, mg_rect space) {
    if (entry->left == 0 || !(entry->kind & kinds))
        return false;
    return (entry->w <= space.w && entry->h <= space.h) ||
           (entry->h <= space.w && entry->w <= space.h && entry->prefab->rotate);
}

static mg_urn_entry *draw_blindly(const mg_urn *urn, mg_random *random) {
    uint64_t ticket = mg_random_bits(random) % urn->entries[urn->count - 1].weight_sum;
    int32_t low = 0;
    int32_t high = urn->count - 1;
    while (low < high) {
        int32_t middle = (low + high) / 2;
        if (ticket < urn->entries[middle].weight_sum)
            high = middle;
        else
            low = middle + 1;
    }
    return &urn->entries[low];
}

static mg_urn_entry *draw_among_fitting(const mg_urn *urn, int32_t kinds, mg_rect space,
                                        mg_random *random) {
    uint64_t total = 0;
    for (int32_t i = 0; i < urn->count; i++) {
        if (entry_will_do(&urn->entries[i], kinds, space))
            total += (uint64_t)urn->entries[i].prefab->weight;
    }
    if (total == 0)
        return NULL;
    uint64_t ticket = mg_random_bits(random) % total;
    for (mg_urn_entry *entry = urn->entries;; entry++) {
        uint64_t weight = entry_will_do(entry, kinds, space) ? (uint64_t)entry->prefab->weight : 0;
        if (ticket < weight)
            return entry;
        ticket -= weight;
    }
}

/* Both ways give the same odds. Blind draws spare most rooms a pass over a large library. */
mg_urn_entry *mg_draw_from_urn(const mg_urn *urn, int32_t kinds, mg_rect space, mg_random *random) {
    if (!(urn->kinds & kinds))
        return NULL;
    for (int32_t i = 0; i < BLIND_DRAWS; i++) {
        mg_urn_entry *entry = draw_blindly(urn, random);
        if (entry_will_do(entry, kinds, space))
            return entry;
    }
    return draw_among_fitting(urn, kinds, space, random);
}

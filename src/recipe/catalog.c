#include "recipe/catalog.h"

#include <string.h>

void *mg_pack(mg_packer *packer, const void *bytes, size_t size) {
    char *copy = packer->block ? packer->block + packer->used : NULL;
    if (copy && size > 0)
        memcpy(copy, bytes, size);
    /* Nothing in a record is wider than a pointer. */
    packer->used += (size + sizeof(void *) - 1) / sizeof(void *) * sizeof(void *);
    return copy;
}

const char *mg_pack_text(mg_packer *packer, const char *text) {
    return text ? mg_pack(packer, text, strlen(text) + 1) : NULL;
}

static const char *name_of_record(const void *record) {
    return *(const char *const *)record;
}

static bool catalog_has_at(const mg_catalog *catalog, int32_t index, const char *name) {
    return index < catalog->entries.count &&
           strcmp(name_of_record(catalog->entries.items[index].record), name) == 0;
}

/* The index of the first record whose name is not before this one. */
static int32_t catalog_position(const mg_catalog *catalog, const char *name) {
    if (catalog_has_at(catalog, catalog->last_put, name))
        return catalog->last_put;
    int32_t low = 0;
    int32_t high = catalog->entries.count;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        if (strcmp(name_of_record(catalog->entries.items[middle].record), name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void *mg_catalog_find(const mg_catalog *catalog, const char *name) {
    int32_t index = catalog_position(catalog, name);
    return catalog_has_at(catalog, index, name) ? catalog->entries.items[index].record : NULL;
}

bool mg_catalog_put(const migung_allocator *allocator, mg_catalog *catalog, const void *record,
                    mg_record_packer pack) {
    mg_packer measure = {0};
    pack(&measure, record);
    if (!MG_RESERVE(allocator, &catalog->entries, 1))
        return false;
    mg_packer packer = {.block = mg_allocate(allocator, measure.used, 1)};
    if (!packer.block)
        return false;
    void *packed = pack(&packer, record);

    int32_t index = catalog_position(catalog, name_of_record(packed));
    mg_catalog_entry *entry = &catalog->entries.items[index];
    if (catalog_has_at(catalog, index, name_of_record(packed))) {
        mg_release(allocator, entry->block);
    } else {
        memmove(entry + 1, entry, (size_t)(catalog->entries.count - index) * sizeof *entry);
        catalog->entries.count++;
    }
    *entry = (mg_catalog_entry){packed, packer.block, packer.used};
    catalog->last_put = index;
    return true;
}

bool mg_catalog_copy(const migung_allocator *allocator, mg_catalog *copy, const mg_catalog *catalog,
                     mg_record_packer pack) {
    int32_t count = catalog->entries.count;
    if (count == 0)
        return true;
    size_t size = 0;
    for (int32_t i = 0; i < count; i++)
        size += catalog->entries.items[i].size;
    copy->shared_block = mg_allocate(allocator, size, 1);
    if (!copy->shared_block || !MG_RESERVE(allocator, &copy->entries, count))
        return false;
    mg_packer packer = {.block = copy->shared_block};
    for (int32_t i = 0; i < count; i++) {
        const mg_catalog_entry *entry = &catalog->entries.items[i];
        copy->entries.items[i] =
            (mg_catalog_entry){pack(&packer, entry->record), NULL, entry->size};
    }
    copy->entries.count = count;
    return true;
}

void mg_catalog_free(const migung_allocator *allocator, mg_catalog *catalog) {
    for (int32_t i = 0; i < catalog->entries.count; i++)
        mg_release(allocator, catalog->entries.items[i].block);
    mg_release(allocator, catalog->entries.items);
    mg_release(allocator, catalog->shared_block);
}

/* A recipe's records of one family, such as its prefabs, in the order of their names' bytes. */
#ifndef MG_RECIPE_CATALOG_H
#define MG_RECIPE_CATALOG_H

#include "base/memory.h"

/* Lays things end to end in one block. Without a block, it only measures them. */
typedef struct mg_packer {
    char *block;
    size_t used;
} mg_packer;

/* Each returns the copy, or NULL when measuring. NULL text stays NULL. */
void *mg_pack(mg_packer *packer, const void *bytes, size_t size);
const char *mg_pack_text(mg_packer *packer, const char *text);

/* Packs a record and all that it points to. A record's first field is its name. */
typedef void *(*mg_record_packer)(mg_packer *packer, const void *record);

typedef struct mg_catalog_entry {
    void *record;
    void *block; /* that holds this record alone; NULL if it lies in the catalog's shared one */
    size_t size;
} mg_catalog_entry;

/* All zero is empty. */
typedef struct mg_catalog {
    MG_ARRAY(mg_catalog_entry) entries;
    void *shared_block; /* every dungeon copies its recipe, so a copy packs all records as one */
    int32_t last_put;   /* tried first, since the keys of one record tend to come together */
} mg_catalog;

/* The record of that name, or NULL. */
void *mg_catalog_find(const mg_catalog *catalog, const char *name);

/* Stores a deep copy, in place of any record of the same name. False without memory, and the
 * catalog is then as it was. */
bool mg_catalog_put(const migung_allocator *allocator, mg_catalog *catalog, const void *record,
                    mg_record_packer pack);

/* Fills an empty catalog. False without memory; free it either way. */
bool mg_catalog_copy(const migung_allocator *allocator, mg_catalog *copy, const mg_catalog *catalog,
                     mg_record_packer pack);
void mg_catalog_free(const migung_allocator *allocator, mg_catalog *catalog);

#endif

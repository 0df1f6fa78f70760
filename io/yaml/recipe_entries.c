/* Flattens a YAML document: nested maps to dotted keys, and lists to text with commas or lines. */
#include "yaml/recipe_entries.h"

#include "common/failure.h"
#include "yaml/recipe_keys.h"
#include "yaml/yaml_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_MERGED_MAPS = 64,
    MOST_FLAT_MEBIBYTES = 32,
    NODE_BYTES = 64 /* what a node counts for, beside its text */
};

typedef struct flattener {
    const char *path;
    yaml_document_t document;
    mio_entries *entries;
    size_t spent; /* aliases can make a small file stand for a vast one */
    migung_error *error;
} flattener;

/* A map and those that it merges with `<<`. Where they share a key, the earliest wins. */
typedef struct layers {
    const yaml_node_t *maps[MOST_MERGED_MAPS + 1];
    int count;
} layers;

static const yaml_node_t *node_at(flattener *flat, int index) {
    return yaml_document_get_node(&flat->document, index);
}

static const char *text_of(const yaml_node_t *scalar) {
    return (const char *)scalar->data.scalar.value;
}

static bool is_text(const yaml_node_t *node, const char *text) {
    return node->type == YAML_SCALAR_NODE && strcmp(text_of(node), text) == 0;
}

/* In quotes, it is a name like any other. */
static bool is_merge_key(const yaml_node_t *key) {
    return is_text(key, "<<") && key->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
}

static migung_status spend(flattener *flat, const yaml_node_t *node, size_t bytes) {
    flat->spent += NODE_BYTES + bytes;
    if (flat->spent <= (size_t)MOST_FLAT_MEBIBYTES << 20)
        return MIGUNG_OK;
    return mio_yaml_refuse(
        flat->error, flat->path, node->start_mark,
        "with its includes, aliases and dotted keys written out, a recipe may hold at "
        "most %d MiB",
        MOST_FLAT_MEBIBYTES);
}

/* `role` says what the node is, such as "a key". */
static migung_status accept_scalar(flattener *flat, const yaml_node_t *node, const char *role) {
    if (node->type != YAML_SCALAR_NODE)
        return mio_yaml_refuse(flat->error, flat->path, node->start_mark,
                               "%s must be a single value, not a list or `key: value`", role);
    if (strlen(text_of(node)) != node->data.scalar.length)
        return mio_yaml_refuse(flat->error, flat->path, node->start_mark,
                               "%s cannot hold a zero byte", role);
    return spend(flat, node, node->data.scalar.length);
}

/* ---- Values --------------------------------------------------------------------------------- */

static migung_status join_list(flattener *flat, const yaml_node_t *list, char separator,
                               char **value) {
    const yaml_node_item_t *first = list->data.sequence.items.start;
    const yaml_node_item_t *end = list->data.sequence.items.top;
    size_t size = 1;
    for (const yaml_node_item_t *item = first; item < end; item++) {
        migung_status status = accept_scalar(flat, node_at(flat, *item), "an entry of a list");
        if (status != MIGUNG_OK)
            return status;
        size += node_at(flat, *item)->data.scalar.length + 1;
    }
    *value = calloc(size, 1);
    if (!*value)
        return mio_fail_no_memory(flat->error);
    char *at = *value;
    for (const yaml_node_item_t *item = first; item < end; item++) {
        if (item > first)
            *at++ = separator;
        at = stpcpy(at, text_of(node_at(flat, *item)));
    }
    return MIGUNG_OK;
}

static bool is_empty(const yaml_node_t *node) {
    if (node->type == YAML_MAPPING_NODE)
        return node->data.mapping.pairs.start == node->data.mapping.pairs.top;
    return mio_yaml_is_null(node);
}

static migung_status copy_scalar(flattener *flat, const yaml_node_t *node, const char *role,
                                 char **value) {
    migung_status status = is_empty(node) ? MIGUNG_OK : accept_scalar(flat, node, role);
    if (status != MIGUNG_OK)
        return status;
    *value = strdup(is_empty(node) ? "" : text_of(node));
    return *value ? MIGUNG_OK : mio_fail_no_memory(flat->error);
}

/* A map as a list of rows, which is how JSON can show its shape. */
static migung_status join_rows(flattener *flat, const yaml_node_t *list, mio_entry *entry) {
    const yaml_node_item_t *first = list->data.sequence.items.start;
    for (const yaml_node_item_t *item = first; item < list->data.sequence.items.top; item++) {
        const yaml_node_t *row = node_at(flat, *item);
        if (mio_yaml_is_null(row))
            return mio_yaml_refuse(flat->error, flat->path, row->start_mark,
                                   "a row of %s is empty; YAML takes an unquoted ##### as a "
                                   "comment, so put each row in quotes",
                                   entry->key);
        int32_t line = mio_yaml_place(row->start_mark).line;
        if (item == first)
            entry->first_row_line = line;
        else if (line != entry->first_row_line + (item - first))
            entry->first_row_line = 0;
    }
    return join_list(flat, list, '\n', &entry->value);
}

static migung_status copy_value(flattener *flat, const yaml_node_t *node, mio_entry *entry) {
    if (node->type == YAML_SEQUENCE_NODE) {
        const migung_option *option = mio_option_of_key(entry->key);
        if (option && (option->type == MIGUNG_OPTION_DRAWING ||
                       option->type == MIGUNG_OPTION_FLOW || option->type == MIGUNG_OPTION_MASK))
            return join_rows(flat, node, entry);
        return join_list(flat, node, ',', &entry->value);
    }
    if (node->type == YAML_SCALAR_NODE && node->data.scalar.style == YAML_PLAIN_SCALAR_STYLE &&
        strstr(text_of(node), ":\xC2\xA0"))
        return mio_yaml_refuse(flat->error, flat->path, node->start_mark,
                               "a no-break space follows the colon; type a plain space there");
    if (node->type == YAML_SCALAR_NODE && node->data.scalar.style == YAML_LITERAL_SCALAR_STYLE) {
        entry->first_row_line = entry->value_place.line + 1;
        entry->first_column = mio_yaml_block_column(node);
    }
    return copy_scalar(flat, node, "a value", &entry->value);
}

/* ---- Merges --------------------------------------------------------------------------------- */

static migung_status add_layer(flattener *flat, layers *found, const yaml_node_t *map);

static migung_status add_merged(flattener *flat, layers *found, const yaml_node_t *merged) {
    if (merged->type != YAML_SEQUENCE_NODE)
        return add_layer(flat, found, merged);
    migung_status status = spend(flat, merged, 0);
    const yaml_node_item_t *item = merged->data.sequence.items.start;
    for (; item < merged->data.sequence.items.top && status == MIGUNG_OK; item++)
        status = add_layer(flat, found, node_at(flat, *item));
    return status;
}

static migung_status add_layer(flattener *flat, layers *found, const yaml_node_t *map) {
    if (map->type != YAML_MAPPING_NODE)
        return mio_yaml_refuse(flat->error, flat->path, map->start_mark,
                               "<< must be given a map of keys, or a list of maps");
    if (found->count > MOST_MERGED_MAPS)
        return mio_yaml_refuse(flat->error, flat->path, map->start_mark,
                               "a map may merge at most %d others, and never itself",
                               MOST_MERGED_MAPS);
    found->maps[found->count++] = map;
    migung_status status = spend(flat, map, 0);
    const yaml_node_pair_t *pair = map->data.mapping.pairs.start;
    for (; pair < map->data.mapping.pairs.top && status == MIGUNG_OK; pair++) {
        const yaml_node_t *key = node_at(flat, pair->key);
        status = accept_scalar(flat, key, "a key");
        if (status == MIGUNG_OK && is_merge_key(key))
            status = add_merged(flat, found, node_at(flat, pair->value));
    }
    return status;
}

static bool is_overridden(flattener *flat, const layers *found, int layer, const yaml_node_t *key) {
    for (int earlier = 0; earlier < layer; earlier++) {
        const yaml_node_t *map = found->maps[earlier];
        const yaml_node_pair_t *pair = map->data.mapping.pairs.start;
        for (; pair < map->data.mapping.pairs.top; pair++) {
            flat->spent += 1 + key->data.scalar.length / NODE_BYTES;
            const yaml_node_t *other = node_at(flat, pair->key);
            if (is_text(other, text_of(key)) && !is_merge_key(other))
                return true;
        }
    }
    return false;
}

/* ---- Keys ----------------------------------------------------------------------------------- */

/* The setter trims keys, so a padded one would get past the search for keys given twice. */
static bool is_bare_name(const char *name) {
    static const char spaces[] = " \t\r\n";
    return *name && !strchr(spaces, name[0]) && !strchr(spaces, name[strlen(name) - 1]);
}

/* An entry with a key and no value, or NULL without memory. It moves when the next is added. */
static mio_entry *add_entry(mio_entries *entries, const char *group, const char *name) {
    if (entries->count == entries->capacity) {
        size_t capacity = 2 * entries->capacity + 32;
        mio_entry *items = realloc(entries->items, capacity * sizeof *items);
        if (!items)
            return NULL;
        entries->items = items;
        entries->capacity = capacity;
    }
    size_t size = strlen(group) + strlen(name) + sizeof ".";
    char *key = malloc(size);
    if (!key)
        return NULL;
    snprintf(key, size, "%s%s%s", group, *group ? "." : "", name);
    entries->items[entries->count] = (mio_entry){.key = key};
    return &entries->items[entries->count++];
}

static migung_status add_include(flattener *flat, const yaml_node_t *node) {
    mio_entry *entry = add_entry(flat->entries, "", "include");
    if (!entry)
        return mio_fail_no_memory(flat->error);
    entry->is_include = true;
    entry->value_place = mio_yaml_place(node->start_mark);
    return copy_scalar(flat, node, "the path of an include", &entry->value);
}

/* Paths are not joined like other lists, since one may hold a comma. */
static migung_status flatten_includes(flattener *flat, const yaml_node_t *node) {
    if (node->type != YAML_SEQUENCE_NODE)
        return add_include(flat, node);
    migung_status status = MIGUNG_OK;
    const yaml_node_item_t *item = node->data.sequence.items.start;
    for (; item < node->data.sequence.items.top && status == MIGUNG_OK; item++)
        status = add_include(flat, node_at(flat, *item));
    return status;
}

static migung_status flatten_map(flattener *flat, const yaml_node_t *map, const char *group,
                                 int depth);

static migung_status flatten_pair(flattener *flat, const yaml_node_pair_t *pair, const char *group,
                                  int depth) {
    const yaml_node_t *key = node_at(flat, pair->key);
    const yaml_node_t *value = node_at(flat, pair->value);
    if (!is_bare_name(text_of(key)))
        return mio_yaml_refuse(flat->error, flat->path, key->start_mark,
                               "a key cannot be empty, or start or end with white space");
    mio_entry *entry = add_entry(flat->entries, group, text_of(key));
    if (!entry)
        return mio_fail_no_memory(flat->error);
    entry->key_place = mio_yaml_place(key->start_mark);
    entry->value_place = is_empty(value) ? entry->key_place : mio_yaml_place(value->start_mark);
    if (strcmp(entry->key, "include") == 0)
        return flatten_includes(flat, value);
    if (value->type == YAML_MAPPING_NODE && !is_empty(value))
        return flatten_map(flat, value, entry->key, depth + 1);
    return copy_value(flat, value, entry);
}

static migung_status flatten_map(flattener *flat, const yaml_node_t *map, const char *group,
                                 int depth) {
    if (depth > MIO_YAML_MOST_DEPTH)
        return mio_yaml_refuse(flat->error, flat->path, map->start_mark,
                               "aliases may nest at most %d levels deep, and a map cannot hold "
                               "itself",
                               MIO_YAML_MOST_DEPTH);
    layers found = {0};
    migung_status status = add_layer(flat, &found, map);
    for (int layer = 0; layer < found.count; layer++) {
        const yaml_node_pair_t *pair = found.maps[layer]->data.mapping.pairs.start;
        for (; pair < found.maps[layer]->data.mapping.pairs.top && status == MIGUNG_OK; pair++) {
            const yaml_node_t *key = node_at(flat, pair->key);
            status = spend(flat, key, strlen(group));
            if (status == MIGUNG_OK && !is_merge_key(key) &&
                !is_overridden(flat, &found, layer, key))
                status = flatten_pair(flat, pair, group, depth);
        }
    }
    return status;
}

static migung_status flatten_document(flattener *flat) {
    const yaml_node_t *root = yaml_document_get_root_node(&flat->document);
    if (mio_yaml_is_null(root))
        return MIGUNG_OK;
    if (root->type != YAML_MAPPING_NODE)
        return mio_yaml_refuse(flat->error, flat->path, root->start_mark,
                               "a recipe is made of `key: value` lines, with a space after each "
                               "colon, such as `map.width: 60`");
    return flatten_map(flat, root, "", 1);
}

migung_status mio_entries_read(FILE *stream, const char *path, mio_entries *entries,
                               mio_spending *spent, migung_error *error) {
    flattener flat = {.path = path, .entries = entries, .spent = spent->flat_bytes, .error = error};
    migung_status status = mio_yaml_load(stream, path, spent, &flat.document, error);
    if (status != MIGUNG_OK)
        return status;
    status = flatten_document(&flat);
    yaml_document_delete(&flat.document);
    spent->flat_bytes = flat.spent;
    return status;
}

void mio_entries_free(mio_entries *entries) {
    for (size_t i = 0; i < entries->count; i++) {
        free(entries->items[i].key);
        free(entries->items[i].value);
    }
    free(entries->items);
}

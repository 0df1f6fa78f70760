/* Loading a YAML file with libyaml, within limits that keep any file quick to read or refuse. */
#ifndef IO_YAML_YAML_FILE_H
#define IO_YAML_YAML_FILE_H

#include "yaml/recipe_entries.h"

#include <yaml.h>

enum {
    MIO_YAML_MOST_DEPTH = 32
};

/* Loads the file's one document, which has no root if the file is empty. After a success, the
 * caller deletes it. */
migung_status mio_yaml_load(FILE *stream, const char *path, mio_spending *spent,
                            yaml_document_t *document, migung_error *error);

/* True for no node at all, and for nothing, ~ or null without quotes. */
bool mio_yaml_is_null(const yaml_node_t *node);

mio_place mio_yaml_place(yaml_mark_t mark);

/* The column, from 1, where the lines of a `|` block start in the file, or 0 if unknown. */
int32_t mio_yaml_block_column(const yaml_node_t *block);

/* Fails with MIGUNG_BAD_INPUT, at a place in the file. */
migung_status mio_yaml_refuse(migung_error *error, const char *path, yaml_mark_t mark,
                              const char *format, ...) __attribute__((format(printf, 4, 5)));

#endif

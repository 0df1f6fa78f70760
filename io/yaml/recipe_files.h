/* A recipe file together with all that it includes. */
#ifndef IO_YAML_RECIPE_FILES_H
#define IO_YAML_RECIPE_FILES_H

#include "yaml/recipe_entries.h"

typedef struct mio_recipe_file {
    char *path;
    mio_entries entries;
    bool is_included;
} mio_recipe_file;

/* In the order in which they apply: each file after those that it includes. All zero is empty. */
typedef struct mio_recipe_files {
    mio_recipe_file *items;
    size_t count;
} mio_recipe_files;

/* Without `has_folder`, the path is only a name, and includes start from the current folder. Call
 * mio_recipe_files_free whatever the result. */
migung_status mio_recipe_files_read(FILE *stream, const char *path, bool has_folder,
                                    mio_recipe_files *files, migung_error *error);
void mio_recipe_files_free(mio_recipe_files *files);

#endif

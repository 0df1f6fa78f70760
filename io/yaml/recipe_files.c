#include "yaml/recipe_files.h"

#include "common/descriptors.h"
#include "common/failure.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    MOST_INCLUDE_DEPTH = 16,
    MOST_INCLUDES = 1024
};

typedef struct collector {
    mio_recipe_files *files;
    int includes;
    mio_spending spent;
    migung_error *error;
} collector;

/* A file that is being read, and the chain of those that led to it. */
typedef struct chain {
    const char *path;
    bool has_folder;
    struct stat identity;
    const struct chain *includer;
    int depth;
} chain;

/* A recipe that comes through a pipe has no folder, so the current one stands in. */
static size_t folder_length(const chain *file) {
    const char *slash = strrchr(file->path, '/');
    if (!slash || !file->has_folder || !S_ISREG(file->identity.st_mode))
        return 0;
    return (size_t)(slash + 1 - file->path);
}

/* For the caller to free, or NULL without memory. */
static char *path_beside(const chain *file, const char *name) {
    size_t folder = name[0] == '/' ? 0 : folder_length(file);
    size_t size = folder + strlen(name) + 1;
    char *path = malloc(size);
    if (path)
        snprintf(path, size, "%.*s%s", (int)folder, file->path, name);
    return path;
}

static bool is_being_read(const chain *file) {
    for (const chain *earlier = file->includer; earlier; earlier = earlier->includer) {
        if (earlier->identity.st_dev == file->identity.st_dev &&
            earlier->identity.st_ino == file->identity.st_ino)
            return true;
    }
    return false;
}

/* Fills in the file's identity. */
static migung_status admit_include(collector *all, chain *file) {
    if (stat(file->path, &file->identity) != 0)
        return mio_fail(all->error, MIGUNG_IO_FAILED,
                        "cannot include %s: %s; a path is relative to the file that names it%s",
                        file->path, strerror(errno),
                        strchr(file->path, '\\') ? ", and has / between folders" : "");
    if (!S_ISREG(file->identity.st_mode))
        return mio_fail(all->error, MIGUNG_BAD_INPUT,
                        "cannot include %s, which is not a file; name each recipe file",
                        file->path);
    if (is_being_read(file))
        return mio_fail(all->error, MIGUNG_BAD_INPUT,
                        "the include of %s is circular, since that file leads here; remove it",
                        file->path);
    if (file->depth > MOST_INCLUDE_DEPTH)
        return mio_fail(all->error, MIGUNG_BAD_INPUT,
                        "cannot include %s: includes may nest at most %d deep", file->path,
                        MOST_INCLUDE_DEPTH);
    if (++all->includes > MOST_INCLUDES)
        return mio_fail(all->error, MIGUNG_BAD_INPUT,
                        "cannot include %s: a recipe may have at most %d includes in all",
                        file->path, MOST_INCLUDES);
    return MIGUNG_OK;
}

static migung_status collect(collector *all, const chain *file, FILE *stream);

static migung_status collect_include(collector *all, const chain *includer,
                                     const mio_entry *entry) {
    char *path = path_beside(includer, entry->value);
    if (!path)
        return mio_fail_no_memory(all->error);
    chain file = {
        .path = path, .has_folder = true, .includer = includer, .depth = includer->depth + 1};
    migung_status status = admit_include(all, &file);
    FILE *stream = NULL;
    if (status == MIGUNG_OK)
        status = mio_open_to_read(path, &stream, all->error);
    if (status == MIGUNG_OK) {
        status = collect(all, &file, stream);
        (void)fclose(stream);
    } else {
        mio_locate(all->error, includer->path, entry->value_place.line, entry->value_place.column);
    }
    free(path);
    return status;
}

/* Takes the entries over, unless there is no memory. */
static bool append_file(mio_recipe_files *files, const chain *file, const mio_entries *entries) {
    mio_recipe_file *items = realloc(files->items, (files->count + 1) * sizeof *items);
    if (!items)
        return false;
    files->items = items;
    items[files->count] = (mio_recipe_file){strdup(file->path), *entries, file->includer != NULL};
    if (!items[files->count].path)
        return false;
    files->count++;
    return true;
}

static migung_status collect(collector *all, const chain *file, FILE *stream) {
    mio_entries entries = {0};
    migung_status status = mio_entries_read(stream, file->path, &entries, &all->spent, all->error);
    for (size_t i = 0; i < entries.count && status == MIGUNG_OK; i++) {
        if (entries.items[i].is_include && *entries.items[i].value)
            status = collect_include(all, file, &entries.items[i]);
    }
    if (status == MIGUNG_OK && !append_file(all->files, file, &entries))
        status = mio_fail_no_memory(all->error);
    if (status != MIGUNG_OK)
        mio_entries_free(&entries);
    return status;
}

migung_status mio_recipe_files_read(FILE *stream, const char *path, bool has_folder,
                                    mio_recipe_files *files, migung_error *error) {
    collector all = {.files = files, .error = error};
    chain first = {.path = path, .has_folder = has_folder};
    (void)fstat(fileno(stream), &first.identity); /* a stream in memory has none */
    return collect(&all, &first, stream);
}

void mio_recipe_files_free(mio_recipe_files *files) {
    for (size_t i = 0; i < files->count; i++) {
        free(files->items[i].path);
        mio_entries_free(&files->items[i].entries);
    }
    free(files->items);
}

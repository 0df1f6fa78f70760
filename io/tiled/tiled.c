/* A map and its tileset are two files, and terrain adds a third. This checks all that could refuse
 * them before it writes a byte, and puts the tileset in place only once the map is whole. If the
 * map then cannot take its name, the earlier tileset is put back. */
#include "tiled/tiled.h"

#include "common/failure.h"
#include "common/whole_file.h"
#include "tiled/document.h"
#include "tiled/own_tileset.h"

#include <errno.h>
#include <glib.h>
#include <libxml/chvalid.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define TILESET_SUFFIX ".tiles.png"
#define TERRAIN_SUFFIX ".terrain.png"

typedef struct tileset_file {
    char path[PATH_MAX];      /* where to draw it; empty if it is not to be drawn */
    char image[PATH_MAX + 2]; /* as the map names it, with room for guard_colon */
    mio_tile_grid grid;
} tileset_file;

static const char *last_part(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static migung_status refuse_length(const char *path, migung_error *error) {
    return mio_fail(error, MIGUNG_BAD_INPUT, "the tileset's path is too long for %.200s", path);
}

static migung_status name_drawn_tileset(const char *map_path, const char *suffix,
                                        tileset_file *file, migung_error *error) {
    const char *dot = strrchr(last_part(map_path), '.');
    int stem = (int)(dot ? (size_t)(dot - map_path) : strlen(map_path));
    if (snprintf(file->path, PATH_MAX, "%.*s%s", stem, map_path, suffix) >= PATH_MAX)
        return refuse_length(map_path, error);
    const char *name = last_part(file->path);
    memcpy(file->image, name, strlen(name) + 1);
    return MIGUNG_OK;
}

/* The absolute folder of a file, with a slash at its end. */
static migung_status find_folder(const char *path, char folder[PATH_MAX + 1], migung_error *error) {
    char spelled[PATH_MAX];
    if (snprintf(spelled, PATH_MAX, "%.*s.", (int)(last_part(path) - path), path) >= PATH_MAX)
        return refuse_length(path, error);
    if (!realpath(spelled, folder))
        return mio_fail(error, MIGUNG_IO_FAILED, "%s: cannot find its folder: %s", path,
                        strerror(errno));
    if (strcmp(folder, "/") != 0)
        memcpy(folder + strlen(folder), "/", sizeof "/");
    return MIGUNG_OK;
}

/* A map names its image from its own folder, so that the two can move together. */
static migung_status name_own_tileset(const char *map_path, const char *own, tileset_file *file,
                                      migung_error *error) {
    char from[PATH_MAX + 1] = "";
    char to[PATH_MAX + 1] = "";
    migung_status status = find_folder(map_path, from, error);
    if (status == MIGUNG_OK)
        status = find_folder(own, to, error);
    if (status != MIGUNG_OK)
        return status;

    size_t shared = 0;
    for (size_t i = 0; from[i] && from[i] == to[i]; i++) {
        if (from[i] == '/')
            shared = i + 1;
    }
    int used = 0;
    for (const char *at = from + shared; *at && used < PATH_MAX; at++) {
        if (*at == '/')
            used += snprintf(file->image + used, (size_t)(PATH_MAX - used), "../");
    }
    if (used < PATH_MAX)
        used += snprintf(file->image + used, (size_t)(PATH_MAX - used), "%s%s", to + shared,
                         last_part(own));
    return used < PATH_MAX ? MIGUNG_OK : refuse_length(map_path, error);
}

/* A stream has no folder: its map names a user's tileset as it was given, and none is drawn. */
static migung_status plan_tileset(const mio_request *request, tileset_file *file,
                                  migung_error *error) {
    const char *own = request->output->tileset;
    bool is_file = request->path && !mio_is_stream_path(request->path);
    int32_t tile = request->output->tile_size;
    *file = (tileset_file){.image = "dungeon" TILESET_SUFFIX,
                           .grid = {.width = MIO_TILESET_COLUMNS * tile,
                                    .height = MIO_TILESET_ROWS * tile,
                                    .tile = tile}};
    if (!*own)
        return is_file ? name_drawn_tileset(request->path, TILESET_SUFFIX, file, error) : MIGUNG_OK;

    migung_status status = mio_read_own_tileset(own, tile, &file->grid, error);
    if (status == MIGUNG_OK && is_file)
        return name_own_tileset(request->path, own, file, error);
    (void)snprintf(file->image, PATH_MAX, "%s", own);
    return status;
}

static bool is_one_file(const char *path, const char *other_path) {
    struct stat file;
    struct stat other;
    return stat(path, &file) == 0 && stat(other_path, &other) == 0 && file.st_dev == other.st_dev &&
           file.st_ino == other.st_ino;
}

/* No tileset of a user's has the terrain, whose kinds differ from recipe to recipe. */
static migung_status plan_terrain(const mio_request *request, tileset_file *file,
                                  migung_error *error) {
    *file = (tileset_file){.image = "dungeon" TERRAIN_SUFFIX};
    if (mio_terrain_tile_count(request->dungeon) == 0 || !request->path ||
        mio_is_stream_path(request->path))
        return MIGUNG_OK;
    migung_status status = name_drawn_tileset(request->path, TERRAIN_SUFFIX, file, error);
    if (status == MIGUNG_OK && is_one_file(file->path, request->output->tileset))
        return mio_fail(error, MIGUNG_BAD_INPUT,
                        "%.200s is your tileset, but the terrain's would be drawn there; rename it",
                        file->path);
    return status;
}

/* Tiled takes "run:2.png" for a URL, unless a folder comes before the colon. */
static void guard_colon(tileset_file *file) {
    if (file->image[strcspn(file->image, ":/")] != ':')
        return;
    memmove(file->image + 2, file->image, strlen(file->image) + 1);
    memcpy(file->image, "./", 2);
}

/* A dungeon's names are UTF-8 already, but a file's may be any bytes. */
static migung_status check_utf8(const char *image, migung_error *error) {
    if (!g_utf8_validate(image, -1, NULL))
        return mio_fail(error, MIGUNG_BAD_INPUT,
                        "the file name \"%.200s\" is not UTF-8, so a map cannot hold it; rename it",
                        image);
    return MIGUNG_OK;
}

static migung_status check_xml_text(const char *text, migung_error *error) {
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar code = g_utf8_get_char(at);
        if (!xmlIsCharQ(code))
            return mio_fail(error, MIGUNG_BAD_INPUT,
                            "the name \"%.200s\" has the character U+%04X, which XML cannot hold; "
                            "rename it, or write tmj",
                            text, code);
    }
    return MIGUNG_OK;
}

static migung_status spell_checked_tmx(const mio_request *request, const mio_tileset_image *image,
                                       FILE *stream, migung_error *error) {
    migung_status status = check_xml_text(image->name, error);
    if (status == MIGUNG_OK)
        status = check_xml_text(image->terrain_name, error);
    return status == MIGUNG_OK ? mio_spell_tmx(request, image, stream, error) : status;
}

typedef migung_status (*map_speller)(const mio_request *request, const mio_tileset_image *image,
                                     FILE *stream, migung_error *error);

static migung_status write_files(map_speller spell, const mio_request *request, FILE *stream,
                                 migung_error *error) {
    tileset_file file;
    tileset_file terrain;
    migung_status status = plan_tileset(request, &file, error);
    if (status == MIGUNG_OK)
        status = plan_terrain(request, &terrain, error);
    if (status != MIGUNG_OK)
        return status;
    guard_colon(&file);
    guard_colon(&terrain);
    status = check_utf8(file.image, error);
    if (status == MIGUNG_OK)
        status = check_utf8(terrain.image, error);
    if (status == MIGUNG_OK)
        status = spell(request, &(mio_tileset_image){file.image, file.grid, terrain.image}, stream,
                       error);
    if (status == MIGUNG_OK)
        status = mio_flush(stream, error);
    mio_request context = *request;
    if (status == MIGUNG_OK && *file.path)
        status = mio_write_undoably(file.path, mio_write_tileset, &context,
                                    &request->undo[MIO_BESIDE_TILESET], error);
    if (status == MIGUNG_OK && *terrain.path)
        status = mio_write_undoably(terrain.path, mio_write_terrain_tileset, &context,
                                    &request->undo[MIO_BESIDE_TERRAIN], error);
    return status;
}

migung_status mio_write_tmx(const mio_request *request, FILE *stream, migung_error *error) {
    return write_files(spell_checked_tmx, request, stream, error);
}

migung_status mio_write_tmj(const mio_request *request, FILE *stream, migung_error *error) {
    return write_files(mio_spell_tmj, request, stream, error);
}

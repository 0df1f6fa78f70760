/* migung's file formats: recipes in YAML, dungeons in JSON, text and pictures, and maps to search.
 *
 * The conventions of migung.h hold here too. This library takes its memory from malloc, and links
 * libyaml, jansson, cairo, GLib and libxml2. A message about a file starts with its place, as far
 * as that is known, in the form `path:line:column: `.
 *
 * SPDX-License-Identifier: MIT */
#ifndef MIGUNG_IO_H
#define MIGUNG_IO_H

#include "migung.h"

#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Recipe files --------------------------------------------------------------------------- */

/* Remembers where in its files each key of a recipe was set. */
typedef struct migung_origins migung_origins;

/* NULL without memory. */
MIGUNG_API migung_origins *migung_origins_new(void);
MIGUNG_API void migung_origins_free(migung_origins *origins);

/* Forgets a key, for when something other than a file has set it since. */
MIGUNG_API void migung_origins_forget(migung_origins *origins, const char *key);

/* Adds the file, line and column of `error->key` to an error from migung_generate, if known. */
MIGUNG_API void migung_origins_locate(const migung_origins *origins, migung_error *error);

/* The paths of the files that were read through `include`, as they were opened. */
MIGUNG_API int32_t migung_origins_include_count(const migung_origins *origins);
MIGUNG_API const char *migung_origins_include_at(const migung_origins *origins, int32_t index);

/* Sets every key of a YAML or JSON recipe file, or none of them: first those of its `preset`, then
 * those of each file under `include`, then its own. `origins` may be NULL. */
MIGUNG_API migung_status migung_recipe_read(migung_recipe *recipe, const char *path,
                                            migung_origins *origins, migung_error *error);

/* Likewise, from an open stream that `name` stands for in messages. Its includes start from the
 * current folder. */
MIGUNG_API migung_status migung_recipe_read_stream(migung_recipe *recipe, FILE *stream,
                                                   const char *name, migung_origins *origins,
                                                   migung_error *error);

/* ---- Reading dungeons ----------------------------------------------------------------------- */

/* Reads dungeon JSON. The dungeon is safe to use through every getter, but may be unsound if
 * someone edited the file: see migung_check. */
MIGUNG_API migung_status migung_dungeon_read(const char *path, migung_dungeon **dungeon,
                                             migung_error *error);

/* Likewise, from an open stream that `name` stands for in messages. */
MIGUNG_API migung_status migung_dungeon_read_stream(FILE *stream, const char *name,
                                                    migung_dungeon **dungeon, migung_error *error);

/* ---- Reading maps and scenarios ------------------------------------------------------------- */

/* Reads dungeon JSON, a text map or a Moving AI map, told apart by their contents. The last two
 * become a dungeon of one floor and one room, which is fit for paths and pictures but keeps no
 * guarantee. For its grid, call migung_floor_grid. */
MIGUNG_API migung_status migung_map_read(const char *path, migung_dungeon **map,
                                         migung_error *error);
MIGUNG_API migung_status migung_map_read_stream(FILE *stream, const char *name,
                                                migung_dungeon **map, migung_error *error);

/* Likewise, with a say in how a text map is read. Unless `open` is NULL, it lists in UTF-8 the
 * characters that are open; all others are blocked, and any other kind of map is refused. Unless
 * `visitor` is NULL, it hears of what the map may mean otherwise, such as spaces for floor. */
MIGUNG_API migung_status migung_map_read_with(const char *path, const char *open,
                                              migung_warning_visitor visitor, void *context,
                                              migung_dungeon **map, migung_error *error);
MIGUNG_API migung_status migung_map_read_stream_with(FILE *stream, const char *name,
                                                     const char *open,
                                                     migung_warning_visitor visitor, void *context,
                                                     migung_dungeon **map, migung_error *error);

/* The queries of a Moving AI scenario file. */
typedef struct migung_scenario migung_scenario;

typedef struct migung_query {
    double length; /* of a shortest path, as listed: a diagonal step counts the root of 2 */
    migung_cell from, to;
    int32_t bucket;
} migung_query;

/* Refuses a query for a map of another size than `map`, unless that is NULL. */
MIGUNG_API migung_status migung_scenario_read(const char *path, const migung_dungeon *map,
                                              migung_scenario **scenario, migung_error *error);
MIGUNG_API migung_status migung_scenario_read_stream(FILE *stream, const char *name,
                                                     const migung_dungeon *map,
                                                     migung_scenario **scenario,
                                                     migung_error *error);
MIGUNG_API void migung_scenario_free(migung_scenario *scenario);

MIGUNG_API int32_t migung_query_count(const migung_scenario *scenario);
MIGUNG_API const migung_query *migung_query_at(const migung_scenario *scenario, int32_t index);

/* ---- Writing dungeons ----------------------------------------------------------------------- */

/* Settings for writing, as (key, text value) pairs. The command has a flag for each. */
typedef struct migung_output migung_output;

/* Describes a setting. */
typedef struct migung_output_setting {
    const char *key;         /* such as "tile-size" */
    const char *placeholder; /* such as "PIXELS"; NULL for a switch, which is "true" or "false" */
    const char *help;
} migung_output_setting;

/* Describes a format. */
typedef struct migung_format {
    const char *name;      /* such as "png" */
    const char *extension; /* such as ".png" */
    const char *help;
    int32_t binary; /* 1 if it is unfit for a terminal */
} migung_format;

MIGUNG_API int32_t migung_output_setting_count(void);
MIGUNG_API const migung_output_setting *migung_output_setting_at(int32_t index);
MIGUNG_API int32_t migung_format_count(void);
MIGUNG_API const migung_format *migung_format_at(int32_t index);

/* The format that a file's extension stands for, in either case, or NULL. */
MIGUNG_API const migung_format *migung_format_of_path(const char *path);

/* The defaults, or NULL without memory. */
MIGUNG_API migung_output *migung_output_new(void);
MIGUNG_API void migung_output_free(migung_output *output);
MIGUNG_API migung_status migung_output_set(migung_output *output, const char *key,
                                           const char *value, migung_error *error);

/* Has text and pictures show a path, in place of the "route" setting's walk-through. The places are
 * not copied, and must last while the output is used. A count of 0 takes it away. */
MIGUNG_API void migung_output_show_path(migung_output *output, const migung_place *places,
                                        int32_t count);

/* How far a search got with a cell. */
typedef enum migung_explored {
    MIGUNG_EXPLORED_NOT = 0,
    MIGUNG_EXPLORED_OPEN = 1,
    MIGUNG_EXPLORED_CLOSED = 2
} migung_explored;

/* Likewise for what a search explored on one floor. `cells` has a migung_explored for each tile,
 * row after row, so `length` must be width * height. NULL takes it away. */
MIGUNG_API void migung_output_show_explored(migung_output *output, int32_t floor,
                                            const uint8_t *cells, size_t length);

/* Writes a file whole, or leaves an earlier one as it was. Without a "format" setting, the
 * extension decides. `output` may be NULL for the defaults. Without a "tileset" setting, a Tiled
 * map NAME.tmx or NAME.tmj gets NAME.tiles.png beside it, with the same care. One with terrain
 * gets NAME.terrain.png in either case. */
MIGUNG_API migung_status migung_write(const migung_dungeon *dungeon, const migung_output *output,
                                      const char *path, migung_error *error);

/* Writes to an open stream, and flushes it. Without a "format" setting, it writes text. */
MIGUNG_API migung_status migung_write_stream(const migung_dungeon *dungeon,
                                             const migung_output *output, FILE *stream,
                                             migung_error *error);

/* Like those two, but they write a sheet of a recipe's prefabs as text, PNG or SVG, each with its
 * name, size and role. They read the settings "format", "tile-size" and "legend". A recipe with no
 * prefabs is refused. */
MIGUNG_API migung_status migung_write_prefabs(const migung_recipe *recipe,
                                              const migung_output *output, const char *path,
                                              migung_error *error);
MIGUNG_API migung_status migung_write_prefabs_stream(const migung_recipe *recipe,
                                                     const migung_output *output, FILE *stream,
                                                     migung_error *error);

/* Likewise, a contact sheet: one PNG with a floor from each of `count` seeds of a recipe, labelled
 * with its seed. `notes` is NULL, or holds a second line for each label. They read the settings
 * "floor" (by default the first), "tile-size" and "route". A seed that is refused fails it. */
MIGUNG_API migung_status migung_write_contact_sheet(const migung_recipe *recipe,
                                                    const uint64_t *seeds, const char *const *notes,
                                                    int32_t count, const migung_output *output,
                                                    const char *path, migung_error *error);
MIGUNG_API migung_status migung_write_contact_sheet_stream(const migung_recipe *recipe,
                                                           const uint64_t *seeds,
                                                           const char *const *notes, int32_t count,
                                                           const migung_output *output,
                                                           FILE *stream, migung_error *error);

/* Refuses, before any seed is chosen, what those two would: a sheet that is too large for a PNG, or
 * a floor that the recipe lacks. `has_notes` is 0 or 1. */
MIGUNG_API migung_status migung_contact_sheet_validate(const migung_recipe *recipe, int32_t count,
                                                       int32_t has_notes,
                                                       const migung_output *output,
                                                       migung_error *error);

/* Lists where migung_write would not give what was surely meant, and returns how many there are: a
 * setting that the format ignores, a name that no installed font can draw, and the hidden floors of
 * a Tiled map. A warning's key is that of a setting, or empty. It writes nothing, and leaves errors
 * for the writer to report. `path` is NULL for a stream; `output` and `visitor` may be NULL. */
MIGUNG_API int32_t migung_output_warnings(const migung_dungeon *dungeon,
                                          const migung_output *output, const char *path,
                                          migung_warning_visitor visitor, void *context);

/* Likewise for migung_write_prefabs. */
MIGUNG_API int32_t migung_prefab_sheet_warnings(const migung_recipe *recipe,
                                                const migung_output *output, const char *path,
                                                migung_warning_visitor visitor, void *context);

/* Fills an open stream. */
typedef migung_status (*migung_stream_writer)(void *context, FILE *stream, migung_error *error);

/* Gives any contents the same care as migung_write: the file at `path` is replaced only once
 * `writer` has succeeded and every byte has been written. */
MIGUNG_API migung_status migung_write_whole(const char *path, migung_stream_writer writer,
                                            void *context, migung_error *error);

/* Removes the temporary files of the writes that this thread has under way. It is for a signal
 * handler that then ends the process; the library installs none. */
MIGUNG_API void migung_abandon_writes(void);

#ifdef __cplusplus
}
#endif

#endif

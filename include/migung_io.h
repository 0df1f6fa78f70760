/* migung's file formats: recipes in YAML, dungeons in JSON, text and pictures.
 *
 * The conventions of migung.h hold here too. This library takes its memory from malloc, and links
 * libyaml, jansson and cairo. A message about a file starts with `path:line:column: `, as far as
 * those are known.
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

/* Sets every key of a YAML or JSON recipe file, or none of them. `origins` may be NULL. */
MIGUNG_API migung_status migung_recipe_read(migung_recipe *recipe, const char *path,
                                            migung_origins *origins, migung_error *error);

/* ---- Reading dungeons ----------------------------------------------------------------------- */

/* Reads dungeon JSON. The dungeon is safe to use through every getter, but may be unsound if
 * someone edited the file: see migung_check. */
MIGUNG_API migung_status migung_dungeon_read(const char *path, migung_dungeon **dungeon,
                                             migung_error *error);

/* Likewise, from an open stream that `name` stands for in messages. */
MIGUNG_API migung_status migung_dungeon_read_stream(FILE *stream, const char *name,
                                                    migung_dungeon **dungeon, migung_error *error);

/* ---- Writing dungeons ----------------------------------------------------------------------- */

#ifdef __cplusplus
}
#endif

#endif

/* What the fuzz targets share. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include "migung_io.h"

#include <glib.h>
#include <stdbool.h>

/* libFuzzer calls this with each input. It returns 0. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Ends the run unless a property holds. libFuzzer then saves the input. */
#define REQUIRE(property) REQUIRE_OF(property, "")
#define REQUIRE_OF(property, text)                                                                 \
    ((property) ? (void)0 : report_broken(__FILE__, __LINE__, #property, text))
_Noreturn void report_broken(const char *file, int line, const char *property, const char *text);

/* The input up to its first zero byte, for g_free. */
char *text_of(const uint8_t *data, size_t size);

/* A stream that reads the input. */
FILE *stream_of(const uint8_t *data, size_t size);

/* Requires MIGUNG_OK, and shows the message otherwise. */
void require_ok(migung_status status, const migung_error *error);

/* Requires a failure that explains itself in one line of UTF-8, whatever the input held. */
void require_refusal(migung_status status, const migung_error *error);

/* Likewise, and the message starts with the file's name. */
void require_file_refusal(migung_status status, const migung_error *error, const char *name);

/* ---- Recipes: the texts are for g_free ------------------------------------------------------ */

char *code_of(const migung_recipe *recipe);

/* NULL if the recipe has no such key. */
char *value_of(const migung_recipe *recipe, const char *key);

void require_code(const migung_recipe *recipe, const char *code);

/* Requires that its code, and its keys set one by one, each give the same recipe again. */
void require_round_trips(const migung_recipe *recipe);

/* Sets a key and returns true, or requires a refusal that changed nothing. */
bool try_setting(migung_recipe *recipe, const char *key, const char *value);

/* Requires a sound dungeon that comes out the same twice, or a refusal that names a key. */
void require_sound_or_refused(const migung_recipe *recipe, uint64_t seed);

/* ---- Dungeons ------------------------------------------------------------------------------- */

/* The dungeon in a format such as "json", for free. */
char *written_as(const migung_dungeon *dungeon, const char *format, size_t *size);

/* Requires a walk-through that a player could follow, if there is any. Returns whether there is. */
bool require_fair_walk(const migung_dungeon *dungeon);

#endif

/* Words for people: titles and notes. Nothing that makes a dungeon reads them. */
#ifndef MG_RECIPE_PROSE_H
#define MG_RECIPE_PROSE_H

#include "base/arena.h"
#include "recipe/values/span.h"

enum {
    MG_LONGEST_TITLE_BYTES = 200,
    MG_LONGEST_NOTE_BYTES = 4000
};

/* Copies text into the arena, trimmed, with one kind of line break and a space for each tab. Empty
 * text gives NULL. A failure writes no result. */
migung_status mg_prose_read(const migung_option *about, mg_span value, mg_arena *arena,
                            const char **prose, migung_error *error);

#endif

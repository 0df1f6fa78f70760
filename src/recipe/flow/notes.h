/* The notes on a flow's rooms, by their ids. */
#ifndef MG_RECIPE_FLOW_NOTES_H
#define MG_RECIPE_FLOW_NOTES_H

#include "base/arena.h"
#include "recipe/catalog.h"

enum {
    MG_MOST_NOTES = 256 /* of one flow */
};

typedef struct mg_note {
    const char *id;
    const char *text;
} mg_note;

/* In the order of their ids' bytes. All zero is empty. */
typedef struct mg_notes {
    int32_t count;
    const mg_note *items;
} mg_notes;

/* NULL for a room with none. */
const char *mg_note_of(mg_notes notes, const char *id);

/* Sets a room's note, or with no `text` drops it. The new list lies in the arena, and shares its
 * strings with the note and the old list. `key` is for a message. */
migung_status mg_notes_set(mg_notes *notes, mg_note note, const char *key, mg_arena *arena,
                           migung_error *error);

mg_notes mg_pack_notes(mg_packer *packer, mg_notes notes);

#endif

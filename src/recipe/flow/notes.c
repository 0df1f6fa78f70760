#include "recipe/flow/notes.h"

#include "base/error.h"

#include <string.h>

const char *mg_note_of(mg_notes notes, const char *id) {
    for (int32_t i = 0; i < notes.count; i++) {
        if (strcmp(notes.items[i].id, id) == 0)
            return notes.items[i].text;
    }
    return NULL;
}

migung_status mg_notes_set(mg_notes *notes, mg_note note, const char *key, mg_arena *arena,
                           migung_error *error) {
    mg_note *items = mg_arena_take(arena, (size_t)notes->count + 1, sizeof *items);
    if (!items)
        return mg_fail_no_memory(error);
    int32_t count = 0;
    int32_t old = 0;
    while (old < notes->count && strcmp(notes->items[old].id, note.id) < 0)
        items[count++] = notes->items[old++];
    if (note.text)
        items[count++] = note;
    old += mg_note_of(*notes, note.id) != NULL;
    while (old < notes->count)
        items[count++] = notes->items[old++];
    if (count > MG_MOST_NOTES)
        return mg_fail(error, MIGUNG_BAD_INPUT, key, "%s: a flow may hold %d notes at most", key,
                       MG_MOST_NOTES);
    *notes = (mg_notes){count, items};
    return MIGUNG_OK;
}

mg_notes mg_pack_notes(mg_packer *packer, mg_notes notes) {
    mg_note *items = mg_pack(packer, notes.items, (size_t)notes.count * sizeof *items);
    for (int32_t i = 0; i < notes.count; i++) {
        mg_note note = notes.items[i];
        note.id = mg_pack_text(packer, note.id);
        note.text = mg_pack_text(packer, note.text);
        if (items)
            items[i] = note;
    }
    return (mg_notes){notes.count, items};
}

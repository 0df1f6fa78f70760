#include "request/notes.h"

#include <glib.h>

static char *text_of_key(const migung_dungeon *dungeon, const char *key) {
    const migung_recipe *recipe = migung_dungeon_recipe(dungeon);
    int32_t length = migung_recipe_get(recipe, key, NULL, 0);
    if (length <= 0)
        return NULL;
    char *text = g_malloc((size_t)length + 1);
    migung_recipe_get(recipe, key, text, (size_t)length + 1);
    return text;
}

static char *text_of_prefab(const migung_dungeon *dungeon, const migung_room *room,
                            const char *field) {
    const char *name = migung_name_at(dungeon, room->prefab);
    g_autofree char *key = name ? g_strdup_printf("prefab.%s.%s", name, field) : NULL;
    return key ? text_of_key(dungeon, key) : NULL;
}

static char *on_one_line(char *text) {
    return text ? g_strdelimit(text, "\n", ' ') : NULL;
}

char *mio_dungeon_title(const migung_dungeon *dungeon) {
    return on_one_line(text_of_key(dungeon, "title"));
}

char *mio_prefab_title(const migung_dungeon *dungeon, const migung_room *room) {
    return on_one_line(text_of_prefab(dungeon, room, "title"));
}

char *mio_prefab_note(const migung_dungeon *dungeon, const migung_room *room) {
    return text_of_prefab(dungeon, room, "note");
}

char *mio_flow_note(const migung_dungeon *dungeon, const migung_floor *floor,
                    const migung_room *room) {
    const char *flow = migung_floor_flow_name(floor);
    const char *id = migung_name_at(dungeon, room->flow);
    g_autofree char *key = flow && id ? g_strdup_printf("flow.%s.note.%s", flow, id) : NULL;
    return key ? text_of_key(dungeon, key) : NULL;
}

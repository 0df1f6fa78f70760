/* --keep: rooms of a saved dungeon, as a printed key numbers them. */
#include "cli.h"

#include <glib.h>
#include <string.h>

static bool read_count(char *text, int32_t *number) {
    gint64 parsed = 0;
    bool is_number = g_ascii_string_to_signed(g_strstrip(text), 10, 1, INT32_MAX, &parsed, NULL);
    *number = (int32_t)parsed;
    return is_number;
}

static int32_t first_floor_number(const migung_dungeon *dungeon) {
    char text[16];
    int32_t first = 1;
    migung_recipe_get(migung_dungeon_recipe(dungeon), "floors.first", text, sizeof text);
    read_count(text, &first);
    return first;
}

/* `item` is ROOM or FLOOR:ROOM. */
static migung_status keep_one(const char *item, const migung_dungeon *dungeon,
                              migung_recipe *recipe, migung_error *error) {
    int32_t first = first_floor_number(dungeon);
    int32_t last = first + migung_floor_count(dungeon) - 1;
    int32_t floor = first;
    int32_t room = 0;
    g_auto(GStrv) parts = g_strsplit(item, ":", 2);
    bool has_floor = parts[0] && parts[1];
    if (!parts[0] || !read_count(parts[has_floor], &room) ||
        (has_floor && !read_count(parts[0], &floor)))
        return cli_fail(error, MIGUNG_BAD_INPUT,
                        "--keep takes rooms counted from 1, such as 2,5,7, or 3:2 for room 2 of "
                        "floor 3, but not '%.40s'",
                        item);
    if (floor < first || floor > last)
        return cli_fail(error, MIGUNG_BAD_INPUT,
                        "--keep names floor %d, but the dungeon's floors are %d to %d", floor,
                        first, last);
    return migung_recipe_keep_room(recipe, dungeon, floor - first, room - 1, error);
}

static migung_status keep_list(const char *list, const migung_dungeon *dungeon,
                               migung_recipe *recipe, migung_error *error) {
    g_auto(GStrv) items = g_strsplit(list, ",", 0);
    migung_status status = keep_one(items[0] ? items[0] : "", dungeon, recipe, error);
    for (guint i = 1; status == MIGUNG_OK && i < g_strv_length(items); i++)
        status = keep_one(items[i], dungeon, recipe, error);
    return status;
}

migung_status cli_keep_rooms(const cli_args *args, const migung_dungeon *dungeon,
                             migung_recipe *recipe, migung_error *error) {
    migung_status status = MIGUNG_OK;
    for (int i = 0; status == MIGUNG_OK && i < args->given_count; i++) {
        if (strcmp(args->given[i].name, "keep") == 0)
            status = keep_list(args->given[i].value, dungeon, recipe, error);
    }
    return status;
}

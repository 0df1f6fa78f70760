/* Prefab maps. Whatever is accepted must be a room that a sound dungeon can hold. */
#include "fuzz.h"

#include <string.h>

static const char key[] = "prefab.room.map";

/* The other letters are markers. */
static const char legend[] =
    "terrain.moss.cost=2&terrain.pit.cost=0&prefab.room.legend.s=secret"
    "&prefab.room.legend.d=door,secret,floor&prefab.room.legend.w=wall"
    "&prefab.room.legend.x=floor moss,wall,water pit&prefab.room.legend.m=floor,floor with altar";

static void name_markers(migung_recipe *recipe, const char *drawing) {
    char marker_key[] = "prefab.room.markers.?";
    for (int letter = 'A'; letter <= 'z'; letter++) {
        marker_key[sizeof marker_key - 2] = (char)letter;
        if (g_ascii_isalpha(letter) && strchr(drawing, letter) && !strchr("sdwxm", letter))
            REQUIRE(migung_recipe_set(recipe, marker_key, "altar", NULL) == MIGUNG_OK);
    }
}

static void require_same_with_crlf(migung_recipe *recipe, const char *drawing) {
    g_autofree char *code = code_of(recipe);
    g_autoptr(GString) saved = g_string_new(drawing);
    g_string_replace(saved, "\n", " \r\n", 0);
    REQUIRE_OF(try_setting(recipe, key, saved->str), drawing);
    require_code(recipe, code);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char setting[] = "map.width=48&map.height=32&rooms.count=4&corridors.loops=0.5"
                                  "&prefab.room.min=1";
    g_autofree char *text = text_of(data, size);
    migung_recipe *recipe = migung_recipe_new();
    REQUIRE(migung_recipe_set_code(recipe, setting, NULL) == MIGUNG_OK);
    REQUIRE(migung_recipe_set_code(recipe, legend, NULL) == MIGUNG_OK);
    REQUIRE(try_setting(recipe, "prefab.room.walled", size % 2 ? "true" : "false"));
    if (try_setting(recipe, key, text)) {
        g_autofree char *drawing = value_of(recipe, key);
        require_same_with_crlf(recipe, drawing);
        require_round_trips(recipe);
        name_markers(recipe, drawing);
        REQUIRE(try_setting(recipe, "corridors.width", size % 3 ? "1" : "2"));
        require_sound_or_refused(recipe, size);
    }
    migung_recipe_free(recipe);
    return 0;
}

/* Flows. A zero byte parts the flow from a piece of the group "way". Whatever the setter accepts
 * must read back the same, and give a sound dungeon or a refusal that names a key. */
#include "fuzz.h"

#include <string.h>

static bool try_map(migung_recipe *recipe, const char *key, const char *text) {
    if (!try_setting(recipe, key, text))
        return false;
    g_autofree char *code = code_of(recipe);
    g_autofree char *map = value_of(recipe, key);
    g_autoptr(GString) saved = g_string_new(map);
    g_string_replace(saved, "\n", "; \r\n\t", 0);
    REQUIRE_OF(try_setting(recipe, key, saved->str), map);
    require_code(recipe, code);
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char setting[] = "edition=2&map.width=96&map.height=64&piece.a.group=way"
                                  "&piece.a.map=in ---|1| out&piece.hall.group=way"
                                  "&piece.hall.map=in --- out&piece.nook.map=in -.- vault";
    g_autofree char *flow = text_of(data, size);
    size_t taken = MIN(strlen(flow) + 1, size);
    g_autofree char *piece = text_of(data + taken, size - taken);
    migung_recipe *recipe = migung_recipe_new();
    REQUIRE(migung_recipe_set_code(recipe, setting, NULL) == MIGUNG_OK);
    try_map(recipe, "piece.a.map", piece);
    if (try_map(recipe, "flow.a.map", flow)) {
        require_round_trips(recipe);
        require_sound_or_refused(recipe, size);
    }
    migung_recipe_free(recipe);
    return 0;
}

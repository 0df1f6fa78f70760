/* Recipe codes, applied to a recipe that already holds something to lose. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char earlier[] = "map.width=41&spawn.rat.count=2";
    g_autofree char *code = text_of(data, size);
    migung_recipe *recipe = migung_recipe_new();
    migung_error error;
    require_ok(migung_recipe_set_code(recipe, earlier, &error), &error);

    migung_status status = migung_recipe_set_code(recipe, code, &error);
    if (status == MIGUNG_OK) {
        require_round_trips(recipe);
        status = migung_recipe_validate(recipe, &error);
    } else {
        require_code(recipe, earlier);
    }
    if (status != MIGUNG_OK)
        require_refusal(status, &error);
    migung_recipe_free(recipe);
    return 0;
}

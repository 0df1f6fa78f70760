/* Finding a preset by name, and setting its keys. */
#include "recipe/presets/presets.h"

#include "base/error.h"
#include "recipe/keys/options.h"
#include "recipe/recipe.h"

int32_t migung_preset_count(void) {
    int32_t count = 0;
    while (mg_preset_at(count))
        count++;
    return count;
}

const migung_preset *migung_preset_at(int32_t index) {
    const mg_preset *preset = mg_preset_at(index);
    return preset ? &preset->about : NULL;
}

static const mg_preset *nearest_preset(mg_span name) {
    const mg_preset *nearest = mg_preset_at(0);
    for (int32_t index = 1; mg_preset_at(index); index++) {
        const mg_preset *preset = mg_preset_at(index);
        if (mg_edits_between(name, mg_span_of(preset->about.name)) <
            mg_edits_between(name, mg_span_of(nearest->about.name)))
            nearest = preset;
    }
    return nearest;
}

static migung_status fail_unknown_preset(migung_error *error, mg_span name, const char *nearest) {
    char names[512];
    mg_text list = mg_text_over(names, sizeof names);
    for (int32_t index = 0; migung_preset_at(index); index++)
        mg_text_format(&list, "%s%s", index > 0 ? ", " : "", migung_preset_at(index)->name);
    mg_excerpt shown = mg_excerpt_of(name);
    return mg_fail(error, MIGUNG_BAD_INPUT, "preset",
                   "unknown preset \"%s\"; the nearest is %s, of: %s", shown.text, nearest, names);
}

/* Buffer and result are as for migung_recipe_code. */
static size_t join_preset_code(const mg_preset *preset, char *buffer, size_t capacity) {
    mg_text code = mg_text_over(buffer, capacity);
    for (const char *const *pair = preset->pairs; *pair; pair++)
        mg_text_format(&code, "%s&", *pair);
    return code.length;
}

migung_status migung_recipe_use_preset(migung_recipe *recipe, const char *name,
                                       migung_error *error) {
    mg_span wanted = mg_span_trimmed(mg_span_of(name));
    const mg_preset *preset = nearest_preset(wanted);
    if (!mg_span_is(wanted, preset->about.name))
        return fail_unknown_preset(error, wanted, preset->about.name);

    size_t capacity = join_preset_code(preset, NULL, 0) + 1;
    char *code = mg_allocate(&recipe->allocator, capacity, 1);
    if (!code)
        return mg_fail_no_memory(error);
    join_preset_code(preset, code, capacity);
    migung_status status = migung_recipe_set_code(recipe, code, error);
    mg_release(&recipe->allocator, code);
    return status;
}

/* The table of presets, which scripts/preset-table.sh makes from the files in recipes/. */
#ifndef MG_RECIPE_PRESETS_H
#define MG_RECIPE_PRESETS_H

#include "migung.h"

typedef struct mg_preset {
    migung_preset about;
    /* The pairs of its recipe code, up to a NULL: one literal would be longer than C allows. */
    const char *const *pairs;
} mg_preset;

/* NULL past the last. They are in the order of their names. */
const mg_preset *mg_preset_at(int32_t index);

#endif

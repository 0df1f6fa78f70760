/* The plain keys' fields in a mg_settings, be it the recipe's or a tier's. */
#ifndef MG_RECIPE_SETTINGS_H
#define MG_RECIPE_SETTINGS_H

#include "recipe/keys/options.h"
#include "recipe/values/field.h"

static inline void *mg_setting_to_write(mg_settings *settings, const mg_option *option) {
    return (char *)settings + option->offset;
}

static inline const void *mg_setting_to_read(const mg_settings *settings, const mg_option *option) {
    return (const char *)settings + option->offset;
}

/* Gives each key its default, which needs no packing. */
void mg_settings_reset(mg_settings *settings);

/* Packs all that the fields point to, and points them there. */
void mg_settings_pack(mg_packer *packer, mg_settings *settings);

bool mg_setting_is_default(const mg_settings *settings, const mg_option *option);
bool mg_settings_agree(const mg_settings *a, const mg_settings *b, const mg_option *option);
const char *mg_setting_spell(const mg_settings *settings, const mg_option *option,
                             mg_spelling *spelling);

#endif

/* The values that the shells complete. */
#include "describe.h"

#include <string.h>

offer offer_after(const cli_command *command, const cli_flag *flag) {
    if (!flag->placeholder)
        return OFFER_NOTHING;
    if (strcmp(flag->placeholder, "FILE") == 0 || strcmp(flag->placeholder, "PNG") == 0)
        return OFFER_FILES;
    if (strcmp(flag->name, "preset") == 0)
        return OFFER_PRESETS;
    if (strcmp(flag->name, "set") == 0)
        return OFFER_KEYS;
    if (strcmp(flag->name, "format") == 0 && command->writes_dungeon)
        return OFFER_FORMATS;
    return OFFER_NOTHING;
}

void offer_print(offer offered, FILE *stream) {
    if (offered == OFFER_PRESETS) {
        for (int32_t i = 0; i < migung_preset_count(); i++)
            fprintf(stream, " %s", migung_preset_at(i)->name);
    } else if (offered == OFFER_FORMATS) {
        for (int32_t i = 0; i < migung_format_count(); i++)
            fprintf(stream, " %s", migung_format_at(i)->name);
    } else if (offered == OFFER_KEYS) {
        for (int32_t i = 0; i < migung_option_count(); i++)
            fprintf(stream, " %s=", migung_option_at(i)->key);
    }
}

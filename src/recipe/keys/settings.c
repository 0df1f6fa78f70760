#include "recipe/keys/settings.h"

#include <string.h>

void mg_settings_reset(mg_settings *settings) {
    *settings = (mg_settings){0};
    for (int32_t index = 0; index < MG_OPTION_COUNT; index++) {
        const mg_option *option = mg_option_at(index);
        void *field = mg_setting_to_write(settings, option);
        if (option->about.type == MIGUNG_OPTION_INTEGER_LIST)
            *(mg_count_list *)field = (mg_count_list){1, &option->default_number};
        else if (option->about.type == MIGUNG_OPTION_POINT)
            *(mg_point *)field = (mg_point){MIGUNG_NONE, MIGUNG_NONE};
        else if (!mg_field_points(option->about.type))
            *(int32_t *)field = option->default_number;
    }
}

void mg_settings_pack(mg_packer *packer, mg_settings *settings) {
    for (int32_t index = 0; index < MG_OPTION_COUNT; index++) {
        const mg_option *option = mg_option_at(index);
        mg_field_pack(packer, option->about.type, mg_setting_to_write(settings, option));
    }
}

const char *mg_setting_spell(const mg_settings *settings, const mg_option *option,
                             mg_spelling *spelling) {
    spelling->open_end = MG_LAST_FLOOR_NUMBER;
    return mg_field_spell(&option->about, mg_setting_to_read(settings, option), spelling);
}

bool mg_setting_is_default(const mg_settings *settings, const mg_option *option) {
    if (!mg_field_points(option->about.type))
        return *(const int32_t *)mg_setting_to_read(settings, option) == option->default_number;
    mg_spelling spelling;
    return strcmp(mg_setting_spell(settings, option, &spelling), option->about.default_value) == 0;
}

bool mg_settings_agree(const mg_settings *a, const mg_settings *b, const mg_option *option) {
    if (!mg_field_points(option->about.type))
        return memcmp(mg_setting_to_read(a, option), mg_setting_to_read(b, option),
                      mg_field_size(option->about.type)) == 0;
    mg_spelling of_a;
    mg_spelling of_b;
    return strcmp(mg_setting_spell(a, option, &of_a), mg_setting_spell(b, option, &of_b)) == 0;
}

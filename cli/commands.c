/* The command table, and the flags that each command has. */
#include "cli.h"

const cli_command *const cli_commands[] = {
    &cli_generate, &cli_export,  &cli_check,   &cli_path, &cli_sight, &cli_sweep,
    &cli_options,  &cli_presets, &cli_prefabs, &cli_code, &cli_init,  NULL, /* ends the table */
};

static const cli_flag help_flag = {"help", NULL, "show this help", 'h'};

/* Takes the flag at `index` from a list, or else lowers `index` by the list's length. */
static bool take_from_list(const cli_flag *list, int *index, cli_flag *flag) {
    for (; list && list->name; list++, --*index) {
        if (*index == 0) {
            *flag = *list;
            return true;
        }
    }
    return false;
}

/* Likewise, from -o and the output settings. */
static bool take_from_output(int *index, cli_flag *flag) {
    if (*index == 0) {
        *flag = cli_output_flag;
        return true;
    }
    const migung_output_setting *setting = migung_output_setting_at(*index - 1);
    if (setting) {
        *flag = (cli_flag){setting->key, setting->placeholder, setting->help, 0};
        return true;
    }
    *index -= 1 + migung_output_setting_count();
    return false;
}

bool cli_flag_at(const cli_command *command, int index, cli_flag *flag) {
    if (take_from_list(command->flags, &index, flag) ||
        (command->reads_recipe && take_from_list(cli_recipe_flags, &index, flag)) ||
        (command->writes_dungeon && take_from_output(&index, flag)))
        return true;
    bool warns = command->warns || command->reads_recipe || command->writes_dungeon;
    if (warns && index-- == 0) {
        *flag = cli_strict_flag;
        return true;
    }
    *flag = help_flag;
    return index == 0;
}

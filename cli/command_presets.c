/* migung presets */
#include "cli.h"

static migung_status run(const cli_args *args, migung_error *error) {
    (void)args;
    (void)error;
    for (int32_t index = 0; index < migung_preset_count(); index++) {
        const migung_preset *preset = migung_preset_at(index);
        printf("%-10s %s\n", preset->name, preset->help);
    }
    return MIGUNG_OK;
}

static const cli_example examples[] = {
    {"migung presets", "See which recipes are built in."},
    {"migung generate --preset classic --set rooms.count=6", "Start from one, and change a key."},
    {0},
};

const cli_command cli_presets = {
    .name = "presets",
    .summary = "List the recipes that are built in.",
    .examples = examples,
    .run = run,
};

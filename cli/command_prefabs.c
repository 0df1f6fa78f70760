/* migung prefabs */
#include "cli.h"

static migung_status warn_and_write(const cli_args *args, const migung_recipe *recipe,
                                    const migung_output *output, migung_error *error) {
    const char *path = cli_value(args, "output");
    if (cli_is_standard_stream(path))
        path = NULL;
    cli_warnings warnings = {0};
    migung_prefab_sheet_warnings(recipe, output, path, cli_warn, &warnings);
    migung_status status = cli_judge_warnings(args, &warnings, error);
    if (status != MIGUNG_OK)
        return status;
    return path ? migung_write_prefabs(recipe, output, path, error)
                : migung_write_prefabs_stream(recipe, output, stdout, error);
}

static migung_status write_sheet(const cli_args *args, const migung_output *output,
                                 migung_error *error) {
    cli_recipe source;
    migung_status status = cli_recipe_load(args, &source, error);
    if (status == MIGUNG_OK)
        status = warn_and_write(args, source.recipe, output, error);
    cli_recipe_free(&source);
    return status;
}

static migung_status run(const cli_args *args, migung_error *error) {
    migung_output *output = migung_output_new();
    migung_status status =
        output ? cli_apply_output_flags(args, output, error) : cli_no_memory(error);
    if (status == MIGUNG_OK)
        status = write_sheet(args, output, error);
    migung_output_free(output);
    return status;
}

static const cli_flag flags[] = {
    {"output", "FILE", "write to this file, not to standard output", 'o'},
    {"format", "FORMAT", "text, png or svg (default: by the file's extension, or text)", 0},
    {"tile-size", "PIXELS", "a tile's side in a picture, 1 to 256 (default: 16)", 0},
    {"legend", "WHEN", "explain a picture's symbols: auto (default), always or never", 0},
    {0},
};

static const cli_example examples[] = {
    {"migung prefabs --preset crypt", "Print the rooms of a preset."},
    {"migung prefabs my.yaml -o sheet.png", "Draw your own."},
    {0},
};

const cli_command cli_prefabs = {
    .name = "prefabs",
    .summary = "Show a recipe's drawn rooms on one sheet.",
    .details = "Each has its name, its role, and its size with the walls included.",
    .operand = "RECIPE",
    .reads_recipe = true,
    .flags = flags,
    .examples = examples,
    .run = run,
};

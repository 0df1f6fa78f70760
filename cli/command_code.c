/* migung code */
#include "cli.h"

#include <stdlib.h>

static migung_status print_code(const migung_recipe *recipe, migung_error *error) {
    size_t capacity = (size_t)migung_recipe_code(recipe, NULL, 0) + 1;
    char *code = malloc(capacity);
    if (!code)
        return cli_no_memory(error);
    migung_recipe_code(recipe, code, capacity);
    puts(code);
    free(code);
    return MIGUNG_OK;
}

static migung_status run(const cli_args *args, migung_error *error) {
    cli_recipe source;
    migung_status status = cli_recipe_load_valid(args, &source, error);
    if (status == MIGUNG_OK)
        status = print_code(source.recipe, error);
    cli_recipe_free(&source);
    return status;
}

static const cli_example examples[] = {
    {"migung code my.yaml", "Turn a recipe file into one line that a game can hold."},
    {"migung code --preset classic", "See what a preset sets."},
    {0},
};

const cli_command cli_code = {
    .name = "code",
    .summary = "Print a recipe as a one-line code.",
    .details = "The code holds every key that differs from its default, those of included files "
               "and presets too. The core reads it without any file or library.",
    .operand = "RECIPE",
    .reads_recipe = true,
    .examples = examples,
    .run = run,
};

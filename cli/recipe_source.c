/* Builds a recipe from a command line. */
#include "cli.h"

#include <stdlib.h>
#include <string.h>

const cli_flag cli_recipe_flags[] = {
    {"preset", "NAME", "start from a built-in recipe; 'migung presets' lists them", 0},
    {"code", "CODE", "apply a one-line recipe code, after the file", 0},
    {"set", "KEY=VALUE", "set one key, last of all; repeat it for more", 0},
    {0},
};

typedef migung_status (*flag_applier)(cli_recipe *source, const char *value, migung_error *error);

/* Keeps a later error from pointing at a line of the file that a flag has overridden. */
static migung_status forget_origin(void *origins, const char *key, const char *value) {
    (void)value;
    migung_origins_forget(origins, key);
    return MIGUNG_OK;
}

static migung_status apply_file(cli_recipe *source, const char *path, migung_error *error) {
    if (cli_is_standard_stream(path))
        return migung_recipe_read_stream(source->recipe, stdin, cli_input_name(path),
                                         source->origins, error);
    return migung_recipe_read(source->recipe, path, source->origins, error);
}

static migung_status apply_code(cli_recipe *source, const char *code, migung_error *error) {
    migung_status status = migung_recipe_set_code(source->recipe, code, error);
    if (status != MIGUNG_OK)
        return status;

    /* Read alone, the code shows which keys it sets. */
    migung_recipe *alone = migung_recipe_new();
    if (!alone || migung_recipe_set_code(alone, code, NULL) != MIGUNG_OK ||
        migung_recipe_visit(alone, MIGUNG_KEYS_CHANGED, forget_origin, source->origins) !=
            MIGUNG_OK)
        status = cli_no_memory(error);
    migung_recipe_free(alone);
    return status;
}

static migung_status apply_pair(cli_recipe *source, const char *pair, migung_error *error) {
    const char *equals = strchr(pair, '=');
    if (!equals)
        return cli_fail(error, MIGUNG_BAD_INPUT,
                        "--set takes KEY=VALUE, such as rooms.count=12, but '%s' has no '='", pair);
    char *key = strndup(pair, (size_t)(equals - pair));
    if (!key)
        return cli_no_memory(error);
    migung_status status = migung_recipe_set(source->recipe, key, equals + 1, error);
    migung_origins_forget(source->origins, key);
    free(key);
    return status;
}

static migung_status apply_each(const cli_args *args, const char *name, flag_applier apply,
                                cli_recipe *source, migung_error *error) {
    migung_status status = MIGUNG_OK;
    for (int i = 0; status == MIGUNG_OK && i < args->given_count; i++)
        if (strcmp(args->given[i].name, name) == 0)
            status = apply(source, args->given[i].value, error);
    return status;
}

static migung_status warn(const cli_args *args, const cli_recipe *source, migung_error *error) {
    cli_warnings warnings = {.origins = source->origins};
    migung_recipe_warnings(source->recipe, cli_warn, &warnings);
    return cli_judge_warnings(args, &warnings, error);
}

migung_status cli_recipe_load(const cli_args *args, cli_recipe *source, migung_error *error) {
    return cli_recipe_load_over(args, NULL, source, error);
}

migung_status cli_recipe_load_over(const cli_args *args, const migung_recipe *base,
                                   cli_recipe *source, migung_error *error) {
    *source =
        (cli_recipe){base ? migung_recipe_copy(base) : migung_recipe_new(), migung_origins_new()};
    if (!source->recipe || !source->origins)
        return cli_no_memory(error);

    const char *preset = cli_value(args, "preset");
    migung_status status =
        preset ? migung_recipe_use_preset(source->recipe, preset, error) : MIGUNG_OK;
    if (status == MIGUNG_OK && args->operand)
        status = apply_file(source, args->operand, error);
    if (status == MIGUNG_OK)
        status = cli_spare_includes(args, source->origins, error);
    if (status == MIGUNG_OK)
        status = apply_each(args, "code", apply_code, source, error);
    if (status == MIGUNG_OK)
        status = apply_each(args, "set", apply_pair, source, error);
    return status == MIGUNG_OK ? warn(args, source, error) : status;
}

migung_status cli_recipe_load_valid(const cli_args *args, cli_recipe *source, migung_error *error) {
    migung_status status = cli_recipe_load(args, source, error);
    if (status != MIGUNG_OK)
        return status;
    status = migung_recipe_validate(source->recipe, error);
    if (status != MIGUNG_OK)
        migung_origins_locate(source->origins, error);
    return status;
}

void cli_recipe_free(cli_recipe *source) {
    migung_recipe_free(source->recipe);
    migung_origins_free(source->origins);
}

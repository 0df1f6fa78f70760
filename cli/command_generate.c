/* migung generate */
#include "cli.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/random.h>

/* A fresh seed is reported at once, so that a refusal can be repeated too. */
static migung_status choose_seed(const cli_args *args, uint64_t *seed, migung_error *error) {
    const char *given = cli_value(args, "seed");
    if (given)
        return migung_seed_parse(given, seed, error);

    uint32_t fresh = 0; /* short enough to type again */
    if (getentropy(&fresh, sizeof fresh) != 0)
        return cli_fail(error, MIGUNG_IO_FAILED, "cannot pick a seed: %s; give one with --seed",
                        strerror(errno));
    *seed = fresh;
    fprintf(stderr, "seed %" PRIu64 "\n", *seed);
    return MIGUNG_OK;
}

static migung_status load_recipe(const cli_args *args, cli_recipe *source, migung_error *error) {
    const char *path = cli_value(args, "from");
    if (!path && cli_value(args, "keep"))
        return cli_fail(error, MIGUNG_BAD_INPUT,
                        "--keep needs the dungeon that has those rooms; add --from level.json");
    if (!path)
        return cli_recipe_load(args, source, error);
    migung_dungeon *saved = NULL;
    migung_status status = cli_read_dungeon(path, &saved, error);
    if (status == MIGUNG_OK)
        status = cli_recipe_load_over(args, migung_dungeon_recipe(saved), source, error);
    if (status == MIGUNG_OK)
        status = cli_keep_rooms(args, saved, source->recipe, error);
    migung_dungeon_free(saved);
    return status;
}

static void blame_kept_rooms(const cli_args *args, migung_error *error) {
    migung_error cause = *error;
    cli_fail(error, MIGUNG_NO_FIT,
             "this seed does not fit round --keep %.60s, so try another, or keep fewer rooms: %s",
             cli_value(args, "keep"), cause.message);
}

static migung_status make_dungeon(const cli_args *args, migung_dungeon **dungeon,
                                  migung_error *error) {
    cli_recipe source = {0};
    uint64_t seed = 0;
    migung_status status = load_recipe(args, &source, error);
    if (status == MIGUNG_OK)
        status = choose_seed(args, &seed, error);
    if (status == MIGUNG_OK) {
        status = migung_generate(source.recipe, seed, dungeon, error);
        if (status == MIGUNG_NO_FIT && cli_value(args, "keep"))
            blame_kept_rooms(args, error);
        else if (status != MIGUNG_OK)
            migung_origins_locate(source.origins, error);
    }
    cli_recipe_free(&source);
    return status;
}

static migung_status run(const cli_args *args, migung_error *error) {
    return cli_write_dungeon(args, make_dungeon, error);
}

static const cli_flag flags[] = {
    {"seed", "SEED", "0 to 18446744073709551615 (default: a fresh one, which is reported)", 0},
    {"from", "DUNGEON", "start from the recipe in a saved dungeon's JSON", 0},
    {"keep", "ROOMS", "keep these rooms of it, counted from 1: 2,5,7, or 3:2 on floor 3", 0},
    {0},
};

static const cli_example examples[] = {
    {"migung generate", "Print a fresh dungeon."},
    {"migung generate crypt.yaml --seed 7 -o level.png", "Draw seed 7 of a recipe file."},
    {"migung generate --set rooms.count=8 --set corridors.width=2 -o level.json",
     "Change two keys, and save the dungeon for a game to load."},
    {"migung generate --from level.json --keep 2,5,7 -o next.json",
     "Keep three of its rooms, and roll the rest."},
    {0},
};

const cli_command cli_generate = {
    .name = "generate",
    .summary = "Make a dungeon from a recipe and a seed.",
    .details = "RECIPE is a YAML or JSON file, or - for standard input. Keys that are not set keep "
               "their defaults, which 'migung options' lists.",
    .operand = "RECIPE",
    .reads_recipe = true,
    .writes_dungeon = true,
    .flags = flags,
    .examples = examples,
    .run = run,
};

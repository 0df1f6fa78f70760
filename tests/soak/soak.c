/* Generates many dungeons and checks each. See docs/guarantees.md. */
#include "migung_io.h"
#include "support/inspect.h"
#include "support/likeness.h"
#include "support/random_recipe.h"

#include <inttypes.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "usage: soak KIND COUNT [STREAM [FOLDER]]\n"
    "KIND is varied, directed, ordinary, staged, default, flows, cactus, places, a\n"
    "recipe file that ends in .yaml, or a preset's name, which more keys may follow:\n"
    "crypt&edition=2.\n"
    "Checks COUNT dungeons. Each STREAM, a number, has its own recipes and seeds.\n"
    "With a FOLDER, which must exist, each dungeon is also written there as JSON.\n";

enum {
    MOST_FAILURES = 20,
    MOST_REFUSED_KEYS = 64,
    SPARE_REFUSALS = 100 /* beyond one for each dungeon made */
};

typedef struct recipe_kind {
    const char *name;
    migung_recipe *(*make)(uint64_t *state); /* NULL for the preset or the file of that name */
    bool may_be_refused;
    uint64_t least_percent_with_all_loops;
} recipe_kind;

typedef struct refusal_tally {
    migung_error first;
    uint64_t count;
} refusal_tally;

typedef struct soak_run {
    recipe_kind kind;
    migung_recipe *preset;
    uint64_t count;
    uint64_t stream;
    const char *folder; /* or NULL */

    uint64_t made;
    uint64_t with_all_loops;
    uint64_t refused;
    uint64_t failures;
    refusal_tally by_key[MOST_REFUSED_KEYS];
} soak_run;

/* NOLINTNEXTLINE(readability-non-const-parameter): the other kinds advance it */
static migung_recipe *default_recipe(uint64_t *state) {
    (void)state;
    return recipe_of("");
}

static const recipe_kind kinds[] = {
    {"varied", varied_recipe, true, 0},     {"ordinary", ordinary_recipe, false, 0},
    {"directed", directed_recipe, true, 0}, {"staged", staged_recipe, false, 0},
    {"default", default_recipe, false, 98}, {"flows", flows_recipe, true, 0},
    {"cactus", cactus_recipe, false, 0},    {"places", places_recipe, true, 0},
};

static void report_failure(soak_run *soak, const migung_recipe *recipe, uint64_t seed,
                           const migung_error *error) {
    size_t size = (size_t)migung_recipe_code(recipe, NULL, 0) + 1;
    char *code = test_malloc(size);
    migung_recipe_code(recipe, code, size);
    printf("%s\n    migung generate --code '%s' --seed %" PRIu64 "\n", error->message, code, seed);
    test_free(code);
    soak->failures++;
}

static void tally_refusal(soak_run *soak, const migung_error *error) {
    soak->refused++;
    for (int32_t i = 0; i < MOST_REFUSED_KEYS; i++) {
        refusal_tally *tally = &soak->by_key[i];
        if (tally->count == 0)
            tally->first = *error;
        if (strcmp(tally->first.key, error->key) == 0) {
            tally->count++;
            return;
        }
    }
}

static bool has_all_loops(const migung_dungeon *dungeon) {
    char share[16];
    migung_recipe_get(migung_dungeon_recipe(dungeon), "corridors.loops", share, sizeof share);
    int64_t thousandths = (int64_t)(strtod(share, NULL) * 1000 + 0.5);
    for (int32_t i = 0; i < migung_floor_count(dungeon); i++) {
        const migung_floor *floor = migung_floor_at(dungeon, i);
        if (!migung_floor_flow_text(floor) &&
            loops_of(floor) != migung_room_count(floor) * thousandths / 1000)
            return false;
    }
    return true;
}

static migung_status examine(soak_run *soak, const migung_dungeon *dungeon, migung_error *error) {
    soak->made++;
    soak->with_all_loops += has_all_loops(dungeon);
    if (soak->folder) {
        char path[4096];
        snprintf(path, sizeof path, "%s/%s-%" PRIu64 "-%" PRIu64 ".json", soak->folder,
                 soak->kind.name, soak->stream, soak->made);
        migung_status status = migung_write(dungeon, NULL, path, error);
        if (status != MIGUNG_OK)
            return status;
    }
    migung_status status = migung_check(dungeon, NULL, NULL, error);
    return status == MIGUNG_OK ? check_likenesses(dungeon, error) : status;
}

static migung_recipe *preset_recipe(const char *name) {
    const char *ending = strrchr(name, '.');
    if (ending && strcmp(ending, ".yaml") == 0) {
        migung_error error;
        migung_recipe *recipe = recipe_of("");
        if (migung_recipe_read(recipe, name, NULL, &error) != MIGUNG_OK)
            fail_msg("%s", error.message);
        return recipe;
    }
    char code[128];
    snprintf(code, sizeof code, "preset=%s", name);
    return recipe_of(code);
}

static void try_one_recipe(soak_run *soak, uint64_t *state) {
    migung_recipe *recipe =
        soak->preset ? migung_recipe_copy(soak->preset) : soak->kind.make(state);
    uint64_t seed = (uint64_t)roll(state, 0, INT32_MAX - 1);
    migung_error error;
    migung_dungeon *dungeon = NULL;
    migung_status status = migung_generate(recipe, seed, &dungeon, &error);
    if (status == MIGUNG_OK)
        status = examine(soak, dungeon, &error);
    if (status == MIGUNG_NO_FIT)
        tally_refusal(soak, &error);
    bool is_fair_refusal = status == MIGUNG_NO_FIT && soak->kind.may_be_refused && error.key[0];
    if (status != MIGUNG_OK && !is_fair_refusal)
        report_failure(soak, recipe, seed, &error);
    migung_dungeon_free(dungeon);
    migung_recipe_free(recipe);
}

/* True if the soak passed. */
static bool summarise(const soak_run *soak) {
    printf("%s, stream %" PRIu64 ": %" PRIu64 " dungeons, %" PRIu64 " failures, %" PRIu64
           " with all their loops, %" PRIu64 " recipes refused\n",
           soak->kind.name, soak->stream, soak->made, soak->failures, soak->with_all_loops,
           soak->refused);
    for (int32_t i = 0; i < MOST_REFUSED_KEYS && soak->by_key[i].count > 0; i++)
        printf("%9" PRIu64 " for %s\n", soak->by_key[i].count, soak->by_key[i].first.key);
    if (soak->made < soak->count) {
        printf("Stopped early: too many failures or refusals.\n");
        return false;
    }
    uint64_t least = soak->kind.least_percent_with_all_loops;
    if (soak->with_all_loops * 100 < soak->made * least) {
        printf("Under %" PRIu64 "%% have all their loops.\n", least);
        return false;
    }
    return soak->failures == 0;
}

static bool read_arguments(soak_run *soak, int argc, char **argv) {
    if (argc < 3 || argc > 5)
        return false;
    soak->kind = (recipe_kind){.name = argv[1]};
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        if (strcmp(kinds[i].name, argv[1]) == 0)
            soak->kind = kinds[i];
    }
    soak->preset = soak->kind.make ? NULL : preset_recipe(argv[1]);
    soak->folder = argc > 4 ? argv[4] : NULL;
    return migung_seed_parse(argv[2], &soak->count, NULL) == MIGUNG_OK &&
           (argc < 4 || migung_seed_parse(argv[3], &soak->stream, NULL) == MIGUNG_OK);
}

int main(int argc, char **argv) {
    static soak_run soak;
    if (!read_arguments(&soak, argc, argv)) {
        fputs(usage, stderr);
        return 2;
    }
    uint64_t state = soak.stream;
    while (soak.made < soak.count && soak.failures < MOST_FAILURES &&
           soak.refused < soak.made + SPARE_REFUSALS)
        try_one_recipe(&soak, &state);
    migung_recipe_free(soak.preset);
    return summarise(&soak) ? 0 : 1;
}

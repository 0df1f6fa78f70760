/* Says what a release is asked. It is built with that release's core and random recipes. */
#include "support/random_recipe.h"
#include "support/support.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const char usage[] =
    "usage: cases groups         the names of the groups of cases\n"
    "       cases metrics        how many metrics there are\n"
    "       cases GROUP SEEDS    lines of FIRST_SEED SEED_COUNT RECIPE_CODE\n";

static const struct {
    const char *name;
    migung_recipe *(*make)(uint64_t *state);
} random_groups[] = {
    {"varied", varied_recipe},     {"ordinary", ordinary_recipe},
#if __has_include("support/random_places.h") /* from release 1.1.0 on */
    {"directed", directed_recipe}, {"flows", flows_recipe},       {"places", places_recipe},
#endif
};

enum {
    RANDOM_GROUP_COUNT = sizeof random_groups / sizeof *random_groups
};

static void print_groups(void) {
    for (int32_t i = 0; i < RANDOM_GROUP_COUNT; i++)
        puts(random_groups[i].name);
    puts("default");
    for (int32_t i = 0; i < migung_preset_count(); i++)
        puts(migung_preset_at(i)->name);
}

static void print_random_cases(migung_recipe *(*make)(uint64_t *state), uint64_t count) {
    uint64_t state = 1;
    for (uint64_t seed = 0; seed < count; seed++) {
        migung_recipe *recipe = make(&state);
        size_t size = (size_t)migung_recipe_code(recipe, NULL, 0) + 1;
        char *code = test_malloc(size);
        migung_recipe_code(recipe, code, size);
        printf("%" PRIu64 " 1 %s\n", seed, code);
        test_free(code);
        migung_recipe_free(recipe);
    }
}

static void print_cases(const char *group, uint64_t count) {
    for (int32_t i = 0; i < RANDOM_GROUP_COUNT; i++) {
        if (strcmp(group, random_groups[i].name) == 0) {
            print_random_cases(random_groups[i].make, count);
            return;
        }
    }
    if (strcmp(group, "default") == 0)
        printf("0 %" PRIu64 "\n", count);
    else
        printf("0 %" PRIu64 " preset=%s\n", count, group);
}

int main(int argc, char **argv) {
    uint64_t count = 0;
    if (argc == 2 && strcmp(argv[1], "groups") == 0) {
        print_groups();
    } else if (argc == 2 && strcmp(argv[1], "metrics") == 0) {
        printf("%" PRId32 "\n", migung_metric_count());
    } else if (argc == 3 && migung_seed_parse(argv[2], &count, NULL) == MIGUNG_OK) {
        print_cases(argv[1], count);
    } else {
        fputs(usage, stderr);
        return 2;
    }
    return fflush(stdout) == 0 ? 0 : 1;
}

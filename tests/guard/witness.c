/* Answers the lines that cases.c prints. Each answer is a line: the number of the case, the seed,
 * and what the core makes of them. It uses only what the first release offers. */
#include "catalog/digests.h"
#include "journeys.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    IN_DEPTH_EVERY = 50, /* seeds, since a mesh costs far more than a dungeon */
    MOST_METRICS = 256,
    LONGEST_CASE = 1 << 20
};

static migung_status print_metrics(const migung_dungeon *dungeon, int32_t count,
                                   migung_error *error) {
    int32_t values[MOST_METRICS];
    migung_status status = migung_measure(dungeon, values, count, error);
    for (int32_t i = 0; status == MIGUNG_OK && i < count; i++)
        printf(" %s=%" PRId32, migung_metric_at(i)->name, values[i]);
    return status;
}

static migung_status print_in_depth(const migung_dungeon *dungeon, int32_t metric_count,
                                    migung_error *error) {
    dungeon_digests digests;
    uint64_t paths = 0;
    migung_status status = digest_dungeon(dungeon, &digests, error);
    if (status == MIGUNG_OK)
        status = digest_journeys(dungeon, &paths, error);
    if (status != MIGUNG_OK)
        return status;
    printf(" astar=%08" PRIx32 " jps=%08" PRIx32 " paths=%016" PRIx64, digests.astar, digests.jps,
           paths);
    printf(" outlines=%08" PRIx32 " mesh=%08" PRIx32, digests.outlines, digests.mesh);
    return print_metrics(dungeon, metric_count, error);
}

static migung_status print_dungeon(const migung_recipe *recipe, uint64_t seed, int32_t metric_count,
                                   migung_error *error) {
    migung_dungeon *dungeon;
    migung_status status = migung_generate(recipe, seed, &dungeon, error);
    if (status != MIGUNG_OK)
        return status;
    printf(" hash=%016" PRIx64 " graph=%08" PRIx32, migung_dungeon_hash(dungeon),
           digest_room_graph(dungeon));
    if (seed % IN_DEPTH_EVERY == 0)
        status = print_in_depth(dungeon, metric_count, error);
    migung_dungeon_free(dungeon);
    return status;
}

static void print_refusal(migung_status status, const migung_error *error) {
    if (status == MIGUNG_BAD_INPUT || status == MIGUNG_NO_FIT)
        printf(" refused %s key=%s", status == MIGUNG_NO_FIT ? "NO_FIT" : "BAD_INPUT", error->key);
    else
        printf(" failed with status %d", (int)status);
}

static void answer(uint64_t number, char *line, int32_t metric_count) {
    uint64_t first = strtoull(line, &line, 10);
    uint64_t count = strtoull(line, &line, 10);
    const char *code = line + strspn(line, " ");

    migung_error error = {0};
    migung_recipe *recipe = migung_recipe_new();
    migung_status read = recipe ? migung_recipe_set_code(recipe, code, &error) : MIGUNG_NO_MEMORY;
    for (uint64_t seed = first; seed < first + count; seed++) {
        printf("%" PRIu64 " %" PRIu64, number, seed);
        migung_status status = read;
        if (status == MIGUNG_OK)
            status = print_dungeon(recipe, seed, metric_count, &error);
        if (status != MIGUNG_OK)
            print_refusal(status, &error);
        putchar('\n');
    }
    migung_recipe_free(recipe);
}

int main(int argc, char **argv) {
    long metric_count = argc == 2 ? strtol(argv[1], NULL, 10) : 0;
    if (metric_count < 1 || metric_count > MOST_METRICS) {
        fputs("usage: witness METRIC_COUNT <CASES\n", stderr);
        return 2;
    }
    static char line[LONGEST_CASE];
    for (uint64_t number = 1; fgets(line, sizeof line, stdin); number++) {
        line[strcspn(line, "\n")] = '\0';
        answer(number, line, (int32_t)metric_count);
    }
    return fflush(stdout) == 0 ? 0 : 1;
}

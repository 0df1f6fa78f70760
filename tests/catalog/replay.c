/* Copies the catalog from standard input to standard output, with each result worked out afresh.
 * The output equals the input wherever the library keeps its promise. catalog.txt explains its own
 * lines. */
#include "digests.h"

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static bool starts_with(const char *line, const char *start) {
    return strncmp(line, start, strlen(start)) == 0;
}

static migung_status print_digests(const migung_dungeon *dungeon, migung_error *error) {
    dungeon_digests digests;
    migung_status status = digest_dungeon(dungeon, &digests, error);
    if (status != MIGUNG_OK)
        return status;
    printf(" %016" PRIx64 " %08" PRIx32 " %08" PRIx32 " %08" PRIx32, migung_dungeon_hash(dungeon),
           digests.graph, digests.astar, digests.jps);
    printf(" %08" PRIx32 " %08" PRIx32 " %08" PRIx32 "\n", digests.metrics, digests.outlines,
           digests.mesh);
    return MIGUNG_OK;
}

static void print_map(const migung_dungeon *dungeon) {
    int width = migung_dungeon_width(dungeon);
    for (int32_t floor = 0; floor < migung_floor_count(dungeon); floor++) {
        const char *row = (const char *)migung_tiles(migung_floor_at(dungeon, floor));
        for (int32_t y = 0; y < migung_dungeon_height(dungeon); y++, row += width)
            printf("|%.*s|\n", width, row);
    }
}

static migung_status print_dungeon(const migung_recipe *recipe, uint64_t seed, bool with_map,
                                   migung_error *error) {
    migung_dungeon *dungeon;
    migung_status status = migung_generate(recipe, seed, &dungeon, error);
    if (status == MIGUNG_OK)
        status = print_digests(dungeon, error);
    if (status == MIGUNG_OK && with_map)
        print_map(dungeon);
    migung_dungeon_free(dungeon);
    return status;
}

static migung_status print_first_seeds(const migung_recipe *recipe, uint64_t count,
                                       migung_error *error) {
    uint64_t made = 0;
    uint64_t digest = 0;
    for (uint64_t seed = 0; seed < count; seed++) {
        migung_dungeon *dungeon;
        migung_status status = migung_generate(recipe, seed, &dungeon, error);
        if (status != MIGUNG_OK && status != MIGUNG_NO_FIT)
            return status;
        digest *= 31;
        if (dungeon) {
            made++;
            digest += migung_dungeon_hash(dungeon) + digest_room_graph(dungeon);
        }
        migung_dungeon_free(dungeon);
    }
    printf(" %" PRIu64 " %016" PRIx64 "\n", made, digest);
    return MIGUNG_OK;
}

static migung_status print_result(const char *code, const char *word, const char *number_text,
                                  migung_error *error) {
    migung_recipe *recipe = migung_recipe_new();
    if (!recipe)
        return MIGUNG_NO_MEMORY;
    uint64_t number = 0;
    migung_status status = migung_seed_parse(number_text, &number, error);
    if (status == MIGUNG_OK)
        status = migung_recipe_set_code(recipe, code, error);
    if (status == MIGUNG_OK && strcmp(word, "first") == 0)
        status = print_first_seeds(recipe, number, error);
    else if (status == MIGUNG_OK)
        status = print_dungeon(recipe, number, strcmp(word, "draw") == 0, error);
    migung_recipe_free(recipe);
    return status;
}

/* False for a result that no catalog may record, such as an unsound dungeon. */
static bool replay(const char *code, const char *line) {
    char word[8] = "";
    char number[32] = "";
    if (sscanf(line, "%7s %31s", word, number) != 2)
        return false;
    printf("%s %s", word, number);

    migung_error error = {0};
    migung_status status = print_result(code, word, number, &error);
    if (status == MIGUNG_BAD_INPUT || status == MIGUNG_NO_FIT) {
        printf(" refused %s key=%s\n", status == MIGUNG_NO_FIT ? "NO_FIT" : "BAD_INPUT", error.key);
        return true;
    }
    if (status != MIGUNG_OK)
        fprintf(stderr, "%s, %s: status %d: %s\n", code, line, (int)status, error.message);
    return status == MIGUNG_OK;
}

int main(void) {
    static char line[8192];
    static char code[sizeof line];
    while (fgets(line, sizeof line, stdin)) {
        line[strcspn(line, "\r\n")] = '\0';
        if (starts_with(line, "recipe"))
            snprintf(code, sizeof code, "%s", line + strspn(line + 6, " ") + 6);
        if (starts_with(line, "seed ") || starts_with(line, "draw ") ||
            starts_with(line, "first ")) {
            if (!replay(code, line))
                return 1;
        } else if (line[0] != '|') {
            puts(line);
        }
    }
    return 0;
}

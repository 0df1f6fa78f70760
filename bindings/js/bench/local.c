/* The C side of local.ts: the same queries, with every object kept between them as a game would.
 * It prints the CPU microseconds that one takes, and the sum of one batch's answers.
 *
 *   local RECIPE_CODE QUERY */
#include <migung.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    BATCH = 1000,
    SHORT_REACH = 50,
    LONG_REACH = 300
};

typedef struct level {
    const migung_floor *floor;
    migung_grid *grid;
    migung_search *search;
    migung_field *field;
    migung_traveller *traveller;
} level;

typedef int64_t (*query)(const level *game, migung_cell at);

static migung_error error;

static void require(migung_status status) {
    if (status == MIGUNG_OK)
        return;
    fprintf(stderr, "%s\n", error.message);
    exit(EXIT_FAILURE);
}

static int64_t one_step_path(const level *game, migung_cell at) {
    const migung_path *path = NULL;
    require(migung_find_path(game->search, game->grid, at.x, at.y, at.x + 1, at.y, &path, &error));
    return path->cost;
}

static int64_t one_step_route(const level *game, migung_cell at) {
    migung_place from = {0, at.x, at.y};
    migung_place to = {0, at.x + 1, at.y};
    const migung_route *route = NULL;
    require(migung_find_route(game->traveller, game->search, &from, &to, &route, &error));
    return route->cost;
}

static int64_t field_around(const level *game, migung_cell at, uint32_t reach) {
    require(migung_field_fill(game->field, game->search, game->grid, &at, 1, reach, &error));
    return migung_field_at(game->field, at.x + 1, at.y);
}

static int64_t short_field(const level *game, migung_cell at) {
    return field_around(game, at, SHORT_REACH);
}

static int64_t long_field(const level *game, migung_cell at) {
    return field_around(game, at, LONG_REACH);
}

static query query_named(const char *name) {
    static const struct {
        const char *name;
        query ask;
    } queries[] = {
        {"findPath, one step", one_step_path},
        {"findRoute, one step", one_step_route},
        {"distanceField, reach 50", short_field},
        {"distanceField, reach 300", long_field},
    };
    for (size_t i = 0; i < sizeof queries / sizeof *queries; i++)
        if (strcmp(name, queries[i].name) == 0)
            return queries[i].ask;
    return NULL;
}

/* Asks once from the corner of each of the first rooms. */
static int64_t run_batch(const level *game, query ask) {
    int64_t sum = 0;
    for (int32_t i = 0; i < BATCH; i++) {
        const migung_room *room = migung_room_at(game->floor, i);
        sum += ask(game, (migung_cell){room->x, room->y});
    }
    return sum;
}

static void time_query(const level *game, query ask) {
    int64_t sum = run_batch(game, ask);
    clock_t start = clock();
    double count = 0;
    for (; clock() - start < CLOCKS_PER_SEC / 10; count += BATCH)
        run_batch(game, ask);
    printf("%f %lld\n", 1e6 * (double)(clock() - start) / CLOCKS_PER_SEC / count, (long long)sum);
}

int main(int argc, char **argv) {
    query ask = argc == 3 ? query_named(argv[2]) : NULL;
    if (!ask) {
        fputs("usage: local RECIPE_CODE QUERY\n", stderr);
        return EXIT_FAILURE;
    }
    migung_recipe *recipe = migung_recipe_new();
    migung_dungeon *dungeon = NULL;
    require(migung_recipe_set_code(recipe, argv[1], &error));
    require(migung_generate(recipe, 1, &dungeon, &error));
    level game = {migung_floor_at(dungeon, 0), NULL, migung_search_new(), migung_field_new(),
                  migung_traveller_new(dungeon)};
    require(migung_floor_grid(dungeon, 0, MIGUNG_ALL_KEYS, &game.grid, &error));

    time_query(&game, ask);

    migung_traveller_free(game.traveller);
    migung_field_free(game.field);
    migung_search_free(game.search);
    migung_grid_free(game.grid);
    migung_dungeon_free(dungeon);
    migung_recipe_free(recipe);
    return EXIT_SUCCESS;
}

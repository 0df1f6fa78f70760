/* Threads share a recipe, a dungeon and a grid, and each gets what it would get alone. CI also runs
 * this under ThreadSanitizer. Nothing reads the handles before the threads do, so that anything
 * filled in on first use would be raced for. */
#include "catalog/digests.h"
#include "support/support.h"

#include <pthread.h>
#include <stdbool.h>

enum {
    THREAD_COUNT = 4
};

typedef struct shared_handles {
    migung_recipe *recipe;
    migung_dungeon *dungeon;
    migung_grid *grid;
} shared_handles;

typedef struct thread_job {
    const shared_handles *shared;
    bool failed; /* cmocka's assertions work on the main thread only */
    uint64_t sum;
    dungeon_digests digests;
} thread_job;

static bool succeeds(thread_job *job, migung_status status) {
    job->failed |= status != MIGUNG_OK;
    return status == MIGUNG_OK;
}

static void add(thread_job *job, int64_t value) {
    job->sum = job->sum * 31 + (uint64_t)value;
}

static migung_status add_value(void *job, const char *key, const char *value) {
    add(job, key[0] + value[0]);
    return MIGUNG_OK;
}

static void read_recipe(thread_job *job, const migung_recipe *recipe) {
    add(job, migung_recipe_code(recipe, NULL, 0));
    add(job, migung_recipe_get(recipe, "rooms.count", NULL, 0));
    succeeds(job, migung_recipe_visit(recipe, MIGUNG_KEYS_ALL, add_value, job));
    migung_recipe *copy = migung_recipe_copy(recipe);
    succeeds(job, migung_recipe_use_preset(copy, "temple", NULL));
    migung_recipe_free(copy);
    for (uint64_t seed = 0; seed < 4; seed++) {
        migung_dungeon *dungeon;
        if (succeeds(job, migung_generate(recipe, seed, &dungeon, NULL)))
            job->sum += migung_dungeon_hash(dungeon);
        migung_dungeon_free(dungeon);
    }
}

static void read_dungeon(thread_job *job, const migung_dungeon *dungeon) {
    job->sum += migung_dungeon_hash(dungeon);
    succeeds(job, digest_dungeon(dungeon, &job->digests, NULL));
    add(job, migung_name_find(dungeon, "torch"));
    add(job, migung_autotile_at(migung_floor_at(dungeon, 0), MIGUNG_AUTOTILE_BLOB, "#", 9, 9));
    read_recipe(job, migung_dungeon_recipe(dungeon));
}

static void read_grid(thread_job *job, const migung_grid *grid, migung_method method) {
    const migung_floor *floor = migung_floor_at(job->shared->dungeon, 0);
    const migung_marker *from = migung_floor_start(floor);
    migung_cell to = {migung_floor_exit(floor)->x, migung_floor_exit(floor)->y};
    migung_search *search = migung_search_new();
    migung_field *field = migung_field_new();
    const migung_path *path;
    succeeds(job, migung_search_set_method(search, method, NULL));
    if (succeeds(job, migung_find_path(search, grid, from->x, from->y, to.x, to.y, &path, NULL)))
        add(job, path->cost);
    succeeds(job, migung_field_fill(field, search, grid, &to, 1, MIGUNG_UNREACHED, NULL));
    add(job, migung_field_at(field, from->x, from->y));
    migung_field_free(field);
    migung_search_free(search);
}

static void *run_job(void *argument) {
    thread_job *job = argument;
    read_grid(job, job->shared->grid, MIGUNG_METHOD_JPS);
    read_grid(job, job->shared->grid, MIGUNG_METHOD_ASTAR);
    read_dungeon(job, job->shared->dungeon);
    read_recipe(job, job->shared->recipe);
    return NULL;
}

static void share_handles_of(const char *code) {
    shared_handles shared = {recipe_of(code), dungeon_of(code, 7), NULL};
    assert_int_equal(migung_floor_grid(shared.dungeon, 0, MIGUNG_ALL_KEYS, &shared.grid, NULL),
                     MIGUNG_OK);
    thread_job jobs[THREAD_COUNT];
    pthread_t threads[THREAD_COUNT];
    for (int i = 0; i < THREAD_COUNT; i++) {
        jobs[i] = (thread_job){.shared = &shared};
        assert_int_equal(pthread_create(&threads[i], NULL, run_job, &jobs[i]), 0);
    }
    for (int i = 0; i < THREAD_COUNT; i++)
        assert_int_equal(pthread_join(threads[i], NULL), 0);

    thread_job alone = {.shared = &shared};
    run_job(&alone);
    for (int i = 0; i < THREAD_COUNT; i++) {
        assert_false(jobs[i].failed);
        assert_int_equal(jobs[i].sum, alone.sum);
        assert_memory_equal(&jobs[i].digests, &alone.digests, sizeof alone.digests);
    }
    migung_grid_free(shared.grid);
    migung_dungeon_free(shared.dungeon);
    migung_recipe_free(shared.recipe);
}

static void threads_share_handles(void **state) {
    (void)state;
    share_handles_of("preset=crypt");
    share_handles_of("corridors.width=2&corridors.loops=1&spawn.moss.density=0.1");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(threads_share_handles)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

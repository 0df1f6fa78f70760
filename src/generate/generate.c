/* migung_generate: floors from the top down, each by a bounded number of clean attempts. */
#include "dungeon/digest.h"
#include "generate/search.h"
#include "generate/stages.h"

enum {
    MOST_ATTEMPTS = 200,
    MOST_CHOOSY_ATTEMPTS = 24
};

/* How an attempt ended. */
typedef struct outcome {
    uint64_t cause; /* a digest of the key at fault */
    int32_t shortfall;
    bool is_laid_out;
} outcome;

typedef migung_status (*floor_stage)(mg_work *work);

/* What only corridors need is given back early, for the later stages to use again. */
static migung_status finish_digging(mg_work *work) {
    mg_search_release(work);
    MG_RELEASE(work->allocator, &work->pairs);
    MG_RELEASE(work->allocator, &work->stretches);
    return MIGUNG_OK;
}

static const floor_stage layout_stages[] = {
    mg_place_anchors,        /* space for the stairs and the required prefabs */
    mg_cut_partition,        /* the tree of cuts */
    mg_choose_leaves,        /* which leaves get a room */
    mg_choose_prefabs,       /* which rooms are drawn, and how they stand */
    mg_shape_rooms,          /* the rectangles of the others */
    mg_find_neighbours,      /* the pairs that a corridor might join */
    mg_line_up_prefabs,      /* socket to socket */
    mg_paint_rooms,          /* floors and their walls */
    mg_join_rooms,           /* just enough corridors to reach every room */
    mg_add_loops,            /* and those that save the longest walks */
    finish_digging,          /* frees its scratch */
    mg_fit_out_prefabs,      /* their inner doors and markers */
    mg_number_passages,      /* the finished room graph */
    mg_place_start_and_exit, /* far apart on foot */
    mg_give_roles,           /* boss and treasure */
    mg_lock_doors,           /* gates on the way to the exit, and vaults beside it */
    mg_hide_keys,            /* each before its lock */
    mg_hang_doors,           /* door or arch */
};

/* What these cannot do is refused at once, since another attempt would move the rooms. */
static const floor_stage furnishing_stages[] = {
    mg_spawn_markers, /* by the spawn rules */
    mg_lay_stairs,    /* and plain floor under every other marker */
};

/* Small floors are cheap to try again, and their luck varies most. */
static int32_t attempts_allowed(const mg_settings *settings) {
    int32_t tiles = settings->map_width * settings->map_height;
    return mg_clamp((1 << 22) / tiles, 4, MOST_ATTEMPTS);
}

static void release_scratch(mg_work *work) {
    finish_digging(work);
    mg_release(work->allocator, work->links.items);
    mg_release(work->allocator, work->queue.items);
    mg_arena_clear(&work->arena);
}

static migung_status run_stages(mg_work *work, const floor_stage *stages, size_t count) {
    migung_status status = MIGUNG_OK;
    for (size_t i = 0; i < count && status == MIGUNG_OK; i++)
        status = stages[i](work);
    return status;
}

/* `work` comes by value, so nothing is left of it for the next attempt. */
static migung_status attempt_floor(mg_work work, int32_t attempt, outcome *result) {
    mg_random seed = {work.dungeon->seed};
    work.attempt = attempt;
    work.streams =
        mg_random_branch(mg_random_branch(seed, (uint64_t)work.floor_index), (uint64_t)attempt);
    work.is_choosy = attempt < mg_min(attempts_allowed(work.settings) / 2, MOST_CHOOSY_ATTEMPTS);
    work.error->key[0] = '\0';
    work.floor->nodes.count = 0;
    work.floor->rooms.count = 0;
    work.floor->doors.count = 0;
    work.floor->markers.count = 0;

    migung_status status =
        run_stages(&work, layout_stages, sizeof layout_stages / sizeof *layout_stages);
    *result = (outcome){.shortfall = work.shortfall, .is_laid_out = status == MIGUNG_OK};
    mg_digest_text(&result->cause, work.error->key);
    if (result->is_laid_out)
        status = run_stages(&work, furnishing_stages,
                            sizeof furnishing_stages / sizeof *furnishing_stages);
    release_scratch(&work);
    return status;
}

/* Of the attempts that failed as the last one did, the one that came nearest. */
static int32_t nearest_miss(const outcome *outcomes, int32_t attempts) {
    int32_t nearest = attempts - 1;
    for (int32_t i = 0; i < attempts; i++) {
        if (outcomes[i].cause == outcomes[nearest].cause && outcomes[i].shortfall > 0 &&
            outcomes[i].shortfall < outcomes[nearest].shortfall)
            nearest = i;
    }
    return nearest;
}

static migung_status generate_floor(migung_dungeon *dungeon, int32_t index, migung_error *error) {
    migung_error setback;
    mg_work work = {
        .recipe = dungeon->recipe,
        .settings = &dungeon->recipe->settings,
        .allocator = &dungeon->allocator,
        .dungeon = dungeon,
        .floor = mg_dungeon_add_floor(dungeon),
        .floor_index = index,
        .error = &setback,
        .arena = {.allocator = dungeon->allocator},
    };
    if (!work.floor)
        return mg_fail_no_memory(error);
    if (index > 0)
        work.stairs = mg_exit_of(&dungeon->floors.items[index - 1]);

    outcome outcomes[MOST_ATTEMPTS];
    int32_t attempts = attempts_allowed(work.settings);
    for (int32_t attempt = 0; attempt < attempts; attempt++) {
        migung_status status = attempt_floor(work, attempt, &outcomes[attempt]);
        if (status == MIGUNG_OK)
            return status;
        if (status == MIGUNG_NO_MEMORY)
            return mg_fail_no_memory(error);
        if (outcomes[attempt].is_laid_out)
            return mg_fail(error, status, setback.key, "%s", setback.message);
    }
    int32_t nearest = nearest_miss(outcomes, attempts);
    if (nearest < attempts - 1 && attempt_floor(work, nearest, outcomes) == MIGUNG_NO_MEMORY)
        return mg_fail_no_memory(error);
    return mg_fail(error, MIGUNG_NO_FIT, setback.key, "%s (floor %d, the best of %d attempts)",
                   setback.message, index + 1, attempts);
}

migung_status migung_generate(const migung_recipe *recipe, uint64_t seed, migung_dungeon **dungeon,
                              migung_error *error) {
    *dungeon = NULL;
    migung_status status = migung_recipe_validate(recipe, error);
    if (status != MIGUNG_OK)
        return status;

    const mg_settings *settings = &recipe->settings;
    migung_dungeon *made = mg_dungeon_new(recipe, seed, settings->map_width, settings->map_height);
    if (!made)
        return mg_fail_no_memory(error);
    for (int32_t index = 0; index < settings->floors_count && status == MIGUNG_OK; index++)
        status = generate_floor(made, index, error);

    if (status == MIGUNG_OK)
        *dungeon = made;
    else
        migung_dungeon_free(made);
    return status;
}

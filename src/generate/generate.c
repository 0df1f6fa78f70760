/* migung_generate: floors from the top down, each by a bounded number of clean attempts. */
#include "dungeon/digest.h"
#include "generate/content/content.h"
#include "generate/digging/digging.h"
#include "generate/terrain/terrain.h"

enum {
    MOST_ATTEMPTS = 1000,
    MOST_FREE_ATTEMPTS = 200, /* on a floor with no fixed prefab */
    MOST_STRICT_ATTEMPTS = 24
};

/* How an attempt ended. */
typedef struct attempt_outcome {
    migung_status status;
    bool is_final;  /* another attempt is not to be made */
    uint64_t cause; /* a digest of the key at fault */
    int32_t shortfall;
} attempt_outcome;

static bool has_fixed_prefab(const mg_request *request) {
    for (int32_t i = 0; i < mg_prefab_count(request->recipe); i++) {
        if (mg_is_fixed_on_floor(mg_prefab_at(request->recipe, i), request->index))
            return true;
    }
    return false;
}

/* Small floors are cheap to try again, and their luck varies most. Fixed rooms need more of it. */
static int32_t attempts_allowed(const mg_request *request) {
    int32_t tiles = request->settings.map_width * request->settings.map_height;
    return mg_clamp((1 << 22) / tiles, 4,
                    has_fixed_prefab(request) ? MOST_ATTEMPTS : MOST_FREE_ATTEMPTS);
}

static mg_entrance entrance_below(const migung_floor *floor) {
    const migung_marker *exit = migung_floor_exit(floor);
    const migung_node *leaf = &floor->nodes.items[floor->rooms.items[exit->room].leaf];
    return (mg_entrance){{exit->x, exit->y}, MG_RECT_OF(leaf)};
}

/* The next floor's request, whether or not the dungeon has such a floor. */
static mg_request request_below(const mg_attempt *attempt, mg_entrance entrance) {
    const mg_request *request = attempt->request;
    return mg_request_floor(request->recipe, attempt->dungeon->seed, request->index + 1, &entrance);
}

/* Early attempts try this even on the last floor, so that adding one changes nothing here. */
static migung_status leave_space_below(mg_attempt *attempt) {
    mg_request below = request_below(attempt, entrance_below(attempt->floor));
    bool insists = (below.entrance.leaf.w == 0 || has_fixed_prefab(&below)) &&
                   attempt->request->has_stairs_down && !attempt->is_last_resort;
    return attempt->is_strict || insists ? mg_try_anchors(attempt, &below) : MIGUNG_OK;
}

static attempt_outcome make_floor(mg_attempt *attempt) {
    mg_layout layout;
    mg_rooms rooms;
    mg_graph graph;
    mg_content content;
    mg_request below = request_below(attempt, (mg_entrance){.leaf = mg_map_of(attempt->settings)});
    migung_status status = mg_lay_out(attempt, &below, &layout);
    if (status == MIGUNG_OK)
        status = mg_make_rooms(attempt, &layout, &rooms);
    if (status == MIGUNG_OK)
        status = mg_dig(&rooms, &graph);
    if (status == MIGUNG_OK)
        status = mg_lay_terrain(&rooms);
    if (status == MIGUNG_OK)
        status = mg_add_content(&rooms, &graph, &content);
    if (status == MIGUNG_OK)
        status = leave_space_below(attempt);
    if (status != MIGUNG_OK)
        return (attempt_outcome){.status = status, .is_final = status != MIGUNG_NO_FIT};
    return (attempt_outcome){.status = mg_furnish(&content), .is_final = true};
}

/* Fills the dungeon's newest floor, whatever an earlier attempt left in it. */
static attempt_outcome attempt_floor(migung_dungeon *dungeon, const mg_request *request,
                                     int32_t number, migung_error *setback) {
    migung_floor *floor = &dungeon->floors.items[dungeon->floors.count - 1];
    floor->nodes.count = floor->rooms.count = floor->doors.count = floor->markers.count = 0;
    mg_floor_drop_terrain(&dungeon->allocator, floor);
    setback->key[0] = '\0';
    int32_t attempts = attempts_allowed(request);
    mg_attempt attempt = {
        .request = request,
        .settings = &request->settings,
        .allocator = &dungeon->allocator,
        .dungeon = dungeon,
        .floor = floor,
        .number = number,
        .is_strict = number < mg_min(attempts / 2, MOST_STRICT_ATTEMPTS),
        .is_last_resort = number >= attempts - attempts / 4,
        .streams = mg_random_branch(request->streams, (uint64_t)number),
        .arena = {.allocator = dungeon->allocator},
        .error = setback,
    };
    attempt_outcome result = make_floor(&attempt);
    result.shortfall = attempt.shortfall;
    mg_digest_text(&result.cause, setback->key);
    mg_arena_clear(&attempt.arena);
    return result;
}

/* Of the attempts that failed as the last one did, the one that came nearest. */
static int32_t nearest_miss(const attempt_outcome *outcomes, int32_t attempts) {
    int32_t nearest = attempts - 1;
    for (int32_t i = 0; i < attempts; i++) {
        if (outcomes[i].cause == outcomes[nearest].cause && outcomes[i].shortfall > 0 &&
            outcomes[i].shortfall < outcomes[nearest].shortfall)
            nearest = i;
    }
    return nearest;
}

static migung_status generate_floor(migung_dungeon *dungeon, const mg_request *request,
                                    migung_error *error) {
    if (!mg_dungeon_add_floor(dungeon))
        return mg_fail_no_memory(error);
    migung_error setback;
    attempt_outcome outcomes[MOST_ATTEMPTS];
    int32_t attempts = attempts_allowed(request);
    for (int32_t i = 0; i < attempts; i++) {
        outcomes[i] = attempt_floor(dungeon, request, i, &setback);
        if (outcomes[i].status == MIGUNG_OK)
            return MIGUNG_OK;
        if (outcomes[i].status == MIGUNG_NO_MEMORY)
            return mg_fail_no_memory(error);
        if (outcomes[i].is_final)
            return mg_fail(error, outcomes[i].status, setback.key, "%s", setback.message);
    }
    int32_t nearest = nearest_miss(outcomes, attempts);
    if (nearest < attempts - 1 &&
        attempt_floor(dungeon, request, nearest, &setback).status == MIGUNG_NO_MEMORY)
        return mg_fail_no_memory(error);
    return mg_fail(error, MIGUNG_NO_FIT, setback.key, "%s (floor %d, the best of %d attempts)",
                   setback.message, request->index + 1, attempts);
}

static migung_status generate_floors(migung_dungeon *dungeon, migung_error *error) {
    const migung_recipe *recipe = dungeon->recipe;
    mg_entrance entrance;
    for (int32_t index = 0; index < recipe->settings.floors_count; index++) {
        mg_request request =
            mg_request_floor(recipe, dungeon->seed, recipe->settings.floors_first - 1 + index,
                             index > 0 ? &entrance : NULL);
        migung_status status = generate_floor(dungeon, &request, error);
        if (status != MIGUNG_OK)
            return status;
        entrance = entrance_below(&dungeon->floors.items[index]);
    }
    return MIGUNG_OK;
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
    status = generate_floors(made, error);
    if (status == MIGUNG_OK)
        *dungeon = made;
    else
        migung_dungeon_free(made);
    return status;
}

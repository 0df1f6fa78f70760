/* The table of metrics, and migung_measure. */
#include "base/error.h"
#include "inspect/doorways.h"
#include "inspect/variety.h"
#include "recipe/recipe.h"

#include <string.h>

enum {
    METRIC_ROOMS,
    METRIC_FLOOR_SHARE,
    METRIC_LOOPS,
    METRIC_DEAD_ENDS,
    METRIC_CORRIDOR_LENGTH,
    METRIC_CORRIDOR_BENDS,
    METRIC_ROUTE_LENGTH,
    METRIC_BACKTRACK_SHARE,
    METRIC_SKIPPABLE_BOSSES,
    METRIC_SECRET_DOORS,
    METRIC_LONGEST_CORRIDOR,
    METRIC_REPEATED_PREFABS,
    METRIC_ROOM_SHAPES,
    METRIC_RECTANGLE_SHARE,
    METRIC_LARGEST_LAKE,
    METRIC_COUNT
};

enum {
    SCALE_OF_COUNT = 1,
    SCALE_OF_SHARE = 1000
};

static const migung_metric metric_table[METRIC_COUNT] = {
    [METRIC_ROOMS] = {"rooms", "rooms, on all floors", SCALE_OF_COUNT},
    [METRIC_FLOOR_SHARE] = {"floor_share", "the share of tiles that are walkable", SCALE_OF_SHARE},
    [METRIC_LOOPS] = {"loops", "islands of rock or wall that one can walk round", SCALE_OF_COUNT},
    [METRIC_DEAD_ENDS] = {"dead_ends", "rooms with only one way in", SCALE_OF_COUNT},
    [METRIC_CORRIDOR_LENGTH] = {"corridor_length", "tiles along the corridors, however wide",
                                SCALE_OF_COUNT},
    [METRIC_CORRIDOR_BENDS] = {"corridor_bends", "corners that corridors turn", SCALE_OF_COUNT},
    [METRIC_ROUTE_LENGTH] = {"route_length", "steps from the start, by every key, to the last exit",
                             SCALE_OF_COUNT},
    [METRIC_BACKTRACK_SHARE] = {"backtrack_share",
                                "the share of those steps that cover ground a second time",
                                SCALE_OF_SHARE},
    [METRIC_SKIPPABLE_BOSSES] = {"skippable_bosses", "floors whose boss can be walked round",
                                 SCALE_OF_COUNT},
    [METRIC_SECRET_DOORS] = {"secret_doors", "secret doors, on all floors", SCALE_OF_COUNT},
    [METRIC_LONGEST_CORRIDOR] = {"longest_corridor",
                                 "the most corridor tiles in one passage, over its width",
                                 SCALE_OF_COUNT},
    [METRIC_REPEATED_PREFABS] = {"repeated_prefabs",
                                 "pairs of joined rooms that have the same prefab", SCALE_OF_COUNT},
    [METRIC_ROOM_SHAPES] = {"room_shapes", "distinct shapes of chamber, other than rectangles",
                            SCALE_OF_COUNT},
    [METRIC_RECTANGLE_SHARE] = {"rectangle_share", "the share of chambers that are rectangles",
                                SCALE_OF_SHARE},
    [METRIC_LARGEST_LAKE] = {"largest_lake", "tiles in a floor's largest lake, on average",
                             SCALE_OF_COUNT},
};

int32_t migung_metric_count(void) {
    return METRIC_COUNT;
}

const migung_metric *migung_metric_at(int32_t index) {
    return index >= 0 && index < METRIC_COUNT ? &metric_table[index] : NULL;
}

int32_t migung_metric_find(const char *name) {
    for (int32_t i = 0; i < METRIC_COUNT; i++) {
        if (strcmp(metric_table[i].name, name) == 0)
            return i;
    }
    return MIGUNG_NONE;
}

/* Sums over the floors so far. A dungeon's 2^28 tiles keep each within 32 bits. */
typedef struct floor_totals {
    int32_t rooms;
    int32_t walkable_tiles;
    int32_t loops;
    int32_t dead_ends;
    int32_t corridor_sides; /* at which a corridor's tile meets a solid one */
    int32_t corridor_bends;
    int32_t steps;
    int32_t steps_back;
    int32_t skippable_bosses;
    int32_t secret_doors;
    int32_t longest_corridor; /* the most, not the sum */
    int32_t repeated_prefabs;
    mg_variety variety;
} floor_totals;

/* The part of the walk-through that is on one floor. */
typedef struct floor_stretch {
    const migung_place *places;
    int32_t count;
} floor_stretch;

static int32_t count_dead_ends(const migung_floor *floor) {
    int32_t dead_ends = 0;
    for (int32_t room = 0; room < floor->rooms.count; room++) {
        int32_t ways_in = 0;
        for (int32_t nth = 0; nth < floor->rooms.items[room].door_count; nth++) {
            const migung_door *door = migung_door_at(floor, migung_room_door(floor, room, nth));
            ways_in += door->passage != MIGUNG_NONE;
        }
        dead_ends += ways_in == 1;
    }
    return dead_ends;
}

/* Corridors are measured by their walls, so that width plays no part: a unit of length has a wall
 * on either hand, and a bend has one tile in its outer corner. */
static void total_tiles(floor_totals *totals, const mg_survey *survey) {
    const mg_layer *solid = &survey->solid;
    for (int32_t word = 0; word < mg_layer_word_count(solid); word++) {
        totals->walkable_tiles += mg_layer_bit_count(survey->walkable.words[word]);
        uint64_t corridor = survey->corridor.words[word];
        if (!corridor)
            continue;
        uint64_t west = corridor & mg_layer_west(solid, word);
        uint64_t east = corridor & mg_layer_east(solid, word);
        uint64_t north = corridor & solid->words[word - solid->stride];
        uint64_t south = corridor & solid->words[word + solid->stride];
        totals->corridor_sides += mg_layer_bit_count(west) + mg_layer_bit_count(east) +
                                  mg_layer_bit_count(north) + mg_layer_bit_count(south);
        totals->corridor_bends += mg_layer_bit_count((west | east) & (north | south));
    }
}

/* The steps from one doorway to the next go back if that next one was passed before, or half of
 * them do if the two are the same. Comparing tiles would miss a return along the other side of a
 * room or of a wide corridor. False without memory. */
static bool total_steps(floor_totals *totals, const mg_survey *survey, floor_stretch walk,
                        mg_arena *arena) {
    mg_pieces doorways;
    if (!mg_pieces_find(&doorways, &survey->in_door, MG_BY_SIDES, arena))
        return false;
    bool *passed = mg_arena_take_zeroed(arena, (size_t)doorways.count, sizeof *passed);
    if (!passed)
        return false;

    int32_t last_doorway = MIGUNG_NONE;
    int32_t steps_since = 0;
    bool going_back = false;
    for (int32_t i = 1; i < walk.count; i++) {
        totals->steps++;
        steps_since++;
        int32_t doorway = mg_pieces_at(&doorways, walk.places[i].x, walk.places[i].y);
        if (doorway == MIGUNG_NONE)
            continue;
        bool is_still_inside = doorway == last_doorway && steps_since == 1;
        bool turned_round = doorway == last_doorway && steps_since > 1;
        if (!is_still_inside)
            going_back = passed[doorway];
        if (going_back)
            totals->steps_back += turned_round ? steps_since / 2 : steps_since;
        passed[doorway] = true;
        last_doorway = doorway;
        steps_since = 0;
    }
    return true;
}

static void total_repeated_prefab(void *context, int32_t earlier_room, int32_t room) {
    (void)earlier_room;
    (void)room;
    floor_totals *totals = context;
    totals->repeated_prefabs++;
}

/* False without memory. */
static bool total_passages(floor_totals *totals, const migung_dungeon *dungeon, int32_t index,
                           const mg_survey *survey, mg_arena *arena) {
    mg_doorway_graph graph;
    int32_t boss = MIGUNG_NONE;
    if (!mg_draw_doorway_graph(&graph, &dungeon->floors.items[index], survey, arena) ||
        !mg_find_skipped_boss(&graph, arena, &boss))
        return false;
    totals->skippable_bosses += boss != MIGUNG_NONE;
    int32_t number = dungeon->recipe->settings.floors_first + index;
    int32_t width = mg_keys_of_floor(dungeon->recipe, number - 1).settings.corridors_width;
    for (int32_t vertex = 0; vertex < graph.vertex_count; vertex++) {
        int32_t length = (graph.vertices[vertex].corridor_tiles + width - 1) / width;
        totals->longest_corridor = mg_max(totals->longest_corridor, length);
    }
    return mg_visit_repeated_prefabs(&graph, migung_name_count(dungeon), arena,
                                     total_repeated_prefab, totals);
}

/* False without memory. */
static bool total_floor(floor_totals *totals, const migung_dungeon *dungeon, int32_t index,
                        floor_stretch walk, mg_arena *arena) {
    const migung_floor *floor = &dungeon->floors.items[index];
    mg_survey survey;
    if (!mg_survey_floor(&survey, floor, arena))
        return false;
    int32_t loops = mg_count_loops(floor, &survey, arena);
    if (loops == MIGUNG_NONE)
        return false;
    totals->loops += loops;
    totals->rooms += floor->rooms.count;
    totals->dead_ends += count_dead_ends(floor);
    total_tiles(totals, &survey);
    totals->secret_doors += survey.secret_doors;
    return total_steps(totals, &survey, walk, arena) &&
           mg_total_variety(&totals->variety, floor, &survey, arena) &&
           total_passages(totals, dungeon, index, &survey, arena);
}

static migung_status total_floors(floor_totals *totals, const migung_dungeon *dungeon,
                                  const migung_route *route, migung_error *error) {
    mg_arena arena = {.allocator = dungeon->allocator};
    int32_t next = 0;
    for (int32_t i = 0; i < dungeon->floors.count; i++) {
        floor_stretch walk = {next < route->place_count ? &route->places[next] : NULL, 0};
        for (; next < route->place_count && route->places[next].floor == i; next++)
            walk.count++;
        bool had_memory = total_floor(totals, dungeon, i, walk, &arena);
        mg_arena_clear(&arena);
        if (!had_memory)
            return mg_fail_no_memory(error);
    }
    return MIGUNG_OK;
}

static migung_status total_dungeon(floor_totals *totals, const migung_dungeon *dungeon,
                                   migung_error *error) {
    migung_traveller *traveller = migung_traveller_new(dungeon);
    migung_search *search = migung_search_new_with(&dungeon->allocator);
    const migung_route *route = NULL;
    migung_status status = traveller && search
                               ? migung_walk_through(traveller, search, &route, error)
                               : mg_fail_no_memory(error);
    if (route)
        status = total_floors(totals, dungeon, route, error);
    migung_search_free(search);
    migung_traveller_free(traveller);
    return status;
}

/* To the nearest thousandth. */
static int32_t share_in_thousandths(int64_t part, int64_t whole) {
    return whole > 0 ? (int32_t)((part * SCALE_OF_SHARE + whole / 2) / whole) : 0;
}

migung_status migung_measure(const migung_dungeon *dungeon, int32_t *values, int32_t count,
                             migung_error *error) {
    if (count < 0 || count > METRIC_COUNT)
        return mg_fail(error, MIGUNG_BAD_INPUT, "", "%d metrics were asked for, but there are %d",
                       count, METRIC_COUNT);
    mg_arena arena = {.allocator = dungeon->allocator};
    floor_totals totals = {.variety.arena = &arena};
    migung_status status = total_dungeon(&totals, dungeon, error);
    mg_arena_clear(&arena);
    if (status != MIGUNG_OK)
        return status;

    int64_t tiles = (int64_t)dungeon->width * dungeon->height * dungeon->floors.count;
    const int32_t measured[METRIC_COUNT] = {
        [METRIC_ROOMS] = totals.rooms,
        [METRIC_FLOOR_SHARE] = share_in_thousandths(totals.walkable_tiles, tiles),
        [METRIC_LOOPS] = totals.loops,
        [METRIC_DEAD_ENDS] = totals.dead_ends,
        [METRIC_CORRIDOR_LENGTH] = totals.corridor_sides / 2,
        [METRIC_CORRIDOR_BENDS] = totals.corridor_bends,
        [METRIC_ROUTE_LENGTH] = totals.steps,
        [METRIC_BACKTRACK_SHARE] = share_in_thousandths(totals.steps_back, totals.steps),
        [METRIC_SKIPPABLE_BOSSES] = totals.skippable_bosses,
        [METRIC_SECRET_DOORS] = totals.secret_doors,
        [METRIC_LONGEST_CORRIDOR] = totals.longest_corridor,
        [METRIC_REPEATED_PREFABS] = totals.repeated_prefabs,
        [METRIC_ROOM_SHAPES] = totals.variety.other_shapes,
        [METRIC_RECTANGLE_SHARE] =
            share_in_thousandths(totals.variety.rectangles, totals.variety.chambers),
        [METRIC_LARGEST_LAKE] = totals.variety.largest_lakes / dungeon->floors.count,
    };
    memcpy(values, measured, (size_t)count * sizeof *values);
    return MIGUNG_OK;
}

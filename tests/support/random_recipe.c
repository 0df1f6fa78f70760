/* A recipe is drafted by a list of steps, one for each group of keys. To cover a new group, add a
 * step to the list of one of the functions at the end. */
#include "support/random_recipe.h"

#include "support/random_drawing.h"
#include "support/random_flow.h"
#include "support/random_places.h"
#include "support/support.h"

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct recipe_draft {
    migung_recipe *recipe;
    uint64_t *state;
} recipe_draft;

typedef void (*draft_step)(recipe_draft *draft);

static int32_t larger(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static int32_t smaller(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static bool one_in(recipe_draft *draft, int32_t odds) {
    return roll(draft->state, 1, odds) == 1;
}

static void set_text(recipe_draft *draft, const char *key, const char *value) {
    migung_error error;
    if (migung_recipe_set(draft->recipe, key, value, &error) != MIGUNG_OK)
        fail_msg("%s", error.message);
}

static void set_number(recipe_draft *draft, const char *key, int32_t number) {
    char value[16];
    snprintf(value, sizeof value, "%d", number);
    set_text(draft, key, value);
}

static void set_thousandths(recipe_draft *draft, const char *key, int32_t thousandths) {
    char value[16];
    snprintf(value, sizeof value, "%d.%03d", thousandths / 1000, thousandths % 1000);
    set_text(draft, key, value);
}

static void roll_number(recipe_draft *draft, const char *key, int32_t low, int32_t high) {
    set_number(draft, key, roll(draft->state, low, high));
}

static int32_t number_of(const recipe_draft *draft, const char *key) {
    char value[16] = "";
    migung_recipe_get(draft->recipe, key, value, sizeof value);
    return (int32_t)strtol(value, NULL, 10);
}

/* ---- Varied recipes ---- */

/* Each end of the range comes up often. Ratios differ most from each other below 2. */
static void vary_fraction(recipe_draft *draft, const migung_option *option) {
    int32_t thousandths = roll(draft->state, option->min, smaller(option->max, 2000));
    if (one_in(draft, 4))
        thousandths = one_in(draft, 2) ? option->min : option->max;
    set_thousandths(draft, option->key, thousandths);
}

static bool is_direction(const migung_option *option) {
    return strcmp(option->key, "doors.secret_share") == 0 ||
           strcmp(option->key, "floors.continues") == 0;
}

static bool makes_places(const migung_option *option) {
    return strncmp(option->key, "shapes.", strlen("shapes.")) == 0 ||
           strcmp(option->key, "corridors.winding") == 0;
}

/* Any value of these suits any map, so they come from the table, and new ones are covered. */
static void vary_fractions_and_switches(recipe_draft *draft) {
    for (int32_t i = 0; i < migung_option_count(); i++) {
        const migung_option *option = migung_option_at(i);
        if (is_direction(option) || makes_places(option) || one_in(draft, 3))
            continue;
        if (option->type == MIGUNG_OPTION_FRACTION)
            vary_fraction(draft, option);
        else if (option->type == MIGUNG_OPTION_BOOLEAN)
            set_text(draft, option->key, one_in(draft, 2) ? "true" : "false");
    }
}

static void vary_room_and_corridor_sizes(recipe_draft *draft) {
    roll_number(draft, "corridors.width", 1, 4);
    roll_number(draft, "rooms.min_size", 1, 6);
    int32_t widest_margin = one_in(draft, 3) ? 1 : 4;
    roll_number(draft, "rooms.margin_x", 1, widest_margin);
    roll_number(draft, "rooms.margin_y", 1, widest_margin);
}

/* Leaves are often the tightest that hold a room, and maps are from one leaf across to many. */
static void vary_axis(recipe_draft *draft, const char *margin_key, const char *leaf_key,
                      const char *map_key) {
    int32_t room = larger(number_of(draft, "rooms.min_size"), number_of(draft, "corridors.width"));
    int32_t tightest = room + 2 * number_of(draft, margin_key);
    int32_t leaf = tightest + (one_in(draft, 3) ? 0 : roll(draft->state, 1, 8));
    set_number(draft, leaf_key, leaf);
    int32_t longest = one_in(draft, 6) ? 3 * leaf : 100;
    if (one_in(draft, 40))
        longest = 260;
    roll_number(draft, map_key, tightest - 1, longest);
}

static void vary_leaves_and_map(recipe_draft *draft) {
    vary_axis(draft, "rooms.margin_x", "split.min_width", "map.width");
    vary_axis(draft, "rooms.margin_y", "split.min_height", "map.height");
}

static void vary_limits_on_cuts(recipe_draft *draft) {
    int32_t leaf =
        larger(number_of(draft, "split.min_width"), number_of(draft, "split.min_height"));
    if (one_in(draft, 4))
        roll_number(draft, "split.max_size", 2 * leaf - 2, 4 * leaf);
    if (one_in(draft, 5))
        roll_number(draft, "split.iterations", 1, 40);
}

/* Random cuts give about half of the leaves that the area could hold. */
static void vary_room_count(recipe_draft *draft) {
    int32_t across = larger(1, number_of(draft, "map.width") / number_of(draft, "split.min_width"));
    int32_t down = larger(1, number_of(draft, "map.height") / number_of(draft, "split.min_height"));
    if (one_in(draft, 3))
        roll_number(draft, "rooms.count", 1, across * down / 2 + 1);
    if (one_in(draft, 4))
        roll_number(draft, "rooms.count_per_floor", -1, 2);
}

static void vary_floors_and_locks(recipe_draft *draft) {
    if (one_in(draft, 3))
        roll_number(draft, "floors.count", 2, 4);
    if (one_in(draft, 3))
        roll_number(draft, "locks.count", 1, one_in(draft, 4) ? 8 : 2);
}

static const char *one_of(recipe_draft *draft, const char *const *choices) {
    int32_t count = 0;
    while (choices[count])
        count++;
    return choices[roll(draft->state, 0, count - 1)];
}

/* Sets a key of a prefab or a spawn rule, once in so many times. */
static void vary_named_key(recipe_draft *draft, const char *owner, const char *field, int32_t odds,
                           const char *const *choices) {
    char key[64];
    snprintf(key, sizeof key, "%s.%s", owner, field);
    if (one_in(draft, odds))
        set_text(draft, key, one_of(draft, choices));
}

#define CHOICES(...) ((const char *const[]){__VA_ARGS__, NULL})

static void vary_prefab(recipe_draft *draft, const char *owner) {
    char key[64];
    snprintf(key, sizeof key, "%s.map", owner);
    int32_t side = roll(draft->state, 3, one_in(draft, 5) ? 20 : 10);
    set_random_drawing(draft->recipe, key, side, draft->state);
    vary_named_key(draft, owner, "markers.A", 1, CHOICES("altar", "torch", "boss"));
    vary_named_key(draft, owner, "weight", 3, CHOICES("0", "0.2", "5"));
    vary_named_key(draft, owner, "min", 4, CHOICES("1", "1", "1", "2"));
    vary_named_key(draft, owner, "max", 3, CHOICES("2", "3"));
    vary_named_key(draft, owner, "floors", 4, CHOICES("1", "2..", "1,3"));
    vary_named_key(draft, owner, "rotate", 4, CHOICES("false"));
    vary_named_key(draft, owner, "mirror", 4, CHOICES("false"));
    vary_named_key(draft, owner, "role", 3, CHOICES("start", "exit", "boss", "treasure", "shop"));
}

static void vary_prefabs(recipe_draft *draft) {
    for (int32_t count = one_in(draft, 2) ? roll(draft->state, 1, 4) : 0; count > 0; count--) {
        char owner[32];
        snprintf(owner, sizeof owner, "prefab.room%d", count);
        vary_prefab(draft, owner);
    }
}

static void vary_spawns(recipe_draft *draft) {
    for (int32_t count = one_in(draft, 4) ? roll(draft->state, 1, 3) : 0; count > 0; count--) {
        char owner[32];
        snprintf(owner, sizeof owner, "spawn.thing%d", count);
        vary_named_key(draft, owner, "per_room", 1, CHOICES("0..1", "1", "2..4"));
        vary_named_key(draft, owner, "count", 4, CHOICES("1", "0..9"));
        vary_named_key(draft, owner, "density", 3, CHOICES("0.02", "0.3", "1"));
        vary_named_key(draft, owner, "place", 2, CHOICES("wall", "corner", "open", "dead_end"));
        vary_named_key(draft, owner, "roles", 4, CHOICES("plain", "start,exit", "treasure,boss"));
    }
}

/* ---- Directions, over a varied recipe ---- */

static void roll_point(recipe_draft *draft, const char *key, int32_t spare) {
    int32_t x = roll(draft->state, 0, larger(0, number_of(draft, "map.width") - spare));
    int32_t y = roll(draft->state, 0, larger(0, number_of(draft, "map.height") - spare));
    char value[32];
    snprintf(value, sizeof value, "%d,%d", x, y);
    set_text(draft, key, value);
}

static void direct_plain_keys(recipe_draft *draft) {
    set_number(draft, "edition", one_in(draft, 4) ? 1 : 2);
    vary_named_key(draft, "doors", "secret_share", 2, CHOICES("0.05", "0.3", "1"));
    vary_named_key(draft, "corridors", "max_length", 5, CHOICES("6", "15", "30", "60"));
    vary_named_key(draft, "rooms", "start_edge", 4, CHOICES("north", "east", "south", "west"));
    vary_named_key(draft, "floors", "first", 4, CHOICES("2", "3", "300", "999990"));
    vary_named_key(draft, "floors", "continues", 4, CHOICES("true"));
    if (one_in(draft, 6))
        roll_point(draft, "floors.entry", 1);
}

static void direct_tiers(recipe_draft *draft) {
    for (int32_t count = one_in(draft, 3) ? roll(draft->state, 1, 2) : 0; count > 0; count--) {
        char owner[32];
        snprintf(owner, sizeof owner, "tier.level%d", count);
        vary_named_key(draft, owner, "floors", 1, CHOICES("1", "2", "2..", "3..", "300.."));
        vary_named_key(draft, owner, "locks.count", 3, CHOICES("0", "1"));
        vary_named_key(draft, owner, "rooms.count", 3, CHOICES("0", "1", "4"));
        vary_named_key(draft, owner, "rooms.margin_x", 4, CHOICES("1", "2"));
        vary_named_key(draft, owner, "corridors.width", 3, CHOICES("1", "2"));
        vary_named_key(draft, owner, "corridors.loops", 3, CHOICES("0", "0.5"));
        vary_named_key(draft, owner, "doors.secret_share", 3, CHOICES("0", "0.5"));
    }
}

/* Tries the glyph on one cell of floor, and keeps it if the map stays sound. */
static void draw_end(recipe_draft *draft, const char *key, char glyph) {
    char map[1024];
    migung_recipe_get(draft->recipe, key, map, sizeof map);
    char *cell = strchr(map + roll(draft->state, 0, (int32_t)strlen(map) / 2), '.');
    if (!cell)
        return;
    *cell = glyph;
    if (is_sound_drawing(map))
        set_text(draft, key, map);
}

static void direct_a_prefab(recipe_draft *draft) {
    if (!one_in(draft, 3))
        return;
    int32_t side = roll(draft->state, 4, 10);
    set_random_drawing(draft->recipe, "prefab.stage.map", side, draft->state);
    set_text(draft, "prefab.stage.markers.A", "altar");
    vary_named_key(draft, "prefab.stage", "floors", 2, CHOICES("1", "2", "3.."));
    vary_named_key(draft, "prefab.stage", "role", 4, CHOICES("boss", "treasure", "shop"));
    if (one_in(draft, 2))
        roll_point(draft, "prefab.stage.at", side);
    else
        vary_named_key(draft, "prefab.stage", "min", 2, CHOICES("1"));
    if (one_in(draft, 3))
        draw_end(draft, "prefab.stage.map", '<');
    if (one_in(draft, 3))
        draw_end(draft, "prefab.stage.map", '>');
}

/* Drawings have altars and torches too. */
static void direct_spawns(recipe_draft *draft) {
    for (const char *const *owner = CHOICES("spawn.altar", "spawn.torch"); *owner; owner++) {
        if (one_in(draft, 2))
            continue;
        vary_named_key(draft, *owner, "per_room", 1, CHOICES("0", "0..1", "1", "2..4"));
        vary_named_key(draft, *owner, "density", 4, CHOICES("0.05", "1"));
        vary_named_key(draft, *owner, "count", 8, CHOICES("1", "0..9"));
        vary_named_key(draft, *owner, "roles", 4, CHOICES("start,exit,plain"));
        vary_named_key(draft, *owner, "solid", 2, CHOICES("true"));
        vary_named_key(draft, *owner, "min_distance", 2, CHOICES("2", "10", "40"));
    }
}

/* ---- Ordinary recipes ---- */

static void choose_ordinary_map(recipe_draft *draft) {
    bool is_classic = one_in(draft, 2);
    set_number(draft, "map.width", is_classic ? 90 : roll(draft->state, 80, 120));
    set_number(draft, "map.height", is_classic ? 60 : roll(draft->state, 60, 80));
    set_number(draft, "split.min_width", 12);
    set_number(draft, "split.min_height", 12);
}

static void choose_ordinary_rooms(recipe_draft *draft) {
    roll_number(draft, "rooms.margin_x", 2, 3);
    roll_number(draft, "rooms.margin_y", 2, 3);
    if (one_in(draft, 2))
        roll_number(draft, "rooms.count", 8, 12);
}

static void choose_ordinary_corridors(recipe_draft *draft) {
    roll_number(draft, "corridors.width", 1, 3);
    set_thousandths(draft, "corridors.loops", 50 * roll(draft->state, 0, 10));
}

static void choose_ordinary_depth(recipe_draft *draft) {
    if (one_in(draft, 2))
        return;
    roll_number(draft, "floors.count", 1, 5);
    roll_number(draft, "locks.count", 0, 3);
}

static void choose_ordinary_directions(recipe_draft *draft) {
    set_number(draft, "edition", 2);
    vary_named_key(draft, "doors", "secret_share", 2, CHOICES("0.1", "0.3"));
    vary_named_key(draft, "corridors", "max_length", 4, CHOICES("40", "60"));
    vary_named_key(draft, "rooms", "start_edge", 3, CHOICES("north", "east", "south", "west"));
    vary_named_key(draft, "floors", "first", 4, CHOICES("2", "5000"));
    vary_named_key(draft, "floors", "continues", 4, CHOICES("true"));
    vary_named_key(draft, "spawn.crate", "per_room", 2, CHOICES("0..3"));
    set_text(draft, "spawn.crate.solid", "true");
    vary_named_key(draft, "spawn.rat", "count", 2, CHOICES("3..8"));
    set_text(draft, "spawn.rat.min_distance", "12");
}

/* ---- Flows ---- */

enum {
    TILES_A_DEFAULT_LEAF = 172
};

/* Half as wide again as it is high. */
static void size_map(recipe_draft *draft, int32_t tiles) {
    int32_t height = (int32_t)ceil(sqrt(tiles / 1.5));
    set_number(draft, "map.height", height);
    set_number(draft, "map.width", (tiles + height - 1) / height);
}

static void choose_cactus(recipe_draft *draft) {
    random_flow flow = cactus_flow(draft->state, roll(draft->state, 2, MOST_RANDOM_FLOW_ROOMS));
    set_text(draft, "flow.cactus.map", flow.text);
    size_map(draft, flow.most_rooms * TILES_A_DEFAULT_LEAF * 5 / 2);
}

static void vary_leaves_for_flows(recipe_draft *draft) {
    if (one_in(draft, 2))
        return;
    roll_number(draft, "corridors.width", 1, 3);
    roll_number(draft, "rooms.margin_x", 1, 3);
    roll_number(draft, "rooms.margin_y", 1, 3);
    roll_number(draft, "split.min_width", 11, 15);
    roll_number(draft, "split.min_height", 11, 15);
    vary_limits_on_cuts(draft);
}

static void vary_flows(recipe_draft *draft) {
    int32_t rooms = 0;
    for (int32_t count = one_in(draft, 4) ? 2 : 1; count > 0; count--) {
        random_flow flow = furnished_flow(draft->state, roll(draft->state, 2, 16));
        set_text(draft, count == 1 ? "flow.first.map" : "flow.second.map", flow.text);
        rooms = larger(rooms, flow.most_rooms);
    }
    vary_named_key(draft, "flow.first", "floors", 6, CHOICES("1", "2..", "1,3"));
    int32_t leaf = 2 * number_of(draft, "split.min_width") * number_of(draft, "split.min_height");
    size_map(draft, (rooms + 1) * leaf * roll(draft->state, 20, 35) / 10);
}

static void direct_some_flows(recipe_draft *draft) {
    if (one_in(draft, 3))
        direct_plain_keys(draft);
    if (one_in(draft, 3))
        direct_spawns(draft);
}

/* NULL ends the steps. */
static migung_recipe *drafted_by(const draft_step *steps, recipe_draft draft) {
    for (; *steps; steps++)
        (*steps)(&draft);
    return draft.recipe;
}

migung_recipe *varied_recipe(uint64_t *state) {
    static const draft_step steps[] = {
        vary_fractions_and_switches,
        vary_room_and_corridor_sizes,
        vary_leaves_and_map,
        vary_limits_on_cuts,
        vary_room_count,
        vary_floors_and_locks,
        vary_prefabs,
        vary_spawns,
        NULL,
    };
    return drafted_by(steps, (recipe_draft){recipe_of(""), state});
}

migung_recipe *ordinary_recipe(uint64_t *state) {
    static const draft_step steps[] = {
        choose_ordinary_map,
        choose_ordinary_rooms,
        choose_ordinary_corridors,
        choose_ordinary_depth,
        NULL,
    };
    return drafted_by(steps, (recipe_draft){recipe_of(""), state});
}

migung_recipe *directed_recipe(uint64_t *state) {
    static const draft_step steps[] = {
        direct_plain_keys, direct_tiers, direct_a_prefab, direct_spawns, NULL,
    };
    return drafted_by(steps, (recipe_draft){varied_recipe(state), state});
}

migung_recipe *staged_recipe(uint64_t *state) {
    static const draft_step steps[] = {choose_ordinary_directions, NULL};
    return drafted_by(steps, (recipe_draft){ordinary_recipe(state), state});
}

migung_recipe *flows_recipe(uint64_t *state) {
    static const draft_step steps[] = {
        vary_fractions_and_switches,
        vary_leaves_for_flows,
        vary_flows,
        vary_floors_and_locks,
        vary_prefabs,
        vary_spawns,
        direct_some_flows,
        NULL,
    };
    return drafted_by(steps, (recipe_draft){recipe_of("edition=2"), state});
}

migung_recipe *cactus_recipe(uint64_t *state) {
    static const draft_step steps[] = {choose_cactus, NULL};
    return drafted_by(steps, (recipe_draft){recipe_of("edition=2"), state});
}

migung_recipe *places_recipe(uint64_t *state) {
    static migung_recipe *(*const bases[])(uint64_t *) = {varied_recipe, directed_recipe,
                                                          staged_recipe, flows_recipe};
    migung_recipe *recipe = bases[roll(state, 0, sizeof bases / sizeof *bases - 1)](state);
    set_random_places(recipe, state);
    return recipe;
}

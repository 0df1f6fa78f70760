/* Generation from any small recipe. The input is a row of choices, a byte each, which follow the
 * option table, so a new key is covered by itself. A zero, or the input's end, keeps a default,
 * except of the sizes, which are always small. */
#include "fuzz.h"

#include <string.h>

enum {
    ONE = 1000, /* in thousandths */
    USUAL_MAP_SIDE = 40,
    MOST_MAP_SIDE = 80,
    MOST_FLOORS = 4,
    MOST_RECORDS = 3, /* prefabs, and likewise spawn rules and tiers */
    MOST_SIDE = 16,   /* of a prefab */
    MOST_STROKES = 12
};

typedef struct choices {
    const uint8_t *at, *end;
} choices;

/* From `least` to `most`. */
static int32_t choose(choices *input, int32_t least, int32_t most) {
    int32_t byte = input->at < input->end ? *input->at++ : 0;
    int64_t span = (int64_t)most - least;
    return least + (int32_t)(span > UINT8_MAX ? span * byte / UINT8_MAX : byte % (span + 1));
}

static char *choose_among(choices *input, const char *words) {
    g_auto(GStrv) list = g_strsplit(words, ",", 0);
    return g_strdup(list[choose(input, 0, (int32_t)g_strv_length(list) - 1)]);
}

static bool is_map_side(const char *key) {
    return strcmp(key, "map.width") == 0 || strcmp(key, "map.height") == 0;
}

/* Numbers stay small, where the most can happen, but for one choice in 32 of the very limit. */
static int32_t choose_number(choices *input, const migung_option *option) {
    if (is_map_side(option->key))
        return (USUAL_MAP_SIDE + choose(input, 0, MOST_MAP_SIDE - 1)) % MOST_MAP_SIDE + 1;
    if (strcmp(option->key, "floors.count") == 0)
        return choose(input, 1, MOST_FLOORS);
    int32_t scale = choose(input, 0, 31);
    int32_t most = option->type == MIGUNG_OPTION_FRACTION ? 2 * ONE : 3 + scale;
    int32_t number = choose(input, MAX(option->min, -2), MIN(option->max, most));
    return scale == 31 ? option->max : number;
}

typedef struct drawing {
    char rows[MOST_SIDE][MOST_SIDE + 1];
    char end;
} drawing;

/* Every rectangle covers the middle, so they are one piece. */
static void draw_walled_rectangle(choices *input, drawing *map) {
    int32_t middle = MOST_SIDE / 2;
    int32_t left = middle - choose(input, 0, middle - 1);
    int32_t top = middle - choose(input, 0, middle - 1);
    int32_t right = choose(input, middle, MOST_SIDE - 2);
    int32_t bottom = choose(input, middle, MOST_SIDE - 2);
    for (int32_t y = top - 1; y <= bottom + 1; y++) {
        for (int32_t x = left - 1; x <= right + 1; x++) {
            bool is_inside = x >= left && x <= right && y >= top && y <= bottom;
            map->rows[y][x] = is_inside || map->rows[y][x] == '.' ? '.' : '#';
        }
    }
}

static drawing with_stroke(choices *input, drawing map) {
    char ink = "+#~A_.<>B"[choose(input, 0, 8)];
    int32_t x = choose(input, 0, MOST_SIDE - 1);
    int32_t y = choose(input, 0, MOST_SIDE - 1);
    int32_t is_upright = choose(input, 0, 1);
    int32_t length = choose(input, 1, strchr("<>", ink) ? 1 : 5);
    for (int32_t left = length; left > 0 && x < MOST_SIDE && y < MOST_SIDE; left--) {
        map.rows[y][x] = ink;
        x += !is_upright;
        y += is_upright;
    }
    return map;
}

/* Whether a map is sound with the prefab's other keys. A clash elsewhere may hide that it is not.
 */
static bool accepts_map(migung_recipe *recipe, const char *key, const drawing *map) {
    migung_error error;
    return migung_recipe_set(recipe, key, (const char *)map, NULL) == MIGUNG_OK &&
           (migung_recipe_validate(recipe, &error) == MIGUNG_OK || strcmp(error.key, key) != 0);
}

/* Gives the letters of the map at `key` their meanings. The names are those of other records. */
static void choose_letters(choices *input, migung_recipe *recipe, const char *key) {
    static const char *const meanings[] = {"wall",
                                           "secret",
                                           "door, secret, wall",
                                           "floor, wall, water",
                                           "floor with n1, 2 floor",
                                           "floor n1",
                                           "water n1, floor"};
    int owner = (int)(strlen(key) - strlen("map"));
    g_autofree char *marker_key = g_strdup_printf("%.*smarkers.A", owner, key);
    g_autofree char *legend_key = g_strdup_printf("%.*slegend.B", owner, key);
    int32_t nth = choose(input, 0, (int32_t)G_N_ELEMENTS(meanings) - 1);
    REQUIRE(try_setting(recipe, marker_key, "n1"));
    REQUIRE(try_setting(recipe, legend_key, meanings[nth]));
}

/* Keeps each stroke that is accepted. */
static void choose_drawing(choices *input, migung_recipe *recipe, const char *key) {
    drawing map = {.end = '\0'};
    memset(map.rows, '_', sizeof map.rows);
    for (int32_t y = 0; y < MOST_SIDE; y++)
        map.rows[y][MOST_SIDE] = '\n';
    for (int32_t count = choose(input, 1, 3); count > 0; count--)
        draw_walled_rectangle(input, &map);
    choose_letters(input, recipe, key);
    for (int32_t count = choose(input, 0, MOST_STROKES); count > 0; count--) {
        drawing next = with_stroke(input, map);
        if (accepts_map(recipe, key, &next))
            map = next;
    }
    migung_error error;
    require_ok(migung_recipe_set(recipe, key, (const char *)&map, &error), &error);
}

/* Each row is one run of inside, so most masks are one piece. */
static char *choose_mask(choices *input) {
    int32_t columns = choose(input, 1, 8);
    GString *mask = g_string_new("");
    for (int32_t rows = choose(input, 1, 6); rows > 0; rows--) {
        int32_t first = choose(input, 0, columns / 2);
        int32_t end = columns - choose(input, 0, columns / 2);
        int32_t hole = choose(input, -2 * columns, columns);
        for (int32_t x = 0; x < columns; x++)
            g_string_append_c(mask, x >= first && x < end && x != hole ? '.' : '_');
        g_string_append_c(mask, '\n');
    }
    return g_string_free(mask, FALSE);
}

static char *choose_value(choices *input, const migung_option *option) {
    switch (option->type) {
    case MIGUNG_OPTION_BOOLEAN:
        return choose_among(input, "false,true");
    case MIGUNG_OPTION_CHOICE:
        return choose_among(input, option->choices);
    case MIGUNG_OPTION_COLOR:
        return choose_among(input, "#e8590c,00FF7f");
    case MIGUNG_OPTION_FLOORS:
        return choose_among(input, "1,2,2..,1..2,3..4,none");
    case MIGUNG_OPTION_NAME:
    case MIGUNG_OPTION_NAME_LIST:
        return choose_among(input, "start,exit,boss,treasure,plain,crypt");
    case MIGUNG_OPTION_MASK:
        return choose_mask(input);
    case MIGUNG_OPTION_POINT: {
        int32_t x = choose(input, 0, MOST_MAP_SIDE);
        return g_strdup_printf("%d,%d", x, choose(input, 0, MOST_MAP_SIDE));
    }
    default:
        break;
    }
    int32_t first = choose_number(input, option);
    if (option->type == MIGUNG_OPTION_FRACTION)
        return g_strdup_printf("%d.%03d", first / ONE, first % ONE);
    if (option->type == MIGUNG_OPTION_INTEGER || choose(input, 0, 1) == 0)
        return g_strdup_printf("%d", first);
    int32_t second = choose_number(input, option);
    if (option->type == MIGUNG_OPTION_RANGE)
        return g_strdup_printf("%d..%d", MIN(first, second), MAX(first, second));
    return g_strdup_printf("%d,%d", first, second);
}

/* A default uses up as many choices as a value, so that later keys keep their bytes. */
static void choose_key(choices *input, migung_recipe *recipe, const migung_option *option,
                       const char *key) {
    bool is_size = is_map_side(key) || strcmp(key, "floors.count") == 0;
    bool is_set = choose(input, 0, 1) || is_size;
    g_autofree char *value = choose_value(input, option);
    if (is_set)
        (void)migung_recipe_set(recipe, key, value, NULL);
}

/* Makes prefabs, spawn rules or kinds of terrain, whose patterns start with `prefix`. */
static void choose_records(choices *input, migung_recipe *recipe, const char *prefix) {
    for (int32_t count = choose(input, 0, MOST_RECORDS); count > 0; count--) {
        for (int32_t i = 0; i < migung_option_pattern_count(); i++) {
            const migung_option *option = migung_option_pattern_at(i);
            if (!g_str_has_prefix(option->key, prefix) || g_str_has_suffix(option->key, ".LETTER"))
                continue;
            const char *field = option->key + strlen(prefix);
            int family = (int)strcspn(prefix, ".");
            g_autofree char *key = g_strdup_printf("%.*s.n%d.%s", family, prefix, count, field);
            if (option->type == MIGUNG_OPTION_DRAWING)
                choose_drawing(input, recipe, key);
            else
                choose_key(input, recipe, option, key);
        }
    }
}

/* Each has its floors, and a few plain keys. The setter refuses those that no tier may have. */
static void choose_tiers(choices *input, migung_recipe *recipe) {
    for (int32_t count = choose(input, 0, MOST_RECORDS); count > 0; count--) {
        g_autofree char *floors_key = g_strdup_printf("tier.n%d.floors", count);
        g_autofree char *floors = choose_among(input, "1,2,2..,1..2,3..4");
        REQUIRE(migung_recipe_set(recipe, floors_key, floors, NULL) == MIGUNG_OK);
        for (int32_t keys = choose(input, 1, 4); keys > 0; keys--) {
            const migung_option *option =
                migung_option_at(choose(input, 0, migung_option_count() - 1));
            g_autofree char *key = g_strdup_printf("tier.n%d.%s", count, option->key);
            choose_key(input, recipe, option, key);
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    choices input = {data, data + size};
    migung_recipe *recipe = migung_recipe_new();
    const migung_preset *preset = migung_preset_at(choose(&input, 0, UINT8_MAX) - 1);
    if (preset)
        REQUIRE(migung_recipe_use_preset(recipe, preset->name, NULL) == MIGUNG_OK);
    uint64_t seed = (uint64_t)choose(&input, 0, UINT8_MAX);
    for (int32_t i = 0; i < migung_option_count(); i++)
        choose_key(&input, recipe, migung_option_at(i), migung_option_at(i)->key);
    choose_records(&input, recipe, "prefab.NAME.");
    choose_records(&input, recipe, "spawn.KIND.");
    choose_tiers(&input, recipe);
    choose_records(&input, recipe, "terrain.NAME.");
    require_sound_or_refused(recipe, seed);
    migung_recipe_free(recipe);
    return 0;
}

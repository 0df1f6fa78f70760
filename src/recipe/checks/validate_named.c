#include "base/error.h"
#include "recipe/checks/validate.h"
#include "recipe/drawing/sketch.h"
#include "recipe/keys/named_keys.h"
#include "recipe/spawn.h"
#include "recipe/values/value.h"

/* ---- Each by itself ------------------------------------------------------------------------- */

static migung_status validate_min_and_max(const mg_prefab *prefab, migung_error *error) {
    if (prefab->min <= prefab->max)
        return MIGUNG_OK;
    mg_key key = mg_key_of("prefab", prefab->name, "min");
    return mg_fail(error, MIGUNG_NO_FIT, key.text,
                   "%s is %d, but prefab.%s.max is %d; lower the min or raise the max", key.text,
                   prefab->min, prefab->name, prefab->max);
}

/* Whether a prefab has a < for MIGUNG_NAME_START, or else a >. */
static bool draws_floor_end(const mg_prefab *prefab, int32_t end) {
    const mg_drawing *drawing = prefab->drawing;
    return (end == MIGUNG_NAME_START ? drawing->start : drawing->exit).x != MIGUNG_NONE;
}

static migung_status validate_free_tile(const mg_prefab *prefab, migung_error *error) {
    int32_t role = prefab->fixed_role;
    if (role != MIGUNG_NAME_START && role != MIGUNG_NAME_EXIT && role != MIGUNG_NAME_BOSS)
        return MIGUNG_OK;
    if (draws_floor_end(prefab, role))
        return MIGUNG_OK;
    for (int32_t y = 1; y < prefab->drawing->h; y++) {
        for (int32_t x = 1; x < prefab->drawing->w; x++) {
            if (mg_drawing_is_free_at(prefab->drawing, (mg_point){x, y}))
                return MIGUNG_OK;
        }
    }
    mg_key key = mg_key_of("prefab", prefab->name, "role");
    return mg_fail(error, MIGUNG_NO_FIT, key.text,
                   "%s is %s, but prefab.%s.map has no tile for the %s; draw a . that has no + at "
                   "its side",
                   key.text, prefab->role, prefab->name,
                   role == MIGUNG_NAME_START ? "start" : "exit");
}

static migung_status validate_fixed_count(const mg_prefab *prefab, migung_error *error) {
    if (prefab->at.x == MIGUNG_NONE || (prefab->min <= 1 && prefab->max >= 1))
        return MIGUNG_OK;
    bool is_min = prefab->min > 1;
    mg_key key = mg_key_of("prefab", prefab->name, is_min ? "min" : "max");
    return mg_fail(error, MIGUNG_NO_FIT, key.text,
                   "%s is %d, but prefab.%s.at places it exactly once, at %d,%d; drop one of the "
                   "two keys",
                   key.text, is_min ? prefab->min : prefab->max, prefab->name, prefab->at.x,
                   prefab->at.y);
}

static migung_status validate_prefab(const migung_recipe *recipe, const mg_prefab *prefab,
                                     migung_error *error) {
    migung_status status = mg_validate_drawing(recipe, prefab, error);
    if (status == MIGUNG_OK)
        status = validate_min_and_max(prefab, error);
    if (status == MIGUNG_OK)
        status = validate_fixed_count(prefab, error);
    if (status == MIGUNG_OK)
        status = validate_free_tile(prefab, error);
    return status;
}

/* A drawing's outer wall is the first tile of the margin. */
static mg_point leaf_around(const mg_settings *settings, int32_t w, int32_t h) {
    return (mg_point){w - 2 + 2 * settings->rooms_margin_x, h - 2 + 2 * settings->rooms_margin_y};
}

static bool leaf_is_within(mg_point leaf, mg_point most) {
    return leaf.x <= most.x && leaf.y <= most.y;
}

/* A fixed prefab needs no leaf of its size. */
static migung_status validate_required_size(const mg_settings *settings, const mg_prefab *prefab,
                                            migung_error *error) {
    const mg_drawing *drawing = prefab->drawing;
    mg_point upright = leaf_around(settings, drawing->w, drawing->h);
    mg_point turned = prefab->rotate ? leaf_around(settings, drawing->h, drawing->w) : upright;
    mg_point map = {settings->map_width, settings->map_height};
    int32_t side = settings->split_max_size > 0 ? settings->split_max_size : INT32_MAX;
    mg_point most = {mg_min(map.x, side), mg_min(map.y, side)};
    if (leaf_is_within(upright, most) || leaf_is_within(turned, most) ||
        prefab->at.x != MIGUNG_NONE)
        return MIGUNG_OK;

    char limit[160];
    mg_text text = mg_text_over(limit, sizeof limit);
    bool only_fits_turned = !leaf_is_within(upright, map) && leaf_is_within(turned, map);
    mg_point leaf = only_fits_turned ? turned : upright;
    if (leaf_is_within(leaf, map))
        mg_text_format(&text, "split.max_size is %d; raise split.max_size to %d", side,
                       mg_max(leaf.x, leaf.y));
    else
        mg_text_format(&text, "the map is %d x %d; raise map.width or map.height", map.x, map.y);
    mg_key key = mg_key_of("prefab", prefab->name, "min");
    return mg_fail(error, MIGUNG_NO_FIT, key.text,
                   "%s is %d, and prefab.%s.map is %d x %d, which with its margins needs a leaf of "
                   "%d x %d, but %s, or draw the room smaller",
                   key.text, prefab->min, prefab->name, drawing->w, drawing->h, leaf.x, leaf.y,
                   limit);
}

static bool is_required_somewhere(const mg_settings *settings, const mg_prefab *prefab) {
    int32_t first = settings->floors_first - 1;
    return prefab->min > 0 &&
           mg_floor_set_count_below(&prefab->floors, first + settings->floors_count) >
               mg_floor_set_count_below(&prefab->floors, first);
}

migung_status mg_validate_named(const migung_recipe *recipe, migung_error *error) {
    migung_status status = MIGUNG_OK;
    for (int32_t i = 0; i < mg_prefab_count(recipe) && status == MIGUNG_OK; i++) {
        const mg_prefab *prefab = mg_prefab_at(recipe, i);
        status = validate_prefab(recipe, prefab, error);
        /* With tiers, leaves differ by floor, and mg_validate_required judges the size. */
        if (status == MIGUNG_OK && mg_tier_count(recipe) == 0 &&
            is_required_somewhere(&recipe->settings, prefab))
            status = validate_required_size(&recipe->settings, prefab, error);
    }
    return status;
}

/* ---- Together on a floor -------------------------------------------------------------------- */

/* The key that makes a floor require a prefab. */
static mg_key requiring_key(const mg_prefab *prefab) {
    return mg_key_of("prefab", prefab->name, prefab->at.x == MIGUNG_NONE ? "min" : "at");
}

/* `end` is MIGUNG_NAME_START or MIGUNG_NAME_EXIT. `earlier` is another prefab that the floor
 * requires and that places it, or NULL. */
static migung_status refuse_second_end(const mg_judged_floor *floor, int32_t end,
                                       const mg_prefab *prefab, const mg_prefab *earlier) {
    mg_key key = requiring_key(prefab);
    const char *name = mg_fixed_name(end);
    char glyph = end == MIGUNG_NAME_START ? MG_GLYPH_START : MG_GLYPH_EXIT;
    if (!earlier && prefab->fixed_role == end)
        return mg_fail(floor->error, MIGUNG_NO_FIT, key.text,
                       "%s is %d, but its role is %s and a floor has one such room; lower it to 1",
                       key.text, prefab->min, name);
    if (!earlier)
        return mg_fail(floor->error, MIGUNG_NO_FIT, key.text,
                       "%s is %d, but its map has a %c and a floor has one %s; lower it to 1",
                       key.text, prefab->min, glyph, name);
    mg_key other = requiring_key(earlier);
    if (prefab->fixed_role == end && earlier->fixed_role == end)
        return mg_fail(floor->error, MIGUNG_NO_FIT, key.text,
                       "%s and %s each require a room of role %s on floor %d, but a floor has one; "
                       "drop one, or give them different floors",
                       key.text, other.text, name, floor->index + 1);
    return mg_fail(floor->error, MIGUNG_NO_FIT, key.text,
                   "%s and %s each require a room that places the %s on floor %d, by its role or a "
                   "%c, but a floor has one; drop one, or give them different floors",
                   key.text, other.text, name, floor->index + 1, glyph);
}

/* `placers` holds the prefab, if any, that places each end so far. */
static migung_status claim_ends(const mg_judged_floor *floor, const mg_prefab *prefab,
                                const mg_prefab **placers) {
    for (int32_t end = MIGUNG_NAME_START; end <= MIGUNG_NAME_EXIT; end++) {
        if (prefab->fixed_role != end && !draws_floor_end(prefab, end))
            continue;
        if (placers[end] || prefab->min > 1)
            return refuse_second_end(floor, end, prefab, placers[end]);
        placers[end] = prefab;
    }
    return MIGUNG_OK;
}

static migung_status refuse_required_total(const mg_prefab *greatest, int32_t total, int32_t floor,
                                           int32_t rooms, migung_error *error) {
    mg_key key = requiring_key(greatest);
    char value[32];
    mg_text text = mg_text_over(value, sizeof value);
    if (greatest->at.x == MIGUNG_NONE)
        mg_text_format(&text, "%d", greatest->min);
    else
        mg_point_write(&text, greatest->at);
    if (total > MG_MOST_REQUIRED_PREFABS)
        return mg_fail(error, MIGUNG_NO_FIT, key.text,
                       "%s is %s, and floor %d requires %d prefabs in all, but the limit is %d; "
                       "lower a min",
                       key.text, value, floor + 1, total, MG_MOST_REQUIRED_PREFABS);
    return mg_fail(error, MIGUNG_NO_FIT, key.text,
                   "%s is %s, and floor %d requires %d prefabs in all, but has at most %d %s; "
                   "lower a min, raise rooms.count or enlarge the map",
                   key.text, value, floor + 1, total, rooms, rooms == 1 ? "room" : "rooms");
}

migung_status mg_validate_required(const mg_judged_floor *floor) {
    const mg_prefab *placers[MIGUNG_NAME_EXIT + 1] = {0};
    const mg_prefab *greatest = NULL;
    int32_t total = 0;
    for (int32_t i = 0; i < mg_prefab_count(floor->recipe); i++) {
        const mg_prefab *prefab = mg_prefab_at(floor->recipe, i);
        int32_t least = mg_prefab_quota(floor->recipe, prefab, floor->index).least;
        if (least == 0)
            continue;
        total += least;
        if (!greatest || prefab->min > greatest->min)
            greatest = prefab;
        migung_status status = validate_required_size(&floor->keys.settings, prefab, floor->error);
        if (status == MIGUNG_OK)
            status = claim_ends(floor, prefab, placers);
        if (status != MIGUNG_OK)
            return status;
    }
    if (!greatest || total <= mg_min(floor->most_rooms, MG_MOST_REQUIRED_PREFABS))
        return MIGUNG_OK;
    return refuse_required_total(greatest, total, floor->index, floor->most_rooms, floor->error);
}

/* ---- Markers over all floors ---------------------------------------------------------------- */

static migung_status refuse_spawned(const mg_spawn *spawn, const char *field, migung_error *error) {
    mg_key key = mg_key_of("spawn", spawn->kind, field);
    return mg_fail(error, MIGUNG_NO_FIT, key.text,
                   "with %s, spawn rules ask for over %d markers in all; lower their amounts, "
                   "floors.count, map.width or map.height",
                   key.text, MG_MOST_SPAWNED_MARKERS);
}

migung_status mg_validate_spawned(const mg_judged_floor *floor, int64_t *markers) {
    const migung_recipe *recipe = floor->recipe;
    static const char *const fields[] = {"count", "count_per_floor", "per_room", "density"};
    int64_t area = (int64_t)recipe->settings.map_width * recipe->settings.map_height;
    int64_t when_full = *markers + area;
    for (int32_t i = 0; i < mg_spawn_count(recipe); i++) {
        const mg_spawn *spawn = mg_spawn_at(recipe, i);
        if (!mg_floor_set_has(&spawn->floors, floor->index))
            continue;
        int64_t floors_above = mg_floor_set_count_below(&spawn->floors, floor->index);
        const int64_t amounts[] = {spawn->count.most, spawn->count_per_floor * floors_above,
                                   (int64_t)spawn->per_room.most * floor->most_rooms,
                                   spawn->density * area / MG_ONE};
        for (size_t nth = 0; nth < sizeof fields / sizeof *fields; nth++) {
            *markers += amounts[nth];
            if (*markers > when_full)
                *markers = when_full;
            if (*markers > MG_MOST_SPAWNED_MARKERS)
                return refuse_spawned(spawn, fields[nth], floor->error);
        }
    }
    return MIGUNG_OK;
}

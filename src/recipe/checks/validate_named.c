#include "base/error.h"
#include "recipe/checks/validate.h"
#include "recipe/drawing/sketch.h"
#include "recipe/keys/named_keys.h"
#include "recipe/spawn.h"

/* ---- Each by itself ------------------------------------------------------------------------- */

static migung_status refuse_missing_map(const mg_prefab *prefab, migung_error *error) {
    mg_key key = mg_key_of("prefab", prefab->name, "map");
    return mg_fail(error, MIGUNG_BAD_INPUT, key.text,
                   "%s is not set; draw the room there, or check the spelling of \"%s\"", key.text,
                   prefab->name);
}

static migung_status validate_letters(const mg_prefab *prefab, migung_error *error) {
    const mg_drawing *drawing = prefab->drawing;
    for (int32_t i = 0; i < drawing->marker_count; i++) {
        if (prefab->marker_kinds[drawing->markers[i].letter])
            continue;
        char letter = mg_letter_at(drawing->markers[i].letter);
        char fault[2 * MG_KEY_BYTES];
        mg_text text = mg_text_over(fault, sizeof fault);
        mg_text_format(&text, "the letter %c has no kind of marker; set prefab.%s.markers.%c",
                       letter, prefab->name, letter);
        mg_key key = mg_key_of("prefab", prefab->name, "map");
        return mg_fail_in_map(error, key.text, drawing->marker_places[i], fault);
    }
    return MIGUNG_OK;
}

static migung_status validate_min_and_max(const mg_prefab *prefab, migung_error *error) {
    if (prefab->min <= prefab->max)
        return MIGUNG_OK;
    mg_key key = mg_key_of("prefab", prefab->name, "min");
    return mg_fail(error, MIGUNG_NO_FIT, key.text,
                   "%s is %d, but prefab.%s.max is %d; lower the min or raise the max", key.text,
                   prefab->min, prefab->name, prefab->max);
}

static migung_status validate_free_tile(const mg_prefab *prefab, migung_error *error) {
    int32_t role = prefab->fixed_role;
    if (role != MIGUNG_NAME_START && role != MIGUNG_NAME_EXIT && role != MIGUNG_NAME_BOSS)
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

static bool is_required_somewhere(const mg_settings *settings, const mg_prefab *prefab) {
    for (int32_t floor = 0; prefab->min > 0 && floor < settings->floors_count; floor++) {
        if (mg_floor_set_has(&prefab->floors, floor))
            return true;
    }
    return false;
}

/* A drawing's outer wall is the first tile of the margin. */
static mg_point leaf_around(const mg_settings *settings, int32_t w, int32_t h) {
    return (mg_point){w - 2 + 2 * settings->rooms_margin_x, h - 2 + 2 * settings->rooms_margin_y};
}

static bool leaf_is_within(mg_point leaf, mg_point most) {
    return leaf.x <= most.x && leaf.y <= most.y;
}

static migung_status validate_required_size(const mg_settings *settings, const mg_prefab *prefab,
                                            migung_error *error) {
    const mg_drawing *drawing = prefab->drawing;
    mg_point upright = leaf_around(settings, drawing->w, drawing->h);
    mg_point turned = prefab->rotate ? leaf_around(settings, drawing->h, drawing->w) : upright;
    mg_point map = {settings->map_width, settings->map_height};
    int32_t side = settings->split_max_size > 0 ? settings->split_max_size : INT32_MAX;
    mg_point most = {mg_min(map.x, side), mg_min(map.y, side)};
    if (leaf_is_within(upright, most) || leaf_is_within(turned, most) ||
        !is_required_somewhere(settings, prefab))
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

static migung_status validate_prefab(const mg_settings *settings, const mg_prefab *prefab,
                                     migung_error *error) {
    if (!prefab->drawing)
        return refuse_missing_map(prefab, error);
    migung_status status = validate_letters(prefab, error);
    if (status == MIGUNG_OK)
        status = validate_min_and_max(prefab, error);
    if (status == MIGUNG_OK)
        status = validate_free_tile(prefab, error);
    if (status == MIGUNG_OK)
        status = validate_required_size(settings, prefab, error);
    return status;
}

migung_status mg_validate_named(const migung_recipe *recipe, migung_error *error) {
    migung_status status = MIGUNG_OK;
    for (int32_t i = 0; i < mg_prefab_count(recipe) && status == MIGUNG_OK; i++)
        status = validate_prefab(&recipe->settings, mg_prefab_at(recipe, i), error);
    return status;
}

/* ---- Together on a floor -------------------------------------------------------------------- */

/* `earlier` is another prefab of the same role that the floor requires, or NULL. */
static migung_status refuse_second_end(const mg_prefab *prefab, const mg_prefab *earlier,
                                       int32_t floor, migung_error *error) {
    mg_key key = mg_key_of("prefab", prefab->name, "min");
    if (!earlier)
        return mg_fail(error, MIGUNG_NO_FIT, key.text,
                       "%s is %d, but its role is %s and a floor has one such room; lower it to 1",
                       key.text, prefab->min, prefab->role);
    return mg_fail(error, MIGUNG_NO_FIT, key.text,
                   "%s and prefab.%s.min each require a room of role %s on floor %d, but a floor "
                   "has one; lower one to 0, or give them different floors",
                   key.text, earlier->name, prefab->role, floor + 1);
}

static migung_status refuse_required_total(const mg_prefab *greatest, int32_t total, int32_t floor,
                                           int32_t rooms, migung_error *error) {
    mg_key key = mg_key_of("prefab", greatest->name, "min");
    if (total > MG_MOST_REQUIRED_PREFABS)
        return mg_fail(error, MIGUNG_NO_FIT, key.text,
                       "%s is %d, and floor %d requires %d prefabs in all, but the limit is %d; "
                       "lower a min",
                       key.text, greatest->min, floor + 1, total, MG_MOST_REQUIRED_PREFABS);
    return mg_fail(error, MIGUNG_NO_FIT, key.text,
                   "%s is %d, and floor %d requires %d prefabs in all, but has at most %d %s; "
                   "lower a min, raise rooms.count or enlarge the map",
                   key.text, greatest->min, floor + 1, total, rooms, rooms == 1 ? "room" : "rooms");
}

migung_status mg_validate_required(const migung_recipe *recipe, int32_t floor, int32_t rooms,
                                   migung_error *error) {
    const mg_prefab *of_role[MIGUNG_NAME_EXIT + 1] = {0};
    const mg_prefab *greatest = NULL;
    int32_t total = 0;
    for (int32_t i = 0; i < mg_prefab_count(recipe); i++) {
        const mg_prefab *prefab = mg_prefab_at(recipe, i);
        if (prefab->min == 0 || !mg_floor_set_has(&prefab->floors, floor))
            continue;
        total += prefab->min;
        if (!greatest || prefab->min > greatest->min)
            greatest = prefab;
        int32_t role = prefab->fixed_role;
        if (role != MIGUNG_NAME_START && role != MIGUNG_NAME_EXIT)
            continue;
        if (of_role[role] || prefab->min > 1)
            return refuse_second_end(prefab, of_role[role], floor, error);
        of_role[role] = prefab;
    }
    if (!greatest || total <= mg_min(rooms, MG_MOST_REQUIRED_PREFABS))
        return MIGUNG_OK;
    return refuse_required_total(greatest, total, floor, rooms, error);
}

/* ---- Markers over all floors ---------------------------------------------------------------- */

static migung_status refuse_spawned(const mg_spawn *spawn, const char *field, migung_error *error) {
    mg_key key = mg_key_of("spawn", spawn->kind, field);
    return mg_fail(error, MIGUNG_NO_FIT, key.text,
                   "with %s, spawn rules ask for over %d markers in all; lower their amounts, "
                   "floors.count, map.width or map.height",
                   key.text, MG_MOST_SPAWNED_MARKERS);
}

migung_status mg_validate_spawned(const migung_recipe *recipe, int32_t floor, int32_t rooms,
                                  int64_t *markers, migung_error *error) {
    static const char *const fields[] = {"count", "count_per_floor", "per_room", "density"};
    int64_t area = (int64_t)recipe->settings.map_width * recipe->settings.map_height;
    int64_t when_full = *markers + area;
    for (int32_t i = 0; i < mg_spawn_count(recipe); i++) {
        const mg_spawn *spawn = mg_spawn_at(recipe, i);
        if (!mg_floor_set_has(&spawn->floors, floor))
            continue;
        const int64_t amounts[] = {spawn->count.most, (int64_t)spawn->count_per_floor * floor,
                                   (int64_t)spawn->per_room.most * rooms,
                                   spawn->density * area / MG_ONE};
        for (size_t nth = 0; nth < sizeof fields / sizeof *fields; nth++) {
            *markers += amounts[nth];
            if (*markers > when_full)
                *markers = when_full;
            if (*markers > MG_MOST_SPAWNED_MARKERS)
                return refuse_spawned(spawn, fields[nth], error);
        }
    }
    return MIGUNG_OK;
}

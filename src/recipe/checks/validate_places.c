/* Keys that name a place or a length which a floor cannot have. */
#include "base/error.h"
#include "recipe/checks/validate.h"
#include "recipe/keys/named_keys.h"

/* ---- Fixed prefabs -------------------------------------------------------------------------- */

typedef struct fixed_prefab_list {
    int32_t count;
    const mg_prefab *items[MG_MOST_REQUIRED_PREFABS];
} fixed_prefab_list;

static mg_rect bounds_of_fixed(const mg_prefab *prefab) {
    return (mg_rect){prefab->at.x, prefab->at.y, prefab->drawing->w, prefab->drawing->h};
}

static mg_point tile_of_fixed_cell(const mg_prefab *prefab, mg_point cell) {
    return (mg_point){prefab->at.x + cell.x, prefab->at.y + cell.y};
}

static migung_status validate_on_map(const mg_judged_floor *floor, const mg_prefab *prefab) {
    const mg_settings *settings = &floor->keys.settings;
    mg_rect bounds = bounds_of_fixed(prefab);
    if (bounds.x + bounds.w <= settings->map_width && bounds.y + bounds.h <= settings->map_height)
        return MIGUNG_OK;
    mg_key key = mg_key_of("prefab", prefab->name, "at");
    return mg_fail(floor->error, MIGUNG_NO_FIT, key.text,
                   "%s is %d,%d and its drawing is %d x %d, which needs a map of %d x %d, but the "
                   "map is %d x %d; move it, or raise map.width or map.height",
                   key.text, bounds.x, bounds.y, bounds.w, bounds.h, bounds.x + bounds.w,
                   bounds.y + bounds.h, settings->map_width, settings->map_height);
}

static migung_status validate_apart(const mg_judged_floor *floor, const mg_prefab *prefab,
                                    const mg_prefab *earlier) {
    mg_rect a = bounds_of_fixed(prefab);
    mg_rect b = bounds_of_fixed(earlier);
    int32_t shared = mg_rooms_may_share_walls(&floor->keys.settings);
    if (a.x + shared >= b.x + b.w || b.x + shared >= a.x + a.w || a.y + shared >= b.y + b.h ||
        b.y + shared >= a.y + a.h)
        return MIGUNG_OK;
    mg_key key = mg_key_of("prefab", prefab->name, "at");
    return mg_fail(
        floor->error, MIGUNG_NO_FIT, key.text,
        "%s is %d,%d and prefab.%s.at is %d,%d, so their drawings of %d x %d and %d x %d "
        "overlap on floor %d; move one, or give them different floors",
        key.text, a.x, a.y, earlier->name, b.x, b.y, a.w, a.h, b.w, b.h, floor->index + 1);
}

static migung_status gather_fixed_prefabs(const mg_judged_floor *floor, fixed_prefab_list *fixed) {
    migung_status status = MIGUNG_OK;
    fixed->count = 0;
    for (int32_t i = 0; i < mg_prefab_count(floor->recipe) && status == MIGUNG_OK; i++) {
        const mg_prefab *prefab = mg_prefab_at(floor->recipe, i);
        if (!mg_is_fixed_on_floor(prefab, floor->index))
            continue;
        status = validate_on_map(floor, prefab);
        for (int32_t nth = 0; nth < fixed->count && status == MIGUNG_OK; nth++)
            status = validate_apart(floor, prefab, fixed->items[nth]);
        fixed->items[fixed->count++] = prefab;
    }
    return status;
}

/* ---- The start ------------------------------------------------------------------------------ */

static const mg_prefab *fixed_prefab_with_start(const fixed_prefab_list *fixed) {
    for (int32_t i = 0; i < fixed->count; i++) {
        if (fixed->items[i]->drawing->start.x != MIGUNG_NONE)
            return fixed->items[i];
    }
    return NULL;
}

static migung_status validate_entry_in_prefab(const mg_judged_floor *floor,
                                              const mg_prefab *prefab) {
    mg_point entry = floor->keys.settings.floors_entry;
    const mg_drawing *drawing = prefab->drawing;
    mg_point cell = {entry.x - prefab->at.x, entry.y - prefab->at.y};
    if (drawing->start.x != MIGUNG_NONE) {
        mg_point drawn = tile_of_fixed_cell(prefab, drawing->start);
        if (drawn.x == entry.x && drawn.y == entry.y)
            return MIGUNG_OK;
        return mg_fail(floor->error, MIGUNG_NO_FIT, "floors.entry",
                       "floors.entry is %d,%d, but prefab.%s.at puts its < at %d,%d; make them "
                       "agree, or drop one",
                       entry.x, entry.y, prefab->name, drawn.x, drawn.y);
    }
    if (mg_drawing_is_free_at(drawing, cell))
        return MIGUNG_OK;
    return mg_fail(floor->error, MIGUNG_NO_FIT, "floors.entry",
                   "floors.entry is %d,%d, where prefab.%s.at, %d,%d, leaves no free floor; move "
                   "it to a . that has no + at its side, or off the drawing",
                   entry.x, entry.y, prefab->name, prefab->at.x, prefab->at.y);
}

static migung_status validate_entry(const mg_judged_floor *floor, const fixed_prefab_list *fixed) {
    const mg_settings *settings = &floor->keys.settings;
    mg_point entry = settings->floors_entry;
    if (entry.x == MIGUNG_NONE)
        return MIGUNG_OK;
    const mg_prefab *holder = fixed_prefab_with_start(fixed);
    for (int32_t i = 0; i < fixed->count && !holder; i++) {
        if (mg_rect_has(bounds_of_fixed(fixed->items[i]), entry))
            holder = fixed->items[i];
    }
    if (holder)
        return validate_entry_in_prefab(floor, holder);
    mg_point least = {settings->rooms_margin_x, settings->rooms_margin_y};
    mg_point most = {settings->map_width - least.x - 1, settings->map_height - least.y - 1};
    if (entry.x >= least.x && entry.x <= most.x && entry.y >= least.y && entry.y <= most.y)
        return MIGUNG_OK;
    return mg_fail(floor->error, MIGUNG_NO_FIT, "floors.entry",
                   "floors.entry is %d,%d, but on a map of %d x %d with rooms.margin_x %d and "
                   "rooms.margin_y %d, rooms lie from %d,%d to %d,%d; move it there",
                   entry.x, entry.y, settings->map_width, settings->map_height, least.x, least.y,
                   least.x, least.y, most.x, most.y);
}

/* Stairs line up, so a fixed < must lie under any fixed > of the floor above. */
static migung_status validate_fixed_stairs(const mg_judged_floor *floor,
                                           const fixed_prefab_list *fixed) {
    const mg_prefab *below = fixed_prefab_with_start(fixed);
    for (int32_t i = 0; below && i < mg_prefab_count(floor->recipe); i++) {
        const mg_prefab *above = mg_prefab_at(floor->recipe, i);
        if (!mg_is_fixed_on_floor(above, floor->index - 1) || above->drawing->exit.x == MIGUNG_NONE)
            continue;
        mg_point up = tile_of_fixed_cell(below, below->drawing->start);
        mg_point down = tile_of_fixed_cell(above, above->drawing->exit);
        if (up.x == down.x && up.y == down.y)
            continue;
        mg_key key = mg_key_of("prefab", below->name, "at");
        return mg_fail(floor->error, MIGUNG_NO_FIT, key.text,
                       "%s puts its < at %d,%d on floor %d, but prefab.%s.at puts its > at %d,%d "
                       "on the floor above; stairs line up, so move one, or change their floors",
                       key.text, up.x, up.y, floor->index + 1, above->name, down.x, down.y);
    }
    return MIGUNG_OK;
}

/* ---- Lengths -------------------------------------------------------------------------------- */

/* Between two rooms lie both their margins, less a wall each. A fixed prefab keeps none. */
static migung_status validate_max_length(const mg_judged_floor *floor, int32_t fixed_count) {
    const mg_settings *settings = &floor->keys.settings;
    int32_t margin = mg_min(settings->rooms_margin_x, settings->rooms_margin_y);
    int32_t forced = 2 * margin - 2;
    int32_t limit = settings->corridors_max_length;
    if (limit == 0 || limit >= forced || floor->most_rooms - fixed_count < 2)
        return MIGUNG_OK;
    const char *margin_key =
        margin == settings->rooms_margin_x ? "rooms.margin_x" : "rooms.margin_y";
    return mg_fail(floor->error, MIGUNG_NO_FIT, "corridors.max_length",
                   "corridors.max_length is %d, but %s %d puts %d tiles between any two rooms; "
                   "raise corridors.max_length to %d or more, or lower %s",
                   limit, margin_key, margin, forced, forced, margin_key);
}

/* One plain room is crossed by its two sides. Any other walk may wind, but a shortest one never
 * takes all four tiles of a square. */
static int32_t longest_possible_walk(const mg_judged_floor *floor) {
    const mg_settings *settings = &floor->keys.settings;
    if (floor->most_rooms == 1 && mg_prefab_count(floor->recipe) == 0)
        return (settings->map_width - 2 * settings->rooms_margin_x - 1) +
               (settings->map_height - 2 * settings->rooms_margin_y - 1);
    int32_t w = settings->map_width - 2;
    int32_t h = settings->map_height - 2;
    return w * h - (w / 2) * (h / 2) - 1;
}

static migung_status validate_min_distances(const mg_judged_floor *floor) {
    int32_t longest = longest_possible_walk(floor);
    for (int32_t i = 0; i < mg_spawn_count(floor->recipe); i++) {
        const mg_spawn *spawn = mg_spawn_at(floor->recipe, i);
        if (spawn->min_distance <= longest || !mg_floor_set_has(&spawn->floors, floor->index))
            continue;
        mg_key key = mg_key_of("spawn", spawn->kind, "min_distance");
        return mg_fail(floor->error, MIGUNG_NO_FIT, key.text,
                       "%s is %d, but on a map of %d x %d no tile of floor %d can be over %d steps "
                       "from the start; lower it, or raise map.width or map.height",
                       key.text, spawn->min_distance, floor->keys.settings.map_width,
                       floor->keys.settings.map_height, floor->index + 1, longest);
    }
    return MIGUNG_OK;
}

migung_status mg_validate_places(const mg_judged_floor *floor) {
    fixed_prefab_list fixed;
    bool is_first = floor->index + 1 == floor->keys.settings.floors_first;
    migung_status status = gather_fixed_prefabs(floor, &fixed);
    if (status == MIGUNG_OK)
        status = is_first ? validate_entry(floor, &fixed) : validate_fixed_stairs(floor, &fixed);
    if (status == MIGUNG_OK)
        status = validate_max_length(floor, fixed.count);
    if (status == MIGUNG_OK)
        status = validate_min_distances(floor);
    return status;
}

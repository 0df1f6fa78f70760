/* What is legal in a recipe, but surely not meant. */
#include "base/error.h"
#include "recipe/drawing/sketch.h"
#include "recipe/keys/named_keys.h"
#include "recipe/keys/options.h"

#include <string.h>

typedef struct warner {
    const migung_recipe *recipe;
    migung_warning_visitor visitor;
    void *context;
    int32_t count;
} warner;

/* The message is the key, a space, and then the format. */
MG_PRINTF(3, 4) static void warn(warner *to, const char *key, const char *format, ...) {
    to->count++;
    if (!to->visitor)
        return;
    migung_error warning;
    char rest[sizeof warning.message];
    mg_text text = mg_text_over(rest, sizeof rest);
    va_list arguments;
    va_start(arguments, format);
    mg_text_format_list(&text, format, arguments);
    va_end(arguments);
    mg_fail(&warning, MIGUNG_OK, key, "%s %s", key, rest);
    to->visitor(to->context, &warning);
}

/* ---- Roles ---------------------------------------------------------------------------------- */

/* Each role that a room may have: the fixed ones, then each prefab's, which may be NULL. */
static int32_t real_role_count(const migung_recipe *recipe) {
    return MIGUNG_NAME_KEY + 1 + mg_prefab_count(recipe);
}

static const char *real_role_at(const migung_recipe *recipe, int32_t index) {
    if (index <= MIGUNG_NAME_KEY)
        return mg_fixed_name(index);
    return mg_prefab_at(recipe, index - MIGUNG_NAME_KEY - 1)->role;
}

static bool has_room_of_role(const migung_recipe *recipe, int32_t family, const char *role) {
    for (int32_t i = 0; i < mg_flow_record_count(recipe, family); i++) {
        const mg_chart *chart = mg_flow_record_at(recipe, family, i)->chart;
        for (int32_t room = 0; chart && room < chart->room_count; room++) {
            bool is_own = family == MG_FLOWS || (room != chart->first && room != chart->last);
            if (is_own && strcmp(mg_chart_name(chart, chart->rooms[room].role), role) == 0)
                return true;
        }
    }
    return false;
}

static bool is_role_in_flow(const migung_recipe *recipe, const char *role) {
    return has_room_of_role(recipe, MG_FLOWS, role) || has_room_of_role(recipe, MG_PIECES, role);
}

static bool is_real_role(const migung_recipe *recipe, const char *role) {
    for (int32_t i = 0; i < real_role_count(recipe); i++) {
        const char *real = real_role_at(recipe, i);
        if (real && strcmp(real, role) == 0)
            return true;
    }
    return is_role_in_flow(recipe, role);
}

/* Among the first `count` real roles. */
static const char *nearest_role(const migung_recipe *recipe, int32_t count, const char *role) {
    const char *nearest = "";
    int32_t fewest = INT32_MAX;
    for (int32_t i = 0; i < count; i++) {
        const char *real = real_role_at(recipe, i);
        int32_t edits = real ? mg_edits_between(mg_span_of(role), mg_span_of(real)) : INT32_MAX;
        if (edits < fewest) {
            fewest = edits;
            nearest = real;
        }
    }
    return nearest;
}

static const char *nearest_role_of_all(const migung_recipe *recipe, const char *role) {
    const char *nearest = nearest_role(recipe, real_role_count(recipe), role);
    int32_t fewest = mg_edits_between(mg_span_of(role), mg_span_of(nearest));
    for (int32_t i = 0; i < mg_flow_record_count(recipe, MG_FLOWS); i++) {
        const mg_chart *chart = mg_flow_record_at(recipe, MG_FLOWS, i)->chart;
        for (int32_t room = 0; chart && room < chart->room_count; room++) {
            const char *real = mg_chart_name(chart, chart->rooms[room].role);
            int32_t edits = mg_edits_between(mg_span_of(role), mg_span_of(real));
            if (edits < fewest) {
                fewest = edits;
                nearest = real;
            }
        }
    }
    return nearest;
}

static void warn_of_spawn_role(warner *to, const mg_spawn *spawn, const char *role) {
    mg_key key = mg_key_of("spawn", spawn->kind, "roles");
    mg_span word = mg_span_of(role);
    if (mg_span_is_in_any_case(word, mg_span_of("all")) ||
        mg_span_is_in_any_case(word, mg_span_of("none")))
        warn(to, key.text,
             "has \"%s\", which is read as a role that no room has; leave the key out to allow "
             "all but the start room, or set spawn.%s.floors to none to switch the rule off",
             role, spawn->kind);
    else
        warn(to, key.text, "has \"%s\", but no room has that role; the nearest real one is %s",
             role, nearest_role_of_all(to->recipe, role));
}

/* A short word one letter from a fixed role, such as "moss", is likely the user's own. */
static void warn_of_prefab_role(warner *to, const mg_prefab *prefab) {
    if (!prefab->role || prefab->fixed_role != MIGUNG_NONE ||
        is_role_in_flow(to->recipe, prefab->role))
        return;
    const char *fixed = nearest_role(to->recipe, MIGUNG_NAME_KEY + 1, prefab->role);
    int32_t slips = (int32_t)strlen(fixed) / 6;
    if (mg_edits_between(mg_span_of(prefab->role), mg_span_of(fixed)) > slips)
        return;
    mg_key key = mg_key_of("prefab", prefab->name, "role");
    warn(to, key.text,
         "is \"%s\", a role of your own that steers nothing; the nearest real one is %s",
         prefab->role, fixed);
}

static void warn_of_spawn_terrain(warner *to, const mg_spawn *spawn) {
    if (!spawn->terrain || mg_terrain_find(to->recipe, spawn->terrain) != MIGUNG_NONE)
        return;
    mg_key key = mg_key_of("spawn", spawn->kind, "terrain");
    warn(to, key.text,
         "is \"%s\", but the recipe has no terrain of that name, so no tile suits the rule; "
         "correct it, or set terrain.%s.place",
         spawn->terrain, spawn->terrain);
}

/* ---- Keys that do nothing ------------------------------------------------------------------- */

static void warn_of_unused_letters(warner *to, const mg_prefab *prefab) {
    for (int32_t index = 0; prefab->map && index < MG_LETTER_COUNT; index++) {
        char letter = mg_letter_at(index);
        bool is_marker = prefab->marker_kinds[index] != NULL;
        if ((!is_marker && !mg_meaning_of(prefab, index)) || strchr(prefab->map->text, letter))
            continue;
        char field[sizeof "markers.A"];
        mg_text text = mg_text_over(field, sizeof field);
        mg_text_format(&text, "%s.%c", is_marker ? "markers" : "legend", letter);
        mg_key key = mg_key_of("prefab", prefab->name, field);
        warn(to, key.text, "places nothing, since the map has no %c; draw one, or drop the key",
             letter);
    }
}

/* A count of 0 alone is a game's way to ask for none. */
static void warn_of_missing_amount(warner *to, const mg_spawn *spawn) {
    bool has_amount = spawn->count.most > 0 || spawn->count_per_floor > 0 ||
                      spawn->per_room.most > 0 || spawn->density > 0;
    bool says_where =
        spawn->place != MG_PLACE_ANYWHERE || spawn->role_count > 0 || spawn->min_distance > 0;
    if (has_amount || !says_where)
        return;
    mg_key key = mg_key_of("spawn", spawn->kind, "count");
    warn(to, key.text,
         "is 0, and so are its per_room and density: the rule says where, but places nothing");
}

static bool ends_in_room_count(const mg_count_list *counts) {
    return counts->length > 0 && counts->entries[counts->length - 1] != 0;
}

static void warn_of_idle_growth(warner *to) {
    bool has_count = ends_in_room_count(&to->recipe->settings.rooms_count);
    for (int32_t i = 0; i < mg_tier_count(to->recipe); i++)
        has_count |= ends_in_room_count(&mg_tier_at(to->recipe, i)->settings.rooms_count);
    if (to->recipe->settings.rooms_count_per_floor != 0 && !has_count)
        warn(to, "rooms.count_per_floor", "does nothing while rooms.count is 0; set that too");
}

/* ---- Tiers ---------------------------------------------------------------------------------- */

/* A tier without floors is one that was switched off. */
static void warn_of_empty_tier(warner *to, const mg_tier *tier) {
    for (int32_t option = 0; option < MG_OPTION_COUNT; option++) {
        if (tier->sets[option])
            return;
    }
    mg_key key = mg_key_of("tier", tier->name, "floors");
    if (tier->floors.count > 0)
        warn(to, key.text, "does nothing, since the tier sets no key; add one such as tier.%s.%s",
             tier->name, "locks.count");
}

static void warn_of_growth_in_tier(warner *to, const mg_tier *tier) {
    const mg_count_list *counts = &tier->settings.rooms_count;
    int32_t step = to->recipe->settings.rooms_count_per_floor;
    if (step == 0 || !ends_in_room_count(counts) || tier->floors.count == 0 ||
        tier->floors.ranges[tier->floors.count - 1].most <= counts->length ||
        tier->sets[mg_option_find(mg_span_of("rooms.count_per_floor"))])
        return;
    mg_key key = mg_key_of("tier", tier->name, "rooms.count");
    warn(to, key.text,
         "still gains rooms.count_per_floor, %d, for each floor after floor %d; set "
         "tier.%s.rooms.count_per_floor, to 0 for an exact count",
         step, counts->length, tier->name);
}

/* ---- Pieces --------------------------------------------------------------------------------- */

static void mark_used_pieces(const migung_recipe *recipe, const mg_chart *chart, bool *is_used) {
    for (int32_t use = 0; chart && use < chart->use_count; use++) {
        const char *name = mg_chart_name(chart, chart->uses[use].name);
        for (int32_t i = 0; i < mg_flow_record_count(recipe, MG_PIECES); i++) {
            const mg_flow_record *piece = mg_flow_record_at(recipe, MG_PIECES, i);
            if (is_used[i] || !mg_piece_answers_to(piece, name))
                continue;
            is_used[i] = true;
            mark_used_pieces(recipe, piece->chart, is_used);
        }
    }
}

/* A piece of weight 0 is one that was switched off. */
static void warn_of_unused_pieces(warner *to) {
    bool is_used[MG_MOST_PIECES] = {0};
    for (int32_t i = 0; i < mg_flow_record_count(to->recipe, MG_FLOWS); i++)
        mark_used_pieces(to->recipe, mg_flow_record_at(to->recipe, MG_FLOWS, i)->chart, is_used);
    for (int32_t i = 0; i < mg_flow_record_count(to->recipe, MG_PIECES); i++) {
        const mg_flow_record *piece = mg_flow_record_at(to->recipe, MG_PIECES, i);
        if (is_used[i] || piece->weight == 0)
            continue;
        mg_key key = mg_key_of("piece", piece->name, "map");
        warn(to, key.text, "is in no flow; put piece=%s in a label, or set piece.%s.weight to 0",
             piece->group ? piece->group : piece->name, piece->name);
    }
}

static void warn_of_idle_stand_in(warner *to, const mg_prefab *prefab) {
    if (!prefab->counts_as)
        return;
    mg_key key = mg_key_of("prefab", prefab->name, "counts_as");
    if (!mg_catalog_find(&to->recipe->catalogs[MG_PREFABS], prefab->counts_as))
        warn(to, key.text, "is %s, but no prefab has that name", prefab->counts_as);
    else if (prefab->at.x == MIGUNG_NONE)
        warn(to, key.text, "does nothing without prefab.%s.at", prefab->name);
}

static bool chart_has_id(const mg_chart *chart, const char *id) {
    for (int32_t room = 0; room < chart->room_count; room++) {
        if (strcmp(mg_chart_id(chart, room), id) == 0)
            return true;
    }
    return false;
}

static void warn_of_stray_notes(warner *to, const mg_flow_record *flow) {
    for (int32_t i = 0; flow->chart && i < flow->notes.count; i++) {
        mg_key key = mg_key_of_note(flow->name, flow->notes.items[i].id);
        if (!chart_has_id(flow->chart, flow->notes.items[i].id))
            warn(to, key.text, "is for no room of flow.%s.map; use a room's id", flow->name);
    }
}

int32_t migung_recipe_warnings(const migung_recipe *recipe, migung_warning_visitor visitor,
                               void *context) {
    warner to = {recipe, visitor, context, 0};
    warn_of_idle_growth(&to);
    for (int32_t i = 0; i < mg_prefab_count(recipe); i++) {
        warn_of_prefab_role(&to, mg_prefab_at(recipe, i));
        warn_of_unused_letters(&to, mg_prefab_at(recipe, i));
        warn_of_idle_stand_in(&to, mg_prefab_at(recipe, i));
    }
    for (int32_t i = 0; i < mg_spawn_count(recipe); i++) {
        const mg_spawn *spawn = mg_spawn_at(recipe, i);
        warn_of_missing_amount(&to, spawn);
        warn_of_spawn_terrain(&to, spawn);
        for (int32_t nth = 0; nth < spawn->role_count; nth++) {
            if (!is_real_role(recipe, spawn->roles[nth]))
                warn_of_spawn_role(&to, spawn, spawn->roles[nth]);
        }
    }
    for (int32_t i = 0; i < mg_tier_count(recipe); i++) {
        warn_of_empty_tier(&to, mg_tier_at(recipe, i));
        warn_of_growth_in_tier(&to, mg_tier_at(recipe, i));
    }
    for (int32_t i = 0; i < mg_flow_record_count(recipe, MG_FLOWS); i++)
        warn_of_stray_notes(&to, mg_flow_record_at(recipe, MG_FLOWS, i));
    warn_of_unused_pieces(&to);
    return to.count;
}

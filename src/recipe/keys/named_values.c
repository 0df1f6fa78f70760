/* The values of keys that hold a name: from text into a record, and back. */
#include "base/error.h"
#include "recipe/drawing/drawing.h"
#include "recipe/drawing/legend.h"
#include "recipe/keys/named_keys.h"
#include "recipe/keys/settings.h"

#include <string.h>

/* ---- Setting -------------------------------------------------------------------------------- */

static migung_option about_named_key(const mg_named_key *key) {
    migung_option about = key->pattern ? key->pattern->about : mg_option_at(key->option)->about;
    about.key = key->text;
    return about;
}

/* No default needs an arena. */
static void start_record(mg_record *record, const mg_family *family, const char *name) {
    memset(record, 0, sizeof *record);
    record->name = name;
    for (int32_t index = 0; index < family->pattern_count; index++) {
        const mg_pattern *pattern = &family->patterns[index];
        if (*pattern->about.default_value)
            mg_field_read(&pattern->about, mg_span_of(pattern->about.default_value), NULL,
                          (char *)record + pattern->offset, NULL);
    }
}

static bool is_legend_pattern(const mg_pattern *pattern) {
    return pattern->has_letter && pattern->offset == offsetof(mg_prefab, legend);
}

static bool shapes_drawing(const mg_named_key *key) {
    if (key->family != MG_PREFABS)
        return false;
    size_t offset = key->pattern->offset;
    return offset == offsetof(mg_prefab, map) || offset == offsetof(mg_prefab, legend) ||
           offset == offsetof(mg_prefab, walled);
}

static migung_status read_note_into(mg_notes *notes, const mg_named_key *key, mg_span value,
                                    mg_arena *arena, migung_error *error) {
    migung_option about = about_named_key(key);
    mg_note note = {key->id, NULL};
    migung_status status = mg_field_read(&about, value, arena, (void *)&note.text, error);
    return status == MIGUNG_OK ? mg_notes_set(notes, note, key->text, arena, error) : status;
}

static bool is_prefab_field(const mg_named_key *key, size_t offset) {
    return key->family == MG_PREFABS && key->pattern->offset == offset;
}

/* What the draft then points to may lie in the arena. */
static migung_status read_into_draft(mg_record *draft, const mg_named_key *key, mg_span value,
                                     mg_arena *arena, migung_error *error) {
    migung_option about = about_named_key(key);
    if (!key->pattern) {
        draft->tier.sets[key->option] = true;
        void *field = mg_setting_to_write(&draft->tier.settings, mg_option_at(key->option));
        return mg_field_read(&about, value, arena, field, error);
    }
    if (key->pattern->has_id)
        return read_note_into(&draft->flow.notes, key, value, arena, error);
    if (is_prefab_field(key, offsetof(mg_prefab, counts_as)))
        return mg_name_read(key->text, value, MG_NAME_OF_PREFAB, arena, &draft->prefab.counts_as,
                            error);
    if (is_legend_pattern(key->pattern))
        return mg_legend_set(key->text, key->letter, value, arena, &draft->prefab.legend, error);
    if (about.type == MIGUNG_OPTION_NAME_LIST)
        return mg_roles_read(&about, value, arena, &draft->spawn.roles, &draft->spawn.role_count,
                             error);
    if (key->pattern->has_letter)
        return mg_name_read(key->text, value, MG_NAME_OF_MARKER, arena,
                            &draft->prefab.marker_kinds[key->letter], error);
    return mg_field_read(&about, value, arena, (char *)draft + key->pattern->offset, error);
}

static int32_t drawn_area(const mg_record *record, const mg_named_key *key) {
    const mg_prefab_map *map = key->family == MG_PREFABS ? record->prefab.map : NULL;
    return map ? map->w * map->h : 0;
}

migung_status mg_named_set(migung_recipe *recipe, const mg_named_key *key, mg_span value,
                           migung_error *error) {
    const mg_family *family = mg_family_at(key->family);
    mg_catalog *catalog = &recipe->catalogs[key->family];
    void *stored = mg_catalog_find(catalog, key->name);
    if (!stored && catalog->entries.count == family->most_records)
        return mg_fail(error, MIGUNG_BAD_INPUT, key->text, "%s: a recipe may hold %d %s at most",
                       key->text, family->most_records, family->plural);
    mg_record draft;
    if (stored)
        memcpy(&draft, stored, family->record_size);
    else
        start_record(&draft, family, key->name);

    mg_arena arena = {.allocator = recipe->allocator};
    int32_t prefab_tiles = recipe->prefab_tiles - drawn_area(&draft, key);
    migung_status status = read_into_draft(&draft, key, value, &arena, error);
    if (status == MIGUNG_OK && shapes_drawing(key)) {
        mg_key map_key = mg_key_of(family->group, key->name, "map");
        status = mg_prefab_redraw(&draft.prefab, map_key.text, &arena, error);
    }
    if (key->family == MG_PREFABS)
        draft.prefab.fixed_role = mg_fixed_role_of(draft.prefab.role);
    prefab_tiles += drawn_area(&draft, key);
    if (prefab_tiles > MG_MOST_PREFAB_TILES)
        status = mg_fail(error, MIGUNG_BAD_INPUT, key->text, "%s: a recipe may hold %d %s at most",
                         key->text, MG_MOST_PREFAB_TILES, "tiles of prefabs");
    if (status == MIGUNG_OK && stored && !shapes_drawing(key) &&
        !mg_field_points(about_named_key(key).type))
        memcpy(stored, &draft, family->record_size);
    else if (status == MIGUNG_OK &&
             !mg_catalog_put(&recipe->allocator, catalog, &draft, family->pack))
        status = mg_fail_no_memory(error);
    if (status == MIGUNG_OK) {
        recipe->prefab_tiles = prefab_tiles;
        recipe->has_stand_ins |= is_prefab_field(key, offsetof(mg_prefab, counts_as));
    }
    mg_arena_clear(&arena);
    return status;
}

/* ---- Reading back --------------------------------------------------------------------------- */

/* Where floors start at 1 none lies past MG_MOST_FLOORS, and stored codes spell a range that ends
 * there as open. A tier's range stays exact, so that its code suits any floors.first. */
static int32_t open_end_of(const migung_recipe *recipe, int32_t family) {
    bool has_stored_codes = family == MG_PREFABS || family == MG_SPAWNS;
    return has_stored_codes && recipe->settings.floors_first == 1 ? MG_MOST_FLOORS
                                                                  : MG_LAST_FLOOR_NUMBER;
}

/* A value in its canonical spelling, or NULL for a map or a letter that is not set. */
static const char *spell_named_value(const void *record, const mg_pattern *pattern, int32_t letter,
                                     mg_spelling *spelling) {
    if (is_legend_pattern(pattern)) {
        const mg_meaning *meaning = mg_meaning_of(record, letter);
        return meaning ? meaning->text : NULL;
    }
    if (pattern->has_letter)
        return ((const mg_prefab *)record)->marker_kinds[letter];
    if (pattern->about.type == MIGUNG_OPTION_NAME_LIST) {
        const mg_spawn *spawn = record;
        mg_text text = mg_text_over(spelling->text, sizeof spelling->text);
        for (int32_t i = 0; i < spawn->role_count; i++)
            mg_text_format(&text, "%s%s", i > 0 ? "," : "", spawn->roles[i]);
        return spelling->text;
    }
    const void *field = (const char *)record + pattern->offset;
    const char *spelt = mg_field_spell(&pattern->about, field, spelling);
    return !*spelt && strcmp(pattern->field, "map") == 0 ? NULL : spelt;
}

/* NULL for a key that the tier leaves alone. */
static const char *spell_tier_value(const mg_tier *tier, int32_t option, mg_spelling *spelling) {
    if (!tier->sets[option])
        return NULL;
    return mg_setting_spell(&tier->settings, mg_option_at(option), spelling);
}

bool mg_named_get(const migung_recipe *recipe, const mg_named_key *key, mg_text *value) {
    const void *record = mg_catalog_find(&recipe->catalogs[key->family], key->name);
    if (!record)
        return false;
    mg_spelling spelling;
    spelling.open_end = open_end_of(recipe, key->family);
    const char *spelt = NULL;
    if (!key->pattern)
        spelt = spell_tier_value(record, key->option, &spelling);
    else if (key->pattern->has_id)
        spelt = mg_note_of(((const mg_flow_record *)record)->notes, key->id);
    else
        spelt = spell_named_value(record, key->pattern, key->letter, &spelling);
    if (spelt)
        mg_text_append(value, spelt);
    return spelt != NULL;
}

typedef struct record_visit {
    const mg_family *family;
    const void *record;
    migung_key_visitor visitor;
    void *context;
    int32_t open_end;
    int32_t keys_visited;
} record_visit;

static migung_status visit_notes(record_visit *visit) {
    const mg_flow_record *flow = visit->record;
    migung_status status = MIGUNG_OK;
    for (int32_t i = 0; i < flow->notes.count && status == MIGUNG_OK; i++) {
        mg_key key = mg_key_of_note(flow->name, flow->notes.items[i].id);
        visit->keys_visited++;
        status = visit->visitor(visit->context, key.text, flow->notes.items[i].text);
    }
    return status;
}

static migung_status visit_pattern(record_visit *visit, const mg_pattern *pattern,
                                   migung_keys which) {
    if (pattern->has_id)
        return visit_notes(visit);
    migung_status status = MIGUNG_OK;
    int32_t letters = pattern->has_letter ? MG_LETTER_COUNT : 1;
    for (int32_t letter = 0; letter < letters && status == MIGUNG_OK; letter++) {
        mg_spelling spelling;
        spelling.open_end = visit->open_end;
        const char *value = spell_named_value(visit->record, pattern, letter, &spelling);
        if (!value ||
            (which == MIGUNG_KEYS_CHANGED && strcmp(value, pattern->about.default_value) == 0))
            continue;
        char key[MG_KEY_BYTES];
        mg_text text = mg_text_over(key, sizeof key);
        mg_text_format(&text, "%s.%s.%s", visit->family->group, *(const char *const *)visit->record,
                       pattern->field);
        if (pattern->has_letter)
            mg_text_format(&text, ".%c", mg_letter_at(letter));
        visit->keys_visited++;
        status = visit->visitor(visit->context, key, value);
    }
    return status;
}

/* Even a default counts as changed, since it may stand over another value. */
static migung_status visit_plain_keys_of_tier(record_visit *visit) {
    const mg_tier *tier = visit->record;
    migung_status status = MIGUNG_OK;
    for (int32_t option = 0; option < MG_OPTION_COUNT && status == MIGUNG_OK; option++) {
        mg_spelling spelling;
        const char *value = spell_tier_value(tier, option, &spelling);
        if (!value)
            continue;
        mg_key key = mg_key_of("tier", tier->name, mg_option_at(option)->about.key);
        visit->keys_visited++;
        status = visit->visitor(visit->context, key.text, value);
    }
    return status;
}

static migung_status visit_record(record_visit *visit, migung_keys which) {
    const mg_family *family = visit->family;
    migung_status status = MIGUNG_OK;
    for (int32_t index = 0; index < family->pattern_count && status == MIGUNG_OK; index++)
        status = visit_pattern(visit, &family->patterns[index], which);
    if (status == MIGUNG_OK && family == mg_family_at(MG_TIERS))
        status = visit_plain_keys_of_tier(visit);
    /* A record of nothing but defaults still differs from none, so one key stands for it. */
    for (int32_t index = 0; index < family->pattern_count && visit->keys_visited == 0; index++)
        status = visit_pattern(visit, &family->patterns[index], MIGUNG_KEYS_ALL);
    return status;
}

migung_status mg_named_visit(const migung_recipe *recipe, migung_keys which,
                             migung_key_visitor visitor, void *context) {
    migung_status status = MIGUNG_OK;
    for (int32_t family = 0; family < MG_FAMILY_COUNT; family++) {
        const mg_catalog *catalog = &recipe->catalogs[family];
        for (int32_t i = 0; i < catalog->entries.count && status == MIGUNG_OK; i++) {
            record_visit visit = {mg_family_at(family),
                                  catalog->entries.items[i].record,
                                  visitor,
                                  context,
                                  open_end_of(recipe, family),
                                  0};
            status = visit_record(&visit, which);
        }
    }
    return status;
}

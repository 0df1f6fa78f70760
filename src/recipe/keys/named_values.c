/* The values of prefabs and spawn rules: from text into a record, and back. */
#include "base/error.h"
#include "recipe/drawing/drawing.h"
#include "recipe/keys/named_keys.h"
#include "recipe/values/value.h"

#include <string.h>

/* ---- Setting -------------------------------------------------------------------------------- */

/* Whether a record holds the value itself, and not a pointer to it. */
static bool is_held_in_record(const mg_pattern *pattern) {
    int32_t type = pattern->about.type;
    return type != MIGUNG_OPTION_DRAWING && type != MIGUNG_OPTION_NAME &&
           type != MIGUNG_OPTION_NAME_LIST;
}

static migung_status read_held_value(const migung_option *about, mg_span value, void *field,
                                     migung_error *error) {
    switch (about->type) {
    case MIGUNG_OPTION_RANGE:
        return mg_range_read(about, value, field, error);
    case MIGUNG_OPTION_POINT:
        return mg_point_read(about, value, field, error);
    case MIGUNG_OPTION_FLOORS:
        return mg_floor_set_read(about, value, field, error);
    default:
        return mg_value_read(about, value, field, error);
    }
}

static void start_record(mg_record *record, const mg_family *family, const char *name) {
    memset(record, 0, sizeof *record);
    record->name = name;
    if (family == mg_family_at(MG_PREFABS))
        record->prefab.fixed_role = MIGUNG_NONE;
    for (int32_t index = 0; index < family->pattern_count; index++) {
        const mg_pattern *pattern = &family->patterns[index];
        if (is_held_in_record(pattern))
            read_held_value(&pattern->about, mg_span_of(pattern->about.default_value),
                            (char *)record + pattern->offset, NULL);
    }
}

/* What the draft then points to may lie in the arena. */
static migung_status read_into_draft(mg_record *draft, const mg_named_key *key, mg_span value,
                                     mg_arena *arena, migung_error *error) {
    migung_option about = key->pattern->about;
    about.key = key->text;
    if (is_held_in_record(key->pattern))
        return read_held_value(&about, value, (char *)draft + key->pattern->offset, error);
    if (about.type == MIGUNG_OPTION_NAME_LIST)
        return mg_roles_read(&about, value, arena, &draft->spawn.roles, &draft->spawn.role_count,
                             error);
    mg_prefab *prefab = &draft->prefab;
    if (about.type == MIGUNG_OPTION_DRAWING)
        return mg_drawing_compile(key->text, value, arena, &prefab->drawing, error);
    if (key->pattern->has_letter)
        return mg_name_read(key->text, value, MG_NAME_OF_MARKER, arena,
                            &prefab->marker_kinds[key->letter], error);
    migung_status status =
        mg_name_read(key->text, value, MG_NAME_OF_ROLE, arena, &prefab->role, error);
    prefab->fixed_role = mg_fixed_role_of(prefab->role);
    return status;
}

static int32_t drawn_area(const mg_record *record, const mg_named_key *key) {
    const mg_drawing *drawing = key->family == MG_PREFABS ? record->prefab.drawing : NULL;
    return drawing ? drawing->w * drawing->h : 0;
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
    prefab_tiles += drawn_area(&draft, key);
    if (prefab_tiles > MG_MOST_PREFAB_TILES)
        status = mg_fail(error, MIGUNG_BAD_INPUT, key->text, "%s: a recipe may hold %d %s at most",
                         key->text, MG_MOST_PREFAB_TILES, "tiles of prefabs");
    if (status == MIGUNG_OK && stored && is_held_in_record(key->pattern))
        memcpy(stored, &draft, family->record_size);
    else if (status == MIGUNG_OK &&
             !mg_catalog_put(&recipe->allocator, catalog, &draft, family->pack))
        status = mg_fail_no_memory(error);
    if (status == MIGUNG_OK)
        recipe->prefab_tiles = prefab_tiles;
    mg_arena_clear(&arena);
    return status;
}

/* ---- Reading back --------------------------------------------------------------------------- */

typedef struct spelling_buffer {
    char text[MG_MOST_SPAWN_ROLES * (MG_LONGEST_NAME_BYTES + 1)]; /* no spelt value is longer */
} spelling_buffer;

/* A value in its canonical spelling, or NULL for a map or a marker kind that is not set. */
static const char *spell_named_value(const void *record, const mg_pattern *pattern, int32_t letter,
                                     spelling_buffer *buffer) {
    const mg_prefab *prefab = record;
    const mg_spawn *spawn = record;
    const void *field = (const char *)record + pattern->offset;
    mg_text text = mg_text_over(buffer->text, sizeof buffer->text);
    switch (pattern->about.type) {
    case MIGUNG_OPTION_DRAWING:
        return prefab->drawing ? prefab->drawing->text : NULL;
    case MIGUNG_OPTION_NAME:
        if (pattern->has_letter)
            return prefab->marker_kinds[letter];
        return prefab->role ? prefab->role : "";
    case MIGUNG_OPTION_NAME_LIST:
        for (int32_t i = 0; i < spawn->role_count; i++)
            mg_text_format(&text, "%s%s", i > 0 ? "," : "", spawn->roles[i]);
        break;
    case MIGUNG_OPTION_RANGE:
        mg_range_write(&text, *(const mg_range *)field);
        break;
    case MIGUNG_OPTION_POINT:
        mg_point_write(&text, *(const mg_point *)field);
        break;
    case MIGUNG_OPTION_FLOORS:
        mg_floor_set_write(&text, field);
        break;
    default:
        mg_value_write(&text, &pattern->about, *(const int32_t *)field);
    }
    return buffer->text;
}

bool mg_named_get(const migung_recipe *recipe, const mg_named_key *key, mg_text *value) {
    const void *record = mg_catalog_find(&recipe->catalogs[key->family], key->name);
    spelling_buffer buffer;
    const char *spelt =
        record ? spell_named_value(record, key->pattern, key->letter, &buffer) : NULL;
    if (spelt)
        mg_text_append(value, spelt);
    return spelt != NULL;
}

typedef struct record_visit {
    const mg_family *family;
    const void *record;
    migung_key_visitor visitor;
    void *context;
    int32_t keys_visited;
} record_visit;

static migung_status visit_pattern(record_visit *visit, const mg_pattern *pattern,
                                   migung_keys which) {
    migung_status status = MIGUNG_OK;
    int32_t letters = pattern->has_letter ? MG_LETTER_COUNT : 1;
    for (int32_t letter = 0; letter < letters && status == MIGUNG_OK; letter++) {
        spelling_buffer buffer;
        const char *value = spell_named_value(visit->record, pattern, letter, &buffer);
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

static migung_status visit_record(record_visit *visit, migung_keys which) {
    const mg_family *family = visit->family;
    migung_status status = MIGUNG_OK;
    for (int32_t index = 0; index < family->pattern_count && status == MIGUNG_OK; index++)
        status = visit_pattern(visit, &family->patterns[index], which);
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
            record_visit visit = {mg_family_at(family), catalog->entries.items[i].record, visitor,
                                  context, 0};
            status = visit_record(&visit, which);
        }
    }
    return status;
}

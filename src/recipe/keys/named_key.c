/* Taking apart a key such as prefab.shrine.markers.A. */
#include "base/error.h"
#include "recipe/drawing/sketch.h"
#include "recipe/keys/named_keys.h"
#include "recipe/keys/options.h"

#include <string.h>

mg_key mg_key_of(const char *group, const char *name, const char *field) {
    mg_key key;
    mg_text text = mg_text_over(key.text, sizeof key.text);
    mg_text_format(&text, "%s.%s.%s", group, name, field);
    return key;
}

mg_key mg_key_of_note(const char *flow, const char *id) {
    mg_key key;
    mg_text text = mg_text_over(key.text, sizeof key.text);
    mg_text_format(&text, "flow.%s.note.%s", flow, id);
    return key;
}

static int32_t family_of_group(mg_span group) {
    for (int32_t index = 0; index < MG_FAMILY_COUNT; index++) {
        if (mg_span_is(group, mg_family_at(index)->group))
            return index;
    }
    return MIGUNG_NONE;
}

static const mg_pattern *pattern_of_field(const mg_family *family, mg_span field) {
    for (int32_t index = 0; index < family->pattern_count; index++) {
        if (mg_span_is(field, family->patterns[index].field))
            return &family->patterns[index];
    }
    return NULL;
}

static const mg_pattern *pattern_nearest_to(const mg_family *family, mg_span field) {
    const mg_pattern *nearest = family->patterns;
    for (int32_t index = 1; index < family->pattern_count; index++) {
        const mg_pattern *pattern = &family->patterns[index];
        if (mg_edits_between(field, mg_span_of(pattern->field)) <
            mg_edits_between(field, mg_span_of(nearest->field)))
            nearest = pattern;
    }
    return nearest;
}

static const char *ending_of_pattern(const mg_pattern *pattern) {
    if (pattern->has_id)
        return ".ID";
    return pattern->has_letter ? ".LETTER" : "";
}

/* `rest` is what follows the name and its dot. */
static migung_status refuse_named_field(const mg_named_key *key, mg_span rest,
                                        migung_error *error) {
    const mg_family *family = mg_family_at(key->family);
    if (rest.start == rest.end)
        return mg_fail(error, MIGUNG_BAD_INPUT, key->text,
                       "%s is a group of keys and takes no value itself; set one such as %s.%s.%s",
                       key->text, family->group, key->name, family->patterns[0].field);
    const mg_pattern *nearest = pattern_nearest_to(family, mg_span_take_until(&rest, '.'));
    bool may_be_dotted_name = false;
    while (mg_span_skip(&rest, '.'))
        may_be_dotted_name |= pattern_of_field(family, mg_span_take_until(&rest, '.')) != NULL;
    return mg_fail(error, MIGUNG_BAD_INPUT, key->text,
                   "unknown key \"%s\"; %sthe nearest real key is %s.%s.%s%s", key->text,
                   may_be_dotted_name ? "a name cannot hold a dot, so " : "", family->group,
                   key->name, nearest->field, ending_of_pattern(nearest));
}

/* `text` is what follows the tier's name and its dot. */
static migung_status read_plain_key_in_tier(mg_named_key *key, mg_span text, migung_error *error) {
    key->option = mg_option_find(text);
    if (key->option != MIGUNG_NONE && mg_option_at(key->option)->scope == MG_SCOPE_FLOOR)
        return MIGUNG_OK;
    if (key->option != MIGUNG_NONE)
        return mg_fail(error, MIGUNG_BAD_INPUT, key->text,
                       "%s: a tier cannot set %s, which holds for the whole dungeon; set it "
                       "outside the tier",
                       key->text, mg_option_at(key->option)->about.key);
    int32_t family = family_of_group((mg_span){text.start, mg_span_find(text, '.')});
    if (family != MIGUNG_NONE)
        return mg_fail(error, MIGUNG_BAD_INPUT, key->text,
                       "%s: a tier cannot hold %s; set them outside it, with floors of their own",
                       key->text, mg_family_at(family)->plural);
    return mg_fail(error, MIGUNG_BAD_INPUT, key->text,
                   "unknown key \"%s\"; the nearest real key is tier.%s.%s", key->text, key->name,
                   mg_nearest_tier_key(text));
}

/* `rest` is what follows the field. */
static migung_status read_room_id(mg_named_key *key, mg_span rest, migung_error *error) {
    if (!mg_span_skip(&rest, '.') || mg_span_length(rest) > MG_LONGEST_FLOW_WORD ||
        mg_name_check("", rest, MG_NAME_OF_PREFAB, NULL) != MIGUNG_OK)
        return mg_fail(error, MIGUNG_BAD_INPUT, key->text,
                       "%s must end in the id of a room, as in flow.%s.%s.start", key->text,
                       key->name, key->pattern->field);
    memcpy(key->id, rest.start, mg_span_length(rest));
    return MIGUNG_OK;
}

static migung_status read_named_field(mg_named_key *key, mg_span text, migung_error *error) {
    if (key->family == MG_TIERS && text.start < text.end &&
        !pattern_of_field(mg_family_at(MG_TIERS), text))
        return read_plain_key_in_tier(key, text, error);
    mg_span field = {text.start, mg_span_find(text, '.')};
    mg_span rest = {field.end, text.end};
    key->pattern = pattern_of_field(mg_family_at(key->family), field);
    if (key->pattern && key->pattern->has_id)
        return read_room_id(key, rest, error);
    if (!key->pattern || (!key->pattern->has_letter && rest.start < rest.end))
        return refuse_named_field(key, text, error);
    if (!key->pattern->has_letter)
        return MIGUNG_OK;
    key->letter = mg_span_length(rest) == 2 ? mg_letter_index(rest.start[1]) : MIGUNG_NONE;
    if (key->letter != MIGUNG_NONE)
        return MIGUNG_OK;
    return mg_fail(error, MIGUNG_BAD_INPUT, key->text,
                   "%s must end in one letter from A to Z or a to z, as in prefab.%s.%s.A",
                   key->text, key->name, key->pattern->field);
}

/* Only a key that will be refused can be too long or unfit for a message. */
static void keep_key_text(mg_named_key *key, mg_span text) {
    if (mg_span_length(text) < sizeof key->text && mg_span_is_printable(text)) {
        memcpy(key->text, text.start, mg_span_length(text));
        return;
    }
    mg_excerpt shown = mg_excerpt_of(text);
    memcpy(key->text, shown.text, strlen(shown.text));
}

migung_status mg_named_key_read(mg_span text, mg_named_key *key, migung_error *error) {
    mg_span rest = {mg_span_find(text, '.'), text.end};
    *key = (mg_named_key){.family = family_of_group((mg_span){text.start, rest.start})};
    if (key->family == MIGUNG_NONE || !mg_span_skip(&rest, '.'))
        return mg_fail_unknown_key(error, text);
    keep_key_text(key, text);

    mg_span name = {rest.start, mg_span_find(rest, '.')};
    mg_name_use use = key->family == MG_SPAWNS ? MG_NAME_OF_MARKER : MG_NAME_OF_PREFAB;
    migung_status status = mg_name_check(key->text, name, use, error);
    if (status != MIGUNG_OK)
        return status;
    memcpy(key->name, name.start, mg_span_length(name));
    rest.start = name.end;
    mg_span_skip(&rest, '.');
    return read_named_field(key, rest, error);
}

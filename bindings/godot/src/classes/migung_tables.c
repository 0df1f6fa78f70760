/* Migung: the core's tables of options, presets and kinds. */
#include "classes.h"

#include <string.h>

static const char *const option_types[] = {
    [MIGUNG_OPTION_INTEGER] = "integer",     [MIGUNG_OPTION_FRACTION] = "fraction",
    [MIGUNG_OPTION_BOOLEAN] = "boolean",     [MIGUNG_OPTION_INTEGER_LIST] = "integer_list",
    [MIGUNG_OPTION_RANGE] = "range",         [MIGUNG_OPTION_FLOORS] = "floors",
    [MIGUNG_OPTION_CHOICE] = "choice",       [MIGUNG_OPTION_NAME] = "name",
    [MIGUNG_OPTION_NAME_LIST] = "name_list", [MIGUNG_OPTION_DRAWING] = "drawing",
    [MIGUNG_OPTION_POINT] = "point",         [MIGUNG_OPTION_FLOW] = "flow",
    [MIGUNG_OPTION_MASK] = "mask",           [MIGUNG_OPTION_COLOR] = "color",
    [MIGUNG_OPTION_TEXT] = "text",
};

static const char *option_type_name(int32_t type) {
    const bool known = (size_t)type < sizeof option_types / sizeof option_types[0];
    return known ? option_types[type] : "unknown";
}

static gd_value split_choices(const char *choices) {
    gd_value list = gd_empty(GD_VARIANT(PACKED_STRING_ARRAY));
    while (*choices) {
        const size_t length = strcspn(choices, ",");
        gd_push(&list, gd_text_part(choices, length));
        choices += length + (choices[length] == ',');
    }
    return list;
}

static gd_value list_options(int32_t count, const migung_option *(*option_at)(int32_t)) {
    gd_value list = gd_new(GD_RECORDS);
    for (int32_t i = 0; i < count; i++) {
        const migung_option *option = option_at(i);
        gd_value record = gd_new(GD_RECORD);
        gd_put(&record, "key", gd_text(option->key));
        gd_put(&record, "default", gd_text(option->default_value));
        gd_put(&record, "help", gd_text(option->help));
        gd_put(&record, "type", gd_text(option_type_name(option->type)));
        gd_put(&record, "min", gd_int(option->min));
        gd_put(&record, "max", gd_int(option->max));
        gd_put(&record, "choices", split_choices(option->choices));
        gd_push(&list, record);
    }
    return list;
}

static gd_value get_options(const gd_call *call) {
    (void)call;
    return list_options(migung_option_count(), migung_option_at);
}

static gd_value get_option_patterns(const gd_call *call) {
    (void)call;
    return list_options(migung_option_pattern_count(), migung_option_pattern_at);
}

static gd_value get_presets(const gd_call *call) {
    (void)call;
    gd_value list = gd_new(GD_RECORDS);
    for (int32_t i = 0; i < migung_preset_count(); i++) {
        gd_value record = gd_new(GD_RECORD);
        gd_put(&record, "name", gd_text(migung_preset_at(i)->name));
        gd_put(&record, "help", gd_text(migung_preset_at(i)->help));
        gd_push(&list, record);
    }
    return list;
}

static gd_value get_tile_kinds(const gd_call *call) {
    (void)call;
    gd_value list = gd_new(GD_RECORDS);
    for (int32_t i = 0; i < migung_tile_kind_count(); i++) {
        const migung_tile_traits *traits = migung_tile_kind_at(i);
        gd_value record = gd_new(GD_RECORD);
        gd_put(&record, "name", gd_text(traits->name));
        gd_put(&record, "tile", gd_int(traits->tile));
        gd_put(&record, "walkable", gd_bool(traits->walkable));
        gd_put(&record, "opaque", gd_bool(traits->opaque));
        gd_put(&record, "built", gd_bool(traits->built));
        gd_put(&record, "room_floor", gd_bool(traits->room_floor));
        gd_put(&record, "passage", gd_bool(traits->passage));
        gd_put(&record, "floor_step", gd_int(traits->floor_step));
        gd_push(&list, record);
    }
    return list;
}

static gd_value get_door_kinds(const gd_call *call) {
    (void)call;
    gd_value list = gd_new(GD_RECORDS);
    for (int32_t i = 0; i < migung_door_kind_count(); i++) {
        const migung_door_traits *traits = migung_door_traits_of(i);
        gd_value record = gd_new(GD_RECORD);
        gd_put(&record, "name", gd_text(traits->name));
        gd_put(&record, "has_leaf", gd_bool(traits->has_leaf));
        gd_put(&record, "locked", gd_bool(traits->locked));
        gd_put(&record, "hidden", gd_bool(traits->hidden));
        gd_put(&record, "one_way", gd_bool(traits->one_way));
        gd_push(&list, record);
    }
    return list;
}

static gd_value get_blob_index(const gd_call *call) {
    return gd_int(migung_blob_index(call->args[0].byte));
}

static gd_value get_blob_mask(const gd_call *call) {
    gd_check_index(call->args[0].number, MIGUNG_BLOB_COUNT, "blob tile", call->error);
    return gd_int(migung_blob_mask(call->args[0].number));
}

const gd_method gd_table_methods[] = {
    {"get_options", get_options, GD_STATIC, GD_RECORDS, GD_NO_ARGS},
    {"get_option_patterns", get_option_patterns, GD_STATIC, GD_RECORDS, GD_NO_ARGS},
    {"get_presets", get_presets, GD_STATIC, GD_RECORDS, GD_NO_ARGS},
    {"get_tile_kinds", get_tile_kinds, GD_STATIC, GD_RECORDS, GD_NO_ARGS},
    {"get_door_kinds", get_door_kinds, GD_STATIC, GD_RECORDS, GD_NO_ARGS},
    {"get_blob_index", get_blob_index, GD_STATIC, GD_INT, {GD_ARG("mask", GD_BYTE)}},
    {"get_blob_mask", get_blob_mask, GD_STATIC, GD_INT, {GD_ARG("index", GD_INT)}},
    {0},
};

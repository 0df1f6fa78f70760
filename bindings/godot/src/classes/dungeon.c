/* MigungDungeon. */
#include "classes.h"

#include <stdio.h>
#include <stdlib.h>

static gd_value get_hash(const gd_call *call) {
    char text[17];
    snprintf(text, sizeof text, "%016llx",
             (unsigned long long)migung_dungeon_hash(call->self->handle));
    return gd_text(text);
}

static gd_value get_seed(const gd_call *call) {
    return gd_int((int64_t)migung_dungeon_seed(call->self->handle));
}

static gd_value get_code(const gd_call *call) {
    return gd_recipe_code(migung_dungeon_recipe(call->self->handle), call->error);
}

static gd_value get_size(const gd_call *call) {
    const migung_dungeon *dungeon = call->self->handle;
    return gd_cell(migung_dungeon_width(dungeon), migung_dungeon_height(dungeon));
}

static gd_value get_floor_count(const gd_call *call) {
    return gd_int(migung_floor_count(call->self->handle));
}

static gd_value get_floor(const gd_call *call) {
    const int32_t index = call->args[0].number;
    if (!gd_check_index(index, migung_floor_count(call->self->handle), "floor", call->error))
        return gd_null();
    return gd_child_new(GD_FLOOR, NULL, call->self, index, call->error);
}

static gd_value color_value(int32_t rgb) {
    const float channels[] = {(float)(rgb >> 16 & 255) / 255, (float)(rgb >> 8 & 255) / 255,
                              (float)(rgb & 255) / 255, 1};
    return gd_wrap(GD_VARIANT(COLOR), channels);
}

static gd_value get_terrains(const gd_call *call) {
    gd_value list = gd_new(GD_RECORDS);
    for (int32_t i = 0; i < migung_terrain_count(call->self->handle); i++) {
        const migung_terrain *terrain = migung_terrain_at(call->self->handle, i);
        gd_value record = gd_new(GD_RECORD);
        gd_put(&record, "name", gd_text(terrain->name));
        gd_put(&record, "cost", gd_int(terrain->cost));
        gd_put(&record, "color", color_value(terrain->color));
        gd_push(&list, record);
    }
    return list;
}

static gd_value metric_value(const migung_metric *metric, int32_t value) {
    return metric->scale == 1 ? gd_int(value) : gd_float((double)value / metric->scale);
}

static gd_value get_metrics(const gd_call *call) {
    const int32_t count = migung_metric_count();
    int32_t *values = calloc((size_t)count, sizeof *values);
    gd_value record = gd_new(GD_RECORD);
    if (!values)
        gd_no_memory(call->error);
    else if (migung_measure(call->self->handle, values, count, call->error) == MIGUNG_OK)
        for (int32_t i = 0; i < count; i++)
            gd_put(&record, migung_metric_at(i)->name,
                   metric_value(migung_metric_at(i), values[i]));
    free(values);
    return record;
}

static gd_value make_players_copy(const gd_call *call) {
    migung_dungeon *copy = NULL;
    migung_players_copy(call->self->handle, &copy, call->error);
    return copy ? gd_object_new(GD_DUNGEON, copy, call->error) : gd_null();
}

static gd_value make_editable_copy(const gd_call *call) {
    migung_dungeon *copy = NULL;
    migung_editable_copy(call->self->handle, &copy, call->error);
    return copy ? gd_object_new(GD_DUNGEON, copy, call->error) : gd_null();
}

static gd_value make_traveller(const gd_call *call) {
    migung_traveller *traveller = migung_traveller_new(call->self->handle);
    if (traveller)
        return gd_child_new(GD_TRAVELLER, traveller, call->self, MIGUNG_NONE, call->error);
    gd_no_memory(call->error);
    return gd_null();
}

static void destroy(void *handle) {
    migung_dungeon_free(handle);
}

static const gd_method methods[] = {
    {"get_hash", get_hash, GD_METHOD, GD_TEXT, GD_NO_ARGS},
    {"get_seed", get_seed, GD_METHOD, GD_INT64, GD_NO_ARGS},
    {"get_code", get_code, GD_METHOD, GD_TEXT, GD_NO_ARGS},
    {"get_size", get_size, GD_METHOD, GD_CELL, GD_NO_ARGS},
    {"get_floor_count", get_floor_count, GD_METHOD, GD_INT, GD_NO_ARGS},
    {"get_floor", get_floor, GD_METHOD, GD_FLOOR, {GD_ARG("index", GD_INT)}},
    {"get_terrains", get_terrains, GD_METHOD, GD_RECORDS, GD_NO_ARGS},
    {"get_metrics", get_metrics, GD_METHOD, GD_RECORD, GD_NO_ARGS},
    {"make_players_copy", make_players_copy, GD_METHOD, GD_DUNGEON, GD_NO_ARGS},
    {"make_editable_copy", make_editable_copy, GD_METHOD, GD_DUNGEON, GD_NO_ARGS},
    {"make_traveller", make_traveller, GD_METHOD, GD_TRAVELLER, GD_NO_ARGS},
    {0},
};

const gd_class gd_dungeon_class = {.methods = {methods}, .destroy = destroy};

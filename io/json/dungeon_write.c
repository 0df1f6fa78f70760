/* jansson encodes one row, room, door or marker at a time, so that each has a line of its own and
 * memory does not grow with the dungeon. */
#include "common/failure.h"
#include "json/dungeon_json.h"
#include "json/limits.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdbool.h>
#include <stdlib.h>

typedef struct writer {
    const migung_dungeon *dungeon;
    const migung_floor *floor; /* the one being written */
    FILE *stream;
    int32_t keys_written;
    bool failed;
} writer;

/* NULL without memory. */
typedef json_t *(*item_encoder)(const writer *out, int32_t index);

/* Releases the value. */
static void put_value(writer *out, json_t *value) {
    if (!value || json_dumpf(value, out->stream, JSON_ENCODE_ANY) != 0)
        out->failed = true;
    json_decref(value);
}

static void put_text(writer *out, const char *text) {
    if (fputs(text, out->stream) == EOF)
        out->failed = true;
}

static json_t *encode_attribute(const mio_attribute *attribute, const void *part,
                                const migung_dungeon *dungeon) {
    int32_t value = mio_attribute_get(attribute, part);
    if (attribute->type == MIO_AS_FLAG)
        return json_boolean(value);
    if (value == MIGUNG_NONE)
        return json_null();
    if (attribute->type == MIO_AS_NUMBER)
        return json_integer(value);
    return json_string(mio_attribute_text(attribute, part, dungeon));
}

json_t *mio_part_as_json(const mio_attributes *attributes, const void *part,
                         const migung_dungeon *dungeon) {
    json_t *object = json_object();
    for (int32_t i = 0; object && i < attributes->count; i++) {
        const mio_attribute *attribute = &attributes->rows[i];
        if (!mio_attribute_is_written(attribute, part))
            continue;
        json_t *value = encode_attribute(attribute, part, dungeon);
        if (json_object_set_new(object, attribute->name, value) != 0) {
            json_decref(object);
            return NULL;
        }
    }
    return object;
}

static json_t *encode_row(const writer *out, int32_t y) {
    size_t width = (size_t)migung_dungeon_width(out->dungeon);
    return json_stringn((const char *)migung_tiles(out->floor) + (size_t)y * width, width);
}

static json_t *encode_terrain_row(const writer *out, int32_t y) {
    int32_t width = migung_dungeon_width(out->dungeon);
    char *letters = malloc((size_t)width);
    if (!letters)
        return NULL;
    for (int32_t x = 0; x < width; x++)
        letters[x] = MIO_JSON_TERRAIN_LETTERS[migung_floor_terrain_at(out->floor, x, y)];
    json_t *row = json_stringn(letters, (size_t)width);
    free(letters);
    return row;
}

static json_t *encode_node(const writer *out, int32_t index) {
    return mio_part_as_json(&mio_node_attributes, migung_node_at(out->floor, index), out->dungeon);
}

static json_t *encode_room(const writer *out, int32_t index) {
    json_t *room =
        mio_part_as_json(&mio_room_attributes, migung_room_at(out->floor, index), out->dungeon);
    if (room && !migung_floor_flow_text(out->floor))
        json_object_del(room, "flow");
    return room;
}

static json_t *encode_lock(const writer *out, int32_t index) {
    return mio_part_as_json(&mio_lock_attributes, migung_lock_at(out->floor, index), out->dungeon);
}

static json_t *encode_door(const writer *out, int32_t index) {
    return mio_part_as_json(&mio_door_attributes, migung_door_at(out->floor, index), out->dungeon);
}

static json_t *encode_marker(const writer *out, int32_t index) {
    return mio_part_as_json(&mio_marker_attributes, migung_marker_at(out->floor, index),
                            out->dungeon);
}

/* `opening` is all that comes before the list's bracket. */
static void put_list(writer *out, const char *opening, int32_t count, item_encoder encode) {
    put_text(out, opening);
    put_text(out, "[");
    for (int32_t i = 0; i < count && !out->failed; i++) {
        put_text(out, i == 0 ? "\n        " : ",\n        ");
        put_value(out, encode(out, i));
    }
    put_text(out, "\n      ]");
}

static void put_flow(writer *out) {
    put_text(out, ",\n      \"flow\": ");
    put_value(out, json_pack("{ssss}", "name", migung_floor_flow_name(out->floor), "map",
                             migung_floor_flow_text(out->floor)));
    put_list(out, ",\n      \"locks\": ", migung_lock_count(out->floor), encode_lock);
}

static void put_floor(writer *out, int32_t index) {
    const migung_floor *floor = migung_floor_at(out->dungeon, index);
    out->floor = floor;
    put_text(out, "    {");
    put_list(out, "\n      \"tiles\": ", migung_dungeon_height(out->dungeon), encode_row);
    if (migung_floor_terrain(floor))
        put_list(out, ",\n      \"terrain\": ", migung_dungeon_height(out->dungeon),
                 encode_terrain_row);
    put_list(out, ",\n      \"partition\": ", migung_node_count(floor), encode_node);
    put_list(out, ",\n      \"rooms\": ", migung_room_count(floor), encode_room);
    put_list(out, ",\n      \"doors\": ", migung_door_count(floor), encode_door);
    put_list(out, ",\n      \"markers\": ", migung_marker_count(floor), encode_marker);
    if (migung_floor_flow_text(floor))
        put_flow(out);
    put_text(out, "\n    }");
}

static migung_status put_recipe_key(void *context, const char *key, const char *value) {
    writer *out = context;
    put_text(out, out->keys_written++ == 0 ? "\n    " : ",\n    ");
    put_value(out, json_string(key));
    put_text(out, ": ");
    put_value(out, json_string(value));
    return MIGUNG_OK;
}

/* A member of the root that is not its last. Releases the value. */
static void put_member(writer *out, const char *key, json_t *value) {
    put_text(out, "  ");
    put_value(out, json_string(key));
    put_text(out, ": ");
    put_value(out, value);
    put_text(out, ",\n");
}

/* For other programs: migung's own reader takes all of this from the recipe. */
static void put_terrain_legend(writer *out) {
    put_text(out, "  \"terrains\": [");
    for (int32_t kind = 1; kind < migung_terrain_count(out->dungeon); kind++) {
        const migung_terrain *terrain = migung_terrain_at(out->dungeon, kind);
        put_text(out, kind == 1 ? "\n    " : ",\n    ");
        put_value(out, json_pack("{ss#sssiso}", "letter", &MIO_JSON_TERRAIN_LETTERS[kind], 1,
                                 "name", terrain->name, "cost", terrain->cost, "color",
                                 json_sprintf("#%06" PRIx32, (uint32_t)terrain->color)));
    }
    put_text(out, "\n  ],\n");
}

static void put_head(writer *out, int32_t excerpt) {
    const migung_dungeon *dungeon = out->dungeon;
    put_member(out, "format", json_string(MIO_JSON_FORMAT));
    put_member(out, "version", json_integer(MIO_JSON_VERSION));
    put_member(out, "seed", json_sprintf("%" PRIu64, migung_dungeon_seed(dungeon)));
    if (excerpt == MIGUNG_NONE)
        put_member(out, "hash", json_sprintf("%016" PRIx64, migung_dungeon_hash(dungeon)));
    else
        put_member(out, "excerpt", json_pack("{si}", "floor", excerpt));
    put_text(out, "  \"recipe\": {");
    if (migung_recipe_visit(migung_dungeon_recipe(dungeon), MIGUNG_KEYS_ALL, put_recipe_key, out) !=
        MIGUNG_OK)
        out->failed = true;
    put_text(out, "\n  },\n");
    put_member(out, "width", json_integer(migung_dungeon_width(dungeon)));
    put_member(out, "height", json_integer(migung_dungeon_height(dungeon)));
    if (migung_terrain_count(dungeon) > 1)
        put_terrain_legend(out);
}

migung_status mio_write_json(const migung_dungeon *dungeon, int32_t floor, FILE *stream,
                             migung_error *error) {
    writer out = {.dungeon = dungeon, .stream = stream};
    int32_t floor_count = migung_floor_count(dungeon);
    int32_t excerpt = floor_count == 1 ? MIGUNG_NONE : floor;
    migung_status status =
        excerpt == MIGUNG_NONE ? mio_review_json_size(dungeon, error) : MIGUNG_OK;
    if (status != MIGUNG_OK)
        return status;
    put_text(&out, "{\n");
    put_head(&out, excerpt);
    put_text(&out, "  \"floors\": [\n");
    put_floor(&out, excerpt == MIGUNG_NONE ? 0 : excerpt);
    for (int32_t i = 1; excerpt == MIGUNG_NONE && i < floor_count; i++) {
        put_text(&out, ",\n");
        put_floor(&out, i);
    }
    put_text(&out, "\n  ]\n}\n");
    /* The caller reports a stream's own failure. */
    return out.failed && !ferror(stream) ? mio_fail_no_memory(error) : MIGUNG_OK;
}

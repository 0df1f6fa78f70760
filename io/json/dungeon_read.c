/* This file judges types and the head. The builder judges ranges and indices. */
#include "common/failure.h"
#include "migung_io.h"
#include "json/dungeon_json.h"
#include "json/fields.h"
#include "json/file.h"
#include "json/limits.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    HASH_DIGITS = 16
};

typedef struct reader {
    mio_outcome outcome;
    migung_builder *builder;
    int32_t width, height;
    bool recipe_has_flow; /* without one, fields called `flow` or `locks` are the user's own */
    bool floor_has_flow;
    bool recipe_knows_places;
    bool recipe_has_terrain; /* likewise for `terrain` */
} reader;

typedef void (*part_reader)(reader *in, const mio_field *part);

static bool going_well(const reader *in) {
    return in->outcome.status == MIGUNG_OK;
}

static int32_t as_name(reader *in, mio_field field) {
    const char *text = mio_as_text(field);
    int32_t name = MIGUNG_NONE;
    if (going_well(in))
        mio_field_adopt(&field, migung_builder_name(in->builder, text, &name, in->outcome.error));
    return name;
}

static int32_t as_value(reader *in, mio_field field, mio_attribute_type type) {
    switch (type) {
    case MIO_AS_FLAG:
        return mio_as_flag(field);
    case MIO_AS_NAME:
        return as_name(in, field);
    case MIO_AS_DIRECTION:
        return mio_as_word(field, mio_direction_word);
    case MIO_AS_DOOR_KIND:
        return mio_as_word(field, mio_door_word);
    default:
        return mio_as_number(field);
    }
}

static void read_attributes(reader *in, const mio_field *object, const mio_attributes *attributes,
                            void *part) {
    for (int32_t i = 0; i < attributes->count; i++) {
        const mio_attribute *attribute = &attributes->rows[i];
        if ((attribute->rules & MIO_DERIVED) ||
            ((attribute->rules & MIO_OF_FLOW) && !in->floor_has_flow) ||
            ((attribute->rules & MIO_OF_PLACES) && !in->recipe_knows_places))
            continue;
        mio_field field = mio_member(object, attribute->name);
        bool is_read = (attribute->rules & MIO_REQUIRED) || mio_field_given(field);
        int32_t value = is_read ? as_value(in, field, attribute->type) : attribute->otherwise;
        mio_attribute_set(attribute, part, value);
    }
}

static void read_node(reader *in, const mio_field *part) {
    migung_node node = {0};
    read_attributes(in, part, &mio_node_attributes, &node);
    if (going_well(in))
        in->outcome.status =
            migung_builder_add_node(in->builder, &node, sizeof node, in->outcome.error);
}

static void read_room(reader *in, const mio_field *part) {
    migung_room room = {0};
    read_attributes(in, part, &mio_room_attributes, &room);
    if (!mio_field_given(mio_member(part, "on_route")))
        room.depth = MIGUNG_NONE; /* has both worked out */
    if (going_well(in))
        in->outcome.status =
            migung_builder_add_room(in->builder, &room, sizeof room, in->outcome.error);
}

static void read_door(reader *in, const mio_field *part) {
    migung_door door = {0};
    read_attributes(in, part, &mio_door_attributes, &door);
    if (going_well(in))
        in->outcome.status =
            migung_builder_add_door(in->builder, &door, sizeof door, in->outcome.error);
}

static void read_marker(reader *in, const mio_field *part) {
    migung_marker marker = {0};
    read_attributes(in, part, &mio_marker_attributes, &marker);
    if (going_well(in))
        in->outcome.status =
            migung_builder_add_marker(in->builder, &marker, sizeof marker, in->outcome.error);
}

static void read_lock(reader *in, const mio_field *part) {
    migung_lock lock = {0};
    read_attributes(in, part, &mio_lock_attributes, &lock);
    if (going_well(in))
        in->outcome.status =
            migung_builder_add_lock(in->builder, &lock, sizeof lock, in->outcome.error);
}

static void read_each(reader *in, mio_field list, part_reader read_part) {
    size_t count = mio_as_list(list);
    for (size_t i = 0; i < count && going_well(in); i++) {
        mio_field part = mio_item(&list, i);
        if (mio_as_object(part))
            read_part(in, &part);
    }
}

static void copy_row(reader *in, mio_field row, uint8_t *tiles) {
    const char *text = mio_as_text(row);
    size_t length = strlen(text);
    if (length == (size_t)in->width)
        memcpy(tiles, text, length); /* NOLINT(bugprone-not-null-terminated-result) */
    else
        mio_field_refuse(&row, "is %zu bytes long, but width is %d; a tile is one ASCII character",
                         length, in->width);
}

static void copy_terrain_row(reader *in, mio_field row, uint8_t *kinds) {
    static const char letters[] = MIO_JSON_TERRAIN_LETTERS;
    copy_row(in, row, kinds);
    for (int32_t x = 0; x < in->width && going_well(in); x++) {
        const char *letter = strchr(letters, kinds[x]);
        if (letter)
            kinds[x] = (uint8_t)(letter - letters);
        else
            mio_field_refuse(&row, "must have a letter at x = %d, or a dot for no terrain", x);
    }
}

/* A byte a tile, and how it gets from a row of text to the builder. */
typedef struct layer {
    void (*read_row)(reader *in, mio_field row, uint8_t *bytes);
    migung_status (*hand_over)(migung_builder *builder, const uint8_t *bytes, size_t length,
                               migung_error *error);
} layer;

static void read_layer(reader *in, mio_field rows, layer how) {
    size_t width = (size_t)in->width;
    size_t height = mio_as_list(rows);
    if (height != (size_t)in->height)
        mio_field_refuse(&rows, "has %zu rows, but height is %d", height, in->height);
    if (!going_well(in))
        return;
    uint8_t *tiles = malloc(width * (size_t)in->height);
    if (!tiles) {
        in->outcome.status = mio_fail_no_memory(in->outcome.error);
        return;
    }
    for (size_t y = 0; y < height && going_well(in); y++)
        how.read_row(in, mio_item(&rows, y), tiles + y * width);
    if (going_well(in))
        in->outcome.status = how.hand_over(in->builder, tiles, width * height, in->outcome.error);
    free(tiles);
}

static void read_flow(reader *in, const mio_field *floor) {
    mio_field flow = mio_member(floor, "flow");
    in->floor_has_flow = in->recipe_has_flow && mio_field_given(flow);
    if (!in->floor_has_flow || !mio_as_object(flow))
        return;
    const char *name = mio_as_text(mio_member(&flow, "name"));
    const char *text = mio_as_text(mio_member(&flow, "map"));
    if (going_well(in))
        in->outcome.status = migung_builder_set_flow(in->builder, name, text, in->outcome.error);
    mio_field locks = mio_member(floor, "locks");
    if (mio_field_given(locks))
        read_each(in, locks, read_lock);
}

static void read_floor(reader *in, const mio_field *floor) {
    read_layer(in, mio_member(floor, "tiles"), (layer){copy_row, migung_builder_add_floor});
    mio_field terrain = mio_member(floor, "terrain");
    if (in->recipe_has_terrain && mio_field_given(terrain))
        read_layer(in, terrain, (layer){copy_terrain_row, migung_builder_set_terrain});
    read_flow(in, floor);
    read_each(in, mio_member(floor, "partition"), read_node);
    read_each(in, mio_member(floor, "rooms"), read_room);
    read_each(in, mio_member(floor, "doors"), read_door);
    read_each(in, mio_member(floor, "markers"), read_marker);
}

static void review_format(const mio_field *root) {
    mio_field format = mio_member(root, "format");
    const char *name = json_string_value(format.json);
    if (!name || strcmp(name, MIO_JSON_FORMAT) != 0)
        mio_field_refuse(&format, "is not \"" MIO_JSON_FORMAT
                                  "\", so this is no dungeon; " MIO_JSON_EXPECTED);
    mio_field version = mio_member(root, "version");
    int32_t number = mio_as_number(version);
    if (number != MIO_JSON_VERSION)
        mio_field_refuse(&version, "is %d, but migung %s reads version %d only%s", number,
                         migung_version(), MIO_JSON_VERSION,
                         number > MIO_JSON_VERSION ? "; use a later migung" : "");
    mio_field excerpt = mio_member(root, "excerpt");
    if (mio_field_given(excerpt))
        mio_field_refuse(&excerpt, "marks this as one floor of several, which cannot be read back; "
                                   "write the dungeon without --floor");
}

static void read_recipe(reader *in, mio_field keys, migung_recipe *recipe) {
    if (!mio_as_object(keys))
        return;
    for (void *at = json_object_iter(keys.json); at && going_well(in);
         at = json_object_iter_next(keys.json, at)) {
        mio_field field = mio_member(&keys, json_object_iter_key(at));
        const char *value = mio_as_text(field);
        in->recipe_has_flow |= strncmp(field.key, "flow.", strlen("flow.")) == 0;
        in->recipe_knows_places |= strncmp(field.key, "shapes.", strlen("shapes.")) == 0 ||
                                   strcmp(field.key, "map.mask") == 0;
        in->recipe_has_terrain |= strncmp(field.key, "terrain.", strlen("terrain.")) == 0;
        if (going_well(in))
            mio_field_adopt(&keys, migung_recipe_set(recipe, field.key, value, in->outcome.error));
    }
}

static int32_t read_side(mio_field side, const migung_recipe *recipe, const char *key) {
    int32_t length = mio_as_number(side);
    char stated[16];
    migung_recipe_get(recipe, key, stated, sizeof stated);
    if (strtol(stated, NULL, 10) != length)
        mio_field_refuse(&side, "is %d, but the recipe's %s is %s; make them agree", length, key,
                         stated);
    return length;
}

static uint64_t read_seed(reader *in, mio_field field) {
    const char *text = mio_as_text(field);
    uint64_t seed = 0;
    if (going_well(in))
        mio_field_adopt(&field, migung_seed_parse(text, &seed, in->outcome.error));
    return seed;
}

/* Leaves a builder in the reader, unless it fails. */
static void read_head(reader *in, const mio_field *root) {
    review_format(root);
    uint64_t seed = read_seed(in, mio_member(root, "seed"));
    migung_recipe *recipe = migung_recipe_new();
    if (recipe) {
        read_recipe(in, mio_member(root, "recipe"), recipe);
        in->width = read_side(mio_member(root, "width"), recipe, "map.width");
        in->height = read_side(mio_member(root, "height"), recipe, "map.height");
        in->builder = migung_builder_new(recipe, seed);
    }
    migung_recipe_free(recipe);
    if (going_well(in) && !in->builder)
        in->outcome.status = mio_fail_no_memory(in->outcome.error);
}

static void review_hash(reader *in, mio_field field, const migung_dungeon *dungeon) {
    const char *text = mio_as_text(field);
    if (strlen(text) != HASH_DIGITS || strspn(text, "0123456789abcdefABCDEF") != HASH_DIGITS)
        mio_field_refuse(&field, "must be %d hex digits, or be left out", HASH_DIGITS);
    uint64_t actual = migung_dungeon_hash(dungeon);
    if (going_well(in) && strtoull(text, NULL, 16) != actual)
        in->outcome.status = mio_fail(in->outcome.error, MIGUNG_UNSOUND,
                                      "hash is %s, but the contents hash to %016" PRIx64
                                      "; if the file was edited on purpose, remove the hash",
                                      text, actual);
}

static migung_status read_dungeon(json_t *json, migung_dungeon **dungeon, migung_error *error) {
    reader in = {.outcome = {MIGUNG_OK, error}};
    mio_field root = {.json = json, .outcome = &in.outcome};
    read_head(&in, &root);
    read_each(&in, mio_member(&root, "floors"), read_floor);
    if (going_well(&in))
        in.outcome.status = migung_builder_finish(in.builder, dungeon, error);
    migung_builder_free(in.builder);
    mio_field hash = mio_member(&root, "hash");
    if (going_well(&in) && mio_field_given(hash))
        review_hash(&in, hash, *dungeon);
    return in.outcome.status;
}

migung_status mio_read_json(const mio_contents *file, const char *name, migung_dungeon **dungeon,
                            migung_error *error) {
    json_t *json = NULL;
    migung_status status = mio_json_parse(file, name, &json, error);
    if (status != MIGUNG_OK)
        return status;
    status = read_dungeon(json, dungeon, error);
    json_decref(json);
    if (status != MIGUNG_OK) {
        migung_dungeon_free(*dungeon);
        *dungeon = NULL;
        mio_locate(error, name, 0, 0);
    }
    return status;
}

static migung_status read_source(mio_source source, migung_dungeon **dungeon, migung_error *error) {
    *dungeon = NULL;
    mio_contents file;
    migung_status status =
        mio_read_contents(source, MIO_JSON_MOST_MEBIBYTES, MIO_JSON_SIZE_ADVICE, &file, error);
    if (status == MIGUNG_OK)
        status = mio_read_json(&file, source.name, dungeon, error);
    free(file.bytes);
    return status;
}

migung_status migung_dungeon_read_stream(FILE *stream, const char *name, migung_dungeon **dungeon,
                                         migung_error *error) {
    return read_source((mio_source){name, stream}, dungeon, error);
}

migung_status migung_dungeon_read(const char *path, migung_dungeon **dungeon, migung_error *error) {
    return read_source((mio_source){path, NULL}, dungeon, error);
}

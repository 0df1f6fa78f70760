#include "json/limits.h"

#include "common/failure.h"
#include "json/dungeon_json.h"

#include <stdlib.h>
#include <string.h>

typedef struct json_size {
    int64_t bytes;
    int64_t values;     /* each follows an opening bracket or a comma */
    int64_t containers; /* objects and lists */
} json_size;

static migung_status review_size(json_size size, const char *advice, migung_error *error) {
    static const char *const units[] = {"MiB", "objects and lists", "values"};
    const int64_t amounts[] = {(size.bytes + (1 << 20) - 1) >> 20, size.containers, size.values};
    const int limits[] = {MIO_JSON_MOST_MEBIBYTES, MIO_JSON_MOST_CONTAINERS, MIO_JSON_MOST_VALUES};
    for (size_t i = 0; i < sizeof limits / sizeof *limits; i++) {
        if (amounts[i] > limits[i])
            return mio_fail(error, MIGUNG_BAD_INPUT,
                            "too large for dungeon JSON: the limit is %d %s; %s", limits[i],
                            units[i], advice);
    }
    return MIGUNG_OK;
}

/* ---- Reading -------------------------------------------------------------------------------- */

enum {
    SMALL_FILE_BYTES = 1 << 20
};

typedef struct census {
    json_size size;
    int64_t depth;
    long long version; /* the root's, or 0 */
} census;

static const char *end_of_string(const char *at, const char *end) {
    for (at++; at < end && *at != '"'; at++)
        at += *at == '\\';
    return at;
}

static census take_census(mio_span text) {
    static const char version_key[] = "\"version\":";
    census found = {.size.bytes = (int64_t)text.length};
    const char *end = text.at + text.length;
    for (const char *at = text.at; at < end; at++) {
        if (*at == '"') {
            if (found.depth == 1 && strncmp(at, version_key, strlen(version_key)) == 0)
                found.version = strtoll(at + strlen(version_key), NULL, 10);
            at = end_of_string(at, end);
        } else if (*at == ',') {
            found.size.values++;
        } else if (*at == '{' || *at == '[') {
            found.size.values++;
            found.size.containers++;
            found.depth++;
        } else if (*at == '}' || *at == ']') {
            found.depth--;
        }
    }
    return found;
}

/* A small file goes straight to jansson, whose messages give the place. */
migung_status mio_review_json_text(mio_span text, migung_error *error) {
    if (text.length <= SMALL_FILE_BYTES)
        return MIGUNG_OK;
    if (!strstr(text.at, "\"" MIO_JSON_FORMAT "\""))
        return mio_fail(error, MIGUNG_BAD_INPUT,
                        "this is no dungeon: its format is not \"" MIO_JSON_FORMAT "\"");
    census found = take_census(text);
    if (found.version > MIO_JSON_VERSION)
        return mio_fail(error, MIGUNG_BAD_INPUT,
                        "version is %lld, but migung %s reads version %d only; use a later migung",
                        found.version, migung_version(), MIO_JSON_VERSION);
    migung_status status = review_size(found.size, MIO_JSON_SIZE_ADVICE, error);
    if (status == MIGUNG_OK && found.depth > 0)
        return mio_fail(error, MIGUNG_BAD_INPUT,
                        "the file is cut short, or lacks a closing bracket or quote");
    return status;
}

/* ---- Writing -------------------------------------------------------------------------------- */

/* The most that each line adds, with the widest numbers and without its names or tiles. */
static const json_size key_line = {12, 1, 0};
static const json_size row_line = {12, 1, 0};
static const json_size terrain_line = {72, 5, 1};
static const json_size flow_lines = {72, 5, 2};

static const json_size place_member = {24, 1, 0};

static json_size line_of(const mio_attributes *attributes) {
    json_size line = {attributes->line_bytes, 1, 1};
    for (int32_t i = 0; i < attributes->count; i++)
        line.values += !(attributes->rows[i].rules & MIO_OF_PLACES);
    return line;
}

/* The root's own fields, and the keys and brackets of every floor that there can be. */
static const json_size frame_lines = {1 << 16, 1 << 12, 1 << 11};

static void add_lines(json_size *size, json_size line, int32_t count) {
    size->bytes += line.bytes * count;
    size->values += line.values * count;
    size->containers += line.containers * count;
}

/* `text` may be NULL. */
static void add_text(json_size *size, const char *text) {
    for (; text && *text; text++) {
        if (strchr("\"\\\n", *text))
            size->bytes += 2;
        else
            size->bytes += (unsigned char)*text < ' ' ? (int64_t)strlen("\\u0000") : 1;
    }
}

static migung_status add_key(void *size, const char *key, const char *value) {
    add_lines(size, key_line, 1);
    add_text(size, key);
    add_text(size, value);
    return MIGUNG_OK;
}

static void add_flow(json_size *size, const migung_dungeon *dungeon, const migung_floor *floor) {
    add_lines(size, flow_lines, 1);
    add_text(size, migung_floor_flow_name(floor));
    add_text(size, migung_floor_flow_text(floor));
    add_lines(size, line_of(&mio_lock_attributes), migung_lock_count(floor));
    for (int32_t i = 0; i < migung_lock_count(floor); i++)
        add_text(size, migung_name_at(dungeon, migung_lock_at(floor, i)->name));
    for (int32_t i = 0; i < migung_room_count(floor); i++)
        add_text(size, migung_name_at(dungeon, migung_room_at(floor, i)->flow));
}

static void add_places(json_size *size, const migung_dungeon *dungeon, const migung_floor *floor) {
    for (int32_t i = 0; i < migung_room_count(floor); i++) {
        int32_t shape = migung_room_at(floor, i)->shape;
        if (shape == MIGUNG_NAME_PLAIN)
            continue;
        add_lines(size, place_member, 1);
        add_text(size, migung_name_at(dungeon, shape));
    }
    for (int32_t i = 0; i < migung_door_count(floor); i++)
        add_lines(size, place_member, migung_door_at(floor, i)->other_room != MIGUNG_NONE);
}

static void add_floor(json_size *size, const migung_dungeon *dungeon, const migung_floor *floor) {
    int32_t rows = migung_dungeon_height(dungeon) * (migung_floor_terrain(floor) ? 2 : 1);
    size->bytes += (int64_t)migung_dungeon_width(dungeon) * rows;
    add_lines(size, row_line, rows);
    add_lines(size, line_of(&mio_node_attributes), migung_node_count(floor));
    add_lines(size, line_of(&mio_room_attributes), migung_room_count(floor));
    add_lines(size, line_of(&mio_door_attributes), migung_door_count(floor));
    add_lines(size, line_of(&mio_marker_attributes), migung_marker_count(floor));
    for (int32_t i = 0; i < migung_room_count(floor); i++) {
        add_text(size, migung_name_at(dungeon, migung_room_at(floor, i)->role));
        add_text(size, migung_name_at(dungeon, migung_room_at(floor, i)->prefab));
    }
    for (int32_t i = 0; i < migung_marker_count(floor); i++)
        add_text(size, migung_name_at(dungeon, migung_marker_at(floor, i)->kind));
    add_places(size, dungeon, floor);
    if (migung_floor_flow_text(floor))
        add_flow(size, dungeon, floor);
}

migung_status mio_review_json_size(const migung_dungeon *dungeon, migung_error *error) {
    json_size size = frame_lines;
    const migung_recipe *recipe = migung_dungeon_recipe(dungeon);
    if (migung_recipe_visit(recipe, MIGUNG_KEYS_ALL, add_key, &size) != MIGUNG_OK)
        return mio_fail_no_memory(error);
    for (int32_t kind = 1; kind < migung_terrain_count(dungeon); kind++) {
        add_lines(&size, terrain_line, 1);
        add_text(&size, migung_terrain_at(dungeon, kind)->name);
    }
    for (int32_t i = 0; i < migung_floor_count(dungeon); i++)
        add_floor(&size, dungeon, migung_floor_at(dungeon, i));
    return review_size(size,
                       "store the recipe and the seed, or lower map.width, map.height, "
                       "floors.count or the spawns",
                       error);
}

/* The dungeon JSON reader, and all that works on what it accepts, however unsound. */
#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

enum {
    LARGE_FILE_BYTES = 1 << 20
};

static const char name[] = "dungeon.json";

static migung_status read_dungeon(const void *data, size_t size, migung_dungeon **dungeon,
                                  migung_error *error) {
    FILE *stream = stream_of(data, size);
    migung_status status = migung_dungeon_read_stream(stream, name, dungeon, error);
    REQUIRE(fclose(stream) == 0);
    return status;
}

static int32_t count_fault(void *count, const migung_fault *fault) {
    REQUIRE_OF(fault->guarantee >= 1 && fault->guarantee <= 16, fault->message);
    REQUIRE_OF(g_utf8_validate(fault->message, -1, NULL), fault->message);
    ++*(int32_t *)count;
    return 1;
}

static void check_and_walk(const migung_dungeon *dungeon) {
    int32_t faults = 0;
    migung_error error;
    migung_status status = migung_check(dungeon, count_fault, &faults, &error);
    REQUIRE(status == (faults > 0 ? MIGUNG_UNSOUND : MIGUNG_OK));
    if (faults > 0)
        require_refusal(status, &error);
    REQUIRE(require_fair_walk(dungeon) || faults > 0);
}

static void measure(const migung_dungeon *dungeon) {
    g_autofree int32_t *values = g_new(int32_t, (size_t)migung_metric_count());
    migung_error error;
    require_ok(migung_measure(dungeon, values, migung_metric_count(), &error), &error);
    for (int32_t i = 0; i < migung_metric_count(); i++) {
        const migung_metric *metric = migung_metric_at(i);
        REQUIRE_OF(values[i] >= 0, metric->name);
        REQUIRE_OF(metric->scale == 1 || values[i] <= metric->scale, metric->name);
    }
}

/* Negative round an island. */
static int64_t area_within(const migung_outline *outline) {
    int64_t area = 0;
    for (int32_t i = 0; i < outline->point_count; i++) {
        migung_cell from = outline->points[i];
        migung_cell to = outline->points[(i + 1) % outline->point_count];
        REQUIRE((from.x == to.x) != (from.y == to.y));
        area += (int64_t)from.x * (to.y - from.y);
    }
    return area;
}

/* The outlines enclose exactly the walkable tiles. */
static void trace_outlines(const migung_dungeon *dungeon, int32_t floor) {
    migung_outlines *outlines;
    migung_error error;
    require_ok(migung_floor_outlines(dungeon, floor, MIGUNG_BLOCKS_WALKING, &outlines, &error),
               &error);
    int64_t area = 0;
    for (int32_t i = 0; i < migung_outline_count(outlines); i++)
        area += area_within(migung_outline_at(outlines, i));
    migung_outlines_free(outlines);

    const uint8_t *tiles = migung_tiles(migung_floor_at(dungeon, floor));
    int64_t walkable = 0;
    for (int32_t i = migung_dungeon_width(dungeon) * migung_dungeon_height(dungeon); i > 0; i--)
        walkable += migung_tile_is_walkable(tiles[i - 1]);
    REQUIRE(area == walkable);
}

static void build_mesh(const migung_dungeon *dungeon, int32_t floor, uint32_t flags) {
    migung_mesh *mesh = migung_mesh_new();
    migung_error error;
    require_ok(migung_mesh_set_flags(mesh, flags, &error), &error);
    require_ok(migung_mesh_build(mesh, dungeon, floor, &error), &error);
    for (int32_t i = 0; i < migung_mesh_part_count(mesh); i++) {
        const migung_mesh_part *part = migung_mesh_part_at(mesh, i);
        REQUIRE(part->index_count > 0 && part->index_count % 3 == 0);
        for (int32_t j = 0; j < part->index_count; j++)
            REQUIRE(part->indices[j] < (uint32_t)part->vertex_count);
    }
    migung_mesh_free(mesh);
}

static void write_and_read_back(const migung_dungeon *dungeon) {
    size_t size;
    free(written_as(dungeon, "text", &size));
    char *json = written_as(dungeon, "json", &size);
    migung_dungeon *again;
    migung_error error;
    require_ok(read_dungeon(json, size, &again, &error), &error);
    REQUIRE(migung_dungeon_hash(again) == migung_dungeon_hash(dungeon));
    migung_dungeon_free(again);
    free(json);
}

/* Pictures are slow, so the hash picks one format, and for most dungeons none. */
static void export_sometimes(const migung_dungeon *dungeon) {
    uint64_t hash = migung_dungeon_hash(dungeon);
    const migung_format *format = migung_format_at((int32_t)(hash % 128));
    if (!format)
        return;
    const char *const settings[][2] = {{"format", format->name},
                                       {"floor", "1"},
                                       {"tile-size", "4"},
                                       {hash & 128 ? "overlay" : "route", "true"}};
    migung_output *output = migung_output_new();
    migung_error error;
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++)
        require_ok(migung_output_set(output, settings[i][0], settings[i][1], &error), &error);
    char *bytes = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&bytes, &size);
    migung_status status = migung_write_stream(dungeon, output, stream, &error);
    REQUIRE(fclose(stream) == 0);
    if (status == MIGUNG_OK)
        REQUIRE(size > 0 && (format->binary || g_utf8_validate(bytes, (gssize)size, NULL)));
    else
        require_refusal(status, &error);
    free(bytes);
    migung_output_free(output);
}

/* A large file is sized up by a scanner before it is parsed, which must not alter the verdict. */
static void require_same_when_large(const uint8_t *data, size_t size, migung_status verdict) {
    uint8_t *padded = g_malloc(size + LARGE_FILE_BYTES);
    memcpy(padded, data, size);
    memset(padded + size, ' ', LARGE_FILE_BYTES);
    migung_dungeon *dungeon;
    migung_error error;
    migung_status status = read_dungeon(padded, size + LARGE_FILE_BYTES, &dungeon, &error);
    if (status != MIGUNG_OK)
        require_file_refusal(status, &error, name);
    REQUIRE(status == verdict);
    g_free(padded);
    migung_dungeon_free(dungeon);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    migung_dungeon *dungeon;
    migung_error error;
    migung_status status = read_dungeon(data, size, &dungeon, &error);
    if (size % 128 == 1)
        require_same_when_large(data, size, status);
    if (status != MIGUNG_OK) {
        require_file_refusal(status, &error, name);
        REQUIRE(!dungeon);
        return 0;
    }
    check_and_walk(dungeon);
    measure(dungeon);
    for (int32_t floor = 0; floor < migung_floor_count(dungeon); floor++) {
        trace_outlines(dungeon, floor);
        build_mesh(dungeon, floor, size % 2 ? MIGUNG_MESH_CEILINGS : 0);
    }
    write_and_read_back(dungeon);
    export_sometimes(dungeon);
    migung_dungeon_free(dungeon);
    return 0;
}

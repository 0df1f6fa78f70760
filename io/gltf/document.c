#include "gltf/document.h"

#include "common/failure.h"

#include <stdlib.h>
#include <string.h>

/* Numbers from the glTF specification. */
enum {
    GLB_MAGIC = 0x46546C67,
    GLB_VERSION = 2,
    GLB_JSON_CHUNK = 0x4E4F534A,
    GLB_BINARY_CHUNK = 0x004E4942,
    GLB_HEADER_SIZE = 12,
    GLB_CHUNK_HEADER_SIZE = 8,
    GL_UNSIGNED_SHORT = 5123,
    GL_UNSIGNED_INT = 5125,
    GL_FLOAT = 5126,
    GL_ARRAY_BUFFER = 34962,
    GL_ELEMENT_ARRAY_BUFFER = 34963
};

enum {
    FLOAT_DIGITS = 9, /* give any float back exactly */
    VERTEX_SIZE = 32  /* a position, a normal and a UV */
};

typedef struct memory_file {
    FILE *stream;
    char *bytes;
    size_t size; /* as of the last flush */
} memory_file;

struct mio_gltf {
    memory_file lists[MIO_GLTF_LIST_COUNT]; /* each is `,"name":[item,item` */
    int32_t counts[MIO_GLTF_LIST_COUNT];
    memory_file binary;
    uint64_t binary_size;
    bool is_out_of_memory;
};

static const char *const list_names[MIO_GLTF_LIST_COUNT] = {
    [MIO_GLTF_SCENES] = "scenes",     [MIO_GLTF_NODES] = "nodes",
    [MIO_GLTF_MESHES] = "meshes",     [MIO_GLTF_MATERIALS] = "materials",
    [MIO_GLTF_TEXTURES] = "textures", [MIO_GLTF_IMAGES] = "images",
    [MIO_GLTF_SAMPLERS] = "samplers", [MIO_GLTF_ACCESSORS] = "accessors",
    [MIO_GLTF_VIEWS] = "bufferViews", [MIO_GLTF_BUFFERS] = "buffers"};

static const char json_opening[] =
    "{\"asset\":{\"version\":\"2.0\",\"generator\":\"migung\"},\"scene\":0";

static bool open_in_memory(memory_file *file) {
    file->stream = open_memstream(&file->bytes, &file->size);
    return file->stream != NULL;
}

static void discard(memory_file *file) {
    if (file->stream)
        (void)fclose(file->stream);
    free(file->bytes);
}

mio_gltf *mio_gltf_new(void) {
    mio_gltf *gltf = calloc(1, sizeof *gltf);
    bool ok = gltf && open_in_memory(&gltf->binary);
    for (int32_t list = 0; ok && list < MIO_GLTF_LIST_COUNT; list++)
        ok = open_in_memory(&gltf->lists[list]);
    if (ok)
        return gltf;
    mio_gltf_free(gltf);
    return NULL;
}

void mio_gltf_free(mio_gltf *gltf) {
    if (!gltf)
        return;
    discard(&gltf->binary);
    for (int32_t list = 0; list < MIO_GLTF_LIST_COUNT; list++)
        discard(&gltf->lists[list]);
    free(gltf);
}

bool mio_gltf_is_sound(const mio_gltf *gltf) {
    return !gltf->is_out_of_memory && gltf->binary_size <= UINT32_MAX;
}

void mio_gltf_require(mio_gltf *gltf, bool ok) {
    if (!ok)
        gltf->is_out_of_memory = true;
}

int32_t mio_gltf_add(mio_gltf *gltf, mio_gltf_list list, json_t *item) {
    FILE *stream = gltf->lists[list].stream;
    if (mio_gltf_is_sound(gltf)) {
        int written = gltf->counts[list] == 0 ? fprintf(stream, ",\"%s\":[", list_names[list])
                                              : fputs(",", stream);
        size_t style = JSON_COMPACT | JSON_REAL_PRECISION(FLOAT_DIGITS);
        mio_gltf_require(gltf, written >= 0 && item && json_dumpf(item, stream, style) == 0);
    }
    json_decref(item);
    return gltf->counts[list]++;
}

/* GLB is little-endian on every machine. `words` holds 32-bit integers or floats. */
static bool put_words(FILE *stream, const void *words, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint32_t word = 0;
        memcpy(&word, (const char *)words + i * sizeof word, sizeof word);
        for (int32_t shift = 0; shift < 32; shift += 8) {
            if (putc_unlocked((uint8_t)(word >> shift), stream) == EOF)
                return false;
        }
    }
    return true;
}

static size_t padding_after(uint64_t size) {
    return (size_t)((4 - size % 4) % 4);
}

/* Describes the `size` bytes that were stored last. A stride or a target of 0 is left out. */
static int32_t add_view(mio_gltf *gltf, size_t size, int32_t stride, int32_t target) {
    json_t *view = json_pack("{si sI sI so* so*}", "buffer", 0, "byteOffset",
                             (json_int_t)gltf->binary_size, "byteLength", (json_int_t)size,
                             "byteStride", stride ? json_integer(stride) : NULL, "target",
                             target ? json_integer(target) : NULL);
    gltf->binary_size += size + padding_after(size);
    return mio_gltf_add(gltf, MIO_GLTF_VIEWS, view);
}

int32_t mio_gltf_add_bytes(mio_gltf *gltf, const void *bytes, size_t size) {
    static const uint8_t zeros[4] = {0};
    size_t padding = padding_after(size);
    mio_gltf_require(gltf, fwrite(bytes, 1, size, gltf->binary.stream) == size &&
                               fwrite(zeros, 1, padding, gltf->binary.stream) == padding);
    return add_view(gltf, size, 0, 0);
}

static int32_t add_vertices(mio_gltf *gltf, const migung_mesh_part *part) {
    FILE *stream = gltf->binary.stream;
    size_t count = (size_t)part->vertex_count;
    for (size_t i = 0; i < count; i++)
        mio_gltf_require(gltf, put_words(stream, &part->positions[3 * i], 3) &&
                                   put_words(stream, &part->normals[3 * i], 3) &&
                                   put_words(stream, &part->uvs[2 * i], 2));
    return add_view(gltf, count * VERTEX_SIZE, VERTEX_SIZE, GL_ARRAY_BUFFER);
}

/* Pads them to a whole word. */
static bool put_short_indices(FILE *stream, const uint32_t *indices, size_t count) {
    for (size_t i = 0; i < count; i += 2) {
        uint32_t pair = indices[i] | (i + 1 < count ? indices[i + 1] << 16 : 0);
        if (!put_words(stream, &pair, 1))
            return false;
    }
    return true;
}

/* Some engines draw only 16-bit indices. glTF reserves the greatest of them. */
static int32_t add_indices(mio_gltf *gltf, const migung_mesh_part *part) {
    size_t count = (size_t)part->index_count;
    FILE *stream = gltf->binary.stream;
    bool is_short = part->vertex_count <= UINT16_MAX;
    mio_gltf_require(gltf, is_short ? put_short_indices(stream, part->indices, count)
                                    : put_words(stream, part->indices, count));
    size_t size = count * (is_short ? sizeof(uint16_t) : sizeof(uint32_t));
    int32_t view = add_view(gltf, size, 0, GL_ELEMENT_ARRAY_BUFFER);
    int32_t type = is_short ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT;
    return mio_gltf_add(gltf, MIO_GLTF_ACCESSORS,
                        json_pack("{si si si ss}", "bufferView", view, "componentType", type,
                                  "count", part->index_count, "type", "SCALAR"));
}

/* The least of each coordinate for a `sign` of -1, and the greatest for 1. */
static json_t *bound_of(const migung_mesh_part *part, float sign) {
    float bound[3];
    memcpy(bound, part->positions, sizeof bound);
    for (size_t i = 0; i < 3 * (size_t)part->vertex_count; i++) {
        if (sign * part->positions[i] > sign * bound[i % 3])
            bound[i % 3] = part->positions[i];
    }
    return json_pack("[fff]", bound[0], bound[1], bound[2]);
}

static json_t *attribute(int32_t view, int32_t offset, int32_t count, const char *type) {
    return json_pack("{si si si si ss}", "bufferView", view, "byteOffset", offset, "componentType",
                     GL_FLOAT, "count", count, "type", type);
}

json_t *mio_gltf_primitive(mio_gltf *gltf, const migung_mesh_part *part, int32_t material) {
    if (!mio_gltf_is_sound(gltf))
        return NULL;
    int32_t view = add_vertices(gltf, part);
    int32_t count = part->vertex_count;
    json_t *bounded = attribute(view, 0, count, "VEC3");
    mio_gltf_require(gltf, json_object_set_new(bounded, "min", bound_of(part, -1)) == 0 &&
                               json_object_set_new(bounded, "max", bound_of(part, 1)) == 0);
    int32_t positions = mio_gltf_add(gltf, MIO_GLTF_ACCESSORS, bounded);
    int32_t normals = mio_gltf_add(gltf, MIO_GLTF_ACCESSORS, attribute(view, 12, count, "VEC3"));
    int32_t uvs = mio_gltf_add(gltf, MIO_GLTF_ACCESSORS, attribute(view, 24, count, "VEC2"));
    return json_pack("{s{si si si} si si}", "attributes", "POSITION", positions, "NORMAL", normals,
                     "TEXCOORD_0", uvs, "indices", add_indices(gltf, part), "material", material);
}

/* Closes the lists, and returns the size of the whole JSON text. */
static uint64_t finish_json(mio_gltf *gltf) {
    if (gltf->binary_size > 0)
        mio_gltf_add(gltf, MIO_GLTF_BUFFERS,
                     json_pack("{sI}", "byteLength", (json_int_t)gltf->binary_size));
    uint64_t size = strlen(json_opening) + strlen("}");
    for (int32_t list = 0; list < MIO_GLTF_LIST_COUNT; list++) {
        memory_file *file = &gltf->lists[list];
        const char *closing = gltf->counts[list] > 0 ? "]" : "";
        mio_gltf_require(gltf, fputs(closing, file->stream) >= 0 && fflush(file->stream) == 0);
        size += file->size;
    }
    return size;
}

static void put_json_chunk(const mio_gltf *gltf, uint64_t size, FILE *stream) {
    uint32_t header[] = {(uint32_t)(size + padding_after(size)), GLB_JSON_CHUNK};
    put_words(stream, header, 2);
    (void)fputs(json_opening, stream);
    for (int32_t list = 0; list < MIO_GLTF_LIST_COUNT; list++)
        (void)fwrite(gltf->lists[list].bytes, 1, gltf->lists[list].size, stream);
    (void)fprintf(stream, "}%*s", (int)padding_after(size), "");
}

static void put_binary_chunk(const mio_gltf *gltf, FILE *stream) {
    uint32_t header[] = {(uint32_t)gltf->binary.size, GLB_BINARY_CHUNK};
    put_words(stream, header, 2);
    (void)fwrite(gltf->binary.bytes, 1, gltf->binary.size, stream);
}

migung_status mio_gltf_write(mio_gltf *gltf, FILE *stream, migung_error *error) {
    uint64_t json_size = finish_json(gltf);
    mio_gltf_require(gltf, fflush(gltf->binary.stream) == 0);
    uint64_t size = GLB_HEADER_SIZE + GLB_CHUNK_HEADER_SIZE + json_size + padding_after(json_size);
    if (gltf->binary_size > 0)
        size += GLB_CHUNK_HEADER_SIZE + gltf->binary_size;
    if (size > UINT32_MAX)
        return mio_fail(error, MIGUNG_BAD_INPUT,
                        "a GLB file holds at most 4 GiB, and this one would be larger; write one "
                        "floor at a time, or use a smaller map");
    if (gltf->is_out_of_memory)
        return mio_fail_no_memory(error);

    uint32_t header[] = {GLB_MAGIC, GLB_VERSION, (uint32_t)size};
    put_words(stream, header, 3);
    put_json_chunk(gltf, json_size, stream);
    if (gltf->binary_size > 0)
        put_binary_chunk(gltf, stream);
    return MIGUNG_OK;
}

/* The tree in JSON. jansson encodes one node's fields at a time, so that memory does not grow with
 * the number of objects. */
#include "common/failure.h"
#include "tiled/document.h"

#include <jansson.h>

typedef struct json_out {
    FILE *stream;
    int depth;
    bool needs_comma;
    bool failed;
} json_out;

/* Like the next, it gives NULL without memory. */
static json_t *encode_value(const mio_field *field) {
    int32_t n = field->number;
    switch (field->type) {
    case MIO_FIELD_TEXT:
        return json_string(field->text);
    case MIO_FIELD_NUMBER:
        return json_integer(n);
    case MIO_FIELD_BITS:
        return json_pack("[iiiiiiii]", n & 1, n >> 1 & 1, n >> 2 & 1, n >> 3 & 1, n >> 4 & 1,
                         n >> 5 & 1, n >> 6 & 1, n >> 7 & 1);
    default:
        return json_boolean(n);
    }
}

static json_t *encode_fields(const mio_tiled_node *node, const mio_field *fields) {
    json_t *members = node->type ? json_pack("{ss}", "type", node->type) : json_object();
    for (; fields->name; fields++) {
        const char *key = fields->json_name ? fields->json_name : fields->name;
        if (json_object_set_new(members, key, encode_value(fields)) != 0) {
            json_decref(members);
            return NULL;
        }
    }
    return members;
}

static void put_fields(json_out *out, const mio_tiled_node *node, const mio_field *fields) {
    json_t *members = encode_fields(node, fields);
    if (!members || json_dumpf(members, out->stream, JSON_EMBED | JSON_COMPACT) != 0)
        out->failed = true;
    out->needs_comma = json_object_size(members) > 0;
    json_decref(members);
}

/* A list has no place for fields: JSON's default is what XML has to say in them. */
static void open_value(void *context, const mio_tiled_node *node, const mio_field *fields) {
    json_out *out = context;
    if (out->depth > 0)
        (void)fprintf(out->stream, "%s\n%*s", out->needs_comma ? "," : "", out->depth, "");
    out->depth++;
    out->needs_comma = false;
    if (node->key)
        (void)fprintf(out->stream, "\"%s\":", node->key);
    if (node->shape != MIO_JSON_MERGED)
        (void)fputc(node->shape == MIO_JSON_LIST ? '[' : '{', out->stream);
    if (node->shape != MIO_JSON_LIST)
        put_fields(out, node, fields);
}

static void close_value(void *context, const mio_tiled_node *node) {
    json_out *out = context;
    if (node->shape != MIO_JSON_MERGED)
        (void)fputc(node->shape == MIO_JSON_LIST ? ']' : '}', out->stream);
    out->needs_comma = true;
    if (--out->depth == 0)
        (void)fputc('\n', out->stream);
}

static void put_row(void *context, const char *row, size_t length) {
    const json_out *out = context;
    (void)fwrite(row, 1, length, out->stream);
}

migung_status mio_spell_tmj(const mio_request *request, const mio_tileset_image *image,
                            FILE *stream, migung_error *error) {
    json_out out = {.stream = stream};
    const mio_tiled_syntax syntax = {&out, open_value, close_value, put_row};
    migung_status status = mio_tell_tiled_map(request, image, &syntax, error);
    if (status == MIGUNG_OK && out.failed && !ferror(stream))
        return mio_fail_no_memory(error);
    return status;
}

/* A Tiled map is one tree, which TMX spells in XML and TMJ in JSON. document.c walks the tree and
 * tells it to a syntax, which knows nothing of dungeons. */
#ifndef IO_TILED_DOCUMENT_H
#define IO_TILED_DOCUMENT_H

#include "request/request.h"
#include "tiled/tileset.h"

typedef enum mio_json_shape {
    MIO_JSON_OBJECT,
    MIO_JSON_LIST,
    MIO_JSON_MERGED /* its fields go to its parent */
} mio_json_shape;

/* A kind of node in the tree. */
typedef struct mio_tiled_node {
    const char *tag; /* in XML; NULL where its children stand directly in its parent */
    mio_json_shape shape;
    const char *key;  /* in JSON; NULL for the root and for a list's item */
    const char *type; /* in JSON, where it must say what the tag says; or NULL */
} mio_tiled_node;

typedef enum mio_field_type {
    MIO_FIELD_TEXT,
    MIO_FIELD_NUMBER,
    MIO_FIELD_FLAG,  /* 1 or 0 in XML */
    MIO_FIELD_TRUTH, /* true or false in XML */
    MIO_FIELD_BITS   /* the number's eight bits as a list, the lowest first */
} mio_field_type;

/* A list of fields ends with one that has no name. */
typedef struct mio_field {
    const char *name;
    const char *json_name; /* NULL if it is the same */
    const char *text;
    int32_t number;
    mio_field_type type;
} mio_field;

/* A syntax keeps its own failures, to report them at the end. */
typedef struct mio_tiled_syntax {
    void *context;
    void (*open)(void *context, const mio_tiled_node *node, const mio_field *fields);
    void (*close)(void *context, const mio_tiled_node *node);
    /* A line of tile numbers and commas, which both formats take as it is. */
    void (*put_row)(void *context, const char *row, size_t length);
} mio_tiled_syntax;

migung_status mio_tell_tiled_map(const mio_request *request, const mio_tileset_image *image,
                                 const mio_tiled_syntax *syntax, migung_error *error);

/* Each spells that tree to a stream, and leaves a failed write for its caller to report. */
migung_status mio_spell_tmx(const mio_request *request, const mio_tileset_image *image,
                            FILE *stream, migung_error *error);
migung_status mio_spell_tmj(const mio_request *request, const mio_tileset_image *image,
                            FILE *stream, migung_error *error);

#endif

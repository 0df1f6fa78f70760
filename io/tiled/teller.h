/* The words in which the parts of a map are told to a syntax. */
#ifndef IO_TILED_TELLER_H
#define IO_TILED_TELLER_H

#include "tiled/document.h"

#define MIO_TEXT(key, value)                                                                       \
    { .name = (key), .type = MIO_FIELD_TEXT, .text = (value) }
#define MIO_NUMBER(key, value)                                                                     \
    { .name = (key), .type = MIO_FIELD_NUMBER, .number = (value) }
#define MIO_FLAG(key, value)                                                                       \
    { .name = (key), .type = MIO_FIELD_FLAG, .number = (value) }
#define MIO_TRUTH(key, value)                                                                      \
    { .name = (key), .type = MIO_FIELD_TRUTH, .number = (value) }
#define MIO_FIELDS(...) ((const mio_field[]){__VA_ARGS__, {0}})

extern const mio_tiled_node mio_objects_node, mio_object_node, mio_properties_node;

/* `fields` may be NULL. */
void mio_open_node(const mio_tiled_syntax *syntax, const mio_tiled_node *node,
                   const mio_field *fields);
void mio_close_node(const mio_tiled_syntax *syntax, const mio_tiled_node *node);

/* A node with no children. */
void mio_tell_leaf(const mio_tiled_syntax *syntax, const mio_tiled_node *node,
                   const mio_field *fields);

/* In an open mio_properties_node. Tiled has no null, so NULL and MIGUNG_NONE are left out. */
void mio_tell_property(const mio_tiled_syntax *syntax, mio_field property);

/* All of the open node's custom properties. */
void mio_tell_properties(const mio_tiled_syntax *syntax, const mio_field *properties);

#endif

#include "tiled/teller.h"

const mio_tiled_node mio_objects_node = {.shape = MIO_JSON_LIST, .key = "objects"};
const mio_tiled_node mio_object_node = {.tag = "object"};
const mio_tiled_node mio_properties_node = {"properties", MIO_JSON_LIST, "properties", NULL};

static const mio_tiled_node property_node = {.tag = "property"};

void mio_open_node(const mio_tiled_syntax *syntax, const mio_tiled_node *node,
                   const mio_field *fields) {
    static const mio_field none = {0};
    syntax->open(syntax->context, node, fields ? fields : &none);
}

void mio_close_node(const mio_tiled_syntax *syntax, const mio_tiled_node *node) {
    syntax->close(syntax->context, node);
}

void mio_tell_leaf(const mio_tiled_syntax *syntax, const mio_tiled_node *node,
                   const mio_field *fields) {
    mio_open_node(syntax, node, fields);
    mio_close_node(syntax, node);
}

void mio_tell_property(const mio_tiled_syntax *syntax, mio_field property) {
    static const char *const type_words[] = {
        [MIO_FIELD_TEXT] = "string", [MIO_FIELD_NUMBER] = "int", [MIO_FIELD_TRUTH] = "bool"};
    if (property.type == MIO_FIELD_TEXT ? !property.text : property.number == MIGUNG_NONE)
        return;
    mio_field value = property;
    value.name = "value";
    mio_tell_leaf(syntax, &property_node,
                  MIO_FIELDS(MIO_TEXT("name", property.name),
                             MIO_TEXT("type", type_words[property.type]), value));
}

void mio_tell_properties(const mio_tiled_syntax *syntax, const mio_field *properties) {
    mio_open_node(syntax, &mio_properties_node, NULL);
    for (const mio_field *at = properties; at->name; at++)
        mio_tell_property(syntax, *at);
    mio_close_node(syntax, &mio_properties_node);
}

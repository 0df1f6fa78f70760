/* The tree in XML, through libxml2's writer. */
#include "common/failure.h"
#include "tiled/document.h"

#include <libxml/xmlwriter.h>

typedef struct xml_out {
    xmlTextWriterPtr writer;
    bool failed;
} xml_out;

static void note(xml_out *out, int result) {
    out->failed |= result < 0;
}

static int put_attribute(xmlTextWriterPtr writer, const mio_field *field) {
    const xmlChar *name = BAD_CAST field->name;
    if (field->type == MIO_FIELD_TEXT)
        return xmlTextWriterWriteAttribute(writer, name, BAD_CAST field->text);
    if (field->type == MIO_FIELD_TRUTH)
        return xmlTextWriterWriteAttribute(writer, name,
                                           BAD_CAST(field->number ? "true" : "false"));
    char text[] = "0,0,0,0,0,0,0,0";
    if (field->type == MIO_FIELD_BITS) {
        for (size_t bit = 0; bit < 8; bit++)
            text[2 * bit] = field->number >> bit & 1 ? '1' : '0';
    } else {
        (void)snprintf(text, sizeof text, "%d", field->number);
    }
    return xmlTextWriterWriteAttribute(writer, name, BAD_CAST text);
}

static void open_element(void *context, const mio_tiled_node *node, const mio_field *fields) {
    xml_out *out = context;
    if (!node->tag)
        return;
    note(out, xmlTextWriterStartElement(out->writer, BAD_CAST node->tag));
    for (; fields->name; fields++)
        note(out, put_attribute(out->writer, fields));
}

static void close_element(void *context, const mio_tiled_node *node) {
    xml_out *out = context;
    if (node->tag)
        note(out, xmlTextWriterEndElement(out->writer));
}

static void put_row(void *context, const char *row, size_t length) {
    xml_out *out = context;
    note(out, xmlTextWriterWriteRawLen(out->writer, BAD_CAST row, (int)length));
}

/* The stream remembers a failed write. Told of it, libxml2 would print a message of its own. */
static int put_bytes(void *stream, const char *bytes, int count) {
    (void)fwrite(bytes, 1, (size_t)count, stream);
    return count;
}

migung_status mio_spell_tmx(const mio_request *request, const mio_tileset_image *image,
                            FILE *stream, migung_error *error) {
    xmlInitParser();
    xmlOutputBufferPtr buffer = xmlOutputBufferCreateIO(put_bytes, NULL, stream, NULL);
    xml_out out = {.writer = buffer ? xmlNewTextWriter(buffer) : NULL};
    if (!out.writer) {
        (void)xmlOutputBufferClose(buffer);
        return mio_fail_no_memory(error);
    }
    const mio_tiled_syntax syntax = {&out, open_element, close_element, put_row};
    note(&out, xmlTextWriterSetIndent(out.writer, 1));
    note(&out, xmlTextWriterStartDocument(out.writer, NULL, "UTF-8", NULL));
    migung_status status = mio_tell_tiled_map(request, image, &syntax, error);
    note(&out, xmlTextWriterEndDocument(out.writer));
    xmlFreeTextWriter(out.writer); /* and its buffer */
    return status == MIGUNG_OK && out.failed ? mio_fail_no_memory(error) : status;
}

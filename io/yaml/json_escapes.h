/* JSON is YAML but for one thing: it escapes a character above U+FFFF as a surrogate pair. */
#ifndef IO_YAML_JSON_ESCAPES_H
#define IO_YAML_JSON_ESCAPES_H

#include <stddef.h>

/* Rewrites each "\ud83d\udc00" in a file of UTF-8 or UTF-16 as YAML's "\U0001F400". Spaces after
 * the string make up the length, so every token keeps its line and column. It stops where the file
 * stops being JSON, since elsewhere in YAML a backslash may stand for itself. */
void mio_join_surrogate_pairs(unsigned char *bytes, size_t length);

#endif

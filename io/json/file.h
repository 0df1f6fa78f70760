/* Parsing a dungeon's file with jansson. */
#ifndef IO_JSON_FILE_H
#define IO_JSON_FILE_H

#include "common/contents.h"

#include <jansson.h>

#define MIO_JSON_EXPECTED "expected dungeon JSON, as 'migung generate -o level.json' writes it"

/* A message starts with `name`. The caller releases `*root`. */
migung_status mio_json_parse(const mio_contents *file, const char *name, json_t **root,
                             migung_error *error);

#endif

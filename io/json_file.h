/* Parsing a dungeon's file with jansson. */
#ifndef IO_JSON_FILE_H
#define IO_JSON_FILE_H

#include "contents.h"

#include <jansson.h>

/* A message starts with `name`. The caller releases `*root`. */
migung_status mio_json_parse(const mio_contents *file, const char *name, json_t **root,
                             migung_error *error);

#endif

/* Loading a dungeon's file with jansson, within limits that bound its time and memory. */
#ifndef IO_JSON_FILE_H
#define IO_JSON_FILE_H

#include "migung.h"

#include <jansson.h>
#include <stdio.h>

/* Reads the stream to its end. A message starts with `name`. The caller releases `*root`. */
migung_status mio_json_load(FILE *stream, const char *name, json_t **root, migung_error *error);

#endif

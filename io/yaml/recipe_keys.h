/* What the option table says of a dotted key, before the setter judges it. */
#ifndef IO_YAML_RECIPE_KEYS_H
#define IO_YAML_RECIPE_KEYS_H

#include "migung.h"

#include <stdbool.h>

/* The option or the pattern that a key has the shape of, or NULL. */
const migung_option *mio_option_of_key(const char *key);

/* True for "rooms", "prefab" or "prefab.shrine.markers", but not for "prefab.shrine". */
bool mio_key_may_be_empty_group(const char *key);

#endif

#include "common/warner.h"

#include <stdio.h>

void mio_warn(mio_warner *warner, const char *key, migung_error *warning) {
    (void)snprintf(warning->key, sizeof warning->key, "%s", key);
    warner->count++;
    if (warner->visitor)
        warner->visitor(warner->context, warning);
}

/* How large a dungeon's file may be. The reader and the writer keep to the same limits, so that
 * whatever is written reads back. They admit the largest floor, with the default leaves. */
#ifndef IO_JSON_LIMITS_H
#define IO_JSON_LIMITS_H

#include "common/contents.h"

/* jansson spends a hundred bytes and more on a value that takes three in the file, so a limit on
 * bytes alone would not bound its memory. */
enum {
    MIO_JSON_MOST_MEBIBYTES = 352,
    MIO_JSON_MOST_VALUES = 22000000,
    MIO_JSON_MOST_CONTAINERS = 2300000
};

#define MIO_JSON_SIZE_ADVICE "generate a dungeon of this size again from its recipe and seed"

/* Before the text is parsed. It also refuses a large file that a glance shows to be of no use. A
 * zero byte follows the text. */
migung_status mio_review_json_text(mio_span text, migung_error *error);

/* Before the first byte is written. */
migung_status mio_review_json_size(const migung_dungeon *dungeon, migung_error *error);

#endif

/* Values: from any spelling that a person might type to a number, and back to the canonical one.
 * `about` gives the type, the range, and the key for messages. A failure writes no result. */
#ifndef MG_RECIPE_VALUE_H
#define MG_RECIPE_VALUE_H

#include "base/arena.h"
#include "base/text.h"
#include "recipe/values/sets.h"
#include "recipe/values/span.h"

/* An integer, a fraction in thousandths, a boolean as 0 or 1, or the index of a choice. */
migung_status mg_value_read(const migung_option *about, mg_span value, int32_t *number,
                            migung_error *error);
migung_status mg_list_read(const migung_option *about, mg_span value, mg_arena *arena,
                           mg_count_list *list, migung_error *error);
migung_status mg_point_read(const migung_option *about, mg_span value, mg_point *point,
                            migung_error *error);
migung_status mg_range_read(const migung_option *about, mg_span value, mg_range *range,
                            migung_error *error);
migung_status mg_floor_set_read(const migung_option *about, mg_span value, mg_arena *arena,
                                mg_floor_set *set, migung_error *error);

/* `cause` is what is wrong with the value, or "" where what is allowed says it all. */
migung_status mg_refuse_value(const migung_option *about, mg_span value, const char *cause,
                              migung_error *error);

void mg_value_write(mg_text *text, const migung_option *about, int32_t number);
void mg_list_write(mg_text *text, const mg_count_list *list);
void mg_point_write(mg_text *text, mg_point point);
void mg_range_write(mg_text *text, mg_range range);

/* A last range that ends at `open_end` is spelt open, like one that ends at the last number. */
void mg_floor_set_write(mg_text *text, const mg_floor_set *set, int32_t open_end);

#endif

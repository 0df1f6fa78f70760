/* Turns what a script passed into what a method reads. */
#ifndef GD_ARGUMENT_H
#define GD_ARGUMENT_H

#include "class.h"

/* Converts a value as GDScript would for a parameter of that type. False if it would not. */
bool gd_convert(const gd_value *given, gd_type type, gd_value *converted);

/* The value of an optional parameter that was left out. */
gd_value gd_fallback(const gd_parameter *parameter);

/* Fills in an argument whose `value` has its parameter's type, or says why it is of no use. */
bool gd_argument_read(gd_argument *argument, const gd_parameter *parameter, migung_error *error);
void gd_argument_free(gd_argument *argument);

#endif

/* The two ways in which the engine calls a method, whose data is its gd_method. */
#ifndef GD_CALL_H
#define GD_CALL_H

#include "class.h"

int32_t gd_parameter_count(const gd_method *method);
int32_t gd_required_count(const gd_method *method);

/* With Variants of any type, from untyped code. */
void gd_call_with_variants(void *method_data, GDExtensionClassInstancePtr instance,
                           const GDExtensionConstVariantPtr *arguments, GDExtensionInt count,
                           GDExtensionVariantPtr result, GDExtensionCallError *error);

/* With every argument in its type's own layout, from typed code. */
void gd_call_with_pointers(void *method_data, GDExtensionClassInstancePtr instance,
                           const GDExtensionConstTypePtr *arguments, GDExtensionTypePtr result);

#endif

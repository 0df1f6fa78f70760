/* The add-on's objects: each is a RefCounted that holds a handle of the core. */
#ifndef GD_OBJECT_H
#define GD_OBJECT_H

#include "types.h"

typedef struct gd_object {
    gd_type type;
    GDExtensionObjectPtr shell; /* the engine's side of it */
    void *handle;               /* its own, which its class destroys; or NULL */
    struct gd_object *parent;   /* what it is a part of, or NULL */
    gd_value parent_reference;  /* keeps the parent alive */
    int32_t floor;              /* which of the parent's floors it stands for */
} gd_object;

/* Takes `handle` over. Without memory, both are null and fill `error`. */
gd_value gd_object_new(gd_type type, void *handle, migung_error *error);
gd_value gd_child_new(gd_type type, void *handle, gd_object *parent, int32_t floor,
                      migung_error *error);

/* NULL unless the value is a live object of this type. */
gd_object *gd_object_of(const gd_value *value, gd_type type);

/* For the engine. A class's data is its gd_type_info. */
GDExtensionObjectPtr gd_create_instance(void *class_data, GDExtensionBool announce);
void gd_free_instance(void *class_data, GDExtensionClassInstancePtr instance);

#endif

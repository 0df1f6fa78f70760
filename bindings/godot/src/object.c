#include "object.h"

#include "class.h"

#include <stdlib.h>

/* By which the engine tells Object.notification from a later method of that name. */
static const GDExtensionInt notification_hash = 4023243586;

static void announce_made(GDExtensionObjectPtr shell) {
    gd_name class_name = gd_name_new("Object");
    gd_name method = gd_name_new("notification");
    const int64_t postinitialize = 0;
    const GDExtensionBool reversed = false;
    const GDExtensionConstTypePtr arguments[] = {&postinitialize, &reversed};
    gd.object_method_bind_ptrcall(
        gd.classdb_get_method_bind(&class_name, &method, notification_hash), shell, arguments,
        NULL);
    gd_name_free(&class_name);
    gd_name_free(&method);
}

static void destroy_handle(gd_type type, void *handle) {
    if (handle)
        gd_type_info_of(type)->definition->destroy(handle);
}

static gd_object *make_object(gd_type type, void *handle, bool announce) {
    static const GDExtensionInstanceBindingCallbacks no_callbacks = {0};
    gd_object *object = malloc(sizeof *object);
    if (!object) {
        destroy_handle(type, handle);
        return NULL;
    }
    gd_name base = gd_name_new("RefCounted");
    gd_name name = gd_name_new(gd_type_info_of(type)->name);
    *object = (gd_object){.type = type, .handle = handle};
    object->shell = gd.classdb_construct_object2(&base);
    gd.object_set_instance(object->shell, &name, object);
    gd.object_set_instance_binding(object->shell, gd.library, object, &no_callbacks);
    if (announce)
        announce_made(object->shell);
    gd_name_free(&base);
    gd_name_free(&name);
    return object;
}

gd_value gd_object_new(gd_type type, void *handle, migung_error *error) {
    return gd_child_new(type, handle, NULL, MIGUNG_NONE, error);
}

gd_value gd_child_new(gd_type type, void *handle, gd_object *parent, int32_t floor,
                      migung_error *error) {
    gd_object *object = make_object(type, handle, true);
    if (!object) {
        gd_no_memory(error);
        return gd_null();
    }
    object->floor = floor;
    object->parent = parent;
    if (parent)
        object->parent_reference = gd_wrap(GD_VARIANT(OBJECT), &parent->shell);
    return gd_wrap(GD_VARIANT(OBJECT), &object->shell);
}

gd_object *gd_object_of(const gd_value *value, gd_type type) {
    if (gd.variant_get_type(value) != GD_VARIANT(OBJECT))
        return NULL;
    /* By its id, since a value still holds the address of an object that was freed. */
    GDExtensionObjectPtr shell =
        gd.object_get_instance_from_id(gd.variant_get_object_instance_id(value));
    gd_object *object = shell ? gd.object_get_instance_binding(shell, gd.library, NULL) : NULL;
    return object && object->type == type ? object : NULL;
}

GDExtensionObjectPtr gd_create_instance(void *class_data, GDExtensionBool announce) {
    const gd_type_info *info = class_data;
    const gd_type type = (gd_type)(info - gd_type_info_of(GD_VOID));
    void *handle = info->definition->create();
    const gd_object *object = handle ? make_object(type, handle, announce) : NULL;
    return object ? object->shell : NULL;
}

void gd_free_instance(void *class_data, GDExtensionClassInstancePtr instance) {
    (void)class_data;
    gd_object *object = instance;
    destroy_handle(object->type, object->handle);
    gd_free(&object->parent_reference);
    free(object);
}

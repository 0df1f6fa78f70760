/* The library's entry, which tells the engine of each class in the table of types. */
#include "argument.h"
#include "call.h"

#include <stdio.h>

#ifdef _WIN32
#define EXPORT __declspec(dllexport)
#else
#define EXPORT __attribute__((visibility("default")))
#endif

/* Of the engine's PropertyHint and PropertyUsageFlags, which its C header leaves out. */
enum {
    HINT_ARRAY_TYPE = 31,
    USAGE_DEFAULT = 6,
    USAGE_EDITOR = 4,
    USAGE_ANY_VALUE = 1 << 17
};

/* What a GDExtensionPropertyInfo points to. */
typedef struct labels {
    gd_name name;
    gd_name class_name;
    gd_value hint;
} labels;

static GDExtensionPropertyInfo describe(const char *name, gd_type type, labels *texts) {
    const gd_type_info *info = gd_type_info_of(type);
    texts->name = gd_name_new(name);
    texts->class_name = gd_name_new(info->definition ? info->name : "");
    texts->hint = gd_text(gd_type_info_of(info->element)->name);
    return (GDExtensionPropertyInfo){
        .type = info->variant,
        .name = &texts->name,
        .class_name = &texts->class_name,
        .hint = info->element == GD_VOID ? 0 : HINT_ARRAY_TYPE,
        .hint_string = gd_contents(&texts->hint),
        .usage = USAGE_DEFAULT | (type == GD_SEED ? USAGE_ANY_VALUE : 0),
    };
}

static void free_labels(labels *texts) {
    gd_name_free(&texts->name);
    gd_name_free(&texts->class_name);
    gd_free(&texts->hint);
}

static void register_method(const gd_name *class_name, gd_name *name, const gd_method *method) {
    const int32_t count = gd_parameter_count(method);
    const int32_t required = gd_required_count(method);
    labels texts[GD_MAX_ARGUMENTS];
    GDExtensionPropertyInfo parameters[GD_MAX_ARGUMENTS];
    GDExtensionClassMethodArgumentMetadata metadata[GD_MAX_ARGUMENTS] = {0};
    gd_value fallbacks[GD_MAX_ARGUMENTS];
    GDExtensionVariantPtr fallback_pointers[GD_MAX_ARGUMENTS];
    for (int32_t i = 0; i < count; i++) {
        const gd_parameter *parameter = &method->parameters[i];
        parameters[i] = describe(parameter->name, parameter->type, &texts[i]);
        fallbacks[i] = gd_fallback(parameter);
        fallback_pointers[i] = &fallbacks[i];
    }
    labels result_texts;
    GDExtensionPropertyInfo result = describe("", method->result, &result_texts);
    const GDExtensionClassMethodInfo info = {
        .name = name,
        .method_userdata = (void *)method,
        .call_func = gd_call_with_variants,
        .ptrcall_func = gd_call_with_pointers,
        .method_flags = GDEXTENSION_METHOD_FLAG_NORMAL |
                        (method->kind == GD_STATIC ? GDEXTENSION_METHOD_FLAG_STATIC : 0),
        .has_return_value = method->result != GD_VOID,
        .return_value_info = &result,
        .argument_count = (uint32_t)count,
        .arguments_info = parameters,
        .arguments_metadata = metadata,
        .default_argument_count = (uint32_t)(count - required),
        .default_arguments = fallback_pointers + required,
    };
    gd.classdb_register_extension_class_method(gd.library, class_name, &info);
    free_labels(&result_texts);
    for (int32_t i = 0; i < count; i++) {
        free_labels(&texts[i]);
        gd_free(&fallbacks[i]);
    }
}

static void register_property(const gd_name *class_name, const gd_name *getter,
                              const gd_method *method) {
    labels texts;
    GDExtensionPropertyInfo info = describe(method->name, method->result, &texts);
    info.usage = USAGE_EDITOR;
    gd_name setter = gd_name_new("");
    gd.classdb_register_extension_class_property(gd.library, class_name, &info, &setter, getter);
    gd_name_free(&setter);
    free_labels(&texts);
}

static void register_methods(const gd_name *class_name, const gd_method *methods) {
    for (const gd_method *method = methods; method && method->name; method++) {
        char text[64];
        snprintf(text, sizeof text, "%s%s", method->kind == GD_PROPERTY ? "get_" : "",
                 method->name);
        gd_name name = gd_name_new(text);
        register_method(class_name, &name, method);
        if (method->kind == GD_PROPERTY)
            register_property(class_name, &name, method);
        gd_name_free(&name);
    }
}

static void register_constants(const gd_name *class_name, const gd_constant *constants) {
    gd_name no_enum = gd_name_new("");
    for (const gd_constant *constant = constants; constant && constant->name; constant++) {
        gd_name name = gd_name_new(constant->name);
        gd.classdb_register_extension_class_integer_constant(gd.library, class_name, &no_enum,
                                                             &name, constant->value, false);
        gd_name_free(&name);
    }
    gd_name_free(&no_enum);
}

static void register_class(const gd_type_info *type) {
    const gd_class *definition = type->definition;
    gd_name name = gd_name_new(type->name);
    gd_name base = gd_name_new("RefCounted");
    const GDExtensionClassCreationInfo4 info = {
        .is_abstract = !definition->create,
        .is_exposed = true,
        .create_instance_func = definition->create ? gd_create_instance : NULL,
        .free_instance_func = gd_free_instance,
        .class_userdata = (void *)type,
    };
    gd.classdb_register_extension_class4(gd.library, &name, &base, &info);
    for (size_t i = 0; i < sizeof definition->methods / sizeof definition->methods[0]; i++)
        register_methods(&name, definition->methods[i]);
    register_constants(&name, definition->constants);
    gd_name_free(&name);
    gd_name_free(&base);
}

static void initialize(void *context, GDExtensionInitializationLevel level) {
    (void)context;
    if (level != GDEXTENSION_INITIALIZATION_SCENE)
        return;
    for (gd_type type = GD_FIRST_CLASS; type < GD_TYPE_COUNT; type++)
        register_class(gd_type_info_of(type));
}

static void deinitialize(void *context, GDExtensionInitializationLevel level) {
    (void)context;
    if (level != GDEXTENSION_INITIALIZATION_SCENE)
        return;
    for (gd_type type = GD_FIRST_CLASS; type < GD_TYPE_COUNT; type++) {
        gd_name name = gd_name_new(gd_type_info_of(type)->name);
        gd.classdb_unregister_extension_class(gd.library, &name);
        gd_name_free(&name);
    }
}

EXPORT GDExtensionBool migung_godot_init(GDExtensionInterfaceGetProcAddress find,
                                         GDExtensionClassLibraryPtr library,
                                         GDExtensionInitialization *initialization);

GDExtensionBool migung_godot_init(GDExtensionInterfaceGetProcAddress find,
                                  GDExtensionClassLibraryPtr library,
                                  GDExtensionInitialization *initialization) {
    *initialization = (GDExtensionInitialization){
        .minimum_initialization_level = GDEXTENSION_INITIALIZATION_SCENE,
        .initialize = initialize,
        .deinitialize = deinitialize,
    };
    return gd_load_engine(find, library);
}

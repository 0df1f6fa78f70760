/* The engine's functions that the add-on calls. All of them exist in Godot 4.4. */
#ifndef GD_ENGINE_H
#define GD_ENGINE_H

#include <gdextension_interface.h>
#include <stdbool.h>
#include <stdint.h>

/* Each row is a function's name, and the end of the name of its type. */
#define GD_ENGINE_FUNCTIONS(ROW)                                                                   \
    ROW(array_set_typed, ArraySetTyped)                                                            \
    ROW(classdb_construct_object2, ClassdbConstructObject2)                                        \
    ROW(classdb_get_method_bind, ClassdbGetMethodBind)                                             \
    ROW(classdb_register_extension_class4, ClassdbRegisterExtensionClass4)                         \
    ROW(classdb_register_extension_class_integer_constant,                                         \
        ClassdbRegisterExtensionClassIntegerConstant)                                              \
    ROW(classdb_register_extension_class_method, ClassdbRegisterExtensionClassMethod)              \
    ROW(classdb_register_extension_class_property, ClassdbRegisterExtensionClassProperty)          \
    ROW(classdb_unregister_extension_class, ClassdbUnregisterExtensionClass)                       \
    ROW(get_variant_from_type_constructor, GetVariantFromTypeConstructor)                          \
    ROW(get_variant_to_type_constructor, GetVariantToTypeConstructor)                              \
    ROW(object_get_instance_binding, ObjectGetInstanceBinding)                                     \
    ROW(object_get_instance_from_id, ObjectGetInstanceFromId)                                      \
    ROW(object_method_bind_ptrcall, ObjectMethodBindPtrcall)                                       \
    ROW(object_set_instance, ObjectSetInstance)                                                    \
    ROW(object_set_instance_binding, ObjectSetInstanceBinding)                                     \
    ROW(packed_byte_array_operator_index_const, PackedByteArrayOperatorIndexConst)                 \
    ROW(packed_int32_array_operator_index_const, PackedInt32ArrayOperatorIndexConst)               \
    ROW(packed_int64_array_operator_index_const, PackedInt64ArrayOperatorIndexConst)               \
    ROW(packed_vector2_array_operator_index_const, PackedVector2ArrayOperatorIndexConst)           \
    ROW(packed_vector3_array_operator_index_const, PackedVector3ArrayOperatorIndexConst)           \
    ROW(ref_set_object, RefSetObject)                                                              \
    ROW(string_name_new_with_utf8_chars, StringNameNewWithUtf8Chars)                               \
    ROW(string_new_with_utf8_chars_and_len2, StringNewWithUtf8CharsAndLen2)                        \
    ROW(string_to_utf8_chars, StringToUtf8Chars)                                                   \
    ROW(variant_call, VariantCall)                                                                 \
    ROW(variant_can_convert_strict, VariantCanConvertStrict)                                       \
    ROW(variant_construct, VariantConstruct)                                                       \
    ROW(variant_destroy, VariantDestroy)                                                           \
    ROW(variant_get_object_instance_id, VariantGetObjectInstanceId)                                \
    ROW(variant_get_ptr_destructor, VariantGetPtrDestructor)                                       \
    ROW(variant_get_ptr_internal_getter, GetVariantGetInternalPtrFunc)                             \
    ROW(variant_get_type, VariantGetType)                                                          \
    ROW(variant_new_copy, VariantNewCopy)                                                          \
    ROW(variant_set, VariantSet)

#define GD_DECLARE_FUNCTION(name, type) GDExtensionInterface##type name;

typedef struct gd_engine {
    GDExtensionClassLibraryPtr library;
    GD_ENGINE_FUNCTIONS(GD_DECLARE_FUNCTION)
} gd_engine;

/* Written once, while the library loads. */
extern gd_engine gd;

/* False if the engine lacks a function. */
bool gd_load_engine(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library);

#endif

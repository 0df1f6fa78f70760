#include "call.h"

#include "argument.h"

int32_t gd_parameter_count(const gd_method *method) {
    int32_t count = 0;
    while (count < GD_MAX_ARGUMENTS && method->parameters[count].name)
        count++;
    return count;
}

int32_t gd_required_count(const gd_method *method) {
    int32_t count = gd_parameter_count(method);
    while (count > 0 && method->parameters[count - 1].optional)
        count--;
    return count;
}

static void free_arguments(const gd_method *method, gd_call *call) {
    for (int32_t i = gd_parameter_count(method) - 1; i >= 0; i--)
        gd_argument_free(&call->args[i]);
}

static gd_value run_checked(const gd_method *method, gd_call *call) {
    const int32_t count = gd_parameter_count(method);
    for (int32_t i = 0; i < count; i++)
        if (!gd_argument_read(&call->args[i], &method->parameters[i], call->error))
            return gd_null();
    return method->run(call);
}

/* Reading an error must not clear it. */
static void remember(const gd_method *method, const gd_call *call) {
    const bool reads_error = call->self ? call->self->type == GD_ERROR
                                        : method->result == GD_ERROR && !method->parameters[0].name;
    if (call->error->status != MIGUNG_OK)
        *gd_last_error() = *call->error;
    else if (!reads_error)
        gd_last_error()->status = MIGUNG_OK;
}

/* Gives a value of the method's result type, whatever happens, and frees the arguments. */
static gd_value run(const gd_method *method, gd_call *call) {
    gd_value result = run_checked(method, call);
    remember(method, call);
    free_arguments(method, call);
    if (call->error->status == MIGUNG_OK)
        return result;
    gd_free(&result);
    const bool is_number = gd_type_info_of(method->result)->variant == GD_VARIANT(INT);
    return is_number ? gd_int(MIGUNG_NONE) : gd_new(method->result);
}

static GDExtensionCallError take_variants(const gd_method *method, gd_call *call,
                                          const GDExtensionConstVariantPtr *arguments,
                                          GDExtensionInt given) {
    const int32_t count = gd_parameter_count(method);
    const int32_t required = gd_required_count(method);
    if (given > count)
        return (GDExtensionCallError){GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS, 0, count};
    if (given < required)
        return (GDExtensionCallError){GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS, 0, required};
    for (int32_t i = 0; i < count; i++) {
        const gd_parameter *parameter = &method->parameters[i];
        const int32_t expected = (int32_t)gd_type_info_of(parameter->type)->variant;
        if (i >= given)
            call->args[i].value = gd_fallback(parameter);
        else if (!gd_convert(arguments[i], parameter->type, &call->args[i].value))
            return (GDExtensionCallError){GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT, i, expected};
    }
    return (GDExtensionCallError){GDEXTENSION_CALL_OK, 0, 0};
}

void gd_call_with_variants(void *method_data, GDExtensionClassInstancePtr instance,
                           const GDExtensionConstVariantPtr *arguments, GDExtensionInt count,
                           GDExtensionVariantPtr result, GDExtensionCallError *error) {
    const gd_method *method = method_data;
    migung_error failure;
    failure.status = MIGUNG_OK;
    gd_call call = {.self = instance, .error = &failure};
    *error = take_variants(method, &call, arguments, count);
    if (error->error != GDEXTENSION_CALL_OK) {
        free_arguments(method, &call);
        return;
    }
    gd_free(result);
    *(gd_value *)result = run(method, &call);
}

static gd_value take_pointer(gd_type type, const void *pointer) {
    const GDExtensionVariantType variant = gd_type_info_of(type)->variant;
    if (!pointer)
        return gd_null();
    return variant == GD_VARIANT(NIL) ? gd_copy(pointer) : gd_wrap(variant, pointer);
}

/* `target` already holds a value of the type. */
static void give_pointer(gd_value *value, void *target) {
    const GDExtensionVariantType type = gd.variant_get_type(value);
    if (type == GD_VARIANT(OBJECT)) {
        gd.ref_set_object(target, *(GDExtensionObjectPtr *)gd_contents(value));
    } else if (type != GD_VARIANT(NIL)) {
        const GDExtensionPtrDestructor destroy = gd.variant_get_ptr_destructor(type);
        if (destroy)
            destroy(target);
        gd.get_variant_to_type_constructor(type)(target, value);
    }
}

void gd_call_with_pointers(void *method_data, GDExtensionClassInstancePtr instance,
                           const GDExtensionConstTypePtr *arguments, GDExtensionTypePtr result) {
    const gd_method *method = method_data;
    migung_error failure;
    failure.status = MIGUNG_OK;
    gd_call call = {.self = instance, .error = &failure};
    for (int32_t i = gd_parameter_count(method) - 1; i >= 0; i--)
        call.args[i].value = take_pointer(method->parameters[i].type, arguments[i]);
    gd_value value = run(method, &call);
    if (result)
        give_pointer(&value, result);
    gd_free(&value);
}

/* How a class is described: tables that registration and calls both read. */
#ifndef GD_CLASS_H
#define GD_CLASS_H

#include "failure.h"
#include "object.h"
#include "packed.h"

enum {
    GD_MAX_ARGUMENTS = 5
};

/* An argument that has been checked against its parameter's type. */
typedef struct gd_argument {
    gd_value value;
    void *memory;  /* behind `text` or `cells` */
    int64_t count; /* of a packed array */
    union {
        bool on;
        uint8_t byte;
        int32_t number;
        int64_t wide;
        uint64_t seed;
        float real;
        const char *text;
        migung_cell cell;
        migung_place place;
        gd_vector2 vector2;
        migung_vector vector3;
        const uint8_t *bytes;
        const int64_t *wides;
        migung_cell *cells;
        gd_object *object; /* never NULL */
    };
} gd_argument;

typedef struct gd_call {
    gd_object *self; /* NULL in a static method */
    migung_error *error;
    gd_argument args[GD_MAX_ARGUMENTS];
} gd_call;

typedef struct gd_parameter {
    const char *name;
    gd_type type;
    bool optional;
    int64_t fallback; /* of an optional number or bool; an optional array is empty */
} gd_parameter;

#define GD_ARG(name, type)                                                                         \
    { name, type, false, 0 }
#define GD_OPTIONAL(name, type, fallback)                                                          \
    { name, type, true, fallback }
#define GD_NO_ARGS                                                                                 \
    {                                                                                              \
        { 0 }                                                                                      \
    }

typedef enum gd_method_kind {
    GD_METHOD,
    GD_STATIC,
    GD_PROPERTY /* one that is only read, through a method with get_ before its name */
} gd_method_kind;

typedef struct gd_method {
    const char *name;
    /* To fail, it fills the call's error. Null then stands for its result's empty value. */
    gd_value (*run)(const gd_call *call);
    gd_method_kind kind;
    gd_type result;
    gd_parameter parameters[GD_MAX_ARGUMENTS];
} gd_method;

typedef struct gd_constant {
    const char *name;
    int64_t value;
} gd_constant;

/* Each table ends with a row of zeros. */
typedef struct gd_class {
    const gd_method *methods[3];
    const gd_constant *constants;
    void *(*create)(void); /* the handle for `new()`; NULL if scripts cannot make one */
    void (*destroy)(void *handle);
} gd_class;

#endif

#include "engine.h"

gd_engine gd;

/* By way of the one function type that compilers let stand for any other. */
#define LOAD_FUNCTION(name, type)                                                                  \
    gd.name = (GDExtensionInterface##type)(void (*)(void))find(#name);                             \
    missing += gd.name == NULL;

bool gd_load_engine(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library) {
    int missing = 0;
    gd.library = library;
    GD_ENGINE_FUNCTIONS(LOAD_FUNCTION)
    return missing == 0;
}

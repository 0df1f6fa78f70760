/* JavaScript cannot make a C function pointer, so each call that takes a visitor has a twin here
 * whose visitor is imported. */
#include <migung.h>

#define FROM_HOST(name) __attribute__((import_module("host"), import_name(name)))

FROM_HOST("key") migung_status host_key(void *context, const char *key, const char *value);
FROM_HOST("trace") void host_trace(void *context, const migung_trace_event *event);
FROM_HOST("fault") int32_t host_fault(void *context, const migung_fault *fault);
FROM_HOST("warning") void host_warning(void *context, const migung_error *warning);

MIGUNG_API migung_status js_recipe_visit(const migung_recipe *recipe, migung_keys which) {
    return migung_recipe_visit(recipe, which, host_key, NULL);
}

MIGUNG_API int32_t js_recipe_warnings(const migung_recipe *recipe) {
    return migung_recipe_warnings(recipe, host_warning, NULL);
}

MIGUNG_API void js_search_set_trace(migung_search *search, int32_t wanted) {
    migung_search_set_trace(search, wanted ? host_trace : NULL, NULL);
}

MIGUNG_API migung_status js_check(const migung_dungeon *dungeon, migung_error *error) {
    return migung_check(dungeon, host_fault, NULL, error);
}

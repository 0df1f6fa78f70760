#include "recipe/values/user_names.h"

#include "base/error.h"

#include <string.h>

static const char *fault_of_name(mg_span name, mg_name_use use) {
    if (name.start == name.end)
        return "is empty";
    if (!mg_span_is_utf8(name))
        return "is not UTF-8";
    if (!mg_span_is_printable(name))
        return "holds a control character";
    if (mg_span_length(mg_span_trimmed(name)) < mg_span_length(name))
        return "starts or ends with a space";
    if (mg_span_find(name, '.') < name.end)
        return "holds a dot, which separates the parts of a key";
    if (use == MG_NAME_OF_ROLE && mg_span_find(name, ',') < name.end)
        return "holds a comma, but a room has one role";
    if (use == MG_NAME_OF_ROLE &&
        (mg_span_find(name, '[') < name.end || mg_span_find(name, ']') < name.end))
        return "holds a square bracket, which marks a list of roles";
    if (use == MG_NAME_OF_MARKER &&
        (mg_span_is(name, "start") || mg_span_is(name, "exit") || mg_span_is(name, "key")))
        return "is reserved, since the generator places start, exit and key markers itself";
    return NULL;
}

migung_status mg_name_check(const char *key, mg_span name, mg_name_use use, migung_error *error) {
    const char *fault = fault_of_name(name, use);
    if (!fault && mg_span_length(name) <= MG_LONGEST_NAME_BYTES)
        return MIGUNG_OK;
    mg_excerpt shown = mg_excerpt_of(name);
    if (!fault)
        return mg_fail(error, MIGUNG_BAD_INPUT, key,
                       "%s: the name \"%s\" is over %d bytes long; choose a shorter one", key,
                       shown.text, MG_LONGEST_NAME_BYTES);
    return mg_fail(error, MIGUNG_BAD_INPUT, key, "%s: the name \"%s\" %s; choose another", key,
                   shown.text, fault);
}

static migung_status keep_checked_name(const char *key, mg_span value, mg_name_use use,
                                       mg_arena *arena, const char **name, migung_error *error) {
    migung_status status = mg_name_check(key, value, use, error);
    if (status != MIGUNG_OK)
        return status;
    char *copy = mg_arena_take_zeroed(arena, mg_span_length(value) + 1, 1);
    if (!copy)
        return mg_fail_no_memory(error);
    *name = memcpy(copy, value.start, mg_span_length(value));
    return MIGUNG_OK;
}

migung_status mg_name_read(const char *key, mg_span value, mg_name_use use, mg_arena *arena,
                           const char **name, migung_error *error) {
    value = mg_span_trimmed(value);
    if (value.start < value.end)
        return keep_checked_name(key, value, use, arena, name, error);
    *name = NULL;
    return MIGUNG_OK;
}

static void insert_role_once(const char **roles, int32_t *count, const char *role) {
    int32_t index = 0;
    while (index < *count && strcmp(roles[index], role) < 0)
        index++;
    if (index < *count && strcmp(roles[index], role) == 0)
        return;
    for (int32_t later = (*count)++; later > index; later--)
        roles[later] = roles[later - 1];
    roles[index] = role;
}

migung_status mg_roles_read(const migung_option *about, mg_span value, mg_arena *arena,
                            const char *const **roles, int32_t *count, migung_error *error) {
    mg_span rest = mg_span_unbracketed(value);
    *count = 0;
    if (rest.start == rest.end)
        return MIGUNG_OK;
    const char **list = (const char **)mg_arena_take(arena, (size_t)about->max, sizeof *list);
    if (!list)
        return mg_fail_no_memory(error);
    *roles = list;
    for (int32_t listed = 0; listed < about->max; listed++) {
        const char *role = "";
        migung_status status = keep_checked_name(about->key, mg_span_take_until(&rest, ','),
                                                 MG_NAME_OF_ROLE, arena, &role, error);
        if (status != MIGUNG_OK)
            return status;
        insert_role_once(list, count, role);
        if (!mg_span_skip(&rest, ','))
            return MIGUNG_OK;
    }
    return mg_fail(error, MIGUNG_BAD_INPUT, about->key, "%s may list %d roles at most", about->key,
                   about->max);
}

const char *mg_fixed_name(int32_t name) {
    static const char *const fixed_names[] = {
        [MIGUNG_NAME_PLAIN] = "plain",       [MIGUNG_NAME_START] = "start",
        [MIGUNG_NAME_EXIT] = "exit",         [MIGUNG_NAME_BOSS] = "boss",
        [MIGUNG_NAME_TREASURE] = "treasure", [MIGUNG_NAME_KEY] = "key"};
    return fixed_names[name];
}

int32_t mg_fixed_role_of(const char *role) {
    for (int32_t name = 0; role && name <= MIGUNG_NAME_KEY; name++) {
        if (strcmp(role, mg_fixed_name(name)) == 0)
            return name;
    }
    return MIGUNG_NONE;
}

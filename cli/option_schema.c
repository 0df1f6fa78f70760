/* The JSON Schema that lets an editor complete and check recipe files. */
#include "option_text.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

/* jansson passes a NULL from a failed allocation on, so only the last step needs a check. */

static json_t *whole_number(const migung_option *option) {
    return json_pack("{ss si si}", "type", "integer", "minimum", option->min, "maximum",
                     option->max);
}

static json_t *text_like(const char *pattern) {
    return json_pack("{ss ss}", "type", "string", "pattern", pattern);
}

static json_t *one_or_a_list(json_t *one) {
    return json_pack("{s[O {ss so}]}", "anyOf", one, "type", "array", "items", one);
}

static json_t *number_or_text(const migung_option *option, const char *pattern) {
    return json_pack("{s[oo]}", "anyOf", whole_number(option), text_like(pattern));
}

static json_t *one_of_choices(const char *choices) {
    json_t *names = json_array();
    while (*choices) {
        size_t length = strcspn(choices, ",");
        if (json_array_append_new(names, json_stringn(choices, length)) != 0) {
            json_decref(names);
            return NULL;
        }
        choices += length + (choices[length] == ',');
    }
    return json_pack("{so}", "enum", names);
}

static json_t *allowed_values(const migung_option *option) {
    switch (option->type) {
    case MIGUNG_OPTION_BOOLEAN:
        return json_pack("{ss}", "type", "boolean");
    case MIGUNG_OPTION_FRACTION:
        return json_pack("{ss sf sf}", "type", "number", "minimum", option->min / 1000.0, "maximum",
                         option->max / 1000.0);
    case MIGUNG_OPTION_INTEGER_LIST:
        return json_pack("{s[o {ss so si} {ss ss}]}", "anyOf", whole_number(option), "type",
                         "array", "items", whole_number(option), "minItems", 1, "type", "string",
                         "pattern", "^ *[0-9]+ *(, *[0-9]+ *)*$");
    case MIGUNG_OPTION_RANGE:
        return number_or_text(option, "^[0-9]+( *[.][.] *[0-9]+)?$");
    case MIGUNG_OPTION_FLOORS:
        return one_or_a_list(number_or_text(option, "^(all|none|[0-9][0-9., ]*)$"));
    case MIGUNG_OPTION_POINT:
        return json_pack("{s[o {ss so si si}]}", "anyOf", text_like("^(none|[0-9]+ *, *[0-9]+)$"),
                         "type", "array", "items", whole_number(option), "minItems", 2, "maxItems",
                         2);
    case MIGUNG_OPTION_COLOR:
        return text_like("^#?[0-9A-Fa-f]{6}$");
    case MIGUNG_OPTION_CHOICE:
        return one_of_choices(option->choices);
    case MIGUNG_OPTION_NAME:
        return text_like("^[^.]*$");
    case MIGUNG_OPTION_TEXT:
        return json_pack("{s[o {ss}]}", "anyOf",
                         json_pack("{ss si}", "type", "string", "maxLength", option->max), "type",
                         "number");
    case MIGUNG_OPTION_NAME_LIST:
        return one_or_a_list(text_like("^[^.]*$"));
    case MIGUNG_OPTION_DRAWING:
        return one_or_a_list(text_like("^[#.~+_<> A-Za-z\\r\\n]*$"));
    case MIGUNG_OPTION_MASK:
        return one_or_a_list(text_like("^[._ \\r\\n]*$"));
    case MIGUNG_OPTION_FLOW:
        return one_or_a_list(json_pack("{ss}", "type", "string"));
    default:
        return whole_number(option);
    }
}

static json_t *option_schema(const migung_option *option) {
    json_t *number = json_loads(option->default_value, JSON_DECODE_ANY, NULL);
    json_t *schema = json_pack("{ss so}", "description", option->help, "default",
                               number ? number : json_string(option->default_value));
    if (json_object_update_new(schema, allowed_values(option)) == 0)
        return schema;
    json_decref(schema);
    return NULL;
}

static json_t *empty_group(void) {
    return json_pack("{s[ss] sb s{} s{}}", "type", "object", "null", "additionalProperties", 0,
                     "properties", "patternProperties");
}

/* Where a group keeps the schema of one or more dotted parts of a key, and under what name: the
 * parts themselves, or a regular expression if one of them is the user's to choose. */
static json_t *members_for(json_t *group, const char *parts, size_t length, cli_phrase *name) {
    snprintf(name->text, sizeof name->text, "%.*s", (int)length, parts);
    if (!strpbrk(name->text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"))
        return json_object_get(group, "properties");
    char expression[sizeof name->text] = "^";
    for (const char *part = name->text; *part;) {
        int part_length = (int)strcspn(part, ".");
        bool is_last = !part[part_length];
        const char *after = is_last ? "$" : "[.]";
        size_t used = strlen(expression);
        if (*part >= 'a')
            snprintf(expression + used, sizeof expression - used, "%.*s%s", part_length, part,
                     after);
        else
            snprintf(expression + used, sizeof expression - used, "%s%s",
                     strcmp(part, "LETTER") == 0 ? "[A-Za-z]" : "[^.]+", after);
        part += part_length + !is_last;
    }
    memcpy(name->text, expression, sizeof expression);
    return json_object_get(group, "patternProperties");
}

/* Adds what is left of an option's key to a group, in each mix of nested and dotted parts. */
static bool add_option(json_t *group, const migung_option *option, const char *rest) {
    cli_phrase name;
    for (const char *dot = strchr(rest, '.'); dot; dot = strchr(dot + 1, '.')) {
        json_t *members = members_for(group, rest, (size_t)(dot - rest), &name);
        if (!json_object_get(members, name.text) &&
            json_object_set_new(members, name.text, empty_group()) != 0)
            return false;
        if (!add_option(json_object_get(members, name.text), option, dot + 1))
            return false;
    }
    json_t *members = members_for(group, rest, strlen(rest), &name);
    return json_object_set_new(members, name.text, option_schema(option)) == 0;
}

static json_t *preset_names(void) {
    json_t *names = json_array();
    for (int32_t index = 0; index < migung_preset_count(); index++) {
        if (json_array_append_new(names, json_string(migung_preset_at(index)->name)) != 0) {
            json_decref(names);
            return NULL;
        }
    }
    return names;
}

/* What a file may hold beside the recipe's keys. */
static json_t *file_properties(void) {
    return json_pack("{s{ss} s{ss so} s{ss s[sss] s{ss}}}", "$schema", "type", "string", "preset",
                     "description", "A built-in recipe to start from.", "enum", preset_names(),
                     "include", "description", "Recipe files to read first, relative to this one.",
                     "type", "string", "array", "null", "items", "type", "string");
}

migung_status cli_write_schema(void *context, FILE *stream, migung_error *error) {
    (void)context;
    json_t *schema =
        json_pack("{ss ss s[ss] sb so s{}}", "$schema", "http://json-schema.org/draft-07/schema#",
                  "title", "migung recipe", "type", "object", "null", "additionalProperties", 0,
                  "properties", file_properties(), "patternProperties");
    bool is_whole = schema != NULL;
    for (int32_t index = 0; cli_option_at(index) && is_whole; index++)
        is_whole = add_option(schema, cli_option_at(index), cli_option_at(index)->key);
    char *text = is_whole ? json_dumps(schema, JSON_INDENT(2) | JSON_REAL_PRECISION(10)) : NULL;
    json_decref(schema);
    if (!text)
        return cli_no_memory(error);
    fprintf(stream, "%s\n", text);
    free(text);
    return MIGUNG_OK;
}

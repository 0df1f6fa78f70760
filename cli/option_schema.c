/* The JSON Schema that lets an editor complete and check recipe files. */
#include "option_text.h"

#include <jansson.h>
#include <stdlib.h>

/* jansson passes a NULL from a failed allocation on, so only the last step needs a check. */

static json_t *whole_number(const migung_option *option) {
    return json_pack("{ss si si}", "type", "integer", "minimum", option->min, "maximum",
                     option->max);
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
    default:
        return whole_number(option);
    }
}

static json_t *option_schema(const migung_option *option) {
    json_t *schema = json_pack("{ss so}", "description", option->help, "default",
                               json_loads(option->default_value, JSON_DECODE_ANY, NULL));
    if (json_object_update_new(schema, allowed_values(option)) == 0)
        return schema;
    json_decref(schema);
    return NULL;
}

static json_t *empty_group(void) {
    return json_pack("{s[ss] sb s{}}", "type", "object", "null", "additionalProperties", 0,
                     "properties");
}

/* Adds an option twice: within its group, and as a dotted key. */
static bool add_option(json_t *properties, int32_t index) {
    const migung_option *option = migung_option_at(index);
    cli_phrase group = cli_option_group(option);
    if (cli_option_opens_group(index) &&
        json_object_set_new(properties, group.text, empty_group()) != 0)
        return false;
    json_t *members = json_object_get(json_object_get(properties, group.text), "properties");
    return json_object_set_new(members, cli_option_name(option), option_schema(option)) == 0 &&
           json_object_set_new(properties, option->key, option_schema(option)) == 0;
}

migung_status cli_write_schema(void *context, FILE *stream, migung_error *error) {
    (void)context;
    json_t *schema =
        json_pack("{ss ss s[ss] sb s{s{ss}}}", "$schema", "http://json-schema.org/draft-07/schema#",
                  "title", "migung recipe", "type", "object", "null", "additionalProperties", 0,
                  "properties", "$schema", "type", "string");
    bool is_whole = schema != NULL;
    for (int32_t index = 0; index < migung_option_count() && is_whole; index++)
        is_whole = add_option(json_object_get(schema, "properties"), index);
    char *text = is_whole ? json_dumps(schema, JSON_INDENT(2) | JSON_REAL_PRECISION(10)) : NULL;
    json_decref(schema);
    if (!text)
        return cli_no_memory(error);
    fprintf(stream, "%s\n", text);
    free(text);
    return MIGUNG_OK;
}

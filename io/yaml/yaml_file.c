#include "yaml/yaml_file.h"

#include "common/contents.h"
#include "common/failure.h"
#include "yaml/json_escapes.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_MEBIBYTES = 8,
    MOST_BYTES = MOST_MEBIBYTES << 20,
    MOST_ITEMS = 250000,
    MOST_REFERENCES = 10000, /* libyaml looks each one up in a plain list */
    LONGEST_ANCHOR = 128
};

#define RECIPE_KINDS "a recipe is YAML or JSON, such as 'migung init' writes"

typedef struct source {
    const char *path;
    unsigned char *bytes;
    size_t length;
    mio_spending *spent;
} source;

mio_place mio_yaml_place(yaml_mark_t mark) {
    return (mio_place){(int32_t)mark.line + 1, (int32_t)mark.column + 1};
}

migung_status mio_yaml_refuse(migung_error *error, const char *path, yaml_mark_t mark,
                              const char *format, ...) {
    char cause[sizeof error->message + 1]; /* one more, so that mio_fail does any cutting */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    mio_place place = mio_yaml_place(mark);
    mio_fail(error, MIGUNG_BAD_INPUT, "%s", cause);
    mio_locate(error, path, place.line, place.column);
    return MIGUNG_BAD_INPUT;
}

bool mio_yaml_is_null(const yaml_node_t *node) {
    static const char *const spellings[] = {"", "~", "null", "Null", "NULL"};
    if (!node)
        return true;
    if (node->type != YAML_SCALAR_NODE || node->data.scalar.style != YAML_PLAIN_SCALAR_STYLE)
        return false;
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++) {
        if (strcmp((const char *)node->data.scalar.value, spellings[i]) == 0)
            return true;
    }
    return false;
}

/* The stream may be a pipe, so its size is known only by reading it. */
static migung_status read_source(FILE *stream, source *file, migung_error *error) {
    file->length = fread(file->bytes, 1, MOST_BYTES + 1, stream);
    if (ferror(stream))
        return mio_fail(error, MIGUNG_IO_FAILED, "%s: cannot read the recipe: %s", file->path,
                        strerror(errno));
    file->spent->file_bytes += file->length;
    if (file->spent->file_bytes > MOST_BYTES)
        return mio_fail(error, MIGUNG_BAD_INPUT,
                        "%s: with its includes, a recipe may hold at most %d MiB", file->path,
                        MOST_MEBIBYTES);
    file->bytes[file->length] = '\0';
    return MIGUNG_OK;
}

/* Up to a zero byte, so of UTF-16 there is next to nothing. */
static mio_lines lines_of(const source *file) {
    char *text = (char *)file->bytes;
    return (mio_lines){.rest = mio_text_of(&(mio_contents){text, strlen(text)})};
}

/* libyaml gives only an offset for bytes that are not text. */
static yaml_mark_t mark_at_offset(const source *file, const yaml_parser_t *parser) {
    size_t unit = parser->encoding == YAML_UTF8_ENCODING ? 1 : 2;
    size_t low_byte = parser->encoding == YAML_UTF16BE_ENCODING;
    yaml_mark_t mark = {0};
    for (size_t at = low_byte; at < parser->problem_offset && at < file->length; at += unit) {
        if (file->bytes[at] == '\n')
            mark = (yaml_mark_t){.line = mark.line + 1};
        else if (unit == 2 || (file->bytes[at] & 0xC0) != 0x80)
            mark.column++;
    }
    return mark;
}

/* What comes along with pasted text, and which libyaml blames on something else; or NULL. */
static const char *advice_for_strays(const source *file) {
    mio_lines lines = lines_of(file);
    while (mio_next_line(&lines)) {
        const char *start = mio_take_word(&lines.line).at;
        if (strncmp(start, "```", 3) == 0)
            return "; remove the ``` lines, which are Markdown";
        if (strncmp(start, "//", 2) == 0)
            return "; a comment starts with #, not //";
    }
    if (strstr((const char *)file->bytes, ":\xC2\xA0"))
        return "; a colon has a no-break space after it, so retype that as a plain one";
    return NULL;
}

static const char *advice_for(const source *file, const char *problem) {
    const char *advice = advice_for_strays(file);
    if (advice)
        return advice;
    if (strstr(problem, "cannot start any token") || strstr(problem, "tab character"))
        return "; indent with spaces, not tabs, and quote text that starts with a symbol";
    if (strstr(problem, "mapping values are not allowed") || strstr(problem, "expected key") ||
        strstr(problem, "expected ':'"))
        return "; check the indentation, and that each key has a colon and a space after it; in a "
               "prefab's map, indent with _ rather than spaces";
    if (strstr(problem, "Unicode character escape"))
        return "; write the character itself: only JSON has pairs of \\u escapes, and needs both";
    return "";
}

/* Other bytes that are not UTF-8 may be text in another encoding, but a zero never is. */
static bool is_binary(const source *file, const yaml_parser_t *parser) {
    return parser->encoding == YAML_UTF8_ENCODING && memchr(file->bytes, 0, file->length);
}

static migung_status refuse_syntax(const source *file, const yaml_parser_t *parser,
                                   migung_error *error) {
    if (parser->error == YAML_MEMORY_ERROR || !parser->problem)
        return mio_fail_no_memory(error);
    if (parser->error == YAML_READER_ERROR && is_binary(file, parser))
        return mio_yaml_refuse(error, file->path, mark_at_offset(file, parser),
                               "this is not plain text; " RECIPE_KINDS);
    if (parser->error == YAML_READER_ERROR)
        return mio_yaml_refuse(error, file->path, mark_at_offset(file, parser),
                               "%s; save the recipe as plain text in UTF-8", parser->problem);
    if (!parser->context)
        return mio_yaml_refuse(error, file->path, parser->problem_mark, "not valid YAML: %s%s",
                               parser->problem, advice_for(file, parser->problem));
    return mio_yaml_refuse(error, file->path, parser->problem_mark,
                           "not valid YAML: %s (%s, line %d)%s", parser->problem, parser->context,
                           mio_yaml_place(parser->context_mark).line,
                           advice_for(file, parser->problem));
}

typedef struct tally {
    int depth;
    mio_spending *spent;
} tally;

static void count_token(tally *seen, yaml_token_type_t type) {
    switch (type) {
    case YAML_BLOCK_MAPPING_START_TOKEN:
    case YAML_BLOCK_SEQUENCE_START_TOKEN:
    case YAML_FLOW_MAPPING_START_TOKEN:
    case YAML_FLOW_SEQUENCE_START_TOKEN:
        seen->depth++;
        break;
    case YAML_BLOCK_END_TOKEN:
    case YAML_FLOW_MAPPING_END_TOKEN:
    case YAML_FLOW_SEQUENCE_END_TOKEN:
        seen->depth -= seen->depth > 0;
        break;
    case YAML_KEY_TOKEN:
    case YAML_BLOCK_ENTRY_TOKEN:
    case YAML_FLOW_ENTRY_TOKEN:
    case YAML_DOCUMENT_START_TOKEN:
        seen->spent->items++;
        break;
    case YAML_ANCHOR_TOKEN:
    case YAML_ALIAS_TOKEN:
        seen->spent->references++;
        break;
    default:
        break;
    }
}

static migung_status review_token(const source *file, const tally *seen, const yaml_token_t *token,
                                  migung_error *error) {
    yaml_mark_t mark = token->start_mark;
    if (token->type == YAML_TAG_DIRECTIVE_TOKEN) /* libyaml would copy its prefix at each use */
        return mio_yaml_refuse(error, file->path, mark, "a recipe has no use for %%TAG; remove it");
    if (token->type == YAML_ANCHOR_TOKEN &&
        strlen((const char *)token->data.anchor.value) > LONGEST_ANCHOR)
        return mio_yaml_refuse(error, file->path, mark, "an anchor may have at most %d letters",
                               LONGEST_ANCHOR);
    if (seen->depth > MIO_YAML_MOST_DEPTH)
        return mio_yaml_refuse(error, file->path, mark,
                               "a recipe file may nest at most %d levels deep",
                               MIO_YAML_MOST_DEPTH);
    if (seen->spent->items > MOST_ITEMS)
        return mio_yaml_refuse(error, file->path, mark,
                               "a recipe may hold at most %d keys and list entries", MOST_ITEMS);
    if (seen->spent->references > MOST_REFERENCES)
        return mio_yaml_refuse(error, file->path, mark,
                               "a recipe may hold at most %d anchors and aliases", MOST_REFERENCES);
    return MIGUNG_OK;
}

/* libyaml takes quadratic time over deep nesting and over many anchors, so a pass over the bare
 * tokens comes first. It leaves mistakes of syntax to the load, which finds the earliest. */
static migung_status check_limits(const source *file, yaml_parser_t *parser, migung_error *error) {
    tally seen = {.spent = file->spent};
    yaml_token_t token;
    while (yaml_parser_scan(parser, &token) && token.type != YAML_NO_TOKEN) {
        count_token(&seen, token.type);
        migung_status status = review_token(file, &seen, &token, error);
        yaml_token_delete(&token);
        if (status != MIGUNG_OK)
            return status;
    }
    return parser->error == YAML_MEMORY_ERROR ? mio_fail_no_memory(error) : MIGUNG_OK;
}

/* A closing `---` makes an empty document, which is harmless. */
static migung_status check_rest_is_empty(const source *file, yaml_parser_t *parser,
                                         migung_error *error) {
    migung_status status = MIGUNG_OK;
    for (bool has_more = true; has_more && status == MIGUNG_OK;) {
        yaml_document_t next;
        if (!yaml_parser_load(parser, &next))
            return refuse_syntax(file, parser, error);
        const yaml_node_t *root = yaml_document_get_root_node(&next);
        has_more = root != NULL;
        if (!mio_yaml_is_null(root))
            status = mio_yaml_refuse(error, file->path, next.start_mark,
                                     "a second YAML document starts here, but a file holds one "
                                     "recipe; remove the ---, or split the file");
        yaml_document_delete(&next);
    }
    return status;
}

int32_t mio_yaml_block_column(const yaml_node_t *block) {
    return (int32_t)block->end_mark.column;
}

/* libyaml takes a block's indent off and does not say how deep it was. It is kept in the end mark's
 * column, which nothing else reads. Nodes are in the file's order. */
static void note_block_columns(const source *file, yaml_document_t *document) {
    mio_lines lines = lines_of(file);
    for (yaml_node_t *node = document->nodes.start; node < document->nodes.top; node++) {
        if (node->type != YAML_SCALAR_NODE || node->data.scalar.style != YAML_LITERAL_SCALAR_STYLE)
            continue;
        const char *text = (const char *)node->data.scalar.value;
        size_t blank_lines = strspn(text, "\n");
        size_t number = node->start_mark.line + 2 + blank_lines;
        while ((size_t)lines.number < number && mio_next_line(&lines))
            continue;
        size_t kept = strspn(text + blank_lines, " ");
        size_t indent =
            lines.line.at && (size_t)lines.number == number ? strspn(lines.line.at, " ") : 0;
        node->end_mark.column = indent > kept ? indent - kept + 1 : 0;
    }
}

static migung_status load_only_document(const source *file, yaml_parser_t *parser,
                                        yaml_document_t *document, migung_error *error) {
    if (!yaml_parser_load(parser, document))
        return refuse_syntax(file, parser, error);
    migung_status status = check_rest_is_empty(file, parser, error);
    if (status == MIGUNG_OK)
        note_block_columns(file, document);
    else
        yaml_document_delete(document);
    return status;
}

static bool start_parser(yaml_parser_t *parser, const source *file) {
    if (!yaml_parser_initialize(parser))
        return false;
    yaml_parser_set_input_string(parser, file->bytes, file->length);
    return true;
}

/* To YAML, a map with a wall all round is only comments, and would pass for the default recipe. */
static bool is_walled_map(const source *file) {
    mio_lines lines = lines_of(file);
    if (!strstr(lines.rest.at, "#.."))
        return false;
    while (mio_next_filled_line(&lines)) {
        mio_span row = mio_trim_end(lines.line);
        if (row.at[strspn(row.at, " ")] != '#' || row.at[row.length - 1] != '#')
            return false;
    }
    return lines.number > 2;
}

static migung_status parse_source(const source *file, yaml_document_t *document,
                                  migung_error *error) {
    if (is_walled_map(file))
        return mio_yaml_refuse(error, file->path, (yaml_mark_t){0},
                               "this is a text map, which 'migung path' reads; " RECIPE_KINDS);
    yaml_parser_t parser;
    if (!start_parser(&parser, file))
        return mio_fail_no_memory(error);
    migung_status status = check_limits(file, &parser, error);
    yaml_parser_delete(&parser);
    if (status != MIGUNG_OK)
        return status;

    if (!start_parser(&parser, file))
        return mio_fail_no_memory(error);
    status = load_only_document(file, &parser, document, error);
    yaml_parser_delete(&parser);
    return status;
}

migung_status mio_yaml_load(FILE *stream, const char *path, mio_spending *spent,
                            yaml_document_t *document, migung_error *error) {
    source file = {path, malloc(MOST_BYTES + 1), 0, spent};
    if (!file.bytes)
        return mio_fail_no_memory(error);
    migung_status status = read_source(stream, &file, error);
    if (status == MIGUNG_OK) {
        mio_join_surrogate_pairs(file.bytes, file.length);
        status = parse_source(&file, document, error);
    }
    free(file.bytes);
    return status;
}

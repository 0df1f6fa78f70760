/* The flow language's words, and their places. */
#include "recipe/flow/parser.h"
#include "recipe/values/user_names.h"

static bool starts_character(char byte) {
    return ((uint8_t)byte & 0xC0) != 0x80;
}

mg_point mg_parser_place(mg_flow_parser *parser, const char *at) {
    while (parser->counted < at)
        parser->place.x += starts_character(*parser->counted++);
    while (parser->counted > at)
        parser->place.x -= starts_character(*--parser->counted);
    return parser->place;
}

/* Beyond ASCII, all is a letter but Unicode's blocks of spaces, punctuation and symbols, which are
 * what a word processor puts in place of a space or a dash. */
static bool is_flow_letter(int32_t point) {
    static const mg_range signs[] = {
        {0x80, 0xBF},     {0xD7, 0xD7},     {0xF7, 0xF7},     {0x2000, 0x2BFF},   {0x2E00, 0x2E7F},
        {0x3000, 0x3004}, {0x3008, 0x3020}, {0xE000, 0xF8FF}, {0xFE00, 0xFE6F},   {0xFEFF, 0xFF0F},
        {0xFF1A, 0xFF20}, {0xFF3B, 0xFF40}, {0xFF5B, 0xFF65}, {0x1F000, 0x1FBFF}, {0xFFE0, 0xFFFF}};
    if (point < 0x80) {
        int lower = mg_lower_case((char)point);
        return (lower >= 'a' && lower <= 'z') || mg_is_digit((char)point) || point == '_';
    }
    for (size_t i = 0; i < sizeof signs / sizeof *signs; i++) {
        if (point >= signs[i].least && point <= signs[i].most)
            return false;
    }
    return true;
}

mg_span mg_take_flow_word(mg_span *rest) {
    const char *start = rest->start;
    while (rest->start < rest->end) {
        const uint8_t *bytes = (const uint8_t *)rest->start;
        int32_t length = 1 + (bytes[0] >= 0xC0) + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
        int32_t point = length == 1 ? bytes[0] : bytes[0] & (0x7F >> length);
        for (int32_t i = 1; i < length; i++)
            point = point << 6 | (bytes[i] & 0x3F);
        if (!is_flow_letter(point))
            break;
        rest->start += length;
    }
    return (mg_span){start, rest->start};
}

/* Anything else would need quotes in Mermaid. */
static bool is_plain_flow_name(mg_span name) {
    do
        mg_take_flow_word(&name);
    while (mg_span_skip(&name, ' ') || mg_span_skip(&name, '-'));
    return name.start == name.end;
}

migung_status mg_parser_keep_name(mg_flow_parser *parser, mg_span name, int32_t *offset) {
    mg_chart *chart = parser->chart;
    int32_t longest = chart->kind == MG_CHART_FILLED ? MG_LONGEST_NAME_BYTES : MG_LONGEST_FLOW_WORD;
    if (mg_span_length(name) > (size_t)longest || !is_plain_flow_name(name)) {
        mg_excerpt shown = mg_excerpt_of(name);
        return mg_chart_refuse(parser->judge, mg_parser_place(parser, name.start),
                               "\"%s\" cannot be a name; use letters, digits, spaces, - and _, and "
                               "%d bytes at most",
                               shown.text, longest);
    }
    *offset = chart->names_size;
    for (const char *at = name.start; at < name.end; at++) {
        if (*at != ' ' || at[-1] != ' ')
            parser->names[chart->names_size++] = *at;
    }
    parser->names[chart->names_size++] = '\0';
    return MIGUNG_OK;
}

/* The flow language's lines: chains of rooms and links, in a subset of Mermaid's flowcharts. */
#include "base/error.h"
#include "recipe/flow/parser.h"

#include <string.h>

enum {
    MOST_FILLED_BYTES = 1 << 21,
    ARROW_LENGTH = 3
};

static bool span_starts_with(mg_span span, const char *text) {
    return mg_span_length(span) >= strlen(text) && memcmp(span.start, text, strlen(text)) == 0;
}

static bool is_among_words(mg_span word, const char *const *words) {
    while (*words && !mg_span_is(word, *words))
        words++;
    return *words != NULL;
}

static migung_status refuse_unexpected(mg_flow_parser *parser, mg_span rest, const char *expected) {
    mg_point place = mg_parser_place(parser, rest.start);
    if (rest.start == rest.end)
        return mg_chart_refuse(parser->judge, place, "the line ends, but needs %s", expected);
    mg_excerpt shown = mg_excerpt_of(rest);
    bool is_typeset = (uint8_t)*rest.start >= 0x80;
    return mg_chart_refuse(parser->judge, place, "found \"%s\", but expected %s%s", shown.text,
                           expected, is_typeset ? "; retype any special space or dash" : "");
}

/* Takes what stands before `closer`, and the closer too. */
static migung_status take_label(mg_flow_parser *parser, mg_span *rest, char closer,
                                mg_span *label) {
    const char *opener = rest->start - 1;
    *label = mg_span_take_until(rest, closer);
    if (mg_span_skip(rest, closer))
        return MIGUNG_OK;
    return mg_chart_refuse(parser->judge, mg_parser_place(parser, opener),
                           "this label never ends; close it with %c", closer);
}

/* ---- Rooms ---------------------------------------------------------------------------------- */

static int32_t *slot_of_room(const mg_flow_parser *parser, mg_span id) {
    uint32_t hash = 0;
    for (const char *at = id.start; at < id.end; at++)
        hash = (hash ^ hash >> 15 ^ (uint8_t)*at) * UINT32_C(0x9E3779B1);
    for (uint32_t index = hash % parser->slot_count;; index = (index + 1) % parser->slot_count) {
        int32_t *slot = &parser->room_slots[index];
        if (*slot == 0 || mg_span_is(id, mg_chart_id(parser->chart, *slot - 1)))
            return slot;
    }
}

static migung_status add_chart_room(mg_flow_parser *parser, mg_span id) {
    static const char *const keywords[] = {"end",   "graph",    "flowchart", "subgraph", "style",
                                           "class", "classDef", "linkStyle", "click",    NULL};
    mg_chart *chart = parser->chart;
    mg_chart_room room = {.use = MIGUNG_NONE, .place = mg_parser_place(parser, id.start)};
    if (is_among_words(id, keywords))
        return mg_chart_refuse(parser->judge, room.place,
                               "\"%.*s\" is a word of Mermaid's that flows do not have; a line "
                               "holds only rooms and links, so drop it or choose another id",
                               (int)mg_span_length(id), id.start);
    if (chart->room_count == MG_MOST_FLOW_ROOMS)
        return mg_chart_refuse(parser->judge, room.place,
                               "a flow may have %d rooms at most; spread them over several floors",
                               MG_MOST_FLOW_ROOMS);
    migung_status status = mg_parser_keep_name(parser, id, &room.id);
    room.role = room.id;
    chart->rooms[chart->room_count++] = room;
    return status;
}

static migung_status take_room(mg_flow_parser *parser, mg_span *rest, int32_t *index) {
    *rest = mg_span_trimmed(*rest);
    mg_span id = mg_take_flow_word(rest);
    if (id.start == id.end)
        return refuse_unexpected(parser, *rest, "a room's id of letters, digits and _");
    int32_t *slot = slot_of_room(parser, id);
    if (*slot == 0) {
        migung_status status = add_chart_room(parser, id);
        if (status != MIGUNG_OK)
            return status;
        *slot = parser->chart->room_count;
    }
    *index = *slot - 1;
    *rest = mg_span_trimmed(*rest);
    if (!mg_span_skip(rest, '['))
        return MIGUNG_OK;
    mg_chart_room *room = &parser->chart->rooms[*index];
    if (room->has_label)
        return mg_chart_refuse(parser->judge, mg_parser_place(parser, id.start),
                               "%s has a label already; put all in one, with commas between",
                               mg_chart_id(parser->chart, *index));
    room->has_label = true;
    mg_span label;
    migung_status status = take_label(parser, rest, ']', &label);
    return status == MIGUNG_OK ? mg_parse_room_label(parser, label, *index) : status;
}

/* ---- Links ---------------------------------------------------------------------------------- */

static migung_status take_arrow(mg_flow_parser *parser, mg_span *rest, mg_chart_link *link) {
    if (span_starts_with(*rest, "---"))
        link->door = MIGUNG_DOOR_ARCH;
    else if (span_starts_with(*rest, "-->"))
        link->door = MIGUNG_DOOR_ONE_WAY;
    else if (span_starts_with(*rest, "-.-"))
        link->door = MIGUNG_DOOR_SECRET;
    else
        return refuse_unexpected(parser, *rest, "a [label] or a link: ---, --> or -.-");
    mg_span after = {rest->start + ARROW_LENGTH, rest->end};
    if (span_starts_with(after, "-") || span_starts_with(after, ">"))
        return refuse_unexpected(parser, *rest, "a link of three signs: ---, --> or -.-");
    *rest = mg_span_trimmed(after);
    if (!mg_span_skip(rest, '|'))
        return MIGUNG_OK;
    mg_span label;
    migung_status status = take_label(parser, rest, '|', &label);
    return status == MIGUNG_OK ? mg_parse_link_label(parser, label, link) : status;
}

/* Takes a link from `*room` and the room after it, which `*room` then is. */
static migung_status take_link(mg_flow_parser *parser, mg_span *rest, int32_t *room) {
    mg_chart *chart = parser->chart;
    mg_chart_link link = {.left = *room,
                          .lock_name = MIGUNG_NONE,
                          .key = MIGUNG_NONE,
                          .use = MIGUNG_NONE,
                          .place = mg_parser_place(parser, rest->start)};
    migung_status status = take_arrow(parser, rest, &link);
    if (status == MIGUNG_OK)
        status = take_room(parser, rest, &link.right);
    if (status != MIGUNG_OK)
        return status;
    if (link.left == link.right)
        return mg_chart_refuse(parser->judge, link.place,
                               "this links %s to itself; name a second room on the loop",
                               mg_chart_id(chart, link.left));
    if (chart->link_count == MG_MOST_FLOW_LINKS)
        return mg_chart_refuse(parser->judge, link.place,
                               "a flow may have %d links at most; drop some", MG_MOST_FLOW_LINKS);
    chart->links[chart->link_count++] = link;
    *room = link.right;
    return MIGUNG_OK;
}

/* ---- Lines ---------------------------------------------------------------------------------- */

static migung_status read_chain(mg_flow_parser *parser, mg_span rest) {
    int32_t room = MIGUNG_NONE;
    migung_status status = take_room(parser, &rest, &room);
    for (rest = mg_span_trimmed(rest); status == MIGUNG_OK && rest.start < rest.end;) {
        status = take_link(parser, &rest, &room);
        rest = mg_span_trimmed(rest);
    }
    return status;
}

static migung_status read_statement(mg_flow_parser *parser, mg_span statement) {
    static const char *const headings[] = {"flowchart", "graph", NULL};
    static const char *const directions[] = {"", "LR", "RL", "TB", "TD", "BT", NULL};
    if (statement.start == statement.end)
        return MIGUNG_OK;
    mg_span rest = statement;
    if (parser->chart->room_count > 0 || !is_among_words(mg_take_flow_word(&rest), headings))
        return read_chain(parser, statement);
    rest = mg_span_trimmed(rest);
    if (is_among_words(rest, directions))
        return MIGUNG_OK;
    return refuse_unexpected(parser, rest,
                             "LR, RL, TB, TD or BT, and then a new line; in YAML, write map: | to "
                             "keep the lines apart");
}

static mg_span before_comment(mg_span line) {
    for (const char *at = line.start; at + 1 < line.end; at++) {
        if (at[0] == '%' && at[1] == '%')
            return (mg_span){line.start, at};
    }
    return line;
}

static bool is_printable_but_for_tabs(mg_span line) {
    while (mg_span_is_printable(mg_span_take_until(&line, '\t'))) {
        if (!mg_span_skip(&line, '\t'))
            return true;
    }
    return false;
}

static migung_status read_flow_line(mg_flow_parser *parser, mg_span line) {
    if (!is_printable_but_for_tabs(line) || mg_span_find(line, '\r') < line.end)
        return refuse_unexpected(parser, line, "UTF-8 with no control character");
    if (span_starts_with(line, "```"))
        return refuse_unexpected(parser, line, "rooms; remove the ``` lines, which are Markdown");
    mg_span rest = before_comment(line);
    migung_status status = MIGUNG_OK;
    do
        status = read_statement(parser, mg_span_take_until(&rest, ';'));
    while (status == MIGUNG_OK && mg_span_skip(&rest, ';'));
    return status;
}

static mg_span without_closing_semicolons(mg_span line) {
    while (line.start < line.end && line.end[-1] == ';')
        line = mg_span_trimmed((mg_span){line.start, line.end - 1});
    return line;
}

static migung_status read_flow_lines(mg_flow_parser *parser, mg_span rest, mg_text *kept) {
    migung_status status = MIGUNG_OK;
    int32_t number = 0;
    do {
        parser->counted = rest.start;
        parser->place = (mg_point){1, ++number};
        mg_span line = without_closing_semicolons(mg_span_take_until(&rest, '\n'));
        if (line.start == line.end)
            continue;
        mg_text_format(kept, "%s%.*s", kept->length > 0 ? "\n" : "", (int)mg_span_length(line),
                       line.start);
        status = read_flow_line(parser, line);
    } while (status == MIGUNG_OK && mg_span_skip(&rest, '\n'));
    return status;
}

/* Each name has a byte after it in the text, or is the last, so the names need no more room. */
static bool reserve_chart(mg_flow_parser *parser, int32_t length) {
    mg_arena *arena = parser->judge->arena;
    mg_chart *chart = parser->chart;
    size_t rooms = (size_t)mg_min(length / 2 + 1, MG_MOST_FLOW_ROOMS);
    size_t links = (size_t)mg_min(length / (ARROW_LENGTH + 1) + 1, MG_MOST_FLOW_LINKS);
    parser->slot_count = 2 * (uint32_t)rooms + 1;
    parser->room_slots = mg_arena_take_zeroed(arena, parser->slot_count, sizeof(int32_t));
    chart->names = parser->names = mg_arena_take(arena, (size_t)length + 1, 1);
    chart->rooms = mg_arena_take(arena, rooms, sizeof *chart->rooms);
    chart->links = mg_arena_take(arena, links, sizeof *chart->links);
    chart->keys = mg_arena_take(arena, MG_MOST_FLOW_KEYS, sizeof *chart->keys);
    chart->uses = mg_arena_take(arena, MG_MOST_PIECE_NAMES, sizeof *chart->uses);
    return parser->room_slots && chart->names && chart->rooms && chart->links && chart->keys &&
           chart->uses;
}

migung_status mg_chart_parse(const mg_chart_judge *judge, mg_span text, mg_chart *chart) {
    if (span_starts_with(text, "\xEF\xBB\xBF")) /* a byte order mark, from a file */
        text.start += 3;
    size_t length = mg_span_length(text);
    int32_t most = chart->kind == MG_CHART_FILLED ? MOST_FILLED_BYTES : MG_MOST_FLOW_BYTES;
    if (length > (size_t)most)
        return mg_chart_refuse(judge, (mg_point){1, 1},
                               "a flow's text may hold %d bytes at most; shorten it", most);
    mg_flow_parser parser = {.judge = judge, .chart = chart};
    char *kept = mg_arena_take(judge->arena, length + 1, 1);
    if (!kept || !reserve_chart(&parser, (int32_t)length))
        return mg_fail_no_memory(judge->error);
    chart->text = kept;
    mg_text canonical = mg_text_over(kept, length + 1);
    return read_flow_lines(&parser, text, &canonical);
}

/* What stands in a room's [label] and in a link's |label|. */
#include "recipe/flow/parser.h"

#include <string.h>

static migung_status refuse_label_part(mg_flow_parser *parser, mg_span part, const char *cause) {
    mg_excerpt shown = mg_excerpt_of(part);
    return mg_chart_refuse(parser->judge, mg_parser_place(parser, part.start), "\"%s\" %s",
                           shown.text, cause);
}

/* Whether a part is `word` or `word NAME`. The name may be empty. */
static bool part_starts_with(mg_span part, const char *word, mg_span *name) {
    if (!mg_span_is(mg_take_flow_word(&part), word))
        return false;
    *name = mg_span_trimmed(part);
    return name->start == name->end || name->start > part.start;
}

/* Whether a part is `word=value`. */
static bool part_sets(mg_span part, const char *word, mg_span *value) {
    if (!mg_span_is(mg_span_take_until(&part, '='), word) || !mg_span_skip(&part, '='))
        return false;
    *value = mg_span_trimmed(part);
    return true;
}

/* MIGUNG_NONE unless digits come first, and stand for no more than a flow's rooms. */
static int32_t take_label_number(mg_span *rest) {
    const char *start = rest->start;
    int32_t number = 0;
    for (; rest->start < rest->end && mg_is_digit(*rest->start); rest->start++)
        number = mg_min(10 * number + (*rest->start - '0'), MG_MOST_FLOW_ROOMS + 1);
    bool is_number = rest->start > start && number <= MG_MOST_FLOW_ROOMS;
    *rest = mg_span_trimmed(*rest);
    return is_number ? number : MIGUNG_NONE;
}

static migung_status read_key_name(mg_flow_parser *parser, mg_span part, mg_span name,
                                   int32_t *offset) {
    *offset = MIGUNG_NONE;
    if (name.start < name.end)
        return mg_parser_keep_name(parser, name, offset);
    if (parser->chart->kind != MG_CHART_PIECE)
        return MIGUNG_OK;
    return refuse_label_part(parser, part,
                             "needs a name in a piece, since a small key could be carried out and "
                             "spent elsewhere; write key a and lock a");
}

static migung_status read_piece_use(mg_flow_parser *parser, mg_span part, mg_span name,
                                    bool is_for_link, int32_t *use) {
    mg_chart *chart = parser->chart;
    if (chart->kind == MG_CHART_FILLED)
        return refuse_label_part(parser, part, "must be filled in here");
    if (*use != MIGUNG_NONE || name.start == name.end)
        return refuse_label_part(parser, part, "must name the label's one piece, as in piece=loop");
    mg_chart_use added = {0, 1, is_for_link, mg_parser_place(parser, part.start)};
    migung_status status = mg_parser_keep_name(parser, name, &added.name);
    if (status != MIGUNG_OK)
        return status;
    for (*use = 0; *use < chart->use_count; ++*use) {
        mg_chart_use *known = &chart->uses[*use];
        if (known->is_for_link == is_for_link &&
            strcmp(chart->names + known->name, chart->names + added.name) == 0) {
            known->count++;
            return MIGUNG_OK;
        }
    }
    if (chart->use_count == MG_MOST_PIECE_NAMES)
        return mg_chart_refuse(parser->judge, added.place,
                               "one map may name %d pieces at most; put some in a group",
                               MG_MOST_PIECE_NAMES);
    chart->uses[chart->use_count++] = added;
    return MIGUNG_OK;
}

/* ---- Rooms ---------------------------------------------------------------------------------- */

static migung_status read_room_key(mg_flow_parser *parser, mg_span part, mg_span name,
                                   int32_t room) {
    mg_chart *chart = parser->chart;
    mg_point place = mg_parser_place(parser, part.start);
    if (chart->key_count == MG_MOST_FLOW_KEYS)
        return mg_chart_refuse(parser->judge, place, "a flow may hold %d keys at most; drop some",
                               MG_MOST_FLOW_KEYS);
    mg_chart_key *key = &chart->keys[chart->key_count++];
    *key = (mg_chart_key){.room = room, .place = place};
    return read_key_name(parser, part, name, &key->name);
}

static migung_status read_room_size(mg_flow_parser *parser, mg_span part, mg_span value,
                                    mg_chart_room *room) {
    if (room->size > 0)
        return refuse_label_part(parser, part, "is the room's second size; keep one");
    room->size = take_label_number(&value);
    if (room->size > 0 && value.start == value.end)
        return MIGUNG_OK;
    return refuse_label_part(parser, part, "must give a side from 1 to 1000, as in size=9");
}

static migung_status read_room_part(mg_flow_parser *parser, mg_span part, int32_t index) {
    mg_chart_room *room = &parser->chart->rooms[index];
    mg_span value;
    if (part_sets(part, "size", &value))
        return read_room_size(parser, part, value, room);
    if (part_sets(part, "piece", &value))
        return read_piece_use(parser, part, value, false, &room->use);
    if (mg_span_find(part, '=') < part.end)
        return refuse_label_part(parser, part,
                                 "is unknown; a room's label holds a role, key, key NAME, size=9 "
                                 "or piece=NAME");
    if (part_starts_with(part, "key", &value))
        return read_room_key(parser, part, value, index);
    if (room->role != room->id)
        return refuse_label_part(parser, part, "is the room's second role; keep one");
    return mg_parser_keep_name(parser, part, &room->role);
}

/* Takes the next part that is not empty. Mermaid lets quotes stand round a whole label. */
static bool take_label_part(mg_span *label, mg_span *part) {
    *label = mg_span_trimmed(*label);
    if (mg_span_length(*label) >= 2 && label->start[0] == '"' && label->end[-1] == '"')
        *label = (mg_span){label->start + 1, label->end - 1};
    do
        *part = mg_span_take_until(label, ',');
    while (mg_span_skip(label, ',') && part->start == part->end);
    return part->start < part->end;
}

migung_status mg_parse_room_label(mg_flow_parser *parser, mg_span label, int32_t room) {
    migung_status status = MIGUNG_OK;
    for (mg_span part; status == MIGUNG_OK && take_label_part(&label, &part);)
        status = read_room_part(parser, part, room);
    return status;
}

/* ---- Links ---------------------------------------------------------------------------------- */

static migung_status read_rooms_between(mg_flow_parser *parser, mg_span part, mg_range *between) {
    if (between->most > 0)
        return refuse_label_part(parser, part, "is the link's second count; write a range as 1..3");
    mg_span rest = part;
    between->least = between->most = take_label_number(&rest);
    if (mg_span_length(rest) >= 2 && memcmp(rest.start, "..", 2) == 0) {
        rest = mg_span_trimmed((mg_span){rest.start + 2, rest.end});
        between->most = take_label_number(&rest);
    }
    if (between->least >= 0 && between->least <= between->most && rest.start == rest.end)
        return MIGUNG_OK;
    return refuse_label_part(parser, part,
                             "must be a count of rooms up to 1000, or a rising range such as 1..3");
}

static migung_status read_link_part(mg_flow_parser *parser, mg_span part, mg_chart_link *link) {
    mg_span value;
    if (mg_is_digit(*part.start))
        return read_rooms_between(parser, part, &link->between);
    if (part_sets(part, "piece", &value))
        return read_piece_use(parser, part, value, true, &link->use);
    if (!part_starts_with(part, "lock", &value))
        return refuse_label_part(parser, part,
                                 "is unknown; a link's label holds a count such as 2 or 1..3, "
                                 "lock, lock NAME or piece=NAME");
    if (link->door != MIGUNG_DOOR_ARCH)
        return refuse_label_part(parser, part,
                                 "is on a link that is one-way, secret or locked already; put a "
                                 "room between, and give each door its own link");
    link->door = MIGUNG_DOOR_LOCKED;
    return read_key_name(parser, part, value, &link->lock_name);
}

migung_status mg_parse_link_label(mg_flow_parser *parser, mg_span label, mg_chart_link *link) {
    migung_status status = MIGUNG_OK;
    for (mg_span part; status == MIGUNG_OK && take_label_part(&label, &part);)
        status = read_link_part(parser, part, link);
    bool has_more = link->door != MIGUNG_DOOR_ARCH || link->between.most > 0;
    if (status != MIGUNG_OK || link->use == MIGUNG_NONE || !has_more)
        return status;
    return mg_chart_refuse(parser->judge, link->place,
                           "a piece takes the place of its whole link, which must be --- with no "
                           "lock or count; give those a link of their own");
}

/* What the parts of the flow language's parser share. */
#ifndef MG_RECIPE_FLOW_PARSER_H
#define MG_RECIPE_FLOW_PARSER_H

#include "recipe/flow/chart.h"

typedef struct mg_flow_parser {
    const mg_chart_judge *judge;
    mg_chart *chart;
    char *names;         /* the chart's, to write to */
    int32_t *room_slots; /* an open hash table of rooms by id; each is an index plus 1 */
    uint32_t slot_count;
    /* The latest place that was asked for, since counting from the line's start would be slow. */
    const char *counted;
    mg_point place;
} mg_flow_parser;

/* Of a byte in the current line. Columns count characters. */
mg_point mg_parser_place(mg_flow_parser *parser, const char *at);

/* Takes letters, digits and _ off the front of UTF-8. */
mg_span mg_take_flow_word(mg_span *rest);

/* Checks a name and adds it to the chart's, with each run of spaces as one. */
migung_status mg_parser_keep_name(mg_flow_parser *parser, mg_span name, int32_t *offset);

migung_status mg_parse_room_label(mg_flow_parser *parser, mg_span label, int32_t room);
migung_status mg_parse_link_label(mg_flow_parser *parser, mg_span label, mg_chart_link *link);

#endif

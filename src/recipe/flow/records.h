/* A recipe's flows and pieces, as their keys set them. */
#ifndef MG_RECIPE_FLOW_RECORDS_H
#define MG_RECIPE_FLOW_RECORDS_H

#include "recipe/flow/chart.h"
#include "recipe/flow/notes.h"

enum {
    MG_MOST_FLOWS = 256,
    MG_MOST_PIECES = 256,
    MG_DEEPEST_PIECE = 4 /* a piece that the flow itself names is at depth 1 */
};

/* A flow or a piece. In a recipe that migung_recipe_validate accepts, each has a chart. */
typedef struct mg_flow_record {
    const char *name;
    const mg_chart *chart;
    int32_t weight;      /* thousandths; 0 is never picked */
    mg_floor_set floors; /* of a flow */
    const char *group;   /* of a piece; NULL for none */
    mg_notes notes;      /* of a flow */
} mg_flow_record;

/* `family` is MG_FLOWS or MG_PIECES. Records are in the order of their names' bytes. */
static inline int32_t mg_flow_record_count(const migung_recipe *recipe, int32_t family) {
    return recipe->catalogs[family].entries.count;
}

static inline const mg_flow_record *mg_flow_record_at(const migung_recipe *recipe, int32_t family,
                                                      int32_t index) {
    return recipe->catalogs[family].entries.items[index].record;
}

/* Whether piece=NAME means this piece. */
bool mg_piece_answers_to(const mg_flow_record *piece, const char *name);

/* For each piece, the fewest levels that it can be filled in with, itself included. That is over
 * MG_DEEPEST_PIECE for one that cannot end in time, or that has no weight. */
void mg_measure_piece_heights(const migung_recipe *recipe, uint8_t heights[MG_MOST_PIECES]);

#endif

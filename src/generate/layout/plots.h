/* The part of a leaf that a room may use: by the margins, the outline and the hallways. */
#ifndef MG_GENERATE_LAYOUT_PLOTS_H
#define MG_GENERATE_LAYOUT_PLOTS_H

#include "generate/layout/anchors.h"

/* Each fills in its field of the layout, if the floor has any. False without memory. */
bool mg_trace_outline(mg_attempt *attempt, mg_layout *layout);
bool mg_lay_hallways(mg_attempt *attempt, const mg_anchors *anchors, mg_layout *layout);

/* Its space is empty if the outline leaves too little for a room. */
mg_plot mg_plot_of_node(const mg_attempt *attempt, const mg_layout *layout, int32_t node);

bool mg_is_inside_outline(const mg_attempt *attempt, const mg_layout *layout, mg_rect rect);

#endif

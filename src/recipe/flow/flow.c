#include "recipe/flow/flow.h"

#include "base/error.h"
#include "recipe/flow/draft.h"

static int32_t weight_on_floor(const migung_recipe *recipe, int32_t index, int32_t floor) {
    const mg_flow_record *record = mg_flow_record_at(recipe, MG_FLOWS, index);
    return mg_floor_set_has(&record->floors, floor) ? record->weight : 0;
}

bool mg_floor_has_flow(const migung_recipe *recipe, int32_t floor) {
    for (int32_t i = 0; i < mg_flow_record_count(recipe, MG_FLOWS); i++) {
        if (weight_on_floor(recipe, i, floor) > 0)
            return true;
    }
    return false;
}

migung_status mg_pick_flow(const migung_recipe *recipe, int32_t floor, mg_random *random,
                           mg_arena *arena, const mg_flow **flow, migung_error *error) {
    int32_t count = mg_flow_record_count(recipe, MG_FLOWS);
    int32_t weights[MG_MOST_FLOWS] = {0};
    for (int32_t i = 0; i < count; i++)
        weights[i] = weight_on_floor(recipe, i, floor);
    const mg_flow_record *record =
        mg_flow_record_at(recipe, MG_FLOWS, mg_pick_by_weight(random, weights, count));
    mg_flow_draft draft = {.arena = arena};
    if (!mg_draft_fill(&draft, record->chart, recipe, random) || !mg_draft_solve(&draft) ||
        !mg_draft_write(&draft))
        return mg_fail_no_memory(error);
    draft.flow->name = record->name;
    *flow = draft.flow;
    return MIGUNG_OK;
}

migung_status mg_flow_read(const char *text, mg_arena *arena, const mg_flow **flow,
                           migung_error *error) {
    const mg_chart_judge judge = {"", arena, error};
    mg_chart chart = {.kind = MG_CHART_FILLED};
    migung_status status = mg_chart_parse(&judge, mg_span_of(text), &chart);
    if (status == MIGUNG_OK)
        status = mg_chart_resolve(&judge, &chart);
    if (status != MIGUNG_OK)
        return status;
    mg_flow_draft draft = {.arena = arena};
    if (!mg_draft_fill(&draft, &chart, NULL, NULL))
        return mg_fail_no_memory(error);
    draft.flow->name = "";
    draft.flow->text = chart.text;
    *flow = draft.flow;
    return MIGUNG_OK;
}

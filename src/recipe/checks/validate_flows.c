/* Flows against their pieces, whose keys may have been set in any order. */
#include "base/error.h"
#include "recipe/checks/validate.h"
#include "recipe/flow/proof/proof.h"
#include "recipe/keys/named_keys.h"

/* The worst that a chart can be filled in to. */
typedef struct filled_worst {
    int32_t back; /* a mg_way_back */
    int32_t rooms, keys;
} filled_worst;

typedef struct flows_judge {
    const migung_recipe *recipe;
    migung_error *error;
    int32_t steps_left;
    uint8_t heights[MG_MOST_PIECES];
    /* By the levels that are left for it and by piece; `rooms` is MIGUNG_NONE until it is known. */
    filled_worst *worst[MG_DEEPEST_PIECE + 1];
} flows_judge;

enum {
    FEW_PIECES = 32 /* need no allocation */
};

static mg_key map_key_of(int32_t family, const mg_flow_record *record) {
    return mg_key_of(mg_family_at(family)->group, record->name, "map");
}

static migung_status validate_maps_are_set(const migung_recipe *recipe, int32_t family,
                                           migung_error *error) {
    for (int32_t i = 0; i < mg_flow_record_count(recipe, family); i++) {
        const mg_flow_record *record = mg_flow_record_at(recipe, family, i);
        if (record->chart)
            continue;
        mg_key key = map_key_of(family, record);
        return mg_fail(error, MIGUNG_BAD_INPUT, key.text,
                       "%s is not set; write its rooms there, or check the spelling of \"%s\"",
                       key.text, record->name);
    }
    return MIGUNG_OK;
}

/* ---- What a name after piece= means --------------------------------------------------------- */

static const char *nearest_piece_name(const migung_recipe *recipe, const char *name) {
    const char *nearest = "";
    int32_t fewest = INT32_MAX;
    for (int32_t i = 0; i < 2 * mg_flow_record_count(recipe, MG_PIECES); i++) {
        const mg_flow_record *piece = mg_flow_record_at(recipe, MG_PIECES, i / 2);
        const char *real = i % 2 ? piece->group : piece->name;
        int32_t edits = real ? mg_edits_between(mg_span_of(name), mg_span_of(real)) : INT32_MAX;
        if (edits < fewest) {
            fewest = edits;
            nearest = real;
        }
    }
    return nearest;
}

static migung_status validate_piece_use(const flows_judge *flows, const mg_chart_judge *judge,
                                        int32_t family, const char *name, const mg_chart_use *use) {
    bool is_known = false;
    bool has_weight = false;
    bool can_end = false;
    for (int32_t i = 0; i < mg_flow_record_count(flows->recipe, MG_PIECES); i++) {
        const mg_flow_record *piece = mg_flow_record_at(flows->recipe, MG_PIECES, i);
        if (!mg_piece_answers_to(piece, name))
            continue;
        if (use->is_for_link != (piece->chart->last != MIGUNG_NONE))
            return mg_chart_refuse(judge, use->place,
                                   "piece=%s is on a %s, but piece.%s.map has %s room out, so it "
                                   "is for a %s; move the label, or change the piece",
                                   name, use->is_for_link ? "link" : "room", piece->name,
                                   use->is_for_link ? "no" : "a",
                                   use->is_for_link ? "room" : "link");
        is_known = true;
        has_weight |= piece->weight > 0;
        can_end |= flows->heights[i] <= MG_DEEPEST_PIECE;
    }
    /* Only a flow needs an end, so that a piece's own faults show before they make it endless. */
    if (can_end || (has_weight && family == MG_PIECES))
        return MIGUNG_OK;
    if (has_weight)
        return mg_chart_refuse(judge, use->place,
                               "piece=%s does not end within %d levels; give its group a piece "
                               "that uses no other, or nest fewer",
                               name, MG_DEEPEST_PIECE);
    if (is_known)
        return mg_chart_refuse(judge, use->place,
                               "piece=%s has only pieces of weight 0; raise a weight", name);
    const char *nearest = nearest_piece_name(flows->recipe, name);
    return mg_chart_refuse(judge, use->place,
                           "no piece has the name or group \"%s\"; set piece.%s.map%s%s", name,
                           name, *nearest ? ", or write the nearest real one, " : "", nearest);
}

static migung_status validate_piece_uses(const flows_judge *flows, int32_t family) {
    migung_status status = MIGUNG_OK;
    for (int32_t i = 0; i < mg_flow_record_count(flows->recipe, family); i++) {
        const mg_flow_record *record = mg_flow_record_at(flows->recipe, family, i);
        const mg_chart *chart = record->chart;
        if (record->weight == 0 || chart->use_count == 0)
            continue;
        mg_key key = map_key_of(family, record);
        const mg_chart_judge judge = {key.text, NULL, flows->error};
        for (int32_t use = 0; use < chart->use_count && status == MIGUNG_OK; use++)
            status =
                validate_piece_use(flows, &judge, family,
                                   mg_chart_name(chart, chart->uses[use].name), &chart->uses[use]);
    }
    return status;
}

/* ---- The worst that filling in can do ------------------------------------------------------- */

static migung_status judge_filled(flows_judge *flows, int32_t family, int32_t index, int32_t levels,
                                  filled_worst *worst);

/* Over the pieces that could be picked with so many levels left, their own included. */
static migung_status judge_group(flows_judge *flows, const char *name, int32_t levels,
                                 filled_worst *worst) {
    *worst = (filled_worst){MG_BACK_ALWAYS, 0, 0};
    for (int32_t i = 0; i < mg_flow_record_count(flows->recipe, MG_PIECES); i++) {
        if (flows->heights[i] > levels ||
            !mg_piece_answers_to(mg_flow_record_at(flows->recipe, MG_PIECES, i), name))
            continue;
        filled_worst *own = &flows->worst[levels][i];
        migung_status status = own->rooms == MIGUNG_NONE
                                   ? judge_filled(flows, MG_PIECES, i, levels - 1, own)
                                   : MIGUNG_OK;
        if (status != MIGUNG_OK)
            return status;
        *worst = (filled_worst){mg_min(worst->back, own->back), mg_max(worst->rooms, own->rooms),
                                mg_max(worst->keys, own->keys)};
    }
    return MIGUNG_OK;
}

/* For a chart that does not hold if all its pieces are as bad as its worst. Either it holds with
 * each as it is, or this gives the reason. */
static migung_status prove_with_own_pieces(flows_judge *flows, int32_t family,
                                           const mg_flow_record *record, mg_chart_proof *proof) {
    mg_key key = map_key_of(family, record);
    mg_arena arena = {.allocator = flows->recipe->allocator};
    const mg_chart_judge judge = {key.text, &arena, flows->error};
    proof->steps_left = flows->steps_left;
    migung_status status = mg_chart_prove(&judge, record->chart, proof);
    flows->steps_left = proof->steps_left;
    return status;
}

static migung_status refuse_filled_size(const flows_judge *flows, mg_key key, mg_point place,
                                        const filled_worst *worst) {
    const mg_chart_judge judge = {key.text, NULL, flows->error};
    bool has_many_keys = worst->keys > MG_MOST_FLOW_KEYS;
    return mg_chart_refuse(&judge, place,
                           "with its largest pieces filled in, this has %d %s or more, but the "
                           "limit is %d; use fewer pieces, or fewer that hold others",
                           has_many_keys ? worst->keys : worst->rooms,
                           has_many_keys ? "keys" : "rooms",
                           has_many_keys ? MG_MOST_FLOW_KEYS : MG_MOST_FLOW_ROOMS);
}

/* `levels` are left for the pieces that the chart uses. */
static migung_status judge_filled(flows_judge *flows, int32_t family, int32_t index, int32_t levels,
                                  filled_worst *worst) {
    const mg_flow_record *record = mg_flow_record_at(flows->recipe, family, index);
    const mg_chart *chart = record->chart;
    *worst = (filled_worst){MG_BACK_ALWAYS, chart->most_rooms, chart->key_count};
    mg_chart_proof proof = {0};
    int32_t least_back = MG_BACK_ALWAYS;
    for (int32_t i = 0; i < chart->use_count; i++) {
        const mg_chart_use *use = &chart->uses[i];
        filled_worst used;
        migung_status status = judge_group(flows, mg_chart_name(chart, use->name), levels, &used);
        if (status != MIGUNG_OK)
            return status;
        proof.backs[i] = used.back;
        least_back = mg_min(least_back, used.back);
        worst->rooms += use->count * used.rooms;
        worst->keys += use->count * used.keys;
        if (worst->rooms > MG_MOST_FLOW_ROOMS || worst->keys > MG_MOST_FLOW_KEYS)
            return refuse_filled_size(flows, map_key_of(family, record), use->place, worst);
    }
    worst->back = chart->proven[least_back];
    if (worst->back != MIGUNG_NONE)
        return MIGUNG_OK;
    migung_status status = prove_with_own_pieces(flows, family, record, &proof);
    worst->back = proof.back;
    return status;
}

static migung_status validate_filled_flows(flows_judge *flows) {
    const migung_recipe *recipe = flows->recipe;
    size_t count = (size_t)mg_flow_record_count(recipe, MG_PIECES);
    filled_worst few[MG_DEEPEST_PIECE * FEW_PIECES];
    filled_worst *table = count <= FEW_PIECES ? few
                                              : mg_allocate(&recipe->allocator,
                                                            MG_DEEPEST_PIECE * count, sizeof *few);
    if (!table)
        return mg_fail_no_memory(flows->error);
    for (size_t i = 0; i < MG_DEEPEST_PIECE * count; i++)
        table[i].rooms = MIGUNG_NONE;
    for (size_t levels = 1; levels <= MG_DEEPEST_PIECE; levels++)
        flows->worst[levels] = table + (levels - 1) * count;
    migung_status status = MIGUNG_OK;
    for (int32_t i = 0; i < mg_flow_record_count(recipe, MG_FLOWS) && status == MIGUNG_OK; i++) {
        filled_worst worst;
        if (mg_flow_record_at(recipe, MG_FLOWS, i)->weight > 0)
            status = judge_filled(flows, MG_FLOWS, i, MG_DEEPEST_PIECE, &worst);
    }
    if (table != few)
        mg_release(&recipe->allocator, table);
    return status;
}

migung_status mg_validate_flows(const migung_recipe *recipe, migung_error *error) {
    migung_status status = validate_maps_are_set(recipe, MG_FLOWS, error);
    if (status == MIGUNG_OK)
        status = validate_maps_are_set(recipe, MG_PIECES, error);
    if (status != MIGUNG_OK || mg_flow_record_count(recipe, MG_FLOWS) == 0)
        return status;
    flows_judge flows = {.recipe = recipe, .error = error, .steps_left = MG_PROOF_STEPS};
    mg_measure_piece_heights(recipe, flows.heights);
    status = validate_piece_uses(&flows, MG_PIECES);
    if (status == MIGUNG_OK)
        status = validate_piece_uses(&flows, MG_FLOWS);
    return status == MIGUNG_OK ? validate_filled_flows(&flows) : status;
}

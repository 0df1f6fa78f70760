#include "recipe/flow/chart.h"

#include "base/error.h"
#include "recipe/flow/proof/proof.h"

#include <string.h>

migung_status mg_chart_refuse(const mg_chart_judge *judge, mg_point place, const char *format,
                              ...) {
    if (!judge->error)
        return MIGUNG_BAD_INPUT;
    char cause[sizeof judge->error->message];
    mg_text text = mg_text_over(cause, sizeof cause);
    va_list arguments;
    va_start(arguments, format);
    mg_text_format_list(&text, format, arguments);
    va_end(arguments);
    mg_fail(judge->error, MIGUNG_BAD_INPUT, judge->key, "%s%sline %d, column %d: %s", judge->key,
            *judge->key ? ", " : "", place.y, place.x, cause);
    judge->error->line = place.y;
    judge->error->column = place.x;
    return MIGUNG_BAD_INPUT;
}

/* The chart must hold with the best of pieces. With worse ones it may not, and which it gets is
 * known only once all keys are set, so each outcome is kept for migung_recipe_validate. */
static migung_status prove_for_each_way_back(const mg_chart_judge *judge, mg_chart *chart) {
    const mg_chart_judge silent = {judge->key, judge->arena, NULL};
    bool has_link_pieces = false;
    for (int32_t use = 0; use < chart->use_count; use++)
        has_link_pieces |= chart->uses[use].is_for_link;
    mg_chart_proof proof = {.steps_left = MG_PROOF_STEPS};
    for (int32_t back = MG_BACK_ALWAYS; back >= 0; back--) {
        for (int32_t use = 0; use < chart->use_count; use++)
            proof.backs[use] = back;
        bool is_best = back == MG_BACK_ALWAYS;
        migung_status status = MIGUNG_OK;
        if (is_best || has_link_pieces)
            status = mg_chart_prove(is_best ? judge : &silent, chart, &proof);
        if (status == MIGUNG_NO_MEMORY)
            return mg_fail_no_memory(judge->error);
        if (status != MIGUNG_OK && is_best)
            return status;
        chart->proven[back] = status == MIGUNG_OK ? proof.back : MIGUNG_NONE;
        for (int32_t key = 0; status == MIGUNG_OK && key < chart->key_count; key++)
            chart->keys[key].turn = proof.turns[key];
    }
    return MIGUNG_OK;
}

migung_status mg_chart_compile(const char *key, mg_span text, mg_arena *arena,
                               const mg_chart **chart, migung_error *error) {
    const mg_chart_judge judge = {key, arena, error};
    mg_chart *made = mg_arena_take_zeroed(arena, 1, sizeof *made);
    if (!made)
        return mg_fail_no_memory(error);
    made->kind = strncmp(key, "piece.", strlen("piece.")) == 0 ? MG_CHART_PIECE : MG_CHART_FLOW;
    migung_status status = mg_chart_parse(&judge, text, made);
    if (status == MIGUNG_OK)
        status = mg_chart_resolve(&judge, made);
    if (status == MIGUNG_OK)
        status = mg_chart_check_shape(&judge, made);
    if (status == MIGUNG_OK)
        status = prove_for_each_way_back(&judge, made);
    if (status == MIGUNG_OK)
        *chart = made;
    return status;
}

const mg_chart *mg_pack_chart(mg_packer *packer, const mg_chart *chart) {
    if (!chart)
        return NULL;
    mg_chart copy = *chart;
    copy.text = mg_pack_text(packer, copy.text);
    copy.names = mg_pack(packer, copy.names, (size_t)copy.names_size);
    copy.rooms = mg_pack(packer, copy.rooms, (size_t)copy.room_count * sizeof *copy.rooms);
    copy.links = mg_pack(packer, copy.links, (size_t)copy.link_count * sizeof *copy.links);
    copy.keys = mg_pack(packer, copy.keys, (size_t)copy.key_count * sizeof *copy.keys);
    copy.uses = mg_pack(packer, copy.uses, (size_t)copy.use_count * sizeof *copy.uses);
    return mg_pack(packer, &copy, sizeof copy);
}

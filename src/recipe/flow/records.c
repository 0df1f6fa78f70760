#include "recipe/flow/records.h"

#include <string.h>

bool mg_piece_answers_to(const mg_flow_record *piece, const char *name) {
    return strcmp(piece->name, name) == 0 || (piece->group && strcmp(piece->group, name) == 0);
}

static bool has_piece_below(const migung_recipe *recipe, const uint8_t *heights, const char *name,
                            int32_t height) {
    for (int32_t i = 0; i < mg_flow_record_count(recipe, MG_PIECES); i++) {
        if (heights[i] < height &&
            mg_piece_answers_to(mg_flow_record_at(recipe, MG_PIECES, i), name))
            return true;
    }
    return false;
}

static bool piece_ends_within(const migung_recipe *recipe, const uint8_t *heights,
                              const mg_chart *chart, int32_t height) {
    for (int32_t use = 0; use < chart->use_count; use++) {
        if (!has_piece_below(recipe, heights, mg_chart_name(chart, chart->uses[use].name), height))
            return false;
    }
    return true;
}

void mg_measure_piece_heights(const migung_recipe *recipe, uint8_t heights[MG_MOST_PIECES]) {
    memset(heights, MG_DEEPEST_PIECE + 1, MG_MOST_PIECES);
    for (int32_t height = 1; height <= MG_DEEPEST_PIECE; height++) {
        for (int32_t i = 0; i < mg_flow_record_count(recipe, MG_PIECES); i++) {
            const mg_flow_record *piece = mg_flow_record_at(recipe, MG_PIECES, i);
            if (heights[i] > height && piece->weight > 0 &&
                piece_ends_within(recipe, heights, piece->chart, height))
                heights[i] = (uint8_t)height;
        }
    }
}

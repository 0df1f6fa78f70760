#include "recipe/flow/chart.h"

#include "base/error.h"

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

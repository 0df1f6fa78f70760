#include "inspect/pieces.h"

static int32_t count_tile_runs(const mg_layer *layer) {
    int32_t count = 0;
    for (int32_t word = 0; word < mg_layer_word_count(layer); word++)
        count += mg_layer_bit_count(layer->words[word] & ~mg_layer_west(layer, word));
    return count;
}

static void list_runs_of_row(mg_pieces *pieces, const mg_layer *layer, int32_t y) {
    mg_tile_run *starting = pieces->runs + pieces->first_run_of_row[y];
    mg_tile_run *ending = starting;
    for (int32_t column = 0; column < layer->stride - 1; column++) {
        int32_t word = y * layer->stride + column;
        uint64_t firsts = layer->words[word] & ~mg_layer_west(layer, word);
        uint64_t lasts = layer->words[word] & ~mg_layer_east(layer, word);
        for (; firsts; firsts &= firsts - 1, starting++) {
            starting->x = (int16_t)(column * 64 + mg_layer_lowest_bit(firsts));
            starting->y = (int16_t)y;
        }
        for (; lasts; lasts &= lasts - 1, ending++)
            ending->end = (int16_t)(column * 64 + mg_layer_lowest_bit(lasts) + 1);
    }
    pieces->first_run_of_row[y + 1] = (int32_t)(starting - pieces->runs);
}

static void link_runs_to_row_above(mg_pieces *pieces, int32_t y, mg_contact contact) {
    const mg_tile_run *runs = pieces->runs;
    int32_t *links = pieces->piece_of_run;
    int32_t slack = contact == MG_BY_SIDES_OR_CORNERS;
    int32_t first = pieces->first_run_of_row[y];
    int32_t last = pieces->first_run_of_row[y + 1] - 1;
    int32_t above = pieces->first_run_of_row[mg_max(y - 1, 0)];
    for (int32_t run = first; run <= last; run++) {
        while (above < first && runs[above].end + slack <= runs[run].x)
            above++;
        if (above == first || runs[above].x >= runs[run].end + slack) {
            links[run] = run;
            continue;
        }
        links[run] = links[above];
        while (above + 1 < first && runs[above + 1].x < runs[run].end + slack) {
            if (!mg_link_members(links, run, ++above))
                pieces->ring_run = run;
        }
    }
}

/* Turns links into piece numbers in place: a link leads back, to a run that has its number. */
static void number_linked_runs(mg_pieces *pieces) {
    int32_t *links = pieces->piece_of_run;
    for (int32_t run = 0; run < pieces->run_count; run++)
        links[run] = links[run] == run ? pieces->count++ : links[links[run]];
}

bool mg_pieces_find(mg_pieces *pieces, const mg_layer *layer, mg_contact contact, mg_arena *arena) {
    int32_t count = count_tile_runs(layer);
    *pieces = (mg_pieces){.run_count = count, .height = layer->height, .ring_run = MIGUNG_NONE};
    pieces->runs = mg_arena_take(arena, (size_t)count, sizeof(mg_tile_run));
    pieces->piece_of_run = mg_arena_take(arena, (size_t)count, sizeof(int32_t));
    pieces->first_run_of_row = mg_arena_take(arena, (size_t)layer->height + 1, sizeof(int32_t));
    if (!pieces->runs || !pieces->piece_of_run || !pieces->first_run_of_row)
        return false;
    pieces->first_run_of_row[0] = 0;
    for (int32_t y = 0; y < layer->height; y++) {
        list_runs_of_row(pieces, layer, y);
        link_runs_to_row_above(pieces, y, contact);
    }
    number_linked_runs(pieces);
    return true;
}

int32_t mg_pieces_run_from(const mg_pieces *pieces, int32_t x, int32_t y) {
    int32_t low = pieces->first_run_of_row[y];
    int32_t high = pieces->first_run_of_row[y + 1];
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        if (pieces->runs[middle].end <= x)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

int32_t mg_pieces_run_at(const mg_pieces *pieces, int32_t x, int32_t y) {
    if (y < 0 || y >= pieces->height)
        return MIGUNG_NONE;
    int32_t run = mg_pieces_run_from(pieces, x, y);
    return run < pieces->first_run_of_row[y + 1] && pieces->runs[run].x <= x ? run : MIGUNG_NONE;
}

int32_t mg_pieces_at(const mg_pieces *pieces, int32_t x, int32_t y) {
    int32_t run = mg_pieces_run_at(pieces, x, y);
    return run == MIGUNG_NONE ? MIGUNG_NONE : pieces->piece_of_run[run];
}

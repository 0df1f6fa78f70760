#include "inspect/variety.h"

#include "base/random.h"
#include "inspect/pieces.h"

enum {
    LEAST_CHAMBER_TILES = 9,
    SHAPE_POSES = 8,
    FEWEST_SHAPE_SLOTS = 64
};

typedef struct measured_piece {
    mg_rect bounds;
    int32_t tiles;
    uint64_t prints[SHAPE_POSES]; /* a hash of its tiles for each way to turn and mirror it */
} measured_piece;

/* By piece, without prints. NULL without memory. */
static measured_piece *measure_pieces(mg_pieces *pieces, const mg_layer *layer, mg_arena *scratch) {
    if (!mg_pieces_find(pieces, layer, MG_BY_SIDES, scratch))
        return NULL;
    measured_piece *all = mg_arena_take_zeroed(scratch, (size_t)pieces->count, sizeof *all);
    for (int32_t run = 0; all && run < pieces->run_count; run++) {
        measured_piece *piece = &all[pieces->piece_of_run[run]];
        mg_rect tiles = mg_tile_run_rect(pieces->runs[run]);
        piece->bounds = piece->tiles == 0 ? tiles : mg_rect_union(piece->bounds, tiles);
        piece->tiles += tiles.w;
    }
    return all;
}

static bool piece_is_rectangle(const measured_piece *piece) {
    return piece->tiles == piece->bounds.w * piece->bounds.h;
}

/* Prints are sums, so the order of the tiles plays no part. */
static void print_tile(measured_piece *piece, int32_t x, int32_t y) {
    const mg_rect *bounds = &piece->bounds;
    for (int32_t pose = 0; pose < SHAPE_POSES; pose++) {
        uint64_t across = (uint64_t)(pose & 1 ? bounds->x + bounds->w - x : x - bounds->x + 1);
        uint64_t down = (uint64_t)(pose & 2 ? bounds->y + bounds->h - y : y - bounds->y + 1);
        piece->prints[pose] += mg_scramble(pose & 4 ? across << 32 | down : down << 32 | across);
    }
}

/* Never 0. */
static uint64_t print_of_shape(const measured_piece *piece) {
    uint64_t least = UINT64_MAX;
    for (int32_t pose = 0; pose < SHAPE_POSES; pose++)
        least = piece->prints[pose] < least ? piece->prints[pose] : least;
    return least | UINT64_C(1) << 63;
}

/* The slot that holds the print, or the free one where it belongs. */
static uint64_t *slot_of_print(uint64_t *slots, size_t count, uint64_t print) {
    size_t index = (size_t)(print % count);
    while (slots[index] != 0 && slots[index] != print)
        index = (index + 1) % count;
    return &slots[index];
}

static bool reserve_shape_slot(mg_variety *variety) {
    if ((size_t)variety->other_shapes < variety->slot_count / 2)
        return true;
    size_t count = variety->slot_count > 0 ? 2 * variety->slot_count : FEWEST_SHAPE_SLOTS;
    uint64_t *slots = mg_arena_take_zeroed(variety->arena, count, sizeof *slots);
    if (!slots)
        return false;
    for (size_t i = 0; i < variety->slot_count; i++)
        *slot_of_print(slots, count, variety->prints[i]) = variety->prints[i];
    variety->prints = slots;
    variety->slot_count = count;
    return true;
}

static bool total_chamber(mg_variety *variety, const measured_piece *chamber) {
    variety->chambers++;
    if (piece_is_rectangle(chamber)) {
        variety->rectangles++;
        return true;
    }
    if (!reserve_shape_slot(variety))
        return false;
    uint64_t print = print_of_shape(chamber);
    uint64_t *slot = slot_of_print(variety->prints, variety->slot_count, print);
    variety->other_shapes += *slot == 0;
    *slot = print;
    return true;
}

/* First the top left tile of each place where the body fits, and then its other three. */
static bool find_roomy_tiles(mg_layer *roomy, const mg_layer *walkable, mg_arena *scratch) {
    mg_layer stands;
    if (!mg_layer_init(&stands, scratch, walkable->width, walkable->height) ||
        !mg_layer_init(roomy, scratch, walkable->width, walkable->height))
        return false;
    for (int32_t word = 0; word < mg_layer_word_count(walkable); word++) {
        int32_t below = word + walkable->stride;
        int32_t above = word - walkable->stride;
        stands.words[word] = walkable->words[word] & mg_layer_east(walkable, word) &
                             walkable->words[below] & mg_layer_east(walkable, below);
        roomy->words[word] = stands.words[word] | mg_layer_west(&stands, word) |
                             stands.words[above] | mg_layer_west(&stands, above);
    }
    return true;
}

static bool total_chambers(mg_variety *variety, const mg_layer *walkable, mg_arena *scratch) {
    mg_layer roomy;
    mg_pieces pieces;
    if (!find_roomy_tiles(&roomy, walkable, scratch))
        return false;
    measured_piece *all = measure_pieces(&pieces, &roomy, scratch);
    if (!all)
        return false;
    for (int32_t i = 0; i < pieces.run_count; i++) {
        measured_piece *piece = &all[pieces.piece_of_run[i]];
        mg_tile_run run = pieces.runs[i];
        for (int32_t x = run.x; x < run.end && !piece_is_rectangle(piece); x++)
            print_tile(piece, x, run.y);
    }
    for (int32_t i = 0; i < pieces.count; i++) {
        if (all[i].tiles >= LEAST_CHAMBER_TILES && !total_chamber(variety, &all[i]))
            return false;
    }
    return true;
}

static bool total_largest_lake(mg_variety *variety, const migung_floor *floor, mg_arena *scratch) {
    mg_layer water;
    mg_pieces pieces;
    if (!mg_layer_init(&water, scratch, floor->width, floor->height))
        return false;
    for (int32_t tile = 0; tile < floor->width * floor->height; tile++) {
        if (floor->tiles[tile] == MIGUNG_TILE_WATER)
            mg_layer_add(&water, (mg_rect){tile % floor->width, tile / floor->width, 1, 1});
    }
    const measured_piece *lakes = measure_pieces(&pieces, &water, scratch);
    int32_t largest = 0;
    for (int32_t i = 0; lakes && i < pieces.count; i++)
        largest = mg_max(largest, lakes[i].tiles);
    variety->largest_lakes += largest;
    return lakes != NULL;
}

bool mg_total_variety(mg_variety *variety, const migung_floor *floor, const mg_survey *survey,
                      mg_arena *scratch) {
    return total_chambers(variety, &survey->walkable, scratch) &&
           total_largest_lake(variety, floor, scratch);
}

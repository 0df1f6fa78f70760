/* Settles what each letter of a placed prefab's legend becomes. */
#include "generate/rooms/rooms.h"

#include <string.h>

static const mg_choice *pick_choice(const mg_meaning *meaning, mg_random *random) {
    const mg_choice *choice = meaning->choices;
    for (int32_t lot = mg_random_between(random, 0, meaning->total_weight); lot >= choice->weight;
         choice++)
        lot -= choice->weight;
    return choice;
}

static uint8_t tile_of_fill(int32_t fill) {
    if (fill & MG_FILLS_OF_DOORS)
        return MIGUNG_TILE_DOORWAY;
    if (fill == MG_FILL_WATER)
        return MIGUNG_TILE_WATER;
    return fill == MG_FILL_WALL ? MIGUNG_TILE_WALL : MIGUNG_TILE_FLOOR;
}

/* NULL without memory. */
static const mg_drawing *settled_drawing(mg_attempt *attempt, const mg_prefab *prefab,
                                         mg_random random) {
    const mg_drawing *drawing = prefab->drawing;
    mg_drawing *settled = mg_take(attempt, 1, sizeof *settled);
    uint8_t *cells = mg_take(attempt, drawing->w * drawing->h, 1);
    mg_opening *doors = mg_take(attempt, drawing->door_count + drawing->spot_count, sizeof *doors);
    mg_choice *picks = mg_take(attempt, drawing->spot_count, sizeof *picks);
    if (!settled || !cells || !doors || !picks)
        return NULL;
    *settled = *drawing;
    settled->cells = memcpy(cells, drawing->cells, (size_t)drawing->w * (size_t)drawing->h);
    settled->doors = memcpy(doors, drawing->doors, (size_t)drawing->door_count * sizeof *doors);
    settled->picks = picks;
    for (int32_t i = 0; i < drawing->spot_count; i++) {
        const mg_spot *spot = &drawing->spots[i];
        picks[i] = *pick_choice(prefab->legend->letters[spot->letter], &random);
        cells[spot->at.y * drawing->w + spot->at.x] = tile_of_fill(picks[i].fill);
        if (picks[i].fill & MG_FILLS_OF_DOORS)
            doors[settled->door_count++] =
                (mg_opening){{spot->at.x, spot->at.y, 1, 1}, spot->facing};
    }
    return settled;
}

bool mg_settle_choices(mg_rooms *rooms) {
    for (int32_t i = 0; rooms->shapes && i < rooms->layout->plot_count; i++) {
        mg_shape *shape = &rooms->shapes[i];
        if (!shape->prefab || shape->prefab->drawing->spot_count == 0)
            continue;
        mg_random choices = mg_stream_of(rooms->attempt, MG_STREAM_CHOICES);
        shape->drawing =
            settled_drawing(rooms->attempt, shape->prefab, mg_random_branch(choices, (uint64_t)i));
        if (!shape->drawing)
            return false;
    }
    return true;
}

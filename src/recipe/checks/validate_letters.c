/* What a prefab's map left to be judged once all of its keys are known. */
#include "base/error.h"
#include "recipe/checks/validate.h"
#include "recipe/drawing/legend.h"
#include "recipe/drawing/sketch.h"
#include "recipe/keys/named_keys.h"
#include "recipe/terrain.h"

static migung_status refuse_missing_drawing(const mg_prefab *prefab, migung_error *error) {
    mg_key key = mg_key_of("prefab", prefab->name, "map");
    if (!prefab->fault)
        return mg_fail(error, MIGUNG_BAD_INPUT, key.text,
                       "%s is not set; draw the room there, or check the spelling of \"%s\"",
                       key.text, prefab->name);
    mg_fail(error, MIGUNG_BAD_INPUT, key.text, "%s", prefab->fault);
    if (error) {
        error->line = prefab->fault_place.y;
        error->column = prefab->fault_place.x;
    }
    return MIGUNG_BAD_INPUT;
}

static migung_status validate_marker_letters(const mg_prefab *prefab, migung_error *error) {
    const mg_drawing *drawing = prefab->drawing;
    for (int32_t i = 0; i < drawing->marker_count; i++) {
        if (prefab->marker_kinds[drawing->markers[i].letter])
            continue;
        char letter = mg_letter_at(drawing->markers[i].letter);
        char fault[2 * MG_KEY_BYTES];
        mg_text text = mg_text_over(fault, sizeof fault);
        mg_text_format(&text,
                       "the letter %c has no kind of marker; set prefab.%s.markers.%c, or its "
                       "legend.%c",
                       letter, prefab->name, letter, letter);
        mg_key key = mg_key_of("prefab", prefab->name, "map");
        return mg_fail_in_map(error, key.text, drawing->marker_places[i], fault);
    }
    return MIGUNG_OK;
}

static mg_key key_of_legend_letter(const mg_prefab *prefab, int32_t letter) {
    char field[] = "legend.?";
    field[sizeof field - 2] = mg_letter_at(letter);
    return mg_key_of("prefab", prefab->name, field);
}

static migung_status validate_drawn_terrain(const migung_recipe *recipe, const mg_prefab *prefab,
                                            int32_t letter, const mg_choice *choice,
                                            migung_error *error) {
    const char *name = choice->terrain;
    int32_t kind = mg_terrain_find(recipe, name);
    int32_t cost = kind == MIGUNG_NONE ? MIGUNG_NONE : mg_terrain_at(recipe, kind)->about.cost;
    int32_t fill = cost == 0 ? MG_FILL_WATER : MG_FILL_FLOOR;
    if (kind != MIGUNG_NONE && choice->fill == fill)
        return MIGUNG_OK;
    mg_key key = key_of_legend_letter(prefab, letter);
    if (kind == MIGUNG_NONE)
        return mg_fail(error, MIGUNG_BAD_INPUT, key.text,
                       "%s names the terrain \"%s\", which the recipe lacks; set terrain.%s.cost, "
                       "or write \"floor with\" before a kind of marker",
                       key.text, name, name);
    return mg_fail(error, MIGUNG_BAD_INPUT, key.text,
                   "%s has \"%s %s\", but terrain.%s.cost is %d, so it %s be walked; write \"%s\" "
                   "there, or change the cost",
                   key.text, mg_fill_word(choice->fill), name, name, cost,
                   cost == 0 ? "cannot" : "can", mg_fill_word(fill));
}

static migung_status validate_legend_letter(const migung_recipe *recipe, const mg_prefab *prefab,
                                            int32_t letter, migung_error *error) {
    if (prefab->marker_kinds[letter]) {
        mg_key key = key_of_legend_letter(prefab, letter);
        return mg_fail(error, MIGUNG_BAD_INPUT, key.text,
                       "%s and markers.%c give one letter two meanings; drop markers.%c, and write "
                       "\"floor with %s\" in the legend",
                       key.text, mg_letter_at(letter), mg_letter_at(letter),
                       prefab->marker_kinds[letter]);
    }
    const mg_meaning *meaning = mg_meaning_of(prefab, letter);
    migung_status status = MIGUNG_OK;
    for (int32_t i = 0; i < meaning->count && status == MIGUNG_OK; i++) {
        if (meaning->choices[i].terrain)
            status = validate_drawn_terrain(recipe, prefab, letter, &meaning->choices[i], error);
    }
    return status;
}

migung_status mg_validate_drawing(const migung_recipe *recipe, const mg_prefab *prefab,
                                  migung_error *error) {
    if (!prefab->drawing)
        return refuse_missing_drawing(prefab, error);
    migung_status status = validate_marker_letters(prefab, error);
    for (int32_t i = 0; prefab->legend && i < MG_LETTER_COUNT && status == MIGUNG_OK; i++) {
        if (mg_meaning_of(prefab, i))
            status = validate_legend_letter(recipe, prefab, i, error);
    }
    return status;
}

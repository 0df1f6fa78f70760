#include "recipe/drawing/legend.h"

#include "base/error.h"
#include "recipe/values/user_names.h"
#include "recipe/values/value.h"

static const struct {
    const char *word;
    int32_t fill;
} fill_words[] = {{"floor", MG_FILL_FLOOR},
                  {"wall", MG_FILL_WALL},
                  {"water", MG_FILL_WATER},
                  {"door", MG_FILL_DOOR},
                  {"secret", MG_FILL_SECRET}};

enum {
    FILL_WORD_COUNT = sizeof fill_words / sizeof *fill_words,
    LONGEST_CHOICE_BYTES = 2 * MG_LONGEST_NAME_BYTES + 32
};

const char *mg_fill_word(int32_t fill) {
    int32_t index = 0;
    while (fill_words[index].fill != fill)
        index++;
    return fill_words[index].word;
}

/* ---- Reading -------------------------------------------------------------------------------- */

typedef struct choice_reader {
    const char *key;
    mg_arena *arena;
    migung_error *error;
} choice_reader;

/* It takes the first byte whatever that is, since trimming leaves some control characters. */
static mg_span take_choice_word(mg_span *rest) {
    mg_span word = {rest->start, rest->start + (rest->start < rest->end)};
    while (word.end < rest->end && (uint8_t)*word.end > ' ')
        word.end++;
    *rest = mg_span_trimmed((mg_span){word.end, rest->end});
    return word;
}

static migung_status refuse_choice(const choice_reader *reader, mg_span choice, const char *fault) {
    mg_excerpt shown = mg_excerpt_of(choice);
    return mg_fail(reader->error, MIGUNG_BAD_INPUT, reader->key, "%s: the choice \"%s\" %s",
                   reader->key, shown.text, fault);
}

static migung_status read_choice_weight(const choice_reader *reader, mg_span *rest,
                                        int32_t *weight) {
    *weight = 1;
    if (rest->start == rest->end || !mg_is_digit(*rest->start))
        return MIGUNG_OK;
    const migung_option about = {reader->key,           "", "", MIGUNG_OPTION_INTEGER, 1,
                                 MG_MOST_CHOICE_WEIGHT, ""};
    return mg_value_read(&about, take_choice_word(rest), weight, reader->error);
}

static int32_t fill_of_word(mg_span word) {
    for (int32_t i = 0; i < FILL_WORD_COUNT; i++) {
        if (mg_span_is_in_any_case(word, mg_span_of(fill_words[i].word)))
            return fill_words[i].fill;
    }
    return 0;
}

/* `rest` is what follows the tile: [TERRAIN] [with KIND]. */
static migung_status read_choice_names(const choice_reader *reader, mg_span whole, mg_span rest,
                                       mg_choice *choice) {
    mg_span terrain = {rest.start, rest.start};
    bool has_marker = false;
    while (rest.start < rest.end && !has_marker) {
        mg_span word = take_choice_word(&rest);
        has_marker = mg_span_is_in_any_case(word, mg_span_of("with"));
        terrain.end = has_marker ? terrain.end : word.end;
    }
    if (has_marker && rest.start == rest.end)
        return refuse_choice(reader, whole, "needs a kind of marker after \"with\"");
    if (has_marker && choice->fill != MG_FILL_FLOOR)
        return refuse_choice(reader, whole, "has a marker, which can stand only on floor");
    if (terrain.start < terrain.end && !(choice->fill & (MG_FILL_FLOOR | MG_FILL_WATER)))
        return refuse_choice(reader, whole,
                             "names a terrain, which only floor and water can have; put commas "
                             "between choices, and a weight before its tile");
    migung_status status = mg_name_read(reader->key, terrain, MG_NAME_OF_PREFAB, reader->arena,
                                        &choice->terrain, reader->error);
    if (status != MIGUNG_OK)
        return status;
    return mg_name_read(reader->key, rest, MG_NAME_OF_MARKER, reader->arena, &choice->marker,
                        reader->error);
}

static migung_status read_legend_choice(const choice_reader *reader, mg_span whole,
                                        mg_choice *choice) {
    mg_span rest = whole;
    migung_status status = read_choice_weight(reader, &rest, &choice->weight);
    if (status != MIGUNG_OK)
        return status;
    choice->fill = fill_of_word(take_choice_word(&rest));
    if (choice->fill == 0)
        return refuse_choice(reader, whole,
                             "names no tile; begin with floor, wall, water, door or secret, as in "
                             "\"3 floor grass, water lava, floor with chest\"");
    /* A bracket at the end of the canonical spelling would be taken for a list's. */
    if (mg_span_find(whole, '[') < whole.end || mg_span_find(whole, ']') < whole.end)
        return refuse_choice(reader, whole, "holds a square bracket, which marks a list");
    return read_choice_names(reader, whole, rest, choice);
}

static void write_legend_choice(mg_text *text, const mg_choice *choice) {
    if (choice->weight != 1)
        mg_text_format(text, "%d ", choice->weight);
    mg_text_append(text, mg_fill_word(choice->fill));
    if (choice->terrain)
        mg_text_format(text, " %s", choice->terrain);
    if (choice->marker)
        mg_text_format(text, " with %s", choice->marker);
}

static migung_status read_meaning(const choice_reader *reader, mg_span rest, mg_meaning *meaning) {
    mg_choice *choices = mg_arena_take(reader->arena, MG_MOST_CHOICES, sizeof *choices);
    char *spelling = mg_arena_take(reader->arena, MG_MOST_CHOICES, LONGEST_CHOICE_BYTES);
    if (!choices || !spelling)
        return mg_fail_no_memory(reader->error);
    mg_text text = mg_text_over(spelling, (size_t)MG_MOST_CHOICES * LONGEST_CHOICE_BYTES);
    *meaning = (mg_meaning){.choices = choices, .text = spelling};
    while (meaning->count < MG_MOST_CHOICES) {
        mg_choice *choice = &choices[meaning->count++];
        migung_status status = read_legend_choice(reader, mg_span_take_until(&rest, ','), choice);
        if (status != MIGUNG_OK)
            return status;
        meaning->fills |= choice->fill;
        meaning->total_weight += choice->weight;
        meaning->may_mark |= choice->marker != NULL;
        write_legend_choice(&text, choice);
        if (!mg_span_skip(&rest, ','))
            return MIGUNG_OK;
        mg_text_append(&text, ", ");
    }
    return mg_fail(reader->error, MIGUNG_BAD_INPUT, reader->key, "%s may list %d choices at most",
                   reader->key, MG_MOST_CHOICES);
}

migung_status mg_legend_set(const char *key, int32_t letter, mg_span value, mg_arena *arena,
                            const mg_legend **legend, migung_error *error) {
    const choice_reader reader = {key, arena, error};
    mg_legend *changed = mg_arena_take_zeroed(arena, 1, sizeof *changed);
    mg_meaning *meaning = mg_arena_take(arena, 1, sizeof *meaning);
    if (!changed || !meaning)
        return mg_fail_no_memory(error);
    if (*legend)
        *changed = **legend;
    mg_span list = mg_span_trimmed(mg_span_unbracketed(value));
    changed->letters[letter] = list.start < list.end ? meaning : NULL;
    migung_status status = list.start < list.end ? read_meaning(&reader, list, meaning) : MIGUNG_OK;
    if (status == MIGUNG_OK)
        *legend = changed;
    return status;
}

/* ---- Keeping -------------------------------------------------------------------------------- */

static const mg_meaning *pack_meaning(mg_packer *packer, const mg_meaning *meaning) {
    mg_meaning copy = *meaning;
    mg_choice choices[MG_MOST_CHOICES] = {0};
    for (int32_t i = 0; i < copy.count; i++) {
        choices[i] = copy.choices[i];
        choices[i].terrain = mg_pack_text(packer, choices[i].terrain);
        choices[i].marker = mg_pack_text(packer, choices[i].marker);
    }
    copy.choices = mg_pack(packer, choices, (size_t)copy.count * sizeof *choices);
    copy.text = mg_pack_text(packer, copy.text);
    return mg_pack(packer, &copy, sizeof copy);
}

const mg_legend *mg_pack_legend(mg_packer *packer, const mg_legend *legend) {
    if (!legend)
        return NULL;
    mg_legend copy = *legend;
    for (int32_t letter = 0; letter < MG_LETTER_COUNT; letter++) {
        if (copy.letters[letter])
            copy.letters[letter] = pack_meaning(packer, copy.letters[letter]);
    }
    return mg_pack(packer, &copy, sizeof copy);
}

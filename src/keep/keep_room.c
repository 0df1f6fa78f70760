/* migung_recipe_keep_room: from a traced room to the keys of a fixed prefab. */
#include "base/error.h"
#include "dungeon/dungeon.h"
#include "keep/tracing.h"
#include "recipe/drawing/legend.h"
#include "recipe/drawing/sketch.h"
#include "recipe/keys/named_keys.h"

#include <string.h>

/* After a failure it sets nothing more, so its status need be read only at the end. */
typedef struct keeper {
    migung_recipe *draft;
    mg_tracing tracing;
    int32_t floor; /* its number less 1 */
    char name[24];
    migung_status status;
    migung_error *error;
} keeper;

static const mg_prefab *prefab_named(const migung_recipe *recipe, const char *name) {
    return mg_catalog_find(&recipe->catalogs[MG_PREFABS], name);
}

static void choose_kept_name(keeper *self) {
    int32_t number = 0;
    do {
        mg_text text = mg_text_over(self->name, sizeof self->name);
        mg_text_format(&text, "kept_%d", ++number);
    } while (prefab_named(self->draft, self->name));
}

/* A NULL value sets nothing. */
static void set_kept(keeper *self, const char *field, const char *value) {
    mg_key key = mg_key_of("prefab", self->name, field);
    if (self->status == MIGUNG_OK && value)
        self->status = migung_recipe_set(self->draft, key.text, value, self->error);
}

static void set_kept_letter(keeper *self, int32_t letter) {
    const mg_choice *choice = &self->tracing.letters[letter];
    bool is_bare_marker = choice->marker && !choice->terrain;
    char field[16];
    mg_text text = mg_text_over(field, sizeof field);
    mg_text_format(&text, "%s.%c", is_bare_marker ? "markers" : "legend", mg_letter_at(letter));
    char meaning[2 * MG_LONGEST_NAME_BYTES + 16];
    text = mg_text_over(meaning, sizeof meaning);
    mg_text_format(&text, "%s %s", mg_fill_word(choice->fill),
                   choice->terrain ? choice->terrain : "");
    if (choice->marker)
        mg_text_format(&text, " with %s", choice->marker);
    set_kept(self, field, is_bare_marker ? choice->marker : meaning);
}

/* A ragged wall may have too many straight stretches to serve as sockets, and a crowded one none.
 */
static void set_kept_drawing(keeper *self) {
    for (int32_t letter = 0; letter < MG_LETTER_COUNT; letter++) {
        if (self->tracing.letters[letter].fill != 0)
            set_kept_letter(self, letter);
    }
    if (self->status != MIGUNG_OK)
        return;
    set_kept(self, "map", self->tracing.map);
    if (self->status == MIGUNG_NO_MEMORY ||
        (self->status == MIGUNG_OK && prefab_named(self->draft, self->name)->drawing))
        return;
    self->status = MIGUNG_OK;
    mg_trace_ways_in(&self->tracing);
    set_kept(self, "map", self->tracing.map);
}

/* A map is trimmed of any border of outside, which moves its corner. */
static void set_kept_place(keeper *self) {
    if (self->status != MIGUNG_OK)
        return;
    const mg_prefab_map *map = prefab_named(self->draft, self->name)->map;
    mg_rect bounds = self->tracing.bounds;
    char value[32];
    mg_text text = mg_text_over(value, sizeof value);
    mg_text_format(&text, "%d,%d", bounds.x + map->text_column - 1,
                   bounds.y + map->text_rows[0] - 1);
    set_kept(self, "at", value);
    text = mg_text_over(value, sizeof value);
    mg_text_format(&text, "%d", self->floor + 1);
    set_kept(self, "floors", value);
}

static void inherit_from_origin(keeper *self, const mg_prefab *origin) {
    const char *counted = origin->at.x == MIGUNG_NONE ? origin->name : origin->counts_as;
    if (counted && prefab_named(self->draft, counted))
        set_kept(self, "counts_as", counted);
    set_kept(self, "title", origin->title ? origin->title : counted);
    set_kept(self, "note", origin->note);
}

/* Whether another prefab holds the room in place: the one it came from, or an earlier tracing. */
static bool is_fixed_already(const keeper *self) {
    const mg_prefab *kept = prefab_named(self->draft, self->name);
    const mg_prefab *origin = self->tracing.origin;
    for (int32_t i = 0; i < mg_prefab_count(self->draft); i++) {
        const mg_prefab *other = mg_prefab_at(self->draft, i);
        if (other == kept || !other->map || !mg_is_fixed_on_floor(other, self->floor) ||
            mg_manhattan(other->at, kept->at) > 0)
            continue;
        if (strcmp(other->map->text, kept->map->text) == 0 ||
            (origin && strcmp(other->name, origin->name) == 0))
            return true;
    }
    return false;
}

static void set_kept_keys(keeper *self) {
    const mg_tracing *tracing = &self->tracing;
    choose_kept_name(self);
    set_kept_drawing(self);
    set_kept_place(self);
    if (tracing->room->role != MIGUNG_NAME_PLAIN)
        set_kept(self, "role", migung_name_at(tracing->dungeon, tracing->room->role));
    if (tracing->origin)
        inherit_from_origin(self, tracing->origin);
}

static migung_status keep_in_recipe(keeper *self, migung_recipe *recipe) {
    mg_arena arena = {.allocator = recipe->allocator};
    self->draft = migung_recipe_copy(recipe);
    self->status = self->draft ? mg_trace_room(&self->tracing, &arena, self->error)
                               : mg_fail_no_memory(self->error);
    if (self->status == MIGUNG_OK)
        set_kept_keys(self);
    if (self->status == MIGUNG_OK && !is_fixed_already(self)) {
        self->status = migung_recipe_validate(self->draft, self->error);
        if (self->status == MIGUNG_OK)
            migung_recipe_swap(recipe, self->draft);
    }
    migung_recipe_free(self->draft);
    mg_arena_clear(&arena);
    return self->status;
}

migung_status migung_recipe_keep_room(migung_recipe *recipe, const migung_dungeon *dungeon,
                                      int32_t floor, int32_t room, migung_error *error) {
    migung_status status = mg_require_floor(dungeon, floor, error);
    if (status != MIGUNG_OK)
        return status;
    const migung_floor *source = migung_floor_at(dungeon, floor);
    migung_error cause;
    keeper self = {
        .tracing = {.dungeon = dungeon, .floor = source, .room = migung_room_at(source, room)},
        .floor = dungeon->recipe->settings.floors_first - 1 + floor,
        .error = &cause};
    status = self.tracing.room ? keep_in_recipe(&self, recipe)
                               : mg_fail(&cause, MIGUNG_BAD_INPUT, "",
                                         "that floor's rooms are 1 to %d", source->rooms.count);
    if (status == MIGUNG_OK)
        return status;
    return mg_fail(error, status, cause.key, "room %lld of floor %d cannot be kept: %s",
                   (long long)room + 1, self.floor + 1, cause.message);
}

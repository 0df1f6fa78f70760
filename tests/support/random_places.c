#include "support/random_places.h"

#include "support/keys.h"
#include "support/random_drawing.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static bool once_in(uint64_t *state, int32_t odds) {
    return roll(state, 1, odds) == 1;
}

#define ANY_OF(state, ...) any_of(state, (const char *const[]){__VA_ARGS__, NULL})

static const char *any_of(uint64_t *state, const char *const *choices) {
    int32_t count = 0;
    while (choices[count])
        count++;
    return choices[roll(state, 0, count - 1)];
}

static void set_shapes(migung_recipe *recipe, uint64_t *state) {
    for (int32_t i = 0; i < migung_option_count(); i++) {
        const char *key = migung_option_at(i)->key;
        if (strncmp(key, "shapes.", strlen("shapes.")) == 0 && once_in(state, 3))
            set_key(recipe, key, ANY_OF(state, "0", "0.2", "1", "1", "20"));
    }
    if (once_in(state, 4)) {
        set_key(recipe, "shapes.cave", "1");
        set_key(recipe, "shapes.rectangle", "0");
    }
}

/* A ship, a ring, a horseshoe, a cross, an hourglass and a notch. */
static const char *any_mask(uint64_t *state) {
    return ANY_OF(state, "_.....___\n........_\n.........\n........_\n_.....___", "...\n._.\n...",
                  "._.\n._.\n...", "_._\n...\n_._", "..___..\n.......\n..___..", "...._\n.....");
}

static void set_terrain_key(migung_recipe *recipe, const char *kind, const char *field,
                            const char *value) {
    char key[64];
    snprintf(key, sizeof key, "terrain.%s.%s", kind, field);
    set_key(recipe, key, value);
}

static void set_terrain(migung_recipe *recipe, const char *place, uint64_t *state) {
    bool is_bridge = strcmp(place, "bridge") == 0;
    bool is_river = strcmp(place, "river") == 0;
    set_terrain_key(recipe, place, "place", place);
    set_terrain_key(recipe, place, "cost", is_bridge ? "1" : ANY_OF(state, "0", "0", "1", "3"));
    if (!is_bridge && once_in(state, 2))
        set_terrain_key(recipe, place, "size",
                        is_river ? ANY_OF(state, "1", "2..6") : ANY_OF(state, "1", "5..60", "200"));
    if (!is_bridge && once_in(state, 2))
        set_terrain_key(recipe, place, "count", ANY_OF(state, "0..1", "2", "1..5"));
    if (once_in(state, 6))
        set_terrain_key(recipe, place, "floors", ANY_OF(state, "1", "2.."));
}

static void set_legend_room(migung_recipe *recipe, uint64_t *state) {
    set_random_legend_room(recipe, "ruined", roll(state, 5, 11), state);
    set_key(recipe, "prefab.ruined.min", ANY_OF(state, "0", "0", "1"));
    set_key(recipe, "prefab.ruined.weight", "5");
    if (once_in(state, 3))
        set_key(recipe, "spawn.altar.solid", "true");
    if (once_in(state, 4))
        set_key(recipe, "spawn.torch.min_distance", "9");
}

void set_random_places(migung_recipe *recipe, uint64_t *state) {
    static const char *const places[] = {"patch", "lake", "river", "bridge"};
    if (!once_in(state, 3))
        set_shapes(recipe, state);
    if (once_in(state, 2))
        set_key(recipe, "corridors.winding", ANY_OF(state, "0.3", "1"));
    if (once_in(state, 3))
        set_key(recipe, "corridors.clearance", "true");
    if (once_in(state, 3))
        set_key(recipe, "map.layout", "building");
    if (once_in(state, 4))
        set_key(recipe, "map.mask", any_mask(state));
    if (once_in(state, 8)) {
        set_key(recipe, "tier.annex.floors", "2");
        set_key(recipe, "tier.annex.map.layout", ANY_OF(state, "rooms", "building"));
        set_key(recipe, "tier.annex.map.mask", once_in(state, 2) ? any_mask(state) : "");
    }
    bool has_terrain = once_in(state, 2);
    for (size_t i = 0; has_terrain && i < COUNT_OF(places); i++) {
        if (once_in(state, 2))
            set_terrain(recipe, places[i], state);
    }
    if (once_in(state, 3))
        set_legend_room(recipe, state);
}

/* Each kind of terrain against the map. */
#include "base/error.h"
#include "recipe/checks/validate.h"
#include "recipe/keys/named_keys.h"

static migung_status validate_terrain_amount(const mg_terrain *terrain, const mg_settings *settings,
                                             migung_error *error) {
    int32_t width = settings->map_width - 2;
    int32_t height = settings->map_height - 2;
    bool is_river = terrain->place == MG_TERRAIN_RIVER;
    int32_t space = is_river ? mg_min(width, height) : width * height;
    const char *unit = is_river ? "tiles across" : "tiles";
    int32_t size = mg_terrain_size(terrain, settings).most;
    mg_key key = mg_key_of("terrain", terrain->about.name, size > space ? "size" : "count");
    if (size > space)
        return mg_fail(error, MIGUNG_NO_FIT, key.text,
                       "%s asks for up to %d %s, but a %d x %d map has %d inside its outer wall; "
                       "lower it, or enlarge the map",
                       key.text, size, unit, settings->map_width, settings->map_height, space);
    if ((int64_t)size * terrain->count.most > space)
        return mg_fail(error, MIGUNG_NO_FIT, key.text,
                       "%s asks for up to %d, each of up to %d %s, but a %d x %d map has %d inside "
                       "its outer wall; lower the count or the size, or enlarge the map",
                       key.text, terrain->count.most, size, unit, settings->map_width,
                       settings->map_height, space);
    return MIGUNG_OK;
}

static migung_status validate_bridge_cost(const mg_terrain *terrain, migung_error *error) {
    if (terrain->about.cost > 0)
        return MIGUNG_OK;
    mg_key key = mg_key_of("terrain", terrain->about.name, "cost");
    return mg_fail(error, MIGUNG_NO_FIT, key.text,
                   "%s is 0, which blocks walking, but its place is bridge; raise it to 1 or more",
                   key.text);
}

migung_status mg_validate_terrain(const migung_recipe *recipe, migung_error *error) {
    migung_status status = MIGUNG_OK;
    for (int32_t kind = 1; kind <= mg_last_terrain(recipe) && status == MIGUNG_OK; kind++) {
        const mg_terrain *terrain = mg_terrain_at(recipe, kind);
        if (terrain->place == MG_TERRAIN_BRIDGE)
            status = validate_bridge_cost(terrain, error);
        else if (terrain->place != MG_TERRAIN_UNPLACED)
            status = validate_terrain_amount(terrain, &recipe->settings, error);
    }
    return status;
}

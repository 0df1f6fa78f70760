#include "request/covers.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum {
    DARK_BELOW = 150, /* as the sum of red, green and blue */
    CLEAR_LEAD = 12   /* by which a channel must lead another to count */
};

static bool is_laid_as_bridge(const migung_dungeon *dungeon, const migung_terrain *terrain) {
    char key[160];
    char place[16] = "";
    (void)snprintf(key, sizeof key, "terrain.%s.place", terrain->name);
    migung_recipe_get(migung_dungeon_recipe(dungeon), key, place, sizeof place);
    return strcmp(place, "bridge") == 0;
}

static mio_texture texture_of(const migung_terrain *terrain) {
    int32_t red = terrain->color >> 16;
    int32_t green = terrain->color >> 8 & 0xFF;
    int32_t blue = terrain->color & 0xFF;
    if (terrain->cost == 0 && red + green + blue < DARK_BELOW)
        return MIO_TEXTURE_ABYSS;
    if (terrain->cost == 0)
        return red > green && red > 2 * blue ? MIO_TEXTURE_GLOW : MIO_TEXTURE_WAVES;
    if (green >= red && green > blue + CLEAR_LEAD)
        return MIO_TEXTURE_TUFTS;
    return blue > red + 3 * CLEAR_LEAD ? MIO_TEXTURE_SHALLOWS : MIO_TEXTURE_STONES;
}

mio_cover mio_cover_of(const migung_dungeon *dungeon, int32_t kind) {
    const migung_terrain *terrain = migung_terrain_at(dungeon, kind);
    bool is_bridge = kind > 0 && is_laid_as_bridge(dungeon, terrain);
    return (mio_cover){(uint32_t)terrain->color,
                       is_bridge ? MIO_TEXTURE_PLANKS : texture_of(terrain)};
}

mio_cover_label mio_label_of_cover(const migung_dungeon *dungeon, int32_t kind) {
    const migung_terrain *terrain = migung_terrain_at(dungeon, kind);
    mio_cover_label label;
    if (terrain->cost > 1)
        (void)snprintf(label.text, sizeof label.text, "%s (cost %d)", terrain->name, terrain->cost);
    else
        (void)snprintf(label.text, sizeof label.text, "%s", terrain->name);
    return label;
}

/* What `legend` and `walled` do to an exhibit. Values are read in their canonical spelling. */
#include "gallery/gallery.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

char *mio_exhibit_legend(const mio_gallery *gallery, const mio_exhibit *exhibit, char letter) {
    if (!g_ascii_isalpha(letter))
        return NULL;
    g_autofree char *key = g_strdup_printf("prefab.%s.legend.%c", exhibit->name, letter);
    int32_t length = migung_recipe_get(gallery->recipe, key, NULL, 0);
    if (length <= 0)
        return NULL;
    char *choices = g_malloc((size_t)length + 1);
    migung_recipe_get(gallery->recipe, key, choices, (size_t)length + 1);
    return choices;
}

/* Ends `text` at the first `separator`, and returns what follows that, or "". */
static const char *cut_at(char *text, const char *separator) {
    char *found = strstr(text, separator);
    if (!found)
        return "";
    *found = '\0';
    return found + strlen(separator);
}

static char character_of_tile(const char *word) {
    if (strcmp(word, "floor") == 0)
        return '.';
    if (strcmp(word, "wall") == 0)
        return '#';
    return strcmp(word, "water") == 0 ? '~' : '+';
}

mio_exhibit_cell mio_exhibit_cell_of(const mio_gallery *gallery, const mio_exhibit *exhibit,
                                     char drawn) {
    mio_exhibit_cell cell = {.drawn = drawn};
    g_autofree char *choices = mio_exhibit_legend(gallery, exhibit, drawn);
    if (!choices) {
        mio_exhibit_marker(gallery, exhibit, drawn, cell.marker);
        return cell;
    }
    char *tile = choices + strspn(choices, "0123456789 ");
    cut_at(tile, ",");
    g_strlcpy(cell.marker, cut_at(tile, " with "), sizeof cell.marker);
    g_strlcpy(cell.terrain, cut_at(tile, " "), sizeof cell.terrain);
    cell.drawn = character_of_tile(tile);
    cell.is_secret = strcmp(tile, "secret") == 0;
    return cell;
}

/* ---- Walling in ----------------------------------------------------------------------------- */

static bool needs_walls(const mio_gallery *gallery, const mio_exhibit *exhibit, char drawn) {
    g_autofree char *choices = mio_exhibit_legend(gallery, exhibit, drawn);
    if (choices)
        return strstr(choices, "floor") || strstr(choices, "water");
    return !strchr("_#+\n", drawn);
}

static void wall_round(char *cell, int32_t stride) {
    for (int32_t near = 0; near < 9; near++) {
        char *other = &cell[(near / 3 - 1) * stride + near % 3 - 1];
        if (*other == '_')
            *other = '#';
    }
}

static bool line_is_outside(const char *first, int32_t count, ptrdiff_t step) {
    for (int32_t nth = 0; nth < count; nth++) {
        if (first[nth * step] != '_')
            return false;
    }
    return true;
}

/* The rows of a grid as text, without any outermost row or column that is all outside. */
static char *trimmed_map(const char *grid, int32_t w, int32_t h) {
    int32_t left = line_is_outside(grid, h, w);
    int32_t top = line_is_outside(grid, w, 1);
    int32_t right = w - line_is_outside(&grid[w - 1], h, w);
    int32_t bottom = h - line_is_outside(&grid[(ptrdiff_t)(h - 1) * w], w, 1);
    g_autoptr(GString) map = g_string_new("");
    for (ptrdiff_t y = top; y < bottom; y++)
        g_string_append_printf(map, "%s%.*s", y > top ? "\n" : "", right - left,
                               &grid[y * w + left]);
    return strdup(map->str);
}

bool mio_wall_in_exhibit(const mio_gallery *gallery, mio_exhibit *exhibit) {
    int32_t w = exhibit->w + 2;
    int32_t h = exhibit->h + 2;
    g_autofree char *grid = g_strnfill((size_t)w * (size_t)h, '_');
    for (int32_t y = 0; y < exhibit->h; y++) {
        for (int32_t x = 0; x < exhibit->w; x++) {
            char drawn = exhibit->map[y * (exhibit->w + 1) + x];
            char *cell = &grid[(y + 1) * w + x + 1];
            if (drawn != '_')
                *cell = drawn;
            if (needs_walls(gallery, exhibit, drawn))
                wall_round(cell, w);
        }
    }
    free(exhibit->map);
    exhibit->map = trimmed_map(grid, w, h);
    return exhibit->map != NULL;
}

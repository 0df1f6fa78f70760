/* Reads the prefabs out of a recipe, and gives each a place. */
#include "gallery/gallery.h"

#include "common/failure.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    GAP_TILES = 2,
    LONGEST_LABEL_TILES = 24, /* a longer label is lettered smaller */
    LEAST_ROW_TILES = 60,
    KEY_BYTES = 2 * MIO_NAME_BYTES
};

static const char key_prefix[] = "prefab.";
static const char map_suffix[] = ".map";

/* The length of NAME in prefab.NAME.map, or 0 for any other key. */
static size_t name_length_in(const char *key) {
    size_t length = strlen(key);
    size_t frame = strlen(key_prefix) + strlen(map_suffix);
    bool matches = length > frame && strncmp(key, key_prefix, strlen(key_prefix)) == 0 &&
                   strcmp(key + length - strlen(map_suffix), map_suffix) == 0;
    return matches ? length - frame : 0;
}

/* False, and an empty value, if the prefab has no such key. */
static bool get_field(const mio_gallery *gallery, const char *name, const char *field,
                      char value[MIO_NAME_BYTES]) {
    char key[KEY_BYTES];
    (void)snprintf(key, sizeof key, "%s%s.%s", key_prefix, name, field);
    value[0] = '\0';
    return migung_recipe_get(gallery->recipe, key, value, MIO_NAME_BYTES) > 0;
}

bool mio_exhibit_marker(const mio_gallery *gallery, const mio_exhibit *exhibit, char letter,
                        char kind[MIO_NAME_BYTES]) {
    if ((letter < 'A' || letter > 'Z') && (letter < 'a' || letter > 'z'))
        return false;
    char field[sizeof "markers.A"];
    (void)snprintf(field, sizeof field, "markers.%c", letter);
    return get_field(gallery, exhibit->name, field, kind);
}

void mio_describe_exhibit(const mio_exhibit *exhibit, char *text, size_t capacity) {
    (void)snprintf(text, capacity, "%d x %d%s%s", exhibit->w, exhibit->h,
                   *exhibit->role ? ", " : "", exhibit->role);
}

static void measure_exhibit(mio_exhibit *exhibit) {
    exhibit->w = exhibit->h = 0;
    for (const char *row = exhibit->map; *row; exhibit->h++) {
        size_t length = strcspn(row, "\n");
        exhibit->w = (int32_t)fmax(exhibit->w, (double)length);
        row += length + (row[length] == '\n');
    }
    char detail[KEY_BYTES];
    mio_describe_exhibit(exhibit, detail, sizeof detail);
    double bytes = fmax((double)strlen(exhibit->name), (double)strlen(detail));
    exhibit->label_w = (int32_t)fmax(exhibit->w, fmin(ceil(bytes * 0.55), LONGEST_LABEL_TILES));
}

static migung_status count_exhibit(void *count, const char *key, const char *value) {
    (void)value;
    *(size_t *)count += name_length_in(key) > 0;
    return MIGUNG_OK;
}

static migung_status add_exhibit(void *context, const char *key, const char *value) {
    mio_gallery *gallery = context;
    size_t name_length = name_length_in(key);
    if (name_length == 0)
        return MIGUNG_OK;
    mio_exhibit *exhibit = &gallery->exhibits[gallery->count++];
    exhibit->name = strndup(key + strlen(key_prefix), name_length);
    exhibit->map = strdup(value);
    exhibit->role = malloc(MIO_NAME_BYTES);
    if (!exhibit->name || !exhibit->map || !exhibit->role)
        return MIGUNG_NO_MEMORY;
    get_field(gallery, exhibit->name, "role", exhibit->role);
    measure_exhibit(exhibit);
    char walled[MIO_NAME_BYTES];
    get_field(gallery, exhibit->name, "walled", walled);
    if (strcmp(walled, "true") == 0 && !mio_wall_in_exhibit(gallery, exhibit))
        return MIGUNG_NO_MEMORY;
    measure_exhibit(exhibit);
    return MIGUNG_OK;
}

static int compare_exhibits(const void *first, const void *second) {
    const mio_exhibit *a = first;
    const mio_exhibit *b = second;
    return a->h != b->h ? a->h - b->h : strcmp(a->name, b->name);
}

/* Makes the whole somewhat wider than it is tall. */
static int32_t choose_row_width(const mio_gallery *gallery) {
    double area = 0;
    for (int32_t i = 0; i < gallery->count; i++) {
        const mio_exhibit *exhibit = &gallery->exhibits[i];
        area += (double)(exhibit->label_w + GAP_TILES) * (exhibit->h + MIO_LABEL_TILES + GAP_TILES);
    }
    return (int32_t)fmax(LEAST_ROW_TILES, sqrt(2 * area));
}

/* Each is at least as tall as the one before it, so the latest sets its row's height. */
static void hang_exhibits(mio_gallery *gallery) {
    int32_t row_width = choose_row_width(gallery);
    int32_t x = 0;
    int32_t y = MIO_LABEL_TILES;
    for (int32_t i = 0; i < gallery->count; i++) {
        mio_exhibit *exhibit = &gallery->exhibits[i];
        if (x > 0 && x + exhibit->label_w > row_width) {
            x = 0;
            y = gallery->height + GAP_TILES + MIO_LABEL_TILES;
        }
        exhibit->x = x;
        exhibit->y = y;
        gallery->width = (int32_t)fmax(gallery->width, x + exhibit->label_w);
        gallery->height = y + exhibit->h;
        x += exhibit->label_w + GAP_TILES;
    }
}

migung_status mio_gallery_gather(const migung_recipe *recipe, mio_gallery *gallery,
                                 migung_error *error) {
    *gallery = (mio_gallery){.recipe = recipe};
    size_t count = 0;
    if (migung_recipe_visit(recipe, MIGUNG_KEYS_CHANGED, count_exhibit, &count) != MIGUNG_OK)
        return mio_fail_no_memory(error);
    if (count == 0)
        return mio_fail(error, MIGUNG_BAD_INPUT,
                        "the recipe has no prefabs to show; draw one under prefab.NAME.map, or "
                        "start from a preset such as crypt");
    gallery->exhibits = calloc(count, sizeof *gallery->exhibits);
    if (!gallery->exhibits ||
        migung_recipe_visit(recipe, MIGUNG_KEYS_CHANGED, add_exhibit, gallery) != MIGUNG_OK)
        return mio_fail_no_memory(error);
    qsort(gallery->exhibits, count, sizeof *gallery->exhibits, compare_exhibits);
    hang_exhibits(gallery);
    return MIGUNG_OK;
}

void mio_gallery_release(mio_gallery *gallery) {
    for (int32_t i = 0; i < gallery->count; i++) {
        free(gallery->exhibits[i].name);
        free(gallery->exhibits[i].map);
        free(gallery->exhibits[i].role);
    }
    free(gallery->exhibits);
}

/* Pictures, judged by their pixels. */
#include "support/sketch.h"
#include "support/support.h"

#include <cairo.h>
#include <stdlib.h>
#include <string.h>

typedef struct picture {
    cairo_surface_t *surface;
    int32_t width, height;
    int32_t tile; /* also the border's width, in the pictures whose tiles are sampled */
} picture;

static cairo_status_t read_bytes(void *cursor, unsigned char *bytes, unsigned int count) {
    const char **at = (const char **)cursor;
    memcpy(bytes, *at, count);
    *at += count;
    return CAIRO_STATUS_SUCCESS;
}

/* Frees the dungeon. */
static picture picture_of(migung_dungeon *dungeon, int32_t tile, const char *more_settings) {
    char settings[128];
    (void)snprintf(settings, sizeof settings, "format=png tile-size=%d %s", tile, more_settings);
    char *png = written(dungeon, settings, NULL);
    const char *cursor = png;
    cairo_surface_t *surface =
        cairo_image_surface_create_from_png_stream(read_bytes, (void *)&cursor);
    assert_int_equal(cairo_surface_status(surface), CAIRO_STATUS_SUCCESS);
    free(png);
    migung_dungeon_free(dungeon);
    return (picture){surface, cairo_image_surface_get_width(surface),
                     cairo_image_surface_get_height(surface), tile};
}

/* The colour at a place that is given in tiles. */
static uint32_t color_at(const picture *image, double x, double y) {
    const unsigned char *row =
        cairo_image_surface_get_data(image->surface) +
        (int)((y + 1) * image->tile) * cairo_image_surface_get_stride(image->surface);
    uint32_t pixel = 0;
    memcpy(&pixel, row + 4 * (int)((x + 1) * image->tile), sizeof pixel);
    return pixel & 0xFFFFFF;
}

static int red(uint32_t color) {
    return (int)(color >> 16);
}

static int green(uint32_t color) {
    return (int)(color >> 8 & 0xFF);
}

static int blue(uint32_t color) {
    return (int)(color & 0xFF);
}

static int brightness(uint32_t color) {
    return (red(color) + green(color) + blue(color)) / 3;
}

static uint32_t tile_fingerprint(const picture *image, int32_t x, int32_t y) {
    uint32_t hash = 0;
    for (int32_t row = 0; row < image->tile; row++) {
        for (int32_t column = 0; column < image->tile; column++)
            hash = hash * 31 +
                   color_at(image, x + (column + 0.5) / image->tile, y + (row + 0.5) / image->tile);
    }
    return hash;
}

static void the_map_reads_at_every_tile_size(void **state) {
    (void)state;
    static const int32_t sizes[] = {3, 4, 5, 6, 9, 10, 16, 33, 64};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        picture image = picture_of(sketch_dungeon(1, NULL), sizes[i], "");
        assert_int_equal(image.width, (SKETCH_WIDTH + 2) * sizes[i]);
        assert_int_equal(image.height, (SKETCH_HEIGHT + 2) * sizes[i]);
        uint32_t rock = color_at(&image, 11.5, 10.5);
        uint32_t wall = color_at(&image, 1.5, 6.5);
        uint32_t corridor = color_at(&image, 11.5, 3.5);
        uint32_t room = color_at(&image, 6.5, 6.5);
        assert_true(brightness(wall) > brightness(rock) + 30);
        assert_true(brightness(corridor) > brightness(wall) + 60);
        assert_true(brightness(room) > brightness(corridor) + 25);

        uint32_t door = color_at(&image, 8.5, 3.5);
        assert_true(red(door) > blue(door) + 100);
        assert_int_equal(color_at(&image, 14.5, 3.5), corridor); /* an arch is open */

        uint32_t start = color_at(&image, 3.05, 3.5);
        uint32_t way_out = color_at(&image, 19.05, 3.5);
        assert_true(green(start) > red(start) + 80);
        assert_true(red(way_out) > green(way_out) + 80);
        cairo_surface_destroy(image.surface);
    }
}

static void a_key_has_the_colour_of_its_door(void **state) {
    (void)state;
    static const char *const none[] = {NULL};
    picture image = picture_of(sketch_dungeon(1, none), 48, "");
    uint32_t door = color_at(&image, 14.5, 3.02);
    assert_int_equal(color_at(&image, 6.6, 6.5), door);
    assert_int_not_equal(color_at(&image, 8.5, 3.02), door);
    uint32_t water = color_at(&image, 3.9, 6.9);
    assert_true(blue(water) > red(water) + 80);
    cairo_surface_destroy(image.surface);
}

static void a_kind_keeps_a_look_of_its_own(void **state) {
    (void)state;
    static const char *const names[] = {"chest", "big_chest", "도깨비", "a<b&\"c\"", "lever"};
    uint32_t looks[sizeof names / sizeof *names];
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        const char *const alone[] = {names[i], NULL};
        const char *const among[] = {names[i], "torch", "trap", NULL};
        picture first = picture_of(sketch_dungeon(1, alone), 24, "legend=never");
        picture second = picture_of(sketch_dungeon(1, among), 24, "");
        looks[i] = tile_fingerprint(&first, 15, 6);
        assert_int_equal(looks[i], tile_fingerprint(&second, 15, 6));
        assert_true(second.height > first.height);
        for (size_t earlier = 0; earlier < i; earlier++)
            assert_int_not_equal(looks[i], looks[earlier]);
        cairo_surface_destroy(first.surface);
        cairo_surface_destroy(second.surface);
    }
}

static void the_overlay_draws_cuts_and_numbers(void **state) {
    (void)state;
    picture plain = picture_of(sketch_dungeon(1, NULL), 16, "");
    picture overlaid = picture_of(sketch_dungeon(1, NULL), 16, "overlay=true");
    assert_true(blue(color_at(&overlaid, 12, 10)) > blue(color_at(&plain, 12, 10)) + 80);
    assert_int_not_equal(tile_fingerprint(&overlaid, 14, 1), tile_fingerprint(&plain, 14, 1));
    assert_int_equal(tile_fingerprint(&overlaid, 5, 5), tile_fingerprint(&plain, 5, 5));
    cairo_surface_destroy(plain.surface);
    cairo_surface_destroy(overlaid.surface);
}

static void floors_stand_in_a_grid(void **state) {
    (void)state;
    picture image = picture_of(sketch_dungeon(4, NULL), 16, "legend=never");
    assert_int_equal(image.width, (2 * SKETCH_WIDTH + 3) * 16);
    const int32_t caption = 2;
    uint32_t first_start = tile_fingerprint(&image, 3, caption + 3);
    uint32_t second = tile_fingerprint(&image, SKETCH_WIDTH + 4, caption + 3);
    uint32_t third = tile_fingerprint(&image, 3, SKETCH_HEIGHT + 2 * caption + 4);
    assert_int_not_equal(first_start, second);
    assert_int_equal(second, third); /* both are stairs up */
    cairo_surface_destroy(image.surface);
}

static void too_large_a_picture_names_a_size_that_fits(void **state) {
    (void)state;
    migung_error error;
    migung_dungeon *dungeon = sketch_dungeon(8, NULL);
    migung_output *output = output_of("format=png tile-size=256 legend=never");
    assert_int_equal(migung_write_stream(dungeon, output, stdout, &error), MIGUNG_BAD_INPUT);
    /* 51 x 61 tiles: 207 squared times that is the last area under 2 to the 27th. */
    assert_contains(error.message, "13056 x 15616 pixels");
    assert_contains(error.message, "a tile-size of 207 would fit");
    migung_output_free(output);
    migung_dungeon_free(dungeon);
}

static void svg_is_small_and_all_vectors(void **state) {
    (void)state;
    migung_dungeon *dungeon = sketch_dungeon(1, NULL);
    size_t size = 0;
    char *svg = written(dungeon, "format=svg", &size);
    assert_contains(svg, "viewBox=\"0 0 416 224\"");
    assert_contains(svg, "</svg>");
    assert_null(strstr(svg, "<image"));
    assert_in_range(size, 1, 32 * 1024);
    free(svg);
    migung_dungeon_free(dungeon);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_map_reads_at_every_tile_size),
        cmocka_unit_test(a_key_has_the_colour_of_its_door),
        cmocka_unit_test(a_kind_keeps_a_look_of_its_own),
        cmocka_unit_test(the_overlay_draws_cuts_and_numbers),
        cmocka_unit_test(floors_stand_in_a_grid),
        cmocka_unit_test(too_large_a_picture_names_a_size_that_fits),
        cmocka_unit_test(svg_is_small_and_all_vectors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

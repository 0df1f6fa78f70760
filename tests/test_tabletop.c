/* Universal VTT, read as an importer would, and what the printed formats share with it. */
#include "support/recipes.h"
#include "support/sketch.h"

#include <cairo.h>
#include <glib.h>
#include <jansson.h>
#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_SEGMENTS = 8192,
    RAYS_PER_ROOM = 60
};

typedef struct point {
    double x, y;
} point;

typedef struct segment {
    point from, to;
} segment;

/* What blocks sight: the walls, and then the doors. */
typedef struct scene {
    segment segments[MAX_SEGMENTS];
    int32_t walls, count;
} scene;

static json_t *uvtt_of(const migung_dungeon *dungeon, const char *more_settings) {
    char settings[128];
    (void)snprintf(settings, sizeof settings, "format=uvtt %s", more_settings);
    char *text = written(dungeon, settings, NULL);
    json_t *uvtt = json_loads(text, JSON_REJECT_DUPLICATES, NULL);
    assert_non_null(uvtt);
    free(text);
    return uvtt;
}

static point point_of(json_t *value) {
    point at = {0};
    assert_int_equal(json_unpack(value, "{sFsF}", "x", &at.x, "y", &at.y), 0);
    return at;
}

static void add_polyline(scene *view, json_t *points) {
    for (size_t i = 1; i < json_array_size(points); i++) {
        assert_true(view->count < MAX_SEGMENTS);
        view->segments[view->count++] =
            (segment){point_of(json_array_get(points, i - 1)), point_of(json_array_get(points, i))};
    }
}

/* Of the first floor, for the caller to free. */
static scene *scene_of(const migung_dungeon *dungeon) {
    json_t *uvtt = uvtt_of(dungeon, "floor=1 tile-size=1");
    scene *view = calloc(1, sizeof *view);
    assert_non_null(view);
    json_t *walls = json_object_get(uvtt, "line_of_sight");
    for (size_t i = 0; i < json_array_size(walls); i++)
        add_polyline(view, json_array_get(walls, i));
    view->walls = view->count;
    json_t *portals = json_object_get(uvtt, "portals");
    for (size_t i = 0; i < json_array_size(portals); i++) {
        assert_true(json_is_true(json_object_get(json_array_get(portals, i), "closed")));
        add_polyline(view, json_object_get(json_array_get(portals, i), "bounds"));
    }
    json_decref(uvtt);
    return view;
}

/* How far a ray goes before something stops it. */
static double sight(const scene *view, point eye, point heading) {
    double nearest = INFINITY;
    for (int32_t i = 0; i < view->count; i++) {
        segment line = view->segments[i];
        point along = {line.to.x - line.from.x, line.to.y - line.from.y};
        point gap = {line.from.x - eye.x, line.from.y - eye.y};
        double cross = heading.x * along.y - heading.y * along.x;
        if (cross == 0)
            continue;
        double distance = (gap.x * along.y - gap.y * along.x) / cross;
        double share = (gap.x * heading.y - gap.y * heading.x) / cross;
        if (distance >= 0 && share >= -1e-9 && share <= 1 + 1e-9)
            nearest = fmin(nearest, distance);
    }
    return nearest;
}

static bool touches_wall(const scene *view, point at) {
    for (int32_t i = 0; i < view->walls; i++) {
        segment wall = view->segments[i];
        if (at.x >= fmin(wall.from.x, wall.to.x) && at.x <= fmax(wall.from.x, wall.to.x) &&
            at.y >= fmin(wall.from.y, wall.to.y) && at.y <= fmax(wall.from.y, wall.to.y))
            return true;
    }
    return false;
}

static bool is_closed(const migung_floor *floor, int32_t room) {
    for (int32_t i = 0; i < migung_room_at(floor, room)->door_count; i++) {
        if (migung_door_at(floor, migung_room_door(floor, room, i))->kind == MIGUNG_DOOR_ARCH)
            return false;
    }
    return true;
}

/* Every other ray is aimed into a doorway, where a leak is likeliest. */
static point choose_target(const migung_floor *floor, int32_t room, point eye, int32_t ray,
                           uint64_t *state) {
    int32_t doors = migung_room_at(floor, room)->door_count;
    point target = {eye.x - 0.5, eye.y - 0.5};
    point size = {1, 1};
    if (ray % 2 == 0 && doors > 0) {
        const migung_door *door =
            migung_door_at(floor, migung_room_door(floor, room, roll(state, 0, doors - 1)));
        target = (point){door->x, door->y};
        size = (point){door->w, door->h};
    }
    target.x += size.x * roll(state, 0, 101) / 101;
    target.y += size.y * roll(state, 0, 101) / 101;
    return target;
}

static void assert_rays_stay_inside(const scene *view, const migung_floor *floor, int32_t index,
                                    uint64_t *state) {
    const migung_room *room = migung_room_at(floor, index);
    for (int32_t ray = 0; ray < RAYS_PER_ROOM; ray++) {
        int32_t x = roll(state, room->x, room->x + room->w - 1);
        int32_t y = roll(state, room->y, room->y + room->h - 1);
        if (migung_tile_at(floor, x, y) != MIGUNG_TILE_FLOOR)
            continue;
        point eye = {x + 0.5, y + 0.5};
        point target = choose_target(floor, index, eye, ray, state);
        point heading = {target.x - eye.x, target.y - eye.y};
        double distance = sight(view, eye, heading);
        point end = {eye.x + heading.x * distance, eye.y + heading.y * distance};
        const double reach = 0.501; /* to the middle of a doorway */
        assert_true(end.x >= room->x - reach && end.x <= room->x + room->w + reach);
        assert_true(end.y >= room->y - reach && end.y <= room->y + room->h + reach);
    }
}

/* Returns how many closed rooms it tried. */
static int32_t assert_light_tight(const migung_dungeon *dungeon, uint64_t state) {
    const migung_floor *floor = migung_floor_at(dungeon, 0);
    scene *view = scene_of(dungeon);
    int32_t leaves = 0;
    for (int32_t i = 0; i < migung_door_count(floor); i++)
        leaves += migung_door_at(floor, i)->kind != MIGUNG_DOOR_ARCH;
    assert_int_equal(view->count - view->walls, leaves);
    for (int32_t i = view->walls; i < view->count; i++) {
        assert_true(touches_wall(view, view->segments[i].from));
        assert_true(touches_wall(view, view->segments[i].to));
    }
    int32_t closed = 0;
    for (int32_t room = 0; room < migung_room_count(floor); room++) {
        if (is_closed(floor, room)) {
            assert_rays_stay_inside(view, floor, room, &state);
            closed++;
        }
    }
    free(view);
    return closed;
}

static void no_ray_leaves_a_closed_room(void **state) {
    (void)state;
    static const char *const codes[] = {"corridors.loops=0.3&locks.count=2",
                                        "corridors.width=2",
                                        "corridors.width=3",
                                        "preset=temple",
                                        "preset=crypt&floors.count=5",
                                        "preset=halls&doors.arch_share=0",
                                        "preset=tabletop"};
    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        int32_t closed = 0;
        for (uint64_t seed = 0; seed < 12; seed++) {
            migung_dungeon *dungeon = dungeon_of(codes[i], seed);
            closed += assert_light_tight(dungeon, seed);
            migung_dungeon_free(dungeon);
        }
        if (closed == 0)
            fail_msg("%s has no closed room to try", codes[i]);
    }
}

static void a_doorless_room_is_four_segments(void **state) {
    (void)state;
    migung_dungeon *dungeon = dungeon_of("rooms.count=1", 7);
    scene *view = scene_of(dungeon);
    assert_int_equal(view->walls, 4);
    assert_int_equal(view->count, 4);
    free(view);
    migung_dungeon_free(dungeon);
}

static void sight_passes_arches_and_water(void **state) {
    (void)state;
    migung_dungeon *dungeon = sketch_dungeon(1, NULL);
    scene *view = scene_of(dungeon);
    assert_float_equal(sight(view, (point){19.5, 3.5}, (point){-1, 0}), 11, 1e-6);
    free(view);
    migung_dungeon_free(dungeon);

    dungeon = sketch_dungeon(1, (const char *[]){NULL});
    view = scene_of(dungeon);
    assert_float_equal(sight(view, (point){3.5, 4.5}, (point){0, 1}), 3.5, 1e-6);
    free(view);
    migung_dungeon_free(dungeon);
}

static cairo_status_t read_bytes(void *stream, unsigned char *bytes, unsigned int count) {
    return fread(bytes, 1, count, stream) == count ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_READ_ERROR;
}

static void assert_picture_fits(const migung_dungeon *dungeon, const char *settings, int tile) {
    json_t *uvtt = uvtt_of(dungeon, settings);
    const char *base64 = NULL;
    json_t *size = NULL;
    int pixels = 0;
    assert_int_equal(json_unpack(uvtt, "{s{sosi} ss s[]}", "resolution", "map_size", &size,
                                 "pixels_per_grid", &pixels, "image", &base64, "lights"),
                     0);
    assert_int_equal(pixels, tile);
    assert_true(point_of(size).x == SKETCH_WIDTH && point_of(size).y == SKETCH_HEIGHT);
    gsize length = 0;
    guchar *png = g_base64_decode(base64, &length);
    FILE *stream = fmemopen(png, length, "rb");
    cairo_surface_t *image = cairo_image_surface_create_from_png_stream(read_bytes, stream);
    assert_int_equal(cairo_image_surface_get_width(image), SKETCH_WIDTH * tile);
    assert_int_equal(cairo_image_surface_get_height(image), SKETCH_HEIGHT * tile);
    cairo_surface_destroy(image);
    assert_int_equal(fclose(stream), 0);
    g_free(png);
    json_decref(uvtt);
}

static void the_picture_is_the_grid_and_no_more(void **state) {
    (void)state;
    migung_dungeon *dungeon = sketch_dungeon(2, (const char *[]){"chest", NULL});
    assert_picture_fits(dungeon, "floor=2", 70);
    assert_picture_fits(dungeon, "floor=1 tile-size=16 legend=always", 16);
    assert_picture_fits(dungeon, "floor=1 tile-size=1 style=print", 1);
    migung_dungeon_free(dungeon);
}

static bool write_alike(const migung_dungeon *a, const migung_dungeon *b, const char *settings) {
    size_t sizes[2];
    char *first = written(a, settings, &sizes[0]);
    char *second = written(b, settings, &sizes[1]);
    bool alike = sizes[0] == sizes[1] && memcmp(first, second, sizes[0]) == 0;
    free(first);
    free(second);
    return alike;
}

static void players_see_no_secret_and_no_name(void **state) {
    (void)state;
    migung_dungeon *plain = dungeon_of("", 7);
    migung_dungeon *stocked = dungeon_of("spawn.trap.count=1&spawn.\"함정\" <b>.count=1", 7);
    assert_true(write_alike(plain, stocked, "format=uvtt tile-size=12"));
    assert_false(write_alike(plain, stocked, "format=uvtt tile-size=12 secrets=always"));
    assert_true(write_alike(plain, stocked, "format=png tile-size=12 secrets=never"));
    assert_true(write_alike(plain, stocked, "format=pdf secrets=never"));
    assert_false(write_alike(plain, stocked, "format=pdf"));
    migung_dungeon_free(plain);
    migung_dungeon_free(stocked);
}

static void assert_refused(const char *code, const char *settings, const char *advice) {
    migung_dungeon *dungeon = dungeon_of(code, 7);
    migung_output *output = output_of(settings);
    migung_error error;
    FILE *stream = tmpfile();
    assert_non_null(stream);
    assert_int_equal(migung_write_stream(dungeon, output, stream, &error), MIGUNG_BAD_INPUT);
    assert_contains(error.message, advice);
    assert_int_equal(ftell(stream), 0);
    assert_int_equal(fclose(stream), 0);
    migung_output_free(output);
    migung_dungeon_free(dungeon);
}

static void refusals_say_what_would_work(void **state) {
    (void)state;
    assert_refused("floors.count=3", "format=uvtt", "--floor");
    assert_refused("map.width=1000&map.height=30", "format=uvtt", "a tile-size of 32 would fit");
    assert_refused("map.width=2049&map.height=2048&rooms.count=2", "format=pdf", "write a PNG");
}

static void both_extensions_are_known(void **state) {
    (void)state;
    assert_string_equal(migung_format_of_path("지하 1.uvtt")->name, "uvtt");
    assert_string_equal(migung_format_of_path("level.DD2VTT")->name, "uvtt");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_ray_leaves_a_closed_room),
        cmocka_unit_test(a_doorless_room_is_four_segments),
        cmocka_unit_test(sight_passes_arches_and_water),
        cmocka_unit_test(the_picture_is_the_grid_and_no_more),
        cmocka_unit_test(players_see_no_secret_and_no_name),
        cmocka_unit_test(refusals_say_what_would_work),
        cmocka_unit_test(both_extensions_are_known),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

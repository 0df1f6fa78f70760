#include "gltf/materials.h"

#include "picture/contour.h"
#include "request/covers.h"

#include <cairo.h>
#include <math.h>
#include <stdlib.h>

enum {
    TEXTURE_SIDE = 128,
    JOINT_WIDTH = 2,
    GRAIN_SPOTS = 160,
    GL_LINEAR = 9729,
    GL_LINEAR_MIPMAP_LINEAR = 9987
};

/* Grey blocks in rows, for a material's colour to tint. One with no rows is mottled instead. */
static const struct pattern {
    const char *name;
    int32_t columns, rows;
    bool is_staggered;
} patterns[MIO_PATTERN_COUNT] = {[MIO_PATTERN_FLAGSTONES] = {"flagstones", 2, 2, false},
                                 [MIO_PATTERN_BRICKS] = {"bricks", 2, 4, true},
                                 [MIO_PATTERN_PLANKS] = {"planks", 8, 1, false},
                                 [MIO_PATTERN_GRAIN] = {"grain", 0, 0, false}};

static const struct look {
    const char *name;
    double red, green, blue; /* linear, as glTF has them */
    double roughness;
    mio_pattern pattern;
} looks[MIO_MATERIAL_COUNT] = {
    [MIGUNG_SURFACE_FLOOR] = {"floor", 0.80, 0.66, 0.44, 0.9, MIO_PATTERN_FLAGSTONES},
    [MIGUNG_SURFACE_WALL] = {"wall", 0.42, 0.44, 0.52, 0.9, MIO_PATTERN_BRICKS},
    [MIGUNG_SURFACE_CEILING] = {"ceiling", 0.36, 0.37, 0.42, 0.9, MIO_PATTERN_FLAGSTONES},
    [MIGUNG_SURFACE_WATER] = {"water", 0.05, 0.30, 0.55, 0.2, MIO_NO_PATTERN},
    [MIGUNG_SURFACE_STAIRS] = {"stairs", 0.42, 0.22, 0.09, 0.9, MIO_NO_PATTERN},
    [MIGUNG_SURFACE_WALL_TOP] = {"wall_top", 0.09, 0.11, 0.19, 0.9, MIO_PATTERN_FLAGSTONES},
    [MIGUNG_SURFACE_OUTSIDE] = {"outside", 0.05, 0.06, 0.11, 0.9, MIO_PATTERN_BRICKS},
    [MIO_MATERIAL_CORRIDOR] = {"corridor", 0.50, 0.41, 0.28, 0.9, MIO_PATTERN_FLAGSTONES},
    [MIO_MATERIAL_DOOR] = {"door", 0.46, 0.15, 0.03, 0.7, MIO_PATTERN_PLANKS},
    [MIO_MATERIAL_LOCKED_DOOR] = {"locked_door", 0.91, 0.52, 0.03, 0.4, MIO_PATTERN_PLANKS},
    [MIO_MATERIAL_SMALL_LOCK] = {"small_locked_door", 0.55, 0.59, 0.67, 0.4, MIO_PATTERN_PLANKS},
    [MIO_MATERIAL_ARROW] = {"arrow", 0.26, 0.56, 0.04, 0.7, MIO_NO_PATTERN},
    [MIO_MATERIAL_EARTH] = {"earth", 0.58, 0.42, 0.24, 1, MIO_PATTERN_GRAIN},
    [MIO_MATERIAL_ROCK] = {"rock", 0.25, 0.21, 0.20, 1, MIO_PATTERN_GRAIN},
    [MIO_MATERIAL_ROCK_TOP] = {"rock_top", 0.09, 0.08, 0.09, 1, MIO_PATTERN_GRAIN}};

/* Each spot is drawn in the eight squares round the texture too, so that it wraps round. */
static void draw_grain(cairo_t *cairo) {
    cairo_set_source_rgb(cairo, 0.93, 0.93, 0.93);
    cairo_paint(cairo);
    for (int32_t spot = 0; spot < GRAIN_SPOTS; spot++) {
        double shade = 0.8 + 0.2 * mio_noise(spot, 0, 0);
        double radius = 0.02 + 0.14 * (GRAIN_SPOTS - spot) / GRAIN_SPOTS;
        cairo_set_source_rgba(cairo, shade, shade, shade, 0.5);
        for (int32_t row = -1; row <= 1; row++) {
            for (int32_t column = -1; column <= 1; column++) {
                cairo_arc(cairo, (column + mio_noise(spot, 0, 1)) * TEXTURE_SIDE,
                          (row + mio_noise(spot, 0, 2)) * TEXTURE_SIDE, radius * TEXTURE_SIDE, 0,
                          2 * M_PI);
                cairo_fill(cairo);
            }
        }
    }
}

static void draw_blocks(cairo_t *cairo, const struct pattern *pattern) {
    static const double shades[] = {1.0, 0.93, 0.96, 0.90, 0.98};
    int32_t width = TEXTURE_SIDE / pattern->columns;
    int32_t height = TEXTURE_SIDE / pattern->rows;
    cairo_set_source_rgb(cairo, 0.7, 0.7, 0.7);
    cairo_paint(cairo);
    for (int32_t row = 0; row < pattern->rows; row++) {
        int32_t shift = pattern->is_staggered && row % 2 == 1 ? width / 2 : 0;
        /* The extra block is the rest of the first, where the texture wraps round. */
        for (int32_t column = 0; column <= pattern->columns; column++) {
            size_t block = (size_t)row * 3 + (size_t)(column % pattern->columns);
            double shade = shades[block % (sizeof shades / sizeof *shades)];
            cairo_set_source_rgb(cairo, shade, shade, shade);
            cairo_rectangle(cairo, column * width - shift + JOINT_WIDTH / 2.0,
                            row * height + JOINT_WIDTH / 2.0, width - JOINT_WIDTH,
                            height - JOINT_WIDTH);
            cairo_fill(cairo);
        }
    }
}

static cairo_status_t put_png_bytes(void *stream, const unsigned char *bytes, unsigned int size) {
    return fwrite(bytes, 1, size, stream) == size ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

static bool write_pattern(const struct pattern *pattern, FILE *stream) {
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, TEXTURE_SIDE, TEXTURE_SIDE);
    cairo_t *cairo = cairo_create(surface);
    if (pattern->rows > 0)
        draw_blocks(cairo, pattern);
    else
        draw_grain(cairo);
    bool ok =
        cairo_status(cairo) == CAIRO_STATUS_SUCCESS &&
        cairo_surface_write_to_png_stream(surface, put_png_bytes, stream) == CAIRO_STATUS_SUCCESS;
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    return ok;
}

static int32_t add_image(mio_gltf *gltf, const struct pattern *pattern) {
    char *png = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&png, &size);
    bool ok = stream && write_pattern(pattern, stream);
    if (stream && fclose(stream) != 0)
        ok = false;
    json_t *image = NULL;
    if (ok)
        image = json_pack("{ss ss si}", "name", pattern->name, "mimeType", "image/png",
                          "bufferView", mio_gltf_add_bytes(gltf, png, size));
    free(png);
    return mio_gltf_add(gltf, MIO_GLTF_IMAGES, image);
}

static int32_t texture_of(mio_gltf *gltf, mio_materials *added, mio_pattern pattern) {
    if (added->sampler == 0) {
        json_t *sampler =
            json_pack("{si si}", "magFilter", GL_LINEAR, "minFilter", GL_LINEAR_MIPMAP_LINEAR);
        added->sampler = 1 + mio_gltf_add(gltf, MIO_GLTF_SAMPLERS, sampler);
    }
    if (added->textures[pattern] == 0) {
        json_t *texture = json_pack("{si si}", "sampler", added->sampler - 1, "source",
                                    add_image(gltf, &patterns[pattern]));
        added->textures[pattern] = 1 + mio_gltf_add(gltf, MIO_GLTF_TEXTURES, texture);
    }
    return added->textures[pattern] - 1;
}

static json_t *material_of(mio_gltf *gltf, mio_materials *added, const struct look *look) {
    json_t *shading =
        json_pack("{s[fffi] si sf}", "baseColorFactor", look->red, look->green, look->blue, 1,
                  "metallicFactor", 0, "roughnessFactor", look->roughness);
    if (look->pattern != MIO_NO_PATTERN) {
        json_t *texture = json_pack("{si}", "index", texture_of(gltf, added, look->pattern));
        mio_gltf_require(gltf, json_object_set_new(shading, "baseColorTexture", texture) == 0);
    }
    return json_pack("{ss so}", "name", look->name, "pbrMetallicRoughness", shading);
}

int32_t mio_gltf_material(mio_gltf *gltf, mio_materials *added, int32_t material) {
    if (added->materials[material] == 0)
        added->materials[material] =
            1 + mio_gltf_add(gltf, MIO_GLTF_MATERIALS, material_of(gltf, added, &looks[material]));
    return added->materials[material] - 1;
}

/* From a byte of sRGB. It is rounded, so that no file depends on the last bit of pow. */
static double linear_channel(uint32_t color, int32_t shift) {
    double value = (color >> shift & 0xFF) / 255.0;
    double linear = value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
    return round(linear * 4096) / 4096;
}

static json_t *terrain_material(mio_gltf *gltf, mio_materials *added, const migung_terrain *terrain,
                                mio_cover cover) {
    static const struct {
        double roughness;
        mio_pattern pattern;
    } finishes[] = {[MIO_TEXTURE_STONES] = {1, MIO_PATTERN_GRAIN},
                    [MIO_TEXTURE_TUFTS] = {1, MIO_PATTERN_GRAIN},
                    [MIO_TEXTURE_SHALLOWS] = {0.3, MIO_NO_PATTERN},
                    [MIO_TEXTURE_WAVES] = {0.2, MIO_NO_PATTERN},
                    [MIO_TEXTURE_GLOW] = {0.6, MIO_PATTERN_GRAIN},
                    [MIO_TEXTURE_ABYSS] = {1, MIO_NO_PATTERN},
                    [MIO_TEXTURE_PLANKS] = {0.7, MIO_PATTERN_PLANKS}};
    char name[160];
    (void)snprintf(name, sizeof name, "terrain_%s", terrain->name);
    struct look look = {.name = name,
                        .red = linear_channel(cover.color, 16),
                        .green = linear_channel(cover.color, 8),
                        .blue = linear_channel(cover.color, 0),
                        .roughness = finishes[cover.texture].roughness,
                        .pattern = finishes[cover.texture].pattern};
    json_t *material = material_of(gltf, added, &look);
    json_t *extras = json_pack("{ss si}", "terrain", terrain->name, "cost", terrain->cost);
    mio_gltf_require(gltf, json_object_set_new(material, "extras", extras) == 0);
    if (cover.texture == MIO_TEXTURE_GLOW) {
        json_t *glow = json_pack("[fff]", look.red / 2, look.green / 2, look.blue / 2);
        mio_gltf_require(gltf, json_object_set_new(material, "emissiveFactor", glow) == 0);
    }
    return material;
}

int32_t mio_gltf_terrain_material(mio_gltf *gltf, mio_materials *added,
                                  const migung_dungeon *dungeon, int32_t kind) {
    if (added->terrains[kind] == 0) {
        json_t *material = terrain_material(gltf, added, migung_terrain_at(dungeon, kind),
                                            mio_cover_of(dungeon, kind));
        added->terrains[kind] = 1 + mio_gltf_add(gltf, MIO_GLTF_MATERIALS, material);
    }
    return added->terrains[kind] - 1;
}

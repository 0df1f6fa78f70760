/* Coordinates are in tiles. jansson encodes one point or door at a time, and the picture passes
 * through base64 as it is compressed, so that only its pixels are ever held whole. */
#include "uvtt/uvtt.h"

#include "common/failure.h"
#include "picture/picture.h"
#include "request/secrets.h"

#include <glib.h>
#include <jansson.h>
#include <math.h>

enum {
    TABLETOP_TILE_SIZE = 70, /* sharp when zoomed in, and 80 x 50 tiles still make a modest image */
    BASE64_CHUNK = 3072
};

typedef struct uvtt_writer {
    FILE *stream;
    bool failed;
    bool hides_secrets;
    int base64_state, base64_carry;
} uvtt_writer;

static void put_text(uvtt_writer *out, const char *text) {
    if (fputs(text, out->stream) == EOF)
        out->failed = true;
}

/* Releases the value. */
static void put_value(uvtt_writer *out, const char *before, json_t *value) {
    put_text(out, before);
    if (!value || json_dumpf(value, out->stream, 0) != 0)
        out->failed = true;
    json_decref(value);
}

static void put_head(uvtt_writer *out, const mio_request *request) {
    put_value(out, "{\n  \"format\": 0.3,\n  \"resolution\": ",
              json_pack("{s{sisi} s{sisi} si}", "map_origin", "x", 0, "y", 0, "map_size", "x",
                        migung_dungeon_width(request->dungeon), "y",
                        migung_dungeon_height(request->dungeon), "pixels_per_grid",
                        request->output->tile_size));
    put_value(out, ",\n  \"environment\": ",
              json_pack("{sb ss}", "baked_lighting", false, "ambient_light", "ffffffff"));
    put_text(out, ",\n  \"lights\": [],\n  \"objects_line_of_sight\": []");
}

static bool is_walled_up(const uvtt_writer *out, const migung_door *door) {
    return out->hides_secrets && migung_door_traits_of(door->kind)->hidden;
}

static void put_segment(uvtt_writer *out, int32_t x, int32_t y, int32_t dx, int32_t dy) {
    put_value(out, ",\n    ",
              json_pack("[{sisi}{sisi}]", "x", x, "y", y, "x", x + dx, "y", y + dy));
}

/* Tabletops show players every portal, so a secret door is wall, flush with both faces. Each is a
 * line of its own, for the game master to turn into a door. */
static void put_secret_faces(uvtt_writer *out, const migung_door *door) {
    if (mio_door_is_upright(door)) {
        put_segment(out, door->x, door->y, 0, door->h);
        put_segment(out, door->x + door->w, door->y, 0, door->h);
    } else {
        put_segment(out, door->x, door->y, door->w, 0);
        put_segment(out, door->x, door->y + door->h, door->w, 0);
    }
}

/* A loop is closed by repeating its first point. */
static void put_walls(uvtt_writer *out, const migung_floor *floor,
                      const migung_outlines *outlines) {
    put_text(out, ",\n  \"line_of_sight\": [");
    for (int32_t i = 0; i < migung_outline_count(outlines) && !out->failed; i++) {
        const migung_outline *loop = migung_outline_at(outlines, i);
        put_text(out, i == 0 ? "\n    [" : ",\n    [");
        for (int32_t nth = 0; nth <= loop->point_count; nth++) {
            migung_cell point = loop->points[nth % loop->point_count];
            put_value(out, nth == 0 ? "" : ", ", json_pack("{sisi}", "x", point.x, "y", point.y));
        }
        put_text(out, "]");
    }
    for (int32_t i = 0; migung_outline_count(outlines) > 0 && i < migung_door_count(floor); i++) {
        if (is_walled_up(out, migung_door_at(floor, i)))
            put_secret_faces(out, migung_door_at(floor, i));
    }
    put_text(out, "\n  ]");
}

static json_t *encode_point(double x, double y) {
    return json_pack("{sfsf}", "x", x, "y", y);
}

/* A portal lies where the leaf is drawn: from jamb to jamb, halfway through the wall. */
static json_t *encode_portal(const migung_door *door) {
    bool upright = mio_door_is_upright(door);
    double x = door->x + door->w / 2.0;
    double y = door->y + door->h / 2.0;
    double reach_x = upright ? 0 : door->w / 2.0;
    double reach_y = upright ? door->h / 2.0 : 0;
    return json_pack("{so s[oo] sf sb sb}", "position", encode_point(x, y), "bounds",
                     encode_point(x - reach_x, y - reach_y), encode_point(x + reach_x, y + reach_y),
                     "rotation", upright ? M_PI / 2 : 0.0, "closed", true, "freestanding", false);
}

/* A door with no leaf gets none, since importers take an open portal for a window. */
static void put_portals(uvtt_writer *out, const migung_floor *floor) {
    const char *before = "\n    ";
    put_text(out, ",\n  \"portals\": [");
    for (int32_t i = 0; i < migung_door_count(floor) && !out->failed; i++) {
        const migung_door *door = migung_door_at(floor, i);
        if (!migung_door_traits_of(door->kind)->has_leaf || is_walled_up(out, door))
            continue;
        put_value(out, before, encode_portal(door));
        before = ",\n    ";
    }
    put_text(out, "\n  ]");
}

static cairo_status_t put_base64(void *writer, const unsigned char *bytes, unsigned int count) {
    uvtt_writer *out = writer;
    char text[2 * BASE64_CHUNK];
    for (size_t at = 0; at < count; at += BASE64_CHUNK) {
        size_t length = g_base64_encode_step(bytes + at, MIN(count - at, BASE64_CHUNK), false, text,
                                             &out->base64_state, &out->base64_carry);
        if (fwrite(text, 1, length, out->stream) != length)
            return CAIRO_STATUS_WRITE_ERROR;
    }
    return CAIRO_STATUS_SUCCESS;
}

static cairo_status_t put_image(uvtt_writer *out, cairo_surface_t *image) {
    put_text(out, ",\n  \"image\": \"");
    cairo_status_t status = cairo_surface_write_to_png_stream(image, put_base64, out);
    char rest[8] = "";
    g_base64_encode_close(false, rest, &out->base64_state, &out->base64_carry);
    put_text(out, rest);
    put_text(out, "\"\n}\n");
    return status;
}

static migung_status put_document(const mio_request *request, const migung_outlines *outlines,
                                  cairo_surface_t *image, FILE *stream, migung_error *error) {
    uvtt_writer out = {.stream = stream, .hides_secrets = request->output->secrets == MIO_NEVER};
    const migung_floor *floor = migung_floor_at(request->dungeon, request->first_floor);
    put_head(&out, request);
    put_walls(&out, floor, outlines);
    put_portals(&out, floor);
    migung_status status = mio_report_cairo(put_image(&out, image), error);
    /* The caller reports a stream's own failure. */
    return out.failed && !ferror(stream) ? mio_fail_no_memory(error) : status;
}

/* What is behind a secret door stays in the picture, for when it is found. Until then, the walls
 * keep it from sight. */
static migung_status draw_image(const mio_request *request, cairo_surface_t **image,
                                migung_error *error) {
    if (request->output->secrets != MIO_NEVER || !mio_has_secret_doors(request))
        return mio_draw_bare_image(request, image, error);
    migung_dungeon *walled_up = NULL;
    migung_status status = mio_walled_up_copy(request->dungeon, &walled_up, error);
    if (status == MIGUNG_OK)
        status = mio_review_trail_secrecy(request, walled_up, error);
    mio_request disguised = *request;
    disguised.dungeon = walled_up;
    if (status == MIGUNG_OK)
        status = mio_draw_bare_image(&disguised, image, error);
    migung_dungeon_free(walled_up);
    return status;
}

migung_status mio_write_uvtt(const mio_request *request, FILE *stream, migung_error *error) {
    if (request->floor_count > 1)
        return mio_fail(error, MIGUNG_BAD_INPUT,
                        "a UVTT file holds one floor, but the dungeon has %d; choose one with "
                        "--floor, and write a file for each",
                        request->floor_count);
    migung_output output = *request->output;
    if (!(output.given & MIO_SETTING(TILE_SIZE)))
        output.tile_size = TABLETOP_TILE_SIZE;
    if (output.secrets == MIO_AUTO)
        output.secrets = MIO_NEVER; /* the players see this picture */
    mio_request tabletop = *request;
    tabletop.output = &output;

    cairo_surface_t *image = NULL;
    migung_outlines *outlines = NULL;
    migung_status status = draw_image(&tabletop, &image, error);
    if (status == MIGUNG_OK)
        status = migung_floor_outlines(request->dungeon, request->first_floor, MIGUNG_BLOCKS_SIGHT,
                                       &outlines, error);
    if (status == MIGUNG_OK)
        status = put_document(&tabletop, outlines, image, stream, error);
    migung_outlines_free(outlines);
    cairo_surface_destroy(image);
    return status;
}

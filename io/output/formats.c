#include "output/formats.h"

#include "common/failure.h"
#include "gltf/glb.h"
#include "output/format_warnings.h"
#include "picture/pdf.h"
#include "picture/picture.h"
#include "request/secrets.h"
#include "request/trail.h"
#include "text/text_map.h"
#include "tiled/tiled.h"
#include "uvtt/uvtt.h"
#include "json/dungeon_json.h"

#include <glib.h>
#include <string.h>

static migung_status write_json(const mio_request *request, FILE *stream, migung_error *error) {
    return mio_write_json(request->dungeon, request->output->floor, stream, error);
}

static migung_status write_for_audience(mio_format_writer write, bool is_for_players,
                                        const mio_request *request, FILE *stream,
                                        migung_error *error) {
    return is_for_players ? mio_write_players_copy(write, request, stream, error)
                          : mio_write_with_trail(write, request, stream, error);
}

/* To leave a secret door undrawn is not enough: the rooms behind it would give it away. */
static bool picture_is_for_players(const mio_request *request) {
    return request->output->players ||
           (request->output->secrets == MIO_NEVER && mio_has_secret_doors(request));
}

static migung_status write_text(const mio_request *request, FILE *stream, migung_error *error) {
    return write_for_audience(mio_write_text, request->output->players, request, stream, error);
}

static migung_status write_png(const mio_request *request, FILE *stream, migung_error *error) {
    return write_for_audience(mio_write_png, picture_is_for_players(request), request, stream,
                              error);
}

static migung_status write_svg(const mio_request *request, FILE *stream, migung_error *error) {
    return write_for_audience(mio_write_svg, picture_is_for_players(request), request, stream,
                              error);
}

static migung_status write_pdf(const mio_request *request, FILE *stream, migung_error *error) {
    return write_for_audience(mio_write_pdf, picture_is_for_players(request), request, stream,
                              error);
}

static migung_status write_uvtt(const mio_request *request, FILE *stream, migung_error *error) {
    return mio_write_with_trail(mio_write_uvtt, request, stream, error);
}

enum {
    TEXT_SETTINGS = MIO_SETTING(FLOOR) | MIO_SETTING(OVERLAY) | MIO_SETTING(ROUTE) |
                    MIO_SETTING(LEGEND) | MIO_SETTING(COLOR) | MIO_SETTING(PLAYERS),
    DRAWING_SETTINGS =
        MIO_SETTING(FLOOR) | MIO_SETTING(ROUTE) | MIO_SETTING(STYLE) | MIO_SETTING(SECRETS),
    UVTT_SETTINGS = DRAWING_SETTINGS | MIO_SETTING(TILE_SIZE) | MIO_SETTING(OVERLAY),
    PICTURE_SETTINGS = UVTT_SETTINGS | MIO_SETTING(LEGEND) | MIO_SETTING(PLAYERS),
    PDF_SETTINGS =
        DRAWING_SETTINGS | MIO_SETTING(LEGEND) | MIO_SETTING(PAPER) | MIO_SETTING(PLAYERS),
    GLB_SETTINGS = MIO_SETTING(FLOOR) | MIO_SETTING(TILE_LENGTH) | MIO_SETTING(WALL_HEIGHT) |
                   MIO_SETTING(CEILINGS),
    TILED_SETTINGS = MIO_SETTING(FLOOR) | MIO_SETTING(TILE_SIZE) | MIO_SETTING(TILESET)
};

static const mio_format formats[] = {
    {{"text", ".txt", "one character a tile", 0}, write_text, TEXT_SETTINGS, NULL},
    {{"json", ".json", "the whole dungeon as data, which can be read back", 0},
     write_json,
     MIO_SETTING(FLOOR),
     NULL},
    {{"png", ".png", "a picture in pixels", 1},
     write_png,
     PICTURE_SETTINGS,
     mio_warn_of_picture_names},
    {{"svg", ".svg", "the same picture in vectors", 0},
     write_svg,
     PICTURE_SETTINGS,
     mio_warn_of_picture_names},
    {{"pdf", ".pdf", "pages to print, with numbered rooms and a key", 1},
     write_pdf,
     PDF_SETTINGS,
     mio_warn_of_pdf_names},
    {{"uvtt", ".uvtt", "one floor for a virtual tabletop, with walls and doors", 0},
     write_uvtt,
     UVTT_SETTINGS,
     NULL},
    {{"glb", ".glb", "a 3D level in binary glTF", 1}, mio_write_glb, GLB_SETTINGS, NULL},
    {{"tmx", ".tmx", "a Tiled map in XML, with a tileset beside it", 0},
     mio_write_tmx,
     TILED_SETTINGS,
     mio_warn_of_hidden_floors},
    {{"tmj", ".tmj", "the same Tiled map in JSON", 0},
     mio_write_tmj,
     TILED_SETTINGS,
     mio_warn_of_hidden_floors},
};

int32_t migung_format_count(void) {
    return (int32_t)(sizeof formats / sizeof *formats);
}

const migung_format *migung_format_at(int32_t index) {
    return index >= 0 && index < migung_format_count() ? &formats[index].about : NULL;
}

const migung_format *migung_format_of_path(const char *path) {
    const char *extension = strrchr(path, '.');
    if (extension && g_ascii_strcasecmp(extension, ".dd2vtt") == 0)
        extension = ".uvtt"; /* the same format, under the name that some importers ask for */
    for (int32_t i = 0; extension && i < migung_format_count(); i++) {
        if (g_ascii_strcasecmp(extension, formats[i].about.extension) == 0)
            return &formats[i].about;
    }
    return NULL;
}

migung_status mio_find_format(const char *name, const migung_format **format, migung_error *error) {
    char names[256] = "";
    for (int32_t i = 0; i < migung_format_count(); i++) {
        if (g_ascii_strcasecmp(name, formats[i].about.name) == 0) {
            *format = &formats[i].about;
            return MIGUNG_OK;
        }
        mio_list_word(names, sizeof names, formats[i].about.name);
    }
    return mio_fail(error, MIGUNG_BAD_INPUT, "there is no format \"%.60s\"; choose from %s", name,
                    names);
}

void mio_list_formats_that_read(int32_t setting, char *list, size_t capacity) {
    for (int32_t i = 0; i < migung_format_count(); i++) {
        if (formats[i].reads >> setting & 1)
            mio_list_word(list, capacity, formats[i].about.name);
    }
}

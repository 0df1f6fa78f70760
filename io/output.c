/* The table of formats, and the way from a call to a format's writer. */
#include "output.h"

#include "c_locale.h"
#include "dungeon_json.h"
#include "failure.h"
#include "gltf/glb.h"
#include "picture/pdf.h"
#include "picture/picture.h"
#include "text_map.h"
#include "tiled/tiled.h"
#include "trail.h"
#include "uvtt.h"
#include "warnings/output_warnings.h"
#include "whole_file.h"

#include <errno.h>
#include <glib.h>
#include <string.h>

static migung_status write_json(const mio_request *request, FILE *stream, migung_error *error) {
    return mio_write_json(request->dungeon, request->output->floor, stream, error);
}

static migung_status write_text(const mio_request *request, FILE *stream, migung_error *error) {
    return mio_write_with_trail(mio_write_text, request, stream, error);
}

static migung_status write_png(const mio_request *request, FILE *stream, migung_error *error) {
    return mio_write_with_trail(mio_write_png, request, stream, error);
}

static migung_status write_svg(const mio_request *request, FILE *stream, migung_error *error) {
    return mio_write_with_trail(mio_write_svg, request, stream, error);
}

static migung_status write_pdf(const mio_request *request, FILE *stream, migung_error *error) {
    return mio_write_with_trail(mio_write_pdf, request, stream, error);
}

static migung_status write_uvtt(const mio_request *request, FILE *stream, migung_error *error) {
    return mio_write_with_trail(mio_write_uvtt, request, stream, error);
}

typedef struct format_entry {
    migung_format about; /* first, so that a pointer to it is a pointer to the entry */
    mio_format_writer write;
    mio_settings reads;
    void (*warn)(mio_warner *warner, const mio_request *request); /* of its own troubles; or NULL */
} format_entry;

enum {
    TEXT_SETTINGS = MIO_SETTING(FLOOR) | MIO_SETTING(OVERLAY) | MIO_SETTING(ROUTE) |
                    MIO_SETTING(LEGEND) | MIO_SETTING(COLOR),
    DRAWING_SETTINGS =
        MIO_SETTING(FLOOR) | MIO_SETTING(ROUTE) | MIO_SETTING(STYLE) | MIO_SETTING(SECRETS),
    UVTT_SETTINGS = DRAWING_SETTINGS | MIO_SETTING(TILE_SIZE) | MIO_SETTING(OVERLAY),
    PICTURE_SETTINGS = UVTT_SETTINGS | MIO_SETTING(LEGEND),
    PDF_SETTINGS = DRAWING_SETTINGS | MIO_SETTING(LEGEND) | MIO_SETTING(PAPER),
    GLB_SETTINGS = MIO_SETTING(FLOOR) | MIO_SETTING(TILE_LENGTH) | MIO_SETTING(WALL_HEIGHT) |
                   MIO_SETTING(CEILINGS),
    TILED_SETTINGS = MIO_SETTING(FLOOR) | MIO_SETTING(TILE_SIZE) | MIO_SETTING(TILESET)
};

static const format_entry formats[] = {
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

static migung_status refuse_extension(const char *path, migung_error *error) {
    char extensions[256] = "";
    for (int32_t i = 0; i < migung_format_count(); i++)
        mio_list_word(extensions, sizeof extensions, formats[i].about.extension);
    return mio_fail(error, MIGUNG_BAD_INPUT,
                    "%s: the name does not tell the format; end it in one of %s, or set the format",
                    path, extensions);
}

typedef struct write_job {
    mio_request request;
    const migung_format *format;
} write_job;

static migung_status plan_job(const migung_dungeon *dungeon, const migung_output *output,
                              const char *path, write_job *job, migung_error *error) {
    if (!output)
        output = &mio_default_output;
    int32_t floors = migung_floor_count(dungeon);
    bool all = output->floor == MIGUNG_NONE;
    job->request = (mio_request){.dungeon = dungeon,
                                 .output = output,
                                 .first_floor = all ? 0 : output->floor,
                                 .floor_count = all ? floors : 1,
                                 .path = path};
    job->format = output->format;
    if (!job->format)
        job->format = path ? migung_format_of_path(path) : &formats[0].about;
    if (!job->format)
        return refuse_extension(path, error);
    if (output->floor >= floors)
        return mio_fail(error, MIGUNG_BAD_INPUT, "floor is %d, but the dungeon has only %d %s",
                        output->floor + 1, floors, floors == 1 ? "floor" : "floors");
    return MIGUNG_OK;
}

migung_status mio_flush(FILE *stream, migung_error *error) {
    if (fflush(stream) == 0 && !ferror(stream))
        return MIGUNG_OK;
    return mio_fail(error, MIGUNG_IO_FAILED, "cannot write the output: %s", strerror(errno));
}

static migung_status run_job(void *context, FILE *stream, migung_error *error) {
    const write_job *job = context;
    const format_entry *entry = (const format_entry *)job->format;
    locale_t earlier = mio_enter_c_locale();
    migung_status status = entry->write(&job->request, stream, error);
    mio_leave_c_locale(earlier);
    return status == MIGUNG_OK ? mio_flush(stream, error) : status;
}

migung_status migung_write(const migung_dungeon *dungeon, const migung_output *output,
                           const char *path, migung_error *error) {
    write_job job;
    migung_status status = plan_job(dungeon, output, path, &job, error);
    if (status != MIGUNG_OK)
        return status;
    mio_undo undo = {0};
    job.request.undo = &undo;
    status = migung_write_whole(path, run_job, &job, error);
    mio_settle(&undo, status == MIGUNG_OK);
    return status;
}

migung_status migung_write_stream(const migung_dungeon *dungeon, const migung_output *output,
                                  FILE *stream, migung_error *error) {
    write_job job;
    migung_status status = plan_job(dungeon, output, NULL, &job, error);
    return status == MIGUNG_OK ? run_job(&job, stream, error) : status;
}

int32_t migung_output_warnings(const migung_dungeon *dungeon, const migung_output *output,
                               const char *path, migung_warning_visitor visitor, void *context) {
    write_job job;
    if (plan_job(dungeon, output, path, &job, NULL) != MIGUNG_OK)
        return 0;
    const format_entry *entry = (const format_entry *)job.format;
    mio_warner warner = {visitor, context, 0};
    char subject[32];
    (void)snprintf(subject, sizeof subject, "the format %s", entry->about.name);
    mio_warn_of_unread(&warner, job.request.output, entry->reads, subject);
    if (entry->warn)
        entry->warn(&warner, &job.request);
    return warner.count;
}

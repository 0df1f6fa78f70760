/* A sheet of prefabs, as text or as a picture. */
#include "common/failure.h"
#include "common/whole_file.h"
#include "gallery/gallery.h"
#include "output/format_warnings.h"
#include "output/unread_settings.h"
#include "picture/picture.h"

#include <glib.h>
#include <string.h>

typedef struct gallery_job {
    const migung_recipe *recipe;
    const migung_output *output;
    const char *path;          /* NULL for a stream */
    mio_format_writer picture; /* NULL for text */
} gallery_job;

static void print_exhibit(const mio_gallery *gallery, const mio_exhibit *exhibit, FILE *stream) {
    char text[2 * MIO_NAME_BYTES];
    mio_describe_exhibit(exhibit, text, sizeof text);
    (void)fprintf(stream, "%s: %s\n%s", exhibit->name, text, exhibit->map);
    if (exhibit->map[strlen(exhibit->map) - 1] != '\n')
        (void)fputc('\n', stream);
    for (int letter = 'A'; letter <= 'z'; letter++) {
        if (strchr(exhibit->map, letter) &&
            mio_exhibit_marker(gallery, exhibit, (char)letter, text))
            (void)fprintf(stream, "%c  %s\n", letter, text);
        g_autofree char *choices = mio_exhibit_legend(gallery, exhibit, (char)letter);
        if (choices && strchr(exhibit->map, letter))
            (void)fprintf(stream, "%c  %s\n", letter, choices);
    }
}

static void print_gallery(const mio_gallery *gallery, FILE *stream) {
    for (int32_t i = 0; i < gallery->count; i++) {
        if (i > 0)
            (void)fputc('\n', stream);
        print_exhibit(gallery, &gallery->exhibits[i], stream);
    }
}

static migung_status draw_gallery(const gallery_job *job, const mio_gallery *gallery, FILE *stream,
                                  migung_error *error) {
    migung_dungeon *dungeon = NULL;
    migung_status status = mio_gallery_dungeon(gallery, &dungeon, error);
    migung_output output = *job->output;
    output.overlay = false;
    output.trail = (mio_trail){0};
    mio_request request = {
        .dungeon = dungeon, .output = &output, .floor_count = 1, .gallery = gallery};
    if (status == MIGUNG_OK)
        status = job->picture(&request, stream, error);
    migung_dungeon_free(dungeon);
    return status;
}

static migung_status run_gallery_job(void *context, FILE *stream, migung_error *error) {
    const gallery_job *job = context;
    mio_gallery gallery;
    migung_status status = mio_gallery_gather(job->recipe, &gallery, error);
    if (status == MIGUNG_OK && job->picture)
        status = draw_gallery(job, &gallery, stream, error);
    else if (status == MIGUNG_OK)
        print_gallery(&gallery, stream);
    mio_gallery_release(&gallery);
    return status == MIGUNG_OK ? mio_flush(stream, error) : status;
}

static migung_status plan_gallery_job(gallery_job *job, migung_error *error) {
    if (!job->output)
        job->output = &mio_default_output;
    const migung_format *format = job->output->format;
    if (!format && job->path)
        format = migung_format_of_path(job->path);
    const char *unnamed = job->path ? "" : "text";
    const char *name = format ? format->name : unnamed;
    if (strcmp(name, "png") == 0)
        job->picture = mio_write_png;
    else if (strcmp(name, "svg") == 0)
        job->picture = mio_write_svg;
    else if (strcmp(name, "text") != 0)
        return mio_fail(error, MIGUNG_BAD_INPUT,
                        "a sheet of prefabs is text, png or svg; end the file's name in .txt, .png "
                        "or .svg, or set the format to one of them");
    return MIGUNG_OK;
}

migung_status migung_write_prefabs(const migung_recipe *recipe, const migung_output *output,
                                   const char *path, migung_error *error) {
    gallery_job job = {.recipe = recipe, .output = output, .path = path};
    migung_status status = plan_gallery_job(&job, error);
    return status == MIGUNG_OK ? migung_write_whole(path, run_gallery_job, &job, error) : status;
}

migung_status migung_write_prefabs_stream(const migung_recipe *recipe, const migung_output *output,
                                          FILE *stream, migung_error *error) {
    gallery_job job = {.recipe = recipe, .output = output};
    migung_status status = plan_gallery_job(&job, error);
    return status == MIGUNG_OK ? run_gallery_job(&job, stream, error) : status;
}

static void warn_of_gallery_names(mio_warner *warner, const gallery_job *job) {
    mio_gallery gallery;
    migung_dungeon *dungeon = NULL;
    migung_error error; /* is for the writer to report */
    if (mio_gallery_gather(job->recipe, &gallery, &error) == MIGUNG_OK &&
        mio_gallery_dungeon(&gallery, &dungeon, &error) == MIGUNG_OK) {
        mio_request request = {
            .dungeon = dungeon, .output = job->output, .floor_count = 1, .gallery = &gallery};
        mio_warn_of_picture_names(warner, &request);
    }
    migung_dungeon_free(dungeon);
    mio_gallery_release(&gallery);
}

int32_t migung_prefab_sheet_warnings(const migung_recipe *recipe, const migung_output *output,
                                     const char *path, migung_warning_visitor visitor,
                                     void *context) {
    const mio_settings drawing =
        MIO_SETTING(TILE_SIZE) | MIO_SETTING(LEGEND) | MIO_SETTING(STYLE) | MIO_SETTING(SECRETS);
    gallery_job job = {.recipe = recipe, .output = output, .path = path};
    if (plan_gallery_job(&job, NULL) != MIGUNG_OK)
        return 0;
    mio_warner warner = {visitor, context, 0};
    if (job.picture) {
        mio_warn_of_unread(&warner, job.output, drawing, "a sheet of prefabs");
        warn_of_gallery_names(&warner, &job);
    } else {
        mio_warn_of_unread(&warner, job.output, 0, "a sheet of prefabs in text");
    }
    return warner.count;
}

/* The way from a call to a format's writer. */
#include "common/c_locale.h"
#include "common/failure.h"
#include "common/whole_file.h"
#include "output/formats.h"
#include "output/unread_settings.h"

static migung_status refuse_extension(const char *path, migung_error *error) {
    char extensions[256] = "";
    for (int32_t i = 0; i < migung_format_count(); i++)
        mio_list_word(extensions, sizeof extensions, migung_format_at(i)->extension);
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
        job->format = path ? migung_format_of_path(path) : migung_format_at(0);
    if (!job->format && path)
        return refuse_extension(path, error);
    if (output->floor >= floors)
        return mio_fail(error, MIGUNG_BAD_INPUT, "floor is %d, but the dungeon has only %d %s",
                        output->floor + 1, floors, floors == 1 ? "floor" : "floors");
    return MIGUNG_OK;
}

static migung_status run_job(void *context, FILE *stream, migung_error *error) {
    const write_job *job = context;
    const mio_format *entry = (const mio_format *)job->format;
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
    mio_undo undo[MIO_BESIDE_COUNT] = {0};
    job.request.undo = undo;
    status = migung_write_whole(path, run_job, &job, error);
    for (int32_t i = MIO_BESIDE_COUNT - 1; i >= 0; i--)
        mio_settle(&undo[i], status == MIGUNG_OK);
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
    const mio_format *entry = (const mio_format *)job.format;
    mio_warner warner = {visitor, context, 0};
    char subject[32];
    (void)snprintf(subject, sizeof subject, "the format %s", entry->about.name);
    mio_warn_of_unread(&warner, job.request.output, entry->reads, subject);
    if (entry->warn)
        entry->warn(&warner, &job.request);
    return warner.count;
}

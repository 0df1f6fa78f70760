/* Replaces a file whole or not at all: the bytes go to a temporary file beside it, which takes its
 * name only when all of them are written. */
#include "common/whole_file.h"

#include "common/descriptors.h"
#include "common/failure.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MAX_LINKS = 40,
    MAX_TEMPORARY_NAMES = 1000
};

typedef struct write_job {
    const char *path; /* as the caller spelled it */
    migung_stream_writer writer;
    void *context;
    mio_undo *undo; /* may be NULL */
    migung_error *error;
} write_job;

/* A file that is being filled. One write may start another, so they form a stack. */
typedef struct temporary_file {
    char path[PATH_MAX];
    const struct temporary_file *outer;
} temporary_file;

static _Thread_local const temporary_file *_Atomic innermost;

void migung_abandon_writes(void) {
    for (const temporary_file *file = innermost; file; file = file->outer)
        unlink(file->path);
}

/* For the moments in which migung_abandon_writes would not know all that there is to undo. */
static void hold_signals(sigset_t *earlier) {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, earlier);
}

static void release_signals(const sigset_t *earlier) {
    int saved = errno;
    pthread_sigmask(SIG_SETMASK, earlier, NULL);
    errno = saved;
}

static migung_status fail_with_errno(const write_job *job) {
    const char *reason = errno == ENOENT ? "its folder does not exist" : strerror(errno);
    return mio_fail(job->error, MIGUNG_IO_FAILED, "%s: cannot write: %s", job->path, reason);
}

/* Puts `name` in place of the last part of `path`. Like the next two, it sets errno on failure. */
static bool rename_last_part(char path[PATH_MAX], const char *name) {
    const char *slash = strrchr(path, '/');
    size_t kept = slash && name[0] != '/' ? (size_t)(slash + 1 - path) : 0;
    if (kept + strlen(name) >= PATH_MAX) {
        errno = ENAMETOOLONG;
        return false;
    }
    memcpy(path + kept, name, strlen(name) + 1);
    return true;
}

/* Unlike realpath, this also follows a link to a file that does not exist yet. */
static bool follow_links(const char *path, char target[PATH_MAX]) {
    target[0] = '\0';
    if (!rename_last_part(target, path))
        return false;
    for (int i = 0; i < MAX_LINKS; i++) {
        char link[PATH_MAX];
        ssize_t length = readlink(target, link, sizeof link - 1);
        if (length < 0)
            return errno == EINVAL || errno == ENOENT;
        link[length] = '\0';
        if (!rename_last_part(target, link))
            return false;
    }
    errno = ELOOP;
    return false;
}

/* Returns a descriptor, or -1. Unlike mkstemp, this leaves the new file's mode to the umask. */
static int create_beside(const char *target, char temporary[PATH_MAX]) {
    memcpy(temporary, target, strlen(target) + 1);
    for (int i = 0; i < MAX_TEMPORARY_NAMES; i++) {
        char name[48];
        snprintf(name, sizeof name, ".migung-%d-%d.tmp", (int)getpid(), i);
        if (!rename_last_part(temporary, name))
            return -1;
        int descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor >= 0 || errno != EEXIST)
            return descriptor;
    }
    return -1;
}

/* Likewise, and on success makes the file the innermost. */
static int start_temporary(const char *target, temporary_file *file) {
    sigset_t mask;
    hold_signals(&mask);
    int descriptor = create_beside(target, file->path);
    file->outer = innermost;
    if (descriptor >= 0)
        innermost = file;
    release_signals(&mask);
    return descriptor;
}

static migung_status fill_and_close(const write_job *job, int descriptor) {
    FILE *stream = fdopen(descriptor, "wb");
    if (!stream) {
        migung_status status = fail_with_errno(job);
        close(descriptor);
        return status;
    }
    migung_status status = job->writer(job->context, stream, job->error);
    if (status == MIGUNG_IO_FAILED && ferror(stream))
        mio_locate(job->error, job->path, 0, 0); /* the writer does not know the file's name */
    if (status == MIGUNG_OK && (fflush(stream) != 0 || ferror(stream)))
        status = fail_with_errno(job);
    if (fclose(stream) != 0 && status == MIGUNG_OK)
        status = fail_with_errno(job);
    return status;
}

static migung_status set_aside(const write_job *job, const char *target) {
    char aside[PATH_MAX];
    int descriptor = create_beside(target, aside);
    if (descriptor < 0)
        return fail_with_errno(job);
    close(descriptor);
    if (rename(target, aside) != 0) {
        migung_status status = fail_with_errno(job);
        unlink(aside);
        return status;
    }
    memcpy(job->undo->earlier, aside, strlen(aside) + 1);
    return MIGUNG_OK;
}

/* `earlier` describes the file that is there now, or is NULL. */
static migung_status replace_file(const write_job *job, const struct stat *earlier) {
    char target[PATH_MAX];
    if (!follow_links(job->path, target) || (earlier && access(target, W_OK) != 0))
        return fail_with_errno(job);

    temporary_file temporary;
    int descriptor = start_temporary(target, &temporary);
    if (descriptor < 0)
        return fail_with_errno(job);
    if (earlier) /* may fail where a file system has no modes, and then there is none to keep */
        (void)fchmod(descriptor, earlier->st_mode & 0777);

    migung_status status = fill_and_close(job, descriptor);
    if (status == MIGUNG_OK && job->undo) {
        hold_signals(&job->undo->mask);
        job->undo->holds_signals = true;
    }
    if (status == MIGUNG_OK && job->undo && earlier)
        status = set_aside(job, target);
    if (status == MIGUNG_OK && job->undo)
        memcpy(job->undo->target, target, strlen(target) + 1);
    if (status == MIGUNG_OK && rename(temporary.path, target) != 0)
        status = fail_with_errno(job);
    if (status != MIGUNG_OK)
        unlink(temporary.path);
    innermost = temporary.outer;
    return status;
}

static migung_status write_in_place(const write_job *job) {
    int descriptor = mio_open_existing(job->path, O_WRONLY | O_APPEND);
    return descriptor < 0 ? fail_with_errno(job) : fill_and_close(job, descriptor);
}

/* A descriptor may lead to a plain file, but one that the shell has opened and goes on using. */
bool mio_is_stream_path(const char *path) {
    struct stat found;
    return stat(path, &found) == 0 && (!S_ISREG(found.st_mode) || mio_descriptor_of(path) >= 0);
}

migung_status mio_write_undoably(const char *path, migung_stream_writer writer, void *context,
                                 mio_undo *undo, migung_error *error) {
    if (!*path)
        return mio_fail(error, MIGUNG_BAD_INPUT, "the output file's name is empty");

    write_job job = {path, writer, context, undo, error};
    struct stat earlier;
    if (stat(path, &earlier) != 0)
        return errno == ENOENT ? replace_file(&job, NULL) : fail_with_errno(&job);
    if (mio_is_stream_path(path))
        return write_in_place(&job);
    return replace_file(&job, &earlier);
}

void mio_settle(const mio_undo *undo, bool keeps_new) {
    if (*undo->earlier && keeps_new)
        unlink(undo->earlier);
    else if (*undo->earlier)
        (void)rename(undo->earlier, undo->target);
    else if (*undo->target && !keeps_new)
        unlink(undo->target);
    if (undo->holds_signals)
        release_signals(&undo->mask);
}

migung_status migung_write_whole(const char *path, migung_stream_writer writer, void *context,
                                 migung_error *error) {
    return mio_write_undoably(path, writer, context, NULL, error);
}

migung_status mio_flush(FILE *stream, migung_error *error) {
    if (fflush(stream) == 0 && !ferror(stream))
        return MIGUNG_OK;
    return mio_fail(error, MIGUNG_IO_FAILED, "cannot write the output: %s", strerror(errno));
}

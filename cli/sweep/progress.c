#include "sweep/progress.h"

#include <inttypes.h>
#include <omp.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    BAR_WIDTH = 20,
    MINUTE = 60,
    HOUR = 60 * MINUTE,
    DAY = 24 * HOUR
};

sweep_progress sweep_progress_start(const sweep_plan *plan) {
    const char *terminal = getenv("TERM");
    bool is_dumb = terminal && strcmp(terminal, "dumb") == 0;
    return (sweep_progress){.on_terminal = isatty(STDERR_FILENO) && !is_dumb,
                            .seeds = (double)(plan->last_seed - plan->first_seed) + 1,
                            .started = omp_get_wtime()};
}

static sweep_number spell_duration(double seconds) {
    sweep_number duration;
    if (seconds < 2 * MINUTE)
        snprintf(duration.text, sizeof duration.text, "%.0f s", seconds);
    else if (seconds < 2 * HOUR)
        snprintf(duration.text, sizeof duration.text, "%.0f min", seconds / MINUTE);
    else if (seconds < 2 * DAY)
        snprintf(duration.text, sizeof duration.text, "%.0f h", seconds / HOUR);
    else
        snprintf(duration.text, sizeof duration.text, "%.0f days", seconds / DAY);
    return duration;
}

void sweep_progress_show(sweep_progress *progress, uint64_t tried, uint64_t matched) {
    if (!progress->on_terminal || tried == 0)
        return;
    double done = (double)tried / progress->seeds;
    double left = (omp_get_wtime() - progress->started) * (1 - done) / done;
    char bar[BAR_WIDTH + 1] = "";
    memset(bar, '#', (size_t)(done * BAR_WIDTH));
    fprintf(stderr, "\r[%-*s] %3d%%  %" PRIu64 " kept, %s left\033[K", BAR_WIDTH, bar,
            (int)(done * 100), matched, spell_duration(left).text);
    progress->visible = true;
}

void sweep_progress_hide(sweep_progress *progress) {
    if (progress->visible)
        fputs("\r\033[K", stderr);
    progress->visible = false;
}

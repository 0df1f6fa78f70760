/* migung sweep on two threads beside one, by the wall clock; and its memory as the range grows. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#ifndef COMMAND_PATH
#define COMMAND_PATH "migung"
#endif

enum {
    ROUNDS = 5
};

typedef struct sweep_cost {
    double seconds;
    double peak_mib;
} sweep_cost;

static double wall_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static sweep_cost run_sweep(const char *code, const char *seeds, const char *threads) {
    double started = wall_seconds();
    pid_t child = fork();
    if (child == 0) {
        int nowhere = open("/dev/null", O_WRONLY);
        if (nowhere >= 0 && dup2(nowhere, STDOUT_FILENO) >= 0 && dup2(nowhere, STDERR_FILENO) >= 0)
            execlp(COMMAND_PATH, "migung", "sweep", "--code", code, "--seeds", seeds, "--threads",
                   threads, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) != child || status != 0) {
        fprintf(stderr, "%s sweep --code '%s' --seeds %s failed\n", COMMAND_PATH, code, seeds);
        exit(EXIT_FAILURE);
    }
    return (sweep_cost){wall_seconds() - started, (double)usage.ru_maxrss / 1024};
}

static void compare_threads(const char *code, int count) {
    char seeds[32];
    snprintf(seeds, sizeof seeds, "1..%d", count);
    double best[2] = {0};
    for (int run = 0; run < 2 * ROUNDS; run++) {
        double seconds = run_sweep(code, seeds, run % 2 ? "2" : "1").seconds;
        if (run < 2 || seconds < best[run % 2])
            best[run % 2] = seconds;
    }
    printf("%-32s %10.0f %10.0f %7.2fx\n", code, count / best[0], count / best[1],
           best[0] / best[1]);
}

int main(void) {
    printf("\nSweep: seeds a second by the wall clock, best of %d rounds; it needs two idle cores\n"
           "\n%-32s %10s %10s %8s\n",
           ROUNDS, "recipe", "1 thread", "2 threads", "speed");
    compare_threads("preset=classic", 20000);
    compare_threads("preset=crypt", 1000);
    compare_threads("map.width=512&map.height=512", 100);

    static const char *const ranges[] = {"1..5000", "1..50000", "1..250000"};
    printf("\n%-32s %10s\n", "seeds of preset=classic", "peak MiB");
    for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++)
        printf("%-32s %10.1f\n", ranges[i], run_sweep("preset=classic", ranges[i], "2").peak_mib);
}

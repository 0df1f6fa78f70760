/* Every format at the usual size, and at ten and a hundred times the area: CPU time and memory.
 * Other libraries do most of the allocating, so each case runs in a process of its own, and memory
 * is how much that process grows. */
#include "measure.h"
#include "migung_io.h"

#include <dirent.h>
#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    SIZES = 3,
    MAX_RUNS = 20
};

static const char *const sizes[SIZES] = {
    "map.width=80&map.height=50", "map.width=253&map.height=158", "map.width=800&map.height=500"};
static const char features[] = "corridors.loops=0.2&locks.count=2&spawn.chest.count=1";

/* The least with all of a picture's detail. The largest map then has 40 million pixels. */
static const char tile_size[] = "10";
static const double enough_seconds = 0.5;

typedef struct export_cost {
    double seconds, mebibytes;
} export_cost;

static void require(bool condition, const char *what) {
    if (!condition) {
        perror(what);
        exit(EXIT_FAILURE);
    }
}

static double peak_mebibytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}

static export_cost measure_export(const migung_dungeon *dungeon, const migung_format *format) {
    migung_error error;
    migung_output *output = bench_require_memory(migung_output_new());
    bench_require(migung_output_set(output, "format", format->name, &error), &error);
    bench_require(migung_output_set(output, "tile-size", tile_size, &error), &error);
    export_cost cost = {INFINITY, 0};
    double before = peak_mebibytes();
    double first_start = bench_seconds();
    for (int run = 0; run < MAX_RUNS && bench_seconds() - first_start < enough_seconds; run++) {
        double start = bench_seconds();
        bench_require(migung_write(dungeon, output, "level", &error), &error);
        cost.seconds = fmin(cost.seconds, bench_seconds() - start);
        if (run == 0)
            cost.mebibytes = peak_mebibytes() - before;
    }
    migung_output_free(output);
    return cost;
}

static export_cost measure_apart(const migung_dungeon *dungeon, const migung_format *format) {
    export_cost *shared =
        mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    require(shared != MAP_FAILED, "mmap");
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        *shared = measure_export(dungeon, format);
        _exit(EXIT_SUCCESS);
    }
    int status = 0;
    require(child > 0 && waitpid(child, &status, 0) == child && status == 0, format->name);
    export_cost cost = *shared;
    munmap(shared, sizeof *shared);
    return cost;
}

static migung_dungeon *dungeon_of_size(const char *size) {
    migung_error error;
    migung_dungeon *dungeon = NULL;
    migung_recipe *recipe = bench_recipe(features, NULL);
    bench_require(migung_recipe_set_code(recipe, size, &error), &error);
    bench_require(migung_generate(recipe, 7, &dungeon, &error), &error);
    migung_recipe_free(recipe);
    return dungeon;
}

/* Some formats write more files beside the one that they are asked for. */
static void remove_working_folder(const char *path) {
    DIR *folder = opendir(".");
    for (struct dirent *entry = NULL; folder && (entry = readdir(folder));)
        unlink(entry->d_name);
    require(folder && closedir(folder) == 0 && rmdir(path) == 0, path);
}

int main(void) {
    char folder[] = "/tmp/migung-bench-XXXXXX";
    require(mkdtemp(folder) && chdir(folder) == 0, folder);
    migung_dungeon *dungeons[SIZES];
    for (int i = 0; i < SIZES; i++)
        dungeons[i] = dungeon_of_size(sizes[i]);
    printf("Export: 80 x 50 tiles, and 10 and 100 times the area; tile-size %s\n\n"
           "                    CPU ms               last      peak MiB\n"
           "format       1x      10x     100x       step      1x     10x    100x\n",
           tile_size);
    for (int32_t index = 0; index < migung_format_count(); index++) {
        const migung_format *format = migung_format_at(index);
        export_cost costs[SIZES];
        for (int i = 0; i < SIZES; i++)
            costs[i] = measure_apart(dungeons[i], format);
        printf("%-6s %8.2f %8.2f %8.1f %9.1fx %7.1f %7.1f %7.1f\n", format->name,
               costs[0].seconds * 1e3, costs[1].seconds * 1e3, costs[2].seconds * 1e3,
               costs[2].seconds / costs[1].seconds, costs[0].mebibytes, costs[1].mebibytes,
               costs[2].mebibytes);
    }
    for (int i = 0; i < SIZES; i++)
        migung_dungeon_free(dungeons[i]);
    remove_working_folder(folder);
}

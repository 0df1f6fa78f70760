/* migung sight */
#include "path_flags.h"
#include "path_job.h"

#include <glib.h>
#include <jansson.h>
#include <stdlib.h>

enum {
    VIEWER = '@',
    UNSEEN = ' '
};

typedef struct sight_job {
    cli_path_job source; /* the map, and a place on it, are read as for a path */
    migung_place eye;
    int32_t radius;
    migung_grid *grid;
    migung_view *view;
} sight_job;

/* ---- Looking -------------------------------------------------------------------------------- */

static migung_status review_usage(const cli_args *args, migung_error *error) {
    if (!cli_value(args, "from"))
        return cli_fail(error, MIGUNG_BAD_INPUT, "sight needs --from; see 'migung sight --help'");
    bool is_plain = !cli_value(args, "format") && cli_is_standard_stream(cli_value(args, "output"));
    if (!is_plain && !cli_writes_format(args, "text") && !cli_writes_format(args, "json"))
        return cli_fail(error, MIGUNG_BAD_INPUT,
                        "a view is written as text or json; end the file's name in .txt or .json, "
                        "or give one as --format");
    return MIGUNG_OK;
}

static migung_status read_radius(const cli_args *args, int32_t *radius, migung_error *error) {
    const char *text = cli_value(args, "radius");
    gint64 number = 0;
    if (text && !g_ascii_string_to_signed(text, 10, 0, INT32_MAX, &number, NULL))
        return cli_fail(
            error, MIGUNG_BAD_INPUT,
            "--radius is \"%.60s\", but must be a whole number from 1 to %d, or 0 for no limit",
            text, INT32_MAX);
    *radius = (int32_t)number;
    return MIGUNG_OK;
}

static migung_status prepare(sight_job *job, migung_error *error) {
    cli_path_job *source = &job->source;
    migung_status status = review_usage(source->args, error);
    if (status == MIGUNG_OK)
        status = read_radius(source->args, &job->radius, error);
    if (status == MIGUNG_OK)
        status = cli_read_map(source, error);
    if (status == MIGUNG_OK)
        status = cli_read_place(source, "from", &job->eye, error);
    return status == MIGUNG_OK ? cli_judge_warnings(source->args, source->warnings, error) : status;
}

/* With --open, all that is not listed is opaque, but the reader leaves such a '~' as water. */
static void block_unlisted_water(const sight_job *job, const migung_floor *floor) {
    for (int32_t y = 0; y < migung_grid_height(job->grid); y++) {
        for (int32_t x = 0; x < migung_grid_width(job->grid); x++) {
            if (migung_tile_at(floor, x, y) == MIGUNG_TILE_WATER)
                migung_grid_set(job->grid, x, y, 0, NULL);
        }
    }
}

static migung_status look(sight_job *job, migung_error *error) {
    const migung_dungeon *map = job->source.map;
    migung_status status = migung_floor_sight_grid(map, job->eye.floor, &job->grid, error);
    if (status != MIGUNG_OK)
        return status;
    if (cli_value(job->source.args, "open"))
        block_unlisted_water(job, migung_floor_at(map, job->eye.floor));
    return migung_view_fill(job->view, job->grid, job->eye.x, job->eye.y, job->radius, error);
}

/* ---- Reporting ------------------------------------------------------------------------------ */

/* Row after row, so that the same view always gives the same text. NULL without memory. */
static json_t *list_cells(const sight_job *job) {
    json_t *list = json_array();
    for (int32_t y = 0; y < migung_grid_height(job->grid); y++) {
        for (int32_t x = 0; x < migung_grid_width(job->grid); x++) {
            if (migung_view_at(job->view, x, y) &&
                json_array_append_new(list, json_pack("[ii]", x, y)) != 0) {
                json_decref(list);
                return NULL;
            }
        }
    }
    return list;
}

static migung_status print_json(void *context, FILE *stream, migung_error *error) {
    json_t *root = json_pack("{so}", "cells", list_cells(context));
    char *text = root ? json_dumps(root, 0) : NULL;
    json_decref(root);
    if (!text)
        return cli_no_memory(error);
    fprintf(stream, "%s\n", text);
    free(text);
    return MIGUNG_OK;
}

/* Rock's own character is a space, which would pass for unseen. */
static int letter_at(const sight_job *job, int32_t x, int32_t y) {
    if (x == job->eye.x && y == job->eye.y)
        return VIEWER;
    if (!migung_view_at(job->view, x, y))
        return UNSEEN;
    uint8_t tile = migung_tile_at(migung_floor_at(job->source.map, job->eye.floor), x, y);
    return tile == MIGUNG_TILE_ROCK ? MIGUNG_TILE_WALL : tile;
}

static migung_status print_text(void *context, FILE *stream, migung_error *error) {
    (void)error;
    const sight_job *job = context;
    for (int32_t y = 0; y < migung_grid_height(job->grid); y++) {
        int32_t length = migung_grid_width(job->grid);
        while (length > 0 && !migung_view_at(job->view, length - 1, y))
            length--;
        for (int32_t x = 0; x < length; x++)
            fputc(letter_at(job, x, y), stream);
        fputc('\n', stream);
    }
    return MIGUNG_OK;
}

static migung_status run(const cli_args *args, migung_error *error) {
    cli_warnings warnings = {0};
    sight_job job = {.source = {.args = args, .warnings = &warnings}, .view = migung_view_new()};
    migung_status status = job.view ? prepare(&job, error) : cli_no_memory(error);
    if (status == MIGUNG_OK)
        status = look(&job, error);
    if (status == MIGUNG_OK)
        status =
            cli_write(args, cli_writes_format(args, "json") ? print_json : print_text, &job, error);
    migung_view_free(job.view);
    migung_grid_free(job.grid);
    migung_dungeon_free(job.source.map);
    return status;
}

static const cli_flag flags[] = {
    {"from", "PLACE", "where the viewer stands", 0},
    {"radius", "R", "how far they see, in cells; 0 (default) is no limit", 0},
    {"open", "CHARS", "in a text map, these characters are open and all others blocked", 0},
    {"floor", "N", "the floor of a place that names none, counted from 1", 0},
    {"output", "FILE", "write to this file, not to standard output", 'o'},
    {"format", "FORMAT", "text or json (default: by the file's extension, or text)", 0},
    {0},
};

static const cli_example examples[] = {
    {"migung sight level.json --from start", "Draw what is seen from the start."},
    {"migung sight map.txt --from 1,1 --radius 8 --format json", "List the cells seen by a torch."},
    {0},
};

const cli_command cli_sight = {
    .name = "sight",
    .summary = "Show what is seen from a place on a map.",
    .details =
        "MAP and PLACE are as for path. Walls and rock hide what is behind them, and so does "
        "every door of a dungeon but an arch. Water does not.",
    .operand = "MAP",
    .needs_operand = true,
    .warns = true,
    .flags = flags,
    .examples = examples,
    .run = run,
};

#include "sweep/sheet.h"

#include <glib.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    USUAL_COUNT = 20,
    USUAL_SIDE = 480, /* of one map, in pixels */
    LARGEST_USUAL_TILE = 16
};

static int recipe_number(const sweep_plan *plan, const char *key) {
    char text[16];
    migung_recipe_get(plan->source.recipe, key, text, sizeof text);
    return (int)strtol(text, NULL, 10);
}

static sweep_number usual_tile_size(const sweep_plan *plan) {
    int width = recipe_number(plan, "map.width");
    int height = recipe_number(plan, "map.height");
    int tile = USUAL_SIDE / (width > height ? width : height);
    if (tile > LARGEST_USUAL_TILE)
        tile = LARGEST_USUAL_TILE;
    sweep_number size;
    snprintf(size.text, sizeof size.text, "%d", tile > 0 ? tile : 1);
    return size;
}

static migung_status refuse_stray_flags(const cli_args *args, migung_error *error) {
    static const char *const flags[] = {"sheet-count", "tile-size", "floor", "route"};
    for (size_t i = 0; i < sizeof flags / sizeof *flags; i++) {
        if (cli_value(args, flags[i]))
            return cli_fail(error, MIGUNG_BAD_INPUT,
                            "--%s only adjusts the contact sheet; add --sheet FILE.png", flags[i]);
    }
    return MIGUNG_OK;
}

/* For the caller to g_free. The file need not exist. */
static char *resolve(const char *path) {
    char real[PATH_MAX];
    if (realpath(path, real))
        return g_strdup(real);
    char *folder = g_path_get_dirname(path);
    char *name = g_path_get_basename(path);
    char *resolved = g_build_filename(realpath(folder, real) ? real : folder, name, NULL);
    g_free(folder);
    g_free(name);
    return resolved;
}

static bool is_same_place(const char *a, const char *b) {
    char *first = resolve(a);
    char *second = resolve(b);
    bool is_same = strcmp(first, second) == 0;
    g_free(first);
    g_free(second);
    return is_same;
}

static migung_status review_path(const cli_args *args, const char *path, migung_error *error) {
    const migung_format *format = migung_format_of_path(path);
    if (!format || strcmp(format->name, "png") != 0)
        return cli_fail(error, MIGUNG_BAD_INPUT,
                        "%s: a contact sheet is a PNG; end its name in .png", path);
    const char *table = cli_value(args, "output");
    if (table && is_same_place(table, path))
        return cli_fail(error, MIGUNG_BAD_INPUT, "%s: --sheet and -o need a file each", path);
    struct stat earlier;
    if (cli_value(args, "append") && stat(path, &earlier) == 0 && S_ISREG(earlier.st_mode))
        return cli_fail(error, MIGUNG_BAD_INPUT,
                        "%s exists, and --append cannot add to a sheet; choose another name", path);
    return MIGUNG_OK;
}

/* For as many seeds as may match, so that the sweep is not made in vain. */
static migung_status review_size(const sweep_plan *plan, const sweep_sheet *sheet,
                                 migung_error *error) {
    uint64_t after_first = plan->last_seed - plan->first_seed;
    int count = after_first < (uint64_t)sheet->wanted ? (int)after_first + 1 : sheet->wanted;
    return migung_contact_sheet_validate(plan->source.recipe, count, 1, sheet->output, error);
}

migung_status sweep_sheet_read(const cli_args *args, const sweep_plan *plan, sweep_sheet *sheet,
                               migung_error *error) {
    sheet->path = cli_value(args, "sheet");
    if (!sheet->path)
        return refuse_stray_flags(args, error);
    sheet->wanted = USUAL_COUNT;
    sheet->output = migung_output_new();
    if (!sheet->output)
        return cli_no_memory(error);

    int floor = 1;
    migung_status status = review_path(args, sheet->path, error);
    if (status == MIGUNG_OK)
        status = sweep_read_count(args, "sheet-count", SWEEP_MOST_ON_SHEET, &sheet->wanted, error);
    if (status == MIGUNG_OK)
        status =
            sweep_read_count(args, "floor", recipe_number(plan, "floors.count"), &floor, error);
    if (status == MIGUNG_OK)
        status = migung_output_set(sheet->output, "tile-size", usual_tile_size(plan).text, error);
    if (status == MIGUNG_OK)
        status = cli_apply_output_flags(args, sheet->output, error);
    return status == MIGUNG_OK ? review_size(plan, sheet, error) : status;
}

void sweep_sheet_free(sweep_sheet *sheet) {
    migung_output_free(sheet->output);
}

/* A note shows what the seeds were chosen by. */
static bool is_worth_noting(const sweep_plan *plan, int32_t metric) {
    for (int i = 0; i < plan->condition_count; i++) {
        if (plan->conditions[i].metric == metric)
            return true;
    }
    return plan->condition_count == 0 &&
           (metric == migung_metric_find("rooms") || metric == migung_metric_find("route_length"));
}

void sweep_sheet_add(sweep_sheet *sheet, const sweep_plan *plan, const sweep_outcome *outcome) {
    if (sheet->count == sheet->wanted)
        return;
    char *note = sheet->notes[sheet->count];
    sheet->seeds[sheet->count++] = outcome->seed;
    for (int32_t i = 0; i < migung_metric_count(); i++) {
        size_t used = strlen(note);
        if (is_worth_noting(plan, i))
            snprintf(note + used, sizeof *sheet->notes - used, "%s%s %s", used > 0 ? ", " : "",
                     migung_metric_at(i)->name, sweep_spell(i, outcome->values.of[i]).text);
    }
}

migung_status sweep_sheet_draw(const sweep_sheet *sheet, const sweep_plan *plan, FILE *stream,
                               migung_error *error) {
    const char *notes[SWEEP_MOST_ON_SHEET] = {0};
    for (int i = 0; i < sheet->count; i++)
        notes[i] = sheet->notes[i];
    return migung_write_contact_sheet_stream(plan->source.recipe, sheet->seeds, notes, sheet->count,
                                             sheet->output, stream, error);
}

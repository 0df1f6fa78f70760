/* One picture of many seeds of a recipe. It holds one dungeon at a time. */
#include "common/failure.h"
#include "common/whole_file.h"
#include "picture/painter.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

enum {
    GAP = 16,
    LETTER_SIZE = 14,
    LINE_HEIGHT = 20,
    NARROWEST_FRAME = 200, /* so that labels stay readable over tiny maps */
    LONGEST_SIDE = 32767,  /* that cairo can address */
    LARGEST_AREA = 1 << 27
};

typedef struct contact_job {
    const migung_recipe *recipe;
    const uint64_t *seeds;
    const char *const *notes;
    int32_t count;
    const migung_output *output;
    bool has_notes;
} contact_job;

/* A frame is one dungeon with its labels, and the gaps to its left and above. */
typedef struct frame_grid {
    int32_t columns;
    double labels_height;
    double frame_width, frame_height;
    double width, height;
} frame_grid;

static int32_t recipe_number(const migung_recipe *recipe, const char *key) {
    char text[16];
    migung_recipe_get(recipe, key, text, sizeof text);
    return (int32_t)strtol(text, NULL, 10);
}

static int32_t shown_floor(const contact_job *job) {
    return job->output->floor == MIGUNG_NONE ? 0 : job->output->floor;
}

/* Near to a square, and with rows as even as they can be. */
static frame_grid plan_grid(const contact_job *job, double tile) {
    frame_grid grid = {.labels_height = job->has_notes ? 2 * LINE_HEIGHT : LINE_HEIGHT};
    grid.frame_width = GAP + fmax(tile * recipe_number(job->recipe, "map.width"), NARROWEST_FRAME);
    grid.frame_height = GAP + grid.labels_height + tile * recipe_number(job->recipe, "map.height");
    double rows = ceil(job->count / ceil(sqrt(job->count * grid.frame_height / grid.frame_width)));
    grid.columns = (int32_t)ceil(job->count / rows);
    grid.width = grid.columns * grid.frame_width + GAP;
    grid.height = rows * grid.frame_height + GAP;
    return grid;
}

static bool grid_fits(frame_grid grid) {
    return fmax(grid.width, grid.height) <= LONGEST_SIDE &&
           grid.width * grid.height <= LARGEST_AREA;
}

static migung_status review_job(const contact_job *job, migung_error *error) {
    if (job->count < 1)
        return mio_fail(error, MIGUNG_BAD_INPUT, "a contact sheet needs at least one seed");
    int32_t floors = recipe_number(job->recipe, "floors.count");
    if (shown_floor(job) >= floors)
        return mio_fail(error, MIGUNG_BAD_INPUT, "floor is %d, but floors.count is only %d",
                        shown_floor(job) + 1, floors);
    int32_t tile = job->output->tile_size;
    while (tile > 0 && !grid_fits(plan_grid(job, tile)))
        tile--;
    if (tile == job->output->tile_size)
        return MIGUNG_OK;
    char advice[64] = "show fewer seeds";
    if (tile > 0)
        (void)snprintf(advice, sizeof advice, "a tile-size of %d would fit", tile);
    return mio_fail(error, MIGUNG_BAD_INPUT,
                    "at tile-size %d, a contact sheet of %d seeds is too large for a PNG; %s",
                    job->output->tile_size, job->count, advice);
}

/* Smaller, if it would reach the next frame. */
static void draw_label(const mio_painter *painter, const char *text, double room, int32_t line) {
    double width = mio_prepare_label(painter->cr, painter->fonts, text, LETTER_SIZE);
    if (width > room)
        mio_prepare_label(painter->cr, painter->fonts, text, LETTER_SIZE * room / width);
    mio_set_color(painter->cr, mio_faded(painter->theme->caption, line == 0 ? 0xFF : 0x99));
    mio_show_label(painter->cr, text, 0, (line + 0.4) * LINE_HEIGHT);
}

static void draw_labels(const mio_painter *painter, const contact_job *job, int32_t index,
                        double room) {
    char title[64];
    int length = snprintf(title, sizeof title, "Seed %" PRIu64, job->seeds[index]);
    if (mio_floor_number(job->recipe, recipe_number(job->recipe, "floors.count") - 1) > 1)
        (void)snprintf(title + length, sizeof title - (size_t)length, ", floor %d",
                       mio_floor_number(job->recipe, shown_floor(job)));
    draw_label(painter, title, room, 0);
    if (job->has_notes)
        draw_label(painter, job->notes[index], room, 1);
}

/* `route` may be NULL. */
static migung_status draw_map(mio_painter painter, const contact_job *job,
                              const migung_dungeon *dungeon, const migung_route *route,
                              migung_error *error) {
    migung_output output = *job->output;
    output.trail = route ? (mio_trail){.places = route->places, .place_count = route->place_count}
                         : (mio_trail){0};
    mio_request request = {
        .dungeon = dungeon, .output = &output, .first_floor = shown_floor(job), .floor_count = 1};
    mio_symbols symbols;
    migung_status status = mio_symbols_gather(&request, &symbols, error);
    painter.symbols = &symbols;
    if (status == MIGUNG_OK && !mio_draw_floor(&painter, dungeon, request.first_floor))
        status = mio_fail_no_memory(error);
    mio_symbols_release(&symbols);
    return status;
}

static migung_status draw_map_with_route(const mio_painter *painter, const contact_job *job,
                                         const migung_dungeon *dungeon, migung_error *error) {
    migung_traveller *traveller = migung_traveller_new(dungeon);
    migung_search *search = migung_search_new();
    const migung_route *route = NULL;
    migung_status status = traveller && search
                               ? migung_walk_through(traveller, search, &route, error)
                               : mio_fail_no_memory(error);
    if (status == MIGUNG_OK)
        status = draw_map(*painter, job, dungeon, route, error);
    migung_search_free(search);
    migung_traveller_free(traveller);
    return status;
}

static migung_status draw_frame(const mio_painter *painter, const contact_job *job,
                                const frame_grid *grid, int32_t index, migung_error *error) {
    migung_dungeon *dungeon = NULL;
    migung_status status = migung_generate(job->recipe, job->seeds[index], &dungeon, error);
    if (status != MIGUNG_OK)
        return status;
    int32_t column = index % grid->columns;
    int32_t row = index / grid->columns;
    cairo_save(painter->cr);
    cairo_translate(painter->cr, GAP + column * grid->frame_width, GAP + row * grid->frame_height);
    draw_labels(painter, job, index, grid->frame_width - GAP);
    cairo_translate(painter->cr, 0, grid->labels_height);
    mio_box map = {0, 0, (double)migung_dungeon_width(dungeon) * painter->tile,
                   (double)migung_dungeon_height(dungeon) * painter->tile};
    mio_fill_box(painter->cr, map, painter->theme->rock);
    status = job->output->route ? draw_map_with_route(painter, job, dungeon, error)
                                : draw_map(*painter, job, dungeon, NULL, error);
    cairo_restore(painter->cr);
    migung_dungeon_free(dungeon);
    return status;
}

static cairo_status_t pass_bytes(void *stream, const unsigned char *bytes, unsigned int count) {
    (void)fwrite(bytes, 1, count, stream); /* the stream remembers a failure, for mio_flush */
    return CAIRO_STATUS_SUCCESS;
}

static migung_status finish_png(cairo_t *cr, FILE *stream, migung_error *error) {
    cairo_status_t status = cairo_status(cr);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_write_to_png_stream(cairo_get_target(cr), pass_bytes, stream);
    if (status == CAIRO_STATUS_NO_MEMORY)
        return mio_fail_no_memory(error);
    if (status != CAIRO_STATUS_SUCCESS)
        return mio_fail(error, MIGUNG_IO_FAILED, "cannot draw the contact sheet: %s",
                        cairo_status_to_string(status));
    return mio_flush(stream, error);
}

static migung_status run_contact_job(void *context, FILE *stream, migung_error *error) {
    const contact_job *job = context;
    migung_status status = review_job(job, error);
    if (status != MIGUNG_OK)
        return status;

    frame_grid grid = plan_grid(job, job->output->tile_size);
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)grid.width, (int)grid.height);
    mio_fonts fonts = {0};
    mio_painter painter = {.cr = cairo_create(surface),
                           .theme = &mio_screen_theme,
                           .fonts = &fonts,
                           .tile = job->output->tile_size};
    mio_fill_box(painter.cr, (mio_box){0, 0, grid.width, grid.height}, painter.theme->panel);
    for (int32_t i = 0; i < job->count && status == MIGUNG_OK; i++)
        status = draw_frame(&painter, job, &grid, i, error);
    if (status == MIGUNG_OK)
        status = finish_png(painter.cr, stream, error);
    cairo_destroy(painter.cr);
    cairo_surface_destroy(surface);
    mio_fonts_release(&fonts);
    return status;
}

migung_status migung_contact_sheet_validate(const migung_recipe *recipe, int32_t count,
                                            int32_t has_notes, const migung_output *output,
                                            migung_error *error) {
    contact_job job = {recipe,        NULL, NULL, count, output ? output : &mio_default_output,
                       has_notes != 0};
    return review_job(&job, error);
}

migung_status migung_write_contact_sheet(const migung_recipe *recipe, const uint64_t *seeds,
                                         const char *const *notes, int32_t count,
                                         const migung_output *output, const char *path,
                                         migung_error *error) {
    contact_job job = {recipe,       seeds, notes, count, output ? output : &mio_default_output,
                       notes != NULL};
    return migung_write_whole(path, run_contact_job, &job, error);
}

migung_status migung_write_contact_sheet_stream(const migung_recipe *recipe, const uint64_t *seeds,
                                                const char *const *notes, int32_t count,
                                                const migung_output *output, FILE *stream,
                                                migung_error *error) {
    contact_job job = {recipe,       seeds, notes, count, output ? output : &mio_default_output,
                       notes != NULL};
    return run_contact_job(&job, stream, error);
}

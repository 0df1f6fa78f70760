/* migung path --from --to: one route, as JSON or drawn over the map. */
#include "path_flags.h"
#include "path_job.h"
#include "path_json.h"

#include <inttypes.h>
#include <stdlib.h>
#include <strings.h>

typedef struct path_query {
    const cli_path_job *job;
    migung_place from, to;
    migung_output *output;
    migung_traveller *traveller;
    bool lacks_keys;
    const migung_route *route;
    uint8_t *explored; /* a migung_explored for each tile; NULL unless it is wanted */
} path_query;

/* "" for an extension that stands for no format. */
static const char *format_name(const cli_args *args) {
    const char *name = cli_value(args, "format");
    const char *path = cli_value(args, "output");
    if (name || cli_is_standard_stream(path))
        return name ? name : "text";
    const migung_format *format = migung_format_of_path(path);
    return format ? format->name : "";
}

static bool format_is(const cli_args *args, const char *name) {
    return strcasecmp(format_name(args), name) == 0;
}

static size_t area_of(const migung_dungeon *map) {
    return (size_t)migung_dungeon_width(map) * (size_t)migung_dungeon_height(map);
}

/* ---- Searching ------------------------------------------------------------------------------ */

static void note_explored(void *context, const migung_trace_event *event) {
    const path_query *query = context;
    size_t width = (size_t)migung_dungeon_width(query->job->map);
    query->explored[(size_t)event->y * width + (size_t)event->x] =
        event->closed ? MIGUNG_EXPLORED_CLOSED : MIGUNG_EXPLORED_OPEN;
}

static migung_status start_trace(path_query *query, migung_error *error) {
    if (format_is(query->job->args, "json"))
        return cli_fail(error, MIGUNG_BAD_INPUT,
                        "--explored is drawn, so it needs text, png or svg");
    if (query->from.floor != query->to.floor)
        return cli_fail(error, MIGUNG_BAD_INPUT,
                        "--explored shows the search of one floor, but --from is on floor %d and "
                        "--to on floor %d; add --floor N",
                        query->from.floor + 1, query->to.floor + 1);
    size_t area = area_of(query->job->map);
    query->explored = calloc(area, sizeof *query->explored);
    if (!query->explored)
        return cli_no_memory(error);
    migung_search_set_trace(query->job->search, note_explored, query);
    migung_output_show_explored(query->output, query->from.floor, query->explored, area);
    return MIGUNG_OK;
}

static migung_status hand_over_keys(path_query *query, int32_t floor, migung_error *error) {
    const cli_path_job *job = query->job;
    uint64_t keys = 0;
    migung_status status = cli_read_keys(job, floor, &keys, error);
    query->lacks_keys |= keys != MIGUNG_ALL_KEYS;
    if (status == MIGUNG_OK)
        status = migung_traveller_set_keys(query->traveller, floor, keys, error);
    if (status == MIGUNG_OK && job->small_keys != MIGUNG_NONE)
        status = migung_traveller_set_small_keys(query->traveller, floor, job->small_keys, error);
    return status;
}

static migung_status find_route(path_query *query, migung_error *error) {
    const cli_path_job *job = query->job;
    migung_traveller_set_secrets(query->traveller, cli_value(job->args, "secret-doors") != NULL);
    return migung_find_route(query->traveller, job->search, &query->from, &query->to, &query->route,
                             error);
}

/* ---- Reporting ------------------------------------------------------------------------------ */

static migung_status write_json(const path_query *query, migung_error *error) {
    const cli_args *args = query->job->args;
    cli_path_answer answer = {.job = query->job, .route = query->route};
    migung_status status = MIGUNG_OK;
    if (cli_value(args, "smooth"))
        status = cli_find_waypoints(&answer, query->traveller, error);
    if (status == MIGUNG_OK)
        status = cli_write(args, cli_print_path_json, &answer, error);
    free(answer.waypoints);
    return status;
}

/* The figures follow text on standard output, but would spoil a picture there. */
static void print_figures(const path_query *query) {
    const migung_route *route = query->route;
    const cli_args *args = query->job->args;
    FILE *stream = format_is(args, "text") ? stdout : stderr;
    if (stream == stdout && cli_is_standard_stream(cli_value(args, "output")))
        fputc('\n', stream);
    fprintf(stream, "cost %" PRId64 ", cells %d, expanded %" PRId64 "\n", route->cost,
            route->place_count, route->expanded);
}

static migung_status draw_route(const path_query *query, migung_error *error) {
    char floor[16] = "all";
    if (query->from.floor == query->to.floor)
        snprintf(floor, sizeof floor, "%d", query->from.floor + 1);
    migung_output_show_path(query->output, query->route->places, query->route->place_count);
    migung_status status = migung_output_set(query->output, "floor", floor, error);
    if (status == MIGUNG_OK)
        status = cli_write_output(query->job->args, query->job->map, query->output, error);
    if (status == MIGUNG_OK && query->route->place_count > 0)
        print_figures(query);
    return status;
}

static bool is_blocked(const cli_path_job *job, migung_place place) {
    const migung_floor *floor = migung_floor_at(job->map, place.floor);
    if (cli_value(job->args, "blocked-ends"))
        return false;
    for (int32_t y = place.y; y < place.y + job->size; y++) {
        for (int32_t x = place.x; x < place.x + job->size; x++) {
            if (!migung_tile_is_walkable(migung_tile_at(floor, x, y)))
                return true;
        }
    }
    return false;
}

static bool has_doors(const migung_dungeon *map, migung_door_kind kind) {
    for (int32_t index = 0; index < migung_floor_count(map); index++) {
        const migung_floor *floor = migung_floor_at(map, index);
        for (int32_t i = 0; i < migung_door_count(floor); i++) {
            if (migung_door_at(floor, i)->kind == (int32_t)kind)
                return true;
        }
    }
    return false;
}

static migung_status report_no_path(const path_query *query, migung_error *error) {
    const char *cause = query->lacks_keys ? " with these keys" : "";
    const char *advice = "";
    bool is_large = query->job->size > 1;
    if (is_blocked(query->job, query->from))
        cause = is_large ? ": the body does not fit at the start" : ": the start is blocked";
    else if (is_blocked(query->job, query->to))
        cause = is_large ? ": the body does not fit at the goal" : ": the goal is blocked";
    else if (cli_value(query->job->args, "reach"))
        advice = "; there may be one that costs more than --reach";
    else if (is_large)
        advice = "; there may be one for a smaller --size";
    else if (!cli_value(query->job->args, "secret-doors") &&
             has_doors(query->job->map, MIGUNG_DOOR_SECRET))
        advice = "; secret doors stay shut without --secret-doors";
    else if (has_doors(query->job->map, MIGUNG_DOOR_ONE_WAY))
        advice = "; one-way doors lead only into their rooms";
    return cli_fail(error, MIGUNG_NO_FIT, "no path from %d,%d to %d,%d%s%s", query->from.x,
                    query->from.y, query->to.x, query->to.y, cause, advice);
}

/* With no cells, there is nothing to draw but what was explored. */
static migung_status report(path_query *query, migung_error *error) {
    migung_status status = MIGUNG_OK;
    if (format_is(query->job->args, "json"))
        status = write_json(query, error);
    else if (query->route->place_count > 0 || query->explored)
        status = draw_route(query, error);
    return status == MIGUNG_OK && !query->route->found ? report_no_path(query, error) : status;
}

static migung_status answer(path_query *query, migung_error *error) {
    const cli_path_job *job = query->job;
    migung_status status = cli_apply_output_flags(job->args, query->output, error);
    if (status == MIGUNG_OK && !format_is(job->args, "text") && !format_is(job->args, "json") &&
        !format_is(job->args, "png") && !format_is(job->args, "svg"))
        status = cli_fail(error, MIGUNG_BAD_INPUT,
                          "a path is written as text, json, png or svg; end the file's name in "
                          ".txt, .json, .png or .svg, or give one as --format");
    if (status == MIGUNG_OK && cli_value(job->args, "smooth") && !format_is(job->args, "json"))
        status =
            cli_fail(error, MIGUNG_BAD_INPUT, "--smooth adds waypoints to JSON; add --format json");
    for (int32_t i = 0; i < migung_floor_count(job->map) && status == MIGUNG_OK; i++)
        status = hand_over_keys(query, i, error);
    if (status == MIGUNG_OK)
        status = cli_read_place(job, "from", &query->from, error);
    if (status == MIGUNG_OK)
        status = cli_read_place(job, "to", &query->to, error);
    if (status == MIGUNG_OK)
        status = cli_judge_warnings(job->args, job->warnings, error);
    if (status == MIGUNG_OK && cli_value(job->args, "explored"))
        status = start_trace(query, error);
    if (status == MIGUNG_OK)
        status = find_route(query, error);
    return status == MIGUNG_OK ? report(query, error) : status;
}

migung_status cli_answer_query(const cli_path_job *job, migung_error *error) {
    path_query query = {
        .job = job, .output = migung_output_new(), .traveller = migung_traveller_new(job->map)};
    migung_status status =
        query.output && query.traveller ? answer(&query, error) : cli_no_memory(error);
    free(query.explored);
    migung_traveller_free(query.traveller);
    migung_output_free(query.output);
    return status;
}

/* migung path */
#include "path_flags.h"
#include "path_job.h"

#include <strings.h>

static migung_status review_scenario_usage(const cli_args *args, migung_error *error) {
    static const char *const for_one_path[] = {"from",       "to",      "explored",
                                               "small-keys", "nearest", "smooth"};
    for (size_t i = 0; i < sizeof for_one_path / sizeof *for_one_path; i++) {
        if (cli_value(args, for_one_path[i]))
            return cli_fail(error, MIGUNG_BAD_INPUT, "--%s is for one path; drop it, or --scen",
                            for_one_path[i]);
    }
    const char *format = cli_value(args, "format");
    if (format && strcasecmp(format, "text") != 0)
        return cli_fail(error, MIGUNG_BAD_INPUT, "--scen writes lines of text; drop --format");
    if (cli_is_standard_stream(args->operand) && cli_is_standard_stream(cli_value(args, "scen")))
        return cli_fail(error, MIGUNG_BAD_INPUT,
                        "only one of MAP and --scen can be standard input");
    return MIGUNG_OK;
}

static migung_status review_usage(const cli_args *args, migung_error *error) {
    if (cli_value(args, "scen"))
        return review_scenario_usage(args, error);
    if (!cli_value(args, "from") || !cli_value(args, "to"))
        return cli_fail(
            error, MIGUNG_BAD_INPUT,
            "path needs both --from and --to, or else --scen; see 'migung path --help'");
    return MIGUNG_OK;
}

static migung_status read_map(cli_path_job *job, migung_error *error) {
    const char *path = job->args->operand;
    const char *open = cli_value(job->args, "open");
    return cli_is_standard_stream(path)
               ? migung_map_read_stream_with(stdin, cli_input_name(path), open, cli_warn,
                                             job->warnings, &job->map, error)
               : migung_map_read_with(path, open, cli_warn, job->warnings, &job->map, error);
}

migung_status cli_read_map(cli_path_job *job, migung_error *error) {
    migung_status status = read_map(job, error);
    if (status == MIGUNG_UNSOUND) /* a stale hash, which must not pass for "no path" */
        return MIGUNG_BAD_INPUT;
    return status == MIGUNG_OK ? cli_read_floor(job->args, job->map, &job->floor, error) : status;
}

static migung_status prepare(cli_path_job *job, migung_error *error) {
    migung_status status = review_usage(job->args, error);
    if (status == MIGUNG_OK)
        status = cli_apply_search_flags(job, error);
    if (status == MIGUNG_OK)
        status = cli_read_small_keys(job->args, &job->small_keys, error);
    return status == MIGUNG_OK ? cli_read_map(job, error) : status;
}

static migung_status run(const cli_args *args, migung_error *error) {
    cli_warnings warnings = {0};
    cli_path_job job = {.args = args, .warnings = &warnings, .search = migung_search_new()};
    migung_status status = job.search ? prepare(&job, error) : cli_no_memory(error);
    if (status == MIGUNG_OK)
        status = cli_value(args, "scen") ? cli_answer_scenario(&job, error)
                                         : cli_answer_query(&job, error);
    migung_search_free(job.search);
    migung_dungeon_free(job.map);
    return status;
}

static const cli_flag flags[] = {
    {"from", "PLACE", "where the path starts", 0},
    {"to", "PLACE", "where it ends", 0},
    {"scen", "FILE", "answer a Moving AI scenario: one line a query, with its cost or \"none\"", 0},
    {"open", "CHARS", "in a text map, these characters are open and all others blocked", 0},
    {"method", "NAME", "astar, jps, or auto (default): jps wherever it is exact", 0},
    {"heuristic", "NAME", "octile (default) or manhattan", 0},
    {"moves", "N", "4, or 8 (default)", 0},
    {"cut-corners", NULL, "a diagonal step needs only its own cell open", 0},
    {"costs", "A,B", "of a straight step and a diagonal one (default: 10,14)", 0},
    {"size", "N", "the walker is N x N, and a cell is its top left corner", 0},
    {"reach", "COST", "give up on paths dearer than this", 0},
    {"nearest", NULL, "with no path, lead to the reachable cell nearest the goal", 0},
    {"blocked-ends", NULL, "step out of a blocked start, and onto a blocked goal", 0},
    {"smooth", NULL, "add waypoints to JSON, with a clear line from each to the next", 0},
    {"floor", "N", "the floor of places that name none, counted from 1", 0},
    {"keys", "LOCKS", "the keys held: all (default), none, or some, such as 0,2 or gold", 0},
    {"small-keys", "N", "pass at most N small locks a floor; --keys all is then the named keys", 0},
    {"secret-doors", NULL, "let the path go through secret doors", 0},
    {"explored", NULL, "also draw the cells that the search opened and closed", 0},
    {"output", "FILE", "write to this file, not to standard output", 'o'},
    {"format", "FORMAT", "text, json, png or svg (default: by the file's extension, or text)", 0},
    {"tile-size", "PIXELS", "a tile's side in a picture, 1 to 256 (default: 16)", 0},
    {"legend", "WHEN", "explain the symbols: auto (default), always or never", 0},
    {"color", "WHEN", "colour text: auto (default, on a terminal), always or never", 0},
    {0},
};

static const cli_example examples[] = {
    {"migung path level.json --from start --to exit", "Print the shortest way through a dungeon."},
    {"migung path map.txt --from 1,1 --to 20,9 --format json", "Give a path's cost and cells."},
    {"migung path map.txt --from 1,1 --to 20,9 --method astar --explored -o a.png",
     "Draw it, with the cells that A* explored."},
    {"migung path level.json --from 12,8,2 --to exit --keys none",
     "Go from floor 2 to the last exit, through no locked door."},
    {"migung path maze.txt --open ' SE' --from start --to exit",
     "Solve a maze whose floor is spaces."},
    {"migung path arena.map --scen arena.map.scen --costs 1000,1414", "Answer a benchmark."},
    {0},
};

const cli_command cli_path = {
    .name = "path",
    .summary = "Find the shortest path between two places on a map.",
    .details = "MAP is a dungeon's JSON, a text map or a Moving AI map, or - for standard input. A "
               "PLACE is X,Y from 0,0 at the top left, or start, or exit; add ,FLOOR for another "
               "floor. With no path, the exit code is 1.",
    .operand = "MAP",
    .needs_operand = true,
    .warns = true,
    .flags = flags,
    .examples = examples,
    .run = run,
};

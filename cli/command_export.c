/* migung export */
#include "cli.h"

#include <strings.h>

static migung_status read_operand(const cli_args *args, migung_dungeon **dungeon,
                                  migung_error *error) {
    return cli_read_dungeon(args->operand, dungeon, error);
}

static bool is_whole_json(const cli_args *args) {
    const char *floor = cli_value(args, "floor");
    return cli_writes_format(args, "json") && (!floor || strcasecmp(floor, "all") == 0);
}

static migung_status run(const cli_args *args, migung_error *error) {
    return cli_write_dungeon(args, read_operand, error);
}

static const cli_example examples[] = {
    {"migung export level.json -o level.svg", "Draw a saved dungeon."},
    {"migung export level.json", "Print it as text."},
    {0},
};

const cli_command cli_export = {
    .name = "export",
    .summary = "Write a saved dungeon in another format.",
    .details = "DUNGEON is a JSON file from 'migung generate', or - for standard input.",
    .operand = "DUNGEON",
    .needs_operand = true,
    .writes_dungeon = true,
    .examples = examples,
    .copies_operand = is_whole_json,
    .run = run,
};

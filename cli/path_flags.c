#include "path_flags.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    MOST_LOCKS = 64
};

/* Reads whole numbers with commas between. Returns how many, or 0 if the text is anything else. */
static int read_numbers(const char *text, int32_t *numbers, int capacity) {
    for (int count = 0; count < capacity;) {
        char *end = NULL;
        long long number = strtoll(text, &end, 10);
        if (end == text || number < INT32_MIN || number > INT32_MAX)
            return 0;
        numbers[count++] = (int32_t)number;
        text = end + strspn(end, " ");
        if (*text != ',')
            return *text == '\0' ? count : 0;
        text++;
    }
    return 0;
}

static migung_status refuse_value(const cli_args *args, const char *flag, const char *wanted,
                                  migung_error *error) {
    return cli_fail(error, MIGUNG_BAD_INPUT, "--%s is \"%.60s\", but must be %s", flag,
                    cli_value(args, flag), wanted);
}

/* The index of a word in a list that ends in NULL, or MIGUNG_NONE. */
static int32_t find_word(const char *word, const char *const *words) {
    for (int32_t i = 0; words[i]; i++) {
        if (strcasecmp(word, words[i]) == 0)
            return i;
    }
    return MIGUNG_NONE;
}

static migung_status apply_method(const cli_args *args, const char *text, migung_search *search,
                                  migung_error *error) {
    static const char *const words[] = {[MIGUNG_METHOD_AUTO] = "auto",
                                        [MIGUNG_METHOD_ASTAR] = "astar",
                                        [MIGUNG_METHOD_JPS] = "jps",
                                        NULL};
    int32_t method = find_word(text, words);
    if (method == MIGUNG_NONE)
        return refuse_value(args, "method", "auto, astar or jps", error);
    return migung_search_set_method(search, (migung_method)method, error);
}

static migung_status apply_heuristic(const cli_args *args, const char *text, migung_search *search,
                                     migung_error *error) {
    static const char *const words[] = {
        [MIGUNG_HEURISTIC_OCTILE] = "octile", [MIGUNG_HEURISTIC_MANHATTAN] = "manhattan", NULL};
    int32_t heuristic = find_word(text, words);
    if (heuristic == MIGUNG_NONE)
        return refuse_value(args, "heuristic", "octile or manhattan", error);
    return migung_search_set_heuristic(search, (migung_heuristic)heuristic, error);
}

static migung_status apply_moves(const cli_args *args, const char *text, migung_search *search,
                                 migung_error *error) {
    int32_t moves = 0;
    if (read_numbers(text, &moves, 1) != 1)
        return refuse_value(args, "moves", "4 or 8", error);
    return migung_search_set_moves(search, moves, error);
}

static migung_status apply_costs(const cli_args *args, const char *text, migung_search *search,
                                 migung_error *error) {
    int32_t costs[2];
    if (read_numbers(text, costs, 2) != 2)
        return refuse_value(args, "costs", "two whole numbers of 32 bits, such as 10,14", error);
    return migung_search_set_costs(search, costs[0], costs[1], error);
}

static migung_status apply_reach(const cli_args *args, const char *text, migung_search *search,
                                 migung_error *error) {
    char *end = NULL;
    long long reach = strtoll(text, &end, 10);
    if (end == text || end[strspn(end, " ")] != '\0' || reach < 0)
        return refuse_value(args, "reach", "a cost: a whole number, 0 or more", error);
    return migung_search_set_reach(search, reach, error);
}

static migung_status apply_size(cli_path_job *job, migung_error *error) {
    const char *text = cli_value(job->args, "size");
    job->size = 1;
    if (text && read_numbers(text, &job->size, 1) != 1)
        return refuse_value(job->args, "size", "one whole number, such as 2 for 2 x 2", error);
    return migung_search_set_size(job->search, job->size, error);
}

migung_status cli_apply_search_flags(cli_path_job *job, migung_error *error) {
    const cli_args *args = job->args;
    migung_search *search = job->search;
    static const struct {
        const char *flag;
        migung_status (*apply)(const cli_args *args, const char *text, migung_search *search,
                               migung_error *error);
    } rules[] = {{"moves", apply_moves},
                 {"costs", apply_costs},
                 {"heuristic", apply_heuristic},
                 {"method", apply_method},
                 {"reach", apply_reach}};
    migung_search_set_nearest(search, cli_value(args, "nearest") != NULL);
    migung_search_set_blocked_ends(search, cli_value(args, "blocked-ends") != NULL);
    migung_search_set_cut_corners(search, cli_value(args, "cut-corners") != NULL);
    migung_status status = apply_size(job, error);
    for (size_t i = 0; i < sizeof rules / sizeof *rules && status == MIGUNG_OK; i++) {
        const char *text = cli_value(args, rules[i].flag);
        if (text)
            status = rules[i].apply(args, text, search, error);
    }
    return status;
}

/* Turns a floor's number, from 1, into its index. */
static migung_status index_floor(const char *flag, int32_t number, const migung_dungeon *map,
                                 int32_t *floor, migung_error *error) {
    int32_t count = migung_floor_count(map);
    if (number < 1 || number > count)
        return cli_fail(error, MIGUNG_BAD_INPUT,
                        "--%s names floor %d, but floors count from 1, and the map has %d", flag,
                        number, count);
    *floor = number - 1;
    return MIGUNG_OK;
}

migung_status cli_read_floor(const cli_args *args, const migung_dungeon *map, int32_t *floor,
                             migung_error *error) {
    const char *text = cli_value(args, "floor");
    int32_t number = 0;
    *floor = MIGUNG_NONE;
    if (!text)
        return MIGUNG_OK;
    if (read_numbers(text, &number, 1) != 1)
        return refuse_value(args, "floor", "a floor's number, counted from 1", error);
    return index_floor("floor", number, map, floor, error);
}

migung_status cli_read_small_keys(const cli_args *args, int32_t *count, migung_error *error) {
    const char *text = cli_value(args, "small-keys");
    *count = MIGUNG_NONE;
    if (text && (read_numbers(text, count, 1) != 1 || *count < 0))
        return refuse_value(args, "small-keys", "a whole number, 0 or more", error);
    return MIGUNG_OK;
}

/* With MIGUNG_NONE for a name, the small locks. */
static uint64_t locks_named(const migung_floor *floor, int32_t name) {
    uint64_t locks = 0;
    for (int32_t lock = 0; lock < migung_lock_count(floor); lock++) {
        if (migung_lock_at(floor, lock)->name == name)
            locks |= UINT64_C(1) << lock;
    }
    return locks;
}

/* Adds a lock's number or a key's name. False if it is neither, on any floor of the map. */
static bool add_key(const migung_dungeon *map, int32_t floor, const char *word, uint64_t *keys) {
    int32_t lock = 0;
    if (read_numbers(word, &lock, 1) == 1 && lock >= 0 && lock < MOST_LOCKS) {
        *keys |= UINT64_C(1) << lock;
        return true;
    }
    int32_t name = migung_name_find(map, word);
    for (int32_t i = 0; name != MIGUNG_NONE && i < migung_floor_count(map); i++) {
        if (locks_named(migung_floor_at(map, i), name) != 0) {
            *keys |= locks_named(migung_floor_at(map, floor), name);
            return true;
        }
    }
    return false;
}

/* Copies the text up to the next comma, less spaces at its ends, and returns where it stopped. */
static const char *read_word(const char *text, char *word, size_t capacity) {
    text += strspn(text, " ");
    const char *end = text + strcspn(text, ",");
    int length = (int)(end - text);
    while (length > 0 && text[length - 1] == ' ')
        length--;
    snprintf(word, capacity, "%.*s", length, text);
    return end;
}

migung_status cli_read_keys(const cli_path_job *job, int32_t floor, uint64_t *keys,
                            migung_error *error) {
    static const char wanted[] =
        "all, none, or locks from 0 to 63 and names of the map's keys, such as 0,2 or gold";
    const char *text = cli_value(job->args, "keys");
    bool holds_all = !text || strcasecmp(text, "all") == 0;
    *keys = holds_all ? MIGUNG_ALL_KEYS : 0;
    if (job->small_keys != MIGUNG_NONE)
        *keys &= ~locks_named(migung_floor_at(job->map, floor), MIGUNG_NONE);
    if (holds_all || strcasecmp(text, "none") == 0)
        return MIGUNG_OK;
    do {
        char word[256];
        text = read_word(text, word, sizeof word);
        if (!add_key(job->map, floor, word, keys))
            return refuse_value(job->args, "keys", wanted, error);
    } while (*text++ == ',');
    return MIGUNG_OK;
}

/* A text map may have any number of S and <, or of E and >. */
static void doubt_end(const cli_path_job *job, const char *flag, const migung_floor *floor,
                      const migung_marker *end) {
    int32_t count = 0;
    for (int32_t i = 0; i < migung_marker_count(floor); i++)
        count += migung_marker_at(floor, i)->kind == end->kind;
    if (count == 1)
        return;
    migung_error warning;
    cli_fail(&warning, MIGUNG_OK,
             "the map marks %d %ss, and the one at %d,%d was taken; give --%s as X,Y", count,
             migung_name_at(job->map, end->kind), end->x, end->y, flag);
    cli_warn(job->warnings, &warning);
}

/* With no floor, the start is the first floor's, and the exit the last one's. */
static migung_status find_end(const cli_path_job *job, const char *flag, bool is_start,
                              migung_place *place, migung_error *error) {
    const migung_dungeon *map = job->map;
    if (place->floor == MIGUNG_NONE)
        place->floor = is_start ? 0 : migung_floor_count(map) - 1;
    const migung_floor *floor = migung_floor_at(map, place->floor);
    const migung_marker *marker = is_start ? migung_floor_start(floor) : migung_floor_exit(floor);
    if (!marker && cli_value(job->args, "open"))
        return cli_fail(error, MIGUNG_BAD_INPUT,
                        "the map marks no open %s; add its %s to --open, or give --%s as X,Y",
                        is_start ? "start" : "exit", is_start ? "S or <" : "E or >", flag);
    if (!marker)
        return cli_fail(error, MIGUNG_BAD_INPUT, "the map marks no %s; give --%s as X,Y",
                        is_start ? "start" : "exit", flag);
    doubt_end(job, flag, floor, marker);
    place->x = marker->x;
    place->y = marker->y;
    return MIGUNG_OK;
}

static migung_status review_cell(const char *flag, const migung_dungeon *map,
                                 const migung_place *place, migung_error *error) {
    int32_t width = migung_dungeon_width(map);
    int32_t height = migung_dungeon_height(map);
    if (place->x < 0 || place->x >= width || place->y < 0 || place->y >= height)
        return cli_fail(error, MIGUNG_BAD_INPUT,
                        "--%s %d,%d is off the map, whose cells run from 0,0 to %d,%d", flag,
                        place->x, place->y, width - 1, height - 1);
    return MIGUNG_OK;
}

migung_status cli_read_place(const cli_path_job *job, const char *flag, migung_place *place,
                             migung_error *error) {
    static const char wanted[] = "X,Y, start or exit, and then ,FLOOR if you like";
    static const char *const ends[] = {"start", "exit", NULL};
    const cli_args *args = job->args;
    const migung_dungeon *map = job->map;
    const char *text = cli_value(args, flag);
    size_t length = strcspn(text, ",");
    char word[16];
    snprintf(word, sizeof word, "%.*s", (int)length, text);
    int32_t end = find_word(word, ends);

    int32_t numbers[3] = {0}; /* x, y and the floor */
    int count = 2;
    if (end == MIGUNG_NONE)
        count = read_numbers(text, numbers, 3);
    else if (text[length] == ',')
        count = read_numbers(text + length + 1, &numbers[2], 1) == 1 ? 3 : 0;
    if (count < 2)
        return refuse_value(args, flag, wanted, error);

    *place = (migung_place){job->floor, numbers[0], numbers[1]};
    if (count == 3 && index_floor(flag, numbers[2], map, &place->floor, error) != MIGUNG_OK)
        return MIGUNG_BAD_INPUT;
    if (end != MIGUNG_NONE)
        return find_end(job, flag, end == 0, place, error);
    if (place->floor == MIGUNG_NONE)
        place->floor = 0;
    return review_cell(flag, map, place, error);
}

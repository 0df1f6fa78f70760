/* The table of output settings, and their one setter. */
#include "common/failure.h"
#include "output/formats.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_FLOOR = 256,
    MAX_TILE_SIZE = 256
};

static migung_status read_count(const char *key, const char *value, int32_t max, int32_t *count,
                                migung_error *error) {
    char *end = NULL;
    long long number = strtoll(value, &end, 10);
    if (*end != '\0' || number < 1 || number > max)
        return mio_fail(error, MIGUNG_BAD_INPUT,
                        "%s is \"%.60s\", but must be a whole number from 1 to %d", key, value,
                        max);
    *count = (int32_t)number;
    return MIGUNG_OK;
}

static migung_status read_length(const char *key, const char *value, float *length,
                                 migung_error *error) {
    char *rest = NULL;
    double number = g_ascii_strtod(value, &rest);
    bool is_in_range = number >= 0.001 && number <= 10000; /* which NaN is not */
    if (!is_in_range || rest[strspn(rest, " \t\r\n")] != '\0')
        return mio_fail(error, MIGUNG_BAD_INPUT,
                        "%s is \"%.60s\", but must be a number from 0.001 to 10000, such as 0.5",
                        key, value);
    *length = (float)number;
    return MIGUNG_OK;
}

static migung_status read_when(const char *key, const char *value, mio_when *when,
                               migung_error *error) {
    static const char *const words[] = {
        [MIO_AUTO] = "auto", [MIO_ALWAYS] = "always", [MIO_NEVER] = "never"};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        if (g_ascii_strcasecmp(value, words[i]) == 0) {
            *when = (mio_when)i;
            return MIGUNG_OK;
        }
    }
    return mio_fail(error, MIGUNG_BAD_INPUT, "%s is \"%.60s\", but must be auto, always or never",
                    key, value);
}

static migung_status read_switch(const char *key, const char *value, bool *on,
                                 migung_error *error) {
    bool is_true = g_ascii_strcasecmp(value, "true") == 0;
    if (!is_true && g_ascii_strcasecmp(value, "false") != 0)
        return mio_fail(error, MIGUNG_BAD_INPUT, "%s is \"%.60s\", but must be true or false", key,
                        value);
    *on = is_true;
    return MIGUNG_OK;
}

static migung_status set_format(migung_output *output, const char *value, migung_error *error) {
    return mio_find_format(value, &output->format, error);
}

static migung_status set_floor(migung_output *output, const char *value, migung_error *error) {
    if (g_ascii_strcasecmp(value, "all") == 0) {
        output->floor = MIGUNG_NONE;
        return MIGUNG_OK;
    }
    int32_t number = 0;
    migung_status status = read_count("floor", value, MAX_FLOOR, &number, error);
    if (status == MIGUNG_OK)
        output->floor = number - 1;
    return status;
}

static migung_status set_tile_size(migung_output *output, const char *value, migung_error *error) {
    return read_count("tile-size", value, MAX_TILE_SIZE, &output->tile_size, error);
}

static migung_status set_tileset(migung_output *output, const char *value, migung_error *error) {
    if (strlen(value) >= sizeof output->tileset)
        return mio_fail(error, MIGUNG_BAD_INPUT, "tileset is too long for a file's path");
    memcpy(output->tileset, value, strlen(value) + 1);
    return MIGUNG_OK;
}

static migung_status set_overlay(migung_output *output, const char *value, migung_error *error) {
    return read_switch("overlay", value, &output->overlay, error);
}

static migung_status set_route(migung_output *output, const char *value, migung_error *error) {
    return read_switch("route", value, &output->route, error);
}

static migung_status set_legend(migung_output *output, const char *value, migung_error *error) {
    return read_when("legend", value, &output->legend, error);
}

static migung_status set_color(migung_output *output, const char *value, migung_error *error) {
    return read_when("color", value, &output->color, error);
}

static migung_status set_secrets(migung_output *output, const char *value, migung_error *error) {
    return read_when("secrets", value, &output->secrets, error);
}

static migung_status set_style(migung_output *output, const char *value, migung_error *error) {
    if (g_ascii_strcasecmp(value, "auto") == 0)
        output->style = MIO_STYLE_AUTO;
    else if (g_ascii_strcasecmp(value, "screen") == 0)
        output->style = MIO_STYLE_SCREEN;
    else if (g_ascii_strcasecmp(value, "print") == 0)
        output->style = MIO_STYLE_PRINT;
    else
        return mio_fail(error, MIGUNG_BAD_INPUT,
                        "style is \"%.60s\", but must be auto, screen or print", value);
    return MIGUNG_OK;
}

static migung_status set_paper(migung_output *output, const char *value, migung_error *error) {
    bool is_letter = g_ascii_strcasecmp(value, "letter") == 0;
    if (!is_letter && g_ascii_strcasecmp(value, "a4") != 0)
        return mio_fail(error, MIGUNG_BAD_INPUT, "paper is \"%.60s\", but must be a4 or letter",
                        value);
    output->paper = is_letter ? MIO_PAPER_LETTER : MIO_PAPER_A4;
    return MIGUNG_OK;
}

static migung_status set_tile_length(migung_output *output, const char *value,
                                     migung_error *error) {
    return read_length("tile-length", value, &output->tile_length, error);
}

static migung_status set_wall_height(migung_output *output, const char *value,
                                     migung_error *error) {
    return read_length("wall-height", value, &output->wall_height, error);
}

static migung_status set_ceilings(migung_output *output, const char *value, migung_error *error) {
    return read_switch("ceilings", value, &output->ceilings, error);
}

static migung_status set_players(migung_output *output, const char *value, migung_error *error) {
    return read_switch("players", value, &output->players, error);
}

static const struct {
    migung_output_setting about;
    migung_status (*set)(migung_output *output, const char *value, migung_error *error);
} settings[MIO_SET_COUNT] = {
    [MIO_SET_FORMAT] = {{"format", "FORMAT",
                         "what to write (default: by the file's extension, or text)"},
                        set_format},
    [MIO_SET_FLOOR] = {{"floor", "N", "only this floor, counted from 1 (default: all)"}, set_floor},
    [MIO_SET_TILE_SIZE] = {{"tile-size", "PIXELS",
                            "a tile's side, 1 to 256 (default: 16, or 70 in UVTT)"},
                           set_tile_size},
    [MIO_SET_TILESET] = {{"tileset", "PNG", "your own tiles for a Tiled map (default: draw them)"},
                         set_tileset},
    [MIO_SET_OVERLAY] = {{"overlay", NULL, "show the partition's lines and the room numbers"},
                         set_overlay},
    [MIO_SET_ROUTE] = {{"route", NULL, "draw the way from the start, past each key, to the exit"},
                       set_route},
    [MIO_SET_LEGEND] = {{"legend", "WHEN", "explain the symbols: auto (default), always or never"},
                        set_legend},
    [MIO_SET_COLOR] = {{"color", "WHEN",
                        "colour text: auto (default, on a terminal), always or never"},
                       set_color},
    [MIO_SET_STYLE] = {{"style", "STYLE",
                        "screen, or print to save ink (default: print for PDF only)"},
                       set_style},
    [MIO_SET_PAPER] = {{"paper", "PAPER", "the size of a PDF's pages: a4 (default) or letter"},
                       set_paper},
    [MIO_SET_SECRETS] = {{"secrets", "WHEN",
                          "draw markers and locks: auto (not in UVTT), always or never"},
                         set_secrets},
    [MIO_SET_TILE_LENGTH] = {{"tile-length", "METRES", "a tile's side in GLB (default: 2)"},
                             set_tile_length},
    [MIO_SET_WALL_HEIGHT] = {{"wall-height", "METRES", "a wall's height in GLB (default: 3)"},
                             set_wall_height},
    [MIO_SET_CEILINGS] = {{"ceilings", NULL, "give GLB ceilings, for a view from inside"},
                          set_ceilings},
    [MIO_SET_PLAYERS] = {{"players", NULL,
                          "a players' copy: no markers, locks, exit or secret places"},
                         set_players},
};

int32_t migung_output_setting_count(void) {
    return MIO_SET_COUNT;
}

const migung_output_setting *migung_output_setting_at(int32_t index) {
    return index >= 0 && index < migung_output_setting_count() ? &settings[index].about : NULL;
}

migung_output *migung_output_new(void) {
    migung_output *output = malloc(sizeof *output);
    if (output)
        *output = mio_default_output;
    return output;
}

void migung_output_free(migung_output *output) {
    free(output);
}

void migung_output_show_path(migung_output *output, const migung_place *places, int32_t count) {
    output->trail.places = places;
    output->trail.place_count = count;
}

void migung_output_show_explored(migung_output *output, int32_t floor, const uint8_t *cells,
                                 size_t length) {
    output->trail.explored = cells;
    output->trail.explored_length = length;
    output->trail.explored_floor = floor;
}

static bool asks_nothing(int32_t setting, const char *value) {
    if (setting == MIO_SET_TILESET)
        return *value == '\0';
    return g_ascii_strcasecmp(value, "auto") == 0 || g_ascii_strcasecmp(value, "false") == 0 ||
           g_ascii_strcasecmp(value, "all") == 0;
}

static migung_status apply_setting(migung_output *output, int32_t setting, const char *value,
                                   migung_error *error) {
    migung_status status = settings[setting].set(output, value, error);
    if (status != MIGUNG_OK)
        return status;
    if (asks_nothing(setting, value))
        output->given &= ~(1U << setting);
    else
        output->given |= 1U << setting;
    return MIGUNG_OK;
}

migung_status migung_output_set(migung_output *output, const char *key, const char *value,
                                migung_error *error) {
    char keys[256] = "";
    for (int32_t i = 0; i < migung_output_setting_count(); i++) {
        if (strcmp(key, settings[i].about.key) == 0)
            return apply_setting(output, i, value, error);
        mio_list_word(keys, sizeof keys, settings[i].about.key);
    }
    return mio_fail(error, MIGUNG_BAD_INPUT, "there is no setting \"%.60s\"; choose from %s", key,
                    keys);
}

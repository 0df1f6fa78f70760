#include "picture/lettering.h"

#include <cairo-ft.h>
#include <glib.h>
#include <math.h>
#include <stdbool.h>
#include <string.h>

static bool is_ascii(const char *text) {
    while (*text && (unsigned char)*text < 0x80)
        text++;
    return *text == '\0';
}

static bool require_letters(FcPattern *pattern, const char *text) {
    FcCharSet *letters = FcCharSetCreate();
    if (!letters)
        return false;
    bool ok = true;
    for (int left = (int)strlen(text); ok && left > 0;) {
        FcChar32 letter = 0;
        int size = FcUtf8ToUcs4((const FcChar8 *)text, &letter, left);
        ok = size > 0 && FcCharSetAddChar(letters, letter);
        text += size;
        left -= size;
    }
    ok = ok && FcPatternAddCharSet(pattern, FC_CHARSET, letters);
    FcCharSetDestroy(letters);
    return ok;
}

/* NULL on a machine without fonts. */
static FcPattern *match_font(mio_fonts *fonts, const char *text, mio_weight weight) {
    const char *name = weight == MIO_BOLD ? "sans-serif:bold" : "sans-serif";
    if (!fonts->config)
        fonts->config = FcInitLoadConfigAndFonts();
    FcPattern *wanted = fonts->config ? FcNameParse((const FcChar8 *)name) : NULL;
    if (!wanted)
        return NULL;
    FcPattern *match = NULL;
    if (require_letters(wanted, text) &&
        FcConfigSubstitute(fonts->config, wanted, FcMatchPattern)) {
        FcResult result = FcResultMatch;
        FcDefaultSubstitute(wanted);
        match = FcFontMatch(fonts->config, wanted, &result);
    }
    FcPatternDestroy(wanted);
    return match;
}

static cairo_font_face_t *face_for(mio_fonts *fonts, const char *text, mio_weight weight) {
    FcPattern *match = match_font(fonts, text, weight);
    if (!match)
        return NULL;
    cairo_font_face_t *face = cairo_ft_font_face_create_for_pattern(match);
    FcPatternDestroy(match);
    return face;
}

uint32_t mio_missing_letter(mio_fonts *fonts, const char *text) {
    if (is_ascii(text))
        return 0; /* cairo has a font of its own for these */
    FcPattern *match = match_font(fonts, text, MIO_BOLD);
    FcCharSet *letters = NULL;
    if (match)
        FcPatternGetCharSet(match, FC_CHARSET, 0, &letters);
    uint32_t missing = 0;
    for (const char *at = text; *at && missing == 0; at = g_utf8_next_char(at)) {
        uint32_t letter = g_utf8_get_char(at);
        if (letters ? !FcCharSetHasChar(letters, letter) : letter >= 0x80)
            missing = letter;
    }
    if (match)
        FcPatternDestroy(match);
    return missing;
}

void mio_fonts_release(mio_fonts *fonts) {
    for (int weight = 0; weight < MIO_WEIGHT_COUNT; weight++)
        cairo_font_face_destroy(fonts->ascii[weight]);
    if (fonts->config)
        FcConfigDestroy(fonts->config);
}

double mio_prepare_text(cairo_t *cr, mio_fonts *fonts, const char *text, double size,
                        mio_weight weight) {
    bool ascii = is_ascii(text);
    if (ascii && !fonts->ascii[weight])
        fonts->ascii[weight] = face_for(fonts, "Aa0", weight);
    cairo_font_face_t *face =
        ascii ? cairo_font_face_reference(fonts->ascii[weight]) : face_for(fonts, text, weight);
    cairo_set_font_face(cr, face);
    cairo_font_face_destroy(face);
    cairo_set_font_size(cr, size);

    /* The same widths in PNG and SVG, and no coloured fringes. Paper has no pixels to snap to. */
    bool is_paper = cairo_surface_get_type(cairo_get_target(cr)) == CAIRO_SURFACE_TYPE_PDF;
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options,
                                        is_paper ? CAIRO_HINT_METRICS_OFF : CAIRO_HINT_METRICS_ON);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_set_font_options(cr, options);
    cairo_font_options_destroy(options);

    cairo_text_extents_t extents;
    cairo_text_extents(cr, text, &extents);
    return ceil(extents.x_advance);
}

double mio_prepare_label(cairo_t *cr, mio_fonts *fonts, const char *text, double size) {
    return mio_prepare_text(cr, fonts, text, size, MIO_BOLD);
}

void mio_show_label(cairo_t *cr, const char *text, double x, double y) {
    const double half_capital = 0.36;
    cairo_matrix_t font;
    cairo_get_font_matrix(cr, &font);
    cairo_move_to(cr, round(x), round(y + font.yy * half_capital));
    cairo_show_text(cr, text);
    cairo_new_path(cr);
}

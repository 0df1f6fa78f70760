/* Labels. cairo draws with one font at a time, so fontconfig picks one that has a label's letters.
 */
#ifndef IO_PICTURE_LETTERING_H
#define IO_PICTURE_LETTERING_H

#include <cairo.h>
#include <fontconfig/fontconfig.h>
#include <stdint.h>

typedef enum mio_weight {
    MIO_BOLD,
    MIO_REGULAR,
    MIO_WEIGHT_COUNT
} mio_weight;

/* Starts as all zeros, and loads nothing until a label is needed. */
typedef struct mio_fonts {
    FcConfig *config;
    cairo_font_face_t *ascii[MIO_WEIGHT_COUNT];
} mio_fonts;

void mio_fonts_release(mio_fonts *fonts);

/* The first character of UTF-8 text that would be drawn as a box, or 0. */
uint32_t mio_missing_letter(mio_fonts *fonts, const char *text);

/* Selects a font for the text, and returns the text's width. */
double mio_prepare_text(cairo_t *cr, mio_fonts *fonts, const char *text, double size,
                        mio_weight weight);

/* Likewise, in bold. */
double mio_prepare_label(cairo_t *cr, mio_fonts *fonts, const char *text, double size);

/* Draws a prepared text in the current colour, from `x` and centred on the height `y`. */
void mio_show_label(cairo_t *cr, const char *text, double x, double y);

#endif

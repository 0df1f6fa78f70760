#include "picture/theme.h"

#include <math.h>

const mio_theme mio_screen_theme = {
    .rock = 0x1A1F2BFF,
    .rock_shade = 0x11141DFF,
    .wall = 0x4B566EFF,
    .wall_rim = 0x76849FFF,
    .wall_face = 0x2E3547FF,
    .wall_joint = 0x11141D48,
    .room = 0xEFE2C4FF,
    .corridor = 0xC2B294FF,
    .worn_stone = 0x8A6A3014,
    .grid = 0x5C452224,
    .shadow = 0x2A1E2830,
    .crag = 0x4C4850FF,
    .crag_rim = 0x766D6BFF,
    .crag_face = 0x302B33FF,
    .crack = 0x11141D90,
    .earth = 0xCBB089FF,
    .grit = 0x5C452240,
    .water = 0x4F9DC4FF,
    .ripple = 0xC4E8F5B0,
    .ink = 0x171A24FF,
    .highlight = 0xFFFAEBFF,
    .door = 0xB4642AFF,
    .start = 0x1E9E62FF,
    .exit = 0xDB3A47FF,
    .path = 0x7A35D6FF,
    .open_cell = 0xF59A1EC0,
    .closed_cell = 0x2FA8A068,
    .caption = 0xD9D4C5FF,
    .overlay = 0x4FD6E8FF,
    .panel = 0x232A3AFF,
    .hues = {[MIO_GOLD] = 0xF5BE2EFF,
             [MIO_BLUE] = 0x3F8CF2FF,
             [MIO_PINK] = 0xF067B0FF,
             [MIO_TEAL] = 0x25BFB2FF,
             [MIO_VIOLET] = 0x9B6DE8FF,
             [MIO_ORANGE] = 0xFA8526FF,
             [MIO_LIME] = 0x8CC63AFF,
             [MIO_SILVER] = 0xC3CAD6FF,
             [MIO_RED] = 0xDE4A3FFF,
             [MIO_BROWN] = 0xA8743FFF},
    .outline = 0.07,
};

const mio_theme mio_print_theme = {
    .rock = 0xFFFFFFFF,
    .wall = 0xF3F3F3FF,
    .hatching = 0x9A9A9AFF,
    .room = 0xFFFFFFFF,
    .corridor = 0xFFFFFFFF,
    .grid = 0xB4BCC4FF,
    .crag = 0xE4E4E4FF,
    .crag_rim = 0xF8F8F8FF,
    .crack = 0x8A8A8AFF,
    .earth = 0xFFFFFFFF,
    .grit = 0x00000030,
    .earth_grid = 0x50607060,
    .water = 0xDCEEF8FF,
    .ripple = 0x3C78A0FF,
    .water_grid = 0xB4CCDCFF,
    .ink = 0x000000FF,
    .highlight = 0xFFFFFFFF,
    .door = 0xC9A47CFF,
    .start = 0x1E8A58FF,
    .exit = 0xC4303CFF,
    .path = 0x8A55D6FF,
    .open_cell = 0xF59A1E90,
    .closed_cell = 0x2FA8A040,
    .caption = 0x000000FF,
    .overlay = 0x7FD0E0FF,
    .panel = 0xFFFFFFFF,
    .hues = {[MIO_GOLD] = 0xFAD875FF,
             [MIO_BLUE] = 0x93BEF7FF,
             [MIO_PINK] = 0xF7ABD3FF,
             [MIO_TEAL] = 0x87DCD5FF,
             [MIO_VIOLET] = 0xC8AFF2FF,
             [MIO_ORANGE] = 0xFCB679FF,
             [MIO_LIME] = 0xC0E093FF,
             [MIO_SILVER] = 0xDEE2E8FF,
             [MIO_RED] = 0xEB8C85FF,
             [MIO_BROWN] = 0xCFB295FF},
    .outline = 0.14,
    .wash = 0.6,
};

mio_color mio_faded(mio_color color, uint8_t opacity) {
    return (color & 0xFFFFFF00U) | opacity;
}

mio_color mio_mixed(mio_color from, mio_color to, double share) {
    mio_color mixed = 0;
    for (int32_t shift = 0; shift < 32; shift += 8) {
        double channel = (from >> shift & 0xFF) * (1 - share) + (to >> shift & 0xFF) * share;
        mixed |= (mio_color)lround(channel) << shift;
    }
    return mixed;
}

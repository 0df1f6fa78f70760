#include "picture/theme.h"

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
};

mio_color mio_faded(mio_color color, uint8_t opacity) {
    return (color & 0xFFFFFF00U) | opacity;
}

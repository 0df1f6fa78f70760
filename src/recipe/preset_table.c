/* Made from recipes/ by: scripts/preset-table.sh >src/recipe/preset_table.c */
#include "recipe/presets.h"

/* clang-format off */
static const char *const classic_preset_pairs[] = {
    "map.width=79",
    "map.height=23",
    "split.min_width=13",
    "split.min_height=7",
    "rooms.margin_y=1",
    "rooms.count=9",
    NULL,
};

static const mg_preset preset_table[] = {
    {{"classic", "One small floor of plain rooms that fits a terminal."}, classic_preset_pairs},
};
/* clang-format on */

const mg_preset *mg_preset_at(int32_t index) {
    int32_t count = (int32_t)(sizeof preset_table / sizeof *preset_table);
    return index >= 0 && index < count ? &preset_table[index] : NULL;
}

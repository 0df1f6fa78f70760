/* Masks of like neighbours, and the 47-tile blob set. */
#include "base/error.h"
#include "base/rect.h"
#include "dungeon/dungeon.h"

enum {
    SIDE_NEIGHBOURS =
        MIGUNG_NEIGHBOUR_N | MIGUNG_NEIGHBOUR_E | MIGUNG_NEIGHBOUR_S | MIGUNG_NEIGHBOUR_W
};

static const uint8_t blob_masks[MIGUNG_BLOB_COUNT] = {
    0,   1,   4,   5,   7,   16,  17,  20,  21,  23,  28,  29,  31,  64,  65,  68,
    69,  71,  80,  81,  84,  85,  87,  92,  93,  95,  112, 113, 116, 117, 119, 124,
    125, 127, 193, 197, 199, 209, 213, 215, 221, 223, 241, 245, 247, 253, 255};

/* In the order of migung_neighbour's bits. */
static const migung_cell neighbour_steps[8] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                               {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};

static int32_t without_lone_corners(int32_t mask) {
    int32_t sides = mask & SIDE_NEIGHBOURS;
    int32_t after_a_side = sides << 1;
    int32_t before_a_side = (sides >> 1) | (sides << 7);
    return sides | (mask & after_a_side & before_a_side);
}

int32_t migung_blob_index(int32_t mask) {
    if (mask < 0 || mask > UINT8_MAX)
        return MIGUNG_NONE;
    int32_t wanted = without_lone_corners(mask);
    int32_t index = 0;
    while (blob_masks[index] != wanted)
        index++;
    return index;
}

int32_t migung_blob_mask(int32_t index) {
    return index >= 0 && index < MIGUNG_BLOB_COUNT ? blob_masks[index] : MIGUNG_NONE;
}

static bool is_autotile_scheme(migung_autotile scheme) {
    return scheme == MIGUNG_AUTOTILE_SIDES || scheme == MIGUNG_AUTOTILE_NEIGHBOURS ||
           scheme == MIGUNG_AUTOTILE_BLOB;
}

static int32_t autotile_of_mask(migung_autotile scheme, int32_t mask) {
    if (scheme == MIGUNG_AUTOTILE_NEIGHBOURS)
        return mask;
    if (scheme == MIGUNG_AUTOTILE_BLOB)
        return migung_blob_index(mask);
    int32_t sides = 0;
    for (int32_t way = MIGUNG_NORTH; way <= MIGUNG_WEST; way++)
        sides |= ((mask >> (2 * way)) & 1) << way;
    return sides;
}

typedef struct tile_set {
    bool has[UINT8_MAX + 1];
} tile_set;

static tile_set tile_set_of(const char *characters) {
    tile_set set = {{false}};
    for (const char *at = characters; *at != '\0'; at++)
        set.has[(uint8_t)*at] = true;
    return set;
}

static int32_t mask_of_alike(const migung_floor *floor, const tile_set *alike, int32_t x,
                             int32_t y) {
    int32_t mask = 0;
    for (int32_t bit = 0; bit < 8; bit++) {
        migung_cell step = neighbour_steps[bit];
        if (alike->has[migung_tile_at(floor, x + step.x, y + step.y)])
            mask |= 1 << bit;
    }
    return mask;
}

int32_t migung_autotile_at(const migung_floor *floor, migung_autotile scheme, const char *alike,
                           int32_t x, int32_t y) {
    if (!is_autotile_scheme(scheme))
        return MIGUNG_NONE;
    tile_set set = tile_set_of(alike);
    /* Further out, all is rock just the same, and a step might overflow. */
    x = mg_clamp(x, -2, floor->width + 1);
    y = mg_clamp(y, -2, floor->height + 1);
    return autotile_of_mask(scheme, mask_of_alike(floor, &set, x, y));
}

migung_status migung_autotile_fill(const migung_floor *floor, migung_autotile scheme,
                                   const char *alike, uint8_t *values, size_t length,
                                   migung_error *error) {
    if (!is_autotile_scheme(scheme))
        return mg_fail(error, MIGUNG_BAD_INPUT, "", "%d is not a migung_autotile", (int32_t)scheme);
    if (length != (size_t)floor->width * (size_t)floor->height)
        return mg_fail(error, MIGUNG_BAD_INPUT, "",
                       "the array's length must be %d, for a floor of %d x %d tiles",
                       floor->width * floor->height, floor->width, floor->height);

    uint8_t value_of_mask[UINT8_MAX + 1];
    for (int32_t mask = 0; mask <= UINT8_MAX; mask++)
        value_of_mask[mask] = (uint8_t)autotile_of_mask(scheme, mask);
    tile_set set = tile_set_of(alike);
    for (int32_t y = 0; y < floor->height; y++) {
        for (int32_t x = 0; x < floor->width; x++)
            values[y * floor->width + x] = value_of_mask[mask_of_alike(floor, &set, x, y)];
    }
    return MIGUNG_OK;
}

/* Each tile is a column of air between two levels. A face stands wherever air ends, so the faces
 * close round it whatever the tiles are. */
#include "geometry/faces.h"

#include "base/rect.h"
#include "dungeon/traits.h"
#include "geometry/lining.h"
#include "geometry/zones.h"

#include <string.h>

/* Solid where both are MG_LEVEL_TOP. */
typedef struct air_column {
    int32_t low, high;
} air_column;

/* What one tile adds to a face. Neighbours merge when theirs are equal. */
typedef struct face_patch {
    int32_t part; /* MIGUNG_NONE where there is no face */
    int32_t low, high;
    uint8_t terrain;
} face_patch;

static const face_patch no_patch = {MIGUNG_NONE, 0, 0, 0};

typedef struct face_finder {
    const migung_allocator *allocator;
    const migung_floor *floor;
    bool has_ceilings;
    int32_t *zones;
    bool *is_covered; /* by tile, while flat faces are merged */
    mg_faces *faces;
} face_finder;

static air_column air_of_tile(const face_finder *finder, uint8_t tile) {
    if (!mg_tile_has(tile, MG_TRAIT_BUILT))
        return (air_column){finder->has_ceilings ? MG_LEVEL_TOP : MG_LEVEL_BASE, MG_LEVEL_TOP};
    if (mg_tile_has(tile, MG_TRAIT_OPAQUE))
        return (air_column){MG_LEVEL_TOP, MG_LEVEL_TOP};
    if (!mg_tile_has(tile, MG_TRAIT_WALKABLE))
        return (air_column){MG_LEVEL_WATER, MG_LEVEL_TOP};
    if (mg_tile_has(tile, MG_TRAIT_LEADS_DOWN))
        return (air_column){MG_LEVEL_BASE, MG_LEVEL_TOP};
    bool has_lintel = finder->has_ceilings && mg_tile_has(tile, MG_TRAIT_DOORWAY);
    return (air_column){MG_LEVEL_GROUND, has_lintel ? MG_LEVEL_LINTEL : MG_LEVEL_TOP};
}

static int32_t part_of_tile(const face_finder *finder, int32_t x, int32_t y,
                            migung_surface surface) {
    return finder->zones[y * finder->floor->width + x] * MG_SURFACE_COUNT + (int32_t)surface;
}

static bool patches_are_equal(face_patch a, face_patch b) {
    return a.part == b.part && a.low == b.low && a.high == b.high && a.terrain == b.terrain;
}

/* `area` runs between corners of tiles, so an upright face has no width or no height. */
static bool add_face(const face_finder *finder, mg_rect area, face_patch patch, int32_t facing) {
    if (!MG_RESERVE(finder->allocator, finder->faces, 1))
        return false;
    mg_corner least = {(int16_t)area.x, (int16_t)area.y, (int16_t)patch.low};
    mg_corner most = {(int16_t)(area.x + area.w), (int16_t)(area.y + area.h), (int16_t)patch.high};
    finder->faces->items[finder->faces->count++] =
        (mg_face){least, most, patch.part, (uint8_t)facing, patch.terrain};
    return true;
}

/* ---- Flat faces ----------------------------------------------------------------------------- */

static int32_t surface_under_air(const face_finder *finder, uint8_t tile) {
    if (!mg_tile_has(tile, MG_TRAIT_BUILT) || mg_tile_has(tile, MG_TRAIT_LEADS_DOWN))
        return MIGUNG_NONE;
    if (mg_tile_has(tile, MG_TRAIT_OPAQUE))
        return finder->has_ceilings ? MIGUNG_NONE : MIGUNG_SURFACE_WALL_TOP;
    return mg_tile_has(tile, MG_TRAIT_WALKABLE) ? MIGUNG_SURFACE_FLOOR : MIGUNG_SURFACE_WATER;
}

static int32_t surface_over_air(uint8_t tile) {
    if (mg_tile_has(tile, MG_TRAIT_OPAQUE | MG_TRAIT_LEADS_UP))
        return MIGUNG_NONE;
    return mg_tile_has(tile, MG_TRAIT_DOORWAY) ? MIGUNG_SURFACE_WALL : MIGUNG_SURFACE_CEILING;
}

static face_patch uncovered_patch(const face_finder *finder, int32_t x, int32_t y, int32_t facing) {
    int32_t index = y * finder->floor->width + x;
    uint8_t tile = finder->floor->tiles[index];
    bool is_up = facing == MG_FACING_UP;
    int32_t surface = is_up ? surface_under_air(finder, tile) : surface_over_air(tile);
    if (surface == MIGUNG_NONE || finder->is_covered[index])
        return no_patch;
    air_column air = air_of_tile(finder, tile);
    int32_t level = is_up ? air.low : air.high;
    uint8_t terrain = is_up && finder->floor->terrain ? finder->floor->terrain[index] : 0;
    return (face_patch){part_of_tile(finder, x, y, (migung_surface)surface), level, level, terrain};
}

/* How many tiles from (x, y) eastwards have this patch, up to `most`. */
static int32_t run_of_patch(const face_finder *finder, int32_t x, int32_t y, int32_t most,
                            face_patch patch, int32_t facing) {
    int32_t run = 0;
    while (run < most && patches_are_equal(uncovered_patch(finder, x + run, y, facing), patch))
        run++;
    return run;
}

/* Grows a face as far east as it goes, and then as far south. */
static bool add_flat_face_from(const face_finder *finder, int32_t x, int32_t y, int32_t facing) {
    const migung_floor *floor = finder->floor;
    face_patch patch = uncovered_patch(finder, x, y, facing);
    if (patch.part == MIGUNG_NONE)
        return true;
    mg_rect area = {x, y, run_of_patch(finder, x, y, floor->width - x, patch, facing), 0};
    do {
        memset(&finder->is_covered[(y + area.h) * floor->width + x], true, (size_t)area.w);
        area.h++;
    } while (y + area.h < floor->height &&
             run_of_patch(finder, x, y + area.h, area.w, patch, facing) == area.w);
    return add_face(finder, area, patch, facing);
}

static bool add_flat_faces(const face_finder *finder, int32_t facing) {
    const migung_floor *floor = finder->floor;
    memset(finder->is_covered, false, (size_t)floor->width * (size_t)floor->height);
    for (int32_t y = 0; y < floor->height; y++) {
        for (int32_t x = 0; x < floor->width; x++) {
            if (!add_flat_face_from(finder, x, y, facing))
                return false;
        }
    }
    return true;
}

/* ---- Upright faces -------------------------------------------------------------------------- */

/* Where air meets the tile behind it, it can end both under that tile's air and over it. */
typedef enum upright_kind {
    UPRIGHT_UNDER,
    UPRIGHT_OVER
} upright_kind;

static face_patch upright_patch(const face_finder *finder, mg_point front, int32_t facing,
                                upright_kind kind) {
    mg_point back = {front.x - mg_step_x(facing), front.y - mg_step_y(facing)};
    uint8_t front_tile = migung_tile_at(finder->floor, front.x, front.y);
    uint8_t back_tile = migung_tile_at(finder->floor, back.x, back.y);
    if (front_tile == back_tile)
        return no_patch;
    air_column air = air_of_tile(finder, front_tile);
    air_column behind = air_of_tile(finder, back_tile);
    int32_t low = kind == UPRIGHT_UNDER ? air.low : mg_max(air.low, behind.high);
    int32_t high = kind == UPRIGHT_UNDER ? mg_min(air.high, behind.low) : air.high;
    if (low >= high)
        return no_patch;
    if (!mg_tile_has(front_tile, MG_TRAIT_BUILT))
        return (face_patch){part_of_tile(finder, back.x, back.y, MIGUNG_SURFACE_OUTSIDE), low, high,
                            0};
    return (face_patch){part_of_tile(finder, front.x, front.y, MIGUNG_SURFACE_WALL), low, high, 0};
}

/* Merges along one line of the grid: that at x = `line` for faces to the east or west, and that at
 * y = `line` for the others. */
static bool add_upright_faces_on(const face_finder *finder, int32_t line, int32_t facing,
                                 upright_kind kind) {
    bool runs_south = mg_is_east_or_west(facing);
    int32_t length = runs_south ? finder->floor->height : finder->floor->width;
    int32_t front_line = facing == MIGUNG_EAST || facing == MIGUNG_SOUTH ? line : line - 1;
    face_patch run = no_patch;
    int32_t start = 0;
    for (int32_t at = 0; at <= length; at++) {
        mg_point front = runs_south ? (mg_point){front_line, at} : (mg_point){at, front_line};
        face_patch patch = upright_patch(finder, front, facing, kind);
        if (patches_are_equal(patch, run))
            continue;
        mg_rect area = runs_south ? (mg_rect){line, start, 0, at - start}
                                  : (mg_rect){start, line, at - start, 0};
        if (run.part != MIGUNG_NONE && !add_face(finder, area, run, facing))
            return false;
        run = patch;
        start = at;
    }
    return true;
}

static bool add_upright_faces(const face_finder *finder, upright_kind kind) {
    for (int32_t facing = MIGUNG_NORTH; facing <= MIGUNG_WEST; facing++) {
        int32_t last = mg_is_east_or_west(facing) ? finder->floor->width : finder->floor->height;
        for (int32_t line = 0; line <= last; line++) {
            if (!add_upright_faces_on(finder, line, facing, kind))
                return false;
        }
    }
    return true;
}

/* ---- All together --------------------------------------------------------------------------- */

/* A flight rises from the ground to the top at `<`, and goes on from the base of the floor above
 * to the ground at its `>`. */
static bool add_flights(const face_finder *finder) {
    const migung_floor *floor = finder->floor;
    for (int32_t y = 0; y < floor->height; y++) {
        for (int32_t x = 0; x < floor->width; x++) {
            uint8_t tile = floor->tiles[y * floor->width + x];
            if (!mg_tile_has(tile, MG_TRAIT_LEADS_UP | MG_TRAIT_LEADS_DOWN))
                continue;
            bool is_up = mg_tile_has(tile, MG_TRAIT_LEADS_UP);
            face_patch flight = {part_of_tile(finder, x, y, MIGUNG_SURFACE_STAIRS),
                                 is_up ? MG_LEVEL_GROUND : MG_LEVEL_BASE,
                                 is_up ? MG_LEVEL_TOP : MG_LEVEL_GROUND, 0};
            if (!add_face(finder, (mg_rect){x, y, 1, 1}, flight, MG_FACING_UP))
                return false;
        }
    }
    return true;
}

static bool find_faces_of_tiles(const migung_allocator *allocator, const migung_floor *floor,
                                bool has_ceilings, mg_faces *faces) {
    face_finder finder = {allocator, floor, has_ceilings, NULL, NULL, faces};
    finder.zones = mg_find_zones(allocator, floor);
    finder.is_covered =
        mg_allocate(allocator, (size_t)floor->width * (size_t)floor->height, sizeof(bool));
    bool ok = finder.zones && finder.is_covered && add_flat_faces(&finder, MG_FACING_UP) &&
              add_upright_faces(&finder, UPRIGHT_UNDER) && add_flights(&finder);
    if (ok && has_ceilings)
        ok = add_flat_faces(&finder, MG_FACING_DOWN) && add_upright_faces(&finder, UPRIGHT_OVER);
    mg_release(allocator, finder.zones);
    mg_release(allocator, finder.is_covered);
    return ok;
}

static void take_off_margin(mg_corner *corner) {
    corner->x = (int16_t)(corner->x - MG_LINING_MARGIN);
    corner->y = (int16_t)(corner->y - MG_LINING_MARGIN);
}

bool mg_find_faces(const migung_allocator *allocator, const migung_floor *floor, bool has_ceilings,
                   mg_faces *faces) {
    if (!floor->edits)
        return find_faces_of_tiles(allocator, floor, has_ceilings, faces);
    migung_floor lined;
    bool ok = mg_line_floor(allocator, floor, &lined) &&
              find_faces_of_tiles(allocator, &lined, has_ceilings, faces);
    mg_release_lined_floor(allocator, &lined);
    for (int32_t i = 0; i < faces->count; i++) {
        take_off_margin(&faces->items[i].least);
        take_off_margin(&faces->items[i].most);
    }
    return ok;
}

/* Covers a floor's solid tiles with rectangles that do not overlap. */
#include "geometry/blocks.h"

#include <string.h>

struct migung_boxes {
    migung_allocator allocator;
    MG_ARRAY(migung_box) list;
};

typedef struct box_cutter {
    int32_t width, height;
    bool *is_left; /* by tile: solid, and in no box yet */
} box_cutter;

static int32_t run_left_from(const box_cutter *cutter, int32_t x, int32_t y, int32_t most) {
    int32_t run = 0;
    while (run < most && cutter->is_left[y * cutter->width + x + run])
        run++;
    return run;
}

/* As far east as it goes, and then as far south. */
static migung_box cut_box_from(const box_cutter *cutter, int32_t x, int32_t y) {
    migung_box box = {x, y, run_left_from(cutter, x, y, cutter->width - x), 0};
    do {
        memset(&cutter->is_left[(y + box.h) * cutter->width + x], false, (size_t)box.w);
        box.h++;
    } while (y + box.h < cutter->height && run_left_from(cutter, x, y + box.h, box.w) == box.w);
    return box;
}

static bool cut_all_boxes(const box_cutter *cutter, migung_boxes *boxes) {
    for (int32_t i = 0; i < cutter->width * cutter->height; i++) {
        if (!cutter->is_left[i])
            continue;
        if (!MG_RESERVE(&boxes->allocator, &boxes->list, 1))
            return false;
        boxes->list.items[boxes->list.count++] =
            cut_box_from(cutter, i % cutter->width, i / cutter->width);
    }
    return true;
}

static bool find_boxes(migung_boxes *boxes, const migung_floor *floor, migung_blocks blocks) {
    size_t area = (size_t)floor->width * (size_t)floor->height;
    box_cutter cutter = {floor->width, floor->height,
                         mg_allocate(&boxes->allocator, area, sizeof(bool))};
    if (!cutter.is_left)
        return false;
    for (size_t i = 0; i < area; i++)
        cutter.is_left[i] = mg_tile_blocks(floor->tiles[i], blocks);
    bool ok = cut_all_boxes(&cutter, boxes);
    mg_release(&boxes->allocator, cutter.is_left);
    return ok;
}

migung_status migung_floor_boxes(const migung_dungeon *dungeon, int32_t floor, migung_blocks blocks,
                                 migung_boxes **boxes, migung_error *error) {
    *boxes = NULL;
    migung_status status = mg_require_floor_and_blocks(dungeon, floor, blocks, error);
    if (status != MIGUNG_OK)
        return status;
    migung_boxes *result = mg_allocate_zeroed(&dungeon->allocator, 1, sizeof *result);
    if (!result)
        return mg_fail_no_memory(error);
    result->allocator = dungeon->allocator;
    if (!find_boxes(result, &dungeon->floors.items[floor], blocks)) {
        migung_boxes_free(result);
        return mg_fail_no_memory(error);
    }
    *boxes = result;
    return MIGUNG_OK;
}

void migung_boxes_free(migung_boxes *boxes) {
    if (!boxes)
        return;
    migung_allocator allocator = boxes->allocator;
    mg_release(&allocator, boxes->list.items);
    mg_release(&allocator, boxes);
}

int32_t migung_box_count(const migung_boxes *boxes) {
    return boxes->list.count;
}

const migung_box *migung_box_at(const migung_boxes *boxes, int32_t index) {
    return index >= 0 && index < boxes->list.count ? &boxes->list.items[index] : NULL;
}

/* MigungFloor: autotiles, outlines and boxes. */
#include "classes.h"

static gd_value get_autotiles(const gd_call *call) {
    const int32_t count = gd_tile_count(call->self);
    gd_value array;
    uint8_t *values = gd_packed_new(&array, GD_VARIANT(PACKED_BYTE_ARRAY), count, call->error);
    if (values)
        migung_autotile_fill(gd_floor_of(call->self), (migung_autotile)call->args[0].number,
                             call->args[1].text, values, (size_t)count, call->error);
    return array;
}

static gd_value get_autotile(const gd_call *call) {
    const int32_t scheme = call->args[0].number;
    const migung_cell cell = call->args[2].cell;
    const int32_t value = migung_autotile_at(gd_floor_of(call->self), (migung_autotile)scheme,
                                             call->args[1].text, cell.x, cell.y);
    if (value == MIGUNG_NONE)
        gd_bad_input(call->error, "%d is no scheme; use one of Migung.AUTOTILE_*", scheme);
    return gd_int(value);
}

static gd_value get_outlines(const gd_call *call) {
    migung_outlines *outlines = NULL;
    if (migung_floor_outlines(gd_dungeon_of(call->self), call->self->floor,
                              (migung_blocks)call->args[0].number, &outlines,
                              call->error) != MIGUNG_OK)
        return gd_null();
    gd_value list = gd_new(GD_RECORDS);
    for (int32_t i = 0; i < migung_outline_count(outlines); i++) {
        const migung_outline *outline = migung_outline_at(outlines, i);
        gd_value record = gd_new(GD_RECORD);
        gd_put(&record, "points", gd_cells(outline->points, outline->point_count, call->error));
        gd_put(&record, "is_island", gd_bool(outline->is_island));
        gd_push(&list, record);
    }
    migung_outlines_free(outlines);
    return list;
}

static gd_value get_boxes(const gd_call *call) {
    migung_boxes *boxes = NULL;
    if (migung_floor_boxes(gd_dungeon_of(call->self), call->self->floor,
                           (migung_blocks)call->args[0].number, &boxes, call->error) != MIGUNG_OK)
        return gd_null();
    gd_value list = gd_new(GD_RECTS);
    for (int32_t i = 0; i < migung_box_count(boxes); i++) {
        const migung_box *box = migung_box_at(boxes, i);
        gd_push(&list, gd_rect(box->x, box->y, box->w, box->h));
    }
    migung_boxes_free(boxes);
    return list;
}

#define SCHEME GD_ARG("scheme", GD_INT), GD_ARG("alike", GD_TEXT)

const gd_method gd_geometry_methods[] = {
    {"get_autotiles", get_autotiles, GD_METHOD, GD_BYTES, {SCHEME}},
    {"get_autotile", get_autotile, GD_METHOD, GD_INT, {SCHEME, GD_ARG("cell", GD_CELL)}},
    {"get_outlines", get_outlines, GD_METHOD, GD_RECORDS, {GD_ARG("blocks", GD_INT)}},
    {"get_boxes", get_boxes, GD_METHOD, GD_RECTS, {GD_ARG("blocks", GD_INT)}},
    {0},
};

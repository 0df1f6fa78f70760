/* A traveller's grid of a floor: its ground, then its doors, and then the game's props. It is made
 * once, and from then on only the cells that differ are set. */
#include "base/error.h"
#include "dungeon/edit.h"
#include "route/traveller.h"

static void lay_edited_ground(const mg_floor_view *view, const migung_floor *floor) {
    uint64_t count = mg_edit_count(floor);
    if (count - view->edits_seen <= MG_RECENT_EDITS) {
        for (uint64_t edit = view->edits_seen; edit < count; edit++)
            mg_lay_ground(view->grid, floor, view->props,
                          floor->edits->recent[edit % MG_RECENT_EDITS]);
        return;
    }
    for (int32_t y = 0; y < floor->height; y++) {
        for (int32_t x = 0; x < floor->width; x++)
            mg_lay_ground(view->grid, floor, view->props, (migung_cell){x, y});
    }
}

static void update_floor_view(const mg_floor_view *view, const migung_floor *floor,
                              mg_access access) {
    bool is_edited = view->edits_seen != mg_edit_count(floor);
    if (is_edited) {
        lay_edited_ground(view, floor);
        mg_hang_one_way_doors(view->grid, floor);
    }
    if (is_edited || view->has_new_props || view->access.keys != access.keys ||
        view->access.knows_secrets != access.knows_secrets)
        mg_swing_doors(view->grid, floor, access);
}

migung_status mg_traveller_grid(migung_traveller *traveller, int32_t floor, uint64_t keys,
                                const migung_grid **grid, migung_error *error) {
    mg_floor_view *view = &traveller->views[floor];
    const migung_floor *source = &traveller->dungeon->floors.items[floor];
    mg_access access = {keys, traveller->knows_secrets, view->props};
    migung_status status = MIGUNG_OK;
    if (view->grid)
        update_floor_view(view, source, access);
    else
        status = mg_floor_grid(traveller->dungeon, floor, access, &view->grid, error);
    view->access = access;
    view->edits_seen = mg_edit_count(source);
    view->has_new_props = false;
    *grid = view->grid;
    return status;
}

migung_status migung_traveller_grid(migung_traveller *traveller, int32_t floor,
                                    const migung_grid **grid, migung_error *error) {
    *grid = NULL;
    migung_status status = mg_require_floor(traveller->dungeon, floor, error);
    if (status != MIGUNG_OK)
        return status;
    return mg_traveller_grid(traveller, floor, traveller->views[floor].keys, grid, error);
}

migung_status migung_traveller_set_prop(migung_traveller *traveller, int32_t floor, int32_t x,
                                        int32_t y, int32_t cost, migung_error *error) {
    const migung_dungeon *dungeon = traveller->dungeon;
    migung_status status = mg_require_place(dungeon, (migung_place){floor, x, y}, "prop", error);
    if (status != MIGUNG_OK)
        return status;
    if (cost < MIGUNG_NONE || cost > UINT8_MAX)
        return mg_fail(error, MIGUNG_BAD_INPUT, "",
                       "the prop's cost is %d, but must be 0 to block, 1 to 255, or -1 for no prop",
                       cost);

    mg_floor_view *view = &traveller->views[floor];
    if (!view->props)
        view->props = mg_allocate_zeroed(&traveller->allocator, (size_t)dungeon->height,
                                         (size_t)dungeon->width * sizeof *view->props);
    if (!view->props)
        return mg_fail_no_memory(error);
    view->props[y * dungeon->width + x] = (mg_prop){cost != MIGUNG_NONE, (uint8_t)cost};
    view->has_new_props = true;
    if (view->grid)
        mg_lay_ground(view->grid, &dungeon->floors.items[floor], view->props, (migung_cell){x, y});
    return MIGUNG_OK;
}

/* Keeps a prefab's map as it was set, and its drawing in step with all the keys that shape it. */
#include "base/error.h"
#include "recipe/drawing/drawing.h"

#include <string.h>

migung_status mg_prefab_map_read(const char *key, mg_span text, mg_arena *arena,
                                 const mg_prefab_map **map, migung_error *error) {
    mg_sketch sketch = {.key = key, .arena = arena, .error = error};
    migung_status status = mg_sketch_read(&sketch, text);
    if (status != MIGUNG_OK)
        return status;
    mg_prefab_map *result = mg_arena_take(arena, 1, sizeof *result);
    const char *rows = mg_sketch_text(&sketch);
    if (!result || !rows)
        return mg_fail_no_memory(error);
    *result = (mg_prefab_map){sketch.w, sketch.h, rows, sketch.text_rows, sketch.text_column};
    *map = result;
    return MIGUNG_OK;
}

const mg_prefab_map *mg_pack_prefab_map(mg_packer *packer, const mg_prefab_map *map) {
    if (!map)
        return NULL;
    mg_prefab_map copy = *map;
    copy.text = mg_pack(packer, copy.text, (size_t)(copy.w + 1) * (size_t)copy.h);
    copy.text_rows = mg_pack(packer, copy.text_rows, (size_t)copy.h * sizeof(int32_t));
    return mg_pack(packer, &copy, sizeof copy);
}

static migung_status sketch_map(mg_sketch *sketch, const mg_prefab_map *map) {
    mg_sketch_set_size(sketch, map->w, map->h);
    sketch->text_rows = map->text_rows;
    sketch->text_column = map->text_column;
    sketch->drawn = sketch->glyphs = mg_arena_take(sketch->arena, (size_t)sketch->cell_count, 1);
    if (!sketch->glyphs)
        return mg_fail_no_memory(sketch->error);
    memset(sketch->glyphs, MG_GLYPH_OUTSIDE, (size_t)sketch->cell_count);
    for (int32_t y = 0; y < map->h; y++)
        memcpy(&sketch->glyphs[(y + 1) * sketch->stride + 1],
               &map->text[(ptrdiff_t)y * (map->w + 1)], (size_t)map->w);
    return MIGUNG_OK;
}

/* Whether `legend` or `walled` could change what the map means. */
static bool depends_on_keys(const mg_sketch *sketch) {
    for (int32_t cell = 0; cell < sketch->cell_count; cell++) {
        char glyph = sketch->glyphs[cell];
        if (mg_letter_index(glyph) != MIGUNG_NONE ||
            (mg_glyph_needs_walls(glyph) && mg_sketch_touches_outside(sketch, cell)))
            return true;
    }
    return false;
}

static migung_status keep_map_fault(mg_prefab *prefab, const migung_error *fault, mg_arena *arena,
                                    migung_error *error) {
    size_t size = strlen(fault->message) + 1;
    char *message = mg_arena_take(arena, size, 1);
    if (!message)
        return mg_fail_no_memory(error);
    prefab->fault = memcpy(message, fault->message, size);
    prefab->fault_place = (mg_point){fault->column, fault->line};
    return MIGUNG_OK;
}

migung_status mg_prefab_redraw(mg_prefab *prefab, const char *map_key, mg_arena *arena,
                               migung_error *error) {
    prefab->drawing = NULL;
    prefab->fault = NULL;
    if (!prefab->map)
        return MIGUNG_OK;
    migung_error fault;
    mg_sketch sketch = {.key = map_key, .arena = arena, .error = &fault};
    migung_status status = sketch_map(&sketch, prefab->map);
    bool may_be_mended = status == MIGUNG_OK && depends_on_keys(&sketch);
    if (status == MIGUNG_OK && prefab->legend)
        status = mg_sketch_apply_legend(&sketch, prefab->legend);
    if (status == MIGUNG_OK && prefab->walled)
        status = mg_sketch_wall_in(&sketch);
    if (status == MIGUNG_OK)
        status = mg_drawing_compile(&sketch, &prefab->drawing);
    if (status == MIGUNG_BAD_INPUT && may_be_mended)
        return keep_map_fault(prefab, &fault, arena, error);
    if (status != MIGUNG_OK && error)
        *error = fault;
    return status;
}

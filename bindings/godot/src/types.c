#include "types.h"

#include "classes/classes.h"

#define CLASS(class_name, table)                                                                   \
    { .variant = GD_VARIANT(OBJECT), .name = (class_name), .definition = &(table) }

static const gd_type_info types[GD_TYPE_COUNT] = {
    [GD_VOID] = {.variant = GD_VARIANT(NIL)},
    [GD_BOOL] = {.variant = GD_VARIANT(BOOL)},
    [GD_BYTE] = {.variant = GD_VARIANT(INT)},
    [GD_INT] = {.variant = GD_VARIANT(INT)},
    [GD_INT64] = {.variant = GD_VARIANT(INT)},
    [GD_SEED] = {.variant = GD_VARIANT(NIL)},
    [GD_FLOAT] = {.variant = GD_VARIANT(FLOAT)},
    [GD_TEXT] = {.variant = GD_VARIANT(STRING)},
    [GD_CELL] = {.variant = GD_VARIANT(VECTOR2I)},
    [GD_PLACE] = {.variant = GD_VARIANT(VECTOR3I)},
    [GD_VECTOR2] = {.variant = GD_VARIANT(VECTOR2)},
    [GD_VECTOR3] = {.variant = GD_VARIANT(VECTOR3)},
    [GD_TRANSFORM] = {.variant = GD_VARIANT(TRANSFORM3D)},
    [GD_RECT] = {.variant = GD_VARIANT(RECT2I), .name = "Rect2i"},
    [GD_RECORD] = {.variant = GD_VARIANT(DICTIONARY), .name = "Dictionary"},
    [GD_RECORDS] = {.variant = GD_VARIANT(ARRAY), .element = GD_RECORD},
    [GD_RECTS] = {.variant = GD_VARIANT(ARRAY), .element = GD_RECT},
    [GD_ERRORS] = {.variant = GD_VARIANT(ARRAY), .element = GD_ERROR},
    [GD_BYTES] = {.variant = GD_VARIANT(PACKED_BYTE_ARRAY)},
    [GD_INT64S] = {.variant = GD_VARIANT(PACKED_INT64_ARRAY)},
    [GD_CELLS] = {.variant = GD_VARIANT(PACKED_VECTOR2_ARRAY)},
    [GD_PLACES] = {.variant = GD_VARIANT(PACKED_VECTOR3_ARRAY)},
    [GD_ERROR] = CLASS("MigungError", gd_error_class),
    [GD_DUNGEON] = CLASS("MigungDungeon", gd_dungeon_class),
    [GD_FLOOR] = CLASS("MigungFloor", gd_floor_class),
    [GD_MESH] = CLASS("MigungMesh", gd_mesh_class),
    [GD_GRID] = CLASS("MigungGrid", gd_grid_class),
    [GD_TRAVELLER] = CLASS("MigungTraveller", gd_traveller_class),
    [GD_SEARCH] = CLASS("MigungSearch", gd_search_class),
    [GD_FIELD] = CLASS("MigungField", gd_field_class),
    [GD_VIEW] = CLASS("MigungView", gd_view_class),
    [GD_MIGUNG] = CLASS("Migung", gd_migung_class),
};

const gd_type_info *gd_type_info_of(gd_type type) {
    return &types[type];
}

gd_value gd_new(gd_type type) {
    if (types[type].definition)
        return gd_null();
    gd_value value = gd_empty(types[type].variant);
    if (types[type].element != GD_VOID) {
        const gd_type_info *element = &types[types[type].element];
        gd_name class_name = gd_name_new(element->definition ? element->name : "");
        const gd_value script = gd_null();
        gd.array_set_typed(gd_contents(&value), element->variant, &class_name, &script);
        gd_name_free(&class_name);
    }
    return value;
}

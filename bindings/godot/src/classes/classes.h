/* The classes that scripts see, and what they need of each other. docs/godot-scripting.md is their
 * manual. */
#ifndef GD_CLASSES_H
#define GD_CLASSES_H

#include "../class.h"

extern const gd_class gd_migung_class, gd_error_class, gd_dungeon_class, gd_floor_class,
    gd_mesh_class, gd_grid_class, gd_traveller_class, gd_search_class, gd_field_class,
    gd_view_class;

/* The methods of classes that take more than one file. */
extern const gd_method gd_recipe_methods[], gd_table_methods[], gd_content_methods[],
    gd_geometry_methods[], gd_placement_methods[], gd_setting_methods[];

/* A MigungError that is a copy of `source`. */
gd_value gd_error_value(const migung_error *source, migung_error *error);

/* The caller frees the recipe. NULL on failure. */
migung_recipe *gd_recipe_of(const char *code, migung_error *error);
gd_value gd_recipe_code(const migung_recipe *recipe, migung_error *error);

/* What a MigungFloor stands for. */
migung_dungeon *gd_dungeon_of(const gd_object *floor);
const migung_floor *gd_floor_of(const gd_object *floor);
int32_t gd_tile_count(const gd_object *floor);

/* What a MigungGrid stands for, until the next call. NULL on failure. */
const migung_grid *gd_grid_of(const gd_object *grid, migung_error *error);

/* The rules and the memory of a MigungSearch. */
migung_search *gd_search_of(const gd_object *search);

#endif

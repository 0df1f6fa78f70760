/* Builds the 3D mesh of a floor, and prints it as a Wavefront OBJ file. */
#include <migung.h>

#include <stdio.h>

/* OBJ counts vertices from 1, through the whole file. */
static void print_part(const migung_mesh_part *part, uint32_t first_vertex) {
    printf("o room%d_passage%d_surface%d\n", part->room, part->passage, part->surface);
    const float *at = part->positions;
    for (int32_t i = 0; i < part->vertex_count; i++, at += 3)
        printf("v %g %g %g\n", at[0], at[1], at[2]);
    for (int32_t i = 0; i < part->index_count; i += 3)
        printf("f %u %u %u\n", first_vertex + part->indices[i], first_vertex + part->indices[i + 1],
               first_vertex + part->indices[i + 2]);
}

int main(void) {
    migung_error error = {.message = "out of memory"};
    migung_dungeon *dungeon = NULL;
    migung_recipe *recipe = migung_recipe_new();
    migung_mesh *mesh = migung_mesh_new();

    int failed = !recipe || !mesh || migung_generate(recipe, 7, &dungeon, &error) ||
                 migung_mesh_set_size(mesh, 1.5F, 2.5F, &error) ||
                 migung_mesh_build(mesh, dungeon, 0, &error);
    if (failed)
        fprintf(stderr, "%s\n", error.message);

    uint32_t first_vertex = 1;
    for (int32_t i = 0; !failed && i < migung_mesh_part_count(mesh); i++) {
        const migung_mesh_part *part = migung_mesh_part_at(mesh, i);
        print_part(part, first_vertex);
        first_vertex += (uint32_t)part->vertex_count;
    }

    migung_mesh_free(mesh);
    migung_dungeon_free(dungeon);
    migung_recipe_free(recipe);
    return failed;
}

/* tool RECIPE OUTPUT: writes seed 7 of a recipe file. */
#include <migung_io.h>

int main(int argc, char **argv) {
    if (argc != 3)
        return 2;
    migung_error error = {.message = "out of memory"};
    migung_dungeon *dungeon = NULL;
    migung_recipe *recipe = migung_recipe_new();
    int is_written = recipe && migung_recipe_read(recipe, argv[1], NULL, &error) == MIGUNG_OK &&
                     migung_generate(recipe, 7, &dungeon, &error) == MIGUNG_OK &&
                     migung_write(dungeon, NULL, argv[2], &error) == MIGUNG_OK;
    if (!is_written)
        fprintf(stderr, "%s\n", error.message);
    migung_dungeon_free(dungeon);
    migung_recipe_free(recipe);
    return !is_written;
}

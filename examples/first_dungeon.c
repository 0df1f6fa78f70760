/* Prints the same dungeon as `migung generate --set rooms.count=12 --seed 7`. */
#include <migung.h>
#include <stdio.h>

int main(void) {
    migung_error error = {.message = "out of memory"};
    migung_dungeon *dungeon = NULL;
    migung_recipe *recipe = migung_recipe_new();
    if (recipe && migung_recipe_set(recipe, "rooms.count", "12", &error) == MIGUNG_OK)
        migung_generate(recipe, 7, &dungeon, &error);
    migung_recipe_free(recipe);
    if (!dungeon) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }

    const uint8_t *tiles = migung_tiles(migung_floor_at(dungeon, 0));
    int width = migung_dungeon_width(dungeon);
    for (int y = 0; y < migung_dungeon_height(dungeon); y++)
        printf("%.*s\n", width, (const char *)&tiles[y * width]);
    migung_dungeon_free(dungeon);
}

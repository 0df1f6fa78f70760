// examples/first_dungeon.c, as a C++ program would have it.
#include <migung.h>

#include <iostream>
#include <memory>
#include <string>

using Recipe = std::unique_ptr<migung_recipe, decltype(&migung_recipe_free)>;
using Dungeon = std::unique_ptr<migung_dungeon, decltype(&migung_dungeon_free)>;

int main() {
    const Recipe recipe(migung_recipe_new(), migung_recipe_free);
    migung_dungeon *made = nullptr;
    if (!recipe || migung_recipe_set(recipe.get(), "rooms.count", "12", nullptr) != MIGUNG_OK ||
        migung_generate(recipe.get(), 7, &made, nullptr) != MIGUNG_OK)
        return 1;
    const Dungeon dungeon(made, migung_dungeon_free);

    const uint8_t *row = migung_tiles(migung_floor_at(dungeon.get(), 0));
    const int width = migung_dungeon_width(dungeon.get());
    for (int y = 0; y < migung_dungeon_height(dungeon.get()); y++, row += width)
        std::cout << std::string(row, row + width) << '\n';
}

/* Loads migung.dll by name, as P/Invoke does, and prints the hash of a recipe code and a seed.
 *
 *   windows_hash.exe DLL [CODE SEED]... */
#include <inttypes.h>
#include <migung.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

#define CALL(library, name) ((__typeof__(&(name)))(void (*)(void))GetProcAddress(library, #name))

static int print_hash(HMODULE library, const char *code, uint64_t seed) {
    migung_recipe *recipe = CALL(library, migung_recipe_new)();
    migung_dungeon *dungeon = NULL;
    if (!recipe || CALL(library, migung_recipe_set_code)(recipe, code, NULL) ||
        CALL(library, migung_generate)(recipe, seed, &dungeon, NULL))
        return 0;
    printf("%016" PRIx64 "\n", CALL(library, migung_dungeon_hash)(dungeon));
    CALL(library, migung_dungeon_free)(dungeon);
    CALL(library, migung_recipe_free)(recipe);
    return 1;
}

int main(int count, char **arguments) {
    HMODULE library = count > 1 ? LoadLibraryA(arguments[1]) : NULL;
    if (!library)
        return 1;
    for (int i = 2; i + 1 < count; i += 2) {
        if (!print_hash(library, arguments[i], strtoull(arguments[i + 1], NULL, 10)))
            return 1;
    }
    return 0;
}

/* Monsters chase a player who runs for the exit. One distance field a turn steers them all. */
#include <migung.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MONSTERS = 4,
    SCENT = 600
}; /* they notice the player within 60 straight steps */

static migung_error error = {.message = "out of memory"};

static void require(int succeeded) {
    if (!succeeded) {
        fprintf(stderr, "%s\n", error.message);
        exit(1);
    }
}

static migung_cell middle_of(const migung_room *room) {
    return (migung_cell){room->x + room->w / 2, room->y + room->h / 2};
}

/* Moves each monster one step, and returns the one that caught the player, or MIGUNG_NONE. */
static int move_monsters(const migung_field *scent, migung_cell *monsters) {
    for (int i = 0; i < MONSTERS; i++) {
        migung_field_step(scent, &monsters[i]);
        if (migung_field_at(scent, monsters[i].x, monsters[i].y) == 0)
            return i;
    }
    return MIGUNG_NONE;
}

static void play(const migung_floor *floor, const migung_grid *grid) {
    migung_search *search = migung_search_new();
    migung_field *scent = migung_field_new();
    require(search && scent);

    migung_cell player = {migung_floor_start(floor)->x, migung_floor_start(floor)->y};
    const migung_marker *stairs = migung_floor_exit(floor);
    migung_cell monsters[MONSTERS];
    for (int i = 0; i < MONSTERS; i++)
        monsters[i] = middle_of(migung_room_at(floor, i * migung_room_count(floor) / MONSTERS));

    int catcher = MIGUNG_NONE;
    for (int turn = 1; catcher == MIGUNG_NONE; turn++) {
        const migung_path *way;
        require(migung_find_path(search, grid, player.x, player.y, stairs->x, stairs->y, &way,
                                 &error) == MIGUNG_OK);
        if (way->cell_count < 2)
            break;
        player = way->cells[1];

        require(migung_field_fill(scent, search, grid, &player, 1, SCENT, &error) == MIGUNG_OK);
        catcher = move_monsters(scent, monsters);
        printf("turn %2d: player at %2d,%2d; monsters at", turn, player.x, player.y);
        for (int i = 0; i < MONSTERS; i++)
            printf(" %2d,%2d", monsters[i].x, monsters[i].y);
        printf("\n");
    }
    puts(catcher == MIGUNG_NONE ? "The player escapes." : "The player is caught.");
    migung_field_free(scent);
    migung_search_free(search);
}

int main(void) {
    migung_recipe *recipe = migung_recipe_new();
    migung_dungeon *dungeon = NULL;
    migung_grid *grid;
    require(recipe && migung_generate(recipe, 7, &dungeon, &error) == MIGUNG_OK);
    require(migung_floor_grid(dungeon, 0, MIGUNG_ALL_KEYS, &grid, &error) == MIGUNG_OK);
    play(migung_floor_at(dungeon, 0), grid);
    migung_grid_free(grid);
    migung_dungeon_free(dungeon);
    migung_recipe_free(recipe);
}

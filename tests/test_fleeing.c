/* What a monster that follows a flee field does on generated floors, beside one that walks uphill.
 * It prints the figures of docs/fields.md. */
#include "support/ground.h"

#include <stdbool.h>

enum {
    SEEDS = 20,
    SCENT = 300,
    TURNS = 20,
    UPHILL = 0 /* in place of a daring */
};

typedef struct scene {
    migung_grid *grid;
    migung_search *search;
    migung_field *threat, *flight;
    int32_t daring;
} scene;

typedef struct outcomes {
    int32_t starts, left;
    int32_t chases, survived;
} outcomes;

static bool is_same(migung_cell a, migung_cell b) {
    return a.x == b.x && a.y == b.y;
}

static void fill_fields(const scene *on, migung_cell player) {
    assert_int_equal(migung_field_fill(on->threat, on->search, on->grid, &player, 1, SCENT, NULL),
                     MIGUNG_OK);
    if (on->daring != UPHILL)
        assert_int_equal(
            migung_field_flee(on->flight, on->search, on->grid, on->threat, on->daring, NULL),
            MIGUNG_OK);
}

/* To the dearest neighbour that a step can reach, if that is dearer than here. */
static bool step_uphill(const scene *on, migung_cell *cell) {
    migung_cell from = *cell;
    for (int32_t i = 0; i < 9; i++) {
        migung_cell to = {from.x + i % 3 - 1, from.y + i / 3 - 1};
        uint32_t cost = migung_field_at(on->threat, to.x, to.y);
        if (cost != MIGUNG_UNREACHED && cost > migung_field_at(on->threat, cell->x, cell->y) &&
            migung_grid_at(on->grid, to.x, from.y) && migung_grid_at(on->grid, from.x, to.y))
            *cell = to;
    }
    return !is_same(*cell, from);
}

static bool step_away(const scene *on, migung_cell *monster) {
    return on->daring == UPHILL ? step_uphill(on, monster) : migung_field_step(on->flight, monster);
}

static bool leaves(const scene *on, const migung_room *room, migung_cell monster) {
    while (step_away(on, &monster))
        assert_int_not_equal(migung_field_at(on->threat, monster.x, monster.y), 0);
    return monster.x < room->x - 1 || monster.x > room->x + room->w || monster.y < room->y - 1 ||
           monster.y > room->y + room->h;
}

static bool survives(const scene *on, migung_cell player, migung_cell monster) {
    for (int32_t turn = 0; turn < TURNS && !is_same(player, monster); turn++) {
        fill_fields(on, player);
        step_away(on, &monster);
        const migung_path *way;
        assert_int_equal(migung_find_path(on->search, on->grid, player.x, player.y, monster.x,
                                          monster.y, &way, NULL),
                         MIGUNG_OK);
        assert_true(way->cell_count > 1);
        player = way->cells[1];
    }
    return !is_same(player, monster);
}

/* The player is in the room's first doorway. */
static void try_room(const scene *on, const migung_floor *floor, int32_t index, outcomes *tally) {
    const migung_room *room = migung_room_at(floor, index);
    const migung_door *door = migung_door_at(floor, migung_room_door(floor, index, 0));
    migung_cell player = {door->x, door->y};
    fill_fields(on, player);
    for (int32_t i = 0; i < room->w * room->h; i++, tally->starts++)
        tally->left +=
            leaves(on, room, (migung_cell){room->x + i % room->w, room->y + i / room->w});
    tally->chases++;
    tally->survived +=
        survives(on, player, (migung_cell){room->x + room->w / 2, room->y + room->h / 2});
}

static outcomes try_floors(int32_t daring) {
    scene on = {NULL, migung_search_new(), migung_field_new(), migung_field_new(), daring};
    migung_recipe *recipe = migung_recipe_new();
    outcomes tally = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        migung_dungeon *dungeon;
        assert_int_equal(migung_generate(recipe, seed, &dungeon, NULL), MIGUNG_OK);
        assert_int_equal(migung_floor_grid(dungeon, 0, MIGUNG_ALL_KEYS, &on.grid, NULL), MIGUNG_OK);
        const migung_floor *floor = migung_floor_at(dungeon, 0);
        for (int32_t room = 0; room < migung_room_count(floor); room++) {
            if (migung_room_at(floor, room)->door_count >= 2)
                try_room(&on, floor, room, &tally);
        }
        migung_grid_free(on.grid);
        migung_dungeon_free(dungeon);
    }
    migung_recipe_free(recipe);
    migung_field_free(on.flight);
    migung_field_free(on.threat);
    migung_search_free(on.search);
    print_message("daring %d: %d of %d leave, and %d of %d survive a chase\n", daring, tally.left,
                  tally.starts, tally.survived, tally.chases);
    return tally;
}

static void a_monster_leaves_by_another_door(void **state) {
    (void)state;
    outcomes uphill = try_floors(UPHILL);
    outcomes timid = try_floors(120);
    outcomes usual = try_floors(MIGUNG_DEFAULT_DARING);
    assert_true(uphill.left * 100 < uphill.starts * 20);
    assert_true(timid.left > uphill.left && timid.left < usual.left);
    assert_true(usual.left * 100 > usual.starts * 99);
    assert_true(usual.survived > uphill.survived * 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_monster_leaves_by_another_door),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

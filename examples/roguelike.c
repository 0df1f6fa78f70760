/* A roguelike for a terminal, in which migung does all the thinking: it makes each floor, says what
 * is in sight, and steers the goblins. Give it any word as a seed. */
#include <migung.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

enum {
    WIDTH = 78,
    HEIGHT = 21,
    TORCH = 8,   /* tiles */
    SCENT = 300, /* a cost: 30 straight steps */
    MOST_GOBLINS = 16,
    GOBLIN_HEALTH = 3,
    FULL_HEALTH = 20
};

typedef struct goblin {
    migung_cell at;
    int health; /* it flees at 1 */
    bool awake;
} goblin;

static struct level {
    migung_dungeon *dungeon;
    const migung_floor *floor;
    migung_grid *sight;  /* walls and shut doors are blocked */
    migung_grid *ground; /* and so are goblins */
    bool has_key;        /* to the floor's one lock */
    bool remembered[HEIGHT][WIDTH];
    goblin goblins[MOST_GOBLINS];
    int goblin_count;
} level;

static migung_cell player = {WIDTH / 4, HEIGHT / 2};
static int health, depth;
static uint64_t seed, blows;
static char news[WIDTH + 1];
static migung_view *view;
static migung_search *search;
static migung_field *danger, *escape;
static migung_error error = {.message = "out of memory"};
static struct termios usual_terminal;

static void must(migung_status status) {
    if (status != MIGUNG_OK) {
        fprintf(stderr, "%s\n", error.message);
        exit(1);
    }
}

static void say(const char *sentence) {
    size_t used = strlen(news);
    snprintf(news + used, sizeof news - used, "%s ", sentence);
}

static void set_blocked(migung_grid *grid, migung_cell cell, bool blocked) {
    must(migung_grid_set(grid, cell.x, cell.y, !blocked, &error));
}

/* Makes the next floor alone, with its stairs up where the player stands. */
static void generate_floor(void) {
    char code[256];
    snprintf(
        code, sizeof code,
        "edition=2&map.width=%d&map.height=%d&floors.first=%d&floors.entry=%d,%d&"
        "floors.continues=true&locks.count=1&spawn.goblin.min_distance=10&spawn.goblin.count=%d",
        WIDTH, HEIGHT, depth, player.x, player.y,
        depth + 3 < MOST_GOBLINS ? depth + 3 : MOST_GOBLINS);
    migung_recipe *recipe = migung_recipe_new();
    must(recipe ? migung_recipe_set_code(recipe, code, &error) : MIGUNG_NO_MEMORY);
    must(migung_generate(recipe, seed, &level.dungeon, &error));
    migung_recipe_free(recipe);
    level.floor = migung_floor_at(level.dungeon, 0);
}

static void descend(void) {
    migung_grid_free(level.ground);
    migung_grid_free(level.sight);
    migung_dungeon_free(level.dungeon);
    level = (struct level){0};
    depth++;
    generate_floor();
    /* With no water in this recipe, the same tiles stop eyes and feet. */
    must(migung_floor_sight_grid(level.dungeon, 0, &level.sight, &error));
    must(migung_floor_sight_grid(level.dungeon, 0, &level.ground, &error));
    for (int i = 0; i < migung_marker_count(level.floor); i++) {
        const migung_marker *marker = migung_marker_at(level.floor, i);
        if (marker->kind == migung_name_find(level.dungeon, "goblin")) {
            migung_cell at = {marker->x, marker->y};
            level.goblins[level.goblin_count++] = (goblin){at, GOBLIN_HEALTH, false};
            set_blocked(level.ground, at, true);
        }
    }
    health = FULL_HEALTH;
    say(depth == 1 ? "Find the stairs down." : "You go down the stairs.");
}

static goblin *goblin_on(int x, int y) {
    for (goblin *one = level.goblins; one < level.goblins + level.goblin_count; one++) {
        if (one->at.x == x && one->at.y == y)
            return one;
    }
    return NULL;
}

static bool key_lies_on(int x, int y) {
    const migung_marker *marker =
        migung_marker_at(level.floor, migung_marker_on_tile(level.floor, x, y));
    return marker && marker->kind == MIGUNG_NAME_KEY && !level.has_key;
}

static const migung_door *shut_door_on(int x, int y) {
    if (migung_grid_at(level.sight, x, y))
        return NULL;
    return migung_door_at(level.floor, migung_door_on_tile(level.floor, x, y));
}

static void strike(goblin *foe) {
    foe->health--;
    say(foe->health > 1 ? "You hit." : foe->health == 1 ? "The goblin flees!" : "The goblin dies.");
    if (foe->health == 0) {
        set_blocked(level.ground, foe->at, false);
        *foe = level.goblins[--level.goblin_count];
    }
}

static void try_door(const migung_door *door, migung_cell at) {
    bool locked = door->kind == MIGUNG_DOOR_LOCKED;
    if (locked && !level.has_key) {
        say("It is locked.");
        return;
    }
    set_blocked(level.sight, at, false);
    set_blocked(level.ground, at, false);
    say(locked ? "You unlock the door." : "You open the door.");
}

static void move_player(migung_cell to) {
    goblin *foe = goblin_on(to.x, to.y);
    const migung_door *door = shut_door_on(to.x, to.y);
    if (foe)
        strike(foe);
    else if (door)
        try_door(door, to);
    else if (migung_grid_at(level.ground, to.x, to.y))
        player = to;

    if (key_lies_on(player.x, player.y)) {
        level.has_key = true;
        say("You take a key.");
    }
    if (migung_tile_at(level.floor, player.x, player.y) == MIGUNG_TILE_STAIRS_DOWN)
        descend();
}

/* The next step towards the key, or once that is held, towards the stairs. */
static migung_cell hinted_step(void) {
    const migung_marker *goal = migung_floor_exit(level.floor);
    for (int i = 0; i < migung_marker_count(level.floor); i++) {
        const migung_marker *marker = migung_marker_at(level.floor, i);
        if (key_lies_on(marker->x, marker->y))
            goal = marker;
    }
    migung_grid *grid;
    const migung_path *way;
    must(migung_floor_grid(level.dungeon, 0, level.has_key ? MIGUNG_ALL_KEYS : 0, &grid, &error));
    must(migung_find_path(search, grid, player.x, player.y, goal->x, goal->y, &way, &error));
    migung_grid_free(grid);
    return way->cell_count > 1 ? way->cells[1] : player;
}

/* False for a key that means nothing. */
static bool obey(int key) {
    /* As on a number pad. An arrow key's code ends in a letter from A to D. */
    static const char *const keys[] = {"7y", "8kA", "9u", "4hD", "5.", "6lC", "1b", "2jB", "3n"};
    for (int i = 0; i < 9; i++) {
        if (strchr(keys[i], key)) {
            move_player((migung_cell){player.x + i % 3 - 1, player.y + i / 3 - 1});
            return true;
        }
    }
    if (key == ' ')
        move_player(hinted_step());
    return key == ' ';
}

/* Goblins are blocked cells, so each finds its way round the others. */
static void chase(goblin *self) {
    const migung_path *way;
    must(migung_find_path(search, level.ground, self->at.x, self->at.y, player.x, player.y, &way,
                          &error));
    if (way->found && way->cell_count == 2) {
        bool bites = migung_seed_derive(seed, blows++) % 2;
        health -= bites && health > 0;
        say(bites ? "A goblin bites." : "A goblin misses.");
    } else if (way->cell_count > 1) {
        set_blocked(level.ground, self->at, false);
        self->at = way->cells[1];
    }
}

static void flee(goblin *self) {
    set_blocked(level.ground, self->at, false);
    must(migung_field_fill(danger, search, level.ground, &player, 1, SCENT, &error));
    must(migung_field_flee(escape, search, level.ground, danger, MIGUNG_DEFAULT_DARING, &error));
    migung_field_step(escape, &self->at);
}

/* Sight is symmetric, so the player's view also tells which goblins see the player. */
static void move_goblins(void) {
    for (goblin *one = level.goblins; one < level.goblins + level.goblin_count; one++) {
        if (one->awake)
            (one->health == 1 ? flee : chase)(one);
        else
            one->awake = migung_view_at(view, one->at.x, one->at.y);
        set_blocked(level.ground, one->at, true);
    }
}

static void look(void) {
    must(migung_view_fill(view, level.sight, player.x, player.y, TORCH, &error));
    const migung_cell *seen = migung_view_cells(view);
    for (int i = 0; i < migung_view_count(view); i++)
        level.remembered[seen[i].y][seen[i].x] = true;
}

static int glyph_at(int x, int y) {
    const goblin *foe = migung_view_at(view, x, y) ? goblin_on(x, y) : NULL;
    const migung_door *door = shut_door_on(x, y);
    int tile = migung_tile_at(level.floor, x, y);
    if (x == player.x && y == player.y)
        return '@';
    if (foe)
        return foe->health == 1 ? 'g' : 'G';
    if (key_lies_on(x, y))
        return 'k';
    if (door)
        return door->kind == MIGUNG_DOOR_LOCKED ? '=' : '+';
    return tile == MIGUNG_TILE_DOORWAY ? '\'' : tile;
}

static void draw(void) {
    bool styled = isatty(STDOUT_FILENO);
    fputs(styled ? "\033[H\033[J" : "", stdout);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const char *style = migung_view_at(view, x, y) ? "\033[0;1m" : "\033[0;2m";
            printf("%s%c", styled ? style : "", level.remembered[y][x] ? glyph_at(x, y) : ' ');
        }
        puts(styled ? "\033[0m" : "");
    }
    printf("Depth %d  Health %d  %s  arrows or hjklyubn, . wait, space hint, q quit\n%s\n", depth,
           health, level.has_key ? "Key" : "   ", news);
    fflush(stdout);
    news[0] = '\0';
}

static void restore_terminal(void) {
    tcsetattr(STDIN_FILENO, TCSANOW, &usual_terminal);
}

/* Has a terminal hand over each key at once, Ctrl-C too. A pipe needs nothing. */
static void take_terminal(void) {
    if (tcgetattr(STDIN_FILENO, &usual_terminal) != 0)
        return;
    struct termios raw = usual_terminal;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ISIG);
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    atexit(restore_terminal);
}

int main(int argc, char **argv) {
    seed = migung_seed_from_text(argc > 1 ? argv[1] : "migung");
    view = migung_view_new();
    search = migung_search_new();
    danger = migung_field_new();
    escape = migung_field_new();
    must(view && search && danger && escape ? MIGUNG_OK : MIGUNG_NO_MEMORY);
    migung_search_set_blocked_ends(search, 1);
    migung_search_set_nearest(search, 1);
    migung_search_set_cut_corners(search, 1);
    take_terminal();
    descend();
    look();
    draw();
    for (int key; health > 0 && (key = getchar()) != EOF && !strchr("q\3\4", key);) {
        if (obey(key)) {
            look();
            move_goblins();
            draw();
        }
    }
    printf("You %s on floor %d.\n", health > 0 ? "give up" : "die", depth);
}

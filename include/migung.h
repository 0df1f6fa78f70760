/* migung: turns a recipe and a seed into a dungeon, and finds paths through it.
 *
 * Conventions that hold throughout:
 *   - x runs right and y down, from 0. Floors, rooms and everything else are indexed from 0.
 *   - Text is UTF-8 and ends in a zero byte.
 *   - A call that can fail returns a migung_status and, if `error` is not NULL, explains itself
 *     there. It then leaves its handle as it was, and sets an output handle to NULL.
 *   - Every *_free accepts NULL. Other pointers must not be NULL unless the comment says so.
 *   - A getter given an index out of range returns NULL, or MIGUNG_NONE for a number.
 *   - Structs that the library returns by pointer are its own, live as long as their handle, and
 *     may grow at the end in later releases: never step from one to the next by pointer arithmetic.
 *   - There is no global state. Any number of threads may share a handle through const pointers.
 *
 * SPDX-License-Identifier: MIT */
#ifndef MIGUNG_H
#define MIGUNG_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(MIGUNG_EXPORTS) && defined(_WIN32)
#define MIGUNG_API __declspec(dllexport)
#elif defined(MIGUNG_EXPORTS)
#define MIGUNG_API __attribute__((visibility("default")))
#else
#define MIGUNG_API
#endif

#define MIGUNG_VERSION "1.1.0"

/* The index of nothing: no parent, no lock, no prefab. */
#define MIGUNG_NONE (-1)

/* The version of the library that is running, which may be later than MIGUNG_VERSION. */
MIGUNG_API const char *migung_version(void);

/* ---- Errors and memory ---------------------------------------------------------------------- */

typedef enum migung_status {
    MIGUNG_OK = 0,
    MIGUNG_BAD_INPUT = 1, /* a key, value, argument or file is wrong in itself */
    MIGUNG_NO_FIT = 2,    /* each key is valid, but together they ask for more than fits */
    MIGUNG_UNSOUND = 3,   /* the dungeon breaks a guarantee */
    MIGUNG_NO_MEMORY = 4,
    MIGUNG_IO_FAILED = 5 /* migung_io.h only: a file could not be read or written */
} migung_status;

/* Written only on failure. Its layout is fixed for good. */
typedef struct migung_error {
    int32_t status;     /* the migung_status that the call returned */
    int32_t line;       /* where in the text that was being read, from 1; 0 if unknown */
    int32_t column;     /* likewise */
    char key[244];      /* the dotted recipe key most at fault, or "" */
    char message[1024]; /* one line for a person: where, why and what to change */
} migung_error;

/* A caller's own memory. `allocate` aligns as malloc does, and returns NULL when it has none.
 * `release` is never given NULL. Both run on whichever thread calls the library. A handle copies
 * this struct and passes it on to all that is made from it: a dungeon uses its recipe's. */
typedef struct migung_allocator {
    void *(*allocate)(void *context, size_t size);
    void (*release)(void *context, void *memory);
    void *context;
} migung_allocator;

/* ---- The option table ----------------------------------------------------------------------- */

typedef enum migung_option_type {
    MIGUNG_OPTION_INTEGER = 0,
    MIGUNG_OPTION_FRACTION = 1,     /* up to three decimals; min and max count thousandths */
    MIGUNG_OPTION_BOOLEAN = 2,      /* "true" or "false" */
    MIGUNG_OPTION_INTEGER_LIST = 3, /* "8,10,3"; min and max bound each entry */
    MIGUNG_OPTION_RANGE = 4,        /* "3" or "2..5"; min and max bound both ends */
    MIGUNG_OPTION_FLOORS = 5,       /* "2..5", "3..", "1,4..6", "all" or "none", counted from 1 */
    MIGUNG_OPTION_CHOICE = 6,       /* one of `choices` */
    MIGUNG_OPTION_NAME = 7,         /* up to max bytes, without dots; "" for none */
    MIGUNG_OPTION_NAME_LIST = 8,    /* "boss,treasure": up to max names */
    MIGUNG_OPTION_DRAWING = 9,      /* lines of text; min and max bound each side */
    MIGUNG_OPTION_POINT = 10, /* "3,4" for a tile's x and y, or "none"; min and max bound both */
    MIGUNG_OPTION_FLOW = 11,  /* lines in the flow language; up to max bytes */
    MIGUNG_OPTION_MASK = 12,  /* lines of . and _, or "" for none; max bounds each side */
    MIGUNG_OPTION_COLOR = 13, /* "#rrggbb", also without the # */
    MIGUNG_OPTION_TEXT = 14   /* words for people, of up to max bytes; it may have several lines */
} migung_option_type;

/* Describes one recipe key, for editors, help texts and bindings. */
typedef struct migung_option {
    const char *key;
    const char *default_value;
    const char *help;
    int32_t type; /* a migung_option_type */
    int32_t min;
    int32_t max;
    const char *choices; /* with commas between; "" for other types */
} migung_option;

/* The plain keys, which every recipe has. */
MIGUNG_API int32_t migung_option_count(void);
MIGUNG_API const migung_option *migung_option_at(int32_t index);

/* The keys of prefabs, spawn rules and tiers, such as "prefab.NAME.map". A part in capitals stands
 * for the user's own: NAME and KIND for up to 128 bytes without dots or control characters, ID
 * for a flow's room, and LETTER for one of A to Z and a to z. A recipe has a prefab, a rule or a
 * tier once any of its keys is set. */
MIGUNG_API int32_t migung_option_pattern_count(void);
MIGUNG_API const migung_option *migung_option_pattern_at(int32_t index);

/* ---- Recipes -------------------------------------------------------------------------------- */

/* A set of (key, text value) pairs. The order in which they were set never matters. */
typedef struct migung_recipe migung_recipe;

/* A recipe of defaults, or NULL without memory. A NULL allocator stands for malloc and free. */
MIGUNG_API migung_recipe *migung_recipe_new(void);
MIGUNG_API migung_recipe *migung_recipe_new_with(const migung_allocator *allocator);

/* An independent copy, or NULL without memory. */
MIGUNG_API migung_recipe *migung_recipe_copy(const migung_recipe *recipe);
MIGUNG_API void migung_recipe_free(migung_recipe *recipe);

/* Exchanges all that two recipes hold. To make several changes or none, make them to a copy and
 * then swap. Both must have the same allocator. */
MIGUNG_API void migung_recipe_swap(migung_recipe *a, migung_recipe *b);

/* Sets one key, such as "rooms.count" to "12". The value is judged alone; clashes between keys
 * are reported by migung_recipe_validate and migung_generate. */
MIGUNG_API migung_status migung_recipe_set(migung_recipe *recipe, const char *key,
                                           const char *value, migung_error *error);

/* Writes a key's value in its one canonical spelling. Like snprintf, it writes at most `capacity`
 * bytes, the final zero included, and returns the whole length; `buffer` may be NULL when
 * `capacity` is 0. Returns MIGUNG_NONE for a key that the recipe does not have. */
MIGUNG_API int32_t migung_recipe_get(const migung_recipe *recipe, const char *key, char *buffer,
                                     size_t capacity);

typedef enum migung_keys {
    MIGUNG_KEYS_ALL = 0,
    MIGUNG_KEYS_CHANGED = 1 /* only those that differ from their default */
} migung_keys;

/* The strings last until the visitor returns. Anything but MIGUNG_OK ends the visit. */
typedef migung_status (*migung_key_visitor)(void *context, const char *key, const char *value);

/* Visits keys in the option table's order, then each prefab's and each spawn rule's, by name.
 * Returns what the last visit returned, or MIGUNG_NO_MEMORY. */
MIGUNG_API migung_status migung_recipe_visit(const migung_recipe *recipe, migung_keys which,
                                             migung_key_visitor visitor, void *context);

/* Writes the recipe code: one line of `key=value&...` with percent-escapes, which holds the keys
 * that differ from their defaults. Equal recipes have equal codes. Buffer and result are as for
 * migung_recipe_get. */
MIGUNG_API int32_t migung_recipe_code(const migung_recipe *recipe, char *buffer, size_t capacity);

/* Sets every key of a recipe code, or none of them. */
MIGUNG_API migung_status migung_recipe_set_code(migung_recipe *recipe, const char *code,
                                                migung_error *error);

/* Reports keys that clash on every seed, without generating anything. */
MIGUNG_API migung_status migung_recipe_validate(const migung_recipe *recipe, migung_error *error);

/* A warning reads like an error whose status is MIGUNG_OK. It lasts until the visitor returns. */
typedef void (*migung_warning_visitor)(void *context, const migung_error *warning);

/* Lists what is legal but surely not meant, such as a spawn rule for a misspelt role, and returns
 * how many there are. `visitor` may be NULL. Later releases may warn of more. */
MIGUNG_API int32_t migung_recipe_warnings(const migung_recipe *recipe,
                                          migung_warning_visitor visitor, void *context);

/* Reads a seed from 0 to 18446744073709551615, written in decimal. */
MIGUNG_API migung_status migung_seed_parse(const char *text, uint64_t *seed, migung_error *error);

/* The seed of any text, such as a date or a player's word, and the same in every release. Text that
 * migung_seed_parse accepts is that number. Otherwise white space at either end and the case of A
 * to Z make no difference, and every other byte does. */
MIGUNG_API uint64_t migung_seed_from_text(const char *text);

/* An unrelated seed for each number, such as a depth or a day, and the same in every release. Of
 * one seed, no two numbers give the same. */
MIGUNG_API uint64_t migung_seed_derive(uint64_t seed, uint64_t number);

/* ---- Presets -------------------------------------------------------------------------------- */

/* Describes a recipe that is built in. Once released, a preset never changes. */
typedef struct migung_preset {
    const char *name;
    const char *help; /* one line */
} migung_preset;

MIGUNG_API int32_t migung_preset_count(void);
MIGUNG_API const migung_preset *migung_preset_at(int32_t index);

/* Sets every key in which a preset differs from the defaults, or none of them. Other keys stay as
 * they are, so call it first, on a new recipe. In a recipe code, `preset=NAME` does the same before
 * any other pair, wherever it stands. */
MIGUNG_API migung_status migung_recipe_use_preset(migung_recipe *recipe, const char *name,
                                                  migung_error *error);

/* ---- Dungeons ------------------------------------------------------------------------------- */

/* A finished dungeon. It does not need the recipe that made it, and never changes unless it is from
 * migung_editable_copy. */
typedef struct migung_dungeon migung_dungeon;

/* One floor of a dungeon, owned by it. */
typedef struct migung_floor migung_floor;

/* Makes the dungeon of a recipe and a seed: the same one on every platform and in every release.
 * Fails with MIGUNG_NO_FIT rather than return a dungeon that breaks a guarantee. */
MIGUNG_API migung_status migung_generate(const migung_recipe *recipe, uint64_t seed,
                                         migung_dungeon **dungeon, migung_error *error);
MIGUNG_API void migung_dungeon_free(migung_dungeon *dungeon);

MIGUNG_API int32_t migung_dungeon_width(const migung_dungeon *dungeon);
MIGUNG_API int32_t migung_dungeon_height(const migung_dungeon *dungeon);
MIGUNG_API uint64_t migung_dungeon_seed(const migung_dungeon *dungeon);
MIGUNG_API const migung_recipe *migung_dungeon_recipe(const migung_dungeon *dungeon);

/* A fingerprint of the floors and all that is on them, but not of the recipe or the seed. Each
 * call reads the whole dungeon. */
MIGUNG_API uint64_t migung_dungeon_hash(const migung_dungeon *dungeon);

MIGUNG_API int32_t migung_floor_count(const migung_dungeon *dungeon);
MIGUNG_API const migung_floor *migung_floor_at(const migung_dungeon *dungeon, int32_t index);

/* Roles, marker kinds and prefabs are numbers that stand for names. These few are the same in
 * every dungeon. The numbers of other names hold within one dungeon only. */
typedef enum migung_name {
    MIGUNG_NAME_PLAIN = 0,
    MIGUNG_NAME_START = 1,
    MIGUNG_NAME_EXIT = 2,
    MIGUNG_NAME_BOSS = 3,
    MIGUNG_NAME_TREASURE = 4,
    MIGUNG_NAME_KEY = 5
} migung_name;

MIGUNG_API int32_t migung_name_count(const migung_dungeon *dungeon);
MIGUNG_API const char *migung_name_at(const migung_dungeon *dungeon, int32_t name);

/* The number of a name, or MIGUNG_NONE. */
MIGUNG_API int32_t migung_name_find(const migung_dungeon *dungeon, const char *text);

/* ---- Tiles ---------------------------------------------------------------------------------- */

/* A tile's value is the character that draws it. */
typedef enum migung_tile {
    MIGUNG_TILE_ROCK = ' ',
    MIGUNG_TILE_WALL = '#',
    MIGUNG_TILE_FLOOR = '.', /* of a room */
    MIGUNG_TILE_CORRIDOR = ',',
    MIGUNG_TILE_DOORWAY = '+',
    MIGUNG_TILE_STAIRS_UP = '<',
    MIGUNG_TILE_STAIRS_DOWN = '>',
    MIGUNG_TILE_WATER = '~' /* or a pit: blocks walking, not sight */
} migung_tile;

/* width * height bytes, row after row: the tile at (x, y) is tiles[y * width + x]. */
MIGUNG_API const uint8_t *migung_tiles(const migung_floor *floor);

/* Rock, off the map. */
MIGUNG_API uint8_t migung_tile_at(const migung_floor *floor, int32_t x, int32_t y);

/* What a kind of tile is. Each trait is 1 or 0, unless it says otherwise. */
typedef struct migung_tile_traits {
    const char *name;   /* such as "stairs_up" */
    int32_t tile;       /* a migung_tile */
    int32_t walkable;   /* a room's floor, or part of a passage */
    int32_t opaque;     /* it fills its square to the ceiling, and so blocks sight */
    int32_t built;      /* anything but rock */
    int32_t room_floor; /* stairs too */
    int32_t passage;    /* a corridor or a doorway */
    int32_t floor_step; /* what taking it adds to the floor's index: -1, 1, or 0 but for stairs */
} migung_tile_traits;

/* Never NULL. A byte that is no tile has the traits of rock, under the name "unknown". */
MIGUNG_API const migung_tile_traits *migung_tile_traits_of(uint8_t tile);

/* Every kind of tile, in the order of their characters. */
MIGUNG_API int32_t migung_tile_kind_count(void);
MIGUNG_API const migung_tile_traits *migung_tile_kind_at(int32_t index);

/* Short for the trait `walkable`: 1 for floor, corridor, doorway and stairs. */
MIGUNG_API int32_t migung_tile_is_walkable(uint8_t tile);

/* ---- Terrain -------------------------------------------------------------------------------- */

/* What lies on a tile, such as lava, grass or a bridge. The kinds are the recipe's own. */
typedef struct migung_terrain {
    const char *name;
    int32_t cost;  /* 1 to 255 on a walkable tile, as in a grid; 0 on MIGUNG_TILE_WATER */
    int32_t color; /* 0xRRGGBB */
} migung_terrain;

/* Kind 0 is no terrain, with the name "" and a cost of 1, so the count is never 0. The recipe's
 * kinds follow in the order of their names' bytes. */
MIGUNG_API int32_t migung_terrain_count(const migung_dungeon *dungeon);
MIGUNG_API const migung_terrain *migung_terrain_at(const migung_dungeon *dungeon, int32_t index);

/* The index of a kind, or MIGUNG_NONE. */
MIGUNG_API int32_t migung_terrain_find(const migung_dungeon *dungeon, const char *name);

/* Each tile's kind of terrain, laid out as migung_tiles is. NULL on a floor that has none. */
MIGUNG_API const uint8_t *migung_floor_terrain(const migung_floor *floor);

/* 0 off the map, and on a floor that has none. */
MIGUNG_API uint8_t migung_floor_terrain_at(const migung_floor *floor, int32_t x, int32_t y);

/* ---- What a floor holds --------------------------------------------------------------------- */

typedef enum migung_direction {
    MIGUNG_NORTH = 0, /* towards y = 0 */
    MIGUNG_EAST = 1,
    MIGUNG_SOUTH = 2,
    MIGUNG_WEST = 3
} migung_direction;

/* A node of the partition. Node 0 is the whole map, and nodes are in the order of their making. */
typedef struct migung_node {
    int32_t x, y, w, h;
    int32_t parent;      /* MIGUNG_NONE for node 0 */
    int32_t first_child; /* the second follows it; MIGUNG_NONE for a leaf */
} migung_node;

typedef struct migung_room {
    int32_t x, y, w, h; /* bounds what is inside the outer wall */
    int32_t leaf;       /* its node */
    int32_t role;       /* a name */
    int32_t prefab;     /* a name, or MIGUNG_NONE for a plain room */
    int32_t mirrored;   /* 1 if the prefab's drawing was first flipped left to right */
    int32_t turns;      /* the quarter turns clockwise that it was then given, 0 to 3 */
    int32_t depth;      /* the fewest passages between the start room and this one */
    int32_t on_route;   /* 1 if the direct way from the start to the exit leads through it */
    int32_t door_count; /* see migung_room_door */
    int32_t flow;       /* its id in the floor's flow, which is a name; otherwise MIGUNG_NONE */
    int32_t shape;      /* a name such as "cave"; MIGUNG_NAME_PLAIN for a rectangle or a prefab */
} migung_room;

typedef enum migung_door_kind {
    MIGUNG_DOOR_SHUT = 0, /* opens for anyone */
    MIGUNG_DOOR_ARCH = 1, /* an opening with no leaf */
    MIGUNG_DOOR_LOCKED = 2,
    MIGUNG_DOOR_SECRET = 3, /* looks like the wall round it, and opens for one who has found it */
    MIGUNG_DOOR_ONE_WAY = 4 /* is passed only into its `room` */
} migung_door_kind;

/* What a kind of door is. Each trait is 1 or 0. */
typedef struct migung_door_traits {
    const char *name; /* as in dungeon JSON */
    int32_t has_leaf; /* something stands in the doorway until it is opened */
    int32_t locked;   /* it has a `lock`, and opens only for that key */
    int32_t hidden;   /* players take it for a wall, so their map must not show it */
    int32_t one_way;  /* it is passed only into its `room`, against its `facing` */
} migung_door_traits;

/* Kinds run from 0 to one below this count. */
MIGUNG_API int32_t migung_door_kind_count(void);

/* Never NULL. A number that is no kind has the traits of a shut door, under the name "unknown". */
MIGUNG_API const migung_door_traits *migung_door_traits_of(int32_t kind);

/* A doorway: a straight run of MIGUNG_TILE_DOORWAY in a room's wall. */
typedef struct migung_door {
    int32_t x, y, w, h;
    int32_t room;
    int32_t kind;    /* a migung_door_kind */
    int32_t lock;    /* counted from 0 on each floor; MIGUNG_NONE unless locked */
    int32_t passage; /* MIGUNG_NONE for a door inside a prefab */
    int32_t facing;  /* the migung_direction out of the room; south or east inside a prefab */
    /* The room on the far side of a door in a shared wall; otherwise MIGUNG_NONE. Such a door is a
     * passage by itself, and both rooms list it. */
    int32_t other_room;
} migung_door;

/* A connected stretch of corridor, with two doorways or more. Rooms and passages are the room
 * graph: a passage joins the rooms of its doors. */
typedef struct migung_passage {
    int32_t door_count; /* see migung_passage_door */
} migung_passage;

typedef struct migung_marker {
    int32_t x, y;
    int32_t kind;   /* a name */
    int32_t room;   /* or MIGUNG_NONE */
    int32_t lock;   /* what a key opens; otherwise MIGUNG_NONE */
    int32_t facing; /* the migung_direction away from the wall behind it, or MIGUNG_NONE */
} migung_marker;

MIGUNG_API int32_t migung_node_count(const migung_floor *floor);
MIGUNG_API const migung_node *migung_node_at(const migung_floor *floor, int32_t index);
MIGUNG_API int32_t migung_room_count(const migung_floor *floor);
MIGUNG_API const migung_room *migung_room_at(const migung_floor *floor, int32_t index);
MIGUNG_API int32_t migung_door_count(const migung_floor *floor);
MIGUNG_API const migung_door *migung_door_at(const migung_floor *floor, int32_t index);
MIGUNG_API int32_t migung_passage_count(const migung_floor *floor);
MIGUNG_API const migung_passage *migung_passage_at(const migung_floor *floor, int32_t index);
MIGUNG_API int32_t migung_marker_count(const migung_floor *floor);
MIGUNG_API const migung_marker *migung_marker_at(const migung_floor *floor, int32_t index);

/* The index of what is on a tile, or MIGUNG_NONE, as it is off the map. A room has the floor,
 * stairs and water in its rectangle, and the doorways of the doors whose `room` it is. Of several
 * markers, the first counts. Each call reads the floor's list of such things, and allocates
 * nothing. */
MIGUNG_API int32_t migung_room_on_tile(const migung_floor *floor, int32_t x, int32_t y);
MIGUNG_API int32_t migung_door_on_tile(const migung_floor *floor, int32_t x, int32_t y);
MIGUNG_API int32_t migung_marker_on_tile(const migung_floor *floor, int32_t x, int32_t y);

/* The index of a room's or a passage's nth door, in rising order. */
MIGUNG_API int32_t migung_room_door(const migung_floor *floor, int32_t room, int32_t nth);
MIGUNG_API int32_t migung_passage_door(const migung_floor *floor, int32_t passage, int32_t nth);

/* The floor's start and exit markers. NULL only in an unsound dungeon from a builder. */
MIGUNG_API const migung_marker *migung_floor_start(const migung_floor *floor);
MIGUNG_API const migung_marker *migung_floor_exit(const migung_floor *floor);

/* The flow that a floor follows: its name in the recipe, and its text with every piece filled in.
 * NULL on a floor with no flow. */
MIGUNG_API const char *migung_floor_flow_name(const migung_floor *floor);
MIGUNG_API const char *migung_floor_flow_text(const migung_floor *floor);

/* A named lock opens for the key of its number, which is kept. A small lock opens for any small
 * lock's key, which is used up. A game that takes every lock for a named one can still be won. */
typedef struct migung_lock {
    int32_t name; /* a name, or MIGUNG_NONE for a small lock */
} migung_lock;

/* By the `lock` of doors and keys. Only a floor with a flow lists its locks; on others the count
 * is 0, and each lock opens for the key of its number. */
MIGUNG_API int32_t migung_lock_count(const migung_floor *floor);
MIGUNG_API const migung_lock *migung_lock_at(const migung_floor *floor, int32_t index);

/* ---- The players' copy ---------------------------------------------------------------------- */

/* Makes a dungeon that is safe to show to players. Its only markers are the starts and the exits,
 * its partition is node 0, and it has no flow, role or prefab. Locked doors are shut ones, and
 * secret doors are wall. What lies only behind those is rock, and the rooms that are left are
 * numbered afresh, in their order. It is for drawing and for routes, and does not pass
 * migung_check. Its recipe and seed still make the whole dungeon. A floor with no start is
 * MIGUNG_UNSOUND. */
MIGUNG_API migung_status migung_players_copy(const migung_dungeon *dungeon, migung_dungeon **copy,
                                             migung_error *error);

/* ---- Keeping rooms -------------------------------------------------------------------------- */

/* Adds a room of a dungeon to a recipe, so that it stands in the same place on that floor whatever
 * the seed. It becomes a prefab with `at`, named kept_1, or the first of kept_2 and so on that is
 * free, and no other key changes. It keeps its tiles, terrain, inner doors, markers and role, and
 * the start or the exit; its ways in and any key are rolled again. A room that the recipe already
 * fixes there adds nothing. The recipe is usually a copy of the dungeon's own. A refusal names the
 * room and the floor as people count them, from 1. */
MIGUNG_API migung_status migung_recipe_keep_room(migung_recipe *recipe,
                                                 const migung_dungeon *dungeon, int32_t floor,
                                                 int32_t room, migung_error *error);

/* ---- A level that changes ------------------------------------------------------------------- */

/* Makes an independent copy whose tiles a game may set. Every call that takes a dungeon or a floor
 * takes it, and sees the tiles as they are then. Free it with migung_dungeon_free. */
MIGUNG_API migung_status migung_editable_copy(const migung_dungeon *dungeon, migung_dungeon **copy,
                                              migung_error *error);

/* Sets one tile of an editable copy, and its terrain: 0, or a kind that suits the tile. It takes
 * constant time, but a floor's first terrain allocates a byte a tile. No other call may be running
 * on the dungeon. Rooms, doors and markers stay listed as they are, though a door acts only on
 * those of its tiles that are doorways. Travellers follow the edit; grids, outlines, boxes and
 * meshes made earlier do not. Ask for migung_floor_terrain again afterwards. */
MIGUNG_API migung_status migung_dungeon_set_tile(migung_dungeon *dungeon, int32_t floor, int32_t x,
                                                 int32_t y, uint8_t tile, int32_t terrain,
                                                 migung_error *error);

/* ---- Grids ---------------------------------------------------------------------------------- */

/* Cells to find paths over. Each has a terrain cost, by which a step into it is multiplied: 0 is
 * blocked, 1 is plain ground, and 255 is the dearest. A grid knows nothing of dungeons. */
typedef struct migung_grid migung_grid;

/* Its layout is fixed for good, so cells come in plain arrays. */
typedef struct migung_cell {
    int32_t x, y;
} migung_cell;

/* Each side is from 1 to 8192. `terrain` is width * height costs, row after row, and is copied;
 * NULL makes every cell plain ground. `allocator` may be NULL. */
MIGUNG_API migung_status migung_grid_new(int32_t width, int32_t height, const uint8_t *terrain,
                                         const migung_allocator *allocator, migung_grid **grid,
                                         migung_error *error);
MIGUNG_API void migung_grid_free(migung_grid *grid);

MIGUNG_API int32_t migung_grid_width(const migung_grid *grid);
MIGUNG_API int32_t migung_grid_height(const migung_grid *grid);

/* Blocked, off the map. */
MIGUNG_API uint8_t migung_grid_at(const migung_grid *grid, int32_t x, int32_t y);

/* Changes one cell, in constant time and with no allocation. No query may be running on the grid.
 */
MIGUNG_API migung_status migung_grid_set(migung_grid *grid, int32_t x, int32_t y, uint8_t terrain,
                                         migung_error *error);

/* The directions in which no step may leave a cell, for ledges and thin walls. Bit n stands for
 * migung_direction n: north 1, east 2, south 4, west 8. A diagonal step needs both ways round its
 * corner free. Setting is as for migung_grid_set, but a grid's first blocked direction allocates
 * two bytes a cell. Off the map, there are none. */
MIGUNG_API uint32_t migung_grid_blocked_directions(const migung_grid *grid, int32_t x, int32_t y);
MIGUNG_API migung_status migung_grid_set_blocked_directions(migung_grid *grid, int32_t x, int32_t y,
                                                            uint32_t directions,
                                                            migung_error *error);

/* ---- Paths ---------------------------------------------------------------------------------- */

/* The rules of movement, and the memory for queries. It serves any grid, and allocates only when a
 * query needs more than any before it. Threads may share a grid, each with its own search. */
typedef struct migung_search migung_search;

typedef enum migung_method {
    MIGUNG_METHOD_AUTO = 0, /* jump point search wherever it is exact, and otherwise A* */
    MIGUNG_METHOD_ASTAR = 1,
    MIGUNG_METHOD_JPS = 2 /* a query is refused where it would not be exact */
} migung_method;

typedef enum migung_heuristic {
    MIGUNG_HEURISTIC_OCTILE = 0,   /* always gives a shortest path */
    MIGUNG_HEURISTIC_MANHATTAN = 1 /* does so with 4 moves; with 8, it trades length for speed */
} migung_heuristic;

/* With 8 moves that cost 10 straight and 14 diagonally, the octile heuristic, and the automatic
 * method. A diagonal step needs both cells beside it open. NULL without memory. */
MIGUNG_API migung_search *migung_search_new(void);
MIGUNG_API migung_search *migung_search_new_with(const migung_allocator *allocator);
MIGUNG_API void migung_search_free(migung_search *search);

/* `moves` is 4 or 8. */
MIGUNG_API migung_status migung_search_set_moves(migung_search *search, int32_t moves,
                                                 migung_error *error);

/* What a step costs on plain ground: each from 1 to 1,000,000. */
MIGUNG_API migung_status migung_search_set_costs(migung_search *search, int32_t straight,
                                                 int32_t diagonal, migung_error *error);

/* Jump point search is exact with 8 moves, the octile heuristic, a diagonal that costs more than
 * one straight step and less than two, and no terrain above 1 on the grid. */
MIGUNG_API migung_status migung_search_set_method(migung_search *search, migung_method method,
                                                  migung_error *error);
MIGUNG_API migung_status migung_search_set_heuristic(migung_search *search,
                                                     migung_heuristic heuristic,
                                                     migung_error *error);

/* The next five settings are off at first, and combine freely. Paths and routes obey them all,
 * fields obey the size and cut corners, and the walk-through obeys none. */

/* The walker is a square of `size` cells a side, from 1 to 64, and every cell that is given or
 * returned is its top left corner. A step pays for the dearest terrain under the body. */
MIGUNG_API migung_status migung_search_set_size(migung_search *search, int32_t size,
                                                migung_error *error);

/* Gives up on paths that cost more than `reach`, which is 0 or more, or MIGUNG_NONE for no limit.
 */
MIGUNG_API migung_status migung_search_set_reach(migung_search *search, int64_t reach,
                                                 migung_error *error);

/* With `on` other than 0, a path that is not `found` still has a cost and cells, if its start is
 * open. They lead to the cell within reach that is nearest the goal in a straight line. */
MIGUNG_API void migung_search_set_nearest(migung_search *search, int32_t on);

/* With `on` other than 0, blocked cells under the walker at the start and at the goal count as
 * plain ground. Monsters can then be blocked cells, and still find paths to each other. */
MIGUNG_API void migung_search_set_blocked_ends(migung_search *search, int32_t on);

/* With `on` other than 0, a diagonal step needs only its own cell open. Blocked directions bar it
 * as before. */
MIGUNG_API void migung_search_set_cut_corners(migung_search *search, int32_t on);

typedef struct migung_path {
    int64_t cost;
    int64_t expanded;         /* the cells that the search closed */
    int32_t found;            /* if 0, no cost and no cells, unless the nearest is asked for */
    int32_t cell_count;       /* 1 where the start is the goal */
    const migung_cell *cells; /* every one, from the start to the goal */
} migung_path;

/* A blocked or walled-in start or goal is no error, but a path that is not `found`. A cell off the
 * map is MIGUNG_BAD_INPUT. The path belongs to the search, and lasts until its next query. */
MIGUNG_API migung_status migung_find_path(migung_search *search, const migung_grid *grid,
                                          int32_t from_x, int32_t from_y, int32_t to_x,
                                          int32_t to_y, const migung_path **path,
                                          migung_error *error);

/* One thing that a search did. */
typedef struct migung_trace_event {
    int64_t g, h, f; /* the cost so far, the guess at the rest, and their sum */
    int32_t x, y;
    int32_t closed; /* 0 when the cell is opened or reached more cheaply, 1 when it is closed */
} migung_trace_event;

/* The event lasts until the visitor returns. It must not use the search or edit the grid. */
typedef void (*migung_trace_visitor)(void *context, const migung_trace_event *event);

/* Has each later migung_find_path report its work. NULL turns that off, and it then costs nothing.
 */
MIGUNG_API void migung_search_set_trace(migung_search *search, migung_trace_visitor visitor,
                                        void *context);

/* Picks the few cells of a path between which a body can go straight, from middle to middle. They
 * include both ends. `waypoints` has room for `cell_count`, and may be `cells` itself. No new line
 * touches a blocked cell, goes against a blocked direction, or crosses dearer terrain than the
 * steps that it replaces. The body is a square that holds a circle of `radius` thousandths of a
 * tile: from 0 to 500 for each cell of the walker's side. It always covers the middles of the
 * walker's cells. The search's path stays as it is. */
MIGUNG_API migung_status migung_smooth_path(migung_search *search, const migung_grid *grid,
                                            const migung_cell *cells, int32_t cell_count,
                                            int32_t radius, migung_cell *waypoints,
                                            int32_t *waypoint_count, migung_error *error);

/* ---- Distance fields ------------------------------------------------------------------------ */

/* The cost from every cell to its nearest goal, so that any number of monsters share one search.
 * It is a snapshot, and does not need the grid. */
typedef struct migung_field migung_field;

#define MIGUNG_UNREACHED UINT32_MAX

/* An empty field, or NULL without memory. */
MIGUNG_API migung_field *migung_field_new(void);
MIGUNG_API migung_field *migung_field_new_with(const migung_allocator *allocator);
MIGUNG_API void migung_field_free(migung_field *field);

/* Fills the field by the search's moves and costs. Cells that cost more than `reach` stay
 * unreached; give MIGUNG_UNREACHED for no limit. Blocked goals are ignored. A cost that does not
 * fit in 32 bits is an error. On failure, the field is left empty. */
MIGUNG_API migung_status migung_field_fill(migung_field *field, migung_search *search,
                                           const migung_grid *grid, const migung_cell *goals,
                                           int32_t goal_count, uint32_t reach, migung_error *error);

/* The same, where ending at goals[i] costs costs[i] more, so that a walker passes a poor goal for a
 * better one. NULL makes each 0. A goal that costs more than `reach`, or MIGUNG_UNREACHED, is
 * ignored. */
MIGUNG_API migung_status migung_field_fill_with_costs(migung_field *field, migung_search *search,
                                                      const migung_grid *grid,
                                                      const migung_cell *goals,
                                                      const uint32_t *costs, int32_t goal_count,
                                                      uint32_t reach, migung_error *error);

/* Fills the field so that its steps lead away from the goals of `threat`, another field of the
 * grid's size. It covers the cells that `threat` reached, but for those that cost 0 there. `daring`
 * is from 101 to 1000: what a walker will pay, in percent, for distance from the threat. The higher
 * it is, the sooner they leave a corner for a way out. On failure, the field is left empty. */
#define MIGUNG_DEFAULT_DARING 200
MIGUNG_API migung_status migung_field_flee(migung_field *field, migung_search *search,
                                           const migung_grid *grid, const migung_field *threat,
                                           int32_t daring, migung_error *error);

/* MIGUNG_UNREACHED for a cell that is blocked, cut off, out of reach or off the map. */
MIGUNG_API uint32_t migung_field_at(const migung_field *field, int32_t x, int32_t y);

/* The same for the whole grid, row after row, until the next fill. NULL while it is empty. */
MIGUNG_API const uint32_t *migung_field_costs(const migung_field *field);

/* Moves `cell` one step along a cheapest way to a goal, and returns 1. Where that way ends, or on a
 * cell that is unreached, it returns 0. */
MIGUNG_API int32_t migung_field_step(const migung_field *field, migung_cell *cell);

/* ---- Routes through a dungeon --------------------------------------------------------------- */

/* A grid of a floor: its walkable tiles cost what their terrain does. It blocks secret doors and
 * the doors of each lock whose bit is clear in `keys`. Bit 0 is lock 0. On the tiles of a one-way
 * door, the direction of its `facing` is blocked. */
#define MIGUNG_ALL_KEYS UINT64_MAX
MIGUNG_API migung_status migung_floor_grid(const migung_dungeon *dungeon, int32_t floor,
                                           uint64_t keys, migung_grid **grid, migung_error *error);

/* The same, with every secret door open. */
MIGUNG_API migung_status migung_floor_grid_with_secrets(const migung_dungeon *dungeon,
                                                        int32_t floor, uint64_t keys,
                                                        migung_grid **grid, migung_error *error);

/* One traveller's view of a dungeon: the keys that they hold, and a grid for each floor that they
 * have needed. The dungeon must outlive it. */
typedef struct migung_traveller migung_traveller;

/* Its layout is fixed for good, so places come in plain arrays. */
typedef struct migung_place {
    int32_t floor, x, y;
} migung_place;

typedef struct migung_route {
    int64_t cost;        /* taking the stairs costs nothing */
    int64_t expanded;    /* the cells that its searches closed */
    int32_t found;       /* if 0, no cost and no places, unless the nearest is asked for */
    int32_t place_count; /* stairs count on both of their floors */
    const migung_place *places;
} migung_route;

/* One who holds no key and knows no secret door, or NULL without memory. */
MIGUNG_API migung_traveller *migung_traveller_new(const migung_dungeon *dungeon);
MIGUNG_API void migung_traveller_free(migung_traveller *traveller);

/* Replaces the keys that are held for one floor, given as for migung_floor_grid. */
MIGUNG_API migung_status migung_traveller_set_keys(migung_traveller *traveller, int32_t floor,
                                                   uint64_t keys, migung_error *error);

/* Replaces the number of small keys that are held for one floor. A route may pass that many small
 * locks besides those that migung_traveller_set_keys opens. Finding it does not use them up. */
MIGUNG_API migung_status migung_traveller_set_small_keys(migung_traveller *traveller, int32_t floor,
                                                         int32_t count, migung_error *error);

/* With `known` other than 0, their routes and their walk-through may use every secret door. */
MIGUNG_API void migung_traveller_set_secrets(migung_traveller *traveller, int32_t known);

/* Puts something of the game's own on a tile, in place of any earlier prop. A `cost` of 0 blocks
 * it, 1 to 255 replaces the cost of its ground, and MIGUNG_NONE takes the prop away. A prop opens
 * no wall or door, and outlasts changes of keys and of tiles. A floor's first allocates two bytes a
 * tile. */
MIGUNG_API migung_status migung_traveller_set_prop(migung_traveller *traveller, int32_t floor,
                                                   int32_t x, int32_t y, int32_t cost,
                                                   migung_error *error);

/* A floor as the traveller finds it now, with their keys, secrets and props, for paths and fields.
 * Small keys open nothing in it. The grid is the traveller's: ask again after any other call on
 * them or an edit of the dungeon, which sets only the cells that have changed. */
MIGUNG_API migung_status migung_traveller_grid(migung_traveller *traveller, int32_t floor,
                                               const migung_grid **grid, migung_error *error);

/* The way between two places, by the stairs and through no door whose key is not held. Each floor's
 * part is as migung_find_path gives it. The route belongs to the traveller, and lasts until their
 * next one. */
MIGUNG_API migung_status migung_find_route(migung_traveller *traveller, migung_search *search,
                                           const migung_place *from, const migung_place *to,
                                           const migung_route **route, migung_error *error);

/* The way from the first start to the last exit for one who sets out with no key, and on each floor
 * fetches them all, the nearest first. On a floor with a flow, they fetch those that they can, by a
 * way that covers little ground twice. The traveller's own keys are neither used nor changed. It is
 * always `found` in a sound dungeon. */
MIGUNG_API migung_status migung_walk_through(migung_traveller *traveller, migung_search *search,
                                             const migung_route **route, migung_error *error);

/* ---- Sight ---------------------------------------------------------------------------------- */

/* A grid's blocked cells are opaque, and are seen themselves. Its costs and its blocked directions
 * play no part, and nor does the viewer's own cell. If one open cell sees another, the other sees
 * it. A `radius` of 0 is no limit; otherwise a cell is in range if dx * dx + dy * dy is at most
 * radius * radius. A cell off the map, or a radius below 0, is MIGUNG_BAD_INPUT. */

/* A grid of a floor to look across. Rock, walls and every door but an arch are blocked, and all
 * else is 1, water too. To open a door, give its tiles 1 with migung_grid_set. */
MIGUNG_API migung_status migung_floor_sight_grid(const migung_dungeon *dungeon, int32_t floor,
                                                 migung_grid **grid, migung_error *error);

/* The cells that are seen from one cell. It is a snapshot, and does not need the grid. Threads may
 * share a grid, each with its own view. */
typedef struct migung_view migung_view;

/* An empty view, or NULL without memory. */
MIGUNG_API migung_view *migung_view_new(void);
MIGUNG_API migung_view *migung_view_new_with(const migung_allocator *allocator);
MIGUNG_API void migung_view_free(migung_view *view);

/* Replaces the view with the one from (x, y). It allocates only for a larger radius or grid than
 * any before. On failure, the view sees what it did. */
MIGUNG_API migung_status migung_view_fill(migung_view *view, const migung_grid *grid, int32_t x,
                                          int32_t y, int32_t radius, migung_error *error);

/* 1 if the cell is seen. 0 if not, or off the map. */
MIGUNG_API int32_t migung_view_at(const migung_view *view, int32_t x, int32_t y);

/* Each seen cell once: the viewer's first, and the rest in no promised order. They last until the
 * next call of migung_view_fill. NULL while the view is empty. The list is written when it is
 * first asked for, with no allocation. */
MIGUNG_API int32_t migung_view_count(const migung_view *view);
MIGUNG_API const migung_cell *migung_view_cells(migung_view *view);

/* Sets `seen` to what migung_view_at would say of the second cell in a view from the first. It
 * looks only along the line, and allocates nothing. */
MIGUNG_API migung_status migung_line_of_sight(const migung_grid *grid, int32_t from_x,
                                              int32_t from_y, int32_t to_x, int32_t to_y,
                                              int32_t radius, int32_t *seen, migung_error *error);

/* Writes the cells that a shot crosses, from the first cell up to the target or to the blocked cell
 * that stops it. It ends at the target exactly when that is seen. `capacity` must be at least 1
 * more than the larger of |dx| and |dy|; the grid's longer side is always enough. */
MIGUNG_API migung_status migung_line_of_fire(const migung_grid *grid, int32_t from_x,
                                             int32_t from_y, int32_t to_x, int32_t to_y,
                                             migung_cell *cells, int32_t capacity, int32_t *count,
                                             migung_error *error);

/* ---- Geometry: autotiles -------------------------------------------------------------------- */

/* How a tile's neighbours choose its picture. */
typedef enum migung_autotile {
    MIGUNG_AUTOTILE_SIDES = 0,      /* 0 to 15: north 1, east 2, south 4, west 8 */
    MIGUNG_AUTOTILE_NEIGHBOURS = 1, /* 0 to 255: a sum of migung_neighbour */
    MIGUNG_AUTOTILE_BLOB = 2        /* 0 to 46: the migung_blob_index of that sum */
} migung_autotile;

typedef enum migung_neighbour {
    MIGUNG_NEIGHBOUR_N = 1,
    MIGUNG_NEIGHBOUR_NE = 2,
    MIGUNG_NEIGHBOUR_E = 4,
    MIGUNG_NEIGHBOUR_SE = 8,
    MIGUNG_NEIGHBOUR_S = 16,
    MIGUNG_NEIGHBOUR_SW = 32,
    MIGUNG_NEIGHBOUR_W = 64,
    MIGUNG_NEIGHBOUR_NW = 128
} migung_neighbour;

#define MIGUNG_BLOB_COUNT 47

/* A neighbour's bit is set when its tile is among the characters of `alike`: "#" joins walls to
 * walls, and "# " to rock too. Off the map is rock. The tile at (x, y) itself plays no part.
 * MIGUNG_NONE for a scheme that does not exist. */
MIGUNG_API int32_t migung_autotile_at(const migung_floor *floor, migung_autotile scheme,
                                      const char *alike, int32_t x, int32_t y);

/* The same for every tile, row after row. `length` must be width * height. */
MIGUNG_API migung_status migung_autotile_fill(const migung_floor *floor, migung_autotile scheme,
                                              const char *alike, uint8_t *values, size_t length,
                                              migung_error *error);

/* In the blob set, a corner counts only if both sides next to it do. That leaves 47 masks, which
 * are indexed in rising order: index 0 is a lone tile, and 46 is one surrounded. The first takes
 * any mask from 0 to 255, and the second gives the mask that an index's picture must show. */
MIGUNG_API int32_t migung_blob_index(int32_t mask);
MIGUNG_API int32_t migung_blob_mask(int32_t index);

/* ---- Geometry: outlines --------------------------------------------------------------------- */

/* The borders between one floor's open and solid tiles. It does not need the dungeon. */
typedef struct migung_outlines migung_outlines;

/* Rock and walls are always solid. Doorways are always open, locked ones too. */
typedef enum migung_blocks {
    MIGUNG_BLOCKS_SIGHT = 0,  /* water is open */
    MIGUNG_BLOCKS_WALKING = 1 /* water is solid */
} migung_blocks;

/* A closed loop, whose last point joins its first. Point (x, y) is the top left corner of tile
 * (x, y), and the loop turns at every one. Open ground is on its right as drawn with y down, so it
 * runs clockwise round a room and anticlockwise round a pillar. Loops never cross, but touch where
 * two open tiles meet only at a corner. */
typedef struct migung_outline {
    const migung_cell *points; /* the first is the leftmost of the topmost eastward side */
    int32_t point_count;       /* 4 or more */
    int32_t is_island;         /* 1 if it has solid tiles inside and open ones outside */
} migung_outline;

/* Outlines are in the order of their first points, row after row. */
MIGUNG_API migung_status migung_floor_outlines(const migung_dungeon *dungeon, int32_t floor,
                                               migung_blocks blocks, migung_outlines **outlines,
                                               migung_error *error);
MIGUNG_API void migung_outlines_free(migung_outlines *outlines);

MIGUNG_API int32_t migung_outline_count(const migung_outlines *outlines);
MIGUNG_API const migung_outline *migung_outline_at(const migung_outlines *outlines, int32_t index);

/* ---- Geometry: boxes ------------------------------------------------------------------------ */

/* A few rectangles that cover one floor's solid tiles exactly and never overlap, for colliders. It
 * does not need the dungeon. */
typedef struct migung_boxes migung_boxes;

typedef struct migung_box {
    int32_t x, y, w, h;
} migung_box;

/* In linear time. Boxes are in the order of their top left tiles, row after row. */
MIGUNG_API migung_status migung_floor_boxes(const migung_dungeon *dungeon, int32_t floor,
                                            migung_blocks blocks, migung_boxes **boxes,
                                            migung_error *error);
MIGUNG_API void migung_boxes_free(migung_boxes *boxes);

MIGUNG_API int32_t migung_box_count(const migung_boxes *boxes);
MIGUNG_API const migung_box *migung_box_at(const migung_boxes *boxes, int32_t index);

/* ---- Geometry: the 3D mesh ------------------------------------------------------------------ */

/* Settings, and the triangles of the floor that was last built. It does not need the dungeon.
 *
 * The axes are glTF's: right-handed with Y up, the map's x along X and its y along Z. The origin
 * is the top left corner of tile (0, 0), on the ground. Triangles run anticlockwise seen from the
 * front. A texture repeats once a tile's length, and v runs down a wall. */
typedef struct migung_mesh migung_mesh;

typedef enum migung_mesh_flag {
    MIGUNG_MESH_CEILINGS = 1,   /* with ceilings and lintels, in place of wall tops and outsides */
    MIGUNG_MESH_CLOCKWISE = 2,  /* triangles run clockwise seen from the front */
    MIGUNG_MESH_LEFT_HANDED = 4 /* the map's y runs along -Z */
} migung_mesh_flag;

typedef enum migung_surface {
    MIGUNG_SURFACE_FLOOR = 0,
    MIGUNG_SURFACE_WALL = 1, /* also lintels, banks of water and the sides of stair wells */
    MIGUNG_SURFACE_CEILING = 2,
    MIGUNG_SURFACE_WATER = 3,
    MIGUNG_SURFACE_STAIRS = 4,
    MIGUNG_SURFACE_WALL_TOP = 5,
    MIGUNG_SURFACE_OUTSIDE = 6 /* the backs of walls, which face the rock */
} migung_surface;

/* One surface of one room or passage, under one kind of terrain. It is never empty. */
typedef struct migung_mesh_part {
    const float *positions;  /* x, y and z of each vertex */
    const float *normals;    /* likewise, of length 1 */
    const float *uvs;        /* u and v of each vertex */
    const uint32_t *indices; /* three a triangle, counted from this part's first vertex */
    int32_t vertex_count;
    int32_t index_count;
    int32_t surface; /* a migung_surface */
    int32_t room;    /* or MIGUNG_NONE; a doorway belongs to its room */
    int32_t passage; /* or MIGUNG_NONE; never both a room and a passage */
    int32_t terrain; /* the kind that lies on a floor or on water; 0 for none */
} migung_mesh_part;

/* An empty mesh with tiles of 2, walls of 3 and no flags, or NULL without memory. */
MIGUNG_API migung_mesh *migung_mesh_new(void);
MIGUNG_API migung_mesh *migung_mesh_new_with(const migung_allocator *allocator);
MIGUNG_API void migung_mesh_free(migung_mesh *mesh);

/* Settings apply from the next build. Each length is from 0.001 to 10,000, in any unit. `flags` is
 * a sum of migung_mesh_flag. */
MIGUNG_API migung_status migung_mesh_set_size(migung_mesh *mesh, float tile_length,
                                              float wall_height, migung_error *error);
MIGUNG_API migung_status migung_mesh_set_flags(migung_mesh *mesh, uint32_t flags,
                                               migung_error *error);

/* How far to lower each floor below the one before, so that the stairs meet: 1.25 walls. */
MIGUNG_API float migung_mesh_floor_spacing(const migung_mesh *mesh);

/* Replaces the parts with those of one floor, in linear time, and with the same floats on every
 * platform. On failure, the mesh is left empty. */
MIGUNG_API migung_status migung_mesh_build(migung_mesh *mesh, const migung_dungeon *dungeon,
                                           int32_t floor, migung_error *error);

/* Parts last until the next build. Those of neither a room nor a passage come first, then each
 * room's, then each passage's, and within those they are in the order of their surfaces,
 * and then of their terrain. */
MIGUNG_API int32_t migung_mesh_part_count(const migung_mesh *mesh);
MIGUNG_API const migung_mesh_part *migung_mesh_part_at(const migung_mesh *mesh, int32_t index);

/* ---- Geometry: placing things in the world -------------------------------------------------- */

/* These follow a mesh's sizes and flags, so that things stand where its triangles are. It need not
 * have been built. Floor 0 has its ground at 0, and each floor lies one spacing below the last. */

/* The layouts of both are fixed for good. */
typedef struct migung_vector {
    float x, y, z;
} migung_vector;

/* For a model that stands on its origin and faces north: scale it, turn it, and then move it. */
typedef struct migung_placement {
    migung_vector position;
    migung_vector scale;
    float yaw_degrees; /* about Y; anticlockwise from above, or clockwise if left-handed */
} migung_placement;

/* Where a point of the map is, on a floor's ground. Whole numbers are the corners of tiles, so
 * (0, 0) is where that floor's mesh goes, and the middle of a tile is at (x + 0.5, y + 0.5). */
MIGUNG_API void migung_world_point(const migung_mesh *mesh, int32_t floor, float x, float y,
                                   migung_vector *point);

/* Finds the tile that holds a point, and returns 1. Beside the map it returns 0, and writes
 * nothing. A floor reaches up to its ceiling, and all that is above or below the dungeon counts as
 * the nearest floor. */
MIGUNG_API int32_t migung_world_locate(const migung_mesh *mesh, const migung_dungeon *dungeon,
                                       const migung_vector *point, migung_place *place);

/* For a model of a prefab as it is drawn, with its top row to the north and its origin in the
 * middle. A mirrored room has a scale of -1 along X. */
MIGUNG_API void migung_world_room(const migung_mesh *mesh, int32_t floor, const migung_room *room,
                                  migung_placement *placement);

/* For a leaf that is one tile wide, which is stretched along X to fill its doorway. */
MIGUNG_API void migung_world_door(const migung_mesh *mesh, int32_t floor, const migung_door *door,
                                  migung_placement *placement);

/* In the middle of its tile, with its back to its wall if it has one. */
MIGUNG_API void migung_world_marker(const migung_mesh *mesh, int32_t floor,
                                    const migung_marker *marker, migung_placement *placement);

/* ---- Checking ------------------------------------------------------------------------------- */

typedef struct migung_fault {
    int32_t guarantee;   /* its number in the manual, from 1 */
    int32_t floor;       /* MIGUNG_NONE for the dungeon as a whole */
    int32_t x, y;        /* MIGUNG_NONE where no one tile is at fault */
    const char *message; /* complete, with the floor and the place */
} migung_fault;

/* The fault lasts until the visitor returns. Return 0 to stop, or 1 to hear of the next. */
typedef int32_t (*migung_fault_visitor)(void *context, const migung_fault *fault);

/* Tests every guarantee against the tiles, in linear time, by code that shares no logic with the
 * generator. Returns MIGUNG_UNSOUND, with the first fault in `error`, if there is any. `visitor`
 * may be NULL. */
MIGUNG_API migung_status migung_check(const migung_dungeon *dungeon, migung_fault_visitor visitor,
                                      void *context, migung_error *error);

/* ---- Metrics -------------------------------------------------------------------------------- */

/* Describes a number by which dungeons can be compared. Later releases add metrics at the end of
 * the table, so an index keeps its meaning. The manual defines each one exactly. */
typedef struct migung_metric {
    const char *name; /* such as "dead_ends" */
    const char *help; /* one line */
    int32_t scale;    /* 1 for a count; 1000 for a share from 0 to 1, whose value is thousandths */
} migung_metric;

MIGUNG_API int32_t migung_metric_count(void);
MIGUNG_API const migung_metric *migung_metric_at(int32_t index);

/* The index of a metric, or MIGUNG_NONE. */
MIGUNG_API int32_t migung_metric_find(const char *name);

/* Measures all floors together, and writes the values of the first `count` metrics, or nothing on
 * failure. An unsound dungeon is measured too; with no walk-through, that has a length of 0. */
MIGUNG_API migung_status migung_measure(const migung_dungeon *dungeon, int32_t *values,
                                        int32_t count, migung_error *error);

/* ---- Building a dungeon from stored parts --------------------------------------------------- */

/* For readers of files. It refuses what would make a getter unsafe or meaningless, such as a room
 * off the map or an index of nothing, and leaves soundness to migung_check. */
typedef struct migung_builder migung_builder;

/* The size is the recipe's, which is copied. NULL without memory. */
MIGUNG_API migung_builder *migung_builder_new(const migung_recipe *recipe, uint64_t seed);
MIGUNG_API void migung_builder_free(migung_builder *builder);

/* Gives the number that stands for a role, a marker kind or a prefab. */
MIGUNG_API migung_status migung_builder_name(migung_builder *builder, const char *text,
                                             int32_t *name, migung_error *error);

/* Starts the next floor from `length` tiles, which must be width * height. */
MIGUNG_API migung_status migung_builder_add_floor(migung_builder *builder, const uint8_t *tiles,
                                                  size_t length, migung_error *error);

/* Gives the newest floor its terrain, as migung_floor_terrain would return it. It is copied. */
MIGUNG_API migung_status migung_builder_set_terrain(migung_builder *builder, const uint8_t *terrain,
                                                    size_t length, migung_error *error);

/* Gives the newest floor a flow, before its rooms and locks. Both texts are copied. On a floor
 * without one, a room's `flow` is ignored. */
MIGUNG_API migung_status migung_builder_set_flow(migung_builder *builder, const char *name,
                                                 const char *text, migung_error *error);

/* Each adds to the newest floor; `size` is the sizeof of the struct. Add a thing after those that
 * it indexes. The builder works out a node's `first_child`, a room's `door_count`, and a door's
 * `passage` and `facing`, and ignores what they are given as. Give a room's `depth` as MIGUNG_NONE
 * to have that and `on_route` worked out too, along the way with the fewest passages. */
MIGUNG_API migung_status migung_builder_add_node(migung_builder *builder, const migung_node *node,
                                                 size_t size, migung_error *error);
MIGUNG_API migung_status migung_builder_add_room(migung_builder *builder, const migung_room *room,
                                                 size_t size, migung_error *error);
MIGUNG_API migung_status migung_builder_add_door(migung_builder *builder, const migung_door *door,
                                                 size_t size, migung_error *error);
MIGUNG_API migung_status migung_builder_add_marker(migung_builder *builder,
                                                   const migung_marker *marker, size_t size,
                                                   migung_error *error);
MIGUNG_API migung_status migung_builder_add_lock(migung_builder *builder, const migung_lock *lock,
                                                 size_t size, migung_error *error);

/* Hands the dungeon over. The builder must still be freed, and is of no other use. */
MIGUNG_API migung_status migung_builder_finish(migung_builder *builder, migung_dungeon **dungeon,
                                               migung_error *error);

#ifdef __cplusplus
}
#endif

#endif

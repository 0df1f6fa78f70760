#include "recipe/keys/options.h"

#include "recipe/recipe.h"
#include "recipe/values/prose.h"

/* Each default is written once, in its canonical spelling, and gives both the text and the number.
 * The compiler rounds a fraction to thousandths: no floating point is left at run time. */
#define MG_THOUSANDTHS(fraction) ((int32_t)((fraction)*1000.0 + 0.5))

/* `scope` is FLOOR for a key that a tier may set, and else DUNGEON. */
#define MG_OPTION(scope, key, field, type, text, number, min, max, choices, help)                  \
    {                                                                                              \
        {key, text, help, MIGUNG_OPTION_##type, min, max, choices},                                \
            {"tier.NAME." key, text, help, MIGUNG_OPTION_##type, min, max, choices},               \
            MG_SCOPE_##scope, number, offsetof(mg_settings, field)                                 \
    }
#define MG_INTEGER(scope, key, field, value, min, max, help)                                       \
    MG_OPTION(scope, key, field, INTEGER, #value, value, min, max, "", help)
#define MG_FRACTION(scope, key, field, value, min, max, help)                                      \
    MG_OPTION(scope, key, field, FRACTION, #value, MG_THOUSANDTHS(value), MG_THOUSANDTHS(min),     \
              MG_THOUSANDTHS(max), "", help)
#define MG_BOOLEAN(scope, key, field, value, help)                                                 \
    MG_OPTION(scope, key, field, BOOLEAN, #value, value, 0, 1, "", help)
#define MG_LIST(scope, key, field, value, min, max, help)                                          \
    MG_OPTION(scope, key, field, INTEGER_LIST, #value, value, min, max, "", help)
#define MG_CHOICE(scope, key, field, usual, others, help)                                          \
    MG_OPTION(scope, key, field, CHOICE, usual, 0, 0, 0, usual "," others, help)
#define MG_POINT(scope, key, field, help)                                                          \
    MG_OPTION(scope, key, field, POINT, "none", MIGUNG_NONE, 0, 8191, "", help)
#define MG_SHAPE(name, shape, value, help)                                                         \
    MG_FRACTION(FLOOR, "shapes." name, shape_weights[MG_SHAPE_##shape], value, 0, 1000, help)

/* Keys of one group stay together. Recipe codes follow this order, so rows never change places. */
static const mg_option option_table[] = {
    MG_INTEGER(DUNGEON, "edition", edition, 1, 1, 2,
               "Which rules make the dungeon. 2 has the better ones; 1 keeps the dungeons of "
               "recipes that name none."),
    MG_OPTION(DUNGEON, "title", title, TEXT, "", 0, 0, MG_LONGEST_TITLE_BYTES, "",
              "The dungeon's name, which heads its printed pages."),

    MG_INTEGER(DUNGEON, "map.width", map_width, 80, 1, 8192, "The width of each floor, in tiles."),
    MG_INTEGER(DUNGEON, "map.height", map_height, 50, 1, 8192,
               "The height of each floor, in tiles."),
    MG_CHOICE(FLOOR, "map.layout", map_layout, "rooms", "building",
              "Whether rooms stand apart, joined by corridors, or share walls along hallways."),
    MG_OPTION(FLOOR, "map.mask", map_mask, MASK, "", 0, 1, MG_MASK_LONGEST_SIDE, "",
              "The map's outline: lines of . and _, stretched over the map. All under a _ stays "
              "rock."),

    MG_INTEGER(FLOOR, "split.min_width", split_min_width, 10, 3, 8192,
               "The width of the narrowest leaf. The map is cut into leaves, and each room has one "
               "to itself."),
    MG_INTEGER(FLOOR, "split.min_height", split_min_height, 10, 3, 8192,
               "The height of the shortest leaf."),
    MG_INTEGER(FLOOR, "split.max_size", split_max_size, 0, 0, 8192,
               "Cut only nodes with a side above this. 0 cuts for as long as the minimums allow."),
    MG_INTEGER(FLOOR, "split.iterations", split_iterations, 0, 0, 100000000,
               "How many nodes are taken from the queue, cut or not. 0 is no limit."),
    MG_BOOLEAN(FLOOR, "split.balanced", split_balanced, true,
               "Whether a node's shape picks the axis of its cut, and cuts stay near the middle."),
    MG_FRACTION(FLOOR, "split.wide_ratio", split_wide_ratio, 1.25, 0, 100,
                "A balanced cut divides the width when width / height is at least this."),
    MG_FRACTION(FLOOR, "split.tall_ratio", split_tall_ratio, 0.6, 0, 100,
                "A balanced cut divides the height when width / height is under this."),
    MG_FRACTION(FLOOR, "split.range", split_range, 1, 0, 10,
                "How far a balanced cut may stray: 0 cuts at the middle, 1 anywhere legal. Above "
                "1, a cut that strays too far returns to the middle."),
    MG_FRACTION(FLOOR, "split.stop_chance", split_stop_chance, 0, 0, 1,
                "The chance that a small node stays whole, which mixes in larger rooms."),

    MG_INTEGER(FLOOR, "rooms.margin_x", rooms_margin_x, 2, 1, 4095,
               "The fewest tiles from a leaf's left and right edges to its room's floor, the wall "
               "included."),
    MG_INTEGER(FLOOR, "rooms.margin_y", rooms_margin_y, 2, 1, 4095,
               "The fewest tiles from a leaf's top and bottom edges to its room's floor, the wall "
               "included."),
    MG_FRACTION(FLOOR, "rooms.start_weight", rooms_start_weight, 0.3, 0, 1,
                "How far in a room may start, as a share of the space within the margins."),
    MG_FRACTION(FLOOR, "rooms.size_weight", rooms_size_weight, 0.75, 0, 1,
                "The least share of the space within the margins that a room spans."),
    MG_INTEGER(FLOOR, "rooms.min_size", rooms_min_size, 3, 1, 8190,
               "The shortest side of a plain room's floor. Walls are extra."),
    MG_LIST(FLOOR, "rooms.count", rooms_count, 0, 0, 10000000,
            "Exactly this many rooms, or a list by floor such as 8,10,3. 0 is one room a leaf."),
    MG_INTEGER(FLOOR, "rooms.count_per_floor", rooms_count_per_floor, 0, -1000000, 1000000,
               "Rooms added on each floor past the last one in rooms.count, unless that is 0."),
    MG_FRACTION(FLOOR, "rooms.prefab_share", rooms_prefab_share, 0.5, 0, 1,
                "The share of rooms that take a prefab, where one fits."),
    MG_CHOICE(FLOOR, "rooms.start_edge", rooms_start_edge, "any", "north,east,south,west",
              "The edge of the map that the leaf of the first floor's start room touches."),

    MG_SHAPE("rectangle", RECTANGLE, 1,
             "The weight of rectangles among the rooms that take no prefab."),
    MG_SHAPE("round", ROUND, 0, "The weight of round rooms."),
    MG_SHAPE("cross", CROSS, 0, "The weight of rooms in the shape of a cross."),
    MG_SHAPE("l", L, 0, "The weight of rooms in the shape of an L."),
    MG_SHAPE("t", T, 0, "The weight of rooms in the shape of a T."),
    MG_SHAPE("pillared", PILLARED, 0, "The weight of halls with rows of pillars."),
    MG_SHAPE("cave", CAVE, 0,
             "The weight of caves, which fill their leaves and run into each other."),

    MG_INTEGER(FLOOR, "corridors.width", corridors_width, 1, 1, 4,
               "The width of corridors and doorways, in tiles."),
    MG_FRACTION(FLOOR, "corridors.loops", corridors_loops, 0.2, 0, 1,
                "Loops per room. 0 leaves exactly one way between any two rooms."),
    MG_INTEGER(FLOOR, "corridors.max_length", corridors_max_length, 0, 0, 1000000,
               "The most corridor tiles in one passage, divided by its width. 0 is no limit."),
    MG_FRACTION(FLOOR, "corridors.winding", corridors_winding, 0, 0, 1,
                "The share of passages that wander and swell, like tunnels."),
    MG_BOOLEAN(FLOOR, "corridors.clearance", corridors_clearance, false,
               "Whether a square as wide as the corridors must reach every room. Narrow sockets "
               "are then widened, and ways are knocked through prefabs and shapes."),

    MG_FRACTION(FLOOR, "doors.arch_share", doors_arch_share, 0.2, 0, 1,
                "The share of doorways that are open arches rather than doors."),
    MG_FRACTION(FLOOR, "doors.secret_share", doors_secret_share, 0, 0, 1,
                "The share of doorways that are secret, as far as the floor can be won without "
                "finding any."),

    MG_INTEGER(DUNGEON, "floors.count", floors_count, 1, 1, 256,
               "The number of floors, joined by stairs."),
    MG_INTEGER(DUNGEON, "floors.first", floors_first, 1, 1, MG_LAST_FLOOR_NUMBER,
               "The number of the first floor, for every rule that counts floors. Above 1, its "
               "start is stairs up."),
    MG_POINT(DUNGEON, "floors.entry", floors_entry, "The tile of the first floor's start."),
    MG_BOOLEAN(DUNGEON, "floors.continues", floors_continues, false,
               "Whether the last floor's exit is stairs down."),

    MG_INTEGER(FLOOR, "locks.count", locks_count, 0, 0, 64,
               "Locks on each floor, each with its key."),
};

_Static_assert(sizeof option_table / sizeof *option_table == MG_OPTION_COUNT,
               "MG_OPTION_COUNT counts the rows");

const mg_option *mg_option_at(int32_t index) {
    return &option_table[index];
}

int32_t mg_option_find(mg_span key) {
    for (int32_t index = 0; index < MG_OPTION_COUNT; index++) {
        if (mg_span_is(key, option_table[index].about.key))
            return index;
    }
    return MIGUNG_NONE;
}

int32_t migung_option_count(void) {
    return MG_OPTION_COUNT;
}

const migung_option *migung_option_at(int32_t index) {
    return index >= 0 && index < MG_OPTION_COUNT ? &option_table[index].about : NULL;
}

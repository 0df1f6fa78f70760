#include "recipe/keys/options.h"

#include "recipe/recipe.h"

/* Each default is written once, in its canonical spelling, and gives both the text and the number.
 * The compiler rounds a fraction to thousandths: no floating point is left at run time. */
#define MG_THOUSANDTHS(fraction) ((int32_t)((fraction)*1000.0 + 0.5))
#define MG_FIELD(name) offsetof(migung_recipe, settings.name)

#define MG_INTEGER(key, field, value, min, max, help)                                              \
    { {key, #value, help, MIGUNG_OPTION_INTEGER, min, max, ""}, value, MG_FIELD(field) }
#define MG_FRACTION(key, field, value, min, max, help)                                             \
    {                                                                                              \
        {key, #value, help, MIGUNG_OPTION_FRACTION, MG_THOUSANDTHS(min), MG_THOUSANDTHS(max), ""}, \
            MG_THOUSANDTHS(value), MG_FIELD(field)                                                 \
    }
#define MG_BOOLEAN(key, field, value, help)                                                        \
    { {key, #value, help, MIGUNG_OPTION_BOOLEAN, 0, 1, ""}, value, MG_FIELD(field) }
/* The default is the first choice. */
#define MG_CHOICE(key, field, first, others, help)                                                 \
    { {key, first, help, MIGUNG_OPTION_CHOICE, 0, 0, first "," others}, 0, MG_FIELD(field) }
#define MG_POINT(key, field, help)                                                                 \
    { {key, "none", help, MIGUNG_OPTION_POINT, 0, 8191, ""}, MIGUNG_NONE, MG_FIELD(field) }
#define MG_LIST(key, list, value, min, max, help)                                                  \
    {                                                                                              \
        {key, #value, help, MIGUNG_OPTION_INTEGER_LIST, min, max, ""}, value,                      \
            offsetof(migung_recipe, list)                                                          \
    }

/* Keys of one group stay together. Recipe codes follow this order, so rows never change places. */
static const mg_option option_table[] = {
    MG_INTEGER("edition", edition, 1, 1, 2,
               "Which rules make the dungeon. 2 has the better ones; 1 keeps the dungeons of "
               "recipes that name none."),

    MG_INTEGER("map.width", map_width, 80, 1, 8192, "The width of each floor, in tiles."),
    MG_INTEGER("map.height", map_height, 50, 1, 8192, "The height of each floor, in tiles."),

    MG_INTEGER("split.min_width", split_min_width, 10, 3, 8192,
               "The width of the narrowest leaf. The map is cut into leaves, and each room has one "
               "to itself."),
    MG_INTEGER("split.min_height", split_min_height, 10, 3, 8192,
               "The height of the shortest leaf."),
    MG_INTEGER("split.max_size", split_max_size, 0, 0, 8192,
               "Cut only nodes with a side above this. 0 cuts for as long as the minimums allow."),
    MG_INTEGER("split.iterations", split_iterations, 0, 0, 100000000,
               "How many nodes are taken from the queue, cut or not. 0 is no limit."),
    MG_BOOLEAN("split.balanced", split_balanced, true,
               "Whether a node's shape picks the axis of its cut, and cuts stay near the middle."),
    MG_FRACTION("split.wide_ratio", split_wide_ratio, 1.25, 0, 100,
                "A balanced cut divides the width when width / height is at least this."),
    MG_FRACTION("split.tall_ratio", split_tall_ratio, 0.6, 0, 100,
                "A balanced cut divides the height when width / height is under this."),
    MG_FRACTION("split.range", split_range, 1, 0, 10,
                "How far a balanced cut may stray: 0 cuts at the middle, 1 anywhere legal. Above "
                "1, a cut that strays too far returns to the middle."),
    MG_FRACTION("split.stop_chance", split_stop_chance, 0, 0, 1,
                "The chance that a small node stays whole, which mixes in larger rooms."),

    MG_INTEGER("rooms.margin_x", rooms_margin_x, 2, 1, 4095,
               "The fewest tiles from a leaf's left and right edges to its room's floor, the wall "
               "included."),
    MG_INTEGER("rooms.margin_y", rooms_margin_y, 2, 1, 4095,
               "The fewest tiles from a leaf's top and bottom edges to its room's floor, the wall "
               "included."),
    MG_FRACTION("rooms.start_weight", rooms_start_weight, 0.3, 0, 1,
                "How far in a room may start, as a share of the space within the margins."),
    MG_FRACTION("rooms.size_weight", rooms_size_weight, 0.75, 0, 1,
                "The least share of the space within the margins that a room spans."),
    MG_INTEGER("rooms.min_size", rooms_min_size, 3, 1, 8190,
               "The shortest side of a plain room's floor. Walls are extra."),
    MG_LIST("rooms.count", rooms_count, 0, 0, 10000000,
            "Exactly this many rooms, or a list by floor such as 8,10,3. 0 is one room a leaf."),
    MG_INTEGER("rooms.count_per_floor", rooms_count_per_floor, 0, -1000000, 1000000,
               "Rooms added on each floor past the last one in rooms.count, unless that is 0."),
    MG_FRACTION("rooms.prefab_share", rooms_prefab_share, 0.5, 0, 1,
                "The share of rooms that take a prefab, where one fits."),
    MG_CHOICE("rooms.start_edge", rooms_start_edge, "any", "north,east,south,west",
              "The edge of the map that the leaf of the first floor's start room touches."),

    MG_INTEGER("corridors.width", corridors_width, 1, 1, 4,
               "The width of corridors and doorways, in tiles."),
    MG_FRACTION("corridors.loops", corridors_loops, 0.2, 0, 1,
                "Loops per room. 0 leaves exactly one way between any two rooms."),
    MG_INTEGER("corridors.max_length", corridors_max_length, 0, 0, 1000000,
               "The most corridor tiles in one passage, divided by its width. 0 is no limit."),

    MG_FRACTION("doors.arch_share", doors_arch_share, 0.2, 0, 1,
                "The share of doorways that are open arches rather than doors."),
    MG_FRACTION("doors.secret_share", doors_secret_share, 0, 0, 1,
                "The share of doorways that are secret, as far as the floor can be won without "
                "finding any."),

    MG_INTEGER("floors.count", floors_count, 1, 1, 256, "The number of floors, joined by stairs."),
    MG_INTEGER("floors.first", floors_first, 1, 1, MG_LAST_FLOOR_NUMBER,
               "The number of the first floor, for every rule that counts floors. Above 1, its "
               "start is stairs up."),
    MG_POINT("floors.entry", floors_entry, "The tile of the first floor's start."),
    MG_BOOLEAN("floors.continues", floors_continues, false,
               "Whether the last floor's exit is stairs down."),

    MG_INTEGER("locks.count", locks_count, 0, 0, 64, "Locks on each floor, each with its key."),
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

#include "recipe/keys/patterns.h"

#include "recipe/drawing/drawing.h"
#include "recipe/drawing/legend.h"
#include "recipe/keys/settings.h"
#include "recipe/values/prose.h"

/* ---- The tables ----------------------------------------------------------------------------- */

#define MG_PREFAB_KEY(name, member, type, value, min, max, help)                                   \
    {                                                                                              \
        .about = {"prefab.NAME." #name, value, help, MIGUNG_OPTION_##type, min, max, ""},          \
        .field = #name, .offset = offsetof(mg_prefab, member)                                      \
    }
#define MG_SPAWN_KEY(name, type, value, min, max, choices, help)                                   \
    {                                                                                              \
        .about = {"spawn.KIND." #name, value, help, MIGUNG_OPTION_##type, min, max, choices},      \
        .field = #name, .offset = offsetof(mg_spawn, name)                                         \
    }
#define MG_FLOW_KEY(family, name, member, type, value, min, max, help)                             \
    {                                                                                              \
        .about = {#family ".NAME." #name, value, help, MIGUNG_OPTION_##type, min, max, ""},        \
        .field = #name, .offset = offsetof(mg_flow_record, member)                                 \
    }
#define MG_TERRAIN_KEY(name, member, type, value, min, max, choices, help)                         \
    {                                                                                              \
        .about = {"terrain.NAME." #name, value, help, MIGUNG_OPTION_##type, min, max, choices},    \
        .field = #name, .offset = offsetof(mg_terrain, member)                                     \
    }

/* Recipe codes follow this order, so rows never change places. */
static const mg_pattern prefab_patterns[] = {
    MG_PREFAB_KEY(map, map, DRAWING, "", 3, MG_LONGEST_DRAWING_SIDE,
                  "The room, drawn a row a line: # wall, . floor, ~ water, _ or space outside, + a "
                  "socket on the outline or a door inside it, < the start, > the exit, and a "
                  "letter a marker or what the legend says."),
    MG_PREFAB_KEY(weight, weight, FRACTION, "1", 0, 1000000 * MG_ONE,
                  "Its chance, relative to other prefabs that fit. 0 places it only for its min."),
    MG_PREFAB_KEY(min, min, INTEGER, "0", 0, MG_MOST_REQUIRED_PREFABS,
                  "The fewest on each floor where it is allowed."),
    MG_PREFAB_KEY(max, max, INTEGER, "10000000", 0, 10000000, "The most on each floor."),
    MG_PREFAB_KEY(floors, floors, FLOORS, "all", 1, MG_LAST_FLOOR_NUMBER,
                  "The floors where it is allowed, counted from 1."),
    MG_PREFAB_KEY(rotate, rotate, BOOLEAN, "true", 0, 1, "Whether it may be given quarter turns."),
    MG_PREFAB_KEY(mirror, mirror, BOOLEAN, "true", 0, 1, "Whether it may be mirrored."),
    MG_PREFAB_KEY(role, role, NAME, "", 0, MG_LONGEST_NAME_BYTES,
                  "Its room's role: start, exit, boss or treasure, which steer where it goes, or a "
                  "name of your own."),
    {.about = {"prefab.NAME.markers.LETTER", "",
               "The kind of marker that a letter of the map stands for.", MIGUNG_OPTION_NAME, 0,
               MG_LONGEST_NAME_BYTES, ""},
     .field = "markers",
     .offset = offsetof(mg_prefab, marker_kinds),
     .has_letter = true},
    MG_PREFAB_KEY(at, at, POINT, "none", 0, 8191,
                  "The tile of its drawing's top left corner. It then stands there, once and "
                  "unturned, on each floor where it is allowed."),
    MG_PREFAB_KEY(walled, walled, BOOLEAN, "false", 0, 1,
                  "Whether wall is added wherever its map is open to the outside."),
    {.about = {"prefab.NAME.legend.LETTER", "",
               "What a letter of the map stands for: choices, of which each tile picks one by "
               "weight. Each is floor, wall, water, door or secret, as in 3 floor grass, water "
               "lava, floor with chest.",
               MIGUNG_OPTION_NAME_LIST, 0, MG_MOST_CHOICES, ""},
     .field = "legend",
     .offset = offsetof(mg_prefab, legend),
     .has_letter = true},
    MG_PREFAB_KEY(counts_as, counts_as, NAME, "", 0, MG_LONGEST_NAME_BYTES,
                  "With at: another prefab, towards whose min and max it counts."),
    MG_PREFAB_KEY(title, title, TEXT, "", 0, MG_LONGEST_TITLE_BYTES,
                  "What a printed key calls its room, in place of its name."),
    MG_PREFAB_KEY(note, note, TEXT, "", 0, MG_LONGEST_NOTE_BYTES,
                  "What a printed key says of its room."),
};

static const mg_pattern spawn_patterns[] = {
    MG_SPAWN_KEY(count, RANGE, "0", 0, 1000000, "",
                 "How many markers of this kind each floor gets, beside those of per_room and "
                 "density."),
    MG_SPAWN_KEY(count_per_floor, INTEGER, "0", 0, 1000000, "",
                 "Added to count on each floor of the rule after its first."),
    MG_SPAWN_KEY(per_room, RANGE, "0", 0, 1000000, "",
                 "How many each room gets, among the rooms that the rule allows."),
    MG_SPAWN_KEY(density, FRACTION, "0", 0, MG_ONE, "",
                 "The share that gets one, among the tiles that the rule allows."),
    MG_SPAWN_KEY(place, CHOICE, "anywhere", 0, 0, "anywhere,wall,corner,open,dead_end",
                 "Where one may stand: anywhere, by a wall, in a corner, in the open with floor "
                 "all round, or in a room with one way in."),
    MG_SPAWN_KEY(floors, FLOORS, "all", 1, MG_LAST_FLOOR_NUMBER, "",
                 "The floors where the rule holds, counted from 1."),
    MG_SPAWN_KEY(roles, NAME_LIST, "", 0, MG_MOST_SPAWN_ROLES, "",
                 "The roles of the rooms that the rule allows. If empty, all but the start room."),
    MG_SPAWN_KEY(solid, BOOLEAN, "false", 0, 1, "",
                 "Whether its markers block the way. The rest of the floor stays in one piece, and "
                 "one can stand beside each."),
    MG_SPAWN_KEY(min_distance, INTEGER, "0", 0, 1000000, "",
                 "The fewest straight steps from the floor's start to one of its markers."),
    MG_SPAWN_KEY(terrain, NAME, "", 0, MG_LONGEST_NAME_BYTES, "",
                 "The terrain that its markers stand on, or beside if that blocks walking. If "
                 "empty, any or none."),
};

static const mg_pattern tier_patterns[] = {
    {.about = {"tier.NAME.floors", "all", "The floors where the tier's keys hold, counted from 1.",
               MIGUNG_OPTION_FLOORS, 1, MG_LAST_FLOOR_NUMBER, ""},
     .field = "floors",
     .offset = offsetof(mg_tier, floors)},
};

static const mg_pattern flow_patterns[] = {
    MG_FLOW_KEY(flow, map, chart, FLOW, "", 0, MG_MOST_FLOW_BYTES,
                "The floor's rooms and links, from start to exit, as a Mermaid flowchart: --- is "
                "open, --> one way and -.- secret, and labels hold roles, keys, locks and pieces."),
    MG_FLOW_KEY(flow, weight, weight, FRACTION, "1", 0, 1000000 * MG_ONE,
                "Its chance, relative to other flows that the floor allows. 0 switches it off."),
    MG_FLOW_KEY(flow, floors, floors, FLOORS, "all", 1, MG_LAST_FLOOR_NUMBER,
                "The floors where it is allowed, counted from 1."),
    {.about = {"flow.NAME.note.ID", "", "What a printed key says of the room with that id.",
               MIGUNG_OPTION_TEXT, 0, MG_LONGEST_NOTE_BYTES, ""},
     .field = "note",
     .offset = offsetof(mg_flow_record, notes),
     .has_id = true},
};

static const mg_pattern piece_patterns[] = {
    MG_FLOW_KEY(piece, map, chart, FLOW, "", 0, MG_MOST_FLOW_BYTES,
                "A small flow that fills in a label's piece=NAME. For a link, it runs from the "
                "room in to the room out. For a room, it hangs on in and has no out."),
    MG_FLOW_KEY(piece, weight, weight, FRACTION, "1", 0, 1000000 * MG_ONE,
                "Its chance, relative to other pieces of its group. 0 switches it off."),
    MG_FLOW_KEY(piece, group, group, NAME, "", 0, MG_LONGEST_NAME_BYTES,
                "A second name that it answers to, and may share with other pieces."),
};

static const mg_pattern terrain_patterns[] = {
    MG_TERRAIN_KEY(cost, about.cost, INTEGER, "1", 0, 255, "",
                   "What a step onto it is multiplied by. 0 blocks walking, and makes the tile ~."),
    MG_TERRAIN_KEY(color, about.color, COLOR, "#4f8fba", 0, 0xFFFFFF, "",
                   "Its colour in pictures and exports."),
    MG_TERRAIN_KEY(place, place, CHOICE, "none", 0, 0, "none,patch,lake,river,bridge",
                   "Where it lies: only where a prefab draws it, in patches on open ground, in "
                   "lakes that eat through walls, in a river across the map, or wherever a way "
                   "crosses terrain that blocks walking."),
    MG_TERRAIN_KEY(size, size, RANGE, "0", 0, 1 << 26, "",
                   "The tiles of a patch or a lake, or the width of a river. 0 is 12..40 for a "
                   "patch, a sixteenth of the map for a lake, and 2..4 for a river."),
    MG_TERRAIN_KEY(count, count, RANGE, "1", 0, MG_MOST_TERRAIN_COUNT, "",
                   "How many patches, lakes or rivers each floor gets."),
    MG_TERRAIN_KEY(floors, floors, FLOORS, "all", 1, MG_LAST_FLOOR_NUMBER, "",
                   "The floors where it is placed, counted from 1."),
};

enum {
    TERRAIN_PATTERN_COUNT = sizeof terrain_patterns / sizeof *terrain_patterns,
    FLOW_PATTERN_COUNT = sizeof flow_patterns / sizeof *flow_patterns,
    PIECE_PATTERN_COUNT = sizeof piece_patterns / sizeof *piece_patterns,
    PREFAB_PATTERN_COUNT = sizeof prefab_patterns / sizeof *prefab_patterns,
    SPAWN_PATTERN_COUNT = sizeof spawn_patterns / sizeof *spawn_patterns,
    TIER_PATTERN_COUNT = sizeof tier_patterns / sizeof *tier_patterns
};

int32_t migung_option_pattern_count(void) {
    int32_t count = 0;
    for (int32_t family = 0; family < MG_FAMILY_COUNT; family++)
        count += mg_family_at(family)->pattern_count;
    for (int32_t option = 0; option < MG_OPTION_COUNT; option++)
        count += mg_option_at(option)->scope == MG_SCOPE_FLOOR;
    return count;
}

const migung_option *migung_option_pattern_at(int32_t index) {
    for (int32_t family = 0; family < MG_FAMILY_COUNT && index >= 0; family++) {
        if (index < mg_family_at(family)->pattern_count)
            return &mg_family_at(family)->patterns[index].about;
        index -= mg_family_at(family)->pattern_count;
        for (int32_t option = 0; family == MG_TIERS && option < MG_OPTION_COUNT; option++) {
            if (mg_option_at(option)->scope == MG_SCOPE_FLOOR && index-- == 0)
                return &mg_option_at(option)->in_tier;
        }
    }
    return NULL;
}

/* ---- The records ---------------------------------------------------------------------------- */

static void *pack_prefab(mg_packer *packer, const void *record) {
    mg_prefab copy = *(const mg_prefab *)record;
    copy.name = mg_pack_text(packer, copy.name);
    copy.map = mg_pack_prefab_map(packer, copy.map);
    copy.legend = mg_pack_legend(packer, copy.legend);
    copy.drawing = mg_pack_drawing(packer, copy.drawing);
    copy.fault = mg_pack_text(packer, copy.fault);
    mg_field_pack(packer, MIGUNG_OPTION_FLOORS, &copy.floors);
    copy.role = mg_pack_text(packer, copy.role);
    copy.counts_as = mg_pack_text(packer, copy.counts_as);
    copy.title = mg_pack_text(packer, copy.title);
    copy.note = mg_pack_text(packer, copy.note);
    for (int32_t letter = 0; letter < MG_LETTER_COUNT; letter++) {
        if (copy.marker_kinds[letter])
            copy.marker_kinds[letter] = mg_pack_text(packer, copy.marker_kinds[letter]);
    }
    return mg_pack(packer, &copy, sizeof copy);
}

static void *pack_spawn(mg_packer *packer, const void *record) {
    mg_spawn copy = *(const mg_spawn *)record;
    const char *roles[MG_MOST_SPAWN_ROLES] = {0};
    copy.kind = mg_pack_text(packer, copy.kind);
    copy.terrain = mg_pack_text(packer, copy.terrain);
    mg_field_pack(packer, MIGUNG_OPTION_FLOORS, &copy.floors);
    for (int32_t i = 0; i < copy.role_count; i++)
        roles[i] = mg_pack_text(packer, copy.roles[i]);
    copy.roles = (const char *const *)mg_pack(packer, (const void *)roles,
                                              (size_t)copy.role_count * sizeof *roles);
    return mg_pack(packer, &copy, sizeof copy);
}

static void *pack_tier(mg_packer *packer, const void *record) {
    mg_tier copy = *(const mg_tier *)record;
    copy.name = mg_pack_text(packer, copy.name);
    mg_field_pack(packer, MIGUNG_OPTION_FLOORS, &copy.floors);
    mg_settings_pack(packer, &copy.settings);
    return mg_pack(packer, &copy, sizeof copy);
}

static void *pack_flow_record(mg_packer *packer, const void *record) {
    mg_flow_record copy = *(const mg_flow_record *)record;
    copy.name = mg_pack_text(packer, copy.name);
    copy.chart = mg_pack_chart(packer, copy.chart);
    mg_field_pack(packer, MIGUNG_OPTION_FLOORS, &copy.floors);
    copy.group = mg_pack_text(packer, copy.group);
    copy.notes = mg_pack_notes(packer, copy.notes);
    return mg_pack(packer, &copy, sizeof copy);
}

static void *pack_terrain(mg_packer *packer, const void *record) {
    mg_terrain copy = *(const mg_terrain *)record;
    copy.about.name = mg_pack_text(packer, copy.about.name);
    mg_field_pack(packer, MIGUNG_OPTION_FLOORS, &copy.floors);
    return mg_pack(packer, &copy, sizeof copy);
}

const mg_family *mg_family_at(int32_t index) {
    static const mg_family families[MG_FAMILY_COUNT] = {
        [MG_PREFABS] = {"prefab", "prefabs", prefab_patterns, PREFAB_PATTERN_COUNT, MG_MOST_PREFABS,
                        sizeof(mg_prefab), pack_prefab},
        [MG_SPAWNS] = {"spawn", "spawn rules", spawn_patterns, SPAWN_PATTERN_COUNT,
                       MG_MOST_SPAWN_RULES, sizeof(mg_spawn), pack_spawn},
        [MG_TIERS] = {"tier", "tiers", tier_patterns, TIER_PATTERN_COUNT, MG_MOST_TIERS,
                      sizeof(mg_tier), pack_tier},
        [MG_FLOWS] = {"flow", "flows", flow_patterns, FLOW_PATTERN_COUNT, MG_MOST_FLOWS,
                      sizeof(mg_flow_record), pack_flow_record},
        [MG_PIECES] = {"piece", "pieces", piece_patterns, PIECE_PATTERN_COUNT, MG_MOST_PIECES,
                       sizeof(mg_flow_record), pack_flow_record},
        [MG_TERRAINS] = {"terrain", "kinds of terrain", terrain_patterns, TERRAIN_PATTERN_COUNT,
                         MG_MOST_TERRAINS, sizeof(mg_terrain), pack_terrain},
    };
    return &families[index];
}

int32_t mg_prefab_count(const migung_recipe *recipe) {
    return recipe->catalogs[MG_PREFABS].entries.count;
}

const mg_prefab *mg_prefab_at(const migung_recipe *recipe, int32_t index) {
    return recipe->catalogs[MG_PREFABS].entries.items[index].record;
}

int32_t mg_spawn_count(const migung_recipe *recipe) {
    return recipe->catalogs[MG_SPAWNS].entries.count;
}

const mg_spawn *mg_spawn_at(const migung_recipe *recipe, int32_t index) {
    return recipe->catalogs[MG_SPAWNS].entries.items[index].record;
}

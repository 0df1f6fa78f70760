/* The scene: a node for each floor, and under it one for each room, passage, door and marker. */
#include "gltf/glb.h"

#include "common/failure.h"
#include "gltf/leaf.h"
#include "gltf/materials.h"
#include "request/locks.h"
#include "request/nature.h"
#include "json/dungeon_json.h"

#include <glib.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#define LEAF_HEIGHT (13.0 / 16) /* of a wall, which is up to the mesh's lintel */
#define LEAF_THICKNESS 0.125    /* of a tile */
#define ARROW_LENGTH 1.8        /* in tiles */

typedef struct scene {
    const mio_request *request;
    mio_gltf *gltf;
    migung_mesh *mesh;
    mio_materials materials;
    int32_t leaves[3]; /* plain, locked and with a small lock: 1 + the index of a mesh, or 0 */
    int32_t arrow;     /* likewise */
    int32_t floor_index;
    const migung_floor *floor;
    bool *is_natural; /* of its tiles; or NULL */
} scene;

/* Each takes the value over. */
static void set_member(const scene *out, json_t *object, const char *key, json_t *value) {
    mio_gltf_require(out->gltf, json_object_set_new(object, key, value) == 0);
}

static void add_child(const scene *out, json_t *parent, json_t *node) {
    if (!json_object_get(parent, "children"))
        set_member(out, parent, "children", json_array());
    json_t *index = json_integer(mio_gltf_add(out->gltf, MIO_GLTF_NODES, node));
    mio_gltf_require(out->gltf,
                     json_array_append_new(json_object_get(parent, "children"), index) == 0);
}

/* Names are plain ASCII and unique, since importers rewrite or act on others. Users' own names are
 * among the `fields`, which this takes over. */
static json_t *node_of(const scene *out, const char *type, int32_t index, json_t *fields) {
    json_t *extras =
        json_pack("{ss si si}", "type", type, "floor", out->floor_index, "index", index);
    mio_gltf_require(out->gltf, json_object_update_new(extras, fields) == 0);
    return json_pack("{so so}", "name", json_sprintf("%s_%d_%d", type, out->floor_index, index),
                     "extras", extras);
}

/* Stands a node on the ground at a point of the map, with its +Z turned to `facing`. */
static void place_node(const scene *out, json_t *node, double x, double y, int32_t facing) {
    static const double rotations[4][2] = {[MIGUNG_NORTH] = {1, 0},
                                           [MIGUNG_EAST] = {M_SQRT1_2, M_SQRT1_2},
                                           [MIGUNG_WEST] = {-M_SQRT1_2, M_SQRT1_2}};
    double tile = out->request->output->tile_length;
    set_member(out, node, "translation", json_pack("[fif]", x * tile, 0, y * tile));
    if (facing != MIGUNG_NONE && facing != MIGUNG_SOUTH)
        set_member(out, node, "rotation",
                   json_pack("[ifif]", 0, rotations[facing][0], 0, rotations[facing][1]));
}

static bool is_natural_at(const scene *out, int32_t x, int32_t y) {
    int32_t width = migung_dungeon_width(out->request->dungeon);
    return migung_tile_at(out->floor, x, y) != MIGUNG_TILE_ROCK &&
           out->is_natural[(size_t)y * (size_t)width + (size_t)x];
}

/* A passage goes by the tile outside its first door. What is neither that nor a room is a lake. */
static bool is_natural_part(const scene *out, const migung_mesh_part *part) {
    if (!out->is_natural)
        return false;
    if (part->room != MIGUNG_NONE)
        return mio_is_cave(out->request->dungeon, migung_room_at(out->floor, part->room));
    const migung_door *door =
        migung_door_at(out->floor, migung_passage_door(out->floor, part->passage, 0));
    if (!door)
        return true;
    return is_natural_at(out,
                         door->x + (door->facing == MIGUNG_EAST) - (door->facing == MIGUNG_WEST),
                         door->y + (door->facing == MIGUNG_SOUTH) - (door->facing == MIGUNG_NORTH));
}

static int32_t material_of_part(scene *out, const migung_mesh_part *part) {
    static const int32_t in_caves[] = {[MIGUNG_SURFACE_FLOOR] = MIO_MATERIAL_EARTH,
                                       [MIGUNG_SURFACE_WALL] = MIO_MATERIAL_ROCK,
                                       [MIGUNG_SURFACE_CEILING] = MIO_MATERIAL_ROCK,
                                       [MIGUNG_SURFACE_WATER] = MIGUNG_SURFACE_WATER,
                                       [MIGUNG_SURFACE_STAIRS] = MIGUNG_SURFACE_STAIRS,
                                       [MIGUNG_SURFACE_WALL_TOP] = MIO_MATERIAL_ROCK_TOP,
                                       [MIGUNG_SURFACE_OUTSIDE] = MIO_MATERIAL_ROCK_TOP};
    if (part->terrain != 0)
        return mio_gltf_terrain_material(out->gltf, &out->materials, out->request->dungeon,
                                         part->terrain);
    if (is_natural_part(out, part))
        return mio_gltf_material(out->gltf, &out->materials, in_caves[part->surface]);
    bool is_corridor = part->surface == MIGUNG_SURFACE_FLOOR && part->room == MIGUNG_NONE;
    return mio_gltf_material(out->gltf, &out->materials,
                             is_corridor ? MIO_MATERIAL_CORRIDOR : part->surface);
}

/* Gives a node the parts from `*next` on that are this room's or passage's, if any are. */
static void give_parts(scene *out, json_t *node, int32_t room, int32_t passage, int32_t *next) {
    json_t *primitives = json_array();
    const migung_mesh_part *part = migung_mesh_part_at(out->mesh, *next);
    while (part && part->room == room && part->passage == passage) {
        json_t *primitive = mio_gltf_primitive(out->gltf, part, material_of_part(out, part));
        mio_gltf_require(out->gltf, json_array_append_new(primitives, primitive) == 0);
        part = migung_mesh_part_at(out->mesh, ++*next);
    }
    if (json_array_size(primitives) > 0) {
        const char *name = json_string_value(json_object_get(node, "name"));
        json_t *mesh =
            json_pack("{so sO}", "name", json_pack("s+", name, "_mesh"), "primitives", primitives);
        set_member(out, node, "mesh", json_integer(mio_gltf_add(out->gltf, MIO_GLTF_MESHES, mesh)));
    }
    json_decref(primitives);
}

static void add_rooms_and_passages(scene *out, json_t *floor_node) {
    const migung_dungeon *dungeon = out->request->dungeon;
    int32_t next = 0;
    give_parts(out, floor_node, MIGUNG_NONE, MIGUNG_NONE, &next);
    for (int32_t i = 0; i < migung_room_count(out->floor); i++) {
        const migung_room *room = migung_room_at(out->floor, i);
        json_t *node =
            node_of(out, "room", i, mio_part_as_json(&mio_room_attributes, room, dungeon));
        if (!migung_floor_flow_text(out->floor))
            json_object_del(json_object_get(node, "extras"), "flow");
        give_parts(out, node, i, MIGUNG_NONE, &next);
        add_child(out, floor_node, node);
    }
    for (int32_t i = 0; i < migung_passage_count(out->floor); i++) {
        json_t *node = node_of(out, "passage", i, json_object());
        give_parts(out, node, MIGUNG_NONE, i, &next);
        add_child(out, floor_node, node);
    }
}

static int32_t leaf_mesh(scene *out, const migung_door *door) {
    static const struct {
        const char *name;
        int32_t material;
    } kinds[] = {{"leaf", MIO_MATERIAL_DOOR},
                 {"locked_leaf", MIO_MATERIAL_LOCKED_DOOR},
                 {"small_locked_leaf", MIO_MATERIAL_SMALL_LOCK}};
    int32_t kind =
        mio_lock_is_small(out->floor, door->lock) ? 2 : migung_door_traits_of(door->kind)->locked;
    if (out->leaves[kind] == 0) {
        int32_t material = mio_gltf_material(out->gltf, &out->materials, kinds[kind].material);
        out->leaves[kind] = 1 + mio_gltf_add_leaf(out->gltf, kinds[kind].name, material);
    }
    return out->leaves[kind] - 1;
}

static int32_t secret_leaf_mesh(scene *out, int32_t room, int32_t span, double height) {
    const migung_output *output = out->request->output;
    migung_mesh_part like = {.surface = MIGUNG_SURFACE_WALL, .room = room};
    int32_t wall = material_of_part(out, &like);
    like.surface = MIGUNG_SURFACE_WALL_TOP;
    int32_t top = output->ceilings ? wall : material_of_part(out, &like);
    return mio_gltf_add_secret_leaf(out->gltf, (float)span, (float)(height / output->tile_length),
                                    wall, top);
}

/* Its origin is the hinge, so that a turn about Y opens it. A secret door's fills the doorway. */
static json_t *leaf_node(scene *out, const migung_door *door, int32_t index) {
    const migung_output *output = out->request->output;
    const migung_door_traits *traits = migung_door_traits_of(door->kind);
    int32_t span = door->w > door->h ? door->w : door->h;
    double width = (double)output->tile_length * span;
    double height = (traits->hidden && !output->ceilings ? 1 : LEAF_HEIGHT) * output->wall_height;
    double depth = (traits->hidden ? 1 : LEAF_THICKNESS) * output->tile_length;
    int32_t mesh =
        traits->hidden ? secret_leaf_mesh(out, door->room, span, height) : leaf_mesh(out, door);
    return json_pack("{so si s[fii] s[fff]}", "name",
                     json_sprintf("leaf_%d_%d", out->floor_index, index), "mesh", mesh,
                     "translation", -width / 2, 0, 0, "scale", width, height, depth);
}

/* For importers that drop extras. They rewrite punctuation, so it becomes "_". Godot acts on a last
 * word such as "noimp" or "rigid", even before digits, so the user's word is never the last. */
static json_t *word_node(const scene *out, const char *prefix, const char *word, int32_t index) {
    GString *name = g_string_new(prefix);
    g_string_append_c(name, '_');
    for (const char *at = word; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        bool is_safe = g_unichar_isalnum(letter) || g_unichar_ismark(letter);
        g_string_append_unichar(name, is_safe ? letter : '_');
    }
    g_string_append_printf(name, "_of_%d_%d", out->floor_index, index);
    json_t *node = json_pack("{ss}", "name", name->str);
    g_string_free(name, TRUE);
    return node;
}

/* Says which of a flow's locks a door or a key belongs to. `noun` is for a child's name. */
static void add_lock(const scene *out, json_t *node, int32_t lock, const char *noun,
                     int32_t index) {
    if (!migung_lock_at(out->floor, lock))
        return;
    const char *name = mio_lock_name(out->request->dungeon, out->floor, lock);
    json_t *extras = json_object_get(node, "extras");
    set_member(out, extras, "lock_name", name ? json_string(name) : json_null());
    set_member(out, extras, "small_lock", json_boolean(!name));
    add_child(out, node,
              name ? word_node(out, noun, name, index) : word_node(out, "small", noun, index));
}

/* It lies just above the ground, and shows on both sides of the leaf. */
static void add_arrow(scene *out, json_t *node, const migung_door *door, int32_t index) {
    const char *leads = mio_direction_name(mio_door_leads(door));
    if (!leads)
        return;
    if (out->arrow == 0)
        out->arrow = 1 + mio_gltf_add_arrow(out->gltf, mio_gltf_material(out->gltf, &out->materials,
                                                                         MIO_MATERIAL_ARROW));
    double size = ARROW_LENGTH * out->request->output->tile_length;
    set_member(out, json_object_get(node, "extras"), "leads", json_string(leads));
    add_child(out, node,
              json_pack("{so si s[ifi] s[fff]}", "name",
                        json_sprintf("arrow_%d_%d", out->floor_index, index), "mesh",
                        out->arrow - 1, "translation", 0, size / 200, 0, "scale", size, size,
                        size));
}

static void add_doors(scene *out, json_t *floor_node) {
    for (int32_t i = 0; i < migung_door_count(out->floor); i++) {
        const migung_door *door = migung_door_at(out->floor, i);
        json_t *node = node_of(out, "door", i,
                               mio_part_as_json(&mio_door_attributes, door, out->request->dungeon));
        place_node(out, node, door->x + door->w / 2.0, door->y + door->h / 2.0, door->facing);
        if (migung_door_traits_of(door->kind)->has_leaf)
            add_child(out, node, leaf_node(out, door, i));
        add_lock(out, node, door->lock, "lock", i);
        add_arrow(out, node, door, i);
        add_child(out, floor_node, node);
    }
}

static void add_markers(const scene *out, json_t *floor_node) {
    for (int32_t i = 0; i < migung_marker_count(out->floor); i++) {
        const migung_marker *marker = migung_marker_at(out->floor, i);
        json_t *node =
            node_of(out, "marker", i,
                    mio_part_as_json(&mio_marker_attributes, marker, out->request->dungeon));
        place_node(out, node, marker->x + 0.5, marker->y + 0.5, marker->facing);
        add_child(out, node,
                  word_node(out, "kind", migung_name_at(out->request->dungeon, marker->kind), i));
        add_lock(out, node, marker->lock, "key", i);
        add_child(out, floor_node, node);
    }
}

static migung_status add_floor(scene *out, json_t *root, int32_t index, migung_error *error) {
    migung_status status = migung_mesh_build(out->mesh, out->request->dungeon, index, error);
    if (status != MIGUNG_OK)
        return status;
    if (!mio_find_nature(out->request->dungeon, index, &out->is_natural))
        return mio_fail_no_memory(error);
    out->floor_index = index;
    out->floor = migung_floor_at(out->request->dungeon, index);
    double height =
        (double)migung_mesh_floor_spacing(out->mesh) * (out->request->first_floor - index);
    json_t *node =
        json_pack("{so s[ifi] s{ss si}}", "name", json_sprintf("floor_%d", index), "translation", 0,
                  height, 0, "extras", "type", "floor", "index", index);
    add_rooms_and_passages(out, node);
    add_doors(out, node);
    add_markers(out, node);
    add_child(out, root, node);
    free(out->is_natural);
    return MIGUNG_OK;
}

static json_t *root_node(const mio_request *request) {
    const migung_dungeon *dungeon = request->dungeon;
    return json_pack("{ss s{ss so si si sf sf}}", "name", "dungeon", "extras", "type", "dungeon",
                     "seed", json_sprintf("%" PRIu64, migung_dungeon_seed(dungeon)), "width",
                     migung_dungeon_width(dungeon), "height", migung_dungeon_height(dungeon),
                     "tile_length", request->output->tile_length, "wall_height",
                     request->output->wall_height);
}

static migung_status add_scene(scene *out, migung_error *error) {
    const mio_request *request = out->request;
    const migung_output *output = request->output;
    migung_status status =
        migung_mesh_set_size(out->mesh, output->tile_length, output->wall_height, error);
    if (status == MIGUNG_OK && output->ceilings)
        status = migung_mesh_set_flags(out->mesh, MIGUNG_MESH_CEILINGS, error);
    json_t *root = root_node(request);
    for (int32_t i = 0; i < request->floor_count; i++) {
        if (status == MIGUNG_OK && mio_gltf_is_sound(out->gltf))
            status = add_floor(out, root, request->first_floor + i, error);
    }
    int32_t root_index = mio_gltf_add(out->gltf, MIO_GLTF_NODES, root);
    mio_gltf_add(out->gltf, MIO_GLTF_SCENES, json_pack("{s[i]}", "nodes", root_index));
    return status;
}

migung_status mio_write_glb(const mio_request *request, FILE *stream, migung_error *error) {
    scene out = {.request = request, .gltf = mio_gltf_new(), .mesh = migung_mesh_new()};
    migung_status status =
        out.gltf && out.mesh ? add_scene(&out, error) : mio_fail_no_memory(error);
    migung_mesh_free(out.mesh);
    if (status == MIGUNG_OK)
        status = mio_gltf_write(out.gltf, stream, error);
    mio_gltf_free(out.gltf);
    return status;
}

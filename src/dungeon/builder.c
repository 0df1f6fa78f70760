/* Puts a dungeon together from stored parts. Messages name a part as dungeon JSON does. */
#include "base/error.h"
#include "base/rect.h"
#include "dungeon/derive.h"
#include "dungeon/traits.h"
#include "recipe/checks/validate.h"
#include "recipe/flow/flow.h"
#include "recipe/recipe.h"
#include "recipe/values/span.h"

#include <string.h>

enum {
    BUILDER_MOST_TILES = 1 << 28,
    BUILDER_LAST_LOCK = 63,
    BUILDER_LONGEST_NAME = 255
};

struct migung_builder {
    migung_allocator allocator;
    migung_dungeon *dungeon; /* NULL once it has been handed over */
};

/* A list that parts are added to. Its struct may grow, so any size from the first is taken. */
typedef struct part_list {
    const char *name;
    size_t first_size; /* in the release that brought it */
    size_t size;
} part_list;

static const part_list node_list = {"partition", 24, sizeof(migung_node)};
static const part_list room_list = {"rooms", 48, sizeof(migung_room)};
static const part_list door_list = {"doors", 36, sizeof(migung_door)};
static const part_list marker_list = {"markers", 24, sizeof(migung_marker)};
static const part_list lock_list = {"locks", 4, sizeof(migung_lock)};

/* A part on its way in. Once `status` is a failure, further tests of the part do nothing. */
typedef struct part_review {
    const migung_dungeon *dungeon;
    migung_floor *floor;
    const char *list;
    int32_t index;
    migung_status status;
    migung_error *error;
} part_review;

migung_builder *migung_builder_new(const migung_recipe *recipe, uint64_t seed) {
    migung_builder *builder = mg_allocate(&recipe->allocator, 1, sizeof *builder);
    if (!builder)
        return NULL;
    builder->allocator = recipe->allocator;
    builder->dungeon =
        mg_dungeon_new(recipe, seed, recipe->settings.map_width, recipe->settings.map_height);
    if (!builder->dungeon) {
        migung_builder_free(builder);
        return NULL;
    }
    return builder;
}

void migung_builder_free(migung_builder *builder) {
    if (!builder)
        return;
    migung_allocator allocator = builder->allocator;
    migung_dungeon_free(builder->dungeon);
    mg_release(&allocator, builder);
}

static migung_status refuse_spent_builder(migung_error *error) {
    return mg_fail(error, MIGUNG_BAD_INPUT, "",
                   "this builder has handed its dungeon over; make a new one");
}

static bool is_storable_name(const char *text) {
    mg_span name = mg_span_of(text);
    size_t length = mg_span_length(name);
    return length > 0 && length <= BUILDER_LONGEST_NAME && mg_span_is_printable(name);
}

migung_status migung_builder_name(migung_builder *builder, const char *text, int32_t *name,
                                  migung_error *error) {
    *name = MIGUNG_NONE;
    if (!builder->dungeon)
        return refuse_spent_builder(error);
    if (!is_storable_name(text))
        return mg_fail(error, MIGUNG_BAD_INPUT, "",
                       "a name must be 1 to %d bytes of UTF-8, with no control characters",
                       BUILDER_LONGEST_NAME);
    *name = mg_dungeon_intern(builder->dungeon, text);
    return *name == MIGUNG_NONE ? mg_fail_no_memory(error) : MIGUNG_OK;
}

static migung_status refuse_tile(const migung_dungeon *dungeon, int32_t index, uint8_t tile,
                                 migung_error *error) {
    return mg_fail(error, MIGUNG_BAD_INPUT, "",
                   "floors[%d].tiles[%d] has %s at x = %d, which is no tile; use %s",
                   dungeon->floors.count, index / dungeon->width, mg_show_byte(tile).text,
                   index % dungeon->width, mg_show_tile_kinds().text);
}

migung_status migung_builder_add_floor(migung_builder *builder, const uint8_t *tiles, size_t length,
                                       migung_error *error) {
    migung_dungeon *dungeon = builder->dungeon;
    if (!dungeon)
        return refuse_spent_builder(error);
    int32_t index = dungeon->floors.count;
    int32_t area = dungeon->width * dungeon->height;
    if (length != (size_t)area)
        return mg_fail(error, MIGUNG_BAD_INPUT, "",
                       "floors[%d] has %lld tiles, but a %d x %d map has %d", index,
                       (long long)length, dungeon->width, dungeon->height, area);
    if (index >= mg_min(MG_MOST_FLOORS, BUILDER_MOST_TILES / area))
        return mg_fail(error, MIGUNG_BAD_INPUT, "",
                       "floors[%d] is one too many: a dungeon has at most %d floors and %d tiles",
                       index, MG_MOST_FLOORS, BUILDER_MOST_TILES);
    for (int32_t i = 0; i < area; i++) {
        if (mg_trait_bits[tiles[i]] == 0)
            return refuse_tile(dungeon, i, tiles[i], error);
    }
    migung_floor *floor = mg_dungeon_add_floor(dungeon);
    if (!floor)
        return mg_fail_no_memory(error);
    memcpy(floor->tiles, tiles, length);
    return MIGUNG_OK;
}

migung_status migung_builder_set_terrain(migung_builder *builder, const uint8_t *terrain,
                                         size_t length, migung_error *error) {
    migung_dungeon *dungeon = builder->dungeon;
    if (!dungeon)
        return refuse_spent_builder(error);
    int32_t index = dungeon->floors.count - 1;
    if (index < 0)
        return mg_fail(error, MIGUNG_BAD_INPUT, "", "add a floor before its terrain");
    int32_t area = dungeon->width * dungeon->height;
    if (length != (size_t)area)
        return mg_fail(error, MIGUNG_BAD_INPUT, "",
                       "floors[%d].terrain has %lld tiles, but a %d x %d map has %d", index,
                       (long long)length, dungeon->width, dungeon->height, area);
    int32_t last = migung_terrain_count(dungeon) - 1;
    for (int32_t i = 0; i < area; i++) {
        if (terrain[i] > last)
            return mg_fail(error, MIGUNG_BAD_INPUT, "",
                           "floors[%d].terrain[%d] has kind %d at x = %d, but the recipe has %d",
                           index, i / dungeon->width, terrain[i], i % dungeon->width, last);
    }
    migung_floor *floor = &dungeon->floors.items[index];
    if (!mg_floor_add_terrain(&dungeon->allocator, floor))
        return mg_fail_no_memory(error);
    memcpy(floor->terrain, terrain, length);
    mg_floor_drop_empty_terrain(&dungeon->allocator, floor);
    return MIGUNG_OK;
}

migung_status migung_builder_set_flow(migung_builder *builder, const char *name, const char *text,
                                      migung_error *error) {
    migung_dungeon *dungeon = builder->dungeon;
    if (!dungeon)
        return refuse_spent_builder(error);
    int32_t index = dungeon->floors.count - 1;
    if (index < 0)
        return mg_fail(error, MIGUNG_BAD_INPUT, "", "add a floor before its flow");
    migung_floor *floor = &dungeon->floors.items[index];
    if (floor->rooms.count > 0 || floor->locks.count > 0)
        return mg_fail(error, MIGUNG_BAD_INPUT, "",
                       "set the flow of floors[%d] before its rooms and locks", index);
    if (!is_storable_name(name))
        return mg_fail(error, MIGUNG_BAD_INPUT, "",
                       "floors[%d].flow.name must be 1 to %d bytes of UTF-8, with no control "
                       "characters",
                       index, BUILDER_LONGEST_NAME);
    if (!mg_span_is_utf8(mg_span_of(text)))
        return mg_fail(error, MIGUNG_BAD_INPUT, "", "floors[%d].flow.map must be UTF-8", index);
    mg_flow flow = {.name = name, .text = text};
    return mg_floor_set_flow(dungeon, floor, &flow) ? MIGUNG_OK : mg_fail_no_memory(error);
}

/* Copies the caller's struct to `part`. What an earlier release's lacks is zeroed, and what a later
 * one's adds is left out. False if the part is refused already. */
static bool begin_part_review(part_review *review, const migung_builder *builder,
                              const part_list *list, const void *given, size_t size, void *part) {
    const migung_dungeon *dungeon = builder->dungeon;
    if (!dungeon) {
        review->status = refuse_spent_builder(review->error);
        return false;
    }
    if (dungeon->floors.count == 0) {
        review->status =
            mg_fail(review->error, MIGUNG_BAD_INPUT, "", "add a floor before its %s", list->name);
        return false;
    }
    if (size < list->first_size) {
        review->status = mg_fail(review->error, MIGUNG_BAD_INPUT, "",
                                 "size is %d, but the struct has %d bytes or more", (int)size,
                                 (int)list->first_size);
        return false;
    }
    review->dungeon = dungeon;
    review->floor = &dungeon->floors.items[dungeon->floors.count - 1];
    review->list = list->name;
    memset(part, 0, list->size);
    memcpy(part, given, size < list->size ? size : list->size);
    return true;
}

static void refuse_part_field(part_review *review, const char *field, int32_t value,
                              const char *reason) {
    if (review->status == MIGUNG_OK)
        review->status = mg_fail(
            review->error, MIGUNG_BAD_INPUT, "", "floors[%d].%s[%d].%s is %d, but %s",
            review->dungeon->floors.count - 1, review->list, review->index, field, value, reason);
}

static void review_range(part_review *review, const char *field, int32_t value, int32_t least,
                         int32_t most, const char *purpose) {
    if (value >= least && value <= most)
        return;
    char reason[128];
    mg_text text = mg_text_over(reason, sizeof reason);
    if (most < least)
        mg_text_append(&text, "there is nothing for it to refer to");
    else
        mg_text_format(&text, "must be from %d to %d%s", least, most, purpose);
    refuse_part_field(review, field, value, reason);
}

static void review_below(part_review *review, const char *field, int32_t value, int32_t count) {
    review_range(review, field, value, 0, count - 1, "");
}

static void review_below_or_none(part_review *review, const char *field, int32_t value,
                                 int32_t count) {
    if (value != MIGUNG_NONE)
        review_below(review, field, value, count);
}

static void review_place(part_review *review, mg_rect rect) {
    const char *purpose = " to stay on the map";
    review_range(review, "x", rect.x, 0, review->floor->width - 1, purpose);
    review_range(review, "y", rect.y, 0, review->floor->height - 1, purpose);
    if (review->status != MIGUNG_OK)
        return;
    review_range(review, "w", rect.w, 1, review->floor->width - rect.x, purpose);
    review_range(review, "h", rect.h, 1, review->floor->height - rect.y, purpose);
}

static void review_parent(part_review *review, int32_t parent) {
    if (review->index == 0) {
        if (parent != MIGUNG_NONE)
            refuse_part_field(review, "parent", parent, "the first node has no parent");
        return;
    }
    review_range(review, "parent", parent, 0, review->index - 1, ", an earlier node");
    if (review->status != MIGUNG_OK)
        return;
    int32_t sibling = review->floor->nodes.items[parent].first_child;
    if (sibling != MIGUNG_NONE && sibling != review->index - 1)
        refuse_part_field(review, "parent", parent,
                          "a node has two children at most, and one must follow the other");
}

static void review_node(part_review *review, const migung_node *node) {
    review->index = review->floor->nodes.count;
    review_place(review, MG_RECT_OF(node));
    review_parent(review, node->parent);
}

static void review_room(part_review *review, const migung_room *room) {
    const migung_floor *floor = review->floor;
    review->index = floor->rooms.count;
    review_place(review, MG_RECT_OF(room));
    review_below(review, "leaf", room->leaf, floor->nodes.count);
    review_below(review, "role", room->role, migung_name_count(review->dungeon));
    review_below_or_none(review, "prefab", room->prefab, migung_name_count(review->dungeon));
    review_below(review, "mirrored", room->mirrored, 2);
    review_below(review, "turns", room->turns, 4);
    review_below_or_none(review, "depth", room->depth, floor->width * floor->height);
    review_below(review, "on_route", room->on_route, 2);
    review_below_or_none(review, "flow", room->flow, migung_name_count(review->dungeon));
    review_below(review, "shape", room->shape, migung_name_count(review->dungeon));
}

static void review_door(part_review *review, const migung_door *door) {
    review->index = review->floor->doors.count;
    review_place(review, MG_RECT_OF(door));
    review_below(review, "room", door->room, review->floor->rooms.count);
    review_below(review, "kind", door->kind, migung_door_kind_count());
    review_below_or_none(review, "lock", door->lock, BUILDER_LAST_LOCK + 1);
}

static void review_marker(part_review *review, const migung_marker *marker) {
    review->index = review->floor->markers.count;
    review_place(review, (mg_rect){marker->x, marker->y, 1, 1});
    review_below(review, "kind", marker->kind, migung_name_count(review->dungeon));
    review_below_or_none(review, "room", marker->room, review->floor->rooms.count);
    review_below_or_none(review, "lock", marker->lock, BUILDER_LAST_LOCK + 1);
    review_below_or_none(review, "facing", marker->facing, MIGUNG_WEST + 1);
}

/* Adds a part to its array if it has passed, and otherwise leaves the reason in `status`. */
#define APPEND_IF_PASSED(review, array, part)                                                      \
    do {                                                                                           \
        if ((review)->status != MIGUNG_OK)                                                         \
            break;                                                                                 \
        if (MG_RESERVE(&(review)->dungeon->allocator, array, 1))                                   \
            (array)->items[(array)->count++] = (part);                                             \
        else                                                                                       \
            (review)->status = mg_fail_no_memory((review)->error);                                 \
    } while (0)

static void link_to_parent(migung_node *nodes, int32_t index) {
    int32_t parent = nodes[index].parent;
    nodes[index].first_child = MIGUNG_NONE;
    if (parent != MIGUNG_NONE && nodes[parent].first_child == MIGUNG_NONE)
        nodes[parent].first_child = index;
}

migung_status migung_builder_add_node(migung_builder *builder, const migung_node *node, size_t size,
                                      migung_error *error) {
    part_review review = {.error = error};
    migung_node part;
    if (!begin_part_review(&review, builder, &node_list, node, size, &part))
        return review.status;
    review_node(&review, &part);
    APPEND_IF_PASSED(&review, &review.floor->nodes, part);
    if (review.status == MIGUNG_OK)
        link_to_parent(review.floor->nodes.items, review.index);
    return review.status;
}

migung_status migung_builder_add_room(migung_builder *builder, const migung_room *room, size_t size,
                                      migung_error *error) {
    part_review review = {.error = error};
    migung_room part;
    if (!begin_part_review(&review, builder, &room_list, room, size, &part))
        return review.status;
    if (!review.floor->flow_text || size < offsetof(migung_room, flow) + sizeof part.flow)
        part.flow = MIGUNG_NONE;
    review_room(&review, &part);
    APPEND_IF_PASSED(&review, &review.floor->rooms, part);
    return review.status;
}

migung_status migung_builder_add_door(migung_builder *builder, const migung_door *door, size_t size,
                                      migung_error *error) {
    part_review review = {.error = error};
    migung_door part;
    if (!begin_part_review(&review, builder, &door_list, door, size, &part))
        return review.status;
    review_door(&review, &part);
    APPEND_IF_PASSED(&review, &review.floor->doors, part);
    return review.status;
}

migung_status migung_builder_add_marker(migung_builder *builder, const migung_marker *marker,
                                        size_t size, migung_error *error) {
    part_review review = {.error = error};
    migung_marker part;
    if (!begin_part_review(&review, builder, &marker_list, marker, size, &part))
        return review.status;
    review_marker(&review, &part);
    APPEND_IF_PASSED(&review, &review.floor->markers, part);
    return review.status;
}

migung_status migung_builder_add_lock(migung_builder *builder, const migung_lock *lock, size_t size,
                                      migung_error *error) {
    part_review review = {.error = error};
    migung_lock part;
    if (!begin_part_review(&review, builder, &lock_list, lock, size, &part))
        return review.status;
    review.index = review.floor->locks.count;
    if (!review.floor->flow_text || review.index > BUILDER_LAST_LOCK)
        return mg_fail(error, MIGUNG_BAD_INPUT, "",
                       "floors[%d].locks[%d] is one too many: a floor lists at most %d locks, and "
                       "none unless it has a flow",
                       review.dungeon->floors.count - 1, review.index, BUILDER_LAST_LOCK + 1);
    review_below_or_none(&review, "name", part.name, migung_name_count(review.dungeon));
    APPEND_IF_PASSED(&review, &review.floor->locks, part);
    return review.status;
}

static int32_t node_with_one_child(const migung_floor *floor) {
    for (int32_t i = 0; i < floor->nodes.count; i++) {
        int32_t first_child = floor->nodes.items[i].first_child;
        if (first_child == MIGUNG_NONE)
            continue;
        const migung_node *second = migung_node_at(floor, first_child + 1);
        if (!second || second->parent != i)
            return i;
    }
    return MIGUNG_NONE;
}

/* The checker would pass over the rooms of a prefab whose map makes no drawing. */
static const mg_prefab *prefab_with_fault(const migung_recipe *recipe) {
    for (int32_t i = 0; i < mg_prefab_count(recipe); i++) {
        if (mg_prefab_at(recipe, i)->fault)
            return mg_prefab_at(recipe, i);
    }
    return NULL;
}

migung_status migung_builder_finish(migung_builder *builder, migung_dungeon **dungeon,
                                    migung_error *error) {
    *dungeon = NULL;
    migung_dungeon *built = builder->dungeon;
    if (!built)
        return refuse_spent_builder(error);
    if (built->floors.count == 0)
        return mg_fail(error, MIGUNG_BAD_INPUT, "", "a dungeon needs at least one floor");
    const mg_prefab *faulty = prefab_with_fault(built->recipe);
    if (faulty)
        return mg_validate_drawing(built->recipe, faulty, error);
    for (int32_t i = 0; i < built->floors.count; i++) {
        int32_t node = node_with_one_child(&built->floors.items[i]);
        if (node != MIGUNG_NONE)
            return mg_fail(error, MIGUNG_BAD_INPUT, "",
                           "floors[%d].partition[%d] has one child, but must have two or none", i,
                           node);
    }
    for (int32_t i = 0; i < built->floors.count; i++) {
        migung_floor *floor = &built->floors.items[i];
        bool follows_tiles = built->recipe->settings.edition >= 2 || floor->flow_text;
        if (!mg_derive_passages(&builder->allocator, floor) ||
            !mg_derive_depths(&builder->allocator, floor, follows_tiles))
            return mg_fail_no_memory(error);
    }
    builder->dungeon = NULL;
    *dungeon = built;
    return MIGUNG_OK;
}

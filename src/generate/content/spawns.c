/* Places the markers of the spawn rules.
 *
 * Each kind goes through its tiles in a random order of its own, and skips those that are taken.
 * So another kind can move only those of its markers whose tile it took first. */
#include "dungeon/digest.h"
#include "generate/common/canvas.h"
#include "generate/content/limits.h"
#include "generate/content/markers.h"
#include "generate/content/places.h"
#include "generate/content/shuffle.h"
#include "generate/content/stages.h"
#include "recipe/keys/named_keys.h"
#include "recipe/spawn.h"
#include "recipe/terrain.h"

/* The branches of a kind's stream. Stored seeds depend on these numbers. */
enum {
    SPAWN_STREAM_AMOUNT = 1,
    SPAWN_STREAM_FLOOR = 2,
    SPAWN_STREAM_ROOMS = 3
};

enum {
    SPAWN_PLACE_COUNT = MG_PLACE_DEAD_END + 1
};

/* A room that a rule allows. The tiles of their rectangles are numbered in one run. */
typedef struct spawn_room {
    int32_t room;
    int32_t first_tile;
} spawn_room;

typedef struct spawner {
    mg_content *content;
    int32_t *suitable_tiles; /* by room and place; MIGUNG_NONE until a density needs it */
    bool *is_role_listed;    /* by name, for the first `role_names`; clear between rules */
    int32_t role_names;
    mg_marker_limits limits;
    mg_shuffle *floor_orders; /* by rule: its order of the whole floor, as far as it has come */

    /* The rule at hand. */
    const mg_spawn *rule;
    mg_shuffle *floor_order;
    int32_t kind;
    int32_t terrain; /* that it names, or MIGUNG_NONE */
    mg_random streams;
    spawn_room *rooms; /* and one more entry, whose first tile is the end */
    int32_t room_count;
} spawner;

static void mark_listed_roles(spawner *self, bool is_listed) {
    for (int32_t i = 0; i < self->rule->role_count; i++) {
        int32_t role = migung_name_find(self->content->attempt->dungeon, self->rule->roles[i]);
        if (role != MIGUNG_NONE && role < self->role_names)
            self->is_role_listed[role] = is_listed;
    }
}

static bool rule_allows_room(const spawner *self, int32_t room) {
    const migung_floor *floor = self->content->floor;
    if (self->rule->place == MG_PLACE_DEAD_END && !mg_is_dead_end(floor, room))
        return false;
    if (self->rule->role_count == 0)
        return room != self->content->ends.start_room;
    return self->is_role_listed[floor->rooms.items[room].role];
}

/* False without memory. */
static bool take_up_rule(spawner *self) {
    const migung_floor *floor = self->content->floor;
    int32_t tiles = 0;
    self->room_count = 0;
    mark_listed_roles(self, true);
    for (int32_t room = 0; room < floor->rooms.count; room++) {
        if (!rule_allows_room(self, room))
            continue;
        self->rooms[self->room_count++] = (spawn_room){room, tiles};
        tiles += floor->rooms.items[room].w * floor->rooms.items[room].h;
    }
    self->rooms[self->room_count] = (spawn_room){MIGUNG_NONE, tiles};
    mark_listed_roles(self, false);

    if (self->rule->terrain)
        self->terrain = mg_terrain_find(floor->recipe, self->rule->terrain);
    uint64_t digest = 0;
    mg_digest_text(&digest, self->rule->kind);
    self->streams =
        mg_random_branch(mg_stream_of(self->content->attempt, MG_STREAM_SPAWNS), digest);
    self->kind = mg_dungeon_intern(self->content->attempt->dungeon, self->rule->kind);
    return self->kind != MIGUNG_NONE;
}

static const spawn_room *room_with_tile(const spawn_room *rooms, int32_t count, int32_t tile) {
    while (count > 1) {
        int32_t half = count / 2;
        rooms += rooms[half].first_tile <= tile ? half : 0;
        count -= half;
    }
    return rooms;
}

static bool rule_allows_tile(const spawner *self, mg_point at) {
    const migung_floor *floor = self->content->floor;
    return mg_tile_suits(floor, at, self->rule->place) &&
           (!self->rule->terrain || mg_is_at_terrain(floor, at, self->terrain));
}

/* Places `wanted` markers in a run of the allowed rooms, or as many as fit. False without
 * memory. */
static bool scatter_markers(const spawner *self, const spawn_room *rooms, int32_t room_count,
                            int32_t wanted, mg_shuffle *order) {
    const migung_floor *floor = self->content->floor;
    int32_t tile = 0;
    while (wanted > 0 && mg_shuffle_next(order, &tile)) {
        tile += rooms->first_tile;
        const spawn_room *holder = room_with_tile(rooms, room_count, tile);
        const migung_room *room = &floor->rooms.items[holder->room];
        tile -= holder->first_tile;
        mg_point at = {room->x + tile % room->w, room->y + tile / room->w};
        if (!rule_allows_tile(self, at) || *mg_tile(floor, at.x, at.y) == MG_TILE_MARKED)
            continue;
        if (!mg_is_far_enough(&self->limits, self->rule, at) ||
            (self->rule->solid && !mg_try_to_block(&self->limits, at)))
            continue;
        if (!mg_add_marker(self->content, self->kind, holder->room, at))
            return false;
        wanted--;
    }
    return true;
}

/* A second call carries on from the first, which has left no free tile behind. */
static bool scatter_over_floor(const spawner *self, int32_t wanted) {
    mg_random random = mg_random_branch(self->streams, SPAWN_STREAM_FLOOR);
    if (self->floor_order->counter == 0)
        *self->floor_order = mg_shuffle_below(self->rooms[self->room_count].first_tile, &random);
    return scatter_markers(self, self->rooms, self->room_count, wanted, self->floor_order);
}

/* The rule's `count`, with `count_per_floor` for each of its floors above this one. */
static mg_range count_on_this_floor(const spawner *self) {
    const mg_spawn *rule = self->rule;
    int64_t above =
        rule->count_per_floor
            ? mg_floor_set_count_below(&rule->floors, self->content->attempt->request->index)
            : 0;
    int64_t grown = above * rule->count_per_floor;
    int32_t added =
        grown < MG_MOST_SPAWNED_MARKERS * 8 ? (int32_t)grown : MG_MOST_SPAWNED_MARKERS * 8;
    return (mg_range){rule->count.least + added, rule->count.most + added};
}

/* The tiles of a room that suit the rule's place and terrain, and are far enough from the start. */
static int32_t count_distant_tiles(const spawner *self, const migung_room *room) {
    int32_t count = 0;
    for (mg_point at = {room->x, room->y}; at.y < room->y + room->h; at.y++) {
        for (at.x = room->x; at.x < room->x + room->w; at.x++)
            count += mg_is_far_enough(&self->limits, self->rule, at) && rule_allows_tile(self, at);
    }
    return count;
}

static int32_t amount_by_density(spawner *self, mg_random *random) {
    if (self->rule->density == 0)
        return 0;
    const migung_floor *floor = self->content->floor;
    int32_t place = self->rule->place;
    int64_t tiles = 0;
    for (int32_t i = 0; i < self->room_count; i++) {
        int32_t room = self->rooms[i].room;
        int32_t *known = &self->suitable_tiles[room * SPAWN_PLACE_COUNT + place];
        if (*known == MIGUNG_NONE)
            *known = mg_count_suitable_tiles(floor, &floor->rooms.items[room], place);
        bool is_limited = self->rule->min_distance > 0 || self->rule->terrain;
        tiles += is_limited ? count_distant_tiles(self, &floor->rooms.items[room]) : *known;
    }
    /* Rounding by chance keeps a rare kind rare, where rounding down would make it absent. */
    int32_t rounding = mg_random_between(random, 0, MG_ONE);
    return (int32_t)((tiles * self->rule->density + rounding) / MG_ONE);
}

static migung_status refuse_count(const spawner *self, int32_t wanted, int32_t placed) {
    const mg_content *content = self->content;
    const char *kind = self->rule->kind;
    char key[sizeof content->attempt->error->key];
    mg_text text = mg_text_over(key, sizeof key);
    mg_text_format(&text, "spawn.%s.count", kind);
    if (self->room_count == 0)
        return mg_fail(content->attempt->error, MIGUNG_NO_FIT, key,
                       "%s asks for at least %d on floor %d, but no room there matches the rule's "
                       "roles and place; allow more rooms, start the count at 0, or use per_room, "
                       "which skips such floors",
                       key, wanted, content->attempt->request->index + 1);
    return mg_fail(content->attempt->error, MIGUNG_NO_FIT, key,
                   "%s asks for at least %d on floor %d, but only %d free tiles there match the "
                   "rule's roles, place, %ssolid and min_distance; lower the count, or allow more",
                   key, wanted, content->attempt->request->index + 1, placed,
                   self->rule->terrain ? "terrain, " : "");
}

/* A floor of one room is left to the rule's amounts, as any floor that lacks its rooms is. */
static migung_status check_distance(spawner *self) {
    const migung_floor *floor = self->content->floor;
    int32_t wanted = self->rule->min_distance;
    int32_t furthest = 0;
    if (wanted == 0 || floor->rooms.count == 1)
        return MIGUNG_OK;
    for (int32_t tile = 0; tile < floor->width * floor->height; tile++)
        furthest = mg_max(furthest, self->limits.steps[tile]);
    if (furthest >= wanted)
        return MIGUNG_OK;
    mg_key key = mg_key_of("spawn", self->rule->kind, "min_distance");
    return mg_fail(self->content->attempt->error, MIGUNG_NO_FIT, key.text,
                   "%s is %d, but no tile of floor %d is more than %d steps from the start; lower "
                   "it, or enlarge the map",
                   key.text, wanted, self->content->attempt->request->index + 1, furthest);
}

static migung_status spawn_least_count(spawner *self) {
    int32_t wanted = count_on_this_floor(self).least;
    if (wanted == 0)
        return MIGUNG_OK;
    int32_t before = self->content->floor->markers.count;
    if (!take_up_rule(self) || !scatter_over_floor(self, wanted))
        return MIGUNG_NO_MEMORY;
    int32_t placed = self->content->floor->markers.count - before;
    return placed == wanted ? MIGUNG_OK : refuse_count(self, wanted, placed);
}

/* The markers of the rule's kind that a room's drawing has. They lie in the order of their rooms,
 * so `next` carries on from the room before. */
static int32_t count_drawn(const spawner *self, int32_t room, int32_t *next) {
    const migung_marker *markers = self->content->floor->markers.items;
    int32_t count = 0;
    for (; *next < self->content->drawn_markers && markers[*next].room <= room; ++*next)
        count += markers[*next].room == room && markers[*next].kind == self->kind;
    return count;
}

static migung_status spawn_in_each_room(spawner *self) {
    mg_range range = self->rule->per_room;
    if (range.most == 0)
        return MIGUNG_OK;
    if (!take_up_rule(self))
        return MIGUNG_NO_MEMORY;
    int32_t next_drawn = 0;
    mg_random by_room = mg_random_branch(self->streams, SPAWN_STREAM_ROOMS);
    for (int32_t i = 0; i < self->room_count; i++) {
        mg_random random = mg_random_branch(by_room, (uint64_t)self->rooms[i].room);
        int32_t wanted = mg_random_between(&random, range.least, range.most + 1);
        if (mg_follows(self->content->settings, MG_DRAWN_MARKERS_COUNT))
            wanted -= count_drawn(self, self->rooms[i].room, &next_drawn);
        if (wanted <= 0)
            continue;
        const spawn_room *room = &self->rooms[i];
        mg_shuffle order = mg_shuffle_below(room[1].first_tile - room->first_tile, &random);
        if (!scatter_markers(self, room, 1, wanted, &order))
            return MIGUNG_NO_MEMORY;
    }
    return MIGUNG_OK;
}

/* What `count` draws above its lower end, and the density. */
static migung_status spawn_the_rest(spawner *self) {
    mg_range count = count_on_this_floor(self);
    if (count.least == count.most && self->rule->density == 0)
        return MIGUNG_OK;
    if (!take_up_rule(self))
        return MIGUNG_NO_MEMORY;
    mg_random random = mg_random_branch(self->streams, SPAWN_STREAM_AMOUNT);
    int32_t wanted = mg_random_between(&random, 0, count.most - count.least + 1);
    wanted += amount_by_density(self, &random);
    return scatter_over_floor(self, wanted) ? MIGUNG_OK : MIGUNG_NO_MEMORY;
}

static migung_status for_each_rule(spawner *self, migung_status (*spawn)(spawner *self)) {
    const mg_content *content = self->content;
    migung_status status = MIGUNG_OK;
    for (int32_t i = 0;
         i < mg_spawn_count(content->attempt->request->recipe) && status == MIGUNG_OK; i++) {
        self->rule = mg_spawn_at(content->attempt->request->recipe, i);
        self->floor_order = &self->floor_orders[i];
        if (mg_floor_set_has(&self->rule->floors, content->attempt->request->index))
            status = spawn(self);
    }
    return status;
}

migung_status mg_spawn_markers(mg_content *content) {
    mg_marker_limits limits;
    if (!mg_set_marker_limits(content, &limits))
        return MIGUNG_NO_MEMORY;
    if (mg_spawn_count(content->attempt->request->recipe) == 0)
        return MIGUNG_OK;
    int32_t rooms = content->floor->rooms.count;
    spawner self = {.content = content,
                    .limits = limits,
                    .role_names = migung_name_count(content->attempt->dungeon)};
    self.suitable_tiles = mg_take_indexes(content->attempt, rooms * SPAWN_PLACE_COUNT);
    self.is_role_listed = mg_take_zeroed(content->attempt, self.role_names, sizeof(bool));
    self.rooms = mg_arena_take(&content->attempt->arena, (size_t)rooms + 1, sizeof *self.rooms);
    self.floor_orders = mg_arena_take_zeroed(
        &content->attempt->arena, (size_t)mg_spawn_count(content->attempt->request->recipe),
        sizeof(mg_shuffle));
    if (!self.floor_orders || !self.suitable_tiles || !self.is_role_listed || !self.rooms)
        return MIGUNG_NO_MEMORY;

    migung_status status = for_each_rule(&self, check_distance);
    /* What is promised comes first, so that plentiful rubble cannot crowd out the one amulet. */
    if (status == MIGUNG_OK)
        status = for_each_rule(&self, spawn_least_count);
    if (status == MIGUNG_OK)
        status = for_each_rule(&self, spawn_in_each_room);
    if (status == MIGUNG_OK)
        status = for_each_rule(&self, spawn_the_rest);
    return status;
}

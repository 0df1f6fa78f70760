/* corridors.clearance: knocks through the fewest tiles of each drawing that let a square body go
 * from any of its doors to any other. A place of the body goes by its top left tile. */
#include "base/heap.h"
#include "generate/common/canvas.h"
#include "generate/digging/digger.h"
#include "generate/rooms/sockets.h"

enum {
    COST_OF_KNOCKING = 16, /* a tile, where a step costs 1 */
    CANNOT_STAND = -1
};

typedef struct way_clearer {
    mg_digger *digger;
    const mg_drawing *drawing;
    mg_rect room;
    int32_t side;       /* of the body */
    int32_t *costs;     /* by place in the room; MIGUNG_NONE until it is reached */
    int32_t *came_from; /* likewise */
    mg_heap queue;
} way_clearer;

static bool may_knock_through(const way_clearer *self, mg_point at) {
    const migung_floor *floor = self->digger->floor;
    if (self->drawing->may_have_secrets || !mg_may_be_floor(self->digger->rooms->layout, floor, at))
        return false;
    for (int32_t i = 0; i < 9; i++) {
        if (*mg_tile(floor, at.x + i % 3 - 1, at.y + i / 3 - 1) == MIGUNG_TILE_CORRIDOR)
            return false;
    }
    return true;
}

/* What it costs to make all of a rectangle floor, or CANNOT_STAND. */
static int32_t cost_to_clear(const way_clearer *self, mg_rect rect) {
    int32_t cost = 0;
    for (int32_t i = 0; i < rect.w * rect.h; i++) {
        mg_point at = {rect.x + i % rect.w, rect.y + i / rect.w};
        if (!mg_rect_has(self->room, at))
            return CANNOT_STAND;
        if (*mg_tile(self->digger->floor, at.x, at.y) == MIGUNG_TILE_FLOOR)
            continue;
        if (!may_knock_through(self, at))
            return CANNOT_STAND;
        cost += COST_OF_KNOCKING;
    }
    return cost;
}

static void clear_rect(migung_floor *floor, mg_rect rect) {
    mg_rect round = mg_rect_grown(rect, 1);
    for (int32_t i = 0; i < round.w * round.h; i++)
        mg_wall_if_rock(mg_tile(floor, round.x + i % round.w, round.y + i / round.w));
    mg_paint(floor, rect, MIGUNG_TILE_FLOOR);
}

/* All that a body may cover as it steps in by a door. */
static mg_rect inside_of_door(const migung_door *door, int32_t side) {
    return mg_rect_union(mg_rect_moved(MG_RECT_OF(door), door->facing, -1),
                         mg_rect_moved(MG_RECT_OF(door), door->facing, -side));
}

static int32_t place_at(const way_clearer *self, mg_rect body) {
    return (body.y - self->room.y) * self->room.w + body.x - self->room.x;
}

static mg_rect body_at_place(const way_clearer *self, int32_t place) {
    return (mg_rect){self->room.x + place % self->room.w, self->room.y + place / self->room.w,
                     self->side, self->side};
}

/* Dijkstra's algorithm. A step's cost does not depend on where it comes from, so each place is
 * queued once. */
static void spread_from_place(way_clearer *self, int32_t first) {
    for (int32_t place = 0; place < self->room.w * self->room.h; place++)
        self->costs[place] = MIGUNG_NONE;
    self->costs[first] = 0;
    self->came_from[first] = MIGUNG_NONE;
    mg_heap_push(&self->queue, 0, first);
    while (self->queue.count > 0) {
        int32_t place = mg_heap_pop(&self->queue);
        for (int32_t direction = 0; direction < 4; direction++) {
            mg_rect body = mg_rect_moved(body_at_place(self, place), direction, 1);
            if (!mg_rect_holds(self->room, body) ||
                self->costs[place_at(self, body)] != MIGUNG_NONE)
                continue;
            int32_t cost = cost_to_clear(self, body);
            if (cost == CANNOT_STAND)
                continue;
            self->costs[place_at(self, body)] = self->costs[place] + 1 + cost;
            self->came_from[place_at(self, body)] = place;
            mg_heap_push(&self->queue, (uint32_t)(self->costs[place] + 1 + cost),
                         place_at(self, body));
        }
    }
}

static bool join_doors(way_clearer *self, int32_t first) {
    migung_floor *floor = self->digger->floor;
    const mg_door_ring *rings = self->digger->rings.items;
    for (int32_t door = first; door != MIGUNG_NONE; door = rings[door].next_in_room) {
        mg_rect inside = inside_of_door(&floor->doors.items[door], self->side);
        if (cost_to_clear(self, inside) == CANNOT_STAND)
            return false;
        clear_rect(floor, inside);
    }
    if (rings[first].next_in_room != MIGUNG_NONE)
        spread_from_place(self,
                          place_at(self, inside_of_door(&floor->doors.items[first], self->side)));
    for (int32_t door = rings[first].next_in_room; door != MIGUNG_NONE;
         door = rings[door].next_in_room) {
        int32_t place = place_at(self, inside_of_door(&floor->doors.items[door], self->side));
        if (self->costs[place] == MIGUNG_NONE)
            return false;
        for (; place != MIGUNG_NONE; place = self->came_from[place])
            clear_rect(floor, body_at_place(self, place));
    }
    return true;
}

bool mg_door_is_whole(const migung_floor *floor, mg_rect opening, int32_t facing) {
    mg_rect with_ends = mg_widened(opening, facing, 1);
    return mg_is_all(floor, opening, MIGUNG_TILE_DOORWAY) &&
           !migung_tile_is_walkable(*mg_tile(floor, with_ends.x, with_ends.y)) &&
           !migung_tile_is_walkable(
               *mg_tile(floor, with_ends.x + with_ends.w - 1, with_ends.y + with_ends.h - 1));
}

static migung_status clear_room(mg_digger *digger, int32_t room) {
    const migung_floor *floor = digger->floor;
    way_clearer self = {digger,
                        mg_drawing_of(digger->rooms, room),
                        MG_RECT_OF(&floor->rooms.items[room]),
                        digger->settings->corridors_width,
                        NULL,
                        NULL,
                        {0}};
    int32_t area = self.room.w * self.room.h;
    self.costs = mg_take_indexes(digger->attempt, area);
    self.came_from = mg_take_indexes(digger->attempt, area);
    self.queue.items = mg_take(digger->attempt, area, sizeof *self.queue.items);
    if (!self.costs || !self.came_from || !self.queue.items)
        return MIGUNG_NO_MEMORY;
    int32_t first = digger->first_door[room];
    mg_rect middle = {self.room.x + (self.room.w - self.side) / 2,
                      self.room.y + (self.room.h - self.side) / 2, self.side, self.side};
    bool is_clear =
        first != MIGUNG_NONE ? join_doors(&self, first) : cost_to_clear(&self, middle) == 0;
    for (int32_t door = first; door != MIGUNG_NONE && is_clear;
         door = digger->rings.items[door].next_in_room)
        is_clear = mg_door_is_whole(floor, MG_RECT_OF(&floor->doors.items[door]),
                                    floor->doors.items[door].facing);
    if (is_clear)
        return MIGUNG_OK;
    const mg_prefab *prefab = mg_prefab_of(digger->rooms, room);
    return mg_fail(digger->attempt->error, MIGUNG_NO_FIT, "corridors.clearance",
                   "corridors.clearance is true, but no way %d tiles wide can be made between the "
                   "doors of %s%s, which is %d x %d; draw it roomier, or lower corridors.width",
                   self.side, prefab ? "prefab " : "a room", prefab ? prefab->name : "",
                   self.room.w, self.room.h);
}

migung_status mg_clear_ways(mg_digger *digger) {
    migung_status status = MIGUNG_OK;
    for (int32_t room = 0; room < digger->floor->rooms.count && status == MIGUNG_OK; room++) {
        if (mg_drawing_of(digger->rooms, room))
            status = clear_room(digger, room);
    }
    return status;
}

/* Digs the links of a plan, each as a passage of its own. The tidy ones come first, and then those
 * that need A*. If one is shut out, all is dug again with that one first. */
#include "generate/digging/connect.h"

enum {
    MOST_REDIGS = 6
};

typedef struct link_digger {
    mg_digger *digger;
    mg_random random;
    bool *is_dug;                /* by link */
    int32_t urgent[MOST_REDIGS]; /* links that have been shut out, the latest last */
    int32_t urgent_count;
} link_digger;

/* Doors are opened in the order of the link's ends. The content step hangs the kinds given here. */
static migung_status dig_link(link_digger *self, int32_t index, mg_style style) {
    mg_digger *digger = self->digger;
    const mg_plan_link *link = &digger->rooms->layout->plan->links[index];
    const mg_course *course = &digger->rooms->layout->courses[index];
    if (self->is_dug[index])
        return MIGUNG_OK;
    mg_link wanted = {link->rooms[0], link->rooms[1],
                      style,          false,
                      true,           course->crossed_count > 0 ? &course->crossed : NULL};
    migung_status status = mg_connect(digger, wanted, &self->random);
    if (status != MIGUNG_OK)
        return status;
    migung_door *doors = digger->floor->doors.items + digger->floor->doors.count - 2;
    MG_ASSERT(doors[0].room == link->rooms[0] && doors[1].room == link->rooms[1]);
    doors[0].kind = link->doors[0];
    doors[1].kind = link->doors[1];
    doors[1].lock = link->lock;
    self->is_dug[index] = true;
    return MIGUNG_OK;
}

static migung_status dig_somehow(link_digger *self, int32_t index) {
    migung_status status = dig_link(self, index, MG_TIDY);
    return status == MIGUNG_NO_FIT ? dig_link(self, index, MG_ROUGH) : status;
}

/* On MIGUNG_NO_FIT, `link` is the one that was shut out. */
static migung_status dig_each_link(link_digger *self, int32_t *link) {
    const mg_layout *layout = self->digger->rooms->layout;
    int32_t count = layout->plan->link_count;
    migung_status status = MIGUNG_OK;
    for (int32_t nth = self->urgent_count - 1; nth >= 0 && status == MIGUNG_OK; nth--)
        status = dig_somehow(self, *link = self->urgent[nth]);
    for (int32_t i = 0; i < count && status == MIGUNG_OK; i++) {
        if (layout->courses[i].crossed_count == 0 && dig_link(self, i, MG_TIDY) == MIGUNG_NO_MEMORY)
            return MIGUNG_NO_MEMORY;
    }
    for (int32_t i = 0; i < count && status == MIGUNG_OK; i++) {
        if (layout->courses[i].crossed_count == 0)
            status = dig_link(self, *link = i, MG_ROUGH);
    }
    for (int32_t i = 0; i < count && status == MIGUNG_OK; i++)
        status = dig_somehow(self, *link = i);
    return status;
}

/* An optional prefab at either end may be what is in the way. */
static void make_way_for(link_digger *self, int32_t link) {
    mg_rooms *rooms = self->digger->rooms;
    self->urgent[self->urgent_count++] = link;
    for (int32_t end = 0; end < 2; end++) {
        int32_t room = rooms->layout->plan->links[link].rooms[end];
        if (mg_drawing_of(rooms, room) && !rooms->shapes[room].is_required)
            mg_shape_rectangle(rooms, room, &self->random);
    }
    mg_reach_for_links(rooms);
    mg_paint_rooms(rooms);
}

migung_status mg_dig_plan(mg_digger *digger) {
    const mg_plan *plan = digger->rooms->layout->plan;
    link_digger self = {.digger = digger,
                        .random = mg_stream_of(digger->attempt, MG_STREAM_CORRIDORS)};
    digger->loops = plan->link_count - plan->room_count + 1;
    for (;;) {
        self.is_dug = mg_take_zeroed(digger->attempt, plan->link_count, sizeof(bool));
        mg_forget_corridors(digger);
        int32_t link = MIGUNG_NONE;
        migung_status status = self.is_dug ? dig_each_link(&self, &link) : MIGUNG_NO_MEMORY;
        if (status != MIGUNG_NO_FIT)
            return status;
        if (self.urgent_count == MOST_REDIGS ||
            (self.urgent_count > 0 && self.urgent[self.urgent_count - 1] == link))
            return mg_refuse_plan(
                digger->attempt, plan,
                "the margins, sockets and corridors.max_length left no way for one");
        make_way_for(&self, link);
    }
}

/* The order in which a plan's rooms are seated. Loops are the hardest to close, so each is laid as
 * soon as it is met. Small branches come before large ones, so that a dead end is soon found out.
 */
#include "generate/layout/seating.h"

typedef struct orderer {
    const mg_plan *plan;
    mg_step *steps;
    int32_t count;
    bool *is_seated;   /* by room */
    bool *is_laid;     /* by link */
    int32_t *branches; /* by link: the rooms beyond it, once it is known to be on no loop; else 0 */
    int32_t *waiting;  /* a stack of seated rooms that may have branches to lay */
    int32_t waiting_count;

    /* One breadth-first look at a time. */
    int32_t *queue;
    int32_t queued;
    int32_t *via; /* by room: the link that reached it */
    int32_t *seen_in;
    int32_t look;
} orderer;

static void begin_look(orderer *self, int32_t room, int32_t link) {
    self->queue[0] = room;
    self->queued = 1;
    self->via[room] = link;
    self->seen_in[room] = ++self->look;
}

/* Looks through rooms that are not seated. Returns the first other link to one that is, and leaves
 * the room before it in `last`; or else MIGUNG_NONE. */
static int32_t look_for_seated(orderer *self, int32_t *last) {
    const mg_adjacency *links = &self->plan->links_of;
    for (int32_t nth = 0; nth < self->queued; nth++) {
        *last = self->queue[nth];
        for (int32_t i = links->first[*last]; i < links->first[*last + 1]; i++) {
            int32_t link = links->others[i];
            int32_t room = mg_other_room(self->plan, link, *last);
            if (self->is_seated[room] && link != self->via[*last])
                return link;
            if (self->is_seated[room] || self->seen_in[room] == self->look)
                continue;
            self->seen_in[room] = self->look;
            self->via[room] = link;
            self->queue[self->queued++] = room;
        }
    }
    return MIGUNG_NONE;
}

/* The middle of the longest way through the plan. */
static int32_t central_room(orderer *self, mg_random *random) {
    int32_t room = mg_random_between(random, 0, self->plan->room_count);
    for (int32_t sweep = 0; sweep < 2; sweep++) {
        begin_look(self, room, MIGUNG_NONE);
        look_for_seated(self, &room);
    }
    int32_t middle = room;
    for (int32_t nth = 0; self->via[room] != MIGUNG_NONE; nth++) {
        room = mg_other_room(self->plan, self->via[room], room);
        middle = nth % 2 ? mg_other_room(self->plan, self->via[middle], middle) : middle;
    }
    return middle;
}

static void add_step(orderer *self, mg_step step) {
    self->steps[self->count++] = step;
    if (step.link != MIGUNG_NONE)
        self->is_laid[step.link] = true;
    if (!step.closes)
        self->waiting[self->waiting_count++] = step.room;
    self->is_seated[step.room] = true;
}

/* A way from a seated room to another, through rooms that are not. */
typedef struct ear {
    int32_t links;
    int32_t last_link;
    int32_t last_room; /* before the last link */
} ear;

/* The shortest that begins with a link, which has none if it leads into a branch. */
static ear find_ear(orderer *self, int32_t link) {
    const int32_t *ends = self->plan->links[link].rooms;
    if (self->is_seated[ends[0]] && self->is_seated[ends[1]])
        return (ear){1, link, ends[0]};
    int32_t first = ends[self->is_seated[ends[0]]];
    begin_look(self, first, link);
    ear found = {.links = 2};
    found.last_link = look_for_seated(self, &found.last_room);
    if (found.last_link == MIGUNG_NONE) {
        self->branches[link] = self->queued;
        return (ear){0};
    }
    for (int32_t room = found.last_room; room != first; found.links++)
        room = mg_other_room(self->plan, self->via[room], room);
    return found;
}

/* Lays it backwards, from its last link to `link`. */
static void lay_ear(orderer *self, int32_t link) {
    const int32_t *ends = self->plan->links[link].rooms;
    int32_t target = ends[!self->is_seated[ends[0]]];
    ear found = find_ear(self, link);
    int32_t room = found.last_room;
    int32_t next = found.last_link;
    for (int32_t to_go = found.links - 1; to_go > 0; to_go--) {
        add_step(self,
                 (mg_step){.room = room, .link = next, .target = target, .links_to_go = to_go});
        next = self->via[room];
        room = mg_other_room(self->plan, next, room);
    }
    add_step(self, (mg_step){.room = target, .link = link, .closes = true, .target = MIGUNG_NONE});
}

static void lay_ears(orderer *self) {
    for (;;) {
        int32_t best = MIGUNG_NONE;
        int32_t fewest = INT32_MAX;
        for (int32_t link = 0; link < self->plan->link_count; link++) {
            const int32_t *ends = self->plan->links[link].rooms;
            if (self->is_laid[link] || self->branches[link] > 0 ||
                !(self->is_seated[ends[0]] || self->is_seated[ends[1]]))
                continue;
            int32_t links = find_ear(self, link).links;
            if (links > 0 && links < fewest) {
                fewest = links;
                best = link;
            }
        }
        if (best == MIGUNG_NONE)
            return;
        lay_ear(self, best);
    }
}

/* Seats the first room of each of a room's branches, the largest first. */
static void lay_branches(orderer *self, int32_t room) {
    const mg_adjacency *links = &self->plan->links_of;
    for (;;) {
        int32_t best = MIGUNG_NONE;
        for (int32_t i = links->first[room]; i < links->first[room + 1]; i++) {
            int32_t link = links->others[i];
            if (!self->is_laid[link] &&
                (best == MIGUNG_NONE || self->branches[link] > self->branches[best]))
                best = link;
        }
        if (best == MIGUNG_NONE)
            return;
        add_step(self, (mg_step){.room = mg_other_room(self->plan, best, room),
                                 .link = best,
                                 .target = MIGUNG_NONE});
        lay_ears(self);
    }
}

static void weigh_steps(orderer *self) {
    int32_t *step_of = self->via;
    for (int32_t nth = 0; nth < self->count; nth++) {
        if (!self->steps[nth].closes)
            step_of[self->steps[nth].room] = nth;
    }
    for (int32_t nth = self->count - 1; nth >= 0; nth--) {
        mg_step *step = &self->steps[nth];
        if (step->closes)
            continue;
        step->weight++;
        step->bulk += 10;
        if (step->link == MIGUNG_NONE)
            continue;
        mg_step *parent = &self->steps[step_of[mg_other_room(self->plan, step->link, step->room)]];
        parent->weight += step->weight;
        parent->bulk += step->bulk * 7 / 10;
    }
}

int32_t mg_order_steps(mg_attempt *attempt, const mg_plan *plan, const int32_t *pins,
                       mg_random *random, mg_step *steps) {
    orderer self = {.plan = plan, .steps = steps};
    self.is_seated = mg_take_zeroed(attempt, plan->room_count, sizeof(bool));
    self.is_laid = mg_take_zeroed(attempt, plan->link_count, sizeof(bool));
    self.branches = mg_take_zeroed(attempt, plan->link_count, sizeof(int32_t));
    self.waiting = mg_take_indexes(attempt, plan->room_count);
    self.queue = mg_take_indexes(attempt, plan->room_count);
    self.via = mg_take_indexes(attempt, plan->room_count);
    self.seen_in = mg_take_indexes(attempt, plan->room_count);
    if (!self.is_seated || !self.is_laid || !self.branches || !self.waiting || !self.queue ||
        !self.via || !self.seen_in)
        return MIGUNG_NONE;

    for (int32_t room = 0; room < plan->room_count; room++) {
        if (pins[room] != MIGUNG_NONE)
            add_step(&self, (mg_step){.room = room, .link = MIGUNG_NONE, .target = MIGUNG_NONE});
    }
    if (self.count == 0)
        add_step(&self, (mg_step){.room = central_room(&self, random),
                                  .link = MIGUNG_NONE,
                                  .target = MIGUNG_NONE});
    lay_ears(&self);
    while (self.waiting_count > 0)
        lay_branches(&self, self.waiting[--self.waiting_count]);
    weigh_steps(&self);
    return self.count;
}

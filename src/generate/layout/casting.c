/* Which rooms of a flow must have which prefabs. That is settled first, since it decides their
 * leaves. */
#include "generate/layout/plan.h"
#include "recipe/keys/named_keys.h"

#include <string.h>

typedef struct caster {
    const mg_request *request;
    mg_plan *plan;
    mg_random *random;
    int32_t *uses; /* by prefab */
} caster;

/* A stretch of plain wall takes a door every few tiles. */
static int32_t most_doors_of(const mg_drawing *drawing, int32_t width) {
    if (drawing->sockets_are_drawn)
        return drawing->socket_count;
    int32_t doors = 0;
    for (int32_t i = 0; i < drawing->socket_count; i++)
        doors +=
            (drawing->sockets[i].rect.w * drawing->sockets[i].rect.h + width + 1) / (width + 2);
    return doors;
}

static bool has_role_of(const mg_plan *plan, int32_t room, const mg_prefab *prefab) {
    return room < plan->flow->room_count && mg_has_role(prefab) &&
           strcmp(prefab->role, plan->flow->rooms[room].role) == 0;
}

static bool can_play(const caster *self, int32_t room, const mg_prefab *prefab) {
    const mg_plan *plan = self->plan;
    const mg_drawing *drawing = prefab->drawing;
    return (!mg_places_start(prefab) || room == plan->flow->start) &&
           (!mg_places_exit(prefab) || room == plan->flow->exit) &&
           mg_min(drawing->w, drawing->h) - 2 >= plan->rooms[room].size &&
           most_doors_of(drawing, self->request->settings.corridors_width) >=
               mg_link_count_of(plan, room);
}

static void give_prefab(caster *self, int32_t room, int32_t index) {
    self->plan->rooms[room].prefab = mg_prefab_at(self->request->recipe, index);
    self->uses[index]++;
}

/* Any free room that suits, each as likely as another. One with no role is kept from the ends. */
static bool cast_required(caster *self, int32_t index) {
    const mg_plan *plan = self->plan;
    const mg_prefab *prefab = mg_prefab_at(self->request->recipe, index);
    bool is_for_an_end = mg_places_start(prefab) || mg_places_exit(prefab);
    int32_t picked = MIGUNG_NONE;
    int32_t seen = 0;
    for (int32_t room = 0; room < plan->room_count; room++) {
        bool is_end = room == plan->flow->start || room == plan->flow->exit;
        bool suits =
            mg_has_role(prefab) ? has_role_of(plan, room, prefab) : is_end == is_for_an_end;
        if (suits && !plan->rooms[room].prefab && can_play(self, room, prefab) &&
            mg_random_between(self->random, 0, ++seen) == 0)
            picked = room;
    }
    if (picked != MIGUNG_NONE)
        give_prefab(self, picked, index);
    return picked != MIGUNG_NONE;
}

/* By weight. Returns a prefab of the room's role if there are some, but none has sockets enough. */
static const mg_prefab *cast_by_role(caster *self, int32_t room) {
    const migung_recipe *recipe = self->request->recipe;
    const mg_prefab *unfit = NULL;
    int32_t picked = MIGUNG_NONE;
    uint64_t total = 0;
    for (int32_t i = 0; i < mg_prefab_count(recipe); i++) {
        const mg_prefab *prefab = mg_prefab_at(recipe, i);
        if (prefab->weight == 0 || !has_role_of(self->plan, room, prefab) ||
            self->uses[i] >= mg_prefab_quota(recipe, prefab, self->request->index).most)
            continue;
        if (!can_play(self, room, prefab)) {
            unfit = prefab;
            continue;
        }
        total += (uint64_t)prefab->weight;
        if (mg_random_bits(self->random) % total < (uint64_t)prefab->weight)
            picked = i;
    }
    if (picked == MIGUNG_NONE)
        return unfit;
    give_prefab(self, room, picked);
    return NULL;
}

static migung_status refuse_required(const mg_attempt *attempt, const mg_plan *plan,
                                     const mg_prefab *prefab) {
    bool is_fixed = mg_is_set(prefab->at);
    mg_key key = mg_key_of("prefab", prefab->name, is_fixed ? "at" : "min");
    return mg_fail(
        attempt->error, MIGUNG_NO_FIT, key.text,
        "%s requires the prefab, but flow %s has no room left for it: one %s%s, with no "
        "more links than it has sockets; %s, or add such a room",
        key.text, plan->flow->name, mg_has_role(prefab) ? "of role " : "that is not an end",
        mg_has_role(prefab) ? prefab->role : "", is_fixed ? "drop the prefab" : "lower the min");
}

static migung_status refuse_unfit(const mg_attempt *attempt, const mg_plan *plan, int32_t room,
                                  const mg_prefab *prefab) {
    mg_key key = mg_key_of("prefab", prefab->name, "map");
    return mg_fail(
        attempt->error, MIGUNG_NO_FIT, key.text,
        "room %s of flow %s has the role %s and %d links, but %s has %d sockets and is %d x %d, "
        "and no other prefab of that role suits; draw more sockets, lower the room's size, "
        "keep < and > to the start and the exit, or give the room another role",
        plan->flow->rooms[room].id, plan->flow->name, prefab->role, mg_link_count_of(plan, room),
        key.text, prefab->drawing->socket_count, prefab->drawing->w, prefab->drawing->h);
}

/* Required prefabs with a role choose first, then roles, and then those with none. */
static migung_status cast_each_required(const mg_attempt *attempt, caster *self, bool with_role) {
    const migung_recipe *recipe = self->request->recipe;
    for (int32_t i = 0; i < mg_prefab_count(recipe); i++) {
        const mg_prefab *prefab = mg_prefab_at(recipe, i);
        while (mg_has_role(prefab) == with_role &&
               self->uses[i] < mg_required_count(self->request, prefab)) {
            if (!cast_required(self, i))
                return refuse_required(attempt, self->plan, prefab);
        }
    }
    return MIGUNG_OK;
}

migung_status mg_cast_prefabs(mg_attempt *attempt, mg_plan *plan, mg_random *random) {
    caster self = {
        attempt->request, plan, random,
        mg_take_zeroed(attempt, mg_prefab_count(attempt->request->recipe), sizeof(int32_t))};
    migung_status status = self.uses ? cast_each_required(attempt, &self, true) : MIGUNG_NO_MEMORY;
    for (int32_t room = 0; room < plan->flow->room_count && status == MIGUNG_OK; room++) {
        const mg_prefab *unfit = plan->rooms[room].prefab ? NULL : cast_by_role(&self, room);
        if (unfit)
            status = refuse_unfit(attempt, plan, room, unfit);
    }
    return status == MIGUNG_OK ? cast_each_required(attempt, &self, false) : status;
}

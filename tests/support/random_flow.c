#include "support/random_flow.h"

#include "support/support.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum {
    MOST_LINKS_A_ROOM = 6,
    MOST_NEW_ROOMS_A_LOOP = 7,
    MOST_DRAFTED_LOCKS = 6,
    MOST_FURNISHINGS = 1000
};

typedef struct drafted_room {
    int32_t links;
    char label[64];
    bool has_key;
    bool is_written;
} drafted_room;

typedef struct drafted_link {
    int32_t left, right; /* `right` is the newer room, unless the link closes a loop */
    const char *arrow;
    char label[64];
} drafted_link;

/* Room 0 is the start, and the last is the exit. */
typedef struct flow_draft {
    uint64_t *state;
    drafted_room rooms[MOST_RANDOM_FLOW_ROOMS];
    drafted_link links[2 * MOST_RANDOM_FLOW_ROOMS];
    int32_t room_count, link_count, lock_count;
    int32_t most_between;
} flow_draft;

static bool once_in(flow_draft *draft, int32_t odds) {
    return roll(draft->state, 1, odds) == 1;
}

static void add_link(flow_draft *draft, int32_t left, int32_t right) {
    draft->links[draft->link_count++] = (drafted_link){left, right, "---", ""};
    draft->rooms[left].links++;
    draft->rooms[right].links++;
}

/* Some flows grow from their newest rooms and are long. Others grow anywhere, and have hubs. */
static void draft_shape(flow_draft *draft, uint64_t *state, int32_t rooms) {
    draft->state = state;
    int32_t memory = once_in(draft, 2) ? rooms : roll(draft->state, 2, 8);
    int32_t loop_odds = roll(draft->state, 1, 10);
    draft->room_count = 1;
    while (draft->room_count < rooms) {
        int32_t oldest = draft->room_count > memory ? draft->room_count - memory : 0;
        int32_t stem = roll(draft->state, oldest, draft->room_count - 1);
        int32_t length =
            once_in(draft, loop_odds) ? roll(draft->state, 2, MOST_NEW_ROOMS_A_LOOP) : 1;
        if (length > rooms - draft->room_count)
            length = rooms - draft->room_count;
        bool is_loop = length > 1;
        if (draft->rooms[stem].links + 1 + is_loop > MOST_LINKS_A_ROOM)
            continue;
        for (int32_t i = 0; i < length; i++, draft->room_count++)
            add_link(draft, i == 0 ? stem : draft->room_count - 1, draft->room_count);
        if (is_loop)
            add_link(draft, draft->room_count - 1, stem);
    }
}

static void add_to_label(char label[64], const char *words) {
    size_t used = strlen(label);
    snprintf(label + used, 64 - used, "%s%s", used > 0 ? ", " : "", words);
}

static void furnish_room(flow_draft *draft, drafted_room *room) {
    static const char *const roles[] = {"plain", "plain", "boss", "treasure", "shop", "사당"};
    if (once_in(draft, 2))
        add_to_label(room->label, roles[roll(draft->state, 0, sizeof roles / sizeof *roles - 1)]);
    if (once_in(draft, 12))
        add_to_label(room->label, once_in(draft, 2) ? "size=5" : "size=9");
}

static void lock_link(flow_draft *draft, drafted_link *link) {
    drafted_room *holder = &draft->rooms[roll(draft->state, 0, link->left)];
    if (holder->has_key || draft->lock_count == MOST_DRAFTED_LOCKS)
        return;
    holder->has_key = true;
    draft->lock_count++;
    bool is_small = once_in(draft, 2);
    char words[32];
    snprintf(words, sizeof words, is_small ? "key" : "key k%d", draft->lock_count);
    add_to_label(holder->label, words);
    snprintf(words, sizeof words, is_small ? "lock" : "lock k%d", draft->lock_count);
    add_to_label(link->label, words);
}

static void furnish_link(flow_draft *draft, drafted_link *link) {
    if (once_in(draft, 6)) {
        add_to_label(link->label, once_in(draft, 2) ? "1..2" : "0..2");
        draft->most_between += 2;
    }
    bool closes_loop = link->right < link->left;
    if (once_in(draft, 5))
        lock_link(draft, link);
    else if (once_in(draft, closes_loop ? 2 : 10))
        link->arrow = "-->";
    else if (once_in(draft, closes_loop ? 3 : 10))
        link->arrow = "-.-";
}

static void write_room(FILE *text, flow_draft *draft, int32_t index) {
    drafted_room *room = &draft->rooms[index];
    if (index == 0 || index == draft->room_count - 1)
        fputs(index == 0 ? "start" : "exit", text);
    else
        fprintf(text, "r%d", index);
    if (room->label[0] && !room->is_written)
        fprintf(text, "[%s]", room->label);
    room->is_written = true;
}

static random_flow flow_of_draft(flow_draft *draft) {
    random_flow flow = {.most_rooms = draft->room_count + draft->most_between};
    FILE *text = fmemopen(flow.text, sizeof flow.text, "w");
    assert_non_null(text);
    for (const drafted_link *link = draft->links; link < draft->links + draft->link_count; link++) {
        write_room(text, draft, link->left);
        fprintf(text, " %s", link->arrow);
        if (link->label[0])
            fprintf(text, "|%s|", link->label);
        fputc(' ', text);
        write_room(text, draft, link->right);
        fputc('\n', text);
    }
    assert_int_equal(fclose(text), 0);
    return flow;
}

random_flow cactus_flow(uint64_t *state, int32_t rooms) {
    flow_draft draft = {0};
    draft_shape(&draft, state, rooms);
    return flow_of_draft(&draft);
}

static bool flow_is_accepted(const random_flow *flow, migung_error *error) {
    migung_recipe *recipe = recipe_of("edition=2&map.width=300&map.height=300");
    bool is_accepted =
        migung_recipe_set(recipe, "flow.drawn.map", flow->text, error) == MIGUNG_OK &&
        migung_recipe_validate(recipe, error) == MIGUNG_OK;
    migung_recipe_free(recipe);
    return is_accepted;
}

random_flow furnished_flow(uint64_t *state, int32_t rooms) {
    for (int32_t tries = 1;; tries++) {
        flow_draft draft = {0};
        draft_shape(&draft, state, rooms);
        for (int32_t i = 0; i < draft.room_count; i++)
            furnish_room(&draft, &draft.rooms[i]);
        for (int32_t i = 0; i < draft.link_count; i++)
            furnish_link(&draft, &draft.links[i]);
        random_flow flow = flow_of_draft(&draft);
        migung_error error;
        if (flow_is_accepted(&flow, &error))
            return flow;
        if (tries == MOST_FURNISHINGS)
            fail_msg("no random flow is accepted: %s", error.message);
    }
}

/* The setter's verdict on random flows, against a plain model that tries every state of play. */
#include "support/keys.h"

#include "recipe/flow/flow.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_ROOMS = 9,
    TEXT_BYTES = 2048,
    MOST_STATES = 1 << 15,
    MOST_MOVES = 1 << 18
};

/* ---- The model ------------------------------------------------------------------------------ */

typedef struct play_state {
    uint64_t keys;
    uint64_t passed; /* links: small locks, and one-way doors where they stay open */
    int64_t room;
} play_state;

typedef struct model {
    const mg_flow *flow;
    bool finds_secrets, leaves_open;
    bool pairs_small_keys; /* as a game would that knows nothing of them */
    play_state states[MOST_STATES];
    bool can_win[MOST_STATES];
    int32_t slots[2 * MOST_STATES];
    int32_t moves[MOST_MOVES][2];
    int32_t state_count, move_count;
} model;

static model plain;

static int32_t index_of(play_state state) {
    for (int32_t lock = 0; lock < plain.flow->lock_count; lock++)
        state.keys |= (uint64_t)(plain.flow->locks[lock].key_room == state.room) << lock;
    uint64_t hash =
        mg_scramble(mg_scramble(state.keys << 10 ^ (uint64_t)state.room) ^ state.passed);
    for (;; hash++) {
        int32_t *slot = &plain.slots[hash % COUNT_OF(plain.slots)];
        if (*slot == 0) {
            plain.states[plain.state_count] = state;
            *slot = ++plain.state_count;
        }
        if (memcmp(&plain.states[*slot - 1], &state, sizeof state) == 0)
            return *slot - 1;
    }
}

static int32_t spare_keys(play_state state) {
    const mg_flow *flow = plain.flow;
    int32_t spare = 0;
    for (int32_t lock = 0; lock < flow->lock_count; lock++)
        spare += !flow->locks[lock].name && (state.keys >> lock & 1);
    for (int32_t i = 0; i < flow->link_count; i++)
        spare -= flow->links[i].lock != MIGUNG_NONE && (state.passed >> i & 1);
    return spare;
}

static bool step(play_state *state, int32_t index) {
    const mg_flow_link *link = &plain.flow->links[index];
    uint64_t bit = UINT64_C(1) << index;
    bool is_forward = link->left == state->room;
    if (!is_forward && link->right != state->room)
        return false;
    state->room = is_forward ? link->right : link->left;
    if (state->passed & bit)
        return true;
    if (link->door == MIGUNG_DOOR_ONE_WAY) {
        state->passed |= plain.leaves_open ? bit : 0;
        return is_forward;
    }
    if (link->lock == MIGUNG_NONE)
        return link->door != MIGUNG_DOOR_SECRET || plain.finds_secrets;
    if (plain.flow->locks[link->lock].name || plain.pairs_small_keys)
        return state->keys >> link->lock & 1;
    state->passed |= bit;
    return spare_keys(*state) >= 0;
}

static void add_move(int32_t from, play_state to) {
    plain.moves[plain.move_count][0] = from;
    plain.moves[plain.move_count++][1] = index_of(to);
}

/* False if there are too many states. */
static bool play_every_way(void) {
    memset(plain.slots, 0, sizeof plain.slots);
    plain.state_count = plain.move_count = 0;
    index_of((play_state){.room = plain.flow->start});
    for (int32_t i = 0; i < plain.state_count; i++) {
        if (plain.state_count > MOST_STATES - 128 || plain.move_count > MOST_MOVES - 128)
            return false;
        plain.can_win[i] = plain.states[i].room == plain.flow->exit;
        for (int32_t link = 0; link < plain.flow->link_count; link++) {
            play_state next = plain.states[i];
            if (!step(&next, link))
                continue;
            add_move(i, next);
            next.room = plain.states[i].room; /* a lock can be opened and not passed */
            if (plain.flow->links[link].lock != MIGUNG_NONE)
                add_move(i, next);
        }
    }
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (int32_t i = plain.move_count - 1; i >= 0; i--) {
            if (plain.can_win[plain.moves[i][1]] && !plain.can_win[plain.moves[i][0]])
                has_changed = plain.can_win[plain.moves[i][0]] = true;
        }
    }
    return true;
}

typedef enum verdict {
    UNSOUND,
    SOUND,
    TOO_LARGE
} verdict;

static verdict model_verdict(const mg_flow *flow) {
    if (flow->link_count > 64)
        return TOO_LARGE;
    plain.flow = flow;
    plain.pairs_small_keys = false;
    for (int32_t mode = 0; mode < 4; mode++) {
        plain.finds_secrets = mode & 1;
        plain.leaves_open = mode & 2;
        if (!play_every_way())
            return TOO_LARGE;
        bool is_reached[65] = {0};
        for (int32_t i = 0; i < plain.state_count; i++) {
            if (!plain.can_win[i])
                return UNSOUND;
            is_reached[plain.states[i].room] = true;
        }
        for (int32_t room = 0; plain.finds_secrets && room < flow->room_count; room++) {
            if (!is_reached[room])
                return UNSOUND;
        }
    }
    for (int32_t i = 0; i < plain.state_count; i++) {
        if (plain.states[i].keys == (UINT64_C(1) << flow->lock_count) - 1)
            return SOUND;
    }
    return UNSOUND; /* no order of the locks yields every key */
}

/* ---- Random flows --------------------------------------------------------------------------- */

typedef struct flow_style {
    const char *first, *last; /* ids; `last` may be any other id */
    int32_t most_rooms;
    bool has_small_keys;
    const char *link_piece, *room_piece; /* or NULL */
} flow_style;

__attribute__((format(printf, 2, 3))) static void append(char *text, const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsnprintf(text + strlen(text), TEXT_BYTES - strlen(text), format, values);
    va_end(values);
}

static void append_id(char *text, const flow_style *style, int32_t room, int32_t rooms) {
    if (room == 0 || room == rooms - 1)
        append(text, "%s", room == 0 ? style->first : style->last);
    else
        append(text, "r_%d", room);
}

/* Each has a room between, so that any two rooms may have several. A lock's key goes in `label`. */
static void append_link(char *text, char *label, const flow_style *style, int32_t kind,
                        int32_t number) {
    if (kind < 2) {
        append(text, " ---|1, lock k%d| ", number);
        append(label, "key k%d,", number);
    } else if (kind < 5 && style->has_small_keys) {
        append(text, " ---|1, lock| ");
        append(label, "key,");
    } else if (kind == 5) {
        append(text, " -.-|1| ");
    } else if (kind == 6 || kind == 7) {
        append(text, " -->|1| ");
    } else if (kind >= 9 && style->link_piece) {
        append(text, " ---|piece=%s| ", style->link_piece);
    } else {
        append(text, number == 1 ? " --- " : " ---|1| ");
    }
}

static void write_random_flow(char *text, const flow_style *style, uint64_t *random) {
    static char labels[MOST_ROOMS][TEXT_BYTES];
    int32_t rooms = roll(random, 2, style->most_rooms);
    int32_t links = rooms - 1 + roll(random, 0, 3);
    for (int32_t room = 0; room < rooms; room++)
        labels[room][0] = '\0';
    text[0] = '\0';
    for (int32_t i = 1; i <= links; i++) {
        int32_t to = i < rooms ? i : roll(random, 0, rooms - 1);
        int32_t from =
            i < rooms ? roll(random, 0, i - 1) : (to + roll(random, 1, rooms - 1)) % rooms;
        int32_t kind = roll(random, 0, 11);
        char *label = labels[roll(random, 0, i < rooms && kind % 2 ? i - 1 : rooms - 1)];
        append_id(text, style, from, rooms);
        append_link(text, label, style, kind, i);
        append_id(text, style, to, rooms);
        append(text, "\n");
    }
    if (style->room_piece && rooms > 2 && roll(random, 0, 3) == 0)
        append(labels[1], "piece=%s", style->room_piece);
    for (int32_t room = 0; room < rooms; room++) {
        append_id(text, style, room, rooms);
        append(text, "[%s]\n", labels[room]);
    }
}

static int32_t rounds(int32_t usual) {
    return getenv("MIGUNG_LONG_TESTS") ? 100 * usual : usual;
}

static bool is_key_before_its_lock(const mg_flow *flow, int32_t lock) {
    bool is_reached[65] = {0};
    is_reached[flow->start] = true;
    for (int32_t i = 0; i < flow->room_count * flow->link_count; i++) {
        const mg_flow_link *link = &flow->links[i % flow->link_count];
        is_reached[link->right] |= is_reached[link->left] && link->lock < lock;
        is_reached[link->left] |=
            is_reached[link->right] && link->lock < lock && link->door != MIGUNG_DOOR_ONE_WAY;
    }
    return is_reached[flow->locks[lock].key_room];
}

static void assert_numbers_win(const mg_flow *flow) {
    for (int32_t lock = 0; lock < flow->lock_count; lock++) {
        if (!is_key_before_its_lock(flow, lock))
            fail_msg("key %d is out of order:\n%s", lock, flow->text);
    }
    plain.flow = flow;
    plain.pairs_small_keys = true;
    plain.finds_secrets = true;
    plain.leaves_open = false;
    if (play_every_way() && !plain.can_win[0])
        fail_msg("paired keys do not win:\n%s", flow->text);
}

static void the_setter_accepts_exactly_the_sound_flows(void **state) {
    (void)state;
    const flow_style style = {"start", "exit", MOST_ROOMS, true, NULL, NULL};
    mg_arena arena = {.allocator = mg_allocator_or_default(NULL)};
    migung_recipe *recipe = migung_recipe_new();
    uint64_t random = 1;
    int32_t counts[3] = {0};
    for (int32_t round = 0; round < rounds(3000); round++) {
        char text[TEXT_BYTES];
        write_random_flow(text, &style, &random);
        const mg_flow *flow = NULL;
        migung_error error = {0};
        assert_int_equal(mg_flow_read(text, &arena, &flow, &error), MIGUNG_OK);
        verdict expected = model_verdict(flow);
        bool is_accepted = migung_recipe_set(recipe, "flow.a.map", text, &error) == MIGUNG_OK;
        counts[expected]++;
        if (expected != TOO_LARGE && is_accepted != (expected == SOUND))
            fail_msg("%s\n%s", text, is_accepted ? "was accepted" : error.message);
        if (is_accepted) {
            assert_int_equal(mg_pick_flow(recipe, 0, &(mg_random){0}, &arena, &flow, NULL), 0);
            assert_numbers_win(flow);
        }
        mg_arena_clear(&arena);
    }
    assert_true(counts[SOUND] > 500 && counts[UNSOUND] > 500);
    migung_recipe_free(recipe);
}

static void set_random_map(migung_recipe *recipe, const char *key, flow_style style,
                           uint64_t *random) {
    char text[TEXT_BYTES];
    do
        write_random_flow(text, &style, random);
    while (migung_recipe_set(recipe, key, text, NULL) != MIGUNG_OK);
}

/* True if the model could judge it. */
static bool assert_filling_is_sound(const migung_recipe *recipe, uint64_t seed) {
    mg_arena arena = {.allocator = mg_allocator_or_default(NULL)};
    const mg_flow *flow = NULL;
    assert_int_equal(mg_pick_flow(recipe, 0, &(mg_random){seed}, &arena, &flow, NULL), MIGUNG_OK);
    verdict found = model_verdict(flow);
    if (found == UNSOUND)
        fail_msg("%s\nwas filled in from %s", flow->text, code_of_recipe(recipe));
    if (found == SOUND) {
        assert_numbers_win(flow);
        migung_recipe *direct = migung_recipe_new();
        set_key(direct, "flow.filled.map", flow->text);
        migung_recipe_free(direct);
    }
    mg_arena_clear(&arena);
    return found == SOUND;
}

static void whatever_pieces_are_filled_in_is_sound(void **state) {
    (void)state;
    migung_recipe *recipe = recipe_of("piece.a.group=way&piece.b.group=way");
    uint64_t random = 2;
    int32_t judged = 0;
    for (int32_t round = 0; round < rounds(300); round++) {
        const char *nested = round % 2 ? "a" : "way";
        set_random_map(recipe, "piece.a.map", (flow_style){"in", "out", 4, false, NULL, NULL},
                       &random);
        set_random_map(recipe, "piece.b.map", (flow_style){"in", "out", 3, false, nested, "nook"},
                       &random);
        set_random_map(recipe, "piece.nook.map", (flow_style){"in", "far", 3, false, "a", NULL},
                       &random);
        set_random_map(recipe, "flow.a.map", (flow_style){"start", "exit", 5, true, "way", "nook"},
                       &random);
        for (int32_t i = 0; i < 2 && migung_recipe_validate(recipe, NULL) == MIGUNG_OK; i++)
            judged += assert_filling_is_sound(recipe, random + (uint64_t)i);
    }
    assert_true(judged > 300);
    migung_recipe_free(recipe);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_setter_accepts_exactly_the_sound_flows),
        cmocka_unit_test(whatever_pieces_are_filled_in_is_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

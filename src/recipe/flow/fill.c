/* Filling in a flow: each piece that is picked becomes a copy with rooms and keys of its own. */
#include "recipe/flow/draft.h"

#include <string.h>

enum {
    /* Only a copy with a room or a key takes a suffix, and the flow's own names rule out no more
     * than it has of those. */
    SUFFIX_COUNT = MG_MOST_FLOW_ROOMS + MG_MOST_FLOW_KEYS + 2
};

/* The flow's chart, or a piece's at one place. Those that it uses come later in the list. */
typedef struct chart_copy {
    const mg_chart *chart;
    int32_t depth;
    int32_t in, out; /* of a piece: rooms of the draft */
} chart_copy;

typedef struct flow_filler {
    mg_flow_draft *draft;
    const migung_recipe *recipe;
    mg_random *random;
    MG_ARRAY(chart_copy) copies;
    int32_t next_copy; /* the first whose place is not known yet */
    int32_t suffix;
    uint8_t heights[MG_MOST_PIECES];
    bool is_suffix_taken[SUFFIX_COUNT];
} flow_filler;

/* ---- Picking -------------------------------------------------------------------------------- */

int32_t mg_pick_by_weight(mg_random *random, const int32_t *weights, int32_t count) {
    uint64_t total = 0;
    for (int32_t i = 0; i < count; i++)
        total += (uint64_t)weights[i];
    uint64_t ticket = mg_random_bits(random) % (total > 0 ? total : 1);
    int32_t index = 0;
    while (index < count - 1 && ticket >= (uint64_t)weights[index])
        ticket -= (uint64_t)weights[index++];
    return index;
}

static bool pick_piece(flow_filler *filler, chart_copy user, int32_t use) {
    if (use == MIGUNG_NONE)
        return true;
    const char *name = mg_chart_name(user.chart, user.chart->uses[use].name);
    int32_t count = mg_flow_record_count(filler->recipe, MG_PIECES);
    int32_t weights[MG_MOST_PIECES] = {0};
    for (int32_t i = 0; i < count; i++) {
        const mg_flow_record *piece = mg_flow_record_at(filler->recipe, MG_PIECES, i);
        bool ends_in_time = user.depth + filler->heights[i] <= MG_DEEPEST_PIECE;
        weights[i] = ends_in_time && mg_piece_answers_to(piece, name) ? piece->weight : 0;
    }
    int32_t picked = mg_pick_by_weight(filler->random, weights, count);
    if (!MG_RESERVE(&filler->draft->arena->allocator, &filler->copies, 1))
        return false;
    filler->copies.items[filler->copies.count++] =
        (chart_copy){.chart = mg_flow_record_at(filler->recipe, MG_PIECES, picked)->chart,
                     .depth = user.depth + 1};
    return true;
}

/* For rooms first and then for links, which is the order in which place_copy meets them. */
static bool pick_pieces(flow_filler *filler) {
    bool is_whole = true;
    for (int32_t i = 0; i < filler->copies.count && is_whole; i++) {
        chart_copy user = filler->copies.items[i];
        for (int32_t room = 0; room < user.chart->room_count && is_whole; room++)
            is_whole = pick_piece(filler, user, user.chart->rooms[room].use);
        for (int32_t link = 0; link < user.chart->link_count && is_whole; link++)
            is_whole = pick_piece(filler, user, user.chart->links[link].use);
    }
    return is_whole;
}

/* ---- Names ---------------------------------------------------------------------------------- */

/* With a room a_1 in the flow itself, no copy may have the suffix 1. */
static void rule_out_suffix(flow_filler *filler, const char *name) {
    int32_t suffix = 0;
    for (const char *at = name; at && *at; at++)
        suffix = mg_is_digit(*at) ? mg_min(10 * suffix + (*at - '0'), SUFFIX_COUNT) : 0;
    if (suffix < SUFFIX_COUNT && name && strchr(name, '_'))
        filler->is_suffix_taken[suffix] = true;
}

static void rule_out_suffixes(flow_filler *filler, const mg_chart *chart) {
    for (int32_t room = 0; room < chart->room_count; room++)
        rule_out_suffix(filler, mg_chart_id(chart, room));
    for (int32_t key = 0; key < chart->key_count; key++)
        rule_out_suffix(filler, mg_chart_name(chart, chart->keys[key].name));
}

static void take_next_suffix(flow_filler *filler) {
    do
        filler->suffix++;
    while (filler->suffix < SUFFIX_COUNT && filler->is_suffix_taken[filler->suffix]);
}

static bool name_in_copy(flow_filler *filler, const chart_copy *copy, int32_t offset,
                         const char **name) {
    *name = mg_chart_name(copy->chart, offset);
    if (copy->depth == 0 || !*name)
        return true;
    size_t size = strlen(*name) + sizeof "_9999";
    char *unique = mg_arena_take(filler->draft->arena, size, 1);
    if (!unique)
        return false;
    mg_text text = mg_text_over(unique, size);
    mg_text_format(&text, "%s_%d", *name, filler->suffix);
    *name = unique;
    return true;
}

/* ---- Placing -------------------------------------------------------------------------------- */

static void site_next_copy(flow_filler *filler, int32_t in, int32_t out) {
    chart_copy *copy = &filler->copies.items[filler->next_copy++];
    copy->in = in;
    copy->out = out;
}

/* Sets `placed` to the draft's room for each of the chart's. */
static bool place_copy_rooms(flow_filler *filler, const chart_copy *copy, int32_t *placed) {
    mg_flow_draft *draft = filler->draft;
    const mg_chart *chart = copy->chart;
    for (int32_t i = 0; i < chart->room_count; i++) {
        if (copy->depth > 0 && (i == chart->first || i == chart->last)) {
            placed[i] = i == chart->first ? copy->in : copy->out;
            continue;
        }
        placed[i] = draft->flow->room_count++;
        mg_flow_room *room = &draft->rooms[placed[i]];
        room->role = mg_chart_name(chart, chart->rooms[i].role);
        room->size = chart->rooms[i].size;
        if (!name_in_copy(filler, copy, chart->rooms[i].id, &room->id))
            return false;
        if (chart->rooms[i].use != MIGUNG_NONE)
            site_next_copy(filler, placed[i], MIGUNG_NONE);
    }
    return true;
}

static bool draft_joins_directly(const mg_flow_draft *draft, int32_t a, int32_t b) {
    for (int32_t way = draft->ways.first[a]; way != MIGUNG_NONE; way = draft->ways.next[way]) {
        if (draft->ways.to[way] == b && draft->links[way / 2].between.least == 0)
            return true;
    }
    return false;
}

static void place_copy_links(flow_filler *filler, const chart_copy *copy, const int32_t *placed) {
    mg_flow_draft *draft = filler->draft;
    for (int32_t i = 0; i < copy->chart->link_count; i++) {
        const mg_chart_link *own = &copy->chart->links[i];
        mg_flow_link link = {.left = placed[own->left],
                             .right = placed[own->right],
                             .between = own->between,
                             .door = own->door,
                             .lock = MIGUNG_NONE};
        if (own->use != MIGUNG_NONE) {
            site_next_copy(filler, link.left, link.right);
            continue;
        }
        if (own->key != MIGUNG_NONE)
            link.lock = draft->flow->lock_count + own->key;
        if (link.between.least == 0 && copy->depth > 0 &&
            draft_joins_directly(draft, link.left, link.right))
            link.between = (mg_range){1, mg_max(1, link.between.most)};
        mg_ways_add(&draft->ways, draft->flow->link_count, link.left, link.right);
        draft->links[draft->flow->link_count++] = link;
    }
}

static bool place_copy(flow_filler *filler, const chart_copy *copy) {
    mg_flow_draft *draft = filler->draft;
    const mg_chart *chart = copy->chart;
    bool has_names = chart->key_count > 0 || chart->room_count > 1 + (chart->last != MIGUNG_NONE);
    if (copy->depth > 0 && has_names)
        take_next_suffix(filler);
    int32_t *placed = mg_arena_take(draft->arena, (size_t)chart->room_count, sizeof *placed);
    if (!placed || !place_copy_rooms(filler, copy, placed))
        return false;
    place_copy_links(filler, copy, placed);
    for (int32_t i = 0; i < chart->key_count; i++) {
        int32_t lock = draft->flow->lock_count++;
        int32_t room = placed[chart->keys[i].room];
        draft->locks[lock].key_room = room;
        draft->turns[lock] = chart->keys[i].turn;
        draft->keys_in[room] |= mg_flow_key_bit(lock);
        if (!name_in_copy(filler, copy, chart->keys[i].name, &draft->locks[lock].name))
            return false;
    }
    return true;
}

static bool reserve_flow_draft(const flow_filler *filler) {
    mg_flow_draft *draft = filler->draft;
    int32_t rooms = 0;
    int32_t links = 0;
    int32_t locks = 0;
    for (int32_t i = 0; i < filler->copies.count; i++) {
        rooms += filler->copies.items[i].chart->room_count;
        links += filler->copies.items[i].chart->link_count;
        locks += filler->copies.items[i].chart->key_count;
    }
    draft->rooms = mg_arena_take(draft->arena, (size_t)rooms, sizeof *draft->rooms);
    draft->links = mg_arena_take(draft->arena, (size_t)links, sizeof *draft->links);
    draft->locks = mg_arena_take(draft->arena, (size_t)locks, sizeof *draft->locks);
    draft->keys_in = mg_arena_take_zeroed(draft->arena, (size_t)rooms, sizeof *draft->keys_in);
    draft->flow = mg_arena_take(draft->arena, 1, sizeof *draft->flow);
    if (!draft->rooms || !draft->links || !draft->locks || !draft->keys_in || !draft->flow)
        return false;
    const mg_chart *chart = filler->copies.items[0].chart;
    *draft->flow = (mg_flow){.rooms = draft->rooms,
                             .links = draft->links,
                             .locks = draft->locks,
                             .start = chart->first,
                             .exit = chart->last};
    return mg_ways_reserve(&draft->ways, draft->arena, rooms, links);
}

bool mg_draft_fill(mg_flow_draft *draft, const mg_chart *chart, const migung_recipe *recipe,
                   mg_random *random) {
    flow_filler filler = {.draft = draft, .recipe = recipe, .random = random, .next_copy = 1};
    if (!MG_RESERVE(&draft->arena->allocator, &filler.copies, 1))
        return false;
    filler.copies.items[filler.copies.count++] = (chart_copy){.chart = chart};
    if (chart->use_count > 0) {
        mg_measure_piece_heights(recipe, filler.heights);
        rule_out_suffixes(&filler, chart);
    }
    bool is_whole = pick_pieces(&filler) && reserve_flow_draft(&filler);
    for (int32_t i = 0; i < filler.copies.count && is_whole; i++)
        is_whole = place_copy(&filler, &filler.copies.items[i]);
    MG_RELEASE(&draft->arena->allocator, &filler.copies);
    return is_whole;
}

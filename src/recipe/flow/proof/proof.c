/* Which players a chart is tried with. */
#include "recipe/flow/proof/proof.h"

#include "base/error.h"
#include "recipe/flow/proof/plays.h"

typedef struct chart_prover {
    const mg_chart_judge *judge;
    const mg_chart *chart;
    mg_chart_proof *proof;
    bool has_secrets, has_one_way, has_small_keys;
    int32_t risky_way;  /* of the latest search */
    bool has_turns;     /* that yield every key */
    bool has_final_way; /* in any so far */
} chart_prover;

static migung_status refuse_long_proof(const chart_prover *prover, const mg_maze *maze) {
    const mg_chart *chart = prover->chart;
    if (!maze->rules.skips_keys || maze->risky_way == MIGUNG_NONE ||
        mg_way_is_round_piece(maze, maze->risky_way))
        return mg_chart_refuse(prover->judge, chart->rooms[chart->first].place,
                               "there are too many ways to play this flow to prove that none "
                               "strands a player; give some small keys and locks names, or put "
                               "some locks behind others");
    const mg_chart_link *link = &chart->links[maze->risky_way / 2];
    return mg_chart_refuse(prover->judge, link->place,
                           "a player can go from %s to %s with too many different sets of keys to "
                           "prove that none strands them; add a way back, or put some keys behind "
                           "others",
                           mg_chart_id(chart, link->left), mg_chart_id(chart, link->right));
}

/* Lock numbers are an order in which each key can be fetched, so one play must take them all,
 * at least where one-way doors stay open. */
static migung_status note_turns(chart_prover *prover, const mg_plays *plays) {
    const mg_chart *chart = prover->chart;
    mg_chart_proof *proof = prover->proof;
    const mg_play *play = &plays->list.items[plays->richest];
    prover->has_turns = play->key_total == chart->key_count;
    for (int32_t key = 0; key < chart->key_count; key++) {
        proof->turns[key] = INT32_MAX;
        if (plays->maze->rules.leaves_doors_open && !(play->ring.taken & mg_flow_key_bit(key)))
            return mg_chart_refuse(prover->judge, chart->keys[key].place,
                                   "no order of opening the small locks yields every key, since "
                                   "they run out before %s; move a small key before its locks",
                                   mg_chart_id(chart, chart->keys[key].room));
    }
    for (; play->before != MIGUNG_NONE; play = &plays->list.items[play->before]) {
        if (mg_lock_of_way(plays->maze, play->way))
            proof->turns[chart->links[play->way / 2].key] = play->before;
    }
    return MIGUNG_OK;
}

static migung_status judge_plays(chart_prover *prover, const mg_plays *plays) {
    const mg_maze *maze = plays->maze;
    bool is_complete = prover->proof->steps_left > 0;
    for (int32_t room = 0; !maze->rules.has_luck && room < prover->chart->room_count; room++) {
        if (is_complete && !plays->is_reached[maze->zone_of[room]])
            return mg_refuse_unreached(prover->judge, plays, room);
    }
    if (plays->lost != MIGUNG_NONE)
        return mg_refuse_stranding(prover->judge, plays);
    if (!is_complete)
        return refuse_long_proof(prover, maze);
    if (!maze->rules.has_luck)
        return note_turns(prover, plays);
    prover->risky_way = maze->risky_way;
    for (int32_t way = 0; way < 2 * prover->chart->link_count; way += 2)
        prover->has_final_way |= maze->kinds[way] == MG_WAY_FINAL && !maze->rules.skips_keys;
    return MIGUNG_OK;
}

static migung_status try_rules(chart_prover *prover, mg_maze_rules rules) {
    mg_arena arena = {.allocator = prover->judge->arena->allocator};
    mg_maze maze = {
        .chart = prover->chart, .proof = prover->proof, .arena = &arena, .rules = rules};
    mg_plays plays = {.maze = &maze};
    migung_status status = mg_maze_build(&maze) && mg_plays_search(&plays)
                               ? judge_plays(prover, &plays)
                               : mg_fail_no_memory(prover->judge->error);
    mg_plays_free(&plays);
    mg_arena_clear(&arena);
    return status;
}

/* A key never hurts, so one who takes them all stands for everyone, unless some door is risky. With
 * named keys alone, doors that stay open cannot hurt either: they lead back to the start. */
static migung_status try_player(chart_prover *prover, bool finds_secrets, int32_t goal) {
    mg_maze_rules rules = {.finds_secrets = finds_secrets, .has_luck = true, .goal = goal};
    migung_status status = try_rules(prover, rules);
    rules.skips_keys = true;
    if (status == MIGUNG_OK && prover->risky_way != MIGUNG_NONE)
        status = try_rules(prover, rules);
    rules.skips_keys = false;
    rules.leaves_doors_open = true;
    if (status == MIGUNG_OK && prover->has_small_keys && prover->has_one_way)
        status = try_rules(prover, rules);
    return status;
}

static migung_status try_players(chart_prover *prover, int32_t goal) {
    migung_status status = prover->has_secrets ? try_player(prover, false, goal) : MIGUNG_OK;
    return status == MIGUNG_OK ? try_player(prover, true, goal) : status;
}

/* Failing to prove a better way back is no fault. */
static migung_status find_way_back(chart_prover *prover) {
    const mg_chart_judge *judge = prover->judge;
    const mg_chart_judge silent = {judge->key, judge->arena, NULL};
    prover->proof->back = prover->has_final_way ? MG_BACK_NEVER : MG_BACK_ONCE_PASSED;
    prover->judge = &silent;
    migung_status status = try_players(prover, prover->chart->first);
    prover->judge = judge;
    if (status == MIGUNG_OK)
        prover->proof->back = MG_BACK_ALWAYS;
    return status == MIGUNG_NO_MEMORY ? mg_fail_no_memory(judge->error) : MIGUNG_OK;
}

migung_status mg_chart_prove(const mg_chart_judge *judge, const mg_chart *chart,
                             mg_chart_proof *proof) {
    chart_prover prover = {.judge = judge, .chart = chart, .proof = proof};
    for (int32_t i = 0; i < chart->link_count; i++) {
        const mg_chart_link *link = &chart->links[i];
        prover.has_secrets |= link->door == MIGUNG_DOOR_SECRET;
        prover.has_small_keys |= link->key != MIGUNG_NONE && link->lock_name == MIGUNG_NONE;
        prover.has_one_way |=
            link->door == MIGUNG_DOOR_ONE_WAY ||
            (link->use != MIGUNG_NONE && proof->backs[link->use] == MG_BACK_NEVER);
    }
    proof->back = MG_BACK_ALWAYS;
    int32_t goal = chart->last == MIGUNG_NONE ? chart->first : chart->last;
    migung_status status = try_rules(&prover, (mg_maze_rules){.finds_secrets = true, .goal = goal});
    if (status == MIGUNG_OK)
        status = try_players(&prover, goal);
    if (status == MIGUNG_OK && prover.has_small_keys && !prover.has_turns)
        status = try_rules(
            &prover,
            (mg_maze_rules){.finds_secrets = true, .leaves_doors_open = true, .goal = goal});
    if (status == MIGUNG_OK && chart->kind == MG_CHART_PIECE && chart->last != MIGUNG_NONE)
        status = find_way_back(&prover);
    return status;
}

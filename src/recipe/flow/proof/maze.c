#include "recipe/flow/proof/maze.h"

/* ---- Flooding ------------------------------------------------------------------------------- */

static void flood_into_zone(mg_maze *maze, int32_t zone, mg_keyring *ring) {
    maze->zones[zone].seen_in = maze->flood_number;
    maze->flooded[maze->flooded_count++] = zone;
    mg_keyring_add(ring, maze, maze->zones[zone].keys);
}

void mg_maze_flood(mg_maze *maze, int32_t zone, int32_t kinds, bool takes_keys, mg_keyring *ring) {
    const mg_flow_ways *ways = &maze->ways;
    maze->flood_number++;
    maze->flooded_count = 0;
    flood_into_zone(maze, zone, ring);
    uint64_t passed_by = 0; /* locks that were shut when the flood met them */
    for (int32_t head = 0; head < maze->flooded_count;) {
        for (int32_t way = ways->first[maze->flooded[head++]]; way != MIGUNG_NONE;
             way = ways->next[way]) {
            maze->proof->steps_left--;
            int32_t there = ways->to[way];
            if (!(maze->kinds[way] & kinds) || mg_maze_has_flooded(maze, there))
                continue;
            uint64_t shut = mg_lock_of_way(maze, way) & ~ring->open;
            passed_by |= shut;
            if (!shut && (takes_keys || !(maze->zones[there].keys & ~ring->taken)))
                flood_into_zone(maze, there, ring);
        }
        if (head == maze->flooded_count && (passed_by & ring->open)) {
            head = 0;
            passed_by = 0;
        }
    }
}

/* ---- Zones ---------------------------------------------------------------------------------- */

static int32_t way_back_of_link(const mg_maze *maze, const mg_chart_link *link) {
    if (link->use != MIGUNG_NONE)
        return maze->proof->backs[link->use];
    return link->door == MIGUNG_DOOR_ONE_WAY ? MG_BACK_NEVER : MG_BACK_ALWAYS;
}

/* A door that may be final starts as free, until settle_final_ways has judged it. */
static void set_way_kinds(mg_maze *maze) {
    uint8_t *kinds = maze->kinds;
    for (int32_t i = 0; i < maze->chart->link_count; i++, kinds += 2) {
        const mg_chart_link *link = &maze->chart->links[i];
        if (link->door == MIGUNG_DOOR_SECRET && !maze->rules.finds_secrets)
            continue;
        kinds[0] = MG_WAY_FREE;
        if (way_back_of_link(maze, link) == MG_BACK_ALWAYS)
            kinds[1] = MG_WAY_FREE;
        else if (link->use != MIGUNG_NONE && maze->rules.has_luck)
            kinds[1] = MG_WAY_LUCKY;
    }
    if (mg_maze_has_two_entries(maze))
        kinds[0] = kinds[1] = MG_WAY_LUCKY;
}

static int32_t leader_of_room(int32_t *leaders, int32_t room) {
    while (leaders[room] != room)
        room = leaders[room] = leaders[leaders[room]];
    return room;
}

/* A zone goes by the number of one of its rooms. */
static void merge_zones(mg_maze *maze) {
    const mg_chart *chart = maze->chart;
    for (int32_t key = 0; key < chart->key_count; key++) {
        maze->zones[chart->keys[key].room].keys |= mg_flow_key_bit(key);
        maze->named_keys |= chart->keys[key].name == MIGUNG_NONE ? 0 : mg_flow_key_bit(key);
    }
    int32_t *leaders = maze->zone_of;
    for (int32_t room = 0; room < chart->room_count; room++)
        leaders[room] = room;
    for (int32_t i = 0; i < chart->link_count; i++) {
        const mg_chart_link *link = &chart->links[i];
        if (maze->kinds[2 * i + 1] != MG_WAY_FREE || link->key != MIGUNG_NONE ||
            maze->zones[link->left].keys || maze->zones[link->right].keys)
            continue;
        int32_t leader = leader_of_room(leaders, link->left);
        leaders[leader_of_room(leaders, link->right)] = leader;
    }
    for (int32_t room = 0; room < chart->room_count; room++)
        leaders[room] = leader_of_room(leaders, room);
    for (int32_t way = 0; way <= 2 * chart->link_count; way += 2) {
        if (maze->kinds[way] == MG_WAY_SHUT)
            continue;
        int32_t from = maze->zone_of[mg_room_after_way(maze, way + 1)];
        int32_t to = maze->zone_of[mg_room_after_way(maze, way)];
        if (from != to || mg_lock_of_way(maze, way)) /* it can still use up a key */
            mg_ways_add(&maze->ways, way / 2, from, to);
    }
}

/* ---- What every player has ------------------------------------------------------------------ */

static mg_keyring sure_after_way(const mg_maze *maze, int32_t way) {
    mg_keyring ring = maze->zones[mg_way_from(&maze->ways, way)].sure;
    uint64_t lock = mg_lock_of_way(maze, way);
    ring.open |= lock;
    mg_keyring_add(&ring, maze, maze->zones[maze->ways.to[way]].keys | (lock & maze->named_keys));
    return ring;
}

static bool narrow_sure_keys(mg_maze_zone *zone, mg_keyring ring) {
    bool is_narrowed = (zone->sure.taken & ~ring.taken) || (zone->sure.open & ~ring.open);
    zone->sure.taken &= ring.taken;
    zone->sure.open &= ring.open;
    return is_narrowed;
}

static void begin_in_room(mg_maze *maze, int32_t room) {
    mg_maze_zone *zone = &maze->zones[maze->zone_of[room]];
    zone->sure = (mg_keyring){0};
    mg_keyring_add(&zone->sure, maze, zone->keys);
}

/* What all walks to a zone have in common, as in a compiler's analysis of available values. */
static void find_sure_keys(mg_maze *maze) {
    for (int32_t zone = 0; zone < maze->zone_count; zone++)
        maze->zones[zone].sure = (mg_keyring){UINT64_MAX, UINT64_MAX};
    begin_in_room(maze, maze->chart->first);
    if (mg_maze_has_two_entries(maze))
        begin_in_room(maze, maze->chart->last);
    mg_keyring all = {UINT64_MAX, UINT64_MAX};
    mg_maze_flood(maze, maze->zone_of[maze->chart->first], MG_WAY_ANY, true, &all);
    for (bool has_changed = true; has_changed && maze->proof->steps_left > 0;) {
        has_changed = false;
        for (int32_t i = 0; i < maze->flooded_count; i++) {
            for (int32_t way = maze->ways.first[maze->flooded[i]]; way != MIGUNG_NONE;
                 way = maze->ways.next[way]) {
                maze->proof->steps_left--;
                if (maze->kinds[way] != MG_WAY_SHUT)
                    has_changed |= narrow_sure_keys(&maze->zones[maze->ways.to[way]],
                                                    sure_after_way(maze, way));
            }
        }
    }
}

/* ---- One-way doors -------------------------------------------------------------------------- */

static bool way_may_be_final(const mg_maze *maze, int32_t link) {
    const mg_chart_link *own = &maze->chart->links[link];
    return way_back_of_link(maze, own) == MG_BACK_NEVER &&
           maze->zone_of[own->left] != maze->zone_of[own->right];
}

/* The way back from one door may lead through others, so each verdict can overturn earlier ones. */
static void settle_final_ways(mg_maze *maze) {
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (int32_t way = 0; way < 2 * maze->chart->link_count; way += 2) {
            if (maze->kinds[way] != MG_WAY_FREE || !way_may_be_final(maze, way / 2) ||
                maze->proof->steps_left <= 0)
                continue;
            mg_keyring ring = sure_after_way(maze, way);
            mg_maze_flood(maze, maze->ways.to[way], MG_WAY_FREE, !maze->rules.skips_keys, &ring);
            if (!mg_maze_has_flooded(maze, mg_way_from(&maze->ways, way))) {
                maze->kinds[way] = MG_WAY_FINAL;
                has_changed = true;
            }
        }
    }
}

/* Floods the zones that lead to the goal with no other locks open than these. */
static void flood_back_from_goal(mg_maze *maze, uint64_t open) {
    mg_keyring unused = {0};
    maze->flood_number++;
    maze->flooded_count = 0;
    flood_into_zone(maze, maze->zone_of[maze->rules.goal], &unused);
    for (int32_t head = 0; head < maze->flooded_count; head++) {
        for (int32_t way = maze->ways.first[maze->flooded[head]]; way != MIGUNG_NONE;
             way = maze->ways.next[way]) {
            maze->proof->steps_left--;
            if ((maze->kinds[way ^ 1] & (MG_WAY_FREE | MG_WAY_FINAL)) &&
                !(mg_lock_of_way(maze, way) & ~open) &&
                !mg_maze_has_flooded(maze, maze->ways.to[way]))
                flood_into_zone(maze, maze->ways.to[way], &unused);
        }
    }
}

/* Whether all that lies ahead leads to the goal, with what every player has by then. */
static bool way_leads_to_safety(mg_maze *maze, int32_t way) {
    flood_back_from_goal(maze, sure_after_way(maze, way).open);
    if (!mg_maze_has_flooded(maze, maze->ways.to[way]))
        return false;
    /* A flood from there that stays among those zones leaves no mark on any other. */
    int32_t safe_count = maze->flooded_count;
    int32_t safe_number = maze->flood_number;
    mg_keyring all = {UINT64_MAX, UINT64_MAX};
    mg_maze_flood(maze, maze->ways.to[way], MG_WAY_ANY, true, &all);
    int32_t marked = 0;
    for (int32_t zone = 0; zone < maze->zone_count; zone++)
        marked += maze->zones[zone].seen_in >= safe_number;
    return marked == safe_count;
}

static void find_risky_ways(mg_maze *maze) {
    maze->risky_way = MIGUNG_NONE;
    for (int32_t zone = 0; zone < maze->zone_count; zone++) {
        for (int32_t way = maze->ways.first[zone]; way != MIGUNG_NONE; way = maze->ways.next[way]) {
            bool commits = maze->kinds[way] == MG_WAY_FINAL || mg_way_is_round_piece(maze, way);
            if (!commits || maze->proof->steps_left <= 0)
                continue;
            maze->is_risky[way] = !way_leads_to_safety(maze, way);
            if (maze->is_risky[way])
                maze->risky_way = way;
        }
    }
}

bool mg_maze_build(mg_maze *maze) {
    mg_arena *arena = maze->arena;
    size_t rooms = (size_t)maze->chart->room_count;
    int32_t edges = maze->chart->link_count + 1;
    maze->zone_count = maze->chart->room_count;
    maze->zone_of = mg_arena_take(arena, rooms, sizeof *maze->zone_of);
    maze->zones = mg_arena_take_zeroed(arena, rooms, sizeof *maze->zones);
    maze->flooded = mg_arena_take(arena, rooms, sizeof *maze->flooded);
    maze->kinds = mg_arena_take_zeroed(arena, 2 * (size_t)edges, sizeof *maze->kinds);
    maze->is_risky = mg_arena_take_zeroed(arena, 2 * (size_t)edges, sizeof *maze->is_risky);
    if (!maze->zone_of || !maze->zones || !maze->flooded || !maze->kinds || !maze->is_risky ||
        !mg_ways_reserve(&maze->ways, arena, maze->zone_count, edges))
        return false;
    set_way_kinds(maze);
    merge_zones(maze);
    find_sure_keys(maze);
    if (!maze->rules.leaves_doors_open)
        settle_final_ways(maze);
    find_risky_ways(maze);
    return true;
}

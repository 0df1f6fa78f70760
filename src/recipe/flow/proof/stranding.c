/* Turning a lost play into a walk from room to room, and saying what to change. */
#include "base/error.h"
#include "recipe/flow/proof/plays.h"

enum {
    UNSEEN_ROOM = -2,
    MOST_TOLD_FIRST = 8, /* of a long walk's rooms */
    MOST_TOLD_LAST = 16,
    LONGEST_TOLD_WALK = 560 /* bytes; it leaves room for the cause */
};

typedef struct lost_walker {
    mg_maze *maze;
    mg_flow_ways ways; /* between rooms */
    int32_t *came_by;  /* by room: a way, in the latest look round */
    int32_t *queue;
    bool *has_passed; /* by link, from left to right */
    mg_keyring ring;
    uint64_t allowed; /* the keys that the play has taken by now */
    int32_t room, spent;
    int32_t length;
    int32_t first_rooms[MOST_TOLD_FIRST], last_rooms[MOST_TOLD_LAST];
} lost_walker;

static uint64_t keys_in_room(const mg_maze *maze, int32_t room) {
    return maze->zones[maze->zone_of[room]].keys;
}

static void lost_walker_enters(lost_walker *walker, int32_t room) {
    walker->room = room;
    mg_keyring_add(&walker->ring, walker->maze, keys_in_room(walker->maze, room));
    if (walker->length < MOST_TOLD_FIRST)
        walker->first_rooms[walker->length] = room;
    walker->last_rooms[walker->length++ % MOST_TOLD_LAST] = room;
}

static bool lost_walker_may_pass(const lost_walker *walker, int32_t way) {
    const mg_maze *maze = walker->maze;
    if ((mg_lock_of_way(maze, way) & ~walker->ring.open) ||
        (keys_in_room(maze, walker->ways.to[way]) & ~walker->allowed))
        return false;
    return maze->kinds[way] == MG_WAY_FREE ||
           (walker->has_passed[way / 2] &&
            (maze->rules.leaves_doors_open || maze->kinds[way] == MG_WAY_LUCKY));
}

/* Returns the nearest room with a key to take, or MIGUNG_NONE. */
static int32_t look_round(lost_walker *walker) {
    for (int32_t room = 0; room < walker->maze->chart->room_count; room++)
        walker->came_by[room] = UNSEEN_ROOM;
    int32_t key_room = MIGUNG_NONE;
    walker->queue[0] = walker->room;
    walker->came_by[walker->room] = MIGUNG_NONE;
    for (int32_t head = 0, count = 1; head < count; head++) {
        int32_t room = walker->queue[head];
        if (key_room == MIGUNG_NONE && (keys_in_room(walker->maze, room) & ~walker->ring.taken))
            key_room = room;
        for (int32_t way = walker->ways.first[room]; way != MIGUNG_NONE;
             way = walker->ways.next[way]) {
            int32_t there = walker->ways.to[way];
            if (walker->came_by[there] == UNSEEN_ROOM && lost_walker_may_pass(walker, way)) {
                walker->came_by[there] = way;
                walker->queue[count++] = there;
            }
        }
    }
    return key_room;
}

static void walk_to_room(lost_walker *walker, int32_t room) {
    int32_t count = 0;
    for (; walker->came_by[room] >= 0; room = mg_way_from(&walker->ways, walker->came_by[room]))
        walker->queue[count++] = walker->came_by[room];
    while (count > 0) {
        int32_t way = walker->queue[--count];
        walker->has_passed[way / 2] = true;
        lost_walker_enters(walker, walker->ways.to[way]);
    }
}

/* It fetches no more keys than the move needs. With fewer than the play has, it is as lost. */
static void walk_move(lost_walker *walker, const mg_play *before, int32_t way) {
    const mg_maze *maze = walker->maze;
    int32_t from = mg_room_after_way(maze, way ^ 1);
    uint64_t lock = mg_lock_of_way(maze, way);
    bool spends = lock & ~maze->named_keys & ~walker->ring.open;
    walker->allowed |= before->ring.taken;
    for (;;) {
        int32_t key_room = look_round(walker);
        bool has_key = spends
                           ? mg_count_keys(walker->ring.taken & ~maze->named_keys) > walker->spent
                           : !(lock & ~walker->ring.open);
        if ((has_key && walker->came_by[from] != UNSEEN_ROOM) || key_room == MIGUNG_NONE)
            break;
        walk_to_room(walker, key_room);
    }
    walk_to_room(walker, from);
    walker->spent += spends;
    walker->ring.open |= lock;
    int32_t to = mg_room_after_way(maze, way);
    /* One who skips keys may open a lock and leave the room behind it alone. */
    if (spends && maze->rules.skips_keys && (keys_in_room(maze, to) & ~walker->allowed))
        return;
    walker->has_passed[way / 2] = true;
    lost_walker_enters(walker, to);
    walker->allowed |= walker->ring.taken;
}

static bool walk_lost_play(lost_walker *walker, const mg_plays *plays) {
    const mg_maze *maze = walker->maze;
    const mg_chart *chart = maze->chart;
    int32_t *chain = mg_arena_take(maze->arena, (size_t)plays->lost + 1, sizeof *chain);
    walker->came_by = mg_arena_take(maze->arena, (size_t)chart->room_count, sizeof(int32_t));
    walker->queue = mg_arena_take(maze->arena, (size_t)chart->room_count, sizeof(int32_t));
    walker->has_passed = mg_arena_take_zeroed(maze->arena, (size_t)chart->link_count + 1, 1);
    if (!chain || !walker->came_by || !walker->queue || !walker->has_passed ||
        !mg_ways_reserve(&walker->ways, maze->arena, chart->room_count, chart->link_count))
        return false;
    for (int32_t i = chart->link_count - 1; i >= 0; i--)
        mg_ways_add(&walker->ways, i, chart->links[i].left, chart->links[i].right);
    int32_t count = 0;
    int32_t index = plays->lost;
    for (; plays->list.items[index].before != MIGUNG_NONE; index = plays->list.items[index].before)
        chain[count++] = index;
    lost_walker_enters(walker, index == 0 ? chart->first : chart->last);
    while (count > 0) {
        const mg_play *play = &plays->list.items[chain[--count]];
        walk_move(walker, &plays->list.items[play->before], play->way);
    }
    return true;
}

/* ---- Telling -------------------------------------------------------------------------------- */

/* `kept` is how many of its first and of its last rooms to tell, in eighths of the most. */
static void tell_walk(mg_text *text, const lost_walker *walker, int32_t kept) {
    int32_t head = MOST_TOLD_FIRST * kept / 8;
    int32_t tail = walker->length - MOST_TOLD_LAST * kept / 8;
    for (int32_t i = 0; i < walker->length; i++) {
        if (i == head && i < tail)
            mg_text_append(text, ", ...");
        if (i >= head && i < tail)
            continue;
        int32_t room = i < head ? walker->first_rooms[i] : walker->last_rooms[i % MOST_TOLD_LAST];
        mg_text_format(text, "%s%s", i > 0 ? ", " : "", mg_chart_id(walker->maze->chart, room));
    }
}

/* A named key that the lost player meets the lock of but cannot get, or NULL. */
static const mg_chart_key *missed_key(mg_maze *maze, const mg_play *play) {
    mg_keyring ring = play->ring;
    mg_maze_flood(maze, play->entry, MG_WAY_FREE | MG_WAY_FINAL, true, &ring);
    for (int32_t i = 0; i < maze->flooded_count; i++) {
        for (int32_t way = maze->ways.first[maze->flooded[i]]; way != MIGUNG_NONE;
             way = maze->ways.next[way]) {
            if (mg_lock_of_way(maze, way) & maze->named_keys & ~ring.open)
                return &maze->chart->keys[maze->chart->links[way / 2].key];
        }
    }
    return NULL;
}

static void tell_cause(mg_text *text, mg_maze *maze, const mg_play *play) {
    const mg_chart *chart = maze->chart;
    int32_t way = play->way;
    const char *here =
        mg_chart_id(chart, way == MIGUNG_NONE ? chart->last : mg_room_after_way(maze, way));
    if (way == MIGUNG_NONE || mg_way_is_round_piece(maze, way)) {
        mg_text_format(text, "a piece can be left and then entered again at %s", here);
    } else if (mg_lock_of_way(maze, way) & ~maze->named_keys) {
        mg_text_format(text,
                       "the lock between %s and %s uses up a small key that is needed elsewhere; "
                       "put a small key behind it, or give it and its key a name",
                       mg_chart_id(chart, mg_room_after_way(maze, way ^ 1)), here);
        return;
    } else if (chart->links[way / 2].use != MIGUNG_NONE) {
        mg_text_format(text, "piece=%s may %s",
                       mg_chart_name(chart, chart->uses[chart->links[way / 2].use].name),
                       mg_way_is_backward(way) ? "let a player through from out"
                                               : "have no way back");
    } else {
        mg_text_append(text, "the way back is one-way");
    }
    const mg_chart_key *key = missed_key(maze, play);
    if (key)
        mg_text_format(text, " and key %s is in %s; move the key, or add a link from %s",
                       mg_chart_name(chart, key->name), mg_chart_id(chart, key->room), here);
    else
        mg_text_format(text, "; add a link from %s", here);
}

migung_status mg_refuse_stranding(const mg_chart_judge *judge, const mg_plays *plays) {
    mg_maze *maze = plays->maze;
    const mg_chart *chart = maze->chart;
    const mg_play *play = &plays->list.items[plays->lost];
    if (!judge->error)
        return MIGUNG_BAD_INPUT;
    if (plays->lost == 0)
        return mg_chart_refuse(judge, chart->rooms[maze->rules.goal].place,
                               "a player who finds no secret door cannot reach %s; add another "
                               "way, or move any key that it needs out from behind them",
                               mg_chart_id(chart, maze->rules.goal));
    lost_walker walker = {.maze = maze};
    if (!walk_lost_play(&walker, plays))
        return mg_fail_no_memory(judge->error);
    char walk[LONGEST_TOLD_WALK];
    mg_text text;
    int32_t kept = 8;
    do {
        text = mg_text_over(walk, sizeof walk);
        tell_walk(&text, &walker, kept);
    } while (text.length >= sizeof walk && --kept > 0);
    char cause[sizeof judge->error->message];
    text = mg_text_over(cause, sizeof cause);
    tell_cause(&text, maze, play);
    bool is_at_link = play->way != MIGUNG_NONE && !mg_way_is_round_piece(maze, play->way);
    return mg_chart_refuse(
        judge, is_at_link ? chart->links[play->way / 2].place : chart->rooms[walker.room].place,
        "%sa player who %sgoes %s is stranded, since %s",
        maze->rules.leaves_doors_open ? "where one-way doors stay open, " : "",
        maze->rules.finds_secrets ? "" : "finds no secret door and ", walk, cause);
}

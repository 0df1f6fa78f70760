/* Saying why nobody reaches a room. */
#include "recipe/flow/proof/plays.h"

static bool room_is_reached(const mg_plays *plays, int32_t room) {
    return plays->is_reached[plays->maze->zone_of[room]];
}

static bool is_behind_own_lock(mg_maze *maze, int32_t key) {
    mg_keyring ring = {~mg_flow_key_bit(key), ~mg_flow_key_bit(key)};
    mg_maze_flood(maze, maze->zone_of[maze->chart->first], MG_WAY_ANY, true, &ring);
    return !(ring.taken & mg_flow_key_bit(key));
}

/* How well a link explains it, from 0 for one that does not lead out of what is reached. */
static int32_t blame_of_link(const mg_plays *plays, const mg_chart_link *link) {
    if (room_is_reached(plays, link->left) == room_is_reached(plays, link->right))
        return 0;
    if (link->key == MIGUNG_NONE)
        return 1;
    return link->lock_name != MIGUNG_NONE && is_behind_own_lock(plays->maze, link->key) ? 3 : 2;
}

migung_status mg_refuse_unreached(const mg_chart_judge *judge, const mg_plays *plays,
                                  int32_t room) {
    const mg_chart *chart = plays->maze->chart;
    const mg_chart_link *link = NULL;
    int32_t most_blame = 0;
    for (int32_t i = 0; i < chart->link_count && most_blame < 3; i++) {
        int32_t blame = blame_of_link(plays, &chart->links[i]);
        if (blame > most_blame) {
            most_blame = blame;
            link = &chart->links[i];
        }
    }
    if (!link)
        return mg_chart_refuse(judge, chart->rooms[room].place,
                               "nobody can reach %s; add a link to it", mg_chart_id(chart, room));
    bool is_left_near = room_is_reached(plays, link->left);
    const char *inside = mg_chart_id(chart, is_left_near ? link->left : link->right);
    const char *beyond = mg_chart_id(chart, is_left_near ? link->right : link->left);
    if (link->key == MIGUNG_NONE)
        return mg_chart_refuse(judge, link->place,
                               "nobody can reach %s, since its link with %s %s; turn the link "
                               "round, or add another",
                               beyond, inside,
                               link->use == MIGUNG_NONE ? "is one-way"
                                                        : "may be a piece that is shut from out");
    if (link->lock_name == MIGUNG_NONE)
        return mg_chart_refuse(judge, link->place,
                               "nobody can reach %s, since nobody comes to %s with a small key to "
                               "spare; move a small key before this lock",
                               beyond, inside);
    const mg_chart_key *key = &chart->keys[link->key];
    return mg_chart_refuse(judge, key->place,
                           "key %s is in %s, %s between %s and %s, so nobody can reach %s; move "
                           "the key before the lock",
                           mg_chart_name(chart, key->name), mg_chart_id(chart, key->room),
                           most_blame == 3 ? "behind its own lock"
                                           : "from where nobody can bring it to its lock",
                           inside, beyond, beyond);
}

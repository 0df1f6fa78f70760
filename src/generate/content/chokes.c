/* Hopcroft and Tarjan's search for cut vertices, with parent links in place of recursion. */
#include "generate/content/chokes.h"

typedef struct place_visit {
    int32_t rank;   /* in the order of discovery, from 1; 0 until then */
    int32_t lowest; /* the least rank that its subtree has a door to */
    int32_t parent;
    int32_t doors_tried;
} place_visit;

/* The place beyond a place's nth door, or MIGUNG_NONE after the last. */
static int32_t place_beyond(const migung_floor *floor, int32_t place, int32_t nth) {
    int32_t rooms = floor->rooms.count;
    bool is_room = place < rooms;
    mg_door_list doors =
        is_room ? mg_outer_doors(floor, place) : mg_doors_of_passage(floor, place - rooms);
    if (nth >= doors.count)
        return MIGUNG_NONE;
    const migung_door *door = &floor->doors.items[doors.items[nth]];
    return is_room ? rooms + door->passage : door->room;
}

/* Lists the places in `order` as they are discovered. */
static void search_depth_first(const mg_content *content, place_visit *visits, int32_t *order) {
    int32_t place = content->ends.start_room;
    int32_t found = 0;
    order[found++] = place;
    visits[place] = (place_visit){found, found, MIGUNG_NONE, 0};
    while (place != MIGUNG_NONE) {
        place_visit *visit = &visits[place];
        int32_t next = place_beyond(content->floor, place, visit->doors_tried++);
        if (next == MIGUNG_NONE) {
            place = visit->parent;
            if (place != MIGUNG_NONE)
                visits[place].lowest = mg_min(visits[place].lowest, visit->lowest);
        } else if (visits[next].rank > 0) {
            visit->lowest = mg_min(visit->lowest, visits[next].rank);
        } else {
            order[found++] = next;
            visits[next] = (place_visit){found, found, place, 0};
            place = next;
        }
    }
}

int32_t *mg_find_chokes(mg_content *content) {
    int32_t places = content->floor->rooms.count + content->floor->passages.count;
    int32_t *chokes = mg_take_indexes(content->attempt, places);
    int32_t *order = mg_take_indexes(content->attempt, places);
    place_visit *visits = mg_take_zeroed(content->attempt, places, sizeof *visits);
    if (!chokes || !order || !visits)
        return NULL;

    search_depth_first(content, visits, order);
    for (int32_t nth = 1; nth < places; nth++) {
        const place_visit *visit = &visits[order[nth]];
        bool has_way_round = visit->lowest < visits[visit->parent].rank;
        chokes[order[nth]] = has_way_round ? chokes[visit->parent] : visit->parent;
    }
    return chokes;
}

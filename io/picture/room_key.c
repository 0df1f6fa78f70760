#include "picture/room_key.h"

#include "request/locks.h"
#include "request/notes.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_LOCKS = 64,
    MAX_DESTINATIONS = 6 /* named for one door; a passage may join hundreds of rooms */
};

typedef struct listed_marker {
    const char *name;
    int32_t room, lock;
} listed_marker;

/* What one entry is about. */
typedef struct key_entry {
    const migung_dungeon *dungeon;
    const migung_floor *floor;
    int32_t index;                /* of a room or a lock */
    const listed_marker *markers; /* a room's own, sorted so that like ones are together */
    int32_t marker_count;
} key_entry;

/* On paper, a flow's locks go by their names. Others have letters. */
static mio_phrase lock_phrase(const key_entry *entry, int32_t lock, const char *noun) {
    mio_lock_look look = {.name = mio_lock_name(entry->dungeon, entry->floor, lock),
                          .is_small = mio_lock_is_small(entry->floor, lock)};
    mio_phrase phrase = mio_lock_phrase(look, noun);
    if (!look.name && !look.is_small)
        (void)snprintf(phrase.text, sizeof phrase.text, "%s %s", noun, mio_lock_letters(lock).text);
    return phrase;
}

/* Small locks are all alike, so the first stands for them all. */
static int32_t first_like(const migung_floor *floor, int32_t lock) {
    if (!mio_lock_is_small(floor, lock))
        return lock;
    int32_t first = 0;
    while (!mio_lock_is_small(floor, first))
        first++;
    return first;
}

static int compare_markers(const void *first, const void *second) {
    const listed_marker *a = first;
    const listed_marker *b = second;
    if (a->room != b->room)
        return a->room - b->room;
    return a->lock != b->lock ? b->lock - a->lock : strcmp(a->name, b->name);
}

static listed_marker list_marker(const migung_dungeon *dungeon, const migung_floor *floor,
                                 int32_t index) {
    const migung_marker *marker = migung_marker_at(floor, index);
    listed_marker listed = {migung_name_at(dungeon, marker->kind), marker->room, marker->lock};
    uint8_t tile = migung_tile_at(floor, marker->x, marker->y);
    if (marker->kind == MIGUNG_NAME_START && tile == MIGUNG_TILE_STAIRS_UP)
        listed.name = "stairs up";
    if (marker->kind == MIGUNG_NAME_EXIT && tile == MIGUNG_TILE_STAIRS_DOWN)
        listed.name = "stairs down";
    return listed;
}

static void put_contents(mio_pages *pages, const key_entry *entry) {
    const listed_marker *markers = entry->markers;
    mio_put_phrase(pages, MIO_REGULAR, entry->marker_count > 0 ? "Holds:" : "Empty.");
    for (int32_t first = 0, end = 0; first < entry->marker_count; first = end) {
        while (end < entry->marker_count && compare_markers(&markers[first], &markers[end]) == 0)
            end++;
        const char *name = markers[first].name;
        char mark = end < entry->marker_count ? ',' : '.';
        if (markers[first].lock != MIGUNG_NONE)
            mio_put_phrase(pages, MIO_BOLD, "%s%c",
                           lock_phrase(entry, markers[first].lock, name).text, mark);
        else if (end - first > 1)
            mio_put_phrase(pages, MIO_REGULAR, "%s (%d)%c", name, end - first, mark);
        else
            mio_put_phrase(pages, MIO_REGULAR, "%s%c", name, mark);
    }
    mio_end_line(pages);
}

/* Writes such as " to 4, 7": the rooms at the passage's other doors. */
static void list_destinations(const migung_floor *floor, const migung_door *door, const char *word,
                              char *text, size_t capacity) {
    const migung_passage *passage = migung_passage_at(floor, door->passage);
    int32_t listed = 0;
    size_t used = 0;
    text[0] = '\0';
    for (int32_t i = 0; passage && i < passage->door_count; i++) {
        const migung_door *other =
            migung_door_at(floor, migung_passage_door(floor, door->passage, i));
        if (other == door)
            continue;
        if (listed == MAX_DESTINATIONS) {
            (void)snprintf(text + used, capacity - used, " and more");
            return;
        }
        used += (size_t)snprintf(text + used, capacity - used, "%s %d%s",
                                 listed++ == 0 ? word : ",", other->room + 1,
                                 migung_door_traits_of(other->kind)->one_way ? " (one way)" : "");
    }
}

/* Without its full stop. */
static char *describe_door(const key_entry *entry, const migung_door *door) {
    bool is_from_far_side = door->other_room == entry->index;
    static const char *const sides[] = {[MIGUNG_NORTH] = "North",
                                        [MIGUNG_EAST] = "East",
                                        [MIGUNG_SOUTH] = "South",
                                        [MIGUNG_WEST] = "West"};
    bool leads_out = door->passage != MIGUNG_NONE && door->facing != MIGUNG_NONE;
    const char *side = leads_out ? sides[(door->facing + 2 * is_from_far_side) % 4] : "Inner";
    char destinations[32 * (MAX_DESTINATIONS + 1)];
    bool is_one_way = migung_door_traits_of(door->kind)->one_way;
    bool leads_in = is_one_way && !is_from_far_side;
    const char *word = leads_in ? " from" : " to";
    if (door->other_room == MIGUNG_NONE)
        list_destinations(entry->floor, door, word, destinations, sizeof destinations);
    else
        (void)snprintf(destinations, sizeof destinations, "%s %d", word,
                       (is_from_far_side ? door->room : door->other_room) + 1);
    if (door->lock != MIGUNG_NONE)
        return g_strdup_printf("%s door (%s)%s", side, lock_phrase(entry, door->lock, "lock").text,
                               destinations);
    if (is_one_way)
        return g_strdup_printf("%s one-way door, %s%s", side, leads_in ? "in" : "out",
                               destinations);
    const migung_door_traits *traits = migung_door_traits_of(door->kind);
    return g_strdup_printf("%s %s%s", side, traits->hidden ? "secret door" : traits->name,
                           destinations);
}

static const migung_door *nth_door(const key_entry *entry, int32_t nth) {
    return migung_door_at(entry->floor, migung_room_door(entry->floor, entry->index, nth));
}

/* Doors that read alike are counted, where the first of them stands. */
static void put_doors(mio_pages *pages, const key_entry *entry, const migung_room *room) {
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int32_t i = 0; i < room->door_count; i++) {
        char *text = describe_door(entry, nth_door(entry, i));
        int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, text)) + 1;
        g_hash_table_replace(counts, text, GINT_TO_POINTER(count));
    }
    for (int32_t i = 0; i < room->door_count; i++) {
        g_autofree char *text = describe_door(entry, nth_door(entry, i));
        const migung_door_traits *traits = migung_door_traits_of(nth_door(entry, i)->kind);
        mio_weight weight = traits->hidden || traits->one_way ? MIO_BOLD : MIO_REGULAR;
        int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, text));
        g_hash_table_remove(counts, text);
        if (count > 1)
            mio_put_phrase(pages, weight, "%s (%d).", text, count);
        else if (count == 1)
            mio_put_phrase(pages, weight, "%s.", text);
    }
}

static void put_notes(mio_pages *pages, const key_entry *entry, const migung_room *room) {
    g_autofree char *of_flow = mio_flow_note(entry->dungeon, entry->floor, room);
    g_autofree char *of_prefab = mio_prefab_note(entry->dungeon, room);
    if (of_flow)
        mio_put_prose(pages, of_flow);
    if (of_prefab)
        mio_put_prose(pages, of_prefab);
}

static void put_terrain(mio_pages *pages, const key_entry *entry, const migung_room *room) {
    bool is_present[UINT8_MAX + 1] = {0};
    int32_t last = 0;
    for (int32_t y = room->y; y < room->y + room->h; y++) {
        for (int32_t x = room->x; x < room->x + room->w; x++) {
            uint8_t kind = migung_floor_terrain_at(entry->floor, x, y);
            is_present[kind] = true;
            last = kind > last ? kind : last;
        }
    }
    if (last == 0)
        return;
    mio_put_phrase(pages, MIO_REGULAR, "Terrain:");
    for (int32_t kind = 1; kind <= last; kind++) {
        if (is_present[kind])
            mio_put_phrase(pages, MIO_REGULAR, "%s%c",
                           migung_terrain_at(entry->dungeon, kind)->name, kind < last ? ',' : '.');
    }
    mio_end_line(pages);
}

static void put_room(mio_pages *pages, const void *context) {
    const key_entry *entry = context;
    const migung_room *room = migung_room_at(entry->floor, entry->index);
    const char *role = migung_name_at(entry->dungeon, room->role);
    if (room->prefab == MIGUNG_NONE) {
        mio_put_phrase(pages, MIO_BOLD, "%s room", role);
    } else {
        g_autofree char *title = mio_prefab_title(entry->dungeon, room);
        mio_put_phrase(pages, MIO_BOLD, "%s",
                       title ? title : migung_name_at(entry->dungeon, room->prefab));
        if (room->role != MIGUNG_NAME_PLAIN)
            mio_put_phrase(pages, MIO_BOLD, "(%s room)", role);
    }
    const char *id = migung_name_at(entry->dungeon, room->flow);
    if (id && strcmp(id, role) != 0)
        mio_put_phrase(pages, MIO_REGULAR, "[%s]", id);
    mio_put_phrase(pages, MIO_REGULAR, " %d x %d", room->w, room->h);
    if (room->shape != MIGUNG_NAME_PLAIN)
        mio_put_phrase(pages, MIO_REGULAR, "(%s)", migung_name_at(entry->dungeon, room->shape));
    mio_end_line(pages);
    put_notes(pages, entry, room);
    put_terrain(pages, entry, room);
    put_contents(pages, entry);
    put_doors(pages, entry, room);
}

static void put_corridors(mio_pages *pages, const void *context) {
    mio_put_phrase(pages, MIO_BOLD, "corridors");
    mio_end_line(pages);
    put_contents(pages, context);
}

static void put_lock(mio_pages *pages, const void *context) {
    const key_entry *entry = context;
    mio_put_phrase(pages, MIO_BOLD, "%s", lock_phrase(entry, entry->index, "lock").text);
    const char *which = mio_lock_is_small(entry->floor, entry->index) ? "A small" : "Its";
    mio_end_line(pages);
    for (int32_t i = 0; i < migung_door_count(entry->floor); i++) {
        const migung_door *door = migung_door_at(entry->floor, i);
        if (first_like(entry->floor, door->lock) == entry->index)
            mio_put_phrase(pages, MIO_REGULAR, "On a door of room %d.", door->room + 1);
    }
    for (int32_t i = 0; i < migung_marker_count(entry->floor); i++) {
        const migung_marker *key = migung_marker_at(entry->floor, i);
        if (first_like(entry->floor, key->lock) != entry->index)
            continue;
        if (key->room == MIGUNG_NONE)
            mio_put_phrase(pages, MIO_REGULAR, "%s key is in a corridor.", which);
        else
            mio_put_phrase(pages, MIO_REGULAR, "%s key is in room %d.", which, key->room + 1);
    }
}

static void put_locks(mio_pages *pages, key_entry entry) {
    bool is_used[MAX_LOCKS] = {0};
    for (int32_t i = 0; i < migung_door_count(entry.floor); i++) {
        int32_t lock = migung_door_at(entry.floor, i)->lock;
        if (lock != MIGUNG_NONE)
            is_used[first_like(entry.floor, lock)] = true;
    }
    bool has_letters = migung_lock_count(entry.floor) == 0;
    for (entry.index = 0; entry.index < MAX_LOCKS; entry.index++) {
        if (is_used[entry.index])
            mio_put_entry(pages, has_letters ? mio_lock_letters(entry.index).text : "", put_lock,
                          &entry);
    }
}

/* Moves the entry on to a room, whose markers are the next before `end`. */
static void turn_to_room(key_entry *entry, int32_t room, const listed_marker *end) {
    entry->index = room;
    entry->markers += entry->marker_count;
    entry->marker_count = 0;
    for (const listed_marker *at = entry->markers; at < end && at->room == room; at++)
        entry->marker_count++;
}

bool mio_put_room_key(mio_pages *pages, const migung_dungeon *dungeon, int32_t index) {
    const migung_floor *floor = migung_floor_at(dungeon, index);
    int32_t count = migung_marker_count(floor);
    listed_marker *sorted = calloc((size_t)count + 1, sizeof *sorted);
    if (!sorted)
        return false;
    for (int32_t i = 0; i < count; i++)
        sorted[i] = list_marker(dungeon, floor, i);
    qsort(sorted, (size_t)count, sizeof *sorted, compare_markers);

    key_entry entry = {.dungeon = dungeon, .floor = floor, .markers = sorted};
    turn_to_room(&entry, MIGUNG_NONE, sorted + count);
    const key_entry corridors = entry;
    for (int32_t room = 0; room < migung_room_count(floor); room++) {
        char number[16];
        (void)snprintf(number, sizeof number, "%d", room + 1);
        turn_to_room(&entry, room, sorted + count);
        mio_put_entry(pages, number, put_room, &entry);
    }
    if (corridors.marker_count > 0)
        mio_put_entry(pages, "", put_corridors, &corridors);
    put_locks(pages, entry);
    free(sorted);
    return true;
}

#include "request/locks.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

const mio_lock_look mio_first_lock = {.hue = MIO_GOLD};
const mio_lock_look mio_small_lock = {.is_small = true, .hue = MIO_SILVER};

static const char *const hue_names[MIO_HUE_COUNT] = {
    [MIO_GOLD] = "gold",     [MIO_BLUE] = "blue",     [MIO_PINK] = "pink",  [MIO_TEAL] = "teal",
    [MIO_VIOLET] = "violet", [MIO_ORANGE] = "orange", [MIO_LIME] = "green", [MIO_SILVER] = "silver",
    [MIO_RED] = "red",       [MIO_BROWN] = "brown"};

const char *mio_lock_name(const migung_dungeon *dungeon, const migung_floor *floor, int32_t lock) {
    const migung_lock *listed = migung_lock_at(floor, lock);
    return listed ? migung_name_at(dungeon, listed->name) : NULL;
}

bool mio_lock_is_small(const migung_floor *floor, int32_t lock) {
    const migung_lock *listed = migung_lock_at(floor, lock);
    return listed && listed->name == MIGUNG_NONE;
}

/* MIO_HUE_COUNT unless the name is that of a colour. */
static mio_hue hue_called(const char *name) {
    int32_t hue = 0;
    while (hue < MIO_HUE_COUNT && strcasecmp(name, hue_names[hue]) != 0)
        hue++;
    return (mio_hue)hue;
}

static mio_hue least_used_hue(const int32_t uses[MIO_HUE_COUNT]) {
    int32_t best = 0;
    for (int32_t hue = 1; hue < MIO_HUE_COUNT; hue++) {
        if (hue != (int32_t)mio_small_lock.hue && uses[hue] < uses[best])
            best = hue;
    }
    return (mio_hue)best;
}

/* A gold key is gold. The other names share out the colours that are left. */
static void choose_hues(mio_lock_look *sorted, int32_t count) {
    int32_t uses[MIO_HUE_COUNT + 1] = {0};
    for (int32_t i = 0; i < count; i++) {
        sorted[i].hue = hue_called(sorted[i].name);
        uses[sorted[i].hue]++;
    }
    for (int32_t i = 0; i < count; i++) {
        if (sorted[i].hue == MIO_HUE_COUNT) {
            sorted[i].hue = least_used_hue(uses);
            uses[sorted[i].hue]++;
        }
    }
}

static int compare_lock_names(const void *a, const void *b) {
    return strcmp(((const mio_lock_look *)a)->name, ((const mio_lock_look *)b)->name);
}

/* Notes each name at its own number in `named_locks`. */
static void note_locks(const migung_floor *floor, bool is_shown, mio_symbols *symbols) {
    for (int32_t i = 0; i < migung_lock_count(floor); i++) {
        int32_t name = migung_lock_at(floor, i)->name;
        if (name == MIGUNG_NONE) {
            symbols->has_small_locks |= is_shown;
            continue;
        }
        symbols->named_locks[name].name = migung_name_at(symbols->dungeon, name);
        symbols->named_locks[name].is_shown |= is_shown;
    }
}

bool mio_gather_locks(const mio_request *request, mio_symbols *symbols) {
    int32_t names = migung_name_count(request->dungeon);
    mio_lock_look *locks = calloc((size_t)names, sizeof *locks);
    symbols->named_locks = locks;
    if (!locks)
        return false;
    /* Choose over the whole dungeon, so that floors written one by one agree. */
    for (int32_t i = 0; i < migung_floor_count(request->dungeon); i++) {
        int32_t nth = i - request->first_floor;
        note_locks(migung_floor_at(request->dungeon, i), nth >= 0 && nth < request->floor_count,
                   symbols);
    }
    for (int32_t name = 0; name < names; name++) {
        if (locks[name].name)
            locks[symbols->named_lock_count++] = locks[name];
    }
    qsort(locks, (size_t)symbols->named_lock_count, sizeof *locks, compare_lock_names);
    choose_hues(locks, symbols->named_lock_count);
    return true;
}

mio_lock_look mio_look_of_lock(const mio_symbols *symbols, const migung_floor *floor,
                               int32_t lock) {
    if (mio_lock_is_small(floor, lock))
        return mio_small_lock;
    mio_lock_look look = {.name = mio_lock_name(symbols->dungeon, floor, lock),
                          .number = lock,
                          .hue = (mio_hue)(lock < 0 ? 0 : lock % MIO_HUE_COUNT)};
    const mio_lock_look *named =
        look.name ? bsearch(&look, symbols->named_locks, (size_t)symbols->named_lock_count,
                            sizeof look, compare_lock_names)
                  : NULL;
    return named ? *named : look;
}

mio_phrase mio_lock_phrase(mio_lock_look lock, const char *noun) {
    mio_phrase phrase;
    if (lock.is_small)
        (void)snprintf(phrase.text, sizeof phrase.text, "small %s", noun);
    else if (lock.name && strcmp(lock.name, "small") == 0)
        (void)snprintf(phrase.text, sizeof phrase.text, "\"small\" %s", noun);
    else if (lock.name)
        (void)snprintf(phrase.text, sizeof phrase.text, "%s %s", lock.name, noun);
    else
        (void)snprintf(phrase.text, sizeof phrase.text, "%s", noun);
    return phrase;
}

int32_t mio_door_leads(const migung_door *door) {
    if (!migung_door_traits_of(door->kind)->one_way || door->facing == MIGUNG_NONE)
        return MIGUNG_NONE;
    return (door->facing + 2) % 4;
}

const char *mio_direction_name(int32_t direction) {
    static const char *const names[] = {[MIGUNG_NORTH] = "north",
                                        [MIGUNG_EAST] = "east",
                                        [MIGUNG_SOUTH] = "south",
                                        [MIGUNG_WEST] = "west"};
    return direction == MIGUNG_NONE ? NULL : names[direction];
}

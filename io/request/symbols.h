/* Which letter, icon and colour stand for each kind of marker, in text and pictures alike. */
#ifndef IO_REQUEST_SYMBOLS_H
#define IO_REQUEST_SYMBOLS_H

#include "request/covers.h"
#include "request/request.h"

/* Locks take these in order. */
typedef enum mio_hue {
    MIO_GOLD,
    MIO_BLUE,
    MIO_PINK,
    MIO_TEAL,
    MIO_VIOLET,
    MIO_ORANGE,
    MIO_LIME,
    MIO_SILVER,
    MIO_RED,
    MIO_BROWN,
    MIO_HUE_COUNT
} mio_hue;

typedef enum mio_icon {
    /* Plain shapes, for words that suggest no picture. */
    MIO_ICON_MOON,
    MIO_ICON_DIAMOND,
    MIO_ICON_TRIANGLE,
    MIO_ICON_SQUARE,
    MIO_ICON_STAR,
    MIO_ICON_CROSS,
    MIO_ICON_SHIELD,
    MIO_ICON_HOURGLASS,
    MIO_SHAPE_COUNT,
    MIO_ICON_CHEST = MIO_SHAPE_COUNT,
    MIO_ICON_TORCH,
    MIO_ICON_ALTAR,
    MIO_ICON_MONSTER,
    MIO_ICON_SKULL,
    MIO_ICON_CROWN,
    MIO_ICON_TRAP,
    MIO_ICON_POTION,
    MIO_ICON_GEM,
    MIO_ICON_COIN,
    MIO_ICON_PERSON,
    MIO_ICON_PILLAR,
    MIO_ICON_BARREL,
    MIO_ICON_DROP,
    MIO_ICON_BOOK,
    MIO_ICON_SWORD,
    MIO_ICON_KEY,
    MIO_ICON_PADLOCK,
    MIO_ICON_START,
    MIO_ICON_EXIT,
    MIO_ICON_UP,
    MIO_ICON_DOWN,
    MIO_ICON_SMALL_KEY,
    MIO_ICON_KEYHOLE,
    MIO_ICON_ARROW, /* pointing north */
    MIO_ICON_COUNT
} mio_icon;

typedef struct mio_symbol {
    const char *name;
    int32_t kind;
    char letter;
    mio_icon icon;
    mio_hue hue;
} mio_symbol;

/* A lock and its key. In a flow they have a name or are small; elsewhere they go by number. */
typedef struct mio_lock_look {
    const char *name;
    int32_t number;
    mio_hue hue;
    bool is_small;
    bool is_shown; /* of a named one: it is on the floors of the request */
} mio_lock_look;

/* What the floors of a request show. */
typedef struct mio_symbols {
    const migung_dungeon *dungeon;
    mio_symbol *by_kind; /* indexed by name; `name` is NULL for start, exit, key and non-markers */
    mio_symbol *shown;   /* the user's kinds on these floors, sorted by name */
    int32_t shown_count;
    mio_lock_look *named_locks; /* of the whole dungeon, sorted by name */
    int32_t named_lock_count;
    mio_cover covers[UINT8_MAX + 1]; /* by kind of terrain */
    bool shows_cover[UINT8_MAX + 1]; /* likewise, whether it is on these floors */
    bool has_terrain;
    bool has_numbered_locks, has_small_locks;
    uint8_t one_way_directions; /* a bit for each in which a door leads */
    bool has_locks, has_secret_doors, has_water, has_stairs_up, has_stairs_down;
    bool hides_exit;
    bool has_ends, has_doors; /* false only for a path's map that lacks them */
    const mio_trail *trail;
    bool hides_secrets; /* so locks look like doors, and only a start and an exit are marked */
    bool letters_locks; /* for paper, where colours may be lost and rooms have the numbers */
    bool is_gallery;    /* so there is no start and no exit, and arches stand for sockets */
} mio_symbols;

enum {
    MIO_LETTER_START = 'S',
    MIO_LETTER_EXIT = 'E',
    MIO_LETTER_KEY = 'k',
    MIO_LETTER_LOCKED = '=',
    MIO_LETTER_SMALL_KEY = '&',
    MIO_LETTER_SMALL_LOCK = '%',
    MIO_LETTER_SECRET = '$',
    MIO_LETTER_COVER = '"', /* terrain that is walked on, but for a bridge */
    MIO_LETTER_PATH = '*',
    MIO_LETTER_OPEN = '?',
    MIO_LETTER_CLOSED = ':'
};

/* For a one-way door, by the migung_direction in which it leads. < and > are stairs. */
#define MIO_ONE_WAY_LETTERS "^}!{"

/* A kind's symbol follows from its name, and gives way only where two kinds in one dungeon would
 * look alike. Release the result even after a failure. */
migung_status mio_symbols_gather(const mio_request *request, mio_symbols *symbols,
                                 migung_error *error);
void mio_symbols_release(mio_symbols *symbols);

/* Under `auto`, whether there is more to see than rooms, doors, a start and an exit. */
bool mio_wants_legend(const mio_request *request, const mio_symbols *symbols);

/* What a legend calls the path, or NULL if none is drawn. */
const char *mio_path_name(const mio_trail *trail);

#endif

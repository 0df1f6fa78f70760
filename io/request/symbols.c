#include "request/symbols.h"

#include "common/failure.h"
#include "request/locks.h"
#include "request/secrets.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* The first word of each row has the row's colour. The others share its icon. */
static const struct {
    const char *words;
    mio_icon icon;
    mio_hue hue;
} pictured_words[] = {
    {"chest treasure loot 상자 보물 보물상자", MIO_ICON_CHEST, MIO_GOLD},
    {"torch light lamp brazier candle fire 횃불", MIO_ICON_TORCH, MIO_ORANGE},
    {"altar shrine 제단", MIO_ICON_ALTAR, MIO_VIOLET},
    {"monster enemy mob goblin orc slime demon 몬스터 괴물 적", MIO_ICON_MONSTER, MIO_RED},
    {"skeleton skull bones undead tomb 해골", MIO_ICON_SKULL, MIO_SILVER},
    {"boss king throne 보스 왕좌", MIO_ICON_CROWN, MIO_RED},
    {"trap spike 함정", MIO_ICON_TRAP, MIO_SILVER},
    {"potion health flask 물약", MIO_ICON_POTION, MIO_PINK},
    {"gem crystal jewel relic 보석", MIO_ICON_GEM, MIO_TEAL},
    {"gold coin money 금화", MIO_ICON_COIN, MIO_GOLD},
    {"npc merchant guard prisoner player 상인", MIO_ICON_PERSON, MIO_BLUE},
    {"pillar column statue 기둥 석상", MIO_ICON_PILLAR, MIO_SILVER},
    {"barrel crate urn 통", MIO_ICON_BARREL, MIO_BROWN},
    {"fountain well spring 분수 샘", MIO_ICON_DROP, MIO_BLUE},
    {"book scroll bookshelf 책", MIO_ICON_BOOK, MIO_TEAL},
    {"weapon sword 무기 검", MIO_ICON_SWORD, MIO_SILVER},
};

/* Every letter but those of the start, the exit and keys. */
static const char free_letters[] = "abcdefghijlmnopqrstuvwxyzABCDFGHIJKLMNOPQRTUVWXYZ";

typedef struct taken_symbols {
    bool letters[UCHAR_MAX + 1];
    bool looks[MIO_ICON_COUNT][MIO_HUE_COUNT];
} taken_symbols;

/* FNV-1a, folded, since its low bits alone mix poorly. */
static uint32_t hash_of_name(const char *name) {
    uint32_t hash = 2166136261U;
    for (; *name; name++)
        hash = (hash ^ (unsigned char)*name) * 16777619U;
    return hash ^ (hash >> 15);
}

/* Whether a list parted by spaces has the word, or its singular. */
static bool lists_word(const char *list, const char *word, size_t length) {
    while (*list) {
        size_t size = strcspn(list, " ");
        bool plural = length == size + 1 && word[size] == 's';
        if ((length == size || plural) && strncasecmp(list, word, size) == 0)
            return true;
        list += size + strspn(list + size, " ");
    }
    return false;
}

/* The row for the last word of the name that has one, as "gold_chest" is a chest; or -1. */
static int32_t pictured_row(const char *name) {
    static const char separators[] = " _-0123456789";
    int32_t found = -1;
    while (*name) {
        size_t length = strcspn(name, separators);
        for (size_t row = 0; row < sizeof pictured_words / sizeof *pictured_words; row++) {
            if (lists_word(pictured_words[row].words, name, length))
                found = (int32_t)row;
        }
        name += length + strspn(name + length, separators);
    }
    return found;
}

static bool heads_row(const char *name, int32_t row) {
    size_t length = strlen(name);
    return row >= 0 && strcspn(pictured_words[row].words, " ") == length &&
           strncasecmp(pictured_words[row].words, name, length) == 0;
}

static void choose_look(mio_symbol *symbol, int32_t row, taken_symbols *taken) {
    uint32_t first = hash_of_name(symbol->name) % (MIO_SHAPE_COUNT * MIO_HUE_COUNT);
    if (heads_row(symbol->name, row))
        first = pictured_words[row].hue;
    /* Try the icon in every colour, and then every shape in every colour. */
    for (uint32_t step = 0; step <= (MIO_SHAPE_COUNT + 1) * MIO_HUE_COUNT; step++) {
        mio_icon shape = (mio_icon)((first + step) / MIO_HUE_COUNT % MIO_SHAPE_COUNT);
        symbol->icon = row >= 0 && step < MIO_HUE_COUNT ? pictured_words[row].icon : shape;
        symbol->hue = (mio_hue)((first + step) % MIO_HUE_COUNT);
        if (!taken->looks[symbol->icon][symbol->hue])
            break;
    }
    taken->looks[symbol->icon][symbol->hue] = true;
}

/* The name's first letter that is free, in its own case or the other, or else any that is. */
static char choose_letter(const char *name, const taken_symbols *taken) {
    for (size_t i = 0; name[i / 2]; i++) {
        char letter = (char)(name[i / 2] ^ (i % 2 == 0 ? 0 : 'a' ^ 'A'));
        if (memchr(free_letters, letter, sizeof free_letters - 1) &&
            !taken->letters[(unsigned char)letter])
            return letter;
    }
    size_t count = sizeof free_letters - 1;
    size_t at = hash_of_name(name) % count;
    for (size_t step = 0; step < count && taken->letters[(unsigned char)free_letters[at]]; step++)
        at = (at + 1) % count;
    return free_letters[at];
}

/* The words that head a row choose first, so that a chest is always gold. */
static void choose_symbols(mio_symbol *sorted, int32_t count) {
    taken_symbols taken = {0};
    for (int round = 0; round < 2; round++) {
        for (int32_t i = 0; i < count; i++) {
            int32_t row = pictured_row(sorted[i].name);
            if (heads_row(sorted[i].name, row) != (round == 0))
                continue;
            choose_look(&sorted[i], row, &taken);
            sorted[i].letter = choose_letter(sorted[i].name, &taken);
            taken.letters[(unsigned char)sorted[i].letter] = true;
        }
    }
}

static int compare_names(const void *a, const void *b) {
    return strcmp(((const mio_symbol *)a)->name, ((const mio_symbol *)b)->name);
}

/* Lists the user's kinds on some floors in `shown`. `listed` is scratch space, a flag a name. */
static void list_kinds(const migung_dungeon *dungeon, int32_t first, int32_t count,
                       mio_symbols *symbols, bool *listed) {
    memset(listed, 0, (size_t)migung_name_count(dungeon) * sizeof *listed);
    listed[MIGUNG_NAME_START] = listed[MIGUNG_NAME_EXIT] = listed[MIGUNG_NAME_KEY] = true;
    symbols->shown_count = 0;
    for (int32_t index = first; index < first + count; index++) {
        const migung_floor *floor = migung_floor_at(dungeon, index);
        for (int32_t i = 0; i < migung_marker_count(floor); i++) {
            int32_t kind = migung_marker_at(floor, i)->kind;
            if (listed[kind])
                continue;
            listed[kind] = true;
            mio_symbol *symbol = &symbols->shown[symbols->shown_count++];
            *symbol = symbols->by_kind[kind];
            symbol->name = migung_name_at(dungeon, kind);
            symbol->kind = kind;
        }
    }
    qsort(symbols->shown, (size_t)symbols->shown_count, sizeof *symbols->shown, compare_names);
}

/* Water with a terrain goes by that name. */
static void note_terrain(const migung_floor *floor, size_t area, mio_symbols *symbols) {
    const uint8_t *tiles = migung_tiles(floor);
    const uint8_t *terrain = migung_floor_terrain(floor);
    if (!terrain) {
        symbols->has_water |= memchr(tiles, MIGUNG_TILE_WATER, area) != NULL;
        return;
    }
    symbols->has_terrain = true;
    for (size_t i = 0; i < area; i++) {
        symbols->shows_cover[terrain[i]] = terrain[i] != 0;
        symbols->has_water |= terrain[i] == 0 && tiles[i] == MIGUNG_TILE_WATER;
    }
}

static void note_features(const migung_floor *floor, size_t area, mio_symbols *symbols) {
    const uint8_t *tiles = migung_tiles(floor);
    symbols->has_ends |= migung_floor_start(floor) || migung_floor_exit(floor);
    symbols->has_doors |= migung_door_count(floor) > 0;
    note_terrain(floor, area, symbols);
    symbols->has_stairs_up |= memchr(tiles, MIGUNG_TILE_STAIRS_UP, area) != NULL;
    symbols->has_stairs_down |= memchr(tiles, MIGUNG_TILE_STAIRS_DOWN, area) != NULL;
    bool has_locks = false;
    for (int32_t i = 0; i < migung_door_count(floor); i++) {
        const migung_door *door = migung_door_at(floor, i);
        int32_t leads = mio_door_leads(door);
        has_locks |= migung_door_traits_of(door->kind)->locked != 0;
        if (leads != MIGUNG_NONE)
            symbols->one_way_directions |= (uint8_t)(1 << leads);
    }
    for (int32_t i = 0; i < migung_marker_count(floor); i++)
        has_locks |= migung_marker_at(floor, i)->kind == MIGUNG_NAME_KEY;
    symbols->has_locks |= has_locks;
    symbols->has_numbered_locks |= has_locks && migung_lock_count(floor) == 0;
}

migung_status mio_symbols_gather(const mio_request *request, mio_symbols *symbols,
                                 migung_error *error) {
    const migung_dungeon *dungeon = request->dungeon;
    size_t names = (size_t)migung_name_count(dungeon);
    *symbols = (mio_symbols){.dungeon = dungeon,
                             .by_kind = calloc(names, sizeof(mio_symbol)),
                             .shown = calloc(names, sizeof(mio_symbol)),
                             .trail = &request->output->trail,
                             .has_secret_doors = mio_has_secret_doors(request),
                             .is_gallery = request->gallery != NULL};
    symbols->has_doors = !mio_path_name(symbols->trail) && !symbols->trail->explored;
    symbols->hides_exit = request->output->players && !request->output->route;
    symbols->has_ends = symbols->has_doors && !symbols->is_gallery;
    bool *listed = calloc(names, sizeof *listed);
    if (!symbols->by_kind || !symbols->shown || !listed || !mio_gather_locks(request, symbols)) {
        free(listed);
        return mio_fail_no_memory(error);
    }
    /* Choose over the whole dungeon, so that floors written one by one agree. */
    list_kinds(dungeon, 0, migung_floor_count(dungeon), symbols, listed);
    choose_symbols(symbols->shown, symbols->shown_count);
    for (int32_t i = 0; i < symbols->shown_count; i++)
        symbols->by_kind[symbols->shown[i].kind] = symbols->shown[i];
    list_kinds(dungeon, request->first_floor, request->floor_count, symbols, listed);
    free(listed);

    for (int32_t kind = 0; kind < migung_terrain_count(dungeon); kind++)
        symbols->covers[kind] = mio_cover_of(dungeon, kind);
    size_t area = (size_t)migung_dungeon_width(dungeon) * (size_t)migung_dungeon_height(dungeon);
    for (int32_t i = 0; i < request->floor_count; i++)
        note_features(migung_floor_at(dungeon, request->first_floor + i), area, symbols);
    return MIGUNG_OK;
}

void mio_symbols_release(mio_symbols *symbols) {
    free(symbols->by_kind);
    free(symbols->shown);
    free(symbols->named_locks);
}

bool mio_wants_legend(const mio_request *request, const mio_symbols *symbols) {
    if (request->output->legend != MIO_AUTO)
        return request->output->legend == MIO_ALWAYS;
    return symbols->shown_count > 0 || symbols->has_locks || symbols->has_secret_doors ||
           symbols->one_way_directions || symbols->has_water || symbols->has_terrain ||
           symbols->has_stairs_up || symbols->has_stairs_down || mio_path_name(symbols->trail) ||
           symbols->trail->explored;
}

const char *mio_path_name(const mio_trail *trail) {
    if (trail->place_count <= 0)
        return NULL;
    return trail->is_walk_through ? "route" : "path";
}

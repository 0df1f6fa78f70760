/* The text of a flow or of a piece, parsed. Its names are offsets, so that a copy is a few memcpys:
 * every dungeon copies its recipe. */
#ifndef MG_RECIPE_FLOW_CHART_H
#define MG_RECIPE_FLOW_CHART_H

#include "base/text.h"
#include "recipe/flow/flow.h"
#include "recipe/values/span.h"

enum {
    MG_MOST_FLOW_BYTES = 1 << 16,
    MG_MOST_FLOW_ROOMS = 1000, /* with every piece filled in, and the most rooms between */
    MG_MOST_FLOW_LINKS = 3 * MG_MOST_FLOW_ROOMS, /* more would have to cross */
    MG_MOST_FLOW_KEYS = 64,                      /* a set of them is one uint64_t */
    MG_LONGEST_FLOW_WORD = 100,                  /* leaves a name room for a piece's suffix */
    MG_MOST_PIECE_NAMES = 16                     /* different ones in one chart */
};

typedef enum mg_chart_kind {
    MG_CHART_FLOW,
    MG_CHART_PIECE,
    MG_CHART_FILLED /* what filling in wrote: longer, and without pieces */
} mg_chart_kind;

/* What the chart round a link's piece can count on, from least to most. The way from `in` to `out`
 * is always there. */
typedef enum mg_way_back {
    MG_BACK_NEVER,
    MG_BACK_ONCE_PASSED, /* for one who came through from `in` */
    MG_BACK_ALWAYS,
    MG_WAY_BACK_COUNT
} mg_way_back;

/* Each `place` is a column and a line of the text that was set, from 1. */
typedef struct mg_chart_room {
    int32_t id, role;
    int32_t size;
    int32_t use; /* or MIGUNG_NONE */
    bool has_label;
    mg_point place;
} mg_chart_room;

typedef struct mg_chart_link {
    int32_t left, right;
    mg_range between;
    int32_t door;
    int32_t lock_name; /* MIGUNG_NONE for a small lock, or for none */
    int32_t key;       /* of a lock: its own, or a small one that no other lock has */
    int32_t use;       /* or MIGUNG_NONE */
    mg_point place;
} mg_chart_link;

typedef struct mg_chart_key {
    int32_t name; /* MIGUNG_NONE for a small key */
    int32_t room;
    int32_t turn; /* of its small lock, in an order of opening that yields the most keys */
    mg_point place;
} mg_chart_key;

/* A name after piece=, and how it is used. */
typedef struct mg_chart_use {
    int32_t name;
    int32_t count;
    bool is_for_link;
    mg_point place; /* of the first */
} mg_chart_use;

typedef struct mg_chart {
    const char *text; /* as it was set, without blank lines, indents and closing semicolons */
    const char *names;
    mg_chart_room *rooms;
    mg_chart_link *links;
    mg_chart_key *keys;
    mg_chart_use *uses;
    int32_t names_size, room_count, link_count, key_count, use_count;
    int32_t kind;
    int32_t first, last; /* the rooms start and exit, or in and out; a room's piece has no last */
    int32_t most_rooms;  /* that it adds to a floor by itself, with those between */
    /* What was proven when it was set, by the least way back among the pieces that it uses: its own
     * way back, or MIGUNG_NONE where the proof failed. */
    int32_t proven[MG_WAY_BACK_COUNT];
} mg_chart;

/* Whose chart is being judged. */
typedef struct mg_chart_judge {
    const char *key;
    mg_arena *arena;
    migung_error *error;
} mg_chart_judge;

static inline const char *mg_chart_name(const mg_chart *chart, int32_t offset) {
    return offset == MIGUNG_NONE ? NULL : chart->names + offset;
}

static inline const char *mg_chart_id(const mg_chart *chart, int32_t room) {
    return chart->names + chart->rooms[room].id;
}

/* Fails with MIGUNG_BAD_INPUT, and gives the place as the error's line and column. */
migung_status mg_chart_refuse(const mg_chart_judge *judge, mg_point place, const char *format, ...)
    MG_PRINTF(3, 4);

/* The grammar alone. `chart->kind` says what to expect. */
migung_status mg_chart_parse(const mg_chart_judge *judge, mg_span text, mg_chart *chart);

/* Finds the ends, pairs locks with keys, and counts rooms. */
migung_status mg_chart_resolve(const mg_chart_judge *judge, mg_chart *chart);

/* That it is in one part, and can be drawn without crossing. */
migung_status mg_chart_check_shape(const mg_chart_judge *judge, const mg_chart *chart);

/* All of the above, and the proof. `key` is flow.NAME.map or piece.NAME.map. */
migung_status mg_chart_compile(const char *key, mg_span text, mg_arena *arena,
                               const mg_chart **chart, migung_error *error);

/* Accepts NULL. */
const mg_chart *mg_pack_chart(mg_packer *packer, const mg_chart *chart);

#endif

#include "output/format_warnings.h"

#include "common/failure.h"
#include "gallery/gallery.h"
#include "picture/lettering.h"
#include "request/locks.h"
#include "request/notes.h"

#include <glib.h>

/* ---- Names ---------------------------------------------------------------------------------- */

typedef struct name_review {
    mio_warner *warner;
    mio_fonts fonts;
    GHashTable *seen; /* of borrowed names */
    bool has_warned_of_prose;
} name_review;

static name_review begin_review(mio_warner *warner) {
    return (name_review){.warner = warner, .seen = g_hash_table_new(g_str_hash, g_str_equal)};
}

static void end_review(name_review *review) {
    g_hash_table_destroy(review->seen);
    mio_fonts_release(&review->fonts);
}

/* `name` may be NULL. */
static void review_name(name_review *review, const char *name) {
    if (!name || !g_hash_table_add(review->seen, (gpointer)name))
        return;
    uint32_t letter = mio_missing_letter(&review->fonts, name);
    if (letter == 0)
        return;
    migung_error warning;
    mio_fail(&warning, MIGUNG_OK,
             "no installed font has all of the name \"%s\", so U+%04X is drawn as a box; install "
             "one that does, such as a Noto font, or change the name",
             name, letter);
    mio_warn(review->warner, "", &warning);
}

/* Frees the text, which may be NULL. */
static void review_prose(name_review *review, char *text) {
    uint32_t letter = text ? mio_missing_letter(&review->fonts, g_strdelimit(text, "\n", ' ')) : 0;
    g_free(text);
    if (letter == 0 || review->has_warned_of_prose)
        return;
    review->has_warned_of_prose = true;
    migung_error warning;
    mio_fail(&warning, MIGUNG_OK,
             "no installed font has all of a title or a note, so U+%04X is drawn as a box; install "
             "one that does, such as a Noto font, or change the text",
             letter);
    mio_warn(review->warner, "", &warning);
}

static void review_kinds(name_review *review, const mio_request *request) {
    for (int32_t i = 0; i < request->floor_count; i++) {
        const migung_floor *floor = migung_floor_at(request->dungeon, request->first_floor + i);
        for (int32_t marker = 0; marker < migung_marker_count(floor); marker++)
            review_name(review,
                        migung_name_at(request->dungeon, migung_marker_at(floor, marker)->kind));
        for (int32_t lock = 0; lock < migung_lock_count(floor); lock++)
            review_name(review, mio_lock_name(request->dungeon, floor, lock));
    }
}

static void review_rooms(name_review *review, const mio_request *request) {
    for (int32_t i = 0; i < request->floor_count; i++) {
        const migung_floor *floor = migung_floor_at(request->dungeon, request->first_floor + i);
        for (int32_t index = 0; index < migung_room_count(floor); index++) {
            const migung_room *room = migung_room_at(floor, index);
            review_name(review, migung_name_at(request->dungeon, room->role));
            review_name(review, migung_name_at(request->dungeon, room->prefab));
            review_prose(review, mio_prefab_title(request->dungeon, room));
            review_prose(review, mio_prefab_note(request->dungeon, room));
            review_prose(review, mio_flow_note(request->dungeon, floor, room));
        }
    }
}

static void review_flow_ids(name_review *review, const mio_request *request) {
    for (int32_t i = 0; i < request->floor_count; i++) {
        const migung_floor *floor = migung_floor_at(request->dungeon, request->first_floor + i);
        for (int32_t room = 0; room < migung_room_count(floor); room++)
            review_name(review,
                        migung_name_at(request->dungeon, migung_room_at(floor, room)->flow));
    }
}

static bool hides_names(const mio_request *request) {
    return request->output->secrets == MIO_NEVER || (request->output->players && !request->gallery);
}

void mio_warn_of_picture_names(mio_warner *warner, const mio_request *request) {
    name_review review = begin_review(warner);
    for (int32_t i = 0; request->gallery && i < request->gallery->count; i++) {
        review_name(&review, request->gallery->exhibits[i].name);
        review_name(&review, request->gallery->exhibits[i].role);
    }
    if (request->output->legend != MIO_NEVER && !hides_names(request))
        review_kinds(&review, request);
    if (request->output->overlay && !hides_names(request))
        review_flow_ids(&review, request);
    end_review(&review);
}

void mio_warn_of_pdf_names(mio_warner *warner, const mio_request *request) {
    name_review review = begin_review(warner);
    review_prose(&review, mio_dungeon_title(request->dungeon));
    if (!hides_names(request)) { /* or it has no key to the rooms, and no kinds in its legend */
        review_rooms(&review, request);
        review_flow_ids(&review, request);
        review_kinds(&review, request);
    }
    end_review(&review);
}

/* ---- Tiled ---------------------------------------------------------------------------------- */

void mio_warn_of_hidden_floors(mio_warner *warner, const mio_request *request) {
    if (request->floor_count == 1)
        return;
    migung_error warning;
    mio_fail(&warning, MIGUNG_OK,
             "this Tiled map holds %d floors and hides all but the first: in Godot the hidden "
             "walls still collide, and Unity drops those floors; for a game, write a map for each "
             "with --floor",
             request->floor_count);
    mio_warn(warner, "floor", &warning);
}

/* Why an anchor found no place, in the keys that asked for it. */
#include "generate/layout/anchors.h"
#include "recipe/keys/named_keys.h"

static migung_status refuse_required_prefab(const mg_attempt *attempt, const mg_anchors *anchors,
                                            const mg_prefab *prefab) {
    const mg_settings *settings = attempt->settings;
    mg_rect leaf =
        mg_with_margins(settings, mg_room_size(prefab->drawing, mg_orientation_at(0)), 1);
    migung_error *error = attempt->error;
    char key[sizeof error->key];
    mg_text text = mg_text_over(key, sizeof key);
    mg_text_format(&text, "prefab.%s.min", prefab->name);
    return mg_fail(error, MIGUNG_NO_FIT, key,
                   "%s is %d, and each needs a leaf of %d x %d, but the %d x %d map has no place "
                   "left for one among %d required rooms%s; lower %s, %senlarge the map",
                   key, prefab->min, leaf.w, leaf.h, settings->map_width, settings->map_height,
                   anchors->count,
                   attempt->request->has_entrance ? ", that of the stairs included" : "", key,
                   settings->split_max_size > 0 ? "raise split.max_size, or " : "or ");
}

static void list_pins(mg_text *text, const mg_request *request, const mg_anchors *anchors) {
    if (request->has_entrance)
        mg_text_format(text, "the start at %d,%d; ", request->entrance.at.x,
                       request->entrance.at.y);
    if (request->start_edge != MIGUNG_NONE)
        mg_text_append(text, "the start on rooms.start_edge; ");
    if (anchors->exit != MIGUNG_NONE)
        mg_text_format(text, "the exit at %d,%d, over the next floor's start; ", anchors->exit_at.x,
                       anchors->exit_at.y);
    for (int32_t i = 0; i < anchors->count; i++) {
        const mg_prefab *prefab = anchors->items[i].prefab;
        if (prefab && mg_is_set(prefab->at))
            mg_text_format(text, "prefab.%s.at %d,%d; ", prefab->name, prefab->at.x, prefab->at.y);
        else if (prefab && anchors->items[i].is_pinned)
            mg_text_format(text, "prefab %s round it; ", prefab->name);
    }
}

migung_status mg_refuse_anchor(const mg_attempt *attempt, const mg_anchors *anchors,
                               const mg_anchor *anchor) {
    const mg_prefab *prefab = anchor->prefab;
    const mg_settings *settings = attempt->settings;
    bool is_drawn_start = prefab && mg_is_set(prefab->drawing->start);
    if (prefab && !mg_is_set(prefab->at) && !(anchor->is_pinned && is_drawn_start))
        return refuse_required_prefab(attempt, anchors, prefab);

    char pins[512];
    mg_text text = mg_text_over(pins, sizeof pins);
    list_pins(&text, attempt->request, anchors);
    mg_key key = {"rooms.margin_x"};
    if (prefab)
        key = mg_key_of("prefab", prefab->name, mg_is_set(prefab->at) ? "at" : "map");
    else if (mg_is_set(settings->floors_entry) &&
             attempt->request->index + 1 == settings->floors_first)
        key = (mg_key){"floors.entry"};
    return mg_fail(
        attempt->error, MIGUNG_NO_FIT, key.text,
        "%s cannot be met with these places: %seach needs a leaf to itself of %d x %d or more "
        "on the %d x %d map, and an end needs a drawing's < or > or free floor, %d and %d "
        "tiles from the edge; move one, lower split.min_width and split.min_height, or enlarge the "
        "map",
        key.text, pins, settings->split_min_width, settings->split_min_height, settings->map_width,
        settings->map_height, settings->rooms_margin_x, settings->rooms_margin_y);
}

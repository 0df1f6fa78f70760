/* A filled-in flow as text: a link a line, and each room's label where it first stands. */
#include "recipe/flow/draft.h"

#include <string.h>

typedef struct flow_writer {
    const mg_flow *flow;
    mg_text text;
    bool *is_labelled; /* by room */
    bool is_in_label;
} flow_writer;

static void open_label_part(flow_writer *writer, const char *opener) {
    mg_text_append(&writer->text, writer->is_in_label ? ", " : opener);
    writer->is_in_label = true;
}

static void close_label(flow_writer *writer, char closer) {
    if (writer->is_in_label)
        mg_text_put(&writer->text, closer);
    writer->is_in_label = false;
}

static void write_key_or_lock(flow_writer *writer, const char *word, int32_t lock) {
    const char *name = writer->flow->locks[lock].name;
    mg_text_format(&writer->text, "%s%s%s", word, name ? " " : "", name ? name : "");
}

static void write_flow_room(flow_writer *writer, int32_t index) {
    const mg_flow_room *room = &writer->flow->rooms[index];
    mg_text_append(&writer->text, room->id);
    if (writer->is_labelled[index])
        return;
    writer->is_labelled[index] = true;
    if (strcmp(room->role, room->id) != 0) {
        open_label_part(writer, "[");
        mg_text_append(&writer->text, room->role);
    }
    for (int32_t lock = 0; lock < writer->flow->lock_count; lock++) {
        if (writer->flow->locks[lock].key_room != index)
            continue;
        open_label_part(writer, "[");
        write_key_or_lock(writer, "key", lock);
    }
    if (room->size > 0) {
        open_label_part(writer, "[");
        mg_text_format(&writer->text, "size=%d", room->size);
    }
    close_label(writer, ']');
}

static void write_flow_arrow(flow_writer *writer, const mg_flow_link *link) {
    if (link->door == MIGUNG_DOOR_ONE_WAY)
        mg_text_append(&writer->text, " -->");
    else
        mg_text_append(&writer->text, link->door == MIGUNG_DOOR_SECRET ? " -.-" : " ---");
    if (link->between.most > 0) {
        open_label_part(writer, "|");
        mg_text_format(&writer->text, "%d", link->between.least);
    }
    if (link->between.most > link->between.least)
        mg_text_format(&writer->text, "..%d", link->between.most);
    if (link->lock != MIGUNG_NONE) {
        open_label_part(writer, "|");
        write_key_or_lock(writer, "lock", link->lock);
    }
    close_label(writer, '|');
    mg_text_put(&writer->text, ' ');
}

static void write_flow_text(flow_writer *writer) {
    const mg_flow *flow = writer->flow;
    memset(writer->is_labelled, 0, (size_t)flow->room_count * sizeof *writer->is_labelled);
    mg_text_append(&writer->text, "flowchart LR\n");
    for (int32_t i = 0; i < flow->link_count; i++) {
        write_flow_room(writer, flow->links[i].left);
        write_flow_arrow(writer, &flow->links[i]);
        write_flow_room(writer, flow->links[i].right);
        mg_text_put(&writer->text, '\n');
    }
}

bool mg_draft_write(mg_flow_draft *draft) {
    flow_writer writer = {.flow = draft->flow, .text = mg_text_over(NULL, 0)};
    writer.is_labelled = mg_arena_take(draft->arena, (size_t)draft->flow->room_count, sizeof(bool));
    if (!writer.is_labelled)
        return false;
    write_flow_text(&writer);
    size_t size = writer.text.length + 1;
    char *text = mg_arena_take(draft->arena, size, 1);
    if (!text)
        return false;
    writer.text = mg_text_over(text, size);
    write_flow_text(&writer);
    draft->flow->text = text;
    return true;
}

#include "generate/content/content.h"

#include "generate/content/stages.h"

typedef migung_status (*content_stage)(mg_content *content);

static const content_stage content_stages[] = {
    mg_fit_out_prefabs, /* their names, roles and markers */
    mg_place_ends,      /* the start and the exit, far apart on foot */
    mg_give_roles,      /* boss and treasure */
    mg_lock_doors,      /* gates on the way to the exit, and vaults beside it */
    mg_hide_keys,       /* each before its lock */
    mg_hide_doors,      /* secret, where nobody needs them */
    mg_hang_doors,      /* door or arch */
    NULL,
};

/* A flow has said all that the stages in the middle would decide. */
static const content_stage flow_stages[] = {mg_fit_out_prefabs, mg_place_ends, mg_follow_flow,
                                            mg_hang_doors, NULL};

migung_status mg_add_content(const mg_rooms *rooms, const mg_graph *graph, mg_content *content) {
    mg_attempt *attempt = rooms->attempt;
    *content = (mg_content){.attempt = attempt,
                            .settings = attempt->settings,
                            .floor = attempt->floor,
                            .rooms = rooms,
                            .graph = graph};
    migung_status status = MIGUNG_OK;
    for (const content_stage *stage = rooms->layout->plan ? flow_stages : content_stages;
         *stage && status == MIGUNG_OK; stage++)
        status = (*stage)(content);
    return status;
}

/* No tile that exists only during an attempt is left, and each marker stands in its room. */
static void validate_content(const mg_content *content) {
    const migung_floor *floor = content->floor;
    for (int32_t i = 0; i < floor->width * floor->height; i++)
        MG_ASSERT(floor->tiles[i] < 'A' || floor->tiles[i] > 'Z');
    for (int32_t i = 0; i < floor->markers.count; i++) {
        const migung_marker *marker = &floor->markers.items[i];
        mg_point at = {marker->x, marker->y};
        MG_ASSERT(mg_rect_has(MG_RECT_OF(&floor->rooms.items[marker->room]), at));
    }
    MG_ASSERT(migung_floor_start(floor)->room == content->ends.start_room);
    MG_ASSERT(migung_floor_exit(floor)->room == content->ends.exit_room);
}

migung_status mg_furnish(mg_content *content) {
    migung_status status = mg_finish_drawn_choices(content);
    if (status == MIGUNG_OK)
        status = mg_spawn_markers(content);
    if (status == MIGUNG_OK)
        status = mg_lay_stairs(content);
    if (MG_IS_VALIDATING && status == MIGUNG_OK)
        validate_content(content);
    return status;
}

#include "request/trail.h"

#include "common/failure.h"
#include "request/secrets.h"

static migung_status review_trail(const mio_trail *trail, const migung_dungeon *dungeon,
                                  migung_error *error) {
    int32_t width = migung_dungeon_width(dungeon);
    int32_t height = migung_dungeon_height(dungeon);
    for (int32_t i = 0; i < trail->place_count; i++) {
        migung_place at = trail->places[i];
        if (!migung_floor_at(dungeon, at.floor) || at.x < 0 || at.x >= width || at.y < 0 ||
            at.y >= height)
            return mio_fail(error, MIGUNG_BAD_INPUT,
                            "the path to show leaves the dungeon, at %d,%d on floors[%d]", at.x,
                            at.y, at.floor);
    }
    if (trail->explored && (!migung_floor_at(dungeon, trail->explored_floor) ||
                            trail->explored_length != (size_t)width * (size_t)height))
        return mio_fail(error, MIGUNG_BAD_INPUT,
                        "the explored cells to show must be those of one floor, %d x %d", width,
                        height);
    return MIGUNG_OK;
}

static migung_status write_route(mio_format_writer write, mio_request request,
                                 const migung_route *route, FILE *stream, migung_error *error) {
    if (!route->found)
        return mio_fail(error, MIGUNG_UNSOUND,
                        "there is no route to draw: no way leads from the start, past each key, to "
                        "the exit; check the dungeon");
    migung_output output = *request.output;
    output.trail.places = route->places;
    output.trail.place_count = route->place_count;
    output.trail.is_walk_through = true;
    request.output = &output;
    return write(&request, stream, error);
}

static migung_status write_walk_through(mio_format_writer write, const mio_request *request,
                                        FILE *stream, migung_error *error) {
    migung_traveller *traveller = migung_traveller_new(request->dungeon);
    migung_search *search = migung_search_new();
    const migung_route *route = NULL;
    migung_status status = traveller && search
                               ? migung_walk_through(traveller, search, &route, error)
                               : mio_fail_no_memory(error);
    if (route && status == MIGUNG_OK)
        status = write_route(write, *request, route, stream, error);
    migung_search_free(search);
    migung_traveller_free(traveller);
    return status;
}

migung_status mio_write_with_trail(mio_format_writer write, const mio_request *request,
                                   FILE *stream, migung_error *error) {
    const migung_output *output = request->output;
    migung_status status = review_trail(&output->trail, request->dungeon, error);
    if (status != MIGUNG_OK)
        return status;
    if (output->route && output->trail.place_count <= 0)
        return write_walk_through(write, request, stream, error);
    return write(request, stream, error);
}

migung_status mio_write_players_copy(mio_format_writer write, const mio_request *request,
                                     FILE *stream, migung_error *error) {
    migung_dungeon *copy = NULL;
    migung_status status = review_trail(&request->output->trail, request->dungeon, error);
    if (status == MIGUNG_OK)
        status = migung_players_copy(request->dungeon, &copy, error);
    if (status == MIGUNG_OK)
        status = mio_review_trail_secrecy(request, copy, error);
    if (status == MIGUNG_OK && !request->output->route) /* which would lead to the exit anyway */
        status = mio_hide_exits(&copy, error);
    migung_output output = *request->output;
    output.players = true;
    output.secrets = MIO_NEVER;
    mio_request handout = *request;
    handout.dungeon = copy;
    handout.output = &output;
    if (status == MIGUNG_OK)
        status = mio_write_with_trail(write, &handout, stream, error);
    migung_dungeon_free(copy);
    return status;
}

/* What holds for every dungeon, sound or not. */
#include "fuzz.h"

#include <stdlib.h>

char *written_as(const migung_dungeon *dungeon, const char *format, size_t *size) {
    char *text = NULL;
    FILE *stream = open_memstream(&text, size);
    migung_output *output = migung_output_new();
    migung_error error;
    require_ok(migung_output_set(output, "format", format, &error), &error);
    require_ok(migung_write_stream(dungeon, output, stream, &error), &error);
    migung_output_free(output);
    REQUIRE(fclose(stream) == 0);
    REQUIRE_OF(g_utf8_validate(text, (gssize)*size, NULL), text);
    return text;
}

static void require_steps(const migung_dungeon *dungeon, const migung_route *route) {
    for (int32_t i = 0; i < route->place_count; i++) {
        const migung_place *place = &route->places[i];
        const migung_floor *floor = migung_floor_at(dungeon, place->floor);
        REQUIRE(floor && migung_tile_is_walkable(migung_tile_at(floor, place->x, place->y)));
        if (i > 0 && place[-1].floor == place->floor)
            REQUIRE(abs(place->x - place[-1].x) <= 1 && abs(place->y - place[-1].y) <= 1);
    }
}

bool require_fair_walk(const migung_dungeon *dungeon) {
    migung_traveller *traveller = migung_traveller_new(dungeon);
    migung_search *search = migung_search_new();
    const migung_route *route;
    migung_error error;
    require_ok(migung_walk_through(traveller, search, &route, &error), &error);
    bool found = route->found;
    REQUIRE(found == (route->place_count > 0));
    require_steps(dungeon, route);
    migung_search_free(search);
    migung_traveller_free(traveller);
    return found;
}

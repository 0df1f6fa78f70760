#include "inspect/survey.h"

#include "dungeon/traits.h"

/* Of eight bytes of traits, those that have `trait`, as eight bits. The product gathers the low
 * bit of each byte into the top byte. */
static uint64_t bytes_with_trait(uint64_t traits, uint64_t trait) {
    uint64_t low_bits = traits / trait & UINT64_C(0x0101010101010101);
    return low_bits * UINT64_C(0x0102040810204080) >> 56;
}

/* Fills in one word of each layer that comes from the tiles, given up to 64 of them. */
static void survey_word(mg_survey *survey, int32_t word, const uint8_t *tiles, int32_t count) {
    uint64_t built = 0;
    uint64_t room_floor = 0;
    uint64_t passage = 0;
    uint64_t doorway = 0;
    for (int32_t x = 0; x < count; x += 8) {
        uint64_t traits = 0;
        for (int32_t i = mg_min(x + 8, count) - 1; i >= x; i--)
            traits = traits << 8 | mg_trait_bits[tiles[i]];
        built |= bytes_with_trait(traits, MG_TRAIT_BUILT) << x;
        room_floor |= bytes_with_trait(traits, MG_TRAIT_ROOM_FLOOR) << x;
        passage |= bytes_with_trait(traits, MG_TRAIT_PASSAGE) << x;
        doorway |= bytes_with_trait(traits, MG_TRAIT_DOORWAY) << x;
    }
    uint64_t walkable = room_floor | passage;
    survey->walkable.words[word] = walkable;
    survey->in_plain_sight.words[word] = walkable;
    survey->solid.words[word] = ~walkable & UINT64_MAX >> (64 - count);
    survey->built.words[word] = built;
    survey->room_floor.words[word] = room_floor;
    survey->corridor.words[word] = passage & ~doorway;
    survey->passage.words[word] = passage;
}

static void survey_tiles(mg_survey *survey, const migung_floor *floor) {
    for (int32_t y = 0; y < floor->height; y++) {
        const uint8_t *row = floor->tiles + (size_t)y * (size_t)floor->width;
        for (int32_t x = 0; x < floor->width; x += 64) {
            int32_t word = y * survey->walkable.stride + x / 64;
            survey_word(survey, word, row + x, mg_min(64, floor->width - x));
        }
    }
}

static int32_t survey_rooms_until_overlap(mg_survey *survey, const migung_floor *floor) {
    for (int32_t i = 0; i < floor->rooms.count; i++) {
        const migung_room *room = &floor->rooms.items[i];
        if (mg_layer_has_any(&survey->in_room, MG_RECT_OF(room)))
            return i;
        mg_layer_add(&survey->in_room, MG_RECT_OF(room));
        if (!mg_room_must_be_rectangle(room))
            mg_layer_add(&survey->in_shaped_room, MG_RECT_OF(room));
    }
    return MIGUNG_NONE;
}

static int32_t survey_doors_until_overlap(mg_survey *survey, const migung_floor *floor) {
    for (int32_t i = 0; i < floor->doors.count; i++) {
        const migung_door *door = &floor->doors.items[i];
        if (mg_layer_has_any(&survey->in_door, MG_RECT_OF(door)))
            return i;
        mg_layer_add(&survey->in_door, MG_RECT_OF(door));
        const migung_door_traits *traits = migung_door_traits_of(door->kind);
        survey->secret_doors += traits->hidden;
        if (traits->hidden)
            mg_layer_remove(&survey->in_plain_sight, MG_RECT_OF(door));
        else if (traits->has_leaf)
            mg_layer_add(&survey->in_shut_door, MG_RECT_OF(door));
    }
    return MIGUNG_NONE;
}

bool mg_survey_floor(mg_survey *survey, const migung_floor *floor, mg_arena *arena) {
    mg_layer *const layers[] = {
        &survey->walkable, &survey->solid,        &survey->built,          &survey->room_floor,
        &survey->corridor, &survey->passage,      &survey->in_room,        &survey->in_shaped_room,
        &survey->in_door,  &survey->in_shut_door, &survey->in_plain_sight,
    };
    for (size_t i = 0; i < sizeof layers / sizeof layers[0]; i++) {
        if (!mg_layer_init(layers[i], arena, floor->width, floor->height))
            return false;
    }
    survey_tiles(survey, floor);
    survey->secret_doors = 0;
    survey->overlapping_room = survey_rooms_until_overlap(survey, floor);
    survey->overlapping_door = survey_doors_until_overlap(survey, floor);
    return true;
}

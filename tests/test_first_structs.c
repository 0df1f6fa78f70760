/* A program that was compiled against the first release hands the builder structs of that time's
 * size. The builder must take them however the structs have grown, and read nothing past them. */
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_NODE_SIZE = 24,
    FIRST_ROOM_SIZE = 48,
    FIRST_DOOR_SIZE = 36,
    FIRST_MARKER_SIZE = 24
};

/* In a block of its own, so that AddressSanitizer sees a read past its end. */
static void *cut_to(size_t size, const void *part) {
    void *copy = malloc(size);
    assert_non_null(copy);
    return memcpy(copy, part, size);
}

#define ADD_EACH(part, size)                                                                       \
    for (int32_t i = 0; i < migung_##part##_count(floor); i++) {                                   \
        void *old = cut_to(size, migung_##part##_at(floor, i));                                    \
        assert_int_equal(migung_builder_add_##part(builder, old, size, NULL), MIGUNG_OK);          \
        free(old);                                                                                 \
    }

static void builder_takes_first_structs(void **state) {
    (void)state;
    migung_dungeon *source = dungeon_of("map.width=60&map.height=40&locks.count=1", 1);
    const migung_floor *floor = migung_floor_at(source, 0);
    migung_builder *builder = migung_builder_new(migung_dungeon_recipe(source), 1);
    assert_int_equal(migung_builder_add_floor(builder, migung_tiles(floor), (size_t)60 * 40, NULL),
                     MIGUNG_OK);
    ADD_EACH(node, FIRST_NODE_SIZE)
    ADD_EACH(room, FIRST_ROOM_SIZE)
    ADD_EACH(door, FIRST_DOOR_SIZE)
    ADD_EACH(marker, FIRST_MARKER_SIZE)

    migung_dungeon *built;
    assert_int_equal(migung_builder_finish(builder, &built, NULL), MIGUNG_OK);
    assert_int_equal(migung_dungeon_hash(built), migung_dungeon_hash(source));
    migung_dungeon_free(built);
    migung_builder_free(builder);
    migung_dungeon_free(source);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(builder_takes_first_structs)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* migung_describe man|bash|zsh|fish FILE. The build runs it; it is not installed. */
#include "describe.h"

#include <stdlib.h>
#include <string.h>

typedef struct audience {
    const char *name;
    void (*describe)(FILE *stream);
} audience;

static const audience audiences[] = {
    {"man", describe_for_man},
    {"bash", describe_for_bash},
    {"zsh", describe_for_zsh},
    {"fish", describe_for_fish},
    {0},
};

static migung_status write_description(void *context, FILE *stream, migung_error *error) {
    (void)error;
    const audience *chosen = context;
    chosen->describe(stream);
    return MIGUNG_OK;
}

int main(int argc, char **argv) {
    for (const audience *each = audiences; argc == 3 && each->name; each++) {
        if (strcmp(each->name, argv[1]) != 0)
            continue;
        audience chosen = *each;
        migung_error error;
        if (migung_write_whole(argv[2], write_description, &chosen, &error) == MIGUNG_OK)
            return EXIT_SUCCESS;
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILURE;
    }
    fputs("Usage: migung_describe man|bash|zsh|fish FILE\n", stderr);
    return EXIT_FAILURE;
}

/* Writes the man page and the shells' completions from the commands' own descriptions. */
#ifndef MIGUNG_DESCRIBE_H
#define MIGUNG_DESCRIBE_H

#include "cli.h"

void describe_for_man(FILE *stream);
void describe_for_bash(FILE *stream);
void describe_for_zsh(FILE *stream);
void describe_for_fish(FILE *stream);

/* What a shell can offer after a flag. */
typedef enum offer {
    OFFER_NOTHING,
    OFFER_FILES,
    OFFER_PRESETS,
    OFFER_FORMATS,
    OFFER_KEYS /* each ends in '=', and so takes no space after it */
} offer;

offer offer_after(const cli_command *command, const cli_flag *flag);

/* Prints the presets, formats or keys, each after a space. None of them needs quoting. */
void offer_print(offer offered, FILE *stream);

#endif

#include "output/unread_settings.h"

#include "common/failure.h"
#include "output/formats.h"

static void warn_of_setting(mio_warner *warner, int32_t setting, mio_settings read,
                            const char *subject) {
    const char *key = migung_output_setting_at(setting)->key;
    const mio_settings hiding = MIO_SETTING(SECRETS) | MIO_SETTING(PLAYERS);
    bool is_laid_bare = (hiding >> setting & 1) && !(read & MIO_SETTING(SECRETS));
    const char *effect = is_laid_bare ? ", which hides nothing" : "";
    char formats[128] = "";
    mio_list_formats_that_read(setting, formats, sizeof formats);
    migung_error warning;
    mio_fail(&warning, MIGUNG_OK, "%s does nothing to %s%s; it is for a dungeon as %s", key,
             subject, effect, formats);
    mio_warn(warner, key, &warning);
}

void mio_warn_of_unread(mio_warner *warner, const migung_output *output, mio_settings read,
                        const char *subject) {
    mio_settings unread = output->given & ~(read | MIO_SETTING(FORMAT));
    for (int32_t setting = 0; setting < MIO_SET_COUNT; setting++) {
        if (unread >> setting & 1)
            warn_of_setting(warner, setting, read, subject);
    }
}

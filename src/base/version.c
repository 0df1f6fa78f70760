#include "migung.h"

const char *migung_version(void) {
    return MIGUNG_VERSION;
}

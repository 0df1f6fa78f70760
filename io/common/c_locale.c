#include "common/c_locale.h"

locale_t mio_enter_c_locale(void) {
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    return plain ? uselocale(plain) : (locale_t)0;
}

void mio_leave_c_locale(locale_t earlier) {
    if (earlier)
        freelocale(uselocale(earlier));
}

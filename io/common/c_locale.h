/* jansson swaps one byte for the locale's decimal point. Where that is longer, as in Pashto, it
 * aborts on reading a fraction and writes broken ones. So the calling thread goes without its
 * locale while jansson works. */
#ifndef IO_COMMON_C_LOCALE_H
#define IO_COMMON_C_LOCALE_H

#include <locale.h>

/* Returns what mio_leave_c_locale needs. */
locale_t mio_enter_c_locale(void);
void mio_leave_c_locale(locale_t earlier);

#endif

/* A language for one thread, such as a server's that writes a page. */
#ifndef PARLOUR_BASE_THREAD_LANGUAGE_H
#define PARLOUR_BASE_THREAD_LANGUAGE_H

#include "base/translation.h"

/* In place of the program's, until it is called with NULL. */
void language_use_on_thread(const struct language *language);

#endif

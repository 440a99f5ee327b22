/* The app's own window, which it has on the desktop but not in a browser. */
#ifndef PARLOUR_APP_PLATFORM_WINDOW_H
#define PARLOUR_APP_PLATFORM_WINDOW_H

#include <stdbool.h>

/* Without one, the rest do nothing. */
bool platform_has_window(void);

/* As its close button would. */
void platform_close_window(void);

/* In the units of events. */
bool platform_window_fits(int width, int height);
void platform_resize_window(int width, int height);

#endif

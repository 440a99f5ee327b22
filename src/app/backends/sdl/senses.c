/* A desktop has neither a page to mirror nor a motor. */
#include "app/platform/speech.h"

bool platform_has_mirror(void)
{
    return false;
}

void platform_mirror(const struct text *json)
{
    (void)json;
}

void platform_announce(const char *words)
{
    (void)words;
}

bool platform_can_vibrate(void)
{
    return false;
}

void platform_vibrate(enum vibration vibration)
{
    (void)vibration;
}

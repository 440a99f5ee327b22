#include "table/time_control.h"

#include "base/text.h"

#include <stdlib.h>

bool time_control_read(const char *text, struct time_control *clock)
{
    char *end = NULL;
    double number = strtod(text, &end);
    struct time_control read = {.each_move = string_same(end, "/move")};
    read.initial = read.each_move ? number : 60 * number;
    bool ok =
        read.initial > 0 && read.initial <= 1e6 &&
        (!*end || read.each_move ||
         (*end == '+' && string_to_real(end + 1, 0, 1e6, &read.increment)));
    *clock = ok ? read : (struct time_control){0};
    return ok;
}

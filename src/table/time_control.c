#include "table/time_control.h"

#include "base/scanner.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int time_control_plain_length(const char *text)
{
    int length = (int)strlen(text);
    int plain = length - (int)strlen(CLOCK_BY_DISCS);
    return plain >= 0 && string_same(text + plain, CLOCK_BY_DISCS) ? plain
                                                                   : length;
}

static bool read_times(const char *text, struct time_control *clock)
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

bool time_control_read(const char *text, struct time_control *clock)
{
    char plain[96];
    int length = time_control_plain_length(text);
    bool fits = length < (int)sizeof plain;
    snprintf(plain, sizeof plain, "%.*s", fits ? length : 0, text);
    bool ok = read_times(plain, clock);
    clock->by_discs = ok && text[length];
    return ok;
}

bool clocks_read(const char *text, int seats,
                 struct time_control clocks[GAME_MAX_SEATS])
{
    struct scanner scanner = {text, 1};
    struct text one = {0};
    int count = 0;
    bool ok = true;
    do {
        scanner_until(&scanner, ",", &one);
        ok = count < seats && !(count && clocks[count - 1].by_discs) &&
             text_editable(&one) &&
             time_control_read(string_trim(one.data), &clocks[count++]);
    } while (ok && scanner_take(&scanner, ","));
    text_free(&one);
    if (!ok || (count != 1 && count != seats)) {
        memset(clocks, 0, GAME_MAX_SEATS * sizeof *clocks);
        return false;
    }
    for (int seat = 0; seat < count; seat++) {
        clocks[seat].by_discs = clocks[count - 1].by_discs;
    }
    while (count < GAME_MAX_SEATS) {
        clocks[count++] = *clocks;
    }
    return true;
}

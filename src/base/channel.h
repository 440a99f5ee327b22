/* Bytes to and from standard input, a pipe or a socket, without waiting longer
 * than asked. A channel is a descriptor, or on Windows a handle. */
#ifndef PARLOUR_BASE_CHANNEL_H
#define PARLOUR_BASE_CHANNEL_H

#include <stdbool.h>

enum { STANDARD_INPUT = 0 };

/* In place of a count of bytes. A failure counts as the end. */
enum { CHANNEL_ENDED = 0, CHANNEL_NOT_YET = -1 };

/* Waits for bytes, the end or a caller. False if the time, which may be
 * INFINITY, ran out or a signal came. */
bool channel_wait(int channel, double seconds);

/* After channel_wait(). */
int channel_read(int channel, char *bytes, int most);

/* Writes what there is room for. If there is none, it waits up to `seconds` for
 * some, and says CHANNEL_NOT_YET. */
int channel_write(int channel, const char *bytes, int count, double seconds);

void channel_close(int channel);

#endif

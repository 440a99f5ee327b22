/* Time, in seconds. */
#ifndef PARLOUR_BASE_CLOCK_H
#define PARLOUR_BASE_CLOCK_H

#include <stdint.h>

/* From an arbitrary start; never goes back. */
double clock_now(void);

/* Milliseconds since 1970, by the calendar. */
int64_t clock_unix_ms(void);

/* Processor time used by all the threads of this process. */
double clock_cpu(void);

/* And by the calling thread alone. */
double clock_thread_cpu(void);

/* A signal may cut it short. */
void clock_sleep(double seconds);

enum stamp_form {
    STAMP_FOR_TAG,  /* 2026.12.25 */
    STAMP_FOR_NAME, /* 2026-12-25-143000 */
    STAMP_FOR_LOG,  /* 2026-12-25 14:30:00 */
};

struct stamp {
    char text[32];
};

/* The local date and time, `seconds_on` from now. */
struct stamp clock_stamp(enum stamp_form form, int seconds_on);

#endif

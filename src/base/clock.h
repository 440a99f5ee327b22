/* Time, in seconds. */
#ifndef PARLOUR_BASE_CLOCK_H
#define PARLOUR_BASE_CLOCK_H

/* From an arbitrary start; never goes back. */
double clock_now(void);

/* Processor time used by all the threads of this process. */
double clock_cpu(void);

#endif

/* Shows UTF-8 on a console. */
#ifndef PARLOUR_BASE_WINDOWS_OUTPUT_H
#define PARLOUR_BASE_WINDOWS_OUTPUT_H

#include <stdio.h>

/* For standard output or error, if it is a console. The system's standard
 * handle stays the console, for us and for the programs that we start. */
void output_relay(FILE *stream, unsigned long standard_handle);

#endif

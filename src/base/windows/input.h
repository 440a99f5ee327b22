/* Standard input as a channel, for one thread at a time. */
#ifndef PARLOUR_BASE_WINDOWS_INPUT_H
#define PARLOUR_BASE_WINDOWS_INPUT_H

#include <stdbool.h>

bool input_wait(int milliseconds);
int input_read(char *bytes, int most);

#endif

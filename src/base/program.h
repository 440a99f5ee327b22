/* The running program and its terminal. Only programs change these. */
#ifndef PARLOUR_BASE_PROGRAM_H
#define PARLOUR_BASE_PROGRAM_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* First in main(): from then on the standard streams carry plain bytes, a
 * terminal shows them as UTF-8, and a full disk only fails a write. */
void program_begin(void);

/* From now on Ctrl-C, a hang-up or a polite kill only sets a flag. */
void program_catch_interrupts(void);
bool program_is_interrupted(void);

/* Those that it may run on; less than 1 if that is not known. */
int program_processors(void);

/* The machine's, in bytes. */
uint64_t program_memory(void);

/* Of stdin, stdout or stderr. */
bool is_terminal(FILE *stream);

/* Whether it is a terminal that can be sent ANSI's sequences. */
bool takes_escapes(FILE *stream);

#endif

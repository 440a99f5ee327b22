/* Memory for big tables that are read at random. */
#ifndef PARLOUR_BASE_MEMORY_H
#define PARLOUR_BASE_MEMORY_H

#include <stddef.h>

/* Zeroed, aligned to a cache line, and on huge pages where the system has
 * them. NULL if memory runs out. Release it with free(). */
void *memory_for_table(size_t bytes);

#endif

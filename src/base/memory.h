/* Aligned memory. It is NULL if memory runs out, and is released with free().
 */
#ifndef PARLOUR_BASE_MEMORY_H
#define PARLOUR_BASE_MEMORY_H

#include <stddef.h>

/* As aligned_alloc(), which Windows lacks, for an alignment of up to 4,096. */
void *memory_aligned(size_t alignment, size_t bytes);

/* For a big table that is read at random: zeroed, aligned to a cache line, and
 * on huge pages where the system has them. */
void *memory_for_table(size_t bytes);

#endif

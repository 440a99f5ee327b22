/* What file.c asks of the system. A failure sets errno. The files that give
 * these also give the parts of file.h that differ by system. */
#ifndef PARLOUR_BASE_DISK_H
#define PARLOUR_BASE_DISK_H

#include <stdbool.h>
#include <stddef.h>

/* As open(), for plain bytes, and hidden from the programs that we start. */
int disk_open(const char *path, int flags);

/* Returns once what was written would last through a power cut. */
bool disk_sync(int file);

/* For reading at random. The mapping outlives the descriptor. NULL on failure.
 */
const void *disk_map(int file, size_t count);
void disk_unmap(const void *bytes, size_t count);

/* Makes a rename last through a power cut. Some file systems cannot, and the
 * file is whole either way, so failure is no error. */
void disk_sync_folder_of(const char *path);

void disk_copy_permissions(int file, const char *from);

/* True if it is there already. */
bool disk_make_folder(const char *path);

/* Fails with EWOULDBLOCK while another holds it. Closing lets it go. */
bool disk_try_lock(int file);

#endif

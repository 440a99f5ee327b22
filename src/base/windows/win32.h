/* What the Windows files share. The programs' manifest makes UTF-8 the code
 * page of arguments, variables and the calls that end in A. */
#ifndef PARLOUR_BASE_WINDOWS_WIN32_H
#define PARLOUR_BASE_WINDOWS_WIN32_H

#include "base/text.h"

#include <windows.h>

/* Only 32 bits of a handle count, so one fits where POSIX has a descriptor. */
HANDLE win32_handle(int number);
int win32_number(HANDLE handle);

/* The handle under one of the C library's descriptors. */
HANDLE win32_file(int descriptor);

/* The system's words for an error, in the user's language. */
struct error win32_cause(DWORD code);

/* False if it does not fit in `size` characters. */
bool win32_widen(const char *string, wchar_t *wide, int size);
void win32_add_wide(struct text *out, const wchar_t *wide, int length);

/* Adds a path with slashes, which Windows takes too, for its backslashes. */
void win32_add_path(struct text *out, const char *path);

#endif

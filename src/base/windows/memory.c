/* This C library's own aligned blocks need a free() of their own, which nobody
 * who works on another system would miss. So ours are whole allocations of
 * pages, and the linker sends each free() here to tell them apart. */
#include "base/memory.h"

#include <stdint.h>
#include <windows.h>

enum { ALLOCATION_STEP = 1 << 16 };

void free_from_heap(void *memory) __asm__("__real_free");
void free_either_kind(void *memory) __asm__("__wrap_free");

/* A block of the heap has a header, so it never starts an allocation. */
void free_either_kind(void *memory)
{
    MEMORY_BASIC_INFORMATION pages;
    if (memory && (uintptr_t)memory % ALLOCATION_STEP == 0 &&
        VirtualQuery(memory, &pages, sizeof pages) &&
        pages.AllocationBase == memory) {
        VirtualFree(memory, 0, MEM_RELEASE);
    } else {
        free_from_heap(memory);
    }
}

void *memory_aligned(size_t alignment, size_t bytes)
{
    (void)alignment;
    return memory_for_table(bytes);
}

/* Large pages need a privilege that users lack. */
void *memory_for_table(size_t bytes)
{
    return VirtualAlloc(NULL, bytes ? bytes : 1, MEM_RESERVE | MEM_COMMIT,
                        PAGE_READWRITE);
}

/* Windows cannot say when a console has a whole line, so a thread reads a block
 * whenever one is waited for. */
#include "base/windows/input.h"

#include "base/program.h"
#include "base/windows/win32.h"

#include <string.h>

enum { BLOCK = 4096, CONTROL_Z = 26 };

static struct {
    HANDLE wanted;
    HANDLE arrived; /* while it is set, the thread leaves the rest alone */
    bool is_asked;
    struct text block; /* empty at the end */
    size_t taken;
} input;

/* A console gives UTF-8 rightly only by way of UTF-16. */
static void read_console(HANDLE console)
{
    wchar_t wide[BLOCK];
    DWORD count = 0;
    /* Ctrl-C gives nothing, and is not the end. */
    while (ReadConsoleW(console, wide, BLOCK, &count, NULL) && count == 0 &&
           GetLastError() == ERROR_OPERATION_ABORTED) {
        SetLastError(0);
    }
    if (count > 0 && wide[0] != CONTROL_Z) {
        win32_add_wide(&input.block, wide, (int)count);
    }
}

static void read_bytes(HANDLE file)
{
    char bytes[BLOCK];
    DWORD count = 0;
    /* A pipe that is still open gives nothing for an empty write. */
    while (ReadFile(file, bytes, BLOCK, &count, NULL) && count == 0 &&
           PeekNamedPipe(file, NULL, 0, NULL, NULL, NULL)) {
    }
    text_add_bytes(&input.block, bytes, count);
}

static DWORD WINAPI serve(void *unused)
{
    (void)unused;
    void (*read_block)(HANDLE) = is_terminal(stdin) ? read_console : read_bytes;
    while (WaitForSingleObject(input.wanted, INFINITE) == WAIT_OBJECT_0) {
        text_clear(&input.block);
        input.taken = 0;
        read_block(GetStdHandle(STD_INPUT_HANDLE));
        SetEvent(input.arrived);
    }
    return 0;
}

static void start(void)
{
    input.wanted = CreateEventA(NULL, FALSE, FALSE, NULL);
    input.arrived = CreateEventA(NULL, TRUE, FALSE, NULL);
    HANDLE thread = CreateThread(NULL, 0, serve, NULL, 0, NULL);
    if (thread) {
        CloseHandle(thread);
    } else {
        SetEvent(input.arrived);
    }
}

bool input_wait(int milliseconds)
{
    if (!input.wanted) {
        start();
    }
    if (!input.is_asked) {
        input.is_asked = true;
        SetEvent(input.wanted);
    }
    return WaitForSingleObject(input.arrived, (DWORD)milliseconds) !=
           WAIT_TIMEOUT;
}

int input_read(char *bytes, int most)
{
    size_t left = input.block.length - input.taken;
    size_t count = left < (size_t)most ? left : (size_t)most;
    memcpy(bytes, text_string(&input.block) + input.taken, count);
    input.taken += count;
    if (count > 0 && count == left) {
        input.is_asked = false;
        ResetEvent(input.arrived);
    }
    return (int)count;
}

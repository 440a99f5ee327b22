#include "base/program.h"

#include "base/windows/win32.h"

#include <fcntl.h>
#include <io.h>
#include <mmsystem.h>
#include <stdatomic.h>
#include <stdlib.h>

static atomic_bool interrupted;
static UINT shell_code_page;

static bool get_mode(FILE *stream, DWORD *mode)
{
    return fileno(stream) >= 0 &&
           GetConsoleMode(win32_file(fileno(stream)), mode);
}

/* The console outlives us. */
static void restore_console(void)
{
    SetConsoleOutputCP(shell_code_page);
}

static void leave(void)
{
    fflush(NULL);
    restore_console();
}

static BOOL WINAPI before_dying(DWORD event)
{
    (void)event;
    restore_console();
    return FALSE;
}

void program_begin(void)
{
    FILE *streams[] = {stdin, stdout, stderr};
    for (int i = 0; i < COUNT_OF(streams); i++) {
        DWORD mode = 0;
        if (fileno(streams[i]) >= 0) {
            setmode(fileno(streams[i]), O_BINARY);
        }
        if (streams[i] != stdin && get_mode(streams[i], &mode)) {
            SetConsoleMode(win32_file(fileno(streams[i])),
                           mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        }
    }
    /* An engine that we start finds it set, and leaves it so. */
    shell_code_page = GetConsoleOutputCP();
    if ((is_terminal(stdout) || is_terminal(stderr)) &&
        shell_code_page != CP_UTF8) {
        SetConsoleOutputCP(CP_UTF8);
        SetConsoleCtrlHandler(before_dying, TRUE);
        atexit(leave);
    }
    timeBeginPeriod(1); /* or the shortest sleep is 16 ms */
}

static BOOL WINAPI note_interrupt(DWORD event)
{
    interrupted = true;
    /* When the window closes, we are ended as soon as this returns. */
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        Sleep(INFINITE);
    }
    return TRUE;
}

void program_catch_interrupts(void)
{
    SetConsoleCtrlHandler(note_interrupt, TRUE);
}

bool program_is_interrupted(void)
{
    return interrupted;
}

int program_processors(void)
{
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return (int)system.dwNumberOfProcessors;
}

bool is_terminal(FILE *stream)
{
    DWORD mode = 0;
    return get_mode(stream, &mode);
}

bool takes_escapes(FILE *stream)
{
    DWORD mode = 0;
    return get_mode(stream, &mode) && mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING;
}

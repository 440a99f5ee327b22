#include "cli/launch.h"

#include "base/file.h"
#include "base/windows/win32.h"
#include "cli/console.h"

bool has_display(void)
{
    return true;
}

/* Backslashes are doubled only before a quotation mark. */
static void add_argument(struct text *line, const char *argument)
{
    int backslashes = 0;
    text_add_char(line, '"');
    for (const char *at = argument;; at++) {
        for (int i = 0; (!*at || *at == '"') && i < backslashes + (*at == '"');
             i++) {
            text_add_char(line, '\\');
        }
        if (!*at) {
            break;
        }
        backslashes = *at == '\\' ? backslashes + 1 : 0;
        text_add_char(line, *at);
    }
    text_add_char(line, '"');
}

int launch_app(const char *operand)
{
    struct text line = {0};
    STARTUPINFOA start = {sizeof start};
    PROCESS_INFORMATION process = {0};
    DWORD status = APP_DID_NOT_START;
    text_add_char(&line, '"');
    file_add_own_folder(&line);
    text_add(&line, "parlour-app.exe\" ");
    if (operand) {
        add_argument(&line, operand);
    }
    if (!line.failed && CreateProcessA(NULL, line.data, NULL, NULL, FALSE, 0,
                                       NULL, NULL, &start, &process)) {
        WaitForSingleObject(process.hProcess, INFINITE);
        GetExitCodeProcess(process.hProcess, &status);
        CloseHandle(process.hThread);
        CloseHandle(process.hProcess);
    } else {
        complain(EXIT_OK, "cannot start parlour-app: %s",
                 win32_cause(GetLastError()).message);
    }
    text_free(&line);
    return (int)status;
}

enum exit_status launch_server(int count, char **arguments)
{
    (void)count;
    (void)arguments;
    return complain(EXIT_BAD_INPUT, "there is no server for Windows: run one "
                                    "on Linux, and join it from the app");
}

#include "net/child.h"

#include "base/windows/win32.h"

#include <stdlib.h>
#include <string.h>

/* A write that does not wait is whole or nothing, so it must fit. */
enum { PIPE_BYTES = 1 << 16 };
enum { INPUT_STREAM, OUTPUT_STREAM, ERROR_STREAM, STREAMS };

/* It inherits only its streams: another engine's pipe would keep that engine
 * from seeing the end of its input. */
static DWORD create(const char *command, HANDLE streams[STREAMS],
                    PROCESS_INFORMATION *process)
{
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &size);
    STARTUPINFOEXA start = {{sizeof start, .dwFlags = STARTF_USESTDHANDLES,
                             .hStdInput = streams[INPUT_STREAM],
                             .hStdOutput = streams[OUTPUT_STREAM],
                             .hStdError = streams[ERROR_STREAM]},
                            malloc(size)};
    char *line = strdup(command);
    size_t count = streams[ERROR_STREAM] ? STREAMS : ERROR_STREAM;
    DWORD failure = ERROR_NOT_ENOUGH_MEMORY;
    if (line && start.lpAttributeList &&
        InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size)) {
        for (size_t i = 0; i < count; i++) {
            SetHandleInformation(streams[i], HANDLE_FLAG_INHERIT,
                                 HANDLE_FLAG_INHERIT);
        }
        bool ok = UpdateProcThreadAttribute(start.lpAttributeList, 0,
                                            PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                            streams, count * sizeof(HANDLE),
                                            NULL, NULL) &&
                  CreateProcessA(NULL, line, NULL, NULL, TRUE,
                                 CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP |
                                     EXTENDED_STARTUPINFO_PRESENT,
                                 NULL, NULL, &start.StartupInfo, process);
        failure = ok ? 0 : GetLastError();
        DeleteProcThreadAttributeList(start.lpAttributeList);
    }
    free(start.lpAttributeList);
    free(line);
    return failure;
}

/* In a job, all of which ends when we do. */
static void set_going(struct child *child, const PROCESS_INFORMATION *process)
{
    HANDLE job = CreateJobObjectA(NULL, NULL);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
        .BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits,
                            sizeof limits);
    AssignProcessToJobObject(job, process->hProcess);
    ResumeThread(process->hThread);
    CloseHandle(process->hThread);
    *child = (struct child){win32_number(process->hProcess), win32_number(job)};
}

static void close_all(const HANDLE *handles, int count)
{
    for (int i = 0; i < count; i++) {
        if (handles[i]) {
            CloseHandle(handles[i]);
        }
    }
}

/* Two pipes, as on one an engine's thread that waits to read would stop another
 * from writing. */
enum child_start child_start(struct child *child, const char *command,
                             int *input, int *output, struct error *error)
{
    HANDLE theirs[STREAMS] = {0};
    HANDLE ours[ERROR_STREAM] = {0};
    HANDLE self = GetCurrentProcess();
    PROCESS_INFORMATION process = {0};
    DWORD mode = PIPE_NOWAIT;
    DuplicateHandle(self, GetStdHandle(STD_ERROR_HANDLE), self,
                    &theirs[ERROR_STREAM], 0, FALSE, DUPLICATE_SAME_ACCESS);
    DWORD failure =
        CreatePipe(&theirs[INPUT_STREAM], &ours[INPUT_STREAM], NULL,
                   PIPE_BYTES) &&
                CreatePipe(&ours[OUTPUT_STREAM], &theirs[OUTPUT_STREAM], NULL,
                           PIPE_BYTES) &&
                SetNamedPipeHandleState(ours[INPUT_STREAM], &mode, NULL, NULL)
            ? create(string_skip_space(command), theirs, &process)
            : GetLastError();
    close_all(theirs, COUNT_OF(theirs));
    if (failure) {
        close_all(ours, COUNT_OF(ours));
        error_format(error, "cannot start it: %s",
                     win32_cause(failure).message);
        return failure == ERROR_FILE_NOT_FOUND ||
                       failure == ERROR_PATH_NOT_FOUND ||
                       failure == ERROR_ACCESS_DENIED ||
                       failure == ERROR_BAD_EXE_FORMAT
                   ? CHILD_NOT_FOUND
                   : CHILD_FAILED;
    }
    set_going(child, &process);
    *input = win32_number(ours[INPUT_STREAM]);
    *output = win32_number(ours[OUTPUT_STREAM]);
    return CHILD_STARTED;
}

bool child_has_exited(const struct child *child)
{
    return WaitForSingleObject(win32_handle(child->id), 0) != WAIT_TIMEOUT;
}

struct child_ending child_end(struct child *child)
{
    HANDLE handles[] = {win32_handle(child->id), win32_handle(child->group)};
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION usage = {0};
    TerminateProcess(handles[0], 1);
    WaitForSingleObject(handles[0], INFINITE);
    QueryInformationJobObject(handles[1], JobObjectBasicAccountingInformation,
                              &usage, sizeof usage, NULL);
    close_all(handles, COUNT_OF(handles));
    *child = (struct child){0};
    return (struct child_ending){1e-7 *
                                 (double)(usage.TotalUserTime.QuadPart +
                                          usage.TotalKernelTime.QuadPart)};
}

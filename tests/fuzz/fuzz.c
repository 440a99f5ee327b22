#include "fuzz/fuzz.h"

#include <string.h>
#include <unistd.h>

struct text fuzz_copy(const void *bytes, size_t count)
{
    struct text copy = {calloc(count + 1, 1), count, count + 1};
    INSIST(copy.data);
    memcpy(copy.data, bytes, count);
    return copy;
}

bool fuzz_run(const struct fuzz_target *target, const void *bytes, size_t count)
{
    struct text copy = fuzz_copy(bytes, count);
    bool taken = target->read(&copy);
    free(copy.data);
    return taken;
}

int fuzz_file(const struct text *bytes)
{
    static FILE *file;
    file = file ? file : tmpfile();
    INSIST(file);
    int descriptor = fileno(file);
    INSIST(ftruncate(descriptor, 0) == 0);
    INSIST(pwrite(descriptor, bytes->data, bytes->length, 0) ==
           (ssize_t)bytes->length);
    INSIST(lseek(descriptor, 0, SEEK_SET) == 0);
    return descriptor;
}

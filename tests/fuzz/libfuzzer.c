/* libFuzzer's way in. $PARLOUR_FUZZ names the target; without it they are
 * listed. */
#include "fuzz/fuzz.h"

int LLVMFuzzerInitialize(int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count);

static const struct fuzz_target *chosen;

int LLVMFuzzerInitialize(__attribute__((unused)) int *count,
                         __attribute__((unused)) char ***arguments)
{
    const char *name = getenv("PARLOUR_FUZZ");
    for (int i = 0; (chosen = fuzz_target_at(i)); i++) {
        if (!name) {
            printf("%s %s\n", chosen->name, chosen->seeds);
        } else if (string_same(name, chosen->name)) {
            return 0;
        }
    }
    exit(name ? 2 : 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count)
{
    fuzz_run(chosen, bytes, count);
    return 0;
}

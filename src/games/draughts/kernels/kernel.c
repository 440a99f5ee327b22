#include "games/draughts/kernels/kernel.h"

#include "base/processor.h"
#include "base/text.h"

#define DECLARE_KERNELS(set)                                                   \
    extern const struct draughts_kernel brazilian_##set, international_##set,  \
        russian_##set, english_##set;                                          \
    static const struct draughts_kernel *const set##_kernels[] = {             \
        &brazilian_##set, &international_##set, &russian_##set,                \
        &english_##set}

DECLARE_KERNELS(scalar);

#ifdef __x86_64__
DECLARE_KERNELS(avx2);
DECLARE_KERNELS(avx512);
#endif

/* Fastest first. Every 64-bit Arm has NEON, so its plain kernels use that. */
static const struct kernel_set {
    const char *name;
    bool (*can_run)(void); /* NULL for any processor */
    const struct draughts_kernel *const *kernels;
} sets[] = {
#ifdef __x86_64__
    {"avx512", processor_has_avx512, avx512_kernels},
    {"avx2", processor_has_avx2, avx2_kernels},
#elif defined(__aarch64__)
    {"neon", NULL, scalar_kernels},
#endif
    {"scalar", NULL, scalar_kernels}};

/* The processor can run this set, and all those after it. */
static int fastest_set(void)
{
    int index = 0;
    while (sets[index].can_run && !sets[index].can_run()) {
        index++;
    }
    return index;
}

const struct draughts_kernel *draughts_kernel(enum draughts_rules rules)
{
    return sets[fastest_set()].kernels[rules];
}

const struct draughts_kernel *draughts_kernel_for(enum draughts_rules rules,
                                                  const char *name,
                                                  struct error *error)
{
    for (int i = fastest_set(); i < COUNT_OF(sets); i++) {
        if (!name || string_same(name, sets[i].name)) {
            return sets[i].kernels[rules];
        }
    }
    error_format(error, "this processor has no kernel '%.20s'", name);
    return NULL;
}

const char *draughts_kernel_name(int index)
{
    index += fastest_set();
    return index < COUNT_OF(sets) ? sets[index].name : NULL;
}

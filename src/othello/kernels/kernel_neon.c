#include "othello/kernels/bits_neon.h"

#include "othello/kernels/instance.h"

const struct othello_kernel othello_kernel_neon = KERNEL_INSTANCE("neon");

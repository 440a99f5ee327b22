/* Products of matrices, compiled for each instruction set. Each gives the same
 * bits. */
#ifndef PARLOUR_VOICE_NETWORK_PRODUCT_H
#define PARLOUR_VOICE_NETWORK_PRODUCT_H

#include "base/processor.h"

#include <stddef.h>

/* Rows and columns come in multiples of these. */
enum { ROW_GROUP = 6, COLUMN_GROUP = 64 };

/* Its steps let a matrix be read transposed, or with rows that overlap. */
struct left_matrix {
    const float *at;
    ptrdiff_t row_step;
    ptrdiff_t column_step;
};

/* `right` and `sums` are aligned to 64 bytes, and have no gaps. */
struct product {
    struct left_matrix left; /* rows by depth */
    const float *right;      /* depth by columns */
    float *sums;             /* rows by columns; the product is added to them */
    int rows;
    int depth;
    int columns;
};

struct product_kernel {
    void (*add)(const struct product *product);
};

extern const struct product_kernel product_kernel_scalar;
extern const struct product_kernel product_kernel_avx2;
extern const struct product_kernel product_kernel_avx512;
extern const struct product_kernel product_kernel_neon;

static inline int whole_row_groups(int rows)
{
    return (rows + ROW_GROUP - 1) / ROW_GROUP * ROW_GROUP;
}

#define ADD_PRODUCT(...)                                                       \
    FASTEST(product_kernel).add(&(struct product){__VA_ARGS__})

#endif

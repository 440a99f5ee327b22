#include "voice/network/product.h"

#include "base/vector.h"

/* A tile of sums fills the registers, and its part of `right` the first cache.
 */
enum { TILE_VECTORS = FLOAT_LANES == 16 ? 4 : 2, TILE_DEPTH = 96 };

static void add_tile(const struct product *product, int row, int column,
                     int first, int end)
{
    ptrdiff_t width = product->columns / FLOAT_LANES;
    struct left_matrix left = product->left;
    const floats *right = (const floats *)(product->right + column);
    floats *out = (floats *)(product->sums + column) + row * width;
    floats sums[ROW_GROUP][TILE_VECTORS];
    UNROLLED for (int i = 0; i < ROW_GROUP * TILE_VECTORS; i++)
    {
        sums[i / TILE_VECTORS][i % TILE_VECTORS] =
            out[i / TILE_VECTORS * width + i % TILE_VECTORS];
    }
    left.at += row * left.row_step;
    for (int k = first; k < end; k++) {
        UNROLLED for (int r = 0; r < ROW_GROUP; r++)
        {
            float factor = left.at[r * left.row_step + k * left.column_step];
            UNROLLED for (int v = 0; v < TILE_VECTORS; v++)
            {
                sums[r][v] += factor * right[k * width + v];
            }
        }
    }
    UNROLLED for (int i = 0; i < ROW_GROUP * TILE_VECTORS; i++)
    {
        out[i / TILE_VECTORS * width + i % TILE_VECTORS] =
            sums[i / TILE_VECTORS][i % TILE_VECTORS];
    }
}

static void add(const struct product *product)
{
    for (int k = 0; k < product->depth; k += TILE_DEPTH) {
        int end =
            k + TILE_DEPTH < product->depth ? k + TILE_DEPTH : product->depth;
        for (int column = 0; column < product->columns;
             column += TILE_VECTORS * FLOAT_LANES) {
            for (int row = 0; row < product->rows; row += ROW_GROUP) {
                add_tile(product, row, column, k, end);
            }
        }
    }
}

const struct product_kernel FOR_PROCESSOR(product_kernel) = {add};

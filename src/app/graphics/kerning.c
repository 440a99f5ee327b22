#include "app/graphics/kerning.h"

#include <stdbool.h>
#include <stddef.h>

enum { PAIR_LOOKUP = 2, EXTENSION_LOOKUP = 9, X_ADVANCE = 4, ABSENT = -1 };

/* The tables are arrays of big-endian 16-bit words. */
static int word(const uint8_t *table, int index)
{
    return table[2 * (size_t)index] << 8 | table[2 * (size_t)index + 1];
}

static const uint8_t *child(const uint8_t *table, int index)
{
    return table + word(table, index);
}

/* Of records `width` words wide that start at word `first`, sorted by their own
 * first word: the word where the last that is not past `glyph` starts. */
static int find(const uint8_t *table, int first, int width, int glyph)
{
    int low = 0;
    for (int high = word(table, first - 1); low < high;) {
        int middle = (low + high) / 2;
        if (word(table, first + width * middle) <= glyph) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low == 0 ? ABSENT : first + width * (low - 1);
}

static int coverage_index(const uint8_t *table, int glyph)
{
    bool listed = word(table, 0) == 1;
    int at = find(table, 2, listed ? 1 : 3, glyph);
    if (at == ABSENT || glyph > word(table, listed ? at : at + 1)) {
        return ABSENT;
    }
    return listed ? at - 2 : word(table, at + 2) + glyph - word(table, at);
}

static int class_of(const uint8_t *table, int glyph)
{
    if (word(table, 0) == 1) {
        int index = glyph - word(table, 1);
        return index >= 0 && index < word(table, 2) ? word(table, 3 + index)
                                                    : 0;
    }
    int at = find(table, 2, 3, glyph);
    return at != ABSENT && glyph <= word(table, at + 1) ? word(table, at + 2)
                                                        : 0;
}

static bool pair_value(const uint8_t *pairs, int first, int second, int *value)
{
    int index = coverage_index(child(pairs, 1), first);
    unsigned format = (unsigned)word(pairs, 2);
    int width = __builtin_popcount(format) +
                __builtin_popcount((unsigned)word(pairs, 3));
    int skip = __builtin_popcount(format & (X_ADVANCE - 1));
    if (index == ABSENT || !(format & X_ADVANCE)) {
        return false;
    }
    if (word(pairs, 0) == 1) {
        const uint8_t *seconds = child(pairs, 5 + index);
        int at = find(seconds, 1, 1 + width, second);
        if (at == ABSENT || word(seconds, at) != second) {
            return false;
        }
        *value = (int16_t)word(seconds, at + 1 + skip);
        return true;
    }
    int cell = class_of(child(pairs, 4), first) * word(pairs, 7) +
               class_of(child(pairs, 5), second);
    *value = (int16_t)word(pairs, 8 + cell * width + skip);
    return true;
}

int kerning_between(const uint8_t *gpos, int first, int second)
{
    const uint8_t *lookups = child(gpos, 4);
    for (int i = 0; i < word(lookups, 0); i++) {
        const uint8_t *lookup = child(lookups, 1 + i);
        for (int j = 0; j < word(lookup, 2); j++) {
            const uint8_t *table = child(lookup, 3 + j);
            int type = word(lookup, 0);
            int value = 0;
            if (type == EXTENSION_LOOKUP) {
                type = word(table, 1);
                table += word(table, 2) << 16 | word(table, 3);
            }
            if (type != PAIR_LOOKUP) {
                break;
            }
            if (pair_value(table, first, second, &value) && value != 0) {
                return value;
            }
        }
    }
    return 0;
}

/* Pair kerning from a font's GPOS table. stb_truetype skips the "extension"
 * lookups that our fonts keep theirs in. Only for fonts that we trust. */
#ifndef PARLOUR_APP_GRAPHICS_KERNING_H
#define PARLOUR_APP_GRAPHICS_KERNING_H

#include <stdint.h>

/* What to add to the first glyph's advance, in the font's units. */
int kerning_between(const uint8_t *gpos, int first, int second);

#endif

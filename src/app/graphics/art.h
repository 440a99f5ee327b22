/* The cards' pictures and the players', drawn into one sheet from
 * assets/cards/deck.art and assets/portraits.art.
 *
 * Each line of those files is a command:
 *   colour NAME RRGGBB TINT   with TINT per cent of the suit's colour added
 *   figure NAME, sign NAME, portrait NAME    starts a picture
 *   part NAME, use NAME       starts some commands to share, and draws them
 *   fill COLOUR PATH          a shape is the same with an outline of ink
 *   line COLOUR WIDTH PATH
 * "pair" before a command draws its mirror image too. "ring N" draws N
 * copies round the middle, and "grid COLUMNS ROWS ACROSS DOWN" draws so many at
 * such steps, with every other row shifted by half a step. A path has SVG's M,
 * L, Q, C and Z, and "O x y across down" for an ellipse. */
#ifndef PARLOUR_APP_GRAPHICS_ART_H
#define PARLOUR_APP_GRAPHICS_ART_H

#include "app/platform/geometry.h"

#include <stdint.h>

enum {
    ART_BACK = 9, /* after the nine ranks; then those of the vault */
    ART_SIGNS = ART_BACK + 6,      /* the four suits */
    ART_PORTRAITS = ART_SIGNS + 4, /* as table/portraits.h numbers them */
    ART_WIDTH = 1600,
    ART_HEIGHT = 1920,
};

/* Where a picture lies in the sheet, in pixels. */
struct rect art_place(int picture);

/* Four bytes a pixel: a colour, and how much of the suit's to add. Figures lie
 * on paper and signs on nothing. NULL if memory runs out; release it with
 * free(). */
uint8_t *art_draw_sheet(void);

#endif

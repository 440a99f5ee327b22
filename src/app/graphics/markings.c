#include "app/graphics/markings.h"

#include "app/graphics/meshes.h"

#include <stdio.h>

static bool is_dark(const struct board_view *view, int cell)
{
    return (cell / view->size + cell) % 2;
}

static void draw_grid(struct paint *paint, const struct theme *theme, int size)
{
    float half = (float)size / 2;
    for (int i = 1; i < size; i++) {
        float at = (float)i - half - 0.013F;
        paint_rect(paint, (struct rect){at, -half, 0.026F, 2 * half}, 0,
                   theme->lines);
        paint_rect(paint, (struct rect){-half, at, 2 * half, 0.026F}, 0,
                   theme->lines);
    }
    for (int i = 0; size >= 8 && i < 4; i++) {
        struct point star = {i & 1 ? half - 2 : 2 - half,
                             i & 2 ? half - 2 : 2 - half};
        paint_circle(paint, star, 0.06F, theme->lines);
    }
}

void markings_draw_field(struct paint *paint, const struct theme *theme,
                         const struct board_view *view)
{
    float half = (float)view->size / 2;
    struct colour chequer =
        view->style == BOARD_GRID ? theme->chequer : theme->dark_squares;
    paint_on_plane(paint, lens_plane(&view->lens, 0), view->lens.density);
    for (int cell = 0; chequer.a > 0 && cell < view->size * view->size;
         cell++) {
        if (is_dark(view, cell)) {
            paint_rect(paint, square_round(cell_centre(view->size, cell), 0.5F),
                       0, chequer);
        }
    }
    for (int i = 0; i < view->lit_count; i++) {
        struct rect lit =
            square_round(cell_centre(view->size, view->lit_cells[i]), 0.49F);
        paint_rect(paint, lit, 0, faded(theme->mark, 0.3F));
        paint_outline(
            paint, lit, 0, 0.035F,
            faded(theme->mark, i == view->lit_count - 1 ? 0.9F : 0.3F));
    }
    if (view->style == BOARD_GRID) {
        draw_grid(paint, theme, view->size);
    }
    /* The frame shades the field on the side of the light. */
    const struct rect rims[] = {{-half, -half - 0.1F, 2 * half, 0.16F},
                                {-half - 0.1F, -half, 0.17F, 2 * half}};
    for (int i = 0; i < COUNT_OF(rims); i++) {
        paint_shape(paint,
                    &(struct shape){rims[i], 0, faded(theme->shadow, 0.8F),
                                    .blur = 0.1F});
    }
}

/* Each stands just left of its square, where no man can hide it; on the left
 * edge, that is on the frame. */
static void draw_numbers(struct paint *paint, const struct fonts *fonts,
                         const struct theme *theme,
                         const struct board_view *view)
{
    int cells = view->size * view->size;
    for (int cell = 0; cell < cells; cell++) {
        bool on_frame = cell % view->size == 0;
        struct type type = {FACE_BOLD, 0.29F,
                            on_frame ? theme->labels
                                     : faded(theme->dark_men.grain, 0.72F)};
        struct point centre = cell_centre(view->size, cell);
        char number[12];
        if (is_dark(view, cell)) {
            snprintf(number, sizeof number, "%d",
                     (view->flipped ? cells - 1 - cell : cell) / 2 + 1);
            paint_on_plane(
                paint,
                lens_plane(&view->lens, on_frame ? FRAME_HEIGHT + 0.01F : 0),
                view->lens.density);
            paint_text(paint, &type,
                       (struct point){centre.x - 0.58F -
                                          fonts_width(fonts, &type, number),
                                      centre.y + 0.36F * type.size},
                       number);
        }
    }
}

void markings_draw_labels(struct paint *paint, const struct fonts *fonts,
                          const struct theme *theme,
                          const struct board_view *view)
{
    struct type type = {FACE_BOLD, 0.5F * frame_width(view->size),
                        theme->labels};
    float rail = (float)view->size / 2 + 0.46F * frame_width(view->size);
    if (view->style == BOARD_NUMBERED) {
        draw_numbers(paint, fonts, theme, view);
        return;
    }
    paint_on_plane(paint, lens_plane(&view->lens, FRAME_HEIGHT + 0.01F),
                   view->lens.density);
    for (int i = 0; i < view->size; i++) {
        int place = view->flipped ? view->size - 1 - i : i;
        char letter[2] = {(char)('a' + place)};
        char number[12];
        float along = cell_centre(view->size, i).x;
        snprintf(number, sizeof number, "%d",
                 view->style == BOARD_GRID ? place + 1 : view->size - place);
        paint_text(paint, &type,
                   (struct point){along - fonts_width(fonts, &type, letter) / 2,
                                  rail + 0.3F * type.size},
                   letter);
        paint_text(paint, &type,
                   (struct point){-rail - fonts_width(fonts, &type, number) / 2,
                                  along + 0.36F * type.size},
                   number);
    }
}

/* So that a king can be told from straight above too. */
void markings_draw_crowns(struct paint *paint, const struct theme *theme,
                          const struct board_view *view)
{
    static const struct point outline[] = {
        {-0.12F, 0.1F}, {-0.16F, -0.08F}, {-0.07F, 0.01F}, {0, -0.13F},
        {0.07F, 0.01F}, {0.16F, -0.08F},  {0.12F, 0.1F},   {-0.12F, 0.1F},
        {-0.1F, 0.05F}, {0.1F, 0.05F},    {0, -0.04F},     {-0.06F, 0.05F}};
    for (const struct piece *piece = view->pieces;
         piece < view->pieces + view->piece_count; piece++) {
        if (!piece->crowned) {
            continue;
        }
        paint_on_plane(
            paint,
            lens_plane(&view->lens,
                       piece->lift + MAN_HEIGHT * piece->scale + 0.004F),
            view->lens.density);
        if (theme->men_are_pieces) { /* whose pattern would hide it */
            paint_circle(paint, piece->at, 0.24F * piece->scale,
                         piece->turn > 0 ? theme->light.colour
                                         : theme->dark.colour);
        }
        for (int i = 1; i < COUNT_OF(outline); i++) {
            struct point ends[2];
            for (int end = 0; end < 2; end++) {
                ends[end] = (struct point){
                    piece->at.x + piece->scale * outline[i - end].x,
                    piece->at.y + piece->scale * outline[i - end].y};
            }
            paint_line(paint, ends[0], ends[1], 0.055F * piece->scale,
                       piece->turn > 0 ? theme->dark_men.colour : theme->mark);
        }
    }
}

#include "app/ui/icons.h"

#include <stdlib.h>

/* "M x y" moves the pen and "L x y" draws to a point. "A x y radius from to"
 * draws an arc, in degrees clockwise from the right. "D x y radius" is a dot.
 */
static const char *const strokes[ICON_COUNT] = {
    [ICON_NONE] = "",
    [ICON_BACK] = "M19 12 L5 12 M11 6 L5 12 L11 18",
    [ICON_CLOSE] = "M6 6 L18 18 M18 6 L6 18",
    [ICON_EXIT] = "A12 13 7.5 310 590 M12 3.5 L12 11.5",
    [ICON_PLAY] =
        ("M8 6 L18 12 L8 18 L8 6 M9.5 8.5 L15.5 12 L9.5 15.5 L9.5 8.5 "
         "D11.5 12 2.4"),
    [ICON_PAUSE] = "M8 6 L8 18 M9 6 L9 18 M15 6 L15 18 M16 6 L16 18",
    [ICON_HINT] =
        "A12 9 6 130 410 L14.6 17 L9.4 17 L8.2 13.7 M10 20.5 L14 20.5",
    [ICON_UNDO] =
        "M9 5 L4.5 9.5 L9 14 M4.5 9.5 L14 9.5 A14 14.5 5 270 450 L10 19.5",
    [ICON_REDO] =
        "M15 5 L19.5 9.5 L15 14 M19.5 9.5 L10 9.5 A10 14.5 5 270 90 L14 19.5",
    [ICON_FLAG] = "M6 21 L6 4 L19 4 L16 8.5 L19 13 L6 13",
    [ICON_MICROPHONE] = ("A12 6 3 180 360 L15 11 A12 11 3 0 180 L9 6 "
                         "M18.5 11 A12 11 6.5 0 180 M12 17.5 L12 20.5"),
    [ICON_LINK] =
        "D17.5 6 2.6 D6.5 12 2.6 D17.5 18 2.6 M17.5 6 L6.5 12 L17.5 18",
    [ICON_EYE] = "A12 17 11 207 333 A12 7 11 27 153 D12 12 2.8",
    [ICON_MORE] = "D5.5 12 1.8 D12 12 1.8 D18.5 12 1.8",
    [ICON_FIRST] = "M7 6 L7 18 M17 6 L11 12 L17 18",
    [ICON_PREVIOUS] = "M15 6 L9 12 L15 18",
    [ICON_NEXT] = "M9 6 L15 12 L9 18",
    [ICON_LAST] = "M17 6 L17 18 M7 6 L13 12 L7 18",
    [ICON_UNFOLD] = "M7 10 L12 15 L17 10",
    [ICON_FOLD] = "M7 14 L12 9 L17 14",
    [ICON_SETTINGS] =
        ("M4 7.5 L12 7.5 M18 7.5 L20 7.5 A15 7.5 2.8 0 360 M4 16.5 L6 16.5 "
         "M12 16.5 L20 16.5 A9 16.5 2.8 0 360"),
    [ICON_LIST] =
        "D5 6 1.4 D5 12 1.4 D5 18 1.4 M10 6 L20 6 M10 12 L20 12 M10 18 L20 18",
    [ICON_FOLDER] = "M3 5 L9 5 L11.5 8 L21 8 L21 19 L3 19 L3 5",
    [ICON_FILE] = "M6 3 L14 3 L19 8 L19 21 L6 21 L6 3 M14 3 L14 8 L19 8",
    [ICON_ABOUT] = "A12 12 9 0 360 M12 11.5 L12 16.5 D12 7.8 1.3",
    [ICON_SPEECH] = "M4 5 L20 5 L20 16 L11 16 L7 20 L7 16 L4 16 L4 5",
    [ICON_ABOVE] = "M4 4 L20 4 L20 20 L4 20 L4 4 M12 4 L12 20 M4 12 L20 12",
    [ICON_COPY] = "M9 8 L20 8 L20 21 L9 21 L9 8 M5 16 L5 4 L15 4",
    [ICON_EXPORT] =
        "M12 4 L12 15 M7.5 10.5 L12 15 L16.5 10.5 M5 16 L5 20 L19 20 L19 16",
    [ICON_BIN] = "M4 7 L20 7 M9 7 L9.5 4 L14.5 4 L15 7 M6 7 L7 20 L17 20 L18 7",
    [ICON_AGAIN] = "A12 12 7.5 20 325 L20 9.5 M20 4.5 L20 9.5 L15 9.5",
    [ICON_PEN] = "M4 20 L5 15.5 L16 4.5 L19.5 8 L8.5 19 L4 20",
    [ICON_DRAW] = "A12 12 9 0 360 M8 9.8 L16 9.8 M8 14.2 L16 14.2",
    [ICON_CARDS] =
        "M10 4 L20 5.5 L18 20 L8 18.5 L10 4 M6.5 6.5 L3 7.5 L5.5 19.5",
    [ICON_GLOBE] =
        "A12 12 9 0 360 M3 12 L21 12 A20.1 12 12.1 132 228 A3.9 12 12.1 -48 48",
    [ICON_BOOK] = ("M12 6.5 L8 5 L3 5 L3 18 L8 18 L12 19.5 L16 18 L21 18 L21 5 "
                   "L16 5 L12 6.5 L12 19.5"),
    [ICON_PUZZLE] = ("M4 8 L8.3 8 A10.5 6 3 138 402 L17 8 L17 11.8 A19 14 3 "
                     "228 492 L17 20.5 L4 20.5 L4 8"),
    [ICON_GRAPH] = "M4 4 L4 20 L20 20 M7.5 15 L11 10 L14.5 13.5 L20 6",
    [ICON_SEARCH] = "A10.5 10.5 6.5 0 360 M15.3 15.3 L20.5 20.5",
    [ICON_PERSON] = "A12 8 4 0 360 A12 22.5 8 195 345",
    [ICON_DIAMOND] = ("M7 4.5 L17 4.5 L21.5 10 L12 20.5 L2.5 10 L7 4.5 M2.5 10 "
                      "L21.5 10 M9 10 L12 20 L15 10"),
    [ICON_TROPHY] = ("M7 4 L17 4 L17 9 A12 9 5 0 180 L7 4 M12 14 L12 20 M8 20 "
                     "L16 20 A7 8 3.2 90 270 A17 8 3.2 -90 90"),
    [ICON_STAR] = ("M12 3.5 L14.6 9.2 L20.8 9.9 L16.2 14.1 L17.4 20.2 L12 17.1 "
                   "L6.6 20.2 L7.8 14.1 L3.2 9.9 L9.4 9.2 L12 3.5"),
    [ICON_LOCK] = ("M5.5 11 L18.5 11 L18.5 20 L5.5 20 L5.5 11 M8 11 L8 8 A12 8 "
                   "4 180 360 L16 11"),
    [ICON_TICK] = "M5 12.5 L10 17.5 L19 7",
    [ICON_PLUS] = "M12 5 L12 19 M5 12 L19 12",
    [ICON_CAMERA] = ("M3 8 L7.5 8 L9 5.5 L15 5.5 L16.5 8 L21 8 L21 19 L3 19 L3 "
                     "8 A12 13.2 3.2 0 360"),
    [ICON_PALETTE] =
        "A12 12 9 0 360 D8 10 1.6 D12.5 7.5 1.6 D16.3 11 1.6 D10 15.5 1.6",
    [ICON_CALENDAR] = ("M4 6 L20 6 L20 20 L4 20 L4 6 M4 10.5 L20 10.5 M8.5 3.5 "
                       "L8.5 6 M15.5 3.5 L15.5 6 D12 15.3 1.5"),
    [ICON_IMPORT] =
        ("M12 15 L12 4 M7.5 8.5 L12 4 L16.5 8.5 M5 16 L5 20 L19 20 L19 16"),
    [ICON_HOME] = "M3.5 11.5 L12 4 L20.5 11.5 M6 10 L6 20 L18 20 L18 10",
};

struct plotter {
    struct paint *paint;
    struct point origin;
    float scale;
    struct colour colour;
    struct point at;
};

static void plot(struct plotter *plotter, float x, float y, bool draws)
{
    struct point to = {plotter->origin.x + x * plotter->scale,
                       plotter->origin.y + y * plotter->scale};
    if (draws) {
        paint_line(plotter->paint, plotter->at, to, 1.9F * plotter->scale,
                   plotter->colour);
    }
    plotter->at = to;
}

void icon_draw(struct paint *paint, enum icon icon, struct point centre,
               float size, struct colour colour)
{
    enum { ARC_STEPS = 16 };
    struct plotter plotter = {
        paint, {centre.x - size / 2, centre.y - size / 2}, size / 24, colour};
    for (const char *at = strokes[icon]; paint && *at; at += *at == ' ') {
        char command = *at++;
        float n[5] = {0};
        for (int i = 0; i < (command == 'A' ? 5 : 2 + (command == 'D')); i++) {
            char *end = NULL;
            n[i] = strtof(at, &end);
            at = end;
        }
        plot(&plotter, n[0], n[1], command == 'L');
        if (command == 'D') {
            paint_circle(paint, plotter.at, n[2] * plotter.scale, colour);
        }
        for (int i = 0; command == 'A' && i <= ARC_STEPS; i++) {
            float angle = blend(n[3], n[4], (float)i / ARC_STEPS) * PI / 180;
            plot(&plotter, n[0] + n[2] * cosf(angle), n[1] + n[2] * sinf(angle),
                 i > 0);
        }
    }
}

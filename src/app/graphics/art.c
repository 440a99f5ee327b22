#include "app/graphics/art.h"

#include "app/graphics/outline.h"
#include "base/scanner.h"
#include "table/portraits.h"

#include <stdlib.h>
#include <string.h>

/* Made by embed_file() in CMakeLists.txt. */
extern const char deck_art[], portraits_art[];

enum {
    COLUMNS = 4,
    CELL_WIDTH = 320,
    CELL_HEIGHT = 480,
    ART_MARGIN = 10,
    SIGN_CELL = 160
};

static const float INK_WIDTH = 1.3F;

struct easel {
    uint8_t *sheet;
    const char *source;
    int picture;
    struct outline outline;
    float turn; /* of this copy, about the middle */
    struct point shift;
    uint8_t cover[CELL_WIDTH * CELL_HEIGHT];
};

struct rect art_place(int picture)
{
    if (picture >= ART_PORTRAITS) { /* in two columns beside the cards */
        div_t at = div(picture - ART_PORTRAITS, 2);
        return inset(
            (struct rect){(float)(COLUMNS * CELL_WIDTH + at.rem * SIGN_CELL),
                          (float)(at.quot * SIGN_CELL), SIGN_CELL, SIGN_CELL},
            2, 2);
    }
    int cell = picture < ART_SIGNS ? picture : ART_SIGNS;
    int sign = picture - ART_SIGNS;
    struct rect rect = {(float)(cell % COLUMNS * CELL_WIDTH),
                        floorf((float)cell / COLUMNS) * CELL_HEIGHT, CELL_WIDTH,
                        CELL_HEIGHT};
    if (sign < 0) {
        return inset(rect, ART_MARGIN, 1.5F * ART_MARGIN);
    }
    rect = (struct rect){rect.x + (float)(sign % 2 * SIGN_CELL),
                         rect.y + (sign < 2 ? 1.0F : 2.0F) * SIGN_CELL - 80,
                         SIGN_CELL, SIGN_CELL};
    return inset(rect, 2 * ART_MARGIN, 2 * ART_MARGIN);
}

/* What follows the line that starts "KIND NAME". */
static const char *definition(const struct easel *easel, const char *kind,
                              const char *name)
{
    struct text wanted = {0};
    text_printf(&wanted, "\n%s %.*s", kind, (int)strcspn(name, " \n"), name);
    const char *found = strstr(easel->source, text_string(&wanted));
    while (found && wanted.length && !char_is_space(found[wanted.length])) {
        found = strstr(found + 1, text_string(&wanted));
    }
    found = found ? found + wanted.length : "";
    text_free(&wanted);
    return found;
}

static void read_colour(const struct easel *easel, const char *name,
                        uint8_t colour[4])
{
    char *rest = NULL;
    unsigned long value = strtoul(definition(easel, "colour", name), &rest, 16);
    for (int i = 0; i < 3; i++) {
        colour[i] = (uint8_t)(value >> (16 - 8 * i));
    }
    colour[3] = (uint8_t)(255 * strtol(rest, NULL, 10) / 100);
}

static void blend_in(struct easel *easel, struct rect area,
                     const char *colour_name)
{
    struct rect place = art_place(easel->picture);
    uint8_t colour[4];
    read_colour(easel, colour_name, colour);
    for (int y = 0; y < (int)area.h; y++) {
        const uint8_t *cover = easel->cover + (ptrdiff_t)y * (int)area.w;
        uint8_t *pixel =
            easel->sheet +
            4 * ((ptrdiff_t)((int)(place.y + area.y) + y) * ART_WIDTH +
                 (int)(place.x + area.x));
        for (int x = 0; x < (int)area.w; x++, pixel += 4) {
            for (int i = 0; cover[x] && i < 4; i++) {
                pixel[i] = (uint8_t)(pixel[i] +
                                     (colour[i] - pixel[i]) * cover[x] / 255);
            }
        }
    }
}

static void move_outline(struct easel *easel, struct rect place, float scale)
{
    float cosine = cosf(easel->turn);
    float sine = sinf(easel->turn);
    for (int i = 0; i < easel->outline.count; i++) {
        struct point *at = &easel->outline.points[i];
        struct point way = {at->x - place.w / 2, at->y - place.h / 2};
        at->x += way.x * (cosine - 1) - way.y * sine + scale * easel->shift.x;
        at->y += way.x * sine + way.y * (cosine - 1) + scale * easel->shift.y;
    }
}

/* Fills the path, or strokes it if it has a width. */
static void draw_path(struct easel *easel, const char *path, bool mirrored,
                      float width, const char *colour)
{
    struct rect place = art_place(easel->picture);
    float scale = place.w / 100;
    outline_read(&easel->outline, path, scale, mirrored ? place.w : 0);
    move_outline(easel, place, scale);
    blend_in(easel,
             outline_cover(&easel->outline, width * scale,
                           (struct rect){0, 0, place.w, place.h}, easel->cover),
             colour);
}

static void draw_command(struct easel *easel, struct scanner line,
                         bool mirrored)
{
    bool outlined = scanner_take(&line, "shape ");
    bool stroked = !outlined && scanner_take(&line, "line ");
    if (outlined || stroked || scanner_take(&line, "fill ")) {
        char *path = strchr(line.at, ' ');
        float width = stroked ? strtof(path, &path) : 0;
        draw_path(easel, path, mirrored, width, line.at);
        if (outlined) {
            draw_path(easel, path, mirrored, INK_WIDTH, "ink");
        }
    }
}

static void draw_commands(struct easel *easel, const char *text);

static void draw_once(struct easel *easel, struct scanner line)
{
    if (scanner_take(&line, "use ")) {
        draw_commands(easel, definition(easel, "part", line.at));
        return;
    }
    bool paired = scanner_take(&line, "pair ");
    draw_command(easel, line, false);
    if (paired) {
        draw_command(easel, line, true);
    }
}

static float take_number(struct scanner *line)
{
    char *rest = NULL;
    float number = strtof(line->at, &rest);
    line->at = string_skip_space(rest);
    return number;
}

static void draw_ring(struct easel *easel, struct scanner line)
{
    int count = (int)take_number(&line);
    for (int i = 0; i < count; i++) {
        easel->turn = 2 * PI * (float)i / (float)count;
        draw_once(easel, line);
    }
    easel->turn = 0;
}

static void draw_grid(struct easel *easel, struct scanner line)
{
    int columns = (int)take_number(&line);
    int rows = (int)take_number(&line);
    float across = take_number(&line);
    float down = take_number(&line);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            easel->shift =
                (struct point){across * ((float)column + (row % 2 ? 0.5F : 0)),
                               down * (float)row};
            draw_once(easel, line);
        }
    }
    easel->shift = (struct point){0};
}

/* From the line after `text` to the next empty one. */
static void draw_commands(struct easel *easel, const char *text)
{
    while ((text = strchr(text, '\n')) && *++text && *text != '\n') {
        struct scanner line = {text, 1};
        if (scanner_take(&line, "ring ")) {
            draw_ring(easel, line);
        } else if (scanner_take(&line, "grid ")) {
            draw_grid(easel, line);
        } else {
            draw_once(easel, line);
        }
    }
}

static void lay_paper(struct easel *easel)
{
    struct rect cell =
        inset(art_place(easel->picture), -ART_MARGIN, -1.5F * ART_MARGIN);
    uint8_t paper[4];
    read_colour(easel, "paper", paper);
    for (ptrdiff_t y = (int)cell.y; y < (int)(cell.y + cell.h); y++) {
        for (int x = (int)cell.x; x < (int)(cell.x + cell.w); x++) {
            memcpy(easel->sheet + 4 * (y * ART_WIDTH + x), paper, sizeof paper);
        }
    }
}

uint8_t *art_draw_sheet(void)
{
    static const char *const names[] = {
        "cat",   "dog",       "juggler", "musician", "fool",
        "jack",  "knight",    "queen",   "king",     "back",
        "waves", "harlequin", "owl",     "peacock",  "sunburst",
        "clubs", "diamonds",  "hearts",  "spades"};
    struct easel *easel = calloc(1, sizeof *easel);
    uint8_t *sheet = easel ? calloc((size_t)ART_WIDTH * ART_HEIGHT, 4) : NULL;
    for (int picture = 0; sheet && picture < COUNT_OF(names); picture++) {
        easel->sheet = sheet;
        easel->source = deck_art;
        easel->picture = picture;
        if (picture < ART_SIGNS) {
            lay_paper(easel);
        }
        draw_commands(easel,
                      definition(easel, picture < ART_SIGNS ? "figure" : "sign",
                                 names[picture]));
    }
    for (int i = 0; sheet && i < PORTRAIT_COUNT; i++) {
        easel->source = portraits_art;
        easel->picture = ART_PORTRAITS + i;
        draw_commands(easel, definition(easel, "portrait", portrait_names[i]));
    }
    free(easel);
    return sheet;
}

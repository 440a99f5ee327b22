/* A rendered player in front of the app's camera. It writes a video, a few
 * frames for each line of its input, and answers each with a line.
 *
 *   hand X Y SHOWN SECONDS   takes the pointer there, from 0 to 1
 *   board POSITION           sets the real board up
 *   hover CELL SECONDS       films it, with a hand at a cell unless that is -1
 *
 * A laser's wall shows the X display, as a projector would. */
#include "support/board_rig.h"
#include "support/pointer_rig.h"
#include "table/catalogue.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <stdlib.h>
#include <string.h>

static Display *display;

static void project_display(struct pointer_rig *rig)
{
    Screen *screen = DefaultScreenOfDisplay(display);
    int width = WidthOfScreen(screen);
    int height = HeightOfScreen(screen);
    XImage *shown = XGetImage(display, RootWindowOfScreen(screen), 0, 0, width,
                              height, AllPlanes, ZPixmap);
    struct image *frame = &rig->film.frame;
    for (int i = 0; i < frame->width * frame->height; i++) {
        int row = i / frame->width;
        struct spot pixel = {i % frame->width, row};
        struct spot at = homography_map(&rig->to_screen, pixel.x, pixel.y);
        if (!zone_holds((struct zone){0, 0, 1, 1}, at)) {
            continue;
        }
        /* Four of the screen's pixels blur into one. They are blue first. */
        const uint8_t *upper =
            (const uint8_t *)shown->data +
            (size_t)(at.y * (height - 1)) * shown->bytes_per_line +
            (size_t)(at.x * (width - 1)) * 4;
        const uint8_t *lower = upper + shown->bytes_per_line;
        double light = rig->white * film_light(&rig->film, pixel) / 4;
        for (int c = 0; c < 3; c++) {
            uint8_t *level = &frame->pixels[i * PIXEL_BYTES + 2 - c];
            int sum = *level + (int)(light * (upper[c] + upper[c + 4] +
                                              lower[c] + lower[c + 4]));
            *level = (uint8_t)(sum > 255 ? 255 : sum);
        }
    }
    XDestroyImage(shown);
}

static double next_number(char **rest)
{
    return strtod(string_next_word(rest), NULL);
}

static void obey(char *line, const struct game *game,
                 struct pointer_rig *pointer, struct board_rig *board)
{
    const char *order = string_next_word(&line);
    struct game_state state;
    struct error error;
    if (!strcmp(order, "hand")) {
        struct spot to = {next_number(&line)};
        to.y = next_number(&line);
        pointer->shown = next_number(&line) != 0;
        pointer_rig_move(pointer, to, next_number(&line));
    } else if (!strcmp(order, "hover")) {
        int cell = (int)next_number(&line);
        board_rig_watch(board, NULL, NULL, cell, next_number(&line));
    } else if (game_start(&state, game, 0, line, &error)) {
        board_rig_set_state(board, &state);
    } else {
        abort();
    }
}

int main(int count, char **arguments)
{
    static struct pointer_rig pointer;
    static struct board_rig board;
    const struct game *game =
        count == 5 ? catalogue_find_game(arguments[2]) : NULL;
    FILE *video = game ? fopen(arguments[4], "wb") : NULL;
    if (!video) {
        fputs("Usage: camera_player pointer|laser|board GAME SEED VIDEO\n",
              stderr);
        return 2;
    }
    uint64_t seed = strtoull(arguments[3], NULL, 10);
    bool is_laser = !strcmp(arguments[1], "laser");
    if (is_laser && !(display = XOpenDisplay(NULL))) {
        return 1;
    }
    if (!strcmp(arguments[1], "board")) {
        board_rig_open(&board, game, 640, 480, seed);
        film_start_video(&board.film, video);
    } else {
        pointer_rig_open(&pointer, is_laser ? POINTER_LASER : POINTER_COLOUR,
                         game, seed);
        pointer.only_films = true;
        pointer.project_screen = project_display;
        pointer.report.stage = POINTER_TEACHING; /* a bare wall */
        film_start_video(&pointer.film, video);
    }
    for (char line[512]; fgets(line, sizeof line, stdin);) {
        obey(string_trim(line), game, &pointer, &board);
        puts("done");
        fflush(stdout);
    }
    return fclose(video) != 0;
}

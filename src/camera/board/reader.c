/* Each square first speaks for itself, by its rim and its colour. Then the
 * clear cases teach what pieces and bare squares look like in this picture. */
#include "camera/board/reader.h"

#include "camera/board/squares.h"

#include <stdlib.h>
#include <string.h>

/* Odds are logarithms, above 0 for a piece. */
#define CLEAR_ODDS 2.0F
#define DOUBTFUL_ODDS 1.5F
#define RIM_AT_EVENS 0.3F
#define UNLIKE_AT_EVENS 0.15F
#define TONE_NOISE 0.03F
#define LEAST_COLOUR_GAP 0.14F

struct square_survey {
    int size;
    int count;
    int parity;
    struct square squares[BOARD_MOST_CELLS];
    float odds[BOARD_MOST_CELLS];
    struct tone relit[BOARD_MOST_CELLS]; /* as if under an even light */
};

struct split {
    struct tone centres[2];
    float spread;
};

static float limited(float value, float most)
{
    return fmaxf(-most, fminf(most, value));
}

static int parity_of(const struct square_survey *survey, int cell)
{
    return (cell / survey->size + cell % survey->size) % 2;
}

static bool is_played(const struct square_survey *survey, int cell)
{
    return survey->parity < 0 || parity_of(survey, cell) == survey->parity;
}

static int steps_between(const struct square_survey *survey, int a, int b)
{
    int across = abs(a % survey->size - b % survey->size);
    int down = abs(a / survey->size - b / survey->size);
    return across > down ? across : down;
}

/* A black piece may match its square, so colour says little against a rim. */
static float least_odds(const struct square *square)
{
    return fminf(-0.5F, -4 + 20 * fmaxf(0, square->rim - RIM_AT_EVENS));
}

static void first_odds(struct square_survey *survey)
{
    float rims[BOARD_MOST_CELLS];
    int count = 0;
    for (int i = 0; i < survey->count; i++) {
        rims[count] = survey->squares[i].rim;
        count += is_played(survey, i) &&
                 survey->squares[i].unlike > 1.5F * UNLIKE_AT_EVENS;
    }
    /* Where pieces show no clear rims, the lack of one says nothing. */
    float no_rim = fminf(2, fmaxf(0, 8 * (quantile(rims, count, 0.5) - 0.2F)));
    for (int i = 0; i < survey->count; i++) {
        const struct square *square = &survey->squares[i];
        float colour = logf((square->unlike + TONE_NOISE) /
                            (UNLIKE_AT_EVENS + TONE_NOISE));
        survey->odds[i] =
            fmaxf(-no_rim, limited(14 * (square->rim - RIM_AT_EVENS), 5)) +
            fmaxf(least_odds(square), limited(3 * colour, 4));
    }
}

/* How far a square's middle is from those of the clear cases of one sign: from
 * the nearest but one, so that two mistakes cannot vouch for each other. */
static float distance_to_clear(const struct square_survey *survey, int cell,
                               float sign)
{
    float nearest[2] = {INFINITY, INFINITY};
    for (int i = 0; i < survey->count; i++) {
        if (i != cell && is_played(survey, i) &&
            sign * survey->odds[i] > CLEAR_ODDS) {
            float distance =
                fminf(tone_distance(survey->squares[i].middle,
                                    survey->squares[cell].middle, LIGHT_WEIGHT),
                      tone_distance(survey->relit[i], survey->relit[cell],
                                    LIGHT_WEIGHT)) +
                0.006F * (float)steps_between(survey, i, cell);
            nearest[1] = fminf(nearest[1], fmaxf(nearest[0], distance));
            nearest[0] = fminf(nearest[0], distance);
        }
    }
    return (nearest[0] + fminf(nearest[1], nearest[0] + 0.2F)) / 2;
}

static void second_odds(struct square_survey *survey)
{
    float first[BOARD_MOST_CELLS];
    float more[BOARD_MOST_CELLS] = {0};
    memcpy(first, survey->odds, sizeof first);
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < survey->count; i++) {
            float clear = fminf(distance_to_clear(survey, i, -1), 0.5F);
            float bare = fminf(clear, (clear + survey->squares[i].unlike) / 2);
            float piece = fminf(distance_to_clear(survey, i, 1), 0.4F);
            more[i] = limited(
                3 * logf((bare + TONE_NOISE) / (piece + TONE_NOISE)), 5);
        }
        for (int i = 0; i < survey->count; i++) {
            survey->odds[i] =
                first[i] + fmaxf(least_odds(&survey->squares[i]), more[i]);
        }
    }
}

/* The bare board nearby shows how the light falls. */
static void relight(struct square_survey *survey)
{
    struct tone near[2][BOARD_MOST_CELLS];
    for (int cell = 0; cell < survey->count; cell++) {
        int counts[2] = {0};
        for (int i = 0; i < survey->count; i++) {
            int parity = parity_of(survey, i);
            if (steps_between(survey, i, cell) <= 2) {
                near[parity][counts[parity]++] = survey->squares[i].ground;
            }
        }
        survey->relit[cell] = survey->squares[cell].middle;
        survey->relit[cell].part[TONE_LIGHT] -=
            (tone_median(near[0], counts[0]).part[TONE_LIGHT] +
             tone_median(near[1], counts[1]).part[TONE_LIGHT]) /
            2;
    }
}

static int nearer(const struct tone centres[2], struct tone tone)
{
    return tone_distance(tone, centres[1], LIGHT_WEIGHT) <
           tone_distance(tone, centres[0], LIGHT_WEIGHT);
}

/* Two medians, from a start. */
static void settle(struct split *split, const struct tone *pieces, int count)
{
    for (int pass = 0; pass < 3; pass++) {
        struct tone sides[2][BOARD_MOST_CELLS];
        int counts[2] = {0};
        split->spread = 0;
        for (int i = 0; i < count; i++) {
            int side = nearer(split->centres, pieces[i]);
            sides[side][counts[side]++] = pieces[i];
            split->spread +=
                tone_distance(pieces[i], split->centres[side], LIGHT_WEIGHT) /
                (float)count;
        }
        for (int side = 0; side < 2; side++) {
            if (counts[side] > 0) {
                split->centres[side] = tone_median(sides[side], counts[side]);
            }
        }
    }
}

/* The two colours, the lighter first. False if there is only one. */
static bool find_colours(const struct tone *pieces, int count,
                         struct tone colours[2])
{
    struct split best = {.spread = INFINITY};
    struct tone middle = tone_median(pieces, count);
    for (int i = 0; i < count; i++) {
        struct split split = {{middle, pieces[i]}};
        settle(&split, pieces, count);
        best = split.spread < best.spread ? split : best;
    }
    int lighter =
        tone_brightness(best.centres[1]) > tone_brightness(best.centres[0]);
    colours[0] = best.centres[lighter];
    colours[1] = best.centres[!lighter];
    float gap = tone_distance(colours[0], colours[1], LIGHT_WEIGHT);
    return gap > 2.5F * LEAST_COLOUR_GAP ||
           (gap > LEAST_COLOUR_GAP && gap > 4 * best.spread);
}

static void name_colours(const struct square_survey *survey,
                         const struct board_reading *before,
                         struct board_reading *reading)
{
    struct tone pieces[BOARD_MOST_CELLS];
    int count = 0;
    for (int i = 0; i < survey->count; i++) {
        if (reading->cells[i] != CELL_EMPTY) {
            pieces[count++] = survey->relit[i];
        }
    }
    struct tone *colours = reading->colours;
    reading->has_colours = count > 1 && find_colours(pieces, count, colours);
    if (before && before->has_colours) {
        int first = nearer(before->colours, colours[0]);
        if (!reading->has_colours ||
            first == nearer(before->colours, colours[1])) {
            colours[0] = before->colours[0];
            colours[1] = before->colours[1];
        } else if (first == 1) {
            struct tone kept = colours[0];
            colours[0] = colours[1];
            colours[1] = kept;
        }
        reading->has_colours = true;
    }
    bool all_light = tone_median(pieces, count).part[TONE_LIGHT] > 0;
    for (int i = 0; i < survey->count; i++) {
        if (reading->cells[i] == CELL_EMPTY) {
            continue;
        }
        float light = tone_distance(survey->relit[i], colours[0], LIGHT_WEIGHT);
        float dark = tone_distance(survey->relit[i], colours[1], LIGHT_WEIGHT);
        bool is_light = reading->has_colours ? light < dark : all_light;
        reading->cells[i] = is_light ? CELL_LIGHT : CELL_DARK;
        reading->unsure[i] |= !reading->has_colours ||
                              fminf(light, dark) > 0.65F * fmaxf(light, dark);
    }
}

bool board_read(const struct image *image, const struct lattice *board,
                bool one_parity, const struct board_reading *before,
                struct board_reading *reading, struct error *error)
{
    struct square_survey survey = {board->squares[0],
                                   board->squares[0] * board->squares[0]};
    if (!squares_measure(image, board, one_parity, survey.squares,
                         &survey.parity, error)) {
        return false;
    }
    first_odds(&survey);
    relight(&survey);
    second_odds(&survey);
    *reading =
        (struct board_reading){.size = survey.size, .parity = survey.parity};
    for (int i = 0; i < survey.count; i++) {
        if (is_played(&survey, i)) {
            bool hidden = lattice_is_hidden(board, image, i);
            reading->cells[i] =
                survey.odds[i] > 0 && !hidden ? CELL_DARK : CELL_EMPTY;
            reading->unsure[i] =
                fabsf(survey.odds[i]) < DOUBTFUL_ODDS || hidden;
        }
    }
    name_colours(&survey, before, reading);
    return true;
}

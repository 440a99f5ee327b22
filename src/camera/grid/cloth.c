/* Discs hide most of an Othello board's thin lines, but not its cloth: so the
 * outline of the largest patch of one hue is a guess at the board too. */
#include "camera/grid/lattice.h"

#include <string.h>

enum {
    HUES = 36,
    TILES = 48,
    STEP = 2,
    MOST_ROWS = 512,
    MOST_CORNERS = 2 * MOST_ROWS + 1
};

#define LEAST_SATURATION 0.08

struct cloth {
    const struct tones *tones;
    struct spot hue; /* a unit vector */
    double saturation;
    int tile; /* pixels */
    int counts[TILES][TILES];
    int patches[TILES][TILES];
};

static bool has_hue(const struct cloth *cloth, int x, int y)
{
    const float *part = cloth->tones->at[y * cloth->tones->width + x].part;
    double along =
        part[TONE_RED] * cloth->hue.x + part[TONE_YELLOW] * cloth->hue.y;
    double aside =
        part[TONE_RED] * cloth->hue.y - part[TONE_YELLOW] * cloth->hue.x;
    return along > 0.55 * cloth->saturation && fabs(aside) < 0.4 * along;
}

static bool is_cloth(const struct cloth *cloth, int x, int y)
{
    return has_hue(cloth, x, y) && has_hue(cloth, x - 1, y - 1) &&
           has_hue(cloth, x + 1, y - 1) && has_hue(cloth, x - 1, y + 1) &&
           has_hue(cloth, x + 1, y + 1);
}

/* Numbers the tiles that touch, and returns how much cloth they hold. */
static int spread(struct cloth *cloth, int column, int row, int patch)
{
    int queue[TILES * TILES] = {row * TILES + column};
    int sum = 0;
    int least = cloth->tile * cloth->tile / (STEP * STEP * 12) + 1;
    if (cloth->patches[row][column] || cloth->counts[row][column] < least) {
        return 0;
    }
    cloth->patches[row][column] = patch;
    for (int done = 0, count = 1; done < count; done++) {
        sum += cloth->counts[queue[done] / TILES][queue[done] % TILES];
        /* Two tiles away, to step over a disc. */
        for (int i = 0; i < 25; i++) {
            int x = queue[done] % TILES + i % 5 - 2;
            int y = queue[done] / TILES + i / 5 - 2;
            if (x >= 0 && x < TILES && y >= 0 && y < TILES &&
                !cloth->patches[y][x] && cloth->counts[y][x] >= least) {
                cloth->patches[y][x] = patch;
                queue[count++] = y * TILES + x;
            }
        }
    }
    return sum;
}

static int largest_patch(struct cloth *cloth)
{
    for (int y = 1; y + 1 < cloth->tones->height; y += STEP) {
        for (int x = 1; x + 1 < cloth->tones->width; x += STEP) {
            cloth->counts[y / cloth->tile][x / cloth->tile] +=
                is_cloth(cloth, x, y);
        }
    }
    int best = -1;
    int most = 0;
    for (int i = 0; i < TILES * TILES; i++) {
        int sum = spread(cloth, i % TILES, i / TILES, i + 1);
        best = sum > most ? i + 1 : best;
        most = sum > most ? sum : most;
    }
    return best;
}

static double turn_of(struct spot a, struct spot b, struct spot c)
{
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/* The convex hull: down the right ends of the rows, and up the left. */
static int outline(const struct cloth *cloth, int patch,
                   struct spot hull[MOST_CORNERS])
{
    int width = cloth->tones->width;
    int rows = (int)fmin(MOST_ROWS, (cloth->tones->height - 1.0) / STEP);
    int count = 0;
    for (int i = 0; i < 2 * rows; i++) {
        bool right = i < rows;
        int y = 1 + STEP * (right ? i : 2 * rows - 1 - i);
        int x = right ? width - 2 : 1;
        while (x > 0 && x < width - 1 &&
               !(cloth->patches[y / cloth->tile][x / cloth->tile] == patch &&
                 is_cloth(cloth, x, y))) {
            x += right ? -1 : 1;
        }
        if (x > 0 && x < width - 1) {
            struct spot at = {x + (right ? 1.5 : -1.5), y};
            while (count >= 2 &&
                   turn_of(hull[count - 2], hull[count - 1], at) <= 0) {
                count--;
            }
            hull[count++] = at;
        }
    }
    return count;
}

/* Drops one side after another, by running its neighbours on until they meet
 * where that adds least. This mends corners that are hidden or out of view. */
static bool reduce_to_four(struct spot *hull, int count)
{
    for (; count > 4; count--) {
        int best = -1;
        double least = INFINITY;
        struct spot meeting = {0};
        for (int i = 0; i < count; i++) {
            struct spot a = hull[(i + count - 1) % count];
            struct spot b = hull[i];
            struct spot c = hull[(i + 1) % count];
            struct spot d = hull[(i + 2) % count];
            double closing = turn_of(c, d, a) - turn_of(c, d, b);
            double share = closing > 1e-9 ? turn_of(c, d, a) / closing : 0;
            struct spot at = {a.x + share * (b.x - a.x),
                              a.y + share * (b.y - a.y)};
            if (share > 0 && fabs(turn_of(b, at, c)) < least) {
                least = fabs(turn_of(b, at, c));
                best = i;
                meeting = at;
            }
        }
        if (best < 0) {
            return false;
        }
        hull[(best + 1) % count] = meeting;
        memmove(hull + best, hull + best + 1,
                (count - best - 1) * sizeof *hull);
    }
    return count == 4;
}

int lattice_guess_by_cloth(const struct tones *tones, int size,
                           struct lattice guesses[MAX_CLOTHS])
{
    struct spot sums[HUES] = {0};
    int counts[HUES] = {0};
    for (int i = 0; i < tones->width * tones->height; i += 7) {
        struct spot hue = {tones->at[i].part[TONE_RED],
                           tones->at[i].part[TONE_YELLOW]};
        int own = (int)((atan2(hue.y, hue.x) / M_PI + 3) * HUES / 2);
        for (int k = -1; k <= 1 && hypot(hue.x, hue.y) > LEAST_SATURATION;
             k++) {
            sums[(own + k) % HUES].x += hue.x;
            sums[(own + k) % HUES].y += hue.y;
            counts[(own + k) % HUES]++;
        }
    }
    int found = 0;
    for (int tried = 0; tried < MAX_CLOTHS; tried++) {
        int top = 0;
        for (int i = 0; i < HUES; i++) {
            top = counts[i] > counts[top] ? i : top;
        }
        double length = hypot(sums[top].x, sums[top].y);
        if (counts[top] < tones->width * tones->height / 1000 + 1) {
            break;
        }
        struct cloth cloth = {tones,
                              {sums[top].x / length, sums[top].y / length},
                              length / counts[top],
                              (int)fmax(tones->width, tones->height) / TILES +
                                  1};
        for (int k = -3; k <= 3; k++) {
            counts[(top + k + HUES) % HUES] = 0;
        }
        struct spot hull[MOST_CORNERS];
        if (reduce_to_four(hull,
                           outline(&cloth, largest_patch(&cloth), hull)) &&
            lattice_of_corners(hull, size, size, &guesses[found])) {
            found += lattice_is_plausible(&guesses[found]);
        }
    }
    return found;
}

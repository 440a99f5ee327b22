#include "camera/pointer/laser.h"

#include <stdlib.h>
#include <string.h>

enum {
    BLOCK = 8,
    MOST_CANDIDATES = 40,
    EXPECTED = 3,
    MOST_DETECTIONS = MOST_CANDIDATES + EXPECTED,
    MOST_MISSED = 4,
    MOST_TRUST = 60, /* frames */
    WARM_UP_FRAMES = 8,
    /* In levels. */
    LEAST_RISE = 10,
    MOST_NOISE = 20,
    BURNT_OUT = 215,
    CLEAR_TINT = 22,
    /* A pixel must rise by so many times its own noise too. */
    NOISE_FACTOR = 3,
};

#define USUAL_CUT 0.6F
#define CORE_CUT                                                               \
    0.88F /* parts a dot from a bright piece that has come under it */

struct dot_search {
    struct zone zone;
    float cut;
    bool expected; /* so a slighter rise will do, however noisy the place */
};

struct detection {
    struct dot dot;
    bool is_clear; /* it would do as a new dot */
    bool goes_on;
    bool is_core;
};

struct dot_candidate {
    int block;
    int rise;
};

static int blocks_in(int pixels)
{
    return (pixels + BLOCK - 1) / BLOCK;
}

static bool prepare(struct laser *laser, const struct image *frame,
                    struct error *error)
{
    if (laser->bright && laser->width == frame->width &&
        laser->height == frame->height) {
        return true;
    }
    laser_free(laser);
    if (!image_check_size(frame->width, frame->height, error)) {
        return false;
    }
    size_t pixels = (size_t)frame->width * frame->height;
    size_t blocks =
        (size_t)blocks_in(frame->width) * (blocks_in(frame->height) + BLOCK);
    laser->bright = calloc(3 * pixels + blocks, sizeof(int16_t));
    if (!laser->bright) {
        return FAIL_NO_MEMORY(error);
    }
    laser->usual = laser->bright + pixels;
    laser->noise = laser->usual + pixels;
    laser->rises = laser->noise + pixels;
    laser->width = frame->width;
    laser->height = frame->height;
    for (size_t i = 0; i < pixels; i++) {
        const uint8_t *pixel = frame->pixels + i * PIXEL_BYTES;
        laser->bright[i] = laser->usual[i] =
            brightness_of(pixel[0], pixel[1], pixel[2]);
    }
    return true;
}

void laser_free(struct laser *laser)
{
    free(laser->bright);
    *laser = (struct laser){.judge = laser->judge,
                            .context = laser->context,
                            .model = laser->model};
}

static inline int16_t rise_of(int16_t bright, int16_t usual, int16_t noise)
{
    return (int16_t)(bright - usual - NOISE_FACTOR * noise -
                     LEAST_RISE * BRIGHTNESS_STEPS);
}

/* Learns the last frame's row and takes the new one. All the time goes here, so
 * it is written for the compiler to turn into vectors of 16 bits. */
static void scan_row(const uint8_t *restrict pixels, int16_t *restrict bright,
                     int16_t *restrict usual, int16_t *restrict noise,
                     int16_t *restrict rises, int width, int noise_shift)
{
    for (int x = 0; x < width; x++) {
        int16_t change = (int16_t)(bright[x] - usual[x]);
        int16_t negated = (int16_t)-change;
        int16_t size = (int16_t)(change > negated ? change : negated);
        size = (int16_t)(size < MOST_NOISE * BRIGHTNESS_STEPS
                             ? size
                             : MOST_NOISE * BRIGHTNESS_STEPS);
        usual[x] = (int16_t)(usual[x] + ((int16_t)(change + 4) >> 3));
        noise[x] = (int16_t)(noise[x] +
                             ((int16_t)(size - noise[x]) >> (noise_shift & 7)));
        uint32_t pixel;
        memcpy(&pixel, pixels + (size_t)x * PIXEL_BYTES, sizeof pixel);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
        pixel = __builtin_bswap32(pixel);
#endif
        uint16_t both = (uint16_t)pixel;
        bright[x] =
            brightness_of(both & 255, both >> 8, (uint8_t)(pixel >> 16));
        int16_t rise = rise_of(bright[x], usual[x], noise[x]);
        rises[x] = (int16_t)(rise > rises[x] ? rise : rises[x]);
    }
}

static void scan(struct laser *laser, const struct image *frame)
{
    int columns = blocks_in(laser->width);
    int rows = blocks_in(laser->height);
    int16_t *work = laser->rises + (size_t)columns * rows;
    for (int row = 0; row < rows; row++) {
        memset(work, 0, (size_t)columns * BLOCK * sizeof *work);
        for (int y = row * BLOCK; y < (row + 1) * BLOCK && y < laser->height;
             y++) {
            size_t at = (size_t)y * laser->width;
            scan_row(image_pixel(frame, 0, y), laser->bright + at,
                     laser->usual + at, laser->noise + at, work, laser->width,
                     laser->frames < WARM_UP_FRAMES ? 2 : 4);
        }
        for (int column = 0; column < columns; column++) {
            int16_t most = 0;
            for (int x = column * BLOCK; x < (column + 1) * BLOCK; x++) {
                most = (int16_t)(work[x] > most ? work[x] : most);
            }
            laser->rises[row * columns + column] = most;
        }
    }
}

/* The blocks that have risen more than their neighbours, the most first. */
static int list_candidates(const struct laser *laser,
                           struct dot_candidate candidates[MOST_CANDIDATES])
{
    int columns = blocks_in(laser->width);
    int rows = blocks_in(laser->height);
    int count = 0;
    for (int block = 0; block < columns * rows; block++) {
        int rise = laser->rises[block];
        bool highest =
            rise > (count < MOST_CANDIDATES ? 0 : candidates[count - 1].rise);
        for (int i = 0; highest && i < 9; i++) {
            int column = block % columns + i % 3 - 1;
            int row = block / columns + i / 3 - 1;
            highest = column < 0 || column >= columns || row < 0 ||
                      row >= rows ||
                      laser->rises[row * columns + column] + (i < 4) <= rise;
        }
        if (highest) {
            int at = count < MOST_CANDIDATES ? count++ : count - 1;
            for (; at > 0 && candidates[at - 1].rise < rise; at--) {
                candidates[at] = candidates[at - 1];
            }
            candidates[at] = (struct dot_candidate){block, rise};
        }
    }
    return count;
}

/* Measures from the brightest pixel in a zone that has risen. */
static bool measure_zone(const struct laser *laser, const struct image *frame,
                         struct dot_search search, struct dot *dot)
{
    struct zone zone = search.zone;
    int best = -1;
    int best_score = 0;
    int right = index_near(zone.right, laser->width);
    int bottom = index_near(zone.bottom, laser->height);
    for (int y = index_near(zone.top, laser->height); y <= bottom; y++) {
        for (int x = index_near(zone.left, laser->width); x <= right; x++) {
            int at = y * laser->width + x;
            int rise = rise_of(laser->bright[at], laser->usual[at],
                               (int16_t)(search.expected ? -2 * BRIGHTNESS_STEPS
                                                         : laser->noise[at]));
            if (rise > 0 && 2 * laser->bright[at] + rise > best_score) {
                best = at;
                best_score = 2 * laser->bright[at] + rise;
            }
        }
    }
    struct dot_scene scene = {frame, laser->bright, laser->usual, search.cut};
    if (best < 0 ||
        !dot_measure(&scene, best % laser->width, best / laser->width, dot)) {
        return false;
    }
    dot->noise = (float)laser->noise[best] / BRIGHTNESS_STEPS;
    dot->white = laser->white;
    return true;
}

static struct zone zone_of_block(const struct laser *laser, int block)
{
    int left = block % blocks_in(laser->width) * BLOCK;
    int top = block / blocks_in(laser->width) * BLOCK;
    return zone_grown(
        (struct zone){left, top, left + BLOCK - 1, top + BLOCK - 1}, 2);
}

/* A laser burns out the sensor, or shows its colour, or stands out by far. */
static bool shines(const struct dot *dot)
{
    /* Some cameras never reach white. */
    return dot->peak >= fminf(BURNT_OUT, fmaxf(175, dot->white - 10)) ||
           (dot_tint(dot) >= CLEAR_TINT && dot->peak >= 120 &&
            dot->rise >= 45) ||
           (dot->peak >= 160 && dot->novelty >= 45 && dot->contrast >= 45 &&
            dot->unrest < 0.15F * dot->rise);
}

static float whitest(const struct laser *laser)
{
    int most = 0;
    for (int i = 0; i < laser->width * laser->height; i += 101) {
        most = laser->usual[i] > most ? laser->usual[i] : most;
    }
    return (float)most / BRIGHTNESS_STEPS;
}

static bool is_clear(const struct laser *laser, const struct dot *dot)
{
    float cues[DOT_CUES];
    float units[DOT_UNITS];
    dot_cues(dot, cues);
    return dot_model_odds(laser->model ? laser->model : &fitted_dot_model, cues,
                          units) > 0;
}

/* The picture may change all round a dot that has earned some trust. */
static bool goes_on(const struct laser *laser, const struct dot *dot)
{
    double away = spot_distance(dot->at, laser->dot.at);
    return laser->trust > 0 && dot->contrast >= 12 &&
           dots_are_alike(dot, &laser->dot) &&
           (away < BLOCK || (away < laser->width / 8.0 && dot->novelty >= 20));
}

/* Where much of the picture moves, any glint may seem new. */
static float stir_of(const struct laser *laser)
{
    int blocks = blocks_in(laser->width) * blocks_in(laser->height);
    int risen = 0;
    for (int i = 0; i < blocks; i++) {
        risen += laser->rises[i] > 0;
    }
    return (float)risen / (float)blocks;
}

/* Measures what shines, round the last dot and in the blocks that have risen.
 */
static int list_detections(const struct laser *laser, const struct image *frame,
                           struct detection detections[MOST_DETECTIONS])
{
    struct dot_candidate candidates[MOST_CANDIDATES];
    int listed = list_candidates(laser, candidates);
    float stir = stir_of(laser);
    struct spot last = laser->dot.at;
    struct zone here = {last.x, last.y, last.x, last.y};
    const struct dot_search expected[EXPECTED] = {
        {zone_grown(here, 4), USUAL_CUT, true},
        {zone_grown(here, 12), CORE_CUT, true},
        {zone_grown(here, 32), USUAL_CUT, true}};
    int count = 0;
    for (int i = laser->trust > 0 ? -EXPECTED : 0; i < listed; i++) {
        struct detection *detection = &detections[count];
        struct dot_search search =
            i < 0 ? expected[i + EXPECTED]
                  : (struct dot_search){
                        zone_of_block(laser, candidates[i].block), USUAL_CUT};
        struct dot *dot = &detection->dot;
        if (!measure_zone(laser, frame, search, dot)) {
            continue;
        }
        dot->stir = stir;
        bool is_shining = shines(dot);
        detection->goes_on = is_shining && goes_on(laser, dot);
        enum dot_verdict verdict =
            laser->judge ? laser->judge(laser->context, dot, detection->goes_on)
                         : DOT_POSSIBLE;
        detection->is_core = search.cut == CORE_CUT;
        detection->is_clear =
            !detection->is_core &&
            (is_clear(laser, dot) ||
             (verdict == DOT_CERTAIN && is_shining && dot->contrast >= 20));
        count += verdict != DOT_REFUSED &&
                 (search.expected ? detection->goes_on
                                  : is_shining || detection->is_clear);
    }
    return count;
}

static float strength_of(const struct dot *dot)
{
    return fminf(dot->rise, 2 * dot->contrast);
}

static bool is_faint(const struct dot *dot)
{
    return strength_of(dot) < 45 &&
           (dot->area < 10 || dot->unrest > 0.25F * dot->rise);
}

/* When the camera shakes, or something that glitters moves, there are many
 * sparks at once. A new dot must then outdo them, and for a while after. */
static void note_glitter(struct laser *laser,
                         const struct detection *detections, int count)
{
    float strengths[MOST_DETECTIONS];
    int sparks = 0;
    for (int i = 0; i < count; i++) {
        bool apart = !detections[i].goes_on;
        for (int j = 0; apart && j < i; j++) {
            apart = !zone_holds(zone_grown(detections[j].dot.glow, BLOCK),
                                detections[i].dot.at);
        }
        if (apart) {
            strengths[sparks++] = strength_of(&detections[i].dot);
        }
    }
    float second =
        sparks >= 3 ? quantile(strengths, sparks, (sparks - 2.0) / (sparks - 1))
                    : 0;
    laser->glitter = fmaxf(0.95F * laser->glitter, second);
}

static const struct detection *
choose(const struct laser *laser, const struct detection *detections, int count)
{
    const struct detection *best = NULL;
    float best_score = 0;
    for (const struct detection *detection = detections;
         detection < detections + count; detection++) {
        const struct dot *dot = &detection->dot;
        /* A core is a last resort, as it tells little of the dot. */
        float score = 2 * dot->peak + dot->contrast / 2 + dot_tint(dot) -
                      (detection->is_core ? 120.0F : 0);
        if (detection->goes_on) {
            score +=
                60 / (1 + (float)spot_distance(dot->at, laser->dot.at) / 16);
        }
        if (score > best_score &&
            (detection->goes_on ||
             (detection->is_clear &&
              strength_of(dot) > 1.4F * laser->glitter))) {
            best_score = score;
            best = detection;
        }
    }
    return best;
}

/* What is drawn round a strong dot is no reason to doubt it. */
static bool is_convincing(const struct laser *laser,
                          const struct detection *detection)
{
    const struct dot *dot = &detection->dot;
    bool strong = detection->goes_on && dot->area > 5 && dot->novelty > 25 &&
                  dot->fall < 0.3F * dot->rise;
    return (detection->is_clear || strong) &&
           dots_are_alike(dot, &laser->dot) && !is_faint(dot) &&
           strength_of(dot) > laser->glitter;
}

/* Hides a dot from the next frame's learning, unless something bright has
 * plainly gone from under it. */
static void cover(struct laser *laser, struct zone glow)
{
    int left = index_near(glow.left, laser->width);
    int right = index_near(glow.right, laser->width);
    int bottom = index_near(glow.bottom, laser->height);
    for (int y = index_near(glow.top, laser->height); y <= bottom; y++) {
        for (int at = y * laser->width + left; at <= y * laser->width + right;
             at++) {
            if (laser->bright[at] >
                laser->usual[at] - 2 * MOST_NOISE * BRIGHTNESS_STEPS) {
                laser->bright[at] = laser->usual[at];
            }
        }
    }
}

bool laser_see(struct laser *laser, const struct image *frame,
               struct error *error)
{
    laser->found = false;
    if (!prepare(laser, frame, error)) {
        return false;
    }
    scan(laser, frame);
    laser->white = whitest(laser);
    struct detection detections[MOST_DETECTIONS];
    int count = list_detections(laser, frame, detections);
    note_glitter(laser, detections, count);
    const struct detection *detection = choose(laser, detections, count);
    if (detection) {
        const struct dot *dot = &detection->dot;
        /* Pressing the switch jerks the hand, so a jump just after the first
         * sight waits for one more frame. */
        laser->found = laser->age != 1 || laser->missed > 0 ||
                       spot_distance(dot->at, laser->dot.at) < BLOCK;
        bool convinces = laser->age > 0 && is_convincing(laser, detection);
        laser->trust +=
            convinces ? 2 * (laser->trust < MOST_TRUST) : -(laser->trust > 0);
        laser->age += laser->age < 2;
        laser->dot = *dot;
        laser->missed = 0;
    } else if (laser->age > 0 && ++laser->missed > MOST_MISSED) {
        laser->age = laser->trust = 0;
    }
    /* A faint one is left to fade, lest a mistake last for ever. */
    if (laser->trust > 0 || (laser->found && !is_faint(&laser->dot))) {
        cover(laser, laser->dot.glow);
    }
    laser->frames += laser->frames < 100000;
    return true;
}

/* What a block would show with no dot: the middle of those around. */
static void guess_usual(struct laser *laser, int block)
{
    enum { SIDE = 7 };
    struct zone zone = zone_grown(zone_of_block(laser, block), -2);
    float around[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        int across = (i % SIDE - SIDE / 2) * BLOCK;
        int down = (i / SIDE - SIDE / 2) * BLOCK;
        around[i] = laser->bright[index_near(zone.top + down, laser->height) *
                                      laser->width +
                                  index_near(zone.left + across, laser->width)];
    }
    int16_t usual = (int16_t)quantile(around, SIDE * SIDE, 0.5);
    for (int y = (int)zone.top; y <= zone.bottom && y < laser->height; y++) {
        for (int x = (int)zone.left; x <= zone.right && x < laser->width; x++) {
            int at = y * laser->width + x;
            int16_t rise = rise_of(laser->bright[at], usual, 0);
            laser->usual[at] = usual;
            if (rise > laser->rises[block]) {
                laser->rises[block] = rise;
            }
        }
    }
}

int laser_find_in_still(const struct image *still, struct dot *dots, int most,
                        struct error *error)
{
    struct laser laser = {0};
    if (!prepare(&laser, still, error)) {
        return -1;
    }
    for (int i = 0; i < blocks_in(still->width) * blocks_in(still->height);
         i++) {
        guess_usual(&laser, i);
    }
    struct dot_candidate candidates[MOST_CANDIDATES];
    int listed = list_candidates(&laser, candidates);
    int count = 0;
    for (int i = 0; i < listed && count < most; i++) {
        struct dot *dot = &dots[count];
        if (measure_zone(
                &laser, still,
                (struct dot_search){zone_of_block(&laser, candidates[i].block),
                                    USUAL_CUT},
                dot) &&
            dot->peak >= BURNT_OUT && dot->contrast >= 40 &&
            dot_tint(dot) >= 2 * CLEAR_TINT) {
            cover(&laser, dot->glow);
            count++;
        }
    }
    laser_free(&laser);
    return count;
}

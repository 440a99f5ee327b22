/* For bench/camera.sh: fits the model of a dot to real videos, and tries it on
 * each of them in turn when that one has been left out. */
#include "base/file.h"
#include "camera/pointer/laser.h"
#include "camera/source/source.h"
#include "support/dot_fitting.h"
#include "support/planting.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_VIDEOS = 32, MOST_LISTED = 64, EPISODES = 150, TRIAL_SEED = 20000 };

/* In pixels. A pulse may drift from its listed place, and a dot has a glow. */
enum { FOUND_WITHIN = 5, FALSE_BEYOND = 16, UNSURE_WITHIN = 45 };

/* A false dot is worse than a missed one, and a real one tells the most. */
#define FALSE_WEIGHT 24.0F
#define REAL_WEIGHT 4.0F

struct footage {
    const char *path;
    struct spot listed[MOST_LISTED];
    bool required[MOST_LISTED];
    struct image quiet[EPISODE_FRAMES]; /* the first run with no dot */
    int quiet_count;
    int count; /* of those listed */
};

/* What the tracker's judge needs to label its dots. */
struct labelling {
    struct text *samples;
    int video;
    float weight;
    const struct spot *dots;
    int count;
    bool saw_dot;
};

struct tally {
    int found;
    int dots;
    int false_frames;
    int frames;
};

static void check(bool ok, const char *path, const struct error *error)
{
    if (!ok) {
        fprintf(stderr, "laser_trials: %s: %s\n", path, error->message);
        exit(1);
    }
}

static double gap_to(const struct spot *dots, int count, struct spot at)
{
    double least = INFINITY;
    for (int i = 0; i < count; i++) {
        least = fmin(least, spot_distance(dots[i], at));
    }
    return least;
}

static enum dot_verdict label(void *context, const struct dot *dot,
                              bool goes_on)
{
    struct labelling *labelling = context;
    double gap = gap_to(labelling->dots, labelling->count, dot->at);
    struct dot_sample sample = {.weight = labelling->weight,
                                .is_dot = gap <= FOUND_WITHIN,
                                .video = labelling->video};
    (void)goes_on;
    labelling->saw_dot |= gap <= UNSURE_WITHIN;
    if (sample.is_dot || gap > UNSURE_WITHIN) {
        sample.weight *= sample.is_dot ? 1 : FALSE_WEIGHT;
        dot_cues(dot, sample.cues);
        text_add_bytes(labelling->samples, &sample, sizeof sample);
    }
    return DOT_REFUSED;
}

/* Shows a tracker a whole video. It keeps a quiet run if it is labelling. */
static void watch(struct footage *footage, struct laser *laser,
                  struct tally *tally)
{
    struct labelling *labelling = laser->context;
    struct image frame = {0};
    struct error error;
    bool found[MOST_LISTED] = {0};
    double seconds;
    struct video *video = video_open(footage->path, &error);
    check(video, footage->path, &error);
    while (video_read(video, &frame, &seconds, &error) == VIDEO_FRAME) {
        check(laser_see(laser, &frame, &error), footage->path, &error);
        for (int i = 0; laser->found && i < footage->count; i++) {
            found[i] |= spot_distance(footage->listed[i], laser->dot.at) <=
                        FOUND_WITHIN;
        }
        tally->frames++;
        tally->false_frames +=
            laser->found && gap_to(footage->listed, footage->count,
                                   laser->dot.at) > FALSE_BEYOND;
        if (labelling && footage->quiet_count < EPISODE_FRAMES) {
            struct image *kept = &footage->quiet[footage->quiet_count++];
            check(image_copy_upright(kept, &frame, 1, &error), footage->path,
                  &error);
            footage->quiet_count *= !labelling->saw_dot;
            labelling->saw_dot = false;
        }
    }
    for (int i = 0; i < footage->count; i++) {
        tally->dots += footage->required[i];
        tally->found += footage->required[i] && found[i];
    }
    video_close(video);
    image_free(&frame);
    laser_free(laser);
}

/* In a trial a dot comes now and then, and alone. */
static void watch_episodes(const struct footage *footage, struct laser *laser,
                           int seed, struct tally *tally)
{
    struct labelling *labelling = laser->context;
    struct episode episode = {0};
    struct error error;
    for (int i = 0; footage->quiet_count == EPISODE_FRAMES &&
                    i < EPISODES / (labelling ? 1 : 3);
         i++) {
        check(episode_begin(&episode, footage->quiet, seed + i, &error),
              footage->path, &error);
        for (int t = 0; t < EPISODE_FRAMES; t++) {
            int dots = labelling ? MOST_PLANTED * (t > 3 && t % 2)
                                 : t % 6 == 1 && t > 1;
            episode_shoot(&episode, dots);
            if (labelling) {
                labelling->dots = episode.planted;
                labelling->count = dots;
            }
            check(laser_see(laser, &episode.frame, &error), footage->path,
                  &error);
            double gap = gap_to(episode.planted, dots, laser->dot.at);
            tally->frames++;
            tally->dots += dots;
            tally->found += laser->found && gap <= FOUND_WITHIN;
            tally->false_frames += laser->found && gap > FALSE_BEYOND;
        }
        laser_free(laser);
    }
    image_free(&episode.frame);
}

static void collect(struct footage *footage, int video, struct text *samples)
{
    struct labelling labelling = {samples, video, REAL_WEIGHT, footage->listed,
                                  footage->count};
    struct laser laser = {.judge = label, .context = &labelling};
    watch(footage, &laser, &(struct tally){0});
    labelling.weight = 1;
    watch_episodes(footage, &laser, video * EPISODES, &(struct tally){0});
}

/* A line is a video's name, x, y and "required" or "optional". */
static void read_list(const char *path, struct footage *footage)
{
    struct text list = {0};
    struct error error;
    check(file_read_text(path, NULL, &list, &error), path, &error);
    for (char *rest = text_editable(&list); rest && *rest;) {
        bool is_ours =
            !strcmp(string_next_word(&rest), file_name(footage->path));
        struct spot *at = &footage->listed[footage->count];
        check((footage->count < MOST_LISTED - 1 &&
               string_to_real(string_next_word(&rest), 0, 1e4, &at->x) &&
               string_to_real(string_next_word(&rest), 0, 1e4, &at->y)) ||
                  FAIL(&error, "a place is wrong, or there are too many"),
              path, &error);
        footage->required[footage->count] =
            !strcmp(string_next_word(&rest), "required");
        footage->count += is_ours;
    }
    text_free(&list);
}

static void report(const char *name, struct tally real, struct tally planted)
{
    printf("  %s: %d of %d dots, and a false one in %d of %d frames; planted: "
           "%d of %d, and %d of %d\n",
           name, real.found, real.dots, real.false_frames, real.frames,
           planted.found, planted.dots, planted.false_frames, planted.frames);
}

static void add_tally(struct tally *sum, struct tally part)
{
    *sum = (struct tally){sum->found + part.found, sum->dots + part.dots,
                          sum->false_frames + part.false_frames,
                          sum->frames + part.frames};
}

int main(int count, char **arguments)
{
    static struct footage videos[MOST_VIDEOS];
    struct text samples = {0};
    struct dot_model model;
    struct tally all_real = {0};
    struct tally all_planted = {0};
    int video_count = count - 3;
    bool fits = count > 1 && !strcmp(arguments[1], "fit");
    if (video_count < 2 || video_count > MOST_VIDEOS ||
        !(fits || !strcmp(arguments[1], "left-out"))) {
        fputs("Usage: laser_trials fit|left-out DOTS VIDEO VIDEO...\n", stderr);
        return 2;
    }
    for (int i = 0; i < video_count; i++) {
        videos[i].path = arguments[3 + i];
        read_list(arguments[2], &videos[i]);
        collect(&videos[i], i, &samples);
    }
    const struct dot_sample *all = (const void *)samples.data;
    int sample_count = (int)(samples.length / sizeof *all);
    for (int i = 0; !fits && i < video_count; i++) {
        struct laser laser = {.model = &model};
        struct tally real = {0};
        struct tally planted = {0};
        dot_model_fit(all, sample_count, i, &model);
        watch(&videos[i], &laser, &real);
        watch_episodes(&videos[i], &laser, TRIAL_SEED + i * EPISODES, &planted);
        report(file_name(videos[i].path), real, planted);
        add_tally(&all_real, real);
        add_tally(&all_planted, planted);
    }
    if (fits) {
        dot_model_fit(all, sample_count, -1, &model);
        text_clear(&samples);
        dot_model_write(&model, &samples);
        fputs(text_string(&samples), stdout);
    } else {
        report("all", all_real, all_planted);
    }
    text_free(&samples);
    return 0;
}

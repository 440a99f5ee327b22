#include "voice/hearing/recogniser.h"

#include "base/memory.h"
#include "voice/hearing/search.h"
#include "voice/network/classifier.h"

#include <math.h>
#include <stdlib.h>

/* Frames are far from independent, so their scores overstate the odds. */
static const double fit_of_score = 0.15;

struct recogniser {
    struct frame_classifier classifier;
    struct lexicon lexicon;
    struct scores scores;
    struct speech_features features;
    struct alignment alignment;
    struct candidates candidates;
    struct acoustic_model *model;
    struct front_end *front_end;
    float other_score;
};

struct recogniser *recogniser_open(struct error *error)
{
    if (!hearing_module(error)) {
        return NULL;
    }
    struct recogniser *recogniser = memory_aligned(64, sizeof *recogniser);
    if (!recogniser) {
        (void)FAIL_NO_MEMORY(error);
        return NULL;
    }
    recogniser->model = acoustic_load(acoustic_folder(), error);
    recogniser->front_end = recogniser->model ? front_end_open(error) : NULL;
    if (!recogniser->front_end ||
        !lexicon_open(&recogniser->lexicon, recogniser->model, error) ||
        !classifier_open(&recogniser->classifier, error)) {
        recogniser_close(recogniser);
        return NULL;
    }
    return recogniser;
}

void recogniser_close(struct recogniser *recogniser)
{
    if (recogniser) {
        front_end_close(recogniser->front_end);
        acoustic_free(recogniser->model);
        free(recogniser);
    }
}

/* Numbers are always wanted: in other talk, they are what most resembles a
 * move. */
static bool is_wanted(const struct grammar *grammar, const struct word *word)
{
    bool wanted = word->role == WORD_NUMBER || word->role == WORD_DECOY;
    for (int i = 0; i < grammar->count; i++) {
        const struct word_pattern *pattern = &grammar->patterns[i];
        for (int k = 0; k < pattern->count; k++) {
            wanted |= slot_takes(&pattern->slots[k], word);
        }
    }
    return wanted;
}

static void find_scores(struct recogniser *recogniser)
{
    scores_find(&recogniser->scores, &recogniser->lexicon,
                &recogniser->features);
    scores_blend(&recogniser->scores, &recogniser->classifier);
}

/* A first pass with phones alone tells how the microphone colours the sound. */
static void score_frames(struct recogniser *recogniser,
                         const struct grammar *grammar)
{
    struct lexicon *lexicon = &recogniser->lexicon;
    struct scores *scores = &recogniser->scores;
    for (int word = 0; vocabulary_at(word); word++) {
        lexicon_want(lexicon, word, false);
    }
    find_scores(recogniser);
    align_freely(scores, &recogniser->alignment);
    scores_refine_channel(scores, recogniser->alignment.states,
                          &recogniser->features);
    for (int word = 0; vocabulary_at(word); word++) {
        lexicon_want(lexicon, word, is_wanted(grammar, vocabulary_at(word)));
    }
    find_scores(recogniser);
}

static void make_guess(const struct recogniser *recogniser,
                       const struct phrase_candidate *candidate,
                       struct guess *guess)
{
    struct text words = {0};
    guess->fit = fit_of_score * (candidate->score - recogniser->other_score);
    for (int i = 0; i < candidate->count; i++) {
        text_printf(&words, "%s%s", i ? " " : "",
                    vocabulary_at(candidate->words[i])->spelling);
    }
    string_copy(guess->words, sizeof guess->words, text_string(&words));
    text_free(&words);
}

/* Free phones follow an accent better than the right words do, and gain on them
 * with each frame of speech, and in noise. */
static double other_fit_of(const struct recogniser *recogniser,
                           double noisiness)
{
    static const double gain_in_a_frame = 0.04;
    static const double rarity = 2;
    enum { LONG_FRAMES = 170 };
    int frames = 0;
    for (int t = 0; t < recogniser->features.count; t++) {
        frames +=
            recogniser->alignment.states[t] != PAUSE && frames < LONG_FRAMES;
    }
    return -rarity * (1 + noisiness) - gain_in_a_frame * frames;
}

static double noisiness_of(const struct utterance_levels *levels)
{
    /* Decibels of speech above the noise. */
    static const double quiet = 20;
    static const double loud = 12;
    return fmin(fmax((quiet - levels_clearance(levels)) / (quiet - loud), 0),
                1);
}

void recogniser_hear(struct recogniser *recogniser, const float *samples,
                     size_t count, const struct grammar *grammar,
                     struct hearing *hearing)
{
    struct candidates *candidates = &recogniser->candidates;
    hearing->count = 0;
    hearing->other_fit = hearing->noisiness = 0;
    if (count > (size_t)MOST_FRAMES * FRAME_SAMPLES ||
        !features_find(recogniser->front_end, samples, count,
                       &recogniser->features)) {
        return;
    }
    classifier_run(&recogniser->classifier, samples, count,
                   recogniser->features.count);
    hearing->noisiness = noisiness_of(&recogniser->classifier.levels);
    score_frames(recogniser, grammar);
    recogniser->other_score =
        align_freely(&recogniser->scores, &recogniser->alignment);
    hearing->other_fit = other_fit_of(recogniser, hearing->noisiness);
    search_grammar(&recogniser->scores, grammar, candidates);
    for (; hearing->count < candidates->count; hearing->count++) {
        make_guess(recogniser, &candidates->at[hearing->count],
                   &hearing->guesses[hearing->count]);
    }
}

#include "voice/training/labeller.h"

#include "base/file.h"
#include "base/memory.h"
#include "voice/hearing/alignment.h"

#include <stdlib.h>
#include <string.h>

static const char unknown_sounds[] = "+SPN+ +SPN+ +SPN+";

struct labeller {
    struct lexicon lexicon;
    struct scores scores;
    struct speech_features features;
    struct alignment alignment;
    struct acoustic_model *model;
    struct front_end *front_end;
    struct text dictionary;
    struct text entries; /* pointers to its lines, in order */
};

static int by_spelling(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* A line is a word, a space and its phones; "word(2)" is another way. */
static bool read_dictionary(struct labeller *labeller, struct error *error)
{
    struct text path = {0};
    text_printf(&path, "%s/../cmudict-en-us.dict", acoustic_folder());
    bool ok = file_read(text_string(&path), &labeller->dictionary, error) ||
              FAIL(error, "%s: %s", text_string(&path), error->message);
    char *line = ok ? text_editable(&labeller->dictionary) : NULL;
    for (char *end; line && (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        char *space = strchr(line, ' ');
        if (space) {
            *space = '\0';
            text_add_bytes(&labeller->entries, (const void *)&line,
                           sizeof line);
        }
    }
    text_free(&path);
    ok = ok && (labeller->entries.length > 0 ||
                FAIL(error, "the speech model's dictionary is empty"));
    if (ok) {
        qsort(labeller->entries.data, labeller->entries.length / sizeof line,
              sizeof line, by_spelling);
    }
    return ok;
}

struct labeller *labeller_open(struct error *error)
{
    struct labeller *labeller = memory_for_table(sizeof *labeller);
    if (!labeller) {
        (void)FAIL_NO_MEMORY(error);
        return NULL;
    }
    labeller->model = acoustic_load(acoustic_folder(), error);
    labeller->front_end = labeller->model ? front_end_open(error) : NULL;
    if (!labeller->front_end ||
        !lexicon_open(&labeller->lexicon, labeller->model, error) ||
        !read_dictionary(labeller, error)) {
        labeller_close(labeller);
        return NULL;
    }
    return labeller;
}

void labeller_close(struct labeller *labeller)
{
    if (labeller) {
        front_end_close(labeller->front_end);
        acoustic_free(labeller->model);
        text_free(&labeller->dictionary);
        text_free(&labeller->entries);
        free(labeller);
    }
}

int labeller_models(const struct labeller *labeller,
                    struct word_model models[MOST_MODELS])
{
    const struct lexicon *lexicon = &labeller->lexicon;
    int count = 0;
    for (int i = 0; i < lexicon->chain_count && count < MOST_MODELS; i++) {
        const struct chain *chain = &lexicon->chains[i];
        const struct word *word = vocabulary_at(chain->word);
        struct word_model model = {.is_letter = word && !word->spelling[1]};
        for (int k = 0; k < chain->count && model.count < MODEL_PHONES;
             k += PHONE_STATES) {
            model.phones[model.count++] =
                (uint8_t)lexicon->states[chain->first + k].phone;
        }
        if (word) {
            models[count++] = model;
        }
    }
    return count;
}

int labeller_pause_unit(const struct labeller *labeller)
{
    return labeller->lexicon.states[PAUSE].unit;
}

/* Adds the dictionary's ways to say a word, and else the vocabulary's. */
static bool add_word(struct labeller *labeller, int index, const char *spelling)
{
    const struct word *ours = vocabulary_at(vocabulary_find(spelling));
    struct text key = {0};
    int ways = 0;
    bool ok = true;
    for (; ok; ways++) {
        text_clear(&key);
        text_printf(&key, ways ? "%s(%d)" : "%s", spelling, ways + 1);
        const char *wanted = text_string(&key);
        const char *const *entry = (const char *const *)bsearch(
            (const void *)&wanted, labeller->entries.data,
            labeller->entries.length / sizeof wanted, sizeof wanted,
            by_spelling);
        if (!entry) {
            break;
        }
        ok = lexicon_add(&labeller->lexicon, index, *entry + key.length + 1);
    }
    text_free(&key);
    if (ours && ours->sounds && (ways == 0 || strchr(ours->sounds, '|'))) {
        return ok && lexicon_add(&labeller->lexicon, index, ours->sounds);
    }
    return ok &&
           (ways > 0 || lexicon_add(&labeller->lexicon, index, unknown_sounds));
}

/* The model was trained on long utterances, less their mean. */
static void take_mean_as_channel(struct speech_features *features)
{
    memset(features->channel, 0, sizeof features->channel);
    for (int t = 0; t < features->count; t++) {
        for (int c = 0; c < CEPSTRA; c++) {
            features->channel[c] +=
                features->frames[t][0][c] / (float)features->count;
        }
    }
    features_set_channel(features);
}

static void copy_labels(const struct labeller *labeller,
                        struct frame_label *labels)
{
    const struct lexicon *lexicon = &labeller->lexicon;
    const int *chains = labeller->alignment.chains;
    int unknown = acoustic_phone(labeller->model, unknown_sounds,
                                 strcspn(unknown_sounds, " "));
    for (int t = 0; t < labeller->features.count; t++) {
        const struct sound_state *state =
            &lexicon->states[labeller->alignment.states[t]];
        labels[t] = (struct frame_label){
            (uint8_t)(state->phone == unknown ? NO_UNIT : state->unit),
            chains[t] != PAUSE && (t == 0 || chains[t] != chains[t - 1])};
    }
}

int labeller_run(struct labeller *labeller, const float *samples, size_t count,
                 char *words, struct frame_label labels[LONGEST_FRAMES])
{
    enum { MANY_WORDS = 20 };
    uint8_t order[LONGEST_WORDS];
    int length = 0;
    bool ok =
        features_find(labeller->front_end, samples, count, &labeller->features);
    lexicon_clear(&labeller->lexicon);
    for (; ok && *words; length++) {
        ok = length < LONGEST_WORDS &&
             add_word(labeller, length, string_next_word(&words));
        if (ok) {
            order[length] = (uint8_t)length;
            lexicon_want(&labeller->lexicon, length, true);
        }
    }
    if (!ok) {
        return 0;
    }
    if (length >= MANY_WORDS) {
        take_mean_as_channel(&labeller->features);
    }
    scores_find(&labeller->scores, &labeller->lexicon, &labeller->features);
    if (!align_words(&labeller->scores, order, length, &labeller->alignment)) {
        return 0;
    }
    copy_labels(labeller, labels);
    return labeller->features.count;
}

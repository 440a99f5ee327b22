#include "voice/hearing/lexicon.h"

#include <math.h>
#include <string.h>

/* Frames overlap and so overstate their evidence; lengths need more weight. */
static const float length_weight = 4;

/* A word mostly has silence beside it, and else one of these. */
static const char *const neighbours[] = {"SIL", "IY", "N", "S", "T", "F"};
static const float silence_share = 0.6F;

static int phone_named(const struct lexicon *lexicon, const char *name)
{
    return acoustic_phone(lexicon->model, name, strlen(name));
}

static bool add_chain(struct lexicon *lexicon, int word)
{
    if (lexicon->chain_count == MOST_CHAINS) {
        return false;
    }
    lexicon->chains[lexicon->chain_count++] =
        (struct chain){word, lexicon->state_count};
    return true;
}

static bool add_phone(struct lexicon *lexicon, int phone)
{
    if (phone < 0 || lexicon->state_count + PHONE_STATES > MOST_STATES) {
        return false;
    }
    for (int i = 0; i < PHONE_STATES; i++) {
        float stay = lexicon->model->stay[phone][i];
        lexicon->states[lexicon->state_count++] = (struct sound_state){
            phone, phone * PHONE_STATES + i, length_weight * logf(stay),
            length_weight * logf(1 - stay)};
    }
    lexicon->chains[lexicon->chain_count - 1].count += PHONE_STATES;
    return true;
}

void lexicon_clear(struct lexicon *lexicon)
{
    lexicon->state_count = lexicon->chain_count = 1;
}

bool lexicon_add(struct lexicon *lexicon, int word, const char *sounds)
{
    const char *at = sounds;
    bool ok = true;
    for (char before = '|'; ok && at && before; before = *at++) {
        size_t length = strcspn(at, " |");
        ok = (before != '|' || add_chain(lexicon, word)) &&
             add_phone(lexicon, acoustic_phone(lexicon->model, at, length));
        at += length;
    }
    return ok;
}

static float neighbour_share(int index)
{
    return index == 0 ? silence_share
                      : (1 - silence_share) / (COUNT_OF(neighbours) - 1.0F);
}

static void mix_state(struct lexicon *lexicon, const struct chain *chain,
                      int index)
{
    const struct sound_state *state = &lexicon->states[chain->first + index];
    struct mixture *mixture = &lexicon->mixtures[chain->first + index];
    bool first = index < PHONE_STATES;
    bool last = index >= chain->count - PHONE_STATES;
    struct phone_in_context phone = {state->phone, -1, -1, first + 2 * last};
    *mixture = (struct mixture){0};
    if (chain->word == NO_WORD) {
        acoustic_mix(lexicon->model, phone, index, 1, mixture);
        return;
    }
    for (int left = 0; left < (first ? COUNT_OF(neighbours) : 1); left++) {
        phone.left = first ? phone_named(lexicon, neighbours[left])
                           : state[-PHONE_STATES].phone;
        for (int right = 0; right < (last ? COUNT_OF(neighbours) : 1);
             right++) {
            phone.right = last ? phone_named(lexicon, neighbours[right])
                               : state[PHONE_STATES].phone;
            acoustic_mix(lexicon->model, phone, index % PHONE_STATES,
                         (first ? neighbour_share(left) : 1) *
                             (last ? neighbour_share(right) : 1),
                         mixture);
        }
    }
}

static void want_chain(struct lexicon *lexicon, struct chain *chain)
{
    for (int i = 0; !chain->mixed && i < chain->count; i++) {
        mix_state(lexicon, chain, i);
    }
    chain->wanted = chain->mixed = true;
}

void lexicon_want(struct lexicon *lexicon, int word, bool wanted)
{
    for (int i = PAUSE + 1; i < lexicon->chain_count; i++) {
        if (lexicon->chains[i].word == word && wanted) {
            want_chain(lexicon, &lexicon->chains[i]);
        } else if (lexicon->chains[i].word == word) {
            lexicon->chains[i].wanted = false;
        }
    }
}

/* B, C, D, E and G end alike. If their long vowel had different states in each,
 * chance differences there would outweigh their short beginnings. */
static void share_rhyme(struct lexicon *lexicon)
{
    enum { RHYMES = 5, SHARED_STATES = 2 };
    struct mixture *ends[RHYMES];
    int count = 0;
    for (int i = 0; i < lexicon->chain_count; i++) {
        struct chain *chain = &lexicon->chains[i];
        const struct word *word = vocabulary_at(chain->word);
        if (word && word->role == WORD_FILE && !word->spelling[1] &&
            strchr("bcdeg", *word->spelling) && count < RHYMES) {
            want_chain(lexicon, chain);
            ends[count++] =
                &lexicon->mixtures[chain->first + chain->count - SHARED_STATES];
        }
    }
    for (int state = 0; state < SHARED_STATES; state++) {
        struct mixture mean = {0};
        for (int i = 0; i < count * STREAMS * GAUSSIANS; i++) {
            int stream = i / GAUSSIANS % STREAMS;
            mean.weights[stream][i % GAUSSIANS] +=
                ends[i / GAUSSIANS / STREAMS][state]
                    .weights[stream][i % GAUSSIANS] /
                (float)count;
        }
        for (int i = 0; i < count; i++) {
            ends[i][state] = mean;
        }
    }
}

bool lexicon_open(struct lexicon *lexicon, const struct acoustic_model *model,
                  struct error *error)
{
    lexicon->model = model;
    int silence = phone_named(lexicon, "SIL");
    bool ok = silence >= 0;
    lexicon->chains[PAUSE] = (struct chain){NO_WORD, PAUSE, 1, true, true};
    lexicon->states[PAUSE] =
        (struct sound_state){silence, silence * PHONE_STATES};
    lexicon->mixtures[PAUSE] = (struct mixture){0};
    lexicon_clear(lexicon);
    for (int i = 0; ok && i < PHONE_STATES; i++) {
        acoustic_mix(model, (struct phone_in_context){silence, -1, -1}, i,
                     1.0F / PHONE_STATES, &lexicon->mixtures[PAUSE]);
    }
    for (int phone = 0; ok && phone < PHONES; phone++) {
        ok = phone == silence ||
             (add_chain(lexicon, NO_WORD) && add_phone(lexicon, phone));
    }
    for (int word = 0; ok && vocabulary_at(word); word++) {
        ok = lexicon_add(lexicon, word, vocabulary_at(word)->sounds);
    }
    if (ok) {
        lexicon_want(lexicon, NO_WORD, true);
        share_rhyme(lexicon);
    }
    return ok || FAIL(error, "the speech model lacks a sound of English");
}

/* Each way to say each word, and each phone alone, as a chain of states. */
#ifndef PARLOUR_VOICE_HEARING_LEXICON_H
#define PARLOUR_VOICE_HEARING_LEXICON_H

#include "voice/hearing/model.h"
#include "voice/words/vocabulary.h"

enum {
    MOST_CHAINS = 320,
    MOST_STATES = 3000,
    NO_WORD = -1,
    PAUSE = 0, /* both a chain and its one state */
};

struct chain {
    int word; /* NO_WORD for a phone alone */
    int first;
    int count;
    bool wanted; /* for this utterance */
    bool mixed;  /* its states have their weights */
};

struct sound_state {
    int phone;
    int unit;   /* the network's */
    float stay; /* the logs of their chances */
    float leave;
};

struct lexicon {
    struct mixture mixtures[MOST_STATES];
    struct sound_state states[MOST_STATES];
    struct chain chains[MOST_CHAINS];
    int state_count;
    int chain_count;
    const struct acoustic_model *model; /* borrowed */
};

/* At first, only the pause and the phones are wanted. */
bool lexicon_open(struct lexicon *lexicon, const struct acoustic_model *model,
                  struct error *error);

/* For other words than the vocabulary's. The first leaves only the pause. The
 * second takes sounds as a struct word has them, and is false if they are no
 * phones or do not fit. */
void lexicon_clear(struct lexicon *lexicon);
bool lexicon_add(struct lexicon *lexicon, int word, const char *sounds);

/* Sets whether the next search may find a word, in any of its pronunciations.
 */
void lexicon_want(struct lexicon *lexicon, int word, bool wanted);

#endif

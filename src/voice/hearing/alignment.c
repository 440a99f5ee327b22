#include "voice/hearing/alignment.h"

#include <string.h>

/* Chains lead from one junction to another, from the first to the last. */
struct phone_graph {
    struct phone_link {
        int chain;
        int from;
        int to;
        float cost;
        int offset; /* of its states among the network's */
    } links[MOST_CHAINS];
    int count;
    int states;
    int junctions;
};

static void add_link(struct phone_graph *network, const struct lexicon *lexicon,
                     struct phone_link link)
{
    int length = lexicon->chains[link.chain].count;
    if (network->count < MOST_CHAINS &&
        network->states + length <= MOST_STATES) {
        link.offset = network->states;
        network->links[network->count++] = link;
        network->states += length;
    }
}

/* Takes a chain's states on by a frame, and returns the score of leaving it. */
static float advance(const struct scores *scores, const struct chain *chain,
                     int t, float entry, float *best, bool *entered)
{
    const struct sound_state *states = scores->lexicon->states + chain->first;
    for (int k = chain->count - 1; k >= 0; k--) {
        float stay = best[k] + states[k].stay;
        float come = k ? best[k - 1] + states[k - 1].leave : entry;
        entered[k] = come > stay;
        best[k] = (come > stay ? come : stay) +
                  scores_of(scores, chain->first + k)[t];
    }
    return best[chain->count - 1] + states[chain->count - 1].leave;
}

static void trace_back(const struct scores *scores,
                       const struct phone_graph *network,
                       struct alignment *alignment)
{
    const struct phone_link *link = NULL;
    int k = -1;
    for (int t = scores->frames - 1; t >= 0; t--) {
        if (k < 0) {
            int junction = link ? link->from : network->junctions - 1;
            link = &network->links[alignment->arrival[t][junction]];
            k = scores->lexicon->chains[link->chain].count - 1;
        }
        alignment->chains[t] = link->chain;
        alignment->states[t] = scores->lexicon->chains[link->chain].first + k;
        k -= alignment->entered[t * network->states + link->offset + k];
    }
}

static float align(const struct scores *scores,
                   const struct phone_graph *network,
                   struct alignment *alignment)
{
    float best[MOST_STATES];
    float reached[LONGEST_WORDS + 1] = {0};
    float next[LONGEST_WORDS + 1] = {0};
    for (int i = 0; i < MOST_STATES; i++) {
        best[i] = IMPOSSIBLE;
    }
    for (int j = 1; j < network->junctions; j++) {
        reached[j] = IMPOSSIBLE;
    }
    for (int t = 0; t < scores->frames; t++) {
        bool *entered = alignment->entered + (size_t)t * network->states;
        for (int j = 0; j < network->junctions; j++) {
            next[j] = IMPOSSIBLE;
            alignment->arrival[t][j] = 0;
        }
        for (int i = 0; i < network->count; i++) {
            const struct phone_link *link = &network->links[i];
            float score = advance(scores, &scores->lexicon->chains[link->chain],
                                  t, reached[link->from] - link->cost,
                                  best + link->offset, entered + link->offset);
            if (score > next[link->to]) {
                next[link->to] = score;
                alignment->arrival[t][link->to] = (short)i;
            }
        }
        memcpy(reached, next, sizeof reached);
    }
    trace_back(scores, network, alignment);
    return reached[network->junctions - 1];
}

float align_freely(const struct scores *scores, struct alignment *alignment)
{
    static const float phone_cost = 12;
    static const float word_cost = 20;
    const struct lexicon *lexicon = scores->lexicon;
    struct phone_graph network = {.junctions = 1};
    add_link(&network, lexicon, (struct phone_link){PAUSE});
    for (int i = PAUSE + 1; i < lexicon->chain_count; i++) {
        bool is_word = lexicon->chains[i].word != NO_WORD;
        if (lexicon->chains[i].wanted) {
            add_link(
                &network, lexicon,
                (struct phone_link){i, 0, 0, is_word ? word_cost : phone_cost});
        }
    }
    return align(scores, &network, alignment);
}

bool align_words(const struct scores *scores, const uint8_t *words, int count,
                 struct alignment *alignment)
{
    const struct lexicon *lexicon = scores->lexicon;
    struct phone_graph network = {.junctions = count + 1};
    for (int j = 0; j <= count; j++) {
        add_link(&network, lexicon, (struct phone_link){PAUSE, j, j});
        for (int i = 0; j < count && i < lexicon->chain_count; i++) {
            if (lexicon->chains[i].word == words[j]) {
                add_link(&network, lexicon, (struct phone_link){i, j, j + 1});
            }
        }
    }
    return align(scores, &network, alignment) > IMPOSSIBLE / 2;
}

#include "games/batarde/search/search.h"

#include <math.h>
#include <string.h>

/* How far to trust the networks and the imagined deals, as measured at four
 * seats. */
static const struct trust {
    float hopeless; /* a choice so far behind by the networks is not tried */
    float prior_worlds; /* their opinion counts as this many deals */
    float alike; /* so many deals of a walk tell as much as one drawn afresh */
    int first_cut; /* deals before any choice is dropped */
} EARLY = {0.25F, 180, 6, 3 * WORLDS_A_WALK},
  LATE = {0.45F, 16, 3, WORLDS_A_WALK};

/* A choice is dropped when it could gain no more than this, give or take so
 * many standard errors. */
static const float TRIFLE = 0.01F;
static const float DOUBT = 1.8F;

enum { EFFORT_A_LISTED_DEAL = 16 };

struct candidate_stats {
    float prior;
    float caution; /* of a call */
    /* These are sums over its deals, by weight. */
    double weight;
    double margin;
    double too_few;
    double too_many;
    double worth;
    double gaps[MOST_TRIALS]; /* squares of its lead on each other trial */
    bool live;
};

struct search {
    const struct search_request *request;
    struct question *question;
    const struct trust *trust;
    struct playout playout;
    struct candidate_stats trials[MOST_TRIALS];
    int live;
    int leader;
};

static const struct trust *trust_in(const struct deal *deal)
{
    return deal->phase == PHASE_PLAY && deal->tricks_left <= LAST_TRICKS
               ? &LATE
               : &EARLY;
}

static void try_world(struct search *search, const struct world *imagined,
                      uint64_t seed)
{
    const struct stakes *stakes = &search->request->stakes;
    const struct batarde_kernel *kernel =
        search->request->beliefs->clues.kernel;
    float worths[MOST_TRIALS] = {0};
    memcpy(search->playout.manners, imagined->manners,
           sizeof imagined->manners);
    for (int i = 0; i < search->question->count; i++) {
        struct candidate_stats *trial = &search->trials[i];
        float penalties[MOST_SEATS];
        if (!trial->live) {
            continue;
        }
        struct deal world = imagined->deal;
        deal_apply(&world, search->question->candidates[i].choice);
        kernel->play_out(&search->playout, &world, seed, penalties);
        for (int seat = 0; seat < world.seats; seat++) {
            penalties[seat] *= (float)world.multiplier;
        }
        worths[i] = stakes_worth(stakes, penalties) - trial->caution;
        trial->weight += imagined->weight;
        trial->margin +=
            imagined->weight * margin_of(penalties, world.seats, stakes->seat);
        trial->worth += imagined->weight * worths[i];
        *(deal_need(&world, stakes->seat) > 0 ? &trial->too_few
                                              : &trial->too_many) +=
            imagined->weight * penalties[stakes->seat];
        for (int j = 0; j < i; j++) {
            trial->gaps[j] += (worths[i] - worths[j]) * (worths[i] - worths[j]);
            search->trials[j].gaps[i] = trial->gaps[j];
        }
    }
}

/* Only differences between live trials mean anything. */
static float estimate(const struct search *search, int index)
{
    const struct candidate_stats *trial = &search->trials[index];
    return (float)((trial->worth + search->trust->prior_worlds * trial->prior) /
                   (trial->weight + search->trust->prior_worlds));
}

static void judge(struct search *search)
{
    struct candidate_stats *trials = search->trials;
    for (int i = 0; i < search->question->count; i++) {
        if (trials[i].live &&
            estimate(search, i) > estimate(search, search->leader)) {
            search->leader = i;
        }
    }
    for (int i = 0; i < search->question->count; i++) {
        if (!trials[i].live) {
            continue;
        }
        /* One more point of difference keeps a run of ties from deciding. */
        double variance =
            (trials[i].gaps[search->leader] + 1) / trials[i].weight;
        float error =
            (float)sqrt(variance * search->trust->alike /
                        (trials[i].weight + search->trust->prior_worlds));
        float gap = estimate(search, i) - estimate(search, search->leader);
        if (i != search->leader && gap + DOUBT * error < TRIFLE) {
            trials[i].live = false;
            search->live--;
        }
    }
}

static int count_hopeful(const struct question *question,
                         const struct deal *deal, const struct stakes *stakes)
{
    float best = question->candidates[question_best(question)].worth;
    int count = 0;
    for (int i = 0; i < question->count; i++) {
        /* The stakes can make a call right that the penalties alone do not. */
        count +=
            (stakes->is_late &&
             question->candidates[i].choice >= CHOICE_MECHOUNE) ||
            question->candidates[i].worth >= best - trust_in(deal)->hopeless;
    }
    return count < MOST_TRIALS ? count : MOST_TRIALS;
}

bool search_has_doubts(const struct question *question, const struct deal *deal,
                       const struct stakes *stakes)
{
    return count_hopeful(question, deal, stakes) > 1;
}

static void enter_trials(struct search *search)
{
    struct question *question = search->question;
    const struct deal *deal = &search->request->beliefs->deal;
    question_keep_best(question,
                       count_hopeful(question, deal, &search->request->stakes));
    for (; search->live < question->count; search->live++) {
        const struct candidate *candidate = &question->candidates[search->live];
        bool calls = candidate->choice >= CHOICE_MECHOUNE &&
                     candidate->choice < CHOICE_NO_CALL;
        float caution = calls ? caution_for(candidate->choice) : 0;
        /* Near the end, one who is behind has little left to be careful of. */
        float waived = search->request->stakes.is_late ? 0.6F * caution : 0;
        search->trials[search->live] = (struct candidate_stats){
            (candidate->worth + waived) * (float)deal->multiplier,
            (caution - waived) * (float)deal->multiplier, .live = true};
    }
}

/* These two return how many deals they tried. */
static int try_samples(struct search *search, struct rng *rng)
{
    const struct search_request *request = search->request;
    int worlds = 0;
    for (bool done = false; !done;) {
        struct world world;
        uint64_t seed = rng_next(rng);
        beliefs_imagine(request->beliefs, rng, &world);
        try_world(search, &world, seed);
        /* A world costs something even when every card in it is forced. */
        uint64_t effort = search->playout.effort +
                          request->beliefs->clues.effort +
                          8 * (uint64_t)++worlds;
        done = effort >= request->effort ||
               (request->should_stop && request->should_stop(request->context));
        if (done || (worlds >= search->trust->first_cut &&
                     worlds % WORLDS_A_WALK == 0)) {
            judge(search);
            done |= search->live == 1;
        }
    }
    return worlds;
}

/* Nothing is left to guess, so the networks' opinion only settles a tie. */
static int try_all(struct search *search, struct rng *rng)
{
    struct beliefs *beliefs = search->request->beliefs;
    const struct candidate_stats *trials = search->trials;
    for (int i = 0; i < beliefs->listed; i++) {
        struct world world;
        beliefs_listed(beliefs, i, &world);
        try_world(search, &world, rng_next(rng));
    }
    for (int i = 1; i < search->question->count; i++) {
        search->leader =
            trials[i].worth > trials[search->leader].worth ? i : search->leader;
    }
    return beliefs->listed;
}

struct search_report search_choose(const struct search_request *request,
                                   struct question *question, struct rng *rng)
{
    struct search search = {request,
                            question,
                            trust_in(&request->beliefs->deal),
                            {request->beliefs->clues.weights}};
    struct search_report report = {
        .is_exact = beliefs_list(request->beliefs,
                                 request->effort / EFFORT_A_LISTED_DEAL)};
    enter_trials(&search);
    report.worlds = (report.is_exact ? try_all : try_samples)(&search, rng);
    const struct candidate_stats *leader = &search.trials[search.leader];
    report.choice = question->candidates[search.leader].choice;
    report.margin = (float)(leader->margin / leader->weight);
    report.too_few = (float)(leader->too_few / leader->weight);
    report.too_many = (float)(leader->too_many / leader->weight);
    return report;
}

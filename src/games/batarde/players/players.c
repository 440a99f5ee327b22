#include "games/batarde/players/players.h"

#include "base/clock.h"
#include "games/batarde/players/by_rule.h"
#include "games/batarde/players/monte_carlo.h"
#include "games/batarde/rules/game.h"
#include "games/batarde/search/search.h"

#include <stdlib.h>

enum method { BY_RULE, BY_MONTE_CARLO, BY_NETWORK };

enum { LIGHT_EFFORT = 3500, LAST_CARDS = 12, NEVER = 100 };

/* A weak level picks among its few best choices, with a temperature in penalty
 * points, and adds its own caution to that of any call. */
static const struct batarde_style {
    const char *name;
    enum method method;
    struct monte_carlo monte_carlo;
    float temperature;
    float caution;
    uint64_t effort; /* of its search */
    bool is_light; /* it searches only the last cards, and takes no more time if
                      it may */
} styles[] = {
    {"rules", BY_RULE},
    {"mc:50", BY_MONTE_CARLO, {50, 0.45F}},
    {"mc:400", BY_MONTE_CARLO, {400, 0.3F}},
    {"mc:2000", BY_MONTE_CARLO, {2000, 0.2F}},
    {"mc-plain:2000", BY_MONTE_CARLO, {2000, 1}},
    {"mc-rules:2000", BY_MONTE_CARLO, {2000, 0.2F, true}},
    {"light", BY_NETWORK, .effort = LIGHT_EFFORT, .is_light = true},
    {"1", BY_NETWORK, .temperature = 2.0F, .caution = NEVER},
    {"2", BY_NETWORK, .temperature = 0.70F, .caution = 0.05F},
    {"3", BY_NETWORK, .temperature = 0.40F},
    {"4", BY_NETWORK, .temperature = 0.27F},
    {"5", BY_NETWORK, .temperature = 0.18F},
    {"6", BY_NETWORK, .temperature = 0.12F},
    {"7", BY_NETWORK, .temperature = 0.07F},
    {"8", BY_NETWORK},
    {"9", BY_NETWORK, .effort = LIGHT_EFFORT, .is_light = true},
    {"10", BY_NETWORK, .effort = 150000},
};

enum { SAMPLED_CHOICES = 4 };

/* About what it takes to try a few choices in one imagined deal. */
enum { EFFORT_PER_WORLD = 250 };

/* With a time to think, the search stops by itself only after this. */
static const uint64_t MOST_EFFORT = 100000000;

struct batarde_player {
    struct player player;
    const struct batarde_style *style;
    uint64_t seed;
    uint64_t nodes;
    const struct batarde_kernel *kernel;
    struct batarde_weights *weights;
    struct beliefs *beliefs;
};

struct card_turn {
    struct player_timer timer;
    const struct batarde_player *player;
    struct batarde game;
    struct deal deal;
    int seat;
    enum question_kind asking;
    struct stakes stakes;
    struct rng rng;
    struct search_report searched;
};

/* A lone choice, in as many imagined deals as were asked for. No limit of
 * effort cuts a round short, so every choice meets the same deals. */
static struct search_report weigh(struct card_turn *turn,
                                  struct search_request request,
                                  struct question *question)
{
    struct search_report mean = {question->candidates[0].choice};
    request.effort = MOST_EFFORT;
    do {
        struct search_report round =
            search_choose(&request, question, &turn->rng);
        mean.is_exact = round.is_exact;
        mean.worlds += round.worlds;
        float share = (float)round.worlds / (float)mean.worlds;
        mean.margin += share * (round.margin - mean.margin);
        mean.too_few += share * (round.too_few - mean.too_few);
        mean.too_many += share * (round.too_many - mean.too_many);
    } while ((uint64_t)mean.worlds < turn->timer.request->nodes &&
             !mean.is_exact && !player_must_stop(&turn->timer));
    return mean;
}

static uint64_t effort_for(const struct batarde_player *player,
                           const struct player_request *asked)
{
    if (asked->nodes > 0) {
        return asked->nodes * EFFORT_PER_WORLD;
    }
    return asked->seconds > 0 && !player->style->is_light
               ? MOST_EFFORT
               : player->style->effort;
}

static struct scored_choice search(struct card_turn *turn,
                                   struct question *question)
{
    const struct batarde_player *player = turn->player;
    const struct player_request *asked = turn->timer.request;
    struct search_request request = {player->beliefs, turn->stakes,
                                     effort_for(player, asked),
                                     player_time_is_up, &turn->timer};
    beliefs_begin(player->beliefs, &turn->game, asked->history,
                  asked->history_count);
    /* The seats before it have had their chance to call. */
    for (int seat = turn->deal.turn;
         turn->asking == ASK_CALL && seat != turn->seat;
         seat = deal_seat_after(&turn->deal, seat, 1)) {
        deal_apply(&player->beliefs->deal, CHOICE_NO_CALL + seat);
    }
    turn->searched =
        question->count == 1 && asked->nodes > 0 && !asked->spends_nodes
            ? weigh(turn, request, question)
            : search_choose(&request, question, &turn->rng);
    return (struct scored_choice){turn->searched.choice, turn->searched.margin,
                                  (uint64_t)turn->searched.worlds};
}

/* Leaves the candidates that the request asks about: never none. */
static void narrow(const struct card_turn *turn, struct question *question)
{
    const struct player_request *asked = turn->timer.request;
    int kept = 0;
    if (asked->only) {
        /* It may be a card that the question left out for an equal one. */
        question->candidates[kept++].choice =
            (uint8_t)batarde_choice_of(asked->only);
    }
    for (int i = 0; !asked->only && i < question->count; i++) {
        struct action action =
            batarde_action(&turn->game, &turn->deal, turn->seat,
                           question->candidates[i].choice);
        if (!player_leaves_out(asked, &action)) {
            question->candidates[kept++] = question->candidates[i];
        }
    }
    question->count = kept > 0 ? kept : question->count;
}

static bool will_search(const struct card_turn *turn,
                        const struct question *question)
{
    const struct batarde_style *style = turn->player->style;
    const struct deal *deal = &turn->deal;
    if (!style->effort ||
        (style->is_light && (deal->phase != PHASE_PLAY ||
                             deal->tricks_left * deal->seats > LAST_CARDS))) {
        return false;
    }
    return turn->timer.request->purpose != PLAYER_PLAY ||
           search_has_doubts(question, deal, &turn->stakes);
}

static struct scored_choice ask_networks(struct card_turn *turn)
{
    const struct batarde_player *player = turn->player;
    const struct batarde_style *style = player->style;
    struct question question;
    player->kernel->ask(player->weights, STYLE_SHARP, &turn->deal, turn->seat,
                        turn->asking, &question);
    if (will_search(turn, &question)) {
        narrow(turn, &question);
        return search(turn, &question);
    }
    if (turn->asking == ASK_CALL) {
        /* One who errs on purpose loses by a choune. */
        bool refrains = style->temperature > 0 &&
                        question.candidates[1].choice == CHOICE_CHOUNE;
        question.candidates[1].worth -= refrains ? NEVER : style->caution;
    }
    question_keep_best(&question, style->temperature > 0 ? SAMPLED_CHOICES : 1);
    float temperature = turn->asking == ASK_CALL ? 0 : style->temperature;
    const struct candidate *picked = &question.candidates[question_pick(
        &question, temperature, (float)rng_unit(&turn->rng))];
    return (struct scored_choice){
        picked->choice, question.outputs[picked->option][OUTPUT_MARGIN] *
                            (float)turn->deal.multiplier};
}

/* A decision's luck hangs on the seed and on what the seat sees, and no more.
 */
static struct rng luck_of(const struct card_turn *turn)
{
    card_set hand = turn->deal.hands[turn->seat];
    struct rng rng = rng_stream(turn->player->seed, (uint64_t)hand);
    rng = rng_stream(rng.state, (uint64_t)(hand >> 64));
    return rng_stream(rng.state, turn->game.choice_count);
}

static bool decide(const struct batarde_player *player,
                   const struct player_request *request,
                   enum question_kind asking, struct player_report *report,
                   struct error *error)
{
    struct player_request limited = player_with_nodes(request, player->nodes);
    struct card_turn turn = {{&limited, clock_now()},
                             player,
                             batarde_of(&request->view->known),
                             .seat = request->view->seat,
                             .asking = asking};
    const struct deal *deal = &turn.deal;
    *report = (struct player_report){0};
    batarde_deal(&turn.game, &turn.deal);
    /* A choune can wait for the last bid. */
    if (turn.seat >= turn.game.seats ||
        (asking == ASK_MOVE
             ? turn.game.turn != turn.seat
             : !deal_call_of(deal, turn.seat) ||
                   (deal->phase == PHASE_AUCTION && deal->multiplier > 1))) {
        return true;
    }
    if (!deal->hands[turn.seat]) {
        return game_check_seen(&request->view->known, turn.seat, error);
    }
    turn.rng = luck_of(&turn);
    turn.stakes = stakes_of(&turn.game, turn.seat);
    turn.timer.budget = player_budget(
        request, 2 * deal->size * (1 + batarde_deals_after_this(&turn.game)),
        0);
    struct scored_choice verdict = {0};
    if (player->style->method == BY_RULE) {
        verdict.choice =
            deal->phase == PHASE_AUCTION ? rule_bid(deal) : rule_card(deal);
    } else if (player->style->method == BY_MONTE_CARLO) {
        verdict = monte_carlo_choose(&player->style->monte_carlo,
                                     player->kernel, deal, &turn.rng, NULL);
    } else {
        verdict = ask_networks(&turn);
    }
    *report = (struct player_report){
        .acts = verdict.choice < CHOICE_NO_CALL,
        .action = batarde_action(&turn.game, deal, turn.seat, verdict.choice),
        .score = verdict.score,
        .depth = verdict.playouts ? deal->tricks_left : 0,
        .nodes = verdict.playouts,
        .seconds = clock_now() - turn.timer.started,
        .misses = {turn.searched.too_few, turn.searched.too_many}};
    return true;
}

static bool move(struct player *player, const struct player_request *request,
                 struct player_report *report, struct error *error)
{
    return (request->purpose != PLAYER_SOLVE ||
            FAIL(error, "a game with hidden cards has no exact result")) &&
           decide((struct batarde_player *)player, request, ASK_MOVE, report,
                  error);
}

static bool call(struct player *player, const struct player_request *request,
                 struct player_report *report, struct error *error)
{
    return decide((struct batarde_player *)player, request, ASK_CALL, report,
                  error);
}

static void destroy(struct player *base)
{
    struct batarde_player *player = (struct batarde_player *)base;
    free(player->beliefs);
    free(player->weights);
    free(player);
}

static const struct batarde_style *style_named(const char *name)
{
    for (int i = 0; i < COUNT_OF(styles); i++) {
        if (string_same(name, styles[i].name)) {
            return &styles[i];
        }
    }
    return NULL;
}

const char *batarde_player_file(const struct game *game, const char *name,
                                int index)
{
    (void)game;
    return index == 0 && style_named(name) &&
                   style_named(name)->method == BY_NETWORK
               ? BATARDE_WEIGHTS_FILE
               : NULL;
}

static bool equip(struct batarde_player *player,
                  const struct player_options *options, struct error *error)
{
    player->kernel = batarde_kernel_for(options->kernel, error);
    if (!player->kernel || player->style->method != BY_NETWORK) {
        return player->kernel != NULL;
    }
    player->player.call = call;
    player->weights = batarde_weights_load(options->weights, error);
    if (!player->weights || !player->style->effort) {
        return player->weights != NULL;
    }
    player->player.reads_history = !player->style->is_light;
    player->beliefs = beliefs_create(player->kernel, player->weights, error);
    return player->beliefs != NULL;
}

struct player *batarde_player_create(const struct game *game, const char *name,
                                     const struct player_options *options,
                                     struct error *error)
{
    if (!style_named(name)) {
        error_format(error, "%s has no player '%s'", game->name, name);
        return NULL;
    }
    struct batarde_player *player = malloc(sizeof *player);
    if (!player) {
        (void)FAIL_NO_MEMORY(error);
        return NULL;
    }
    *player = (struct batarde_player){
        {move, destroy},
        style_named(options->untrained ? "rules" : name),
        options->seed,
        string_same(name, "10") ? options->nodes : 0};
    if (!equip(player, options, error)) {
        destroy(&player->player);
        return NULL;
    }
    return &player->player;
}

#include "coach/review/appraisal.h"

/* A line's later moves are chosen by ever smaller searches, down to these. */
enum { LEAST_LINE_DEPTH = 6, LINE_NODE_SHARE = 16 };

/* Asks for a seat's move, or for its call. */
static bool ask(const struct appraiser *appraiser,
                const struct game_state *state, int seat, enum action_kind kind,
                struct player_request request, struct player_report *report,
                struct error *error)
{
    struct player *player = appraiser->player;
    struct game_view view = game_view(state, seat);
    request.view = request.start = &view;
    request.purpose = PLAYER_ANALYSE;
    request.depth = appraiser->depth;
    request.nodes = appraiser->nodes;
    request.seconds = appraiser->seconds;
    request.should_stop = appraiser->should_stop;
    request.context = appraiser->context;
    *report = (struct player_report){0};
    return kind == ACTION_MOVE
               ? player->move(player, &request, report, error)
               : !player->call || player->call(player, &request, report, error);
}

static struct appraisal appraisal_of(const struct player_report *report)
{
    return (struct appraisal){report->score, report->exact, report->depth,
                              report->nodes, report->acts,  {report->action},
                              report->plies, report->misses};
}

static bool appraise_move(const struct appraiser *appraiser,
                          const struct game_state *state,
                          struct player_request request,
                          struct appraisal *appraisal, struct error *error)
{
    struct player_report report;
    int seat = game_turn(state);
    if (seat == SEAT_NONE || seat == SEAT_DEALER) {
        return FAIL(error, "nobody is to move");
    }
    if (!ask(appraiser, state, seat, ACTION_MOVE, request, &report, error)) {
        return false;
    }
    *appraisal = appraisal_of(&report);
    return report.acts || FAIL(error, "the engine gave no move");
}

bool appraise(const struct appraiser *appraiser, const struct game_state *state,
              const struct action *move, struct appraisal *appraisal,
              struct error *error)
{
    return appraise_move(appraiser, state,
                         (struct player_request){.only = move}, appraisal,
                         error);
}

bool appraise_other(const struct appraiser *appraiser,
                    const struct game_state *state, const struct action *move,
                    struct appraisal *appraisal, struct error *error)
{
    struct player_request request = {.excluded = move, .excluded_count = 1};
    return appraise_move(appraiser, state, request, appraisal, error);
}

/* An exact line keeps its depth, so that it stays exact. */
static struct appraiser for_reply(struct appraiser appraiser,
                                  const struct appraisal *appraisal)
{
    int left = appraisal->depth - appraisal->length;
    int least = appraisal->depth < LEAST_LINE_DEPTH && !appraisal->exact
                    ? appraisal->depth + 1
                    : LEAST_LINE_DEPTH;
    int wanted =
        appraisal->exact && appraisal->depth > least ? appraisal->depth : left;
    appraiser.depth = wanted > least ? wanted : least;
    appraiser.nodes = (appraiser.nodes + LINE_NODE_SHARE - 1) / LINE_NODE_SHARE;
    appraiser.seconds /= appraisal->exact ? 1 : LINE_NODE_SHARE;
    return appraiser;
}

bool appraisal_extend(const struct appraiser *appraiser,
                      const struct game_state *state, int plies,
                      struct appraisal *appraisal, struct error *error)
{
    struct game_state end = *state;
    for (int i = 0; i < appraisal->length; i++) {
        if (!game_play(&end, &appraisal->line[i], error)) {
            return false;
        }
    }
    while (appraisal->length < plies &&
           appraisal->length < APPRAISAL_MOST_PLIES && !end.game->hide_state &&
           game_turn(&end) != SEAT_NONE) {
        struct appraiser lighter = for_reply(*appraiser, appraisal);
        struct appraisal reply;
        if (!appraise(&lighter, &end, NULL, &reply, error) ||
            !game_play(&end, reply.line, error)) {
            return false;
        }
        if (appraiser->should_stop &&
            appraiser->should_stop(appraiser->context)) {
            break;
        }
        appraisal->line[appraisal->length++] = reply.line[0];
        appraisal->nodes += reply.nodes;
    }
    return true;
}

bool appraise_call(const struct appraiser *appraiser,
                   const struct game_state *state, const struct action *call,
                   bool made, struct appraisal *appraisal, struct error *error)
{
    struct player_report report;
    struct player_request request = {
        .only = made ? call : NULL, .excluded = call, .excluded_count = !made};
    if (!ask(appraiser, state, call->seat, ACTION_CALL, request, &report,
             error)) {
        return false;
    }
    *appraisal = appraisal_of(&report);
    return true;
}

bool appraiser_would_call(const struct appraiser *appraiser,
                          const struct game_state *state,
                          const struct action *call, bool *would,
                          struct error *error)
{
    struct player_report report;
    bool ok = ask(appraiser, state, call->seat, ACTION_CALL,
                  (struct player_request){0}, &report, error);
    *would = ok && report.acts && action_same(&report.action, call);
    return ok;
}

void appraisal_write_line(const struct game_state *state,
                          const struct appraisal *appraisal, struct text *out)
{
    struct game_state at = *state;
    struct error unused; /* the line is legal */
    for (int i = 0; i < appraisal->length; i++) {
        text_add(out, i > 0 ? " " : "");
        game_write_action(&at, &appraisal->line[i], out);
        game_play(&at, &appraisal->line[i], &unused);
    }
}

void appraisal_read_line(const struct game_state *state, const char **text,
                         struct appraisal *appraisal)
{
    struct game_state at = *state;
    struct error unused; /* a fault ends the line */
    for (appraisal->length = 0; appraisal->length < APPRAISAL_MOST_PLIES;
         appraisal->length++) {
        struct action *move = &appraisal->line[appraisal->length];
        const char *rest = string_skip_space(*text);
        if (!game_read_action(&at, &rest, move, &unused) ||
            !game_play(&at, move, &unused)) {
            return;
        }
        *text = rest;
    }
}

#include "games/draughts/players/players.h"

#include "base/clock.h"
#include "game/offers.h"
#include "games/draughts/players/books.h"
#include "games/draughts/players/turn.h"
#include "games/draughts/rules/game.h"
#include "games/draughts/shipped/shipped.h"

#include <stdlib.h>

enum { CLASSIC = 0, FIRST_LEVEL_WITH_ENDGAMES = 8, STRONGEST_LEVEL = 10 };
enum {
    TABLE_MEGABYTES = 16,
    SOLVING_TABLE_MEGABYTES = 64,
    LEVEL_TABLE_MEGABYTES = 2
};

struct draughts_player {
    struct player player;
    int level;
    int threads;
    uint64_t nodes;
    struct rng rng;
    struct draughts_weights *weights;
    struct draughts_endgames *endgames;
    uint64_t *race_table;
    struct draughts_engine *engine;
    struct level_openings openings;
};

struct player_report draughts_turn_report(const struct draughts_turn *turn,
                                          const struct draughts_report *report)
{
    return (struct player_report){
        .acts = report->move != 0,
        .action = draughts_action(&turn->standing.board, report->move),
        .score = (double)report->score / DRAUGHTS_MAN,
        .depth = report->depth,
        .exact = report->exact || abs(report->score) > SCORE_HIGHEST_GUESS,
        .nodes = report->nodes,
        .seconds = clock_now() - turn->timer.started,
        .plies = abs(report->score) > SCORE_KNOWN_WIN
                     ? SCORE_WIN - abs(report->score)
                     : 0,
        .step = report->depth,
        .is_last_step = report->is_last};
}

static void begin_turn(struct draughts_player *player,
                       const struct player_request *request,
                       struct draughts_turn *turn)
{
    *turn = (struct draughts_turn){
        .standing = draughts_standing_of(&request->view->known),
        .rng = &player->rng,
        .engine = player->engine,
        .endgames = player->endgames,
        .race_table = player->race_table,
        .threads = player->threads,
        .level = player->level};
    const struct draughts_board *board = &turn->standing.board;
    bool whole = player->level == CLASSIC || player->level == STRONGEST_LEVEL;
    int moves_left = 10 + draughts_count(board->mover | board->other) * 3 / 4;
    turn->timer = (struct player_timer){
        request, clock_now(),
        player_budget(request, moves_left, whole ? PLAYER_DEFAULT_SECONDS : 0)};
    struct draughts_moves legal;
    draughts_list_moves(board, &legal);
    for (int i = 0; i < legal.count; i++) {
        struct action action = draughts_action(board, legal.at[i]);
        turn->moves.at[turn->moves.count] = legal.at[i];
        turn->moves.count += !player_leaves_out(request, &action);
    }
}

static bool solve(struct draughts_turn *turn, struct player_report *report,
                  struct error *error)
{
    struct draughts_proof proof;
    if (!draughts_prove(turn, &proof, error)) {
        return false;
    }
    draughts_find_line(turn, &proof.report);
    *report = draughts_turn_report(turn, &proof.report);
    report->cannot_lose = proof.safe_move != 0;
    report->cannot_win = proof.cannot_win;
    return true;
}

/* Level 10 varies by a fiftieth of a man, less than its scores can be trusted.
 * Its first move varies more even without a book, and on less knowledge. */
static struct book_taste taste_of(const struct draughts_turn *turn)
{
    return turn->level == STRONGEST_LEVEL && !draughts_varies_at_a_glance(turn)
               ? book_taste_of(0.4, turn->timer.budget, turn->threads)
               : (struct book_taste){1};
}

static bool move(struct player *base, const struct player_request *asked,
                 struct player_report *report, struct error *error)
{
    struct draughts_player *player = (struct draughts_player *)base;
    struct player_request limited = player_with_nodes(asked, player->nodes);
    const struct player_request *request = &limited;
    struct draughts_turn turn;
    begin_turn(player, request, &turn);
    bool ok = level_openings_choose(&player->openings, request, taste_of(&turn),
                                    &player->rng, report, error);
    if (!ok || report->acts) {
        return ok;
    }
    struct draughts_report found = {.score = -SCORE_WIN};
    if (turn.moves.count == 0) {
        found.exact = true;
    } else if (player->level != CLASSIC && player->level != STRONGEST_LEVEL) {
        found = draughts_choose_like_a_person(&turn);
    } else if (request->purpose != PLAYER_SOLVE || !player->endgames) {
        found = draughts_choose_with_engine(&turn);
    } else {
        return solve(&turn, report, error);
    }
    draughts_find_line(&turn, &found);
    *report = draughts_turn_report(&turn, &found);
    return true;
}

/* It takes a draw when it stands worse, or level with half the pieces gone. */
static bool call(struct player *base, const struct player_request *request,
                 struct player_report *report, struct error *error)
{
    enum {
        OFFER_DEPTH = 10,
        LEVEL_MARGIN = DRAUGHTS_MAN / 5,
        WORSE = -DRAUGHTS_MAN / 2
    };
    (void)error;
    const struct game_view *view = request->view;
    *report = (struct player_report){
        .acts = offers_asked_seat(&view->known.offers) == view->seat};
    if (!report->acts) {
        return true;
    }
    struct draughts_turn turn;
    begin_turn((struct draughts_player *)base, request, &turn);
    const struct draughts_board *board = &turn.standing.board;
    struct draughts_request look = {&turn.standing, &turn.moves, OFFER_DEPTH,
                                    .should_stop = player_time_is_up,
                                    .context = &turn};
    int score = draughts_engine_search(turn.engine, &look).score;
    score =
        draughts_seat(board->rules, board->turn) == view->seat ? score : -score;
    bool late = draughts_count(board->mover | board->other) <=
                draughts_men_a_side(board->rules);
    report->action = draw_action(
        view->seat,
        score <= (late ? LEVEL_MARGIN : WORSE) ? DRAW_ACCEPT : DRAW_DECLINE);
    return true;
}

static void reset(struct player *base)
{
    struct draughts_player *player = (struct draughts_player *)base;
    draughts_engine_forget(player->engine);
    /* Fresh pages take no memory until an ending comes. */
    uint64_t *fresh =
        player->race_table ? calloc(RACE_TABLE_ENTRIES, sizeof *fresh) : NULL;
    if (fresh) {
        free(player->race_table);
        player->race_table = fresh;
    }
}

static void reseed(struct player *base, uint64_t seed)
{
    ((struct draughts_player *)base)->rng = rng_stream(seed, 0);
}

static void destroy(struct player *base)
{
    struct draughts_player *player = (struct draughts_player *)base;
    draughts_engine_destroy(player->engine);
    endgames_destroy(player->endgames);
    free(player->race_table);
    free(player->weights);
    level_openings_close(&player->openings);
    free(player);
}

static int level_of(const char *name)
{
    int64_t level = CLASSIC;
    return string_to_integer(name, 1, STRONGEST_LEVEL, &level) ? (int)level
                                                               : CLASSIC;
}

const char *draughts_player_file(const struct game *game, const char *name,
                                 int index)
{
    int level = level_of(name);
    const enum shipped_kind kinds[] = {
        level == STRONGEST_LEVEL ? SHIPPED_NETWORK : SHIPPED_WEIGHTS,
        SHIPPED_ENDGAMES, SHIPPED_DISTANCES};
    int files =
        level >= FIRST_LEVEL_WITH_ENDGAMES ? COUNT_OF(kinds) : level != CLASSIC;
    return index < files
               ? shipped_file(draughts_rules_of(game), kinds[index]).name
               : NULL;
}

static bool add_engine(struct draughts_player *player,
                       enum draughts_rules rules,
                       const struct player_options *options,
                       struct error *error)
{
    bool whole = player->level == CLASSIC || player->level == STRONGEST_LEVEL;
    int usual = options->solves ? SOLVING_TABLE_MEGABYTES : TABLE_MEGABYTES;
    int megabytes = options->table_megabytes ? options->table_megabytes : usual;
    player->nodes = whole ? options->nodes : 0;
    const struct draughts_kernel *kernel =
        draughts_kernel_for(rules, options->kernel, error);
    if (!kernel ||
        (player->level != CLASSIC && !options->untrained &&
         !(player->weights =
               draughts_weights_load(rules, player->level == STRONGEST_LEVEL,
                                     options->weights, error))) ||
        (player->level >= FIRST_LEVEL_WITH_ENDGAMES &&
         !(player->endgames = endgames_load(
               rules, whole ? options->endgames : NULL, error))) ||
        (player->endgames &&
         !endgames_load_distances(player->endgames, error))) {
        return false;
    }
    if (player->endgames &&
        !(player->race_table =
              calloc(RACE_TABLE_ENTRIES, sizeof *player->race_table))) {
        return FAIL_NO_MEMORY(error);
    }
    player->threads = player->level == STRONGEST_LEVEL && options->threads > 0
                          ? options->threads
                          : 1;
    struct draughts_engine_options engine = {
        kernel, player->threads,
        (size_t)(whole ? megabytes : LEVEL_TABLE_MEGABYTES) << 20,
        player->weights, player->endgames};
    player->engine = draughts_engine_create(&engine, error);
    return player->engine != NULL;
}

struct player *draughts_player_create(const struct game *game, const char *name,
                                      const struct player_options *options,
                                      struct error *error)
{
    struct draughts_player *player = malloc(sizeof *player);
    if (!player) {
        (void)FAIL_NO_MEMORY(error);
        return NULL;
    }
    *player = (struct draughts_player){.player = {.move = move,
                                                  .destroy = destroy,
                                                  .call = call,
                                                  .reset = reset,
                                                  .reseed = reseed},
                                       .level = level_of(name),
                                       .rng = rng_stream(options->seed, 0)};
    enum draughts_rules rules = draughts_rules_of(game);
    struct book_traits traits;
    draughts_describe_book(game, &traits);
    if (!add_engine(player, rules, options, error) ||
        !level_openings_open(&player->openings, player->level, &traits,
                             draughts_habits(game), options->book, error)) {
        destroy(&player->player);
        return NULL;
    }
    return &player->player;
}

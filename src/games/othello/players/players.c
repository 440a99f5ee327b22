#include "games/othello/players/players.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/program.h"
#include "games/othello/players/books.h"
#include "games/othello/players/turn.h"
#include "games/othello/rules/game.h"

#include <math.h>
#include <stdlib.h>

enum { STRONGEST_LEVEL = 10, SOLVED_EMPTIES = 18 };
enum {
    TABLE_MEGABYTES = 16,
    LEVEL_TABLE_MEGABYTES = 2,
    SOLVING_TABLE_MEGABYTES = 4
};

struct othello_style {
    const char *name;
    bool (*choose)(const struct turn *turn, struct othello_report *report);
    double usual_seconds; /* 0: it is quick by nature */
    bool uses_network;
};

static const struct othello_style paper_styles[] = {
    {"surface", choose_surface, 0},   {"deep-sea", choose_deep_sea, 3},
    {"abyss", choose_abyss, 5, true}, {"minimax", choose_minimax, 0},
    {"classic", choose_classic, 0},
};
static const struct othello_style level_style = {NULL, choose_like_a_person, 0};
static const struct othello_style engine_style = {NULL, choose_with_engine,
                                                  PLAYER_DEFAULT_SECONDS, true};

struct othello_player {
    struct player player;
    const struct othello_style *style;
    int level;
    int threads;
    bool table_grows; /* no size was asked for */
    uint64_t nodes;
    struct rng rng;
    struct othello_shape shape;
    struct othello_evaluator evaluator;
    struct othello_engine *engine;
    struct level_openings openings;
};

struct player_report turn_report(const struct turn *turn,
                                 const struct othello_report *report)
{
    return (struct player_report){
        .acts = report->move != OTHELLO_NO_MOVE,
        .action = othello_action(turn->board.turn, report->move),
        .score = (double)report->score / OTHELLO_DISC,
        .depth = report->depth,
        .exact = report->exact,
        .nodes = report->nodes,
        .seconds = clock_now() - turn->timer.started,
        .step = report->step,
        .is_last_step = report->is_last_step};
}

/* About what a job will fill, within an eighth of the machine's memory. */
static size_t table_bytes_for(const struct turn *turn, int threads)
{
    enum {
        MOST_MEGABYTES = 2048,
        MOST_IN_PLAY = 32,
        EMPTIES_IN_A_MEGABYTE = 19,
        MEGABYTES_A_SECOND = 4,
        NODES_IN_A_MEGABYTE = 500000
    };
    enum player_purpose purpose = turn->timer.request->purpose;
    double megabytes =
        purpose == PLAYER_SOLVE
            ? exp2(othello_empties(&turn->board) - EMPTIES_IN_A_MEGABYTE)
            : MEGABYTES_A_SECOND * turn->timer.budget.limit * threads;
    if (turn->timer.request->resume) {
        /* A new table starts empty, so each is four times the last. */
        double filled =
            (double)turn->timer.request->resume->nodes / NODES_IN_A_MEGABYTE;
        megabytes = exp2(2 * floor(log2(fmax(filled, 1)) / 2));
    }
    /* In powers of two, so that it seldom grows. */
    megabytes = fmin(exp2(floor(log2(fmax(megabytes, 1)))),
                     purpose == PLAYER_PLAY ? MOST_IN_PLAY : MOST_MEGABYTES);
    return (size_t)fmin(megabytes * (1 << 20), (double)program_memory() / 8);
}

static bool move(struct player *base, const struct player_request *asked,
                 struct player_report *report, struct error *error)
{
    struct othello_player *player = (struct othello_player *)base;
    struct player_request limited = player_with_nodes(asked, player->nodes);
    const struct player_request *request = &limited;
    struct turn turn = {.timer = {request, clock_now()},
                        .board = othello_board_of(&request->view->known),
                        .shape = &player->shape,
                        .rng = &player->rng,
                        .engine = player->engine,
                        .level = player->level};
    /* Once the game is solved, moves take no time. */
    int moves_left = (othello_empties(&turn.board) - SOLVED_EMPTIES) / 2;
    turn.timer.budget = player_budget(request, moves_left > 1 ? moves_left : 1,
                                      player->style->usual_seconds);
    /* Level 10 gives up nothing for variety. */
    struct book_taste taste = {1};
    if (player->level == STRONGEST_LEVEL) {
        taste = book_taste_of(0, turn.timer.budget, player->threads);
    }
    bool ok = level_openings_choose(&player->openings, request, taste,
                                    &player->rng, report, error);
    if (!ok || report->acts) {
        return ok;
    }
    if (player->table_grows) {
        othello_engine_grow_table(player->engine,
                                  table_bytes_for(&turn, player->threads));
    }
    turn.moves = othello_moves(&turn.board);
    for (int i = 0; i < request->excluded_count; i++) {
        turn.moves &= ~othello_bit(othello_move_of(&request->excluded[i]));
    }
    if (request->only) {
        turn.moves &= othello_bit(othello_move_of(request->only));
    }
    bool passes = othello_must_pass(&turn.board);
    struct othello_report found = {.move =
                                       passes ? OTHELLO_PASS : OTHELLO_NO_MOVE};
    bool scores_anyway = player->style == &engine_style &&
                         request->purpose != PLAYER_PLAY &&
                         !othello_moves(&turn.board);
    if ((turn.moves || scores_anyway) &&
        !player->style->choose(&turn, &found)) {
        return FAIL_NO_MEMORY(error);
    }
    *report = turn_report(&turn, &found);
    return true;
}

static void reset(struct player *base)
{
    struct othello_player *player = (struct othello_player *)base;
    if (player->engine) {
        othello_engine_forget(player->engine);
    }
}

static void reseed(struct player *base, uint64_t seed)
{
    ((struct othello_player *)base)->rng = rng_stream(seed, 0);
}

static void destroy(struct player *base)
{
    struct othello_player *player = (struct othello_player *)base;
    othello_engine_destroy(player->engine);
    evaluator_free(&player->evaluator);
    level_openings_close(&player->openings);
    free(player);
}

static bool add_engine(struct othello_player *player,
                       const struct player_options *options,
                       struct error *error)
{
    bool whole = player->level == STRONGEST_LEVEL;
    int size = player->shape.size;
    int usual = options->solves ? SOLVING_TABLE_MEGABYTES : TABLE_MEGABYTES;
    int megabytes = options->table_megabytes ? options->table_megabytes : usual;
    player->table_grows = whole && !options->table_megabytes;
    player->threads = whole && options->threads > 0 ? options->threads : 1;
    player->nodes = whole ? options->nodes : 0;
    struct othello_engine_options engine = {
        .size = size,
        .threads = player->threads,
        .table_bytes = (size_t)(whole ? megabytes : LEVEL_TABLE_MEGABYTES)
                       << 20,
        .kernel = othello_kernel_for(size, options->kernel, error)};
    if (!engine.kernel) {
        return false;
    }
    if (!options->untrained &&
        !evaluator_load(&player->evaluator, size, player->style->uses_network,
                        options->weights, error)) {
        return false;
    }
    engine.weights = player->evaluator.weights;
    engine.network = player->evaluator.network;
    player->engine = othello_engine_create(&engine, error);
    return player->engine != NULL;
}

static bool set_style(struct othello_player *player, const char *name,
                      const struct player_options *options, struct error *error)
{
    for (int i = 0; i < COUNT_OF(paper_styles); i++) {
        if (string_same(name, paper_styles[i].name)) {
            player->style = &paper_styles[i];
            return !player->style->uses_network ||
                   add_engine(player, options, error);
        }
    }
    int64_t level = 0;
    if (!string_to_integer(name, 1, STRONGEST_LEVEL, &level)) {
        return FAIL(error, "Othello has no player '%s'", name);
    }
    player->level = (int)level;
    player->style = level == STRONGEST_LEVEL ? &engine_style : &level_style;
    return add_engine(player, options, error);
}

struct player *othello_player_create(const struct game *game, const char *name,
                                     const struct player_options *options,
                                     struct error *error)
{
    struct othello_player *player =
        memory_aligned(_Alignof(struct othello_player), sizeof *player);
    if (!player) {
        (void)FAIL_NO_MEMORY(error);
        return NULL;
    }
    *player =
        (struct othello_player){.player = {.move = move,
                                           .destroy = destroy,
                                           .reset = reset,
                                           .reseed = reseed},
                                .rng = rng_stream(options->seed, 0),
                                .shape = othello_shape(othello_size_of(game))};
    struct book_traits traits;
    othello_describe_book(game, &traits);
    if (!set_style(player, name, options, error) ||
        !level_openings_open(&player->openings, player->level, &traits,
                             othello_habits(game), options->book, error)) {
        destroy(&player->player);
        return NULL;
    }
    return &player->player;
}

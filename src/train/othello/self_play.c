#include "train/othello/self_play.h"

#include "base/crew.h"
#include "base/rng.h"
#include "othello/engine/engine.h"

enum { TABLE_BYTES = 512 << 10 };

struct session {
    const struct self_play *plan;
    struct training_game *games;

    struct othello_engine *engines[CREW_MAX];
};

/* Most of a search tree follows a bad move, so the evaluation has to know such
 * positions too: each side strays at its own rate. */
static void play_game(const struct self_play *plan,
                      struct othello_engine *engine, struct rng *rng,
                      struct training_game *game)
{
    static const double stray_rates[] = {0.01, 0.03, 0.05, 0.1, 0.2, 0.4};
    double stray_rate[2];
    for (int side = 0; side < 2; side++) {
        stray_rate[side] = stray_rates[rng_below(rng, COUNT_OF(stray_rates))];
    }
    int opening = 1 + rng_below(rng, plan->size * plan->size / 4);
    struct othello_request request = {.board =
                                          othello_start(plan->size, false)};
    struct othello_board *board = &request.board;
    othello_engine_forget(engine);
    for (game->count = 0; !othello_is_over(board); game->count++) {
        if (!othello_moves(board)) {
            *board = othello_after(board, OTHELLO_PASS);
        }
        struct training_ply ply = {0};
        int move = OTHELLO_NO_MOVE;
        if (game->count >= opening) {
            bool exact = othello_empties(board) <= plan->exact_empties;
            request.depth = exact ? 0 : plan->depth;
            struct othello_report best =
                othello_engine_search(engine, &request);
            ply.flags = PLY_SCORED | (best.exact ? PLY_EXACT : 0);
            ply.score = (int16_t)best.score;
            move = best.move;
        }
        if (move == OTHELLO_NO_MOVE ||
            rng_unit(rng) < stray_rate[board->turn]) {
            othello_bits moves = othello_moves(board);
            int stray = othello_any(moves, rng);
            ply.flags |= stray != move ? PLY_STRAYED : 0;
            move = stray;
        }
        ply.square = (uint8_t)move;
        game->plies[game->count] = ply;
        *board = othello_after(board, move);
    }
}

static void play_numbered(void *context, int thread, int number,
                          struct rng *rng)
{
    struct session *session = context;
    play_game(session->plan, session->engines[thread], rng,
              &session->games[number]);
}

bool self_play_run(const struct self_play *plan, struct training_game *games,
                   int count, struct error *error)
{
    struct session session = {.plan = plan, .games = games};
    struct othello_engine_options options = {
        .size = plan->size,
        .table_bytes = TABLE_BYTES,
        .kernel = othello_kernel_for(plan->size, NULL, error),
        .weights = plan->weights,
        .network = plan->network};
    bool ok = true;
    for (int i = 0; ok && i < plan->run.threads; i++) {
        session.engines[i] = othello_engine_create(&options, error);
        ok = session.engines[i] != NULL;
    }
    ok = ok &&
         self_play_share(&plan->run, count, play_numbered, &session, error);
    for (int i = 0; i < plan->run.threads; i++) {
        othello_engine_destroy(session.engines[i]);
    }

    return ok;
}

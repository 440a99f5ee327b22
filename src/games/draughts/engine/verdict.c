#include "games/draughts/engine/verdict.h"

#include <math.h>

static bool must_take(const struct draughts_board *board,
                      const struct draughts_moves *moves)
{
    return moves->count > 0 && move_victims(board, moves->at[0]);
}

static bool offers_a_piece(const struct draughts_board *board,
                           draughts_move move)
{
    struct draughts_board next = draughts_after(board, move);
    struct draughts_moves replies;
    draughts_list_moves(&next, &replies);
    return must_take(&next, &replies);
}

bool endgames_judge(const struct draughts_endgames *endgames,
                    const struct draughts_board *board,
                    const struct draughts_moves *moves,
                    struct endgame_verdict *verdict)
{
    static const int signs[] = {[ENDGAME_LOSS] = 1, [ENDGAME_WIN] = -1};
    const struct draughts_kernel *kernel = draughts_kernel(board->rules);
    int merits[DRAUGHTS_MAX_MOVES];
    int best = -1;
    if (moves->count < 1 ||
        kernel->look_up(endgames, board) == ENDGAME_UNKNOWN) {
        return false;
    }
    for (int i = 0; i < moves->count; i++) {
        struct draughts_board next = draughts_after(board, moves->at[i]);
        int reply = kernel->look_up(endgames, &next);
        if (reply == ENDGAME_UNKNOWN) {
            return false;
        }
        merits[i] = signs[reply];
        best = merits[i] > best ? merits[i] : best;
    }
    verdict->look_ups = (uint64_t)moves->count;
    verdict->value = ENDGAME_DRAW;
    if (best != 0) {
        verdict->value = best > 0 ? ENDGAME_WIN : ENDGAME_LOSS;
    }
    verdict->moves.count = 0;
    for (int offers = 0; offers < 2; offers++) {
        for (int i = 0; i < moves->count; i++) {
            if (merits[i] == best &&
                offers_a_piece(board, moves->at[i]) == offers) {
                verdict->moves.at[verdict->moves.count++] = moves->at[i];
            }
        }
    }
    return true;
}

struct draughts_report verdict_report(const struct endgame_verdict *verdict)
{
    int sign =
        (verdict->value == ENDGAME_WIN) - (verdict->value == ENDGAME_LOSS);
    return (struct draughts_report){verdict->moves.at[0],
                                    sign * SCORE_KNOWN_WIN,
                                    1,
                                    true,
                                    verdict->look_ups,
                                    true};
}

/* What is left to a side after the captures, if both keep the draw.
 * Its own pieces count for more, so an exchange is a loss. */
static int pieces_kept(const struct draughts_endgames *endgames,
                       const struct draughts_board *board,
                       enum draughts_colour side)
{
    const struct draughts_kernel *kernel = draughts_kernel(board->rules);
    struct draughts_moves moves;
    kernel->list_moves(board, &moves);
    int kept = 3 * draughts_count(draughts_pieces(board, side)) -
               2 * draughts_count(draughts_pieces(board, !side));
    bool first = true;
    for (int i = 0; must_take(board, &moves) && i < moves.count; i++) {
        struct draughts_board next = draughts_after(board, moves.at[i]);
        if (kernel->look_up(endgames, &next) == ENDGAME_DRAW) {
            int then = pieces_kept(endgames, &next, side);
            bool better = board->turn == side ? then > kept : then < kept;
            kept = better || first ? then : kept;
            first = false;
        }
    }
    return kept;
}

/* The share of the moves that lose. Those that merely give a piece away count
 * for little, as nobody plays them. */
static double share_of_traps(const struct draughts_endgames *endgames,
                             const struct draughts_board *board)
{
    const struct draughts_kernel *kernel = draughts_kernel(board->rules);
    struct draughts_moves moves;
    double traps = 0;
    double all = 0;
    kernel->list_moves(board, &moves);
    for (int i = 0; i < moves.count; i++) {
        struct draughts_board next = draughts_after(board, moves.at[i]);
        bool loses = kernel->look_up(endgames, &next) == ENDGAME_WIN;
        double weight = loses && offers_a_piece(board, moves.at[i]) ? 0.25 : 1;
        traps += loses ? weight : 0;
        all += weight;
    }
    return all > 0 ? traps / all : 0;
}

void verdict_set_problems(const struct draughts_endgames *endgames,
                          const struct draughts_board *board,
                          struct endgame_verdict *verdict)
{
    const double nearly = 0.05;
    struct draughts_moves *moves = &verdict->moves;
    double merits[DRAUGHTS_MAX_MOVES];
    double best = -INFINITY;
    int count = moves->count;
    for (int i = 0; i < count; i++) {
        struct draughts_board next = draughts_after(board, moves->at[i]);
        merits[i] = 2 * pieces_kept(endgames, &next, board->turn) +
                    share_of_traps(endgames, &next);
        best = fmax(best, merits[i]);
    }
    moves->count = 0;
    for (int i = 0; i < count; i++) {
        if (merits[i] >= best - nearly) {
            moves->at[moves->count++] = moves->at[i];
        }
    }
}

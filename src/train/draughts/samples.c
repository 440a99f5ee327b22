#include "train/draughts/samples.h"

#include "games/draughts/rules/moves.h"

/* A label is this much the next position's label, and for the rest its own
 * search score (TD(lambda)). Later scores see further, but along one line. */
static const float LAMBDA = 0.88F;

static bool must_capture(const struct draughts_board *board,
                         struct draughts_moves *moves)
{
    draughts_list_moves(board, moves);
    return moves->count > 0 && move_victims(board, moves->at[0]);
}

static void add_game(enum draughts_rules rules,
                     const struct draughts_training_game *game, bool threats,
                     struct sample_list *list)
{
    struct draughts_sample *samples = list->at;
    float labels[DRAUGHTS_TRAINING_PLIES] = {0};
    for (int i = game->count - 1; i >= 0; i--) {
        labels[i] = share_of_score(game->plies[i].score);
        if (i + 1 < game->count && !game->plies[i].flags) {
            labels[i] += LAMBDA * (1 - labels[i + 1] - labels[i]);
        }
    }
    struct draughts_board board = draughts_start(rules);
    for (int i = 0; i < game->count; i++) {
        struct draughts_board passed = draughts_passed(&board);
        struct draughts_moves moves;
        bool threatened = !threats && must_capture(&passed, &moves);
        if (!must_capture(&board, &moves) && !threatened) {
            samples[list->count++] = (struct draughts_sample){
                board.mover,         board.other,
                board.kings,         labels[i],
                (uint8_t)board.turn, game->plies[i].flags & DRAUGHTS_PLY_EXACT};
        }
        board = draughts_after(&board, moves.at[game->plies[i].move]);
    }
}

bool draughts_samples_collect(enum draughts_rules rules,
                              const struct draughts_training_game *games,
                              int count, bool threats,
                              struct sample_split *split, struct error *error)
{
    for (int i = 0; i < count; i++) {
        list_for_game(split, i)->count += (size_t)games[i].count;
    }
    if (!samples_make_room(split, sizeof(struct draughts_sample), error)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        add_game(rules, &games[i], threats, list_for_game(split, i));
    }
    return true;
}

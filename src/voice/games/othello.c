#include "voice/games/adapter.h"

#include "games/othello/rules/game.h"

static void listen_for(const struct game_state *state, struct grammar *grammar)
{
    (void)state;
    grammar_begin(grammar);
    grammar_allow(grammar, WORD_FILLER, FILLER_BEFORE, FILLER_BEFORE);
    listen_for_square(grammar);
    grammar_allow(grammar, WORD_FILLER, FILLER_AFTER, FILLER_AFTER);
    grammar_begin(grammar);
    grammar_need(grammar, WORD_PASS, 0, 0);
}

static double interpret(const struct game_state *state,
                        const struct tokens *tokens,
                        const struct choices *choices, bool *meant)
{
    int size = othello_size_of(state->game);
    int move = OTHELLO_PASS;
    if (tokens->count == 2 && token_is(tokens, 0, WORD_FILE) &&
        token_is(tokens, 1, WORD_NUMBER)) {
        int column = tokens->at[0].value;
        int row = tokens->at[1].value - 1;
        if (column >= size || row < 0 || row >= size) {
            return ABSURD_MOVE;
        }
        move = othello_square(size, row, column);
    } else if (tokens->count != 1 || !token_is(tokens, 0, WORD_PASS)) {
        return NO_MOVE;
    }
    for (int i = 0; i < choices->count; i++) {
        meant[i] = choices->at[i].kind == ACTION_MOVE &&
                   othello_move_of(&choices->at[i]) == move;
    }
    return ILLEGAL_MOVE;
}

static struct phrase name(const struct narrator *narrator,
                          const struct game_state *state,
                          const struct action *action)
{
    int size = othello_size_of(state->game);
    int move = othello_move_of(action);
    return move == OTHELLO_PASS
               ? WORDING(narrator, "pass")
               : wording_of_square(narrator, othello_column(size, move) + 1,
                                   othello_row(size, move) + 1);
}

static void tell(struct narrator *narrator, const struct game_state *before,
                 const struct action *action, const struct game_view *after)
{
    struct phrase seat = wording_of_seat(narrator, before, action->seat);
    struct phrase move = name(narrator, before, action);
    int other = 1 - action->seat;
    int turned = game_result(before).points[other] -
                 game_result(&after->known).points[other];
    if (othello_move_of(action) == OTHELLO_PASS) {
        SAY(narrator, "{1} has no move, and passes.", seat.text);
    } else if (turned == 0) {
        SAY(narrator, "{1} plays {2}.", seat.text, move.text);
    } else {
        SAY_COUNT(narrator,
                  TO_COUNT("{2} plays {3}, and turns one disc.",
                           "{2} plays {3}, and turns {1} discs."),
                  turned, seat.text, move.text);
    }
}

static struct board_square square(const struct narrator *narrator,
                                  const struct game_state *state, int file,
                                  int row)
{
    static const char *const discs[] = {TO_SAY("black"), TO_SAY("white"), NULL};
    struct othello_board board = othello_board_of(state);
    int at = othello_square(board.size, row - 1, file - 1);
    return (struct board_square){true, discs[othello_at(&board, at)],
                                 wording_of_square(narrator, file, row)};
}

const struct voice_adapter othello_voice = {
    .plays = othello_plays,
    .help = TO_SAY("Say a square, like {1} or {2}. To ask, say: {3}."),
    .examples = {"D 3", "Delta 3", "square Delta 3, row 3, board"},
    .score = TO_SAY("Discs: {1}."),
    .listen_for = listen_for,
    .interpret = interpret,
    .echo = echo_squares,
    .name = name,
    .tell = tell,
    .board_size = othello_size_of,
    .square = square};

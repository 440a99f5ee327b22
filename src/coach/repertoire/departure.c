#include "coach/repertoire/departure.h"

#include "coach/collection/symmetry.h"
#include "coach/preparation/wording.h"
#include "coach/review/adapter.h"

int departure_next_move(const struct record *game, int node)
{
    do {
        node = record_next(game, node);
    } while (node != RECORD_NONE &&
             game->nodes[node].action.kind != ACTION_MOVE);
    return node;
}

struct game_departure departure_of(const struct repertoire *repertoire,
                                   const struct record *game, int seat)
{
    struct game_departure last = {NEVER_IN_IT, RECORD_ROOT};
    struct record_cursor at = {RECORD_ROOT, game->start};
    if (game->start.game != repertoire->record.start.game) {
        return last;
    }
    bool numbers_pairs = review_adapter_of(at.state.game)->numbers_pairs;
    int written = numbers_pairs && game_turn(&at.state) == 1;
    for (int plies = 0;; plies++) {
        struct action pass;
        int place = repertoire_find(repertoire, position_key(&at.state));
        int next = departure_next_move(game, at.node);
        if (place != RECORD_NONE) {
            last = (struct game_departure){STAYED_IN, at.node, plies,
                                           1 + written / (1 + numbers_pairs)};
        }
        if (next == RECORD_NONE) {
            return last;
        }
        if (place != RECORD_NONE) {
            last.kind = game->nodes[next].action.seat == seat
                            ? LEFT_BY_PLAYER
                            : LEFT_BY_OPPONENT;
            if (repertoire->record.nodes[place].first_child == RECORD_NONE) {
                last.kind = RAN_OUT;
            }
        }
        written += !game_implied(&at.state, &pass);
        record_enter(game, &at, next);
    }
}

struct phrase departure_words(const struct repertoire *repertoire,
                              const struct record *game,
                              struct game_departure departure)
{
    if (departure.kind == NEVER_IN_IT || departure.kind == STAYED_IN) {
        return phrase_of(departure.kind == STAYED_IN
                             ? tr("It kept to the repertoire to its end.")
                             : tr("It never reached the repertoire."));
    }
    struct record_cursor at = record_cursor_at(game, departure.node);
    struct phrase number = phrase_of_number(departure.number);
    struct phrase played = move_words(
        game, at.node, &game->nodes[departure_next_move(game, at.node)].action);
    struct text moves = {0};
    repertoire_write_moves(repertoire, &at.state, &moves);
    struct phrase words = phrase_filled(
        departure.kind == RAN_OUT
            ? tr("The repertoire ended before move {1}, {2}.")
        : departure.kind == LEFT_BY_PLAYER
            ? tr("You left it at move {1} with {2}; it has {3}.")
            : tr("Your opponent left it at move {1} with {2}; it has {3}."),
        (const char *[3]){number.text, played.text, text_string(&moves)});
    text_free(&moves);
    return words;
}

#include "voice/games/adapter.h"

#include "games/draughts/rules/game.h"
#include "games/draughts/rules/notation.h"

enum { MOST_SPOKEN_SQUARES = 7, NO_SQUARE = -1 };

static int board_size(const struct game *game)
{
    return draughts_size(draughts_rules_of(game));
}

static int square_at(const struct game *game, int file, int row)
{
    int size = board_size(game);
    return file > size || row < 1 || row > size || (file + row) % 2
               ? NO_SQUARE
               : draughts_square(size - row, file - 1);
}

static bool find_numbered(const struct game *game, int number, int *file,
                          int *row)
{
    enum draughts_rules rules = draughts_rules_of(game);
    if (number < 1 || number > draughts_squares(rules)) {
        return false;
    }
    *file = draughts_column(draughts_numbered(rules, number)) + 1;
    *row = board_size(game) - draughts_row(draughts_numbered(rules, number));
    return true;
}

static void listen_for_path(struct grammar *grammar, int squares,
                            void (*listen)(struct grammar *grammar))
{
    grammar_begin(grammar);
    grammar_allow(grammar, WORD_FILLER, FILLER_BEFORE, FILLER_BEFORE);
    for (int i = 0; i < squares; i++) {
        if (i > 0) {
            grammar_allow(grammar, WORD_JOIN, JOIN_TO, JOIN_TAKES);
        }
        listen(grammar);
    }
    grammar_allow(grammar, WORD_FILLER, FILLER_AFTER, FILLER_AFTER);
}

static void listen_for(const struct game_state *state, struct grammar *grammar)
{
    struct draughts_board board = draughts_board_of(state);
    struct action moves[GAME_MAX_ACTIONS];
    int count = game_actions(state, game_turn(state), ACTION_MOVE, moves);
    int longest = 2;
    for (int i = 0; i < count; i++) {
        int squares =
            draughts_route_of(&board, draughts_move_of(&moves[i])).count;
        longest = squares > longest ? squares : longest;
    }
    for (int squares = 1; squares <= longest && squares <= MOST_SPOKEN_SQUARES;
         squares++) {
        listen_for_path(grammar, squares, listen_for_square);
        if (squares > 1 || !draughts_uses_letters(board.rules)) {
            listen_for_path(grammar, squares, listen_for_square_number);
        }
    }
    /* Or else "takes" would be heard as the likeliest number. */
    grammar_begin(grammar);
    grammar_need(grammar, WORD_FILE, 0, 9);
    grammar_need(grammar, WORD_JOIN, JOIN_TAKES, JOIN_TAKES);
    listen_for_square(grammar);
}

/* The squares of a phrase. Its first and last may each be a whole file. */
struct spoken_path {
    struct draughts_route route;
    draughts_bits starts;
    draughts_bits ends;
};

static draughts_bits squares_at(const struct game *game, int file,
                                int first_row, int last_row)
{
    draughts_bits squares = 0;
    for (int row = first_row; row <= last_row; row++) {
        int square = square_at(game, file, row);
        squares |= square == NO_SQUARE ? 0 : draughts_bit(square);
    }
    return squares;
}

/* Reads a square or a file, and leaves *at on its last token. What is off the
 * board or light gives no squares. */
static bool read_place(const struct game *game, const struct tokens *tokens,
                       int *at, draughts_bits *squares)
{
    bool lettered = token_is(tokens, *at, WORD_FILE);
    int file = tokens->at[*at].value + 1;
    if (is_lone_file(tokens, *at)) {
        *squares = squares_at(game, file, 1, board_size(game));
        return *at == 0 || *at == tokens->count - 1;
    }
    *at += lettered;
    int row = tokens->at[*at].value;
    *squares = lettered || find_numbered(game, row, &file, &row)
                   ? squares_at(game, file, row, row)
                   : 0;
    return token_is(tokens, *at, WORD_NUMBER);
}

/* Returns NO_MOVE if the phrase is no list of squares, and ABSURD_MOVE if one
 * is off the board or light. */
static double read_path(const struct game *game, const struct tokens *tokens,
                        struct spoken_path *path)
{
    struct draughts_route *route = &path->route;
    bool on_board = true;
    for (int i = 0; i < tokens->count; i++) {
        bool is_two = token_is(tokens, i, WORD_NUMBER) &&
                      tokens->at[i].value == 2 && i > 0 &&
                      token_is(tokens, i + 1, WORD_FILE);
        if (is_two ||
            (token_is(tokens, i, WORD_JOIN) && i + 1 < tokens->count)) {
            continue;
        }
        if (route->count == ROUTE_MAX_SQUARES ||
            !read_place(game, tokens, &i, &path->ends)) {
            return NO_MOVE;
        }
        on_board &= path->ends != 0;
        path->starts = route->count == 0 ? path->ends : path->starts;
        route->squares[route->count++] =
            path->ends ? draughts_first(path->ends) : NO_SQUARE;
    }
    if (route->count == 1 && is_lone_file(tokens, tokens->count - 1)) {
        return NO_MOVE;
    }
    return on_board ? ILLEGAL_MOVE : ABSURD_MOVE;
}

/* Marks the moves that follow a route. One square alone is where they end. */
static void mark_route(const struct draughts_board *board,
                       const struct draughts_route *route,
                       const struct choices *choices, bool *meant)
{
    struct draughts_moves moves = {0};
    struct draughts_moves matches;
    while (moves.count < choices->count &&
           choices->at[moves.count].kind == ACTION_MOVE) {
        moves.at[moves.count] = draughts_move_of(&choices->at[moves.count]);
        moves.count++;
    }
    draughts_match_path(board, &moves, route, &matches);
    for (int i = 0; i < moves.count; i++) {
        meant[i] |= route->count == 1 && move_end(board, moves.at[i]) ==
                                             draughts_bit(route->squares[0]);
        for (int k = 0; k < matches.count; k++) {
            meant[i] |= matches.at[k] == moves.at[i];
        }
    }
}

static double interpret(const struct game_state *state,
                        const struct tokens *tokens,
                        const struct choices *choices, bool *meant)
{
    struct draughts_board board = draughts_board_of(state);
    struct spoken_path path = {0};
    double weight = read_path(state->game, tokens, &path);
    if (tokens->count == 1 && draughts_uses_letters(board.rules)) {
        return NO_MOVE;
    }
    if (weight != ILLEGAL_MOVE) {
        return weight;
    }
    for (draughts_bits start = path.starts; start; start &= start - 1) {
        for (draughts_bits end = path.ends; end; end &= end - 1) {
            path.route.squares[0] = draughts_first(start);
            path.route.squares[path.route.count - 1] = draughts_first(end);
            mark_route(&board, &path.route, choices, meant);
        }
    }
    /* A slip starts at one's own piece. Few others are worth believing, as
     * "thirty-two" always sounds like "thirty to". */
    return path.route.count == 1 || board.mover & path.starts ? ILLEGAL_MOVE
                                                              : ABSURD_MOVE;
}

static struct phrase name_square(const struct narrator *narrator,
                                 enum draughts_rules rules, int square)
{
    return draughts_uses_letters(rules)
               ? wording_of_square(narrator, draughts_column(square) + 1,
                                   draughts_size(rules) - draughts_row(square))
               : phrase_of_number(draughts_number(rules, square));
}

static struct phrase name(const struct narrator *narrator,
                          const struct game_state *state,
                          const struct action *action)
{
    struct draughts_board board = draughts_board_of(state);
    struct draughts_route route =
        draughts_route_of(&board, draughts_move_of(action));
    struct phrase path = name_square(narrator, board.rules, route.squares[0]);
    for (int i = 1; i < route.count; i++) {
        path =
            WORDING(narrator, "{1} to {2}", path.text,
                    name_square(narrator, board.rules, route.squares[i]).text);
    }
    return path;
}

static void tell(struct narrator *narrator, const struct game_state *before,
                 const struct action *action, const struct game_view *after)
{
    struct phrase seat = wording_of_seat(narrator, before, action->seat);
    struct draughts_board board = draughts_board_of(before);
    draughts_move move = draughts_move_of(action);
    struct text victims = {0};
    SAY(narrator, "{1} plays {2}.", seat.text,
        name(narrator, before, action).text);
    for (draughts_bits left = move_victims(&board, move); left;
         left &= left - 1) {
        wording_list(
            &victims,
            name_square(narrator, board.rules, draughts_first(left)).text);
    }
    if (victims.length > 0) {
        wording_say_list(narrator, TO_SAY("It captures on {1}."), &victims);
    }
    if (!(move_start(&board, move) & board.kings) &&
        move_end(&board, move) & draughts_board_of(&after->known).kings) {
        SAY(narrator, "It is crowned.");
    }
}

static void tell_ending(struct narrator *narrator,
                        const struct game_state *state)
{
    static const char *const endings[] = {
        [DRAUGHTS_NO_PIECES] = TO_SAY("Every piece is taken."),
        [DRAUGHTS_BLOCKED] = TO_SAY("No piece can move."),
        [DRAUGHTS_REPEATED] = TO_SAY("The same position stood three times."),
        [DRAUGHTS_COUNTED_OUT] = TO_SAY("Neither side made progress in time.")};
    const char *ending = endings[draughts_ending_of(state)];
    if (ending) {
        SAY(narrator, ending);
    }
}

static struct board_square square(const struct narrator *narrator,
                                  const struct game_state *state, int file,
                                  int row)
{
    static const char *const pieces[][2] = {
        {TO_SAY("white man"), TO_SAY("white king")},
        {TO_SAY("black man"), TO_SAY("black king")}};
    struct draughts_board board = draughts_board_of(state);
    int at = square_at(state->game, file, row);
    if (at == NO_SQUARE) {
        return (struct board_square){0};
    }
    draughts_bits bit = draughts_bit(at);
    bool black = draughts_pieces(&board, DRAUGHTS_BLACK) & bit;
    return (struct board_square){true,
                                 (board.mover | board.other) & bit
                                     ? pieces[black][(board.kings & bit) != 0]
                                     : NULL,
                                 name_square(narrator, board.rules, at)};
}

const struct voice_adapter draughts_voice = {
    .plays = draughts_plays,
    .help = TO_SAY("Say where from and where to, like {1}, or only where to. "
                   "For a draw, say: {2}. To ask, say: {3}."),
    .examples = {"Charlie 3 to Delta 4, 32 to 28", "draw, accept, decline",
                 "square Delta 4, square 28, row 3, board"},
    .score = TO_SAY("Pieces: {1}."),
    .listen_for = listen_for,
    .interpret = interpret,
    .echo = echo_squares,
    .name = name,
    .tell = tell,
    .tell_ending = tell_ending,
    .board_size = board_size,
    .square = square,
    .find_numbered = find_numbered};

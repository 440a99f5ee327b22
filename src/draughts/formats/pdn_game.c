#include "draughts/formats/pdn_game.h"

#include "draughts/kernels/kernel.h"
#include "draughts/rules/game.h"
#include "draughts/rules/notation.h"
#include "game/format.h"
#include "game/movetext.h"

#include <math.h>
#include <string.h>

struct reader {
    struct pdn_tokens tokens;
    enum draughts_rules rules;
    struct record *record;
    struct record_cursor cursor;
    struct variations variations;
    struct text name;
    struct text value;
    char result[16]; /* as its tag gives it */
    double lead;     /* seat 0's, by the result; NAN if there is none */
    bool turned;     /* the first mover is at the bottom, whatever its colour */
    struct error *error;
};

static bool take_tag(struct reader *reader)
{
    struct scanner scanner = reader->tokens.token;
    struct record *record = reader->record;
    if (!movetext_read_tag(&scanner, &reader->name, &reader->value,
                           reader->error)) {
        return false;
    }
    const char *name = text_string(&reader->name);
    const char *value = text_string(&reader->value);
    if (string_same(name, "FEN") && *value) {
        bool ok = game_start(&record->start, record->start.game, 0, value,
                             reader->error);
        reader->cursor.state = record->start;
        return ok;
    }
    if (string_same(name, "Result")) {
        string_copy(reader->result, sizeof reader->result, value);
        movetext_read_score(&value, &reader->lead);
        return true;
    }
    return string_same(name, "SetUp") || string_same(name, "GameType") ||
           !*value || strcmp(value, "?") == 0 ||
           record_set_tag(record, name, value, reader->error);
}

/* Keeps a token as a comment, without so many characters at each end. */
static bool take_comment(struct reader *reader, int opening, int closing)
{
    const char *start = reader->tokens.token.at + opening;
    text_clear(&reader->value);
    for (; start < reader->tokens.scanner.at - closing; start++) {
        text_add_bytes(&reader->value, start, *start != '\r');
    }
    return movetext_comment(reader->record, reader->cursor.node,
                            text_editable(&reader->value), reader->error);
}

static bool read_path(struct reader *reader, const struct pdn_tokens *tokens,
                      struct draughts_route *path)
{
    const char *at = tokens->token.at;
    bool lettered = char_is_letter(*at);
    if (!draughts_read_path(reader->rules, &at, path, reader->error)) {
        return false;
    }
    /* Some sites put English draughts' Black at the bottom. */
    if (reader->rules == RULES_ENGLISH && lettered &&
        reader->record->node_count == 1 && tokens == &reader->tokens) {
        reader->turned = game_is_at_start(&reader->record->start) &&
                         draughts_row(path->squares[0]) > 3;
    }
    for (int i = 0; reader->turned && i < path->count; i++) {
        path->squares[i] = draughts_opposite(reader->rules, path->squares[i]);
    }
    int length = (int)(tokens->scanner.at - tokens->token.at);
    return at + (*at == '*') >= tokens->scanner.at ||
           FAIL(reader->error, "'%.*s' is not a move",
                length < 30 ? length : 30, tokens->token.at);
}

/* Some files give each hop as a move. No real move starts where the last one
 * ended, as the other side's piece stands there. */
static void join_hops(struct reader *reader, struct draughts_route *path)
{
    for (struct pdn_tokens ahead = reader->tokens;;) {
        enum pdn_token token = pdn_next(&ahead);
        struct draughts_route hop;
        if (token == PDN_NUMBER) {
            continue;
        }
        if (token != PDN_MOVE || !read_path(reader, &ahead, &hop) ||
            hop.squares[0] != path->squares[path->count - 1] ||
            ahead.token.at + strcspn(ahead.token.at, "x:") >=
                ahead.scanner.at ||
            path->count + hop.count > ROUTE_MAX_SQUARES) {
            return;
        }
        for (int i = 1; i < hop.count; i++) {
            path->squares[path->count++] = hop.squares[i];
        }
        reader->tokens.scanner = ahead.scanner;
    }
}

/* Results such as 4-6 look like moves, but end the game and repeat its tag. */
static bool is_odd_result(const struct reader *reader)
{
    struct pdn_tokens ahead = reader->tokens;
    return (size_t)(ahead.scanner.at - ahead.token.at) ==
               strlen(reader->result) &&
           string_starts(ahead.token.at, reader->result) &&
           pdn_next(&ahead) == PDN_END;
}

static void find_matches(const struct draughts_board *board,
                         const struct draughts_route *path,
                         struct draughts_moves *matches)
{
    struct draughts_moves moves;
    draughts_list_moves(board, &moves);
    draughts_match_path(board, &moves, path, matches);
}

/* How many of the moves that follow in this line can be played from a board. */
static int moves_that_follow(struct reader *reader, struct draughts_board board)
{
    struct pdn_tokens ahead = reader->tokens;
    int count = 0;
    for (enum pdn_token token; (token = pdn_next(&ahead)) != PDN_END &&
                               ahead.depth >= reader->tokens.depth;) {
        struct draughts_route path;
        struct draughts_moves matches;
        if (token != PDN_MOVE || ahead.depth > reader->tokens.depth) {
            continue;
        }
        if (!read_path(reader, &ahead, &path)) {
            break;
        }
        find_matches(&board, &path, &matches);
        if (matches.count != 1) {
            return count + (matches.count > 1);
        }
        board = draughts_after(&board, matches.at[0]);
        count++;
    }
    return count;
}

/* Old files give only a capture's ends. Where that fits two captures, the moves
 * after it may rule out all but one. */
static bool settle_by_sequel(struct reader *reader,
                             const struct draughts_board *board,
                             const struct draughts_route *path,
                             draughts_move *move)
{
    struct draughts_moves matches;
    struct error ambiguity = *reader->error;
    int longest = -1;
    bool settled = false;
    find_matches(board, path, &matches);
    for (int i = 0; i < matches.count; i++) {
        int length =
            moves_that_follow(reader, draughts_after(board, matches.at[i]));
        settled = length > longest || (settled && length < longest);
        *move = length > longest ? matches.at[i] : *move;
        longest = length > longest ? length : longest;
    }
    *reader->error = ambiguity;
    return settled;
}

static bool take_move(struct reader *reader)
{
    struct draughts_board board = draughts_board_of(&reader->cursor.state);
    struct draughts_route path;
    draughts_move move = 0;

    if (!read_path(reader, &reader->tokens, &path)) {
        return false;
    }
    join_hops(reader, &path);
    if (!draughts_move_of_path(&board, &path, &move, reader->error) &&
        !settle_by_sequel(reader, &board, &path, &move)) {
        return false;
    }
    struct action action = draughts_action(&board, move);
    return record_play(reader->record, &reader->cursor, &action, reader->error);
}

static bool take_token(struct reader *reader, enum pdn_token token)
{
    const char *at = reader->tokens.token.at;
    switch (token) {
    case PDN_TAG:
        return take_tag(reader);
    case PDN_COMMENT:
        return take_comment(reader, 1, *at == '{');
    case PDN_UNCLOSED_COMMENT:
        return FAIL(reader->error, "a comment's '{' is not closed");
    case PDN_MARK:
        return take_comment(reader, *at == '(', *at == '(');
    case PDN_BRACKET:
        return variations_follow(&reader->variations, *at, reader->record,
                                 &reader->cursor, reader->error);
    case PDN_RESULT:
        if (isnan(reader->lead) && reader->tokens.past_result) {
            movetext_read_score(&at, &reader->lead);
        }
        return true;
    case PDN_MOVE:
        return is_odd_result(reader) || take_move(reader);
    default:
        return true;
    }
}

/* Ends the game as its result says, if its moves did not. */
static bool finish(struct reader *reader)
{
    struct record_cursor end =
        record_cursor_at(reader->record, reader->record->end);
    const char *termination = record_tag(reader->record, "Termination");
    if (isnan(reader->lead) || !game_is_open(&end.state) ||
        (reader->lead == 0 && game_turn(&end.state) == SEAT_NONE)) {
        return true;
    }
    struct action ending = {.seat = reader->lead > 0,
                            .kind = reader->lead == 0 ? ACTION_DRAW
                                    : termination &&
                                            string_starts(termination, "time")
                                        ? ACTION_FLAG
                                        : ACTION_RESIGN};
    return record_play(reader->record, &end, &ending, reader->error);
}

static bool take_tokens(struct reader *reader)
{
    bool awaits_move = false;
    for (enum pdn_token token;
         (token = pdn_next(&reader->tokens)) != PDN_END;) {
        if (!take_token(reader, token)) {
            return false;
        }
        awaits_move = token == PDN_NUMBER;
    }
    if (awaits_move && !*reader->tokens.scanner.at) {
        return FAIL(reader->error, "the game is cut short");
    }
    return reader->variations.depth == 0
               ? finish(reader)
               : FAIL(reader->error, "a variation is not closed");
}

bool pdn_play(const struct pdn_outline *outline, enum draughts_rules rules,
              struct record *record, const char **reached, struct error *error)
{
    struct reader reader = {{outline->start, outline->start},
                            rules,
                            record,
                            .lead = NAN,
                            .error = error};
    struct draughts_board board = draughts_start(rules);
    struct game_state start = draughts_state_of(&board);
    bool ok = record_begin(record, &start, &reader.cursor, error) &&
              take_tokens(&reader);
    *reached = reader.tokens.token.at;
    error->line = reader.tokens.token.line;
    text_free(&reader.name);
    text_free(&reader.value);
    return ok;
}

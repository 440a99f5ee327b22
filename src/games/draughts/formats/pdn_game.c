#include "games/draughts/formats/pdn_game.h"

#include "base/typed.h"
#include "game/movetext.h"
#include "game/result.h"
#include "games/draughts/rules/game.h"
#include "games/draughts/rules/moves.h"
#include "games/draughts/rules/notation.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

struct pdn_reader {
    struct pdn_tokens tokens;
    enum draughts_rules rules;
    struct record *record;
    struct record_cursor cursor;
    struct movetext_place place;
    struct text name;
    struct text value;
    struct text result; /* as its tag gives it, or else its last token */
    int flips;          /* of the file's numbers against ours, as a corner */
    bool swapped;       /* the file gives each side the other's colour */
    bool turned; /* the first mover is at the bottom, whatever its colour */
    const char *after_path; /* the last that was read */
    struct error *error;
};

/* Our number for a square, from the file's. */
static int renumbered(const struct pdn_reader *reader, int number)
{
    int rows = draughts_size(reader->rules);
    int row = (number - 1) / (rows / 2);
    int column = (number - 1) % (rows / 2);
    row = reader->flips & CORNER_TOP ? rows - 1 - row : row;
    column = reader->flips & CORNER_RIGHT ? rows / 2 - 1 - column : column;
    return row * (rows / 2) + column + 1;
}

/* Adds a FEN with our numbers and colours. */
static void add_position(const struct pdn_reader *reader, const char *at,
                         struct text *out)
{
    for (const char *king = ""; *at;) {
        int first = reader->flips ? typed_number(&at) : -1;
        int last =
            first >= 0 && typed_take(&at, "-") ? typed_number(&at) : first;
        last = last < first || last > draughts_squares(reader->rules) ? first
                                                                      : last;
        for (int number = first; first >= 0 && number <= last; number++) {
            text_printf(out, "%s%s%d", number > first ? "," : "",
                        number > first ? king : "", renumbered(reader, number));
        }
        if (first < 0) {
            bool swaps = reader->swapped && (*at == 'W' || *at == 'B');
            king = *at == 'K' ? "K" : "";
            text_add_char(out, (char)(swaps ? 'W' + 'B' - *at : *at));
            at++;
        }
    }
}

static bool take_position(struct pdn_reader *reader, const char *value)
{
    struct record *record = reader->record;
    struct text position = {0};
    add_position(reader, value, &position);
    bool ok = position.failed
                  ? FAIL_NO_MEMORY(reader->error)
                  : game_start(&record->start, record->start.game, 0,
                               text_string(&position), reader->error);
    reader->cursor.state = record->start;
    text_free(&position);
    return ok;
}

static bool take_tag(struct pdn_reader *reader)
{
    struct scanner scanner = reader->tokens.token;
    struct record *record = reader->record;
    char other[64];
    if (!movetext_read_tag(&scanner, &reader->name, &reader->value,
                           reader->error)) {
        return false;
    }
    const char *name = text_string(&reader->name);
    const char *value = text_string(&reader->value);
    if (string_same(name, "FEN") && *value) {
        return take_position(reader, value);
    }
    if (string_same(name, "Result")) {
        text_clear(&reader->result);
        text_add(&reader->result,
                 reader->value.data ? string_trim(reader->value.data) : "");
        return true;
    }
    if (reader->swapped &&
        (string_starts(name, "White") || string_starts(name, "Black"))) {
        snprintf(other, sizeof other, "%s%s",
                 string_starts(name, "W") ? "Black" : "White",
                 name + strlen("White"));
        name = other;
    }
    return string_same(name, "SetUp") || string_same(name, "GameType") ||
           movetext_set_tag(record, record->start.game, name, value,
                            reader->error);
}

/* Keeps the token from `start` on as a comment, without its closing bracket. */
static bool take_comment(struct pdn_reader *reader, const char *start,
                         bool closes)
{
    size_t length = (size_t)(reader->tokens.scanner.at - closes - start);
    if (!movetext_check_length(length, reader->error)) {
        return false;
    }
    text_clear(&reader->value);
    text_add_bytes(&reader->value, start, length);
    return movetext_take_comment(&reader->place, reader->record,
                                 reader->cursor.node,
                                 text_editable(&reader->value), reader->error);
}

/* Some programs run a remark into the move before it. */
static bool is_remark(const char *at)
{
    return char_is_letter(at[0]) && char_is_letter(at[1]) &&
           char_is_letter(at[2]);
}

static bool read_path(struct pdn_reader *reader,
                      const struct pdn_tokens *tokens,
                      struct draughts_route *path)
{
    const char *at = tokens->token.at;
    bool lettered = char_is_letter(typed_char(at));
    if (!movetext_check_length((size_t)(tokens->scanner.at - at),
                               reader->error) ||
        !draughts_read_path(reader->rules, &at, path, reader->error)) {
        return false;
    }
    /* Some sites put English draughts' Black at the bottom. */
    if (reader->rules == RULES_ENGLISH && lettered &&
        reader->record->node_count == 1 && tokens == &reader->tokens) {
        reader->turned = game_is_at_start(&reader->record->start) &&
                         draughts_row(path->squares[1]) > 3;
    }
    for (int i = 0; reader->turned && i < path->count; i++) {
        path->squares[i] = draughts_opposite(reader->rules, path->squares[i]);
    }
    if (reader->turned && path->from_file) {
        path->from_file = draughts_size(reader->rules) + 1 - path->from_file;
    }
    for (int i = 0; reader->flips && !lettered && i < path->count; i++) {
        int number = draughts_number(reader->rules, path->squares[i]);
        path->squares[i] =
            draughts_numbered(reader->rules, renumbered(reader, number));
    }
    reader->after_path = at;
    int length = (int)(tokens->scanner.at - tokens->token.at);
    return at + (*at == '*') >= tokens->scanner.at || is_remark(at) ||
           FAIL(reader->error, "'%.*s' is not a move",
                length < 30 ? length : 30, tokens->token.at);
}

static bool is_capture(const struct pdn_tokens *tokens)
{
    const char *sign = typed_until(tokens->token.at, "x:-");
    return sign < tokens->scanner.at && typed_char(sign) != '-';
}

/* Some files give each hop as a move. No real move starts where the last one
 * ended, as the other side's piece stands there. */
static void join_hops(struct pdn_reader *reader, struct draughts_route *path)
{
    for (struct pdn_tokens ahead = reader->tokens;;) {
        enum pdn_token token = pdn_next(&ahead);
        struct draughts_route hop;
        if (token == PDN_NUMBER) {
            continue;
        }
        if (token != PDN_MOVE || !read_path(reader, &ahead, &hop) ||
            hop.from_file || hop.squares[0] != path->squares[path->count - 1] ||
            !is_capture(&ahead) ||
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
static bool is_odd_result(const struct pdn_reader *reader)
{
    struct pdn_tokens ahead = reader->tokens;
    return (size_t)(ahead.scanner.at - ahead.token.at) ==
               reader->result.length &&
           string_starts(ahead.token.at, text_string(&reader->result)) &&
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
static int moves_that_follow(struct pdn_reader *reader,
                             struct draughts_board board)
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
static bool settle_by_sequel(struct pdn_reader *reader,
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

static bool take_move(struct pdn_reader *reader)
{
    struct draughts_board board = draughts_board_of(&reader->cursor.state);
    struct draughts_route path;
    draughts_move move = 0;

    if (!read_path(reader, &reader->tokens, &path)) {
        return false;
    }
    const char *remark = reader->after_path;
    bool has_remark = remark < reader->tokens.scanner.at && is_remark(remark);
    join_hops(reader, &path);
    if (!draughts_move_of_path(&board, &path, &move, reader->error) &&
        !settle_by_sequel(reader, &board, &path, &move)) {
        return false;
    }
    struct action action = draughts_action(&board, move);
    return record_play(reader->record, &reader->cursor, &action,
                       reader->error) &&
           movetext_take_move(&reader->place, reader->record,
                              reader->cursor.node, reader->error) &&
           (!has_remark || take_comment(reader, remark, false));
}

/* The token counts where the tag says nothing. */
static void note_result(struct pdn_reader *reader, const char *at,
                        size_t length)
{
    if (!strcspn(text_string(&reader->result), "*?")) {
        text_clear(&reader->result);
        text_add_bytes(&reader->result, at, length);
    }
}

static bool take_result(struct pdn_reader *reader)
{
    const char *at = reader->tokens.token.at;
    const char *end = reader->tokens.scanner.at;
    if (reader->tokens.past_result ||
        movetext_brackets_result(&reader->place, end)) {
        note_result(reader, at, (size_t)(end - at));
        return true;
    }
    return *at == '*' || take_comment(reader, at, false);
}

/* Such as "draw" or "1/2", where a move was expected. */
static bool take_other_result(struct pdn_reader *reader)
{
    char written[RESULT_SIZE];
    const char *end = reader->tokens.token.at;
    if (!result_read_line(reader->cursor.state.game, &end,
                          text_string(&reader->result), written)) {
        return false;
    }
    reader->tokens.scanner = (struct scanner){end, reader->tokens.token.line};
    note_result(reader, written, strlen(written));
    return true;
}

static bool take_token(struct pdn_reader *reader, enum pdn_token token)
{
    const char *at = reader->tokens.token.at;
    switch (token) {
    case PDN_TAG:
        return take_tag(reader);
    case PDN_COMMENT:
        return take_comment(reader, at + 1, *at != ';');
    case PDN_UNCLOSED_COMMENT:
        return FAIL(reader->error, "a comment's '{' is not closed");
    case PDN_MARK:
        return movetext_mark(
            reader->record, reader->cursor.node, at + (*at == '('),
            reader->tokens.scanner.at - (*at == '('), reader->error);
    case PDN_BRACKET:
        return movetext_take_bracket(&reader->place, *at, reader->record,
                                     &reader->cursor, reader->error);
    case PDN_RESULT:
        return take_result(reader);
    case PDN_MOVE:
        if (string_starts(at, "/FEN")) {
            return FAIL(reader->error,
                        "/FEN sets up a new position among the moves; start a "
                        "new game there, with a FEN tag");
        }
        return is_odd_result(reader) || take_move(reader) ||
               take_other_result(reader);
    default:
        return true;
    }
}

/* Ends the game as its result says, if its moves did not. */
static bool finish(struct pdn_reader *reader)
{
    struct record_cursor end =
        record_cursor_at(reader->record, reader->record->end);
    const char *termination = record_tag(reader->record, "Termination");
    const char *written = text_string(&reader->result);
    double lead = result_lead(end.state.game, written);
    bool ends = !isnan(lead) && game_is_open(&end.state) &&
                (lead != 0 || game_turn(&end.state) != SEAT_NONE);
    enum action_kind loss = termination && string_starts(termination, "time")
                                ? ACTION_FLAG
                                : ACTION_RESIGN;
    struct action ending = {.seat = lead > 0,
                            .kind = lead == 0 ? ACTION_DRAW : loss};
    return (!reader->result.failed || FAIL_NO_MEMORY(reader->error)) &&
           (!ends ||
            record_play(reader->record, &end, &ending, reader->error)) &&
           result_keep(reader->record, &end.state, written, reader->error);
}

static bool take_tokens(struct pdn_reader *reader)
{
    for (enum pdn_token token;
         (token = pdn_next(&reader->tokens)) != PDN_END;) {
        if (!take_token(reader, token)) {
            return false;
        }
    }
    return reader->place.variations.depth == 0
               ? finish(reader)
               : FAIL(reader->error, "a variation is not closed");
}

static bool play(const struct pdn_outline *outline, enum draughts_rules rules,
                 int flips, struct record *record, const char **reached,
                 struct error *error)
{
    char starter = *draughts_colour_name(draughts_starter(rules));
    struct pdn_reader reader = {{outline->start, outline->start},
                                rules,
                                record,
                                .flips = flips,
                                .swapped = outline->starter &&
                                           outline->starter != starter,
                                .error = error};
    struct draughts_board board = draughts_start(rules);
    struct game_state start = draughts_state_of(&board);
    bool ok = record_begin(record, &start, &reader.cursor, error) &&
              take_tokens(&reader);
    *reached = reader.tokens.token.at;
    error->line = reader.tokens.token.line;
    text_free(&reader.name);
    text_free(&reader.value);
    text_free(&reader.result);
    text_free(&reader.place.preface);
    return ok;
}

/* Some sites declare one numbering and write the usual one. */
bool pdn_play(const struct pdn_outline *outline, enum draughts_rules rules,
              struct record *record, const char **reached, struct error *error)
{
    int usual = rules == RULES_ENGLISH ? CORNER_RIGHT : CORNER_TOP;
    if (outline->corner == NO_CORNER || outline->corner == usual) {
        return play(outline, rules, 0, record, reached, error);
    }
    const char *declared_reached = NULL;
    struct error declared;
    if (play(outline, rules, outline->corner ^ usual, record, &declared_reached,
             &declared)) {
        return true;
    }
    record_free(record);
    bool ok = play(outline, rules, 0, record, reached, error);
    *error = !ok && declared_reached > *reached ? declared : *error;
    return ok;
}

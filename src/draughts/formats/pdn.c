/* Where a game does not name its rules, each rule set tries it. A short game
 * fits several, so the one that fits most of the file wins. */
#include "draughts/formats/formats.h"

#include "base/file.h"
#include "draughts/formats/pdn_game.h"
#include "draughts/rules/game.h"
#include "draughts/rules/notation.h"
#include "game/movetext.h"

#include <stdlib.h>
#include <string.h>

static bool try_rules(const struct pdn_outline *outline,
                      enum draughts_rules rules, const char **reached)
{
    struct record record = {0};
    struct error unused;
    *reached = outline->start.at;
    bool ok = (!outline->lettered || rules != RULES_ENGLISH) &&
              pdn_play(outline, rules, &record, reached, &unused);
    record_free(&record);
    return ok;
}

static void count_votes(const char *text, int votes[RULES_COUNT])
{
    enum { ENOUGH_GAMES = 200 };
    struct scanner scanner = {text, 1};
    for (int games = 0; *scanner.at && games < ENOUGH_GAMES; games++) {
        struct pdn_outline outline = pdn_outline(scanner);
        for (int rules = 0; !outline.refused && rules < RULES_COUNT; rules++) {
            const char *reached = NULL;
            votes[rules] += outline.rules < RULES_COUNT
                                ? outline.rules == rules
                                : try_rules(&outline, rules, &reached);
        }
        scanner = outline.end;
    }
}

/* How well the notation suits a rule set, from 0 to 3. */
static int suitability(const struct pdn_outline *outline,
                       enum draughts_rules rules)
{
    static const int numbered[] = {1, 2, 0, 3};
    static const int lettered[] = {2, 0, 1, 0};
    return outline->colons && rules == RULES_RUSSIAN
               ? 3
               : (outline->lettered ? lettered : numbered)[rules];
}

/* The best that fits, or else the one that comes furthest. */
static enum draughts_rules guess_rules(const struct pdn_outline *outline,
                                       const int votes[RULES_COUNT])
{
    enum draughts_rules best = RULES_BRAZILIAN;
    int64_t best_merit = -1;
    for (int rules = 0; rules < RULES_COUNT; rules++) {
        const char *reached = NULL;
        reached =
            try_rules(outline, rules, &reached) ? outline->end.at + 1 : reached;
        int64_t merit = 4096 * (int64_t)(reached - outline->start.at) +
                        4 * (int64_t)votes[rules] + suitability(outline, rules);
        /* A bare position says too little to outvote the file. */
        merit += outline->has_moves ? 0 : (int64_t)votes[rules] << 40;
        best = merit > best_merit ? (enum draughts_rules)rules : best;
        best_merit = merit > best_merit ? merit : best_merit;
    }
    return best;
}

static void read_games(const struct format_input *input)
{
    int votes[RULES_COUNT] = {0};
    bool voted = false;
    bool more = true;
    for (struct scanner scanner = {input->text, 1}; more && *scanner.at;) {
        struct pdn_outline outline = pdn_outline(scanner);
        struct record record = {0};
        struct error error = outline.refusal;
        const char *reached = NULL;
        bool named = outline.rules < RULES_COUNT;
        bool guessed = !named && !outline.refused &&
                       !(input->game && draughts_plays(input->game));
        scanner = outline.end;
        if (outline.empty) {
            continue;
        }
        if (guessed && !voted) {
            count_votes(input->text, votes);
            voted = true;
        }
        int rules = named || outline.refused
                        ? outline.rules
                        : (int)(guessed ? guess_rules(&outline, votes)
                                        : draughts_rules_of(input->game));
        bool ok = !outline.refused &&
                  pdn_play(&outline, rules, &record, &reached, &error);
        if (!ok && guessed) {
            int line = error.line;
            (void)FAIL_AT(&error, line, "%s (read as %s, which fits it best)",
                          error.message, draughts_games[rules].title);
        }
        more = format_deliver(input, ok, &record, &error);
    }
}

/* Othello's squares have letters too, but its games start on a light one or in
 * the centre. */
static bool looks_like_a_move(const struct pdn_tokens *tokens)
{
    const char *at = tokens->token.at;
    struct draughts_route path;
    struct error unused;
    if (!char_is_letter(*at)) {
        return draughts_read_path(RULES_INTERNATIONAL, &at, &path, &unused);
    }
    return !string_starts(at, "d4") && !string_starts(at, "e5") &&
           draughts_read_path(RULES_BRAZILIAN, &at, &path, &unused) &&
           at <= tokens->scanner.at && path.count == 2 &&
           abs(draughts_row(path.squares[0]) - draughts_row(path.squares[1])) ==
               1;
}

static bool recognises(const struct format_input *input)
{
    if (!input->text || string_starts(string_skip_space(input->text), "(;")) {
        return false;
    }
    bool told = input->game && draughts_plays(input->game);
    bool hinted = told || string_same(file_extension(input->path), "pdn");
    for (struct pdn_tokens tokens = {{input->text, 1}}; *tokens.scanner.at;
         tokens = (struct pdn_tokens){tokens.scanner}) {
        const char *result = "";
        for (enum pdn_token token; (token = pdn_next(&tokens)) != PDN_END;) {
            const char *at = tokens.token.at;
            const char *value =
                token == PDN_TAG ? at + strcspn(at, "\"\n") : "";
            value = string_skip_space(value + (*value == '"'));
            /* A score such as 40-24 is no move. */
            if (token == PDN_MOVE &&
                strncmp(at, result, (size_t)(tokens.scanner.at - at)) != 0) {
                return hinted || (!input->game && looks_like_a_move(&tokens));
            }
            if (string_starts(at, "[GameType ")) {
                return true;
            }
            if (string_starts(at, "[FEN ") && *value && *value != '"') {
                return hinted || *string_skip_space(value + 1) == ':';
            }
            result = string_starts(at, "[Result ") ? value : result;
        }
    }
    return hinted;
}

static void write_move(const struct game_state *state,
                       const struct action *action, struct text *out)
{
    size_t at = out->length;
    game_write_action(state, action, out);
    for (; draughts_rules_of(state->game) == RULES_RUSSIAN && at < out->length;
         at++) {
        out->data[at] = (char)(out->data[at] == 'x' ? ':' : out->data[at]);
    }
}

/* PDN cannot escape a brace, so wide ones stand in. */
static void write_comment(const char *comment, struct text *out)
{
    for (; *comment; comment++) {
        if (*comment == '{' || *comment == '}') {
            text_add(out, *comment == '{' ? "\uff5b" : "\uff5d");
        } else {
            text_add_bytes(out, " ", string_starts(comment, "[Event "));
            text_add_char(out, *comment);
        }
    }
}

static bool write_game(const struct record *record, struct text *out,
                       struct error *error)
{
    static const char *const leading[] = {"Event", "Site",  "Date", "Round",
                                          "White", "Black", NULL};
    static const char *const types[] = {"26", "20", "25", "21"};
    static const char *const results[2][3] = {{"1/2-1/2", "1-0", "0-1"},
                                              {"1-1", "2-0", "0-2"}};
    static const struct movetext_style style = {write_move, write_comment,
                                                true};
    const struct game *game = record->start.game;
    if (!draughts_plays(game)) {
        return FAIL(error, "this format is for draughts, not %s", game->title);
    }
    struct draughts_board board = draughts_board_of(&record->start);
    struct record_cursor end = record_cursor_at(record, record->end);
    struct game_result outcome = game_result(&end.state);
    const char *result =
        outcome.over
            ? results[board.rules == RULES_INTERNATIONAL][outcome.winner + 1]
            : "*";
    movetext_write_tags(record, leading, result, out);
    movetext_write_tag("GameType", types[board.rules], out);
    if (!game_is_at_start(&record->start)) {
        text_add(out, "[FEN \"");
        game->write_position(&record->start, out);
        text_add(out, "\"]\n");
    }
    movetext_write(record, &style, draughts_seat(board.rules, board.turn),
                   result, out);
    return !out->failed || FAIL_NO_MEMORY(error);
}

const struct format pdn_format = {"PDN", "pdn", recognises, read_games,
                                  write_game};

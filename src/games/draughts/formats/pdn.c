/* Where a game does not name its rules, each rule set tries it. A short game
 * fits several, so the rest of the file has a say. */
#include "games/draughts/formats/pdn_game.h"

#include "base/file.h"
#include "base/typed.h"
#include "games/draughts/formats/rule_sets.h"
#include "games/draughts/rules/game.h"
#include "games/draughts/rules/notation.h"

#include <stdlib.h>
#include <string.h>

/* How far each rule set comes in a game. */
struct rules_trial {
    const char *reached[RULES_COUNT];
    unsigned fitting;
};

/* What a file's first games show. */
struct poll {
    bool taken;
    int named[RULES_COUNT];
    int unnamed; /* the rest is of these */
    int fits[RULES_COUNT];
    int misfits;
};

static struct rules_trial try_rules(const struct pdn_outline *outline)
{
    struct rules_trial trial = {0};
    for (int rules = 0; rules < RULES_COUNT; rules++) {
        struct record record = {0};
        struct error unused;
        trial.reached[rules] = outline->start.at;
        if ((!outline->lettered || rules != RULES_ENGLISH) &&
            pdn_play(outline, rules, &record, &trial.reached[rules], &unused)) {
            trial.reached[rules] = outline->end.at + 1;
            trial.fitting |= 1U << rules;
        }
        record_free(&record);
    }
    return trial;
}

static struct poll take_poll(const char *text)
{
    enum { ENOUGH_GAMES = 200 };
    struct poll poll = {.taken = true};
    struct scanner scanner = {text, 1};
    for (int games = 0; *scanner.at && games < ENOUGH_GAMES; games++) {
        struct pdn_outline outline = pdn_outline(scanner);
        scanner = outline.end;
        if (outline.rules < RULES_COUNT) {
            poll.named[outline.rules]++;
        } else if (!outline.refused && !outline.empty) {
            unsigned fitting = try_rules(&outline).fitting;
            poll.unnamed++;
            poll.misfits += !fitting;
            for (int rules = 0; rules < RULES_COUNT; rules++) {
                poll.fits[rules] += (int)(fitting >> rules & 1);
            }
        }
    }
    return poll;
}

/* How well the notation suits a rule set, from 0 to 3. */
static int suitability(const struct pdn_outline *outline,
                       enum draughts_rules rules)
{
    static const int numbered[] = {1, 2, 0, 3};
    static const int lettered[] = {2, 0, 1, 0};
    if (outline->colons && rules == RULES_RUSSIAN) {
        return 3;
    }
    return (outline->lettered ? lettered : numbered)[rules];
}

/* The best that fits, or else the one that comes furthest. */
static enum draughts_rules guess_rules(const struct pdn_outline *outline,
                                       const struct rules_trial *trial,
                                       const struct poll *poll)
{
    enum draughts_rules best = RULES_BRAZILIAN;
    int64_t best_merit = -1;
    for (int rules = 0; rules < RULES_COUNT; rules++) {
        int64_t votes = poll->named[rules] + poll->fits[rules];
        int64_t merit =
            4096 * (int64_t)(trial->reached[rules] - outline->start.at) +
            4 * votes + suitability(outline, rules);
        /* A bare position says too little to outvote a file of games. */
        merit += outline->has_moves || poll->unnamed < 10 ? 0 : votes << 40;
        best = merit > best_merit ? (enum draughts_rules)rules : best;
        best_merit = merit > best_merit ? merit : best_merit;
    }
    return best;
}

/* A rival is out if the file is plainly of the rules taken, and several of its
 * games do not fit the rival. Where many games fit nothing, the file is likely
 * of rules that Parlour does not play, and those that fit do so by chance. */
static bool is_settled(const struct poll *poll, enum draughts_rules taken,
                       unsigned fitting)
{
    enum { SEVERAL = 3 };
    bool is_plain = 10 * poll->fits[taken] >= 9 * poll->unnamed;
    bool settled =
        poll->misfits < SEVERAL || 4 * poll->misfits <= poll->unnamed;
    for (int rival = 0; rival < RULES_COUNT; rival++) {
        settled &=
            rival == (int)taken || !(fitting >> rival & 1) ||
            (is_plain && poll->fits[rival] + SEVERAL <= poll->fits[taken]);
    }
    return settled;
}

static bool play_unnamed(const struct format_input *input,
                         const struct pdn_outline *outline, struct poll *poll,
                         struct record *record, struct error *error)
{
    const char *reached = NULL;
    struct rules_trial trial = {0};
    if (rules_asked_for(input, 0) == RULES_COUNT) {
        trial = try_rules(outline);
    }
    if (rules_asked_for(input, trial.fitting) < RULES_COUNT) {
        return pdn_play(outline, draughts_rules_of(input->game), record,
                        &reached, error);
    }
    *poll = poll->taken ? *poll : take_poll(input->text);
    enum draughts_rules rules = guess_rules(outline, &trial, poll);
    if (!pdn_play(outline, rules, record, &reached, error)) {
        int line = error->line;
        return FAIL_AT(error, line, "%s (read as %s, which fits it best)",
                       error->message, draughts_games[rules].title);
    }
    return is_settled(poll, rules, trial.fitting) ||
           rules_mark_guess(record, trial.fitting, error);
}

static void read_games(const struct format_input *input)
{
    struct poll poll = {0};
    bool more = true;
    for (struct scanner scanner = {input->text, 1}; more && *scanner.at;) {
        struct pdn_outline outline = pdn_outline(scanner);
        struct record record = {0};
        struct error error = outline.refusal;
        const char *reached = NULL;
        int line = scanner.line;
        scanner = outline.end;
        if (outline.empty) {
            continue;
        }
        bool ok =
            !outline.refused &&
            (outline.rules < RULES_COUNT
                 ? pdn_play(&outline, outline.rules, &record, &reached, &error)
                 : play_unnamed(input, &outline, &poll, &record, &error));
        record.line = line +
                      string_line_at(outline.start.at,
                                     strspn(outline.start.at, " \t\n")) -
                      1;
        more = format_deliver(input, ok, &record, &error);
    }
}

/* Bare moves that make no one game may be a game a line, as `openings` prints
 * them. If nearly every line is, this gives them with PDN's ends. */
static bool split_into_lines(const char *text, struct text *games)
{
    struct pdn_outline whole = pdn_outline((struct scanner){text, 1});
    if (!whole.is_bare || try_rules(&whole).fitting) {
        return false;
    }
    struct text line = {0};
    for (struct scanner scanner = {text, 1}; scanner_line(&scanner, &line);) {
        const char *moves = text_string(&line);
        bool has_moves = pdn_outline((struct scanner){moves, 1}).has_moves;
        text_printf(games, "%s%s\n", moves, has_moves ? " *" : "");
    }
    struct poll poll = take_poll(text_string(games));
    bool is_list = !line.failed && !games->failed && poll.unnamed > 1 &&
                   10 * poll.misfits <= poll.unnamed;
    text_free(&line);
    return is_list;
}

void pdn_read(const struct format_input *input)
{
    struct text games = {0};
    struct format_input split = *input;
    if (split_into_lines(input->text, &games)) {
        split.text = text_string(&games);
    }
    read_games(&split);
    text_free(&games);
}

/* Othello's squares have letters too, but its games start on a light one or in
 * the centre. */
static bool looks_like_a_move(const struct pdn_tokens *tokens)
{
    const char *at = tokens->token.at;
    struct draughts_route path;
    struct error unused;
    if (!char_is_letter(typed_char(at))) {
        return draughts_read_path(RULES_INTERNATIONAL, &at, &path, &unused);
    }
    return !string_starts(at, "d4") && !string_starts(at, "e5") &&
           draughts_read_path(RULES_BRAZILIAN, &at, &path, &unused) &&
           at <= tokens->scanner.at && path.count == 2 &&
           (path.from_file || abs(draughts_row(path.squares[0]) -
                                  draughts_row(path.squares[1])) == 1);
}

bool pdn_recognises(const struct format_input *input)
{
    const char *start = input->text ? string_skip_space(input->text) : NULL;
    /* SGF, GGF and JSON have brackets too. */
    if (!start || string_starts(start, "(;") ||
        (strchr("[{", *start) && start[strspn(start, "[{ \t\n")] == '"')) {
        return false;
    }
    bool hinted = rules_asked_for(input, 0) < RULES_COUNT ||
                  string_same(file_extension(input->path), "pdn");
    for (struct pdn_tokens tokens = {{input->text, 1}}; *tokens.scanner.at;
         tokens = (struct pdn_tokens){tokens.scanner}) {
        const char *result = "";
        for (enum pdn_token token; (token = pdn_next(&tokens)) != PDN_END;) {
            const char *at = tokens.token.at;
            const char *value = token == PDN_TAG ? movetext_tag_value(at) : "";
            /* A score such as 40-24 is no move. */
            if (token == PDN_MOVE &&
                strncmp(at, result, (size_t)(tokens.scanner.at - at)) != 0) {
                return hinted || looks_like_a_move(&tokens);
            }
            if (movetext_is_tag(at, "GameType")) {
                return !string_starts(value, "50"); /* which is Othello */
            }
            if (movetext_is_tag(at, "FEN") && *value &&
                typed_char(value) != '"') {
                return hinted || *string_skip_space(typed_next(value)) == ':';
            }
            result = movetext_is_tag(at, "Result") ? value : result;
        }
    }
    return hinted;
}

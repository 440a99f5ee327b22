#include "coach/review/commentary.h"

#include "base/binary.h"
#include "coach/endings/forecast.h"
#include "coach/review/old_notes.h"

#include <math.h>
#include <string.h>

/* Other programs hide such a command in a comment. */
#define REVIEW_SIGNATURE " [%review "

enum { DRAW_TO_LOSS, WIN_TO_DRAW, WIN_TO_LOSS };
static const char *const changes[] = {
    [DRAW_TO_LOSS] = TO_TRANSLATE("It turns a draw into a loss."),
    [WIN_TO_DRAW] = TO_TRANSLATE("It turns a win into a draw."),
    [WIN_TO_LOSS] = TO_TRANSLATE("It turns a win into a loss.")};

const char *grade_title(enum grade grade)
{
    static const char *const titles[GRADE_COUNT] = {
        TO_TRANSLATE("Not judged"), TO_TRANSLATE("The only move"),
        TO_TRANSLATE("Best move"),  TO_TRANSLATE("Good move"),
        TO_TRANSLATE("Inaccuracy"), TO_TRANSLATE("Mistake"),
        TO_TRANSLATE("Blunder")};
    return titles[grade];
}

const char *grade_mark(enum grade grade)
{
    static const char *const marks[GRADE_COUNT] = {[GRADE_INACCURACY] = "?!",
                                                   [GRADE_MISTAKE] = "?",
                                                   [GRADE_BLUNDER] = "??"};
    return marks[grade] ? marks[grade] : "";
}

void write_points(const struct review *review, double points, bool exact,
                  struct text *out)
{
    int decimals = exact ? 0 : review->adapter->decimals;
    double parts = pow(10, decimals);
    /* Adding 0 takes the sign off a -0. */
    text_printf(out, "%.*f", decimals, round(points * parts) / parts + 0.0);
}

static const char *change_of_result(const struct judged_move *move)
{
    const struct comparison *both = &move->comparison;
    if (!judged_is_exact(move) || move->swing <= 0) {
        return "";
    }
    int from_win = both->played.score == 0 ? WIN_TO_DRAW : WIN_TO_LOSS;
    return tr(changes[both->best.score == 0 ? DRAW_TO_LOSS : from_win]);
}

static void add_sentence(const char *sentence, struct text *out)
{
    if (*sentence && out->length > 0 &&
        !char_is_space(out->data[out->length - 1])) {
        text_add_char(out, ' ');
    }
    text_add(out, sentence);
}

void write_reason(const struct review *review, const struct judged_move *move,
                  struct text *out)
{
    if (move->grade >= GRADE_INACCURACY && review->adapter->reason) {
        add_sentence(
            review->adapter->reason(&move->before, &move->comparison).text,
            out);
    }
    add_sentence(change_of_result(move), out);
    const struct comparison *both = &move->comparison;
    if (*change_of_result(move) && both->best.score > 0 && both->best.plies) {
        add_sentence(TR("There was a win in {1}.",
                        DIGITS(player_moves_to_end(both->best.plies))),
                     out);
    }
    if (*change_of_result(move) && both->played.score < 0) {
        add_sentence(forecast_length_words(
                         move->before.game,
                         forecast_in(&move->before, both->played.plies))
                         .text,
                     out);
    }
}

void write_loss(const struct review *review, const struct judged_move *move,
                struct text *out)
{
    struct text amount = {0};
    /* Between bare results there is no amount to give. */
    if (!judged_is_exact(move) || review->adapter->proven_win == 0) {
        write_points(review, move->loss, judged_is_exact(move), &amount);
        char *point = amount.data ? strchr(amount.data, '.') : NULL;
        if (point) {
            *point = language_in_use()->decimal_sign;
        }
        add_sentence(TR(review->adapter->loss_sentence, text_string(&amount)),
                     out);
    }
    text_free(&amount);
}

void write_verdict(const struct review *review, const struct judged_move *move,
                   struct text *out)
{
    const struct appraisal *best = &move->comparison.best;
    struct text better = {0};
    write_reason(review, move, out);
    write_loss(review, move, out);
    if (best->length > 0) {
        game_write_action(&move->before, best->line, &better);
    }
    add_sentence(best->length > 0 ? TR("Better was {1}.", text_string(&better))
                                  : tr("It was better not to call."),
                 out);
    text_free(&better);
}

struct phrase lead_words(const struct review *review,
                         const struct judged_move *move)
{
    const struct review_adapter *adapter = review->adapter;
    const struct appraisal *played = &move->comparison.played;
    const struct game *game = move->before.game;
    int seat = move->action.seat;
    double lead = review_lead(review, move, seat);
    if (isnan(lead)) {
        return phrase_of("");
    }
    int decimals = played->exact ? 0 : adapter->decimals;
    if (adapter->has_hidden_cards) {
        return TR_WITH("Lead now: {1}.",
                       phrase_of_real(lead, decimals, true).text);
    }
    if (fabs(lead) * pow(10, decimals) < 0.5) {
        return phrase_of(played->exact ? tr("Now it is a draw with best play.")
                                       : tr("The game is now level."));
    }
    const char *leader = tr(game->seat_names[lead > 0 ? seat : !seat]);
    struct phrase amount = phrase_of_real(fabs(lead), decimals, false);
    if (!played->exact) {
        return TR_WITH("Lead now: {2} for {1}.", leader, amount.text);
    }
    if (adapter->proven_win == 0) {
        return TR_WITH("Best play now wins by {2} for {1}.", leader,
                       amount.text);
    }
    if (*change_of_result(move) && played->plies) {
        return phrase_of(""); /* the reason has said so */
    }
    return played->plies ? forecast_length_words(
                               game, forecast_in(&move->before, played->plies))
                         : TR_WITH("Best play now wins for {1}.", leader);
}

/* It goes with those very words, so a note that someone has reworded is theirs.
 */
static void add_signature(const char *words, size_t length, struct text *out)
{
    text_printf(out, "%s%06x]", REVIEW_SIGNATURE,
                (unsigned)(binary_hash(words, length) >> 40));
}

static void write_note(const struct review *review,
                       const struct judged_move *move, struct text *out)
{
    /* On a line of its own, PDN writes the mark straight after the move. */
    text_printf(out, "%s\n", grade_mark(move->grade));
    size_t start = out->length;
    write_verdict(review, move, out);
    if (!out->failed) {
        add_signature(out->data + start, out->length - start, out);
    }
}

/* The end of the note that starts a line, or NULL. */
static const char *signed_note_end(const char *line)
{
    const char *mark = strstr(line, REVIEW_SIGNATURE);
    const char *end = line + strcspn(line, "\n");
    struct text signature = {0};
    if (!mark || mark > end) {
        return NULL;
    }
    add_signature(line, (size_t)(mark - line), &signature);
    bool is_ours = signature.length == (size_t)(end - mark) &&
                   string_starts(mark, text_string(&signature));
    text_free(&signature);
    return is_ours ? end : NULL;
}

/* The length of what write_note() wrote at the start of a text, or 0. */
static size_t note_length(const char *text)
{
    const char *at = text;
    for (enum grade grade = GRADE_INACCURACY; grade < GRADE_COUNT; grade++) {
        size_t length = strlen(grade_mark(grade));
        if (string_starts(text, grade_mark(grade)) && text[length] == '\n') {
            at = text + length + 1;
        }
    }
    const char *end = signed_note_end(at);
    end = end ? end : old_note_end(at);
    return end ? (size_t)(end - text) : 0;
}

void add_without_notes(struct text *out, const char *comment)
{
    const char *separator = "";
    for (const char *line = comment; line;) {
        size_t length = note_length(line);
        if (length == 0) {
            length = strcspn(line, "\n");
            text_printf(out, "%s%.*s", separator, (int)length, line);
            separator = "\n";
        }
        line = line[length] ? line + length + 1 : NULL;
    }
}

static bool remove_notes(struct record *record, int node, struct error *error)
{
    struct text kept = {0};
    add_without_notes(&kept, record->nodes[node].comment);
    bool ok = kept.failed
                  ? FAIL_NO_MEMORY(error)
                  : record_set_comment(record, node, text_string(&kept), error);
    text_free(&kept);
    return ok;
}

static bool annotate_move(const struct review *review,
                          const struct judged_move *move, struct record *record,
                          struct error *error)
{
    const struct appraisal *best = &move->comparison.best;
    struct record_cursor cursor = {record->nodes[move->node].parent,
                                   move->before};
    struct text note = {0};
    write_note(review, move, &note);
    bool ok = note.failed ? FAIL_NO_MEMORY(error)
                          : record_comment(record, move->node,
                                           text_string(&note), error);
    for (int i = 0; ok && i < best->length; i++) {
        ok = record_play(record, &cursor, &best->line[i], error);
    }
    text_free(&note);
    return ok;
}

static bool tag_accuracy(const struct review *review, struct record *record,
                         int seat, struct error *error)
{
    double accuracy = review_accuracy(review, seat);
    struct text name = {0};
    struct text value = {0};
    for (const char *at = record->start.game->seat_names[seat]; *at; at++) {
        text_add_bytes(&name, at, !char_is_space(*at));
    }
    text_add(&name, "Accuracy");
    text_printf(&value, "%.0f", accuracy);
    bool ok =
        name.failed || value.failed
            ? FAIL_NO_MEMORY(error)
            : isnan(accuracy) || record_set_tag(record, text_string(&name),
                                                text_string(&value), error);
    text_free(&name);
    text_free(&value);
    return ok;
}

void add_without_signatures(struct text *out, const char *comment)
{
    for (const char *mark;
         (mark = strstr(comment, REVIEW_SIGNATURE)) && strchr(mark, ']');
         comment = strchr(mark, ']') + 1) {
        text_add_bytes(out, comment, (size_t)(mark - comment));
    }
    text_add(out, comment);
}

bool format_keeps_notes(const char *extension)
{
    static const char *const keepers[] = {"parlour", "pdn", "pgn", "sgf"};
    for (int i = 0; i < COUNT_OF(keepers); i++) {
        if (string_same(extension, keepers[i])) {
            return true;
        }
    }
    return false;
}

bool review_annotate(const struct review *review, struct record *record,
                     struct error *error)
{
    bool ok = true;
    for (int i = 0; ok && i < review->count; i++) {
        const struct judged_move *move = &review->moves[i];
        ok = (move->grade == GRADE_UNJUDGED ||
              remove_notes(record, move->node, error)) &&
             (move->grade < GRADE_INACCURACY ||
              annotate_move(review, move, record, error));
    }
    for (int seat = 0; ok && seat < record->start.seats; seat++) {
        ok = tag_accuracy(review, record, seat, error);
    }
    return ok;
}

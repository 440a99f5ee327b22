#include "coach/review/report_game.h"

#include "base/markup.h"
#include "coach/diagram/diagram.h"
#include "coach/review/commentary.h"

#include <math.h>
#include <string.h>

/* The graph's heights are in pixels and its widths in hundredths, so that its
 * words and dots keep their size on any page. */
enum { GRAPH_HALF = 80, GRAPH_TOP = 8, GRAPH_FOOT = 26 };

static double x_at(const struct review *review, int index)
{
    return 100.0 * (index + 1) / review->count;
}

static double y_at(const struct review *review, double lead)
{
    return GRAPH_TOP + GRAPH_HALF * (1 - review_height(review, lead));
}

/* "12. f5", "12… h6-g5" or "pass", with its mark. */
static void add_move(const struct review *review,
                     const struct judged_move *move, bool stands_alone,
                     struct text *out)
{
    bool is_reply = review->adapter->numbers_pairs && move->action.seat == 1;
    struct text name = {0};
    if (move->number > 0 && (stands_alone || !is_reply)) {
        text_printf(out, "<i>%d%s</i>&nbsp;", move->number,
                    is_reply ? "…" : ".");
    }
    game_write_action(&move->before, &move->action, &name);
    markup_add_text(out, text_string(&name));
    text_add(out, grade_mark(move->grade));
    text_free(&name);
}

static void add_axes(const struct review *review, struct text *out)
{
    static const double marks[] = {3, 1, 0, -1, -3};
    double unit = floor(review->adapter->clear_lead);
    for (int i = 0; i < COUNT_OF(marks); i++) {
        double y = y_at(review, marks[i] * unit);
        text_printf(out,
                    "<line class=%s x2=100%% y1=%.0f y2=%.0f /><text x=-6 "
                    "y=%.0f text-anchor=end>%s</text>",
                    marks[i] == 0 ? "level" : "rule", y, y, y + 4,
                    phrase_of_real(marks[i] * unit, 0, marks[i] != 0).text);
    }
    int last = review->moves[review->count - 1].number;
    int step = 10 * (1 + last / 100);
    for (int i = 0, next = step; i < review->count; i++) {
        if (review->moves[i].number >= next) {
            text_printf(out, "<text x=%.2f%% y=%d text-anchor=middle>%d</text>",
                        x_at(review, i), 2 * GRAPH_HALF + GRAPH_FOOT,
                        review->moves[i].number);
            next += step;
        }
    }
}

static void add_graph(const struct review *review, const struct record *record,
                      int seat, struct text *out)
{
    int height = GRAPH_TOP + 2 * GRAPH_HALF + GRAPH_FOOT;
    struct text curve = {0};
    struct text dots = {0};
    double end = 0;
    for (int i = 0; i < review->count; i++) {
        const struct judged_move *move = &review->moves[i];
        double y = y_at(review, review_lead(review, move, seat));
        if (isnan(y)) {
            continue;
        }
        end = x_at(review, i);
        text_printf(&curve, "%s%.2f,%.1f", curve.length ? " " : "", end, y);
        if (move->grade >= GRADE_MISTAKE) {
            text_printf(&dots,
                        "<circle class='g%d%s' cx=%.2f%% cy=%.1f r=%d />",
                        move->grade, move->is_turning_point ? " turn" : "", end,
                        y, move->is_turning_point ? 6 : 3);
        }
    }
    if (curve.length > 0) {
        text_add(out, "<figure class=graph>");
        markup_add_element(out, "figcaption",
                           TR("The lead of {1}, in {2}",
                              player_in(record, seat),
                              tr(review->adapter->unit)));
        text_printf(out, "<svg height=%d role=img aria-label='", height);
        markup_add_text(out, tr("The lead, move by move"));
        text_add(out, "'>");
        add_axes(review, out);
        text_printf(
            out,
            "<svg viewBox='0 0 100 %d' preserveAspectRatio=none><polygon "
            "points='0,%d %s %.2f,%d'/><polyline points='0,%d "
            "%s'/></svg>%s</svg></figure>\n",
            height, GRAPH_TOP + GRAPH_HALF, text_string(&curve), end,
            GRAPH_TOP + GRAPH_HALF, GRAPH_TOP + GRAPH_HALF, text_string(&curve),
            text_string(&dots));
    }
    text_free(&curve);
    text_free(&dots);
}

/* Cuts them up, so that no line breaks within a move. */
static void add_words(struct text *words, struct text *out)
{
    for (char *rest = text_editable(words); rest && *rest;) {
        const char *word = string_next_word(&rest);
        if (strchr(word, '-')) {
            markup_add_element(out, "span", word);
        } else {
            markup_add_text(out, word);
        }
        text_add(out, *rest ? " " : "");
    }
}

static void add_line(const char *title, const struct judged_move *move,
                     const struct appraisal *line, struct text *out)
{
    struct text moves = {0};
    if (line->length < 2) {
        return;
    }
    appraisal_write_line(&move->before, line, &moves);
    text_add(out, "<p class=line>");
    markup_add_element(out, "b", title);
    text_add_char(out, ' ');
    add_words(&moves, out);
    text_add(out, "</p>");
    text_free(&moves);
}

static void add_verdict(const struct review *review,
                        const struct judged_move *move, struct text *out)
{
    struct text words = {0};
    write_verdict(review, move, &words);
    add_words(&words, out);
    markup_add_element(out, "small", lead_words(review, move).text);
    text_free(&words);
}

static void add_moment(const struct review *review, const struct record *record,
                       const struct judged_move *move, struct text *out)
{
    const struct comparison *both = &move->comparison;
    text_add(out, "<section class=moment>");
    if (game_has_diagrams(move->before.game)) {
        diagram_write(
            &(struct diagram){&move->before, &move->action, both->best.line},
            out);
    }
    text_add(out, "<div><h3>");
    add_move(review, move, true, out);
    markup_add_element(out, "small",
                       TR("{1} · {2}", player_in(record, move->action.seat),
                          tr(grade_title(move->grade))));
    text_add(out, "</h3><p>");
    add_verdict(review, move, out);
    text_add(out, "</p>");
    add_line(tr("Better line"), move, &both->best, out);
    add_line(tr("After the move played"), move, &both->played, out);
    text_add(out, "</div></section>\n");
}

/* If no single move turned the game, the costliest mistake stands in. */
static void add_moments(const struct review *review,
                        const struct record *record, struct text *out)
{
    const struct judged_move *worst = NULL;
    bool has_turned = false;
    for (int i = 0; i < review->count; i++) {
        const struct judged_move *move = &review->moves[i];
        has_turned |= move->is_turning_point;
        worst =
            move->grade >= GRADE_MISTAKE && (!worst || move->loss > worst->loss)
                ? move
                : worst;
    }
    if (!worst) {
        return;
    }
    markup_add_element(out, "h2",
                       has_turned ? tr("Turning points")
                                  : tr("The costliest mistake"));
    if (game_has_diagrams(record->start.game)) {
        markup_add_element(out, "p class=key",
                           tr("A red cross is the move played, and a green "
                              "ring the better one."));
    }
    for (int i = 0; i < review->count; i++) {
        const struct judged_move *move = &review->moves[i];
        if (has_turned ? move->is_turning_point : move == worst) {
            add_moment(review, record, move, out);
        }
    }
}

/* People's comments on a node and on those before it, back to `after`. */
static void gather_comments(const struct record *record, int after, int node,
                            struct text *out)
{
    struct text kept = {0};
    while (after != node) {
        after = after == RECORD_NONE ? RECORD_ROOT : record_next(record, after);
        text_clear(&kept);
        add_without_notes(&kept, record->nodes[after].comment);
        text_add(out, out->length && kept.length ? "\n" : "");
        add_without_signatures(out, text_string(&kept));
    }
    text_free(&kept);
}

/* Returns whether there were any. */
static bool add_comments(const struct record *record, int after, int node,
                         struct text *out)
{
    struct text comments = {0};
    gather_comments(record, after, node, &comments);
    bool any = comments.length > 0;
    if (any) {
        markup_add_element(out, "q", text_string(&comments));
    }
    text_free(&comments);
    return any;
}

/* As in a book: the moves run on until one has a note. */
static void add_moves(const struct review *review, const struct record *record,
                      struct text *out)
{
    bool begins_run = true;
    markup_add_element(out, "h2", tr("Moves"));
    text_add(out, "<div class=moves>");
    int told =
        review->count ? record->nodes[review->moves->node].parent : record->end;
    add_comments(record, RECORD_NONE, told, out);
    for (int i = 0; i < review->count; i++) {
        const struct judged_move *move = &review->moves[i];
        int last = i + 1 < review->count ? record->nodes[move[1].node].parent
                                         : record->end;
        text_printf(out, " <b class=g%d>", move->grade);
        add_move(review, move, begins_run, out);
        text_add(out, "</b>");
        begins_run = move->grade >= GRADE_INACCURACY;
        if (begins_run) {
            text_printf(out, "<p class=g%d>", move->grade);
            add_verdict(review, move, out);
            text_add(out, "</p>\n");
        }
        begins_run |= add_comments(record, told, last, out);
        told = last;
    }
    text_add(out, "</div>\n");
}

static void add_final_diagram(const struct record *record, struct text *out)
{
    bool as_grid = game_has_grids(record->start.game);
    struct error unused; /* the text keeps its failure */
    if (game_has_diagrams(record->start.game)) {
        text_add(out, "<figure class=final>");
        markup_add_element(
            out, "h2", as_grid ? tr("Numbered grid") : tr("Final position"));
        diagram_of_record(record, record->end, as_grid, out, &unused);
        text_add(out, "</figure>");
    }
}

void report_add_course(const struct review *review, const struct record *record,
                       struct text *out)
{
    int graphs = review->adapter->has_hidden_cards ? record->start.seats : 1;
    for (int seat = 0; seat < graphs; seat++) {
        add_graph(review, record, seat, out);
    }
    add_moments(review, record, out);
    add_moves(review, record, out);
    add_final_diagram(record, out);
}

#include "coach/review/report.h"

#include "base/markup.h"
#include "coach/diagram/diagram.h"
#include "coach/review/commentary.h"
#include "coach/review/report_game.h"

#include <math.h>

/* Made by embed_file() in CMakeLists.txt. */
extern const char report_style[];
extern const size_t report_style_size;

static void add_heads(bool has_games, struct text *out)
{
    text_add(out, "<table><tr>");
    markup_add_element(out, "th", tr("Player"));
    if (has_games) {
        markup_add_element(out, "th", tr("Points"));
    }
    markup_add_element(out, "th", tr("Accuracy"));
    for (enum grade grade = GRADE_INACCURACY; grade < GRADE_COUNT; grade++) {
        text_printf(out, "<th><b class='mark g%d'>%s</b>", grade,
                    grade_mark(grade));
    }
}

static void add_counts(double accuracy, const int grades[GRADE_COUNT],
                       struct text *out)
{
    markup_add_element(
        out, "td",
        isnan(accuracy) ? "–" : TR("{1}%", DIGITS((int)lround(accuracy))));
    for (enum grade grade = GRADE_INACCURACY; grade < GRADE_COUNT; grade++) {
        markup_add_element(out, "td", DIGITS(grades[grade]));
    }
}

static void add_key(struct text *out)
{
    text_add(out, "</table>\n<p class=key>");
    for (enum grade grade = GRADE_INACCURACY; grade < GRADE_COUNT; grade++) {
        text_printf(out, "<b class='mark g%d'>%s</b>", grade,
                    grade_mark(grade));
        markup_add_element(out, "span", tr(grade_title(grade)));
    }
    text_add(out, "</p>\n");
}

static void add_seats(const struct review *review, const struct record *record,
                      struct text *out)
{
    add_heads(false, out);
    for (int seat = 0; seat < record->start.seats; seat++) {
        const char *side = tr(record->start.game->seat_names[seat]);
        int grades[GRADE_COUNT];
        for (enum grade grade = 0; grade < GRADE_COUNT; grade++) {
            grades[grade] = review_count(review, seat, grade);
        }
        text_add(out, "\n<tr><td>");
        markup_add_element(out, "bdi", player_in(record, seat));
        markup_add_element(out, "small",
                           string_same(side, player_in(record, seat)) ? ""
                                                                      : side);
        add_counts(review_accuracy(review, seat), grades, out);
    }
    add_key(out);
}

static void add_players_table(const struct review_tally *tally,
                              struct text *out)
{
    bool is_mixed =
        tally->count > 0 &&
        tally->players->game != tally->players[tally->count - 1].game;
    add_heads(true, out);
    for (int i = 0; i < tally->count; i++) {
        const struct player_tally *player = &tally->players[i];
        text_add(out, "\n<tr><td>");
        markup_add_element(out, "bdi", player->name);
        markup_add_element(out, "small",
                           is_mixed ? tr(player->game->title) : "");
        markup_add_element(out, "td", tally_score(player).text);
        add_counts(player->choices ? player->accuracy : NAN, player->grades,
                   out);
    }
    add_key(out);
}

void report_add_game(struct review_report *report, const struct review *review,
                     const struct record *record)
{
    static const char *const tags[] = {"Event", "Site", "Round", "Date"};
    struct text *out = &report->games;
    struct phrase result = result_words(record);
    struct text line = {0};
    add_players(&line, record);
    if (report->count++ == 0) {
        add_players(&report->title, record);
    }
    text_printf(&report->contents, "<li><a href=#game%d>", report->count);
    markup_add_text(&report->contents, text_string(&line));
    text_add(&report->contents, "</a>");
    markup_add_element(&report->contents, "small", result.text);
    text_printf(out, "<article id=game%d>", report->count);
    markup_add_element(out, "h1", text_string(&line));
    text_clear(&line);
    text_printf(&line, "%s%s%s", result.text, *result.text ? " · " : "",
                tr(record->start.game->title));
    for (int i = 0; i < COUNT_OF(tags); i++) {
        const char *value = record_tag(record, tags[i]);
        if (value && *value && *value != '?') {
            text_printf(&line, " · %s", value);
        }
    }
    markup_add_element(out, "p class=occasion", text_string(&line));
    add_seats(review, record, out);
    report_add_course(review, record, out);
    text_add(out, "</article>\n");
    text_free(&line);
}

void report_write_page(const struct review_report *report,
                       const struct review_tally *tally, struct text *out)
{
    struct phrase many =
        TR_COUNT("Review of {1} game", "Review of {1} games", report->count);
    text_printf(
        out,
        "<!doctype html>\n<html lang=%s><meta charset=utf-8>\n"
        "<meta name=viewport content='width=device-width,initial-scale=1'>\n"
        "<meta http-equiv=Content-Security-Policy content=\"default-src "
        "'none'; style-src 'unsafe-inline'\">\n",
        language_in_use()->code);
    markup_add_element(out, "title",
                       report->count == 1 ? text_string(&report->title)
                                          : many.text);
    text_printf(out, "\n<style>%.*s</style>\n<main>\n", (int)report_style_size,
                report_style);
    if (report->count > 1) {
        text_add(out, "<header>");
        markup_add_element(out, "h1", many.text);
        add_players_table(tally, out);
        markup_add_element(out, "h2", tr("Games"));
        text_printf(out, "<ol>%s</ol></header>\n",
                    text_string(&report->contents));
    }
    text_add_bytes(out, text_string(&report->games), report->games.length);
    text_add(out, "</main></html>\n");
    out->failed |=
        report->title.failed || report->contents.failed || report->games.failed;
}

void report_free(struct review_report *report)
{
    text_free(&report->title);
    text_free(&report->contents);
    text_free(&report->games);
    *report = (struct review_report){0};
}

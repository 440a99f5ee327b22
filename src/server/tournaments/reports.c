#include "server/tournaments/reports.h"

#include "base/thread_language.h"

#include <stdio.h>
#include <string.h>

const char *report_name(const struct tournament *tournament, int player)
{
    const struct entrant *entrant = tournament_entrant(tournament, player);
    if (!entrant) {
        return tr("Computer");
    }
    return *entrant->name ? entrant->name : tr("Someone");
}

void report_add_title(const struct tournament *tournament, struct text *out)
{
    if (*tournament->title) {
        text_add(out, tournament->title);
    } else {
        text_add(out, TR("{1} tournament", tr(tournament->terms.game->title)));
    }
}

struct phrase report_number(double number)
{
    struct phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%g", number + 0.0);
    char *point = strchr(phrase.text, '.');
    if (point) {
        *point = language_in_use()->decimal_sign;
    }
    return phrase;
}

static void add_winners(const struct tournament *tournament, struct text *out)
{
    enum { NAMED = 3 };
    struct text names = {0};
    for (int i = 0; i < tournament->entrant_count &&
                    tournament->ranking[i]->place == 1 && i <= NAMED;
         i++) {
        text_add(&names, i ? ", <b>" : "<b>");
        markup_add_text(
            &names,
            i < NAMED ? report_name(tournament, tournament->ranking[i]->number)
                      : "…");
        text_add(&names, "</b>");
    }
    text_add(out, TR("Won by {1}", text_string(&names)));
    out->failed |= names.failed;
    text_free(&names);
}

static struct phrase bold(const char *html)
{
    return phrase_filled("<b>{1}</b>", (const char *[3]){html});
}

static void add_progress(const struct tournament *tournament, struct text *out)
{
    if (tournament->state == ROOM_WAITING) {
        text_add(out, TR("Enter with the code {1}",
                         bold(code_write(tournament->code).text).text));
    } else if (tournament->state == ROOM_PLAYING) {
        text_add(out, bold(TR("Round {1} of {2}", DIGITS(tournament->round),
                              DIGITS(tournament->rounds)))
                          .text);
    } else if (tournament->state == ROOM_CLOSED) {
        text_add(out, tr("Called off"));
    } else {
        add_winners(tournament, out);
    }
}

void report_begin_html(const struct tournament *tournament, const char *style,
                       struct text *out)
{
    struct text title = {0};
    report_add_title(tournament, &title);
    text_printf(
        out,
        "<!doctype html>\n<html lang=\"%s\">\n<meta charset=\"utf-8\">\n<meta "
        "name=\"viewport\" content=\"width=device-width\">\n<title>",
        language_in_use()->code);
    markup_add_text(out, text_string(&title));
    text_printf(out, "</title>\n<style>\n%s</style>\n<header>\n<h1>", style);
    markup_add_text(out, text_string(&title));
    text_add(out, "</h1>\n<p>");
    add_progress(tournament, out);
    text_add(out, "</p>\n</header>\n");
    text_free(&title);
}

static bool write_file(struct database *database,
                       const struct tournament *tournament,
                       struct tournament_report *report)
{
    char games[32];
    const char *file = report->file;
    snprintf(games, sizeof games, "games.%s",
             scoring_of(tournament->terms.game).extension);
    report->type = "text/html; charset=utf-8";
    if (!*file) {
        projector_write(tournament, report->page, &report->text);
    } else if (strcmp(file, "crosstable.html") == 0) {
        crosstable_write_html(tournament, &report->text);
    } else if (strcmp(file, "crosstable.csv") == 0) {
        report->type = "text/csv; charset=utf-8";
        crosstable_write_csv(tournament, &report->text);
    } else if (strcmp(file, "games") == 0 || strcmp(file, games) == 0) {
        report->type = "text/plain; charset=utf-8";
        file = games;
        games_write(database, tournament, report);
    } else {
        return false;
    }
    snprintf(report->saved_as, sizeof report->saved_as, "%s-%s",
             code_write(tournament->code).text,
             *file ? file : "projector.html");
    return true;
}

bool report_write(struct database *database, struct tournament_report *report)
{
    struct tournament tournament;
    bool found = tournament_load(database, report->code, LOAD_ALL, &tournament);
    text_clear(&report->text);
    if (found) {
        standings_work_out(&tournament);
        /* The other files are for programs to read. */
        bool is_page =
            !*report->file || strcmp(report->file, "crosstable.html") == 0;
        language_use_on_thread(is_page ? report->language : NULL);
        found = write_file(database, &tournament, report);
        language_use_on_thread(NULL);
    }
    if (report->text.failed) {
        database_fail(database, "out of memory");
    }
    tournament_free(&tournament);
    return found;
}

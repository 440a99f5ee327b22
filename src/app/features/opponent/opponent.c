/* The report on the player whom the database is searched for. */
#include "coach/preparation/opponent.h"
#include "app/study/archive.h"
#include "app/study/findings.h"
#include "app/study/valuer.h"
#include "base/json.h"
#include "coach/preparation/wording.h"

#include <string.h>

struct opponent_page {
    struct shell *shell;
    struct ui *ui;
    struct archive *archive;
    struct valuer valuer;

    struct phrase awaited_name; /* of an address, until the database is open */
    int serial;                 /* the archive's, that the report is of */
    bool is_made;
    struct opponent_report report;
    struct error fault; /* why there is none */
    int colour;
    int concluded[2]; /* how many values each colour's findings rest on */
    struct scroll scroll;
};

extern const struct screen opponent_screen;

static bool has_games(const struct opponent_page *page, int colour)
{
    return colour_report_games(&page->report.colours[colour]) > 0;
}

static void make_report(struct opponent_page *page)
{
    struct search_query query = archive_query(page->archive);
    valuer_stop(&page->valuer);
    opponent_report_free(&page->report);
    page->serial = page->archive->serial;
    page->is_made = true;
    page->concluded[0] = page->concluded[1] = 0;
    page->scroll = (struct scroll){0};
    if (!query.player) {
        error_format(
            &page->fault, "%s",
            tr("Search a database for a player, to prepare for them."));
    } else if (!opponent_report_begin(
                   &page->report, &page->archive->collection, query,
                   (struct tree_limits){REPORT_USUAL_MOVES, TREE_USUAL_PLIES},
                   &page->fault)) {
        opponent_report_free(&page->report);
    }
    page->colour = !has_games(page, 0);
}

static struct phrase figures_of(const struct colour_report *report, int node)
{
    const struct result_counts *outcomes =
        &report->tree.branches[node].outcomes;
    struct phrase value = value_words(report->tree.record.start.game,
                                      colour_report_value(report, node), false);
    struct phrase games = TR_COUNT(
        "{1} game, scoring {2}", "{1} games, scoring {2}", outcomes->games,
        share_words(result_counts_score(outcomes, report->seat)).text);
    return *value.text ? TR_WITH("{1} · value {2}", games.text, value.text)
                       : games;
}

/* The whole tree goes on the board, with each move's figures as its note. */
static void open_tree(struct opponent_page *page, int node)
{
    const struct colour_report *report = &page->report.colours[page->colour];
    struct record tree = {0};
    struct error error;
    bool ok = record_copy(&tree, &report->tree.record, &error);
    for (int i = 1; ok && i < tree.node_count; i++) {
        ok =
            record_comment(&tree, i, figures_of(report, i).text, &error) &&
            (!valuation_is_weak(&report->valuation, i) ||
             record_comment(
                 &tree, i, weakness_words(&report->valuation, i).text, &error));
    }
    if (ok) {
        open_screen_with(page->shell, "analysis",
                         (struct screen_args){.record = &tree, .node = node});
    } else {
        show_trouble(page->shell,
                     TR("That could not be done: {1}", error.message));
    }
    record_free(&tree);
}

/* Returns the node that is pressed, or RECORD_NONE. */
static int findings_list(struct opponent_page *page, struct rect *area,
                         enum finding_kind kind)
{
    static const char *const keys[] = {"opening.", "weak.", "poor.", "plan."};
    const char *const headings[] = {
        tr("Their openings"), tr("Where they go wrong"),
        tr("Where they score least"), tr("What to play")};
    const struct colour_report *report = &page->report.colours[page->colour];
    const struct found_lines *findings = &report->findings[kind];
    bool is_finished = report->valuation.done == report->valuation.wanted;
    int pressed = RECORD_NONE;
    ui_caption(page->ui, area, headings[kind]);
    for (int i = 0; i < findings->count; i++) {
        int node = findings->nodes[i];
        struct phrase words = finding_words(report, kind, node);
        struct phrase detail =
            FILLED(*words.text ? "{1}\n{2}" : "{2}", words.text,
                   figures_of(report, node).text);
        if (line_row(page->ui, area, numbered_key(keys[kind], i).text,
                     &report->tree.record, node, "", detail.text)) {
            pressed = node;
        }
    }
    if (findings->count == 0) {
        ui_text(page->ui, area, STYLE_QUIET,
                is_finished || kind == FINDING_POOR_LINE
                    ? tr("Nothing stands out.")
                    : tr("The engine is still looking."),
                GAP);
    }
    cut_top(area, GAP, 0);
    return pressed;
}

static void choose_colour(struct opponent_page *page, struct rect *area)
{
    const char *const labels[] = {tr("As Black"), tr("As White")};
    if (!has_games(page, !page->colour)) {
        ui_caption(page->ui, area, labels[page->colour]);
    } else if (ui_choices(page->ui, area, "colour", labels, 2, &page->colour)) {
        page->scroll = (struct scroll){0};
    }
}

/* Returns the node to open, or RECORD_NONE. */
static int report_contents(struct opponent_page *page, struct rect *area)
{
    struct ui *ui = page->ui;
    choose_colour(page, area);
    const struct colour_report *report = &page->report.colours[page->colour];
    const struct result_counts *all = &report->tree.branches->outcomes;
    struct phrase results =
        TR_WITH("won {1}, drawn {2}, lost {3}", DIGITS(all->wins[report->seat]),
                DIGITS(all->draws), DIGITS(all->wins[!report->seat]));
    ui_text(ui, area, STYLE_BODY,
            TR("{1}: {2}", TR_COUNT("{1} game", "{1} games", all->games).text,
               results.text),
            THIN);
    ui_text(ui, area, STYLE_SMALL, tr("Scores and values are theirs."), GUTTER);
    valuer_progress(&page->valuer, ui, area, &report->valuation);
    /* Where there is room, what they play stands beside what to do about it. */
    static const enum finding_kind order[] = {
        FINDING_OPENING, FINDING_PLAN, FINDING_WEAK_MOVE, FINDING_POOR_LINE};
    bool abreast = area->w >= 720;
    struct rect columns[] = {column_of(*area, 0, 1 + abreast, MARGIN),
                             column_of(*area, 1, 2, MARGIN)};
    int pressed = RECORD_NONE;
    for (int i = 0; i < COUNT_OF(order); i++) {
        bool is_right = abreast && (order[i] == FINDING_PLAN ||
                                    order[i] == FINDING_WEAK_MOVE);
        int node = findings_list(page, &columns[is_right], order[i]);
        pressed = node == RECORD_NONE ? pressed : node;
    }
    cut_top(area, fmaxf(columns[0].y, columns[1].y) - area->y, 0);
    return pressed;
}

static bool is_current(const struct opponent_page *page)
{
    return page->is_made && page->serial == page->archive->serial &&
           !*page->awaited_name.text;
}

static void follow_archive(struct opponent_page *page)
{
    if (!archive_want(page->archive, NULL)) {
        return;
    }
    if (*page->awaited_name.text) {
        archive_set_player(page->archive, page->awaited_name.text);
        page->awaited_name.text[0] = '\0';
    }
    if (!is_current(page)) {
        make_report(page);
        page->ui->dirty = true;
    }
}

static void run(void *context)
{
    struct opponent_page *page = context;
    struct archive *archive = page->archive;
    struct ui *ui = page->ui;
    bool is_open = is_current(page);
    bool has_report = is_open && has_games(page, page->colour);
    struct rect rest = page_of(ui, 1100);
    struct rect bar = cut_top(&rest, TOUCH, PAD);
    struct phrase filters = archive_filter_words(archive);
    int pressed = RECORD_NONE;
    bool back = back_button(ui, &bar);
    if (has_report && BUTTON(ui, cut_right(&bar, TOUCH, GAP), "tree", NULL,
                             ICON_LIST, .name = tr("Open the opening tree"))) {
        pressed = RECORD_ROOT;
    }
    if (archive_query(archive).player &&
        BUTTON(ui, cut_right(&bar, TOUCH, GAP), "filters", NULL, ICON_SETTINGS,
               .name = tr("Filters"))) {
        archive_ask_for_filters(archive);
    }
    two_line_title(ui, bar, has_report ? page->report.name.text : tr("Prepare"),
                   *filters.text ? filters.text : archive->entry.name);
    struct rect area = scroll_begin(ui, &page->scroll, rest);
    if (has_report) {
        int node = report_contents(page, &area);
        pressed = node == RECORD_NONE ? pressed : node;
    } else if (is_open) {
        archive_invitation(archive, &area, page->fault.message);
    } else {
        ui_text(ui, &area, STYLE_QUIET, tr("Opening the database…"), 0);
    }
    scroll_end(ui, &page->scroll, area);
    if (back) {
        go_back(page->shell);
    } else if (pressed != RECORD_NONE) {
        open_tree(page, pressed);
    }
}

/* The colour on show is valued first. */
static double update(void *context)
{
    struct opponent_page *page = context;
    struct error unused; /* then the findings come with the next value */
    if (!is_showing(page->shell, "opponent")) {
        return INFINITY;
    }
    follow_archive(page);
    for (int i = 0; i < 2; i++) {
        int colour = page->colour ^ i;
        struct colour_report *report = &page->report.colours[colour];
        if (report->valuation.done != page->concluded[colour]) {
            page->concluded[colour] = report->valuation.done;
            colour_report_conclude(report, &unused);
        }
        if (!page->ui->hidden && !dialog_on_show(page->shell)) {
            valuer_drive(&page->valuer, &report->valuation);
        }
    }
    return INFINITY;
}

/* The path is a name, with '_' for each space. */
static void enter(void *context, const struct screen_args *args)
{
    struct opponent_page *page = context;
    page->awaited_name = phrase_of(args->path);
    for (char *gap = page->awaited_name.text; (gap = strchr(gap, '_'));) {
        *gap = ' ';
    }
    if (strcmp(page->awaited_name.text, page->report.name.text) == 0 &&
        page->serial == page->archive->serial) {
        page->awaited_name.text[0] = '\0';
    }
    show_screen(page->shell, &opponent_screen);
}

static struct screen_address address(const void *context)
{
    const struct opponent_page *page = context;
    return address_of_name("opponent", *page->awaited_name.text
                                           ? page->awaited_name.text
                                           : page->report.name.text);
}

static void leave(void *context)
{
    struct opponent_page *page = context;
    valuer_stop(&page->valuer);
}

static void close_page(void *context)
{
    struct opponent_page *page = context;
    opponent_report_free(&page->report);
}

static void probe(const void *context, struct text *json)
{
    const struct opponent_page *page = context;
    const struct colour_report *report = &page->report.colours[page->colour];
    if (is_showing(page->shell, "opponent")) {
        json_begin_object(json, "opponent");
        json_string(json, "name", page->report.name.text);
        json_integer(json, "games", colour_report_games(report));
        json_integer(json, "left",
                     report->valuation.wanted - page->concluded[page->colour]);
        json_integer(json, "weak", report->findings[FINDING_WEAK_MOVE].count);
        json_integer(json, "plans", report->findings[FINDING_PLAN].count);
        json_end_object(json);
    }
}

static void open_page(void *context, const struct services *services)
{
    struct opponent_page *page = context;
    page->shell = services->shell;
    page->ui = services->ui;
    page->archive = services->archive;
    page->valuer = (struct valuer){services->shell, services->engine};
}

const struct screen opponent_screen = {
    "opponent",          sizeof(struct opponent_page),
    open_page,           run,
    .close = close_page, .enter = enter,
    .address = address,  .leave = leave,
    .update = update,    .probe = probe};

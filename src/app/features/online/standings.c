/* The table of places, points and tie-breaks. */
#include "app/features/online/tournament.h"

enum { TIE_BREAKS = 2 };

struct columns {
    const char *place;
    const char *name;
    const char *numbers[1 + TIE_BREAKS]; /* may be NULL */
};

struct phrase points_phrase(double points)
{
    int decimals = 0;
    while (decimals < 2 &&
           fabs(remainder(points * pow(10, decimals), 1)) > 1e-6) {
        decimals++;
    }
    return phrase_of_real(points, decimals, false);
}

void page_buttons(struct lobby *lobby, struct rect *area, int64_t count)
{
    struct followed_tournament *following = &lobby->online->following;
    int pages = (int)((count - 1) / ONLINE_PAGE_ROWS) + 1;
    int step = pages > 1
                   ? stepper(lobby->ui, area, "page.",
                             TR("Page {1} of {2}", DIGITS(following->page + 1),
                                DIGITS(pages)),
                             following->page > 0, following->page + 1 < pages)
                   : 0;
    if (step) {
        following->page += step;
        online_follow(lobby->online, following->code.text);
    }
}

static void draw_columns(struct ui *ui, struct rect row,
                         const struct columns *columns, struct type main,
                         struct type minor)
{
    bool is_narrow = row.w < 480;
    /* On a small phone the name needs the last tie-break's room. */
    int count = COUNT_OF(columns->numbers) - (row.w < 340);
    row = inset(row, is_narrow ? GAP : PAD, 0);
    ui_label(ui, cut_left(&row, 28, is_narrow ? GAP : PAD), minor, ALIGN_RIGHT,
             columns->place);
    struct rect numbers =
        columns->numbers[0]
            ? cut_right(&row, (float)count * (is_narrow ? 56.0F : 130.0F), THIN)
            : row;
    ui_label(ui, row, main, ALIGN_LEFT, columns->name);
    for (int i = 0; i < count && columns->numbers[i]; i++) {
        ui_label(ui, column_of(numbers, i, count, THIN), i ? minor : main,
                 ALIGN_RIGHT, columns->numbers[i]);
    }
}

static const char *heading_of(const char *tie_break, bool is_narrow)
{
    static const char *const headings[][2] = {
        {"discs", TO_TRANSLATE("Discs")},
        {"wins", TO_TRANSLATE("Wins")},
        {"penalties", TO_TRANSLATE("Penalties")}};
    const char *heading = story_of(headings, COUNT_OF(headings), tie_break);
    if (string_same(tie_break, "sonneborn_berger")) {
        return is_narrow ? "S-B" : "Sonneborn-Berger";
    }
    if (heading) {
        return heading;
    }
    return string_same(tie_break, "brightwell") ? "Brightwell" : "Buchholz";
}

static struct phrase name_in(const struct value *row, bool has_begun)
{
    struct phrase name = online_player_name(row, 2);
    if (value_is(row, "withdrawn")) {
        return TR_WITH("{1} (has left)", name.text);
    }
    if (value_field(row, "bye")) {
        return TR_WITH("{1} (sits out)", name.text);
    }
    return !has_begun && value_is(row, "added")
               ? TR_WITH("{1} (real board)", name.text)
               : name;
}

static void standing_row(struct lobby *lobby, struct rect *area,
                         const struct value *row, int index,
                         const char *const *keys)
{
    struct ui *ui = lobby->ui;
    const struct value *tournament = tournament_of(lobby);
    struct rect rect = cut_top(area, ROW, THIN);
    bool has_begun = value_int(tournament, "round") > 0;
    bool is_own = value_is(row, "you");
    if (!row_is_near(ui, rect)) {
        return;
    }
    struct phrase place =
        phrase_of_number(has_begun ? value_int(row, "place") : index + 1);
    struct phrase name = name_in(row, has_begun);
    struct phrase numbers[1 + TIE_BREAKS];
    struct columns columns = {place.text, name.text};
    for (int i = 0; has_begun && i < COUNT_OF(numbers); i++) {
        numbers[i] = points_phrase(value_real(row, keys[i], 0));
        columns.numbers[i] = numbers[i].text;
    }
    bool can_press =
        value_is(tournament, "hosting") ||
        (!is_own && value_field(tournament, "chat") && !value_is(row, "added"));
    if (list_row(ui, rect,
                 can_press
                     ? numbered_key("player.", value_int(row, "player")).text
                     : NULL,
                 name.text, is_own)) {
        open_player(lobby, row);
    }
    struct type main =
        ui_type(ui, value_is(row, "withdrawn") ? STYLE_QUIET : STYLE_STRONG);
    main.colour =
        value_items(tournament, "winners") && value_int(row, "place") == 1
            ? ui->theme->accent
            : main.colour;
    draw_columns(ui, rect, &columns, main, ui_type_at(ui, STYLE_QUIET, 15));
}

void standings_rows(struct lobby *lobby, struct rect *area)
{
    struct ui *ui = lobby->ui;
    const struct value *tournament = tournament_of(lobby);
    const struct value *tie_break = value_items(tournament, "tie_breaks");
    const char *keys[1 + TIE_BREAKS] = {"points", "", ""};
    struct columns headings = {"#", tr("Name"), {tr("Points")}};
    int index = lobby->online->following.page * ONLINE_PAGE_ROWS;
    for (int i = 1; tie_break && i < COUNT_OF(keys);
         tie_break = tie_break->next, i++) {
        keys[i] = tie_break->text;
        headings.numbers[i] = heading_of(keys[i], area->w < 480);
    }
    page_buttons(lobby, area, value_int(tournament, "entrants"));
    if (!value_items(tournament, "standings")) {
        quiet_words(ui, area, tr("Nobody yet"));
    } else if (value_int(tournament, "round") > 0) {
        struct type small =
            ui_type_at(ui, STYLE_SMALL, area->w < 480 ? 11 : 13);
        draw_columns(ui, cut_top(area, 24, HAIR), &headings, small, small);
    }
    EACH_ITEM (row, tournament, "standings") {
        standing_row(lobby, area, row, index++, keys);
    }
}

/* The open database's games, the newest first, searched as one types. */
#include "app/features/analysis/inside.h"

static const float ROW_HEIGHT = 56;

void game_list_refresh(struct analysis_board *board)
{
    const struct game_collection *collection = &board->archive->collection;
    struct game_list *list = &board->list;
    struct search_query query = archive_query(board->archive);
    struct error error;
    query.position = list->follows_board ? &board->notebook.cursor.state : NULL;
    list->serial = board->archive->serial;
    if (!collection_search(collection, query, &list->found, &error) ||
        !search_results_sort_newest_first(collection, &list->found, &error)) {
        analysis_complain(board->shell, &error);
    }
}

static bool game_row(struct analysis_board *board, struct rect row, int place)
{
    struct ui *ui = board->ui;
    const struct archive *archive = board->archive;
    int index = board->list.found.matches[place].index;
    struct phrase players = archive_players(archive, index);
    struct phrase occasion = archive_occasion(archive, index);
    struct text result = {0};
    if (archive->collection.games[index].outline.over) {
        collection_write_result(&archive->collection.games[index], &result);
    }
    bool pressed = analysis_row(ui, row, numbered_key("game.", place).text,
                                TR("{1} · {2} · {3}", players.text,
                                   text_string(&result), occasion.text));
    struct type strong = ui_type(ui, STYLE_STRONG);
    row = inset(row, GAP, SNUG);
    ui_lettering(
        ui, cut_right(&row, ui_width(ui, strong, text_string(&result)), GAP),
        strong, ALIGN_RIGHT, text_string(&result));
    ui_lettering(ui, cut_top(&row, 24, 0), ui_type(ui, STYLE_BODY), ALIGN_LEFT,
                 players.text);
    ui_lettering(ui, row, ui_type(ui, STYLE_SMALL), ALIGN_LEFT, occasion.text);
    text_free(&result);
    return pressed;
}

/* Only the rows in sight are visited. Returns the one pressed, or -1. */
static int game_rows(struct analysis_board *board, struct rect inside)
{
    struct ui *ui = board->ui;
    struct scroll *scroll = &board->list.scroll;
    int count = board->list.found.all.games;
    int chosen = -1;
    struct rect area = scroll_begin(ui, scroll, inside);
    int first = (int)fmaxf(0, scroll->offset / ROW_HEIGHT - 2);
    for (int i = first;
         i < count && i < first + (int)(inside.h / ROW_HEIGHT) + 6; i++) {
        struct rect row = {area.x, area.y + (float)i * ROW_HEIGHT, area.w,
                           ROW_HEIGHT};
        chosen = game_row(board, row, i) ? i : chosen;
    }
    cut_top(&area, (float)count * ROW_HEIGHT, 0);
    if (count == 0) {
        ui_label(ui, cut_top(&area, TOUCH, 0), ui_type(ui, STYLE_QUIET),
                 ALIGN_CENTRE, tr("No game fits this search."));
    }
    scroll_end(ui, scroll, area);
    return chosen;
}

static void search_controls(struct analysis_board *board, struct rect *page)
{
    struct ui *ui = board->ui;
    struct archive *archive = board->archive;
    bool side_by_side = page->w >= 640 || is_wide(*page);
    struct rect row = cut_top(page, TOUCH, side_by_side ? GAP : 0);
    struct rect other = side_by_side
                            ? cut_right(&row, floorf(0.44F * row.w), MARGIN)
                            : cut_top(page, TOUCH, 0);
    struct rect beside = cut_right(&row, TOUCH, GAP);
    if (archive_player_field(archive, row, tr("Search by player"))) {
        ui_focus(ui, "game.0");
        ui->focus_shown = true;
    }
    if (BUTTON(ui, beside, "filters", NULL, ICON_SETTINGS,
               .name = tr("Filters"))) {
        archive_ask_for_filters(archive);
    }
    if (ui_switch(ui, &other, "follows", tr("With the board's position"),
                  &board->list.follows_board) ||
        board->list.serial != archive->serial) {
        board->list.scroll = (struct scroll){0};
        game_list_refresh(board);
    }
}

/* Cuts a button off the right of a row. */
static bool side_button(struct ui *ui, struct rect *row, struct button button)
{
    float width = fminf(ui_button_width(ui, button), 0.55F * row->w);
    return ui_button(ui, cut_right(row, width, GAP), button);
}

static struct phrase count_words(const struct analysis_board *board)
{
    const struct search_results *found = &board->list.found;
    int all = board->archive->collection.count;
    struct phrase filters = archive_filter_words(board->archive);
    struct phrase words = found->all.games == all
                              ? TR_COUNT("{1} game", "{1} games", all)
                              : TR_COUNT("{2} of {1} game", "{2} of {1} games",
                                         all, DIGITS(found->all.games));
    if (found->people.count > 1) {
        words = TR_WITH(
            "{1} · {2}", words.text,
            TR_COUNT("{1} player", "{1} players", found->people.count).text);
    }
    return *filters.text ? TR_WITH("{1} · {2}", words.text, filters.text)
                         : words;
}

static bool load_listed(void *context, int place, struct record *record,
                        struct error *error)
{
    const struct analysis_board *board = context;
    return collection_record(&board->archive->collection,
                             board->list.found.matches[place].index, 0, record,
                             error);
}

static void summary(struct analysis_board *board, struct rect *page)
{
    struct ui *ui = board->ui;
    const struct game_collection *collection = &board->archive->collection;
    const struct search_results *found = &board->list.found;
    struct rect row = cut_top(page, ROW, THIN);
    review_all_button(
        board->shell, &row,
        &(struct game_supply){found->all.games, load_listed, board});
    struct phrase damage =
        TR_COUNT("{1} is damaged", "{1} are damaged", collection->damaged);
    if (found->people.count > 0) {
        if (side_button(ui, &row,
                        (struct button){"prepare", tr("Prepare"), ICON_PERSON,
                                        LOOK_ACCENT})) {
            archive_prepare(board->archive, found);
        }
    } else if (collection->damaged > 0 &&
               side_button(
                   ui, &row,
                   (struct button){"damage", damage.text, ICON_ABOUT})) {
        analysis_ask(board, &analysis_damage_dialog, "ok");
    }
    ui_line(ui, row, STYLE_QUIET, count_words(board).text);
    if (archive_lacks_names(collection) &&
        BUTTON(ui, cut_top(page, ROW, GAP), "names",
               tr("Open WTH.JOU for the names"), ICON_FOLDER)) {
        browse_files(board->shell);
    }
}

static void listing(struct analysis_board *board, struct rect page)
{
    search_controls(board, &page);
    summary(board, &page);
    ui_panel(board->ui, page);
    int chosen = game_rows(board, inset(page, GUTTER, GAP));
    if (chosen >= 0) {
        board->tab = TAB_LINES;
        archive_open_game(board->archive, board->list.found.matches[chosen]);
    }
}

void game_list_page(struct analysis_board *board)
{
    struct ui *ui = board->ui;
    struct archive *archive = board->archive;
    bool is_open = archive_want(archive, NULL);
    bool has_games = is_open && archive->collection.count > 0;
    struct rect page = page_of(ui, 760);
    struct rect bar = cut_top(&page, TOUCH, PAD);
    bool back = back_button(ui, &bar);
    if (BUTTON(ui, cut_right(&bar, TOUCH, GAP), "databases", NULL, ICON_FOLDER,
               .name = tr("Your databases"))) {
        archive_ask_for_database(archive);
    }
    if (has_games && BUTTON(ui, cut_right(&bar, TOUCH, GAP), "export", NULL,
                            ICON_EXPORT, .name = tr("Export these games"))) {
        archive_ask_for_export(archive, &board->list.found);
    }
    two_line_title(ui, bar, tr("Database"),
                   has_games ? archive->entry.name : "");
    if (has_games) {
        listing(board, page);
    } else {
        explorer_invitation(board, &page, is_open);
    }
    if (back) {
        board->tab = TAB_GAMES;
        analysis_show(board, PAGE_BOARD);
    }
}

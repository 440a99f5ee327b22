#include "app/shell/state.h"

#include <string.h>

void view_sample_game(const struct ui *ui, const char *game, int plies,
                      float yaw, struct rect area, struct board_view *view)
{
    struct game_state state;
    struct error unused; /* the moves come from the legal ones */
    struct action moves[GAME_MAX_ACTIONS];
    struct rng rng = rng_stream(7, (uint64_t)plies);

    game_start(&state, game_named(game), 0, NULL, &unused);
    const struct scene *scene = scene_of(state.game);
    const struct action *move = NULL;
    for (int ply = 0; ply < plies; ply++) {
        if (move) {
            game_play(&state, move, &unused);
        }
        int count = game_actions(&state, game_turn(&state), ACTION_MOVE, moves);
        move = count > 0 ? &moves[rng_below(&rng, count)] : NULL;
    }
    move = move && scene->path_of(&state, move).count > 0 ? move : NULL;
    memset(view, 0, sizeof *view);
    view->size = scene->size(state.game);
    view->style = scene->style(state.game);
    view->lens = lens_fit((struct orbit){yaw, 0.74F, 1},
                          board_half_width(view->size), area, ui->canvas);
    scene->arrange(&state, move, 0.275F, view);
}

void draw_boards(struct shell *shell, const struct board_view *views, int count,
                 struct rect area, bool moving)
{
    int quality = shell->settings->quality;
    bool low =
        quality == QUALITY_LOW || (quality == QUALITY_AUTOMATIC && shell->slow);
    if (shell->ui->paint && count > 0) {
        graphics_draw_boards(shell->graphics, shell->ui->theme, views, count,
                             overlap(area, shell->ui->clip), moving && low);
    }
}

bool confirm_buttons(struct shell *shell, struct rect *area, const char *label)
{
    struct rect row = cut_top(area, TOUCH, 0);
    shell->dialog.dismissed |=
        BUTTON(shell->ui, column_of(row, 0, 2, GAP), "no", tr("Cancel"));
    return BUTTON(shell->ui, column_of(row, 1, 2, GAP), "yes", label,
                  .look = LOOK_ACCENT);
}

void ok_button(struct shell *shell, struct rect *area)
{
    shell->dialog.dismissed |= BUTTON(shell->ui, cut_top(area, TOUCH, 0), "ok",
                                      tr("OK"), .look = LOOK_ACCENT);
}

bool transfer_buttons(struct shell *shell, struct rect *area, const char *words)
{
    struct ui *ui = shell->ui;
    ui_text(ui, area, STYLE_QUIET, words, GUTTER);
    struct rect row = cut_top(area, TOUCH, GAP);
    bool exports = BUTTON(ui, column_of(row, 0, 2, GAP), "export", tr("Export"),
                          ICON_EXPORT);
    if (BUTTON(ui, column_of(row, 1, 2, GAP), "import", tr("Import"),
               ICON_IMPORT)) {
        browse_files(shell);
    }
    return exports;
}

bool opening_form(struct shell *shell, struct rect *area, const char *words,
                  const char *placeholder)
{
    struct ui *ui = shell->ui;
    /* A paste by itself is opened at once, and may be longer than the field. */
    ui->inert = ui->event.kind == EVENT_PASTE &&
                (!*shell->field.text || shell->field.selected ||
                 strlen(ui->event.text) >= TEXT_AREA_SIZE);
    if (ui->inert && strlen(ui->event.text) < TEXT_AREA_SIZE) {
        text_area_set(&shell->field, ui->event.text);
    }
    shell->is_opening = true;
    if (*shell->objection.text) {
        ui_objection(ui, area, shell->objection.text);
    } else {
        ui_text(ui, area, STYLE_QUIET, words, GUTTER);
    }
    bool entered = ui_text_area(ui, area, &shell->field, placeholder);
    struct rect row = cut_top(area, TOUCH, 0);
    if (BUTTON(ui, column_of(row, 0, 2, GAP), "file", tr("Choose a file"),
               ICON_FOLDER)) {
        browse_files(shell);
    }
    entered |= BUTTON(ui, column_of(row, 1, 2, GAP), "yes", tr("Open"),
                      .look = LOOK_ACCENT);
    ui->inert = false;
    return entered;
}

void object_to_opening(struct shell *shell, const char *why)
{
    shell->objection = phrase_of(why);
    remarks_tell(shell->remarks, why);
    ui_focus(shell->ui, "field");
}

struct rect form_page(struct shell *shell, const char *title, const char *game,
                      int plies, float foot, bool *back)
{
    struct ui *ui = shell->ui;
    bool has_picture = is_large(ui, 980);
    struct rect page = page_of(ui, has_picture ? 1280 : 640);
    if (!has_picture) {
        *back = title_bar(ui, &page, title);
        return page;
    }
    struct rect left = cut_left(&page, page.w - 580, 32);
    *back = title_bar(ui, &left, title);
    struct showcase showcase = {0};
    scene_named(game)->table->sample(ui, game, plies, 0.35F,
                                     inset(left, PAD, PAD), &showcase);
    draw_boards(shell, showcase.views, showcase.count, inset(left, -32, 0),
                false);
    page = centred(page, page.w, shell->scroll.content + foot + 2 * PAD);
    ui_panel(ui, page);
    return inset(page, INSET, PAD);
}

struct graphics *shell_graphics(struct shell *shell)
{
    return shell->graphics;
}

struct rect page_begin(struct shell *shell, struct rect page)
{
    return scroll_begin(shell->ui, &shell->scroll, page);
}

void page_end(struct shell *shell, struct rect rest)
{
    scroll_end(shell->ui, &shell->scroll, rest);
}

void review_all_button(struct shell *shell, struct rect *row,
                       const struct game_supply *games)
{
    struct ui *ui = shell->ui;
    struct button button = {"review-all",
                            row->w < 560 ? NULL : tr("Review all"), ICON_GRAPH,
                            .name = tr("Review all")};
    float width = button.label ? ui_button_width(ui, button) : row->h;
    if (games->count > 0 && ui_button(ui, cut_right(row, width, GAP), button)) {
        open_screen_with(shell, "reviews",
                         (struct screen_args){.games = games});
    }
}

void export_file(struct shell *shell, const char *name, struct text *bytes,
                 const char *news, const char *failure)
{
    struct text place = {0};
    struct error error;
    if (platform_export(name, bytes, &place, &error)) {
        show_news(shell, TR(news, text_string(&place)));
    } else {
        show_notice(shell, failure, error.message);
    }
    text_free(bytes);
    text_free(&place);
}

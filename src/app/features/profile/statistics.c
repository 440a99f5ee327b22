/* A game's rating and next opponent, and the totals. */
#include "app/features/profile/state.h"

#include "app/shell/portraits.h"

#include <stdio.h>

/* Clocks and openings stay as they were last set up. */
static void play_level(struct profile_page *screen, const struct game *game,
                       int level)
{
    struct setup *setup = &screen->settings->setup;
    string_copy(setup->game, sizeof setup->game, game->name);
    scene_of(game)->table->seat_person(setup, level);
    start_game(screen->shell, setup);
}

static void rating_row(struct profile_page *screen, struct rect row,
                       const struct game_standing *game)
{
    struct ui *ui = screen->ui;
    portrait_button(screen->shell, cut_left(&row, row.h, PAD), 0);
    ui_line(ui, cut_top(&row, 22, 0), STYLE_QUIET, tr("Your rating"));
    if (game->rated) {
        ui_label(ui, row, (struct type){FACE_BOLD, 40, ui->theme->text},
                 ALIGN_LEFT, phrase_of_real(game->rating, 0, false).text);
    } else {
        ui_line(ui, row, STYLE_BODY,
                tr("Play against the computer to get one."));
    }
}

static void game_card(struct profile_page *screen, struct rect *area,
                      const struct game_standing *game)
{
    struct ui *ui = screen->ui;
    struct phrase level = phrase_of_number(game->next_level);
    float graph = game->rated ? 168 : 0;
    struct rect card = cut_top(area, 218 + graph, GUTTER);
    ui_panel(ui, card);
    card = inset(card, PAD, PAD);
    rating_row(screen, cut_top(&card, 76, GUTTER), game);
    if (game->rated) {
        rating_graph(ui, cut_top(&card, graph - GAP, GAP), game);
    }
    paint_rect(ui->paint, cut_top(&card, 1, GAP), 0,
               faded(ui->theme->text, 0.12F));
    struct rect row = cut_top(&card, 33, GAP);
    struct rect prize = cut_right(&row, 60, GAP);
    ui_line(ui, row, STYLE_QUIET, tr("Prize for your next win"));
    draw_price(ui, prize, ui_type(ui, STYLE_STRONG), ALIGN_RIGHT,
               outcome_diamonds(&(struct outcome){.game = game->game,
                                                  .verdict = VERDICT_WIN,
                                                  .level = game->next_level}));
    if (BUTTON(ui, cut_top(&card, TOUCH, 0), "challenge",
               TR("Play against level {1}", level.text), ICON_PLAY,
               LOOK_ACCENT)) {
        play_level(screen, game->game, game->next_level);
    }
}

static void chosen_game(struct profile_page *screen, struct rect *area)
{
    struct setup setup = {0};
    string_copy(setup.game, sizeof setup.game,
                screen->game ? screen->game->name : "");
    choose_game(screen->ui, area, &setup);
    screen->game = game_named(setup.game);
    cut_top(area, THIN, 0);
    game_card(screen, area,
              standing_at(&screen->rewards->ledger.standing, screen->game));
}

static void played_row(struct profile_page *screen, struct rect row,
                       const struct game_standing *game)
{
    struct ui *ui = screen->ui;
    char key[KEY_SIZE];
    struct phrase title = game_title(game->game);
    struct phrase detail =
        TR_COUNT("{1} game, {2} won", "{1} games, {2} won", game->played,
                 DIGITS(game->verdicts[VERDICT_WIN]));

    snprintf(key, sizeof key, "played.%s", game->game->name);
    if (BUTTON(ui, row, key, .look = LOOK_TILE)) {
        screen->game = game->game;
        page_scroll(screen->shell)->offset = 0;
    }
    row = inset(row, PAD, HAIR);
    struct rect rating = cut_right(&row, 52, GAP);
    if (game->best_level) {
        detail = TR_WITH("{1} · Best win: level {2}", detail.text,
                         DIGITS(game->best_level));
    }
    ui_entry(ui, row, title.text, detail.text);
    if (game->rated) {
        ui_label(ui, rating, (struct type){FACE_BOLD, 19, ui->theme->text},
                 ALIGN_RIGHT, phrase_of_real(game->rating, 0, false).text);
    }
}

static void totals(struct profile_page *screen, struct rect *area)
{
    struct ui *ui = screen->ui;
    const struct standing *standing = &screen->rewards->ledger.standing;
    struct rect row = cut_top(area, 76, GAP);
    ui_panel(ui, row);
    row = inset(row, GAP, GUTTER);
    draw_figure(ui, column_of(row, 0, 3, THIN), tr("Lessons"),
                DIGITS(standing->tallies[TALLY_LESSONS]));
    draw_figure(ui, column_of(row, 1, 3, THIN), tr("Puzzles"),
                DIGITS(standing->tallies[TALLY_PUZZLES]));
    draw_figure(ui, column_of(row, 2, 3, THIN), tr("Days in a row"),
                DIGITS(rewards_daily_streak(screen->rewards)));
    for (int i = 0; i < standing->game_count; i++) {
        if (standing->games[i].played) {
            played_row(screen, cut_top(area, area->w < 340 ? 78 : 58, GAP),
                       &standing->games[i]);
        }
    }
}

static void small_print(struct profile_page *screen, struct rect *area)
{
    cut_top(area, THIN, 0);
    ui_text(
        screen->ui, area, STYLE_QUIET,
        tr("Wins, lessons and puzzles earn diamonds: the stronger the "
           "opponent, the more. A game counts once, when it first ends. With "
           "hints or Undo it earns half, and cannot raise your rating."),
        GUTTER);
    if (transfer_buttons(
            screen->shell, area,
            tr("Your profile stays on this device. Export it and import "
               "it on another, and the two are merged."))) {
        rewards_export(screen->rewards);
    }
}

void statistics_page(struct profile_page *screen, struct rect *area)
{
    bool abreast = area->w >= 760;
    struct rect left = column_of(*area, 0, 2, 32);
    struct rect right = column_of(*area, 1, 2, 32);
    chosen_game(screen, abreast ? &left : area);
    figure_tiles(screen->ui, abreast ? &right : area,
                 standing_at(&screen->rewards->ledger.standing, screen->game));
    cut_top(abreast ? &right : area, PAD, 0);
    totals(screen, abreast ? &right : area);
    small_print(screen, abreast ? &left : area);
    if (abreast) {
        cut_top(area, fmaxf(left.y, right.y) - area->y, 0);
    }
}

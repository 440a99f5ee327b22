/* The screen of many reviews: the players, and then their games. */
#include "app/features/review/batch.h"

#include "base/json.h"
#include "coach/diagram/diagram.h"

static const float GAME_ROW = 56;

extern const struct screen reviews_screen;

static void progress(struct review_batch *batch, struct rect *area)
{
    struct ui *ui = batch->ui;
    const char *const paces[PACES] = {tr("Quick"), tr("Usual"), tr("Deep")};
    if (ui_choices(ui, area, "pace", paces, PACES, &batch->pace)) {
        batch_restart(batch);
        batch_go_on(batch);
    }
    if (batch->done == batch->count) {
        return;
    }
    float part =
        (float)batch->review.done / fmaxf(1, (float)batch->review.count);
    if (show_working(ui, area, batch->engine, batch->fault.text,
                     TR("Game {1} of {2}", DIGITS(batch->done + 1),
                        DIGITS(batch->count)),
                     ((float)batch->done + part) / (float)batch->count)) {
        batch_go_on(batch);
    }
}

static bool is_chosen(const struct review_batch *batch,
                      const struct player_tally *player)
{
    return player->game == batch->chosen.game &&
           player->identity == batch->chosen.identity;
}

static void player_row(struct review_batch *batch, struct rect row, int index)
{
    struct ui *ui = batch->ui;
    const struct player_tally *player = &batch->tally.players[index];
    struct phrase detail = tally_score(player);
    const int *counts = &player->grades[GRADE_INACCURACY];
    if (BUTTON(ui, row, numbered_key("player.", index).text, .look = LOOK_ROW,
               .name = TR("{1} · {2}", player->name, detail.text))) {
        batch->chosen = (struct batch_choice){
            is_chosen(batch, player) ? NULL : player->game, player->identity};
        show_screen(batch->shell, &reviews_screen);
    }
    row = inset(row, GAP, SNUG);
    accuracy_columns(ui, &row, player->name, player->accuracy, counts);
    ui_lettering(ui, cut_top(&row, 24, 0), ui_type(ui, STYLE_STRONG),
                 ALIGN_LEFT, player->name);
    ui_lettering(ui, row, ui_type(ui, STYLE_SMALL), ALIGN_LEFT, detail.text);
}

static void players(struct review_batch *batch, struct rect *area)
{
    struct ui *ui = batch->ui;
    const struct game *game = NULL;
    for (int i = 0; i < batch->tally.count; i++) {
        const struct player_tally *player = &batch->tally.players[i];
        if (batch->chosen.game && !is_chosen(batch, player)) {
            continue;
        }
        if (player->game != game) {
            game = player->game;
            ui_caption(ui, area, game_title(game).text);
            accuracy_heads(ui, inset(cut_top(area, 22, HAIR), GAP, 0));
        }
        struct rect row = cut_top(area, GAME_ROW, batch->chosen.game ? GAP : 0);
        if (row_is_near(ui, row)) {
            player_row(batch, row, i);
        }
    }
    if (batch->chosen.game &&
        WIDE_BUTTON(ui, area, "puzzles", tr("Make puzzles of these mistakes"),
                    ICON_PUZZLE)) {
        batch_keep_mistakes(batch);
    }
}

static struct phrase percent_of(double accuracy)
{
    return isnan(accuracy) ? phrase_of("–")
                           : TR_WITH("{1}%", DIGITS((int)lround(accuracy)));
}

static bool game_row(struct review_batch *batch, struct rect row, int index)
{
    struct ui *ui = batch->ui;
    const struct batch_game *game = &batch->games[index];
    struct phrase names = TR_WITH("{1} – {2}", player_in(&game->record, 0),
                                  player_in(&game->record, 1));
    struct phrase detail =
        TR_WITH("Accuracy: {1} and {2}", percent_of(game->accuracy[0]).text,
                percent_of(game->accuracy[1]).text);
    struct phrase result = result_words(&game->record);
    struct type strong = ui_type(ui, STYLE_STRONG);
    bool pressed = BUTTON(
        ui, row, numbered_key("game.", index).text, .look = LOOK_ROW,
        .name = TR("{1} · {2} · {3}", names.text, result.text, detail.text));
    row = inset(row, GAP, SNUG);
    ui_lettering(ui, cut_right(&row, ui_width(ui, strong, result.text), GAP),
                 strong, ALIGN_RIGHT, result.text);
    ui_lettering(ui, cut_top(&row, 24, 0), ui_type(ui, STYLE_BODY), ALIGN_LEFT,
                 names.text);
    ui_lettering(ui, row, ui_type(ui, STYLE_SMALL), ALIGN_LEFT, detail.text);
    return pressed;
}

/* Returns the one that is pressed, or NULL. */
static const struct batch_game *games(struct review_batch *batch,
                                      struct rect *area)
{
    const struct batch_game *pressed = NULL;
    ui_caption(batch->ui, area, tr("Games"));
    for (int i = 0; i < batch->done; i++) {
        if (batch_seats(batch, i)) {
            struct rect row = cut_top(area, GAME_ROW, 0);
            pressed = row_is_near(batch->ui, row) && game_row(batch, row, i)
                          ? &batch->games[i]
                          : pressed;
        }
    }
    return pressed;
}

static void run(void *context)
{
    struct review_batch *batch = context;
    struct ui *ui = batch->ui;
    struct rect page = page_of(ui, 720);
    struct rect bar = cut_top(&page, TOUCH, GAP);
    struct rect export = cut_right(&bar, TOUCH, GAP);
    const struct batch_game *pressed = NULL;
    bool back = title_bar(
        ui, &bar,
        TR_COUNT("Review of {1} game", "Review of {1} games", batch->count)
            .text);
    if (BUTTON(ui, export, "export", NULL, ICON_EXPORT,
               batch->done ? LOOK_PLAIN : LOOK_SPENT,
               tr("A page to send or print (HTML)")) &&
        batch->done) {
        batch_export(batch);
    }
    ui_panel(ui, page);
    struct rect area = page_begin(batch->shell, inset(page, GUTTER, GUTTER));
    progress(batch, &area);
    if (batch->done > 0) {
        players(batch, &area);
        pressed = games(batch, &area);
    }
    page_end(batch->shell, area);
    if (pressed) {
        open_screen_with(
            batch->shell, "review",
            (struct screen_args){.record = &pressed->record,
                                 .findings = text_string(&pressed->findings)});
    } else if (back && batch->chosen.game) {
        batch->chosen.game = NULL;
    } else if (back) {
        go_back(batch->shell);
    }
}

static void enter(void *context, const struct screen_args *args)
{
    struct review_batch *batch = context;
    struct error error;
    if (args->games && !batch_load(batch, args->games, &error)) {
        show_notice(batch->shell, tr("Cannot review the games"), error.message);
    } else if (batch->count > 0) {
        show_screen(batch->shell, &reviews_screen);
        batch_go_on(batch);
    }
}

static void leave(void *context)
{
    batch_pause(context);
}

static bool resume(void *context)
{
    struct review_batch *batch = context;
    batch_go_on(batch);
    return batch->count > 0;
}

static void close_screen(void *context)
{
    batch_free(context);
}

static int depth(const void *context)
{
    const struct review_batch *batch = context;
    return batch->chosen.game != NULL;
}

static void probe(const void *context, struct text *json)
{
    const struct review_batch *batch = context;
    if (is_showing(batch->shell, "reviews")) {
        json_begin_object(json, "reviews");
        json_integer(json, "done", batch->done);
        json_integer(json, "count", batch->count);
        json_integer(json, "players", batch->tally.count);
        json_end_object(json);
    }
}

static void open_reviews(void *context, const struct services *services)
{
    *(struct review_batch *)context =
        (struct review_batch){services->shell, services->ui, services->engine,
                              services->rewards, .pace = PACE_USUAL};
}

const struct screen reviews_screen = {
    "reviews",          sizeof(struct review_batch),
    open_reviews,       run,
    .holds_work = true, .close = close_screen,
    .enter = enter,     .depth = depth,
    .leave = leave,     .resume = resume,
    .probe = probe};

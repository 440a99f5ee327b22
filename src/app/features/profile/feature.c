/* The profile's part in the app's life: it watches the table from any screen.
 */
#include "app/features/profile/state.h"

#include "app/store/stored.h"
#include "base/clock.h"
#include "base/json.h"

static void open_profile(struct app *app)
{
    app->rewards->ledger = (struct ledger){rewards_store(), moment_now};
    rewards_refresh(app);
}

static bool has_unsaved(const struct app *app)
{
    return app->rewards->ledger.mishap.kind == MISHAP_UNSAVED;
}

static void close_profile(struct app *app)
{
    struct ledger *ledger = &app->rewards->ledger;
    if (has_unsaved(app)) {
        struct text bytes = {0};
        entries_write(&ledger->entries, &bytes);
        stored_rescue("unsaved." PROFILE_EXTENSION, &bytes);
        text_free(&bytes);
    }
    ledger_free(ledger);
}

static void count_game(struct app *app, const struct outcome *outcome)
{
    struct ledger *ledger = &app->rewards->ledger;
    struct earnings earnings = profile_finish_game(ledger, outcome);
    const struct game_standing *game =
        standing_at(&ledger->standing, outcome->game);
    struct phrase detail = phrase_of("");
    if (earnings.entries == 0) {
        detail = phrase_of(tr("This game has been counted already."));
    } else if (game->last_was_rated) {
        detail =
            TR_WITH("Your rating: {1} ({2})",
                    phrase_of_real(game->rating, 0, false).text,
                    phrase_of_real(last_rating_change(game), 0, true).text);
    } else if (earnings.diamonds && outcome_was_helped(outcome) &&
               outcome->company != AT_ONE_SCREEN) {
        detail = phrase_of(tr("With hints or Undo, a game earns half."));
    }
    rewards_explain(app);
    banner_show(app, earnings, detail.text,
                fmax(clock_now(), app->play.still_at));
}

/* After each event too, so that no move comes before a game is entered. */
static void watch_table(struct app *app)
{
    struct profile_state *state = profile_state_of(app);
    struct play *play = &app->play;
    struct record *record = &play->table.record;
    struct error unused; /* without memory for a tag, the game is just a game */
    struct outcome outcome;
    if (!play_can(play, CAN_SCORE)) {
        return;
    }
    if (state->serial != play->serial && play_can(play, CAN_RESUME)) {
        profile_sit_down(&app->rewards->ledger, record,
                         record_tag(record, "Ballot") != NULL, &unused);
        rewards_explain(app);
    }
    if (state->serial != play->serial) {
        state->serial = play->serial;
        state->is_counted = play_can(play, CAN_RESUME) && play_is_over(play);
    }
    bool is_over = play_is_over(play);
    if (is_over && !state->is_counted && play_outcome(play, &outcome)) {
        count_game(app, &outcome);
    }
    state->is_counted = is_over;
}

static double update(struct app *app)
{
    watch_table(app);
    return INFINITY;
}

/* Entries of ours that were overtaken are still in the ledger. */
static void catch_up_profile(struct app *app, const char *overtaken)
{
    (void)overtaken;
    rewards_refresh(app);
}

static void overlay(struct app *app)
{
    watch_table(app);
    banner_draw(app);
}

static void probe(const struct app *app, struct text *json)
{

    const struct standing *standing = &app->rewards->ledger.standing;
    const struct banner *banner = &app->rewards->banner;

    json_begin_object(json, "profile");
    json_integer(json, "diamonds", standing->diamonds);
    json_integer(json, "games", standing->tallies[TALLY_GAMES]);
    json_integer(json, "banner", banner->told ? banner->earnings.diamonds : -1);
    json_integer(json, "facets", app->ui.theme->facets);
    json_integer(json, "field", app->ui.theme->field.pattern);
    json_integer(json, "back", app->ui.theme->card_back);
    json_end_object(json);
}

static void dress(struct app *app)
{
    struct profile_state *state = profile_state_of(app);
    const struct theme *chosen = app->ui.theme;
    const int *worn = app->rewards->ledger.standing.worn;
    if (!chosen->refuses_vault) {
        state->outfit ^=
            !outfit_is(&state->outfits[state->outfit], chosen, worn);
        app->ui.theme =
            outfit_make(&state->outfits[state->outfit], chosen, worn);
    }
}

const struct screen profile_screen = {"profile",
                                      sizeof(struct profile_state),
                                      run_profile,
                                      .holds_work = true,
                                      .open = open_profile,
                                      .close = close_profile,
                                      .enter = profile_enter,
                                      .update = update,
                                      .dress = dress,
                                      .take = rewards_take_file,
                                      .overlay = overlay,
                                      .probe = probe,
                                      .has_unsaved = has_unsaved,
                                      .save_again = rewards_refresh,
                                      .catch_up = catch_up_profile};

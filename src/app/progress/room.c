/* The profile's part in the app's life: it watches the table from any screen.
 */
#include "app/progress/state.h"

#include "app/model/stored.h"
#include "base/clock.h"
#include "base/json.h"

static void open_profile(struct app *app)
{
    progress_of(app)->ledger = (struct ledger){progress_store(), moment_now};
    progress_refresh(app);
}

static bool has_unsaved(const struct app *app)
{
    return progress_of(app)->ledger.mishap.kind == MISHAP_UNSAVED;
}

static void close_profile(struct app *app)
{
    struct ledger *ledger = &progress_of(app)->ledger;
    if (has_unsaved(app)) {
        struct text bytes = {0};
        deeds_write(&ledger->deeds, &bytes);
        stored_rescue("unsaved." PROFILE_EXTENSION, &bytes);
        text_free(&bytes);
    }
    ledger_free(ledger);
}

/* NULL if another person has a seat. */
static const char *servers_computer(const struct app *app)
{
    const char *name = NULL;
    for (int seat = 0; seat < app->play.table.record.start.seats; seat++) {
        const struct value *player =
            online_player_at(app->online.summary.root, seat + 1);
        if (seat != app->play.remote.seat) {
            if (!value_field(player, "computer")) {
                return NULL;
            }
            name = value_string(player, "computer");
        }
    }
    return name;
}

static bool find_outcome(const struct app *app, struct outcome *outcome)
{
    const struct play *play = &app->play;
    const struct remote *remote = &play->remote;
    if (!remote->send) {
        return outcome_of_game(&play->table.record, outcome);
    }
    return remote->seat != SEAT_NONE && play_has_person(play) &&
           outcome_of_remote_game(
               &play->table.record,
               (struct remote_seat){app->online.table.text, remote->seat,
                                    play->table.hints_given,
                                    remote->is_direct ? NULL
                                                      : servers_computer(app),
                                    remote->places},
               outcome);
}

static void count_game(struct app *app, const struct outcome *outcome)
{
    struct ledger *ledger = &progress_of(app)->ledger;
    struct earnings earnings = profile_finish_game(ledger, outcome);
    const struct game_standing *game =
        standing_at(&ledger->standing, outcome->game);
    struct phrase detail = phrase_of("");
    if (earnings.deeds == 0) {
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
    progress_explain(app);
    banner_show(app, earnings, detail.text,
                fmax(clock_now(), app->play.still_at));
}

/* After each event too, so that no move comes before a game is entered. */
static void watch_table(struct app *app)
{
    struct progress *progress = progress_of(app);
    struct play *play = &app->play;
    struct record *record = &play->table.record;
    struct error unused; /* without memory for a tag, the game is just a game */
    struct outcome outcome;
    if (!play->open || play->practice.on) {
        return;
    }
    if (progress->serial != play->serial && !play->remote.send) {
        profile_sit_down(&progress->ledger, record,
                         record_tag(record, "Ballot") != NULL, &unused);
        progress_explain(app);
    }
    if (progress->serial != play->serial) {
        progress->serial = play->serial;
        progress->is_counted = !play->remote.send && play_is_over(play);
    }
    bool is_over = play_is_over(play) && !play->remote.has_guess;
    if (is_over && !progress->is_counted && find_outcome(app, &outcome)) {
        count_game(app, &outcome);
    }
    progress->is_counted = is_over;
}

static double update(struct app *app)
{
    watch_table(app);
    return INFINITY;
}

/* Deeds of ours that were overtaken are still in the ledger. */
static void catch_up_profile(struct app *app, const char *overtaken)
{
    (void)overtaken;
    progress_refresh(app);
}

static void overlay(struct app *app)
{
    watch_table(app);
    banner_draw(app);
}

static void probe(const struct app *app, struct text *json)
{
    const struct progress *progress = progress_of(app);
    const struct standing *standing = &progress->ledger.standing;
    const struct banner *banner = &progress->banner;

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
    struct progress *progress = progress_of(app);
    const struct theme *chosen = app->ui.theme;
    const int *worn = progress->ledger.standing.worn;
    if (!chosen->refuses_vault) {
        progress->outfit ^=
            !outfit_is(&progress->outfits[progress->outfit], chosen, worn);
        app->ui.theme =
            outfit_make(&progress->outfits[progress->outfit], chosen, worn);
    }
}

const struct room progress_room = {"progress",
                                   sizeof(struct progress),
                                   progress_screen,
                                   .open = open_profile,
                                   .close = close_profile,
                                   .enter = progress_enter,
                                   .update = update,
                                   .dress = dress,
                                   .take = progress_take_file,
                                   .overlay = overlay,
                                   .probe = probe,
                                   .has_unsaved = has_unsaved,
                                   .save_again = progress_refresh,
                                   .catch_up = catch_up_profile};

/* The profile's part in the app's life: it watches the table from any screen.
 */
#include "app/features/profile/state.h"

#include "app/store/stored.h"
#include "base/clock.h"
#include "base/json.h"

static void note_awaited(struct profile_page *screen,
                         const struct record *record)
{
    screen->awaited_id =
        outcome_is_awaited(record) ? outcome_id(record) : (struct digest){0};
    screen->awaited = record->start.game;
    screen->awaited_node = record->end;
}

/* A game is left unfinished when the player makes a move in another. */
static void watch_leaving(struct profile_page *screen,
                          const struct record *record)
{
    struct digest last = screen->awaited_id;
    const struct game *game = screen->awaited;
    bool is_same = string_same(last.text, outcome_id(record).text);
    if (!is_same && !outcome_is_awaited(record)) {
        screen->awaited_node = record->end;
        return;
    }
    note_awaited(screen, record);
    if (*last.text && !is_same) {
        profile_leave_game(&screen->rewards->ledger, last, game);
        rewards_explain(screen->rewards);
    }
}

static void open_profile(void *context, const struct services *services)
{
    struct profile_page *screen = context;
    *screen = (struct profile_page){services->shell,    services->ui,
                                    services->settings, services->themes,
                                    services->sounds,   services->remarks,
                                    services->play,     services->rewards};
    screen->rewards->ledger = (struct ledger){rewards_store(), moment_now};
    rewards_refresh(screen->rewards);
    struct record last = {0};
    struct error unused;
    if (*screen->settings->last_game &&
        saved_game_load(screen->settings->last_game, &last, &unused)) {
        note_awaited(screen, &last);
    }
    record_free(&last);
}

static bool has_unsaved(const void *context)
{
    const struct profile_page *screen = context;
    return screen->rewards->ledger.fault.kind == PROFILE_FAULT_UNSAVED;
}

static void close_profile(void *context)
{
    struct profile_page *screen = context;
    struct ledger *ledger = &screen->rewards->ledger;
    if (has_unsaved(screen)) {
        struct text bytes = {0};
        entries_write(&ledger->entries, &bytes);
        stored_rescue("unsaved." PROFILE_EXTENSION, &bytes);
        text_free(&bytes);
    }
    ledger_free(ledger);
}

static void count_game(struct profile_page *screen,
                       const struct outcome *outcome)
{
    struct ledger *ledger = &screen->rewards->ledger;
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
               outcome->opponent != AT_ONE_SCREEN) {
        detail = phrase_of(tr("With hints or Undo, a game earns half."));
    }
    rewards_explain(screen->rewards);
    banner_show(screen->rewards, earnings, detail.text,
                fmax(clock_now(), screen->play->still_at));
}

/* After each event too, so that no move comes before a game is entered. */
static void watch_table(struct profile_page *screen)
{
    struct play *play = screen->play;
    struct record *record = &play->table.record;
    struct error unused; /* without memory for a tag, the game is just a game */
    struct outcome outcome;
    if (!play_can(play, CAN_SCORE)) {
        return;
    }
    if (screen->serial != play->serial && play_can(play, CAN_RESUME)) {
        profile_sit_down(&screen->rewards->ledger, record,
                         record_tag(record, "Ballot") != NULL, &unused);
        rewards_explain(screen->rewards);
    }
    if (screen->serial != play->serial || screen->awaited_node != record->end) {
        watch_leaving(screen, record);
    }
    if (screen->serial != play->serial) {
        screen->serial = play->serial;
        screen->is_counted = play_can(play, CAN_RESUME) && play_is_over(play);
    }
    bool is_over = play_is_over(play);
    if (is_over && !screen->is_counted && play_outcome(play, &outcome)) {
        count_game(screen, &outcome);
    }
    screen->is_counted = is_over;
}

static double update(void *screen)
{
    watch_table(screen);
    return INFINITY;
}

/* Entries of ours that were overtaken are still in the ledger. */
static void catch_up_profile(void *context, const char *overtaken)
{
    struct profile_page *screen = context;
    (void)overtaken;
    rewards_refresh(screen->rewards);
}

static void store_again(void *screen)
{
    catch_up_profile(screen, "");
}

static bool take(void *context, const struct event *event)
{
    struct profile_page *screen = context;
    return rewards_take_file(screen->rewards, event);
}

static void overlay(void *context)
{
    struct profile_page *screen = context;
    watch_table(screen);
    banner_update(screen->rewards);
}

static void probe(const void *context, struct text *json)
{
    const struct profile_page *screen = context;

    const struct standing *standing = &screen->rewards->ledger.standing;
    const struct banner *banner = &screen->rewards->banner;

    json_begin_object(json, "profile");
    json_integer(json, "diamonds", standing->diamonds);
    json_integer(json, "games", standing->tallies[TALLY_GAMES]);
    json_integer(json, "banner", banner->told ? banner->earnings.diamonds : -1);
    json_integer(json, "facets", screen->ui->theme->facets);
    json_integer(json, "field", screen->ui->theme->field.pattern);
    json_integer(json, "back", screen->ui->theme->card_back);
    json_end_object(json);
}

static void dress(void *context)
{
    struct profile_page *screen = context;
    const struct theme *chosen = screen->ui->theme;
    const int *worn = screen->rewards->ledger.standing.worn;
    if (!chosen->refuses_vault) {
        screen->outfit ^=
            !outfit_is(&screen->outfits[screen->outfit], chosen, worn);
        screen->ui->theme =
            outfit_make(&screen->outfits[screen->outfit], chosen, worn);
    }
}

const struct screen profile_screen = {"profile",
                                      sizeof(struct profile_page),
                                      open_profile,
                                      run_profile,
                                      .holds_work = true,
                                      .close = close_profile,
                                      .enter = profile_enter,
                                      .address = profile_address,
                                      .update = update,
                                      .dress = dress,
                                      .take = take,
                                      .overlay = overlay,
                                      .probe = probe,
                                      .has_unsaved = has_unsaved,
                                      .save_again = store_again,
                                      .catch_up = catch_up_profile};

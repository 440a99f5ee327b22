#include "cli/play/rewards.h"

#include "base/folders.h"
#include "cli/console.h"
#include "cli/play/session.h"
#include "play/hints.h"

#include <string.h>

bool report_profile_fault(const struct ledger *ledger)
{
    static const char *const outcomes[] = {
        [PROFILE_FAULT_MENDED] =
            "the profile has been restored from its second copy",
        [PROFILE_FAULT_DAMAGED] =
            "all that could be read of the profile is in use",
        [PROFILE_FAULT_NEWER] =
            "it is left as it is; what you earn here is kept beside it",
        [PROFILE_FAULT_UNREADABLE] = "it is left as it is",
        [PROFILE_FAULT_UNSAVED] = "the profile has not been saved"};
    const struct profile_fault *fault = &ledger->fault;
    struct text path = {0};
    struct error unused;
    if (fault->kind == PROFILE_FAULT_NONE) {
        return true;
    }
    if (add_user_folder(&path, USER_DATA, &unused)) {
        text_add_char(&path, '/');
    }
    text_add(&path, fault->file);
    complain_about(text_string(&path), &fault->cause);
    complain(EXIT_OK, "%s%s%s", outcomes[fault->kind],
             *fault->kept_as ? "; the damaged file is kept as " : "",
             fault->kept_as);
    text_free(&path);
    return fault->kind != PROFILE_FAULT_UNSAVED;
}

void print_earnings(const struct ledger *ledger, struct earnings earnings)
{
    for (int i = 0; i < ACHIEVEMENT_COUNT; i++) {
        if (earnings.achievements >> i & 1) {
            printf("New achievement: %s (%s)\n", achievements[i].title,
                   achievements[i].task);
        }
    }
    if (earnings.diamonds) {
        printf("You earn %d diamond%s, and have %d.\n", earnings.diamonds,
               earnings.diamonds == 1 ? "" : "s", ledger->standing.diamonds);
    }
}

/* A level is rated only at the strength that it has in the app. */
static bool changes_strength(const struct call *call)
{
    return call->text[OPTION_TIME] || call->text[OPTION_DEPTH] ||
           call->text[OPTION_NODES] || call->text[OPTION_WEIGHTS];
}

bool rewards_open(struct session *session, struct error *error)
{
    struct table *table = &session->table;
    const char *openings = session->call->text[OPTION_OPENINGS];
    hints_load(table);
    ledger_free(&session->ledger);
    session->ledger = (struct ledger){&profile_files, moment_now};
    session->is_counted = game_turn(&table->cursor.state) == SEAT_NONE;
    bool ok =
        profile_sit_down(&session->ledger, &table->record,
                         openings && string_same(openings, "balanced"), error);
    report_profile_fault(&session->ledger);
    return ok && (!changes_strength(session->call) ||
                  outcome_unrate(&table->record, error));
}

void rewards_note_hint(struct session *session)
{
    struct error unused; /* the hint has been given all the same */
    hints_store(&session->table, &unused);
    session->unsaved = true;
}

void rewards_follow(struct session *session)
{
    struct ledger *ledger = &session->ledger;
    struct outcome outcome;
    bool was_counted = session->is_counted;
    session->is_counted = game_turn(&session->table.cursor.state) == SEAT_NONE;
    if (was_counted || !session->is_counted ||
        !outcome_of_game(&session->table.record, &outcome)) {
        return;
    }
    session->earnings = profile_finish_game(ledger, &outcome);
    report_profile_fault(ledger);
}

void rewards_leave(struct session *session)
{
    const struct record *record = &session->table.record;
    if (outcome_is_awaited(record)) {
        profile_leave_game(&session->ledger, outcome_id(record),
                           record->start.game);
        report_profile_fault(&session->ledger);
    }
}

void rewards_show(struct session *session)
{
    const struct game_standing *game = standing_at(
        &session->ledger.standing, session->table.record.start.game);
    print_earnings(&session->ledger, session->earnings);
    if (session->earnings.entries && game->last_was_rated) {
        printf("Your rating is %.0f (%+d). Try level %d next.\n", game->rating,
               last_rating_change(game), game->next_level);
    }
    session->earnings = (struct earnings){0};
}

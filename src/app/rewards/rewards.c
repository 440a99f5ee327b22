#include "app/rewards/rewards.h"

#include "base/clock.h"

static struct ledger *ledger_of(const struct app *app)
{
    return &app->rewards->ledger;
}

static void celebrate(struct app *app, struct earnings earnings)
{
    rewards_explain(app);
    banner_show(app, earnings, "", clock_now());
}

void rewards_finish_lesson(struct app *app, const char *id)
{
    celebrate(app, profile_finish_lesson(ledger_of(app), id));
}

bool rewards_has_finished_lesson(const struct app *app, const char *id)
{
    return entries_find(&ledger_of(app)->entries, "lesson", id) != NULL;
}

void rewards_try_puzzle(struct app *app, const struct puzzle_try *attempt)
{
    celebrate(app, profile_try_puzzle(ledger_of(app), attempt));
}

bool rewards_has_solved_puzzle(const struct app *app, const char *id)
{
    return entries_find(&ledger_of(app)->entries, "puzzle", id) != NULL;
}

bool rewards_has_solved_daily(const struct app *app)
{
    return has_solved_daily(&ledger_of(app)->entries, rewards_today());
}

int rewards_daily_streak(const struct app *app)
{
    return daily_streak(&ledger_of(app)->entries, rewards_today());
}

int rewards_today(void)
{
    return moment_now().day;
}

void rewards_finish_review(struct app *app, const struct record *record,
                           double accuracy)
{
    celebrate(app, profile_finish_review(ledger_of(app), record, accuracy));
}

void rewards_design_theme(struct app *app, const char *name)
{
    struct ledger *ledger = ledger_of(app);
    for (int slot = SLOT_BOARD; slot <= SLOT_PIECES; slot++) {
        if (ledger->standing.worn[slot] != NO_TREASURE) {
            profile_wear(ledger, slot, NO_TREASURE);
        }
    }
    celebrate(app, profile_design_theme(ledger, name));
}

void rewards_keep_mistake(struct app *app, const struct mistake *mistake)
{
    mistake_keep(ledger_of(app), mistake);
    rewards_explain(app);
}

int rewards_due_mistakes(const struct app *app, struct mistake *due, int most)
{
    return mistakes_due(ledger_of(app), due, most);
}

void rewards_try_mistake(struct app *app, const struct mistake *mistake,
                         bool solved)
{
    celebrate(app, mistake_try(ledger_of(app), mistake, solved));
}

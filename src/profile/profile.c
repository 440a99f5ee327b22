#include "profile/profile.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

struct earnings earnings_sum(struct earnings a, struct earnings b)
{
    return (struct earnings){a.entries + b.entries, a.diamonds + b.diamonds,
                             a.achievements | b.achievements};
}

static struct earnings enter_plain(struct ledger *ledger, const char *kind,
                                   const char *id)
{
    struct ledger_change change = {0};
    entry_begin(&change.lines, kind, id);
    return ledger_enter(ledger, &change);
}

bool profile_sit_down(struct ledger *ledger, struct record *record,
                      bool has_opening, struct error *error)
{
    struct outcome outcome;
    if (!outcome_of_game(record, &outcome)) {
        return outcome_enter(record, has_opening, error);
    }
    ledger_refresh(ledger);
    return entries_find(&ledger->entries, "game", outcome.id.text) ||
           outcome_withdraw(record, error);
}

struct earnings profile_finish_game(struct ledger *ledger,
                                    const struct outcome *outcome)
{
    struct ledger_change change = {.feats = outcome->feats};
    outcome_write(outcome, &change.lines);
    return ledger_enter(ledger, &change);
}

void profile_leave_game(struct ledger *ledger, struct digest id,
                        const struct game *game)
{
    struct ledger_change change = {0};
    entry_begin(&change.lines, "left", id.text);
    entry_add_text(&change.lines, "game", game->name);
    ledger_enter(ledger, &change);
}

struct earnings profile_finish_lesson(struct ledger *ledger, const char *id)
{
    return enter_plain(ledger, "lesson", id);
}

struct earnings profile_try_puzzle(struct ledger *ledger,
                                   const struct puzzle_try *attempt)
{
    if (!attempt->solved) {
        return enter_plain(ledger, "miss", attempt->id);
    }
    struct ledger_change change = {0};
    ledger_refresh(ledger); /* the miss may have been in another window */
    entry_begin(&change.lines, "puzzle", attempt->id);
    entry_add_text(&change.lines, "game", attempt->game->name);
    entry_add_number(&change.lines, "grade", attempt->grade);
    entry_add_number(&change.lines, "first",
                     attempt->at_first_try &&
                         !entries_find(&ledger->entries, "miss", attempt->id));
    struct earnings earnings = ledger_enter(ledger, &change);
    return attempt->daily
               ? earnings_sum(earnings,
                              enter_plain(ledger, "daily",
                                          id_of_day(attempt->daily).text))
               : earnings;
}

struct earnings profile_finish_review(struct ledger *ledger,
                                      const struct record *record,
                                      double accuracy)
{
    enum { FEWEST_ACTIONS = 20 }; /* two good moves are no feat */
    struct outcome outcome;
    struct ledger_change change = {0};
    if (!(accuracy >= 0 && accuracy <= 100) ||
        record->node_count <= FEWEST_ACTIONS ||
        !outcome_of_game(record, &outcome) ||
        !entries_find(&ledger->entries, "game", outcome.id.text)) {
        return (struct earnings){0};
    }
    entry_begin(&change.lines, "review", outcome.id.text);
    entry_add_number(&change.lines, "accuracy", lround(accuracy));
    return ledger_enter(ledger, &change);
}

struct earnings profile_design_theme(struct ledger *ledger, const char *name)
{
    return enter_plain(ledger, "theme", name);
}

static void add_wearing(struct text *lines, enum vault_slot slot, int treasure)
{
    struct digest id;
    snprintf(id.text, sizeof id.text, "%016" PRIx64, rng_fresh_seed());
    entry_begin(lines, "wear", id.text);
    entry_add_text(lines, slot_name(slot),
                   treasure == NO_TREASURE ? "none" : treasures[treasure].id);
}

struct earnings profile_unlock(struct ledger *ledger, int treasure)
{
    struct ledger_change change = {.cost = treasures[treasure].price};
    entry_begin(&change.lines, "unlock", treasures[treasure].id);
    entry_add_number(&change.lines, "price", change.cost);
    text_add_char(&change.lines, '\n');
    add_wearing(&change.lines, treasure_slot(treasure), treasure);
    return ledger_enter(ledger, &change);
}

void profile_wear(struct ledger *ledger, enum vault_slot slot, int treasure)
{
    struct ledger_change change = {0};
    add_wearing(&change.lines, slot, treasure);
    ledger_enter(ledger, &change);
}

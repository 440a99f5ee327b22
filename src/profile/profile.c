#include "profile/profile.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

struct earnings earnings_sum(struct earnings a, struct earnings b)
{
    return (struct earnings){a.deeds + b.deeds, a.diamonds + b.diamonds,
                             a.achievements | b.achievements};
}

static struct earnings enter_plain(struct ledger *ledger, const char *kind,
                                   const char *id)
{
    struct entry entry = {0};
    deed_begin(&entry.lines, kind, id);
    return ledger_enter(ledger, &entry);
}

bool profile_sit_down(struct ledger *ledger, struct record *record,
                      bool has_opening, struct error *error)
{
    struct outcome outcome;
    if (!outcome_of_game(record, &outcome)) {
        return outcome_enter(record, has_opening, error);
    }
    ledger_refresh(ledger);
    return deeds_find(&ledger->deeds, "game", outcome.id.text) ||
           outcome_withdraw(record, error);
}

struct earnings profile_finish_game(struct ledger *ledger,
                                    const struct outcome *outcome)
{
    struct entry entry = {.feats = outcome->feats};
    outcome_write(outcome, &entry.lines);
    return ledger_enter(ledger, &entry);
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
    struct entry entry = {0};
    ledger_refresh(ledger); /* the miss may have been in another window */
    deed_begin(&entry.lines, "puzzle", attempt->id);
    deed_add_text(&entry.lines, "game", attempt->game->name);
    deed_add_number(&entry.lines, "grade", attempt->grade);
    deed_add_number(&entry.lines, "first",
                    attempt->at_first_try &&
                        !deeds_find(&ledger->deeds, "miss", attempt->id));
    struct earnings earnings = ledger_enter(ledger, &entry);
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
    struct entry entry = {0};
    if (!(accuracy >= 0 && accuracy <= 100) ||
        record->node_count <= FEWEST_ACTIONS ||
        !outcome_of_game(record, &outcome) ||
        !deeds_find(&ledger->deeds, "game", outcome.id.text)) {
        return (struct earnings){0};
    }
    deed_begin(&entry.lines, "review", outcome.id.text);
    deed_add_number(&entry.lines, "accuracy", lround(accuracy));
    return ledger_enter(ledger, &entry);
}

struct earnings profile_design_theme(struct ledger *ledger, const char *name)
{
    return enter_plain(ledger, "theme", name);
}

static void add_wearing(struct text *lines, enum slot slot, int treasure)
{
    struct digest id;
    snprintf(id.text, sizeof id.text, "%016" PRIx64, rng_fresh_seed());
    deed_begin(lines, "wear", id.text);
    deed_add_text(lines, slot_name(slot),
                  treasure == NO_TREASURE ? "none" : treasures[treasure].id);
}

struct earnings profile_unlock(struct ledger *ledger, int treasure)
{
    struct entry entry = {.cost = treasures[treasure].price};
    deed_begin(&entry.lines, "unlock", treasures[treasure].id);
    deed_add_number(&entry.lines, "price", entry.cost);
    text_add_char(&entry.lines, '\n');
    add_wearing(&entry.lines, treasure_slot(treasure), treasure);
    return ledger_enter(ledger, &entry);
}

void profile_wear(struct ledger *ledger, enum slot slot, int treasure)
{
    struct entry entry = {0};
    add_wearing(&entry.lines, slot, treasure);
    ledger_enter(ledger, &entry);
}

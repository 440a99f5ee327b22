#include "profile/mistakes.h"

#include "profile/repetition.h"
#include "table/catalogue.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { LOSS_SCALE = 100 };

static struct digest id_of(const struct mistake *mistake)
{
    char name[MISTAKE_POSITION_SIZE + 32];
    snprintf(name, sizeof name, "%s %s", mistake->game->name,
             mistake->position);
    return digest_of(name);
}

void mistake_keep(struct ledger *ledger, const struct mistake *mistake)
{
    struct ledger_change change = {0};
    if (entries_find(&ledger->entries, "mistake", id_of(mistake).text)) {
        return;
    }
    entry_begin(&change.lines, "mistake", id_of(mistake).text);
    entry_add_text(&change.lines, "game", mistake->game->name);
    entry_add_text(&change.lines, "position", mistake->position);
    entry_add_text(&change.lines, "played", mistake->played);
    entry_add_text(&change.lines, "best", mistake->best);
    entry_add_number(&change.lines, "loss", lround(LOSS_SCALE * mistake->loss));
    ledger_enter(ledger, &change);
}

struct earnings mistake_try(struct ledger *ledger,
                            const struct mistake *mistake, bool solved)
{
    struct ledger_change change = {0};
    repetition_begin_try(&change.lines, "retry", id_of(mistake).text,
                         ledger->now().day, solved);
    if (solved) {
        text_add_char(&change.lines, '\n');
        entry_begin(&change.lines, "mended", id_of(mistake).text);
    }
    return ledger_enter(ledger, &change);
}

static bool is_due(const struct profile_entries *entries,
                   const struct profile_entry *mistake, int today)
{
    char id[sizeof(struct digest)];
    entry_id(mistake, id, sizeof id);
    return repetition_due_day(entries, "retry", id) <= today;
}

static bool read_mistake(const struct profile_entry *entry,
                         struct mistake *mistake)
{
    char name[32];
    entry_text(entry, "game", name, sizeof name);
    entry_text(entry, "position", mistake->position, sizeof mistake->position);
    entry_text(entry, "played", mistake->played, sizeof mistake->played);
    entry_text(entry, "best", mistake->best, sizeof mistake->best);
    mistake->loss =
        (double)entry_number(entry, "loss", 0, INT32_MAX) / LOSS_SCALE;
    mistake->game = catalogue_find_game(name);
    return mistake->game != NULL;
}

int mistakes_due(const struct ledger *ledger, struct mistake *due, int most)
{
    struct entry_range all = entries_starting(&ledger->entries, "mistake ");
    struct profile_entry *list = entries_by_time(all);
    int today = ledger->now().day;
    int count = 0;
    for (int i = all.count; list && i-- > 0;) {
        struct mistake mistake;
        if (is_due(&ledger->entries, &list[i], today) &&
            read_mistake(&list[i], &mistake) && count++ < most) {
            due[count - 1] = mistake;
        }
    }
    free(list);
    return count;
}

#include "profile/mistakes.h"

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
    struct entry entry = {0};
    if (deeds_find(&ledger->deeds, "mistake", id_of(mistake).text)) {
        return;
    }
    deed_begin(&entry.lines, "mistake", id_of(mistake).text);
    deed_add_text(&entry.lines, "game", mistake->game->name);
    deed_add_text(&entry.lines, "position", mistake->position);
    deed_add_text(&entry.lines, "played", mistake->played);
    deed_add_text(&entry.lines, "best", mistake->best);
    deed_add_number(&entry.lines, "loss", lround(LOSS_SCALE * mistake->loss));
    ledger_enter(ledger, &entry);
}

struct earnings mistake_try(struct ledger *ledger,
                            const struct mistake *mistake, bool solved)
{
    struct entry entry = {0};
    char id[2 * sizeof(struct digest)];
    snprintf(id, sizeof id, "%s-%s", id_of(mistake).text,
             id_of_day(ledger->now().day).text);
    deed_begin(&entry.lines, "retry", id);
    deed_add_number(&entry.lines, "solved", solved);
    if (solved) {
        text_add_char(&entry.lines, '\n');
        deed_begin(&entry.lines, "mended", id_of(mistake).text);
    }
    return ledger_enter(ledger, &entry);
}

static bool is_due(const struct deeds *deeds, const struct deed *mistake,
                   int today)
{
    static const int intervals[] = {1, 2, 5, 14, 40};
    char id[sizeof(struct digest)];
    char prefix[sizeof id + 8];
    deed_id(mistake, id, sizeof id);
    snprintf(prefix, sizeof prefix, "retry %s-", id);
    struct deed_range tries = deeds_starting(deeds, prefix);
    int successes = 0;
    int due = 0;
    for (int i = 0; i < tries.count; i++) {
        int day = deed_number(&tries.first[i], "day", 0, INT32_MAX / 2);
        bool solved = deed_number(&tries.first[i], "solved", 0, 1);
        if (solved && day < due) {
            continue;
        }
        successes = solved ? successes + 1 : 0;
        due = successes < COUNT_OF(intervals) ? day + intervals[successes]
                                              : INT32_MAX;
    }
    return due <= today;
}

static bool read_mistake(const struct deed *deed, struct mistake *mistake)
{
    char name[32];
    deed_text(deed, "game", name, sizeof name);
    deed_text(deed, "position", mistake->position, sizeof mistake->position);
    deed_text(deed, "played", mistake->played, sizeof mistake->played);
    deed_text(deed, "best", mistake->best, sizeof mistake->best);
    mistake->loss =
        (double)deed_number(deed, "loss", 0, INT32_MAX) / LOSS_SCALE;
    mistake->game = catalogue_find_game(name);
    return mistake->game != NULL;
}

int mistakes_due(const struct ledger *ledger, struct mistake *due, int most)
{
    struct deed_range all = deeds_starting(&ledger->deeds, "mistake ");
    struct deed *list = deeds_by_time(all);
    int today = ledger->now().day;
    int count = 0;
    for (int i = all.count; list && i-- > 0;) {
        struct mistake mistake;
        if (is_due(&ledger->deeds, &list[i], today) &&
            read_mistake(&list[i], &mistake) && count++ < most) {
            due[count - 1] = mistake;
        }
    }
    free(list);
    return count;
}

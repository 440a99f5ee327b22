#include "profile/repetition.h"

#include "profile/standing.h"

#include <stdio.h>

enum { KEY_BYTES = 64 };

void repetition_begin_try(struct text *line, const char *kind, const char *id,
                          int today, bool solved)
{
    char key[KEY_BYTES];
    snprintf(key, sizeof key, "%s-%s", id, id_of_day(today).text);
    entry_begin(line, kind, key);
    entry_add_number(line, "solved", solved);
}

int repetition_due_day(const struct profile_entries *entries, const char *kind,
                       const char *id)
{
    static const int intervals[] = {1, 2, 5, 14, 40};
    char prefix[KEY_BYTES];
    snprintf(prefix, sizeof prefix, "%s %s-", kind, id);
    struct entry_range tries = entries_starting(entries, prefix);
    int successes = 0;
    int due = NEVER_TRIED;
    for (int i = 0; i < tries.count; i++) {
        int day = entry_number(&tries.first[i], "day", 0, INT32_MAX / 2);
        bool solved = entry_number(&tries.first[i], "solved", 0, 1);
        if (solved && day < due) {
            continue;
        }
        successes = solved ? successes + 1 : 0;
        due = successes < COUNT_OF(intervals) ? day + intervals[successes]
                                              : NEVER_DUE;
    }
    return due;
}

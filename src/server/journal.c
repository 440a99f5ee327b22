#include "server/journal.h"

#include <stdio.h>
#include <time.h>

void journal_begin(struct text *line, const char *level, const char *event)
{
    char stamp[32];
    struct tm parts;
    time_t now = time(NULL);
    strftime(stamp, sizeof stamp, "%FT%TZ", gmtime_r(&now, &parts));
    json_begin_object(line, NULL);
    json_string(line, "time", stamp);
    json_string(line, "level", level);
    json_string(line, "event", event);
}

void journal_end(struct text *line)
{
    text_add(line, "}\n");
    fputs(text_string(line), stderr);
    text_free(line);
}

void journal_write(const char *level, const char *event, const char *key,
                   const char *value)
{
    struct text line = {0};
    journal_begin(&line, level, event);
    json_string(&line, key, value);
    journal_end(&line);
}

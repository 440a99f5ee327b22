#include "coach/analysis/findings.h"

#include "profile/entries.h"

#include <stdio.h>
#include <string.h>

#define HEADER "parlour-findings 1"

/* "\nGAME DIGEST ". In draughts the state has what the draw rules count, so a
 * position that they make worth less is another. */
struct finding_key {
    char text[64];
};

static struct finding_key key_of(const struct game_state *state)
{
    struct finding_key key;
    snprintf(
        key.text, sizeof key.text, "\n%s %s ", state->game->name,
        digest_of_bytes((const char *)state->data, sizeof state->data).text);
    return key;
}

/* Takes out the lines from `start` to the one that holds `last`. */
static void cut(struct text *lines, char *start, const char *last)
{
    const char *rest = last + 1 + strcspn(last + 1, "\n");
    memmove(start, rest, (size_t)(lines->data + lines->length - rest) + 1);
    lines->length -= (size_t)(rest - start);
}

static void keep_within_bounds(struct findings *findings)
{
    struct text *lines = &findings->lines;
    if (lines->failed) {
        findings_free(findings);
    } else if (lines->length > FINDINGS_MOST_BYTES) {
        cut(lines, lines->data,
            lines->data + lines->length - FINDINGS_MOST_BYTES);
    }
}

void findings_keep(struct findings *findings, const struct analysis *analysis)
{
    struct text *lines = &findings->lines;
    if (analysis->lines.count == 0 || analysis->lines.at->report.step == 0) {
        return;
    }
    struct finding_key key = key_of(&analysis->state);
    char *old = lines->data ? strstr(lines->data, key.text) : NULL;
    if (old) {
        cut(lines, old, old);
    }
    text_add(lines, key.text);
    analysis_write_found(analysis, lines);
    keep_within_bounds(findings);
}

void findings_recall(const struct findings *findings, struct analysis *analysis)
{
    struct finding_key key = key_of(&analysis->state);
    const char *found = strstr(text_string(&findings->lines), key.text);
    if (found) {
        analysis_read_found(analysis, found + strlen(key.text));
    }
}

void findings_write(const struct findings *findings, struct text *out)
{
    text_add(out, HEADER);
    text_add(out, text_string(&findings->lines));
    text_add_char(out, '\n');
}

bool findings_read(struct findings *findings, const struct text *bytes)
{
    size_t header = strlen(HEADER);
    findings_free(findings);
    /* A last line without its end may have lost moves. */
    if (bytes->length <= header ||
        memcmp(bytes->data, HEADER "\n", header + 1) != 0 ||
        bytes->data[bytes->length - 1] != '\n' ||
        memchr(bytes->data, 0, bytes->length)) {
        return false;
    }
    text_add_bytes(&findings->lines, bytes->data + header,
                   bytes->length - header - 1);
    keep_within_bounds(findings);
    return true;
}

void findings_free(struct findings *findings)
{
    text_free(&findings->lines);
    *findings = (struct findings){0};
}

#include "coach/review/old_notes.h"

#include "base/phrase.h"

#include <string.h>

/* As that release wrote them, in this order. They never change. */
static const char *const reasons[] = {
    TO_TRANSLATE("This gives up the {1} corner."),
    TO_TRANSLATE("This misses the {1} corner."),
    TO_TRANSLATE("This runs out of moves, and has to pass."),
    TO_TRANSLATE("This loses a piece."),
    TO_TRANSLATE("This loses {1} pieces."),
    TO_TRANSLATE("This allows a two-for-one."),
    TO_TRANSLATE("This loses {1} pieces for {2}."),
    TO_TRANSLATE("This misses the chance to win a piece."),
    TO_TRANSLATE("This misses the chance to win {1} pieces."),
    TO_TRANSLATE("This misses a two-for-one."),
    TO_TRANSLATE("This misses the chance to win {1} pieces for {2}."),
    TO_TRANSLATE("This lets a man through to be crowned.")};
static const char *const changes[] = {
    TO_TRANSLATE("It turns a draw into a loss."),
    TO_TRANSLATE("It turns a win into a draw."),
    TO_TRANSLATE("It turns a win into a loss.")};
static const char *const losses[] = {
    TO_TRANSLATE("Discs lost: {1}."), TO_TRANSLATE("Cost in men: {1}."),
    TO_TRANSLATE("Likely cost in penalty points: {1}.")};
static const char *const advice[] = {
    TO_TRANSLATE("Better was {1}."),
    TO_TRANSLATE("It was better not to call.")};

static bool ends_word(char character)
{
    return !character || char_is_space(character);
}

/* Where the pattern ends in the text, or NULL if it does not fit. */
static const char *match(const char *pattern, const char *text)
{
    for (; *pattern && *pattern != '{'; pattern++, text++) {
        if (*pattern != *text) {
            return NULL;
        }
    }
    if (!*pattern) {
        return ends_word(*text) ? text : NULL;
    }
    const char *rest = strchr(pattern, '}');
    const char *end = NULL;
    while (rest && !end && !ends_word(*text)) {
        end = match(rest + 1, ++text);
    }
    return end;
}

/* Steps over one of the sentences, with any words as its values. */
static bool skip_sentence(const char *const *sentences, int count,
                          const char **text)
{
    for (int i = 0; i < count; i++) {
        const char *end = match(sentences[i], *text);
        end = end ? end : match(tr(sentences[i]), *text);
        if (end) {
            *text = end + strspn(end, " \r");
            return true;
        }
    }
    return false;
}

const char *old_note_end(const char *line)
{
    skip_sentence(reasons, COUNT_OF(reasons), &line);
    bool has_cost = skip_sentence(changes, COUNT_OF(changes), &line);
    has_cost |= skip_sentence(losses, COUNT_OF(losses), &line);
    return has_cost && skip_sentence(advice, COUNT_OF(advice), &line) &&
                   (!*line || *line == '\n')
               ? line
               : NULL;
}

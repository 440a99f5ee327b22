#include "games/draughts/formats/pdn_game.h"

#include "base/typed.h"
#include "game/movetext.h"

#include <stdlib.h>
#include <string.h>

static const struct kind {
    const char *name;
    int type;
    int rules;
} kinds[] = {
    {"International", 20, RULES_INTERNATIONAL},
    {"Standard", 20, RULES_INTERNATIONAL},
    {"English", 21, RULES_ENGLISH},
    {"American", 21, RULES_ENGLISH},
    {"Checkers", 21, RULES_ENGLISH},
    {"Russian", 25, RULES_RUSSIAN},
    {"Brazilian", 26, RULES_BRAZILIAN},
    {"Italian", 22, RULES_COUNT},
    {"Pool", 23, RULES_COUNT},
    {"Spanish", 24, RULES_COUNT},
    {"Canadian", 27, RULES_COUNT},
    {"Portuguese", 28, RULES_COUNT},
    {"Czech", 29, RULES_COUNT},
    {"Turkish", 30, RULES_COUNT},
    {"Thai", 31, RULES_COUNT},
    {"Frisian", 40, RULES_COUNT},
    {"Spantsiretti", 41, RULES_COUNT},
    {"Antidraughts", -1, RULES_COUNT},
    {"Breakthrough", -1, RULES_COUNT},
};

/* Takes the fields after a GameType's number, any of which may be missing, and
 * returns the board's width or 0. */
static long take_fields(struct pdn_outline *outline, const char *at)
{
    long width = 0;
    for (; (at = strchr(at, ','));) {
        at = string_skip_space(at + 1);
        char letter = char_upper(*at);
        if (letter == 'W' || letter == 'B') {
            outline->starter = letter;
        } else if (char_is_letter(letter)) {
            /* On a mirrored board, right is our left. */
            bool mirrored = at[1] && string_starts(at + 2, ",1");
            outline->corner = letter == 'N' && at[1] >= '0' && at[1] <= '3'
                                  ? (at[1] - '0') ^ mirrored
                                  : NO_CORNER;
            break;
        } else if (width == 0) {
            width = strtol(at, NULL, 10);
        }
    }
    return width;
}

/* GameType is like "20" or "20,W,10,10,N2,0", and Variant is a name. */
static void take_kind(struct pdn_outline *outline, const char *value, int line)
{
    char *end = NULL;
    long type = strtol(value, &end, 10);
    long width = end > value ? take_fields(outline, end) : 0;
    const struct kind *kind = kinds;
    while (kind < kinds + COUNT_OF(kinds) && kind->type != type &&
           !string_starts(value, kind->name)) {
        kind++;
    }
    bool known = kind < kinds + COUNT_OF(kinds);
    /* A variant only adds to a type, as losing draughts does. */
    if (!char_is_digit(*value) && outline->rules < RULES_COUNT &&
        (!known || kind->rules < RULES_COUNT)) {
        return;
    }
    outline->rules = known ? kind->rules : RULES_COUNT;
    bool foreign = outline->rules == RULES_COUNT;
    outline->refused =
        foreign || (width && width != draughts_size(outline->rules));
    if (known && foreign) {
        error_format(&outline->refusal, "Parlour does not play %s draughts",
                     kind->name);
    } else {
        error_format(&outline->refusal,
                     "Parlour does not play the kind of game '%.40s'", value);
    }
    outline->refusal.line = line;
}

struct pdn_outline pdn_outline(struct scanner start)
{
    struct pdn_outline outline = {.start = start,
                                  .empty = true,
                                  .is_bare = true,
                                  .rules = RULES_COUNT,
                                  .corner = NO_CORNER};
    struct pdn_tokens tokens = {.scanner = start};
    struct text name = {0};
    struct text value = {0};
    char variant[48] = "";
    int variant_line = 0;
    for (enum pdn_token token; (token = pdn_next(&tokens)) != PDN_END;) {
        struct scanner tag = tokens.token;
        struct error unused;
        outline.empty &= token == PDN_COMMENT;
        outline.is_bare &= token == PDN_COMMENT || token == PDN_MOVE;
        if (token == PDN_MOVE) {
            outline.has_moves = true;
            outline.lettered |= char_is_letter(typed_char(tag.at));
            outline.colons |=
                memchr(tag.at, ':', (size_t)(tokens.scanner.at - tag.at)) !=
                NULL;
        }
        if (token != PDN_TAG ||
            !movetext_read_tag(&tag, &name, &value, &unused) ||
            !strcspn(text_string(&value), "?")) {
            continue;
        }
        outline.lettered |= string_same(text_string(&name), "FEN") &&
                            strpbrk(text_string(&value), "acdefgh");
        if (string_same(text_string(&name), "GameType")) {
            take_kind(&outline, text_string(&value), tag.line);
        } else if (string_same(text_string(&name), "Variant") &&
                   !string_starts(text_string(&value), "From Position")) {
            string_copy(variant, sizeof variant, text_string(&value));
            variant_line = tag.line;
        }
    }
    if (*variant && !outline.refused) {
        take_kind(&outline, variant, variant_line);
    }
    outline.end = tokens.scanner;
    text_free(&name);
    text_free(&value);
    return outline;
}

#include "table/sheet_columns.h"

#include "base/typed.h"

#include <string.h>
#include <utf8proc.h>

const char *column_tag(const char *heading)
{
    /* Each heading is in small letters, without its spaces and signs. */
    static const char *const tags[][2] = {
        {COLUMN_MOVES,
         " moves gamemoves movelist movetext transcript sequence kifu pgn pdn "
         "coups züge zetten jugadas lances ходы 棋譜 "},
        {COLUMN_POSITION, " fen position board startposition obf "},
        {COLUMN_WINNER, " winner "},
        {"Black", " black blackplayer playerblack blackname blackplayername "
                  "noir noirs schwarz zwart negras pretas чёрные черные 黒 "},
        {"White", " white whiteplayer playerwhite whitename whiteplayername "
                  "blanc blancs weiß weiss wit blancas brancas белые 白 "},
        {"P1", " p1 player1 "},
        {"P2", " p2 player2 "},
        {"Result", " result score finalscore résultat ergebnis uitslag "
                   "resultado результат "},
        {"Event", " event tournament tournamentname "},
        {"Site", " site place "},
        {"Date", " date year datum fecha "},
        {"Round", " round "},
        {"GameType", " gametype "},
        {"Variant", " variant rules "}};
    enum { LONGEST_LETTER = 4 };
    char word[48] = " ";
    size_t length = 1;
    while (*heading && length + LONGEST_LETTER + 2 < sizeof word) {
        bool is_sign = strchr(" _-.", *heading);
        int32_t small = utf8proc_tolower((int32_t)unicode_next(&heading));
        if (!is_sign) {
            length +=
                (size_t)utf8proc_encode_char(small, (uint8_t *)word + length);
        }
    }
    word[length] = ' ';
    for (int i = 0; i < COUNT_OF(tags); i++) {
        if (strstr(tags[i][1], word)) {
            return tags[i][0];
        }
    }
    return NULL;
}

static bool is_file_letter(const char *at)
{
    char letter = char_lower(typed_char(at));
    return letter >= 'a' && letter <= 'j';
}

int cell_count_moves(const char *at)
{
    int count = 0;
    if (cell_is_date(at)) {
        return 0;
    }
    while (*(at = typed_skip(at, " \t\n,;.!?*/"))) {
        const char *start = at;
        if (typed_take(&at, "pass") || typed_take(&at, "pa") ||
            typed_take(&at, "ps") || typed_take(&at, "--")) {
            count++;
            continue;
        }
        at = count > 0 ? typed_skip(at, "-xX:") : at;
        int letters = 0;
        for (; letters < 2 && is_file_letter(at); letters++) {
            at = typed_next(at);
        }
        int number = typed_number(&at);
        if (number < 0 || (letters > 0 && number > 10)) {
            return 0;
        }
        count += letters > 0 || (char_is_digit(typed_char(start)) && *at &&
                                 strchr("-xX", typed_char(at)));
    }
    return count;
}

bool cell_starts_moves(const char *cell)
{
    const char *rest = typed_skip(cell, TYPED_DIGITS);
    bool is_numbered = rest > cell && *rest &&
                       strchr(".)-x", typed_char(rest)) && !cell_is_date(cell);
    return is_numbered || cell_count_moves(cell) > 0 ||
           (is_file_letter(cell) &&
            char_is_digit(typed_char(typed_next(cell))));
}

bool cell_is_position(const char *cell)
{
    enum { FEWEST_CELLS = 16 };
    return strspn(cell, "XOxo-.*_") >= FEWEST_CELLS ||
           (*cell && strchr("WB", *cell) && cell[1] == ':');
}

bool cell_is_date(const char *cell)
{
    const char *at = cell;
    int numbers = 0;
    bool has_year = false;
    for (int number; (number = typed_number(&at)) >= 0;
         at += *at && strchr("-./", *at)) {
        has_year |= number > 1000;
        numbers++;
    }
    return numbers == 3 && has_year;
}

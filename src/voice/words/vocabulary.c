#include "voice/words/vocabulary.h"

#include "batarde/rules/deal.h"
#include "draughts/rules/game.h"

#include <string.h>

static const struct word words[] = {
    {"a", WORD_FILE, 0, "EY"},
    {"b", WORD_FILE, 1, "B IY"},
    {"c", WORD_FILE, 2, "S IY"},
    {"d", WORD_FILE, 3, "D IY"},
    {"e", WORD_FILE, 4, "IY"},
    {"f", WORD_FILE, 5, "EH F"},
    {"g", WORD_FILE, 6, "JH IY"},
    {"h", WORD_FILE, 7, "EY CH|HH EY CH"},
    {"i", WORD_FILE, 8, "AY"},
    {"j", WORD_FILE, 9, "JH EY"},
    {"alpha", WORD_FILE, 0, "AE L F AH"},
    {"bravo", WORD_FILE, 1, "B R AA V OW"},
    {"charlie", WORD_FILE, 2, "CH AA R L IY|CH AA L IY|SH AA R L IY"},
    {"delta", WORD_FILE, 3, "D EH L T AH"},
    {"echo", WORD_FILE, 4, "EH K OW"},
    {"foxtrot", WORD_FILE, 5, "F AA K S T R AA T|F AO K S T R AO T"},
    {"golf", WORD_FILE, 6, "G AA L F|G AO L F"},
    {"hotel", WORD_FILE, 7, "HH OW T EH L"},
    {"india", WORD_FILE, 8, "IH N D IY AH"},
    {"juliet", WORD_FILE, 9, "JH UW L IY EH T"},

    {"zero", WORD_NUMBER, 0, "Z IH R OW|Z IY R OW"},
    {"one", WORD_NUMBER, 1, "W AH N"},
    {"two", WORD_NUMBER, 2, "T UW"},
    {"three", WORD_NUMBER, 3, "TH R IY"},
    {"four", WORD_NUMBER, 4, "F AO R|F AO"},
    {"five", WORD_NUMBER, 5, "F AY V"},
    {"six", WORD_NUMBER, 6, "S IH K S"},
    {"seven", WORD_NUMBER, 7, "S EH V AH N"},
    {"eight", WORD_NUMBER, 8, "EY T"},
    {"nine", WORD_NUMBER, 9, "N AY N"},
    {"ten", WORD_NUMBER, 10, "T EH N"},
    {"eleven", WORD_NUMBER, 11, "IH L EH V AH N"},
    {"twelve", WORD_NUMBER, 12, "T W EH L V"},
    {"thirteen", WORD_NUMBER, 13, "TH ER T IY N"},
    {"fourteen", WORD_NUMBER, 14, "F AO R T IY N|F AO T IY N"},
    {"fifteen", WORD_NUMBER, 15, "F IH F T IY N"},
    {"sixteen", WORD_NUMBER, 16, "S IH K S T IY N"},
    {"seventeen", WORD_NUMBER, 17, "S EH V AH N T IY N"},
    {"eighteen", WORD_NUMBER, 18, "EY T IY N"},
    {"nineteen", WORD_NUMBER, 19, "N AY N T IY N"},
    {"twenty", WORD_NUMBER, 20, "T W EH N T IY|T W EH N IY"},
    {"thirty", WORD_NUMBER, 30, "TH ER D IY|TH ER T IY"},
    {"forty", WORD_NUMBER, 40, "F AO R T IY|F AO T IY"},
    {"fifty", WORD_NUMBER, 50, "F IH F T IY"},

    {"to", WORD_JOIN, 0, "T UW|T AH"},
    {"takes", WORD_JOIN, 0, "T EY K S"},
    {"x", WORD_JOIN},
    {"captures", WORD_JOIN},
    {"pass", WORD_PASS, 0, "P AE S|P AA S"},
    {"offer a draw", WORD_DRAW, CALL_OFFER, "AO F ER AH D R AO"},
    {"draw", WORD_DRAW, CALL_OFFER, "D R AO"},
    {"accept", WORD_DRAW, CALL_ACCEPT, "AE K S EH P T"},
    {"decline", WORD_DRAW, CALL_DECLINE, "D IH K L AY N"},

    {"cat", WORD_RANK, CAT, "K AE T"},
    {"dog", WORD_RANK, DOG, "D AO G|D AA G"},
    {"juggler", WORD_RANK, JUGGLER, "JH AH G L ER|JH AH G L AH"},
    {"musician", WORD_RANK, MUSICIAN, "M Y UW Z IH SH AH N"},
    {"fool", WORD_RANK, FOOL, "F UW L"},
    {"jack", WORD_RANK, JACK, "JH AE K"},
    {"knight", WORD_RANK, KNIGHT, "N AY T"},
    {"queen", WORD_RANK, QUEEN, "K W IY N"},
    {"king", WORD_RANK, KING, "K IH NG"},
    {"clubs", WORD_MODE, MODE_CLUBS + CLUBS, "K L AH B Z|K L AH B"},
    {"diamonds", WORD_MODE, MODE_CLUBS + DIAMONDS,
     "D AY M AH N D Z|D AY M AH N D"},
    {"hearts", WORD_MODE, MODE_CLUBS + HEARTS,
     "HH AA R T S|HH AA T S|HH AA R T"},
    {"spades", WORD_MODE, MODE_CLUBS + SPADES, "S P EY D Z|S P EY D"},
    {"no trumps", WORD_MODE, NO_TRUMPS, "N OW T R AH M P S|N OW T R AH M P"},
    {"all trumps", WORD_MODE, ALL_TRUMPS, "AO L T R AH M P S|AO L T R AH M P"},
    {"simple", WORD_PACK, 0, "S IH M P AH L"},
    {"marked", WORD_PACK, 1, "M AA R K T|M AA K T"},
    {"mechoune", WORD_DOUBLE, 0, "M EY SH UW N|M EH SH UW N"},
    {"choune", WORD_DOUBLE, 1, "SH UW N"},

    {"hint", WORD_REQUEST, REQUEST_HINT, "HH IH N T"},
    {"undo", WORD_REQUEST, REQUEST_UNDO, "AH N D UW"},
    {"take back", WORD_REQUEST, REQUEST_UNDO, "T EY K B AE K"},
    {"resign", WORD_REQUEST, REQUEST_RESIGN, "R IH Z AY N|R IY Z AY N"},
    {"i resign", WORD_REQUEST, REQUEST_RESIGN, "AY R IH Z AY N"},
    {"repeat", WORD_REQUEST, REQUEST_REPEAT, "R IH P IY T|R IY P IY T"},
    {"help", WORD_REQUEST, REQUEST_HELP, "HH EH L P"},
    {"yes", WORD_REQUEST, REQUEST_YES, "Y EH S"},
    {"no", WORD_REQUEST, REQUEST_NO, "N OW"},
    {"cancel", WORD_REQUEST, REQUEST_NO, "K AE N S AH L"},
    {"continue", WORD_REQUEST, REQUEST_CONTINUE, "K AH N T IH N Y UW"},
    {"score", WORD_REQUEST, REQUEST_SCORE, "S K AO R|S K AO"},
    {"what is the score", WORD_REQUEST, REQUEST_SCORE,
     "W AH T IH Z DH AH S K AO R|W AH T S DH AH S K AO R"},
    {"moves", WORD_REQUEST, REQUEST_MOVES, "M UW V Z"},
    {"legal moves", WORD_REQUEST, REQUEST_MOVES, "L IY G AH L M UW V Z"},
    {"clock", WORD_REQUEST, REQUEST_CLOCK, "K L AA K"},
    {"time", WORD_REQUEST, REQUEST_CLOCK},
    {"board", WORD_REQUEST, REQUEST_BOARD, "B AO R D|B AO D"},
    {"table", WORD_REQUEST, REQUEST_BOARD, "T EY B AH L"},
    {"trick", WORD_REQUEST, REQUEST_BOARD},
    {"hand", WORD_REQUEST, REQUEST_HAND, "HH AE N D"},
    {"my hand", WORD_REQUEST, REQUEST_HAND, "M AY HH AE N D"},
    {"square", WORD_REQUEST, REQUEST_SQUARE, "S K W EH R"},
    {"what is on", WORD_REQUEST, REQUEST_SQUARE,
     "W AH T IH Z AA N|W AH T S AA N"},
    {"row", WORD_REQUEST, REQUEST_ROW, "R OW"},
    {"read row", WORD_REQUEST, REQUEST_ROW, "R IY D R OW"},
    {"first", WORD_ORDINAL, 0, "F ER S T"},
    {"second", WORD_ORDINAL, 1, "S EH K AH N D"},
    {"third", WORD_ORDINAL, 2, "TH ER D"},

    {"play", WORD_FILLER, FILLER_BEFORE, "P L EY"},
    {"bid", WORD_FILLER, FILLER_BEFORE, "B IH D"},
    {"i play", WORD_FILLER, FILLER_BEFORE},
    {"i bid", WORD_FILLER, FILLER_BEFORE},
    {"move", WORD_FILLER, FILLER_BEFORE},
    {"from", WORD_FILLER, FILLER_BEFORE},
    {"the", WORD_FILLER, FILLER_BEFORE},
    {"of", WORD_FILLER, FILLER_OF, "AH V"},
    {"please", WORD_FILLER, FILLER_AFTER, "P L IY Z"},

    {"sixty", WORD_DECOY, 0, "S IH K S T IY"},
    {"seventy", WORD_DECOY, 0, "S EH V AH N T IY|S EH V AH N IY"},
    {"eighty", WORD_DECOY, 0, "EY T IY"},
    {"ninety", WORD_DECOY, 0, "N AY N T IY"},
    {"oh", WORD_DECOY, 0, "OW"},
    {"k", WORD_DECOY, 0, "K EY"},
    {"l", WORD_DECOY, 0, "EH L"},
    {"m", WORD_DECOY, 0, "EH M"},
    {"n", WORD_DECOY, 0, "EH N"},
    {"p", WORD_DECOY, 0, "P IY"},
    {"s", WORD_DECOY, 0, "EH S"},
    {"t", WORD_DECOY, 0, "T IY"},
    {"v", WORD_DECOY, 0, "V IY"},
    {"z", WORD_DECOY, 0, "Z IY"},
};

_Static_assert(COUNT_OF(words) <= VOCABULARY_LIMIT, "an index is a byte");

const struct word *vocabulary_at(int index)
{
    return index >= 0 && index < COUNT_OF(words) ? &words[index] : NULL;
}

int vocabulary_find(const char *spelling)
{
    for (int i = 0; i < COUNT_OF(words); i++) {
        if (strcmp(words[i].spelling, spelling) == 0) {
            return i;
        }
    }
    return -1;
}

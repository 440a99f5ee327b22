#include "app/scenes/draughts/parts.h"

#define FLYING " brazilian international russian "

const struct rule draughts_rules_page[] = {
    {NULL, TO_TRANSLATE("The aim"),
     TO_TRANSLATE("Leave your opponent with no move, by capturing or blocking "
                  "every piece.")},
    {FLYING, TO_TRANSLATE("Moving"),
     TO_TRANSLATE("White starts. A man moves one square diagonally forwards.")},
    {" english ", TO_TRANSLATE("Moving"),
     TO_TRANSLATE("Black starts. A man moves one square diagonally forwards.")},
    {NULL, TO_TRANSLATE("Capturing"),
     TO_TRANSLATE("Jump over an opposing piece to the empty square behind it. "
                  "If you can capture you must, and you jump on for as long as "
                  "you can. The captured pieces are lifted afterwards, and "
                  "none is jumped twice.")},
    {" brazilian international ", NULL,
     TO_TRANSLATE("Men capture backwards too. You must take as many pieces as "
                  "you can, and a king counts as one.")},
    {" russian ", NULL,
     TO_TRANSLATE("Men capture backwards too. You may choose any capture, "
                  "large or small.")},
    {" english ", NULL,
     TO_TRANSLATE("Men capture only forwards. You may choose any capture, "
                  "large or small.")},
    {" brazilian international ", TO_TRANSLATE("Kings"),
     TO_TRANSLATE("A man that ends its move on the far row becomes a king. One "
                  "that only passes through in a capture stays a man.")},
    {" russian ", TO_TRANSLATE("Kings"),
     TO_TRANSLATE("A man that reaches the far row becomes a king at once, and "
                  "goes on capturing as a king.")},
    {FLYING, NULL,
     TO_TRANSLATE("A king goes any distance along a free diagonal, and "
                  "captures from afar. It must land where it can capture "
                  "again, if there is such a square.")},
    {" english ", TO_TRANSLATE("Kings"),
     TO_TRANSLATE("A man that reaches the far row becomes a king, and the move "
                  "ends. A king moves one square and captures, both forwards "
                  "and backwards.")},
    {NULL, TO_TRANSLATE("Drawn games"),
     TO_TRANSLATE("A game is drawn by agreement, or when the same position "
                  "comes up a third time.")},
    {" brazilian russian ", NULL,
     TO_TRANSLATE("It is also drawn after 15 moves each with only kings and no "
                  "capture, or if three kings have not caught one in 15. Some "
                  "smaller endings allow only 5. The table counts down for "
                  "you.")},
    {" international ", NULL,
     TO_TRANSLATE("It is also drawn after 25 moves each with only kings and no "
                  "capture, or if three pieces with a king have not caught a "
                  "lone king in 16. Some smaller endings allow only 5. The "
                  "table counts down for you.")},
    {" english ", NULL,
     TO_TRANSLATE("It is also drawn after 40 moves each with only kings and no "
                  "capture. The table counts down for you.")},
    {NULL},
};

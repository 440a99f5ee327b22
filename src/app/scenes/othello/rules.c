#include "app/scenes/othello/parts.h"

const struct rule othello_rules_page[] = {
    {NULL, TO_TRANSLATE("The aim"),
     TO_TRANSLATE("Have more discs of your colour when the game ends. Black "
                  "starts.")},
    {" reversi ", NULL,
     TO_TRANSLATE("The board starts empty. The first four discs fill the "
                  "centre, and turn nothing over.")},
    {NULL, TO_TRANSLATE("Moving"),
     TO_TRANSLATE("Put a disc on an empty square, so that an unbroken line of "
                  "the other colour lies between it and another of yours. The "
                  "line may run across, down or diagonally.")},
    {NULL, NULL,
     TO_TRANSLATE("Every line that the new disc traps turns over. Discs that "
                  "have just turned trap nothing more.")},
    {NULL, TO_TRANSLATE("Passing"),
     TO_TRANSLATE("If you can trap nothing, you pass. If you can move, you "
                  "must.")},
    {NULL, TO_TRANSLATE("The end"),
     TO_TRANSLATE("The game ends when neither side can move, even if the board "
                  "is not full. Equal numbers are a draw.")},

    {NULL},
};

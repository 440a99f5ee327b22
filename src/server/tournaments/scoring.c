#include "server/tournaments/scoring.h"

#include "games/othello/family.h"
#include "games/othello/rules/game.h"
#include "table/catalogue.h"

const char *const tie_break_names[TIE_BREAK_KINDS][2] = {
    {"brightwell", "Brightwell"},   {"discs", TO_TRANSLATE("Discs")},
    {"buchholz", "Buchholz"},       {"sonneborn_berger", "Sonneborn-Berger"},
    {"wins", TO_TRANSLATE("Wins")}, {"penalties", TO_TRANSLATE("Penalties")}};

struct scoring scoring_of(const struct game *game)
{
    if (game->counts_penalties) {
        return (struct scoring){{TIE_WINS, TIE_PENALTIES}, 0, "parlour"};
    }
    if (catalogue_family_of(game) == &othello_family) {
        int size = othello_size_of(game);
        return (struct scoring){
            {TIE_BRIGHTWELL, TIE_DISCS}, size * size, "pgn"};
    }
    return (struct scoring){{TIE_BUCHHOLZ, TIE_SONNEBORN_BERGER}, 0, "pdn"};
}

void scoring_share_discs(const struct game *game, const int *places,
                         int *scores)
{
    int discs = scoring_of(game).discs;
    int loser = places[0] == 1;
    if (places[0] == places[1] || !discs) {
        scores[0] = scores[1] = places[0] ? discs / 2 : 0;
    } else {
        scores[!loser] = discs - scores[loser];
    }
}

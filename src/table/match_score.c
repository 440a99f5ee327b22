#include "table/match_score.h"

#include <math.h>

int match_games(const struct match_score *score)
{
    return score->wins + score->draws + score->losses;
}

double match_share(const struct match_score *score)
{
    int games = match_games(score);
    return games ? (score->wins + 0.5 * score->draws) / games : 0.5;
}

void match_interval(const struct match_score *score, double interval[2])
{
    share_interval(match_share(score), match_games(score), interval);
}

void share_interval(double share, double games, double interval[2])
{
    const double z = 1.959964;
    double centre = (games * share + z * z / 2) / (games + z * z);
    double reach =
        z * sqrt(games * share * (1 - share) + z * z / 4) / (games + z * z);
    interval[0] = share == 0 ? 0 : centre - reach;
    interval[1] = share == 1 ? 1 : centre + reach;
}

double match_elo(double share)
{
    if (share <= 0 || share >= 1) {
        return share <= 0 ? -INFINITY : INFINITY;
    }
    return 400 * log10(share / (1 - share));
}

static double share_of(double elo)
{
    return 1 / (1 + pow(10, -elo / 400));
}

/* The normal approximation to the generalised test. An imagined win and loss
 * keep a short streak from having no variance, and so from deciding it. */
double sprt_log_ratio(const struct match_score *score, const double elo[2])
{
    struct match_score padded = {score->wins + 1, score->draws,
                                 score->losses + 1};
    double mean = match_share(&padded);
    double variance =
        (padded.wins + 0.25 * padded.draws) / match_games(&padded) -
        mean * mean;
    double low = share_of(elo[0]);
    double high = share_of(elo[1]);
    return match_games(score) * (high - low) * (2 * mean - low - high) /
           (2 * variance);
}

enum sprt_verdict sprt_verdict(const struct match_score *score,
                               const double elo[2])
{
    double ratio = sprt_log_ratio(score, elo);
    if (fabs(ratio) < SPRT_BOUND) {
        return SPRT_UNDECIDED;
    }
    return ratio > 0 ? SPRT_H1 : SPRT_H0;
}

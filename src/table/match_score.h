/* What a match's results say about two players. */
#ifndef PARLOUR_TABLE_MATCH_SCORE_H
#define PARLOUR_TABLE_MATCH_SCORE_H

/* For the first player. */
struct match_score {
    int wins;
    int draws;
    int losses;
};

int match_games(const struct match_score *score);

/* Its share of the points, from 0 to 1. */
double match_share(const struct match_score *score);

/* Wilson's 95% interval for the share. It stays honest after a clean sweep, and
 * errs on the wide side when there are draws. */
void match_interval(const struct match_score *score, double interval[2]);

void share_interval(double share, double games, double interval[2]);

/* The rating difference that a share stands for; infinite at 0 and 1. */
double match_elo(double share);

/* A sequential probability ratio test of "the first player is `elo[1]`
 * stronger" against "it is `elo[0]` stronger", with a 5% risk of each mistake.
 */
enum sprt_verdict { SPRT_UNDECIDED, SPRT_H0, SPRT_H1 };

/* The test ends when the ratio passes plus or minus this: ln(0.95 / 0.05). */
#define SPRT_BOUND 2.944438979

/* It counts one more win and loss, so that a clean sweep has a variance. */
double sprt_log_ratio(const struct match_score *score, const double elo[2]);
enum sprt_verdict sprt_verdict(const struct match_score *score,
                               const double elo[2]);

#endif

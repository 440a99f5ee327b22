/* Mark Glickman's Glicko-2 ratings. */
#ifndef PARLOUR_SERVER_STORAGE_GLICKO_H
#define PARLOUR_SERVER_STORAGE_GLICKO_H

struct rating {
    double value;
    double deviation;
    double volatility;
};

#define FIRST_RATING ((struct rating){1500, 350, 0.06})

/* A rating that is less sure than this is provisional. */
#define SETTLED_DEVIATION 110

struct rated_result {
    struct rating opponent;
    double score; /* 1, 0.5 or 0 */
};

/* After one rating period with these outcomes; there is at least one. */
struct rating glicko_update(struct rating rating,
                            const struct rated_result *outcomes, int count);

/* After so many periods without a game. */
struct rating glicko_age(struct rating rating, double periods);

#endif

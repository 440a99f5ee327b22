#include "server/storage/glicko.h"

#include <math.h>

static const double SCALE = 173.7178;
static const double TAU = 0.5; /* how fast volatility may change */

struct rating_evidence {
    double spread; /* the rating's variance plus the outcomes' */
    double gain;
    double log_variance; /* of the old volatility */
};

static double slope(const struct rating_evidence *evidence, double x)
{
    double total = evidence->spread + exp(x);
    return exp(x) * (evidence->gain * evidence->gain - total) /
               (2 * total * total) -
           (x - evidence->log_variance) / (TAU * TAU);
}

/* The slope is positive far below its root and negative far above. */
static double new_volatility(const struct rating_evidence *evidence)
{
    double low = evidence->log_variance - 10;
    double high = evidence->log_variance + 10;
    while (high - low > 1e-9) {
        double middle = (low + high) / 2;
        *(slope(evidence, middle) > 0 ? &low : &high) = middle;
    }
    return exp(low / 2);
}

struct rating glicko_update(struct rating rating,
                            const struct rated_result *outcomes, int count)
{
    double information = 1e-12;
    double surprise = 0;
    for (int i = 0; i < count; i++) {
        double doubt = outcomes[i].opponent.deviation / SCALE / M_PI;
        double weight = 1 / sqrt(1 + 3 * doubt * doubt);
        double expected =
            1 / (1 + exp(-weight * (rating.value - outcomes[i].opponent.value) /
                         SCALE));
        information += weight * weight * expected * (1 - expected);
        surprise += weight * (outcomes[i].score - expected);
    }
    double variance = pow(rating.deviation / SCALE, 2);
    double volatility = new_volatility(&(struct rating_evidence){
        variance + 1 / information, surprise / information,
        2 * log(rating.volatility)});
    variance = 1 / (1 / (variance + volatility * volatility) + information);
    return (struct rating){rating.value + SCALE * variance * surprise,
                           SCALE * sqrt(variance), volatility};
}

struct rating glicko_age(struct rating rating, double periods)
{
    rating.deviation =
        fmin(FIRST_RATING.deviation,
             hypot(rating.deviation,
                   SCALE * rating.volatility * sqrt(fmax(periods, 0))));
    return rating;
}

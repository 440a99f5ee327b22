/* Has the engine work through a valuation, away from the frames. */
#ifndef PARLOUR_APP_STUDY_VALUER_H
#define PARLOUR_APP_STUDY_VALUER_H

#include "app/engine/client.h"
#include "app/shell/shell.h"
#include "coach/preparation/valuation.h"

/* Starts as {shell, engine}. */
struct valuer {
    struct shell *shell;
    struct engine_client *engine;
    struct valuation *asked;
    bool has_failed; /* until it is stopped */
};

/* For each frame while the values are wanted. Stop it before the valuation is
 * freed. */
void valuer_drive(struct valuer *valuer, struct valuation *valuation);
void valuer_stop(struct valuer *valuer);

/* Cuts off a row that says how far it has come, unless it is finished. */
void valuer_progress(const struct valuer *valuer, struct ui *ui,
                     struct rect *area, const struct valuation *valuation);

#endif

/* Describes the screen as JSON, so that tests know where to press. It only
 * reads: tests act through real input. */
#ifndef PARLOUR_APP_MAIN_PROBE_H
#define PARLOUR_APP_MAIN_PROBE_H

#include "app/main/app.h"

void probe_app(const struct app *app);

#endif

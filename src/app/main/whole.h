/* The whole app. Beside main, only tests may include this. */
#ifndef PARLOUR_APP_MAIN_WHOLE_H
#define PARLOUR_APP_MAIN_WHOLE_H

#include "app/main/app.h"
#include "app/rewards/rewards.h"
#include "app/shell/state.h"
#include "app/study/archive.h"
#include "app/tables/tabletop.h"

struct app {
    struct shell shell;
    struct ui ui;
    struct fonts *fonts;
    struct app_settings settings;
    struct themes themes;
    struct sounds sounds;
    struct remarks remarks;
    struct engine_client engine;
    struct play play;
    struct online online;
    struct viewing viewing;
    struct tabletop tabletop;
    struct accessibility access;
    struct rewards rewards;
    struct archive archive;
    int late_frames;
    double last_frame_at;
    double started_at;
};

/* For the tests: all that is on show, as JSON. */
void probe_app(struct app *app);

#endif

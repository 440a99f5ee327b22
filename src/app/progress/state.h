/* The profile's room: its state, and what its files share. */
#ifndef PARLOUR_APP_PROGRESS_STATE_H
#define PARLOUR_APP_PROGRESS_STATE_H

#include "app/progress/outfit.h"
#include "app/progress/progress.h"
#include "app/screens/screens.h"

enum { SHELF_PLACES = 1 + TREASURES_A_SLOT };

enum progress_page { PAGE_STATISTICS, PAGE_ACHIEVEMENTS, PAGE_VAULT };

/* What has just been earned, on show over any screen. */
struct banner {
    struct earnings earnings;
    struct phrase detail; /* may be empty */
    double from;
    double until; /* INFINITY until it is first on show */
    bool told;
};

struct progress {
    struct ledger ledger;
    enum mishap_kind last_mishap;
    struct banner banner;

    int serial; /* of the game at the table */
    bool is_counted;

    enum progress_page page;
    const struct game *game; /* whose figures are on show */
    int slot;
    int viewed;      /* a treasure, or NO_TREASURE */
    int on_chequers; /* the preview is of draughts */
    float yaw;

    struct outfit samples[SHELF_PLACES];

    /* Used in turn, as the sounds know a theme by its address. */
    struct outfit outfits[2];
    int outfit;
};

static inline struct progress *progress_of(const struct app *app)
{
    return room_state(app, &progress_room);
}

/* screen.c */
void progress_enter(struct app *app);
void progress_screen(struct app *app);
void draw_price(struct ui *ui, struct rect rect, struct type type, float align,
                int diamonds);
void draw_meter(struct ui *ui, struct rect rect, float share);

/* Each cuts its contents off the top of a scrolling area. */
void statistics_page(struct app *app, struct rect *area);
void achievements_page(struct app *app, struct rect *area);
void vault_page(struct app *app, struct rect *area);

/* keeping.c */
const struct profile_store *progress_store(void);

/* Explains what went wrong in the ledger's last change, unless it is old news.
 */
void progress_explain(struct app *app);
void progress_refresh(struct app *app);
void progress_export(struct app *app);
bool progress_take_file(struct app *app, const struct event *event);

/* banner.c */
void banner_show(struct app *app, struct earnings earnings, const char *detail,
                 double from);
void banner_draw(struct app *app);

/* A cut stone, in its own colours. */
void draw_diamond(struct ui *ui, struct point centre, float size);
void draw_medal(struct ui *ui, struct point centre, float radius, bool is_won);

#endif

/* The profile's screen: its state, and what its files share. */
#ifndef PARLOUR_APP_FEATURES_PROFILE_STATE_H
#define PARLOUR_APP_FEATURES_PROFILE_STATE_H

#include "app/features/profile/outfit.h"
#include "app/rewards/rewards.h"
#include "app/shell/shell.h"

enum { SHELF_PLACES = 1 + TREASURES_A_SLOT };

enum profile_page { PAGE_STATISTICS, PAGE_ACHIEVEMENTS, PAGE_VAULT };

struct profile_state {

    int serial; /* of the game at the table */
    bool is_counted;

    enum profile_page page;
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

extern const struct screen profile_screen;

static inline struct profile_state *profile_state_of(const struct app *app)
{
    return screen_state(app, &profile_screen);
}

/* screen.c */
void profile_enter(struct app *app, const struct screen_args *args);
void run_profile(struct app *app);
void draw_price(struct ui *ui, struct rect rect, struct type type, float align,
                int diamonds);

/* Each cuts its contents off the top of a scrolling area. */
void statistics_page(struct app *app, struct rect *area);
void achievements_page(struct app *app, struct rect *area);
void vault_page(struct app *app, struct rect *area);

#endif

/* The profile's screen: its state, and what its files share. */
#ifndef PARLOUR_APP_FEATURES_PROFILE_STATE_H
#define PARLOUR_APP_FEATURES_PROFILE_STATE_H

#include "app/features/profile/outfit.h"
#include "app/rewards/rewards.h"
#include "app/shell/shell.h"

enum { VAULT_TILES = 1 + TREASURES_A_SLOT };

enum profile_tab { PAGE_STATISTICS, PAGE_ACHIEVEMENTS, PAGE_VAULT };

struct profile_page {
    struct shell *shell;
    struct ui *ui;
    struct app_settings *settings;
    struct themes *themes;
    struct sounds *sounds;
    struct remarks *remarks;
    struct play *play;
    struct rewards *rewards;

    int serial; /* of the game at the table */
    bool is_counted;
    /* The latest game, while it is under way; else the id is empty. */
    struct digest awaited_id;
    const struct game *awaited;
    int awaited_node;

    enum profile_tab page;
    const struct game *game; /* whose figures are on show */
    int slot;
    int viewed;      /* a treasure, or NO_TREASURE */
    int on_chequers; /* the preview is on such a board */
    float yaw;

    struct outfit samples[VAULT_TILES];

    /* Used in turn, as the sounds know a theme by its address. */
    struct outfit outfits[2];
    int outfit;
};

extern const struct screen profile_screen;

/* screen.c */
void profile_enter(void *context, const struct screen_args *args);
struct screen_address profile_address(const void *context);
void run_profile(void *context);
void draw_price(struct ui *ui, struct rect rect, struct type type, float align,
                int diamonds);

/* figures.c */
void rating_graph(struct ui *ui, struct rect rect,
                  const struct game_standing *game);
/* A value over its name. */
void draw_figure(struct ui *ui, struct rect rect, const char *name,
                 const char *value);
void figure_tiles(struct ui *ui, struct rect *area,
                  const struct game_standing *game);

/* Each cuts its contents off the top of a scrolling area. */
void statistics_page(struct profile_page *screen, struct rect *area);
void achievements_page(struct profile_page *screen, struct rect *area);
void vault_page(struct profile_page *screen, struct rect *area);

#endif

/* The screens for playing with others. Each page fills an area that scrolls. */
#ifndef PARLOUR_APP_FEATURES_ONLINE_LOBBY_H
#define PARLOUR_APP_FEATURES_ONLINE_LOBBY_H

#include "app/client/online.h"
#include "app/shell/shell.h"
#include "base/clock.h"

/* A password comes straight after what it goes with. */
enum online_question {
    ASK_SERVER,
    ASK_CODE,
    ASK_FRIEND,
    ASK_DIRECT_ADDRESS,
    ASK_DIRECT_PORT,
    ASK_GUEST_NAME,
    ASK_SIGN_UP_NAME,
    ASK_SIGN_UP_PASSWORD,
    ASK_LOG_IN_NAME,
    ASK_LOG_IN_PASSWORD,
    ASK_OLD_PASSWORD,
    ASK_NEW_PASSWORD,
    ASK_DELETE,
    ASK_DELETE_GUEST,
    ASK_LEAVE,
    ASK_LEAVE_DIRECT,
    ASK_LEAVE_UNSENT,
    ASK_STOP_HOSTING,
    ASK_CLOCK,
    ASK_OPENINGS,
    ASK_TITLE,
    ASK_PLAYER_NAME,
    ASK_LINE,
    ASK_WITHDRAW,
    ASK_FINISH,
    ASK_REMOVE,
    ASK_HAND_OVER,
};

struct tournament_form {
    int all_meet;
    int rounds; /* 0 leaves it to the server */
    int on_boards;
    int only_hosts;
};

struct chosen_player {
    int64_t number;
    struct phrase name;
    bool is_another; /* person with a screen */
    bool has_left;
    bool sits_out;
};

struct chosen_board {
    int64_t round;
    int64_t number;
    int64_t leg;
    struct code table;
    int seats;
    char names[GAME_MAX_SEATS][ONLINE_NAME_SIZE];
    struct phrase all_names;
    int absent[GAME_MAX_SEATS];
    bool has_scores;
    int verdict; /* without them: the second seat's half points, or -1 */
};

struct lobby {
    struct shell *shell;
    struct ui *ui;
    struct app_settings *settings;
    struct play *play;
    struct online *online;

    enum online_question question;
    char first_answer[FIELD_SIZE];
    char password[FIELD_SIZE]; /* kept while the first answer is mended */
    struct phrase objection;
    bool awaits_verdict; /* the dialog stays until the server has answered */
    bool leaves_game;    /* once the pass is done with it */
    struct tournament_form form;
    struct chosen_player player;
    struct chosen_board board;
};

extern const struct screen online_screen;

/* questions.c */
void ask_question(struct lobby *lobby, enum online_question question);
/* Closes the dialog if the server took a password, and else shows what to mend.
 */
void take_verdict(struct lobby *lobby);

/* talk.c */
void open_talk(struct lobby *lobby);

/* ways.c */
void ways_page(struct lobby *lobby, struct rect *area);
void direct_page(struct lobby *lobby, struct rect *area);
void direct_wait_page(struct lobby *lobby, struct rect *area);

/* lobby.c */
void lobby_page(struct lobby *lobby, struct rect *area);
void history_page(struct lobby *lobby, struct rect *area);
void leaders_page(struct lobby *lobby, struct rect *area);

/* Of a listing, in local time. */
struct stamp start_of_game(const struct value *game);

/* tournament.c */
void tournament_page(struct lobby *lobby, struct rect *area);

/* terms.c */
void new_table_page(struct lobby *lobby, struct rect *area);
void new_tournament_page(struct lobby *lobby, struct rect *area);
void offer_tournament(struct lobby *lobby, struct rect *area);
void organise(struct lobby *lobby, const char *title);

/* Adds the terms that have been chosen to a request. */
void add_chosen_terms(const struct lobby *lobby, struct text *request);

/* A clock or openings. Returns why it will not do, or NULL. */
const char *take_typed_term(struct lobby *lobby, const char *answer);

/* table.c */
void waiting_page(struct lobby *lobby, struct rect *area);

/* The code of a table or a tournament, with its link and QR code. */
void invitation(struct lobby *lobby, struct rect *area, const char *code);

/* account.c */
void account_page(struct lobby *lobby, struct rect *area);

/* parts.c: what the pages share. Each cuts its height off `area`. */

/* Returns the one that is pressed, or -1. */
int button_pair(struct ui *ui, struct rect *area, struct button first,
                struct button second);

void quiet_words(struct ui *ui, struct rect *area, const char *words);

/* Words between two arrows. Returns -1, 1, or 0 if neither is pressed. */
int stepper(struct ui *ui, struct rect *area, const char *key,
            const char *words, bool has_previous, bool has_next);

/* Choices, of which the last must be typed: returns whether that is asked for.
 */
bool choose_or_type(struct ui *ui, struct rect *area, const char *key,
                    const char *const *labels, int count, int *chosen);

/* The ground of a row. It is a button, read out as `name`, unless `key` is
 * NULL. */
bool list_row(struct ui *ui, struct rect rect, const char *key,
              const char *name, bool stands_out);

struct tile {
    const char *key; /* with the index after it; NULL if it cannot be pressed */
    int index;
    const char *title;
    const char *detail; /* may be NULL */
    const char *aside;
    bool stands_out;
    const struct seat *sitter; /* whose picture it shows; may be NULL */
};

/* Returns whether it was pressed. */
bool tile_row(struct ui *ui, struct rect *area, struct tile tile);
void draw_exchange(struct lobby *lobby, struct rect *area, int last_lines);

#endif

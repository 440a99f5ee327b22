/* The app as a client: its connection, its account, and the server's last word
 * on each thing. The screens read those messages as they came; docs/protocol.md
 * says what is in them. */
#ifndef PARLOUR_APP_CLIENT_ONLINE_H
#define PARLOUR_APP_CLIENT_ONLINE_H

#include "app/drivers/play.h"
#include "app/platform/link.h"
#include "base/json.h"
#include "base/json_reader.h"
#include "net/online/vocabulary.h"

enum online_stage {
    ONLINE_OFF,
    ONLINE_CONNECTING,
    ONLINE_READY,
    ONLINE_RESTING,
    ONLINE_DIRECT
};

enum online_page {
    PAGE_WAYS, /* to play with others */
    PAGE_DIRECT,
    PAGE_DIRECT_WAIT,
    PAGE_LOBBY,
    PAGE_NEW_TABLE,
    PAGE_WAITING,
    PAGE_ACCOUNT,
    PAGE_HISTORY,
    PAGE_LEADERS,
    PAGE_TOURNAMENT,
    PAGE_NEW_TOURNAMENT,
};

enum { CHAT_LINES = 5 };

/* What we look at of a tournament. */
struct followed_tournament {
    struct code code; /* empty if there is none */
    int tab;
    int page;           /* from 0 */
    int round;          /* whose boards; 0 for the latest */
    int64_t read_until; /* the time of a line of its chat */
};

enum account_verdict {
    VERDICT_AWAITED,
    VERDICT_GRANTED,
    VERDICT_BAD_FIRST,   /* the name, or the old password; `trouble` says why */
    VERDICT_BAD_PASSWORD /* or anything else */
};

/* What the screens should do next. */
enum online_cue { CUE_NONE, CUE_SHOW_PAGE, CUE_SHOW_GAME, CUE_SHOW_TROUBLE };

/* Starts as {0}, but for the first. */
struct online {
    struct play *play;

    enum online_stage stage;
    enum online_page page;
    enum online_cue cue;
    struct phrase trouble;
    bool is_aside; /* in a review or the like, which no reply may cut short */

    struct server_address address;
    struct nearby nearby; /* empty unless we host */
    bool has_been_ready;
    int failures;
    double retry_at;
    double heard_at;
    double pinged_at; /* 0 unless an answer is awaited */
    double refreshed_at;
    bool has_news; /* of the tournament, since then */

    char token[ONLINE_TOKEN_SIZE];
    bool token_unsaved;
    char name[ONLINE_NAME_SIZE];
    bool is_guest;
    enum account_verdict verdict; /* on the last request with a password */

    struct code table; /* that we watch, or are on our way to */
    int64_t number;    /* of its last event */
    int64_t last_id;
    bool asked_aloud; /* for time to hear the bids */
    struct text unanswered_move;
    double resend_at;      /* if the server could not save it; else 0 */
    struct code announced; /* the last challenge that we were told of */
    struct qr_code qr;
    bool wants_review;              /* of the table that we are on our way to */
    struct phrase chat[CHAT_LINES]; /* its last lines, the newest last */

    bool takes_pictures;              /* the server does */
    char picture[PORTRAIT_NAME_SIZE]; /* the account's, as last known */

    struct followed_tournament following;
    struct code sat_at;  /* the last table that a tournament has taken us to */
    char told_board[40]; /* the last board or bye that we were told of */

    struct message summary; /* of the table */
    struct message lobby;
    struct message history;
    struct message leaders;
    struct message standings;
    struct text exported;
    int64_t export_page;  /* to ask for next, or 0 */
    char export_file[24]; /* of the tournament; empty for the account */

    bool hosts_direct;
    struct text exchange; /* H2Othello's, a line each */
};

/* connection.c */

/* A link to a table goes on to that table. False if it is no address. */
bool online_connect(struct online *online, const char *address);
void online_host_nearby(struct online *online);

/* Also stops our own server, and closes a remote game. */
void online_disconnect(struct online *online);
void online_take_news(struct online *online, enum link_news news,
                      const char *text);

/* Returns the seconds until it should be called again. */
double online_update(struct online *online);
bool online_is_out_of_touch(const struct online *online);

/* Whether nobody on the way could read a password. */
bool online_is_private(const struct online *online);

/* Starts a request in a zeroed text, and sends and frees it. */
void online_begin(struct text *request, const char *type);
void online_send(struct online *online, struct text *request);

/* A request of string fields: a key, its value, and so on. */
#define ONLINE_ASK(online, ...)                                                \
    online_ask(online, (const char *[]){__VA_ARGS__, NULL})
void online_ask(struct online *online, const char *const *words);
void online_ask_page(struct online *online, const char *type, int64_t page);
void online_show(struct online *online, enum online_page page);
void online_fail(struct online *online, const char *why);
bool online_store_token(struct online *online, struct error *error);

/* For replies.c. */
/* Whether a failure is only an outage of a server that is known to work. */
bool online_keeps_trying(const struct online *online);
void online_greeted(struct online *online);
void online_keep_token(struct online *online, const char *token);

/* Dials again, if another window has stored a token other than ours. */
bool online_try_stored_token(struct online *online);

/* replies.c: takes the message over, or leaves it to be freed. */
void online_take_message(struct online *online, struct message *message);
void online_keep(struct message *kept, struct message *message);

/* tournament.c */

/* Asks for a tournament's standings, and shows them if it is a new one. With
 * "", follows none. */
void online_follow(struct online *online, const char *code);

/* A request about it, with a number if there is a key. */
void online_ask_tournament(struct online *online, const char *type,
                           const char *key, int64_t value);
void online_begin_about_tournament(const struct online *online,
                                   struct text *request, const char *type);
void online_download(struct online *online, const char *file, int64_t page);
void online_take_standings(struct online *online, struct message *message);

/* Goes to our next table of any tournament, or tells of it. */
void online_mind_next_board(struct online *online,
                            const struct value *tournament);

/* "You play on board 3.", and "Round 2 of 5". */
struct phrase online_next_board(const struct value *tournament);
struct phrase online_progress(const struct value *tournament);

/* at_table.c */
/* Tells a table of cards, once, that the bids are read aloud or no longer. */
void online_hear_aloud(struct online *online, bool aloud);

void online_take_table(struct online *online, struct message *message);
void online_take_event(struct online *online, struct message *message);

/* Sits down if there is a seat, and else watches. */
void online_go_to_table(struct online *online, const char *code);

/* Stops watching. The seat stays ours. */
void online_look_away(struct online *online);
/* The code of the table or else the tournament, or "". */
const char *online_place(const struct online *online);

/* The server as others reach it, and their link to a code there. */
const char *online_shared_address(const struct online *online);
struct phrase online_link(const struct online *online, const char *code);

/* Leaves the table, but not its server. */
void online_leave_table(struct online *online);

/* direct.c: play with another program, with no server between. */
extern const struct direct_protocol {
    const char *name;
    const char *game;
    const char *story; /* still to be translated */
} direct_protocol;

/* Ends any other connection, and waits for the other side. */
void online_open_direct(struct online *online, bool hosts);
void online_take_direct_news(struct online *online, enum link_news news,
                             const char *text);

/* words.c */

/* Of an object in a list of "players". */
struct phrase online_player_name(const struct value *player, int seats);
/* One who has chosen none gets one by the name. */
int online_portrait(const char *name, const char *picture);
void online_portray(const struct value *table, int index, struct seat *seat);
const char *online_absence(const struct value *player); /* NULL if here */
const char *online_phrase(int index);

/* The translated story that goes with a protocol's word, or NULL. */
const char *story_of(const char *const stories[][2], int count,
                     const char *word);
struct phrase online_refusal(const struct value *error);

/* "Othello · 8 × 8", and "5 + 3 · Rated", of a table or a tournament. */
struct phrase online_game_title(const struct value *terms);
struct phrase online_terms(const struct value *terms);

/* The object of a seat, from 1, or NULL. */
const struct value *online_player_at(const struct value *table, int64_t seat);
bool online_has(const struct value *object, const char *key, const char *word);

#endif

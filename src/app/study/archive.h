/* The database of games that is open, the search in it, and those that are
 * remembered. Any screen may use it, and watches `serial` for changes. */
#ifndef PARLOUR_APP_STUDY_ARCHIVE_H
#define PARLOUR_APP_STUDY_ARCHIVE_H

#include "app/shell/shell.h"
#include "app/study/remembered.h"
#include "coach/collection/search.h"

enum { EVENT_SIZE = 96 };

/* Starts as {0}. */
struct archive_filters {
    int colour; /* an enum colour_choice, which counts if a player is named */
    int result; /* any, won, drawn or lost: by the player, or else by Black */
    struct years years;
    char event[EVENT_SIZE];
};

/* Starts as {shell, ui}. */
struct archive {
    struct shell *shell;
    struct ui *ui;

    int serial;
    struct game_collection collection;
    struct remembered entry; /* of that; it has no places if it was pasted */
    bool has_several_files;  /* so that each fault names its own */
    bool is_cut;             /* one file is open only in part, as: */
    struct error cut;
    struct years span;
    struct incoming name_lists[COLLECTION_NAME_LISTS];

    struct text_field player;
    bool is_picked; /* from among several whom the typed name fitted */
    struct archive_filters filters;

    struct remembered_list remembered;
    struct remembered awaited; /* while its files are fetched */
    bool has_looked;           /* for a remembered one, of: */
    const struct game *looked_for;

    /* For the dialogs. */
    const struct search_results *subject;
    bool prepares;
};

void archive_close(struct archive *archive);

/* Opens and remembers files. False, and nothing changes, unless they have games
 * for a board; one file must have several. */
bool archive_take_files(struct archive *archive, const struct incoming *files,
                        int count);

/* Says so if the file that was just taken is open only in part. */
void archive_tell_of_cut(struct archive *archive);

/* False unless it is a list of names for other files. */
bool archive_take_names(struct archive *archive, const struct incoming *file);

/* For each pass that shows the database. Unless the open one has such games, it
 * reopens the latest that has; NULL stands for any. False while that takes. */
bool archive_want(struct archive *archive, const struct game *game);
void archive_reopen(struct archive *archive, const struct remembered *entry);

/* Of the database that is open or on its way; NULL if there is none. */
const struct game *archive_next_game(const struct archive *archive);

/* Whether its players go by numbers. */
bool archive_lacks_names(const struct game_collection *collection);
bool archive_has_games_of(const struct archive *archive,
                          const struct game *game);

/* It lasts until the player or the filters change. */
struct search_query archive_query(const struct archive *archive);
void archive_set_player(struct archive *archive, const char *name);

/* The field for that name. True if Enter is pressed in it. */
bool archive_player_field(struct archive *archive, struct rect rect,
                          const char *placeholder);

/* Opens a game on the analysis board, as it stands at the match. */
void archive_open_game(struct archive *archive, struct search_match match);

/* "Ana – Hans" and "Club night · 2026". */
struct phrase archive_players(const struct archive *archive, int index);
struct phrase archive_occasion(const struct archive *archive, int index);

/* archive_dialogs.c. `found` must last while its dialog is open. */
void archive_ask_for_database(struct archive *archive);
void archive_ask_for_filters(struct archive *archive);
void archive_ask_for_export(struct archive *archive,
                            const struct search_results *found);

/* For a search that has found several people: a button to pick one. */
void archive_people_button(struct archive *archive, struct rect rect,
                           const struct search_results *found);

/* Opens the report on the person found, or on the one who is then picked. */
void archive_prepare(struct archive *archive,
                     const struct search_results *found);

/* "Black · 2015–2020"; empty if no filter is set. */
struct phrase archive_filter_words(const struct archive *archive);

/* Cuts off some words and a way to a database, in place of a list. */
void archive_invitation(struct archive *archive, struct rect *area,
                        const char *words);

#endif

/* Where users' files go: the XDG base directories, or AppData on Windows. */
#ifndef PARLOUR_BASE_FOLDERS_H
#define PARLOUR_BASE_FOLDERS_H

#include "base/text.h"

enum user_folder { USER_DATA, USER_CONFIG, USER_STATE, USER_CACHE };

/* Adds Parlour's folder of a kind, without a last slash. It need not exist. */
bool add_user_folder(struct text *out, enum user_folder kind,
                     struct error *error);

/* NULL if there is none. */
const char *user_home(void);

/* Where the user's endgame databases go, or NULL if there is no home. It lasts
 * until this thread calls again. */
const char *user_endgames_folder(void);

#endif

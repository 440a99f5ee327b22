/* Where users' files go: the XDG base directories. */
#ifndef PARLOUR_BASE_FOLDERS_H
#define PARLOUR_BASE_FOLDERS_H

#include "base/text.h"

enum user_folder { USER_DATA, USER_CONFIG, USER_STATE, USER_CACHE };

/* Adds Parlour's folder of a kind, without a last slash. It need not exist. */
bool add_user_folder(struct text *out, enum user_folder kind,
                     struct error *error);

#endif

/* WTHOR's lists of names, for games that were read without them, as they are in
 * a browser. */
#ifndef PARLOUR_OTHELLO_FORMATS_WTHOR_H
#define PARLOUR_OTHELLO_FORMATS_WTHOR_H

#include "base/text.h"

enum wthor_list { WTHOR_NO_LIST, WTHOR_PLAYERS, WTHOR_TOURNAMENTS };

/* Which list of names a file is, by its header and its entries' width. */
enum wthor_list wthor_list_in(const struct text *bytes);

/* If the bytes are a WTHOR file's, adds those of the lists beside its path. */
void wthor_add_lists(const char *path, const struct text *bytes,
                     struct text *out);

/* Adds the name that a list has for a stand-in such as "#12", if it has one. */
bool wthor_look_up(const struct text *bytes, const char *stand_in,
                   struct text *out);

#endif

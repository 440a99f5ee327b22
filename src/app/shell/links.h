/* Links that open the web app at an address: "SITE/#/ADDRESS". */
#ifndef PARLOUR_APP_SHELL_LINKS_H
#define PARLOUR_APP_SHELL_LINKS_H

#include "app/shell/screen.h"

/* Whether a site is known: the app's own, or else the last server. */
bool can_copy_link(const struct shell *shell);

/* Copies one, and says so. */
void copy_link(struct shell *shell, struct screen_address address);

/* The address in such a link; empty if it is none. */
struct screen_address address_in_link(const char *link);

/* Copies it, and says so. */
void share_link(struct shell *shell, const char *link);

#endif

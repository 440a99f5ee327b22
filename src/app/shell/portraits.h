/* Choosing a person's picture. */
#ifndef PARLOUR_APP_SHELL_PORTRAITS_H
#define PARLOUR_APP_SHELL_PORTRAITS_H

#include "app/ui/portrait.h"

struct shell;

/* `person` counts those at this screen, from 0 for its owner. */
void ask_for_portrait(struct shell *shell, int person);

/* Shows that person's picture, and asks for another when it is pressed. */
void portrait_button(struct shell *shell, struct rect rect, int person);

#endif

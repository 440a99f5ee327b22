/* Builds sentences that can be translated; scripts/update-po collects them. */
#ifndef PARLOUR_VOICE_WORDS_WORDING_H
#define PARLOUR_VOICE_WORDS_WORDING_H

#include "voice/words/narrator.h"

/* Marks a string that is translated later. */
#define TO_SAY(english) (english)

struct wording {
    char text[640];
};

/* Translates, and puts up to three strings in place of {1}, {2} and {3}. */
#define WORDING(narrator, ...)                                                 \
    wording_of(narrator, (const char *[4]){__VA_ARGS__})

/* The same, and adds it to the narrator's text as a sentence. */
#define SAY(narrator, ...)                                                     \
    wording_say(narrator, WORDING(narrator, __VA_ARGS__).text)

struct wording wording_of(const struct narrator *narrator,
                          const char *const parts[4]);
void wording_say(struct narrator *narrator, const char *sentence);

struct wording wording_of_number(int number);

/* `one` if the count is 1, and else `many`, with the count for {1}. */
struct wording wording_of_count(const struct narrator *narrator, int count,
                                const char *one, const char *many);

/* "Bravo 4". Both count from 1. */
struct wording wording_of_square(const struct narrator *narrator, int file,
                                 int row);
struct wording wording_of_seat(const struct narrator *narrator,
                               const struct game_state *state, int seat);

/* Adds to a list with commas. */
void wording_list(struct text *list, const char *item);

/* Says a sentence with a list for {1}, however long, and frees the list. */
void wording_say_list(struct narrator *narrator, const char *english,
                      struct text *list);

#endif

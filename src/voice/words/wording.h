/* Builds sentences that can be translated; scripts/update-po collects them. */
#ifndef PARLOUR_VOICE_WORDS_WORDING_H
#define PARLOUR_VOICE_WORDS_WORDING_H

#include "base/translatable.h"
#include "voice/words/narrator.h"

/* Marks a string that is translated later. */
#define TO_SAY(english) (english)

struct wording {
    char text[640];
};

/* Translates, and puts up to three strings in place of {1}, {2} and {3}. */
#define WORDING(narrator, ...)                                                 \
    wording_of(narrator, (const char *[4]){__VA_ARGS__})

/* The same for words that depend on a count, which takes the place of {1}:
 * WORDING_COUNT(narrator, TO_COUNT("{1} disc", "{1} discs"), count), and maybe
 * two strings more. */
#define WORDING_COUNT(narrator, ...)                                           \
    wording_of_count(narrator, (struct counted_words){__VA_ARGS__})

/* Each also adds its words to the narrator's text as a sentence. */
#define SAY(narrator, ...)                                                     \
    wording_say(narrator, WORDING(narrator, __VA_ARGS__).text)

#define SAY_COUNT(narrator, ...)                                               \
    wording_say(narrator, WORDING_COUNT(narrator, __VA_ARGS__).text)

struct counted_words {
    const char *one;
    const char *many;
    int count;
    const char *second;
    const char *third;
};

struct wording wording_of(const struct narrator *narrator,
                          const char *const parts[4]);
struct wording wording_of_count(const struct narrator *narrator,
                                struct counted_words words);
void wording_say(struct narrator *narrator, const char *sentence);

struct wording wording_of_number(int number);

/* Words to say to Parlour, which are never translated. */
struct wording wording_in_english(const struct narrator *narrator,
                                  const char *words);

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

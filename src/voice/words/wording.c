#include "voice/words/wording.h"

#include <stdio.h>

static const char *translated(const struct narrator *narrator,
                              const char *english)
{
    return narrator->translate ? narrator->translate(english) : english;
}

/* The first part is the pattern for the rest. */
static void fill_in(const char *const parts[4], struct text *out)
{
    for (const char *at = parts[0]; *at; at++) {
        int index = at[0] == '{' && at[1] && at[2] == '}' ? at[1] - '0' : 0;
        if (index >= 1 && index <= 3 && parts[index]) {
            text_add(out, parts[index]);
            at += 2;
        } else {
            text_add_char(out, *at);
        }
    }
}

static struct wording filled(const char *const parts[4])
{
    struct text text = {0};
    struct wording wording;
    fill_in(parts, &text);
    string_copy(wording.text, sizeof wording.text, text_string(&text));
    text_free(&text);
    return wording;
}

struct wording wording_of(const struct narrator *narrator,
                          const char *const parts[4])
{
    return filled((const char *[]){translated(narrator, parts[0]), parts[1],
                                   parts[2], parts[3]});
}

struct wording wording_of_count(const struct narrator *narrator,
                                struct counted_words words)
{
    const char *pattern = words.count == 1 ? words.one : words.many;
    if (narrator->translate_plural) {
        pattern =
            narrator->translate_plural(words.one, words.many, words.count);
    }
    return filled((const char *[]){pattern, wording_of_number(words.count).text,
                                   words.second, words.third});
}

void wording_say(struct narrator *narrator, const char *sentence)
{
    if (*sentence) {
        text_printf(&narrator->text, "%s%c%s", narrator->text.length ? " " : "",
                    char_upper(*sentence), sentence + 1);
    }
}

struct wording wording_of_number(int number)
{
    struct wording wording;
    snprintf(wording.text, sizeof wording.text, "%d", number);
    return wording;
}

struct wording wording_in_english(const struct narrator *narrator,
                                  const char *words)
{
    return filled((const char *[4]){
        narrator->translate ? ENGLISH_BEGINS "{1}" ENGLISH_ENDS : "{1}",
        words});
}

struct wording wording_of_square(const struct narrator *narrator, int file,
                                 int row)
{
    static const char *const files[] = {
        TO_SAY("Alpha {1}"), TO_SAY("Bravo {1}"), TO_SAY("Charlie {1}"),
        TO_SAY("Delta {1}"), TO_SAY("Echo {1}"),  TO_SAY("Foxtrot {1}"),
        TO_SAY("Golf {1}"),  TO_SAY("Hotel {1}"), TO_SAY("India {1}"),
        TO_SAY("Juliet {1}")};
    return file < 1 || file > COUNT_OF(files)
               ? wording_of_number(row)
               : WORDING(narrator, files[file - 1],
                         wording_of_number(row).text);
}

struct wording wording_of_seat(const struct narrator *narrator,
                               const struct game_state *state, int seat)
{
    struct wording wording;
    if (narrator->seat_names && narrator->seat_names[seat]) {
        string_copy(wording.text, sizeof wording.text,
                    narrator->seat_names[seat]);
        return wording;
    }
    return state->game->max_seats > 2
               ? WORDING(narrator, "Seat {1}", wording_of_number(seat + 1).text)
               : WORDING(narrator, state->game->seat_names[seat]);
}

void wording_list(struct text *list, const char *item)
{
    text_printf(list, "%s%s", list->length ? ", " : "", item);
}

void wording_say_list(struct narrator *narrator, const char *english,
                      struct text *list)
{
    struct text sentence = {0};
    fill_in((const char *[4]){translated(narrator, english), text_string(list)},
            &sentence);
    wording_say(narrator, text_string(&sentence));
    text_free(&sentence);
    text_free(list);
}

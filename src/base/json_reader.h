/* Reads one JSON object. Every function takes NULL as a value that is absent.
 */
#ifndef PARLOUR_BASE_JSON_READER_H
#define PARLOUR_BASE_JSON_READER_H

#include "base/text.h"

enum { MESSAGE_MAX_NESTING = 8 };

enum value_kind {
    VALUE_OBJECT,
    VALUE_LIST,
    VALUE_STRING,
    VALUE_NUMBER,
    VALUE_TRUE,
    VALUE_FALSE,
    VALUE_NULL
};

struct value {
    enum value_kind kind;
    const char *key;  /* in an object; else "" */
    const char *text; /* a string's, without its escapes; a number's; else "" */
    const struct value *first; /* of an object or a list */
    const struct value *next;
    char digits[24]; /* where a number's text is */
};

/* Starts as {0}. */
struct message {
    struct value *root;
    struct cJSON *tree; /* which holds the strings */
    const char *source; /* the text that was read, which stays its caller's */
};

/* Replaces what `message` held. Strings must be UTF-8 without a NUL. An error
 * of syntax has its line. */
bool message_read(struct message *message, const char *text, size_t length,
                  struct error *error);

/* Its values go with it. It can then be read into again. */
void message_free(struct message *message);

/* NULL if the field is absent or null. */
const struct value *value_field(const struct value *object, const char *key);

/* A field, or else "", `usual`, or NULL if it is absent or of another kind. */
const char *value_string(const struct value *object, const char *key);
int64_t value_integer(const struct value *object, const char *key,
                      int64_t usual);
double value_real(const struct value *object, const char *key, double usual);
bool value_truth(const struct value *object, const char *key, bool usual);
const struct value *value_items(const struct value *object, const char *key);

/* The same where the usual is false, or 0. A number stops at an int's limits.
 */
bool value_is(const struct value *object, const char *key);
int value_int(const struct value *object, const char *key);

#define EACH_ITEM(item, object, key)                                           \
    for (const struct value *(item) = value_items(object, key); (item);        \
         (item) = (item)->next)

#endif

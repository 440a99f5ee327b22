#include "base/option.h"

#include "base/text.h"

#include <string.h>

bool option_is(const struct option *option, const char *argument)
{
    const char *word = strcmp(argument, "-h") == 0 ? "--help" : argument;
    return string_starts(word, "--") &&
           strcspn(word + 2, "=") == strlen(option->name) &&
           string_starts(word + 2, option->name);
}

static bool read_number(const struct option *option, struct option_value *value,
                        struct error *error)
{
    int64_t integer = 0;
    if (option->takes == TAKES_REAL) {
        return string_to_real(value->text, option->least, option->most,
                              &value->number) ||
               FAIL(error, "--%s needs a number from %g to %.0f, not '%s'",
                    option->name, option->least, option->most, value->text);
    }
    bool ok = string_to_integer(value->text, (int64_t)option->least,
                                (int64_t)option->most, &integer);
    value->number = (double)integer;
    return ok ||
           FAIL(error, "--%s needs a whole number from %.0f to %.0f, not '%s'",
                option->name, option->least, option->most, value->text);
}

bool option_read(const struct option *option, int count, char **arguments,
                 int *at, struct option_value *value, struct error *error)
{
    const char *equals = strchr(arguments[*at], '=');
    *value = (struct option_value){""};
    if (option->takes == TAKES_NOTHING) {
        return !equals || FAIL(error, "--%s takes no value", option->name);
    }
    if (!equals && ++*at == count) {
        return FAIL(error, "--%s needs a value", option->name);
    }
    value->text = equals ? equals + 1 : arguments[*at];
    return option->takes == TAKES_TEXT || read_number(option, value, error);
}

bool option_refuse(const char *command, const char *argument,
                   struct error *error)
{
    return FAIL(error, "%s has no option %.*s", command,
                (int)strcspn(argument, "="), argument);
}

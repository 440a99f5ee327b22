#include "app/i18n/translate.h"

void translate_into(const char *name)
{
    language_use(language_named(name));
}

const char *translate_language(void)
{
    return language_in_use()->code;
}

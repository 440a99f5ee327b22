#include "languages/languages.h"

#include "base/text.h"

#include <string.h>

/* CMakeLists.txt makes these from po/. */
extern const struct language language_de, language_fr, language_es, language_pt;

const struct language *const languages[LANGUAGE_COUNT] = {
    &english_language, &language_de, &language_fr, &language_es, &language_pt};

const struct language *language_named(const char *names)
{
    while (*(names += strspn(names, ", "))) {
        for (int i = 0; i < LANGUAGE_COUNT; i++) {
            if (string_starts(names, languages[i]->code) &&
                !char_is_letter(names[2])) {
                return languages[i];
            }
        }
        names += strcspn(names, ",");
    }
    return &english_language;
}

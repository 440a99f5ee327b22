/* Marks a string for the translators, where it is translated later. */
#ifndef PARLOUR_BASE_TRANSLATABLE_H
#define PARLOUR_BASE_TRANSLATABLE_H

#define TO_TRANSLATE(english) (english)

/* The same for a pair, for one and for many: it makes two initialisers. */
#define TO_COUNT(one, many) (one), (many)

#endif

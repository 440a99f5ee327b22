/* Parlour 0.1 did not sign its notes, so those in files that it wrote are known
 * by their sentences. Nothing else is. */
#ifndef PARLOUR_COACH_REVIEW_OLD_NOTES_H
#define PARLOUR_COACH_REVIEW_OLD_NOTES_H

/* The end of a line that is such a note, in English or in the program's
 * language; else NULL. One with any other words in it, or with only the advice,
 * is a person's. */
const char *old_note_end(const char *line);

#endif

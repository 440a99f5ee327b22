/* A review in words, and as notes on its game. */
#ifndef PARLOUR_COACH_REVIEW_COMMENTARY_H
#define PARLOUR_COACH_REVIEW_COMMENTARY_H

#include "coach/review/review.h"

/* "Mistake", still to be translated. */
const char *grade_title(enum grade grade);

/* "?!", "?" or "??" for a bad move; else empty. */
const char *grade_mark(enum grade grade);

/* An amount in the game's points: "6" if it is exact, else "5.7". */
void write_points(const struct review *review, double points, bool exact,
                  struct text *out);

/* Adds, in sentences, what the engine's lines prove of a bad move: why it is
 * bad, and what it does to the result. Often they prove nothing. */
void write_reason(const struct review *review, const struct judged_move *move,
                  struct text *out);

/* Adds what a move lost, as a sentence. */
void write_loss(const struct review *review, const struct judged_move *move,
                struct text *out);

/* Adds both of those, and what was better. */
void write_verdict(const struct review *review, const struct judged_move *move,
                   struct text *out);

/* Who stands better after a move, and by how much: "Lead now: 0.2 for White.".
 * Empty if that is not known. */
struct phrase lead_words(const struct review *review,
                         const struct judged_move *move);

/* Adds a comment without the notes of any review. */
void add_without_notes(struct text *out, const char *comment);

/* Adds a comment as people should read it. */
void add_without_signatures(struct text *out, const char *comment);

/* Whether files with this extension can hold notes and better lines. */
bool format_keeps_notes(const char *extension);

/* Adds each bad move's note and better line to the record that was reviewed,
 * and each seat's accuracy as a tag. Each note is signed, so that a later
 * review replaces it in any language and keeps people's comments. */
bool review_annotate(const struct review *review, struct record *record,
                     struct error *error);

#endif

/* Rows of the lists on the screens for study. Each cuts its height off `area`.
 */
#ifndef PARLOUR_APP_STUDY_FINDINGS_H
#define PARLOUR_APP_STUDY_FINDINGS_H

#include "app/ui/page.h"
#include "game/record.h"

/* A tile with a title over a detail, which both wrap. True if it is pressed. */
bool finding_row(struct ui *ui, struct rect *area, const char *key,
                 const char *title, const char *detail);

/* The same, titled by the moves that lead to a node and then by `last`, which
 * may be empty. */
bool line_row(struct ui *ui, struct rect *area, const char *key,
              const struct record *record, int node, const char *last,
              const char *detail);

enum entry_press { ROW_UNTOUCHED, ROW_OPENED, ROW_REMOVED };

/* The same with a bin beside it. The keys are "entry.N" and "remove.N". */
enum entry_press removable_row(struct ui *ui, struct rect *area, int number,
                               const char *title, const char *detail,
                               const char *bin_name);

/* Words over a bar, for work that goes on. */
void progress_row(struct ui *ui, struct rect *area, const char *words,
                  float share);

#endif

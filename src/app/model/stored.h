/* Deleting from the store, which does not say whether it could. */
#ifndef PARLOUR_APP_MODEL_STORED_H
#define PARLOUR_APP_MODEL_STORED_H

#include "base/error.h"

/* Fails, with a whole sentence, if the text is still there afterwards. */
bool stored_delete(const char *name, struct error *error);

#endif

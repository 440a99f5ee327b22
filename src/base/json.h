/* Writes JSON, on one line. */
#ifndef PARLOUR_BASE_JSON_H
#define PARLOUR_BASE_JSON_H

#include "base/text.h"

/* Each function adds one value to `out`, with a comma if one is due. `key`
 * names it inside an object, and is NULL elsewhere. */
void json_begin_object(struct text *out, const char *key);
void json_end_object(struct text *out);
void json_begin_list(struct text *out, const char *key);
void json_end_list(struct text *out);
void json_string(struct text *out, const char *key, const char *value);
void json_integer(struct text *out, const char *key, int64_t value);
void json_real(struct text *out, const char *key, double value);
void json_bool(struct text *out, const char *key, bool value);
void json_null(struct text *out, const char *key);
void json_pair(struct text *out, const char *key, double first, double second);

#endif

/* A whole record in a byte or a few for each move, as an index holds it. */
#ifndef PARLOUR_COACH_COLLECTION_PACKING_H
#define PARLOUR_COACH_COLLECTION_PACKING_H

#include "base/binary.h"
#include "game/record.h"

/* Adds a record to `out`. Tags whose values are `left_out`, as record_tag()
 * gave them, keep their places and come back empty. */
void pack_record(const struct record *record, const char *const *left_out,
                 int left_out_count, struct text *out);

/* Fills in a zeroed record, under one of its adapter's symmetries. */
bool unpack_record(struct binary_reader reader, const struct game *game,
                   int symmetry, struct record *record, struct error *error);

#endif

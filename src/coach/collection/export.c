#include "coach/collection/search.h"

bool collection_write_found(const struct game_collection *collection,
                            const struct search_results *found,
                            const struct format *format, struct text *out,
                            struct losses *losses, struct error *error)
{
    bool ok = true;
    for (int i = 0; ok && i < found->all.games; i++) {
        struct record record = {0};
        ok = collection_record(collection, found->matches[i].index, 0, &record,
                               error) &&
             format->write(&record, out, error);
        if (ok) {
            losses_count(losses, format, &record);
        }
        record_free(&record);
    }
    return ok;
}

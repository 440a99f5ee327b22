#include "coach/review/adapter.h"

static const struct review_adapter *const adapters[] = {
    &othello_review_adapter, &draughts_review_adapter, &batarde_review_adapter};

const struct review_adapter *review_adapter_of(const struct game *game)
{
    for (int i = 0; i < COUNT_OF(adapters); i++) {
        if (adapters[i]->plays(game)) {
            return adapters[i];
        }
    }
    return NULL;
}

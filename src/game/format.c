#include "game/format.h"

bool format_deliver(const struct format_input *input, bool ok,
                    struct record *record, const struct error *error)
{
    record->result_at = record->end;
    bool more =
        input->on_game(input->context, ok ? record : NULL, ok ? NULL : error);
    record_free(record);
    return more;
}

bool variations_follow(struct variations *variations, char bracket,
                       const struct record *record,
                       struct record_cursor *cursor, struct error *error)
{
    int node = cursor->node;
    if (bracket == ')') {
        if (variations->depth == 0) {
            return FAIL(error, "')' closes no variation");
        }
        node = variations->began_at[--variations->depth];
    } else if (node == RECORD_ROOT) {
        return FAIL(error, "a variation must follow a move");
    } else if (variations->depth == FORMAT_MAX_NESTING) {
        return FAIL(error, "the variations are nested too deeply");
    } else {
        variations->began_at[variations->depth++] = node;
        node = record->nodes[node].parent;
    }
    *cursor = record_cursor_at(record, node);
    return true;
}

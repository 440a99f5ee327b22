#include "cli/study/values.h"

#include "base/json.h"
#include "base/program.h"
#include "cli/console.h"
#include "cli/setup.h"
#include "coach/preparation/wording.h"
#include "coach/review/adapter.h"
#include "game/family.h"

enum exit_status find_values(const struct call *call,
                             struct valuation *valuation)
{
    struct appraiser appraiser = {NULL, call_integer(call, OPTION_DEPTH, 0),
                                  (uint64_t)call->number[OPTION_NODES],
                                  call->number[OPTION_TIME],
                                  console_interrupted};
    struct error error;
    enum exit_status status =
        valuation->wanted == 0
            ? EXIT_OK
            : setup_player(call, valuation->record->start.game,
                           STRONGEST_PLAYER, 0, &appraiser.player);
    program_catch_interrupts();
    while (status == EXIT_OK && valuation->done < valuation->wanted &&
           !program_is_interrupted()) {
        progress_show("Position %d of %d", valuation->done + 1,
                      valuation->wanted);
        if (!valuation_step(valuation, appraiser, &error)) {
            status = complain(EXIT_BAD_INPUT, "%s", error.message);
        }
    }
    progress_clear();
    if (status == EXIT_OK && valuation->done < valuation->wanted) {
        complain(EXIT_OK, "stopped after %d of %d positions", valuation->done,
                 valuation->wanted);
    }
    player_destroy(appraiser.player);
    return status;
}

void json_line_to(struct text *out, const struct record *record, int node)
{
    struct text line = {0};
    write_moves_to(record, node, &line);
    json_string(out, "line", text_string(&line));
    text_free(&line);
}

void json_move_value(struct text *out, const struct valuation *valuation,
                     int node)
{
    const struct node_value *value = &valuation->values[node];
    int parent = valuation->record->nodes[node].parent;
    if (value->move.is_known) {
        json_real(out, "value", value->move.score);
        json_bool(out, "exact", value->move.exact);
        json_real(out, "loss", value->loss);
        json_string(out, "best",
                    move_words(valuation->record, parent,
                               &valuation->values[parent].best)
                        .text);
    }
}

void describe_numbered_move(const struct record *record, int node, int plies,
                            struct text *out)
{
    const struct record_node *entry = &record->nodes[node];
    if (review_adapter_of(record->start.game)->numbers_pairs) {
        text_printf(out, "%d%s ", (plies + 2 - entry->action.seat) / 2,
                    entry->action.seat ? "..." : ".");
    } else {
        text_printf(out, "%d. ", plies);
    }
    text_add(out, move_words(record, entry->parent, &entry->action).text);
}

void pad_to(struct text *out, int column)
{
    for (size_t i = out->length; i > 0 && out->data[i - 1] != '\n'; i--) {
        column -= (out->data[i - 1] & 0xc0) != 0x80;
    }
    text_printf(out, "%*s", column > 0 ? column : 0, "");
}

#include "coach/preparation/wording.h"

#include "coach/collection/adapter.h"
#include "coach/review/adapter.h"
#include "table/catalogue.h"

#include <math.h>

/* Leaves `state` at the node. `out` may be NULL. */
static const char *retrace(const struct record *record, int node,
                           struct game_state *state, struct text *out)
{
    const struct record_node *entry = &record->nodes[node];
    if (node == RECORD_ROOT) {
        *state = record->start;
        return NULL;
    }
    const char *earlier = retrace(record, entry->parent, state, out);
    const struct game_family *family = catalogue_family_of(state->game);
    if (out) {
        text_add(out, entry->parent == RECORD_ROOT ? "" : " ");
        game_write_action(state, &entry->action, out);
    }
    game_apply(state, &entry->action);
    const char *name =
        !out && family->opening_name ? family->opening_name(state) : NULL;
    return name ? name : earlier;
}

void write_moves_to(const struct record *record, int node, struct text *out)
{
    struct game_state state;
    retrace(record, node, &state, out);
}

const char *line_opening_name(const struct record *record, int node)
{
    struct game_state state;
    return retrace(record, node, &state, NULL);
}

struct phrase move_words(const struct record *record, int node,
                         const struct action *move)
{
    struct record_cursor cursor = record_cursor_at(record, node);
    struct text name = {0};
    game_write_action(&cursor.state, move, &name);
    struct phrase words = phrase_of(text_string(&name));
    text_free(&name);
    return words;
}

struct phrase value_words(const struct game *game, struct engine_value value,
                          bool is_turned)
{
    const struct review_adapter *adapter = review_adapter_of(game);
    double score = is_turned ? -value.score : value.score;
    if (!value.is_known) {
        return phrase_of("");
    }
    if (value.exact && adapter->proven_win > 0) {
        return phrase_of(score > 0   ? tr("Win")
                         : score < 0 ? tr("Loss")
                                     : tr("Draw"));
    }
    return phrase_of_real(score, value.exact ? 0 : adapter->decimals, true);
}

struct phrase share_words(double share)
{
    return isnan(share) ? phrase_of("–")
                        : TR_WITH("{1}%", DIGITS((int)lround(100 * share)));
}

struct phrase weakness_words(const struct valuation *valuation, int node)
{
    const struct record *record = valuation->record;
    const struct game *game = record->start.game;
    int parent = record->nodes[node].parent;
    struct phrase played =
        move_words(record, parent, &record->nodes[node].action);
    struct phrase best =
        move_words(record, parent, &valuation->values[parent].best);
    struct phrase loss = phrase_of_real(
        valuation->values[node].loss, review_adapter_of(game)->decimals, false);
    return collection_adapter_for(game)->wins_by_points
               ? TR_WITH("{1} loses {2} discs; {3} is better.", played.text,
                         loss.text, best.text)
               : TR_WITH("{1} costs {2} men; {3} is better.", played.text,
                         loss.text, best.text);
}

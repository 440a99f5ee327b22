/* La Batarde's scene, and its kind of table. */
#include "app/scenes/batarde/card_table.h"

#include "base/json.h"
#include "coach/lessons/marks.h"

static const struct rule rules[] = {
    {.words = TO_TRANSLATE(
         "Say exactly how many tricks you will take. Each trick more or "
         "fewer costs a point, and the lowest total wins.")},
    {.words = TO_TRANSLATE(
         "The first bid proposes a mode: a trump suit, no trumps (NT) or all "
         "trumps (AT). Accept it with a count of your own, or overcall "
         "in another mode with a larger count, or the same count in a mode "
         "further right. Then everyone bids again. The last to accept "
         "must not make the counts add up to the number of tricks.")},
    {.words = TO_TRANSLATE(
         "Follow suit. In trumps, beat the best card if you can. If you "
         "cannot follow, you must trump, and higher if you can. In all "
         "trumps, "
         "every suit ranks as trumps, but only the suit that was led can "
         "win.")},
    {.words = TO_TRANSLATE(
         "During the auction, anyone but the proposer may call méchoune: the "
         "mode is then fixed, and everyone's penalties are doubled. "
         "The proposer may answer choune, which doubles them again.")},
    {.words = TO_TRANSLATE(
         "Five or more play with two packs, one of them marked with a bar. A "
         "proposal says which of two twins is higher.")},
    {NULL}};

static const char *title(const struct game *game)
{
    return game->title;
}

static int size(const struct game *game)
{
    (void)game;
    return 0;
}

static struct path path_of(const struct game_state *state,
                           const struct action *move)
{
    (void)state, (void)move;
    return (struct path){0};
}

static struct phrase numbered_move(const struct game_state *state,
                                   const char *name)
{
    return TR_WITH("Deal {1}: {2}", DIGITS(batarde_of(state).number), name);
}

static void draw_ranks(struct ui *ui, struct rect *area)
{
    card_ranks(ui, area, NO_SUIT);
}

static void draw_backs(struct ui *ui, const struct theme *theme,
                       struct rect area, int count, float yaw)
{
    const struct theme *usual = ui->theme;
    float width = fminf(area.w / (1.1F + 0.55F * (float)(count - 1)),
                        area.h / (count > 1 ? 1.75F : 1.5F));
    struct point centre = centre_of(area);
    width = fminf(width, 260); /* beyond which the picture is soft */
    ui->theme = theme;
    for (int i = 0; i < count; i++) {
        float side = (float)i - (float)(count - 1) / 2;
        struct pose pose =
            pose_at((struct point){centre.x + 0.42F * width * side,
                                   centre.y + 0.06F * width * side * side},
                    width, 0.2F * side);
        pose.face = -cosf(yaw);
        draw_card(ui, card_of(i, QUEEN, false), pose, shade(0));
    }
    ui->theme = usual;
}

static int people_in(const struct setup *setup)
{
    return setup->cards.people;
}

static void seat_person(struct setup *setup, int level)
{
    if (level || setup->cards.people == 0) {
        setup->cards.people = 1;
    }
    setup->cards.monte_carlo = level ? 0 : setup->cards.monte_carlo;
    setup->cards.level = level ? level : setup->cards.level;
}

static struct phrase terms(const struct setup *setup)
{
    const struct card_setup *cards = &setup->cards;
    struct phrase seats = TR_WITH("{1} players", DIGITS(cards->seats));
    return cards->people < cards->seats
               ? TR_WITH("{1} · {2}", seats.text, card_opponents(cards).text)
               : seats;
}

static struct card_marks card_marks_of(const struct lesson_marks *marks)
{
    struct card_marks at_cards = {0};
    for (int i = 0; i < marks->count; i++) {
        const struct lesson_mark *mark = &marks->list[i];
        at_cards.cards |= mark->kind == MARK_CARD ? card_bit(mark->at) : 0;
        at_cards.seats |= mark->kind == MARK_SEAT ? 1U << mark->at : 0;
        at_cards.ranks |= mark->kind == MARK_RANKS;
    }
    return at_cards;
}

static void widget(struct tabletop *tabletop, struct rect area, float pitch,
                   const struct lesson_marks *marks)
{
    (void)pitch;
    if (marks) {
        card_view_of(tabletop)->marks = card_marks_of(marks);
    }
    card_table_widget(tabletop, area);
}

static void name_marks(const struct lesson_marks *marks, struct text *out)
{
    for (int i = 0; i < marks->count; i++) {
        if (marks->list[i].kind == MARK_CARD) {
            text_printf(out, "%s%s", out->length ? ", " : "",
                        card_name(marks->list[i].at).text);
        }
    }
}

static void describe_card_game(struct saved_game *entry,
                               const struct record *record,
                               const struct game_state *state,
                               const struct seat *seats)
{
    struct batarde game = batarde_of(state);
    const char *date = record_tag(record, "Date");
    struct phrase standing =
        entry->over
            ? verdict_of(state, seats, NULL)
            : TR_WITH("Deal {1} of {2}", DIGITS(game.number),
                      DIGITS(game.number + batarde_deals_after_this(&game)));
    entry->standing = standing;
    entry->light = true;
    entry->points = game.number;
    entry->title =
        TR_WITH("{1} for {2}", game_name(state->game), DIGITS(state->seats));
    entry->detail = date ? TR_WITH("{1} · {2}", standing.text, date) : standing;
}

static void json_cards(const struct tabletop *tabletop, struct text *out)
{
    const struct play *play = tabletop->play;
    const struct game_state *state = &play->table.cursor.state;
    struct action moves[GAME_MAX_ACTIONS];
    struct text name = {0};
    int count = play_awaits_person(play)
                    ? game_actions(state, game_turn(state), ACTION_MOVE, moves)
                    : 0;
    json_begin_list(out, "choices");
    for (int i = 0; i < count; i++) {
        text_clear(&name);
        game_write_action(state, &moves[i], &name);
        json_string(out, NULL, text_string(&name));
    }
    json_end_list(out);
    text_free(&name);
}

static const struct table_type card_table = {
    .state_size = sizeof(struct card_view),
    .fills_area = true,
    .lesson_pause = 0.15,
    .set_up = choose_card_table,
    .count_people = people_in,
    .seat_person = seat_person,
    .terms = terms,
    .begin_record = record_of_card_setup,
    .awaits_person = card_play_awaits_person,
    .update = card_play_update,
    .announce = card_play_announce,
    .screen = card_screen,
    .widget = widget,
    .name_marks = name_marks,
    .sample = draw_sample_hand,
    .describe = describe_card_game,
    .probe = json_cards,
    .open = card_play_open,
    .is_automatic = card_play_is_automatic,
    .animate = card_play_announce,
};

const struct scene batarde_scene = {
    .table = &card_table,
    .family = BATARDE_TITLE,
    .games = (const char *const[]){"batarde", NULL},
    .usual_game = "batarde",
    .formats =
        (const struct export_format[]){
            {"parlour", TO_TRANSLATE("Parlour, with everything")}, {NULL}},
    .copy_format = "parlour",
    .blurb =
        TO_TRANSLATE("Bid your tricks, and take exactly that many. A card game "
                     "for three to seven."),
    .rules = rules,
    .typed_move = "queen of spades",
    .typed_questions = "moves, score, table, my hand",
    .title = title,
    .size = size,
    .path_of = path_of,
    .move_name = card_play_move_name,
    .numbered_move = numbered_move,
    .draw_rules_lead = draw_ranks,
    .draw_rules_credit = card_credit,
    .draw_backs = draw_backs,
};

/* Choosing the terms of a table or a tournament. */
#include "app/features/online/lobby.h"

#include "table/balanced.h"
#include "table/time_out.h"

/* In the order of the settings' choices. */
enum { OTHER_CLOCK = 4 };
enum { NO_OPENING, BALANCED_OPENING, BALLOT, OWN_OPENINGS };

static bool is_nearby(const struct lobby *lobby)
{
    return *lobby->online->nearby.own;
}

static const struct game *chosen_game(const struct lobby *lobby)
{
    return game_named(lobby->settings->online.setup.game);
}

static bool has_clocks(const struct lobby *lobby)
{
    return scene_of(chosen_game(lobby))->table->has_clocks;
}

/* Not for a rating, as the side that leads can simply wait. */
static bool may_go_by_discs(const struct lobby *lobby)
{
    const struct online_choices *choices = &lobby->settings->online;
    return choices->clock && time_out_can_go_by_discs(chosen_game(lobby)) &&
           (!choices->rated || is_nearby(lobby));
}

static const char *chosen_opening(const struct lobby *lobby)
{
    const struct online_choices *choices = &lobby->settings->online;
    const char *const names[] = {"", "balanced", "ballot",
                                 choices->own_openings};
    return balanced_count(chosen_game(lobby)) > 0 ? names[choices->opening]
                                                  : "";
}

void add_chosen_terms(const struct lobby *lobby, struct text *request)
{
    const struct online_choices *choices = &lobby->settings->online;
    const char *const clocks[] = {"", "5+3", "15+10", "45+30",
                                  choices->other_clock};
    const struct game *game = chosen_game(lobby);
    json_string(request, "game", game->name);
    json_bool(request, "rated", choices->rated && !is_nearby(lobby));
    json_string(request, "computer", DIGITS(choices->level));
    json_string(request, "opening", chosen_opening(lobby));
    if (game->max_seats > game->min_seats) {
        json_integer(request, "seats", choices->seats);
    }
    if (has_clocks(lobby)) {
        json_string(request, "clock", clocks[choices->clock]);
    }
    if (choices->by_discs && may_go_by_discs(lobby)) {
        json_bool(request, "by_discs", true);
    }
}

static void ask_for_table(struct lobby *lobby, const char *type)
{
    struct text request = {0};
    online_begin(&request, type);
    add_chosen_terms(lobby, &request);
    json_bool(&request, "public",
              lobby->settings->online.listed || is_nearby(lobby));
    online_send(lobby->online, &request);
}

/* The last of each is typed, and chosen once that is done. */
static void choose_game_terms(struct lobby *lobby, struct rect *area)
{
    struct ui *ui = lobby->ui;
    struct online_choices *choices = &lobby->settings->online;
    int clock = choices->clock;
    int opening = choices->opening;
    const char *const times[] = {tr("None"), "5+3", "15+10", "45+30",
                                 clock == OTHER_CLOCK ? choices->other_clock
                                                      : tr("Other…")};
    const char *const openings[] = {tr("Free"), tr("Balanced"), tr("Ballot"),
                                    tr("Our own…")};
    choose_game(ui, area, &choices->setup);
    choose_seat_count(ui, area, chosen_game(lobby), &choices->seats);
    if (has_clocks(lobby)) {
        ui_caption(ui, area, tr("Clock"));

        if (choose_or_type(ui, area, "clock", times, COUNT_OF(times),
                           &choices->clock)) {
            ask_question(lobby, ASK_CLOCK);
        }
    }
    if (may_go_by_discs(lobby)) {
        ui_switch(ui, area, "by-discs", tr("At a time-out, more discs win"),
                  &choices->by_discs);
    }
    if (balanced_count(chosen_game(lobby)) > 0) {
        ui_caption(ui, area,
                   opening ? tr("Opening, played from both sides")
                           : tr("Opening"));
        if (choose_or_type(ui, area, "opening", openings, COUNT_OF(openings),
                           &choices->opening)) {
            ask_question(lobby, ASK_OPENINGS);
        }
    }
}

const char *take_typed_term(struct lobby *lobby, const char *answer)
{
    struct online_choices *choices = &lobby->settings->online;
    struct time_control clock;
    if (lobby->question == ASK_OPENINGS) {
        string_copy(choices->own_openings, sizeof choices->own_openings,
                    answer);
        choices->opening = *answer ? OWN_OPENINGS : NO_OPENING;
        return NULL;
    }
    char plain[sizeof choices->other_clock] = "";
    for (size_t length = 0; *answer && length + 1 < sizeof plain; answer++) {
        plain[length] = (char)(*answer == ',' ? '.' : *answer);
        length += *answer != ' ';
        plain[length] = '\0';
    }
    if (!time_control_read(plain, &clock)) {
        return tr("A clock is like 10+5, or 30/move.");
    }
    string_copy(choices->other_clock, sizeof choices->other_clock, plain);
    choices->clock = OTHER_CLOCK;
    return NULL;
}

static void choose_computers(struct lobby *lobby, struct rect *area)
{
    int *level = &lobby->settings->online.level;
    ui_slider(lobby->ui, area,
              (struct slider){"level",
                              TR("Computer players: level {1}", DIGITS(*level)),
                              1, 10, 1},
              level);
}

void offer_tournament(struct lobby *lobby, struct rect *area)
{
    if (WIDE_BUTTON(lobby->ui, area, "organise", tr("Hold a tournament"),
                    ICON_TROPHY)) {
        lobby->settings->online.clock += lobby->settings->online.clock == 0;
        online_show(lobby->online, PAGE_NEW_TOURNAMENT);
    }
}

void new_table_page(struct lobby *lobby, struct rect *area)
{
    struct ui *ui = lobby->ui;
    struct online_choices *choices = &lobby->settings->online;
    struct button create = {"create", tr("Open the table"), ICON_PLAY,
                            LOOK_ACCENT};
    choose_game_terms(lobby, area);
    choose_computers(lobby, area);
    if (is_nearby(lobby)) {
        cut_top(area, GAP, 0);
        if (ui_button(ui, cut_top(area, TOUCH, GAP), create)) {
            ask_for_table(lobby, "create");
        }
        offer_tournament(lobby, area);
        return;
    }
    ui_switch(ui, area, "rated", tr("Rated, with no hints"), &choices->rated);
    ui_switch(ui, area, "listed", tr("Anyone may join or watch"),
              &choices->listed);
    cut_top(area, GAP, 0);
    int pressed = button_pair(ui, area, create,
                              (struct button){"quick", tr("Quick match")});
    if (pressed >= 0) {
        ask_for_table(lobby, pressed ? "quick" : "create");
    }
    pressed = button_pair(ui, area,
                          (struct button){"friend", tr("Challenge a friend")},
                          (struct button){"computer", tr("Play the computer")});
    if (pressed == 0) {
        ask_question(lobby, ASK_FRIEND);
    } else if (pressed == 1) {
        ask_for_table(lobby, "challenge");
    }
}

void organise(struct lobby *lobby, const char *title)
{
    const struct tournament_form *form = &lobby->form;
    struct text request = {0};
    online_begin(&request, "organise");
    add_chosen_terms(lobby, &request);
    json_string(&request, "title", title);
    json_string(&request, "system", form->all_meet ? "round-robin" : "swiss");
    json_bool(&request, "over_the_board", form->on_boards);
    json_bool(&request, "plays", !form->only_hosts);
    if (form->rounds > 0) {
        json_integer(&request, "rounds", form->rounds);
    }
    online_send(lobby->online, &request);
}

void new_tournament_page(struct lobby *lobby, struct rect *area)
{
    enum { MOST_ROUNDS = 20 };
    struct ui *ui = lobby->ui;
    struct tournament_form *form = &lobby->form;
    const char *const systems[] = {tr("Swiss"), tr("Round robin")};
    choose_game_terms(lobby, area);
    bool is_for_two = chosen_game(lobby)->max_seats == 2;
    ui_caption(ui, area, tr("Pairing"));
    ui_choices(ui, area, "system", systems, COUNT_OF(systems), &form->all_meet);
    if (!form->all_meet || !is_for_two) {
        ui_slider(ui, area,
                  (struct slider){"rounds",
                                  form->rounds
                                      ? TR("Rounds: {1}", DIGITS(form->rounds))
                                      : tr("Rounds: to suit the field"),
                                  0, MOST_ROUNDS, 1},
                  &form->rounds);
    }
    if (!is_for_two && !form->on_boards) {
        choose_computers(lobby, area);
    }
    ui_switch(ui, area, "boards", tr("All games on real boards"),
              &form->on_boards);
    ui_switch(ui, area, "hosts", tr("I host, but do not play"),
              &form->only_hosts);
    if (!is_nearby(lobby) && !form->on_boards) {
        ui_switch(ui, area, "rated", tr("Rated"),
                  &lobby->settings->online.rated);
    }
    bool lacks_clock =
        has_clocks(lobby) && !lobby->settings->online.clock && !form->on_boards;
    cut_top(area, GAP, 0);
    if (!WIDE_BUTTON(ui, area, "open", tr("Take entries"), ICON_TROPHY,
                     lacks_clock ? LOOK_SPENT : LOOK_ACCENT)) {
        return;
    }
    if (lacks_clock) {
        show_prompt(lobby->shell, tr("A tournament needs a clock."));
    } else {
        ask_question(lobby, ASK_TITLE);
    }
}

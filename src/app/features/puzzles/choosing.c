/* The page that offers today's puzzle, one's own mistakes, and the grades. */
#include "app/features/puzzles/puzzles.h"

#include "coach/endings/classics.h"

#include "app/rewards/rewards.h"

#include <string.h>

static const float ROW_HEIGHT = 64;

static void draw_position(struct puzzles *puzzles,
                          const struct game_state *state, struct rect area)
{
    const struct scene *scene = scene_of(state->game);
    struct board_view view;
    memset(&view, 0, sizeof view);
    view.size = scene->size(state->game);
    view.style = scene->style(state->game);
    view.lens =
        lens_fit((struct orbit){0.12F, 0.95F, 1}, board_half_width(view.size),
                 area, puzzles->ui->canvas);
    scene->arrange(state, NULL, 0, &view);
    draw_boards(puzzles->shell, &view, 1, inset(area, -PAD, -PAD),
                puzzles->ui->dragging && puzzles->ui->down);
}

/* A wide card has its picture above the words, and a narrow one beside them. */
static void daily_card(struct puzzles *puzzles, struct rect card, bool wide)
{
    struct ui *ui = puzzles->ui;
    const struct puzzle *puzzle = todays_puzzle(puzzles);
    bool solved = rewards_has_solved_daily(puzzles->rewards);
    int streak = rewards_daily_streak(puzzles->rewards);
    if (!puzzle) {
        return;
    }
    ui_panel(ui, card);
    card = inset(card, PAD, PAD);
    struct rect foot = cut_bottom(&card, TOUCH, GUTTER);
    struct rect picture = wide ? cut_top(&card, card.h - 90, GAP)
                               : cut_right(&card, 0.38F * card.w, GAP);
    draw_position(puzzles, &puzzle->start, picture);
    ui_line(ui, cut_top(&card, 32, 0), STYLE_HEADING, tr("Today's puzzle"));
    ui_line(ui, cut_top(&card, 26, 0), STYLE_BODY,
            game_title(puzzle->start.game).text);
    ui_text(ui, &card, STYLE_SMALL,
            streak > 0 ? TR_COUNT("Solved {1} day in a row",
                                  "Solved {1} days in a row", streak)
                             .text
                       : tr("The same for everyone today"),
            0);
    const char *label = solved ? tr("Solved today") : tr("Solve it");
    if (BUTTON(ui, foot, "daily", label, solved ? ICON_TICK : ICON_CALENDAR,
               solved ? LOOK_PLAIN : LOOK_ACCENT,
               TR("{1}: {2}", tr("Today's puzzle"), label))) {
        start_daily_puzzle(puzzles);
    }
}

/* A tile of two lines. Leaves the room on its right in `rect`. */
static bool tile(struct ui *ui, struct rect *rect, const char *key,
                 const char *title, const char *detail, float right)
{
    bool pressed = BUTTON(ui, *rect, key, NULL, ICON_NONE, LOOK_TILE,
                          TR("{1}: {2}", title, detail));
    struct rect words = inset(*rect, PAD, (rect->h - 44) / 2);
    *rect = cut_right(&words, right, GAP);
    ui_lettering(ui, cut_top(&words, 24, 0), ui_type(ui, STYLE_STRONG),
                 ALIGN_LEFT, title);
    ui_lettering(ui, words, ui_type(ui, STYLE_SMALL), ALIGN_LEFT, detail);
    return pressed;
}

static void mistakes_tile(struct puzzles *puzzles, struct rect rect)
{
    struct ui *ui = puzzles->ui;
    int due = count_due_mistakes(puzzles->rewards);
    bool pressed = tile(ui, &rect, "mistakes", tr("Your own mistakes"),
                        due ? TR_COUNT("{1} is waiting for a second try",
                                       "{1} are waiting for a second try", due)
                                  .text
                            : tr("None is waiting today"),
                        24);
    icon_draw(ui->paint, ICON_AGAIN, centre_of(rect), 22,
              due ? ui->theme->accent : ui->theme->quiet);
    if (pressed && due) {
        start_due_mistake(puzzles);
    } else if (pressed) {
        show_prompt(puzzles->shell,
                    tr("Review a game that you have played, and its mistakes "
                       "come back here."));
    }
}

static void endings_tile(struct puzzles *puzzles, struct rect rect)
{
    struct ui *ui = puzzles->ui;
    bool pressed = tile(ui, &rect, "endings", tr("Classic endings"),
                        TR("{1} against perfect play",
                           tr(scene_named(classic_ending_at(0)->game)->family)),
                        24);
    icon_draw(ui->paint, ICON_FLAG, centre_of(rect), 22, ui->theme->quiet);
    if (pressed) {
        open_screen(puzzles->shell, "endings");
    }
}

static void repertoires_tile(struct puzzles *puzzles, struct rect rect)
{
    struct ui *ui = puzzles->ui;
    bool pressed = tile(ui, &rect, "repertoires", tr("Repertoires"),
                        tr("Your openings, drilled and checked"), 24);
    icon_draw(ui->paint, ICON_BOOK, centre_of(rect), 22, ui->theme->quiet);
    if (pressed) {
        open_screen(puzzles->shell, "repertoire");
    }
}

static void grade_tile(struct puzzles *puzzles, struct rect rect, int grade)
{
    const float star = 17;
    struct ui *ui = puzzles->ui;
    const struct theme *theme = ui->theme;
    struct grade_count tally = puzzles->tallies[grade - 1];
    bool pressed =
        tile(ui, &rect, numbered_key("grade.", grade).text, grade_name(grade),
             TR_COUNT("{1} of {2} solved", "{1} of {2} solved", tally.solved,
                      DIGITS(tally.count))
                 .text,
             PUZZLE_GRADES * star);
    struct rect stars = cut_top(&rect, 24, 7);
    for (int i = 0; i < PUZZLE_GRADES; i++) {
        icon_draw(ui->paint, ICON_STAR,
                  centre_of(column_of(stars, i, PUZZLE_GRADES, 0)), star - 2,
                  i < grade ? theme->accent : faded(theme->text, 0.18F));
    }
    rect.h = 6;
    ui_meter(ui, rect, (float)tally.solved / fmaxf((float)tally.count, 1));
    if (pressed) {
        start_graded_puzzle(puzzles, grade);
    }
}

/* A family, and then one of its games if it has several. Those of a family are
 * listed together. */
static void choose_puzzle_game(struct puzzles *puzzles, struct rect *area)
{
    const char *families[PUZZLE_GAMES];
    int firsts[PUZZLE_GAMES + 1];
    struct phrase kinds[PUZZLE_GAMES];
    const char *labels[PUZZLE_GAMES];
    int count = 0;
    int family = 0;
    for (int i = 0; i < PUZZLE_GAMES; i++) {
        const struct scene *scene = scene_of(puzzle_game_at(i));
        if (i == 0 || scene != scene_of(puzzle_game_at(i - 1))) {
            families[count] = tr(scene->puzzle_title);
            firsts[count++] = i;
        }
        firsts[count] = i + 1;
        family = i == puzzles->game ? count - 1 : family;
        kinds[i] = game_board_name(puzzle_game_at(i));
        labels[i] = kinds[i].text;
    }
    bool changed =
        ui_choices(puzzles->ui, area, "family", families, count, &family);
    int first = firsts[family];
    int size = firsts[family + 1] - first;
    int kind = changed ? 0 : puzzles->game - first;
    changed |= size > 1 && ui_choices(puzzles->ui, area, "kind", &labels[first],
                                      size, &kind);
    if (changed) {
        puzzles->game = first + kind;
        tally_puzzles(puzzles);
    }
}

void choosing_page(struct puzzles *puzzles)
{
    struct ui *ui = puzzles->ui;
    bool wide = is_large(ui, 760);
    struct rect page = page_of(ui, wide ? 1040 : 640);
    page = wide ? centred(page, page.w, 640) : page;
    bool back = title_bar(ui, &page, tr("Puzzles"));
    if (wide) {
        struct rect left = cut_left(&page, 0.46F * page.w, MARGIN);
        struct rect foot = cut_bottom(&left, 3 * ROW_HEIGHT + 2 * GAP, GAP);
        daily_card(puzzles, left, true);
        mistakes_tile(puzzles, cut_top(&foot, ROW_HEIGHT, GAP));
        repertoires_tile(puzzles, cut_top(&foot, ROW_HEIGHT, GAP));
        endings_tile(puzzles, foot);
    }
    struct rect area = page_begin(puzzles->shell, page);
    if (!wide) {
        daily_card(puzzles, cut_top(&area, 188, GAP), false);
        mistakes_tile(puzzles, cut_top(&area, ROW_HEIGHT, GAP));
        repertoires_tile(puzzles, cut_top(&area, ROW_HEIGHT, GAP));
        endings_tile(puzzles, cut_top(&area, ROW_HEIGHT, PAD));
    }
    choose_puzzle_game(puzzles, &area);
    float height =
        wide ? fmaxf(ROW_HEIGHT, floorf((area.h + GAP) / PUZZLE_GRADES - GAP))
             : ROW_HEIGHT;
    for (int grade = 1; grade <= PUZZLE_GRADES; grade++) {
        grade_tile(puzzles,
                   cut_top(&area, height, grade < PUZZLE_GRADES ? GAP : 0),
                   grade);
    }
    page_end(puzzles->shell, area);
    if (back) {
        open_screen(puzzles->shell, "home");
    }
}

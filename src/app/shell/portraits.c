#include "app/shell/portraits.h"

#include "app/shell/state.h"

static void gallery(void *context, struct rect *area)
{
    struct shell *shell = context;
    struct ui *ui = shell->ui;
    struct setup *setup = &shell->settings->setup;
    int columns = area->w < 300 ? 3 : 4;
    struct rect row = {0};
    for (int i = 0; i < PEOPLES_PORTRAITS; i++) {
        row = i % columns
                  ? row
                  : cut_top(area, column_of(*area, 0, columns, GAP).w, GAP);
        struct rect tile = column_of(row, i % columns, columns, GAP);
        if (ui_choice_tile(ui, tile, numbered_key("portrait.", i).text,
                           portrait_title(i),
                           i == person_portrait(setup, shell->asked_person))) {
            string_copy(setup->pictures[shell->asked_person],
                        PORTRAIT_NAME_SIZE, portrait_names[i]);
            dialog_frame(shell)->dismissed = true;
        }
        draw_portrait(ui, inset(tile, SNUG, SNUG), i, 0);
    }
}

static const struct dialog_type portrait_dialog = {
    "portrait", TO_TRANSLATE("Choose a picture"), gallery};

void ask_for_portrait(struct shell *shell, int person)
{
    int chosen = person_portrait(&shell->settings->setup, person);
    shell->asked_person = person;
    open_dialog(shell, &portrait_dialog, numbered_key("portrait.", chosen).text,
                shell);
}

void portrait_button(struct shell *shell, struct rect rect, int person)
{
    int portrait = person_portrait(&shell->settings->setup, person);
    if (BUTTON(shell->ui, rect, numbered_key("picture", person).text,
               .name = TR("{1}: {2}", tr("Choose a picture"),
                          portrait_title(portrait)))) {
        ask_for_portrait(shell, person);
    }
    draw_portrait(shell->ui, inset(rect, 3, 3), portrait, 0);
}

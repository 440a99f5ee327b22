/* What is said at a table: set phrases, and among friends anything. */
#include "app/features/online/lobby.h"

static void phrases(void *context, struct rect *area)
{
    struct lobby *lobby = context;
    struct online *online = lobby->online;
    const struct value *table = online->summary.root;
    for (int i = 0; i < ONLINE_PHRASES; i += 2) {
        int pressed = button_pair(
            lobby->ui, area,
            (struct button){online_phrases[i], online_phrase(i)},
            (struct button){online_phrases[i + 1], online_phrase(i + 1)});
        if (pressed >= 0) {
            ONLINE_ASK(online, "say", "table", online->table.text, "phrase",
                       online_phrases[i + pressed]);
            close_dialog(lobby->shell);
        }
    }
    int muted =
        value_is(online_player_at(table, value_int(table, "you")), "muted");
    if (ui_switch(lobby->ui, area, "mute", tr("Mute the others"), &muted)) {
        struct text request = {0};
        online_begin(&request, "mute");
        json_string(&request, "table", online->table.text);
        json_bool(&request, "muted", muted);
        online_send(online, &request);
    }
}

static void chat(void *context, struct rect *area)
{
    struct lobby *lobby = context;
    struct online *online = lobby->online;
    struct text_field *field = dialog_field(lobby->shell);
    for (int i = 0; i < CHAT_LINES; i++) {
        if (*online->chat[i].text) {
            ui_text(lobby->ui, area, STYLE_BODY, online->chat[i].text, SNUG);
        }
    }
    struct rect row = cut_top(area, TOUCH, GUTTER);
    struct rect send = cut_right(&row, TOUCH, GAP);
    bool entered = ui_text_field(lobby->ui, row, field, tr("Message"));
    if ((BUTTON(lobby->ui, send, "yes", NULL, ICON_NEXT, LOOK_ACCENT,
                tr("Send")) ||
         entered) &&
        *string_skip_space(field->text)) {
        ONLINE_ASK(online, "chat", "table", online->table.text, "text",
                   field->text);
        close_dialog(lobby->shell);
    }
    phrases(lobby, area);
}

static void exchange(void *lobby, struct rect *area)
{
    draw_exchange(lobby, area, 200);
}

void open_talk(struct lobby *lobby)
{
    static const struct dialog_type phrases_dialog = {
        "phrases", TO_TRANSLATE("Say something"), phrases};
    static const struct dialog_type chat_dialog = {
        "chat", TO_TRANSLATE("Say something"), chat, .has_field = true};
    static const struct dialog_type exchange_dialog = {
        "exchange", TO_TRANSLATE("The exchange"), exchange};
    if (lobby->online->stage == ONLINE_DIRECT) {
        open_dialog(lobby->shell, &exchange_dialog, "", lobby);
    } else if (value_is(lobby->online->summary.root, "friends")) {
        text_field_set(dialog_field(lobby->shell), "",
                       ONLINE_LINE_CHARACTERS + 1);
        open_dialog(lobby->shell, &chat_dialog, "field", lobby);
    } else {
        open_dialog(lobby->shell, &phrases_dialog, online_phrases[0], lobby);
    }
}

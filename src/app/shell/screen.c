#include "app/shell/state.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const struct screen_slot *find_screen(const struct shell *shell,
                                      const char *address)
{
    size_t length = strcspn(address, "/");
    EACH_SCREEN_WITH (shell, screen, name) {
        if (strlen(screen->type->name) == length &&
            string_starts(address, screen->type->name)) {
            return screen;
        }
    }
    return NULL;
}

const struct screen_slot *top_screen(const struct shell *shell)
{
    return shell->screens.stack[shell->screens.depth - 1];
}

const struct screen *screen_on_show(const struct shell *shell)
{
    return top_screen(shell)->type;
}

bool is_showing(const struct shell *shell, const char *name)
{
    assert(find_screen(shell, name));
    return strcmp(screen_on_show(shell)->name, name) == 0;
}

int page_turns(const struct shell *shell)
{
    return shell->screens.turns;
}

struct scroll *page_scroll(struct shell *shell)
{
    return &shell->scroll;
}

void send_event(struct shell *shell, const struct event *event)
{
    shell->dispatch(shell->owner, event);
}

void refresh_screen(struct shell *shell)
{
    if (screen_on_show(shell)->refresh) {
        screen_on_show(shell)->refresh(top_screen(shell)->state);
    }
}

static void leave_screen(struct shell *shell)
{
    if (screen_on_show(shell)->leave) {
        screen_on_show(shell)->leave(top_screen(shell)->state);
    }
}

/* A dialog that is open by now says what went wrong on the way, and stays. */
static void turn_page(struct shell *shell)
{
    shell->screens.turns++;
    shell->scroll = (struct scroll){0};
    shell->viewing->is_shown = shell->strip_stays = false;
    remarks_end(shell->remarks, REMARK_REWARD);
    remarks_end(shell->remarks, REMARK_MEDAL);
    refresh_screen(shell);
    if (!shell->dialog_type) {
        close_dialog(shell);
    }
}

bool shell_begin(struct shell *shell, const struct screen *const *list,
                 const struct services *services)
{
    struct screens *screens = &shell->screens;
    screens->stack[screens->depth++] = screens->list;
    for (int i = 0; list[i]; i++) {
        assert(i < MAX_SCREENS);
        void *state = calloc(1, list[i]->state_size);
        if (!state) {
            return false;
        }
        screens->list[i] = (struct screen_slot){list[i], state};
        list[i]->open(state, services);
    }
    turn_page(shell);
    return true;
}

void shell_end(struct shell *shell)
{
    for (int i = MAX_SCREENS - 1; i >= 0; i--) {
        const struct screen_slot *screen = &shell->screens.list[i];
        if (screen->type && screen->type->close) {
            screen->type->close(screen->state);
        }
        free(screen->state);
    }
    text_free(&shell->chooser.folder);
    text_free(&shell->chooser.listing);
    intake_free(&shell->intake);
}

void show_screen(struct shell *shell, const struct screen *screen)
{
    struct screens *screens = &shell->screens;
    const struct screen_slot *slot = find_screen(shell, screen->name);
    int kept = 0;
    if (slot != top_screen(shell)) {
        leave_screen(shell);
    }
    for (int i = 0; i < screens->depth && slot != screens->stack[0]; i++) {
        if (screens->stack[i] != slot) {
            screens->stack[kept++] = screens->stack[i];
        }
    }
    screens->stack[kept] = slot;
    screens->depth = kept + 1;
    shell->dialog_type = NULL;
    turn_page(shell);
}

void go_back(struct shell *shell)
{
    leave_screen(shell);
    close_dialog(shell);
    do {
        shell->screens.depth -= shell->screens.depth > 1;
    } while (screen_on_show(shell)->resume &&
             !screen_on_show(shell)->resume(top_screen(shell)->state));
    turn_page(shell);
}

struct screen_address address_of(const char *screen, const char *path)
{
    struct screen_address address;
    snprintf(address.text, sizeof address.text, "%s%s%s", screen,
             *path ? "/" : "", path);
    return address;
}

struct screen_address address_of_name(const char *screen, const char *name)
{
    struct screen_address address = address_of(screen, name);
    for (char *gap = address.text; (gap = strchr(gap, ' '));) {
        *gap = '_';
    }
    return address;
}

struct screen_address address_on_show(const struct shell *shell)
{
    const struct screen_slot *top = top_screen(shell);
    return top->type->address ? top->type->address(top->state)
                              : address_of(top->type->name, "");
}

int steps_from_home(const struct shell *shell)
{
    int steps = shell->screens.depth - 1 + (shell->dialog_type != NULL);
    for (int i = 0; i < shell->screens.depth; i++) {
        const struct screen_slot *screen = shell->screens.stack[i];
        steps += screen->type->depth ? screen->type->depth(screen->state) : 0;
    }
    return steps;
}

bool open_screen_with(struct shell *shell, const char *address,
                      struct screen_args args)
{
    const struct screen_slot *screen = find_screen(shell, address);
    const char *slash = strchr(address, '/');
    args.path = slash ? slash + 1 : "";
    if (screen && screen->type->enter) {
        screen->type->enter(screen->state, &args);
    } else if (screen) {
        show_screen(shell, screen->type);
    }
    return screen != NULL;
}

bool open_screen(struct shell *shell, const char *address)
{
    return open_screen_with(shell, address, (struct screen_args){0});
}

#include "app/shell/links.h"

#include "app/shell/state.h"

#include <string.h>

static const char *site_of(const struct shell *shell)
{
    return *link_home() ? link_home() : shell->settings->online.server;
}

bool can_copy_link(const struct shell *shell)
{
    return *site_of(shell) != '\0';
}

void share_link(struct shell *shell, const char *link)
{
    platform_copy(link);
    show_prompt(shell, tr("The link is copied."));
}

void copy_link(struct shell *shell, struct screen_address address)
{
    const char *site = site_of(shell);
    const char *slash = site[strlen(site) - 1] == '/' ? "" : "/";
    share_link(shell, FILLED("{1}{2}#/{3}", site, slash, address.text).text);
}

struct screen_address address_in_link(const char *link)
{
    struct screen_address address = {0};
    const char *mark = strstr(link, "#/");
    string_copy(address.text, sizeof address.text, mark ? mark + 2 : "");
    string_trim(address.text);
    return address;
}

/* Which hosts are reached without a network, or without a proxy. */
#include "net/online/address.h"

#include <stdlib.h>
#include <string.h>

/* Returns what follows the address, or NULL if there is none. */
static const char *read_ipv4(const char *text, uint32_t *number)
{
    for (int i = 0; i < 4; i++) {
        char *end = NULL;
        unsigned long part = strtoul(text, &end, 10);
        if (!char_is_digit(*text) || part > UINT8_MAX ||
            (i < 3 && *end != '.')) {
            return NULL;
        }
        *number = *number << 8 | (uint32_t)part;
        text = end + (i < 3);
    }
    return text;
}

static bool is_in_network(const char *host, const char *network)
{
    uint32_t address = 0;
    uint32_t first = 0;
    int64_t bits = 0;
    const char *after_host = read_ipv4(host, &address);
    const char *slash = read_ipv4(network, &first);
    return after_host && !*after_host && slash && *slash == '/' &&
           string_to_integer(slash + 1, 0, 32, &bits) &&
           (uint64_t)(address ^ first) >> (32 - bits) == 0;
}

static bool is_in_domain(const char *host, const char *domain)
{
    if (strlen(host) < strlen(domain)) {
        return false;
    }
    const char *ending = host + strlen(host) - strlen(domain);
    return string_same(ending, domain) && (ending == host || ending[-1] == '.');
}

bool host_is_loopback(const char *host)
{
    static const char mapped[] = "::ffff:";
    return is_in_domain(host, "localhost") || string_same(host, "::1") ||
           is_in_network(host +
                             (string_starts(host, mapped) ? strlen(mapped) : 0),
                         "127.0.0.0/8");
}

static bool is_named_by(const struct server_address *address, const char *entry)
{
    struct server_address named;
    if (string_same(entry, "*") || string_same(entry, address->host) ||
        is_in_network(address->host, entry)) {
        return true;
    }
    const char *colon = strrchr(entry, ':');
    return !strchr(entry, '/') &&
           server_address_read(entry + strspn(entry, "*."), &named) &&
           is_in_domain(address->host, named.host) &&
           (!colon || strchr(colon, ']') || named.port == address->port);
}

bool server_address_is_direct(const struct server_address *address,
                              const char *no_proxy)
{
    bool found = host_is_loopback(address->host);
    for (const char *at = no_proxy; at && *at && !found;) {
        char entry[ADDRESS_SIZE];
        size_t length = strcspn(at, ", ");
        string_copy(entry, length < sizeof entry ? length + 1 : 1, at);
        found = is_named_by(address, entry);
        at += length + (at[length] != 0);
    }
    return found;
}

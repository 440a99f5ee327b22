#include "server/web/peer.h"

#include "net/online/address.h"

#include <libwebsockets.h>
#include <string.h>

#define PROTO_HEADER "x-forwarded-proto:"

/* Only the last of a list was written by our own proxy. */
static const char *last_of(char *list)
{
    return string_trim(strrchr(list, ',') ? strrchr(list, ',') + 1 : list);
}

struct peer peer_of(const struct server *server, struct lws *socket)
{
    struct peer peer = {.is_encrypted = lws_is_ssl(socket)};
    char forwarded[4096] = "";
    char schemes[256] = "";
    lws_get_peer_simple(socket, peer.address, sizeof peer.address);
    bool is_forwarded =
        lws_hdr_total_length(socket, WSI_TOKEN_X_FORWARDED_FOR) > 0;
    lws_hdr_copy(socket, forwarded, sizeof forwarded,
                 WSI_TOKEN_X_FORWARDED_FOR);
    lws_hdr_custom_copy(socket, schemes, sizeof schemes, PROTO_HEADER,
                        sizeof PROTO_HEADER - 1);
    const char *scheme = last_of(schemes);
    peer.is_local = !is_forwarded && !*scheme && host_is_loopback(peer.address);
    if (server->options->behind_proxy && *forwarded) {
        string_copy(peer.address, sizeof peer.address, last_of(forwarded));
    }
    if (server->options->behind_proxy && *scheme) {
        peer.is_encrypted =
            string_same(scheme, "https") || string_same(scheme, "wss");
    }
    return peer;
}

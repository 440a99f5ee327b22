/* Windows has no server. It needs its own address to host H2Othello. */
#include "app/platform/link.h"

#include "app/i18n/translate.h"
#include "net/sockets.h"
#include "net/tcp.h"

#include <iphlpapi.h>
#include <stdlib.h>
#include <string.h>

bool nearby_start(const char *bind, struct nearby *nearby, struct error *error)
{
    (void)bind;
    (void)nearby;
    return FAIL(error, "%s",
                tr("Parlour for Windows can only join games. Host on Linux, or "
                   "meet on a server."));
}

void nearby_stop(void)
{
}

/* An adapter with a gateway comes before those of virtual machines. */
void nearby_own_address(const char *bind, char *address, size_t size)
{
    ULONG bytes = 1 << 16;
    bool is_anywhere = strcmp(bind, EVERYWHERE) == 0;
    IP_ADAPTER_ADDRESSES *all = is_anywhere ? malloc(bytes) : NULL;
    bool found = all && GetAdaptersAddresses(AF_INET, GAA_FLAG_INCLUDE_GATEWAYS,
                                             NULL, all, &bytes) == NO_ERROR;
    int best = 0;
    string_copy(address, size, is_anywhere ? LOOPBACK : bind);
    for (const IP_ADAPTER_ADDRESSES *at = found ? all : NULL; at;
         at = at->Next) {
        int worth = at->FirstGatewayAddress ? 2 : 1;
        if (at->FirstUnicastAddress && at->OperStatus == IfOperStatusUp &&
            at->IfType != IF_TYPE_SOFTWARE_LOOPBACK && worth > best) {
            const void *own = at->FirstUnicastAddress->Address.lpSockaddr;
            best = worth;
            inet_ntop(AF_INET, &((const struct sockaddr_in *)own)->sin_addr,
                      address, size);
        }
    }
    free(all);
}

void nearby_make_qr(const char *text, struct qr_code *code)
{
    (void)text;
    code->side = 0;
}

# Android's own table lacks wasm and js in some versions, and a WebView is strict about both.
.class final Lorg/parlour/app/MediaType;
.super Ljava/lang/Object;

.method static of(Ljava/lang/String;)Ljava/lang/String;
    .locals 2
    const-string v0, "text/html"
    const-string v1, ".html"
    invoke-virtual {p0, v1}, Ljava/lang/String;->endsWith(Ljava/lang/String;)Z
    move-result v1
    if-nez v1, :found

    const-string v0, "text/javascript"
    const-string v1, ".js"
    invoke-virtual {p0, v1}, Ljava/lang/String;->endsWith(Ljava/lang/String;)Z
    move-result v1
    if-nez v1, :found

    const-string v0, "application/wasm"
    const-string v1, ".wasm"
    invoke-virtual {p0, v1}, Ljava/lang/String;->endsWith(Ljava/lang/String;)Z
    move-result v1
    if-nez v1, :found

    const-string v0, "application/json"
    const-string v1, ".json"
    invoke-virtual {p0, v1}, Ljava/lang/String;->endsWith(Ljava/lang/String;)Z
    move-result v1
    if-nez v1, :found

    const-string v0, "image/svg+xml"
    const-string v1, ".svg"
    invoke-virtual {p0, v1}, Ljava/lang/String;->endsWith(Ljava/lang/String;)Z
    move-result v1
    if-nez v1, :found

    const-string v0, "image/png"
    const-string v1, ".png"
    invoke-virtual {p0, v1}, Ljava/lang/String;->endsWith(Ljava/lang/String;)Z
    move-result v1
    if-nez v1, :found

    const-string v0, "text/plain"
    const-string v1, ".txt"
    invoke-virtual {p0, v1}, Ljava/lang/String;->endsWith(Ljava/lang/String;)Z
    move-result v1
    if-nez v1, :found

    const-string v0, "application/octet-stream"
    :found
    return-object v0
.end method

# Has the page save and stop its clocks, and only then freezes it.
.class final Lorg/parlour/app/Background;
.super Ljava/lang/Object;
.implements Landroid/webkit/ValueCallback;

# Static, because pauseTimers acts on the whole process.
.field private static hidden:Z
.field private final web:Landroid/webkit/WebView;

.method private constructor <init>(Landroid/webkit/WebView;)V
    .locals 0
    invoke-direct {p0}, Ljava/lang/Object;-><init>()V
    iput-object p1, p0, Lorg/parlour/app/Background;->web:Landroid/webkit/WebView;
    return-void
.end method

.method static enter(Landroid/webkit/WebView;)V
    .locals 2
    const/4 v0, 0x1
    sput-boolean v0, Lorg/parlour/app/Background;->hidden:Z
    # This hides the document, on which the page lets go of the camera and the sound.
    invoke-virtual {p0}, Landroid/webkit/WebView;->onPause()V
    const-string v0, "dispatchEvent(new Event('pagehide'))"
    new-instance v1, Lorg/parlour/app/Background;
    invoke-direct {v1, p0}, Lorg/parlour/app/Background;-><init>(Landroid/webkit/WebView;)V
    invoke-virtual {p0, v0, v1}, Landroid/webkit/WebView;->evaluateJavascript(Ljava/lang/String;Landroid/webkit/ValueCallback;)V
    return-void
.end method

# The player may be back before the page has answered.
.method public onReceiveValue(Ljava/lang/Object;)V
    .locals 1
    sget-boolean v0, Lorg/parlour/app/Background;->hidden:Z
    if-eqz v0, :done
    iget-object v0, p0, Lorg/parlour/app/Background;->web:Landroid/webkit/WebView;
    invoke-virtual {v0}, Landroid/webkit/WebView;->pauseTimers()V
    :done
    return-void
.end method

.method static leave(Landroid/webkit/WebView;)V
    .locals 2
    sget-boolean v0, Lorg/parlour/app/Background;->hidden:Z
    if-eqz v0, :done
    const/4 v0, 0x0
    sput-boolean v0, Lorg/parlour/app/Background;->hidden:Z
    invoke-virtual {p0}, Landroid/webkit/WebView;->resumeTimers()V
    invoke-virtual {p0}, Landroid/webkit/WebView;->onResume()V
    const-string v0, "dispatchEvent(new Event('pageshow'))"
    const/4 v1, 0x0
    invoke-virtual {p0, v0, v1}, Landroid/webkit/WebView;->evaluateJavascript(Ljava/lang/String;Landroid/webkit/ValueCallback;)V
    :done
    return-void
.end method

# Back goes to the page (android.js), and leaves the app when the page has no use for it.
.class final Lorg/parlour/app/BackButton;
.super Ljava/lang/Object;
.implements Landroid/webkit/ValueCallback;

.field private final activity:Landroid/app/Activity;

.method private constructor <init>(Landroid/app/Activity;)V
    .locals 0
    invoke-direct {p0}, Ljava/lang/Object;-><init>()V
    iput-object p1, p0, Lorg/parlour/app/BackButton;->activity:Landroid/app/Activity;
    return-void
.end method

.method static press(Landroid/app/Activity;Landroid/webkit/WebView;)V
    .locals 2
    const-string v0, "parlourBack()"
    new-instance v1, Lorg/parlour/app/BackButton;
    invoke-direct {v1, p0}, Lorg/parlour/app/BackButton;-><init>(Landroid/app/Activity;)V
    invoke-virtual {p1, v0, v1}, Landroid/webkit/WebView;->evaluateJavascript(Ljava/lang/String;Landroid/webkit/ValueCallback;)V
    return-void
.end method

# A broken page answers "null", and must not trap the player.
.method public onReceiveValue(Ljava/lang/Object;)V
    .locals 2
    const-string v0, "false"
    invoke-virtual {v0, p1}, Ljava/lang/String;->equals(Ljava/lang/Object;)Z
    move-result v0
    if-nez v0, :done
    iget-object v0, p0, Lorg/parlour/app/BackButton;->activity:Landroid/app/Activity;
    const/4 v1, 0x1
    invoke-virtual {v0, v1}, Landroid/app/Activity;->moveTaskToBack(Z)Z
    :done
    return-void
.end method

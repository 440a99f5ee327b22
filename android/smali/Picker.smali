# Android's chooser, for a game or a photo.
.class final Lorg/parlour/app/Picker;
.super Ljava/lang/Object;

.field private final activity:Landroid/app/Activity;
.field private waiting:Landroid/webkit/ValueCallback;

.method constructor <init>(Landroid/app/Activity;)V
    .locals 0
    invoke-direct {p0}, Ljava/lang/Object;-><init>()V
    iput-object p1, p0, Lorg/parlour/app/Picker;->activity:Landroid/app/Activity;
    return-void
.end method

.method open(Landroid/webkit/ValueCallback;Landroid/webkit/WebChromeClient$FileChooserParams;)V
    .locals 3
    const/4 v2, 0x0
    invoke-direct {p0, v2}, Lorg/parlour/app/Picker;->answer([Landroid/net/Uri;)V
    iput-object p1, p0, Lorg/parlour/app/Picker;->waiting:Landroid/webkit/ValueCallback;
    invoke-virtual {p2}, Landroid/webkit/WebChromeClient$FileChooserParams;->createIntent()Landroid/content/Intent;
    move-result-object v0
    # parseResult reads only a single file.
    const-string v1, "android.intent.extra.ALLOW_MULTIPLE"
    invoke-virtual {v0, v1}, Landroid/content/Intent;->removeExtra(Ljava/lang/String;)V
    iget-object v1, p0, Lorg/parlour/app/Picker;->activity:Landroid/app/Activity;
    const/4 v2, 0x1
    :try
    invoke-virtual {v1, v0, v2}, Landroid/app/Activity;->startActivityForResult(Landroid/content/Intent;I)V
    :tried
    .catch Landroid/content/ActivityNotFoundException; {:try .. :tried} :no_chooser
    return-void

    :no_chooser
    const/4 v2, 0x0
    invoke-direct {p0, v2}, Lorg/parlour/app/Picker;->answer([Landroid/net/Uri;)V
    return-void
.end method

.method finish(ILandroid/content/Intent;)V
    .locals 1
    invoke-static {p1, p2}, Landroid/webkit/WebChromeClient$FileChooserParams;->parseResult(ILandroid/content/Intent;)[Landroid/net/Uri;
    move-result-object v0
    invoke-direct {p0, v0}, Lorg/parlour/app/Picker;->answer([Landroid/net/Uri;)V
    return-void
.end method

# Each request needs exactly one answer, if only null, or the page can never pick again.
.method private answer([Landroid/net/Uri;)V
    .locals 2
    iget-object v0, p0, Lorg/parlour/app/Picker;->waiting:Landroid/webkit/ValueCallback;
    if-eqz v0, :done
    const/4 v1, 0x0
    iput-object v1, p0, Lorg/parlour/app/Picker;->waiting:Landroid/webkit/ValueCallback;
    invoke-interface {v0, p1}, Landroid/webkit/ValueCallback;->onReceiveValue(Ljava/lang/Object;)V
    :done
    return-void
.end method

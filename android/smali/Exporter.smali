# Saves the page's text where the player chooses, which needs no storage permission.
.class public final Lorg/parlour/app/Exporter;
.super Ljava/lang/Object;
.implements Ljava/lang/Runnable;

.field private final activity:Landroid/app/Activity;
.field private volatile name:Ljava/lang/String;
.field private volatile text:Ljava/lang/String;

.method constructor <init>(Landroid/app/Activity;)V
    .locals 0
    invoke-direct {p0}, Ljava/lang/Object;-><init>()V
    iput-object p1, p0, Lorg/parlour/app/Exporter;->activity:Landroid/app/Activity;
    return-void
.end method

# The only method that the page can call. It runs on a thread of the WebView's.
.method public save(Ljava/lang/String;Ljava/lang/String;)V
    .locals 1
    .annotation runtime Landroid/webkit/JavascriptInterface;
    .end annotation
    iput-object p1, p0, Lorg/parlour/app/Exporter;->name:Ljava/lang/String;
    iput-object p2, p0, Lorg/parlour/app/Exporter;->text:Ljava/lang/String;
    iget-object v0, p0, Lorg/parlour/app/Exporter;->activity:Landroid/app/Activity;
    invoke-virtual {v0, p0}, Landroid/app/Activity;->runOnUiThread(Ljava/lang/Runnable;)V
    return-void
.end method

.method public run()V
    .locals 3
    new-instance v0, Landroid/content/Intent;
    const-string v1, "android.intent.action.CREATE_DOCUMENT"
    invoke-direct {v0, v1}, Landroid/content/Intent;-><init>(Ljava/lang/String;)V
    const-string v1, "android.intent.category.OPENABLE"
    invoke-virtual {v0, v1}, Landroid/content/Intent;->addCategory(Ljava/lang/String;)Landroid/content/Intent;
    # With a type of text, Android would add ".txt" to the name.
    const-string v1, "application/octet-stream"
    invoke-virtual {v0, v1}, Landroid/content/Intent;->setType(Ljava/lang/String;)Landroid/content/Intent;
    const-string v1, "android.intent.extra.TITLE"
    iget-object v2, p0, Lorg/parlour/app/Exporter;->name:Ljava/lang/String;
    invoke-virtual {v0, v1, v2}, Landroid/content/Intent;->putExtra(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;
    iget-object v1, p0, Lorg/parlour/app/Exporter;->activity:Landroid/app/Activity;
    const/4 v2, 0x2
    :try
    invoke-virtual {v1, v0, v2}, Landroid/app/Activity;->startActivityForResult(Landroid/content/Intent;I)V
    :tried
    .catch Landroid/content/ActivityNotFoundException; {:try .. :tried} :no_chooser
    return-void

    :no_chooser
    invoke-direct {p0}, Lorg/parlour/app/Exporter;->sayNotSaved()V
    return-void
.end method

# The page has said "Exported" by now, so a cancelled dialog is reported too.
.method finish(ILandroid/content/Intent;)V
    .locals 2
    iget-object v0, p0, Lorg/parlour/app/Exporter;->text:Ljava/lang/String;
    const/4 v1, 0x0
    iput-object v1, p0, Lorg/parlour/app/Exporter;->text:Ljava/lang/String;
    if-eqz v0, :failed    # Android ended the app while the dialog was up
    const/4 v1, -0x1    # RESULT_OK
    if-ne p1, v1, :failed
    :try
    invoke-virtual {p2}, Landroid/content/Intent;->getData()Landroid/net/Uri;
    move-result-object v1
    invoke-direct {p0, v1, v0}, Lorg/parlour/app/Exporter;->write(Landroid/net/Uri;Ljava/lang/String;)V
    :tried
    # The file belongs to another app, which can fail in any way.
    .catch Ljava/lang/Exception; {:try .. :tried} :failed
    return-void

    :failed
    invoke-direct {p0}, Lorg/parlour/app/Exporter;->sayNotSaved()V
    return-void
.end method

.method private write(Landroid/net/Uri;Ljava/lang/String;)V
    .locals 2
    invoke-virtual {p2}, Ljava/lang/String;->getBytes()[B    # always UTF-8 on Android
    move-result-object p2
    iget-object v0, p0, Lorg/parlour/app/Exporter;->activity:Landroid/app/Activity;
    invoke-virtual {v0}, Landroid/content/Context;->getContentResolver()Landroid/content/ContentResolver;
    move-result-object v0
    const-string v1, "wt"    # "w" alone can leave the end of a longer file
    invoke-virtual {v0, p1, v1}, Landroid/content/ContentResolver;->openOutputStream(Landroid/net/Uri;Ljava/lang/String;)Ljava/io/OutputStream;
    move-result-object v0
    :try
    invoke-virtual {v0, p2}, Ljava/io/OutputStream;->write([B)V
    :tried
    .catchall {:try .. :tried} :failed
    invoke-virtual {v0}, Ljava/io/OutputStream;->close()V
    return-void

    :failed
    move-exception v1
    invoke-virtual {v0}, Ljava/io/OutputStream;->close()V
    throw v1
.end method

# By name, as smali does not know the numbers that aapt gives to resources.
.method private sayNotSaved()V
    .locals 4
    iget-object v0, p0, Lorg/parlour/app/Exporter;->activity:Landroid/app/Activity;
    invoke-virtual {v0}, Landroid/content/Context;->getResources()Landroid/content/res/Resources;
    move-result-object v1
    const-string v2, "org.parlour.app:string/not_saved"
    const/4 v3, 0x0
    invoke-virtual {v1, v2, v3, v3}, Landroid/content/res/Resources;->getIdentifier(Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;)I
    move-result v1
    const/4 v2, 0x1    # LENGTH_LONG
    invoke-static {v0, v1, v2}, Landroid/widget/Toast;->makeText(Landroid/content/Context;II)Landroid/widget/Toast;
    move-result-object v0
    invoke-virtual {v0}, Landroid/widget/Toast;->show()V
    return-void
.end method

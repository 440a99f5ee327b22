# What the page asks of the window around it: the camera, a file and the full screen.
.class public final Lorg/parlour/app/Chrome;
.super Landroid/webkit/WebChromeClient;

.field private final activity:Landroid/app/Activity;
.field private final camera:Lorg/parlour/app/CameraGate;
.field private final picker:Lorg/parlour/app/Picker;
.field private fullScreen:Landroid/view/View;

.method constructor <init>(Landroid/app/Activity;Lorg/parlour/app/CameraGate;Lorg/parlour/app/Picker;)V
    .locals 0
    invoke-direct {p0}, Landroid/webkit/WebChromeClient;-><init>()V
    iput-object p1, p0, Lorg/parlour/app/Chrome;->activity:Landroid/app/Activity;
    iput-object p2, p0, Lorg/parlour/app/Chrome;->camera:Lorg/parlour/app/CameraGate;
    iput-object p3, p0, Lorg/parlour/app/Chrome;->picker:Lorg/parlour/app/Picker;
    return-void
.end method

.method public onPermissionRequest(Landroid/webkit/PermissionRequest;)V
    .locals 1
    iget-object v0, p0, Lorg/parlour/app/Chrome;->camera:Lorg/parlour/app/CameraGate;
    invoke-virtual {v0, p1}, Lorg/parlour/app/CameraGate;->ask(Landroid/webkit/PermissionRequest;)V
    return-void
.end method

.method public onPermissionRequestCanceled(Landroid/webkit/PermissionRequest;)V
    .locals 1
    iget-object v0, p0, Lorg/parlour/app/Chrome;->camera:Lorg/parlour/app/CameraGate;
    invoke-virtual {v0}, Lorg/parlour/app/CameraGate;->forget()V
    return-void
.end method

.method public onShowFileChooser(Landroid/webkit/WebView;Landroid/webkit/ValueCallback;Landroid/webkit/WebChromeClient$FileChooserParams;)Z
    .locals 1
    iget-object v0, p0, Lorg/parlour/app/Chrome;->picker:Lorg/parlour/app/Picker;
    invoke-virtual {v0, p2, p3}, Lorg/parlour/app/Picker;->open(Landroid/webkit/ValueCallback;Landroid/webkit/WebChromeClient$FileChooserParams;)V
    const/4 v0, 0x1
    return v0
.end method

.method public onShowCustomView(Landroid/view/View;Landroid/webkit/WebChromeClient$CustomViewCallback;)V
    .locals 2
    iput-object p1, p0, Lorg/parlour/app/Chrome;->fullScreen:Landroid/view/View;
    # IMMERSIVE_STICKY, FULLSCREEN and HIDE_NAVIGATION. The bars come back when the view goes.
    const/16 v0, 0x1006
    invoke-virtual {p1, v0}, Landroid/view/View;->setSystemUiVisibility(I)V
    const/4 v0, -0x1    # MATCH_PARENT
    new-instance v1, Landroid/view/ViewGroup$LayoutParams;
    invoke-direct {v1, v0, v0}, Landroid/view/ViewGroup$LayoutParams;-><init>(II)V
    iget-object v0, p0, Lorg/parlour/app/Chrome;->activity:Landroid/app/Activity;
    invoke-virtual {v0, p1, v1}, Landroid/app/Activity;->addContentView(Landroid/view/View;Landroid/view/ViewGroup$LayoutParams;)V
    return-void
.end method

.method public onHideCustomView()V
    .locals 2
    iget-object v0, p0, Lorg/parlour/app/Chrome;->fullScreen:Landroid/view/View;
    if-eqz v0, :done
    const/4 v1, 0x0
    iput-object v1, p0, Lorg/parlour/app/Chrome;->fullScreen:Landroid/view/View;
    invoke-virtual {v0}, Landroid/view/View;->getParent()Landroid/view/ViewParent;
    move-result-object v1
    check-cast v1, Landroid/view/ViewGroup;
    invoke-virtual {v1, v0}, Landroid/view/ViewGroup;->removeView(Landroid/view/View;)V
    :done
    return-void
.end method

# Gives the app's own page the camera and nothing else, if the player allows it.
.class final Lorg/parlour/app/CameraGate;
.super Ljava/lang/Object;

.field private final activity:Landroid/app/Activity;
.field private waiting:Landroid/webkit/PermissionRequest;

.method constructor <init>(Landroid/app/Activity;)V
    .locals 0
    invoke-direct {p0}, Ljava/lang/Object;-><init>()V
    iput-object p1, p0, Lorg/parlour/app/CameraGate;->activity:Landroid/app/Activity;
    return-void
.end method

.method ask(Landroid/webkit/PermissionRequest;)V
    .locals 3
    invoke-virtual {p1}, Landroid/webkit/PermissionRequest;->getOrigin()Landroid/net/Uri;
    move-result-object v0
    invoke-static {v0}, Lorg/parlour/app/Site;->owns(Landroid/net/Uri;)Z
    move-result v0
    if-eqz v0, :refuse
    invoke-virtual {p1}, Landroid/webkit/PermissionRequest;->getResources()[Ljava/lang/String;
    move-result-object v0
    const-string v1, "android.webkit.resource.VIDEO_CAPTURE"
    filled-new-array {v1}, [Ljava/lang/String;
    move-result-object v1
    invoke-static {v0, v1}, Ljava/util/Arrays;->equals([Ljava/lang/Object;[Ljava/lang/Object;)Z
    move-result v0
    if-eqz v0, :refuse

    iget-object v0, p0, Lorg/parlour/app/CameraGate;->waiting:Landroid/webkit/PermissionRequest;
    iput-object p1, p0, Lorg/parlour/app/CameraGate;->waiting:Landroid/webkit/PermissionRequest;
    if-eqz v0, :first
    # The dialog is up already, and its answer will go to the newer request.
    invoke-virtual {v0}, Landroid/webkit/PermissionRequest;->deny()V
    return-void

    :first
    invoke-direct {p0}, Lorg/parlour/app/CameraGate;->isAllowed()Z
    move-result v0
    if-eqz v0, :dialog
    invoke-virtual {p0}, Lorg/parlour/app/CameraGate;->answer()V
    return-void

    :dialog
    iget-object v0, p0, Lorg/parlour/app/CameraGate;->activity:Landroid/app/Activity;
    const-string v1, "android.permission.CAMERA"
    filled-new-array {v1}, [Ljava/lang/String;
    move-result-object v1
    const/4 v2, 0x0
    invoke-virtual {v0, v1, v2}, Landroid/app/Activity;->requestPermissions([Ljava/lang/String;I)V
    return-void

    :refuse
    invoke-virtual {p1}, Landroid/webkit/PermissionRequest;->deny()V
    return-void
.end method

.method answer()V
    .locals 2
    iget-object v0, p0, Lorg/parlour/app/CameraGate;->waiting:Landroid/webkit/PermissionRequest;
    if-eqz v0, :done
    invoke-virtual {p0}, Lorg/parlour/app/CameraGate;->forget()V
    invoke-direct {p0}, Lorg/parlour/app/CameraGate;->isAllowed()Z
    move-result v1
    if-eqz v1, :refuse
    invoke-virtual {v0}, Landroid/webkit/PermissionRequest;->getResources()[Ljava/lang/String;
    move-result-object v1
    invoke-virtual {v0, v1}, Landroid/webkit/PermissionRequest;->grant([Ljava/lang/String;)V
    return-void

    :refuse
    invoke-virtual {v0}, Landroid/webkit/PermissionRequest;->deny()V
    :done
    return-void
.end method

.method forget()V
    .locals 1
    const/4 v0, 0x0
    iput-object v0, p0, Lorg/parlour/app/CameraGate;->waiting:Landroid/webkit/PermissionRequest;
    return-void
.end method

.method private isAllowed()Z
    .locals 2
    iget-object v0, p0, Lorg/parlour/app/CameraGate;->activity:Landroid/app/Activity;
    const-string v1, "android.permission.CAMERA"
    invoke-virtual {v0, v1}, Landroid/content/Context;->checkSelfPermission(Ljava/lang/String;)I
    move-result v0
    if-eqz v0, :granted    # PERMISSION_GRANTED
    const/4 v0, 0x0
    return v0

    :granted
    const/4 v0, 0x1
    return v0
.end method

<?xml version="1.0" encoding="utf-8"?>
<resources>
  <color name="page">#15120f</color>
  <color name="baize">#17633f</color>
  <style name="Parlour" parent="@android:style/Theme.Material.NoActionBar">
    <item name="android:windowBackground">@color/page</item>
    <item name="android:statusBarColor">@color/page</item>
    <item name="android:navigationBarColor">@color/page</item>
  </style>
</resources>

<?xml version="1.0" encoding="utf-8"?>
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
  <background android:drawable="@color/baize"/>
  <!-- A launcher shows only the middle two thirds. -->
  <foreground>
    <inset android:drawable="@mipmap/picture" android:inset="16%"/>
  </foreground>
</adaptive-icon>

<?xml version="1.0" encoding="utf-8"?>
<!-- packaging/apk adds the version. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="org.parlour.app">
  <uses-sdk android:minSdkVersion="24" android:targetSdkVersion="34"/>

  <uses-permission android:name="android.permission.CAMERA"/>
  <uses-permission android:name="android.permission.INTERNET"/>
  <uses-permission android:name="android.permission.VIBRATE"/>

  <uses-feature android:glEsVersion="0x00030000" android:required="true"/>
  <!-- Else the permission would make a camera a condition of installing. -->
  <uses-feature android:name="android.hardware.camera" android:required="false"/>
  <uses-feature android:name="android.hardware.camera.autofocus" android:required="false"/>

  <!-- No backup, as the storage holds servers' tokens. Clear text is for a server at home. -->
  <application
      android:allowBackup="false"
      android:icon="@mipmap/icon"
      android:label="Parlour"
      android:theme="@style/Parlour"
      android:usesCleartextTraffic="true">
    <!-- The page lays itself out again, so turning the phone must not reload it. -->
    <activity
        android:name=".MainActivity"
        android:configChanges="orientation|screenSize|smallestScreenSize|screenLayout|density|fontScale|keyboard|keyboardHidden|navigation|uiMode"
        android:exported="true"
        android:launchMode="singleTask"
        android:windowSoftInputMode="adjustResize">
      <intent-filter>
        <action android:name="android.intent.action.MAIN"/>
        <category android:name="android.intent.category.LAUNCHER"/>
      </intent-filter>
    </activity>
  </application>
</manifest>

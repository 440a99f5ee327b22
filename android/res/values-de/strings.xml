<?xml version="1.0" encoding="utf-8"?>
<resources>
  <string name="not_saved">Die Datei wurde nicht gespeichert.</string>
</resources>

<?xml version="1.0" encoding="utf-8"?>
<resources>
  <string name="not_saved">The file was not saved.</string>
</resources>

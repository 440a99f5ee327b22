<?xml version="1.0" encoding="utf-8"?>
<resources>
  <string name="not_saved">O arquivo não foi salvo.</string>
</resources>

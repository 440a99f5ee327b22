<?xml version="1.0" encoding="utf-8"?>
<resources>
  <string name="not_saved">No se guardó el archivo.</string>
</resources>

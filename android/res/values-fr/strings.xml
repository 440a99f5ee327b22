<?xml version="1.0" encoding="utf-8"?>
<resources>
  <string name="not_saved">Le fichier n’a pas été enregistré.</string>
</resources>

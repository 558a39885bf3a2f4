"""The page. Only `web.main` and `web.dom` talk to JavaScript, so plain pytest can drive the rest."""

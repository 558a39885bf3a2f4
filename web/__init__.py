"""The page. Only `web.dom` talks to JavaScript, so plain pytest can drive the rest."""

"""The page. Only `main` and `dom` talk to JavaScript, so plain pytest can drive the rest."""

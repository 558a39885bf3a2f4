"""The page. Only `start` and `dom` talk to JavaScript, so plain pytest can drive the rest."""

"""The page's script. boot.js has begun to fetch the catalogue."""

import js

from web.dom.events import start

js.bridge.catalogue.then(start, js.bridge.fail)

import sys

from yote.cli.main import main

sys.exit(main())

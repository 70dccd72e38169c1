"""`build` and `serve`, inside the build environment."""

import contextlib
import sys

from bridgecard.formats.forms import FILLABLE
from buildtools import BuildError, command, server, website


def main() -> None:
    arguments = command.parser().parse_args()
    templates = {FILLABLE[form]: getattr(arguments, f"template_{form}") for form in command.blanks()}
    website.build(arguments.out, arguments.url, {to: path for to, path in templates.items() if path})
    print(f"Built the site in {arguments.out}", flush=True)
    if arguments.command == "serve":
        with server.listen(arguments.out, arguments.port) as site, contextlib.suppress(KeyboardInterrupt):
            print(f"Serving it at {site.url} (Ctrl+C stops)", flush=True)
            site.serve_forever()


try:
    main()
except BuildError as error:
    sys.exit(str(error))

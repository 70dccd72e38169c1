"""The site's HTML: the page itself, and the hidden frame in which PyScript runs."""

import json
from html import escape

from buildtools import WEB, BuildError
from buildtools.scripts import Script

HEAD = "<!-- build:head -->"

# No other origin, no inline code and no eval. WebAssembly is compiled in workers only.
PAGE_POLICY = {
    "default-src": "'none'",
    "script-src": "'self'",
    "style-src": "'self'",
    "img-src": "'self' data: blob:",
    "font-src": "'self'",
    "connect-src": "'self'",
    "manifest-src": "'self'",
    "worker-src": "'self'",
    "frame-src": "'self' blob:",
    "base-uri": "'none'",
    "form-action": "'none'",
}
# PyScript evaluates strings and starts its worker from a blob, which inherits this policy. The frame keeps
# both away from the page, where the cards are.
FRAME_POLICY = {
    "default-src": "'none'",
    "script-src": "'self' 'unsafe-eval'",
    "connect-src": "'self'",
    "worker-src": "blob: 'self'",
    "base-uri": "'none'",
    "form-action": "'none'",
}
PYSCRIPT_PLUGINS = (
    "codemirror",
    "deprecations-manager",
    "donkey",
    "error",
    "py-editor",
    "py-game",
    "py-terminal",
)


def _policy(directives: dict[str, str]) -> str:
    content = "; ".join(f"{name} {sources}" for name, sources in directives.items())
    return f'<meta http-equiv="Content-Security-Policy" content="{content}">'


def index(main: Script, manifest: str, icon: str, touch_icon: str) -> str:
    template = (WEB / "index.html").read_text("utf-8")
    if HEAD not in template:
        raise BuildError(f"web/index.html has lost its line {HEAD}")
    lines = [
        _policy(PAGE_POLICY),
        '<meta name="referrer" content="no-referrer">',
        f'<link rel="icon" href="{icon}">',
        f'<link rel="apple-touch-icon" href="{touch_icon}">',
        f'<link rel="manifest" href="{manifest}">',
        *([f'<link rel="stylesheet" href="{main.css}">'] if main.css else []),
        f'<script type="module" src="{main.path}"></script>',
        *(f'<link rel="modulepreload" href="{chunk}">' for chunk in main.imports),
    ]
    return template.replace(HEAD, "\n".join(lines))


def frame(script: Script, pyscript: list[str], interpreter: Script, program: str) -> str:
    """The frame lies one folder down, so each path from the site's root is given as ../path."""
    main_config = {"plugins": [f"!{name}" for name in PYSCRIPT_PLUGINS]}
    worker_config = {"interpreter": f"../{interpreter.path}", "sync_main_only": True}
    preloads = "".join(f'<link rel="modulepreload" href="../{path}">\n' for path in pyscript)
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
{_policy(FRAME_POLICY)}
<title>Python for bridgecard</title>
<script type="module" src="../{script.path}" data-pyscript="../{pyscript[0]}"></script>
{preloads}<py-config type="json">{json.dumps(main_config)}</py-config>
<mpy-config type="json">{json.dumps(main_config)}</mpy-config>
<script type="py" worker src="../{program}" config="{escape(json.dumps(worker_config))}"></script>
</html>
"""

"""The site's HTML: the page itself, the hidden frame in which PyScript runs, and the example of embedding."""

import json
import shutil
from html import escape
from pathlib import Path

import bridgecard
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
    "worker-src": "blob: 'self'",  # Firefox checks the worker's own imports against this too.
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


def index(main: Script, first_styles: str, manifest: str, icons: dict[str, str], release: str) -> str:
    template = (WEB / "index.html").read_text("utf-8")
    if HEAD not in template:
        raise BuildError(f"web/index.html has lost its line {HEAD}")
    lines = [
        _policy(PAGE_POLICY),
        f'<meta name="release" content="{release}">',
        '<meta name="referrer" content="no-referrer">',
        f'<link rel="icon" href="{icons["icon.svg"]}">',
        f'<link rel="apple-touch-icon" href="{icons["icon-192.png"]}">',
        f'<link rel="manifest" href="{manifest}">',
        f'<link rel="stylesheet" href="{first_styles}">',
        f'<meta name="later-styles" content="{main.css}">',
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


def manifest(icons: dict[str, str]) -> str:
    """What lets a browser install the page as an app."""
    pictures = [
        {"src": icons[f"icon-{size}.png"], "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    app = {"name": "bridgecard", "description": "A convention card you can play", "display": "standalone"}
    colours = {"theme_color": "#14432f", "background_color": "#f4f1e8"}
    return json.dumps({**app, "start_url": "./", "scope": "./", **colours, "icons": pictures}, indent=1)


def example(out: Path) -> None:
    """A club's page, with stock cards: one as a link and one as a file."""
    folder = Path(shutil.copytree(WEB / "example", out / "example"))
    link = bridgecard.run(bridgecard.stock_card("beginner"), {"to": "link"})["output"]
    page = folder / "index.html"
    page.write_text(page.read_text("utf-8").replace("LINK", link), "utf-8")
    (folder / "sayc.json").write_text(json.dumps(bridgecard.stock_card("sayc") | {"exportedAt": None}))

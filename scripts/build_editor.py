"""Bundles CodeMirror and dagre into the one file that the workbench loads, with their licences.

Needs Node and npm:  python scripts/build_editor.py
"""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path

PAGE = Path(__file__).parents[1] / "engine" / "lastwords" / "author" / "workbench" / "page"
BUNDLER = "esbuild@0.28.2"
VERSIONS = {
    "@codemirror/autocomplete": "6.20.4",
    "@codemirror/commands": "6.11.2",
    "@codemirror/lang-yaml": "6.1.4",
    "@codemirror/language": "6.13.1",
    "@codemirror/legacy-modes": "6.5.5",
    "@codemirror/merge": "6.13.0",
    "@codemirror/search": "6.7.3",
    "@codemirror/state": "6.7.6",
    "@codemirror/view": "6.43.15",  # up to 6.44.5, 6.44 joins lines when one types beside a remark
    "@dagrejs/dagre": "3.1.5",
    "@lezer/highlight": "1.2.5",
}
NAMES = {
    "@codemirror/autocomplete": "acceptCompletion autocompletion moveCompletionSelection snippet",
    "@codemirror/commands": "defaultKeymap history historyKeymap indentWithTab",
    "@codemirror/lang-yaml": "yaml",
    "@codemirror/language": "HighlightStyle indentUnit StreamLanguage syntaxHighlighting",
    "@codemirror/legacy-modes/mode/css": "css",
    "@codemirror/legacy-modes/mode/toml": "toml",
    "@codemirror/merge": "diff",
    "@codemirror/search": "search searchKeymap",
    "@codemirror/state": "Compartment EditorState RangeSet StateEffect StateField Transaction",
    "@codemirror/view": "Decoration drawSelection dropCursor EditorView gutter GutterMarker "
    "highlightActiveLine highlightSpecialChars hoverTooltip keymap lineNumbers WidgetType",
    "@dagrejs/dagre": "Graph layout",
    "@lezer/highlight": "Tag tags",
}


def main() -> None:
    npm = shutil.which("npm") or "npm"
    with tempfile.TemporaryDirectory() as folder:
        packages = [BUNDLER, *(f"{name}@{version}" for name, version in VERSIONS.items())]
        subprocess.run(
            [npm, "install", "--silent", "--no-package-lock", "--prefix", folder, *packages], check=True
        )
        exports = (
            f'export {{ {", ".join(names.split())} }} from "{module}";' for module, names in NAMES.items()
        )
        Path(folder, "entry.js").write_text("\n".join(exports))
        banner = "// Made by scripts/build_editor.py. The licences are in libraries.txt."
        options = ["--bundle", "--minify", "--format=esm", "--legal-comments=none", f"--banner:js={banner}"]
        bundling = [npm, "exec", "--", "esbuild", "entry.js", *options, f"--outfile={PAGE / 'libraries.js'}"]
        subprocess.run(bundling, cwd=folder, check=True)
        (PAGE / "libraries.txt").write_text(licences(Path(folder, "node_modules")), "utf-8")
    names = sorted(name for each in NAMES.values() for name in each.split())
    (PAGE / "libraries.d.ts").write_text("".join(f"export const {name}: any;\n" for name in names))


def licences(modules: Path) -> str:
    """Each text once, under the packages that have it."""
    holders: dict[str, list[str]] = {}
    for licence in sorted([*modules.glob("*/LICENSE*"), *modules.glob("@*/*/LICENSE*")]):
        package = json.loads(licence.with_name("package.json").read_bytes())
        if "esbuild" not in package["name"]:
            text = licence.read_text("utf-8").strip()
            holders.setdefault(text, []).append(f"{package['name']} {package['version']}")
    return "\n\n\n".join("\n".join([*names, "", text]) for text, names in holders.items()) + "\n"


if __name__ == "__main__":
    main()

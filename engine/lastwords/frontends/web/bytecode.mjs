// node bytecode.mjs PARTS ZIP: replaces each .py in the zip by the .pyc that Pyodide's Python makes of it.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [parts, archive] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(parts, "pyodide.mjs")).href);
const lockFileContents = { info: { abi_version: "2026_0" }, packages: {} };
const pyodide = await loadPyodide({ indexURL: parts, lockFileContents });

pyodide.FS.writeFile("/source.zip", readFileSync(archive));
pyodide.runPython(`
import importlib.util, marshal, zipfile

unchecked = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
with zipfile.ZipFile("/source.zip") as source, zipfile.ZipFile("/made.zip", "w") as made:
    for name in source.namelist():
        code = compile(source.read(name), name, "exec", dont_inherit=True)
        made.writestr(name + "c", unchecked + marshal.dumps(code))
`);
writeFileSync(archive, pyodide.FS.readFile("/made.zip"));

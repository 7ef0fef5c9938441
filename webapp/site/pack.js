// Runs pack.py in Pyodide's own Python, whose bytecode no other version can write: node pack.js FOLDER pack.py

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [folder, script] = process.argv.slice(2);
// A fixed hash seed makes the same sources give the same bytes, so that only a real change is an update.
// Bytecode is much smaller without the columns of a traceback, which still has its lines.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1", MAURICE_HOME: "/maurice" };
const pyodide = await loadPyodide({ env });
pyodide.mountNodeFS("/bundles", folder);
pyodide.runPython(readFileSync(script, "utf8"));

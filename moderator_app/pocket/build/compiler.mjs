// Runs compiler.py in Pyodide, since only the Python that will load the bytecode can write it.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, work, cache] = process.argv.slice(2);
// Without a `require`, Pyodide imports a WebSocket package that we have no use for.
globalThis.require = createRequire(import.meta.url);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
try {
  // Tracebacks keep their lines. Their columns would be a fifth of the download.
  const pyodide = await loadPyodide({ indexURL: runtime, env: { PYTHONNODEBUGRANGES: "1" } });
  pyodide.mountNodeFS("/build", work);
  pyodide.mountNodeFS("/cache", cache);
  pyodide.runPython(readFileSync(new URL("compiler.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}

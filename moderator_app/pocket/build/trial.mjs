// Starts the built app in Pyodide as a phone would, from the shipped files alone, and runs trial.py.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, work] = process.argv.slice(2);
globalThis.require = createRequire(import.meta.url);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
try {
  const stdLibURL = join(work, "stdlib.zip");
  const pyodide = await loadPyodide({ indexURL: runtime, stdLibURL, env: { PYTHONPATH: "/app" } });
  pyodide.mountNodeFS("/app", join(work, "app"));
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
  pyodide.runPython(readFileSync(new URL("trial.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}

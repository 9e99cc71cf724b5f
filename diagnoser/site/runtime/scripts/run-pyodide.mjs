// Node runs this in a folder that holds Pyodide. It calls one function of compile_archive.py, from `input` to `output`.

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

try {
  // With a fixed seed, the same input gives the same bytes.
  const python = await loadPyodide({ indexURL: process.cwd(), env: { PYTHONHASHSEED: "0" } });
  python.FS.writeFile("/input", readFileSync("input"));
  python.runPython(`${readFileSync("compile_archive.py", "utf8")}\n${process.argv[2]}()`);
  writeFileSync("output", python.FS.readFile("/output"));
} catch (error) {
  console.error(String(error).trim());
  process.exit(1);
}

// Draws the Compare view's charts into docs/charts from the shipped results; with --check, compares only.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import process from "node:process";
import { fileURLToPath, URL } from "node:url";

import { createServer } from "vite";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const folder = here("../../docs/charts/");

const report = execFileSync(here("../../.venv/bin/python"), [
  "-m",
  "speckbox_bench.results.report",
]);
const vite = await createServer({
  root: here(".."),
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
});
const { pictures } = await vite.ssrLoadModule("/src/features/compare/pictures.tsx");
await vite.close();

for (const [name, svg] of Object.entries(pictures(JSON.parse(report)))) {
  if (!process.argv.includes("--check")) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(folder + name, svg);
  } else if (!existsSync(folder + name) || readFileSync(folder + name, "utf8") !== svg) {
    process.stderr.write(`docs/charts/${name} is out of date. Run \`make performance\`.\n`);
    process.exitCode = 1;
  }
}

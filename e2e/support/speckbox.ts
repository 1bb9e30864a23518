/** Runs the checkout's `speckbox` command. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";

const SPECKBOX = path.join(import.meta.dirname, "../../.venv/bin/speckbox");

export interface Running {
  url: string;
  port: number;
  pid: number;
  /** Everything that it has printed. */
  output: () => string;
  stop: () => Promise<void>;
}

interface Serve {
  device?: string | string[];
  /** By default a free one. */
  port?: number;
  env?: Record<string, string>;
}

export function serve({ device = "sim", port = 0, env }: Serve = {}): Promise<Running> {
  const boards = [device].flat().map((each) => `--device=${each}`);
  return start(["serve", ...boards, "--host=127.0.0.1", `--port=${port}`], env);
}

/** A simulated board in a process of its own, which a test can unplug. */
export function simulate(port = 0): Promise<Running> {
  return start(["simulate", `--listen=127.0.0.1:${port}`]);
}

/** Resolves once the command has printed the address that it listens on. */
function start(args: string[], env?: Record<string, string>): Promise<Running> {
  const child = spawn(SPECKBOX, args, { env: { ...process.env, ...env } });
  let output = "";

  async function stop() {
    if (child.exitCode !== null || child.signalCode !== null) return;
    child.kill();
    await once(child, "exit");
  }

  return new Promise((resolve, reject) => {
    const read = (chunk: Buffer) => {
      output += chunk.toString();
      const [, url, port] = /(\w+:\/\/127\.0\.0\.1:(\d+))\D/.exec(output) ?? [];
      const { pid } = child;
      if (url && pid) resolve({ url, port: Number(port), pid, output: () => output, stop });
    };
    child.stdout.on("data", read);
    child.stderr.on("data", read);
    child.on("error", reject);
    child.on("close", () => reject(new Error(`speckbox ${args.join(" ")} ended:\n${output}`)));
  });
}

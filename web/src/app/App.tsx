import { lazy, useRef, useState } from "react";

import type { Core } from "@/api/types";
import { BoardStatus, TokenGate } from "@/features/board";
import { Workbench, type WorkbenchHandle } from "@/features/workbench";
import { Deferred } from "@/ui/Deferred";
import { DropTarget } from "@/ui/DropTarget";

import { Tools } from "./Tools";
import { ViewLinks } from "./ViewLinks";
import { onWorkbench, useView } from "./views";
import "./App.css";

const FilePanel = lazy(async () => ({ default: (await import("@/features/files")).FilePanel }));
const Compare = lazy(async () => ({ default: (await import("@/features/compare")).Compare }));

/** Each view stays mounted once it has been seen, so that a switch loses nothing. */
export function App() {
  const view = useView();
  const [hasCompared, setHasCompared] = useState(false);
  if (view === "compare" && !hasCompared) setHasCompared(true);
  const workbench = useRef<WorkbenchHandle>(null);

  const tryCore = ({ cipher, mode }: Core) =>
    onWorkbench(() => workbench.current?.tryCipher(cipher, mode));

  return (
    <div className="app">
      <DropTarget
        label="Drop a file to make it the message"
        onDrop={(files) => onWorkbench(() => workbench.current?.chooseFile(files))}
      />
      <header className="app__head spread">
        <h1>
          <img src="/favicon.svg" alt="" />
          Speckbox
        </h1>
        <p className="app__motto">Ciphers that run on an FPGA</p>
        <ViewLinks view={view} />
        <BoardStatus />
      </header>
      <main>
        <TokenGate>
          <div hidden={view !== "workbench"}>
            <Workbench FileRunner={FilePanel} Tools={Tools} ref={workbench} />
          </div>
          <div hidden={view !== "compare"}>
            <Deferred>{hasCompared && <Compare onTry={tryCore} />}</Deferred>
          </div>
        </TokenGate>
      </main>
      <footer className="app__foot spread note">
        <p>Keys and messages go to this server and its board. Nothing is stored.</p>
        <a href="/kiosk#message" target="_blank">
          Scenes for a lecture
        </a>
        <a href="/docs" target="_blank">
          REST API
        </a>
      </footer>
    </div>
  );
}

import "@fontsource-variable/instrument-sans/index.css";
import "@fontsource-variable/jetbrains-mono/index.css";
import "@/styles/tokens.css";
import "./poster.css";

import { QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";

import { createQueryClient } from "@/api/queryClient";

import { setDeadlines } from "./board/deadlines";
import { mergeDoubleTaps } from "./booth/doubleTaps";
import { keepAwake } from "./booth/keepAwake";
import { lockDown } from "./booth/lockDown";
import { Kiosk } from "./Kiosk";

const root = document.getElementById("root");
if (!root) throw new Error("kiosk.html has no #root.");

lockDown();
mergeDoubleTaps();
keepAwake();
setDeadlines();

createRoot(root).render(
  <StrictMode>
    <QueryClientProvider client={createQueryClient()}>
      <Kiosk />
    </QueryClientProvider>
  </StrictMode>,
);

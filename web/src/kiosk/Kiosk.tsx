import { RotateCcw } from "lucide-react";
import { useEffect } from "react";

import { Attract } from "./attract/Attract";
import { BoardName } from "./board/BoardName";
import { useOutage } from "./board/useOutage";
import { useWipe } from "./board/useWipe";
import { Countdown } from "./booth/Countdown";
import { Recovery } from "./booth/Recovery";
import { useIdle } from "./booth/useIdle";
import { useSettings } from "./booth/useSettings";
import { Action } from "./parts/Action";
import { Curtain } from "./parts/Curtain";
import { SceneTabs } from "./scenes/SceneTabs";
import { useVisit } from "./useVisit";
import { Visit } from "./Visit";

import "./Kiosk.css";

/** The attract loop, or one visitor's scenes. */
export function Kiosk() {
  const { title, idle_seconds } = useSettings();
  const { visit, finished, open, end } = useVisit();
  const secondsLeft = useIdle(visit ? idle_seconds : undefined, end);
  const outage = useOutage();
  useWipe(finished);
  useEffect(() => {
    document.title = title;
  }, [title]);

  return (
    <div className="kiosk" onPointerDown={visit ? undefined : () => open()}>
      <header className="kiosk__head">
        <h1 className={visit && "kiosk__title--small"}>
          <img src="/favicon.svg" alt="" />
          <span>{title}</span>
        </h1>
        {visit && <SceneTabs current={visit.scene} onChoose={open} />}
        {visit ? <Action icon={RotateCcw} label="Start over" onPress={end} /> : <BoardName />}
      </header>
      <main className="kiosk__main">
        <div className="kiosk__stage" inert={outage !== undefined}>
          <Recovery key={visit ? `visit ${finished}` : "attract"}>
            {visit ? <Visit {...visit} onChoose={open} onEnd={end} /> : <Attract onStart={open} />}
          </Recovery>
        </div>
        {outage && <Curtain {...outage} />}
        {secondsLeft !== undefined && <Countdown seconds={secondsLeft} />}
      </main>
    </div>
  );
}

import { Pointer } from "lucide-react";
import { useEffect } from "react";

import { useDevice } from "@/api/board";
import { Button } from "@/kiosk/parts/Button";
import { type SceneName, SCENES } from "@/kiosk/scenes/catalog";

import { Traffic } from "./Traffic";

import "./Attract.css";

/** What a passer-by sees. It takes no text from outside, so it cannot show a visitor's. */
export function Attract({ onStart }: { onStart: (scene: SceneName, typed?: string) => void }) {
  const { data: device } = useDevice();

  useEffect(() => {
    function wake(event: KeyboardEvent) {
      if (event.defaultPrevented || !/^\S$/u.test(event.key)) return;
      event.preventDefault();
      onStart("message", event.key);
    }
    window.addEventListener("keydown", wake);
    return () => window.removeEventListener("keydown", wake);
  }, [onStart]);

  return (
    <div className="attract">
      <div className="attract__call">
        <h2>
          Can a chip keep <em>your secret?</em>
        </h2>
        <p>
          <Pointer aria-hidden /> Touch anywhere to find out
        </p>
      </div>
      <Traffic />
      <p className="attract__counters">
        {device && (
          <>
            <b>{device.transactions.toLocaleString("en")}</b>{" "}
            {device.transactions === 1 ? "message" : "messages"} and{" "}
            <b>{device.payload_bytes.toLocaleString("en")}</b> bytes through this{" "}
            {device.kind === "simulator" ? "simulated chip" : "chip"} so far
          </>
        )}
      </p>
      <div className="attract__doors">
        {SCENES.map(({ name, invitation, icon: Icon }) => (
          <Button key={name} className="door" onPress={() => onStart(name)}>
            <Icon aria-hidden />
            {invitation}
          </Button>
        ))}
      </div>
    </div>
  );
}

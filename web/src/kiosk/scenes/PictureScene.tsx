import { useState } from "react";

import { lock } from "@/kiosk/board/cipher";
import { useBoard } from "@/kiosk/board/useBoard";
import { Card } from "@/kiosk/parts/Card";
import { Chip } from "@/kiosk/parts/Chip";
import { INKS } from "@/kiosk/pictures/gallery";
import { Pad } from "@/kiosk/pictures/Pad";
import { Pixels } from "@/kiosk/pictures/Pixels";
import { toBytes } from "@/kiosk/pictures/sketch";
import { Edits, Gallery, Inks } from "@/kiosk/pictures/Tools";
import type { Drawing } from "@/kiosk/pictures/useDrawing";

import { Scene, type SceneProps } from "./Scene";

import "./PictureScene.css";

export function PictureScene({ secret, next, drawing }: SceneProps & { drawing: Drawing }) {
  const [ink, setInk] = useState(INKS.green);
  const { sketch } = drawing;
  const ecb = useBoard(["ecb", sketch], (signal) =>
    lock(toBytes(sketch), { key: secret, mode: "ecb" }, signal),
  );
  const ofb = useBoard(["ofb", sketch], (signal) =>
    lock(toBytes(sketch), { key: secret, mode: "ofb" }, signal),
  );

  return (
    <Scene
      title={["Draw something.", "Is it hidden?"]}
      lesson="One key, two methods. ECB locks equal patches alike, so the shape survives. OFB does not."
      next={next}
      controls={
        <>
          <Gallery drawing={drawing} />
          <Inks value={ink} onChange={setInk} />
          <Edits drawing={drawing} />
        </>
      }
    >
      <div className="picture">
        <Card title="Your picture">
          <Pad drawing={drawing} ink={ink} />
        </Card>
        <Chip doing="locking" isBusy={ecb.isBusy || ofb.isBusy} />
        <div className="picture__pair">
          <Card title="It shows through" note="ECB" tone="danger" isBusy={ecb.isBusy}>
            <Pixels label="The picture under ECB" bytes={ecb.result?.bytes} />
          </Card>
          <Card title="Only noise" note="OFB" tone="safe" isBusy={ofb.isBusy}>
            <Pixels label="The picture under OFB" bytes={ofb.result?.bytes} />
          </Card>
        </div>
      </div>
    </Scene>
  );
}

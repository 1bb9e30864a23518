import { ArrowRight, Check } from "lucide-react";
import { useState } from "react";

import { newKey } from "./board/cipher";
import { Action } from "./parts/Action";
import { useDrawing } from "./pictures/useDrawing";
import { type SceneName, SCENES } from "./scenes/catalog";
import { MessageScene } from "./scenes/MessageScene";
import { PictureScene } from "./scenes/PictureScene";
import { ReuseScene } from "./scenes/ReuseScene";
import { TamperScene } from "./scenes/TamperScene";
import type { VisitStart } from "./useVisit";

interface Props extends VisitStart {
  onChoose: (scene: SceneName) => void;
  onEnd: () => void;
}

/**
 * One visitor. All that they type or draw, and their key, is state of this component or of one
 * below it, so unmounting it forgets them and aborts their requests.
 */
export function Visit({ scene, typed, onChoose, onEnd }: Props) {
  const [secret] = useState(newKey);
  const [message, setMessage] = useState(typed);
  const drawing = useDrawing("lock");

  const following = SCENES[SCENES.findIndex(({ name }) => name === scene) + 1];
  const next = following ? (
    <Action icon={ArrowRight} label="Next" onPress={() => onChoose(following.name)} />
  ) : (
    <Action icon={Check} label="Finish" onPress={onEnd} />
  );
  const shared = { secret, next };

  switch (scene) {
    case "message":
      return <MessageScene {...shared} message={message} onChange={setMessage} />;
    case "picture":
      return <PictureScene {...shared} drawing={drawing} />;
    case "reuse":
      return <ReuseScene {...shared} drawing={drawing} />;
    case "tamper":
      return <TamperScene {...shared} />;
  }
}

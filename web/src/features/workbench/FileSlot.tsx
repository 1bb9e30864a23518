import type { ComponentType } from "react";

import type { FilePanelProps } from "@/api/slots";
import type { Direction } from "@/api/types";
import { Deferred } from "@/ui/Deferred";

import { facing } from "./draft";
import { Reminder } from "./Reminder";
import { cipherIdOf, operationOf, toSettings } from "./request";
import { recipeOf, resultFor } from "./results";
import type { WorkProps } from "./useWork";
import { awaited } from "./verdict";
import { known } from "./work";

interface Props extends WorkProps {
  FileRunner: ComponentType<FilePanelProps>;
  direction: Direction;
  onClose: () => void;
}

/** One direction's file. It stays mounted, and so goes on running, while the other is on show. */
export function FileSlot({ work, act, direction, FileRunner, onClose }: Props) {
  const recipe = recipeOf(facing(work.draft, direction));
  const file = recipe.file?.content;
  if (!file) return null;

  const result = resultFor(recipe, known(work));
  return (
    <div className="workbench__file" hidden={direction !== work.draft.direction}>
      <Deferred>
        <FileRunner
          job={{ file, operation: operationOf(recipe), settings: toSettings(recipe) }}
          cipherId={cipherIdOf(recipe)}
          outcome={result?.file}
          prompt={awaited(recipe)}
          onRun={(isRunning) => act({ type: "run", file, isRunning })}
          // Taken at once, so that no later edit can cost the work, or its key.
          onFinish={(outcome) => act({ type: "take", result: { recipe, file: outcome } })}
          onClose={onClose}
        >
          {result && <Reminder work={work} act={act} result={result} />}
        </FileRunner>
      </Deferred>
    </div>
  );
}
